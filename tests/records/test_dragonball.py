"""Dragon Ball's logs, narration and prompts."""

import re
from pathlib import Path
from random import Random

import pytest

import cardlang
from cardlang import board, determinize, narrate, prompt, record
from cardlang.records.log_json import decode, encode
from cardlang.records.words import words_of
from cardlang.scenarios import position_from, run_scenario, scenario_from

FRONT = """\
[Auto] When this card attacks, draw 1 card.
[Awaken] When your life is at 8 or less: Draw 1 card."""
BACK = "[Activate: Main] Play 2 Mud Tokens with 5000 power."
LEADER = {"name": "Pupil", "text": FRONT, "back": {"name": "Master", "power": 15000, "text": BACK}}


@pytest.fixture(scope="module")
def played():
    given = {"p1": {"leader": LEADER, "hand": [{"as": "help", "combo_power": 5000}]}}
    steps = [
        {"attack": "p1.leader", "offense": ["help"]},
        {"activate": "p1.leader", "skill": "Awaken"},
        {"activate": "p1.leader"},
        {"expect": {"p1": {"battle": 2}}},
    ]
    result = run_scenario(scenario_from({"given": given, "steps": steps}, game="dragonball"))
    assert result.ok, result.message
    return result.game


def test_a_log_has_each_side_of_a_leader_while_it_was_up(played):
    log = decode(encode(record(played)))
    leaders = [board(log, at).piles[0]["leader"][0] for at in range(1, len(log.events))]
    shown = [(leader.name, leader.power) for leader in leaders]
    assert list(dict.fromkeys(shown)) == [("Pupil", 10000), ("Pupil", 15000), ("Master", 15000)]


def test_narration_follows_the_flip_and_the_tokens(played):
    lines = narrate(played)
    assert 'P1\'s Pupil activates "[Auto] When this card attacks, draw 1 card."' in lines
    assert "P1's Pupil is flipped over, to Master." in lines
    assert "P1 creates 2 × Mud Token." in lines
    assert [piece.power for piece in board(record(played)).piles[0]["battle"]] == [5000, 5000]


CHOOSE = "Choose all of your opponent's Battle Cards"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            f"{CHOOSE}, and they can't be switched to Active Mode during your opponent's next "
            "Charge Phase.",
            "until the end of P2's next Charge Phase.",
        ),
        ("At the end of your turn, draw 1 card.", "waits for the end of this turn:"),
        ("At the end of your opponent's turn, draw 1 card.", "for the end of P2's next turn:"),
        ("Draw 1 card, and negate this skill for the game.", "gets one of its skills negated"),
        (f"{CHOOSE} and negate their keyword skills for the turn.", "its keyword skills negated"),
        (f"{CHOOSE} and negate their [Blocker] for the turn.", "gets its [Blocker] negated"),
    ],
)
def test_what_lasts_is_told_in_the_games_own_words(text, told):
    given = {"p1": {"leader": {"text": f"[Activate: Main] {text}"}}, "p2": {"battle": 1}}
    steps = [{"activate": "p1.leader"}, {"expect": {"winner": "none"}}]
    result = run_scenario(scenario_from({"given": given, "steps": steps}, game="dragonball"))
    assert result.ok, result.message
    assert told in "\n".join(narrate(result.game))


def test_a_prompt_quotes_the_skill_of_the_side_that_is_up(played):
    labels = prompt(played.view(0)).labels
    assert "Mud Tokens" in next(label for label in labels if label.startswith("Activate Master"))


def test_the_engine_has_words_for_all_that_it_says_and_asks():
    package = Path(cardlang.__file__).parent
    files = [*package.glob("games/dragonball/rules/*.py"), package / "interpreter/negation.py"]
    source = "".join(file.read_text("utf-8") for file in files)
    words = words_of("dragonball")
    whys = set(re.findall(r'why="(\w+)"', source))
    notes = set(re.findall(r'Noted\("(\w+)"', source))
    kinds = set(re.findall(r'Decision\([^,]+, "(\w+)"', source))
    assert min(map(len, (whys, notes, kinds))) > 3
    assert (whys - set(words.moves), notes - set(words.notes)) == (set(), {"skip"})  # any game's
    assert kinds - set(words.questions) <= {"amount", "cards", "option", "optional"}  # any game's


