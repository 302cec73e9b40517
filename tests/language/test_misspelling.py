"""One random word of an official card is misspelt, and the diagnostic must find and mend it."""

import random
import re
import string

import pytest

from cardlang.authoring.editor import Editor
from cardlang.formats.library import load_cards
from cardlang.games import GAMES
from cardlang.language.problems import apply_fixes

CARDS = 500


def misspelt(word, rng):
    at = rng.randrange(len(word) - 1)
    letter = rng.choice(string.ascii_lowercase)
    return rng.choice(
        [
            word[:at] + word[at + 1 :],
            word[: at + 1] + letter + word[at + 1 :],
            word[: at + 1] + letter + word[at + 2 :],
            word[:at] + word[at + 1] + word[at] + word[at + 2 :],
        ]
    )


def outcomes(game, cards, seed):
    """For each card whose slip is noticed: is the word underlined, and is the first fix right?"""
    rng, editor, found = random.Random(seed), Editor(game, cards), 0
    for card in rng.sample(cards, len(cards)):
        words = list(re.finditer(r"[A-Za-z]{3,}", card.text))
        if not words or editor.problems(card.text, card.category):
            continue
        word = rng.choice(words)
        wrong = misspelt(word[0], rng)
        text = card.text[: word.start()] + wrong + card.text[word.end() :]
        # A slip in a keyword's reminder, or one that makes a plural, changes nothing.
        if problems := editor.problems(text, card.category):
            first = problems[0]
            underlined = text[first.start : first.end]
            is_tight = len(underlined.split()) == 1 or underlined[0] in '[{<"'
            on_word = first.start < word.start() + len(wrong) and first.end > word.start()
            mended = apply_fixes(text, first.fixes[:1]).lower() == card.text.lower()
            yield on_word and is_tight, mended, word[0], wrong, first
            if (found := found + 1) == CARDS:
                return


@pytest.mark.parametrize("game", GAMES)
def test_a_misspelt_word_is_underlined_and_the_right_one_comes_first(game, shared):
    cards = list(load_cards(shared / "data" / game / "cards").values())
    results = list(outcomes(game, cards, seed=1))
    assert len(results) == CARDS
    assert sum(result[0] for result in results) >= 0.95 * CARDS
    assert sum(result[1] for result in results) >= 0.90 * CARDS
