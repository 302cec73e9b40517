from random import Random

import pytest

from cardlang import bundled, load_cards, load_deck
from cardlang.cards import CardDefinition, Deck
from cardlang.playtest.tallies import Totals


def bundled_decks(name):
    folder = bundled("cardsets") / name
    library = load_cards(folder)
    return [load_deck(path, library) for path in sorted((folder / "decks").iterdir())]


@pytest.fixture(scope="session")
def decks():
    return bundled_decks("saltwind")


@pytest.fixture(scope="session", params=["saltwind", "stormpeak"])
def decks_of_each_game(request):
    return bundled_decks(request.param)


@pytest.fixture(scope="session")
def card():
    def make(id="T-1", **fields):
        defaults = {"name": id, "category": "character", "colors": ("red",), "cost": 3}
        return CardDefinition(id, **(defaults | {"power": 5000, "counter": 1000} | fields))

    return make


@pytest.fixture(scope="session")
def plain_deck(card):
    """Four copies of each card given, and cards with no text for the rest. Its games are quick."""

    def make(*cards, name="plain"):
        leader = card("T-L", category="leader", cost=0, counter=0, life=3)
        blanks = [card(f"B-{k:02}", cost=1 + k % 5, power=3000 + k % 5 * 1000) for k in range(13)]
        return Deck(leader, tuple(c for c in (*cards, *blanks) for _ in range(4))[:50], name)

    return make


@pytest.fixture(scope="session")
def timeless():
    return lambda result: result.as_json() | {"seconds": None}


@pytest.fixture
def made_up_games(monkeypatch):
    """Replaces play by coin tosses, in which four copies of a card add a known effect.

    The effects are by id, or come from a function of the card.
    """

    def install(effects):
        effect_of = effects if callable(effects) else lambda card: effects.get(card.id, 0)

        def run(batch, how):
            totals = Totals()
            for at, match in enumerate(batch.matches):
                first, second = (
                    effect_of(deck.leader) + sum(map(effect_of, deck.cards)) / 4
                    for deck in match.decks
                )
                lost = Random(match.game_seed(0)).random() > 0.55 + first - second
                totals.tallies[at].results[0, int(lost)] += 1
                usage = totals.tallies[at].usage
                usage.drawn.update({(0, card.id) for card in match.decks[0].cards})
                usage.played.update(usage.drawn)
            return totals, 0

        monkeypatch.setattr("cardlang.playtest.rounds.run", run)

    return install
