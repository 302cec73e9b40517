import json

import pytest

YAML = "game: onepiece\ncards:\n  - id: A\n    name: Zoë 果\n    category: event\n    cost: 1\n"
CSV = "ID,Name,Category,Cost,Text,Trigger\nA,Zoë,Event,1,"
RECORD = {"id": "A", "name": "Zoë", "category": "Event", "effect": "-"}

FILES = [
    ("a.yaml", YAML + "    text: | # note\n      One.\n\n      Two  HERE.\n"),
    ("a.yaml", YAML + "    text: >-\n      One\n      two HERE.\n"),
    ("a.yaml", YAML + "    text: 'It''s\n      HERE.'\n"),
    ("a.yaml", YAML + '    text: "\\"\\u00e9\\"\\n a\\\n      b HERE."\n'),
    ("a.yaml", YAML + "    text: &shared One HERE.\n"),
    ("a.yaml", YAML + "    text: [Main] Pay: one.\n      [Trigger] HERE.\n"),
    ("a.yaml", YAML + "    text: [HERE]\n"),
    ("a.yaml", YAML + "    text:\n    - [Main] One.\n    - [Trigger] HERE.\n"),
    ("a.yaml", (YAML + "    text: [Main] HERE.\n").replace("  ", "\t")),
    ("a.yaml", (YAML + "    text: One.\n    trigger: HERE.\n").replace("\n", "\r\n")),
    ("a.csv", CSV + '"""One"", two.\nHERE.",\n'),
    ("a.csv", CSV + "One.,Two HERE.\n"),
    ("a.csv", CSV + "'+1 HERE,\n"),
    ("a.json", json.dumps([RECORD | {"effect": '"é🍐" &lt;A&gt;<br>\nHERE.'}], indent=1)),
    ("a.json", json.dumps([RECORD | {"effect": "One.", "trigger": "[Trigger] HERE."}])),
]


@pytest.mark.parametrize(("name", "content"), FILES)
def test_an_offset_in_the_text_leads_back_to_what_the_user_typed(name, content, load):
    entry = load(name, content).entries["A"]
    start = entry.text.index("HERE")
    place = entry.texts[0].place(start, start + 4)
    assert place.excerpt[slice(*place.underline)] == "HERE"
    assert content.split("\n")[place.line - 1][place.column - 1 :].startswith("HERE")


def test_the_end_of_the_text_is_just_after_its_last_character(load):
    entry = load("a.yaml", YAML + "    text: |\n      Draw\n").entries["A"]
    place = entry.texts[0].place(4, 4)
    assert (place.line, place.column) == (8, 11)


def test_markup_and_control_characters_are_not_part_of_a_card(load):
    record = RECORD | {"name": "\x1b[32m<b>Pip</b> &amp; Pear\0", "effect": "&lt;Slash&gt;<br/>B"}
    card = load("a.json", json.dumps([record]))["A"]
    assert (card.name, card.text) == ("Pip & Pear", "<Slash>\nB")
