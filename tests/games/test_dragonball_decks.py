"""What a Dragon Ball deck may hold."""

import pytest

from cardlang import CardDefinition, Deck
from cardlang.games import rulebook


def card(number, text="", category="battle", **fields):
    return CardDefinition(
        f"T-{number}", f"Card {number}", category, "dragonball", power=5000, text=text, **fields
    )


LEADER = card("L", category="leader")


def faults(special=(), size=50, z_cards=0, leader=LEADER, rules=None):
    plain = [card(number) for number in range(size - len(special))]
    z_deck = [card(f"Z{number}", category="z-battle") for number in range(z_cards)]
    deck = Deck(leader, (*special, *plain, *z_deck))
    return [problem.code for problem in rulebook("dragonball").check_deck(deck, rules)]


@pytest.mark.parametrize(("size", "is_legal"), [(49, False), (50, True), (60, True), (61, False)])
def test_a_deck_has_50_to_60_cards_besides_its_z_cards(size, is_legal):
    assert faults(size=size, z_cards=3) == ([] if is_legal else ["deck-size"])


def test_colours_mix_freely():
    leader = card("L", category="leader", colors=("red",))
    assert faults([card("B", colors=("blue",))], leader=leader) == []


@pytest.mark.parametrize(
    ("rules", "most"), [(None, 7), ("classic", 7), ("masters", 10), ({"z_deck_size": 2}, 2)]
)
def test_the_size_of_the_z_deck_is_a_setting(rules, most):
    assert faults(z_cards=most, rules=rules) == []
    assert faults(z_cards=most + 1, rules=rules) == ["z-deck-size"]


def test_a_demo_deck_needs_only_enough_cards_to_start():
    rules = {"empty_deck": "reshuffles"}
    assert faults(size=15, rules=rules) == faults(size=90, rules=rules) == []
    assert faults(size=14, rules=rules) == ["deck-size"]


@pytest.mark.parametrize(
    ("text", "most"),
    [
        ("", 4),
        ("[Dragon Ball]", 7),
        ("[Ultimate]", 1),
    ],
)
def test_copies_of_one_card(text, most):
    assert faults([card("A", text)] * most) == []
    assert faults([card("A", text)] * (most + 1)) == ["deck-copies"]


@pytest.mark.parametrize(
    ("keyword", "most"), [("[Dragon Ball]", 7), ("[Super Combo]", 4), ("[Ultimate]", 1)]
)
def test_a_keyword_limits_its_cards_across_card_numbers(keyword, most):
    cards = [card(f"K{number}", keyword) for number in range(most + 1)]
    assert faults(cards[1:]) == []
    assert faults(cards) == ["deck-copies"]


def test_a_card_can_lift_its_own_limit():
    text = "[Permanent] You can include as many copies of this card in your deck as you like."
    assert faults([card("A", text)] * 30) == []


def test_a_leader_can_keep_cards_out():
    text = "[Permanent] You can't include <<Ghost>> cards in your deck."
    leader = card("L", text, "leader")
    assert faults(leader=leader) == []
    assert faults([card("G", traits=("Ghost",))], leader=leader) == ["deck-excluded"]


def test_a_leader_can_limit_a_sort_of_card_in_all():
    text = (
        "[Permanent] Your deck can only include up to 2 <<Ghost>> cards, and can't include Extras."
    )
    leader = card("L", text, "leader")
    ghosts = [card(name, traits=("Ghost",)) for name in "GHI"]
    assert faults(ghosts[:2], leader=leader) == []
    assert faults(ghosts, leader=leader) == ["deck-copies"]
    assert faults([card("E", category="extra")], leader=leader) == ["deck-excluded"]
