"""`cardlang explain`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import click

from cardlang.cli.options import (
    EXISTING_PATH,
    format_option,
    load_library,
    project_file,
    text_game_option,
)
from cardlang.cli.output import Styled, echo, echo_diagnostics, echo_json, joined, styled
from cardlang.errors import CardlangError
from cardlang.formats.diagnostics import Diagnostic, Place, quoted
from cardlang.games import GAMES, rulebook

if TYPE_CHECKING:
    from cardlang.formats.entries import Entry
    from cardlang.formats.library import Library
    from cardlang.language.problems import Problem
    from cardlang.language.reading import Reading
    from cardlang.language.rendering.outline import Line

_COLOURS = {
    "timing": "cyan", "condition": "yellow", "cost": "magenta", "effect": "green",
    "branch": "blue", "step": "green",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class _Explained:
    id: str | None
    name: str
    game: str
    category: str | None
    text: str
    reading: "Reading"
    diagnostics: list[Diagnostic]
    back: "_Explained | None" = None


@click.command("explain")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=EXISTING_PATH)
@click.option("--text", help="Explain this card text, and no files.")
@text_game_option
@click.option("--category", help="Check --text as the text of this kind of card, such as event.")
@click.option("--card", "ids", metavar="ID", multiple=True, help="Only this card. Repeat for more.")
@format_option(cards=[])
def command(
    paths: tuple[str, ...],
    text: str | None,
    game: str | None,
    category: str | None,
    ids: tuple[str, ...],
    as_json: bool,
) -> None:
    """Show what cardlang understands of each card's text.

    Each PATH is a set file, a spreadsheet, card JSON, or a folder of them. With --card and no
    PATH, the card is one of the project's, or else of the bundled sets.
    """
    from cardlang.language.walking import to_data

    if text is not None and (paths or ids):
        raise click.UsageError("give --text or files of cards, not both")
    if text is None and not (paths or ids):
        raise click.UsageError("give files of cards, or --text")
    if text is None and (game or category):
        raise click.UsageError("--game and --category go with --text: a file says its own")
    if text is None:
        cards, diagnostics = _from_files(paths, ids)
    else:
        cards, diagnostics = [_from_text(text, game or GAMES[0], category)], []
    everything = diagnostics + [
        found for card in cards for side in (card, card.back) if side for found in side.diagnostics
    ]
    if as_json:
        listed = [
            {"id": card.id, "name": card.name, "abilities": to_data(card.reading.abilities)}
            | ({"back": {"abilities": to_data(card.back.reading.abilities)}} if card.back else {})
            for card in cards
        ]
        echo_json({"cards": listed, "diagnostics": [found.as_json() for found in everything]})
    else:
        echo_diagnostics(diagnostics)
        for card in cards:
            _show(card)
    if any(found.is_error for found in everything):
        raise click.exceptions.Exit(1)


def _from_text(typed: str, game: str, category: str | None) -> _Explained:
    from cardlang.formats.values import to_text

    rules = rulebook(game)
    category = category and category.strip().lower()
    if category is not None and category not in rules.categories:
        choices = ", ".join(rules.categories)
        raise click.BadParameter(f"use one of {choices}", param_hint="--category")
    text = to_text(typed)
    reading = rules.read(text, category)
    found = [in_text(problem, text) for problem in reading.problems]
    return _Explained("text", "", game, category, text, reading, found)


def in_text(problem: "Problem", text: str) -> Diagnostic:
    before = text[: problem.start].split("\n")
    line, start = text.split("\n")[len(before) - 1], len(before[-1])
    end = min(start + problem.end - problem.start, len(line))
    place = Place("--text", len(before), start + 1, line, (start, end))
    return Diagnostic(problem.code, problem.message, place, problem.severity, problem.hint)


def _from_files(
    paths: Sequence[str], ids: Sequence[str]
) -> tuple[list[_Explained], list[Diagnostic]]:
    """The cards, and the errors that belong to none of them."""
    from cardlang.formats.library import load_cards

    project = [file] if (file := project_file()) else []
    library = load_cards(paths, keep_going=not ids) if paths else load_library(project)
    entries = [_find(library, card_id) for card_id in ids]
    entries = entries or [*library.entries.values(), *library.unlisted]
    if not entries and not library.file_errors:
        raise CardlangError("these files hold no cards: give set files, spreadsheets or card JSON")
    return [_from_entry(entry) for entry in entries], library.file_errors


def _find(library: "Library", card_id: str) -> "Entry":
    if entry := library.find(card_id):
        return entry
    hint = library.suggest(card_id, "give the file that holds it")
    raise CardlangError(f"no card with the id {quoted(card_id)} is loaded: {hint}")


def _from_entry(entry: "Entry") -> _Explained:
    from cardlang.language.reading import Reading

    is_unreadable = entry.card is None and not entry.text
    reading = (
        Reading(None)
        if is_unreadable
        else rulebook(entry.game).read(entry.text, entry.category, entry.glossary)
    )
    found = entry.diagnostics + [entry.locate(problem) for problem in reading.problems]
    front = _Explained(entry.id, entry.name, entry.game, entry.category, entry.text, reading, found)
    for side in (side for side in entry.texts if side.field != "text"):
        reading = rulebook(entry.game).read(side.text, entry.category, entry.glossary)
        found = [entry.locate(problem, side) for problem in reading.problems]
        name = entry.card.back.name if entry.card and entry.card.back else entry.name
        back = replace(front, name=f"{name} (back)", text=side.text, reading=reading)
        return replace(front, back=replace(back, diagnostics=found))
    return front


def _show(card: _Explained) -> None:
    if card.name:
        category = styled(f"  {(card.category or '').capitalize()}", dim=True)
        echo(styled(f"{card.id or ''} {card.name}".strip(), bold=True, underline=True), category)
    if card.reading.abilities == ():
        echo(styled("no effect", dim=True), "\n")
    renderer = rulebook(card.game).renderer
    for ability, (start, end) in zip(card.reading.abilities or (), card.reading.spans, strict=True):
        echo(styled(card.text[start:end], dim=True))
        for row in _rows(renderer.outline(ability, card.category)):
            echo("  ", row)
        echo()
    echo_diagnostics(card.diagnostics)
    if card.back:
        _show(card.back)


def _rows(line: "Line") -> Iterator[Styled]:
    if line.role == "note":
        yield styled(line.text, dim=True, italic=True)
    else:
        label = line.label + (":" if line.text and line.role != "step" else "")
        text = f" {line.text}" if line.text else ""
        yield joined(styled(label, fg=_COLOURS.get(line.role), bold=True), text)
    for child in line.children:
        first, later = ("└─ ", "   ") if child is line.children[-1] else ("├─ ", "│  ")
        for index, row in enumerate(_rows(child)):
            yield joined(styled(later if index else first, dim=True), row)
