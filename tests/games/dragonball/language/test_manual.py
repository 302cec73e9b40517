"""What docs/language-dragonball.md shows is so."""

import re
from pathlib import Path

import pytest

from cardlang.cards import CardDefinition
from cardlang.games.dragonball.rules.faces import face_of
from cardlang.language import nodes as n

PAGE = (Path(__file__).resolve().parents[4] / "docs" / "language-dragonball.md").read_text("utf-8")
BLOCKS = re.findall(r"```card\n(.*?)\n```", PAGE, re.DOTALL)
EXAMPLES = [text for block in BLOCKS for text in re.split(r"\n(?!•)", block)]
REFUSALS = re.findall(r"(?m)^\| `([a-z-]+)` \| `(.*)` \|$", PAGE.partition("## Refusals")[2])
REACHES = re.findall(r"(?m)^\| `(.*)` \| (.*\[.*) \|$", PAGE.partition("| Is read as |")[2])


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_is_read_rendered_back_and_compiled(example, rules, read):
    assert rules.read(example).problems == ()
    assert read(rules.render(read(example))) == read(example)
    suited = [kind for kind in rules.categories if rules.read(example, kind).abilities]
    card = CardDefinition("EX-1", "Example", suited[0], text=example, game="dragonball")
    assert face_of(card).abilities == read(example)


def sketch(step):
    match step:
        case n.If(_, steps, ()) | n.May(steps, ()):
            return f"{type(step).__name__.lower()} [{' '.join(map(sketch, steps))}]"
        case n.Draw(count):
            return f"draw {count.most}"
    return f"take {step.amount}"


def test_each_word_reaches_as_far_as_the_table_says(read):
    rows = [(text, said) for text, said in REACHES if text.endswith(".") and text[0] != "["]
    assert len(rows) >= 5
    for text, said in rows:
        (skill,) = read(f"[Activate: Main] {text}")
        assert " ".join(map(sketch, skill.steps)) == re.sub("[.,]", "", said).lower()


@pytest.mark.parametrize(("code", "text"), REFUSALS)
def test_a_refusal_has_its_code(code, text, rules):
    reading = rules.read(text)
    assert reading.abilities is None
    assert reading.problems[0].code == code
