"""Work out which field each column of a table holds, from people's own headings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from cardlang.formats.diagnostics import quoted
from cardlang.formats.entries import Word
from cardlang.formats.game_format import FURTHER, GameFormat, folded, game_formats, is_own_key
from cardlang.formats.values import is_blank
from cardlang.language.spelling import nearest

Rows = Sequence[Sequence[object]]

_FEWEST_KNOWN = 3
_NUMBERED = re.compile(r"(.*?[^\W\d])[\W_]*[1-9]\W*")
_JOINABLE = ("text", "colors", "types", "attributes", "characters", "traits")


@dataclass(slots=True)
class Layout:
    game: GameFormat
    columns: dict[str, int] = field(default_factory=dict)
    own_columns: dict[str, int] = field(default_factory=dict)
    """Those that play does not use, by the key that a set file would have for each."""
    mistakes: list[tuple[int, str, str, str, str]] = field(default_factory=list)
    """The column, code, message, severity and hint of each."""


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
    spare: list[int] = []
    for column in sorted(named, key=lambda at: (rank[_key(game, headings[at])], at)):
        name = _by_content(game, named[column], _column(rows, column), layout)
        if name not in layout.columns:
            layout.columns[name] = column
            continue
        taken = layout.columns[name]
        if name in _JOINABLE and _is_numbered(headings[column]):
            layout.columns[f"{name}{FURTHER}{column}"] = column
        elif not _column(rows, taken) or (name == "colors" and _adds_to(rows, taken, column)):
            layout.columns[name] = column
        elif name == "colors" and _adds_to(rows, column, taken):
            continue
        elif name in ("id", "name") and headings[column] != headings[taken]:
            values = _column(rows, column)
            if values != _column(rows, taken) and not all(map(str.isdigit, values)):
                spare.append(column)  # a "#" beside "ID" only counts the rows
        elif _column(rows, column) not in ([], _column(rows, taken)):
            both = f"{quoted(headings[taken])} and {quoted(headings[column])}"
            message = f'the columns {both} both look like "{name}"'
            hint = "rename the one that is not, or join them"
            layout.mistakes.append((column, "duplicate-column", message, "error", hint))
    for column, heading in enumerate(headings):
        if column not in named and (values := _column(rows, column)):
            _judge_unknown(layout, column, str(heading or ""), values)
    for column in spare:
        _keep_as_own(layout, column, str(headings[column]))
    _name_those_passed_over(layout, headings)
    return layout


def _adds_to(rows: Rows, first: int, fuller: int) -> bool:
    """Some card lists give a card's first colour, and then all of them."""
    pairs = ([folded(*_column([row], at) or [""]) for at in (first, fuller)] for row in rows)
    return all(some in every for some, every in pairs)


def _name_those_passed_over(layout: Layout, headings: Sequence[object]) -> None:
    passed_over = {
        column: str(headings[column] or "")
        for column in layout.own_columns.values()
        if not is_own_key(str(headings[column] or ""))
    }
    if passed_over:
        names = [heading or f"column {column + 1}" for column, heading in passed_over.items()]
        message, hint = unused_columns(names)
        layout.mistakes.append((min(passed_over), "unused-column", message, "warning", hint))


def unused_columns(headings: Sequence[str]) -> tuple[str, str]:
    """The message and the hint of the warning that names them."""
    message = f"what stands under {', '.join(map(quoted, headings))} is not used in play"
    hint = 'if that is as you meant, begin such a heading with "x-"'
    return message, hint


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
        layout.mistakes.append((column, "misspelt-field", message, "error", hint))
        layout.columns[name] = column
    else:
        _keep_as_own(layout, column, heading)


def _keep_as_own(layout: Layout, column: int, heading: str) -> None:
    key = re.sub(r"[\W_]+", "-", heading.lower()).strip("-") or f"column-{column + 1}"
    key = key if is_own_key(key) else f"x-{key}"
    layout.own_columns[f"x-{key}-{column + 1}" if key in layout.own_columns else key] = column


def _is_numbered(heading: object) -> bool:
    return bool(_NUMBERED.fullmatch(str(heading)[:80]))


def _key(game: GameFormat, heading: object) -> str:
    whole = folded(str(heading)[:80])
    if whole in game.field_by_heading:
        return whole
    if numbered := _NUMBERED.fullmatch(str(heading)[:80]):  # "Effect 2"
        plain = folded(numbered[1])
        if game.field_by_heading.get(plain) in _JOINABLE:
            return plain
    # Less a remark in brackets, and the "ext" that shops put before what is printed on a card.
    return folded(re.sub(r"\([^()]*\)\W*$|^ext(?=[A-Z])", "", str(heading)[:80]))


def _field(game: GameFormat, heading: object) -> str | None:
    return game.field_by_heading.get(_key(game, heading)) if heading else None


def _column(rows: Rows, column: int | None) -> list[str]:
    cells = (row[column] for row in rows if column is not None and column < len(row))
    return [str(cell).strip() for cell in cells if not is_blank(cell)]


def _categories_in(game: GameFormat, values: list[str]) -> int:
    categories = (*game.printed, *Word)
    return sum(game.converters["category"](value) in categories for value in values)
