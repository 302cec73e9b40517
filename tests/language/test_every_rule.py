"""Every rule of a game's official grammar has an example, which is read, rendered and played.

The examples are the cards of the game's manual, and the lines of `examples/GAME.txt`:

    # A heading
    A text, with \\n for a line break
    = its official rendering, if that differs
    A text for which `try` finds no position  # and why
    ! head builder: why no text can use this rule

The lines of `examples/english.txt` and `examples/mechanics.txt` are for both games, in words that
`NOTATIONS` adapts. There "=" gives plainer wording with the same meaning, and "# GAME: why" is for
that game alone. Every example can use the keywords, the token and the zone of `glossary`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest

from cardlang.cards import CardDefinition, Glossary
from cardlang.games import GAMES, rulebook
from cardlang.language.definitions import read_definition
from cardlang.language.own_keywords import as_worded, filled_in
from cardlang.language.parsing.driver import Derivation, Stuck, derivations
from cardlang.language.parsing.tokens import Token, split_signature
from cardlang.language.problems import Refusal
from cardlang.language.reading import Reading
from cardlang.language.wording.voice import Unsayable
from cardlang.resources import bundled
from cardlang.trials import Verdict, card_for, try_card
from cardlang.trials.stager import stager

HERE = Path(__file__).resolve().parent
DOCS = HERE.parents[1] / "docs"
MANUALS = {"onepiece": "language.md", "dragonball": "language-dragonball.md"}

Rule = tuple[str, str]
"""A production's head, and its builder."""


NOTATIONS = {
    "onepiece": {r"\[(Auto|Permanent)\] ": ""},
    "dragonball": {
        r"Character( card)?": "Battle Card",
        r"Event( card)?": "Extra",
        r"(your|their|'s|s'|or|and) trash\b(?! (a|\d|the|it|them|that|those|cards)\b)": r"\1 Drop",
        r"\[(Pim|Tully|Cog)\]": r"{\1}",
        r"Draw Phase": "Charge Phase",
        r"no base effect": "no skills",
        r"\{Navy\} type": "<<Navy>>",
    },
}
"""What turns a line for both games into a game's own words."""

KEYWORDS = {
    "Plunder N": "[Auto] When this card attacks, draw N cards.",
    "Dredge N": "Trash N cards from the top of your deck.",
    "Freeze": "Rest it. It cannot attack until the end of your opponent's next turn.",
    "Desperate": "If you have 2 or less cards in your hand",
    "Lean": "You have 2 or less Life cards",
    "Dawn": "[Once Per Turn] At the start of your turn",
    "Geared": "",
}


@cache
def glossary(game: str) -> Glossary:
    keywords = tuple((name, in_notation(text, game)) for name, text in KEYWORDS.items())
    token = CardDefinition("Cog", "Cog", stager(game).terms.token_kind, game, power=1000)
    return Glossary(keywords, tokens=(token,), zones=("Time Vault",))


def read(game: str, text: str, category: str | None = None) -> Reading:
    return rulebook(game).read(text, category, glossary(game))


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


@pytest.fixture(scope="module", params=GAMES)
def examples(request) -> Examples:
    return _examples(request.param, _lines_of(request.param))


@pytest.fixture(scope="module")
def english(examples) -> Examples:
    lines = _lines_of("english") + _lines_of("mechanics")
    return _examples(examples.game, [in_notation(line, examples.game) for line in lines])


@pytest.fixture(scope="module")
def used(examples, english) -> set[Rule]:
    texts = [each.text for each in examples.listed + english.listed] + _manual_cards(examples.game)
    said = {rule for text in texts for rule in _rules_used(examples.game, text)}
    return said | _rules_of_definitions(examples.game)


def test_each_example_is_official_wording_and_renders_as_recorded(examples):
    rules = rulebook(examples.game)
    faults = []
    for example in examples.listed:
        reading = read(examples.game, example.text)
        if reading.problems:
            faults.append(f"{example.text}\n  {reading.problems[0].message}")
        elif (rendering := rules.render(reading.abilities)) != example.rendering:
            faults.append(f"{example.text}\n  renders as: {rendering}")
        elif read(examples.game, rendering).abilities != reading.abilities:
            faults.append(f"{example.text}\n  its rendering means something else")
    assert not faults, "\n".join(faults)


def test_each_game_reads_the_shared_examples_as_their_plainer_wording(english):
    game, faults = english.game, []
    for example in english.listed:
        reading, plain = read(game, example.text), read(game, example.rendering)
        if problems := reading.problems + plain.problems:
            faults.append(f"{example.text}\n  {problems[0].message}")
        elif reading.abilities != plain.abilities:
            faults.append(f"{example.text}\n  does not mean: {example.rendering}")
    assert not faults, "\n".join(faults)


def test_each_example_of_a_mechanic_has_a_rendering_that_means_the_same(examples):
    game = examples.game
    listed = _examples(game, [in_notation(line, game) for line in _lines_of("mechanics")]).listed
    unsaid = [
        each.text for each in listed if not _renders_back(game, read(game, each.text).abilities)
    ]
    assert not unsaid, "\n".join(unsaid)


def test_each_example_acts_on_some_card(examples, english):
    faults = []
    for example in examples.listed + english.listed:
        expected = Verdict.ACTED if example.has_position else Verdict.IDLE
        outcomes = []
        for verdict, reason in _outcomes(examples.game, example.text):
            if verdict is expected:
                break
            outcomes.append(f"{verdict} {reason}")
        else:
            faults.append(f"{example.text}\n  {outcomes or 'it suits no card'}")
    assert not faults, "\n".join(faults)


