"""What an ability remembers while it waits: it loses hold of cards that have moved (3-1-6)."""

from collections.abc import Container
from typing import TYPE_CHECKING, NamedTuple, get_args

from cardlang.interpreter.queries import ROLLED
from cardlang.interpreter.snapshots import BEFORE, DEPARTED, GONE, THIS, label_of, note
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import State
from cardlang.language.nodes import Declarable

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game


class Memory(NamedTuple):
    frame: Frame
    """Never run or changed, so forks share it."""
    eras: dict[int, int]
    moving: Container[int]
    """These were about to move, and are kept hold of through that one move."""

    @classmethod
    def of(cls, state: State, frame: Frame, moving: Container[int] = ()) -> "Memory":
        kept = frame.copy()
        kept.cards.setdefault(THIS, (frame.source,))
        eras = {uid: state.cards[uid].era for uids in kept.cards.values() for uid in uids}
        return cls(kept, eras, moving)

    def source_stands(self, state: State) -> bool:
        uid = self.frame.source
        return state.cards[uid].era - (uid in self.moving) == self.eras.get(uid)

    def recall(self, game: "Game", program: Program = ()) -> Frame:
        frame = Frame(program, self.frame.player, self.frame.source, "effect")
        cards, moving = game.state.cards, self.moving
        lost = [uid for uid, era in self.eras.items() if cards[uid].era - (uid in moving) != era]
        frame.values = {key: value for key, value in self.frame.values.items() if key in _KEPT}
        frame.cards = dict(self.frame.cards)
        for name, uids in self.frame.cards.items() if lost else ():
            frame.cards[name] = tuple([uid for uid in uids if uid not in lost])
            gone = frame.values[GONE] = dict(frame.values.get(GONE, {}))
            gone[name] = gone.get(name, ()) + tuple([uid for uid in uids if uid in lost])
        for uid, era in self.eras.items() if game.departures else ():
            if (number := game.departures.get((uid, era))) is not None:
                slots = [name for name, uids in self.frame.cards.items() if uid in uids]
                note(frame, DEPARTED, {(label_of(name), uid): number for name in slots})
        return frame


SPENDS = "spends"
"""In `frame.values`: the modifier that ends once its ability has been used."""
_KEPT = {
    "actor", "timing", "skills", "since", "x", "marked", "number", BEFORE, DEPARTED, GONE,
    "declared", *(f"declared {aspect}" for aspect in get_args(Declarable)),
    *(f"{name}{whose}" for name in ROLLED for whose in ("", " 0", " 1")),
}  # fmt: skip
