"""How a game of One Piece begins."""

from cardlang import CardDefinition, Deck, start_game
from cardlang.kernel.decisions import option

KEEP, REDRAW = option("keep"), option("redraw")


def dealt(lives=(4, 4)):
    cards = tuple(CardDefinition(f"T-{n}", "Hand", "character", cost=9) for n in range(50))
    leaders = [CardDefinition("L", "Captain", "leader", power=5000, life=life) for life in lives]
    return start_game([Deck(leader, cards) for leader in leaders], first=0)


def pile(game, player, zone):
    return [card.uid for card in game.state.piles[player][zone]]


def test_each_player_may_redraw_once_beginning_with_the_first():
    game = dealt()
    hands = [pile(game, player, "hand") for player in (0, 1)]
    for player, answer in enumerate((KEEP, REDRAW)):
        assert (game.decision.player, game.decision.kind) == (player, "mulligan")
        game.answer(answer)
    assert game.decision.kind == "main"
    assert pile(game, 0, "hand") == hands[0]
    assert set(pile(game, 1, "hand")) != set(hands[1])
    assert len(pile(game, 1, "hand")) == 5


def test_life_is_the_leaders_and_the_top_of_the_deck_lies_at_its_bottom():
    game = dealt(lives=(3, 5))
    tops = [pile(game, 0, "deck")[:3], pile(game, 1, "deck")[:5]]
    game.answer(KEEP)
    game.answer(KEEP)
    assert [pile(game, player, "life")[::-1] for player in (0, 1)] == tops
