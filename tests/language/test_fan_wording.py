"""Text as fans type it means its official wording. What it leaves open is offered as fixes."""

import csv
import re
from pathlib import Path

import pytest

from cardlang.cards import Glossary
from cardlang.games import rulebook
from cardlang.language.problems import apply_fixes

TYPES = [("type", each) for each in ("Reef Gang", "Dockhands", "Navy")]
NAMES = [("name", each) for each in ("Gull", "Captain Ro", "Tide Bell")]
WORDS = {
    "onepiece": Glossary((), (*TYPES, *NAMES), "Mara Finn"),
    "dragonball": Glossary((), (("trait", "Kilnborn"),), "Ember Kaori"),
}
CATEGORY = {"onepiece": "character", "dragonball": "battle"}
ONE_PIECE = re.findall(
    r"(?m)^(\w+): (.*)\n= (.*)$",
    Path(__file__).with_name("fan_wording.txt").read_text(encoding="utf-8"),
)
DRAGON_BALL = [
    ("Start of your turn: draw 1", "[Auto] At the start of your turn, draw 1 card."),
    ("<Blocker>", "[Blocker]"),
    ("Your Turn: this gets +5k", "[Permanent] If it's your turn: This card gets +5000 power."),
    ("This card cannot be destroyed in combat", "[Permanent] This card can't be KO'd in battle."),
    (
        "Main: Choose: draw 1; or KO up to 1 of your opponent's battle cards",
        "[Activate: Main] Choose one:\n• Draw 1 card.\n"
        "• Choose up to 1 of your opponent's Battle Cards and KO it.",
    ),
    (
        "Main: you may discard 1 card - draw 2",
        "[Activate: Main] Discard 1 card from your hand: Draw 2 cards.",
    ),
    (
        "On KO: mill the top 2 cards of your deck",
        "[Auto] When this card is KO'd, place the top 2 cards of your deck in your Drop.",
    ),
    (
        'On Play: play up to 1 "Kilnborn" trait battle card from your discard pile',
        "[Auto] When this card is played, play up to 1 <<Kilnborn>> Battle Card from your Drop.",
    ),
    (
        "On Play: if your Leaders power is 15000 or higher, draw 1",
        "[Auto] When this card is played, if your Leader has 15000 power or more, draw 1 card.",
    ),
    (
        "[Activate: Main] Draw 1 card. Activate this only if you have 2 or less cards in hand.",
        "[Activate: Main] If you have 2 or less cards in your hand: Draw 1 card.",
    ),
]


def test_each_shared_case_means_its_official_wording(shared):
    with (shared / "cases" / "wording.tsv").open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
    read = rulebook("onepiece").read
    assert rows
    for category, typed, official in rows:
        meant = read(official, category).abilities
        assert meant, official
        assert read(typed, category).abilities == meant, typed


@pytest.mark.parametrize(
    ("game", "category", "typed", "official"),
    [("onepiece", *row) for row in ONE_PIECE]
    + [("dragonball", "battle", *pair) for pair in DRAGON_BALL],
)
def test_typed_text_means_its_official_wording(game, category, typed, official):
    meant, reading = (
        rulebook(game).read(text.replace("\\n", "\n"), category, WORDS[game])
        for text in (official, typed)
    )
    assert meant.abilities and not meant.problems
    assert reading.abilities == meant.abilities


def test_a_card_that_says_it_has_no_text_has_no_ability():
    reading = rulebook("onepiece").read("No effect", "character")
    assert reading.abilities == ()
    assert [problem.code for problem in reading.problems] == ["draft-wording"]


@pytest.mark.parametrize(
    ("game", "typed", "code"),
    [
        ("onepiece", "On Play: give a character -3000 power", "no-duration"),
        ("onepiece", "On Play: this gets +2k until next turn", "unclear-player"),
        ("onepiece", "On Play: rest this character draw 1", "ambiguous"),
        ("onepiece", "On Play: trash 1; draw 1", "ambiguous"),
        ("onepiece", "On Play: Choose: draw 1; or rest a character. Then mill 1", "ambiguous"),
        ("onepiece", "This card's cost is reduced by 1 for each of your Stages.", "ambiguous"),
        ("onepiece", "On Play: pay 1 life: draw 2", "wrong-place"),
        ("onepiece", "On Play: your opponent loses 2 life", "wrong-place"),
        ("dragonball", "Main: Discard 1 card; draw 2", "ambiguous"),
        ("dragonball", "Main: pay 1 life: draw 2", "wrong-place"),
    ],
)
def test_each_completion_of_what_is_left_open_is_offered(game, typed, code):
    read = rulebook(game).read
    (problem,) = (each for each in read(typed, CATEGORY[game]).problems if each.severity == "error")
    assert problem.code == code
    assert not any(fix.safe for fix in problem.fixes)
    meanings = {read(apply_fixes(typed, [fix]), CATEGORY[game]).abilities for fix in problem.fixes}
    assert len(meanings) == 2 and None not in meanings


@pytest.mark.parametrize(
    ("category", "typed", "meant"),
    [("character", "[Main]", "[Activate: Main]"), ("event", "[Activate: Main]", "[Main]")],
)
def test_the_main_timing_of_another_category_is_refused_with_the_right_one(category, typed, meant):
    (problem,) = rulebook("onepiece").read(f"{typed} Draw 1 card.", category).problems
    assert (problem.code, [fix.replacement for fix in problem.fixes]) == ("wrong-timing", [meant])


def test_if_you_do_not_denies_the_trailing_condition_before_it():
    read = rulebook("onepiece").read
    typed = "[On Play] Draw 2 cards if you have a Stage, and draw 1 card if you don't."
    plain = "[On Play] If you have a Stage, draw 2 cards. Otherwise, draw 1 card."
    assert read(typed).abilities == read(plain).abilities is not None


def test_a_standing_effect_cannot_ask_whether_something_was_done():
    typed = "This character gains Blocker. If you do, this character gains Rush."
    reading = rulebook("onepiece").read(typed, "character")
    assert [problem.code for problem in reading.problems] == ["unclear-trigger"]


def test_a_closing_if_can_ask_about_the_one_card_that_attacks():
    read = rulebook("onepiece").read
    meant = read("[On Block] If the attacking Character is red, K.O. the attacking Character.")
    typed = read("[On Block] K.O. the attacking Character if it is red.")
    assert meant.abilities and typed.abilities == meant.abilities
