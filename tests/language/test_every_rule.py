"""Every rule of a game's official grammar has an example, which is read, rendered and played.

The examples are the cards of the game's manual, and the lines of `examples/GAME.txt`:

    # A heading
    A text, with \\n for a line break
    = its official rendering, if that differs
    A text for which `try` finds no position  # and why
    ! head builder: why no text can use this rule
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from cardlang.games import rulebook
from cardlang.language.parsing.driver import Builder, Derivation, derivations
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import Refusal
from cardlang.trials import Verdict, card_for, try_card

HERE = Path(__file__).resolve().parent
DOCS = HERE.parents[1] / "docs"
MANUALS = {"onepiece": "language.md", "dragonball": "language-dragonball.md"}

Rule = tuple[str, str]
"""A production's head, and its builder."""


@dataclass
class Example:
    text: str
    rendering: str
    has_position: bool


@dataclass
class Examples:
    game: str
    listed: list[Example] = field(default_factory=list)
    excused: set[Rule] = field(default_factory=set)


@pytest.fixture(
    scope="module", params=sorted((HERE / "examples").glob("*.txt")), ids=lambda path: path.stem
)
def examples(request) -> Examples:
    found = Examples(request.param.stem)
    for line in request.param.read_text(encoding="utf-8").splitlines():
        text, _, comment = line.replace("\\n", "\n").partition("  # ")
        if line.startswith("= "):
            found.listed[-1].rendering = text.removeprefix("= ")
        elif line.startswith("! "):
            head, builder = line[2:].partition(":")[0].split()
            found.excused.add((head, builder))
        elif line and not line.startswith("#"):
            found.listed.append(Example(text, text, has_position=not comment))
    return found


def test_each_example_is_official_wording_and_renders_as_recorded(examples):
    rules = rulebook(examples.game)
    faults = []
    for example in examples.listed:
        reading = rules.read(example.text)
        if reading.problems:
            faults.append(f"{example.text}\n  {reading.problems[0].message}")
        elif (rendering := rules.render(reading.abilities)) != example.rendering:
            faults.append(f"{example.text}\n  renders as: {rendering}")
        elif rules.read(rendering).abilities != reading.abilities:
            faults.append(f"{example.text}\n  its rendering means something else")
    assert not faults, "\n".join(faults)


def test_each_example_acts_on_some_card(examples):
    faults = []
    for example in examples.listed:
        expected = Verdict.ACTED if example.has_position else Verdict.IDLE
        outcomes = []
        for verdict, reason in _outcomes(examples.game, example.text):
            if verdict is expected:
                break
            outcomes.append(f"{verdict} {reason}")
        else:
            faults.append(f"{example.text}\n  {outcomes or 'it suits no card'}")
    assert not faults, "\n".join(faults)


def test_every_rule_is_used_by_an_example(examples):
    texts = [example.text for example in examples.listed] + _manual_cards(examples.game)
    used = {rule for text in texts for rule in _rules_used(examples.game, text)}
    productions = rulebook(examples.game).parser.tables.productions
    # Lark makes a rule named `__...` for each repetition.
    written = {(each.head, each.builder) for each in productions if not each.head.startswith("__")}
    unused = written - used
    assert not unused - examples.excused, f"no example uses:\n{_lines(unused - examples.excused)}"
    assert not examples.excused - unused, f"needs no excuse:\n{_lines(examples.excused - unused)}"


def _outcomes(game: str, text: str) -> Iterator[tuple[Verdict, str]]:
    """For each category that the text suits, the verdict on the first ability that did not act."""
    rules = rulebook(game)
    for category in rules.categories:
        if rules.read(text, category).abilities:
            trials = try_card(card_for(text, game, category), verdict_only=True).abilities
            worst = next((each for each in trials if each.verdict is not Verdict.ACTED), trials[0])
            yield worst.verdict, worst.reason


def _manual_cards(game: str) -> list[str]:
    page = (DOCS / MANUALS[game]).read_text(encoding="utf-8")
    blocks = re.findall(r"```card\n(.*?)\n```", page, re.DOTALL)
    return [text for block in blocks for text in re.split(r"\n(?!•)", block)]


def _rules_used(game: str, text: str) -> Iterator[Rule]:
    """The rules of those derivations that give the accepted reading."""
    parser = rulebook(game).parser
    accepted = parser.read(text).abilities or ()
    for part in parser.parts(parser.tokens(text)) if accepted else ():
        builder = Builder(parser.dialect.rules)
        for derivation in derivations(parser.tables, part):
            try:
                meaning = [parser.dialect.bind(each)[0] for each in builder.build(derivation)]
            except Refusal:
                continue
            if all(ability in accepted for ability in meaning):
                yield from _rules_of(derivation)


def _rules_of(derivation: Derivation) -> Iterator[Rule]:
    production, children = derivation
    yield production.head, production.builder
    for child in children:
        if not isinstance(child, Token):
            yield from _rules_of(child)


def _lines(rules: set[Rule]) -> str:
    return "\n".join(f"{head} {builder}" for head, builder in sorted(rules))
