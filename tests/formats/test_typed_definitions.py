import pytest

from cardlang import check_files, load_cards, run_scenarios
from cardlang.formats.project import read_project

CARD = '{id: A-1, name: A, category: character, cost: 1, power: 1000, text: "[Plunder 2] [Wall]"}'
DRAW = "[When Attacking] Draw N cards."


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (DRAW, DRAW),
        (f"{DRAW}  # too strong?", DRAW),
        (f"\n    {DRAW}", DRAW),
        (f"|\n    {DRAW}", DRAW),
        (f"[Rush]\n    {DRAW}", f"[Rush]\n{DRAW}"),
        (f"\n    - [Rush]\n    - {DRAW}", f"[Rush]\n{DRAW}"),
        ("When attacking: draw N cards", "When attacking: draw N cards"),
        (DRAW.replace(" ", "\xa0"), DRAW.replace(" ", "\xa0")),
    ],
)
def test_a_keyword_in_a_mapping_needs_no_quotes(write, typed, meant):
    keywords = f"keywords:  # ours\n# two\n  Plunder N: {typed}\n  Wall: [Blocker]\n"
    file = write("set.yaml", f"game: onepiece\n{keywords}cards:\n  - {CARD}\n")
    defined = load_cards(file)["A-1"].glossary.keywords
    assert defined == (("Plunder N", meant), ("Wall", "[Blocker]"))
    assert check_files([file]).errors == 0


def test_nor_does_it_on_a_made_up_card(write):
    text = f"""\
game: onepiece
scenarios:
  - name: It draws
    given:
      p1:
        characters:
          - as: raider
            keywords:
              Plunder N: {DRAW}
            text: [Plunder 2]
            power: 5000
    steps: [{{attack: raider}}, {{expect: {{p1: {{hand: 2}}, p2: {{life: 3}}}}}}]
"""
    assert [(r.ok, r.message) for r in run_scenarios(write("s.yaml", text))] == [(True, "")]


def test_a_project_file_may_have_no_break_spaces(write):
    assert read_project(write("cardlang.toml", "strict\xa0=\xa0true\n")).strict
