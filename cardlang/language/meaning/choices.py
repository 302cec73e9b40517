"""One way through a text's doubts. The resolver is run once for each, to list every reading."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from cardlang.language.problems import Refusal
from cardlang.language.reading import Note

_MOST_READINGS = 24
T = TypeVar("T")


class Choices:
    def __init__(self, taken: tuple[int, ...] = ()) -> None:
        self.taken = taken
        self.forks: list[int] = []
        self.doubts: list[str] = []
        self.notes: list[Note] = []

    def among(self, options: Sequence[T], doubt: str) -> T:
        """One of the options, which nothing decides between."""
        if len(options) == 1:
            return options[0]
        at = len(self.forks)
        self.forks.append(len(options))
        self.doubts.append(doubt)
        return options[self.taken[at] if at < len(self.taken) else 0]


def every_way(resolve: Callable[[Choices], T]) -> Iterator[tuple[T | Refusal, Choices]]:
    waiting: deque[tuple[int, ...]] = deque([()])
    for _ in range(_MOST_READINGS):
        if not waiting:
            return
        choices = Choices(waiting.popleft())
        try:
            yield resolve(choices), choices
        except Refusal as refusal:
            yield refusal, choices
        for at in range(len(choices.taken), len(choices.forks)):
            before = choices.taken + (0,) * (at - len(choices.taken))
            waiting += ((*before, option) for option in range(1, choices.forks[at]))
    if waiting:
        raise Refusal("ambiguous", "this can be read in too many ways: use shorter sentences")
