"""One Piece's own draft wording."""

from cardlang.games.onepiece.language.builders import name_term
from cardlang.games.onepiece.language.don import don_requirement
from cardlang.language.draft_parser import Drafts
from cardlang.language.english.descriptions import Qualifiers, description, noun_term
from cardlang.language.english.phrases import ONE, Phrase, numbered
from cardlang.language.english.places import Source
from cardlang.language.english.terms import Noun, Term
from cardlang.language.nodes import Filter, Is, This, Use
from cardlang.language.parsing.registry import builders_in
from cardlang.language.parsing.surface import Gate, Steps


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
    qualities: tuple[Filter, ...], keyword: str, after: tuple[Filter | Source, ...]
) -> Term:
    return priced_term(qualities, Is("keyword", keyword), after)


def one_named(name: str, after: Qualifiers) -> Phrase:
    return numbered(ONE, description(name_term((), name, after)))


DRAFTS = Drafts(
    builders_in(__name__),
    slang={
        "char": "character", "chars": "character", "dons": "don", "graveyard": "trash",
        "ramp": "add", "guy": "character", "guys": "character",
        "attached": "given",
    },
    brackets={
        "actmain": "Activate: Main",
        **dict.fromkeys(("endofturn", "eot"), "End of Your Turn"),
        **dict.fromkeys(("onoppattack", "onoppsattack"), "On Your Opponent's Attack"),
        **dict.fromkeys(("oppturn", "oppsturn"), "Opponent's Turn"),
    },
    symbols={"name": "NAME", "type": "TYPE"},
)  # fmt: skip
