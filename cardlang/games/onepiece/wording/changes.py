"""Says lasting changes to cards."""

from itertools import groupby
from typing import assert_never

from cardlang.language.nodes import (
    By,
    Can,
    Cannot,
    Change,
    Discount,
    Gain,
    Grant,
    Modify,
    Moment,
    Negate,
    Scaled,
    SetStat,
    Step,
    This,
    Waive,
    When,
)
from cardlang.language.rendering import actions, amounts, events, phrases
from cardlang.language.rendering.changes import boons
from cardlang.language.rendering.english import agreeing, spaced, third_person
from cardlang.language.rendering.voice import Unsayable, Voice

_ON_ARRIVAL = "on the turn in which it is played"


def grant(voice: Voice, step: Grant, as_command: bool) -> str:
    """With `as_command` it begins with a verb, so that it can follow "you may"."""
    runs = [list(run) for _, run in groupby(step.changes, _likeness)]
    plural = phrases.is_plural(voice, step.cards)
    said: list[str] = []
    for run in runs:
        if not said or (_needs_own_clause(run[0]) and not isinstance(run[0], Cannot)):
            words = _opening(voice, step, run, as_command and not said)
        else:
            words = agreeing(_predicate(voice, run, step.until), plural)
        duration = voice.duration(step.until) if run is runs[-1] else ""
        rate = amounts.rate(voice, run[0].by) if isinstance(run[0], Modify) else ""
        said.append(spaced(words, duration, rate))
    return " and ".join(said)


def _is_boon(change: Change) -> bool:
    is_counter = isinstance(change, SetStat) and change.stat == "counter"
    return isinstance(change, Modify | Gain) or (is_counter and not _needs_own_clause(change))


def _needs_own_clause(change: Change) -> bool:
    if isinstance(change, SetStat):
        return change.stat != "counter" or not isinstance(change.to, int)
    return isinstance(change, Cannot) and change.event.happens == "ability"


def _likeness(change: Change) -> object:
    """Changes that are alike share one verb."""
    match change:
        case Modify(by=Scaled(_, per, of)):
            return per, of
        case Cannot(When("ko" | "rest" | "set_active" | "attacked" | "blocked", cause=cause)):
            return "cannot be", cause
    return "boon" if _is_boon(change) else id(change)


def _opening(voice: Voice, step: Grant, run: list[Change], as_command: bool) -> str:
    """The first changes, with the cards that they are made to."""
    first = run[0]
    if isinstance(first, SetStat) and _needs_own_clause(first):
        stat, value = voice.stat(first.stat), amounts.amount(voice, first.to)
        if as_command or not isinstance(step.cards, This):
            return f"set the {stat} of {phrases.target(voice, step.cards)} to {value}"
        same = "" if isinstance(first.to, int) else "the same as"
        return spaced(f"{phrases.target(voice, step.cards)}'s {stat} becomes", same, value)
    if isinstance(first, Negate) or _needs_own_clause(first):
        timing = voice.timing(first.event.timing) if isinstance(first, Cannot) else ""
        return spaced("negate the", timing, "effect of", phrases.target(voice, step.cards))
    by = amounts.unscaled(first.by) if isinstance(first, Modify) else None
    if _is_boon(first) and (as_command or (isinstance(by, int) and by < 0)):
        given = boons(voice, run)
        return f"give {phrases.target(voice, step.cards)} {given}"
    predicate = agreeing(_predicate(voice, run, step.until), phrases.is_plural(voice, step.cards))
    return f"{phrases.target(voice, step.cards, is_object=False)} {predicate}"


def _predicate(voice: Voice, run: list[Change], until: Moment | None) -> str:
    """With the verb in its plain form."""
    match first := run[0]:
        case Modify() | Gain():
            return f"gain {boons(voice, run)}"
        case SetStat():
            return f"have {boons(voice, run)}"
        case Negate():
            return "have its effect negated"
        case Cannot(toll=(_, *_) as toll):
            return f"cannot attack unless {_paying(voice, toll)} whenever they attack"
        case Cannot(When("refresh", player=player)):
            if until and until.at == "refresh_end":
                whose = voice.owner(player) if player else "the"
                return f"will not become active in {whose} next Refresh Phase"
            return f"do not become active in {voice.owner(player)} Refresh Phases"
        case Cannot(When("ability", timing=timing)):
            return f"cannot activate its {voice.timing(timing)} effect"
        case Cannot(When("block")):
            return "cannot activate [Blocker]"
        case Cannot(When("attack") as event):
            return spaced(
                "cannot", events.predicate(voice, event), _ON_ARRIVAL * bool(event.subject)
            )
        case Cannot(event):
            banned = [events.participle(voice, c.event) for c in run if isinstance(c, Cannot)]
            cause = events.cause(voice, event.cause, "by", general=True)
            return spaced("cannot be", " or ".join(banned), cause)
        case Can(permission, targets):
            attacked = phrases.pattern(voice, targets, plural=True) if targets else ""
            if permission == "attack_active":
                return f"can also attack {attacked}"
            return spaced("can attack", attacked, _ON_ARRIVAL)
        case Discount() | Waive():
            raise Unsayable(first)
        case _:
            assert_never(first)


def _paying(voice: Voice, toll: tuple[Step, ...]) -> str:
    match toll:
        case (By(player, cost),):
            with voice.acting(player):
                paid = [third_person(actions.action(voice, step, True)) for step in cost]
            return f"{voice.player(player)} {' and '.join(paid)}"
    return "you " + " and ".join(actions.action(voice, step, True) for step in toll)
