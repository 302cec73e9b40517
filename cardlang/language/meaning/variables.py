"""The typed variables that an ability declares for the cards that it names."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from cardlang.language.filters import kind_of
from cardlang.language.nodes import FIELD, Amount, Group, Place, Player, Target
from cardlang.language.tree import duplicate

THIS = "this"
AGENT = "agent"
"""The card by which a trigger says that something is done. It cannot be recalled."""


class Standing(Enum):
    THIS = auto()
    FIXED = auto()
    """It has a name of its own, as "your Leader" has."""
    EVENT = auto()
    STEP = auto()
    COUNTED = auto()


class Section(Enum):
    HEADING = auto()
    """The conditions and the cost."""
    TRIGGER = auto()
    EFFECT = auto()


@dataclass(slots=True)
class Variable:
    label: str
    standing: Standing
    groups: tuple[Group, ...] = ()
    """What the cards can be. Empty is anything."""
    plural: bool | None = False
    """None goes with either number, as "your hand" does."""
    zones: frozenset[str] | None = None
    """Where they can be by now. None is anywhere."""
    zones_before: frozenset[str] | None = None
    """Where they are if the last step failed."""
    cards: Target | None = None
    """For cards that need no remembering, what stands in their place."""
    said: Target | None = None
    born: int = 0
    spoken: int = 0
    deeds: tuple[tuple[str, int], ...] = ()
    """What has been done to them, and when by the resolver's clock."""
    section: Section = Section.EFFECT
    """Where they were last spoken of."""
    verb: type | None = None
    by: object = None
    """Who last acted on them."""
    to: Place | None = None
    most: Amount | None = None
    parent: str = ""
    members: tuple["Variable", ...] = ()
    """For the cards of several steps together."""
    each_player: bool = False
    side: Player | None = None
    """Of each player's cards, whose were last spoken of."""
    laid_out: bool = False
    picked_from: bool = False
    put_away: bool = False
    recalled: bool = False
    unspoken: bool = False
    """The text has not named it, so no pronoun can."""
    incidental: bool = False
    """Drawn, discarded or spent: the effect is seldom about them."""

    def when(self, role: str) -> int | None:
        return next((tick for deed, tick in reversed(self.deeds) if deed == role), None)

    @property
    def roles(self) -> set[str]:
        return {deed for deed, _ in self.deeds}

    @property
    def kinds(self) -> set[str]:
        """ "" is among them if the cards can be of any kind."""
        return {kind_of(group) for group in self.groups} or {""}

    @property
    def owner(self) -> Player | None:
        owners = {group.owner for group in self.groups}
        return owners.pop() if len(owners) == 1 and not self.each_player else None

    def can_be(self, kinds: Iterable[str] | None) -> bool:
        return kinds is None or "" in self.kinds or not self.kinds.isdisjoint(kinds)

    def was_in(self, zone: str) -> bool:
        return any(zone in (group.zones or (FIELD,)) for group in self.groups)


def together(members: Sequence[Variable], plural: bool | None = True) -> Variable:
    members = sorted(members, key=lambda member: member.born)
    zones = [member.zones for member in members]
    return Variable(
        "+".join(member.label for member in members), Standing.STEP,
        tuple(group for member in members for group in member.groups), plural,
        None if None in zones else frozenset().union(*filter(None, zones)),
        born=max(member.born for member in members), members=tuple(members),
        deeds=tuple(deed for member in members for deed in member.deeds),
    )  # fmt: skip


Known = dict[str, Variable]


def copied(known: Known) -> Known:
    return {label: duplicate(variable) for label, variable in known.items()}


def either_branch(first: Known, second: Known) -> Known:
    """What is known once one of two branches has run."""
    merged = copied({label: each for label, each in second.items() if label not in first} | first)
    for label in first.keys() & second.keys():
        ours, theirs, whole = first[label], second[label], merged[label]
        whole.zones = ours.zones and theirs.zones and ours.zones | theirs.zones
        whole.deeds = tuple(dict.fromkeys(theirs.deeds + ours.deeds))
        whole.picked_from |= theirs.picked_from
        whole.put_away &= theirs.put_away
        whole.to = ours.to or theirs.to
    return merged
