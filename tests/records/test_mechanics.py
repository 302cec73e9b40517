"""A designer's own mechanics are told, shown, saved and asked about."""

import io

import pytest
from click import unstyle

from cardlang import board, load_log, make_bot, narrate, prompt, record
from cardlang.cli.board import drawn
from cardlang.cli.dialogue import Sitting
from cardlang.records.log_files import dumps
from cardlang.scenarios import position_from, run_scenario, scenario_from

WORDS = {
    "zones": ["Time Vault"],
    "tokens": [{"name": "Cog", "category": "character", "power": 1000, "text": "[Blocker]"}],
    "keywords": {"Dredge N": "Trash N cards from the top of your deck."},
}
GUARD = {"name": "Guard", "power": 4000, "cost": 3, "colors": "blue", "text": "[Blocker]"}
END_TURN = {"end_turn": True}


def given(text):
    scout = {"as": "scout", "name": "Scout", "cost": 0, "power": 2000, "text": text}
    back = {"name": "Night Scout", "power": 6000, "colors": "black"}
    own = {"hand": [scout | {"back": back}, {"name": "Apple"}]}
    return {"p1": own, "p2": {"characters": [GUARD]}}


def after(effect, *steps, **choices):
    moves = [{"play": "scout", **choices}, *steps, {"expect": {"winner": "none"}}]
    scenario = {"name": "it", "given": given(f"[On Play] {effect}"), "steps": moves}
    result = run_scenario(scenario_from(scenario | WORDS))
    assert result.ok, result.message
    return result.game


def asking(text):
    """The game once P1 has begun to play the Scout."""
    game = position_from(given(text)).start()
    game.answer(next(each for each in game.decision.options if each.action == "play"))
    return game


def on_screen(game):
    return unstyle("\n".join(drawn(board(record(game)), ("P1", "P2"), 0)))


COPY = "This Character becomes a copy of 1 of your opponent's Characters during this turn."
TUCK = "Place 1 of your opponent's Characters under this Character."
QUOTE = 'This Character gains "[When Attacking] Draw 1 card." during this turn.'
VAULT = "Place 1 card from your hand in your Time Vault."


@pytest.mark.parametrize(
    ("effect", "line"),
    [
        ("Put 2 Gear counters on this Character.", "P1's Scout gains 2 Gear markers, and has 2."),
        ("Play 2 [Cog] tokens.", "P1 creates 2 × Cog."),
        ("Play 1 [Cog] token.", "Cog enters P1's Character area."),
        ("Play 1 [Cog] token and trash it.", "P1's Cog is gone, as a token that has left play."),
        (TUCK, "Guard is placed under P1's Scout, from P2's Character area."),
        (COPY, "P1's Scout becomes a copy of Guard until the end of this turn."),
        (
            COPY,
            "P1's Guard: no longer a copy, power 4000 → 2000, cost 3 → 0, no longer has [Blocker].",
        ),
        (QUOTE, 'P1\'s Scout: no longer has "[When Attacking] Draw 1 card".'),
        (VAULT, "Apple is moved from P1's hand to P1's Time Vault."),
        ("Transform this Character.", "P1's Scout is flipped over, to Night Scout."),
        (
            "Take control of 1 of your opponent's Characters during this turn.",
            "P2's Guard changes sides until the end of this turn.",
        ),
        ("Dredge 2.", "P1 performs Dredge 2."),
        ("Declare a color.", 'P1 declares "black".'),
        ("Your opponent skips their next Draw Phase.", "P2 will skip their next Draw Phase."),
        ("Your opponent skips their next Draw Phase.", "P2 skips their Draw Phase."),
    ],
)
def test_a_mechanic_is_told_and_survives_saving(write, effect, line):
    game = after(effect, END_TURN)
    log = load_log(write("game.json", dumps(game)))
    assert log == record(game)
    assert line in narrate(log, viewer=1)


