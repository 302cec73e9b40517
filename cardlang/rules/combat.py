"""What a battle is in any game: two cards that meet, and who may attack whom."""

from cardlang.interpreter import tolls
from cardlang.interpreter.card_steps import proposed
from cardlang.interpreter.game import Game
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.replacements import proposing
from cardlang.kernel.decisions import Option
from cardlang.kernel.events import Marked, Noted
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import Card


def meeting(card: Card, other: Card) -> Happening:
    return Happening(card.uid, card.owner, "battle", other.uid, other.owner, other.uid)


def tell(game: Game, kind: str, card: Card, other: Card) -> None:
    if game.is_heard_of(kind, (card,)):
        game.notice(kind, meeting(card, other))


def tell_both(game: Game, kind: str, first: Card, second: Card) -> None:
    tell(game, kind, first, second)
    tell(game, kind, second, first)


def fighters(game: Game) -> tuple[Card, Card]:
    """The attacker and its target."""
    marks, cards = game.state.marks, game.state.cards
    return cards[int(marks["attacker"])], cards[int(marks["target"])]


def pay_tolls(game: Game, frame: Frame) -> None:
    if ("toll on", "attack") in game.effects():
        tolls.charge(game, ("attack",), meeting(*proposed(game, frame, "declared")))


def can_rest(game: Game, card: Card) -> bool:
    if ("cannot", "rest") not in game.effects():
        return True
    return not game.forbids("rest", Happening(card.uid, card.owner, origin=card.zone))


def can_block(game: Game, blocker: Card, attacker: Card) -> bool:
    return (
        can_rest(game, blocker)
        and not game.forbids("block", meeting(blocker, attacker))
        and not game.forbids("blocked", meeting(attacker, blocker))
    )


def allowed_targets(
    game: Game, attacker: Card, usual: list[Card], others: list[Card]
) -> list[Card]:
    """The `usual` targets, as effects change them. `others` can be attacked only by leave."""
    table = game.effects()
    if not can_rest(game, attacker):
        return []
    targets = usual
    if permissions := table.get(("attack_active", attacker.uid)):
        targets = usual + [
            card
            for card in others
            if card not in usual and any(fits(game, frame, card) for fits, frame in permissions)
        ]
    if ("cannot", "attack") in table or ("cannot", "attacked") in table:
        targets = [t for t in targets if not game.forbids("attack", meeting(attacker, t))]
        targets = [t for t in targets if not game.forbids("attacked", meeting(t, attacker))]
    return targets


def compelled(game: Game, attacks: list[Option]) -> tuple[list[Option], bool]:
    """The attacks that are left by what cards must do, and whether one has to be made.

    A card does as much of what it must as it can. Nobody has to pay a toll to attack.
    """
    if not attacks or "must" not in game.aspects():
        return attacks, False
    table, cards = game.effects(), game.state.cards
    met: dict[Option, int] = {}
    for each in attacks:
        if ("must", each.card) in table and each.card is not None and each.target is not None:
            attacker, target = cards[each.card], cards[each.target]
            if not tolls.is_due(game, "attack", meeting(attacker, target)):
                met[each] = sum(
                    fits(game, frame, target) for fits, frame in table["must", each.card]
                )
    if not any(met.values()):
        return attacks, False
    most = {each.card: count for each, count in sorted(met.items(), key=lambda pair: pair[1])}
    return [each for each in attacks if met.get(each, 0) == most.get(each.card, 0)], True


def declare(game: Game, attacker: Card, target: Card, frame: Frame) -> None:
    game.emit(Noted("attack", frame.player, (attacker.uid, target.uid)))
    game.emit(Marked("battle", 1))
    game.emit(Marked("attacker", attacker.uid))
    game.emit(Marked("target", target.uid))
    game.turn([attacker], True, frame)
    tell(game, "attack", attacker, target)


def block(game: Game, blocker: Card, cause: str = "rule") -> None:
    attacker, _ = fighters(game)
    game.emit(Noted("block", blocker.owner, (blocker.uid,)))
    game.emit(Marked("target", blocker.uid))
    blocking = Frame((), blocker.owner, blocker.uid, cause)
    blocking.values["skills"] = frozenset({"Blocker", "keyword"})
    game.turn([blocker], True, blocking)
    tell(game, "block", blocker, attacker)
    tell(game, "blocked", attacker, blocker)


def knocking_out(to: str) -> Program:
    """The frame's source defeats the proposed cards, which go to this zone."""

    def knock_out(game: Game, frame: Frame) -> None:
        game.stack.pop()
        for victim in proposed(game, frame):
            if game.is_heard("defeat"):
                victory = meeting(game.state.cards[frame.source], victim)
                game.notice("defeat", victory._replace(how=frame.cause))
            game.relocate([victim], to, frame, ("ko", "move"))

    return (*proposing(("ko", "move"), to), knock_out)


def leave_battle(game: Game, card: Card, successor: Card | None = None) -> None:
    for role in ("attacker", "target"):
        if game.state.marks.get(role) == card.uid:
            game.emit(Marked(role, successor.uid if successor else None))


def clear(game: Game, frame: Frame) -> None:
    """A battle's last instruction."""
    game.expire("battle_end")
    for mark in ("attacker", "target", "battle", "negated"):
        if mark in game.state.marks:
            game.emit(Marked(mark, None))
    game.stack.pop()
