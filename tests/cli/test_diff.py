import json

import pytest

OLD = """\
game: onepiece
cards:
  - {id: A, name: Same, category: stage, cost: 1, colors: [red, blue]}
  - {id: B, name: Reworded, category: event, cost: 1, text: "[Main] Draw 1 card."}
  - {id: C, name: "<a>|@me", category: event, cost: 1,
     text: "[Main] Draw 1 card.\\n[Trigger] Draw 1 card."}
  - {id: D, name: Gone, category: stage, cost: 1}
"""
NEW = """\
game: onepiece
rules: {opening_hand: 6}
cards:
  - {id: E, name: Fresh, category: stage, cost: 3}
  - {id: C, name: "<a>|@me", category: event, cost: 2,
     text: "[Trigger] Draw 1 card.\\n[Main] Draw 2 cards."}
  - {id: B, name: Reworded, category: event, cost: 1, text: "[main] draw one card"}
  - {id: A, name: Same, category: stage, cost: 1, colors: Blue/Red}
"""


@pytest.fixture
def diff(cardlang, write):
    return lambda *flags, new=NEW: cardlang(
        "diff", write("a.yaml", OLD), write("b.yaml", new), *flags
    )


def test_only_changes_of_meaning_are_listed(diff):
    result = diff()
    assert result.exit_code == 0
    assert result.stdout.split("\n") == [
        *("changed the rules", "  opening hand: 5 -> 6"),
        *("changed C <a>|@me", "  cost: 1 -> 2"),
        *("  - [Main] Draw 1 card.", "  + [Main] Draw 2 cards."),
        *("added E Fresh", "  name: Fresh", "  category: stage", "  cost: 3", "removed D Gone"),
        *("1 changed, 1 added, 1 removed, 1 reworded, 1 unchanged", ""),
    ]


def test_markdown_keeps_a_cards_words_as_text(diff):
    page = diff("--format", "markdown").stdout
    assert "### C &lt;a&gt;\\|@&#8203;me (changed)" in page
    assert "| text | [Main] Draw 1 card. | [Main] Draw 2 cards. |" in page


def test_the_status_can_tell_whether_meaning_changed(diff):
    assert diff("--exit-code").exit_code == 1
    assert diff("--exit-code", new=OLD.replace("Draw 1", "draw one")).exit_code == 0


def test_new_text_that_cannot_be_read_is_never_called_the_same(diff):
    result = diff("--format", "json", new=OLD.replace("1 card.", "1 crad.", 1))
    [card] = json.loads(result.stdout)["cards"]
    assert (result.exit_code, card["kind"], card["changes"][0]["is_refused"]) == (
        1,
        "changed",
        True,
    )


def test_a_keyword_that_is_defined_anew_changes_the_cards_that_have_it(cardlang, write):
    card = "{id: A, name: A, category: character, cost: 1, power: 0, text: '[Loot 2]'}"
    old, same, new = (
        write(f"{n}.yaml", f"game: onepiece\nkeywords: {{Loot N: '{text}'}}\ncards: [{card}]")
        for n, text in enumerate(
            ("[On Play] Draw N cards.", "[on play] draw N cards", "[On K.O.] Draw N cards.")
        )
    )
    assert cardlang("diff", old, same, "--exit-code").exit_code == 0
    assert "+ ([Loot N] text) [On K.O.] Draw N cards." in cardlang("diff", old, new).stdout
