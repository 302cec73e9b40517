"""A game dealt while the other player is deciding stands at that same decision."""

from random import Random

import pytest

from cardlang import determinize
from cardlang.scenarios import position_from

TRIGGER = {"text": "[Trigger] Draw 1 card."}


@pytest.mark.parametrize(
    ("defender", "kind"),
    [({"hand": [{"counter": 1000}]}, "counter"), ({"life": [TRIGGER, 3]}, "trigger")],
)
def test_a_deal_does_not_play_past_the_other_players_decision(defender, kind):
    game = position_from({"p2": defender}).start()
    game.answer(next(each for each in game.decision.options if each.action == "attack"))
    view = game.view(0)
    for seed in range(5):
        dealt = determinize(view, Random(seed))
        assert (dealt.decision.player, dealt.decision.kind) == (1, kind)
        assert dealt.view(0) == view
        assert not dealt.ask_forced
