import pytest

from cardlang.playtest.similarity import similar

KO = "[On Play] K.O. up to 1 of your opponent's Characters with a cost of {} or less."
DRAW = "[On Play] Draw 1 card."
LOOT = "[On Play] You may trash 1 card from your hand: Draw 1 card."
PUMP = "[When Attacking] This Character gains +{} power during this turn."


def test_cards_are_ranked_by_meaning_not_by_wording(card):
    pool = [
        card("draws", text=DRAW),
        card("rests", text=KO.format(3).replace("K.O.", "Rest")),
        card("wider", text=KO.format(5)),
        card("respelt", text=KO.format(3).replace("On Play", "on play"), cost=9),
        card("blank"),
        card("refused", text="K.O. everything."),
    ]
    found = similar(card(text=KO.format(3)), pool)
    assert [each.card.id for each in found.nearest] == ["respelt", "wider", "rests", "draws"]
    assert (found.nearest[0].likeness, found.unread) == (1, 1)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ({"cost": 2}, {}),
        ({"power": 6000, "text": DRAW}, {"text": DRAW}),
        ({"counter": 2000}, {}),
        ({"text": "[Blocker]"}, {}),
        ({"text": KO.format(4)}, {"text": KO.format(3)}),
        ({"text": "[On Play] Draw 2 cards."}, {"text": DRAW}),
        ({"text": DRAW}, {"text": LOOT}),
        ({"text": PUMP.format(2000)}, {"text": "[DON!! x1] " + PUMP.format(1000)}),
    ],
)
def test_strictly_better(card, better, worse):
    ours, theirs = card("A", **better), card("B", **worse)
    assert [each.card for each in similar(ours, [theirs]).better_than] == [theirs]
    assert [each.card for each in similar(theirs, [ours]).worse_than] == [ours]
    assert not similar(theirs, [ours]).better_than


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({}, {}),
        ({"cost": 2, "power": 4000}, {}),
        ({"cost": 2, "colors": ("blue",)}, {}),
        ({"cost": 2}, {"text": "[Blocker]"}),
        ({"power": 9000, "text": "[On Play] Trash 2 cards from your hand."}, {}),
        ({"power": 9000, "text": "This Character cannot attack."}, {}),
        ({"text": "[On Play] Your opponent draws 2 cards."}, {}),
        ({"text": "[On Play] Draw 1 card and trash 2 cards from your hand."}, {"text": DRAW}),
    ],
)
def test_not_strictly_better(card, ours, theirs):
    found = similar(card("A", **ours), [card("B", **theirs)])
    assert (found.better_than, found.unread) == ((), 0)
