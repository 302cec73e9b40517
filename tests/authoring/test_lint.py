import pytest

from cardlang.authoring.checker import check_files, check_library
from cardlang.authoring.editor import Editor
from cardlang.formats.library import Library
from cardlang.formats.project import Project
from cardlang.language.problems import apply_fixes

LIFE = "you have 2 or less Life cards"
RIVALS = "up to 1 of your opponent's"


@pytest.mark.parametrize(
    ("text", "underlined"),
    [
        (
            "[Your Turn] [Opponent's Turn] This Character gains [Rush].",
            "[Your Turn] [Opponent's Turn]",
        ),
        ("[Opponent's Turn] [When Attacking] Draw 1 card.", "[Opponent's Turn] [When Attacking]"),
        (
            f"[On Play] If {LIFE} and 4 or more Life cards, draw 1 card.",
            f"{LIFE} and 4 or more Life cards",
        ),
        (
            "[On Play] If you have 6 or more Characters, draw 1 card.",
            "you have 6 or more Characters",
        ),
        (
            "[On Play] If you have less than 0 cards in your hand, draw 1 card.",
            "you have less than 0 cards in your hand",
        ),
        ("[DON!! x11] This Character gains [Rush].", "[DON!! x11]"),
        ("[On Play] DON!! -11: Draw 1 card.", "DON!! -11"),
        (
            f"[On Play] Rest {RIVALS} active rested Characters.",
            f"Rest {RIVALS} active rested Characters",
        ),
        (
            f"[On Play] K.O. {RIVALS} Characters with a cost of 2 or less and a cost of 5 or more.",
            f"K.O. {RIVALS} Characters with a cost of 2 or less and a cost of 5 or more",
        ),
        (
            "[On Play] If you have no Characters and 2 or more red Characters, draw 1 card.",
            "you have no Characters and 2 or more red Characters",
        ),
    ],
)
def test_a_condition_that_can_never_hold_is_a_warning(found, text, underlined):
    assert found(text) == [("impossible-condition", underlined)]


@pytest.mark.parametrize(
    "text",
    [
        f"[On Play] If {LIFE} or you have 4 or more Life cards, draw 1 card.",
        f"[On Play] If {LIFE} and your opponent has 4 or more Life cards, draw 1 card.",
        "[On Play] If you have 2 or less cards in your hand, draw 3 cards."
        " Then, if you have 5 or more cards in your hand, rest this Character.",
        "[On Play] If there are 6 or more Characters, draw 1 card.",
        "[Opponent's Turn] [On Play] Draw 1 card.",
        "[Activate: Main] [Once Per Turn] Draw 1 card.",
        "[Activate: Main] If you have 3 or less cards in your hand, draw 1 card.",
        "[Activate: Main] You may rest this Character: Draw 1 card.",
        "[Activate: Main] ②: Set up to 1 of your DON!! cards as active.",
        "[Activate: Main] Draw 1 card. Then, trash this Character.",
        "[On Play] Play up to 1 [pear  picker] from your hand.",
    ],
)
def test_text_that_only_looks_suspect_gets_no_lint(found, text):
    assert (
        not {"impossible-condition", "free-repetition", "unmatched-name"} & dict(found(text)).keys()
    )


def test_an_error_in_one_ability_hides_no_warning_in_another(found):
    assert found("[On Ply] Draw 1 card.\n[Activate: Main] Draw 1 card.") == [
        ("unknown-bracket", "[On Ply]"),
        ("free-repetition", "[Activate: Main]"),
    ]


def test_house_rules_move_the_ceilings(write, set_of):
    text = "rules: {don_deck_size: 12}\n" + set_of("[DON!! x11] This Character gains [Rush].")
    assert check_files(write("set.yaml", text)).diagnostics == ()


@pytest.mark.parametrize(
    "effect",
    [
        "Draw 1 card.",
        f"If {LIFE}, draw 1 card.",
        "You may reveal 1 card from your hand: Draw 1 card.",
        "You may rest this Character: Draw 1 card and set this Character as active.",
        "①: Draw 1 card and set up to 1 of your DON!! cards as active.",
    ],
)
def test_an_ability_that_repeats_for_nothing_is_a_warning(found, effect):
    assert found(f"[Activate: Main] {effect}") == [("free-repetition", "[Activate: Main]")]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("[Pear Pickr]", "[Pear Picker]"),
        ("{Orchrd Folk} type card", "{Orchard Folk} type card"),
        ("{Orchard} type card", "{Orchard Folk} type card"),
        ("[Orchard Folk]", "{Orchard Folk}"),
        ('card with a type including "Orchrd"', 'card with a type including "Orchard"'),
    ],
)
def test_a_name_that_no_card_has_gets_the_nearest(write, set_of, typed, meant):
    text = "[On Play] Add up to 1 {} from your trash to your hand.".format
    path = write("set.yaml", set_of(text(typed), more="types: [Orchard Folk]\n"))
    report = check_files(path)
    [problem] = Editor("onepiece", [report.entries[0].card]).problems(text(typed))
    assert [(d.code, d.severity) for d in report.diagnostics] == [("unmatched-name", "warning")]
    assert apply_fixes(text(typed), problem.fixes[:1]) == text(meant)


def test_a_name_that_another_cards_text_gives_is_known(write, set_of):
    asks = write("a.yaml", set_of("[On Play] Play up to 1 [Scarecrow] from your hand."))
    alias = set_of("Also treat this card's name as [Scarecrow] according to the rules.")
    assert check_files(asks).warnings == 1
    assert check_files(asks, write("b.yaml", alias.replace("A-1", "B-1"))).warnings == 0


