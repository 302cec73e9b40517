"""Whatever is typed gives cards or diagnostics, and what is written back can be read again."""

from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardlang.authoring.checker import check_files
from cardlang.authoring.editor import Editor
from cardlang.authoring.fixes import formatting, safe_fixes
from cardlang.authoring.scaffold import project_files
from cardlang.authoring.set_edits import update_card
from cardlang.formats.diagnostics import InputError
from cardlang.formats.export import WRITERS, export_cards
from cardlang.formats.library import load_cards
from cardlang.formats.project import read_project
from cardlang.formats.values import to_line, to_text
from cardlang.games import GAMES

PIECES = st.sampled_from(
    [*"[]{}<>():,.-+=@\"'\\#&*!|•①\n\t /0X", "  ", "\n• ", "1000", " then ", " or ", " if ", "crad"]
) | st.text(max_size=3)
DAMAGE = st.lists(st.tuples(st.integers(0, 999), st.integers(0, 9), PIECES), max_size=4)


def quick(examples):
    return settings(max_examples=examples, suppress_health_check=list(HealthCheck))


def damaged(text, damage):
    for thousandths, removed, inserted in damage:
        at = len(text) * thousandths // 1000
        text = text[:at] + inserted + text[at + removed :]
    return text


@pytest.fixture(scope="module", params=GAMES)
def starter(request, tmp_path_factory):
    """The text of a new project's set file, and its cards that have text."""
    path = tmp_path_factory.mktemp("starter") / "set.yaml"
    path.write_text(text := project_files(request.param, "")["cards/first-set.yaml"], "utf-8")
    return text, [card for card in load_cards(path).values() if card.text]


@quick(100)
@given(data=st.data(), damage=DAMAGE)
def test_any_text_gets_every_editor_service(starter, data, damage):
    card = data.draw(st.sampled_from(starter[1]))
    text, editor = damaged(card.text, damage), Editor(card.game, starter[1])
    problems = editor.problems(text, card.category)
    spans = [*problems, *(fix for p in problems for fix in p.fixes), *editor.highlights(text)]
    assert all(0 <= span.start <= span.end <= len(text) for span in spans)
    abilities = editor.read(text, card.category).abilities
    assert (abilities is None) == any(problem.severity == "error" for problem in problems)
    offset = data.draw(st.integers(0, len(text)))
    assert all(found.start <= offset for found in editor.completions(text, offset))
    once = editor.formatted(text, card.category)
    assert editor.read(once, card.category).abilities == abilities
    assert editor.formatted(once, card.category) == once


@quick(15)
@given(damage=DAMAGE)
def test_any_set_file_is_checked_fixed_and_formatted(starter, write, damage):
    path = write("set.yaml", damaged(starter[0].replace("Draw", "draw"), damage))
    before = check_files(path)
    assert before.cards or before.diagnostics
    for rewrite in safe_fixes(lambda: check_files(path)).rewrites:
        rewrite.save()
    for rewrite in formatting(load_cards(path, keep_going=True)).rewrites:
        rewrite.save()
    assert check_files(path).ok >= before.ok
    assert not formatting(load_cards(path, keep_going=True)).rewrites


@pytest.mark.parametrize("kind", WRITERS)
@quick(10)
@given(words=st.lists(PIECES, min_size=1, max_size=8).map("".join))
def test_an_export_of_any_words_reads_back_as_the_same_cards(starter, write, kind, words):
    text = to_text(to_text(words))
    card = replace(starter[1][1], name=to_line(text) or "A", text=text)
    (read,) = load_cards(write(f"a.{kind}", export_cards([card], kind))).values()
    assert replace(read, glossary=card.glossary) == card  # which loading works out afresh


@quick(15)
@given(words=st.lists(PIECES, min_size=1, max_size=8).map("".join))
def test_any_words_can_be_saved_into_a_card(starter, write, words):
    card = starter[1][1]
    changed = update_card(starter[0], card.id, {"text": words})
    assert load_cards(write("set.yaml", changed))[card.id].text == to_text(words)


@quick(50)
@given(damage=DAMAGE)
def test_any_project_file_gives_settings_or_a_diagnostic(write, damage):
    text = 'ignore = ["odd-number"]\nstrict = true\n[per-card-ignore]\nA = []\n[rules]\ncopies = 2'
    path = write("cardlang.toml", damaged(text, damage))
    try:
        assert read_project(path).file == str(path)
    except InputError as error:
        assert error.diagnostics[0].place.file == str(path)
