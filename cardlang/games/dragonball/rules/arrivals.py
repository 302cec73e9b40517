"""Playing cards and tokens, using cards in a combo, and placing Extras."""

from collections.abc import Sequence

from cardlang.games.dragonball.rules import counters, discounts, energy, stacks
from cardlang.games.dragonball.rules.called_cards import ARRIVES_ACTIVE, may_cover
from cardlang.games.dragonball.rules.terms import face
from cardlang.interpreter import control, tolls
from cardlang.interpreter.alterations import enters_rested
from cardlang.interpreter.card_steps import Changer, Manner, proposed
from cardlang.interpreter.game import Game
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.markers import arrive_with
from cardlang.interpreter.queries import actor
from cardlang.interpreter.replacements import proposing
from cardlang.interpreter.snapshots import take
from cardlang.kernel.decisions import Decision, option
from cardlang.kernel.events import Marked, MarkersChanged, Moved
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import NO_CARD, Card
from cardlang.language.nodes import Keyword

_ZONE_OF_KIND = {"battle": "battle", "extra": "battle", "unison": "unison", "leader": "leader"}


def play(game: Game, cards: Sequence[Card], cause: Frame, manner: Manner) -> None:
    """Push the frames that play these cards, one after another."""
    manner = manner._replace(mode="active") if ARRIVES_ACTIVE in cause.values else manner
    for card in reversed(cards):
        frame = game.push(_PLAY, cause.player, cause.source, cause.cause)
        frame.cards["card"] = (card.uid,)
        frame.values.update(manner=manner, era=card.era, actor=actor(cause))
        skills = cause.values.get("skills", frozenset())
        frame.values["skills"] = skills | {"Evolve"} if manner.evolves else skills
    if manner.paid:
        player = actor(cause)
        due = energy.total([energy.bill(game, card, player, "play") for card in cards])
        energy.pay(game, player, due, cause.source)


def _card(game: Game, frame: Frame) -> Card:
    return proposed(game, frame, "card")[0]


def _declared(game: Game, frame: Frame, card: Card) -> Happening:
    """A [Counter] that plays itself is in no area by then, and is played from the hand."""
    happening = game.happening(card, frame)
    is_counter = card.zone == "resolving" and not face(game, card).is_token
    return happening._replace(origin="hand") if is_counter else happening


def may_play(game: Game, frame: Frame, card: Card) -> bool:
    return game.allows(("play",), card, frame) and not (
        card.zone == "resolving" and game.forbids("play", _declared(game, frame, card))
    )


def _declare(game: Game, frame: Frame) -> None:
    card = _card(game, frame)
    # A [Field] is activated.
    is_played = face(game, card).kind != "extra" and not frame.values["manner"].is_placed
    hosts, skills = _covered(game, frame), frame.values["skills"]
    is_barred = not all(may_cover(game, frame, card.uid, host, skills) for host in hosts)
    is_barred |= is_played and not may_play(game, frame, card)
    if card.era != frame.values["era"] or is_barred:
        game.stack.pop()
        if card.zone == "resolving" and face(game, card).is_token:
            game.relocate([card], "removed", frame, (), "fail")
        return
    declared = _declared(game, frame, card)
    frame.values["origin"], frame.values["host"] = declared.origin, card.host
    manner: Manner = frame.values["manner"]
    holder = None if manner.for_owner else manner.side(card, actor(frame))
    stands = card.zone == "combo"
    discounts.spend(game, declared, "play")
    if is_played:  # its own text can name a toll, and is at work only where it now is
        tolls.charge(game, ("play",), declared)
    game.relocate([card], "resolving", frame, (), "declare", same_object=stands, holder=holder)
    frame.values["era"] = card.era


def _let_opponent_counter(game: Game, frame: Frame) -> None:
    card = _card(game, frame)
    if frame.values.get("short"):
        stacks.drop(game, [card], why="fail")
    elif face(game, card).kind in game.terms.playable:
        markers = frame.values["manner"].markers
        counters.open_window(game, ("counter_play",), card, 1 - actor(frame), markers)


def _count_markers_left(game: Game, frame: Frame) -> None:
    """It arrives with those that a [Counter] has left it."""
    card = _card(game, frame)
    if counters.HAS_MARKERS in frame.values and card.era == frame.values["era"]:
        frame.values["manner"] = frame.values["manner"]._replace(markers=card.markers)
        if card.markers:
            game.emit(MarkersChanged(card.uid, -card.markers, ""))


def _offer_markers(game: Game, frame: Frame) -> None:
    """[Empower]."""
    card = _card(game, frame)
    frame.answer = option("number", None, None, 0)
    if card.era != frame.values["era"] or not game.has(card, "Empower"):
        return
    abilities = face(game, card).abilities
    skills = [a for a in abilities if isinstance(a, Keyword) and a.name == "Empower"]
    for old in game.state.piles[card.owner]["unison"]:
        colors = game.traits(old, "color")
        fitting = [skill for skill in skills if not skill.colors or colors & set(skill.colors)]
        is_removed = face(game, old).is_z or face(game, old).is_token or game.has(old, "Ultimate")
        if fitting and not is_removed:  # it must reach the Drop (22-45-3)
            skill = max(fitting, key=lambda each: each.number)
            most = min(skill.number, old.markers)
            options = tuple(option("number", None, None, count) for count in range(most, -1, -1))
            game.ask(frame, Decision(card.owner, "amount", options, card.uid, skill))


def _covered(game: Game, frame: Frame) -> list[Card]:
    manner: Manner = frame.values["manner"]
    return manner.covered(game)