def test_a_deal_keeps_z_cards_in_the_z_deck():
    game = position_from({"p2": {"z_deck": 3, "hand": 3}}, game="dragonball").start()
    dealt = determinize(game.view(0), Random(0))
    z_cards = [c for c in dealt.state.cards if dealt.definition(c.uid).category == "z-battle"]
    assert [card.zone for card in z_cards] == ["z_deck"] * 3


def test_a_game_is_played_to_its_end_at_the_terminal(cardlang):
    result = cardlang("play", "--game", "dragonball", "--seed", 1, input="1\n" * 400)
    assert result.exit_code == 0
    assert "Your Defense Step" in result.stdout
    assert re.search(r"P\d wins: ", result.stdout)


def test_a_counter_that_waits_for_the_card_being_played_can_be_told():
    text = "[Counter: Play] When the Battle Card is played, switch it to Rest Mode."
    given = {
        "p1": {"hand": [{"as": "hero", "cost": 0}]},
        "p2": {"hand": [{"as": "trap", "category": "extra", "cost": 0, "text": text}]},
    }
    steps = [{"play": "hero", "counter": ["trap"]}, {"expect": {"hero": {"rested": True}}}]
    result = run_scenario(scenario_from({"given": given, "steps": steps}, game="dragonball"))
    assert result.ok, result.message
    assert any(line.startswith("An effect of P2's") for line in narrate(result.game))


def after_skill(text, step=None, **p1):
    given = {"p1": {"leader": {"text": text}, **p1}}
    steps = [step or {"activate": "p1.leader"}, {"expect": {"winner": "none"}}]
    return run_scenario(scenario_from({"given": given, "steps": steps}, game="dragonball"))


def told(text, step=None, **p1):
    result = after_skill(text, step, **p1)
    assert result.ok, result.message
    return narrate(decode(encode(record(result.game))))


def test_an_extra_is_placed_and_not_played():
    text = "[Activate: Main] Place 1 {Tent} from your Z-Deck in your Battle Area."
    lines = told(text, z_deck=[{"name": "Tent", "category": "z-extra"}])
    assert "P1 places Tent from P1's Z-Deck." in lines


def test_a_leader_is_placed_and_not_played():
    text = "[Activate: Main] Place 1 Z-Leader from your Z-Deck on top of your Leader."
    lines = told(text, z_deck=[{"name": "Elder", "category": "z-leader"}])
    assert "P1 places Elder from P1's Z-Deck." in lines


def test_a_card_played_to_the_other_side_is_not_said_to_be_played_by_that_player():
    text = "[Activate: Main] Play 1 Battle Card from your Drop into your opponent's Battle Area."
    lines = told(text, drop=[{"name": "Spy"}])
    assert "Spy is played on P2's side, from P1's Drop." in lines


@pytest.mark.parametrize(
    ("text", "origin"),
    [
        ("Add 1 red card from your deck to your hand.", "P1's deck"),
        ("Look at the top card of your deck and add it to your hand.", "the top of P1's deck"),
    ],
)
def test_a_search_is_not_told_as_from_the_top(text, origin):
    step = {"activate": "p1.leader", "pick": ["map"] * text.startswith("Add")}
    deck = [{"as": "map", "name": "Map", "colors": ["red"]}, 5]
    lines = told(f"[Activate: Main] {text}", step, deck=deck)
    assert f"P1 looks at Map from {origin}." in lines
    assert f"Map is moved from {origin} to P1's hand." in lines


def test_a_card_in_hidden_mode_has_no_values_to_tell():
    text = "[Activate: Main] Switch 1 of your Battle Cards to Hidden Mode."
    assert told(text, battle=1)[-1].endswith("is switched to Hidden Mode.")
    lines = told(
        text.replace("Battle Cards to Hidden", "cards to Revealed"), battle=[{"hidden": True}]
    )
    assert lines[-1].endswith("is switched to Revealed Mode.")


def test_made_up_energy_is_named_for_its_colours():
    lines = told("[Activate: Main](Red) : Draw 1 card.", energy={"red/blue": 1})
    assert "P1's Red/Blue Energy is rested." in lines


def test_a_forbidden_extra_is_not_refused_for_its_cost():
    spell = {"as": "spell", "category": "extra", "cost": 0, "text": "[Activate: Main] Draw 1 card."}
    ban = "[Permanent] You can't activate Extras."
    assert "an effect forbids it" in after_skill(ban, {"activate": "spell"}, hand=[spell]).message
