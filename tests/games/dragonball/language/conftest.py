from functools import cache

import pytest

from cardlang.formats.library import load_cards
from cardlang.games import rulebook
from cardlang.language.parsing.driver import Stuck
from cardlang.language.problems import Refusal
from cardlang.resources import bundled


@pytest.fixture(scope="session")
def rules():
    return rulebook("dragonball")


@pytest.fixture(scope="session")
def read(rules):
    """The abilities of text that must be understood."""

    def abilities(text, category=None):
        reading = rules.read(text, category)
        assert reading.abilities is not None, (text, reading.problems)
        return reading.abilities

    return abilities


@pytest.fixture(scope="session")
def meaning(rules):
    """The abilities of text, or None if it is refused. It spends no time on saying why."""
    parser = rules.parser

    @cache
    def abilities(text):
        try:
            readings = [parser.readings(part) for part in parser.parts(parser.tokens(text))]
        except (Stuck, Refusal):
            return None
        if any(len(each) > 1 for each in readings):
            return None
        return tuple(ability for (only,) in readings for ability in only)

    return abilities


def sides(cards):
    cards = [card for card in cards if card.game == "dragonball"]
    texts = [card.text for card in cards] + [card.back.text for card in cards if card.back]
    return sorted(set(filter(None, texts)))


@pytest.fixture(scope="session")
def bundled_texts(rules):
    """Those that need none of the set's own words."""
    texts = sides(load_cards(bundled("cardsets")).values())
    return [text for text in texts if rules.read(text).abilities]


@pytest.fixture(scope="session")
def official_texts(shared):
    return sides(load_cards(shared / "data" / "dragonball" / "cards").values())


@pytest.fixture(params=["bundled_texts", "official_texts"])
def texts(request):
    """The text of each side of each card of a pool."""
    return request.getfixturevalue(request.param)
