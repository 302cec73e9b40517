"""Either game says any general AST, and has words for it that can mean nothing else."""

import pytest

from cardlang.games import GAMES, registration, rulebook
from cardlang.language import nodes as n
from cardlang.language.nodes import Player

YOU, OPPONENT, BOTH, ACTOR = Player.YOU, Player.OPPONENT, Player.BOTH, Player.ACTOR
ONE = n.Quantity(1, 1)
CHARACTER, RESTED = n.Is("kind", "character"), n.Is("state", "rested")
DRAW, DRAW_TWO = n.Draw(ONE), n.Draw(n.Quantity(2, 2))
FIRST, SECOND = n.Ref("that", label="1"), n.Ref("that", label="2")
YOUR_TURN, TURN_END = n.Turn(YOU), n.Moment("turn_end")


def some(*filters, owner=OPPONENT, zones=(), count=ONE, label="1", **how):
    return n.Select(count, (n.Group(owner, zones, filters),), label=label, **how)


def every(*filters):
    return some(*filters, count=n.ALL)


KO, KO_TWO = n.KnockOut(some(CHARACTER)), n.KnockOut(some(CHARACTER, count=n.Quantity(2, 2)))
DISCARD = n.Move(some(owner=ACTOR, zones=("hand",)), n.Place("trash"))
REVEAL = n.By(BOTH, (n.Show(some(owner=ACTOR, zones=("hand",)), public=True),))
THEIR_REVEALED = n.Ref("revealed", label="1", owner=ACTOR)
HAND = n.Count((n.Group(ACTOR, ("hand",)),))
ATTACKED = n.Involved(n.When("attack"))


def exactly(game, *steps):
    """The exact wording, which is tried when no usual one reads back."""
    ability = n.Activated(("activate_main",), steps)
    return registration(game).speaker()(ability, is_exact=True).ability(ability)


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        (
            [n.Move(some(zones=("hand",), at_random=True), n.Place("trash"))],
            "Trash 1 card from your opponent's hand at random",
        ),
        ([KO, n.By(n.OwnerOf(FIRST), (DRAW,))], "its owner draws 1 card"),
        ([KO, n.By(n.OwnerOf(FIRST), (DISCARD,))], "its owner trashes 1 card from their hand"),
        ([KO, n.If(n.Matches(FIRST, (RESTED,), True), (DRAW,))], "if that Character was rested"),
        (
            [KO, n.If(n.Matches(FIRST, (n.Limit("power", ">=", 6000),), True), (DRAW,))],
            "if that Character had 6000 power or more",
        ),
        (
            [KO, n.Draw(n.Quantity(*[n.StatOf("cost", FIRST, True)] * 2))],
            "draw cards equal to the cost that Character had",
        ),
        ([KO_TWO, n.If(n.Alike(FIRST, "cost"), (DRAW,))], "those Characters have the same cost"),
        ([KO_TWO, n.If(n.Alike(FIRST, "color", False), (DRAW,))], "have different colors"),
        ([n.KnockOut(every(CHARACTER, ATTACKED))], "Characters that attacked during this turn"),
        ([n.KnockOut(every(n.Without(ATTACKED)))], "that have not attacked during this turn"),
        ([n.KnockOut(every(n.Involved(n.When("play"))))], "that were played during this turn"),
        ([KO, n.Damage(OPPONENT, 1, FIRST)], "that Character deals 1 damage to your opponent"),
        (
            [REVEAL, n.Play(n.Ref("revealed", label="1", owner=OPPONENT))],
            "play your opponent's revealed card",
        ),
        ([REVEAL, n.By(BOTH, (n.Play(THEIR_REVEALED),))], "plays the card they revealed"),
        (
            [KO, n.Choose(some(label="2")), n.SetState(n.Both((FIRST, SECOND)), "rested")],
            "rest those cards",
        ),
        (
            [n.By(BOTH, (n.If(n.Compare(HAND, ">=", 3), (DRAW,)),))],
            "Each player who has 3 or more cards in their hand draws 1 card",
        ),
        (
            [REVEAL, n.By(BOTH, (n.If(n.Matches(THEIR_REVEALED, (CHARACTER,)), (DRAW,)),))],
            "each player who revealed a Character card draws 1 card",
        ),
        ([DRAW_TWO, n.Show(n.Ref("drawn", label=n.DRAWN), True)], "reveal the drawn cards"),
    ],
)
def test_a_node_is_put_in_words(steps, words):
    assert words in rulebook("onepiece").describe(steps)


