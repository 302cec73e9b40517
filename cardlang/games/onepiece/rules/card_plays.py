"""Paying for cards, putting them on the field, and using Events."""

from collections.abc import Sequence
from itertools import filterfalse

from cardlang.interpreter import control, tolls, waivers
from cardlang.interpreter.alterations import cost_change, enters_rested, spend_discounts
from cardlang.interpreter.card_steps import Manner, call_abilities, proposed
from cardlang.interpreter.game import Game
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.markers import arrive_with
from cardlang.interpreter.queries import actor
from cardlang.kernel.decisions import Decision, option
from cardlang.kernel.events import Concealed, Moved, Shown, Turned
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import BOTH_PLAYERS, NO_CARD, UNDER, Card, is_rested

MOST_CHARACTERS = 5


def active_don(game: Game, player: int) -> list[Card]:
    return list(filterfalse(is_rested, game.state.piles[player]["cost"]))


def _kind_of_play(game: Game, card: Card) -> str:
    return "use" if game.faces[card.uid].kind == "event" else "play"


def price(game: Game, card: Card, subjects: set[object] | None = None) -> int | None:
    """What it takes to play or activate a card from hand, or None if that is forbidden."""
    if subjects is not None and subjects.isdisjoint((card.uid, "play", "use")):
        return game.faces[card.uid].cost
    cost, table = cost_of(game, card, card.owner), game.effects()
    if ("cannot", "play") not in table and ("cannot", "use") not in table:
        return cost
    don, happening = active_don(game, card.owner), Happening(card.uid, card.owner, origin="hand")
    # 4-7-2: a card that cannot be played cannot be activated from hand either.
    for kind in {"play", _kind_of_play(game, card)}:
        spoken_for = {("SetState", each.uid) for each in don[:cost]}
        if game.forbids(kind, happening) or not tolls.can_pay(game, kind, happening, spoken_for):
            return None
    return cost


def cost_of(game: Game, card: Card, player: int) -> int:
    change = cost_change(game, card, player, _kind_of_play(game, card))
    return max(0, game.stat(card, "cost") + change)


def pay_for(game: Game, card: Card, frame: Frame) -> None:
    player = actor(frame)
    cost = cost_of(game, card, player) if game.effects() else game.faces[card.uid].cost
    spend_discounts(game, card, player, _kind_of_play(game, card))
    game.turn(active_don(game, player)[:cost], True, frame)


def is_waived(game: Game, card: Card, timing: str) -> bool:
    """Whether there is another way to pay for it now."""
    return ("waive", card.uid) in game.effects() and bool(_waivers(game, card, timing))


def _waivers(game: Game, card: Card, timing: str) -> list[waivers.Waiver]:
    return waivers.open_waivers(game, card, ("play", _kind_of_play(game, card), timing))


def play_from_hand(game: Game, card: Card, cause: Frame, timing: str) -> None:
    """Pay for a card in one way or another, and play it or use it at this timing."""
    if is_waived(game, card, timing):
        game.emit(Shown((card.uid,), BOTH_PLAYERS))  # 2-7-2: it is revealed, and then paid for
        game.push(_PAY_SOMEHOW, card.owner, card.uid, timing=timing, era=card.era, short=False)
    else:
        pay_for(game, card, cause)
        _play_paid(game, card, cause, timing)


def _play_paid(game: Game, card: Card, cause: Frame, timing: str) -> None:
    if game.faces[card.uid].kind == "event":
        use_event(game, card, cause, timing)
    else:
        put_in_play(game, [card], cause, Manner())


def _ways(game: Game, frame: Frame) -> list[waivers.Waiver]:
    return _waivers(game, game.state.cards[frame.source], frame.values["timing"])


def _has_enough_don(game: Game, frame: Frame) -> bool:
    return game.can_afford(frame.player, [game.state.cards[frame.source]])


def _pay_as_chosen(game: Game, frame: Frame) -> None:
    if frame.values["waiver"] is None:
        pay_for(game, game.state.cards[frame.source], frame)
    else:
        game.stack.append(_ways(game, frame)[frame.values["waiver"]][1])


def _play_if_paid(game: Game, frame: Frame) -> None:
    game.stack.pop()
    card = game.state.cards[frame.source]
    if card.era != frame.values["era"]:
        return
    if frame.values["short"]:
        game.emit(Concealed((card.uid,)))
    else:
        _play_paid(game, card, Frame((), frame.player), frame.values["timing"])


def _begin(game: Game, program: Program, card: Card, cause: Frame) -> Frame:
    frame = game.push(program, cause.player, cause.source, cause.cause)
    frame.cards["card"] = (card.uid,)
    frame.values.update(actor=actor(cause), short=False)
    return frame


def _card(game: Game, frame: Frame) -> Card:
    return proposed(game, frame, "card")[0]


def _pay_tolls(game: Game, frame: Frame) -> None:
    if ("toll on", "play") in game.effects() or ("toll on", "use") in game.effects():
        card = _card(game, frame)
        kinds = sorted({_kind_of_play(game, card), *["play"] * (frame.cause == "rule")})
        tolls.charge(game, kinds, game.happening(card, frame))


