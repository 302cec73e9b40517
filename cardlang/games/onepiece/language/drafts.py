"""One Piece's own draft wording."""

from cardlang.games.onepiece.language.builders import name_term
from cardlang.games.onepiece.language.don import don_requirement, give_don_to
from cardlang.games.onepiece.language.notation import MAIN_TIMINGS
from cardlang.language.draft_parser import Drafts
from cardlang.language.english.descriptions import Qualifiers, description, noun_term
from cardlang.language.english.phrases import ONE, Phrase, numbered
from cardlang.language.english.places import Source
from cardlang.language.english.terms import Noun, Term
from cardlang.language.english.traits import aspect_includes
from cardlang.language.english.verbs import Roles, turn
from cardlang.language.filters import one_of
from cardlang.language.nodes import Filter, Is, This, Use
from cardlang.language.parsing.everyday import ON_ATTACK, ON_KO, ON_PLAY, THEIR_TURN, YOUR_TURN
from cardlang.language.parsing.registry import builders_in
from cardlang.language.parsing.surface import Gate, Steps
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse


def use_own_ability(timing: str) -> Steps:
    return (Use(This(), timing),)


def with_don(number: int) -> Gate:
    return Gate(don_requirement(number).conditions[0])


def typed_term(qualities: tuple[Filter, ...], types: Filter, after: Qualifiers) -> Term:
    return noun_term((*qualities, types), Noun(says_card=True), after)


def priced_term(qualities: tuple[Filter, ...], price: Filter, after: Qualifiers) -> Term:
    """ "A 3 cost or less" is a Character."""
    return noun_term((*qualities, price), Noun("character"), after)


def keyword_term(
    tokens: list[Token], qualities: tuple[Filter, ...], keyword: str, after: Qualifiers
) -> Term:
    plural = any(token.kind == "KEYWORD" and token.inflected for token in tokens)
    return noun_term((*qualities, Is("keyword", keyword)), Noun("character", plural=plural), after)


def one_named(name: str, after: Qualifiers) -> Phrase:
    return numbered(ONE, description(name_term((), name, after)))


def move_don(tokens: list[Token], cards: Phrase, host: Phrase) -> Steps:
    if not any(token.kind == "given" for token in tokens):
        raise OtherParse("only a DON!! card that is given moves to another card")
    return give_don_to(tokens, cards, host)


def activate_don(tokens: list[Token], cards: Phrase) -> Steps:
    """To activate a DON!! card can only be to set it as active."""
    if not any(token.kind == "don" for token in tokens):
        raise OtherParse("this uses a card")
    return turn(cards, "active")


def either_type(*options: Filter) -> Filter:
    return one_of(*options)


def name_includes_word(name: str) -> Filter:
    return aspect_includes("name", (name,))


def from_own_don_deck() -> Roles:
    return (("origin", Source(((None, "don_deck"),))),)


def to_cost_area() -> Roles:
    """It is the only place to which a DON!! card is added."""
    return ()


DRAFTS = Drafts(
    builders_in(__name__),
    slang={"dons": "don", "graveyard": "trash", "ramp": "add"},
    phrases={
        "char|guy|minion|creature|monster|unit": "character", "grave|gy": "trash",
        "trash pile|area|zone": "trash", "character field": "character area",
        "NAME on|in your character field": "NAME character on your field",
        "stage field": "stage area", "don area|zone|pool": "cost area",
        "don count": "number of don",
        "trait|archetype|subtype|typing|affiliation": "type",
        "+ NUMBER don": "NUMBER don", "+ NUMBER rested don": "NUMBER rested don",
        "+ NUMBER active don": "NUMBER active don",
        "character attack and deal damage": "character 's attack deal damage",
        "leader attack and deal damage": "leader 's attack deal damage",
        "don minus": "don -", "may|can choose to": "may",
        "leader / character": "leader or character", "character / leader": "character or leader",
        "TYPE type from": "TYPE type card from", "TYPE type with": "TYPE type card with",
        "TYPE type other": "TYPE type card other", "TYPE type ,? and add": "TYPE type card and add",
        "in the type": "in its type", "have both TYPE and": "have both the TYPE and",
        "don attached": "don given", "don card attached": "don card given",
        "attached don": "given don", "don is attached": "don is given",
        "don card is attached": "don card is given", "attach a don": "give a don",
    },
    brackets={
        **dict.fromkeys(("actmain", "activate", "mainactivate", "activatedmain"), "Activate: Main"),
        **dict.fromkeys(ON_PLAY, "On Play"),
        **dict.fromkeys(ON_ATTACK, "When Attacking"),
        **dict.fromkeys(ON_KO, "On K.O."),
        **dict.fromkeys(YOUR_TURN, "Your Turn"),
        **dict.fromkeys(THEIR_TURN, "Opponent's Turn"),
        **dict.fromkeys(("endofturn", "endoftheturn", "eot", "turnend", "endphase"),
                        "End of Your Turn"),
        **dict.fromkeys(
            ("onoppattack", "onoppsattack", "onopponentattack", "onenemyattack", "opponentsattack"),
            "On Your Opponent's Attack",
        ),
        **dict.fromkeys(("characterrush", "rushcharacters"), "Rush: Character"),
        **{
            typed.format(k): f"DON!! x{k}"
            for k in range(1, 11) for typed in ("x{}don", "{}xdon", "don{}x")
        },
    },
    labels=frozenset({"activate", "opponentsattack", "endphase", "endoftheturn"}),
    main_timings=MAIN_TIMINGS,
    symbols={"name": "NAME", "type": "TYPE"},
)  # fmt: skip
