from dataclasses import replace

import pytest

from cardlang.cards import Back
from cardlang.games.dragonball.language.notation import KEYWORDS, SKILLS
from cardlang.games.dragonball.staging.sample_text import keyword_line
from cardlang.trials import Verdict, card_for, try_card

CATEGORIES = {
    **dict.fromkeys(("Awaken", "Awaken: Surge", "Wish"), "leader"),
    **dict.fromkeys(("Empower", "Rejuvenate"), "unison"),
    "Field": "extra",
    "Z-Awaken": "z-leader",
    "Z-Stack": "z-battle",
}
DECK_RULES = ("Dragon Ball", "Super Combo", "Ultimate")

ACTING = [
    "[Auto] When you combo with this card, this card gains +5000 combo power for the battle.",
    "[Auto] When this card is placed in your Drop Area from your deck by a skill, draw 1 card.",
    "[Auto] When you play this card using [Swap], draw 1 card.",
    "[Auto] When this card is placed in your Drop from your hand by your [Revive] skill, draw 1"
    " card.",
    "[Auto] When you play this card or when it attacks, if {Old Kiln} is under this card, draw 1"
    " card.",
    "[Auto] When you activate a [Union] skill, draw 1 card.",
    "[Auto] When you play this card, play 2 Ash Tokens with 5000 power.",
    "[Activate: Main] Remove 1 of your Ash Tokens from the game: Draw 1 card.",
    "[Activate: Battle](Red)(1): This card gets +5000 power for the battle.",
    "[Activate: Main] Choose up to 1 <Kaori> from your deck or life and add it to your hand, then"
    " shuffle any areas you looked through.",
    "[Counter: Attack] Negate the attack, then play this card.",
    "[Counter: Play] If the Battle Card being played has an energy cost of 3 or less, it's placed"
    " in its owner's Drop Area instead of being played.",
    "[Counter: Counter] Negate the [Counter].",
    "[Permanent] If there are 2 or more red cards in your Combo Area, this card gains [Critical].",
    "[Permanent] You can play this card from your hand without paying its energy cost.",
    "[-3][Activate: Main] Choose up to 1 of your opponent's Battle Cards and KO it.",
]


def tried(text, category=None):
    return try_card(card_for(text, "dragonball", category)).abilities


@pytest.mark.parametrize("keyword", [*KEYWORDS, *SKILLS])
def test_each_keyword_acts(keyword):
    (ability,) = tried(keyword_line(keyword), CATEGORIES.get(keyword, "battle"))
    assert (ability.verdict, ability.reason) == (Verdict.ACTED, "")
    assert keyword in DECK_RULES or ability.runs[0].scenario("A run")


@pytest.mark.parametrize("text", ACTING)
def test_a_skill_acts_in_the_position_made_for_it(text):
    (ability,) = tried(text)
    assert (ability.verdict, ability.reason) == (Verdict.ACTED, "")
    assert all(run.narration() and run.scenario("A run") for run in ability.runs)


def test_the_back_of_a_leader_is_tried_back_side_up():
    back = Back("Awake", 15000, "[Auto] When this card attacks, draw 1 card.")
    (ability,) = try_card(replace(card_for("", "dragonball", "leader"), back=back)).abilities
    assert (ability.field, ability.verdict) == ("back_text", Verdict.ACTED)
    assert ability.runs[0].given["p1"]["leader"]["flipped"]


def test_an_ability_that_another_hides_is_tried_alone():
    hidden, _ = tried(
        "[Permanent] Your Battle Cards can't be KO'd by your skills.\n"
        "[Permanent] Your Battle Cards can't be placed in a Drop Area by your skills."
    )
    assert hidden.verdict is Verdict.ACTED
    assert "struck out" in hidden.runs[0].title


def test_a_skill_that_cannot_act_is_idle():
    (ability,) = tried("[Activate: Main] If you have 2 or more Unison Cards in play: Draw 1 card.")
    assert ability.verdict is Verdict.IDLE
