"""A set's zones, keywords, tokens and backs, in every kind of file."""

import openpyxl
import pytest
from jsonschema import Draft7Validator

from cardlang import CardlangError, InputError, check_files, load_cards, load_deck, parse
from cardlang.formats.export import WRITERS, export_cards
from cardlang.formats.schemas import set_schema

MILL = """\
game: onepiece
zones: [Loft, Mill Race]
keywords:
  Sift N: Trash N cards from the top of your deck.
  Tally: "[On K.O.] Place 1 card from your hand in your Loft."
  Dusty:
  Ply: Draw 1 card.
tokens:
  - {name: Sack, power: 1000, text: "[On K.O.] Play 1 [Mouse] token."}
  - name: Mouse Token
    power: 0
    text: "[Tally]"
    back: {name: Rat, power: 2000}
  - {name: Chute, category: stage, cost: 2}
cards:
  - {id: M-1, name: Miller, category: character, cost: 1, power: 1000,
     text: "[On Play] Play 1 [Sack] token."}
  - id: M-2
    name: Carter
    category: character
    colors: [red]
    cost: 3
    power: 4000
    counter: 1000
    text: When your opponent Plies, transform this Character.
    back: {name: Drover, counter: 0, types: [Road], text: "[On K.O.] Sift 2."}
"""
BLANK = "cards: [{id: A, name: A, category: stage, cost: 0}]"


def test_a_card_carries_all_that_its_text_can_reach_and_no_more(load):
    cards = load("mill.yaml", MILL)
    miller, carter = cards["M-1"].glossary, cards["M-2"].glossary
    assert [token.name for token in miller.tokens] == ["Mouse", "Sack"]
    assert (list(dict(miller.keywords)), miller.zones) == (["Tally"], ("Loft",))
    assert (list(dict(carter.keywords)), carter.tokens, carter.zones) == (["Ply", "Sift N"], (), ())


def test_a_back_has_the_fronts_fields_unless_it_gives_its_own(load):
    back = load("mill.yaml", MILL)["M-2"].sides[1]
    assert (back.name, back.cost, back.power, back.counter) == ("Drover", 3, 4000, 0)
    assert (back.colors, back.types) == (("red",), ("Road",))


@pytest.mark.parametrize("kind", WRITERS)
def test_every_format_keeps_them_all(load, kind):
    cards = load("mill.yaml", MILL)
    written = export_cards(list(cards.values()), kind, words=cards.glossaries("onepiece").whole)
    again = load(f"again.{kind}", written)
    assert not again.diagnostics
    assert (dict(again), again.tokens) == (dict(cards), cards.tokens)
    assert (again.keywords, again.zones) == (cards.keywords, cards.zones)


def test_the_schema_has_them():
    data = {"game": "onepiece", "zones": ["Loft"], "tokens": [{"name": "Sack"}], "cards": []}
    schema = Draft7Validator(set_schema())
    assert schema.is_valid(data)
    assert not schema.is_valid(data | {"tokens": [{"name": "Sack", "category": "leader"}]})


def test_one_file_cannot_hold_two_meanings_of_a_word(write):
    other = MILL.replace("M-", "N-").replace("Ply: Draw 1 card", "Ply: Draw 2 cards")
    cards = load_cards([write("a.yaml", MILL), write("b.yaml", other)])
    with pytest.raises(CardlangError, match='M-2 and N-2 have different definitions of "Ply"'):
        export_cards(list(cards.values()), "yaml")


@pytest.mark.parametrize(
    ("words", "code", "underlined"),
    [
        ("zones: [Trash]", "bad-zone", "Trash"),
        ("zones: [Cost Area]", "bad-zone", "Cost Area"),
        ("zones: [[Loft]]", "bad-value", "[Loft]"),
        ("keywords: {Blocker: Draw 1 card.}", "bad-keyword", "Blocker"),
        ("keywords: {Ply: {does: this}}", "bad-keyword", "Ply"),
        ("keywords: [{name: Ply, effect: Draw 1 card.}]", "unknown-field", "effect"),
        ("keywords: {Ply: Draw 1 card., Ply N: Draw N cards.}", "defined-twice", "Ply N"),
        ("zones: [Loft]\nkeywords: {Loft: }", "defined-twice", "Loft"),
        ("tokens: [{name: Rush, power: 0}]", "bad-token", "Rush"),
        ("tokens: [{name: Character, power: 0}]", "bad-token", "Character"),
        ("tokens: [{name: Sack, category: event}]", "bad-token", "event"),
        ("tokens: [{name: Sack, powr: 0}]", "misspelt-field", "powr"),
        ("tokens: [Sack]", "bad-value", "Sack"),
        ("tokens: [{name: Sack, power: 0}, {name: sack, power: 1}]", "defined-twice", "sack"),
    ],
)
def test_a_faulty_definition_is_an_error_at_its_place(load, words, code, underlined):
    (found,) = load("set.yaml", f"game: onepiece\n{words}\n{BLANK}").diagnostics
    shown = found.place.excerpt[slice(*found.place.underline)]
    assert (found.code, shown, found.is_error) == (code, underlined, True)


def test_a_keywords_text_in_the_wrong_column_does_not_make_it_a_label(mistakes):
    sheet = "ID,Name,Category,Text,Trigger\n,Ply,keyword,,Draw 1 card.\n"
    assert mistakes("set.csv", sheet) == [("bad-keyword", 2, "Draw 1 card.")]


def test_a_card_is_refused_with_a_token_that_it_leads_to(write):
    report = check_files(write("mill.yaml", MILL.replace('"[Tally]"', "Draw some Leaders.")))
    errors = [(found.card_name, found.code) for found in report.diagnostics if found.is_error]
    assert {("Miller", "bad-token"), ("Sack", "bad-token")} < set(errors)
    assert (report.cards, report.ok) == (2, 1)


def test_a_token_cannot_be_in_a_deck(load, write):
    with pytest.raises(InputError, match='"Sack" is a token'):
        load_deck(write("deck.txt", "4xM-1\n4xSack\n"), load("mill.yaml", MILL))


def test_typed_text_can_use_a_librarys_words(load):
    assert parse("[On Play] Sift 2.", cards=load("mill.yaml", MILL)).abilities
    assert parse("[On Play] Sift 2.").abilities is None


def test_a_sheet_of_only_words_needs_no_ids_and_is_of_its_workbooks_game(tmp_path):
    book = openpyxl.Workbook()
    words, cards = book.worksheets[0], book.create_sheet("Cards")
    words.append(["Name", "Category", "Power", "Text"])
    words.append(["Wisp", "Token", 5000, "[Ply]"])
    words.append(["Ply", "Keyword", None, "[Auto] When this card attacks, draw 1 card."])
    cards.append(["ID", "Name", "Category", "Cost", "Text"])
    cards.append(["K-1", "Call", "Extra", 1, "[Activate: Main] Play 2 Wisp Tokens."])
    book.save(file := tmp_path / "set.xlsx")
    report = check_files(file)
    assert (report.ok, report.diagnostics) == (1, ())


def test_no_break_spaces_change_no_meaning(load):
    text = "[On Play] Sift 2. Then, place 1 card from your hand in your Mill Race."
    cards = load("mill.yaml", MILL)
    spaced, unbroken = (parse(each, cards=cards) for each in (text, text.replace(" ", "\xa0")))
    assert unbroken.abilities == spaced.abilities is not None