def _can_arrive(game: Game, frame: Frame) -> bool:
    """If not, the play is over."""
    card = _card(game, frame)
    is_there = card.era == frame.values["era"]
    covered = _covered(game, frame)
    suits = (face(game, card).kind == "leader") == any(it.zone == "leader" for it in covered)
    if is_there and suits and len(covered) == len(frame.values["manner"].onto):
        return True
    game.stack.pop()
    stacks.drop(game, [card] * is_there, why="fail")
    return False


def _arrive(game: Game, frame: Frame) -> None:
    if not _can_arrive(game, frame):
        return
    game.stack.pop()
    card, manner, covered = _card(game, frame), frame.values["manner"], _covered(game, frame)
    printed = face(game, card)
    zone = _ZONE_OF_KIND[printed.kind]
    arrival = game.happening(card, frame, zone)
    arrival = arrival._replace(origin=frame.values["origin"], host=frame.values["host"])
    rested = card.rested or manner.arrives_rested(covered)
    rested |= printed.kind in game.terms.playable and enters_rested(game, arrival)
    game.emit(Moved((card.uid,), zone, "play", rested=rested, same_object=True))
    game.notice_done("cover", covered, frame)
    tucking = game.tucking(covered, frame)
    if covered and covered[0].zone not in game.zones_in_play:  # a skill can ask where it was
        arrival = arrival._replace(snapshots=(NO_CARD, take(game, covered[0].uid), NO_CARD))
    stacks.cover(game, card, covered)
    game.notice_tucked(tucking)
    empowered = (frame.answer.number or 0) * (zone == "unison")
    arrive_with(game, card, arrival, frame, manner.markers + empowered)
    if manner.change:
        manner.change(game, frame, [card])
    arrival = arrival._replace(other=covered[0].uid) if covered else arrival
    game.notice("move", arrival)
    if not manner.is_placed:
        game.notice("use" if printed.kind == "extra" else "play", arrival)
    if arrival.origin == "z_deck":
        game.stack += [Frame(r.program, card.owner, card.uid, "effect") for r in printed.on_arrival]


def _make_room(game: Game, frame: Frame) -> None:
    if _can_arrive(game, frame):
        card = _card(game, frame)
        _clear_area(game, card, card.owner, _covered(game, frame))


def _slot(game: Game, extra: Card) -> str:
    """An Extra that a skill has placed can be neither, and then makes way for none."""
    printed = face(game, extra)
    return "z" if printed.is_z else "Field" * ("Field" in printed.keywords)


def _can_share_area(game: Game, new: Card, old: Card) -> bool:
    leaves = game.effects().get(("share_area", old.uid), ())
    has_leave = any(fits(game, frame, new) for fits, frame in leaves)
    return has_leave and game.traits(new, "name").isdisjoint(game.traits(old, "name"))


def _clear_area(game: Game, card: Card, player: int, covered: Sequence[Card] = ()) -> None:
    """A player has one Unison, one [Field] and one Z-Extra."""
    printed, piles = face(game, card), game.state.piles[player]
    old: list[Card] = []
    if printed.kind == "unison":
        old = [other for other in piles["unison"] if other not in covered]
    elif printed.kind == "extra":
        extras = [other for other in piles["battle"] if face(game, other).kind == "extra"]
        old = [other for other in extras if _slot(game, other) == _slot(game, card) != ""]
        old = [o for o in old if o not in covered and not _can_share_area(game, card, o)]
    stacks.drop(game, old, why="make_room")


_PLAY: Program = (
    _declare, _let_opponent_counter, _count_markers_left, _offer_markers, _make_room, _arrive,
)  # fmt: skip


def take_control(game: Game, cards: Sequence[Card], cause: Frame) -> None:
    for card in reversed(cards):
        game.push(_CHANGE_SIDES, actor(cause), era=card.era).cards["card"] = (card.uid,)


def _make_room_for_newcomer(game: Game, frame: Frame) -> None:
    if (card := _card(game, frame)).era == frame.values["era"]:
        _clear_area(game, card, frame.player)


def _change_sides(game: Game, frame: Frame) -> None:
    game.stack.pop()
    if (card := _card(game, frame)).era == frame.values["era"]:
        control.seize(game, card)


_CHANGE_SIDES: Program = (_make_room_for_newcomer, _change_sides)


def can_combo(game: Game, card: Card, frame: Frame) -> bool:
    """A skill can take the other player's card out of the battle."""
    marks = game.state.marks
    is_fighting = card.uid in (marks.get("attacker"), marks.get("target"))
    return (
        face(game, card).can_combo
        and "battle" in marks
        and card.zone != "combo"
        and not (is_fighting and card.owner == frame.player)
        and game.allows(("combo", "move"), card, frame, "combo")
    )


def fielded_mark(card: Card) -> str:
    """It says that a card in the Combo Area came from play, which [Ultimate] goes by."""
    return f"fielded {card.uid}"


def combo(game: Game, cards: Sequence[Card], frame: Frame, change: Changer | None = None) -> None:
    for card in cards:
        used = game.happening(card, frame, "combo")
        if card.zone == "battle" and game.has(card, "Ultimate"):
            game.emit(Marked(fielded_mark(card), card.era))
        stands = card.zone == "battle"
        game.relocate([card], "combo", frame, why="combo", same_object=stands, holder=used.player)
        if change:
            change(game, frame, [card])
        game.notice("combo", used)


def _join_by_rule(game: Game, frame: Frame) -> None:
    game.stack.pop()
    combo(game, proposed(game, frame), frame)


JOINING = proposing(("move",), "combo", can_be_banned=False)
COMBO: Program = (*JOINING, _join_by_rule)
"""Uses the proposed cards in a combo."""
