"""Steps through a game that has been played, one line of its story at a time."""

from collections.abc import Sequence

from cardlang.records.log import Log
from cardlang.records.narration import Line, story
from cardlang.studio.boards import Pictures, logged_board
from cardlang.studio.payloads import Json

_BEFORE_ANY_MOVE = Line(0, 0, "action", "Nothing has happened yet.")


class Replay:
    def __init__(
        self, log: Log, names: Sequence[str], pictures: Pictures, seats: Sequence[int]
    ) -> None:
        """A game that is not over is shown only as one of the `seats` saw it."""
        self._log, self._names, self._pictures = log, names, pictures
        self._seats = () if log.outcome else seats
        self._lines: dict[int | None, list[Line]] = {}

    def as_json(self, step: int, seat: int | None) -> Json:
        """The table just after that line. Where it could be either's, a cover asks whose."""
        if len(self._seats) > 1 and seat not in self._seats:
            return {"cover": self._names}
        viewer = seat if seat in self._seats else next(iter(self._seats), None)
        log, names = self._log, self._names
        if viewer not in self._lines:
            self._lines[viewer] = story(log, 0, viewer, players=names) or [_BEFORE_ANY_MOVE]
        lines = self._lines[viewer]
        step = max(0, min(step, len(lines) - 1))
        later = (line.event for line in lines[step:] if line.event > lines[step].event)
        return {
            "step": step,
            "names": names,
            "seat": viewer or 0,
            "board": logged_board(log, next(later, len(log.events)), viewer, names, self._pictures),
            "log": [{"kind": line.kind, "text": line.text} for line in lines],
        }
