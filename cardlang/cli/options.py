"""Arguments and options that several commands share."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import click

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
cards_option = click.option(
    "--cards",
    "card_paths",
    multiple=True,
    type=EXISTING_PATH,
    help="A file or folder of cards. Repeat it for more; a later one wins.",
)
force_option = click.option("--force", is_flag=True, help="Replace the file if it exists.")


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
    """The cards that `--cards` gave or, without it, the bundled ones."""
    from cardlang.formats.library import load_cards
    from cardlang.resources import bundled

    return load_cards(card_paths or [bundled("cardsets")])


def load_decks(
    paths: Sequence[str], library: "Library", rules: Mapping[str, str]
) -> tuple[list["Deck"], dict[str, object]]:
    """Legal decks, and the settings to play them by. `rules` is what `--rules` gave."""
    from cardlang.formats.checking import load_legal_decks, rules_for
    from cardlang.games.settings import BadRules

    try:
        decks = load_legal_decks(paths, library, rules)
    except BadRules as error:
        raise click.BadParameter(str(error), param_hint="--rules") from error
    return decks, rules_for(library, decks[0].leader.game, rules)
