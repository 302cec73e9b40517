import json

import pytest

from cardlang.errors import CardlangError
from cardlang.formats.diagnostics import InputError
from cardlang.formats.library import load_cards


def a_set(card_id="A-1", cost=1):
    return f"game: onepiece\ncards:\n- {{id: {card_id}, name: N, category: event, cost: {cost}}}\n"


def published(card_id, cost):
    return json.dumps(
        [{"id": card_id, "name": "N", "category": "Event", "cost": cost, "effect": ""}]
    )


def test_the_later_path_wins(write):
    first, second = write("a.json", published("A-1", 1)), write("b.yaml", a_set(cost=2))
    assert load_cards([first, second])["A-1"].cost == 2
    assert load_cards([second, first])["A-1"].cost == 1
    assert load_cards([first, second]).diagnostics == []


def test_a_broken_later_card_does_not_let_the_earlier_one_through(write):
    library = load_cards([write("a.yaml", a_set()), write("b.yaml", a_set(cost="x"))])
    assert "A-1" not in library
    with pytest.raises(InputError, match=r"b\.yaml:3:\d+: \"cost\" must be a whole number"):
        library.card("A-1")


def test_a_printing_never_replaces_the_card(write):
    library = load_cards(
        [write("a.json", published("A-1", 1)), write("b.json", published("A-1_p1", 2))]
    )
    assert {card.id: card.cost for card in library.values()} == {"A-1": 1}
    assert [(d.code, d.severity) for d in library.diagnostics] == [("printing-differs", "warning")]


def test_a_printing_stands_in_for_an_absent_card(load):
    assert load("a.json", published("A-1_r1", 2))["A-1"].id == "A-1"


def test_a_suffix_in_a_set_file_is_part_of_the_id(write):
    library = load_cards([write("a.yaml", a_set()), write("b.yaml", a_set("A-1_p1", 2))])
    assert (library.card("A-1").cost, library.card("A-1_p1").cost) == (1, 2)


def test_a_folder_gives_its_cards_and_passes_over_the_rest(write, tmp_path):
    write("sets/a.yaml", a_set())
    write("sets/~$a.xlsx", b"\0lock")
    write(".github/ci.yaml", "[")
    write("tests.yaml", "game: onepiece\nscenarios: []\n")
    write("log.json", '{"game": "onepiece", "cards": [], "events": []}')
    write("notes.txt", "Remember the pears.\n")
    deck = write("decks/red.txt", "4xA-1\n")
    library = load_cards(tmp_path)
    assert (list(library), library.deck_lists, library.diagnostics) == (["A-1"], [str(deck)], [])


def test_two_different_cards_with_one_id_in_a_folder_get_a_warning(write, tmp_path):
    write("a.yaml", a_set())
    write("b.yaml", a_set(cost=2))
    library = load_cards(tmp_path)
    assert (library["A-1"].cost, [d.code for d in library.diagnostics]) == (2, ["replaced-card"])


def test_a_file_that_cannot_be_read_stops_the_load(write):
    with pytest.raises(InputError, match=r"a\.yaml:1:1: the file holds no cards"):
        load_cards(write("a.yaml", "colour: red\n"))


def test_an_unknown_id_gets_the_nearest(load):
    with pytest.raises(CardlangError, match='did you mean "PEAR-1"'):
        load("a.yaml", a_set("PEAR-1")).card("PAER-1")
