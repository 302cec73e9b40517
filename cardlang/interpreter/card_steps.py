"""Compiles the steps that are done to cards: moving, playing, resting, showing, giving."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from cardlang.interpreter.choices import (
    CHOSEN,
    Chooser,
    Purpose,
    ask_side,
    rest_slot,
)
from cardlang.interpreter.control import owner_of
from cardlang.interpreter.happenings import ABOUT, EACH_THEIR_OWN, Happening
from cardlang.interpreter.queries import Fits, Queries, actor, parts_of, slot, sources
from cardlang.interpreter.replacements import PROPOSED, is_contested, is_replaceable, proposing
from cardlang.interpreter.revealing import (
    SOUGHT,
    is_searched_for,
    prove_sought,
    proving,
    reveal,
    taken_freely_from,
)
from cardlang.interpreter.snapshots import GONE, THIS
from cardlang.kernel.decisions import NO, YES, Decision, option
from cardlang.kernel.events import Faced, Hidden, Marked, Noted, Reordered
from cardlang.kernel.machine import Frame, Instruction, Program
from cardlang.kernel.state import BOTH_PLAYERS, NO_CARD, UNDER, Card, Visibility
from cardlang.language import nodes as n
from cardlang.language.tree import walk

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

Handled = n.Choose | n.Show | n.Move | n.KnockOut | n.Use | n.SetState | n.Redirect
"""The steps that `Mover.instructions` compiles."""
ARRIVES_WITH = "arrives with"
"""In `frame.values`: the changes that are in force as the cards being moved arrive."""
Record = Callable[[Frame, Sequence[Card]], None]
Changer = Callable[["Game", Frame, Sequence[Card]], None]


class Manner(NamedTuple):
    """How cards are played."""

    mode: n.Mode | None = None
    markers: int = 0
    change: Changer | None = None
    onto: tuple[tuple[int, int, str], ...] = ()
    """The uid, era and zone of each card that it is to cover."""
    evolves: bool = False
    paid: bool = False
    for_owner: bool = False
    """They arrive on their owner's side, whoever plays them."""
    across: bool = False
    is_placed: bool = False

    def side(self, card: Card, player: int) -> int:
        """Where a card that this player plays will arrive."""
        return card.owner if self.for_owner else player ^ self.across

    def covered(self, game: "Game") -> list[Card]:
        """Those of the cards that it is played onto that are still there."""
        cards = [(game.state.cards[uid], era, zone) for uid, era, zone in self.onto]
        return [card for card, era, zone in cards if (card.era, card.zone) == (era, zone)]

    def arrives_rested(self, covered: Sequence[Card]) -> bool:
        return self.mode == "rested" or (self.mode is None and any(c.rested for c in covered[:1]))


def proposed(game: "Game", frame: Frame, key: str = PROPOSED) -> list[Card]:
    cards = game.state.cards
    return [cards[uid] for uid in frame.cards[key]]


def conclude(frame: Frame, acted: bool, whole: bool) -> None:
    """Tell a later "if you do", and a cost, how the step went."""
    frame.values["did"] = acted and whole
    if not whole:
        frame.values["short"] = True


def done_by(frame: Frame, name: str) -> Happening:
    """Something with a name that the acting player does, to no card."""
    skills = frame.values.get("skills", frozenset())
    done = Happening(NO_CARD, actor(frame), frame.cause, frame.source, frame.player)
    return done._replace(skills=skills, name=name)


_TAKING = (n.Move, n.KnockOut, n.Play, n.Combo, n.Use)
_ROLES: dict[type, list[str]] = {
    n.KnockOut: ["knocked_out"], n.Play: ["played"], n.Combo: ["played"],
    n.Attach: ["moved", "tucked"],
}  # fmt: skip


def _within(frame: Frame, slots: Sequence[str], uids: tuple[int, ...]) -> tuple[int, ...]:
    held = {THIS: (frame.source,), **frame.cards}
    return tuple([uid for uid in uids if any(uid in held.get(key, ()) for key in slots)])


def done_slots(step: n.CardStep, discard: str) -> list[str]:
    """Where "the trashed card" or "the played card" is found after this step."""
    return [key for label in _named(step.cards) for key in _done_slots(step, label, discard)]


