"""One CSV table. Its first column says what each row is about."""

import csv
import io
from collections.abc import Iterator, Sequence

from cardlang.cards import blanked_in
from cardlang.formats.sheets import GUARDED
from cardlang.playtest.batches import Simulation
from cardlang.playtest.comparison import Comparison, Comparisons
from cardlang.playtest.reports.contents import Result, outline
from cardlang.playtest.results import DeckResult
from cardlang.playtest.statistics import Estimate

_COLUMNS = (
    "row", "deck", "bot", "opponent", "card", "name", "copies", "games", "wins", "draws",
    "drawn", "played", "spent", "win_rate", "low", "high", "note", "gain", "gain_low", "gain_high",
)  # fmt: skip

Row = dict[str, object]


def csv_table(result: Result) -> str:
    """Save it as `utf-8-sig`: without the mark, Excel assumes a code page."""
    stream = io.StringIO()
    if isinstance(result, Simulation | Comparison | Comparisons):
        writer, rows = csv.DictWriter(stream, _COLUMNS), list(_rows(result))
    else:
        rows = list(outline(result).sheet)
        writer = csv.DictWriter(stream, list(rows[0]))
    writer.writeheader()
    for row in rows:
        writer.writerow({column: _as_text(cell) for column, cell in row.items()})
    return stream.getvalue()


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and GUARDED.match(cell.lstrip()) else cell


def _rate(estimate: Estimate | None, columns: Sequence[str] = ("win_rate", "low", "high")) -> Row:
    values = estimate.as_json().values() if estimate else ()
    return dict(zip(columns, values, strict=False))


def _rows(result: Simulation | Comparison | Comparisons) -> Iterator[Row]:
    if isinstance(result, Comparisons):
        rows = (row for version in result.versions for row in _rows(version))
        yield from {tuple(row.items()): row for row in rows}.values()  # the old version's, once
        return
    decks = result.decks if isinstance(result, Simulation) else (result.old, result.new)
    for deck in decks:
        yield {
            "row": "deck", "deck": deck.name, "bot": deck.bot, "games": deck.finished,
            "wins": deck.wins, "draws": deck.draws, **_rate(deck.win_rate),
        }  # fmt: skip
    if isinstance(result, Comparison):
        difference = {"deck": result.new.name, **_rate(result.difference)}
        yield {"row": "difference", "games": result.pairs, **difference, "note": result.verdict}
    else:
        yield {"row": "first player", "games": result.finished, **_rate(result.first_player)}
        for reason, games in result.endings.items():
            yield {"row": "ending", "games": games, "note": reason}
    for number, match in enumerate(result.batch.matches):
        tally = result.totals.tallies[number]
        yield {
            "row": "matchup", "deck": match.decks[0].name, "opponent": match.decks[1].name,
            "games": tally.results.total(), "wins": tally.won_by(0), "draws": tally.won_by(None),
            **_rate(result.rate_in(number)),
        }  # fmt: skip
    for card in blanked_in(result.every_deck):
        note = "Played with no text, since the text is refused"
        yield {"row": "blanked", "card": card.id, "name": card.name, "note": note}
    for deck in decks:
        yield from _card_rows(deck)


def _card_rows(deck: DeckResult) -> Iterator[Row]:
    for each in deck.cards:
        yield {
            "row": "card", "deck": deck.name, "card": each.card.id, "name": each.card.name,
            "copies": each.copies, "games": deck.finished, "drawn": each.drawn,
            "played": each.played, "spent": each.spent, **_rate(each.win_rate_when_drawn),
            **_rate(each.gain_when_drawn, ("gain", "gain_low", "gain_high")),
            "note": "\n".join(f"Never acted: {wording}" for wording in each.never_acted),
        }  # fmt: skip
