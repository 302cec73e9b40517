"""What the AST's words stand for in one game."""

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass
from dataclasses import field as dataclass_field
from typing import Any

from cardlang.language.nodes import When, marker_in


def is_count(stat: str) -> bool:
    """Whether it counts what lies on or under a card. Any card has it, and no effect changes it."""
    return stat in ("under", "given") or marker_in(stat) is not None


@dataclass(frozen=True, slots=True, eq=False)
class Terms:
    field: Mapping[str, tuple[str, ...]]
    """The zones in which each kind of card is on the field; "" is any kind."""
    in_play: frozenset[str]
    has_stat: Mapping[str, frozenset[str]]
    """The kinds of card that have each number. Any other card fits no limit on it."""
    holds: Mapping[str, frozenset[str]]
    """The kinds of card that can be moved to each zone."""
    timings: Mapping[str, When]
    """What sets off each bracketed timing."""
    playable: frozenset[str]
    knockable: frozenset[str]
    alike: frozenset[str]
    """Kinds of card whose copies nobody tells apart."""
    discard: str
    under: str
    """Where the game's own rules put cards under another: it can be a zone for the `alike`."""
    token_kind: str
    """The kind of a token whose kind is not said."""
    passing: frozenset[str]
    """Zones outside play in which a token still exists."""
    marked: frozenset[str] = frozenset()
    """Zones whose cards the rules give markers with no name. Only those are their "markers"."""
    late_timings: frozenset[str] = frozenset()
    """Timings at which an ability that "can be activated when ..." is judged as it resolves."""
    play_means_paying: bool = False
    """Whether a ban on playing "cards", of no named kind, leaves effects free to play them."""
    nowhere: str = ""
    """The zone of a card that is in no area, whose effect is then no "Character's effect"."""
    beside_field: tuple[str, ...] = ()
    """Zones whose cards are not in play, and yet can be rested, set as active or changed."""
    lodgers: frozenset[str] = frozenset()
    """Kinds of card that share a zone of the field with another kind."""
    costs_may_fail: bool = False
    """Whether a K.O. can be tried as a cost on a card that is safe from it."""
    families: Mapping[str, str] = dataclass_field(default_factory=dict)
    """For a keyword, the wider one that it also counts as."""
    apart: frozenset[str] = frozenset()
    """Hidden zones whose cards never mix with those of the others."""
    states: Mapping[str, Callable[[Any, Any, Any], bool]] = dataclass_field(default_factory=dict)
    """A test of a game, a frame and a card, for each state that only this game has."""
    next_turn_is_later: bool = False
    """Whether "your opponent's next turn" is never the one under way."""
    fixes_power: bool = False
    """Whether a power that has been set overrides later changes to it."""
    negates_gains: bool = False
    """Whether negation also reaches the keywords that a card gains."""
    covers_arrivals: bool = False
    """Whether an "instead" that an effect leaves behind saves cards that enter play later."""
    works_unseen: bool = False
    """Whether an ability can work from a face-down card in a pile that nobody sees."""
    kept_after_battle: frozenset[str] = frozenset()
    """Where a battle's end can put a card, which still has the abilities that wait for that end."""
    affected_picks: bool = False
    """Whether the player of a card picks among both players' replacements for what befalls it."""
    pending: bool = False
    """Whether a triggered ability outlives its card, and meets its conditions when it resolves."""

    def kinds_in(self, zone: str) -> frozenset[str]:
        """A set's own zone holds what the discard pile does."""
        return self.holds.get(zone, self.holds[self.discard])

    def with_family(self, keyword: str) -> frozenset[str]:
        return frozenset(filter(None, (keyword, self.families.get(keyword))))

    def without_families(self, keywords: Set[str]) -> Set[str]:
        """Less the wider keywords that others among them count as."""
        return keywords - {self.families.get(name) for name in keywords}

    @property
    def table(self) -> frozenset[str]:
        return frozenset((*self.field[""], *self.beside_field))
