"""Arguments and options that several commands share."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from cardlang.formats.library import Library

_Command = TypeVar("_Command", bound=Callable[..., Any])

EMPTY_JSON = "cardlang.empty_json"
EXISTING_PATH = click.Path(exists=True)
EXISTING_FILE = click.Path(exists=True, dir_okay=False)

paths_argument = click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=EXISTING_PATH
)
cards_option = click.option(
    "--cards",
    "card_paths",
    multiple=True,
    type=EXISTING_PATH,
    help="A file or folder of cards. Repeat it for more; a later one wins.",
)
force_option = click.option("--force", is_flag=True, help="Replace the file if it exists.")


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


def wants_json() -> bool:
    return EMPTY_JSON in click.get_current_context().meta


def load_library(card_paths: Sequence[str]) -> "Library":
    """The cards that `--cards` gave or, without it, the bundled ones."""
    from cardlang.formats.library import load_cards
    from cardlang.resources import bundled

    return load_cards(card_paths or [bundled("cardsets")])
