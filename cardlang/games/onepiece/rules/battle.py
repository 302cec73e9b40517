"""A battle, from the declaration of an attack to its end (7-1)."""

from cardlang.games.onepiece.rules import damage
from cardlang.games.onepiece.rules.card_plays import is_waived, play_from_hand, price
from cardlang.interpreter.card_steps import move_by_rule, proposed
from cardlang.interpreter.continuous_effects import begin
from cardlang.interpreter.durations import Duration
from cardlang.interpreter.game import Game
from cardlang.interpreter.negation import attack_goes_on
from cardlang.interpreter.replacements import PROPOSED
from cardlang.interpreter.triggers import release_delayed, settle
from cardlang.kernel.decisions import PASS, Decision, Option, option
from cardlang.kernel.events import Noted
from cardlang.kernel.machine import Frame, Program, loop
from cardlang.kernel.state import Card, count_active
from cardlang.language.nodes import Moment
from cardlang.rules import combat
from cardlang.rules.combat import tell

_TRASHING = ("trash", "move")
_THIS_BATTLE = Duration(Moment("battle_end"))


def attacks(game: Game, player: int, subjects: set[object]) -> list[Option]:
    state = game.state
    if state.turn <= 2:
        return []  # 6-5-6-1
    own, theirs = state.piles[player], state.piles[1 - player]
    usual = theirs["leader"] + [card for card in theirs["characters"] if card.rested]
    options = []
    for attacker in own["leader"] + own["characters"]:
        if attacker.rested:
            continue
        uid, targets = attacker.uid, usual
        if subjects and not subjects.isdisjoint((uid, "rest", "attack", "attacked")):
            targets = combat.allowed_targets(game, attacker, usual, theirs["characters"])
        if attacker.arrived == state.turn and targets:
            targets = _on_arrival(game, attacker, targets)
        for target in targets:
            options.append(option("attack", uid, target.uid))
    return options


def _on_arrival(game: Game, attacker: Card, targets: list[Card]) -> list[Card]:
    if game.has(attacker, "Rush"):
        return targets
    permissions = game.effects().get(("attack_on_arrival", attacker.uid), ())
    hunts = game.has(attacker, "Rush: Character")
    if not (hunts or permissions):
        return []
    return [
        target
        for target in targets
        if (hunts and target.zone == "characters")
        or any(fits(game, frame, target) for fits, frame in permissions)
    ]


def start(game: Game, attacker: int, target: int) -> None:
    game.push(_BATTLE, game.state.turn_player).cards["declared"] = (attacker, target)


def _declare(game: Game, frame: Frame) -> None:
    attacker, target = proposed(game, frame, "declared")
    if frame.values.get("short") or {attacker.zone, target.zone} - {"leader", "characters"}:
        game.stack.pop()
        return
    combat.declare(game, attacker, target, frame)
    tell(game, "targeted", target, attacker)  # 7-1-1-3: [When Attacked] precedes the block


def _goes_on(game: Game, frame: Frame) -> None:
    """Between steps, a battle that is negated or has lost a card is over (7-1-1-4)."""
    if not attack_goes_on(game):
        frame.pc = _END


def _offer_block(game: Game, frame: Frame) -> None:
    attacker, target = combat.fighters(game)
    piles = game.state.piles[target.owner]
    options = [PASS]
    for card in piles["leader"] + piles["characters"]:
        if (
            not card.rested
            and card is not target
            and game.has(card, "Blocker")
            and not game.has(attacker, "Unblockable")
            and combat.can_block(game, card, attacker)
        ):
            options.append(option("block", card.uid))
    game.ask(frame, Decision(target.owner, "block", tuple(options)))


def _block(game: Game, frame: Frame) -> None:
    if frame.answer.card is not None:
        combat.block(game, game.state.cards[frame.answer.card])


def _attacked(game: Game, frame: Frame) -> None:
    attacker, target = combat.fighters(game)
    tell(game, "attacked", target, attacker)  # 7-1-3-1


def _offer_counter(game: Game, frame: Frame) -> None:
    if "negated" in game.state.marks:
        frame.pc = _END
        return
    defender = 1 - frame.player
    piles, subjects = game.state.piles[defender], game.subjects()
    options = [PASS]
    fighters = piles["leader"] + piles["characters"]
    is_bound, by_rule = not subjects.isdisjoint(_TRASHING), Frame((), defender)
    for card in piles["hand"]:
        face, uid = game.faces[card.uid], card.uid
        has_value = face.counter or (uid in subjects and game.stat(card, "counter"))
        if has_value and (not is_bound or game.allows(_TRASHING, card, by_rule, "trash")):
            for fighter in fighters:
                options.append(option("counter", uid, fighter.uid))
        if "counter" in face.activated:
            cost = price(game, card, subjects)
            don = count_active(piles["cost"])
            if cost is not None and (cost <= don or is_waived(game, card, "counter")):
                options.append(option("counter", uid))
    game.ask(frame, Decision(defender, "counter", tuple(options)))


def _counter(game: Game, frame: Frame) -> None:
    _, uid, helped, _ = frame.answer
    if uid is None:
        frame.pc += 2
        return
    card = game.state.cards[uid]
    using = Frame((), card.owner, uid)
    if helped is None:
        play_from_hand(game, card, using, "counter")
    else:
        value = game.stat(card, "counter")
        move_by_rule(game, [card], "trash", using, why="counter", kinds=_TRASHING)
        begin(game, using, ("power", value), game.state.cards[helped], _THIS_BATTLE)


def _clash(game: Game, frame: Frame) -> None:
    attacker, target = combat.fighters(game)
    combat.tell_both(game, "battle", attacker, target)
    frame.values["clashed"] = bool(game.set_off)


def _pause(game: Game, frame: Frame) -> None:
    """A client that sees forced choices sees the powers, if they changed after the last counter."""
    if frame.values["clashed"]:
        game.ask(frame, Decision(1 - frame.player, "damage_step", (PASS,)))


def _compare(game: Game, frame: Frame) -> None:
    attacker, target = combat.fighters(game)
    powers = game.stat(attacker, "power"), game.stat(target, "power")
    game.emit(Noted("battle", frame.player, (attacker.uid, target.uid), powers))
    # End-of-battle effects see both cards as they fought, and wait until the battle is over.
    combat.tell_both(game, "battle_end", attacker, target)
    frame.values["at_end"], game.set_off = game.set_off, ()
    if powers[0] < powers[1]:
        return
    cause = Frame(_KNOCK_OUT, frame.player, attacker.uid, "battle")
    if target.zone == "leader":
        amount = 2 if game.has(attacker, "Double Attack") else 1
        damage.deal(game, target.owner, amount, cause, game.has(attacker, "Banish"))
    else:
        cause.cards[PROPOSED] = (target.uid,)
        game.stack.append(cause)


def _end(game: Game, frame: Frame) -> None:
    game.set_off += frame.values.pop("at_end", ())
    game.notice_moment("battle_over", frame.player)
    release_delayed(game, "battle_end")


_KNOCK_OUT = combat.knocking_out("trash")
_BATTLE: Program = (
    combat.pay_tolls, _declare, settle, _goes_on,
    _offer_block, _block, settle, _goes_on,
    _attacked, settle,
    *loop(_offer_counter, _counter, settle), _goes_on,
    _clash, settle, _goes_on, _pause,
    _compare, settle,
    _end, settle, combat.clear,
)  # fmt: skip
_END = _BATTLE.index(_end)
