"""Builds the places that cards are in, and those that they go to."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from cardlang.language.filters import OWNED, canonical, without
from cardlang.language.nodes import FIELD, Filter, Group, Place, Player, Position
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal

rule = Rules()
rule.constants(
    you=Player.YOU, opponent=Player.OPPONENT, they=s.THEY, both_players=Player.BOTH,
    either_owner=s.EITHER, its_owner=s.OWNER, nobody=None,
    top="top", bottom="bottom", either_end="either",
    hand="hand", deck="deck", life="life", field=FIELD, leader_area="leader",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Source:
    piles: tuple[tuple[Player | None, str], ...]
    position: Position | None = None
    filters: tuple[Filter, ...] = ()
    """What more its wording says of the cards there."""
    taken: bool = field(default=False, compare=False)
    """Said with "from", so that a mode after it tells how the card arrives."""

    is_holder: bool = False
    """It says only whose the cards are, as "you have" does."""

    def groups(self, filters: Iterable[Filter] = ()) -> list[Group]:
        """One for each player."""
        filters = tuple(filters)
        by_owner: dict[Player | None, list[str]] = {}
        for owner, zone in self.piles:
            by_owner.setdefault(owner, []).append(zone)
        fitting = canonical((*filters, *self.filters))
        if (None, "under") in self.piles[1:]:  # its filters are about the cards that lie so
            apart = Source(self.piles[:-1]).groups(filters)
            return [*apart, Group(None, ("under",), fitting)]
        found = [Group(owner, tuple(sorted(zones)), fitting) for owner, zones in by_owner.items()]
        return found or [Group(filters=fitting)]


rule.constants(
    anywhere=Source(((None, s.EVERYWHERE),)),
    in_it=Source((), filters=(s.PartOf(s.IT),), taken=True),
)


def area(tokens: list[Token], *parts: Any) -> Source:
    piles: list[tuple[Player | None, str]] = []
    for owner, zone in zip(parts[::2], parts[1::2], strict=True):
        piles.append((owner or (piles[-1][0] if piles else None), str(zone)))
    zone = piles[0][1]
    is_each = set(piles) == {(Player.YOU, zone), (Player.OPPONENT, zone)}
    if is_each and any(token.kind == "and" for token in tokens):
        piles = [(Player.BOTH, zone)]
    return Source(tuple(piles))


def source_end(position: Position, where: Source) -> Source:
    return replace(where, position=position)


def areas_at_large(tokens: list[Token], zone: str) -> Source:
    """Only a plural, such as "Drops", can do without saying whose."""
    if not tokens[-1].inflected:
        raise Refusal("unclear-player", "say whose area this is")
    return Source(((None, zone),))


def spot_at_large(tokens: list[Token], zone: str) -> Place:
    areas_at_large(tokens, zone)
    return Place(zone)


def in_play_or(where: Source) -> Source:
    return Source(((where.piles[0][0], FIELD), *where.piles))


def spot(owner: Player | None, zone: str) -> Place:
    return Place(zone, owner=owner)


def spot_end(position: Position, owner: Player | None, zone: str) -> Place:
    return Place(zone, position, owner=owner)


def source(tokens: list[Token], where: Source) -> Source:
    return replace(where, taken=tokens[0].kind == "from")


def picked_from(cards: s.Mention) -> Source:
    return Source((), filters=(s.PartOf(cards),), taken=True)


def in_play(where: Source | None = None) -> Source:
    where = where or Source(((None, FIELD),))
    return replace(where, filters=(s.IN_PLAY,))


def controlled(player: Player) -> Source:
    return Source(((player, FIELD),), is_holder=True)


rule.constants(
    of_yours=controlled(Player.YOU), of_theirs=controlled(s.THEY),
    of_opponents=controlled(Player.OPPONENT),
    there=Source(((None, s.UNSAID),), filters=(s.THERE,), taken=True),
)  # fmt: skip


def end_of_same(position: Position) -> Place:
    return replace(s.BACK, position=position)


def anywhere_of(owner: Player | None) -> Source:
    return Source(((owner, s.EVERYWHERE),))


def elsewhere(where: Source) -> Source:
    if len(owners := {owner for owner, _ in where.piles}) > 1:
        raise Refusal("two-places", "say this of each player in turn")
    owner = owners.pop()
    return Source(((owner, s.EVERYWHERE), *((owner, f"but {zone}") for _, zone in where.piles)))


def deck_end(position: Position) -> Place:
    return Place("deck", position)


def either_place(first: Place, zone: str) -> Place:
    return replace(first, zone="/".join(sorted({first.zone, zone})))


def in_hand(tokens: list[Token]) -> Source:
    if tokens[-1].inflected:
        raise OtherParse("these are both players' hands")
    return Source(((None, "hand"),), filters=(s.ACTORS,))


def owned_by(player: Player) -> Filter:
    if player not in s.SIDES:
        raise Refusal("unclear-player", 'write "you" or "your opponent"')
    return OWNED if player is Player.YOU else without(OWNED)


def not_owned_by(tokens: list[Token], player: Player) -> Source | Filter:
    lent = without(owned_by(player))
    is_held = any(token.kind == "control" for token in tokens)
    return replace(controlled(player), filters=(lent,)) if is_held else lent


def among_all_in(tokens: list[Token], where: Source) -> Source:
    """The cards of both players' areas are one pool."""
    piles = [(s.EITHER if owner is Player.BOTH else owner, zone) for owner, zone in where.piles]
    return source(tokens, replace(where, piles=tuple(piles)))


def several_at_large(tokens: list[Token], *zones: str) -> Source:
    if not (tokens[-1].inflected or any(token.kind == "a" for token in tokens)):
        raise Refusal("unclear-player", "say whose areas these are")
    return Source(tuple((None, zone) for zone in zones))
