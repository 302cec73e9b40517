from collections import Counter
from itertools import product
from random import Random

import pytest

from cardlang import CardlangError, View, make_bot, simulate, start_game
from cardlang.scenarios import position_from


def rearranged(game, player, rng):
    """The same game, with other faces on the cards that the player cannot see."""
    twin = game.fork()
    for owner, apart in product((0, 1), (False, True)):  # a Z-Card is never in the deck
        hidden = [
            card.uid
            for card in game.state.cards
            if (card.owner, card.zone in game.terms.apart) == (owner, apart)
            and not card.known >> player & 1
        ]
        for uid, other in zip(hidden, rng.sample(hidden, len(hidden)), strict=True):
            twin.faces[uid] = game.faces[other]
    twin.seed += 1
    twin.forget_faces()
    return twin


@pytest.mark.parametrize("name", ["random", "heuristic", "planner", "search:60"])
def test_rearranging_the_hidden_cards_does_not_change_a_choice(decks_of_each_game, name):
    game, rng, players = start_game(decks_of_each_game, seed=4), Random(0), make_bot("heuristic")
    while decision := game.decision:
        seat = decision.player
        if name != "search:60" or len(game.answers) % 5 == 0:
            twin = rearranged(game, seat, rng)
            assert twin.faces != game.faces
            ours, theirs = (make_bot(name, 7).choose(View(each, seat)) for each in (game, twin))
            assert ours == theirs
        game.answer(players.choose(View(game, seat)))


def test_a_view_that_was_not_kept_refuses_to_show_a_later_position(decks):
    game = start_game(decks, seed=1)
    passing, kept = View(game, 0), View(game, 0).keep()
    before = kept.pile(0, "hand")
    while game.state.turn < 3:
        game.answer(game.decision.options[-1])
    assert kept.pile(0, "hand") == before != game.view(0).pile(0, "hand")
    with pytest.raises(CardlangError, match="moved on"):
        passing.pile(0, "hand")


def test_random_chooses_uniformly():
    view = position({"p1": {"hand": 3, "don": {"active": 1}}})[0].view(0)
    bot = make_bot("random", 1)
    counts = Counter(bot.choose(view) for _ in range(1000 * len(view.decision.options)))
    assert set(counts) == set(view.decision.options)
    assert all(900 < count < 1100 for count in counts.values())


def test_heuristic_beats_random(decks_of_each_game):
    for deck in decks_of_each_game:
        assert simulate([deck, deck], 20, bots=("heuristic", "random")).wins[0] >= 19


def position(given, game="onepiece"):
    arranged = position_from(given, None, game)
    return arranged.start(), arranged.names.uids


def after_a_turn(given, name="heuristic", game="onepiece"):
    """The game, and the zone of each labelled card."""
    played, uids = position(given, game)
    turn, bots = played.state.turn, [make_bot(name), make_bot("heuristic")]
    while played.decision and played.state.turn == turn:
        seat = played.decision.player
        played.answer(bots[seat].choose(View(played, seat)))
    return played, {label: played.state.cards[uid].zone for label, uid in uids.items()}


@pytest.mark.parametrize("name", ["heuristic", "search"])
def test_a_new_card_is_aimed_at_the_opponents_best_character(name):
    text = "[Main] Place up to 1 Character at the bottom of the owner's deck."
    ours = {
        "hand": [{"category": "event", "cost": 2, "text": text}],
        "characters": [{"as": "ours", "power": 9000}],
        "don": {"active": 2},
    }
    theirs = {"characters": [{"as": "small", "power": 2000}, {"as": "big", "power": 8000}]}
    _, zones = after_a_turn({"p1": ours, "p2": theirs}, name)
    assert (zones["ours"], zones["small"], zones["big"]) == ("characters", "characters", "deck")


def test_a_card_that_would_do_nothing_or_harm_stays_in_hand():
    hand = [
        {
            "as": "idle",
            "category": "event",
            "text": "[Main] K.O. up to 1 of your opponent's Stages.",
        },
        {"as": "harmful", "category": "event", "text": "[Main] Your opponent draws 2 cards."},
        {"as": "good", "category": "event", "text": "[Main] Draw 2 cards."},
    ]
    _, zones = after_a_turn({"p1": {"hand": hand, "don": {"active": 3}}})
    assert (zones["idle"], zones["harmful"], zones["good"]) == ("hand", "hand", "trash")


def test_don_is_given_to_win_the_game():
    ours = {"hand": [{"cost": 4, "power": 6000}], "don": {"active": 4}}
    game, _ = after_a_turn({"p1": ours, "p2": {"life": 0, "hand": [{"counter": 2000}]}})
    assert game.outcome.winner == 0


def test_a_lethal_attack_is_countered_with_no_more_than_it_takes():
    hand = [{"as": "small", "counter": 1000}, {"as": "large", "counter": 2000}]
    game, zones = after_a_turn({"p2": {"life": 0, "hand": hand}})
    assert (game.outcome, zones["small"], zones["large"]) == (None, "trash", "hand")


def test_a_lethal_attack_is_blocked():
    guard = {"as": "guard", "text": "[Blocker]"}
    game, zones = after_a_turn({"p2": {"life": 0, "characters": [guard]}})
    assert (game.outcome, zones["guard"]) == (None, "trash")


