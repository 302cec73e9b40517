"""A card as it stands in the form, saved or not, and what the editor shows about it."""

import json
import re
from collections.abc import Collection, Iterable
from dataclasses import asdict
from functools import cached_property
from typing import TypeVar

from cardlang.authoring.editor import Editor
from cardlang.cards import CardDefinition
from cardlang.errors import UnplayableCard
from cardlang.formats.diagnostics import Diagnostic
from cardlang.formats.entries import Entry, Word
from cardlang.formats.game_format import BACK_TEXT, Fields, game_format
from cardlang.formats.json_reader import JsonDocument
from cardlang.formats.library import Library
from cardlang.formats.needs import unmet_needs
from cardlang.formats.playability import check_text
from cardlang.formats.setfile import read_set
from cardlang.formats.source import Source
from cardlang.language.problems import Fix, Problem
from cardlang.studio.forms import as_written, tidied
from cardlang.studio.payloads import Json
from cardlang.studio.store import Contents

_Found = TypeVar("_Found", bound=Problem | Diagnostic)


class FormCard:
    def __init__(self, typed: Fields, contents: Contents, library: Library) -> None:
        """`library` has the names and keywords that its text may use."""
        self._typed = typed
        self._contents = contents
        self._library = library
        self._format = game_format(contents.game)
        self.values = tidied(contents.game, typed)
        self.entry = self._read(self.values)

    @cached_property
    def likeness(self) -> CardDefinition | None:
        """The card or, while some field is wrong, the card without that field."""
        if self.entry.card:
            return self.entry.card
        path_of = self._format.path_of
        wrong = {path_of(self._field_of(found))[0] for found in self.entry.diagnostics}
        sound = {k: v for k, v in self.values.items() if path_of(k)[0] not in wrong}
        numbers = self._format.required_numbers(self.entry.category or "")
        return self._read({"id": "?", "name": "?"} | dict.fromkeys(numbers, 0) | sound).card

    def playable(self) -> CardDefinition:
        """Raises UnplayableCard, with the first mistake."""
        for found in (*self.entry.diagnostics, *check_text(self.entry)):
            if found.is_error:
                raise UnplayableCard(f"the card has a mistake: {found.message}")
        assert self.entry.card is not None
        return self.entry.card

    def findings(self, editor: Editor, silenced: Collection[str]) -> Json:
        editor.turn_to(self.entry.glossary)
        sides = ("text", BACK_TEXT)
        texts = {
            name: self._about_text(editor, str(self._typed.get(name) or ""), silenced)
            for name in sides
            if name == "text"
            or self._format.path_of(name)[0] in as_written(editor.game, self.values)
        }
        problems = [
            {"field": self._field_of(found), **_worded(found)}
            for found in heeded(self.entry.diagnostics, silenced)
        ]
        understood = all(text["reading"] is not None for text in texts.values())
        playable = self.entry.card is not None and understood
        return {"problems": problems, "texts": texts, "playable": playable}

    def _about_text(self, editor: Editor, text: str, silenced: Collection[str]) -> Json:
        category = self.entry.category
        found = [*editor.problems(text, category), *unmet_needs(self.entry, text)]
        problems = heeded(found, silenced)
        is_refused = any(problem.severity == "error" for problem in problems)
        marked = (h for h in editor.highlights(text) if h.kind not in ("word", "mark", "unknown"))
        outlines = [asdict(ability.outline) for ability in editor.reading(text, category)]
        return {
            "highlights": [(each.start, each.end, each.kind) for each in marked],
            "problems": [_placed(problem, text) for problem in problems],
            "reading": None if is_refused else outlines,
        }

    def _read(self, values: Fields) -> Entry:
        contents = self._contents
        cards = [as_written(contents.game, values)]
        whole = {"game": contents.game, "ignore": contents.header.get("ignore"), "cards": cards}
        written = json.dumps(whole, indent=1, ensure_ascii=False, default=str)
        entry = read_set(JsonDocument(Source("the card", written))).entries[0]
        self._library.gloss(entry)
        return entry

    def _field_of(self, found: Diagnostic) -> str:
        entry, path_of = self.entry, self._format.path_of
        if found.code == "missing-field":
            absent = (name for name in self._format.columns if name not in self.values)
            named = (name for name in absent if f'"{path_of(name)[-1]}"' in found.message)
            return next(named, "id")
        above = [name for name in entry.record.keys if entry.place(name).line <= found.place.line]
        return max(above, key=lambda name: entry.place(name).line, default="id")


def heeded(problems: Iterable[_Found], silenced: Collection[str]) -> list[_Found]:
    return [each for each in problems if each.severity == "error" or each.code not in silenced]


def _worded(problem: Problem | Diagnostic) -> Json:
    return {"severity": problem.severity, "message": problem.message, "hint": problem.hint}


def _placed(problem: Problem, text: str) -> Json:
    fixes = [
        {"start": fix.start, "end": fix.end, "text": fix.replacement, "label": _label(fix, text)}
        for fix in problem.fixes
    ]
    placed = {"start": problem.start, "end": problem.end, "fixes": fixes, **_worded(problem)}
    return placed | {"undefined": _undefined(problem, text)}


def _undefined(problem: Problem, text: str) -> Json | None:
    """The keyword or the token that the set would have to define."""
    if problem.code == "unknown-bracket":
        name = text[problem.start : problem.end].strip("[] ")
        return {"kind": Word.KEYWORD, "name": re.sub(r" \d+$", " N", name)}
    named = problem.code == "unknown-token" and re.search(r"{name: (.+), power:", problem.hint)
    return {"kind": Word.TOKEN, "name": named[1]} if named else None


def _label(fix: Fix, text: str) -> str:
    if not fix.replacement.strip():
        return f"Remove “{text[fix.start : fix.end].strip()}”"
    return f"{'Add' if fix.start == fix.end else 'Change to'} “{fix.replacement.strip()}”"
