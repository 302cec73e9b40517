"""The three phases of a turn (7)."""

from cardlang.games.dragonball.rules import battle, card_plays
from cardlang.games.dragonball.rules.usable_skills import begin, usable_options
from cardlang.interpreter.card_steps import move_by_rule
from cardlang.interpreter.game import Game
from cardlang.interpreter.triggers import checkpoint
from cardlang.kernel.decisions import PASS, Decision, option
from cardlang.kernel.machine import Frame, Program, loop, unless
from cardlang.rules import turns


def _ready(game: Game, frame: Frame) -> None:
    piles = game.state.piles[frame.player]
    cards = piles["leader"] + piles["battle"] + piles["unison"] + piles["energy"]
    sleepers = [c for c in cards if c.zone != "energy" and game.has(c, "Servant")]
    turns.refresh(game, frame, [card for card in cards if card not in sleepers])


def _offer_charge(game: Game, frame: Frame) -> None:
    hand = game.state.piles[frame.player]["hand"]
    cards = [card for card in hand if game.allows(("move",), card, frame, "energy")]
    options = [option("charge", card.uid) for card in cards]
    game.ask(frame, Decision(frame.player, "charge", (*options, PASS)))


def _charge(game: Game, frame: Frame) -> None:
    if frame.answer.card is not None:
        move_by_rule(game, [game.state.cards[frame.answer.card]], "energy", frame, why="charge")


def _offer_actions(game: Game, frame: Frame) -> None:
    player = frame.player
    actions = [
        *card_plays.plays(game, player),
        *usable_options(game, player, ("activate_main",)),
        *card_plays.growths(game, player),
    ]
    turns.offer_main_actions(game, frame, actions, battle.attacks(game, player))


def _act(game: Game, frame: Frame) -> None:
    action, uid, target, number = frame.answer
    if uid is None:
        frame.pc += 2
    elif target is not None:
        battle.start(game, uid, target)
    elif action == "activate":
        begin(game, frame.answer)
    elif action == "grow":
        card_plays.grow(game, game.state.cards[uid], frame)
    else:
        card_plays.play(game, game.state.cards[uid], number)


def _has_end_phase(game: Game, frame: Frame) -> bool:
    return not turns.is_skipped(game, "end", frame.player)


_CHARGE_PHASE: Program = (
    *turns.phase("refresh", _ready, checkpoint),
    *turns.phase("draw", turns.propose_draw, *turns.DRAW, checkpoint),
    _offer_charge, _charge, checkpoint,
)  # fmt: skip
_MAIN_PHASE: Program = (turns.begin_main_phase, checkpoint, *loop(_offer_actions, _act, checkpoint))
TURN: Program = (
    turns.begin_turn, checkpoint,
    *turns.phase("charge", *_CHARGE_PHASE),
    *turns.phase("main", *_MAIN_PHASE),
    unless(_has_end_phase, 3), turns.end_phase, checkpoint, turns.delayed_actions,
    turns.pass_turn,
)  # fmt: skip
MAIN_PHASE = TURN.index(_offer_actions)
