"""`cardlang similar`."""

import re
from collections.abc import Sequence
from textwrap import shorten
from typing import TYPE_CHECKING

import click

from cardlang.cli.options import cards_option, format_option, load_library
from cardlang.cli.output import counted, echo, echo_json, styled
from cardlang.cli.tables import echo_table
from cardlang.errors import CardlangError

if TYPE_CHECKING:
    from cardlang.cards import CardDefinition
    from cardlang.formats.library import Library
    from cardlang.playtest.similarity import Neighbour

_WIDEST_TEXT = 120
_REMINDER = re.compile(r" ?\([^()]{25,}\)")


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
    from cardlang.formats.checking import check_text
    from cardlang.formats.diagnostics import raise_errors
    from cardlang.playtest.similarity import similar

    library = load_library(card_paths)
    card = _find(wanted, library)
    raise_errors(check_text(library.entries[card.id]))
    found = similar(card, library, limit)
    if as_json:
        echo_json(found.as_json())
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


def _find(wanted: str, library: "Library") -> "CardDefinition":
    named = [card for card in library.values() if card.name.casefold() == wanted.casefold()]
    if library.find(wanted) or not named:
        return library.card(wanted)
    if len(named) > 1:
        ids = ", ".join(card.id for card in named[:12]) + ", ..." * (len(named) > 12)
        raise CardlangError(f'{len(named)} cards are named "{wanted}": give an id ({ids})')
    return named[0]


def _echo_cards(
    title: str, card: "CardDefinition", neighbours: Sequence["Neighbour"], limit: int
) -> None:
    if not neighbours:
        return
    rows = [_row(card, "")] + [_row(e.card, f"{e.likeness:.0%}") for e in neighbours[:limit]]
    spent = "Counter" if card.game == "onepiece" else "Combo"
    echo(styled(title, bold=True))
    echo_table(
        ("Card", "Alike", "Colour", "Cost", "Power", spent, "Text"),
        rows,
        left=(True, False, True, False, False, False, True),
    )
    if len(neighbours) > limit:
        echo(f"  and {len(neighbours) - limit:,} more")
    echo()


def _row(card: "CardDefinition", likeness: str) -> list[str]:
    numbers = (card.power, card.counter or card.combo_power)
    wording = _REMINDER.sub("", card.text)
    text = shorten(wording, _WIDEST_TEXT, placeholder=" ...")
    cost = {"leader": "-", "unison": "X"}.get(card.category.removeprefix("z-"), str(card.cost))
    colors = "/".join(card.colors)
    return [
        f"{card.id} {card.name}",
        likeness,
        colors,
        cost,
        *(str(n or "-") for n in numbers),
        text,
    ]
