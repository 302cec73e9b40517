"""A simulation that runs while the pages stay in use."""

import threading
from collections.abc import Mapping, Sequence
from typing import Any

from cardlang.cards import Deck
from cardlang.playtest.batches import Simulation, simulate
from cardlang.playtest.workers import Running
from cardlang.studio.payloads import Json

_WORTH_MORE_PROCESSES = 400  # games; a process takes a second or two to start


class SimulationRun:
    def __init__(self, decks: Sequence[Deck], games: int, bot: str, rules: Mapping[str, Any]):
        self.result: Simulation | None = None
        self.cancel = threading.Event()
        self._done, self._total = 0, games
        self._error: str | None = None
        self._thread = threading.Thread(target=self._run, args=(decks, bot, rules), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self.cancel.set()
        self._thread.join(timeout=3)

    def as_json(self) -> Json:
        progress: Json = {"done": self._done, "total": self._total}
        return progress | {"finished": self.result is not None, "error": self._error}

    def _run(self, decks: Sequence[Deck], bot: str, rules: Mapping[str, Any]) -> None:
        jobs = 0 if self._total >= _WORTH_MORE_PROCESSES else 1
        how = Running(jobs=jobs, progress=self._note, cancel=self.cancel)
        try:
            self.result = simulate(decks, self._total, 0, bot, rules, **how)
        except Exception as error:  # or the page would wait for ever
            self._error = str(error) or type(error).__name__

    def _note(self, done: int, total: int) -> None:
        self._done = done
