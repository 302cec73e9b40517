"""Odd text that fuzzing found to be accepted. Each command must cope with it."""

import pytest

REVEAL = "[On Play] Reveal 1 card from the top of your deck. If that card is"


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("dragonball", "[Counter: Attack] Play this If your Leader is a card."),
        ("onepiece", "[On Play] If your Leader is a card, draw 1 card."),
        ("onepiece", "[On Play] If your Leader is not a card, draw 1 card."),
        ("onepiece", f"{REVEAL} a card or an Event, draw 1 card."),
        ("onepiece", f"{REVEAL} a {{Navy}} type or card with a cost of 4 or less, draw 1 card."),
    ],
)
def test_it_is_explained_and_tried(game, text, cardlang):
    explained = cardlang("explain", "--game", game, "--text", text)
    assert (explained.exit_code, "if: " in explained.stdout) == (0, True)
    assert "acted" in cardlang("try", "--game", game, "--text", text).stdout
