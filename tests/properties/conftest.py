import os
from functools import cache
from random import Random

import pytest

from cardlang.formats.library import load_cards
from cardlang.games import rulebook
from cardlang.language import diagnosis
from cardlang.language.parser import Parser
from cardlang.language.problems import Problem
from cardlang.resources import bundled


def pytest_generate_tests(metafunc):
    """`rng` is seeded with 0 or, in turn, with each number below CARDLANG_SEEDS."""
    if "rng" in metafunc.fixturenames:
        metafunc.parametrize("rng", range(int(os.environ.get("CARDLANG_SEEDS", 1))), indirect=True)


@pytest.fixture
def rng(request):
    return Random(request.param)


@pytest.fixture(scope="session")
def own_texts():
    """The text of each ability in a game's bundled set that needs none of the set's own words."""
    cards = [entry.card for entry in load_cards(bundled("cardsets")).entries.values()]

    @cache
    def of(game):
        read = rulebook(game).read
        sides = [side for card in cards if card.game == game for side in (card, card.back) if side]
        texts = {side.text[start:end] for side in sides for start, end in read(side.text).spans}
        return sorted(text for text in texts if read(text).abilities)

    return of


@pytest.fixture
def no_advice(monkeypatch):
    """Text is read or refused as ever, but with no search for fixes, which takes far longer."""
    refusal = Problem("not-understood", "", 0, 0)
    monkeypatch.setattr(Parser, "paraphrase", lambda self, ability: "")
    monkeypatch.setattr(diagnosis, "explain_stuck", lambda stuck, trial: [refusal])
    monkeypatch.setattr(diagnosis, "explain_refusal", lambda failure, trial: refusal)
    monkeypatch.setattr("cardlang.rules.rulebook.recalled", lambda question, work: work())
