from random import Random

import pytest

from cardlang import bundled, load_cards, load_deck, start_game
from cardlang.scenarios import run_scenario, scenario_from
from cardlang.soak.invariants import random_option


@pytest.fixture(scope="session")
def finished():
    """A whole game between the bundled decks. Tests must not change it."""
    folder = bundled("cardsets") / "saltwind"
    cards = load_cards(folder / "saltwind.yaml")
    decks = [load_deck(folder / "decks" / f"{n}.txt", cards) for n in ("caravan", "glassworks")]
    game, rng = start_game(decks, seed=4, rules={"opening_hand": 6}), Random(4)
    while game.decision:
        game.answer(random_option(game, rng))
    return game


@pytest.fixture
def played():
    """The game after P1 has played a Character called Scout with this text, and further steps."""

    def play(text, *steps, p1=None, p2=None, **choices):
        scout = {"as": "scout", "name": "Scout", "text": text}
        own = {"don": {"active": 3}, **(p1 or {})}
        own["hand"] = [scout, *own.get("hand", ())]
        moves = [{"play": "scout", **choices}, *steps, {"expect": {"winner": "none"}}]
        given = {"p1": own, "p2": p2 or {}}
        result = run_scenario(scenario_from({"name": "it", "given": given, "steps": moves}))
        assert result.ok, result.message
        return result.game

    return play
