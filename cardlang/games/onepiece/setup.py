"""Starts a game: from two decks (5-2), or from a position."""

from collections.abc import Sequence
from itertools import groupby
from random import Random

from cardlang.cards import CardDefinition, Deck
from cardlang.errors import CardlangError, IllegalDeck
from cardlang.games.onepiece import damage
from cardlang.games.onepiece.components import DON, ZONES
from cardlang.games.onepiece.decks import check_deck
from cardlang.games.onepiece.faces import face_of
from cardlang.games.onepiece.game import OnePieceGame
from cardlang.games.onepiece.turn import MAIN_PHASE, TURN
from cardlang.interpreter.faces import Face
from cardlang.interpreter.game import Game
from cardlang.interpreter.happening import Happening
from cardlang.interpreter.position import Placement
from cardlang.interpreter.triggers import settle
from cardlang.kernel.decisions import Decision, option
from cardlang.kernel.events import Created, Faced, Moved, Noted, TurnBegan, Turned
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import NO_CARD
from cardlang.language.nodes import Setting

OPENING_HAND = 5
DON_DECK = 10
KEEP, REDRAW = option("keep"), option("redraw")

_legal: dict[int, tuple[Deck, list[Face]]] = {}  # a batch starts thousands of games from two decks


def don_deck_size(leader: CardDefinition) -> int:
    settings = [each for each in face_of(leader).abilities if isinstance(each, Setting)]
    return next((each.value for each in settings if each.name == "don_deck"), DON_DECK)


def _checked_faces(deck: Deck) -> list[Face]:
    if id(deck) not in _legal:
        if problems := check_deck(deck):
            raise IllegalDeck(f"{deck.name or 'the deck'}: {problems[0].message}")
        if len(_legal) > 32:
            _legal.clear()
        _legal[id(deck)] = deck, [face_of(card) for card in deck.cards]
    return _legal[id(deck)][1]


def start(decks: Sequence[Deck], seed: int, first: int | None, ask_forced: bool) -> Game:
    if len(decks) != 2 or first not in (None, 0, 1):
        raise CardlangError("a game takes two decks, and the first player is 0 or 1")
    draw = Random(f"{seed}/deal").random
    piles: list[tuple[int, str, list[Face]]] = []
    for player, deck in enumerate(decks):
        # Cards are numbered in a random order, so that a uid says nothing about the deck list.
        cards = sorted(_checked_faces(deck), key=lambda _: draw())
        piles += [
            (player, "leader", [face_of(deck.leader)]),
            (player, "don_deck", [face_of(DON)] * don_deck_size(deck.leader)),
            (player, "deck", cards),
        ]
    game = _laid_out(piles, seed, ask_forced)
    game.decks = tuple(decks)
    game.first = int(draw() < 0.5) if first is None else first
    game.emit(TurnBegan(0, game.first))
    game.stack += [Frame(TURN, game.first), Frame(_SET_UP, game.first)]
    game.run()
    return game


def _laid_out(piles: Sequence[tuple[int, str, list[Face]]], seed: int, ask_forced: bool) -> Game:
    faces = [face for _, _, pile in piles for face in pile]
    owners = [player for player, _, pile in piles for _ in pile]
    game = OnePieceGame(faces, owners, seed, ask_forced)
    for player, zone, pile in piles:
        game.emit(Created(player, zone, len(pile)))
    return game


def _start_of_game(game: Game, frame: Frame) -> None:
    game.notice("game_start", Happening(NO_CARD, frame.player))


def _deal_hand(game: Game, player: int) -> None:
    game.shuffle(player, "deck")
    top = game.state.piles[player]["deck"][:OPENING_HAND]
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
    _check_decks(game)


def _check_decks(game: Game) -> None:
    if not all(piles["deck"] for piles in game.state.piles):
        damage.check_decks(game)


_SET_UP: Program = (
    _start_of_game, settle, _deal_hands,
    _offer_redraw, _redraw, _offer_redraw, _redraw,
    _place_life,
)  # fmt: skip


def arrange(placements: Sequence[Placement], turn: int, seed: int, ask_forced: bool) -> Game:
    _check_position(placements)
    runs = groupby(placements, key=lambda each: (each.owner, each.zone))
    piles = [(*pile, [face_of(each.definition) for each in run]) for pile, run in runs]
    game = _laid_out(piles, seed, ask_forced)
    game.emit(TurnBegan(turn, 0))
    game.first = (turn + 1) % 2
    for uid, placed in enumerate(placements):
        if placed.host is not None:
            game.emit(Moved((uid,), placed.zone, "position", host=placed.host))
        if placed.face_up:
            game.emit(Faced((uid,), face_up=True))
    for player in (0, 1):
        _arrive_in_order(game, placements, player)
    game.emit(Turned(tuple(u for u, placed in enumerate(placements) if placed.rested), True))
    frame = Frame(TURN, 0)
    frame.pc = MAIN_PHASE
    game.stack.append(frame)
    _check_decks(game)
    game.run()
    return game


def _arrive_in_order(game: Game, placements: Sequence[Placement], player: int) -> None:
    for zone in ("characters", "stage"):
        for card in list(game.state.piles[player][zone]):
            is_new = placements[card.uid].played_this_turn
            game.emit(Moved((card.uid,), zone, "position", same_object=not is_new))


def _check_position(placements: Sequence[Placement]) -> None:
    for placed in placements:
        if placed.zone not in ZONES or placed.owner not in (0, 1):
            raise CardlangError(f'player {placed.owner} has no zone "{placed.zone}"')
    for player in (0, 1):
        if sum((each.owner, each.zone) == (player, "leader") for each in placements) != 1:
            raise CardlangError("each player needs exactly one Leader")