def test_every_rule_is_used_by_an_example(examples, english, used):
    unused, excused = _written(examples.game) - used, examples.excused | english.excused
    assert not unused - excused, f"no example uses:\n{_lines(unused - excused)}"
    assert not excused - unused, f"needs no excuse:\n{_lines(excused - unused)}"


def test_each_game_reads_every_rule_of_the_shared_grammar(examples, english, used):
    """Only a rule of the game, which its examples name after "!", may keep one from being read."""
    shared = _shared_rules()
    assert len(shared) > 700
    unread = shared - used - examples.excused - english.excused
    assert not unread, f"{examples.game} does not read:\n{_lines(unread)}"


def in_notation(text: str, game: str) -> str:
    for pattern, words in NOTATIONS[game].items():
        text = re.sub(pattern, words, text)
    return text


def _renders_back(game: str, abilities) -> bool:
    try:
        return read(game, rulebook(game).render(abilities)).abilities == abilities
    except Unsayable:
        return False


def _lines_of(name: str) -> list[str]:
    return (HERE / "examples" / f"{name}.txt").read_text(encoding="utf-8").splitlines()


def _examples(game: str, lines: list[str]) -> Examples:
    found = Examples(game)
    for line in lines:
        text, _, comment = line.replace("\\n", "\n").partition("  # ")
        if line.startswith("= "):
            found.listed[-1].rendering = text.removeprefix("= ")
        elif line.startswith("! "):
            head, builder = line[2:].partition(":")[0].split()
            found.excused.add((head, builder))
        elif line and not line.startswith("#"):
            only = comment.partition(":")[0]
            is_idle = only == game if only in GAMES else bool(comment)
            found.listed.append(Example(text, text, has_position=not is_idle))
    return found


def _written(game: str) -> set[Rule]:
    productions = rulebook(game).parser.tables.productions
    # Lark makes a rule named `__...` for each repetition.
    return {(each.head, each.builder) for each in productions if not each.head.startswith("__")}


def _shared_rules() -> set[Rule]:
    """From the files themselves, as Lark drops a rule that a game's grammar cannot reach."""
    found = set()
    for file in (bundled("grammar") / "english").glob("*.lark"):
        text = re.sub(r"(?m)^ *//.*\n", "", file.read_text(encoding="utf-8"))
        rules = re.findall(r"(?m)^!?([a-z_]+):(.*(?:\n+ .*)*)", re.sub(r"\n\s+->", " ->", text))
        for head, body in rules if file.stem != "drafts" else ():
            for line in filter(str.strip, body.splitlines()):
                found.add((head, line.partition("-> ")[2].strip() or head))
    return found


def _outcomes(game: str, text: str) -> Iterator[tuple[Verdict, str]]:
    """For each category that the text suits, the verdict on the first ability that did not act."""
    rules = rulebook(game)
    for category in rules.categories:
        if read(game, text, category).abilities:
            card = card_for(text, game, category, glossary(game))
            trials = try_card(card, verdict_only=True).abilities
            worst = next((each for each in trials if each.verdict is not Verdict.ACTED), trials[0])
            yield worst.verdict, worst.reason


def _manual_cards(game: str) -> list[str]:
    page = (DOCS / MANUALS[game]).read_text(encoding="utf-8")
    blocks = re.findall(r"```card\n(.*?)\n```", page, re.DOTALL)
    return [text for block in blocks for text in re.split(r"\n(?!•)", block)]


def _rules_used(game: str, text: str) -> Iterator[Rule]:
    """The rules of those derivations that give the accepted reading."""
    parser = rulebook(game).parser.knowing(glossary(game))
    accepted = tuple(map(as_worded, read(game, text).abilities or ()))
    for part in parser.parts(parser.tokens(text)) if accepted else ():
        try:
            found = derivations(parser.tables, part)
        except Stuck:  # draft wording
            continue
        for derivation in found:
            if len(found) == 1 or _is_accepted(parser, part, derivation, accepted):
                yield from _rules_of(derivation)


def _rules_of_definitions(game: str) -> set[Rule]:
    parser, rules = rulebook(game).parser.knowing(glossary(game)), set()

    def noting(tables, tokens):
        found = derivations(tables, tokens)
        if tokens[0].kind == "DEFINITION" and len(found) == 1:
            rules.update(_rules_of(found[0]))
        return found

    with patch("cardlang.language.parser.derivations", noting):
        for signature, text in glossary(game).keywords:
            definition = read_definition(
                filled_in(text, split_signature(signature)[1], "1"), None, parser
            )
            assert not definition.problems, signature
    return rules


def _is_accepted(parser, part, derivation, accepted) -> bool:
    with patch("cardlang.language.parser.derivations", return_value=[derivation]):
        try:
            return any(set(meaning) <= set(accepted) for meaning in parser.readings(part))
        except Refusal:
            return False


def _rules_of(derivation: Derivation) -> Iterator[Rule]:
    production, children, *_ = derivation
    yield production.head, production.builder
    for child in children:
        if not isinstance(child, Token):
            yield from _rules_of(child)


def _lines(rules: set[Rule]) -> str:
    return "\n".join(f"{head} {builder}" for head, builder in sorted(rules))
