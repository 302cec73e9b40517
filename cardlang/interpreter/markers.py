"""Puts markers on cards, removes them and moves them."""

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from cardlang.interpreter.card_steps import Mover, conclude, proposed
from cardlang.interpreter.choices import CHOSEN, Purpose
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.queries import Queries, actor, card_by_card
from cardlang.interpreter.replacements import PROPOSED, proposing
from cardlang.kernel.decisions import Decision, option
from cardlang.kernel.events import MarkersChanged
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import NO_CARD, Card
from cardlang.language import nodes as n
from cardlang.limits import MOST_MARKERS

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

_MOST_OFFERED = 100
"""Of "up to" more markers than this, the player takes them all or at most this many."""


def change_markers(game: "Game", card: Card, by: int, frame: Frame, name: str = "") -> int:
    """As far as that can be done. Returns how many were put on or taken off."""
    held = card.markers_named(name)
    by = min(max(by, -held), MOST_MARKERS - held)
    if by:
        game.emit(MarkersChanged(card.uid, by, name))
        if game.is_heard(kind := "mark" if by > 0 else "unmark"):
            game.notice(kind, game.happening(card, frame)._replace(name=name, amount=abs(by)))
    if by < 0 and not name:
        game.lost_markers(card)
    return abs(by)


def arrive_with(game: "Game", card: Card, played: Happening, frame: Frame, plain: int) -> None:
    """The markers that a card has as it enters play: some `plain` ones, and what effects add."""
    due, spent = Counter({"": plain}), []
    for (aspect, kind), found in game.effects().items():
        if kind == "play" and (name := n.marker_in(aspect)) is not None:
            for fits, context, by, once in found:
                if fits(game, context, played):
                    due[name] += by
                    spent += [once] * bool(once)
    game.end_modifiers(spent)
    for name, count in due.items():
        change_markers(game, card, max(0, count), frame, name)


def _removable(game: "Game", card: Card, name: str) -> dict[str, int]:
    if name or card.zone in game.terms.marked:
        return {name: card.markers_named(name)}
    return card.all_markers


def _naming(frame: Frame, name: str) -> Frame:
    """What the frame does, it does to markers of this name."""
    about = frame.copy()
    about.values["name"] = name
    return about


def purposes(step: n.Mark, queries: Queries, is_cost: bool) -> tuple[Purpose, Purpose]:
    """For the step's cards, and for the `source` of markers that are moved."""
    amount = queries.amount(step.by)
    by = card_by_card(step.by, lambda game, frame, card: amount(game, frame))

    def is_in_play(game: "Game", frame: Frame, card: Card) -> bool:
        return card.zone in game.zones_in_play

    def can_lose(game: "Game", frame: Frame, card: Card) -> bool:
        needed = abs(by(game, frame, card)) if is_cost and not step.up_to else 0
        is_enough = sum(_removable(game, card, step.name).values()) >= needed
        return is_enough and game.allows(("unmark",), card, _naming(frame, step.name))

    def can_change(game: "Game", frame: Frame, card: Card) -> bool:
        if not step.source and by(game, frame, card) < 0:
            return can_lose(game, frame, card)
        is_source = bool(step.source) and frame.cards.get("sources") == (card.uid,)
        return not is_source and game.allows(("mark", "affect"), card, _naming(frame, step.name))

    return Purpose(step, is_in_play, can_change, is_cost), Purpose(
        step, is_in_play, can_lose, is_cost
    )


class _Job(NamedTuple):
    """Markers go from one card to another. Either can be NO_CARD."""

    loser: int
    gainer: int
    amount: int
    picked: tuple[str, ...] = ()
    """The names of the markers that the player has chosen so far."""


