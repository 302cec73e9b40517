import json
from dataclasses import replace

import pytest

from cardlang.cards import Back
from cardlang.formats.library import load_cards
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

STAGED = {
    "a cheaper Counter": "[Permanent] When activating a [Counter] skill of a blue card from your"
    " hand, reduce the energy cost of that card by 1.",
    "a life card face up": "[Auto] When a card is placed in your life face up, draw 2 cards.",
    "a stack that grows": "[Auto] When the number of cards under this card reaches 3 or higher,"
    " draw 2 cards.",
    "a play in Rest Mode": "[Auto] When one of your <Kaori> cards is played in Rest Mode, draw 2"
    " cards.",
    "a second Extra": "[Permanent] You can only activate red Extras from your hand once per turn.",
    "a Battle Card's Counter": "[Counter: Counter] Negate the Battle Card's [Counter: Attack]"
    " skill.",
    "an offer that is refused": "[Activate: Main] Look at the top card of your deck. You may add"
    " it to your hand. If you added a card to your hand, discard 1 card, otherwise draw 2 cards.",
    "a card just put at the bottom": "[Auto] When you activate an [Overlord] skill, look at the"
    " bottom card of your deck; if it has an energy cost of 4 or less, add it to your hand;"
    " otherwise, draw 2 cards.",
    "a keyword's reminder": "[Dual Attack] (Once per turn, when this card attacks, switch this card"
    " to Active Mode after the battle.)",
    "back from the Drop after its battle": "[Auto] At the end of a battle in which this card was"
    " used in a combo from your hand, play this card from your Drop, then draw 2 cards.",
    "in the Combo Area for a KO": "[Auto] If this card is in your Combo Area : When one of your"
    " <Kaori> cards attacks and KOs an opponent's Battle Card, draw 2 cards.",
    "in the Combo Area for an Extra": "[Auto] If this card is in your Combo Area : When you"
    " activate a green Extra, draw 2 cards.",
    "tokens in the Combo Area": "[Activate: Battle] If you have 3 or more tokens in your Combo"
    " Area : Draw 2 cards.",
    "a change to combo cards": "[Permanent] <Kaori> cards in your Combo Area get +2000 combo power"
    " while this card is in a battle.",
    "one combo card leaves first": "[Auto] When a card in your Combo Area is placed in its owner's"
    " Drop, play up to 1 <Kaori> card from your Combo Area.",
    "a combo from the Drop": "[Permanent] You can use <Kaori> cards from your Drop in combos.",
    "kept as Z-Energy": "[Auto] If you have a <Kaori> card in your Combo Area : When this card is"
    " added to Z-Energy, draw 2 cards.",
    "a ban on skills in a battle": "[Permanent] While this card is in a battle, your opponent can't"
    " activate Extra skills.",
    "protection in a battle": "[Permanent] While this card is in a battle, it can't be KO'd by your"
    " opponent's skills.",
    "a Z-Card is played": "[Auto] When you play a <Kaori> Z-Battle Card, draw 2 cards.",
    "a Z-Extra is placed": "[Auto] When you place a Z-Extra in a Battle Area, draw 2 cards.",
    "a Field is placed": "[Auto] When a player places a [Field] Extra Card in a Battle Area, draw 2"
    " cards.",
    "a card with Z-Stack": "[Activate: Main] Choose 1 of your Battle Cards with [Z-Stack] and it"
    " gets +2000 power for the turn.",
    "a cheaper Z-Awaken": "[Permanent] Reduce the [Z-Awaken] skill cost on <Kaori> cards in your"
    " Z-Deck by (Red).",
    "a Leader under a Z-Leader": "[Activate: Main] If a <Kaori> Leader is under your Z-Leader :"
    " Draw 2 cards.",
    "a skill from Z-Energy": "[Auto] When one of your Z-Energy cards activates [Evolve], draw 2"
    " cards.",
    "the Unison that paid": "[Activate: Main][Spirit Boost 2] Draw 1 card. If you removed a marker"
    " from one of your blue Unison Cards using this skill, draw 2 cards.",
    "control of a Unison": "[Activate: Main] Choose 1 of your opponent's Unison Cards and gain"
    " control of it.",
    "a card evolves": "[Auto] When one of your <Kaori> cards evolves, draw 2 cards.",
    "it has played itself": "[Counter: Attack] Play this card. If you played a card, draw 2 cards.",
    "a rested card was KO'd": "[Activate: Main] Choose up to 1 of your opponent's Battle Cards and"
    " KO it. If this skill KO'd a Rest Mode card, draw 2 cards.",
    "it is among the chosen": "[Activate: Main] Choose up to 1 of your cards, switch it to Active"
    " Mode, and if you switched this card to Active Mode by this skill, draw 2 cards.",
    "the opponent has no card to give": "[Activate: Main] Your opponent chooses 1 of their Extras"
    " and places it in its owner's Drop. If they don't place a card in their Drop, draw 2 cards.",
    "at work from the Warp": "[Permanent] If this card is in your Warp, you can't play <Kaori>"
    " cards.",
    "a Leader with one character": "[Activate: Main] If your Leader is a <Kaori>-only card and you"
    " have a <Renji> card in play : Draw 2 cards.",
    "a chosen card that is no Leader": "[Activate: Main] Choose 1 of your <Kaori> cards, negate its"
    " skills for the turn, and place it in its owner's Drop : Draw 2 cards.",
    "either face mode": "[Activate: Main] Choose up to 1 card in your Battle Area and switch it to"
    " Revealed Mode or Hidden Mode.",
    "a free Extra": "[Permanent] You may activate {Old Kiln} from your hand without paying its"
    " energy cost.",
    "many of the chosen": "[Activate: Main] Send any number of cards from your Drop to your Warp."
    " If 4 or more of them have different card names, draw 2 cards.",
    "two combos from the field": "[Auto] When you combo with 1 of your cards, if your Combo Area"
    " has 2 or more red cards that you comboed with from a Battle Area, draw 2 cards.",
    "the opponent's cards under it": "[Activate: Main] If there are 2 cards owned by your opponent"
    " under this card : Draw 2 cards.",
    "a play that is declined": "[Activate: Main] Look at the top card of your deck, and you may"
    " play it if it's a <Kaori> card, and if you don't, place it at the bottom of your deck.",
    "a marker for every two cards": "[Activate: Main] Remove a marker from your opponent's Unison"
    " for every 2 cards in your Drop.",
    "a cheaper Z-Extra": "[Activate: Main] During this turn, the next time you place a Z-Extra in"
    " your Battle Area, reduce its energy cost by (Red).",
}
STAGED_ON = [
    ("leader", "[Auto] At the end of your turn, flip this card to its back side."),
    ("z-leader", "[Z-Awaken](Red), when you have 2 or more cards in your Combo Area : <Kaori>"),
    ("z-unison", "[Empower Blue 1]"),
    (
        "z-leader",
        "[Activate: Main] Remove this card from the game, then place up to 1 <Kaori> Z-Leader from"
        " under your Leader on top of your Leader.",
    ),
    (
        "unison",
        "[Auto] If {Old Kiln} is in play in your Unison Area : When this card in a Unison Area is"
        " placed into its owner's Drop, draw 2 cards.",
    ),
    (
        "unison",
        "[-X][Activate: Main] If you removed 3 or more markers using this skill, this card gets"
        " +2000 power for the turn.",
    ),
    (
        "z-leader",
        "[Activate: Main] Place 2 non-Leader cards from under this card in their owners' Drops :"
        " Draw 2 cards.",
    ),
    ("z-battle", "[Permanent] Reduce the Z-Energy cost of this card in your Z-Deck by 1."),
    ("z-battle", "[Auto] When this card is placed under a <Kaori> card, draw 2 cards."),
    (
        "battle",
        "[Counter: Attack] Negate the attack.\n[Permanent] If all of your energy is in Rest Mode,"
        " you can activate this card's [Counter] skill from your hand without paying its energy"
        " cost.",
    ),
    (
        "battle",
        "[Swap 2] (1): <Kaori>\n[Auto] When this card is added to your hand by [Swap], draw 2"
        " cards.",
    ),
    (
        "battle",
        "[Revive Red/Blue]\n[Permanent] You can activate this card's [Revive] from your Drop"
        " without paying its skill cost by removing 1 Ash Token in your Battle Area from the game"
        " instead.",
    ),
    (
        "battle",
        "[Dual Attack]\n[Auto][Once per turn] When this card attacks, draw 2 cards. At the end of"
        " the turn, switch this card to Active Mode.",
    ),
    (
        "battle",
        "[Auto] When this card attacks, choose up to 1 of your opponent's Battle Cards and send"
        " it to its owner's Warp.\n[Auto] When this card attacks and KOs an opponent's Battle"
        " Card, draw 2 cards.",
    ),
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


@pytest.mark.parametrize("need", STAGED)
def test_a_skill_is_given_what_it_needs(need):
    (ability,) = tried(STAGED[need], "battle")
    assert (ability.verdict, ability.reason) == (Verdict.ACTED, "")
    assert all(run.scenario("A run") for run in ability.runs)


@pytest.mark.parametrize(("category", "text"), STAGED_ON)
def test_a_skill_acts_beside_the_rules_and_skills_of_its_card(category, text):
    assert {(each.verdict, each.reason) for each in tried(text, category)} == {(Verdict.ACTED, "")}


def test_a_unison_that_loses_an_orb_is_paid_for_with_other_energy():
    text = "[Permanent] Reduce the specified cost of this card in your hand by (Red)."
    card = replace(card_for(text, "dragonball", "unison"), specified=(("red", 2),))
    assert try_card(card).ok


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


@pytest.mark.parametrize(
    "text",
    [
        "[Permanent] If you have 2 or less energy, you can't place this card in your Combo Area"
        " from any area.\n[Auto] When you combo with this card, draw 2 cards.",
        "[Permanent] Battle Cards chosen with this card's skill can't attack.\n[Auto] When you play"
        " this card, choose 1 of your opponent's Battle Cards and it gets -1000 power for the"
        " turn.",
        "[Auto] When you play this card, send 1 card from your Drop to your Warp.\n[Auto] When this"
        " card is KO'd, add all cards sent to your Warp with this card's skill to your hand.",
        "[Evolve](1): <Kaori>\n[Permanent] If you played this card with [Evolve], it can't be KO'd"
        " in battle.",
        "[Evolve](1): <Kaori>\n[Permanent] If you have any non-red cards in your energy, you can't"
        " play this card from any area.\n[Permanent] If you have 2 or less energy, you can't play"
        " this card from any area.",
    ],
)
def test_a_skill_acts_that_hangs_on_another_of_its_card(text):
    assert {(each.verdict, each.reason) for each in tried(text, "battle")} == {(Verdict.ACTED, "")}


def test_a_card_evolves_from_the_one_that_its_skill_names():
    text = (
        "[Evolve](1): <Kaori>\n[Auto] When a {Kaori, Potter} evolves into this card, draw 1 card."
    )
    assert {each.verdict for each in tried(text, "battle")} == {Verdict.ACTED}


def test_a_cheaper_z_extra_is_placed():
    (ability,) = tried(STAGED["a cheaper Z-Extra"])
    assert "P1 places Card A from P1's Z-Deck." in ability.runs[0].narration()


def tried_beside(write, category, text, named):
    cards = [
        {"id": "T-1", "name": "Old Kiln", "colors": ["red"], "cost": 1, **named},
        {"id": "T-2", "name": "Potter", "colors": ["red"], "power": 10000, "category": category},
    ]
    cards[1] |= {"text": text} | ({"cost": 1} if category == "battle" else {})
    file = write("set.yaml", json.dumps({"game": "dragonball", "cards": cards}))
    library = load_cards([file], keep_going=True)
    (ability,) = try_card(library["T-2"], cards=library).abilities
    assert ability.verdict is Verdict.ACTED
    return ability.runs[0]


@pytest.mark.parametrize(
    ("category", "text", "named"),
    [
        (
            "leader",
            "[Auto] When this card is placed in your Leader Area, activate up to 1 {Old Kiln} from"
            " your deck.",
            {"category": "extra", "text": "[Barrier][Field]"},
        ),
        (
            "battle",
            "[Activate: Main] Play this card from under an {Old Kiln} in your Battle Area.",
            {"category": "z-extra", "z_cost": 1},
        ),
    ],
)
def test_a_real_field_or_z_extra_takes_the_part_of_its_name(write, category, text, named):
    assert [card.id for card in tried_beside(write, category, text, named).real_cards] == ["T-1"]


def test_a_field_whose_text_is_refused_has_a_field_to_stand_in_for_it(write):
    text = "[Activate: Main] Activate up to 1 {Old Kiln} from your deck."
    run = tried_beside(write, "battle", text, {"category": "extra", "text": "[Field]\nBake a pie."})
    assert run.cast()["Old Kiln"]["text"] == "[Field]"


def test_a_negated_keyword_is_named():
    (ability,) = tried("[Permanent] Negate the [Blocker] skill of your opponent's Battle Cards.")
    assert "has its [Blocker] negated" in ability.runs[0].contrast()[0]


def test_a_skill_that_cannot_act_is_idle():
    (ability,) = tried("[Activate: Main] If you have 2 or more Unison Cards in play: Draw 1 card.")
    assert ability.verdict is Verdict.IDLE
