"""What a game tells the language about its cards and areas."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from cardlang.language.filters import kind_of
from cardlang.language.nodes import FIELD, REMOVED, Group, When

_BY_EFFECT = frozenset(
    {"ko", "move", "trash", "rest", "set_active", "draw", "take_damage", "face_up", "face_down"}
)
NOTICED = _BY_EFFECT | {
    "play", "use", "attack", "attacked", "block", "blocked", "battle", "battle_end", "battle_over",
    "defeat", "ability", "deal_damage", "negate_attack", "power_up", "power_down", "turn_start",
    "main_start", "turn_end", "game_start", "mark", "unmark", "flip_back", "flip_front", "roll",
    "perform", "tuck", "state", "gain", "reveal", "choose", "deck_out",
}  # fmt: skip
REPLACEABLE = _BY_EFFECT | {"deck_out", "mark", "unmark", "negate_attack"}
FORBIDDABLE = REPLACEABLE | {
    "refresh", "attack", "attacked", "block", "blocked", "play", "use", "ability", "choose",
    "affect", "negate", "flip_back", "flip_front", "tuck",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Vocabulary:
    kinds: Mapping[str, str]
    """Each kind of card, as a message names one: "an Event"."""
    colors: tuple[str, ...]
    holds: Mapping[str, frozenset[str]]
    """Each zone, with the kinds of card that can be in it."""
    areas: tuple[str, ...]
    """What "all areas" are."""
    in_play: frozenset[str]
    """The zones that are in play."""
    discard: str
    has_stat: Mapping[str, frozenset[str]]
    unique: frozenset[str]
    """Kinds of which a player has at most one in play."""
    used: frozenset[str]
    """Kinds that are activated, and never played."""
    playable: frozenset[str]
    knockable: frozenset[str]
    activated_timings: frozenset[str]
    noticed: frozenset[str]
    """The happenings that can set an ability off, or be looked back on."""
    replaceable: frozenset[str]
    forbiddable: frozenset[str]
    beside_field: frozenset[str] = frozenset()
    """Zones that are out of play, but whose cards can be rested or changed."""
    face_up_in: frozenset[str] = frozenset({"life"})
    """The piles in which a card can lie face up among others that are face down."""
    played_from: frozenset[str] = frozenset({"hand"})
    """The piles from which the rules let a card be played for its cost."""
    own_modes: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """The game's further states that a card can be switched to, each with where it can be so."""
    resource: str = ""
    """The kind of card, or else the zone, with which costs are paid."""
    stacks: frozenset[str] = frozenset({"deck"})
    """Zones whose cards are taken from the top unless the text says otherwise."""
    own_zones: frozenset[str] = frozenset()
    """Zones that are the acting player's unless the text says whose."""
    timing_events: Mapping[str, When] = field(default_factory=dict)
    """For a bracketed timing that gives "it" a card to mean, the event that it stands for."""
    shares_up_to: bool = False
    """Whether its cards print "up to 1 A and 1 B" for up to one of each."""
    pays_with_own: bool = False
    """Whether a cost that names no owner takes the paying player's cards."""
    text_needs_field: bool = False
    """Whether a card's text works only in play, but for timings in `off_field_timings`."""
    off_field_timings: frozenset[str] = frozenset()
    never_in_play: frozenset[str] = frozenset()
    placed: Mapping[str, str] = field(default_factory=dict)
    """For a zone in play, the kind of card that is placed there, and not played."""
    tolled: frozenset[str] = frozenset({"attack", "play"})
    """The happenings that can be forbidden "unless" a price is paid."""
    passive_keywords: frozenset[str] = frozenset()
    """Those that only change a rule, and are never activated."""

    @property
    def fighters(self) -> frozenset[str]:
        return self.has_stat["power"]

    @property
    def movable(self) -> frozenset[str]:
        return frozenset(self.kinds) - {"leader"}

    @property
    def unmarked_zones(self) -> frozenset[str]:
        """Cards hold markers in play, in a set's own zone, and once removed from the game."""
        return frozenset(self.holds) - self.in_play - {REMOVED}

    def held_in(self, zone: str) -> frozenset[str]:
        """A set's own zone holds whatever a hand does."""
        return self.holds.get(zone, self.holds["hand"])

    def place_of(self, zones: Iterable[str]) -> frozenset[str]:
        """The zones, with all that are in play as one."""
        return frozenset([FIELD if zone in self.in_play else zone for zone in zones] or [FIELD])

    def is_resource(self, group: Group) -> bool:
        return kind_of(group) == self.resource or group.zones == (self.resource,)