def test_a_hand_with_nothing_to_play_early_is_redrawn(plain_deck, card):
    dear = plain_deck(*[card(f"D-{k}", cost=9) for k in range(13)])
    for deck, choice in ((dear, "redraw"), (plain_deck(), "keep")):
        game = start_game([deck, deck], seed=1, first=0)
        assert make_bot("heuristic").choose(game.view(0)).action == choice


def test_a_free_ability_is_not_repeated_for_ever():
    text = "[Activate: Main] This Character gains +1000 power until the start of your next turn."
    game, _ = after_a_turn({"p1": {"characters": [{"text": text}]}})
    assert game.state.turn == 4


def test_search_finds_a_win_that_the_heuristic_misses():
    weaken = "[Main] Give up to 1 of your opponent's Leader -1000 power during this turn."
    ours = {"hand": [{"category": "event", "cost": 0, "text": weaken}]}
    given = {"p1": ours, "p2": {"life": 0, "leader": {"power": 6000}}}
    assert after_a_turn(given, "heuristic")[0].outcome is None
    assert after_a_turn(given, "search")[0].outcome.winner == 0


def dragon_ball_turn(given):
    return after_a_turn(given, game="dragonball")


def test_a_leader_awakens_as_soon_as_it_can():
    text = "[Awaken] When your life is at 4 or less: Draw 1 card and flip this card over."
    leader = {"text": text, "back": {"name": "Awake", "power": 15000}}
    game, _ = dragon_ball_turn({"p1": {"leader": leader, "life": 4}})
    assert game.view(0).pile(0, "leader")[0].flipped


def test_the_card_that_is_furthest_from_playable_is_charged():
    soon, late = {"cost": 1, "power": 15000}, {"as": "late", "cost": 7, "power": 20000}
    given = {"p1": {"leader": {"rested": True}}, "p2": {"hand": [soon, late], "deck": [soon, 9]}}
    game, uids = position(given, "dragonball")
    while game.decision.kind != "charge":
        game.answer(game.decision.options[-1])
    assert make_bot("heuristic").choose(game.view(1)).card == uids["late"]


@pytest.mark.parametrize(("life", "zone"), [(8, "hand"), (1, "z_energy")])
def test_a_combo_is_kept_for_an_attack_that_matters(life, zone):
    hand = [{"as": "combo", "cost": 9, "combo_cost": 0, "combo_power": 5000}]
    game, zones = dragon_ball_turn({"p2": {"life": life, "hand": hand}})
    assert (game.outcome, zones["combo"]) == (None, zone)


def test_a_lethal_attack_is_negated():
    text = "[Counter: Attack] Negate the attack."
    theirs = {"life": 1, "hand": [{"as": "negate", "category": "extra", "cost": 0, "text": text}]}
    game, zones = dragon_ball_turn({"p2": theirs})
    assert (game.outcome, zones["negate"]) == (None, "drop")


def test_the_last_life_card_is_never_paid_as_a_cost():
    text = (
        "[Activate: Battle] Add 1 card from your life to your hand: "
        "This card gets +10000 power for the battle."
    )
    theirs = {"life": 1, "leader": {"power": 15000}}
    game, _ = dragon_ball_turn({"p1": {"life": 1, "leader": {"text": text}}, "p2": theirs})
    assert game.outcome is None


def test_a_card_that_searches_is_played_and_looks_at_all_that_it_may():
    text = (
        "[Auto] When you play this card, look at up to 3 cards from the top of your deck, "
        "add up to 1 red card among them to your hand, then shuffle your deck."
    )
    ours = {
        "hand": [{"cost": 1, "text": text}],
        "energy": {"red": 1},
        "deck": [2, {"as": "found", "colors": ["red"], "cost": 9}, 17],
    }
    assert dragon_ball_turn({"p1": ours})[1]["found"] == "hand"


def choices_after_playing(text, **given):
    """What the bot answers, from the play of a card with this text to its next move."""
    game = position_from({"p1": {"hand": [{"cost": 0, "text": text}]}, **given}).start()
    game.answer(game.decision.options[0])
    bot = make_bot("heuristic")
    while game.decision.kind != "main":
        game.answer(bot.choose(game.view(0)))
    return game.answers[1:]


def test_the_best_options_are_chosen_and_a_harmful_one_is_not():
    ways = ["Trash this Character", "Draw 1 card", "Draw 2 cards"]
    text = "[On Play] Choose up to three:" + "".join(f"\n• {each}." for each in ways)
    assert [each.number for each in choices_after_playing(text)] == [3, 2, None]


def test_the_color_that_would_hit_most_cards_is_declared():
    text = "[On Play] Choose a color. Rest all of your opponent's Characters of the chosen color."
    foes = [{"colors": color} for color in ("blue", "green", "green", "green")]
    (answer,) = choices_after_playing(text, p2={"characters": foes})
    assert answer.action == "declare green"


def test_a_card_is_taken_from_the_opponents_trash():
    text = "[On Play] Play up to 1 Character card from your opponent's trash."
    (answer,) = choices_after_playing(text, p2={"trash": [{"power": 5000}]})
    assert answer.action == "card"


def test_a_card_that_must_attack_does_even_in_vain():
    weakling = {"power": 1000, "text": "This Character must attack each turn if able."}
    game, bot = position_from({"p1": {"characters": [weakling]}}).start(), make_bot("heuristic")
    turn = game.state.turn
    while game.state.turn == turn:
        game.answer(bot.choose(game.view(game.decision.player)))
    assert game.state.piles[0]["characters"][0].rested
