"""Draft wording means what its official wording means, and says so."""

import re
from pathlib import Path

import pytest

from cardlang.authoring.lint import Linter
from cardlang.cards import Glossary
from cardlang.games import rulebook

PAGE = (Path(__file__).parents[2] / "docs" / "language.md").read_text(encoding="utf-8")
MANUAL = PAGE.split("\n## Draft wording\n")[1].partition("\n## ")[0]
WORDS = {
    "onepiece": Glossary((), (("type", "Reef Gang"), ("name", "Old Tully")), "Captain Mara"),
    "dragonball": Glossary((), (("trait", "Kilnborn"), ("character", "Kaori")), "Ember Kaori"),
}
ONE_PIECE = [
    *re.findall(r"(?m)^\| `(.*)` \| `(.*)` \|$", MANUAL),
    ("[On Play] Draw a card.", "[On Play] Draw 1 card."),
    ("Act main: draw 1 (1/turn)", "[Activate: Main] [Once Per Turn] Draw 1 card."),
    ("Can't play Stages", "You cannot play Stage cards."),
    (
        "With 2 don given, this has rush",
        "If this Character has 2 or more DON!! cards given, this Character gains [Rush].",
    ),
    ("At end of turn draw 1", "At the end of your turn, draw 1 card."),
    (
        "On Play: opp discards down to 4",
        "[On Play] Your opponent trashes cards from their hand until they have 4 cards in their "
        "hand.",
    ),
    (
        "When a Stage goes back to hand, draw 1",
        "When a Stage is returned to the owner's hand, draw 1 card.",
    ),
    (
        "If this would get KO'd, draw 1 instead",
        "If this Character would be K.O.'d, draw 1 card instead.",
    ),
    (
        "Can attack characters the turn it's played",
        "This Character can attack Characters on the turn in which it is played.",
    ),
    (
        "Your red characters in hand have +1000 counter",
        "All red Character cards in your hand have a +1000 Counter.",
    ),
    ("When you discard a card, draw 1", "When you trash a card from your hand, draw 1 card."),
    ("[on play] Draw 1 card.", "[On Play] Draw 1 card."),
    ("[On Play] Draw 1 card", "[On Play] Draw 1 card."),
    (
        "When attacking: Captain Mara gets +1.5k this battle",
        "[When Attacking] This Character gains +1500 power during this battle.",
    ),
    (
        "On Play: play up to 1 Old Tully from hand",
        "[On Play] Play up to 1 [Old Tully] from your hand.",
    ),
    (
        "On Play: up to 1 of your Reef Gang characters gains rush this turn",
        "[On Play] Up to 1 of your {Reef Gang} type Characters gains [Rush] during this turn.",
    ),
    (
        "On Play: your opponent sacrifices a character",
        "[On Play] Your opponent trashes 1 of their Characters.",
    ),
    (
        "(Activate Main) sacrifice another character: KO a 3 cost or less",
        "[Activate: Main] You may trash 1 of your Characters other than this Character:"
        " K.O. 1 Character with a cost of 3 or less.",
    ),
    (
        "When Attacking: opponent can't use Blockers this battle",
        "[When Attacking] Your opponent cannot activate [Blocker] during this battle.",
    ),
    ("On Play: play Old Tully from hand", "[On Play] Play 1 [Old Tully] from your hand."),
    ("On Play: you discard a card at random", "[On Play] Trash 1 card from your hand at random."),
    (
        "On Play: your opponent discards up to 2 cards at random",
        "[On Play] Your opponent trashes up to 2 cards from their hand at random.",
    ),
    ("On Play: untap 2 DON", "[On Play] Set 2 of your DON!! cards as active."),
    (
        "has blocker as long as your leader is Reef Gang",
        "If your Leader has the {Reef Gang} type, this Character gains [Blocker].",
    ),
    (
        "whenever your opponent plays an event, draw a card",
        "When your opponent activates an Event, draw 1 card.",
    ),
    (
        "costs 2 less if you have 2 or less life",
        "If you have 2 or less Life cards, give this card in your hand −2 cost.",
    ),
    (
        "[End of Turn] (OPT) untap 1 rested enemy character",
        "[End of Your Turn] [Once Per Turn] Set 1 of your opponent's rested Characters as active.",
    ),
    (
        "On Play: look at top 3 and put them back in any order",
        "[On Play] Look at 3 cards from the top of your deck and place them at the top of your"
        " deck in any order.",
    ),
    (
        "Activate Main: draw a card. Once per turn.",
        "[Activate: Main] [Once Per Turn] Draw 1 card.",
    ),
    (
        "[When Attacking] Draw 1 card. This effect can only be used once per turn.",
        "[When Attacking] [Once Per Turn] Draw 1 card.",
    ),
    (
        "On Play: your opponent trashes 2 random cards from their hand",
        "[On Play] Your opponent trashes 2 cards from their hand at random.",
    ),
    (
        "On Play: rest up to 1 of your enemy's characters",
        "[On Play] Rest up to 1 of your opponent's Characters.",
    ),
]
DRAGON_BALL = [
    ("Counter attack: negate", "[Counter: Attack] Negate the attack."),
    ("When this swings draw 1", "[Auto] When this card attacks, draw 1 card."),
    (
        "Act main: charge the top card of your deck rested",
        "[Activate: Main] Place the top card of your deck in your energy in Rest Mode.",
    ),
    ("Perm: this has blocker", "[Permanent] This card gains [Blocker]."),
    (
        "Main: 1 enemy battle card loses its skills this turn",
        "[Activate: Main] Negate the skills of 1 of your opponent's Battle Cards for the turn.",
    ),
    (
        "[Auto] When this enters play, bounce all Battle Cards.",
        "[Auto] When this card is played, return all Battle Cards to their owners' hands.",
    ),
    (
        "[Activate: Main] Draw 1 card. Use this skill only once per turn.",
        "[Activate: Main][Once per turn] Draw 1 card.",
    ),
    (
        "Main: opponent discards a card at random",
        "[Activate: Main] Your opponent discards 1 card at random.",
    ),
    ("Blocker\nwhen this is KOd draw 1", "[Blocker]\n[Auto] When this card is KO'd, draw 1 card."),
    ("Main: draw a card", "[Activate: Main] Draw 1 card."),
    (
        "activate main - pay 1 red and sac this: draw 2",
        "[Activate: Main](Red), place this card in its owner's Drop: Draw 2 cards.",
    ),
    (
        "Battle cards you control get +5k",
        "[Permanent] Your Battle Cards get +5000 power.",
    ),
    ("blocker, double strike", "[Blocker] [Double Strike]"),
    ("auto: when you play this card, draw a card", "[Auto] When you play this card, draw 1 card."),
    (
        "[Auto] When Ember Kaori attacks, it gets +5k this turn",
        "[Auto] When this card attacks, it gets +5000 power for the turn.",
    ),
    (
        "[Auto] When this card is played, mill 3",
        "[Auto] When this card is played, place 3 cards from the top of your deck in your Drop.",
    ),
    (
        "Permanent: your Kilnborn cards get +5000 power",
        "[Permanent] Your <<Kilnborn>> cards get +5000 power.",
    ),
]
CATEGORY = {"onepiece": "character", "dragonball": "battle"}


