"""Compiles the step that puts cards under a host: giving DON!!, tucking and attaching."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardlang.interpreter.card_steps import (
    Mover,
    conclude,
    propose_chosen,
    proposed,
    still_possible,
)
from cardlang.interpreter.choices import Purpose
from cardlang.interpreter.replacements import proposing
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import NO_CARD, UNDER, Card
from cardlang.language import nodes as n
from cardlang.language.filters import kind_of
from cardlang.language.tree import walk

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game


def gives(mover: Mover, step: n.Attach) -> bool:
    """Whether it gives cards that are all alike, such as DON!!, as against placing others."""
    nodes = list(walk(step.cards))
    kinds = {getattr(each, "kind", None) for each in nodes}
    kinds |= {kind_of(each) for each in nodes if isinstance(each, n.Group)}
    return not mover.terms.alike.isdisjoint(kinds)


def attach_purposes(mover: Mover, step: n.Attach, is_cost: bool) -> tuple[Purpose, Purpose]:
    """For the host, and for the cards that go under it."""
    if gives(mover, step):
        return _giving_purposes(mover, step, is_cost)
    kinds = mover.terms.kinds_in(UNDER)

    def can_hold(game: "Game", frame: Frame, card: Card) -> bool:
        is_itself = step.cards == n.This() and card.uid == frame.source
        is_open = may_lie_under(game, frame, NO_CARD, card.uid)
        return card.zone in game.zones_in_play and not is_itself and is_open

    def can_go(game: "Game", frame: Frame, card: Card) -> bool:
        hosts = frame.cards.get("hosts") or ((frame.source,) if step.host == n.This() else ())
        is_there = bool(hosts) and hosts[0] in (card.uid, card.host)
        fits = game.faces[card.uid].kind in kinds
        fits = fits and all(may_lie_under(game, frame, card.uid, host) for host in hosts[:1])
        return fits and not is_there and game.allows(("move",), card, frame, UNDER)

    return Purpose(step, can_hold, None, is_cost), Purpose(step, can_go, None, is_cost)


def may_lie_under(game: "Game", frame: Frame, uid: int, host: int) -> bool:
    """With NO_CARD, whether any card at all may."""
    if ("cannot", "tuck") not in game.effects():
        return True
    placing = game.happening(game.state.cards[host if uid == NO_CARD else uid], frame)
    return not game.forbids("tuck", placing._replace(card=uid, other=host))


def _giving_purposes(mover: Mover, step: n.Attach, is_cost: bool) -> tuple[Purpose, Purpose]:
    terms = mover.terms
    from_under = is_from_under(step.cards)

    def can_hold(game: "Game", frame: Frame, card: Card) -> bool:
        kind = game.faces[card.uid].kind
        return card.zone in game.zones_in_play and kind in terms.has_stat["power"]

    def can_go(game: "Game", frame: Frame, card: Card) -> bool:
        hosts = frame.cards.get("hosts")
        if hosts and (card.owner != game.state.cards[hosts[0]].owner or card.host == hosts[0]):
            return False
        return from_under or card.zone != terms.under

    def may_hold(game: "Game", frame: Frame, card: Card) -> bool:
        return game.allows(("given",), card, frame)

    return Purpose(step, can_hold, may_hold, is_cost), Purpose(step, can_go, None, is_cost)


def attaching(mover: Mover, step: n.Attach, is_cost: bool) -> list[Instruction]:
    for_host, for_cards = attach_purposes(mover, step, is_cost)
    screening = [] if gives(mover, step) else proposing(("move",), UNDER)
    each_host = [*mover.chooser.choosing(step.cards, for_cards), propose_chosen(None), *screening]
    record = mover.recorder(step)

    def begin(game: "Game", frame: Frame) -> None:
        hosts = still_possible(game, frame, for_host.possible)
        frame.cards["hosts"] = tuple([card.uid for card in hosts])
        if not hosts:
            conclude(frame, False, not frame.values["missing"])
            frame.pc += len(each_host) + 1

    def give(game: "Game", frame: Frame) -> None:
        host, *others = proposed(game, frame, "hosts")
        cards = proposed(game, frame) if host.zone in game.zones_in_play else []
        record(frame, cards)
        frame.cards["hosts"] = tuple([card.uid for card in others])
        if others:
            frame.pc -= len(each_host) + 1
        attach(game, cards, host, frame)

    return [*mover.chooser.choosing(step.host, for_host), begin, *each_host, give]


def is_from_under(cards: n.Target) -> bool:
    return any(node == n.Is("state", "given") or isinstance(node, n.Under) for node in walk(cards))


def attach(game: "Game", cards: Sequence[Card], host: Card, frame: Frame) -> None:
    if not (cards and game.faces[cards[0].uid].kind in game.terms.alike):
        game.relocate(cards, UNDER, frame, why="give", host=host.uid)
        return
    game.relocate(cards, game.terms.under, frame, why="give", host=host.uid)
    game.notice_done("given", [host] * len(cards), frame)