def _done_slots(step: n.CardStep, label: str, discard: str) -> list[str]:
    roles = _ROLES.get(type(step), [])
    match step:
        case n.Move(to=place):
            roles = ["moved", *["trashed"] * (place.zone == discard)]
        case n.Play(onto=onto) if onto:
            roles = [*roles, "moved"]
        case n.SetState(state=state):
            roles = [state]
        case n.Show(public=public):
            roles = ["revealed" if public else "looked"]
    return [slot(n.Ref(role, label=label)) for role in roles]


def _named(target: n.Target) -> dict[str, list[str]]:
    """Each label that the target's cards go by, with the slots that hold them."""
    named: dict[str, list[str]] = {}
    for part in parts_of(target):
        if isinstance(part, n.Select) and part.label:
            named.setdefault(part.label, []).append(part.label)
        elif n.This() in (part, *getattr(part, "among", ())):
            named[THIS] = [THIS]
        else:
            for ref in sources(getattr(part, "among", (part,))):
                named.setdefault(ref.label, []).append(slot(ref))
    return named or {"": []}


class Mover:
    def __init__(self, queries: Queries) -> None:
        self.queries = queries
        self.terms = queries.terms
        self.chooser = Chooser(queries)

    def recorder(self, step: n.CardStep) -> Record:
        """Remembers which of the chosen cards the step was really done to."""
        named = _named(step.cards)
        discard = self.terms.discard
        done = [(key, named[label]) for label in named for key in _done_slots(step, label, discard)]
        taken = parts_of(step.cards) if isinstance(step, _TAKING) else []
        rests = [(rest_slot(p.label), p.role != "rest") for p in taken if isinstance(p, n.Ref)]

        def record(frame: Frame, cards: Sequence[Card]) -> None:
            uids = tuple([card.uid for card in cards])
            for key, slots in done:
                frame.cards[key] = uids if len(named) == 1 else _within(frame, slots, uids)
            for rest, is_whole in rests:
                frame.cards[rest] = tuple([u for u in frame.cards.get(rest, ()) if u not in uids])
                if is_whole and not frame.cards[rest]:
                    del frame.cards[rest]  # a later pick among them all leaves a new rest
            whole = not frame.values["missing"] and len(uids) == len(frame.cards[CHOSEN])
            conclude(frame, bool(uids), whole)

        return record

    def purpose(self, step: n.CardStep, is_cost: bool) -> Purpose:
        may_fail = isinstance(step, n.KnockOut) and self.terms.costs_may_fail
        return Purpose(step, self.offered(step), self._possible(step), is_cost, may_fail)

    def _kinds(self, step: n.CardStep) -> tuple[tuple[str, ...], str]:
        """The happenings that the step is, and where it takes a card."""
        match step:
            case n.KnockOut():
                return ("ko", "move"), self.terms.discard
            case n.Move(to=place):
                return ("trash",) * (place.zone == self.terms.discard) + ("move",), place.zone
            case n.SetState(state=state):
                return ({"rested": "rest", "active": "set_active"}.get(state, state),), ""
        return (), ""

    def offered(self, step: n.CardStep) -> Fits | None:
        terms = self.terms
        field = frozenset(terms.field[""])
        match step:
            case n.KnockOut():
                return lambda game, frame, card: (
                    card.zone in field and game.faces[card.uid].kind in terms.knockable
                )
            case n.Move(to=place):
                kinds = terms.kinds_in(place.zone)
                return lambda game, frame, card: game.faces[card.uid].kind in kinds
            case n.Play():
                return lambda game, frame, card: (
                    card.zone not in field
                    and game.faces[card.uid].kind in terms.playable
                    and not game.is_gone(card)
                    and game.allows(("play",), card, frame)
                )
            case n.TakeControl() | n.Swap():
                seizable = terms.in_play - {"leader"}
                return lambda game, frame, card: (
                    card.zone in seizable
                    and (card.owner != actor(frame) or isinstance(step, n.Swap))
                )
            case n.Flip():
                return lambda game, frame, card: card.zone in terms.in_play
            case n.Use(timing=timing):
                return lambda game, frame, card: (
                    bool(game.faces[card.uid].timed(timing or "main"))
                    and (bool(timing) or game.allows(("use",), card, frame))
                )
            case n.SetState(state="rested" | "active"):
                upright = terms.table - {terms.under}
                return lambda game, frame, card: card.zone in upright
            case n.Redirect():
                return lambda game, frame, card: (
                    card.zone in field
                    and card.owner != game.state.turn_player
                    and game.faces[card.uid].kind in terms.has_stat["power"]
                )
        return None

    def _possible(self, step: n.CardStep) -> Fits | None:
        if isinstance(step, n.TakeControl | n.Swap):
            return lambda game, frame, card: game.allows(("move",), card, frame, card.zone)
        if isinstance(step, n.Flip):
            return lambda game, frame, card: (
                game.faces[card.uid].front.other_side is not None
                and game.allows(("flip_front" if card.flipped else "flip_back",), card, frame)
            )
        if isinstance(step, n.Play) and step.paid:
            return lambda game, frame, card: game.can_afford(actor(frame), [card])
        kinds, to = self._kinds(step)
        if not kinds:
            return None
        if not isinstance(step, n.SetState):
            return lambda game, frame, card: game.allows(kinds, card, frame, to)
        field = "rested" if step.state in ("rested", "active") else "face_up"
        wanted = step.state == field
        return lambda game, frame, card: (
            getattr(card, field) != wanted and game.allows(kinds, card, frame)
        )

    def instructions(self, step: Handled, is_cost: bool) -> list[Instruction]:
        purpose = self.purpose(step, is_cost)
        choose = self.chooser.choosing(step.cards, purpose)
        record = self.recorder(step)
        kinds, to = self._kinds(step)
        propose = [propose_chosen(purpose.possible), *proposing(kinds, to)]
        match step:
            case n.Choose(cards):
                return [*choose, _chosen(cards, record)]
            case n.Show(public=public):
                is_from_top = getattr(step.cards, "position", None) == "top"
                return [*choose, _show(public, record, is_from_top)]
            case n.KnockOut():
                return [*choose, *propose, _defeat, _relocate(n.Place(to), kinds, record)]
            case n.Move(to=place):
                proofs = [proving(step.cards)] if is_searched_for(step.cards) else []
                proofs += [prove_sought] * (n.Ref in map(type, walk(step.cards)))
                return [*choose, *proofs, *propose, *_placing(place, purpose, kinds, record)]
            case n.SetState(state=state):
                return [*choose, *propose, _set_state(state, record)]
            case n.Use(timing=timing):
                return [*choose, _use(timing, record)]
            case n.Redirect():
                return [*choose, _redirect(record)]

    def playing(self, step: n.Play, change: Changer | None, for_owner: bool) -> Instruction:
        """Plays the cards that have been chosen."""
        record = self.recorder(step)
        manner = Manner(
            step.mode, step.markers, None, (), step.evolves, step.paid, for_owner, step.across,
            step.is_placed,
        )  # fmt: skip

        def play(game: "Game", frame: Frame) -> None:
            cards, onto = proposed(game, frame, CHOSEN), frame.values.pop("onto", ())
            if step.paid and not game.can_afford(actor(frame), cards):
                cards = []
            record(frame, cards)
            if cards:
                on_arrival = partial(_change_as, change, frame.copy()) if change else None
                game.push((confirm,), frame.player, uids=tuple([card.uid for card in cards]))
                game.put_in_play(cards, frame, manner._replace(onto=onto, change=on_arrival))

        def confirm(game: "Game", asking: Frame) -> None:
            """A card that the other player has stopped on its way was not played."""
            game.stack.pop()
            frame, cards = game.stack[-1], game.state.cards
            stopped = {u for u in asking.values["uids"] if cards[u].zone not in game.zones_in_play}
            if stopped:
                gone = dict(frame.values.get(GONE, {}))
                for key in done_slots(step, self.terms.discard):
                    frame.cards[key] = tuple(
                        u for u in frame.cards.get(key, ()) if u not in stopped
                    )
                    gone[key] = tuple(u for u in gone.get(key, ()) if u not in stopped)
                frame.values[GONE] = gone
                conclude(frame, len(stopped) < len(asking.values["uids"]), False)

        return play

    def coverable(self, step: n.Play) -> Fits:
        """The cards on top of which another can be played."""
        zones = self.terms.in_play - {"leader"}
        return lambda game, frame, card: (
            card.zone in zones
            and card.owner == actor(frame)
            and game.allows(("move",), card, frame, UNDER)
        )

    def covering(self, step: n.Play, play: list[Instruction]) -> list[Instruction]:
        """The card to be covered is chosen first. With none, nothing is played."""
        if step.onto is None:
            return play

        def hold(game: "Game", frame: Frame) -> None:
            if hosts := proposed(game, frame, CHOSEN):
                frame.values["onto"] = tuple((card.uid, card.era, card.zone) for card in hosts)
            else:
                conclude(frame, False, False)
                frame.pc += len(play)

        return [*self.chooser.choosing(step.onto, Purpose(step, self.coverable(step))), hold, *play]

    def drawing(self, step: n.Draw) -> list[Instruction]:
        bounds, kinds = self.chooser.bounds(step.count), ("draw", "move")

        def begin(game: "Game", frame: Frame) -> None:
            frame.values["draws"] = (0, *bounds(game, frame))  # which may count an earlier draw
            frame.cards[n.DRAWN] = ()

        def offer(game: "Game", frame: Frame) -> None:
            tried, least, most = frame.values["draws"]
            frame.answer = YES if tried < least else NO
            if least <= tried < most:  # 4-5-4: each further card is a choice of its own
                asked = ((YES, NO), frame.source, step, frame.cards[n.DRAWN], most)
                game.ask(frame, Decision(actor(frame), "another", *asked))

        def take(game: "Game", frame: Frame) -> None:
            tried, least, most = frame.values["draws"]
            if frame.answer == NO:
                drawn = len(frame.cards[n.DRAWN])
                frame.cards[rest_slot(n.DRAWN)] = frame.cards[n.DRAWN]
                conclude(frame, drawn > 0, drawn >= least)
                frame.pc += len(screening) + 1
                return
            deck = game.state.piles[actor(frame)]["deck"]
            count = max(min(least - tried, len(deck)), 1)  # an emptied deck may be made anew
            if count > 1 and is_replaceable(game, "draw"):  # each card is a draw of its own
                count = 1
            frame.values["draws"] = (tried + count, least, most)
            frame.cards[PROPOSED] = tuple([card.uid for card in deck[:count]])

        def draw(game: "Game", frame: Frame) -> None:
            frame.cards[n.DRAWN] += frame.cards[PROPOSED]
            frame.pc -= len(screening) + 3
            game.relocate(proposed(game, frame), "hand", frame, kinds)

        screening = proposing(kinds, "hand")
        return [begin, offer, take, *screening, draw]


