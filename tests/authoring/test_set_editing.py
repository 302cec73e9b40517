import pytest
import yaml

from cardlang.authoring.set_edits import add_card, remove_card, update_card
from cardlang.errors import CardlangError

SET = """\
game: onepiece
cards:
  # The first.
  - id: A-1
    name: Picker   # for now
    category: character
    colour: Red/Green
    cost: 2
    power: 3,000
    art: picker.png
    text: |  # reviewed
      [Blocker]

  - {id: A-2, name: Bell, category: stage, cost: 1}
# The end.
"""


@pytest.mark.parametrize(
    ("card", "fields", "old", "new"),
    [
        ("A-1", {"name": "No"}, "Picker   #", '"No"   #'),
        ("A-1", {"power": 3000, "colors": ["red", "green"], "cost": 3}, "cost: 2", "cost: 3"),
        ("A-1", {"colors": ["blue"]}, "Red/Green", "[blue]"),
        ("A-1", {"text": "[Rush]\n[On Ply"}, "[Blocker]", "[Rush]\n      [On Ply"),
        ("A-1", {"counter": 1000}, "[Blocker]\n", "[Blocker]\n    counter: 1000\n"),
        ("A-1", {"art": None}, "    art: picker.png\n", ""),
        ("A-1", {"text": None}, "    text: |  # reviewed\n      [Blocker]\n", ""),
        ("A-1", {"id": "A-9", "cost": 2}, "A-1", "A-9"),
        ("A-2", {"text": "[Main]\nX"}, "cost: 1}", 'cost: 1, text: "[Main]\\nX"}'),
        ("A-2", {"cost": None}, ", cost: 1", ""),
        ("A-2", {"name": "Bell, Old"}, "Bell", '"Bell, Old"'),
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_only_what_changed_is_rewritten(card, fields, old, new, ending):
    changed = update_card(SET.replace("\n", ending), card, fields)
    assert changed == SET.replace(old, new).replace("\n", ending)


def test_a_card_is_added_after_the_last_and_removed_again():
    card = {"id": "A-3", "name": "Yes", "types": ["A, B"], "text": "[Main] Draw 1 card."}
    added = add_card(SET, card)
    assert yaml.safe_load(added)["cards"][2] == card | {"text": card["text"] + "\n"}
    assert remove_card(added, "A-3").split() == SET.split()


@pytest.mark.parametrize("empty", ["cards: []\n", "cards:\n", ""])
def test_the_first_card_is_added_to_an_empty_set(empty):
    card = {"id": "A-1", "back": {"name": "B", "power": 1}}
    added = add_card(f"game: dragonball\n{empty}", card)
    assert yaml.safe_load(added)["cards"] == [card]
    changed = update_card(added, "A-1", {"back": {"power": 2}})
    assert changed == added.replace("power: 1", "power: 2")
    assert yaml.safe_load(remove_card(added, "A-1"))["cards"] == []


def test_a_change_that_an_alias_would_spread_is_refused():
    text = "game: onepiece\ncards:\n  - &a {id: A, cost: 1}\n  - {<<: *a, id: B}\n"
    with pytest.raises(CardlangError, match="line 3"):
        update_card(text, "A", {"cost": 2})
