import pytest

from cardlang.lsp.buffers import Backgrounds, Buffer


def codes(folder, name, text):
    return [found.code for found in Buffer(str(folder / name), text, Backgrounds()).diagnostics]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("dashboard.yaml", "views:\n  - title: Home\n    cards:\n      - type: light\n"),
        ("chess.yaml", "game: chess\nplayers: 2\n"),
        ("load.yaml", "scenarios:\n  - flow: [1]\n"),
        ("notes.txt", "Ideas for the set\n\nMore pirates, fewer goats.\n"),
        ("words.json", '["pear", "plum"]'),
        ("package.json", '{"name": "x"}'),
        ("pyproject.toml", '[project]\nname = "x"\n'),
        ("prices.csv", "a,b\n1,2\n"),
        ("new.yaml", ""),
    ],
)
def test_nothing_is_said_of_a_file_that_is_not_about_cards(tmp_path, name, text):
    assert codes(tmp_path, name, text) == []


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("set.yaml", "game: onepeice\ncards: []\n", "unknown-game"),
        ("set.yaml", "game: One Piece\ncrads: [\n", "yaml-syntax"),
        ("set.json", '{\n  "game": "dragonball",\n  "cards": [\n', "json-syntax"),
        ("decks/red.txt", "My deck\nfor Friday\n4xZZ-1\n", "unknown-card"),
        ("tests.yaml", "scenarios:\n  - given: {}\n", "missing-field"),
    ],
)
def test_a_file_of_ours_is_known_despite_its_mistake(tmp_path, name, text, code):
    assert code in codes(tmp_path, name, text)