def changing_on_arrival(
    step: n.Move, moving: list[Instruction], change: Changer
) -> list[Instruction]:
    def announce(game: "Game", frame: Frame) -> None:
        frame.values[ARRIVES_WITH] = step.changes

    def apply(game: "Game", frame: Frame) -> None:
        del frame.values[ARRIVES_WITH]
        change(game, frame, [card for card in proposed(game, frame) if card.zone == step.to.zone])

    return [announce, *moving, apply]


def _change_as(
    change: Changer, cause: Frame, game: "Game", _: Frame, cards: Sequence[Card]
) -> None:
    """Its words are read in the frame of the effect that plays the cards."""
    change(game, cause, cards)


def by_their_players(player: int, program: Program = ()) -> Frame:
    """A frame in which the rules move cards that can be of both players."""
    frame = Frame(program, player)
    frame.values[EACH_THEIR_OWN] = True
    return frame


def move_by_rule(
    game: "Game",
    cards: Sequence[Card],
    to: str,
    frame: Frame,
    why: str = "",
    kinds: tuple[str, ...] = ("move",),
    must_go: Callable[["Game", Card], bool] | None = None,
    **placing: Any,
) -> None:
    """A move that no step makes, and that an "instead" can still catch. It may push a frame.

    A card that the replacement leaves where it is goes after all, if it still `must_go`.
    """
    if not is_contested(game, cards, frame, kinds, to):
        game.relocate(cards, to, frame, kinds, why, **placing)
        return
    moving = frame.copy(_contested_move(kinds, to))
    moving.cards[PROPOSED] = tuple([card.uid for card in cards])
    moving.values["move"] = why, must_go, placing, {card.uid: card.era for card in cards}
    game.stack.append(moving)


