"""Text that invites two readings gets the one that a player expects, or is refused."""

from pathlib import Path

import pytest

from cardlang.games import rulebook
from cardlang.language import nodes as n
from cardlang.language.problems import apply_fixes
from cardlang.language.tree import walk

LINES = (Path(__file__).parent / "readings.txt").read_text(encoding="utf-8").splitlines()
CASES = [tuple(line.split(" | ")) for line in LINES if line and not line.startswith("#")]


def reworded(text, rewording):
    doubtful, plain = rewording.split(" => ")
    assert doubtful in text
    return text.replace(doubtful, plain)


@pytest.mark.parametrize(
    ("game", "text", "rewording"), [(game, *rest) for game, code, *rest in CASES if code == "read"]
)
def test_it_means_what_the_plain_words_do(game, text, rewording):
    read = rulebook(game).read
    assert read(text).abilities == read(reworded(text, rewording)).abilities is not None


@pytest.mark.parametrize(
    ("game", "code", "text", "rewording"), [case for case in CASES if case[1] != "read"]
)
def test_it_is_refused_until_reworded(game, code, text, rewording):
    rules = rulebook(game)
    reading = rules.read(text)
    assert (reading.abilities, reading.problems[0].code) == (None, code)
    assert rules.read(reworded(text, rewording)).abilities


@pytest.mark.parametrize(
    ("game", "text"), [(game, text) for game, code, text, _ in CASES if code == "ambiguous"]
)
def test_each_reading_is_offered_as_a_fix_that_has_only_that_reading(game, text):
    read = rulebook(game).read
    (problem,) = read(text).problems
    meanings = {read(apply_fixes(text, [fix])).abilities for fix in problem.fixes}
    assert None not in meanings
    assert len(meanings) == len(problem.fixes) > 1
    assert not any(fix.safe for fix in problem.fixes)


def test_a_count_of_what_was_done_takes_in_every_step_that_did_it(read):
    (ability,) = read(
        "[On Play] K.O. 1 Character. Then, K.O. 1 Stage. Then, draw 1 card for each card K.O.'d."
    )
    first, second, draw = ability.steps
    counted = {node.label for node in walk(draw) if isinstance(node, n.Ref)}
    assert counted == {first.cards.label, second.cards.label}
    assert draw.count.least == draw.count.most


def test_it_is_the_attacker_on_the_opponents_attack(read):
    (ability,) = read("[On Your Opponent's Attack] Give it −2000 power during this battle.")
    assert ability.steps[0].cards == n.Ref("that", label=n.SUBJECT)


def test_not_before_a_list_denies_each_kind_in_it():
    text = "[Activate: Main] Discard 1 card that isn't an Extra or Unison."
    (ability,) = rulebook("dragonball").read(text).abilities
    either = n.OneOf((n.Is("kind", "extra"), n.Is("kind", "unison")))
    assert ability.steps[0].cards.among[0].filters == (n.Without(either),)
