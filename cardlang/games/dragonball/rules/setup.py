"""Starts a game: from two decks (6), or from a position."""

from collections.abc import Sequence
from random import Random

from cardlang.cards import Deck
from cardlang.games.dragonball.rules import damage
from cardlang.games.dragonball.rules.decks import JUDGE, LIFE, OPENING_HAND, is_z_card
from cardlang.games.dragonball.rules.energy import marker_mark
from cardlang.games.dragonball.rules.faces import face_of
from cardlang.games.dragonball.rules.game import DragonBallGame
from cardlang.games.dragonball.rules.turn import MAIN_PHASE, TURN
from cardlang.interpreter.game import Game
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.triggers import checkpoint
from cardlang.kernel.decisions import KEEP, NO, REDRAW, YES, Decision, option
from cardlang.kernel.events import Marked, Moved, Noted, TurnBegan
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import NO_CARD
from cardlang.language.nodes import Setting
from cardlang.rules.settings import GameOptions
from cardlang.rules.table_setup import Pile, Placement, in_position, laid_out


def start(decks: Sequence[Deck], first: int | None, options: GameOptions) -> Game:
    draw = Random(f"{options.seed}/deal").random
    piles: list[Pile] = []
    for player, deck in enumerate(decks):
        # Cards are numbered in a random order, so that a uid says nothing about the deck list.
        cards = sorted(JUDGE.faces(deck, options.rules), key=lambda _: draw())
        piles += [
            (player, "leader", [face_of(deck.leader)]),
            (player, "z_deck", [card for card in cards if is_z_card(card.definition)]),
            (player, "deck", [card for card in cards if not is_z_card(card.definition)]),
        ]
    game = laid_out(DragonBallGame, piles, options)
    game.decks = tuple(decks)
    game.push(_SET_UP, int(draw() < 0.5) if first is None else first, decides=first is None)
    game.run()
    return game


def _offer_first_turn(game: Game, frame: Frame) -> None:
    frame.answer = YES
    if frame.values["decides"]:
        game.ask(frame, Decision(frame.player, "go_first", (YES, NO)))


def _place_leaders(game: Game, frame: Frame) -> None:
    game.first = frame.player = frame.player if frame.answer == YES else 1 - frame.player
    game.emit(TurnBegan(0, game.first))
    for piles in game.state.piles:
        leader = piles["leader"][0]
        game.notice("move", Happening(leader.uid, leader.owner, to="leader"))
    game.notice("game_start", Happening(NO_CARD, frame.player))


def _deal(game: Game, player: int, count: int, to: str = "hand") -> None:
    top = game.state.piles[player]["deck"][:count]
    game.emit(Moved(tuple([card.uid for card in top]), to, "draw" if to == "hand" else to))


def _deal_hands(game: Game, frame: Frame) -> None:
    frame.cards["returned"] = ()
    for player in (frame.player, 1 - frame.player):
        game.shuffle(player, "deck")
        _deal(game, player, OPENING_HAND)


def _offer_redraw(game: Game, frame: Frame) -> None:
    returned = frame.cards["returned"]
    options = [REDRAW]
    if game.rules["mulligan"] == "any":
        hand = game.state.piles[frame.player]["hand"]
        options = [option("redraw", card.uid) for card in hand if card.uid not in returned]
    asked = Decision(frame.player, "mulligan", (KEEP, *options), chosen=returned, most=OPENING_HAND)
    game.ask(frame, asked)


def _redraw(game: Game, frame: Frame) -> None:
    player, returned = frame.player, frame.cards["returned"]
    if frame.answer.card is not None:
        frame.cards["returned"] += (frame.answer.card,)
        frame.pc -= 2
        return
    if frame.answer == REDRAW:
        returned = tuple(card.uid for card in game.state.piles[player]["hand"])
    game.emit(Noted("redraw" if returned else "keep", player))
    if returned:
        game.emit(Moved(returned, "deck", "redraw"))
        game.shuffle(player, "deck")
        _deal(game, player, len(returned))
    frame.player, frame.cards["returned"] = 1 - player, ()


def _place_life(game: Game, frame: Frame) -> None:
    for player in (0, 1):
        leader = game.faces[game.state.piles[player]["leader"][0].uid]
        settings = {each.name: each.value for each in leader.abilities if isinstance(each, Setting)}
        _deal(game, player, settings.get("life", LIFE), "life")
    if game.rules["energy_marker"]:
        game.emit(Marked(marker_mark(1 - game.first), 1))
    game.stack[-1] = Frame(TURN, game.first)
    damage.check_defeat(game)


_SET_UP: Program = (
    _offer_first_turn, _place_leaders, checkpoint, _deal_hands,
    _offer_redraw, _redraw, _offer_redraw, _redraw,
    _place_life,
)  # fmt: skip


def arrange(placements: Sequence[Placement], turn: int, options: GameOptions) -> Game:
    game = in_position(DragonBallGame, placements, turn, options)
    game.push(TURN, 0).pc = MAIN_PHASE - 1  # the checkpoint before it
    damage.check_defeat(game)
    game.run()
    return game
