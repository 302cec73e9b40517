"""A scenario's own words, tokens, markers and chance: what is false or unused must fail."""

import pytest

WORDS = """\
zones: [Loft]
keywords: {Toll N: "[When Attacking] Draw N cards."}
tokens: [{name: Sack, power: 1000}]"""
BOARD = """{p1: {Loft: [{as: stored, markers: {Age: 1}}], removed: 1, characters: [
      Sack, {token: Sack, as: younger},
      {as: miller, name: Miller, markers: {flour: 2}, under: [{as: beneath}], text: "[Toll 2]"},
      {as: idler, colors: [blue], flipped: true, back: {name: Busybody, text: [
        "[Activate: Main] Roll a die. On a 6, draw 1 card.",
        "[Activate: Main] Declare a color. Then, rest all Characters of the declared color.",
        "[Activate: Main] Rest up to 2 of your Characters."]}}]}}"""


@pytest.mark.parametrize(
    "steps",
    [
        "expect: {p1: {Loft: [stored], removed: 1, tokens: {Sack: 2}}, p2: {Loft: 0, tokens: 0}}",
        "expect: {p1: {characters: [p1.Sack, p1.Sack, miller, idler]}, beneath: {zone: under}}",
        "expect: {miller: {has: [Toll, Toll 2], lacks: [Toll 1], markers: {Flour: 2, Bran: 0}}}",
        "expect: {idler: {name: Busybody, power: 1000, controller: p1}, stored: {zone: Loft}}",
        "{attack: p1.Sack}, {expect: {p1.Sack: {rested: true}, younger: {rested: false}}}",
        "{activate: idler, rolls: [6]}, {activate: idler, rolls: 5}, {expect: {p1: {hand: 1}}}",
        "{activate: idler, ability: 2, declare: Blue}, {expect: {idler: {rested: true}}}",
        "{activate: idler, ability: 3, pick: [p1.Sack, p1.Sack]}, "
        "{expect: {younger: {rested: true}}}",
        "expect: {stored: {markers: {Age: 1}}}",
    ],
)
def test_what_is_so_passes(run, steps):
    assert run(BOARD, f"[{steps}]", WORDS).message == ""


@pytest.mark.parametrize(
    ("step", "code"),
    [
        ("expect: {p1: {tokens: {Sack: 1}}}", "wrong-fact"),
        ("expect: {p1: {tokens: {Sock: 0}}}", "unknown-name"),
        ("expect: {p1: {Lofty: 0}}", "unknown-key"),
        ("expect: {p1: {characters: [p1.Sack, miller, idler]}}", "wrong-fact"),
        ("expect: {miller: {has: [Toll 1]}}", "wrong-fact"),
        ("expect: {miller: {lacks: [Toll]}}", "wrong-fact"),
        ("expect: {miller: {lacks: [Tool]}}", "bad-value"),
        ("expect: {miller: {markers: {Flour: 0}}}", "wrong-fact"),
        ("expect: {miller: {markers: {}}}", "checks-nothing"),
        ("expect: {miller: {controller: p2}}", "wrong-fact"),
        ("expect: {idler: {name: Blank}}", "wrong-fact"),
        ("illegal: {attack: p2.Sack}", "no-token"),
        ("attack: p1.Sock", "unknown-name"),
        ("{activate: idler, rolls: [7]}", "unused-roll"),
        ("{activate: idler, rolls: [1, heads]}", "unused-roll"),
        ("{activate: idler, declare: blue}", "unused-declare"),
        ("{activate: idler, ability: 2, declare: mauve}", "unused-declare"),
        ("{activate: idler, ability: 3, not_offered: [p1.Sack]}", "offered"),
    ],
)
def test_what_is_false_or_unused_fails(run, step, code):
    result = run(BOARD, f"[{step}, {{expect: {{winner: none}}}}]", WORDS)
    assert [found.code for found in result.diagnostics] == [code]


@pytest.mark.parametrize(
    "side", ["hand: [Sack]", "characters: [{flipped: true}]", "hand: [{under: 1}]"]
)
def test_an_impossible_position_is_refused(run, side):
    result = run(f"{{p1: {{{side}}}}}", "[{expect: {winner: none}}]", WORDS)
    assert [found.code for found in result.diagnostics] == ["impossible-position"]


def test_an_ability_is_activated_where_its_card_is(run):
    text = (
        "[Activate: Main] Draw 1 card.\\n"
        "[Activate: Main] You may trash this card from your hand: Draw 2 cards."
    )
    given = f'{{p1: {{hand: [{{as: held, text: "{text}"}}]}}}}'
    assert run(given, "[{activate: held}, {expect: {p1: {hand: 2, trash: [held]}}}]").message == ""
