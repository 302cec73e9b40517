"""What each verb needs of the cards that it acts on."""

from dataclasses import dataclass
from enum import Enum, auto

from cardlang.language import nodes as n
from cardlang.language.meaning.variables import Variable
from cardlang.language.problems import Refusal
from cardlang.language.vocabulary import Vocabulary


class Attitude(Enum):
    HELPS = auto()
    HARMS = auto()
    ASKS = auto()
    NEUTRAL = auto()


@dataclass(frozen=True, slots=True)
class Need:
    verb: str = "be meant here"
    kinds: frozenset[str] | None = None
    only_in: frozenset[str] | None = None
    not_in: frozenset[str] = frozenset()
    attitude: Attitude = Attitude.NEUTRAL
    past: bool = False
    again: bool = False
    other_than: str = ""
    """A variable that the verb has taken for another role."""
    partitive: bool = False
    """Some of the cards are to be picked out."""

    def allows(self, zone: str) -> bool:
        return zone not in self.not_in and (self.only_in is None or zone in self.only_in)

    def suits(self, variable: Variable) -> bool:
        zones = variable.zones
        return variable.can_be(self.kinds) and (zones is None or any(map(self.allows, zones)))

    def unmet(self, game: Vocabulary, kinds: set[str], is_recalled: bool = False) -> Refusal:
        if self.kinds is not None and "" not in kinds and kinds.isdisjoint(self.kinds):
            return Refusal("wrong-kind", f"{game.kinds[min(kinds)]} cannot {self.verb}")
        if is_recalled:
            return Refusal("wrong-place", f"where that card is by then, it cannot {self.verb}")
        hint = "say where the card is taken from" * (not self.allows(n.FIELD))
        return Refusal("wrong-place", f"a card in that place cannot {self.verb}", hint=hint)


IN_PLAY_ONLY = frozenset({n.FIELD})
ASKED = Need(attitude=Attitude.ASKS)


def need_of(step: n.CardStep, game: Vocabulary) -> Need:
    harms, helps = Attitude.HARMS, Attitude.HELPS
    table = IN_PLAY_ONLY | game.beside_field
    match step:
        case n.KnockOut():
            return Need("be K.O.'d", game.knockable, IN_PLAY_ONLY, attitude=harms)
        case n.TakeControl() | n.Swap(stat="control"):
            return Need("change sides", game.playable, IN_PLAY_ONLY, attitude=harms)
        case n.Play(onto=onto):
            kinds = game.playable.union(game.placed.values() if onto else ())
            is_on_its_way = getattr(step.cards, "role", "") == "playing"
            return Need("be played", kinds, not_in=frozenset() if is_on_its_way else IN_PLAY_ONLY)
        case n.Combo():
            return Need(
                "be used in a combo", game.has_stat["combo_power"], not_in=frozenset({"combo"})
            )
        case n.Use(timing=""):
            return Need("be activated", game.used, not_in=IN_PLAY_ONLY)
        case n.SetState(state="rested" | "active" as state):
            attitude = harms if state == "rested" else helps
            return Need("be rested or made active", None, table - {"combo"}, attitude=attitude)
        case n.SetState(state=state) if state in game.own_modes:
            return Need("be switched to that mode", game.movable, game.own_modes[state])
        case n.SetState():
            return Need("be turned face-up or face-down", game.holds["life"], frozenset({"life"}))
        case n.Show():
            return Need(
                "be shown: it is in plain sight", not_in=IN_PLAY_ONLY, attitude=Attitude.ASKS
            )
        case n.Move(to=n.Place(zone)):
            there = frozenset({zone} - {"deck", "life", *game.in_play})
            return Need("go there", game.held_in(zone), not_in=there, attitude=harms)
        case n.Attach():
            return Need("leave its area", game.movable)
        case n.Mark():
            kinds = frozenset(game.kinds) - {game.resource}
            return Need("have markers", kinds, not_in=game.unmarked_zones)
        case n.Flip():
            return Need("be flipped over", frozenset(game.kinds) - {game.resource}, IN_PLAY_ONLY)
        case n.Redirect():
            return Need(
                "be attacked" if step.role == "target" else "fight", game.fighters, IN_PLAY_ONLY
            )
        case n.Swap(stat=stat):
            return Need("swap that", kinds_having(stat, game), IN_PLAY_ONLY)
        case n.Grant(changes=changes):
            return _to_be_changed(changes, game)
    return Need()


def kinds_having(stat: str, game: Vocabulary) -> frozenset[str] | None:
    return game.has_stat.get(stat.removeprefix("base_"))


def _to_be_changed(changes: tuple[n.Change, ...], game: Vocabulary) -> Need:
    kinds, verb = frozenset(game.kinds) - {game.resource}, "be changed so"
    for change in changes:
        is_fighting = isinstance(change, n.Cannot) and change.event.happens in FIGHTERS_DEEDS
        if isinstance(change, n.Modify | n.SetStat) and change != n.SetStat(
            "counter", getattr(change, "to", 0)
        ):
            kinds &= kinds_having(change.stat, game) or kinds
            verb = f"have its {change.stat.replace('_', ' ')} changed"
        elif getattr(change, "permission", "") == "share_area":
            kinds &= game.used
        elif is_fighting or isinstance(change, n.Can | n.Must):
            kinds &= game.fighters
        elif isinstance(change, n.Cannot) and change.event.happens in (
            "refresh",
            "set_active",
            "rest",
        ):
            kinds |= {game.resource}
    attitudes = set(map(_attitude, changes))
    return Need(verb, kinds, attitude=attitudes.pop() if len(attitudes) == 1 else Attitude.NEUTRAL)


FIGHTERS_DEEDS = frozenset(
    {"attack", "attacked", "block", "blocked", "battle", "battle_end", "given", "deal_damage"}
)


def _attitude(change: n.Change) -> Attitude:
    match change:
        case n.Modify("power", int(by) | n.Scaled(by)) if by > 0:
            return Attitude.HELPS
        case n.Gain("keyword") | n.Can() | n.Cannot(n.When("ko" | "move" | "blocked")):
            return Attitude.HELPS
        case n.Negate() | n.Cannot(n.When("attack" | "block" | "refresh" | "set_active")):
            return Attitude.HARMS
        case n.Modify(_, int(by) | n.Scaled(by)) if by < 0:
            return Attitude.HARMS
    return Attitude.NEUTRAL
