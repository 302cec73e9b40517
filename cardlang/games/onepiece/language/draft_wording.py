"""One Piece's own draft wording."""

from cardlang.games.onepiece.language.building import don, events
from cardlang.language.building import drafts
from cardlang.language.building.actions import Steps
from cardlang.language.building.descriptions import (
    Description,
    Noun,
    Source,
    Term,
    description,
    name_term,
    noun_term,
    placeless,
)
from cardlang.language.building.events import Events, keyword_activation, player_does
from cardlang.language.building.phrases import Part, Phrase, counted_phrase, exactly
from cardlang.language.building.registry import Rules
from cardlang.language.building.sentences import Items
from cardlang.language.clauses import Gate
from cardlang.language.drafting import Drafts
from cardlang.language.nodes import Cause, Filter, Group, Is, Player, Quantity, Select, This, Use
from cardlang.language.problems import Refusal

rule = Rules()


@rule
def sacrifice(cards: Phrase) -> Steps:
    return drafts.sacrificing(cards, "trash")


@rule
def mill(count: Quantity) -> Steps:
    return drafts.milling(count, "trash")


@rule
def discards_at_random(player: Player, count: Quantity) -> Items:
    return drafts.discarding_at_random(player, count, "trash")


@rule
def player_discards(player: Player, cards: Description, cause: Cause | None) -> Events:
    in_hand = tuple(Group(player, ("hand",), group.filters) for group in placeless(cards))
    return player_does(player, events.trashes((Part(in_hand),), cause))


@rule
def with_don(number: int) -> Gate:
    return Gate(don.don_requirement(number))


@rule
def typed_term(
    qualities: tuple[Filter, ...], types: Filter, after: tuple[Filter | Source, ...]
) -> Term:
    return noun_term((*qualities, types), Noun(says_card=True), None, after)


@rule
def priced_term(
    qualities: tuple[Filter, ...], price: Filter, after: tuple[Filter | Source, ...]
) -> Term:
    """ "A 3 cost or less" is a Character."""
    return noun_term((*qualities, price), Noun("character"), None, after)


@rule
def keyword_term(
    qualities: tuple[Filter, ...], keyword: str, after: tuple[Filter | Source, ...]
) -> Term:
    return priced_term(qualities, Is("keyword", keyword), after)


@rule
def card_activation(cards: Phrase) -> Events:
    """ "Use Blockers" is the same as "activate [Blocker]"."""
    blocking = keyword_activation("Blocker")
    found = events.card_activation(cards)
    plain = {Is("kind", "character"), Is("keyword", "Blocker")}
    is_plain = [set(getattr(pool, "filters", ())) for pool in found[0].subject] == [plain]
    return blocking if is_plain and not getattr(found[0].subject[0], "owner", None) else found


@rule
def one_named(name: str, after: tuple[Filter | Source, ...]) -> Phrase:
    return counted_phrase(exactly(1), description(name_term((), name, after)))


@rule
def use_own_ability(timing: str) -> Steps:
    return (Use(This(), timing),)


@rule
def add_don_so(count: Quantity, state: Is, where: Source | None = None) -> Steps:
    if where and [zone for _, zone in where.piles] != ["don_deck"]:
        raise Refusal("wrong-place", "DON!! cards are added from the DON!! deck")
    return add_don_then(don.new_don(count), state)


@rule
def add_don_then(cards: Select, state: Is) -> Steps:
    if state.value not in ("active", "rested"):
        raise Refusal("wrong-kind", "a DON!! card is added as active or rested")
    return don.add_rested_don(cards) if state.value == "rested" else don.add_active_don(cards)


DRAFTS = Drafts(
    rule,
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