def marking(step: n.Mark, mover: Mover, is_cost: bool) -> list[Instruction]:
    for_cards, for_sources = purposes(step, mover.queries, is_cost)
    record, amount = mover.recorder(step), mover.queries.amount(step.by)
    by = card_by_card(step.by, lambda game, frame, card: amount(game, frame))

    def able(game: "Game", frame: Frame, purpose: Purpose) -> list[Card]:
        assert purpose.possible is not None
        return [c for c in proposed(game, frame, CHOSEN) if purpose.possible(game, frame, c)]

    def hold_sources(game: "Game", frame: Frame) -> None:
        frame.cards["sources"] = tuple([card.uid for card in able(game, frame, for_sources)])

    def plan(game: "Game", frame: Frame) -> None:
        """Every amount is worked out before any marker moves."""
        cards = able(game, frame, for_cards)
        if step.source:
            sources = proposed(game, frame, "sources")
            pairs = [(source, card) for source in sources for card in cards if card is not source]
            jobs = [_Job(it.uid, card.uid, abs(by(game, frame, it))) for it, card in pairs]
        else:
            amounts = [(card.uid, by(game, frame, card)) for card in cards]
            jobs = [_Job(u, NO_CARD, -k) if k < 0 else _Job(NO_CARD, u, k) for u, k in amounts]
        frame.cards.pop("sources", None)
        frame.cards[PROPOSED] = tuple({job.loser: 0 for job in jobs if job.loser != NO_CARD})
        frame.values.update(jobs=tuple(jobs), name=step.name)

    def begin(game: "Game", frame: Frame) -> None:
        kept = (NO_CARD, *frame.cards[PROPOSED])
        jobs = tuple([job for job in frame.values["jobs"] if job.loser in kept])
        done = {job.loser if job.gainer == NO_CARD else job.gainer for job in jobs}
        record(frame, [card for card in proposed(game, frame, CHOSEN) if card.uid in done])
        frame.values.update(jobs=jobs, marked=0, name="")

    choose = mover.chooser.choosing(step.cards, for_cards)
    if step.source:
        choose = [*mover.chooser.choosing(step.source, for_sources), hold_sources, *choose]
    return [*choose, plan, *proposing(("unmark",)), begin, *_doing_jobs(step, is_cost)]


def _doing_jobs(step: n.Mark, is_cost: bool) -> list[Instruction]:
    def held(game: "Game", job: _Job) -> Counter[str]:
        if job.loser == NO_CARD:
            return Counter({step.name: job.amount})
        there = _removable(game, game.state.cards[job.loser], step.name)
        return Counter(there) - Counter(job.picked)

    def ask_amount(game: "Game", frame: Frame) -> None:
        if not frame.values["jobs"]:
            frame.pc += 3
            return
        job = frame.values["jobs"][0]
        most = min(job.amount, held(game, job).total(), MOST_MARKERS)
        counts = [most, *range(min(most - 1, _MOST_OFFERED), -1, -1)] if step.up_to else [most]
        options = tuple([option("number", None, None, count) for count in counts])
        asked = Decision(actor(frame), "amount", options, frame.source, step, is_cost=is_cost)
        game.ask_if_choice(frame, asked)

    def take_amount(game: "Game", frame: Frame) -> None:
        job, *others = frame.values["jobs"]
        count = frame.answer.number or 0
        if count < min(job.amount, MOST_MARKERS) and not step.up_to:
            conclude(frame, False, False)
        frame.values["jobs"] = (job._replace(amount=count), *others)

    def ask_name(game: "Game", frame: Frame) -> None:
        job = frame.values["jobs"][0]
        left = held(game, job)
        frame.answer = option("done")
        if len(left) > 1 and 0 < job.amount - len(job.picked) < left.total():
            ways = [(n.Mark(n.Ref("that"), -1, name=name),) for name in left]
            options = tuple([option("option", None, None, k + 1) for k in range(len(ways))])
            about = n.Choice(tuple(ways))
            game.ask(frame, Decision(actor(frame), "option", options, frame.source, about))

    def do(game: "Game", frame: Frame) -> None:
        job, *others = frame.values["jobs"]
        left, cards = held(game, job), game.state.cards
        if frame.answer.number is not None:
            picked = (*job.picked, list(left)[frame.answer.number - 1])
            frame.values["jobs"] = (job._replace(picked=picked), *others)
            frame.pc -= 2
            return
        frame.values["jobs"] = tuple(others)
        frame.pc -= 4
        due = job.amount - len(job.picked)
        counts = Counter(job.picked) + Counter({name: min(due, k) for name, k in left.items()})
        for name, count in counts.items():
            if job.loser != NO_CARD:
                count = change_markers(game, cards[job.loser], -count, frame, name)
            if job.gainer != NO_CARD and cards[job.gainer].zone in game.zones_in_play:
                count = change_markers(game, cards[job.gainer], count, frame, name)
            frame.values["marked"] += count

    def end(game: "Game", frame: Frame) -> None:
        if step.up_to and not frame.values["marked"]:
            frame.values["did"] = False

    return [ask_amount, take_amount, ask_name, do, end]
