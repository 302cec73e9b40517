"""`cardlang explain`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import click

from cardlang.cards import NO_GLOSSARY, Glossary
from cardlang.cli.inputs import NO_CARDS, find_entry, load_in_project, load_library, project_near
from cardlang.cli.mistakes import echo_diagnostics
from cardlang.cli.options import EXISTING_PATH, cards_option, format_option, text_game_option
from cardlang.cli.output import Styled, echo, echo_json, joined, styled
from cardlang.cli.typed_text import in_text, typed_category
from cardlang.errors import CardlangError
from cardlang.formats.diagnostics import Diagnostic, raise_errors
from cardlang.games import DEFAULT_GAME, rulebook

if TYPE_CHECKING:
    from cardlang.authoring.own_words import Use
    from cardlang.formats.entries import Entry
    from cardlang.language.wording.outline import Explanation, Line

_COLOURS = {
    "timing": "cyan", "condition": "yellow", "cost": "magenta", "effect": "green",
    "branch": "blue", "step": "green",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class _Side:
    name: str
    text: str
    abilities: "Sequence[Explanation] | None"
    """None if the text is refused."""
    definitions: "Sequence[Use]" = ()
    """The set's keywords that it uses, also by way of one another."""

    def as_json(self) -> dict[str, object]:
        from cardlang.language.tree import to_data

        abilities = self.abilities and [to_data(each.ability) for each in self.abilities]
        notes = [
            {"ability": at, **note.as_json()}
            for at, each in enumerate(self.abilities or ())
            for note in each.notes
        ]
        definitions = [
            {"name": use.title, "sort": use.sort and use.sort.name.lower(), "text": use.definition}
            for use in self.definitions
        ]
        return {"abilities": abilities, "notes": notes, "definitions": definitions}


def _side(name: str, text: str, game: str, category: str | None, glossary: Glossary) -> _Side:
    from cardlang.authoring.own_words import keywords_behind

    rules = rulebook(game)
    is_refused = rules.read(text, category, glossary).abilities is None
    explained = None if is_refused else rules.renderer.explain(text, category, glossary)
    return _Side(name, text, explained, keywords_behind(text, rules.parser.knowing(glossary)))


@dataclass(frozen=True, slots=True)
class _Card:
    id: str | None
    category: str | None
    front: _Side
    back: _Side | None = None
    is_token: bool = False

    def as_json(self) -> dict[str, object]:
        back = {"back": self.back.as_json()} if self.back else {}
        return {"id": self.id, "name": self.front.name, **self.front.as_json(), **back}


@click.command("explain")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=EXISTING_PATH)
@cards_option
@click.option("--text", help="Explain this card text, and no files.")
@text_game_option
@click.option("--category", help="Check --text as the text of this kind of card, such as event.")
@click.option("--card", "ids", metavar="ID", multiple=True, help="Only this card. Repeat for more.")
@format_option(cards=[], tokens=[])
def command(
    paths: tuple[str, ...],
    card_paths: tuple[str, ...],
    text: str | None,
    game: str | None,
    category: str | None,
    ids: tuple[str, ...],
    as_json: bool,
) -> None:
    """Show what cardlang understands of each card's text.

    Each PATH is a set file, a spreadsheet, card JSON, or a folder of them. With --card and no
    PATH, the card is one of the project's, or else of the bundled sets. --cards is
    another way to give a PATH; with --text, it supplies its sets' keywords, tokens and zones.
    """
    if text is None:
        paths = (*card_paths, *paths)
    if text is not None and (paths or ids):
        raise click.UsageError("give --text or files of cards, not both")
    if text is None and not (paths or ids):
        raise click.UsageError("give files of cards, or --text")
    if text is None and (game or category):
        raise click.UsageError("--game and --category go with --text: a file says its own")
    if text is None:
        cards, diagnostics = _from_files(paths, ids)
    else:
        cards, diagnostics = _from_text(text, game or DEFAULT_GAME, category, card_paths)
    if as_json:
        tokens = [card for card in cards if card.is_token]
        printed = [card for card in cards if not card.is_token]
        echo_json({"cards": printed, "tokens": tokens, "diagnostics": diagnostics})
    else:
        _show(cards, diagnostics)
    if any(found.is_error for found in diagnostics):
        raise click.exceptions.Exit(1)


