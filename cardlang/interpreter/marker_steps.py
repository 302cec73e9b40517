"""Compiles the step that puts, removes, moves or shares out markers."""

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from cardlang.interpreter.card_steps import Mover, conclude, proposed, still_possible
from cardlang.interpreter.choices import CHOSEN, Purpose
from cardlang.interpreter.faces import Deed
from cardlang.interpreter.happenings import ABOUT
from cardlang.interpreter.markers import change_markers, removable, tell_of
from cardlang.interpreter.queries import Queries, actor, card_by_card
from cardlang.interpreter.replacements import PROPOSED, proposing
from cardlang.kernel.decisions import DONE, Decision, option
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import NO_CARD, Card
from cardlang.language import nodes as n
from cardlang.limits import MOST_MARKERS

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

_MOST_ASKED = 100
"""Of more markers than this, a player takes all or at most this many, and shares them in lots."""


class _Job(NamedTuple):
    """Markers go from one card to another. Either can be NO_CARD."""

    loser: int
    gainer: int
    amount: int
    picked: tuple[str, ...] = ()
    """The names of the markers that the player has chosen so far."""


def purposes(step: n.Mark, queries: Queries, is_cost: bool) -> tuple[Purpose, Purpose]:
    """For the step's cards, and for the `source` of markers that are moved."""
    amount = queries.amount(step.by)
    by = card_by_card(step.by, lambda game, frame, card: amount(game, frame))

    def can_hold(game: "Game", frame: Frame, card: Card) -> bool:
        return game.can_hold_markers(card)

    def can_lose(game: "Game", frame: Frame, card: Card) -> bool:
        count = abs(by(game, frame, card))
        needed = count if is_cost and not (step.up_to or step.divided) else 0
        is_enough = removable(game, card, step.name).total() >= needed
        return is_enough and game.allows(("unmark",), card, tell_of(frame.copy(), step.name, count))

    def can_change(game: "Game", frame: Frame, card: Card) -> bool:
        count = 0 if step.source else by(game, frame, card)
        if count < 0:
            return can_lose(game, frame, card)
        is_source = bool(step.source) and frame.cards.get("sources") == (card.uid,)
        return not is_source and game.allows(
            ("mark",), card, tell_of(frame.copy(), step.name, count)
        )

    return Purpose(step, can_hold, can_change, is_cost), Purpose(step, can_hold, can_lose, is_cost)


def marking(step: n.Mark, mover: Mover, is_cost: bool) -> list[Instruction]:
    for_cards, for_sources = purposes(step, mover.queries, is_cost)
    record, amount = mover.recorder(step), mover.queries.amount(step.by)
    by = card_by_card(step.by, lambda game, frame, card: amount(game, frame))

    def hold_sources(game: "Game", frame: Frame) -> None:
        sources = still_possible(game, frame, for_sources.possible)
        frame.cards["sources"] = tuple([card.uid for card in sources])

    def plan(game: "Game", frame: Frame) -> None:
        """Every amount is worked out before any marker moves."""
        cards = still_possible(game, frame, for_cards.possible)
        frame.values["missing"] &= not (step.skill and step.up_to)  # with no card, X is 0
        if step.source:
            sources = proposed(game, frame, "sources")
            pairs = [(source, card) for source in sources for card in cards if card is not source]
            jobs = [_Job(it.uid, card.uid, abs(by(game, frame, it))) for it, card in pairs]
        else:
            amounts = [(card.uid, by(game, frame, card)) for card in cards]
            jobs = [_Job(u, NO_CARD, -k) if k < 0 else _Job(NO_CARD, u, k) for u, k in amounts]
        frame.cards.pop("sources", None)
        frame.values.update(jobs=tuple(jobs), shares=())

    def propose(game: "Game", frame: Frame) -> None:
        losses = [job for job in frame.values["jobs"] if job.loser != NO_CARD]
        frame.cards[PROPOSED] = tuple({job.loser: 0 for job in losses})
        tell_of(frame, step.name, losses[0].amount if losses else 0)

    def begin(game: "Game", frame: Frame) -> None:
        kept = (NO_CARD, *frame.cards[PROPOSED])
        jobs = tuple([job for job in frame.values["jobs"] if job.loser in kept])
        done = {job.loser if job.gainer == NO_CARD else job.gainer for job in jobs}
        if step.divided:  # a card that is given no share has failed at nothing
            frame.cards[CHOSEN] = tuple([uid for uid in frame.cards[CHOSEN] if uid in done])
        record(frame, [card for card in proposed(game, frame, CHOSEN) if card.uid in done])
        frame.values.update(jobs=jobs, marked=0, puts=())
        del frame.values[ABOUT]

    choose = mover.chooser.choosing(step.cards, for_cards)
    if step.source:
        choose = [*mover.chooser.choosing(step.source, for_sources), hold_sources, *choose]
    sharing = _sharing_out(step, is_cost) if step.divided else []
    screening = [propose, *proposing(("unmark",))]
    return [*choose, plan, *sharing, *screening, begin, *_taking(step, is_cost), *_putting(step)]


