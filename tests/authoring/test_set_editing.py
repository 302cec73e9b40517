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
        ("A-1", {"text": None}, "    text: |  # reviewed\n      [Blocker]\n", "    # reviewed\n"),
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
    text = "game: onepiece\ncards:\n  - {id: A, cost: &c 1}\n  - {id: B, cost: *c}\n"
    with pytest.raises(CardlangError, match="line 3"):
        update_card(text, "A", {"cost": 2})


COMMENTED = """\
game: onepiece
cards:
  # Above it.
  - id: A-1
    name: Picker
    category: event
    cost: 1
    types:
      - Crew  # first
      # between
      - Cook  # second
    text:  # in lines
      - "[Main] Draw 1 card. #1"  # cheap
      - "[Counter] Draw 2 cards."  # dear
    trigger: Draw 3 cards.  # rare
"""
LINES = "[Main] Draw 1 card. #1\n[Counter] Draw 2 cards.\n[Trigger] Draw 3 cards."


@pytest.mark.parametrize(
    ("fields", "old", "new"),
    [
        ({"types": ["Crew", "Cook", "Spy"]}, "# second\n", "# second\n      - Spy\n"),
        ({"types": ["Spy", "Crew", "Cook"]}, "types:\n", "types:\n      - Spy\n"),
        ({"types": ["Crew", "Spy"]}, "Cook", "Spy"),
        ({"types": ["Cook"]}, "- Crew  #", "#"),
        ({"text": LINES.replace("Draw 2", "Draw 4")}, "Draw 2", "Draw 4"),
        ({"text": LINES.replace("Draw 3", "Draw 4")}, "Draw 3", "Draw 4"),
        ({"text": LINES.rpartition("\n")[0]}, "trigger: Draw 3 cards.  #", "#"),
    ],
)
def test_lists_and_a_trigger_keep_their_layout_and_comments(fields, old, new):
    assert update_card(COMMENTED, "A-1", fields) == COMMENTED.replace(old, new)


def test_the_comments_of_removed_fields_stay():
    changed = update_card(COMMENTED, "A-1", {"types": None, "text": None})
    comments = ["Above it.", "first", "between", "second", "in lines", "cheap", "dear", "rare"]
    assert [line.partition("# ")[2] for line in changed.splitlines() if "#" in line] == comments


def test_the_comment_above_the_only_card_outlasts_it():
    assert remove_card(COMMENTED, "A-1") == "game: onepiece\ncards: []\n  # Above it.\n"


MERGED = """\
game: onepiece
cards:
  - &a
    id: A
    cost: 1
    counter: 1000
  - id: B
    <<: *a
"""


@pytest.mark.parametrize("card", [0, 1])
@pytest.mark.parametrize("fields", [{"cost": 2}, {"counter": None}, {"power": 3000}])
def test_of_two_cards_that_are_merged_only_the_edited_one_changes(card, fields):
    def cards(text):
        read = yaml.safe_load(text)["cards"]
        return [{name: each.get(name) for name in ("cost", "counter", "power")} for each in read]

    expected = cards(MERGED)
    expected[card] |= fields
    assert cards(update_card(MERGED, "AB"[card], fields)) == expected


def test_a_card_that_ends_in_a_merge_is_followed_and_removed_whole():
    assert add_card(MERGED, {"id": "C"}) == MERGED + "  - id: C\n"
    assert remove_card(MERGED, "B") == MERGED.partition("  - id: B")[0]
