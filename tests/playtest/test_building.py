from collections import Counter
from dataclasses import replace

import pytest

from cardlang import IllegalDeck, build, bundled, load_cards
from cardlang.games import rulebook


@pytest.fixture(scope="module")
def leader(card):
    return card("L", category="leader", cost=0, counter=0, life=2, types=("Navy",))


@pytest.fixture(scope="module")
def plain(card):
    return [card(f"P-{k:02}", cost=1 + k % 7, power=3000 + k % 7 * 1000) for k in range(20)]


def ids(built):
    return Counter(card.id for card in built.deck.cards)


@pytest.mark.parametrize("name", ["saltwind", "stormpeak"])
def test_every_bundled_leader_gets_a_legal_deck_with_a_reason_for_each_card(name):
    cards = load_cards(bundled("cardsets") / name)
    for leader in (card for card in cards.values() if card.category == "leader"):
        built = build(leader, cards, games=0, stand_ins=True)
        assert rulebook(leader.game).check_deck(built.deck) == []
        assert all(pick.reasons for pick in built.picks)


def test_the_z_deck_is_filled_and_shared_limits_are_kept(card):
    def battle(id, **fields):
        usual = {"game": "dragonball", "category": "battle", "counter": 0, "combo_cost": 0}
        return card(id, **usual | {"combo_power": 5000} | fields)

    cards = [battle(f"B-{k}") for k in range(13)]
    cards += [battle(f"S-{k}", text="[Super Combo]", power=30000) for k in range(3)]
    cards += [battle(f"Z-{k}", category="z-battle", z_cost=1) for k in range(5)]
    built = build(battle("L", category="leader"), cards, games=0, rules="masters")
    assert Counter(key[0] for key in ids(built).elements()) == {"B": 46, "S": 4, "Z": 10}


def test_text_counts_only_where_the_deck_has_what_it_asks_for(card, leader, plain):
    text = "[On Play] If your Leader has the {{{}}} type, draw 2 cards."
    loyal, foreign = (card(t, cost=4, text=text.format(t)) for t in ("Navy", "Pirate"))
    held = ids(build(leader, [*plain, loyal, foreign], games=0))
    assert (held["Navy"], held["Pirate"]) == (4, 0)


def test_text_that_the_leader_negates_counts_for_nothing(card, leader, plain):
    drawer = card("drawer", cost=4, text="[On Play] Draw 2 cards.")
    silencing = replace(leader, text="Your [On Play] effects are negated.")
    held = [ids(build(each, [*plain, drawer], games=0))["drawer"] for each in (leader, silencing)]
    assert held == [4, 0]


def test_a_card_that_the_leader_asks_for_is_taken(card, leader, plain):
    leader = replace(leader, text="[Your Turn] All of your [Koby] cards gain +2000 power.")
    built = build(leader, [*plain, card("K", name="Koby")], games=0)
    assert "the Leader asks for it" in next(p for p in built.picks if p.card.id == "K").reasons


def test_kept_cards_stay_and_a_leaders_own_deck_rule_holds(card, leader, plain):
    rule = "Under the rules of this game, you cannot include cards with a cost of 7 or more in your deck."  # noqa: E501
    leader, junk = replace(leader, text=rule), card("J", cost=6, power=0)
    built = build(leader, plain, {junk: 3}, games=0)
    assert ids(built)["J"] == 3 and max(each.cost for each in built.deck.cards) == 6
    with pytest.raises(IllegalDeck, match="does not allow"):
        build(leader, plain, [card("dear", cost=7)], games=0)


def test_too_few_cards_are_an_error_unless_stand_ins_may_fill_the_deck(leader, plain):
    with pytest.raises(IllegalDeck, match=r"make only 12: write more cards, or load more$"):
        build(leader, plain[:3], games=0)
    held = ids(build(leader, plain[:3], games=0, stand_ins=True))
    assert held.total() == 50 and all(held[each.id] == 4 for each in plain[:3])


def test_play_finds_a_card_that_reads_badly_and_wins(card, leader, plain, made_up_games):
    made_up_games({"gem": 0.3})
    cards = [*plain, card("gem", power=4000)]
    assert ids(build(leader, cards, games=0))["gem"] == 0
    built = build(leader, cards, games=800)
    assert ids(built)["gem"] == 4 and built.win_rate.low > 0.5


def test_a_seed_gives_the_same_deck_on_any_number_of_processes(leader, plain, timeless):
    one, two = (build(leader, plain, games=16, bots="random", jobs=jobs) for jobs in (1, 2))
    assert timeless(one) == timeless(two)
