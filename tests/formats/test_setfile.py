import codecs

import pytest
from jsonschema import Draft7Validator

from cardlang.formats.card_fields import card_from_fields
from cardlang.formats.game_format import game_formats
from cardlang.formats.yaml_reader import read_yaml
from cardlang.games import rulebook

CLEAN = """\
game: onepiece
cards:
  - id: OR-1
    name: Warden Zoë
    category: leader
    colors: [red, green]
    life: 4
    power: 5000
    attributes: [wisdom]
    types: [Orchard Folk, Beekeeper]
  - id: OR-2
    name: Picker, Tired
    category: character
    colors: [red]
    cost: 2
    power: 3000
    counter: 1000
    attributes: [strike]
    types: [Orchard Folk]
    text: |
      [Blocker]
      [On Play] Draw 1 card.
      [Trigger] Play this card.
"""
HEAD = "game: onepiece\ncards:\n  - id: A\n    category: event\n    cost: 1\n"

SAVED_AS = {
    "clean": CLEAN,
    "bom": codecs.BOM_UTF8 + CLEAN.encode(),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "decomposed accent": CLEAN.replace("ë", "e\u0308"),
    "a tab for two spaces": CLEAN.replace("  ", "\t"),
    "a tab for four spaces": CLEAN.replace("    ", "\t"),
    "tabs and no quotes": CLEAN.replace("text: |\n      ", "text: ").replace("  ", "\t"),
    "no-break indentation": CLEAN.replace("  ", "\xa0\xa0"),
    "no-break space after keys": CLEAN.replace(": ", ":\xa0"),
    "markdown fence": f"```yaml\n{CLEAN}```\n",
    "slashes": CLEAN.replace("[red, green]", "Red/Green").replace("Folk, Bee", "Folk/Bee"),
    "bare lists": CLEAN.replace("[strike]", "Strike").replace("[red, green]", "red, green"),
    "numbers": CLEAN.replace("1000", "+1000").replace("5000", "5,000").replace("3000", "3k"),
    "a dash for no value": CLEAN.replace("life: 4", "life: 4\n    counter: -  # none\n    text: -"),
    "floats": CLEAN.replace("5000", "5000.0").replace("cost: 2", 'cost: "2"'),
    "other names": CLEAN.replace("colors", "Colour").replace("text", "effect"),
    "capitals": CLEAN.replace("onepiece", "One Piece").replace("leader", "Leader"),
    "text with no bar": CLEAN.replace("text: |", "text:"),
    "text as a list": CLEAN.replace("text: |", "text:").replace("      [", "      - ["),
    "trigger apart": CLEAN.replace("      [Trigger]", "    trigger:"),
    "own fields": CLEAN + "    rarity: C\n    x-art: pear.png\n    description: Tired.\n",
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_set_gives_the_same_cards_however_it_is_saved(way, load, orchard):
    library = load("set.yaml", SAVED_AS[way])
    assert (dict(library), library.diagnostics) == (orchard, [])


@pytest.mark.parametrize(
    "text",
    [
        "[On Play] Draw 1 card.",
        "[Blocker]",
        "[Activate: Main]",
        "[Main] DON!! -1: Draw 1 card.",
        "{Beekeeper} type cards gain +1000 power.",
        "Your turn: draw 1 card.",
        '"Pear" isn\'t a card.',
    ],
)
@pytest.mark.parametrize("comment", ["", "  # too strong?"])
def test_text_needs_no_quotes(text, comment, load):
    assert load("set.yaml", f"{HEAD}    text: {text}{comment}\n    name: N\n")["A"].text == text


@pytest.mark.parametrize("name", ["No", "true", "Null", "007", "1.10", "12:30", "Dr: Pear"])
def test_a_name_stays_as_it_was_typed(name, load):
    assert load("set.yaml", f"{HEAD}    name: {name}\n")["A"].name == name


def test_a_repair_leaves_blocks_and_braces_alone(load):
    library = load(
        "set.yaml",
        f"{HEAD}    name: N\n    text: |\n      name: [x] y\n"
        "  - {id: B, category: event,\n     name: M, cost: 2}\n"
        "  - id: C\n    name: O\n    category: event\n    cost: 3\n    text: [Main] Draw\n"
        "      1 card.\n",
    )
    assert [(card.name, card.cost, card.text) for card in library.values()] == [
        ("N", 1, "name: [x] y"),
        ("M", 2, ""),
        ("O", 3, "[Main] Draw 1 card."),
    ]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("power: 3000", "pwoer: 3000", ("misspelt-field", 16, "pwoer")),
        ("text:", "txet:", ("misspelt-field", 20, "txet")),
        ("text:", "description:", ("unknown-field", 20, "description")),
        ("counter: 1000", "mood: calm", ("unknown-field", 17, "mood")),
        ("counter: 1000", "cost: 3", ("duplicate-key", 17, "cost")),
        ("counter: 1000", "colour: blue", ("duplicate-key", 17, "colour")),
        ("counter: 1000", "life: 3", ("unused-field", 17, "3")),
        ("id: OR-2", "id: OR-1", ("duplicate-id", 11, "OR-1")),
        ("id: OR-2", "id: OR 2", ("bad-value", 11, "OR 2")),
        ("cost: 2", "cost: -1", ("out-of-range", 15, "-1")),
        ("cost: 2", "cost: 100", ("out-of-range", 15, "100")),
        ("cost: 2", "cost: 2.5", ("bad-value", 15, "2.5")),
        ("cost: 2", "cost: true", ("bad-value", 15, "true")),
        ("life: 4", "life: n/a", ("missing-field", 7, "n/a")),
        ("    cost: 2\n", "", ("missing-field", 11, "OR-2")),
        ("[red, green]", "[red, gren]", ("bad-value", 6, "gren")),
        ("[strike]", "[strik]", ("unusual-value", 18, "strik")),
        ("[Blocker]", "x" * 4001, ("too-long", 20, "|")),
        ("onepiece", "chess", ("unknown-game", 1, "chess")),
        ("game: onepiece\n", "", ("missing-field", 1, "cards:")),
        ("[red]", "[red", ("yaml-syntax", 14, "[")),
        ("Picker", '"Picker', ("yaml-syntax", 12, '"')),
        ("cost: 2", "cost:2", ("yaml-syntax", 15, "c")),
    ],
)
def test_one_mistake_is_one_diagnostic_at_its_place(old, new, expected, mistakes):
    assert mistakes("set.yaml", CLEAN.replace(old, new)) == [expected]


