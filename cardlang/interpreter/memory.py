"""What an ability remembers while it waits: cards that have moved since are forgotten (3-1-6)."""

from collections.abc import Container
from typing import NamedTuple

from cardlang.interpreter.queries import GONE, THIS
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import State


class Memory(NamedTuple):
    frame: Frame
    """Never run or changed, so forks share it."""
    eras: dict[int, int]

    @classmethod
    def of(cls, state: State, frame: Frame, moving: Container[int] = ()) -> "Memory":
        """Cards that are `moving` are remembered as they will be once they have arrived."""
        kept = frame.copy()
        kept.cards.setdefault(THIS, (frame.source,))
        named = {uid for uids in kept.cards.values() for uid in uids}
        return cls(kept, {uid: state.cards[uid].era + (uid in moving) for uid in named})

    def source_stands(self, state: State) -> bool:
        return state.cards[self.frame.source].era == self.eras.get(self.frame.source)

    def recall(self, state: State, program: Program = ()) -> Frame:
        frame = Frame(program, self.frame.player, self.frame.source, "effect")
        frame.values = {key: self.frame.values[key] for key in _KEPT if key in self.frame.values}
        for name, uids in self.frame.cards.items():
            frame.cards[name] = tuple([u for u in uids if state.cards[u].era == self.eras[u]])
            if len(frame.cards[name]) < len(uids):
                frame.values[GONE + name] = tuple(set(uids) - set(frame.cards[name]))
        return frame


_KEPT = ("actor", "declared", "timing", "skills", "since", "x")
