import json
import re

import pytest

from cardlang.cards import Back, CardDefinition
from cardlang.formats.decklist import load_deck
from cardlang.formats.export import WRITERS, export_cards
from cardlang.formats.library import load_cards

SET = """\
game: dragonball
rules: masters
cards:
  - id: A-1
    name: Novice Ren
    category: leader
    colors: [red]
    power: 10000
    characters: [Ren]
    back:
      name: Ren Ablaze
      power: 15,000
      text: [Critical]
  - id: A-2
    name: Kiln Keeper
    category: Battle Card
    colors: Red/Blue
    cost: 3
    specified: {blue: 1, red: 2}
    power: 15000
    combo_cost: 0
    combo_power: 5000
    traits: [Ash Monk]
    text: [Evolve] (Red)(1): <Ren>
  - {id: A-3, name: Old Bell, category: unison, cost: x, specified: RR, power: 5000}
  - {id: A-4, name: Last Ember, category: Z Battle, cost: 0, z_cost: 2, power: 20000}
"""


def card(card_id, name, category, **fields):
    return CardDefinition(card_id, name, category, game="dragonball", **fields)


CARDS = [
    card(
        *("A-1", "Novice Ren", "leader"),
        colors=("red",),
        power=10000,
        characters=("Ren",),
        back=Back("Ren Ablaze", 15000, "[Critical]"),
    ),
    card(
        *("A-2", "Kiln Keeper", "battle"),
        colors=("red", "blue"),
        cost=3,
        specified=(("red", 2), ("blue", 1)),
        power=15000,
        combo_cost=0,
        combo_power=5000,
        traits=("Ash Monk",),
        text="[Evolve] (Red)(1): <Ren>",
    ),
    card("A-3", "Old Bell", "unison", specified=(("red", 2),), power=5000),
    card("A-4", "Last Ember", "z-battle", z_cost=2, power=20000),
]


@pytest.fixture(scope="module")
def official(shared):
    return load_cards(shared / "data" / "dragonball" / "cards")


def test_a_set_file_is_read_with_its_rules(load):
    library = load("set.yaml", SET)
    assert (list(library.values()), library.diagnostics) == (CARDS, [])
    assert library.rules["dragonball"].settings == {"preset": "masters"}


@pytest.mark.parametrize("kind", WRITERS)
def test_an_export_reads_back_as_the_same_cards(load, kind):
    assert list(load(f"out.{kind}", export_cards(CARDS, kind)).values()) == CARDS


@pytest.mark.parametrize("orbs", ["(Red)(Red)(Blue)", "2 Red, 1 Blue", "Red x2/Blue", "RRU"])
def test_a_sheet_with_its_own_headings_tells_its_game(load, orbs):
    head = "No.,Title,Type,Colour,Energy,Orbs,Power,Combo Energy,Combo Power,Special Trait,Skills\n"
    row = f'A-2,Kiln Keeper,BATTLE,Red/Blue,3,"{orbs}",15000,0,5000,Ash Monk,{CARDS[1].text}\n'
    assert list(load("set.csv", head + row).values()) == [CARDS[1]]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("      power: 15,000", "      pwoer: 15000", ("misspelt-field", 12, "pwoer")),
        ("15,000", "lots", ("bad-value", 12, "lots")),
        ("cost: 3", "cost: X", ("bad-value", 18, "X")),
        ("cost: 3", "cost: 2", ("unusual-value", 19, "{blue: 1, red: 2}")),
        ("cost: x", "cost: 4", ("unused-field", 25, "4")),
        ("RR", "pink", ("bad-value", 25, "pink")),
        (" z_cost: 2,", "", ("missing-field", 26, "A-4")),
        ("masters", "[masters]", ("bad-value", 2, "[masters]")),
    ],
)
def test_a_mistake_is_underlined(mistakes, old, new, expected):
    assert mistakes("set.yaml", SET.replace(old, new)) == [expected]


def test_published_markup_becomes_what_a_designer_types(load):
    image = '<img src="/i/{}.png" alt="{}" class="c">'.format
    text = (
        f"{image('a', 'Activate Main')}{image('red_ball', '')}{image('two', 'two')} ： Choose "
        f'〈Ren〉, 《Ash Monk》 or <old bell="">.<br>{image("u", "UNISON +1")} Wrong</old>'
    )
    record = {"number": "A-1", "title": "N", "type": "EXTRA", "energy": "1", "skills_text": text}
    library = load("cards.json", json.dumps([record]))
    typed = library["A-1"].text
    assert typed == (
        "[Activate: Main](Red)(2) : Choose <Ren>, <<Ash Monk>> or <Old Bell>.\n[+1] Wrong"
    )
    place = library.entries["A-1"].texts[0].place(typed.index("Wrong"), len(typed))
    assert place.excerpt[slice(*place.underline)] == "Wrong"


def test_every_official_card_is_read_without_markup(official):
    assert len(official) == 2825
    assert not any(diagnostic.is_error for diagnostic in official.diagnostics)
    texts = [side.text for entry in official.entries.values() for side in entry.texts]
    assert not [text for text in texts if re.search(r'<img|</|=""|&\w+;|[^\n -~•—]', text)]


def test_official_cards_survive_an_import(official, load):
    cards = list(official.values())
    assert list(load("all.csv", export_cards(cards, "csv")).values()) == cards


def test_the_official_decks_are_read_with_their_z_cards(official, shared):
    decks = [load_deck(p, official) for p in (shared / "data" / "dragonball" / "decks").iterdir()]
    assert [sum(c.category[:2] != "z-" for c in deck.cards) for deck in decks] == [50] * 4
    assert any(c.category == "z-leader" for deck in decks for c in deck.cards)


def test_only_the_z_cards_of_a_side_deck_are_played(load, write):
    deck = load_deck(
        write("red.txt", "1xA-1\n2xA-2\nSide deck\n1xA-3\n1xA-4\n"), load("s.yaml", SET)
    )
    assert [card.id for card in deck.cards] == ["A-2", "A-2", "A-4"]
