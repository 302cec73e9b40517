"""Converters give each card values of its own, whatever they were given before."""

from cardlang.formats.values import to_names, to_words


def test_changing_one_cards_list_leaves_the_next_cards_alone():
    to_words(["Red/Green"]).append("blue")
    assert to_words(["Red/Green"]) == ["red", "green"]


def test_a_comma_parts_names_in_text_but_not_in_a_list():
    assert to_names("Tide, Harbor") == ["Tide", "Harbor"]
    assert to_names(["Tide, Harbor"]) == ["Tide, Harbor"]
