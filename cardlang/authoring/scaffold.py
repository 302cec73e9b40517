"""The files of a new project."""

import json
from importlib.resources import files

from cardlang.formats.schemas import set_schema
from cardlang.games import registration

_EVERY_GAME = {
    "cardlang.toml": "cardlang.toml",
    "README.md": "README.md",
    ".github/workflows/cards.yml": "workflow.yml",
    ".pre-commit-config.yaml": "pre-commit.yaml",
}
_OF_THE_GAME = {
    "cards/first-set.yaml": "set.yaml",
    "decks/rush.txt": "rush.txt",
    "decks/guard.txt": "guard.txt",
    "scenarios/first-set.yaml": "scenarios.yaml",
}


def project_files(game: str, cardlang_from: str) -> dict[str, str]:
    """The contents of each file, by its path. `cardlang_from` is what CI is to give to pip."""
    templates = files("cardlang.authoring") / "templates"
    sources = {path: templates / name for path, name in _EVERY_GAME.items()}
    own = registration(game).folder / "templates"
    sources |= {path: own / name for path, name in _OF_THE_GAME.items()}
    contents = {
        path: source.read_text(encoding="utf-8").replace("__SOURCE__", json.dumps(cardlang_from))
        for path, source in sources.items()
    }
    return contents | {".cardlang/set.schema.json": json.dumps(set_schema(game), indent=2) + "\n"}
