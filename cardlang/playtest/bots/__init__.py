"""Players that need no person. A bot is shown its own view, and nothing else."""

import re
from collections.abc import Callable, Sequence
from random import Random
from typing import Protocol

from cardlang.errors import CardlangError
from cardlang.interpreter.views import View
from cardlang.kernel.decisions import Option

DEFAULT_BOT = "planner"
BOTS = ("random", "heuristic", "planner", "search")
_SEARCH_STEPS = 400
_STEPS_A_LINE = 6
"""`search` is the planner with a larger budget. A step is about one answer in a trial."""


class Bot(Protocol):
    def choose(self, view: View) -> Option:
        """One of `view.decision.options`."""


BotMaker = str | Callable[[int], Bot]
"""A built-in bot's name, or a class or function that makes a bot from a seed."""


class RandomBot:
    """Chooses uniformly among the legal options."""

    def __init__(self, seed: int) -> None:
        self._draw = Random(seed).random

    def choose(self, view: View) -> Option:
        assert view.decision is not None
        options = view.decision.options
        return options[int(self._draw() * len(options))]


def make_bot(name: BotMaker, seed: int = 0) -> Bot:
    """A bot for one seat of one game. Equal seeds and views give equal choices."""
    if not isinstance(name, str):
        return name(seed)
    if name == "random":
        return RandomBot(seed)
    if name == "heuristic":
        from cardlang.playtest.bots.heuristic import HeuristicBot

        return HeuristicBot(seed)
    if name == "planner":
        from cardlang.playtest.bots.planner import PlannerBot

        return PlannerBot(seed)
    if found := re.fullmatch(r"search(?::([1-9]\d{0,8}))?", name):
        from cardlang.playtest.bots.planner import PlannerBot

        return PlannerBot(seed, lines=-(-int(found[1] or _SEARCH_STEPS) // _STEPS_A_LINE))
    raise CardlangError(f'"{name}" is not a bot: use {", ".join(BOTS)} or search:STEPS')


def bot_name(maker: BotMaker) -> str:
    return maker if isinstance(maker, str) else getattr(maker, "__name__", type(maker).__name__)


def two_bots(bots: BotMaker | Sequence[BotMaker]) -> tuple[BotMaker, BotMaker]:
    """One bot plays both seats. Raises CardlangError for a name that is no bot's."""
    makers = [bots] if isinstance(bots, str) or callable(bots) else list(bots)
    if len(makers) not in (1, 2):
        raise CardlangError(f"a game takes one kind of bot or two, and these are {len(makers)}")
    for maker in makers:
        if isinstance(maker, str):
            make_bot(maker)
    return makers[0], makers[-1]
