"""Wording that invites a wrong reading, beside plainer wording of the right one."""

import pytest

from cardlang.language import nodes as n
from cardlang.language.tree import walk

MAIN = "[Activate: Main] "
VICTORY = "[Auto] When this card KOs your opponent's Battle Card"
TURN = "for the turn"


@pytest.mark.parametrize(
    ("loose", "plain"),
    [
        (
            f"{VICTORY}, switch it to Active Mode.",
            f"{VICTORY}, switch this card to Active Mode.",
        ),
        (
            f"{MAIN}If your Leader is red and you place this card and 2 cards under it in your "
            "Drop: Draw 1 card.",
            f"{MAIN}If your Leader is red and you place this card and 2 cards from under this card "
            "in your Drop: Draw 1 card.",
        ),
        (
            f"{MAIN}Place this card and 1 other card from your hand in your Drop: Draw 1 card.",
            f"{MAIN}Discard this card from your hand and 1 other card from your hand: Draw 1 card.",
        ),
        (
            f"{MAIN}Choose 1 of your Battle Cards: Place this card under the chosen card, and that "
            f"card gains [Blocker] {TURN}.",
            f"{MAIN}Choose 1 of your Battle Cards: Place this card under the chosen card, and the "
            f"chosen card gains [Blocker] {TURN}.",
        ),
        (
            f"{MAIN}All of your other red Leaders and red Battle Cards get +5000 power {TURN}.",
            f"{MAIN}All of your red Leaders and red Battle Cards other than this card get +5000 "
            f"power {TURN}.",
        ),
        (
            "[Permanent] If you or your opponent's Leader has 500 power, this card can't attack.",
            "[Permanent] If there is a Leader with 500 power, this card can't attack.",
        ),
        (
            f"{MAIN}Add up to 1 red Battle Card or red Unison with a specified cost of 2 from your "
            "Drop to your hand.",
            f"{MAIN}Add up to 1 red Battle Card or up to 1 red Unison with a specified cost of 2 "
            "from your Drop to your hand.",
        ),
        (
            f"{MAIN}Play up to 1 <Kestrel> card or red Battle Card with <Mar> in its character "
            "name from your hand.",
            f"{MAIN}Play up to 1 <Kestrel> card or up to 1 red Battle Card with <Mar> in its "
            "character name from your hand.",
        ),
        (
            f"{MAIN}Send all of your opponent's Battle Cards and energy in Rest Mode to their "
            "Warp.",
            f"{MAIN}Send all of your opponent's Battle Cards in Rest Mode and energy in Rest Mode "
            "to their Warp.",
        ),
        (
            f"{MAIN}If you have a <Kestrel> in your Drop, draw 1 card. If you have a <Marlo> in "
            "your Drop, take 1 damage.",
            f"{MAIN}If you have a <Kestrel> in your Drop, draw 1 card. Additionally, if you have a "
            "<Marlo> in your Drop, take 1 damage.",
        ),
        (
            "[Permanent] During your turn, this card gets +5000 power, and during your "
            "opponent's turn, this card gains [Blocker].",
            "[Permanent] During your turn, this card gets +5000 power. During your opponent's "
            "turn, this card gains [Blocker].",
        ),
        (
            f"{MAIN}If your Leader is red, draw 1 card, and if your Leader is blue, take 1 damage.",
            f"{MAIN}If your Leader is red, draw 1 card; if your Leader is blue, take 1 damage.",
        ),
        (
            f"{MAIN}If it's your turn, draw 1 card. If it's your opponent's turn, take 1 damage.",
            f"{MAIN}If it's your turn, draw 1 card; if it's your opponent's turn, take 1 damage.",
        ),
        (
            f"{MAIN}If you have a red card and a blue card in your Drop: Draw 1 card.",
            f"{MAIN}If you have a red card in your Drop and a blue card in your Drop: Draw 1 card.",
        ),
        (
            f"{MAIN}You may discard 1 card, then take 1 damage. If you do, draw 2 cards.",
            f"{MAIN}You may discard 1 card and take 1 damage. If you do, draw 2 cards.",
        ),
        (
            f"{MAIN}At the end of the turn, you may discard 1 card. If you do, draw 1 card.",
            f"{MAIN}At the end of the turn, you may discard 1 card, and if you do, draw 1 card.",
        ),
        (
            f"{MAIN}At the end of the turn, reveal the top card of your deck. If that card is red, "
            "add it to your hand.",
            f"{MAIN}At the end of the turn, reveal the top card of your deck, and if that card is "
            "red, add it to your hand.",
        ),
        (
            f"{MAIN}KO all Battle Cards other than <Marlo> and <Kestrel>.",
            f"{MAIN}KO all Battle Cards other than <Marlo> or <Kestrel>.",
        ),
        (
            f"{MAIN}KO all Battle Cards other than this card and <Kestrel> cards.",
            f"{MAIN}KO all non-<Kestrel> Battle Cards other than this card.",
        ),
        (
            f"{MAIN}KO 1 Battle Card that isn't <Marlo> or <<Monk>>.",
            f"{MAIN}KO 1 non-<Marlo> non-<<Monk>> Battle Card.",
        ),
        (
            f"{MAIN}If {{Salt Lantern}} and {{Salt Bell}} aren't in your Drop: Draw 1 card.",
            f"{MAIN}If you have no {{Salt Lantern}} and {{Salt Bell}} in your Drop: Draw 1 card.",
        ),
        (
            f"{MAIN}Discard up to 1 card. If you didn't discard a card, take 1 damage.",
            f"{MAIN}Discard up to 1 card. If you discarded 0 cards, take 1 damage.",
        ),
        (
            f"{MAIN}Choose 1 Battle Card, draw 1 card, then KO all cards chosen by this skill.",
            f"{MAIN}Choose 1 Battle Card, draw 1 card, then KO the chosen card.",
        ),
        (
            f"{MAIN}Your Unison gets +5000 power {TURN}.",
            f"{MAIN}All of your Unisons get +5000 power {TURN}.",
        ),
        (
            "[Auto] When this card KOs a Battle Card in battle, draw 1 card.",
            "[Auto] When this card's attack KOs a Battle Card, draw 1 card.",
        ),
        (
            "[Auto] When your opponent attacks, deal 1 damage to them.",
            "[Auto] When your opponent attacks, deal 1 damage to your opponent.",
        ),
        (
            "[Auto] When you attack or play a Battle Card, draw 1 card.",
            "[Auto] When you attack or when you play a Battle Card, draw 1 card.",
        ),
    ],
)
def test_loose_wording_means_the_plain_one(loose, plain, read):
    assert read(loose) == read(plain)


