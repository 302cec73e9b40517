"""Saves and opens logs. Opening one needs neither the parser nor the interpreter."""

import hashlib
import json
import re
from os import fspath
from typing import TYPE_CHECKING, Any

from cardlang.formats.atomic_write import save
from cardlang.formats.diagnostics import InputError, Place, refusal
from cardlang.formats.source import FilePath, Source, read_source
from cardlang.records.log import Log
from cardlang.records.log_json import decode, encode
from cardlang.records.soundness import flaw

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

FORMAT = "cardlang-log"
VERSION = 1
_ONE_A_LINE = ("definitions", "decks", "events")
_AS_SAVED = "a log opens only as it was saved: use the original file"


def save_log(game: "Game | Log", path: FilePath, overwrite: bool = False) -> None:
    """Raises FileExistsError rather than lose a file's contents."""
    save(path, dumps(game), overwrite=overwrite)


def dumps(game: "Game | Log") -> str:
    """The text of a log file: JSON, with one event a line."""
    if not isinstance(game, Log):
        from cardlang.records.recorder import record

        game = record(game)
    body = encode(game)
    data = {"format": FORMAT, "version": VERSION, **body, "checksum": _checksum(body)}
    return "{\n" + ",\n".join(_member(key, value) for key, value in data.items()) + "\n}\n"


def load_log(path: FilePath) -> Log:
    """Raises InputError for a file that is not a log, or is cut off, edited or too new."""
    place = Place(fspath(path))
    data = _parsed(read_source(path))
    if not isinstance(data, dict) or data.pop("format", None) != FORMAT:
        raise _not_a_log(place)
    version = data.pop("version", None)
    if type(version) is int and version > VERSION:
        message = f"the log is in format {version}, and this cardlang reads up to {VERSION}"
        raise refusal("newer-log", message, place, "upgrade cardlang to open it")
    if version != VERSION or data.pop("checksum", None) != _checksum(data):
        raise refusal("edited-log", "the log has been changed since it was saved", place, _AS_SAVED)
    try:
        log = decode(data)
    except (LookupError, TypeError, ValueError) as error:
        unknown = isinstance(error, KeyError)
        raise _no_game(f"{error} is missing or unknown" if unknown else error, place) from error
    if cause := flaw(log):
        raise _no_game(cause, place)
    return log


def _member(key: str, value: Any) -> str:
    if key in _ONE_A_LINE and value:
        return f'"{key}": [\n' + ",\n".join(f"  {json.dumps(item)}" for item in value) + "\n]"
    return f'"{key}": {json.dumps(value)}'


def _checksum(body: dict[str, Any]) -> str:
    """Of the values alone, so that a log survives new line endings or indentation."""
    return hashlib.sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()


def _parsed(source: Source) -> Any:
    try:
        return json.loads(source.text)
    except (ValueError, RecursionError) as error:
        if not re.search(rf'"format"\s*:\s*"{FORMAT}"', source.text):
            raise _not_a_log(Place(source.file)) from error
        place = source.place(min(getattr(error, "pos", 0), len(source.text.rstrip()) - 1))
        if not re.search(r'"checksum"\s*:\s*"\w+"[\s,]*\}', source.text):
            hint = "the file ends before the log does: copy or save it again"
            raise refusal("cut-off-log", "the log is cut off", place, hint) from error
        message = "the log has been changed here, and is no longer JSON"
        raise refusal("edited-log", message, place, _AS_SAVED) from error


def _not_a_log(place: Place) -> InputError:
    hint = "`cardlang play` and `cardlang simulate` save logs"
    return refusal("not-a-log", "this is not a game's log", place, hint)


def _no_game(cause: object, place: Place) -> InputError:
    return refusal("edited-log", f"the log does not describe a game: {cause}", place, _AS_SAVED)
