"""Says the lasting changes that Dragon Ball has its own words for."""

from dataclasses import replace
from itertools import groupby

from cardlang.games.dragonball.wording import bans, cards, steps
from cardlang.games.dragonball.wording.events import is_occasion
from cardlang.games.dragonball.wording.traits import BRACKETS, skill
from cardlang.language import nodes as n
from cardlang.language.rendering import actions, amounts, changes, conditions, events, phrases
from cardlang.language.rendering.english import agreeing, listed, spaced
from cardlang.language.rendering.voice import Unsayable, Voice

_GERUNDS = {"place": "placing", "choose": "choosing", "remove": "removing"}


def grant(voice: Voice, step: n.Grant) -> str:
    said: list[str] = []
    every = list(step.changes)
    match every:
        case [n.Cannot(n.When(during=test) as event)] if test and not is_occasion(test):
            opening, event = bans.while_so(voice, event)
            return f"{opening} {grant(voice, replace(step, changes=(n.Cannot(event),)))}"
    runs = [list(run) for _, run in groupby(every, _likeness)]
    plural = phrases.is_plural(voice, step.cards)
    for run in runs:
        is_stated = not _is_an_order(runs[0][0]) or (len(runs) > 1 and _can_be_stated(runs[0][0]))
        if _is_an_order(run[0]) and not (is_stated and _can_be_stated(run[0])):
            words = _order(voice, step.cards, run[0])
        else:
            subject = "" if said else phrases.target(voice, step.cards, is_object=False)
            words = spaced(subject, agreeing(_predicate(voice, run, step.until, plural), plural))
        duration = voice.duration(step.until) if run is runs[-1] else ""
        rate = amounts.rate(voice, run[0].by) if isinstance(run[0], n.Modify) else ""
        said.append(spaced(words, duration, rate))
    return " and ".join(said)


def _is_an_order(change: n.Change) -> bool:
    """It is printed with its verb first, and names the cards itself."""
    if isinstance(change, n.Cannot):
        return change.event.happens in ("negate", "unmark")
    if isinstance(change, n.Modify):
        return change.stat.endswith("cost")
    return isinstance(change, n.Negate | n.SetStat | n.Discount | n.Waive)


def _can_be_stated(change: n.Change) -> bool:
    """It also has a form that can share its subject with other changes."""
    if isinstance(change, n.Negate):
        return change.skill not in ("this", "one keyword")
    return change == n.SetStat("specified", 0)


def _likeness(change: n.Change) -> object:
    """Changes that are alike share one verb."""
    if isinstance(change, n.Gain) and change.aspect == "color":
        return "color"
    if _is_an_order(change) or not isinstance(change, n.Modify | n.Gain):
        return id(change)
    by = getattr(change, "by", 0)
    return (by.per, by.of) if isinstance(by, n.Scaled) else "boon"


def whose(voice: Voice, owners: n.Target) -> str:
    said = phrases.target(voice, owners, is_object=False)
    return {"it": "its", "they": "their"}.get(said, said + ("'" if said.endswith("s") else "'s"))


def _skills(voice: Voice, owners: n.Target, name: str) -> str:
    named = skill(name, plural=not name[:1].isupper())
    is_short = isinstance(owners, n.This) or (
        isinstance(owners, n.Ref) and voice.adjacent and owners.label.isdigit()
    )
    match owners:
        case n.Select(_, (n.Group(None, filters=(cards.ITSELF,)) as group,)):
            if voice.prefer(True, False):
                return f"this card's {named} {cards.source(voice, group, 'in')}"
    if is_short and voice.prefer(True, False):
        return f"{whose(voice, owners)} {named}"
    return f"the {named} {'on' if name else 'of'} {phrases.target(voice, owners)}"