@pytest.mark.parametrize(
    ("step", "one_piece", "dragon_ball"),
    [
        (n.Cancel("attack"), "Negate the attack", "Negate the attack"),
        (
            n.Forbid(n.When("attack", player=OPPONENT), TURN_END, allowed=1),
            "Your opponent can only attack once during this turn",
            "Your opponent can only attack once for the turn",
        ),
        (
            n.Grant(n.This(), (n.Cannot(n.When("affect", cause=n.Cause("effect", OPPONENT))),)),
            "This card is not affected by your opponent's effects",
            "This card is not affected by your opponent's skills",
        ),
        (
            n.Grant(n.This(), (n.Cannot(n.When("blocked")),)),
            "This card cannot be blocked",
            "This card can't be blocked",
        ),
        (
            n.Alter(n.When("play", (n.This(),)), "enters_rested"),
            "This card is played rested",
            "This card is played in Rest Mode",
        ),
    ],
)
def test_each_game_says_what_only_the_other_prints(step, one_piece, dragon_ball):
    assert rulebook("onepiece").describe(step) == one_piece
    assert rulebook("dragonball").describe(step) == dragon_ball


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("ref", "words"),
    [
        (FIRST, "the first chosen card"),
        (SECOND, "the second chosen cards"),
        (n.Ref("played", label="1"), "the first played card"),
        (n.Ref("rest", label="2"), "the rest of the second chosen cards"),
        (n.Ref("that", label=n.SUBJECT), "the triggering card"),
        (n.Ref("that", label=n.OTHER), "the opposing card"),
    ],
)
def test_a_reference_has_words_that_fit_no_other_cards(game, ref, words):
    choices = n.Choose(some()), n.Choose(some(count=n.Quantity(2, 2), label="2"))
    assert exactly(game, *choices, n.Show(ref, public=True)).endswith(f"reveal {words}.")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("steps", "link"),
    [
        ([n.If(YOUR_TURN, (DRAW, DRAW_TWO))], "Then"),
        ([n.If(YOUR_TURN, (DRAW,)), DRAW_TWO], "In any case"),
        ([n.If(YOUR_TURN, (n.If(n.Did(), (DRAW,), (DRAW,)), DRAW_TWO))], "Either way"),
        ([n.If(YOUR_TURN, (n.If(n.Did(), (DRAW,)),)), DRAW_TWO], "In any case"),
        ([n.May((DRAW,)), DRAW_TWO], "Then"),
    ],
)
def test_a_link_says_how_far_an_if_or_a_may_reaches(game, steps, link):
    assert exactly(game, *steps).endswith(f"draw 1 card. {link}, draw 2 cards.")


def outlined(game, *steps):
    rows = rulebook(game).renderer.outline(n.Activated(("activate_main",), steps)).rows()
    return "\n".join(label + text for _, _, label, text in rows)


def test_a_may_is_all_or_nothing_only_where_if_you_do_asks():
    may, asked = n.May((DRAW, KO)), n.If(n.Did(), (DRAW,))
    assert "all of this, or none" in outlined("onepiece", may, asked)
    assert "all of this, or none" in outlined("onepiece", n.By(OPPONENT, (may,)), asked)
    assert "you may: as much of this as can be done" in outlined("onepiece", may, DRAW)


def test_an_outline_shows_the_filter_on_the_rest():
    look = n.Show(some(owner=YOU, zones=("deck",), count=n.Quantity(3, 3), position="top"), False)
    trash = n.Move(n.Ref("rest", "character", "1"), n.Place("trash"))
    assert "Trash the remaining Characters" in outlined("onepiece", look, trash)
    others = some(n.Is("color", "red"), n.Without(n.Among(FIRST)), count=n.ALL, label="2")
    said = outlined("dragonball", n.Choose(some()), n.KnockOut(others))
    assert "KO all of your opponent's red cards other than that card" in said


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("onepiece", "[On K.O.] You may trash 1 card. If you do, add it to your hand."),
        ("onepiece", "[On Play] If your Leader is red, draw 1 card. Rest 1 Character."),
        ("onepiece", "[On Play] Draw 2 cards and rest 1 Character if you have a Stage."),
        ("dragonball", "[Activate: Main] If your Leader is red, draw 1 card. KO 1 Battle Card."),
        ("dragonball", "[Counter: Play] Discard 1 card. If it is red, draw 1 card."),
    ],
)
def test_each_reading_of_a_doubt_is_offered_in_words_that_have_no_other(game, text):
    rules = rulebook(game)
    (problem,) = rules.read(text).problems
    meanings = [rules.read(fix.replacement).abilities for fix in problem.fixes]
    assert len(meanings) > 1
    assert meanings == rules.parser.readings(rules.parser.tokens(text))
