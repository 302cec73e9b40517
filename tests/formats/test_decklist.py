import pytest

from cardlang.formats.decklist import load_deck, read_deck

CARDS = """ID,Name,Category,Cost,Life,Power
OR01-001,Warden,Leader,,4,5000
OR01-002,Picker,Character,2,,3000
xylem,Cart,Stage,1,,
OR01-009,Broken,Stage,lots,,
"""


@pytest.fixture
def library(load):
    return load("cards.csv", CARDS)


@pytest.mark.parametrize(
    "text",
    [
        "1xOR01-001\n2xOR01-002\n1xxylem\n",
        "2 x or01-002\r\n1 X or01-001\r\n1 xylem",
        "1 OR01-001 Warden\n2 OR01-002 Picker, Tired\n1 xylem Cart\n",
        "1 Warden (OR01-001)\n2 Picker No. 2 (OR01-002)\n1x Cart [xylem]\n",
        "OR01-001:1,OR01-002:2,xylem:1",
        "1xOR01-001, 2xOR01-002, 1xxylem",
        "OR01-001 x1\nOR01-002 x2\nxylem\n",
        "Qty,ID\n1,OR01-001\n2,OR01-002\n1,xylem\n",
        '["Exported from somewhere", "OR01-001", "OR01-002", "OR01-002_p1", "xylem"]',
        '["OR01-001", "OR01-002", "OR01-002", "xylem"]',
        "1xOR01-001_p1\n1xOR01-002_r1\n1×OR01–002\n1xxylem\n",
        "My orchard deck\n\nLeader\n1xOR01-001\n\nCharacters (2)\n2xOR01-002 # core\n"
        "// Stages\n== Stage ==\n- 1xxylem\n10 DON!!\nTotal: 4\n",
        "Leader: OR01-001\nMain deck:\n2xOR01-002\n1xxylem\n",
        "1xOR01-001\n2xOR01-002\n1xxylem\nSide Deck (2)\n2xOR01-002\n",
        "1xOR01-001\n2xOR01-002\n1xxylem\n// Sideboard\nStages\n1xxylem\n",
        "Leader: OR01-001\nSideboard: 1xxylem\nMain deck\n2xOR01-002\n1xxylem\n",
        "Side Effects\n1xOR01-001\n2xOR01-002\n1xxylem\n",
    ],
)
def test_a_list_gives_the_same_deck_however_it_is_spelt(text, library, write):
    deck = load_deck(write("red.txt", text), library)
    assert (deck.name, deck.leader.id) == ("red", "OR01-001")
    assert [card.id for card in deck.cards] == ["OR01-002", "OR01-002", "xylem"]


@pytest.mark.parametrize(
    ("text", "code", "line", "column"),
    [
        ("1xOR01-001\n4xOR01-020\n", "unknown-card", 2, 3),
        ("4 Picker (OR01-020)\n1xOR01-001\n", "unknown-card", 1, 11),
        ('["OR01-020", "OR01-001"]', "unknown-card", 1, 2),
        ("1xOR01-001\nfour Pickers please\n", "bad-deck-line", 2, 1),
        ("1xOR01-001\n-4xOR01-002\n", "bad-deck-line", 2, 1),
        ("4xOR01-002\n", "no-leader", 1, 1),
        ("1xOR01-001\n1xOR01-001\n", "several-leaders", 2, 3),
        ("1xOR01-001\n4xOR01-009\n", "bad-value", 5, 23),
    ],
)
def test_a_mistake_in_a_list_is_placed(text, code, line, column, library, write):
    reading = read_deck(write("red.txt", text), library)
    assert reading.deck is None
    assert [(d.code, d.place.line, d.place.column) for d in reading.diagnostics] == [
        (code, line, column)
    ]


def test_every_official_list_has_fifty_cards(shared, official_cards):
    lists = (shared / "data" / "onepiece" / "decks").iterdir()
    assert {len(load_deck(path, official_cards).cards) for path in lists} == {50}


def test_a_list_with_no_known_card_asks_for_its_set_and_suggests_no_other_card(library, write):
    reading = read_deck(write("red.txt", "1xOR02-001\n4xOR02-002\n"), library)
    assert [found.hint for found in reading.diagnostics] == ["give its file with --cards"] * 2
