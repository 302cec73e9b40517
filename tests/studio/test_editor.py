import pytest

from cardlang.authoring.checker import check_files
from cardlang.studio.furniture import furniture


def check(studio, **changes):
    return studio.post("check", key="HB01-002", values=studio.card("HB01-002")["values"] | changes)


def next_words(studio, text):
    edits = studio.post("complete", text=text, offset=len(text))["edits"]
    return [text[: edit["start"]] + edit["text"] for edit in edits]


def test_a_mistake_comes_with_its_place_and_its_fix(studio):
    text = "[Blocker]\n[On Play] Drow 1 card."
    (problem,) = check(studio, text=text)["texts"]["text"]["problems"]
    assert text[problem["start"] : problem["end"]] == "Drow"
    assert problem["fixes"][0]["text"] == "Draw"


def test_the_reading_says_how_far_an_if_reaches(studio):
    text = "[On Play] If your Leader is red, rest 1 Character. Then, draw 1 card."
    (outline,) = check(studio, text=text)["texts"]["text"]["reading"]
    (note,) = outline["children"][-1]["children"]
    assert note["text"] == '"If your Leader is red" covers "rest 1 Character. Then, draw 1 card"'
    assert note["children"][0]["label"] == "convention then"


def test_a_missing_number_is_laid_at_its_field(studio):
    assert [problem["field"] for problem in check(studio, power=None)["problems"]] == ["power"]


def test_the_usual_next_words_come_first(studio):
    begun = "[On Play] K.O. up to 1 of your opponent's Characters with a cost of 3 or le"
    assert next_words(studio, begun)[0] == f"{begun}ss"
    assert next_words(studio, "[On Play] K.O. up")[0] == "[On Play] K.O. up to"


def test_every_example_line_is_understood(bundled_studio, game):
    new = bundled_studio.get("project")["newCard"] | {"id": "X-1", "name": "X", "life": 4}
    for category, lines in furniture(game).examples.items():
        for text in lines:
            values = new | {"category": category, "text": text}
            found = bundled_studio.post("check", key="X-1", values=values)
            assert (found["playable"], found["texts"]["text"]["problems"]) == (True, []), text


def test_opening_and_saving_any_bundled_card_changes_nothing(bundled_studio, starter, set_name):
    before = (starter / set_name).read_bytes()
    for card in bundled_studio.get("set")["cards"][::6]:
        bundled_studio.save(card)
    assert (starter / set_name).read_bytes() == before


@pytest.mark.parametrize(
    "values",
    [{}, {"category": 7}, {"colors": {"a": 1}, "text": ["x"]}, {"id": [], "art": 3, "cost": 1e99}],
)
def test_any_values_get_findings(studio, values):
    assert not studio.post("check", key="X", values=values)["playable"]


def test_a_warning_that_the_project_has_silenced_is_not_shown(connect, harbor, write):
    text = "[On Play] Draw 1 card. (Sing a sea shanty.)"
    assert check(connect(harbor), text=text)["texts"]["text"]["problems"]
    write("project/cardlang.toml", 'ignore = ["unknown-reminder"]\n')
    assert not check(connect(harbor), text=text)["texts"]["text"]["problems"]


def test_a_sets_own_keyword_is_understood_and_offered(connect, harbor):
    harbor.write_text(harbor.read_text() + 'keywords: {Bulwark: "[Blocker]"}\n')
    studio = connect(harbor)
    assert check(studio, text="[Bulwark]")["playable"]
    assert next_words(studio, "[Bul") == ["[Bulwark]"]


@pytest.mark.parametrize(
    ("header", "text"),
    [
        ("", "[On Play] Play up to 1 Dune Caravan Character from your hand."),
        ("", "[On Play] Play up to 1 [Trail Scout Pim] from your hand."),
        ("", "[On Play] If you have 12 DON!! cards on your field, draw 1 card."),
        (
            "rules: {don_deck_size: 12}\n",
            "[On Play] If you have 12 DON!! cards on your field, draw 1 card.",
        ),
        ('keywords: {Bulwark: "[Blocker]"}\n', "[Bulwork]"),
    ],
)
def test_the_editor_and_the_gallery_say_what_check_says(connect, harbor, header, text):
    """The bundled cards are there for decks, and lend a set none of their names."""
    harbor.write_text(harbor.read_text().replace("[On Play] Draw 1 card.", text) + header)
    studio, report = connect(harbor), check_files(harbor)
    shown = check(studio)["texts"]["text"]["problems"]
    assert [(p["message"], p["hint"]) for p in shown] == [
        (found.message, found.hint) for found in report.diagnostics
    ]
    card = studio.card("HB01-002")
    assert (card["errors"], card["warnings"]) == (report.errors, report.warnings)


def test_cards_can_be_edited_while_the_sets_rules_are_wrong(connect, harbor):
    harbor.write_text(harbor.read_text() + "rules: {copies: lots}\n")
    assert check(connect(harbor))["playable"]
