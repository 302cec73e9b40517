import pytest

from cardlang import bundled, load_cards, load_deck
from cardlang.cards import CardDefinition, Deck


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
