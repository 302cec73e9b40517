"""Steps through a game that has been played, one line of its story at a time."""

from collections.abc import Sequence

from cardlang.records.log import Log
from cardlang.records.narration import story
from cardlang.studio.boards import Pictures, logged_board
from cardlang.studio.payloads import Json


class Replay:
    def __init__(
        self, log: Log, names: Sequence[str], pictures: Pictures, viewer: int | None = None
    ) -> None:
        self._log = log
        self._names = names
        self._pictures = pictures
        self._viewer = viewer
        self._lines = story(log, 0, viewer, players=names)

    def as_json(self, step: int) -> Json:
        """The table just after that line."""
        lines = self._lines
        step = max(0, min(step, len(lines) - 1))
        later = (line.event for line in lines[step:] if line.event > lines[step].event)
        at = next(later, len(self._log.events))
        return {
            "step": step,
            "names": self._names,
            "seat": self._viewer or 0,
            "board": logged_board(self._log, at, self._viewer, self._names, self._pictures),
            "log": [{"kind": line.kind, "text": line.text} for line in lines],
        }
