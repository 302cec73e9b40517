"""The tools, on a set that has keywords, tokens and zones of its own."""

import json

import pytest

from cardlang import check_files, load_cards, similar
from cardlang.authoring.changes import compare_sets
from cardlang.lsp.buffers import Backgrounds, Buffer
from cardlang.printing.faces import look

WORDS = """\
game: onepiece
zones: [Loft]
keywords:
  Toll N: "[When Attacking] Draw N cards."
  Sift N: Trash N cards from the top of your deck.
  Grind N: "[On K.O.] Sift N."
  Lean: If you have 2 or less Life cards
  Cockcrow: At the start of your turn
  Dusty: ""
tokens:
  - name: Sack
    power: 1000
    text: "[On K.O.] Put 1 Flour counter on your Leader."
"""
USES_ALL = "[On Play] Play 1 [Sack] token. Then, place 1 card from your hand in your Loft."


def a_set(*texts, words=WORDS):
    cards = (
        {"id": f"M-{at}", "name": "Miller", "category": "character", "cost": 1, "power": 1000}
        | {"text": text}
        for at, text in enumerate(texts, 1)
    )
    return words + "cards:\n" + "".join(f"  - {json.dumps(card)}\n" for card in cards)


@pytest.fixture
def warned(write):
    def found(*texts, words=WORDS):
        report = check_files(write("set.yaml", a_set(*texts, words=words)))
        return [
            (each.code, each.place.excerpt[slice(*each.place.underline)])
            for each in report.diagnostics
        ]

    return found


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("[On Play] Remove 1 Flower counter from your Leader.", "unmatched-marker", "Flower"),
        (
            "[On Play] Double the number of Bran counters on your Leader.",
            "unmatched-marker",
            "Bran",
        ),
        ("All of your Characters with [Dusty] gain +1000 power.", "unmatched-word", "[Dusty]"),
        (
            'Your Leader gains "[When Attacking] Play 1 [Oven] from your hand."',
            "unmatched-name",
            "[Oven]",
        ),
        ('Your Leader gains "[When Attacking] Draw 500 cards."', "odd-number", "Draw 500 cards"),
    ],
)
def test_text_that_asks_in_vain_is_warned_of(warned, text, code, words):
    assert warned(USES_ALL, text) == [(code, words)]


@pytest.mark.parametrize(
    "text",
    [
        "[On Play] Remove 1 Flour counter from your Leader.",
        "When you Sift, draw 1 card.",
        "[Dusty]\nAll of your Characters with [Dusty] gain +1000 power.",
        "[On Play] Create a 2000 power {Straw} type Character token.\n"
        "All of your {Straw} type Characters gain +1000 power.",
        "[Activate: Main] Move 1 Flour counter from this Character to your Leader.",
    ],
)
def test_tokens_and_definitions_supply_what_cards_ask_for(warned, text):
    assert warned(USES_ALL, text) == []


def test_a_definition_is_warned_of_once_and_at_its_own_place(warned):
    words = WORDS.replace('Dusty: ""', "Dusty: Remove 1 Flor counter from your Leader.")
    found = warned(USES_ALL, "[On Play] Dusty.", words=words)
    assert found == [("unmatched-marker", "Flor")]


def test_a_token_or_zone_that_no_card_names_is_warned_of(warned):
    assert warned("[Toll 1]") == [("unused-word", "Loft"), ("unused-word", "Sack")]


@pytest.mark.parametrize(
    ("typed", "official"),
    [
        ("[lean] on play: sift 2 then draw a card", "[Lean] [On Play] Sift 2. Then, draw 1 card."),
        ("[On Play] [Lean] draw a card", "[On Play] [Lean] Draw 1 card."),
        ("[Cockcrow] draw a card", "[Cockcrow] Draw 1 card."),
        (
            'Your Leader gains "[Cockcrow] Draw 1 card."',
            'Your Leader gains "[Cockcrow] Draw 1 card."',
        ),
    ],
)
def test_fmt_keeps_a_sets_own_words(cardlang, write, typed, official):
    cardlang("fmt", file := write("set.yaml", a_set(typed)))
    assert file.read_text() == a_set(official)


def test_fmt_words_definitions_and_tokens_and_keeps_the_letter(cardlang, write):
    loose = WORDS.replace("Trash N cards from", "trash N cards from").replace("Put 1", "put 1")
    cardlang("fmt", file := write("set.yaml", a_set("[Toll 1]", words=loose)))
    assert file.read_text() == a_set("[Toll 1]")


