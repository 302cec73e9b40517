"""Text that has lost its line breaks means what it did with them, or asks for them."""

import pytest

from cardlang.authoring.editor import Editor
from cardlang.language.problems import apply_fixes

NOTE = "(This card can attack on the turn in which it is played.)"
WHEN = "When your opponent activates [Blocker], draw 1 card."
IF = "If you have 1 or less Life cards, this Character gains +1000 power."
REST = "Rest up to 1 of your opponent's Characters."
AUTO = "[Auto] When this card attacks,"


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("onepiece", f"[Rush] {NOTE}\n{WHEN}"),
        ("onepiece", f"[Blocker] {NOTE}\n{IF}"),
        ("onepiece", f"[Rush] [Blocker] {NOTE}\n{IF}"),
        ("onepiece", f"[Rush] {NOTE}\nwhen this attacks, draw a card"),
        ("onepiece", f"[On Play] Choose one:\n• {REST}\n• Draw 2 cards.\nThen, draw 1 card."),
        ("onepiece", f"[On Play] Your opponent chooses one:\n- Draw 1 card.\n- {REST}"),
        ("dragonball", f"[Blocker] {NOTE}\nWhen this card attacks, draw 1 card."),
        ("dragonball", f"[Blocker] {NOTE}\nIf your life is at 4 or less, this gets +5000 power."),
        ("dragonball", f"{AUTO} choose one:\n・Draw 2 cards.\n・Draw 3 cards.\nThen, draw 1 card."),
        ("dragonball", f"{AUTO} choose one:\n- Draw 2 cards.\n- Draw 3 cards."),
    ],
)
def test_it_means_the_same_without_its_line_breaks(game, text):
    editor, glued = Editor(game), text.replace("\n", "")
    meant = editor.read(text, None).abilities
    assert meant is not None
    assert len(meant) > 1 or "one:" in text
    fixes = [fix for problem in editor.problems(glued) for fix in problem.fixes if fix.safe]
    for version in (glued, editor.formatted(glued), apply_fixes(glued, fixes)):
        assert editor.read(version, None).abilities == meant


@pytest.mark.parametrize(
    ("game", "before", "after"),
    [
        ("onepiece", "[Rush] ", WHEN),
        ("onepiece", "[On Play] Draw 1 card.", WHEN),
        ("onepiece", f"[DON!! x1] This Character gains [Rush]. {NOTE}", IF),
        ("onepiece", f"[On Play] Choose one:• {REST}• Draw 2 cards.", "Draw 1 card."),
        ("dragonball", "[Blocker] ", "When this card attacks, draw 1 card."),
    ],
)
def test_a_line_break_in_doubt_is_asked_for(game, before, after):
    editor = Editor(game)
    [problem] = editor.problems(before + after)
    assert (problem.code, problem.start) == ("missing-line-break", len(before))
    assert editor.formatted(before + after) == before + after