@cache
def _contested_move(kinds: tuple[str, ...], to: str) -> Program:
    def move(game: "Game", frame: Frame) -> None:
        game.stack.pop()
        why, must_go, placing, eras = frame.values["move"]
        stayed = [card for uid in eras if (card := game.state.cards[uid]).era == eras[uid]]
        kept = frame.cards[PROPOSED]
        due = [card for card in stayed if card.uid in kept or (must_go and must_go(game, card))]
        game.relocate(due, to, frame, kinds, why, **placing)

    return (*proposing(kinds, to, can_be_banned=False), move)


def _chosen(target: n.Target, record: Record) -> Instruction:
    keys = [slot(part) for part in parts_of(target) if isinstance(part, n.Ref)]
    is_sought, free = is_searched_for(target), taken_freely_from(target)

    def chosen(game: "Game", frame: Frame) -> None:
        if is_sought:
            cards = proposed(game, frame, CHOSEN)
            frame.values[SOUGHT] = tuple([card.uid for card in cards if card.zone not in free])
        record(frame, proposed(game, frame, CHOSEN))
        for key in keys:  # after "choose that card", "it" is only what was chosen
            frame.cards[key] = _within(frame, (key,), frame.cards[CHOSEN])

    return chosen


def _show(public: bool, record: Record, is_from_top: bool) -> Instruction:
    def show(game: "Game", frame: Frame) -> None:
        cards = proposed(game, frame, CHOSEN)
        reveal(game, frame, cards, BOTH_PLAYERS if public else 1 << actor(frame))
        record(frame, cards)
        if public and is_from_top:
            game.notice_done("reveal", cards, frame)

    return show


