"""`cardlang similar`."""

from collections.abc import Sequence
from textwrap import shorten
from typing import TYPE_CHECKING

import click

from cardlang.cli.inputs import find_entry, load_library
from cardlang.cli.options import cards_option, format_option
from cardlang.cli.output import counted, echo, echo_json, echo_table, styled
from cardlang.records.words import without_reminders, words_of

if TYPE_CHECKING:
    from cardlang.cards import CardDefinition
    from cardlang.playtest.similarity import Neighbour

_WIDEST_TEXT = 120


@click.command("similar")
@click.argument("wanted", metavar="CARD")
@cards_option
@click.option(
    "--limit", type=click.IntRange(1), metavar="N", default=10, show_default=True,
    help="How many cards to list.",
)  # fmt: skip
@format_option(card=None, similar=[], strictly_better_than=[], strictly_worse_than=[])
def command(wanted: str, card_paths: tuple[str, ...], limit: int, as_json: bool) -> None:
    """List the cards nearest in meaning, and any that are strictly better or worse.

    CARD is an id, or a name that only one card has.
    """
    from cardlang.formats.diagnostics import raise_errors
    from cardlang.formats.playability import check_text
    from cardlang.playtest.similarity import similar

    library = load_library(card_paths)
    entry = find_entry(library, wanted)
    raise_errors([*entry.diagnostics, *check_text(entry)])
    card = entry.card
    assert card is not None
    found = similar(card, library, limit)
    if as_json:
        echo_json(found)
        return
    _echo_cards("Nearest in meaning", card, found.nearest, limit)
    _echo_cards(f"{card.id} is strictly better than", card, found.better_than, limit)
    _echo_cards(f"{card.id} is strictly worse than", card, found.worse_than, limit)
    if not found.nearest:
        echo(f"No loaded card is like {card.id}.")
    if not found.better_than:
        echo(f"{card.id} is strictly better than no loaded card of its colours.")
    if found.unread:
        echo(f"Left out: {counted(found.unread, 'card')} whose text is refused.")


def _echo_cards(
    title: str, card: "CardDefinition", neighbours: Sequence["Neighbour"], limit: int
) -> None:
    if not neighbours:
        return
    rows = [_row(card, "")] + [_row(e.card, f"{e.likeness:.0%}") for e in neighbours[:limit]]
    echo(styled(title, bold=True))
    headings = ("Card", "Alike", "Colour", "Cost", "Power", words_of(card.game).spent_value, "Text")
    echo_table(headings, rows, left=[each in ("Card", "Colour", "Text") for each in headings])
    if len(neighbours) > limit:
        echo(f"  and {len(neighbours) - limit:,} more")
    echo()


def _row(card: "CardDefinition", likeness: str) -> list[str]:
    numbers = (card.power, card.counter or card.combo_power)
    text = shorten(without_reminders(card.text), _WIDEST_TEXT, placeholder=" ...")
    cost = {"leader": "-", "unison": "X"}.get(card.category.removeprefix("z-"), str(card.cost))
    name, colors = f"{card.id} {card.name}", "/".join(card.colors)
    return [name, likeness, colors, cost, *(str(number or "-") for number in numbers), text]
