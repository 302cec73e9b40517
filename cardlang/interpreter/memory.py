"""What an ability remembers while it waits: it loses hold of cards that have moved (3-1-6)."""

from collections.abc import Container
from typing import TYPE_CHECKING, NamedTuple

from cardlang.interpreter.snapshots import BEFORE, DEPARTED, GONE, THIS, label_of, note
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import State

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

    def _stands(self, state: State, uid: int) -> bool:
        return state.cards[uid].era - (uid in self.moving) == self.eras.get(uid)

    def source_stands(self, state: State) -> bool:
        return self._stands(state, self.frame.source)

    def recall(self, game: "Game", program: Program = ()) -> Frame:
        frame, state = Frame(program, self.frame.player, self.frame.source, "effect"), game.state
        frame.values = {key: self.frame.values[key] for key in _KEPT if key in self.frame.values}
        for name, uids in self.frame.cards.items():
            held = frame.cards[name] = tuple([uid for uid in uids if self._stands(state, uid)])
            if len(held) < len(uids):
                gone = frame.values[GONE] = dict(frame.values.get(GONE, {}))
                gone[name] = gone.get(name, ()) + tuple([u for u in uids if u not in held])
        for uid, era in self.eras.items() if game.departures else ():
            if (number := game.departures.get((uid, era))) is not None:
                slots = [name for name, uids in self.frame.cards.items() if uid in uids]
                note(frame, DEPARTED, {(label_of(name), uid): number for name in slots})
        return frame


_KEPT = ("actor", "declared", "timing", "skills", "since", "x", BEFORE, DEPARTED, GONE)