def _order(voice: Voice, changed: n.Target, change: n.Change) -> str:
    match change:
        case n.Negate("this"):
            voice.latest = ""
            return "negate this skill"
        case n.Negate("one keyword"):
            count = changed.count if isinstance(changed, n.Select) else n.ALL
            if isinstance(changed, n.Select) and count.most == 1:
                changed = replace(changed, count=n.Quantity(1, 1))
            number = "up to 1" if count.least == 0 else "1"
            said = phrases.target(voice, changed, False)
            return f"choose {number} keyword skill on {said} and negate it"
        case n.Cannot(event):
            cause = events.cause(voice, event.cause, "by", general=True)
            if event.happens == "unmark":
                said = phrases.target(voice, changed, False)
                return spaced("markers can't be removed from", said, cause)
            return spaced(whose(voice, changed), "skills can't be negated", cause)
        case n.Negate(name):
            return f"negate {_skills(voice, changed, name)}"
        case n.Modify(stat, int(by) | n.Scaled(by)):
            verb, said = "reduce" if by < 0 else "increase", phrases.target(voice, changed, False)
            return f"{verb} the {voice.stat(stat)} of {said} by {abs(by)}"
        case n.SetStat("specified", 0):
            they = "they" if phrases.is_plural(voice, changed) else "it"
            return f"treat {phrases.target(voice, changed)} as if {they} had no specified cost"
        case n.SetStat(stat, to):
            said = phrases.target(voice, changed, False)
            return f"the {voice.stat(stat)} of {said} becomes {amounts.amount(voice, to)}"
        case n.Discount("" | "specified" as part, by):
            said = phrases.target(voice, changed, False)
            return f"reduce the {voice.stat(part or 'cost')} of {said} by {steps.orbs(by)}"
        case n.Discount(name, by):
            return f"reduce the skill cost of {_skills(voice, changed, name)} by {steps.orbs(by)}"
        case n.Waive("play" | "use" as deed, cost):
            with voice.moving():
                said = phrases.target(voice, changed, False)
            verb = "play" if deed == "play" else "activate"
            return f"you can {verb} {said} {_waiver(voice, changed, cost)}"
        case n.Waive(timing, cost) if isinstance(changed, n.Select):
            (group, *_) = voice.groups(changed)
            owners = "this card's"
            if cards.ITSELF not in group.filters:
                placeless = [replace(g, zones=()) for g in voice.groups(changed)]
                owners = whose(voice, replace(changed, among=tuple(placeless)))
            where = cards.source(voice, group, "from")
            return (
                f"you can activate {owners} {skill(timing)} {where} {_waiver(voice, changed, cost)}"
            )
    raise Unsayable(change)


def _waiver(voice: Voice, waived: n.Target, cost: tuple[n.Step, ...]) -> str:
    price = "their energy costs" if phrases.is_plural(voice, waived) else "its energy cost"
    if not cost:
        return f"without paying {price}"
    said = []
    for step in cost:
        verb, _, rest = actions.action(voice, step, as_command=True).partition(" ")
        said.append(f"{_GERUNDS.get(verb, f'{verb}ing')} {rest}")
        voice.adjacent = True
    return f"by {' and '.join(said)} instead of paying {price}"


def _boon(voice: Voice, change: n.Change) -> str:
    match change:
        case n.Gain(aspect, value) if aspect in BRACKETS:
            return BRACKETS[aspect].format(value)
    return changes.boons(voice, [change])


def _predicate(voice: Voice, run: list[n.Change], until: n.Moment | None, plural: bool) -> str:
    """With the verb in its plain form."""
    match run[0]:
        case n.Gain("color"):
            colors = [change.value for change in run if isinstance(change, n.Gain)]
            return f"be also treated as {listed(colors, 'and')}"
        case n.Modify() | n.Gain() as first:
            verb = "get" if isinstance(first, n.Modify) else "gain"
            return f"{verb} {listed([_boon(voice, change) for change in run], 'and')}"
        case n.Cannot(event):
            return bans.cannot(voice, event, until)
        case n.Can("combo_rested"):
            return "can be used in a combo in Rest Mode"
        case n.Can("awaken", during=excuse):
            even = f"even if {conditions.condition(voice, excuse)}" if excuse else ""
            return spaced("can activate its [Awaken] skill", even)
        case n.Can(_, targets):
            return f"can attack {phrases.pattern(voice, targets, plural=True)}"
        case n.SetStat("specified", 0):
            return f"be treated as if {'they' if plural else 'it'} had no specified cost"
        case n.Negate(name):
            return (
                f"have {'their' if plural else 'its'} {skill(name, not name[:1].isupper())} negated"
            )
    raise Unsayable(run[0])
