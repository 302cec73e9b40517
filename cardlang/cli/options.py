"""Arguments and options that several commands share."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

import click

from cardlang.games import GAMES

if TYPE_CHECKING:
    from cardlang.cards import Deck
    from cardlang.formats.library import Library

_Command = TypeVar("_Command", bound=Callable[..., Any])

EMPTY_JSON = "cardlang.empty_json"
EXISTING_PATH = click.Path(exists=True)
EXISTING_FILE = click.Path(exists=True, dir_okay=False)

paths_argument = click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=EXISTING_PATH
)
project_paths_argument = click.argument("paths", metavar="[PATH]...", nargs=-1, type=EXISTING_PATH)
force_option = click.option("--force", is_flag=True, help="Replace the file if it exists.")
text_game_option = click.option(
    "--game",
    type=click.Choice(GAMES, case_sensitive=False),
    help=f"The game of --text.  [default: {GAMES[0]}]",
)


def project_file() -> str | None:
    """The cardlang.toml at or above the command's first path; failing that, the working folder."""
    from cardlang.formats.project import find_project

    ctx = click.get_current_context()
    for parameter in ctx.command.params:
        given = ctx.params.get(parameter.name or "")
        if (
            given
            and isinstance(parameter, click.Argument)
            and isinstance(parameter.type, click.Path)
        ):
            return find_project(given[0] if isinstance(given, tuple) else given) or find_project()
    return find_project()


def paths_or_project(paths: tuple[str, ...]) -> tuple[str, ...]:
    """A project's file, or no path at all, stands for the project's folder."""
    from cardlang.formats.project import is_project_file

    given = paths or (project_file() or "",)
    if not all(given):
        raise click.UsageError("give a file or a folder of cards, or run this inside a project")
    return tuple(os.path.dirname(p) or os.curdir if is_project_file(p) else p for p in given)


def cards_option(command: _Command) -> _Command:
    """`--cards`, passed as `card_paths` after the project's file, which loads as cards do."""

    @wraps(command)
    def in_project(*arguments: Any, card_paths: tuple[str, ...], **options: Any) -> Any:
        project = project_file()
        paths = (project, *card_paths) if project else card_paths
        return command(*arguments, card_paths=paths, **options)

    option = click.option(
        "--cards",
        "card_paths",
        multiple=True,
        type=EXISTING_PATH,
        help="A file or folder of cards. Repeat it for more; a later one wins.",
    )
    return option(cast(_Command, in_project))


def given_cards(card_paths: Sequence[str]) -> list[str]:
    """Only what `--cards` gave."""
    return list(card_paths[1:] if project_file() else card_paths)


def _rule_settings(ctx: click.Context, _: click.Parameter, given: Sequence[str]) -> dict[str, str]:
    items = [item.partition("=") for words in given for item in words.split(",") if item.strip()]
    return dict((name.strip(), value) if sign else ("preset", name) for name, sign, value in items)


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

    def remember(ctx: click.Context, _: click.Parameter, value: str) -> bool:
        if value == "json":
            ctx.meta[EMPTY_JSON] = empty
        return value == "json"

    return click.option(
        "--format",
        "as_json",
        type=click.Choice(["text", "json"], case_sensitive=False),
        default="text",
        callback=remember,
        help="Text for people (the default), or one JSON object.",
    )


def report_format_option(*further: str, **empty: object) -> Callable[[_Command], _Command]:
    """As `format_option`, with further formats for CI. Passed by name, as `report_format`."""

    def remember(ctx: click.Context, _: click.Parameter, value: str) -> str:
        if value == "json":
            ctx.meta[EMPTY_JSON] = empty
        return value

    return click.option(
        "--format",
        "report_format",
        type=click.Choice(["text", "json", *further], case_sensitive=False),
        default="text",
        callback=remember,
        help="Text for people (the default), one JSON object, or a report for CI.",
    )


def wants_json() -> bool:
    return EMPTY_JSON in click.get_current_context().meta


def load_library(card_paths: Sequence[str]) -> "Library":
    """The cards that `--cards` and the project gave or, without any, the bundled ones."""
    from cardlang.formats.library import load_cards
    from cardlang.resources import bundled

    library = load_cards(card_paths)
    return library if library.entries else load_cards(bundled("cardsets")).under(library)


def load_decks(
    paths: Sequence[str], library: "Library", rules: Mapping[str, str]
) -> tuple[list["Deck"], dict[str, object]]:
    """Legal decks, and the settings to play them by. `rules` is what `--rules` gave."""
    from cardlang.formats.checking import load_legal_decks, rules_for

    with blaming_rules_option():
        decks = load_legal_decks(paths, library, rules)
    return decks, rules_for(library, decks[0].leader.game, rules)


@contextmanager
def blaming_rules_option() -> Iterator[None]:
    """Wrong settings in a file are placed in it, so any others came from `--rules`."""
    from cardlang.games.settings import BadRules

    try:
        yield
    except BadRules as error:
        raise click.BadParameter(str(error), param_hint="--rules") from error