def still_possible(game: "Game", frame: Frame, possible: Fits | None) -> list[Card]:
    """The chosen cards to which the step can be done."""
    cards = proposed(game, frame, CHOSEN)
    return [card for card in cards if possible is None or possible(game, frame, card)]


def propose_chosen(possible: Fits | None) -> Instruction:
    def propose(game: "Game", frame: Frame) -> None:
        frame.cards[PROPOSED] = tuple([card.uid for card in still_possible(game, frame, possible)])

    return propose


def _defeat(game: "Game", frame: Frame) -> None:
    """A card "K.O.'s" what its effect does."""
    if game.is_heard("defeat"):
        victor = game.happening(game.state.cards[frame.source], frame)
        game.notice("defeat", *[victor._replace(other=uid) for uid in frame.cards[PROPOSED]])


def _placing(
    place: n.Place, purpose: Purpose, kinds: Sequence[str], record: Record
) -> list[Instruction]:
    def side(game: "Game", frame: Frame) -> None:
        frame.answer = option(place.position or "")
        if place.position == "either" and frame.cards[PROPOSED]:
            ask_side(game, frame, purpose)

    def begin(game: "Game", frame: Frame) -> None:
        frame.values.update(side=frame.answer.action, orderer=None)
        frame.cards["ordered"] = ()

    def offer(game: "Game", frame: Frame) -> None:
        ordered = frame.cards["ordered"]
        left = [card for card in proposed(game, frame) if card.uid not in ordered]
        if not left:
            frame.cards[PROPOSED] = ordered
            frame.pc += 1
            return
        owner = owner_of(game, left[0])
        own = [card for card in left if owner_of(game, card) == owner]
        # The owner decides (3-1-7), unless another player has just looked at the cards.
        looked = game.state.zones[own[0].zone].visibility is Visibility.NOBODY
        orderer = actor(frame) if looked else owner
        if len(own) > 1 and all(card.known & 1 << orderer for card in own):
            frame.values["orderer"] = orderer
            options = tuple([option("card", card.uid) for card in own])
            asked = (options, frame.source, purpose.step, ordered, len(frame.cards[PROPOSED]))
            game.ask(frame, Decision(orderer, "card_order", *asked))
        else:  # unseen cards are moved one by one (3-2-3)
            frame.answer = option("card", own[-1 if frame.values["side"] == "top" else 0].uid)

    def take(game: "Game", frame: Frame) -> None:
        assert frame.answer.card is not None
        frame.cards["ordered"] += (frame.answer.card,)
        frame.pc -= 2

    def by_lot(game: "Game", frame: Frame) -> None:
        frame.cards[PROPOSED] = game.shuffled(sorted(frame.cards[PROPOSED]))

    is_ordered = place.position or place.zone == "life"
    move = _relocate(place, kinds, record, bool(is_ordered))
    if is_ordered and place.at_random:
        return [side, begin, by_lot, move]
    return [side, begin, offer, take, move] if is_ordered else [move]


