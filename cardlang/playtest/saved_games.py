"""Saves the games of a batch as logs, which `cardlang replay` opens."""

import re
from itertools import count
from pathlib import Path

from cardlang.formats.atomic_write import save
from cardlang.formats.source import FilePath
from cardlang.playtest.matches import Match, Transcript
from cardlang.records.log_files import dumps


def save_game(folder: FilePath, match: Match, transcript: Transcript) -> Path:
    """The file is named for the game. Another game's file of that name is left as it is."""
    text = dumps(transcript.replay(match))
    decks = "-vs-".join(re.sub(r"\W+", "-", deck.name).strip("-")[:30] for deck in match.decks)
    prefix = "failed-" if transcript.error else ""
    stem = f"{prefix}{decks}-seed{match.seed}-game{transcript.index + 1}"
    for number in count(1):
        path = Path(folder, f"{stem}{f'-{number}' * (number > 1)}.json")
        if not path.exists():
            save(path, text)
        if path.is_file() and path.read_bytes() == text.encode():
            break
    return path
