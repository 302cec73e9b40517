"""Each of One Piece's house rules changes the game that it names."""

from cardlang import CardDefinition, Deck, start_game
from cardlang.games import rulebook
from cardlang.kernel.decisions import option

LEADER = CardDefinition("L", "Captain", "leader", power=5000, life=4)


def deck_of(size=50, copies=1):
    cards = [CardDefinition(f"T-{n // copies}", "Hand", "character", cost=9) for n in range(size)]
    return Deck(LEADER, tuple(cards))


def faults(deck, **rules):
    return {problem.code for problem in rulebook("onepiece").check_deck(deck, rules)}


def counts(zone, **rules):
    game = start_game([deck_of()] * 2, rules=rules)
    return [game.view(0).count(player, zone) for player in (0, 1)]


def test_deck_size():
    assert faults(deck_of(30)) == faults(deck_of(50), deck_size=30) == {"deck-size"}
    assert faults(deck_of(30), deck_size=30) == set()


def test_copies():
    assert faults(deck_of(copies=5)) == faults(deck_of(copies=2), copies=1) == {"deck-copies"}
    assert faults(deck_of(copies=5), copies=5) == set()


def test_opening_hand():
    assert (counts("hand"), counts("hand", opening_hand=7)) == ([5, 5], [7, 7])


def test_don_deck_size():
    assert (counts("don_deck"), counts("don_deck", don_deck_size=6)) == ([10, 10], [6, 6])


def life_card_taken(**rules):
    """Its place from the top, for a player who takes the last that is offered."""
    game = start_game([deck_of()] * 2, first=0, rules=rules)
    while game.state.turn < 3:
        game.answer(game.decision.options[-(game.decision.kind == "main")])
    life = [card.uid for card in game.state.piles[1]["life"]]
    leaders = [piles["leader"][0].uid for piles in game.state.piles]
    game.answer(option("attack", *leaders))
    while game.decision.kind != "main":
        game.answer(game.decision.options[-(game.decision.kind == "life_card")])
    return life.index(game.state.piles[1]["hand"][-1].uid)


def test_life_order():
    assert (life_card_taken(), life_card_taken(life_order="any")) == (0, 3)
