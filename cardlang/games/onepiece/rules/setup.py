"""Starts a game: from two decks (5-2), or from a position."""

from collections.abc import Sequence
from random import Random

from cardlang.cards import CardDefinition, Deck
from cardlang.games.onepiece.rules.decks import JUDGE
from cardlang.games.onepiece.rules.faces import face_of
from cardlang.games.onepiece.rules.game import OnePieceGame
from cardlang.games.onepiece.rules.rulebook import DON
from cardlang.games.onepiece.rules.turn import MAIN_PHASE, TURN
from cardlang.interpreter.game import Game
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.triggers import settle
from cardlang.kernel.decisions import KEEP, REDRAW, Decision
from cardlang.kernel.events import Moved, Noted, TurnBegan
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import NO_CARD
from cardlang.language.nodes import Setting
from cardlang.rules.damage import check_decks
from cardlang.rules.settings import GameOptions
from cardlang.rules.table_setup import Pile, Placement, in_position, laid_out


def don_deck_size(leader: CardDefinition, usual: int = 10) -> int:
    settings = [each for each in face_of(leader).abilities if isinstance(each, Setting)]
    return next((each.value for each in settings if each.name == "don_deck"), usual)


def start(decks: Sequence[Deck], first: int | None, options: GameOptions) -> Game:
    draw = Random(f"{options.seed}/deal").random
    piles: list[Pile] = []
    for player, deck in enumerate(decks):
        # Cards are numbered in a random order, so that a uid says nothing about the deck list.
        cards = sorted(JUDGE.faces(deck, options.rules), key=lambda _: draw())
        don = don_deck_size(deck.leader, options.rules["don_deck_size"])
        piles += [
            (player, "leader", [face_of(deck.leader)]),
            (player, "don_deck", [face_of(DON)] * don),
            (player, "deck", cards),
        ]
    game = laid_out(OnePieceGame, piles, options)
    game.decks = tuple(decks)
    game.first = int(draw() < 0.5) if first is None else first
    game.emit(TurnBegan(0, game.first))
    game.stack += [Frame(TURN, game.first), Frame(_SET_UP, game.first)]
    game.run()
    return game


def _start_of_game(game: Game, frame: Frame) -> None:
    game.notice("game_start", Happening(NO_CARD, frame.player))


def _deal_hand(game: Game, player: int) -> None:
    game.shuffle(player, "deck")
    top = game.state.piles[player]["deck"][: game.rules["opening_hand"]]
    game.emit(Moved(tuple([card.uid for card in top]), "hand", "draw"))


def _deal_hands(game: Game, frame: Frame) -> None:
    for player in (frame.player, 1 - frame.player):
        _deal_hand(game, player)


def _offer_redraw(game: Game, frame: Frame) -> None:
    game.ask(frame, Decision(frame.player, "mulligan", (KEEP, REDRAW)))


def _redraw(game: Game, frame: Frame) -> None:
    player = frame.player
    game.emit(Noted(frame.answer.action, player))
    if frame.answer == REDRAW:
        hand = game.state.piles[player]["hand"]
        game.emit(Moved(tuple([card.uid for card in hand]), "deck", "redraw"))
        _deal_hand(game, player)
    frame.player = 1 - player


def _place_life(game: Game, frame: Frame) -> None:
    for piles in game.state.piles:
        top = piles["deck"][: game.definition(piles["leader"][0].uid).life]
        game.emit(Moved(tuple([card.uid for card in reversed(top)]), "life", "life"))  # 2-9-2-1
    game.stack.pop()
    check_decks(game)


_SET_UP: Program = (
    _start_of_game, settle, _deal_hands,
    _offer_redraw, _redraw, _offer_redraw, _redraw,
    _place_life,
)  # fmt: skip


def arrange(placements: Sequence[Placement], turn: int, options: GameOptions) -> Game:
    game = in_position(OnePieceGame, placements, turn, options)
    game.push(TURN, 0).pc = MAIN_PHASE - 1  # where waiting effects resolve
    check_decks(game)
    game.run()
    return game