def test_every_fault_of_a_card_is_listed_and_other_cards_still_load(load):
    library = load("set.yaml", CLEAN.replace("cost: 2", "cost: x").replace("3000", "-1"))
    assert [(d.code, d.card) for d in library.diagnostics] == [
        ("bad-value", "OR-2"),
        ("out-of-range", "OR-2"),
    ]
    assert list(library) == ["OR-1"]


def test_cards_can_share_fields_through_anchors(load):
    library = load(
        "set.yaml",
        "game: onepiece\nx-base: &base {category: event, cost: 1}\n"
        "cards:\n  - {<<: *base, id: A, name: N, cost: 2}\n",
    )
    assert (library["A"].category, library["A"].cost, library.diagnostics) == ("event", 2, [])


def test_a_made_up_card_takes_only_the_defaults_that_its_category_prints(write):
    file = write("s.yaml", "a: {category: event, text: [Blocker]}\nb: {cost: x}")
    document = read_yaml(file, {"text"})
    blank = {"id": "x", "name": "Blank", "category": "character", "cost": 1, "power": 1000}
    event = card_from_fields(document.data["a"], blank, document, ("a",)).card
    assert (event.cost, event.power, event.text) == (1, 0, "[Blocker]")
    broken = card_from_fields(document.data["b"], blank, document, ("b",))
    assert broken.card is None
    assert [(d.code, d.place.line, d.place.column) for d in broken.diagnostics] == [
        ("bad-value", 2, 11)
    ]


@pytest.mark.parametrize("game", game_formats(), ids=lambda game: game.name)
def test_the_shipped_schema_is_valid_and_names_every_field(game):
    Draft7Validator.check_schema(game.schema)
    assert set(game.card_schema["properties"]) >= {
        *(game.path_of(field)[0] for field in game.columns)
    }


@pytest.mark.parametrize("game", game_formats(), ids=lambda game: game.name)
def test_a_file_can_hold_just_the_categories_and_colours_of_the_rules(game):
    rules, fields = rulebook(game.name), game.card_schema["properties"]
    assert set(fields["category"]["enum"]) == set(game.printed) == set(rules.categories)
    assert set(fields["colors"]["items"]["enum"]) == set(rules.colors)
