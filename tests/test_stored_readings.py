import pytest

from cardlang import installation
from cardlang.cards import Glossary
from cardlang.games import rulebook
from cardlang.rules import stored_readings
from cardlang.rules.stored_readings import Store

TEXT = "[On Play] Draw 1 card."


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Read as a new process would. Gives the reading, and whether the parser was asked."""
    rules, asked = rulebook("onepiece"), []
    read = rules.parser.read
    monkeypatch.setattr(rules.parser, "read", lambda *it: asked.append(it) or read(*it))

    def reading(*arguments, folder=tmp_path):
        asked.clear()
        monkeypatch.setattr(stored_readings, "in_use", store := Store(folder))
        found = rules.read(*arguments)
        store.save()
        return found, bool(asked)

    return reading


@pytest.mark.parametrize("text", [TEXT, "[On Play] Draw 1 crad.", "on play: draw a card"])
def test_unchanged_text_is_read_once(run, text):
    first, second = run(text), run(text)
    assert (first[1], second) == (True, (first[0], False))


def test_a_reading_is_kept_for_its_category_and_its_words(run):
    assert run(TEXT, "character")[0].abilities
    assert run(TEXT, "event")[0].abilities is None
    one, two = (
        Glossary(keywords=(("Keen", TEXT.replace("1 card", it)),)) for it in ("1 card", "2 cards")
    )
    assert run("[Keen]", "character", one)[0] != run("[Keen]", "character", two)[0]


def test_another_build_reads_afresh_and_only_the_latest_builds_are_kept(run, monkeypatch, tmp_path):
    for build in "abcde":
        monkeypatch.setattr(installation, "fingerprint", lambda build=build: build)
        assert run(TEXT)[1]
    assert len(list(tmp_path.iterdir())) == 3


def test_a_cache_that_cannot_be_used_changes_nothing(run, tmp_path):
    expected = run(TEXT)
    [file] = tmp_path.iterdir()
    file.write_text("damaged")
    assert run(TEXT) == run(TEXT, folder=file) == expected
