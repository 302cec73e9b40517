import random
import re

import pytest

from cardlang.authoring.editor import Editor
from cardlang.formats.library import load_cards
from cardlang.games import GAMES

EDITOR = Editor("onepiece")
NOTE = "(You may return the specified number of DON!! cards from your field to your DON!! deck.)"


@pytest.mark.parametrize(
    ("typed", "official"),
    [
        ("[on play] draw a card", "[On Play] Draw 1 card."),
        ("[blocker] [on play] draw a card", "[Blocker]\n[On Play] Draw 1 card."),
        ("[On Play] Draw 1 Card.", "[On Play] Draw 1 card."),
        (
            "[On Play] If you have a Stage draw 1 card.",
            "[On Play] If you have a Stage, draw 1 card.",
        ),
        ("[On Play] Draw two cards.", "[On Play] Draw 2 cards."),
        ("[On Play]Draw  2 card .", "[On Play] Draw 2 cards."),
        ("[Activate:Main] ①: KO up to 1 Character.", "[Activate: Main] ①: K.O. up to 1 Character."),
        ("[Rush] (Go.) [On Play] Draw 1 card.", "[Rush] (Go.)\n[On Play] Draw 1 card."),
        (f"[On Play] DON!! −1 {NOTE}: draw 1 card", f"[On Play] DON!! −1 {NOTE}: Draw 1 card."),
        ("[On Play] Draw 1 crad", "[On Play] Draw 1 crad"),
    ],
)
def test_text_is_put_in_official_wording(typed, official):
    assert EDITOR.formatted(typed, "character") == official


@pytest.mark.parametrize(
    "text",
    [
        "[Evolve] (Red)(1): <Ren>",
        "[Auto] When this card is KO-ed, draw one card.",
        "[Auto] When you play this card, play 1 Ember token. (Ember tokens have 5000 power.)",
        "[+1][Activate: Main] Add a marker to this card.",
        "[Auto] When you play this card, play 1 Ember Token. (Ember Tokens have 5000 power.)",
    ],
)
def test_dragon_balls_older_wording_is_official_too(text):
    assert Editor("dragonball").formatted(text) == text


LOOSENINGS = [
    str.lower,
    lambda text: re.sub(r"\.$", "", text, flags=re.MULTILINE),
    lambda text: text.replace(" ", "  ").replace("]  ", "]"),
    lambda text: text.replace("DON!!", "DON").replace("K.O.", "KO"),
    lambda text: text.replace(" 1 card", " a card").replace(" 2 ", " two "),
    lambda text: text.replace("\n[", " ["),
]


@pytest.mark.parametrize("game", GAMES)
def test_formatting_is_idempotent_and_keeps_the_ast(game, shared):
    rng, editor, changed = random.Random(5), Editor(game), 0
    for card in rng.sample(list(load_cards(shared / "data" / game / "cards").values()), 80):
        text = rng.choice(LOOSENINGS)(rng.choice(LOOSENINGS)(card.text))
        once = editor.formatted(text, card.category)
        assert editor.formatted(once, card.category) == once
        before, after = (editor.read(version, card.category) for version in (text, once))
        assert after.abilities == before.abilities
        changed += once != text
    assert changed > 30


@pytest.mark.parametrize("game", GAMES)
def test_no_official_card_has_its_words_changed(game, shared):
    editor, reworded = Editor(game), []
    for card in load_cards(shared / "data" / game / "cards").values():
        editor.turn_to(card.own_words)
        for text in (side.text for side in (card, card.back) if side):
            if "".join(editor.formatted(text, card.category).split()) != "".join(text.split()):
                reworded.append(card.id)
    assert reworded == []
