"""A rules language and interpreter for trading card games: the printed text is the program.

The names here are the public API, which docs/api.md describes. Each is imported on first use,
so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardlang.api import parse, start_game
    from cardlang.authoring.checker import check_files
    from cardlang.cards import CardDefinition, Deck
    from cardlang.errors import CardlangError, IllegalAnswer, IllegalDeck, UnplayableCard
    from cardlang.formats.decklist import load_deck
    from cardlang.formats.diagnostics import Diagnostic, InputError
    from cardlang.formats.library import Library, load_cards
    from cardlang.formats.playability import blank_refused
    from cardlang.interpreter.game import Game
    from cardlang.interpreter.views import CardView, View, determinize
    from cardlang.kernel.decisions import Decision, Option
    from cardlang.kernel.state import Outcome
    from cardlang.language.reading import Reading
    from cardlang.loops import find_loops
    from cardlang.playtest.balancing.study import balance
    from cardlang.playtest.batches import simulate
    from cardlang.playtest.bots import Bot, make_bot
    from cardlang.playtest.building import build
    from cardlang.playtest.comparison import compare, compare_several
    from cardlang.playtest.similarity import similar
    from cardlang.records.boards import Board, board
    from cardlang.records.log import Log
    from cardlang.records.log_files import load_log, save_log
    from cardlang.records.narration import narrate
    from cardlang.records.prompts import Prompt, prompt
    from cardlang.records.recorder import record
    from cardlang.records.resumption import resume
    from cardlang.resources import bundled
    from cardlang.scenarios import run_scenarios
    from cardlang.trials import card_for, try_card

__all__ = [
    "Board", "Bot", "CardDefinition", "CardView", "CardlangError", "Decision", "Deck",
    "Diagnostic", "Game", "IllegalAnswer", "IllegalDeck", "InputError", "Library", "Log", "Option",
    "Outcome", "Prompt", "Reading", "UnplayableCard", "View",
    "balance", "blank_refused", "board", "build", "bundled", "card_for", "check_files", "compare",
    "compare_several", "determinize", "find_loops",
    "load_cards", "load_deck", "load_log", "make_bot", "narrate", "parse", "prompt", "record",
    "resume", "run_scenarios", "save_log", "similar", "simulate", "start_game", "try_card",
]  # fmt: skip

_MODULES = {
    "api": ("parse", "start_game"),
    "cards": ("CardDefinition", "Deck"),
    "errors": ("CardlangError", "IllegalAnswer", "IllegalDeck", "UnplayableCard"),
    "authoring.checker": ("check_files",),
    "formats.decklist": ("load_deck",),
    "formats.diagnostics": ("Diagnostic", "InputError"),
    "formats.playability": ("blank_refused",),
    "formats.library": ("Library", "load_cards"),
    "interpreter.game": ("Game",),
    "interpreter.views": ("CardView", "View", "determinize"),
    "kernel.decisions": ("Decision", "Option"),
    "kernel.state": ("Outcome",),
    "language.reading": ("Reading",),
    "loops": ("find_loops",),
    "playtest.balancing.study": ("balance",),
    "playtest.batches": ("simulate",),
    "playtest.bots": ("Bot", "make_bot"),
    "playtest.building": ("build",),
    "playtest.comparison": ("compare", "compare_several"),
    "playtest.similarity": ("similar",),
    "records.boards": ("Board", "board"),
    "records.log": ("Log",),
    "records.log_files": ("load_log", "save_log"),
    "records.narration": ("narrate",),
    "records.prompts": ("Prompt", "prompt"),
    "records.recorder": ("record",),
    "records.resumption": ("resume",),
    "resources": ("bundled",),
    "scenarios": ("run_scenarios",),
    "trials": ("card_for", "try_card"),
}

if not TYPE_CHECKING:  # so that a type checker still reports a misspelt name

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                globals()[name] = found = getattr(import_module(f"cardlang.{module}"), name)
                return found
        raise AttributeError(f"module 'cardlang' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
