"""The five phases of a turn (6)."""

from dataclasses import replace

from cardlang.games.onepiece.rules import battle, card_plays
from cardlang.games.onepiece.rules.card_plays import active_don, is_waived, price
from cardlang.interpreter.activation import can_begin
from cardlang.interpreter.attachments import attach
from cardlang.interpreter.faces import Routine
from cardlang.interpreter.game import Game
from cardlang.interpreter.queries import Queries
from cardlang.interpreter.steps import asks_for_don
from cardlang.interpreter.triggers import settle
from cardlang.kernel.decisions import Option, option
from cardlang.kernel.events import Moved
from cardlang.kernel.machine import Frame, Program, loop
from cardlang.kernel.state import count_active
from cardlang.language.nodes import Turn
from cardlang.rules import turns


def _refresh_phase(game: Game, frame: Frame) -> None:
    player = frame.player
    piles = game.state.piles[player]
    if piles["given"]:
        game.emit(Moved(tuple([don.uid for don in piles["given"]]), "cost", "return", rested=True))
    cards = piles["leader"] + piles["characters"] + piles["stage"] + piles["cost"]
    turns.refresh(game, frame, cards)


def _don_phase(game: Game, frame: Frame) -> None:
    piles = game.state.piles[frame.player]
    new = piles["don_deck"][: 1 if game.state.turn == 1 else 2]
    subjects = game.subjects()
    if "move" in subjects:
        new = [don for don in new if game.allows(("move",), don, frame, "cost")]
    fighters = [card for card in piles["leader"] + piles["characters"] if card.uid in subjects]
    hosts = [card for card in fighters for _ in range(game.stat(card, "phase_don"))]
    game.relocate(new, "cost", frame, why="don_phase")
    for don, host in zip(new, hosts, strict=False):
        attach(game, [don], host, frame)


def _offer_actions(game: Game, frame: Frame) -> None:
    player = frame.player
    piles, faces, table = game.state.piles[player], game.faces, game.effects()
    don, subjects = count_active(piles["cost"]), game.subjects()
    is_altered = "play" in subjects or "use" in subjects
    options = []
    for card in piles["hand"]:
        uid = card.uid
        face = faces[uid]
        if face.kind == "event" and "main" not in face.activated:
            continue
        if is_altered or uid in subjects:
            cost = price(game, card)
            if cost is None or (cost > don and not is_waived(game, card, "main")):
                continue
        elif face.cost > don:
            continue
        options.append(option("play", uid))
    options += _activations(game, player)
    if don:
        fighters = piles["leader"] + piles["characters"]
        if ("cannot", "given") in table:
            fighters = [card for card in fighters if game.allows(("given",), card, frame)]
        for card in fighters:
            options.append(option("give", card.uid))
    turns.offer_main_actions(game, frame, options, battle.attacks(game, player, subjects))


def _activations(game: Game, player: int) -> list[Option]:
    options = []
    for uid, number, routine in game.board.activated.get((player, "activate_main"), ()):
        if routine.zones and game.state.cards[uid].zone not in routine.zones:
            continue
        is_usable = can_begin(game, routine, game.contexts[uid], "activate_main") or (
            game.ask_forced and _is_idle(game, routine, uid)
        )
        if is_usable and not game.is_off(routine, uid):
            options.append(option("activate", uid, None, number))
    return options + _activations_elsewhere(game, player) if game.used_elsewhere else options


def _activations_elsewhere(game: Game, player: int) -> list[Option]:
    options = []
    for uid, zones, routine in game.index.usable.get((player, "activate_main"), ()):
        card = game.state.cards[uid]
        is_there = card.zone in zones and game.is_at_work(card) and not game.is_off(routine, uid)
        if is_there and can_begin(game, routine, game.contexts[uid], "activate_main"):
            number = game.faces[uid].activated["activate_main"].index(routine) + 1
            options.append(option("activate", uid, None, number))
    return options


def _is_idle(game: Game, routine: Routine, uid: int) -> bool:
    """Only an "If" before its cost is false: it can be used, and does nothing (8-3-3).

    That is no real choice, so only a client that sees forced choices is offered it.
    """
    context, queries = game.contexts[uid], Queries(game.terms)
    conditions = getattr(routine.node, "conditions", ())
    unmet = [each for each in conditions if not queries.condition(each)(game, context)]
    is_bracketed = any(isinstance(each, Turn) or asks_for_don(each) for each in unmet)
    is_unspent = game.is_ready(replace(routine, conditions=None), context)
    return bool(unmet) and is_unspent and not is_bracketed


def _act(game: Game, frame: Frame) -> None:
    action, uid, target, number = frame.answer
    if uid is None:
        frame.pc += 2
        return
    card = game.state.cards[uid]
    if action == "give":
        attach(game, active_don(game, frame.player)[:1], card, frame)
    elif target is not None:
        battle.start(game, uid, target)
    elif number is not None:
        routine = game.faces[uid].activated["activate_main"][number - 1]
        running = game.push(routine.program, frame.player, uid, "effect")
        running.values.update(timing="activate_main", committed=game.is_ready(routine, running))
    else:
        card_plays.play_from_hand(game, card, frame, "main")


TURN: Program = (
    turns.begin_turn, settle,
    *turns.phase("refresh", _refresh_phase),
    *turns.phase("draw", turns.propose_draw, *turns.DRAW),
    *turns.phase("don", _don_phase),
    *turns.phase("main", turns.begin_main_phase, settle, *loop(_offer_actions, _act, settle)),
    turns.end_phase, settle, turns.delayed_actions, turns.pass_turn,
)  # fmt: skip
MAIN_PHASE = TURN.index(_offer_actions)
