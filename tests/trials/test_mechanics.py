import re
from dataclasses import replace

import pytest

from cardlang.cards import CardDefinition, Glossary
from cardlang.formats.library import load_cards
from cardlang.games import GAMES
from cardlang.trials import Verdict, card_for, try_card

KEYWORDS = (
    ("Dredge N", "Trash N cards from the top of your deck."),
    ("Freeze", "Rest it. It cannot attack until the end of your opponent's next turn."),
    ("Desperate", "If you have 2 or less Life cards"),
    ("Dawn", "At the start of your turn"),
    ("Geared", ""),
)
MAIN = "[Activate: Main]"

SHOWN = {
    f"{MAIN} Remove 2 Gear counters from this card: Draw 1 card.": "loses 2 Gear markers",
    "[Auto] When the last Gear counter is removed from this card, draw 1 card.": "and has 0",
    "[Auto] When you play this card, if it has a Gear counter on it, draw 1 card.": "gains 1 Gear",
    f"{MAIN} Add 1 card from under this card to your hand.": "from under",
    "[Auto] When a card is placed under this card, draw 1 card.": "is placed under",
    "[Auto] When the attached Character attacks, draw 1 card.": "attacks",
    "[Auto] When one of your [Cog] tokens attacks, draw 1 card.": "Cog attacks",
    "[Auto] When you play a token, draw 1 card.": "creates Cog",
    f'{MAIN} Your Leader gains "[Auto] When this card attacks, Dredge 1." this turn.': "performs",
    f"{MAIN} This card becomes a copy of 1 of your opponent's Characters.": "draws",
    "[Permanent] This card has the effects of all cards under it.": "draws",
    f"{MAIN} Gain control of all Characters you own.": "P2 gains control",
    f"{MAIN} Transform this card.": "flipped over",
    f"{MAIN} Add 1 card from your Time Vault to your hand.": "Time Vault",
    f"{MAIN} Remove 1 Gear counter from a card in your Time Vault.": "loses 1 Gear marker",
    f"{MAIN} Trash this card from your hand: Draw 1 card.": "hand",
    "[Permanent] You may trash 1 card from your hand instead of paying this card's cost.": "plays",
    f"{MAIN} Roll a 20-sided die. If the result is 20, draw 1 card.": ": 20",
    "[Auto] When you roll a 6, draw 1 card.": ": 6",
    f"{MAIN} Declare a color. Rest 1 of your opponent's Characters of the declared color.": "red",
    f"{MAIN} K.O. all of your opponent's Characters with an odd cost.": "'d",
    "[Auto] When you play your third card each turn, draw 1 card.": "draws",
    "[Auto] When this card attacks, if it has attacked twice this turn, draw 1 card.": "draws",
    "[Auto] At the end of your turn, if you played 2 or more cards this turn, Dredge 1.": "perf",
    f"{MAIN} [Once Per Game] Draw 1 card.": "Refused",
    "[Permanent] This card must attack if able.": "Refused: the turn cannot end",
    f"{MAIN} Your opponent skips their next turn.": "P2 skips their turn",
    "[Auto] When you Freeze a Character, draw 1 card.": "performs Freeze",
    f"{MAIN} Rest 1 of your opponent's Characters with [Dawn].": "activates",
    "[Auto] When you play a Character with [Geared], draw 1 card.": "draws",
    "[Auto] When you have 3 or more cards in your Time Vault, draw 1 card.": "draws",
}
"""Each text, and something that its first run tells."""

SET = """
game: onepiece
zones: [Time Vault]
tokens: [{name: Cog, category: character, cost: 0, power: 1000, text: "[Blocker]"}]
keywords: {Geared: ""}
cards:
  - {id: T-1, name: Tock, category: character, colors: [red], cost: 2, power: 3000,
     types: [Automaton], text: "[Geared]"}
  - {id: T-2, name: Fitter, category: character, colors: [red], cost: 2, power: 3000, text: "%s"}
"""


def tried(text, game="onepiece"):
    kind = "character" if game == "onepiece" else "battle"
    token = CardDefinition("Cog", "Cog", kind, game, power=1000)
    if game == "onepiece":
        text = re.sub(r"\[(Auto|Permanent)\] ", "", text)
    else:
        text = text.replace("Character", "Battle Card").replace("[Cog]", "Cog")
    words = Glossary(KEYWORDS, tokens=(token,), zones=("Time Vault",))
    return try_card(card_for(text, game, kind, words)).abilities