def test_ifs_in_sentences_of_their_own_stand_side_by_side(read):
    (skill,) = read(
        f"{MAIN}If your Leader is red, draw 1 card. If you have 3 energy, draw 2 cards. "
        "If it's your turn, draw 3 cards. Take 1 damage."
    )
    assert [type(step) for step in skill.steps] == [n.If, n.If, n.If, n.Damage]
    assert [len(step.then) for step in skill.steps[:3]] == [1, 1, 1]


def test_a_card_chosen_at_random_is_drawn_by_lot_even_from_a_hand_that_was_seen(read):
    (skill,) = read(
        f"{MAIN}Your opponent reveals their hand, then choose 1 card in your opponent's hand at "
        "random and place it in their Drop."
    )
    assert skill.steps[-1].cards.at_random


def test_otherwise_answers_the_nearest_if(read):
    (skill,) = read(
        f"{MAIN}If your Leader is red, reveal the top card of your deck. If that card is an Extra, "
        "add it to your hand, otherwise, draw 1 card."
    )
    (outer,) = skill.steps
    assert outer.otherwise == ()
    assert [type(step) for step in outer.then[-1].otherwise] == [n.Draw]


def test_as_long_as_is_asked_each_time_that_a_ban_would_apply(read):
    (skill,) = read(
        f"{MAIN}For the turn, as long as you have a red card in play, you don't take damage."
    )
    (ban,) = skill.steps
    assert isinstance(ban.event.during, n.Compare)


def test_all_of_a_players_cards_that_are_switched_include_energy(read):
    (skill,) = read(f"{MAIN}Choose all of your opponent's cards and switch them to Rest Mode.")
    assert any("energy" in node.zones for node in walk(skill) if isinstance(node, n.Group))


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("wrong-timing", f"{MAIN}While it's your turn, this card gets +5000 power for the game."),
        ("unclear-list", f"{MAIN}KO all Battle Cards other than this card and red cards."),
        (
            "unclear-list",
            f"{MAIN}Choose 1 Battle Card, then KO all Battle Cards other than it and this card.",
        ),
        ("unclear-trigger", f"{MAIN}Draw 1 card. If you don't shuffle your deck, take 1 damage."),
        ("unclear-list", "[Auto] When you attack, discard 1 card other than an Extra or a Unison."),
        ("wrong-place", "[Evolve](1): <Kestrel> card in your Drop."),
        ("wrong-place", f"{MAIN}Place this card under this card."),
        ("wrong-self", f"{MAIN}Switch this energy to Active Mode."),
        ("no-effect", "[Permanent] You can only play Battle Cards."),
        ("wrong-kind", "[Auto] When your Leader is attacked, deal 1 damage to it."),
        ("missing-instead", "[Auto] When this card would be KO'd, draw 1 card."),
        ("wrong-place", f"{MAIN}Unless this card is in your Drop, draw 1 card."),
        ("wrong-kind", "[Activate: Main] Play 1 Battle Card from your Drop on top of your Leader."),
        ("misplaced-number", "[Auto] When you use 3 or more cards in a combo, draw 1 card."),
        (
            "ambiguous",
            "[Counter: Attack] Discard 1 card: Negate the attack, send it to its owner's Warp.",
        ),
        (
            "misplaced-number",
            "[Activate: Battle] For the turn, when you use a card in a combo with 2 <Marlo> cards "
            "in battle, draw 1 card.",
        ),
    ],
)
def test_wording_with_no_sure_reading_is_refused(code, text, rules):
    reading = rules.read(text)
    assert reading.abilities is None
    assert reading.problems[0].code == code


def test_only_a_leader_changes_the_rules(rules):
    text = "[Permanent] According to the rules, this card gets +1000 power."
    assert rules.read(text, "leader").abilities
    assert rules.read(text, "battle").problems[0].code == "wrong-timing"


def test_only_a_battle_card_calls_itself_one(rules):
    text = "[Activate: Battle] This Battle Card gets +5000 power during this battle."
    assert rules.read(text, "battle").abilities
    assert rules.read(text, "leader").problems[0].code == "wrong-self"


@pytest.mark.parametrize(
    ("category", "text"),
    [
        ("leader", "[Activate: Main] Play 1 Battle Card from your hand on top of this card."),
        ("extra", "[Auto] When this card attacks, draw 1 card."),
    ],
)
def test_what_a_category_cannot_do_is_refused(category, text, rules):
    assert rules.read(text, "battle").abilities
    assert [problem.code for problem in rules.read(text, category).problems] == ["wrong-kind"]
