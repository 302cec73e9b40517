"""`cardlang compare`."""

import os
import re
from functools import partial
from typing import Any

import click

from cardlang.cli.batch_call import BatchCall, batch_options
from cardlang.cli.inputs import load_decks, load_library, project_near
from cardlang.cli.options import EXISTING_FILE, EXISTING_PATH, format_option
from cardlang.errors import CardlangError

_MOST_VERSIONS = 24


@click.command("compare")
@click.argument("old_path", metavar="OLD", type=EXISTING_PATH)
@click.argument("new_path", metavar="[NEW]", type=EXISTING_PATH, required=False)
@click.option(
    "--change", "changes", metavar="ID:FIELD=VALUE", multiple=True,
    help="Change a card for the new version, such as AB01-002:cost=3. Repeat it for more. "
    "Several numbers, as in cost=2,3,4, make a version each.",
)  # fmt: skip
@click.option("--deck", "deck_path", type=EXISTING_FILE, help="The deck, where OLD is cards.")
@click.option(
    "--against", "opponent_paths", multiple=True, type=EXISTING_FILE,
    help="An opponent's deck list. Repeat it for more. Without it, the old version.",
)  # fmt: skip
@batch_options
@format_option(games=0, errors=0, verdict=None, difference=None)
def command(
    old_path: str,
    new_path: str | None,
    changes: tuple[str, ...],
    deck_path: str | None,
    opponent_paths: tuple[str, ...],
    card_paths: tuple[str, ...],
    rules: dict[str, str],
    blanking: bool,
    **options: Any,
) -> None:
    """Say what a change to a card, a set or a deck does to its win rate.

    Both versions play the same opponents, who keep the old cards, with the same shuffles.

    \b
    A card:   cardlang compare red.txt --change AB01-002:cost=3
    Values:   cardlang compare red.txt --change AB01-002:cost=2,3,4
    Cards:    cardlang compare red.txt changed.yaml
    A set:    cardlang compare old.yaml new.yaml --deck red.txt
    A deck:   cardlang compare red.txt red-2.txt --against green.txt
    """
    from cardlang.formats.library import load_cards
    from cardlang.playtest.comparison import compare, compare_several
    from cardlang.playtest.versions import with_change

    if not (new_path or changes):
        raise click.UsageError("say what is new: give a second deck or set, or --change")
    if _is_deck_list(old_path):
        if deck_path:
            raise click.UsageError("OLD is a deck list already, so leave out --deck")
        deck_path, library = old_path, load_library(card_paths, [old_path])
    elif deck_path:
        library = load_cards([*project_near([old_path]), *card_paths, old_path])
    else:
        raise click.UsageError("OLD is cards, so name a deck that holds them with --deck")
    (old, *opponents), settings = load_decks([deck_path, *opponent_paths], library, rules, blanking)
    new = old
    if new_path and _is_deck_list(new_path):
        (new,), _ = load_decks([new_path], library, rules, blanking)
    elif new_path:
        library = library.under(load_cards(new_path))
        (new,), _ = load_decks([deck_path], library, rules, blanking)
        if new == old and not changes:
            raise CardlangError(f"{new_path} changes no card that {deck_path} holds")
    versions = [new]
    for card_id, field, typed in map(_parts, changes):
        values = _values(field, typed)
        if len(versions) * len(values) > _MOST_VERSIONS:
            message = f"these values make more than {_MOST_VERSIONS} versions"
            raise click.BadParameter(message, param_hint="--change")
        versions = [with_change(v, card_id, field, x, library) for v in versions for x in values]
    if len(versions) > 1:
        BatchCall(**options).run(partial(compare_several, old, versions, opponents, rules=settings))
    else:
        BatchCall(**options).run(partial(compare, old, versions[0], opponents, rules=settings))


def _values(field: str, typed: str) -> list[str]:
    """Only numbers come several at a time. The comma of 5,000 parts nothing."""
    if field.endswith(("name", "text")) or not re.fullmatch(r"\d+(\s*,\s*\d+)+", typed):
        return [typed]
    return list(dict.fromkeys(value.strip() for value in re.split(r",(?!\d{3}\b)", typed)))


def _is_deck_list(path: str) -> bool:
    from cardlang.formats.cardfiles import Other, read_card_file

    return not os.path.isdir(path) and read_card_file(path, named=True) is Other.DECK_LIST


def _parts(change: str) -> tuple[str, str, str]:
    """A card's id, a field and its new value."""
    parts = re.fullmatch(r"\s*(\S+?)\s*[:.\s]\s*([A-Za-z_]+)\s*=(.*)", change, re.DOTALL)
    if not parts:
        raise click.BadParameter(f'write "{change}" as ID:FIELD=VALUE', param_hint="--change")
    return parts[1], parts[2].lower(), parts[3].strip()
