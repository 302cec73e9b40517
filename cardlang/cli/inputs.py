"""Finds the project, the cards and the decks that a command's arguments stand for."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from cardlang.errors import CardlangError
from cardlang.formats.diagnostics import quoted

if TYPE_CHECKING:
    from cardlang.cards import Deck
    from cardlang.formats.entries import Entry
    from cardlang.formats.library import Library

NO_CARDS = "these files hold no cards: give set files, spreadsheets or card JSON"
_MOST_IDS = 12


def project_near(paths: Sequence[str]) -> list[str]:
    """The cardlang.toml at or above the first path, or else the working folder, if there is one.

    It loads as a file of cards does.
    """
    from cardlang.formats.project import find_project

    file = (find_project(paths[0]) if paths else None) or find_project()
    return [file] if file else []


def paths_or_project(paths: Sequence[str]) -> list[str]:
    """A project's file, or no path at all, stands for the project's folder."""
    from cardlang.formats.project import is_project_file

    if not (given := paths or project_near(())):
        raise click.UsageError("give a file or a folder, or run this inside a project")
    return [os.path.dirname(p) or os.curdir if is_project_file(p) else p for p in given]


def load_in_project(paths: Sequence[str]) -> tuple["Library", "Library"]:
    """These cards alone, and then with the project's under them. Errors are kept, not raised.

    Either way their text can use the project's keywords and names.
    """
    from cardlang.formats.library import load_cards

    named = load_cards(paths, keep_going=True)
    return named, load_cards(project_near(paths), keep_going=True).under(named)


def load_library(card_paths: Sequence[str], near: Sequence[str] = ()) -> "Library":
    """The cards of the project and of `--cards` or, without any, the bundled ones."""
    from cardlang.formats.library import load_cards
    from cardlang.resources import bundled

    library = load_cards([*project_near(near), *card_paths])
    return library if library.entries else load_cards(bundled("cardsets")).under(library)


def find_entry(library: "Library", words: str, hint: str = "give its file with --cards") -> "Entry":
    """The card with this id, or else the only one with this name."""
    if entry := library.find(words):
        return entry
    ids = [key for key, each in library.entries.items() if each.name.casefold() == words.casefold()]
    if len(ids) == 1:
        return library.entries[ids[0]]
    if ids:
        listed = ", ".join(ids[:_MOST_IDS]) + ", ..." * (len(ids) > _MOST_IDS)
        raise CardlangError(f"{len(ids)} cards are named {quoted(words)}: give an id ({listed})")
    hint = library.suggest(words, hint)
    raise CardlangError(f"no card with the id or name {quoted(words)} is loaded: {hint}")


def load_decks(
    paths: Sequence[str], library: "Library", rules: Mapping[str, str], blanking: bool = False
) -> tuple[list["Deck"], dict[str, object]]:
    """Legal decks, and the settings to play them by. `rules` is what `--rules` gave."""
    from cardlang.formats.playability import load_legal_decks, rules_for

    with blaming_rules_option():
        decks = load_legal_decks(paths, library, rules, blanking)
    return decks, rules_for(library, decks[0].leader.game, rules)


@contextmanager
def blaming_rules_option() -> Iterator[None]:
    """Wrong settings in a file are placed in it, so any others came from `--rules`."""
    from cardlang.rules.settings import BadRules

    try:
        yield
    except BadRules as error:
        raise click.BadParameter(str(error), param_hint="--rules") from error
