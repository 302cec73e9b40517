import pytest

from cardlang import CardlangError, prompt
from cardlang.scenarios import position_from


def started(**given):
    return position_from(given).start()


def asked(game):
    return prompt(game.view(game.decision.player))


def choose(game, label):
    labels = asked(game).labels
    game.answer(game.decision.options[[each.startswith(label) for each in labels].index(True)])


def after_playing(text, p2=None):
    scout = {"name": "Scout", "text": text}
    game = started(p1={"don": {"active": 1}, "hand": [scout]}, p2=p2 or {})
    choose(game, "Play Scout")
    return game


def test_each_of_a_cards_abilities_is_offered_in_its_own_words():
    text = "[Blocker]\n[Activate: Main] Draw 1 card.\n[Activate: Main] Draw 2 cards."
    labels = asked(started(p1={"characters": [{"name": "Sage", "text": text}]})).labels
    assert labels[:2] == (
        "Activate Sage (1000 power): [Activate: Main] Draw 1 card.",
        "Activate Sage (1000 power): [Activate: Main] Draw 2 cards.",
    )


def test_a_choice_names_the_card_and_the_text_that_ask():
    guards = [{"name": "Guard", "rested": True}, {"name": "Guard"}]
    text = "K.O. up to 2 of your opponent's Characters."
    game = after_playing(f"[On Play] {text}", {"characters": guards})
    assert asked(game) == (
        f'Your Scout: "{text}" Choose a card.',
        (
            "Your opponent's Guard #1 (cost 1, 1000 power, rested)",
            "Your opponent's Guard #2 (cost 1, 1000 power)",
            "None",
        ),
    )
    choose(game, "Your opponent's Guard #2")
    assert asked(game).question.endswith("Choose a card (so far: Guard #2).")
    assert asked(game).labels[-1] == "No more"


def test_the_opponent_is_asked_from_their_own_side():
    hand = [{"name": "Apple"}, {"name": "Beet"}]
    game = after_playing("[On Play] Your opponent trashes 1 card from their hand.", {"hand": hand})
    assert game.decision.player == 1
    assert asked(game).question == (
        'Your opponent\'s Scout: "Trash 1 card from your hand." Choose a card.'
    )
    with pytest.raises(CardlangError, match="no decision"):
        prompt(game.view(0))


def test_a_blind_choice_names_no_card():
    hand = [{"name": "Apple"}, {"name": "Beet"}]
    game = after_playing("[On Play] Trash 1 card from your opponent's hand.", {"hand": hand})
    assert asked(game).labels == (
        "Hidden card 1 of your opponent's hand",
        "Hidden card 2 of your opponent's hand",
    )


def test_choose_one_gives_each_option_in_words():
    game = after_playing("[On Play] Choose one:\n• Draw 1 card.\n• Draw 2 cards.")
    assert [label.rstrip(".") for label in asked(game).labels] == ["Draw 1 card", "Draw 2 cards"]


def test_a_defender_is_told_both_powers():
    game = started(
        p1={"characters": [{"name": "Raider", "power": 6000}]},
        p2={"leader": {"name": "Mayor"}, "hand": [{"name": "Page", "counter": 2000}]},
    )
    choose(game, "Attack Mayor (5000 power) with Raider")
    assert asked(game) == (
        "Your opponent's Raider (6000 power) attacks your Mayor (5000 power). Do you counter?",
        ("Do not counter", "Trash Page to give Mayor (5000 power) +2000 power"),
    )


def test_the_opponents_side_is_kept_when_the_asking_card_has_gone_from_sight():
    cost = "You may return this Character to your hand"
    text = f"[On Play] {cost}: Your opponent trashes 1 card from their hand."
    game = after_playing(text, {"hand": [{"name": "Apple"}, {"name": "Beet"}]})
    choose(game, "Yes")
    assert asked(game).question == 'An effect: "Trash 1 card from your hand." Choose a card.'


def test_what_the_opponent_would_do_is_put_to_them_as_you():
    options = "• Your opponent trashes 2 cards from their hand.\n• Draw 1 card."
    game = after_playing(f"[On Play] Your opponent chooses one:\n{options}")
    assert asked(game).labels[0].startswith("You trash 2 cards from your hand")