@pytest.mark.parametrize(
    ("text", "code", "underlined", "mended"),
    [
        ("[On Play] Draw 1 crad.", "unknown-word", "crad", "[On Play] Draw 1 card."),
        ("[On Play] Drawa card.", "unknown-word", "Drawa", None),
        ("[On Ply] Draw 1 card.", "unknown-bracket", "[On Ply]", "[On Play] Draw 1 card."),
        (
            "[DON!! z2] This Character gains [Rush].",
            "unknown-bracket",
            "[DON!! z2]",
            "[DON!! x2] This Character gains [Rush].",
        ),
        (
            "This Character gains [Rsuh].",
            "unknown-bracket",
            "[Rsuh]",
            "This Character gains [Rush].",
        ),
        ("[On Play Draw 1 card.", "unclosed-bracket", "[", "[On Play] Draw 1 card."),
        ("On Play] Draw 1 card.", "unclosed-bracket", "]", "[On Play] Draw 1 card."),
        (
            "[On Play] Trash 1 card from your and.",
            "not-understood",
            "and",
            "[On Play] Trash 1 card from your hand.",
        ),
        (
            "[On Play] Draw 1 card. Then, this Character gains +1000 power.",
            "no-duration",
            "Then, this Character gains +1000 power",
            "[On Play] Draw 1 card. Then, this Character gains +1000 power during this turn.",
        ),
        (
            "[End of Your Turn] This Character gains +1000 power during this battle.",
            "no-battle",
            "during this battle",
            "[End of Your Turn] This Character gains +1000 power during this turn.",
        ),
        ("[On Play] Draw 12345678901 cards.", "out-of-range", "12345678901", None),
        ("[On Play] Draw 500 cards.", "odd-number", "Draw 500 cards", None),
    ],
)
def test_a_mistake_is_underlined_and_mended(text, code, underlined, mended):
    [problem] = Editor("onepiece").problems(text, "character")
    assert (problem.code, text[problem.start : problem.end]) == (code, underlined)
    assert mended is None or apply_fixes(text, problem.fixes[:1]) == mended


@pytest.mark.parametrize("word", ["inactive", "unrested"])
def test_a_word_two_slips_from_its_opposite_is_never_fixed_unseen(word):
    [problem] = Editor("onepiece").problems(f"[On Play] K.O. {RIVALS} {word} Characters.")
    assert not any(fix.safe for fix in problem.fixes if problem.severity == "error")


def test_the_official_pool_has_no_errors_and_no_false_warnings(official_cards):
    report = check_library(official_cards, Library(), Project())
    assert (report.ok, {d.code for d in report.diagnostics}) == (2302, {"printing-differs"})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[Activate: Main] Draw 1 card.", ("free-repetition", "[Activate: Main]")),
        (
            "[Activate: Main](Red): Switch up to 1 of your energy to Active Mode.",
            ("free-repetition", "[Activate: Main]"),
        ),
        ("[Activate: Main][Limit 1] Draw 1 card.", None),
        ("[Activate: Main] Play this card from your hand.", None),
        ("[Activate: Main](Red)(1): Switch up to 1 of your energy to Active Mode.", None),
        (
            "[Permanent] If your life is at 2 or less and your life is at 4 or more,"
            " this card gains [Blocker].",
            ("impossible-condition", "your life is at 2 or less and your life is at 4 or more"),
        ),
        ("[Evolve](Red): <Nobody>", ("unmatched-name", "<Nobody>")),
        ("[Evolve](Rde): <Ren : Young>", ("unknown-symbol", "(Rde)")),
        ("[Evolve](Red): <Ren : Young>", None),
        ("[EX-Evolve] <Ren: Young> with an energy cost of 2.", None),
        ("[Over Raelm 4]", ("unknown-bracket", "[Over Raelm 4]")),
        ("[Auto] When you play this card, play 1 Ember Token with 5000 power.", None),
        ("[Auto] When you play this card, draw 1 crad.", ("unknown-word", "crad")),
        ("[Auto When you play this card, draw 1 card.", ("unclosed-bracket", "[")),
        ("Draw 1 card.", ("no-timing", "Draw 1 card.")),
        (
            "[Auto] When you play this card, this card gets +5000 power.",
            ("no-duration", "When you play this card, this card gets +5000 power"),
        ),
        (
            "[Auto] When you play this card, draw 1 card. (It goes to your hand.)",
            ("unknown-reminder", "(It goes to your hand.)"),
        ),
        ("[Awaken] When your life is at 4 or less: Draw 1 card.", ("wrong-timing", "[Awaken]")),
    ],
)
def test_dragon_ball_gets_the_same_diagnostics(found, text, expected):
    assert found(text, "battle", more="characters: ['Ren: Young']\n") == [expected] * bool(expected)


def test_a_set_files_ignore_reaches_its_keywords_and_its_own_keys(write, set_of):
    text = "mood: calm\nkeywords: {Ripe: 'on play: draw a card'}\n" + set_of("[Blocker]")
    codes = [found.code for found in check_files(write("a.yaml", text)).diagnostics]
    assert codes == ["unknown-field", "draft-wording"]
    assert check_files(write("b.yaml", f"ignore: {codes}\n{text}")).diagnostics == ()
