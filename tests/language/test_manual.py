"""What docs/language.md shows is so."""

import re
import shlex
from pathlib import Path

import pytest

from cardlang.cards import CardDefinition
from cardlang.games.onepiece.language.dialect import DIALECT
from cardlang.games.onepiece.rules.faces import face_of
from cardlang.language.meaning.conventions import Convention
from cardlang.language.parser import Parser

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "language.md").read_text("utf-8")
CONVENTIONS = re.findall(r"(?m)^\| `([a-z-]+)` \| (.+) \| `(.+)` \| .+ \|$", PAGE)
SESSIONS = re.findall(r"(?s)```sh\ncardlang ([^\n]*)\n```\n\n```text\n(.*?)```", PAGE)


def test_an_example_is_read_and_rendered_back(example, rules, read):
    assert rules.read(example).problems == ()
    assert read(rules.render(read(example))) == read(example)


def test_an_example_suits_some_card_and_compiles(example, rules):
    suited = [kind for kind in rules.categories if rules.read(example, kind).abilities]
    assert suited
    card = CardDefinition("EX-1", "Example", suited[0], text=example)
    assert face_of(card).abilities == rules.read(example).abilities


def test_a_refusal_has_its_code_and_a_place_in_the_text(refusal, rules):
    code, text = refusal
    reading = rules.read(text)
    assert reading.abilities is None
    assert [problem.code for problem in reading.problems][:1] == [code]
    assert 0 <= reading.problems[0].start < reading.problems[0].end <= len(text)


def test_the_table_of_conventions_has_each_with_its_rule():
    listed = sorted((title, rule.lower()) for title, rule, _ in CONVENTIONS)
    assert listed == sorted((each.title, each.value.lower()) for each in Convention)


@pytest.mark.parametrize(("title", "_", "text"), CONVENTIONS, ids=[row[0] for row in CONVENTIONS])
def test_a_convention_decides_its_example(title, _, text, read):
    read(text)
    (notes,) = Parser(DIALECT).notes(text)
    assert title in [note.convention.title for note in notes if note.convention]


@pytest.mark.parametrize(("call", "shown"), SESSIONS)
def test_a_command_prints_what_the_page_shows(call, shown, cardlang):
    output = cardlang(*shlex.split(call)).output
    assert [line for line in shown.splitlines() if line.strip() not in output] == [], output
