"""The text of a new set file: an empty one, or one with the rows of a sheet."""

from itertools import count
from pathlib import PurePath

from cardlang.authoring.set_edits import set_value
from cardlang.authoring.word_edits import add_word
from cardlang.errors import CardlangError
from cardlang.formats.cardfiles import read_card_file
from cardlang.formats.diagnostics import quoted, raise_errors
from cardlang.formats.entries import Entry, Word
from cardlang.formats.export import authors_fields
from cardlang.formats.game_format import Fields
from cardlang.formats.setfile import PROSE_KEYS, CardFile
from cardlang.formats.source import unsaved
from cardlang.studio.forms import as_written, values_of, word_values

SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx")


def empty_set(game: str, name: str) -> str:
    return set_value(
        f"game: {game}\nset:\ncards: []\n", ("set",), {"code": _code(name), "name": name}
    )


def set_from_sheet(file: str, data: bytes, name: str = "") -> tuple[str, list[str]]:
    """The set's text, and what was left out of the sheet.

    A row with a mistake is kept as typed, to be mended. One with no id of its own gets one.
    """
    with unsaved({file: data}):
        sheet = read_card_file(file, named=True)
    if isinstance(sheet, CardFile):
        raise_errors(sheet.diagnostics)
    if not isinstance(sheet, CardFile) or not sheet.entries:
        raise CardlangError(f"{quoted(file)} has no cards under the headings ID, Name and Category")
    game, name = sheet.entries[0].game, name or PurePath(file).stem
    if any(entry.game != game for entry in sheet.entries):
        raise CardlangError(f"{quoted(file)} has cards of two games, and a set is for one")
    listed = {entry.id for entry in sheet.entries}
    free = (each for n in count(1) if (each := f"{_code(name)}-{n:03}") not in listed)
    cards = {}
    for entry in sheet.entries:
        card_id = entry.id if entry.id and entry.id not in cards else next(free)
        cards[card_id] = as_written(game, values_of(entry) | {"id": card_id}) | _own_columns(entry)
    text = _with_words(empty_set(game, name), game, sheet.words)
    left_out = [each.message for each in sheet.diagnostics if each.code == "passed-over"]
    return set_value(text, ("cards",), list(cards.values())), left_out


def _with_words(text: str, game: str, words: list[Entry]) -> str:
    keywords = [word for word in words if word.word is Word.KEYWORD]
    if any(word.own_fields for word in keywords):  # only in a list can a keyword have more fields
        listed = [{"name": word.name, "text": word.text} | _own_columns(word) for word in keywords]
        text = set_value(text, (Word.KEYWORD.key,), listed)
        words = [word for word in words if word.word is not Word.KEYWORD]
    for word in words:
        assert word.word is not None
        text = add_word(text, word.word, as_written(game, word_values(word)) | _own_columns(word))
    return text


def _own_columns(entry: Entry) -> Fields:
    """A set file reads `notes` as text, even if the cell was a tick box."""
    return {
        key: str(value) if key in PROSE_KEYS else value
        for key, value in authors_fields(entry).items()
    }


def _code(name: str) -> str:
    """The stem of its cards' ids. It has three letters, so that it is no bundled set's."""
    return "".join(c for c in name.upper() if c.isascii() and c.isalpha())[:3].ljust(3, "X") + "1"