def _relocate(
    place: n.Place, kinds: Sequence[str], record: Record, is_ordered: bool = False
) -> Instruction:
    def move(game: "Game", frame: Frame) -> None:
        cards = proposed(game, frame)
        side = frame.values["side"] if is_ordered else ""
        orderer = frame.values["orderer"] if is_ordered else None
        record(frame, cards)
        followed_by = BOTH_PLAYERS if orderer is None else 1 << orderer
        if place.at_random and len(cards) > 1:
            followed_by = 0
        if cards and all(card.zone == place.zone == "life" for card in cards):
            _rearrange(game, cards, side, followed_by, place.face_up)
            return
        frame.values[ABOUT] = "face_up" if place.face_up else side, ()
        game.relocate(
            cards, place.zone, frame, kinds,
            on_top=side == "top", rested=place.rested, face_up=place.face_up,
            followed_by=followed_by,
        )  # fmt: skip
        del frame.values[ABOUT]
        if astray := {c.uid for c in cards if c.zone != place.zone and not game.is_gone(c)}:
            for key in [key for key in frame.cards if key.endswith((" moved", " trashed"))]:
                frame.cards[key] = tuple([uid for uid in frame.cards[key] if uid not in astray])
        if place.hidden and (there := tuple([c.uid for c in cards if c.zone == place.zone])):
            game.emit(event := Hidden(there, True))
            game.follow(event)

    return move


def _rearrange(game: "Game", cards: list[Card], side: str, followed_by: int, face_up: bool) -> None:
    """Life cards that are put back lie face-up or face-down as before (3-10-3)."""
    pile = game.state.piles[cards[0].owner]["life"]
    others = [card for card in pile if card not in cards]
    if side:
        order = cards + others if side == "top" else others + cards
    else:
        returning = iter(cards)
        order = [next(returning) if card in cards else card for card in pile]
    game.emit(Reordered(cards[0].owner, "life", tuple([card.uid for card in order]), followed_by))
    if face_up:
        game.emit(Faced(tuple([card.uid for card in cards]), face_up=True))


def _set_state(state: str, record: Record) -> Instruction:
    def set_state(game: "Game", frame: Frame) -> None:
        cards = proposed(game, frame)
        record(frame, cards)
        if state in ("rested", "active"):
            game.turn(cards, state == "rested", frame)
        elif cards:
            game.emit(Faced(frame.cards[PROPOSED], state == "face_up"))
            game.notice_done(state, cards, frame)

    return set_state


_DEEPEST_STACK = 60


def _use(timing: str, record: Record) -> Instruction:
    def use(game: "Game", frame: Frame) -> None:
        cards = proposed(game, frame, CHOSEN)
        record(frame, cards)
        if len(game.stack) > _DEEPEST_STACK:
            game.end(None, "endless loop")
            return
        for card in reversed(cards):
            game.use_card(card, frame, timing)

    return use


def call_abilities(
    game: "Game", card: Card, timing: str, player: int, committed: bool = False
) -> None:
    """Run a card's abilities of one timing, top first. `committed` ones do not ask about a cost."""
    for routine in reversed(game.faces[card.uid].timed(timing)):
        game.push(routine.program, player, card.uid, "effect", timing=timing, committed=committed)


def _redirect(record: Record) -> Instruction:
    def redirect(game: "Game", frame: Frame) -> None:
        cards = proposed(game, frame, CHOSEN)[:1] if "target" in game.state.marks else []
        record(frame, cards)
        for card in cards:
            attacker = int(game.state.marks.get("attacker", NO_CARD))
            game.emit(Marked("target", card.uid))
            game.emit(Noted("redirect", frame.player, (card.uid,) + (attacker,) * (attacker >= 0)))

    return redirect
