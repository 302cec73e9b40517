"""A word is suggested only where it helps, and a designer's own word is shown its definition."""

import pytest

from cardlang.cards import Glossary
from cardlang.games import GAMES, rulebook
from cardlang.language.problems import apply_fixes

TIMING = {"onepiece": "[On Play]", "dragonball": "[Activate: Main]"}


def first_error(game, text):
    reading = rulebook(game).read(text)
    assert reading.abilities is None
    return next(problem for problem in reading.problems if problem.severity == "error")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "effect",
    [
        "Toll 2 bells.",
        "Draw 1 card for each moon.",
        "Deal 2000 damage to a card.",
        "Haunt your opponent's Leader.",
        "Draw 1 card and wager it.",
    ],
)
def test_no_word_is_suggested_that_leaves_the_ability_unread(game, effect):
    problem = first_error(game, f"{TIMING[game]} {effect}")
    assert not problem.fixes and "did you mean" not in problem.hint


@pytest.mark.parametrize("game", GAMES)
def test_each_of_two_slips_is_mended(game):
    text = f"{TIMING[game]} Drwa 1 crad."
    fixes = [problem.fixes[0] for problem in rulebook(game).read(text).problems]
    assert apply_fixes(text, fixes) == f"{TIMING[game]} Draw 1 card."


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("text", "signature", "definition"),
    [
        ("{} Scry 2.", "Scry N", "Draw N cards."),
        ("{} Draw 1 card, then Scry 2.", "Scry N", "Draw N cards."),
        ("{} Freeze your opponent's Leader.", "Freeze", "Rest it."),
        ("{} Your Leader gains [Flying] during this turn.", "Flying", "[Blocker]"),
        ("[Dawn] Draw 1 card.", "Dawn", "At the start of your turn"),
    ],
)
def test_the_keyword_that_is_shown_makes_the_text_read(game, text, signature, definition):
    text = text.format(TIMING[game])
    assert first_error(game, text).hint.endswith(f'keywords:\n    {signature}: "..."')
    assert rulebook(game).read(text, None, Glossary(((signature, definition),))).abilities


@pytest.mark.parametrize("game", GAMES)
def test_the_zone_that_is_shown_makes_the_text_read(game):
    text = f"{TIMING[game]} Place 1 card from your hand in your Shadow Realm."
    assert first_error(game, text).hint.endswith("zones: [Shadow Realm]")
    assert rulebook(game).read(text, None, Glossary(zones=("Shadow Realm",))).abilities
