import pytest

from cardlang.authoring.editor import Editor
from cardlang.cards import CardDefinition, Glossary

EDITOR = Editor("onepiece", [CardDefinition("A", "Pear Picker", "character", types=("Orchard",))])


@pytest.mark.parametrize(
    ("text", "offered", "withheld"),
    [
        ("", {"[On Play]", "[Blocker]", "If"}, {"or", "if"}),
        ("[On P", {"[On Play]"}, {"[On Block]"}),
        ("[On Play] ", {"Draw", "K.O.", "[Once Per Turn]"}, {"deck"}),
        ("[On Play] Draw 1 ", {"card"}, {"draw", "[On Play]"}),
        ("[On Play] Rest up to 1 of your opponent's Ch", {"Character"}, {"choose"}),
        ("[On Play] Play up to 1 {Or", {"{Orchard}"}, set()),
        ("[On Play] Play up to 1 [", {"[Pear Picker]"}, set()),
        ("Nonsense here\n[Blocker]\n[When", {"[When Attacking]"}, set()),
        ("[On Play] Draw 1 card. [Tr", {"[Trigger]"}, set()),
    ],
)
def test_the_next_words_come_from_the_grammar(text, offered, withheld):
    found = EDITOR.completions(text + " rest of the line", len(text))
    assert offered <= {item.text for item in found}
    assert not withheld & {item.text for item in found}
    assert all(item.text.lower().startswith(text[item.start :].lower()) for item in found)


def test_a_sets_own_keywords_are_offered():
    editor = Editor("onepiece", words=Glossary((("Plunder N", "[On Play] Draw N cards."),)))
    assert [found.text for found in editor.completions("[Plu", 4)] == ["[Plunder 1]"]


def test_nothing_is_offered_after_a_mistake():
    assert EDITOR.completions("[On Play] Zzz ", 14) == []


def test_each_piece_of_text_has_a_class():
    text = "[Rush] (Go now.)\n[On Play] ①: Rest 1 {Orchard} zzz"
    assert [(text[h.start : h.end], h.kind) for h in EDITOR.highlights(text)] == [
        *(("[Rush]", "keyword"), ("(Go now.)", "reminder"), ("[On Play]", "timing")),
        *(("①", "symbol"), (":", "mark"), ("Rest", "word"), ("1", "number")),
        *(("{Orchard}", "name"), ("zzz", "unknown")),
    ]


def test_the_reading_is_given_for_each_ability():
    first, second = EDITOR.reading("[Blocker]\n[On Play] draw 1 card")
    assert (first.official, second.official) == ("[Blocker]", "[On Play] Draw 1 card.")
    assert second.start == 10
    assert second.outline.children


def test_the_reading_says_what_a_pronoun_refers_to():
    (ability,) = EDITOR.reading("[On Play] Rest 1 Character. Then, K.O. it.")
    rows = [text for *_, text in ability.outline.rows()]
    assert '"it" refers to what step 1 names: 1 Character' in rows
