"""The manual's table has one example of each code; these are the further cases."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st


def refused(rules, text, category=None):
    reading = rules.read(text, category)
    assert reading.abilities is None
    return reading.problems[0]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("wrong-kind", "[On Play] K.O. your opponent's Leader."),
        ("wrong-kind", "[On Play] Rest up to 1 of your opponent's Leaders with a cost of 3."),
        ("wrong-kind", "[On Play] Give your Stage +1000 power during this turn."),
        ("wrong-kind", "This Character gains power equal to the power of your Stage."),
        ("wrong-kind", "[On Play] Play up to 1 Event from your hand."),
        ("wrong-kind", "[On Play] Return your Leader to the owner's hand."),
        ("wrong-kind", "[On Play] Add up to 1 Leader card from your trash to your hand."),
        ("wrong-place", "This Character is played rested."),
        ("unbound-reference", "[On K.O.] K.O. that card."),
        ("unclear-card", "[On Block] At the end of this turn, K.O. the attacking Character."),
        (
            "wrong-place",
            "[Main] Add 1 card from your trash to your hand. Give it −1 cost this turn.",
        ),
        ("wrong-place", "[On Play] Return up to 1 of your Characters to your deck."),
        ("wrong-place", "[On Play] Trash 1 card from the top of your hand."),
        ("wrong-place", "When this Character is returned to your hand, draw 1 card."),
        ("wrong-owner", "[On Play] Give 1 of your DON!! cards to your opponent's Leader."),
        ("unbound-reference", "[On Play] Trash the rest."),
        ("unbound-reference", "[On Play] Trash 1 card from their hand."),
        ("unbound-reference", "[On Play] Draw 1 card. If the trashed card is red, draw 1 card."),
        ("unbound-reference", "[On Play] Draw 1 card. If they do, draw 1 card."),
        ("unclear-card", "[On Play] Rest up to 1 Character with a different card name."),
        ("ambiguous", "[On Play] Draw 1 card. If your opponent has a Stage, trash it."),
        ("unclear-card", "All of your Characters gain +1000 power while they are rested."),
        ("unclear-card", "[On Play] K.O. all Characters if they are rested."),
        ("unclear-card", "[On Play] Add up to 1 {Fog} type card to your hand."),
        ("unclear-card", "[On Play] Look at your hand and trash them. Then, trash 1 card."),
        ("wrong-place", "[On Play] You may reveal 1 Event from your hand: Play 1 Character card."),
        ("unclear-card", "[On Play] Each player trashes 1 card. Then, play the trashed card."),
        ("no-duration", "[On Play] Characters gain +1000 power."),
        ("unclear-card", "This Character gains +1000 power for every DON!! card."),
        ("unbound-reference", "[On Play] Reveal 1 card from your hand and trash the rest."),
        ("unclear-list", "[On Play] Your Leader loses 1000 power and [Banish] during this turn."),
        ("misplaced-number", "[On Play] This Character loses 1000 power and 1 cost this turn."),
        ("missing-sign", "[On Play] Give 1 of your opponent's Characters 2000 power this turn."),
        ("misplaced-number", "This Character has 5000 power."),
        ("misplaced-number", "This Character has power equal to your Leader's power."),
        ("ambiguous", "All Character cards in your hand gain +1000 Counter."),
        ("unclear-player", "[On Play] K.O. 1 Stage. Then, trash 1 card from its owner's hand."),
        ("unclear-player", "[On Play] Look at either player's hand."),
        ("unclear-player", "[On Play] Shuffle either player's deck."),
        ("unclear-player", "[On Play] Trash 2 cards from each player's hand."),
        ("unclear-player", "[On Play] If there are 5 cards in each player's trash, draw 1 card."),
        ("unclear-player", "[On Play] If there are 5 cards in either player's hand, draw 1 card."),
        ("unclear-list", "[On Play] Give a total of 2 rested DON!! cards to all your Characters."),
        ("wrong-place", "This card cannot be trashed from your hand."),
        ("wrong-place", "[When Attacking] Play this card."),
        ("unclear-list", "[On Play] K.O. all Characters other than [Pim] and red Characters."),
        ("unclear-list", "[On Play] Trash 1 card other than an Event or a Stage from your hand."),
        ("unclear-list", "[On Play] Draw 1 card or [Blocker]."),
        ("unknown-symbol", "[On Play] K.O. up to 1 Character (5 cost max)."),
        ("unclear-trigger", "[Main] You may draw 1 card. If you do not rest 1 DON!!, draw 1 card."),
        ("wrong-kind", "[On Play] If your Leader has a cost of 2 or more, draw 1 card."),
        ("wrong-timing", "Otherwise, also treat this card's name as [Pim]."),
        ("wrong-place", "Your opponent's Characters cannot be played."),
    ],
)
def test_what_cannot_be_done_is_refused(code, text, rules):
    assert refused(rules, text).code == code


@pytest.mark.parametrize(
    ("code", "category", "text"),
    [
        ("wrong-timing", "character", "[Counter] Draw 1 card."),
        ("wrong-timing", "event", "[On Play] Draw 1 card."),
        ("wrong-timing", "stage", "[Blocker]"),
        ("wrong-timing", "event", "[Trigger] Activate this card's [Main] effect."),
        ("wrong-self", "stage", "[On Play] Rest this Leader."),
        ("wrong-kind", "event", "[Trigger] Play this card."),
        ("wrong-kind", "stage", "When this card attacks, draw 1 card."),
        ("wrong-kind", "leader", "When this card is K.O.'d, draw 1 card."),
        ("no-timing", "event", "Your Leader gains +1000 power."),
    ],
)
def test_what_a_category_cannot_have_is_refused(code, category, text, rules):
    assert rules.read(text).abilities
    assert refused(rules, text, category).code == code


def test_a_typo_is_underlined_and_mended(rules):
    text = "[Rush]\n[On Play] Rest up to 1 of your opponent’s Charcters."
    problem = refused(rules, text)
    assert text[problem.start : problem.end] == "Charcters"
    assert problem.hint == 'did you mean "Characters"?'


def test_every_faulty_ability_is_reported(rules):
    reading = rules.read("[On Play] Drow 1 card.\n[Blocker]\n[On Block] K.O. the rest.")
    assert [problem.code for problem in reading.problems] == ["unknown-word", "unbound-reference"]


def test_text_with_two_meanings_shows_both(rules, read):
    text = "[On Play] Rest up to 1 Stage. Then, if your Leader is [Pim], set it as active."
    problem = refused(rules, text)
    first, second = (line.partition(". ")[2] for line in problem.hint.splitlines()[1:])
    assert problem.code == "ambiguous"
    assert read(first) != read(second)


PIECES = (
    "[On Play]|[Main]|[Blocker]|[Pim]|{Fog} type|If|When|you|may|your|opponent's|up to|1|of|all|"
    "Characters|cards|this Character|it|draw|rest|K.O.|gains|+1000 power|during this turn|and|or|"
    "then|instead|from|hand|to|cannot|have|Choose one|\n•|,|.|:|(|]|①|DON!! −1"
)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=10).map(" ".join) | st.text(PIECES))
def test_any_text_is_read_or_has_an_error(rules, text):
    reading = rules.read(text, "character")
    has_error = any(problem.severity == "error" for problem in reading.problems)
    assert (reading.abilities is None) == has_error
