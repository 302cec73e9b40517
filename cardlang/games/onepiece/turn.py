"""The five phases of a turn (6)."""

from dataclasses import replace

from cardlang.games.onepiece import battle
from cardlang.games.onepiece.playing import active_don, pay_for, price, put_in_play, use_event
from cardlang.interpreter.faces import Routine
from cardlang.interpreter.game import Game
from cardlang.interpreter.happening import Happening
from cardlang.interpreter.moving import attach, proposed
from cardlang.interpreter.queries import Queries
from cardlang.interpreter.replacements import PROPOSED, proposing
from cardlang.interpreter.steps import can_begin
from cardlang.interpreter.triggers import release_delayed, settle
from cardlang.kernel.decisions import Decision, Option, option
from cardlang.kernel.events import Marked, Moved, Noted, TurnBegan, Turned
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import NO_CARD
from cardlang.language.nodes import Condition, Limit, Matches, This, Turn

END_TURN = option("end_turn")
_LONGEST_GAME = 1000  # turns; only cards that refill both decks for ever get this far


def _begin_turn(game: Game, frame: Frame) -> None:
    game.emit(TurnBegan(game.state.turn + 1, frame.player))
    game.history = ()
    release_delayed(game, "turn_start")
    game.expire("turn_start")
    game.notice("turn_start", Happening(NO_CARD, frame.player))


def _refresh_phase(game: Game, frame: Frame) -> None:
    player = frame.player
    piles = game.state.piles[player]
    if piles["given"]:
        game.emit(Moved(tuple([don.uid for don in piles["given"]]), "cost", "return", rested=True))
    field = piles["leader"] + piles["characters"] + piles["stage"] + piles["cost"]
    waking = [card for card in field if card.rested]
    table = game.effects()
    if ("cannot", "refresh") in table or ("cannot", "set_active") in table:
        waking = [card for card in waking if game.allows(("refresh", "set_active"), card, frame)]
    if waking:
        game.emit(Turned(tuple([card.uid for card in waking]), rested=False))
        game.notice_done("set_active", waking, frame)
    game.expire("refresh_end")
    deck = piles["deck"]
    frame.cards[PROPOSED] = (deck[0].uid,) if deck and game.state.turn > 1 else ()  # 6-3-1


def _draw_phase(game: Game, frame: Frame) -> None:
    game.relocate(proposed(game, frame), "hand", frame, ("draw", "move"))


def _don_phase(game: Game, frame: Frame) -> None:
    piles = game.state.piles[frame.player]
    new = piles["don_deck"][: 1 if game.state.turn == 1 else 2]
    fighters = piles["leader"] + piles["characters"] if game.effects() else []
    hosts = [card for card in fighters for _ in range(game.stat(card, "phase_don"))]
    game.relocate(new, "cost", frame, why="don_phase")
    for don, host in zip(new, hosts, strict=False):
        attach(game, [don], host, frame)


def _begin_main_phase(game: Game, frame: Frame) -> None:
    release_delayed(game, "main_start")
    game.notice("main_start", Happening(NO_CARD, frame.player))


def _offer_actions(game: Game, frame: Frame) -> None:
    player = frame.player
    piles, faces, table = game.state.piles[player], game.faces, game.effects()
    don = len(active_don(game, player))
    options = []
    for card in piles["hand"]:
        face = faces[card.uid]
        if face.kind != "event" or "main" in face.activated:
            cost = price(game, card) if table else face.cost
            if cost is not None and cost <= don:
                options.append(option("play", card.uid))
    options += _activations(game, player)
    if don:
        fighters = piles["leader"] + piles["characters"]
        if ("cannot", "given") in table:
            fighters = [card for card in fighters if game.allows(("given",), card, frame)]
        options += [option("give", card.uid) for card in fighters]
    options += battle.attacks(game, player)
    options.append(END_TURN)
    game.ask(frame, Decision(player, "main", tuple(options)))


def _activations(game: Game, player: int) -> list[Option]:
    return [
        option("activate", uid, None, number)
        for abilities, uid in game.board.activated
        if game.contexts[uid].player == player
        for number, routine in enumerate(abilities.get("activate_main", ()), 1)
        if (
            can_begin(game, routine, game.contexts[uid], "activate_main")
            or (game.ask_forced and _is_idle(game, routine, uid))
        )
        and not game.is_negated(uid)
    ]


def _is_idle(game: Game, routine: Routine, uid: int) -> bool:
    """Only an "If" before its cost is false: it can be used, and does nothing (8-3-3).

    That is no real choice, so only a client that sees forced choices is offered it.
    """
    context, queries = game.contexts[uid], Queries(game.terms)
    unmet = [
        condition
        for condition in getattr(routine.node, "conditions", ())
        if not queries.condition(condition)(game, context)
    ]
    is_unspent = game.is_ready(replace(routine, conditions=None), context)
    return bool(unmet) and is_unspent and not any(map(_is_bracketed, unmet))


def _is_bracketed(condition: Condition) -> bool:
    match condition:
        case Turn() | Matches(This(), (Limit("under", ">="),)):
            return True
    return False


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
        running = Frame(routine.program, frame.player, uid, "effect")
        running.values.update(timing="activate_main", committed=game.is_ready(routine, running))
        game.stack.append(running)
    else:
        pay_for(game, card, frame)
        if game.faces[uid].kind == "event":
            use_event(game, card, frame, "main")
        else:
            put_in_play(game, [card], frame, rested=False)


def _act_again(game: Game, frame: Frame) -> None:
    frame.pc = MAIN_PHASE


def _end_phase(game: Game, frame: Frame) -> None:
    game.emit(Noted("end_phase", frame.player))
    game.notice("turn_end", Happening(NO_CARD, frame.player))


def _delayed_actions(game: Game, frame: Frame) -> None:
    """They follow the [End of Your Turn] effects (6-6-1-2), and may put off more of their own."""
    rounds = frame.values.pop("rounds", 0)
    if rounds < 20 and release_delayed(game, "turn_end"):
        frame.values["rounds"] = rounds + 1
        frame.pc -= 2


def _pass_turn(game: Game, frame: Frame) -> None:
    game.expire("turn_end")
    extra = f"extra turns {frame.player}"
    if owed := int(game.state.marks.get(extra, 0)):
        game.emit(Marked(extra, owed - 1 or None))
    else:
        frame.player = 1 - frame.player
    frame.pc = 0
    if game.state.turn >= _LONGEST_GAME:
        game.end(None, "endless loop")


TURN: Program = (
    _begin_turn, settle,
    _refresh_phase, *proposing(("draw", "move"), "hand"), _draw_phase, _don_phase,
    _begin_main_phase, settle,
    _offer_actions, _act, settle, _act_again,
    _end_phase, settle, _delayed_actions, _pass_turn,
)  # fmt: skip
MAIN_PHASE = TURN.index(_offer_actions)
