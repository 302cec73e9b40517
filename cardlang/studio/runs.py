"""Long work that goes on while the pages stay in use: its progress, cancelling, and its report."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from cardlang.errors import CardlangError
from cardlang.playtest.workers import Running
from cardlang.studio.payloads import Json
from cardlang.studio.recent import Recent

_KEPT_OF_A_KIND = 20
_SECONDS_TO_STOP = 5


@dataclass(frozen=True)
class Report:
    shown: Json
    """What the page draws for itself."""
    html: str = ""
    """The page that the command's `--html` writes."""
    scenarios: list[Callable[[], Json | None]] = field(default_factory=list)
    """Each gives what was found as a scenario, if one can say it."""


Task = Callable[[Running], Report]


class Run:
    """It begins when it is made. A task that is cancelled still reports what it has."""

    def __init__(self, task: Task, total: int, jobs: int) -> None:
        self.report: Report | None = None
        self.cancel = threading.Event()
        self._progress = (0, total)
        self._error: str | None = None
        how = Running(jobs=jobs, progress=self._note, cancel=self.cancel)
        self.thread = threading.Thread(target=self._run, args=(task, how), daemon=True)
        self.thread.start()

    def as_json(self) -> Json:
        report, (done, total) = self.report, self._progress
        return {
            "done": done,
            "total": total,
            "finished": report is not None,
            "isCancelled": self.cancel.is_set(),
            "error": self._error,
            "report": report and report.shown,
        }

    def _run(self, task: Task, how: Running) -> None:
        try:
            self.report = task(how)
        except CardlangError as error:
            self._error = str(error)
        except Exception as error:  # or the page would wait for ever
            logging.getLogger(__name__).error("The studio met a fault", exc_info=error)
            self._error = f"cardlang has a fault, which its terminal shows: {error!r}"

    def _note(self, done: int, total: int) -> None:
        self._progress = done, total


class Runs:
    """Only the latest of each kind goes on, so that runs do not pile up on the cores."""

    def __init__(self) -> None:
        self._kinds: dict[str, Recent[Run]] = {}

    def add(self, kind: str, run: Run) -> str:
        for earlier in self._of(kind).values():
            earlier.cancel.set()
        return self._of(kind).add(run)

    def get(self, kind: str, key: str) -> Run:
        return self._of(kind).get(key)

    def stop(self) -> None:
        runs = [run for kind in self._kinds.values() for run in kind.values()]
        for run in runs:
            run.cancel.set()
        for run in runs:
            run.thread.join(_SECONDS_TO_STOP)

    def _of(self, kind: str) -> Recent[Run]:
        return self._kinds.setdefault(kind, Recent("run", _KEPT_OF_A_KIND))