def _from_text(
    typed: str, game: str, category: str | None, card_paths: Sequence[str]
) -> tuple[list[_Card], Sequence[Diagnostic]]:
    from cardlang.authoring.lint import Linter
    from cardlang.formats.values import to_text

    text, category = to_text(typed), typed_category(game, category)
    words = NO_GLOSSARY
    if card_paths:
        words = replace(load_library(card_paths).glossaries(game).of("", text), terms=())
    card = _Card("text", category, _side("", text, game, category, words))
    problems = Linter(game).turn_to(words).problems(text, category)
    return [card], [in_text(problem, text) for problem in problems]


def _from_files(
    paths: Sequence[str], ids: Sequence[str]
) -> tuple[list[_Card], Sequence[Diagnostic]]:
    """The cards and then their tokens, and what `check` says of them."""
    from cardlang.authoring.checker import check_library
    from cardlang.formats.entries import Word
    from cardlang.formats.library import Library
    from cardlang.formats.project import Project, read_project

    named, known = load_in_project(paths) if paths else (load_library(()),) * 2
    chosen = Library()
    chosen.entries, chosen.unlisted = named.entries, named.unlisted
    if ids:
        raise_errors(named.file_errors)
        found = [find_entry(named, words, "give the file that holds it") for words in ids]
        chosen.entries, chosen.unlisted = {entry.id or "": entry for entry in found}, []
    entries = [*chosen.entries.values(), *chosen.unlisted]
    if not entries and not named.file_errors:
        raise CardlangError(NO_CARDS)
    chosen.words = known.words_behind(entries) if ids else named.words
    entries += (word for word in chosen.words if word.word is Word.TOKEN)
    chosen.file_errors = named.file_errors
    chosen.diagnostics = named.file_errors + [
        d for entry in (*entries, *chosen.words) for d in entry.diagnostics
    ]
    project = next(map(read_project, project_near(paths)), Project())
    return list(map(_read, entries)), check_library(chosen, known, project).diagnostics


def _read(entry: "Entry") -> _Card:
    def side(name: str, text: str) -> _Side:
        if entry.card is None and not text:  # its text may be the field that could not be read
            return _Side(name, text, None)
        return _side(name, text, entry.game, entry.category, entry.glossary)

    name = entry.card.back.name if entry.card and entry.card.back else entry.name
    backs = (side(f"{name} (back)", each.text) for each in entry.texts if each.field != "text")
    front = side(entry.name, entry.text)
    return _Card(
        entry.id, entry.category, front, next(backs, None), is_token=entry.word is not None
    )


def _show(cards: Sequence[_Card], diagnostics: Sequence[Diagnostic]) -> None:
    """A diagnostic follows its card. Those of no card come last."""
    by_card: dict[str | None, list[Diagnostic]] = {}
    for found in diagnostics:
        by_card.setdefault(found.card, []).append(found)
    for card in cards:
        for side in filter(None, (card.front, card.back)):
            _show_side(card, side)
        echo_diagnostics(by_card.pop(card.id, ()) if card.id else ())
    for left in by_card.values():
        echo_diagnostics(left)


def _show_side(card: _Card, side: _Side) -> None:
    if side.name:
        category = styled(
            f"  {(card.category or '').capitalize()}{' token' * card.is_token}", dim=True
        )
        echo(styled(f"{card.id or ''} {side.name}".strip(), bold=True, underline=True), category)
    if side.abilities == []:
        echo(styled("no effect", dim=True), "\n")
    for each in side.abilities or ():
        echo(styled(side.text[each.start : each.end], dim=True))
        for row in _rows(each.outline):
            echo("  ", row)
        echo()
    for use in side.definitions:
        meaning = f": {' '.join(use.definition.splitlines())}" if use.definition else ""
        echo(styled(use.title, fg="cyan", bold=True), f" is {use.what}{meaning}")
    if side.definitions:
        echo()


def _rows(outline: "Line") -> Iterator[Styled]:
    for branches, role, label, text in outline.rows():
        yield joined(
            styled(branches, dim=True),
            styled(label, fg=_COLOURS.get(role), bold=True),
            styled(text, dim=True, italic=True) if role == "note" else text,
        )
