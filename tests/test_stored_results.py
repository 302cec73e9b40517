import os
import shutil
from contextlib import contextmanager
from dataclasses import replace
from random import Random

import pytest

from cardlang import builds, bundled, load_cards, similar, stored_results
from cardlang.authoring import checker
from cardlang.cards import Glossary
from cardlang.formats import library
from cardlang.formats.export import export_cards
from cardlang.formats.source import unsaved
from cardlang.games import rulebook
from cardlang.language.parser import Parser
from cardlang.stored_results import Store, remembered

TEXT = "[On Play] Draw 1 card."
SET = f"""\
game: onepiece
cards:
  - {{id: A-1, name: Ann, category: character, cost: 1, power: 0, text: "{TEXT}"}}
"""


@pytest.fixture
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def new_run(monkeypatch, cache):
    """As a new process of the command. Gives the first arguments of the calls to one function."""

    @contextmanager
    def run(owner=Parser, name="read", folder=cache):
        calls, function = [], getattr(owner, name)
        with monkeypatch.context() as patch:
            patch.setattr(owner, name, lambda *a, **k: calls.append(a[0]) or function(*a, **k))
            patch.setattr(stored_results, "in_use", store := Store(folder))
            stored_results._in_memory.cache_clear()
            yield calls
            store.save()

    return run


@pytest.fixture
def read(new_run, cache):
    """Gives the reading, and whether the parser was asked."""

    def reading(*arguments, folder=cache):
        with new_run(folder=folder) as calls:
            return rulebook("onepiece").read(*arguments), bool(calls)

    return reading


@pytest.mark.parametrize("text", [TEXT, "[On Play] Draw 1 crad.", "on play: draw a card"])
def test_unchanged_text_is_read_once(read, text):
    first, second = read(text), read(text)
    assert (first[1], second) == (True, (first[0], False))


def test_a_program_reads_text_once_with_no_store():
    assert stored_results.in_use is None
    assert rulebook("onepiece").read(TEXT) is rulebook("onepiece").read(TEXT)


def test_a_reading_is_kept_for_its_category_and_its_words(read):
    assert read(TEXT, "character")[0].abilities
    assert read(TEXT, "event")[0].abilities is None
    one, two = (
        Glossary(keywords=(("Keen", TEXT.replace("1 card", it)),)) for it in ("1 card", "2 cards")
    )
    assert read("[Keen]", "character", one)[0] != read("[Keen]", "character", two)[0]


def test_another_build_reads_afresh_and_only_the_latest_builds_are_kept(read, monkeypatch, cache):
    for build in "abcde":
        monkeypatch.setattr(builds, "fingerprint", lambda build=build: build)
        assert read(TEXT)[1]
    assert len(list(cache.iterdir())) == 3


def test_another_version_of_a_library_is_another_build(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(tmp_path)
    before = builds.build()
    (tmp_path / "chardet-99.dist-info").mkdir()
    assert builds.build() != before


def test_a_store_that_is_no_database_is_made_anew(read, cache):
    expected, _ = read(TEXT)
    [file] = cache.iterdir()
    file.write_text("damaged")
    assert [read(TEXT), read(TEXT)] == [(expected, True), (expected, False)]


def test_a_folder_that_cannot_be_written_changes_nothing(read, write):
    assert read(TEXT, folder=write("a file", "") / "cache") == read(TEXT)


def test_damage_anywhere_in_the_store_changes_no_result(new_run, cache):
    def results():
        with new_run():
            return [remembered(n, lambda n=n: [n] * 40) for n in range(40)]

    expected, rng = results(), Random(0)
    [file] = cache.iterdir()
    sound = file.read_bytes()
    for _ in range(60):
        data = bytearray(sound)
        for _ in range(rng.choice((1, 30))):
            data[rng.randrange(rng.choice((120, len(data))))] = rng.randrange(256)
        file.write_bytes(data)
        assert results() == expected


def test_a_store_that_has_grown_too_large_begins_again(read, monkeypatch):
    read(TEXT)
    monkeypatch.setattr(stored_results, "_MOST_SAVED_BYTES", 100)
    assert read(TEXT)[1]


@pytest.mark.parametrize("kind", ["yaml", "json", "csv", "xlsx"])
@pytest.mark.parametrize("name", ["saltwind", "stormpeak"])
def test_only_the_files_that_changed_are_read_again(new_run, write, tmp_path, name, kind):
    cards = list(load_cards(bundled("cardsets") / name / f"{name}.yaml").values())[:6]
    write(f"kept.{kind}", export_cards(cards, kind))

    def loaded():
        with new_run(library, "read_card_file") as files:
            entries = load_cards(tmp_path).entries.values()
        found = [(e.card, e.place("name"), [t.place(0, 3) for t in e.texts]) for e in entries]
        return found, [os.path.basename(file) for file in files]

    first, _ = loaded()
    assert loaded() == (first, [])
    write("new.yaml", SET)
    found, files = loaded()
    assert (found[:-1], files) == (first, ["new.yaml"])


def test_a_file_is_known_by_its_bytes_and_not_by_its_date(new_run, write):
    file = write("set.yaml", SET)
    status = file.stat()
    with new_run():
        load_cards(file)
        file.write_text(SET.replace("Ann", "Bob"))
        os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
        assert load_cards(file)["A-1"].name == "Bob"
        with unsaved({str(file): SET.replace("Ann", "Cy").encode()}):
            assert load_cards(file)["A-1"].name == "Cy"


def test_a_file_that_changes_while_it_is_read_is_not_stored(new_run, write, monkeypatch):
    file, read_card_file = write("set.yaml", SET), library.read_card_file

    def late(*arguments):
        file.write_text(SET.replace("Ann", "Robert"))
        return read_card_file(*arguments)

    with new_run(), monkeypatch.context() as patch:
        patch.setattr(library, "read_card_file", late)
        load_cards(file)
    file.write_text(SET)
    with new_run():
        assert load_cards(file)["A-1"].name == "Ann"


def test_a_report_is_stored_for_its_options_its_project_and_all_their_files(
    new_run, write, cardlang, tmp_path
):
    def check(*options):
        with new_run(checker, "check_files") as calls:
            return cardlang("check", own, *options).stdout, bool(calls)

    own = write("own.yaml", SET.replace("Draw 1 card", "Play up to 1 [Bob] from your hand"))
    warned, _ = check()
    assert "unmatched-name" in warned
    assert check() == (warned, False)
    assert "0 warnings" in check("--ignore", "unmatched-name")[0]
    write("others/bob.yaml", SET.replace("A-1", "B-1").replace("Ann", "Bob"))
    write("cardlang.toml", 'cards = ["others"]')
    assert "0 warnings" in check()[0]
    shutil.move(tmp_path / "others/bob.yaml", tmp_path / "others/bob.old")
    assert "unmatched-name" in check()[0]


def test_similar_cards_follow_a_change_to_the_pool(new_run):
    card, other, *rest = load_cards(bundled("cardsets") / "saltwind" / "saltwind.yaml").values()
    pools = [card, other, *rest], [card, replace(card, id=other.id), *rest]
    expected = [similar(card, pool) for pool in pools]
    with new_run():
        assert [similar(card, pool) for pool in pools * 2] == expected * 2
    assert expected[0] != expected[1]