def _unless_short(game: Game, frame: Frame) -> None:
    if frame.values["short"]:
        game.stack.pop()
        if game.faces[(card := _card(game, frame)).uid].is_token:
            game.relocate([card], "removed", frame, (), "fail")


def use_event(game: Game, card: Card, cause: Frame, timing: str) -> None:
    _begin(game, _USE, card, cause).values["timing"] = timing


def _use(game: Game, frame: Frame) -> None:
    """The Event is in the trash while its effect resolves (8-4-2)."""
    game.stack.pop()
    card = _card(game, frame)
    used = game.happening(card, frame)
    call_abilities(game, card, frame.values["timing"], used.player)
    game.relocate([card], "trash", Frame((), used.player), why="use")
    game.notice("use", used)


def put_in_play(game: Game, cards: Sequence[Card], cause: Frame, manner: Manner) -> None:
    for card in cards if manner.paid else ():
        pay_for(game, card, cause)
    for card in reversed(cards):
        side = manner.side(card, actor(cause))
        _begin(game, _ENTER, card, cause).values.update(manner=manner, actor=side)


def take_control(game: Game, cards: Sequence[Card], cause: Frame) -> None:
    for card in reversed(cards):
        _begin(game, _CHANGE_SIDES, card, cause).values["era"] = card.era


def _zone_for(game: Game, card: Card) -> str:
    return "stage" if game.faces[card.uid].kind == "stage" else "characters"


def _ask_for_room(game: Game, frame: Frame) -> None:
    piles = game.state.piles[actor(frame)]
    zone, manner = _zone_for(game, _card(game, frame)), frame.values.get("manner")
    if manner and manner.onto and any(card.zone == zone for card in manner.covered(game)):
        return  # it takes the place of the card that it covers
    if zone == "stage":
        frame.answer = option("card", piles["stage"][0].uid if piles["stage"] else None)
    elif len(piles["characters"]) >= MOST_CHARACTERS:
        options = tuple([option("card", other.uid) for other in piles["characters"]])
        game.ask(frame, Decision(actor(frame), "make_room", options))


def _make_room(game: Game, frame: Frame) -> None:
    """3-7-6-1-1: this is a rule, and no effect can see or replace it."""
    if frame.answer.card is not None:
        game.relocate([game.state.cards[frame.answer.card]], "trash", frame, (), "make_room")


def _enter(game: Game, frame: Frame) -> None:
    game.stack.pop()
    _make_room(game, frame)
    card, player, manner = _card(game, frame), actor(frame), frame.values["manner"]
    is_own_doing = frame.source == card.uid and card.zone == "resolving"  # not yet a Character
    source = NO_CARD if is_own_doing else frame.source
    doer = player ^ manner.across
    played = Happening(card.uid, doer, frame.cause, source, frame.player, origin=card.zone)
    holder = None if player == card.owner else player
    covered = manner.covered(game) if manner.onto else ()
    rested = manner.arrives_rested(covered) or (holder is None and enters_rested(game, played))
    game.relocate([card], _zone_for(game, card), frame, why="play", rested=rested, holder=holder)
    if covered:
        _cover(game, card, covered, frame)
        played = played._replace(other=covered[0].uid)
    if holder is not None and not rested and enters_rested(game, played):
        game.emit(Turned((card.uid,), True))  # only now is it one of "your" cards
    if manner.change:
        manner.change(game, frame, [card])
    arrive_with(game, card, played, frame, manner.markers)
    game.notice("play", played)


def _cover(game: Game, top: Card, covered: Sequence[Card], frame: Frame) -> None:
    """They leave play as any card does, but that their stacks stay under them."""
    if lower := tuple([uid for card in covered for uid in card.under]):
        game.emit(Moved(lower, UNDER, "cover", host=top.uid))
    game.relocate(covered, UNDER, frame, why="cover", host=top.uid)


def _unless_moved(game: Game, frame: Frame) -> None:
    if _card(game, frame).era != frame.values["era"]:
        game.stack.pop()


def _change_sides(game: Game, frame: Frame) -> None:
    game.stack.pop()
    _make_room(game, frame)
    control.seize(game, _card(game, frame))


def _unless_barred(game: Game, frame: Frame) -> None:
    """A token is made before anything can ask whether such a card may be played."""
    card = _card(game, frame)
    if game.faces[card.uid].is_token and not game.allows(("play",), card, frame):
        frame.values["short"] = True
        frame.pc += 1


_PAY_SOMEHOW: Program = (*waivers.choosing(_ways, _has_enough_don), _pay_as_chosen, _play_if_paid)
_USE: Program = (_pay_tolls, _unless_short, _use)
_ENTER: Program = (_unless_barred, _pay_tolls, _unless_short, _ask_for_room, _enter)
_CHANGE_SIDES: Program = (_unless_moved, _ask_for_room, _change_sides)