@pytest.mark.parametrize(
    ("game", "typed", "official"),
    [("onepiece", *pair) for pair in ONE_PIECE] + [("dragonball", *pair) for pair in DRAGON_BALL],
)
def test_a_draft_means_its_official_wording_and_is_warned_of(game, typed, official):
    linter = Linter(game).turn_to(WORDS[game])
    meant = rulebook(game).read(official, CATEGORY[game])
    assert meant.abilities and not meant.problems
    assert linter.read(typed, CATEGORY[game]).abilities == meant.abilities
    assert "draft-wording" in [problem.code for problem in linter.problems(typed, CATEGORY[game])]
    assert "draft-wording" not in [p.code for p in linter.problems(official, CATEGORY[game])]


@pytest.mark.parametrize(
    ("game", "typed", "code"),
    [
        ("onepiece", "On Play: this gets +2k", "no-duration"),
        # One word of its name is the card itself, and is not the name of other cards.
        ("onepiece", "On Play: rest your Leader Mara", None),
        ("onepiece", "Your red characters have +1000 counter", "wrong-place"),
        ("onepiece", "On Play: drw a card", "unknown-word"),
        ("onepiece", "On Play: play up to 1 Stranger from hand", "unknown-word"),
        (
            "onepiece",
            "On play: return a character other than Captain Mara from your trash to your hand",
            "ambiguous",
        ),
        # The card itself, or any card of that character.
        ("dragonball", "when Kaori attacks, draw a card", "ambiguous"),
    ],
)
def test_what_a_draft_leaves_open_is_refused(game, typed, code):
    reading = rulebook(game).read(typed, CATEGORY[game], WORDS[game])
    assert reading.abilities is None
    assert code is None or code in [problem.code for problem in reading.problems]


@pytest.mark.parametrize(
    ("orb", "fixes"),
    [
        ("(R)", [("(Red)", True)]),
        ("(B)", [("(Blue)", False), ("(Black)", False)]),
        ("(Mana)", []),
    ],
)
def test_no_fix_drops_a_cost_that_was_not_understood(orb, fixes):
    typed = f"[Activate: Main] {orb}, if this card is in your Drop Area: Play this card."
    (problem,) = Linter("dragonball").problems(typed, "battle")
    assert problem.code == "unknown-symbol"
    assert [(fix.replacement, fix.safe) for fix in problem.fixes] == fixes


@pytest.mark.parametrize(
    ("game", "typed", "codes"),
    [
        ("onepiece", "[On Play] Your Leader gains [Banish] (this turn).", {"unknown-symbol"}),
        ("onepiece", "[Blocker] (if you have 2 or less Life cards)", {"unknown-symbol"}),
        ("onepiece", "[Blocker] (It can step in front of an attack.)", set()),
        ("dragonball", "[Critical] (only during your turn)", {"unknown-symbol"}),
    ],
)
def test_a_proviso_after_a_keyword_is_not_taken_for_its_reminder(game, typed, codes):
    assert {
        problem.code for problem in rulebook(game).read(typed, CATEGORY[game]).problems
    } == codes


def test_no_official_one_piece_card_is_taken_for_a_draft(official_cards):
    linter = Linter("onepiece")
    warned = [
        card.id
        for card in official_cards.values()
        for problem in linter.turn_to(card.own_words).problems(card.text, card.category)
        if problem.code == "draft-wording"
    ]
    assert warned == []


def test_a_number_before_a_colon_is_a_unisons_marker_cost():
    read = rulebook("dragonball").read
    meant = read("[+1][Activate: Main] Draw 1 card.\n[-3][Activate: Main] Draw 2 cards.", "unison")
    assert meant.abilities
    assert read("+1: draw a card\n-3: draw 2", "unison").abilities == meant.abilities