def _sharing_out(step: n.Mark, is_cost: bool) -> list[Instruction]:
    """Each job has the whole amount, and is left with the share that the player gives it."""

    def room(game: "Game", frame: Frame, job: _Job) -> int:
        shares = frame.values["shares"]
        left: int = min(job.amount, MOST_MARKERS) - sum(count for _, count in shares)
        if job.loser == NO_CARD:
            return left
        taken = sum(count for each, count in shares if each.loser == job.loser)
        return min(left, removable(game, game.state.cards[job.loser], step.name).total() - taken)

    def open_jobs(game: "Game", frame: Frame) -> dict[int, _Job]:
        """By the card that tells each from the others."""
        jobs = [job for job in frame.values["jobs"] if room(game, frame, job) > 0]
        is_by_gainer = len({job.gainer for job in jobs}) > 1 or all(
            j.loser == NO_CARD for j in jobs
        )
        return {job.gainer if is_by_gainer else job.loser: job for job in reversed(jobs)}

    def ask(game: "Game", frame: Frame) -> None:
        options = tuple([option("card", uid) for uid in reversed(open_jobs(game, frame))])
        options += (DONE,) * (step.up_to or not options)
        asked = Decision(actor(frame), "cards", options, frame.source, step, is_cost=is_cost)
        game.ask_if_choice(frame, asked)

    def take(game: "Game", frame: Frame) -> None:
        jobs, shares = frame.values["jobs"], frame.values["shares"]
        if frame.answer.card is not None:
            job = open_jobs(game, frame)[frame.answer.card]
            lot = min(room(game, frame, job), max(1, min(job.amount, MOST_MARKERS) // _MOST_ASKED))
            frame.values["shares"] += ((job, lot),)
            frame.pc -= 2
            return
        given = [job._replace(amount=sum(k for it, k in shares if it == job)) for job in jobs]
        frame.values["jobs"] = tuple([job for job in given if job.amount])
        is_all = bool(jobs) and sum(job.amount for job in given) >= jobs[0].amount
        frame.values["missing"] = not (is_all or step.up_to)

    return [ask, take]


def _taking(step: n.Mark, is_cost: bool) -> list[Instruction]:
    """Settles each job's amount and names, takes the markers off, and leaves what is to be put."""

    def held(game: "Game", job: _Job) -> Counter[str]:
        if job.loser == NO_CARD:
            return Counter({step.name: job.amount})
        return removable(game, game.state.cards[job.loser], step.name) - Counter(job.picked)

    def ask_amount(game: "Game", frame: Frame) -> None:
        if not frame.values["jobs"]:
            frame.pc += 3
            return
        job = frame.values["jobs"][0]
        counts = [most := min(job.amount, held(game, job).total(), MOST_MARKERS)]
        if step.up_to and not step.divided:
            counts += range(min(most - 1, _MOST_ASKED), -1, -1)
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
        frame.answer = DONE
        if len(left) > 1 and 0 < job.amount - len(job.picked) < left.total():
            about = n.Choice(tuple([(n.Mark(n.Ref("that"), -1, name=name),) for name in left]))
            options = tuple([option("option", None, None, k + 1) for k in range(len(left))])
            game.ask(frame, Decision(actor(frame), "option", options, frame.source, about))

    def take(game: "Game", frame: Frame) -> None:
        job, *others = frame.values["jobs"]
        left = held(game, job)
        if frame.answer.number is not None:
            lot = max(1, job.amount // _MOST_ASKED)
            name = list(left)[frame.answer.number - 1]
            picked = job.picked + (name,) * min(lot, left[name], job.amount - len(job.picked))
            frame.values["jobs"] = (job._replace(picked=picked), *others)
            frame.pc -= 2
            return
        frame.values["jobs"] = tuple(others)
        frame.pc -= 4
        due = job.amount - len(job.picked)
        counts = Counter(job.picked) + Counter({name: min(due, k) for name, k in left.items()})
        for name, count in counts.items():
            if job.loser != NO_CARD:
                change_markers(game, game.state.cards[job.loser], -count, frame, name)
            if job.gainer != NO_CARD:
                frame.values["puts"] += ((job.gainer, name, count),)
            frame.values["marked"] += count

    deed = Deed(take)
    deed.step = step
    return [ask_amount, take_amount, ask_name, deed]


def _putting(step: n.Mark) -> list[Instruction]:
    """Card by card, as an "instead" can ask how many each was to get."""
    screening = proposing(("mark",))

    def propose(game: "Game", frame: Frame) -> None:
        if frame.values["puts"]:
            uid, name, count = frame.values["puts"][0]
            tell_of(frame, name, count).cards[PROPOSED] = (uid,)
            return
        frame.pc += len(screening) + 1
        if step.up_to and not frame.values["marked"]:
            frame.values["did"] = False

    def put(game: "Game", frame: Frame) -> None:
        (_, name, count), *others = frame.values["puts"]
        frame.values["puts"] = tuple(others)
        frame.pc -= len(screening) + 2
        del frame.values[ABOUT]
        for card in filter(game.can_hold_markers, proposed(game, frame)):
            change_markers(game, card, count, frame, name)

    return [propose, *screening, put]