def told(run):
    return "\n".join(run.narration())


def in_set(write, text):
    library = load_cards([write("set.yaml", SET % text)])
    (ability,) = try_card(library["T-2"], cards=library).abilities
    assert ability.verdict is Verdict.ACTED
    return ability.runs[0]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("text", "shown"), SHOWN.items())
def test_a_mechanic_acts_and_its_runs_are_scenarios_that_pass(game, text, shown):
    (ability,) = tried(text, game)
    assert (ability.verdict, ability.reason) == (Verdict.ACTED, "")
    assert shown in told(ability.runs[0])
    assert all(run.scenario("A run") for run in ability.runs)


@pytest.mark.parametrize(
    "text",
    [
        "[On Play] Draw 1 card for each card under this Character.",
        "The attached card gains +1000 power for each Gear counter on this card.",
        f"{MAIN} Flip a coin. If the number of heads is 2 or more, draw 1 card.",
    ],
)
def test_a_mechanic_that_can_never_act_is_idle(text):
    (ability,) = tried(text)
    assert ability.verdict is Verdict.IDLE


@pytest.mark.parametrize("game", GAMES)
def test_a_label_has_acted_once_its_card_has_it(game):
    (label,) = tried("[Geared]", game)
    assert "has the keyword Geared" in label.runs[0].contrast()[0]


def test_each_way_that_a_coin_falls_gets_a_run():
    (ability,) = tried("[On Play] Flip a coin. If heads, draw 1 card.")
    assert [run.steps[0]["rolls"] for run in ability.runs] == [["heads"], ["tails"]]


def test_several_options_are_chosen_together_until_each_has_been():
    (ability,) = tried("[On Play] Choose two:\n• Draw 1 card.\n• Rest this card.\n• Dredge 1.")
    assert [run.steps[0]["option"] for run in ability.runs] == [[1, 2], [1, 3]]


def test_text_that_an_opponents_card_gains_is_used_by_the_opponent():
    (ability,) = tried(
        '[On Play] Your opponent\'s Leader gains "[When Attacking] Trash 1 card from your hand."'
        " until the end of your opponent's next turn."
    )
    assert "is trashed from P2's hand" in told(ability.runs[0])


def test_an_ability_that_asks_what_was_declared_follows_the_declaration():
    _, asking = tried("[On Play] Declare a color.\nCharacters of the declared color cannot attack.")
    assert re.search(r"(?s)declares.*Refused", told(asking.runs[0]))


def test_before_and_after_show_markers_stacks_tokens_and_own_zones():
    (ability,) = tried(
        f"{MAIN} Remove 1 Gear counter from this card: Place 1 card from under this card in your"
        " Time Vault. Then, play 1 [Cog] token."
    )
    (before, _), (after, _) = ability.runs[0].tables()
    assert before["Character area"] == "Sample (5000, 1 Gear marker, over Card A)"
    assert after["Character area"] == "Sample (5000), Cog (1000, token, just played)"
    assert (before["Time Vault"], after["Time Vault"]) == ("", "Card A")


def test_the_back_of_any_card_is_tried():
    card = card_for(f"{MAIN} Transform this Character.")
    card = replace(card, back=replace(card.back, text="When this card transforms, draw 1 card."))
    assert [(each.field, each.verdict) for each in try_card(card).abilities] == [
        ("text", Verdict.ACTED),
        ("back_text", Verdict.ACTED),
    ]


@pytest.mark.parametrize(
    ("text", "real"),
    [
        ("[On Play] Play up to 1 [Tock] from your hand.", "Tock"),
        ("If you have [Tock], this Character gains +1000 power.", "Tock"),
        ("[On Play] Add 1 {Automaton} type card from your Time Vault to your hand.", "Tock"),
        ("When you play a Character with [Geared], draw 1 card.", "Tock"),
        ("[On Play] Rest 1 of your opponent's tokens.", "Cog"),
    ],
)
def test_a_real_card_takes_the_part_that_the_text_names(write, text, real):
    run = in_set(write, text)
    assert [card.name for card in run.real_cards] == [real]
    assert not run.cast()


def test_a_card_is_made_up_where_no_real_one_fits(write):
    run = in_set(
        write, "[On Play] Play 1 {Automaton} type Character with 9000 power from your hand."
    )
    assert not run.real_cards
    assert [fields["power"] for fields in run.cast().values()] == [9000]
