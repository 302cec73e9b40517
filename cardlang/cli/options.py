"""Arguments and options that several commands share."""

import errno
import os
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import click

from cardlang.games import DEFAULT_GAME, GAMES

_Command = TypeVar("_Command", bound=Callable[..., Any])

EMPTY_JSON = "cardlang.empty_json"
"""In the context's `meta`, with `--format json`: what to print if an error stops the command."""


def one_of(*words: str) -> "click.Choice[str]":
    return click.Choice(words, case_sensitive=False)


EXISTING_PATH = click.Path(exists=True)
EXISTING_FILE = click.Path(exists=True, dir_okay=False)
NEW_FILE = click.Path(dir_okay=False)
GAME = one_of(*GAMES)

paths_argument = click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=EXISTING_PATH
)
project_paths_argument = click.argument("paths", metavar="[PATH]...", nargs=-1, type=EXISTING_PATH)
force_option = click.option("--force", is_flag=True, help="Replace the file if it exists.")
text_game_option = click.option(
    "--game", type=GAME, help=f"The game of --text.  [default: {DEFAULT_GAME}]"
)
cards_option = click.option(
    "--cards",
    "card_paths",
    multiple=True,
    type=EXISTING_PATH,
    help="A file or folder of cards. Repeat it for more; a later one wins.",
)


def _rule_settings(ctx: click.Context, _: click.Parameter, given: Sequence[str]) -> dict[str, str]:
    items = [item.partition("=") for words in given for item in words.split(",") if item.strip()]
    return dict((name.strip(), value) if sign else ("preset", name) for name, sign, value in items)


blank_option = click.option(
    "--blank-refused",
    "blanking",
    is_flag=True,
    help="Play each card whose text is refused as if it had none. The report names those cards.",
)
rules_option = click.option(
    "--rules",
    metavar="PRESET|SETTING=VALUE",
    multiple=True,
    callback=_rule_settings,
    help="Rule settings, over those in the set files. Repeat it for more.",
)


def format_option(**empty: object) -> Callable[[_Command], _Command]:
    """`--format text|json`, passed as `as_json`.

    `empty` gives the keys that the command's JSON has even when an error stops it.
    """
    usage = "Text for people (the default), or one JSON object."
    return _format_option("as_json", (), empty, usage)


def report_format_option(*further: str, **empty: object) -> Callable[[_Command], _Command]:
    """As `format_option`, with further formats for CI. Passed by name, as `report_format`."""
    usage = "Text for people (the default), one JSON object, or a report for CI."
    return _format_option("report_format", further, empty, usage)


def _format_option(
    name: str, further: Sequence[str], empty: dict[str, object], usage: str
) -> Callable[[_Command], _Command]:
    def remember(ctx: click.Context, _: click.Parameter, value: str) -> str | bool:
        if value == "json":
            ctx.meta[EMPTY_JSON] = empty
        return value if further else value == "json"

    kinds = one_of("text", "json", *further)
    return click.option("--format", name, type=kinds, default="text", callback=remember, help=usage)


def refuse_to_replace(paths: Iterable[str | os.PathLike[str] | None], force: bool) -> None:
    """Say before the work what `save` would say after it."""
    for path in paths:
        if path and not force and os.path.isfile(path) and os.path.getsize(path):
            raise FileExistsError(errno.EEXIST, "it already exists", os.fspath(path))