def test_diff_shows_a_changed_word_with_the_cards_that_it_affects(write):
    changed = WORDS.replace("1000", "2000").replace("the top of your", "the bottom of your")
    reworded = changed.replace("2 or less Life", "two or fewer Life")
    texts = (USES_ALL, "[Grind 1]", "[Lean] [On Play] Draw 1 card.")
    old, new = (load_cards(write("s.yaml", a_set(*texts, words=w))) for w in (WORDS, reworded))
    found = compare_sets(old, new)
    assert [(w.name, w.cards) for w in found.words] == [("Sift N", ("M-2",)), ("Sack", ("M-1",))]
    fields = [
        (card.id, change.field, change.is_refused)
        for card in found.cards
        for change in card.changes
    ]
    assert fields == [("M-1", "Sack token power", False), ("M-2", "[Sift N] text", False)]


def test_explain_has_a_cards_definitions_and_tokens(cardlang, write):
    file = write("set.yaml", a_set(f"[Grind 3]\n{USES_ALL}"))
    found = json.loads(cardlang("explain", file, "--card", "M-1", "--format", "json").stdout)
    (card,), (token,) = found["cards"], found["tokens"]
    defined = [(each["name"], each["sort"]) for each in card["definitions"]]
    assert (defined, token["name"]) == ([("Grind 3", "ability"), ("Sift 3", "action")], "Sack")


@pytest.mark.parametrize(
    ("ours", "theirs", "is_better"),
    [
        ("[Toll 2]", "[Toll 1]", True),
        ("[Grind 2]", "[Grind 1]", False),
        (
            "[Activate: Main] Draw 1 card.",
            "[Activate: Main] You may trash this card from your hand: Draw 1 card.",
            False,
        ),
    ],
)
def test_a_card_is_weighed_by_what_its_words_mean(write, ours, theirs, is_better):
    cards = load_cards(write("set.yaml", a_set(ours, theirs)))
    assert bool(similar(cards["M-1"], cards).better_than) == is_better


@pytest.mark.parametrize(
    ("text", "reminder"),
    [
        ("[Toll 1]", " ([When Attacking] Draw 1 card.)"),
        ("[Grind 2]", " ([On K.O.] Sift 2. Sift 2: Trash 2 cards from the top of your deck.)"),
        ("[Cockcrow] Draw 1 card.", " (Cockcrow: At the start of your turn.)"),
        ("[Toll 2] (It draws as it attacks.)", ""),
        ("[Dusty]", ""),
    ],
)
def test_a_reminder_is_printed_unless_the_designer_typed_one(write, text, reminder):
    (face,) = look("onepiece").faces(load_cards(write("set.yaml", a_set(text)))["M-1"])
    assert face.printed_text == text + reminder


def test_tokens_and_backs_are_printed(cardlang, write, tmp_path):
    text = a_set(USES_ALL).replace('"text"', '"back": {"name": "Ghost"}, "text"')
    cardlang("print", write("set.yaml", text), "-o", tmp_path / "out")
    names = {file.name for file in (tmp_path / "out").iterdir()}
    assert names == {"M-1.png", "M-1-back.png", "Sack.png"}


def spot_at(tmp_path, marked):
    before = marked[: marked.index("^")].split("\n")
    buffer = Buffer(str(tmp_path / "set.yaml"), marked.replace("^", ""), Backgrounds())
    return buffer.spot(len(before), len(before[-1]) + 1)


@pytest.mark.parametrize(
    ("marked", "offered"),
    [
        (a_set("[Coc^"), "[Cockcrow]"),
        (a_set("[On Play] Si^"), "Sift 1"),
        (a_set("[On Play] Play 1 [Sa^"), "[Sack]"),
        (a_set("[On Play] Place this card in your Lo^"), "Loft"),
        (a_set("[On Play] Remove 1 Fl^"), "Flour counter"),
        (a_set("").replace("Sift N.", "Draw N cards. Then, Si^"), "Sift 1"),
        (a_set("").replace("N cards from the top of your deck.", "N cards from your Lo^"), "Loft"),
    ],
)
def test_an_editor_completes_them(tmp_path, marked, offered):
    spot = spot_at(tmp_path, marked)
    assert offered in [each.text for each in spot.editor.completions(spot.text, spot.offset)]


@pytest.mark.parametrize(
    ("marked", "definition", "line"),
    [
        (a_set("[On Play] Si^ft 3."), "Trash 3 cards from the top of your deck.", 5),
        (a_set("").replace("] Sift N", "] Si^ft N"), "Trash N cards from the top of your deck.", 5),
        (a_set("[On Play] Play 1 [Sa^ck] token."), "", 11),
    ],
)
def test_an_editor_finds_their_definitions(tmp_path, marked, definition, line):
    use, entry = spot_at(tmp_path, marked).use()
    assert (use.definition, entry.place("name").line) == (definition, line)
