"""How long effects last, where that is not simply until a moment of some turn."""

from typing import TYPE_CHECKING, NamedTuple

from cardlang.interpreter.faces import Test
from cardlang.interpreter.memory import Memory
from cardlang.interpreter.queries import HOST
from cardlang.interpreter.snapshots import DEPARTED, GONE
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import NO_CARD, Card, Modifier, State
from cardlang.language import nodes as n

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

ONE_BATTLE = "one_battle"


class Duration(NamedTuple):
    moment: n.Moment | None
    holds: Test | None = None

    def begins(self, game: "Game", frame: Frame, card: Card | None) -> bool:
        if self.moment and self.moment.at in ("battle_end", "damage_end"):
            return "battle" in game.state.marks
        return self.holds is None or self.lapse(game, frame, card).goes_on(game)

    def lapse(self, game: "Game", frame: Frame, card: Card | None) -> "Lapse":
        assert self.holds is not None
        about = frame.copy()
        about.cards.pop(HOST, None)
        about.cards[n.EACH] = (card.uid,) if card else ()
        return Lapse(self.holds, Memory.of(game.state, about))


class Lapse(NamedTuple):
    """An effect ends for good as soon as this is not so."""

    holds: Test
    memory: Memory

    def goes_on(self, game: "Game") -> bool:
        """It asks how cards are, and never how they last were."""
        frame = self.memory.recall(game)
        frame.values.pop(GONE, None)
        frame.values[DEPARTED] = {}
        for uid in frame.cards[n.EACH]:
            frame.values[n.EACH] = game.state.cards[uid]
        return self.holds(game, frame)


def end_lapsed(game: "Game") -> None:
    for modifier in game.state.modifiers:
        if lapse := game.lapses.get(modifier.id):
            card = modifier.card
            has_left = card != NO_CARD and game.state.cards[card].era != modifier.era
            if has_left or not lapse.goes_on(game):
                game.end_modifiers([modifier.id], releasing=True)
                return  # that is an event too, after which the others are asked


def is_in_its_battle(state: State, modifier: Modifier) -> bool:
    return modifier.card in (NO_CARD, state.marks.get("attacker"), state.marks.get("target"))


def is_waiting(state: State, modifier: Modifier) -> bool:
    """Power "for 1 battle" counts only in that battle. [Rush] or [Blocker] must count before."""
    is_power = modifier.ends == ONE_BATTLE and modifier.aspect.endswith("power")
    return is_power and not is_in_its_battle(state, modifier)


def ends_at(state: State, modifier: Modifier, moment: str) -> bool:
    if modifier.ends == "next_battle_end":
        return moment in ("battle_end", "turn_end")
    if modifier.ends == "coming_battle_end":
        return moment == "battle_end"
    if modifier.ends != ONE_BATTLE:
        return modifier.ends == moment and modifier.can_end_now(state)
    return moment == "turn_end" or (moment == "battle_end" and is_in_its_battle(state, modifier))
