"""Work out which field each column of a table holds, from people's own headings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from cardlang.formats.diagnostics import quoted
from cardlang.formats.entries import Word
from cardlang.formats.game_format import GameFormat, folded, game_formats
from cardlang.formats.values import is_blank
from cardlang.language.spelling import nearest

Rows = Sequence[Sequence[object]]

_FEWEST_KNOWN = 3


@dataclass(slots=True)
class Layout:
    game: GameFormat
    columns: dict[str, int] = field(default_factory=dict)
    mistakes: list[tuple[int, str, str, str]] = field(default_factory=list)
    """The column, code, message and hint of each."""


def known_headings(row: Sequence[object]) -> int:
    """How many fields the row names, in the game that it fits best."""
    return max(len({_field(game, cell) for cell in row} - {None}) for game in game_formats())


def is_heading_row(row: Sequence[object]) -> bool:
    return len(row) >= _FEWEST_KNOWN and known_headings(row) >= _FEWEST_KNOWN


def match_headings(
    headings: Sequence[object], rows: Rows, game: GameFormat | None = None
) -> Layout | None:
    """None if these are not the headings of a table of cards. The rows settle the game."""
    if not is_heading_row(headings):
        return None

    def fit(layout: Layout) -> tuple[int, int]:
        categories = _column(rows, layout.columns.get("category"))
        return _categories_in(layout.game, categories), len(layout.columns)

    games = [game] if game else game_formats()
    return max((_layout(each, headings, rows) for each in games), key=fit)


def _layout(game: GameFormat, headings: Sequence[object], rows: Rows) -> Layout:
    layout = Layout(game)
    rank = {heading: index for index, heading in enumerate(game.field_by_heading)}
    named = {c: name for c, heading in enumerate(headings) if (name := _field(game, heading))}
    for column in sorted(named, key=lambda column: rank[_key(game, headings[column])]):
        name = _by_content(game, named[column], _column(rows, column), layout)
        if name not in layout.columns:
            layout.columns[name] = column
            continue
        taken = layout.columns[name]
        if not _column(rows, taken):
            layout.columns[name] = column
        elif name in ("id", "name") and headings[column] != headings[taken]:
            continue  # such as "#" beside "ID"
        elif _column(rows, column) not in ([], _column(rows, taken)):
            both = f"{quoted(headings[taken])} and {quoted(headings[column])}"
            message = f'the columns {both} both look like "{name}"'
            hint = "rename the one that is not, or join them"
            layout.mistakes.append((column, "duplicate-column", message, hint))
    for column, heading in enumerate(headings):
        if column not in named and (values := _column(rows, column)):
            _judge_unknown(layout, column, str(heading or ""), values)
    return layout


def _by_content(game: GameFormat, name: str, values: list[str], layout: Layout) -> str:
    """People write "Type" and "Card Type" both for the category and for the types."""
    if name not in ("category", game.family) or not values:
        return name
    if _categories_in(game, values) * 2 > len(values):
        return "category"
    return game.family if "category" in layout.columns else name


def _judge_unknown(layout: Layout, column: int, heading: str, values: list[str]) -> None:
    """An extra column is ignored, unless a field would be lost with it."""
    game = layout.game
    absent = {h: name for h, name in game.field_by_heading.items() if name not in layout.columns}
    match = nearest(folded(heading), [h for h in absent if len(h) > 3], cutoff=0.8)
    name = absent[match] if match and folded(heading) != "count" else None
    tagged = sum(bool(re.match(r"\[[^\]]+\]", value)) for value in values)
    if name is None and "text" not in layout.columns and tagged * 2 >= len(values):
        name = "text"
    if name:
        message = f"{quoted(heading)} is not a heading that cardlang knows"
        hint = f'did you mean "{game.headings[name][0]}"?'
        layout.mistakes.append((column, "misspelt-field", message, hint))
        layout.columns[name] = column


def _key(game: GameFormat, heading: object) -> str:
    whole = folded(str(heading)[:80])
    if whole in game.field_by_heading:
        return whole
    return folded(re.sub(r"\([^()]*\)\W*$", "", str(heading)[:80]))


def _field(game: GameFormat, heading: object) -> str | None:
    return game.field_by_heading.get(_key(game, heading)) if heading else None


def _column(rows: Rows, column: int | None) -> list[str]:
    cells = (row[column] for row in rows if column is not None and column < len(row))
    return [str(cell).strip() for cell in cells if not is_blank(cell)]


def _categories_in(game: GameFormat, values: list[str]) -> int:
    categories = (*game.printed, *Word)
    return sum(game.converters["category"](value) in categories for value in values)