@pytest.mark.parametrize(
    ("effect", "rolls", "line"),
    [
        ("Roll a die.", [4], "P1 rolls a die with 6 sides: 4."),
        ("Roll 2 dice.", [4, 1], "P1 rolls 2 dice with 6 sides: 4 + 1 = 5."),
        ("Flip 2 coins.", ["tails", "heads"], "P1 flips 2 coins: tails, heads."),
    ],
)
def test_chance_is_told_with_each_result(effect, rolls, line):
    assert line in narrate(after(effect, rolls=rolls))


@pytest.mark.parametrize(
    ("effect", "shown"),
    [
        ("Put 2 Gear counters on this Character.", "2000 power, 2 Gear markers"),
        ("Play 1 [Cog] token.", "1000 power, token, [Blocker]"),
        (TUCK, "under it: Guard"),
        (COPY, "a copy, and really Scout"),
        (QUOTE, 'has gained "[When Attacking] Draw 1 card."'),
        (VAULT, "Time Vault  Apple"),
        ("Remove 1 of your opponent's Characters from the game.", "Removed 1"),
        ("Transform this Character.", "6000 power, back side"),
        ("Your opponent skips their next Draw Phase.", "Draw Phases to skip 1"),
        (
            "Declare a color. You cannot play cards of the declared color during this turn.",
            "(black)",
        ),
    ],
)
def test_the_terminal_board_shows_a_mechanic(effect, shown):
    assert shown in on_screen(after(effect))
    assert shown not in on_screen(after("Draw 1 card."))


@pytest.mark.parametrize(
    ("effect", "facts"),
    [
        (COPY, ("Guard", "[Blocker]", ("blue",))),
        ("Transform this Character.", ("Night Scout", "", ("black",))),
    ],
)
def test_a_board_has_a_card_as_it_now_is(write, effect, facts):
    log = load_log(write("game.json", dumps(after(effect))))
    (scout,) = board(log).piles[0]["characters"]
    assert (scout.name, scout.text, scout.colors) == facts


def test_a_token_that_has_left_play_is_in_no_pile():
    assert board(record(after("Play 1 [Cog] token and trash it."))).piles[0]["removed"] == ()


def test_tokens_that_differ_only_in_keywords_are_saved_apart(write):
    token = "Create a 2000 power Character token with"
    log = load_log(write("game.json", dumps(after(f"{token} [Blocker]. {token} [Rush]."))))
    tokens = board(log).piles[0]["characters"][1:]
    assert [token.keywords for token in tokens] == [("Blocker",), ("Rush",)]


def test_a_choice_of_two_options_says_which_is_taken():
    options = ["Draw 1 card", "Draw 2 cards", "Rest this Character"]
    game = asking("[On Play] Choose up to two:" + "".join(f"\n• {each}." for each in options))
    assert prompt(game.view(0)).labels[-1] == "None"
    game.answer(game.decision.options[1])
    question, labels = prompt(game.view(0))
    assert question.endswith("Choose an option (so far: option 2).")
    assert labels == ("Draw 1 card", "Rest this card", "No more")


def test_another_way_to_pay_is_offered_in_its_own_words():
    text = "You may trash 1 card from your hand instead of paying this card's cost."
    assert prompt(asking(text).view(0)).question == (
        'Your Scout, as a cost: "Trash 1 card from your hand." '
        "Do you do that instead of paying the usual cost?"
    )


def test_an_ability_that_works_from_the_trash_says_where_its_card_is():
    text = "[Activate: Main] You may remove this card in your trash from the game: Draw 1 card."
    game = position_from({"p1": {"trash": [{"name": "Ghost", "text": text}]}}).start()
    assert "in trash): [Activate: Main]" in prompt(game.view(0)).labels[0]


@pytest.mark.parametrize(
    ("typed", "declared", "complaint"),
    [
        ("night scout\n", "Night Scout", ""),
        ("Scout\n", "Scout", ""),
        ("gua\n", "Guard", ""),
        ("cout\nplum\napple\n", "Apple", "That fits several"),
    ],
)
def test_a_name_is_declared_by_typing_it(monkeypatch, capsys, typed, declared, complaint):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    game = asking("[On Play] Declare a card name.")
    Sitting(game, {1: make_bot("random")}, None, on_stderr=False).run()
    assert f'P1 declares "{declared}".' in narrate(game)
    assert complaint in capsys.readouterr().out
