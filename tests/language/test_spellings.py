import pytest

DRAW = " Draw 1 card."


@pytest.mark.parametrize(
    ("typed", "official"),
    [
        ("[On Play] Don!! -1:", "[On Play] DON!! −1:"),
        ("[On Play] DON!! –1", "[On Play] DON!! −1:"),
        ("DON!! x1 [When attacking]", "[DON!! x1] [When Attacking]"),
        ("[Don!! ×1] [When Attacking]", "[DON!! x1] [When Attacking]"),
        ("[Activate: Main] (1):", "[Activate: Main] ①:"),
        ("[Activate: Main] ➁:", "[Activate: Main] ②:"),
        ("Activate (Main) (1):", "[Activate: Main] ①:"),
        ("Activate (Main) (1)", "[Activate: Main] ①:"),
        ("Active Main (1):", "[Activate: Main] ①:"),
        ("Active Main (1)", "[Activate: Main] ①:"),
        ("[When K.O.]", "[On K.O.]"),
        ("[on ko]", "[On K.O.]"),
        ("[Once per turn] [When attacking]", "[When Attacking] [Once Per Turn]"),
        ("【On Play】", "[On Play]"),
        ("[Opponent’s Turn] [On K.O.]", "[Opponent's Turn] [On K.O.]"),
    ],
)
def test_an_informal_heading_means_the_official_one(typed, official, read):
    assert read(typed + DRAW) == read(official + DRAW)


BOOST = "Your Leader gains +1000 power"
KO = "K.O. up to 1 of your opponent's Characters"
PLAY = "Play up to 1 Character card"


@pytest.mark.parametrize(
    ("typed", "official"),
    [
        (f"{BOOST} until the end of this turn", f"{BOOST} during this turn"),
        (f"{BOOST} until end of turn", f"{BOOST} during this turn"),
        (f"{BOOST} this turn", f"{BOOST} during this turn"),
        (f"{BOOST} until your next turn", f"{BOOST} until the start of your next turn"),
        ("Increase your Leader's power by 1,000 this turn", f"{BOOST} during this turn"),
        (
            "Reduce the cost of up to 1 Character by 2 this turn",
            "Give up to 1 Character −2 cost during this turn",
        ),
        ("KO up to one opponent's character", KO),
        (f"{KO} whose power is 3000 or less", f"{KO} with 3000 power or less"),
        (f"{KO} that costs 3 or less", f"{KO} with a cost of 3 or less"),
        (f"{KO} with a cost between 2 and 4", f"{KO} with a cost of 2 to 4"),
        (f"{PLAY} named [Pim] from your hand", "Play up to 1 [Pim] Character card from your hand"),
        (f"{PLAY} from your hand without paying its cost", f"{PLAY} from your hand"),
        ("Rest 2 DON!! cards", "Rest 2 of your DON!! cards"),
        (
            "Your opponent returns 1 DON!! card to their DON!! deck",
            "Your opponent returns 1 of their DON!! cards to their DON!! deck",
        ),
        ("Draw a card", "Draw 1 card"),
        ("Trash the top card of your deck", "Trash 1 card from the top of your deck"),
        ("Deal 1 damage to your opponent's Leader", "Deal 1 damage to your opponent"),
        ("You may rest your Stage to draw 1 card", "You may rest your Stage: Draw 1 card"),
        (
            "Rest your Leader unless you trash 1 card from your hand",
            "You may trash 1 card from your hand. If you do not, rest your Leader",
        ),
        (
            "The turn player trashes 1 card from their hand",
            "If it is your turn, trash 1 card from your hand."
            " Otherwise, your opponent trashes 1 card from their hand",
        ),
        ("If your hand is empty, draw 1 card", "If you have 0 cards in your hand, draw 1 card"),
        (
            "If you do not have 2 Characters, draw 1 card",
            "If you do not have 2 or more Characters, draw 1 card",
        ),
    ],
)
def test_another_wording_of_an_effect_has_the_same_meaning(typed, official, read):
    assert read(f"[On Play] {typed}.") == read(f"[On Play] {official}.")


@pytest.mark.parametrize(
    ("typed", "official"),
    [
        ("When your Leader takes damage", "When you take damage"),
        ("Each time your opponent declares an attack", "When your opponent attacks"),
        ("When this Character becomes active", "When this Character is set as active"),
        ("When your Character activates [Blocker]", "When your Character blocks"),
        ("At the start of your End Phase", "At the end of your turn"),
    ],
)
def test_another_wording_of_an_event_has_the_same_meaning(typed, official, read):
    assert read(f"{typed}, draw 1 card.") == read(f"{official}, draw 1 card.")


@pytest.mark.parametrize(
    "typed", ["The cost of playing this card will be reduced by 1.", "This card costs 1 less."]
)
def test_a_cards_own_discount_works_from_the_hand(typed, read):
    assert read(typed) == read("Give this card in your hand −1 cost.")


def test_abilities_need_no_line_between_them(read):
    assert read("[Rush] [On Play] Draw 1 card.[On K.O.] Draw 2 cards.") == read(
        "[Rush]\n[On Play] Draw 1 card.\n[On K.O.] Draw 2 cards."
    )


def test_a_name_may_hold_stops_quotes_and_parentheses(read):
    (ability,) = read('[On Play] Play up to 1 [Dr. "Ox" Jr. (Old)] from your hand.')
    assert ability.steps[0].cards.among[0].filters[0].value == 'Dr. "Ox" Jr. (Old)'


def test_an_unknown_reminder_is_skipped_with_a_warning(rules, read):
    reading = rules.read("[On Play] Draw 1 card. (It goes to your hand.)")
    assert reading.abilities == read("[On Play] Draw 1 card.")
    assert [(p.code, p.severity) for p in reading.problems] == [("unknown-reminder", "warning")]


@pytest.mark.parametrize(
    "note", ["Only if you have 2 or less Life cards.", "Then draw one more.", "unless it is rested"]
)
def test_a_rule_in_parentheses_is_refused(rules, note):
    problems = rules.read(f"[On Play] Draw 1 card. ({note})").problems
    assert [(p.code, p.severity) for p in problems] == [("unknown-symbol", "error")]
