"""Says the lasting changes that Dragon Ball has its own words for."""

from dataclasses import replace
from itertools import groupby

from cardlang.games.dragonball.wording import cards, steps
from cardlang.games.dragonball.wording.traits import BRACKETS, skill
from cardlang.language import nodes as n
from cardlang.language.filters import canonical
from cardlang.language.rendering import actions, amounts, changes, events, phrases
from cardlang.language.rendering.english import agreeing, listed, spaced
from cardlang.language.rendering.voice import Unsayable, Voice

_GERUNDS = {"place": "placing", "choose": "choosing", "remove": "removing"}


def grant(voice: Voice, step: n.Grant) -> str:
    said: list[str] = []
    runs = [list(run) for _, run in groupby(step.changes, _likeness)]
    plural = phrases.is_plural(voice, step.cards)
    for run in runs:
        if _is_an_order(run[0]):
            words = _order(voice, step.cards, run[0])
        else:
            subject = "" if said else phrases.target(voice, step.cards, is_object=False)
            words = spaced(subject, agreeing(_predicate(voice, run, step.until), plural))
        duration = voice.duration(step.until) if run is runs[-1] else ""
        rate = amounts.rate(voice, run[0].by) if isinstance(run[0], n.Modify) else ""
        said.append(spaced(words, duration, rate))
    return " and ".join(said)


def _is_an_order(change: n.Change) -> bool:
    """It is printed with its verb first, and names the cards itself."""
    if isinstance(change, n.Modify):
        return change.stat.endswith("cost")
    return isinstance(change, n.Negate | n.SetStat | n.Discount | n.Waive)


def _likeness(change: n.Change) -> object:
    """Changes that are alike share one verb."""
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
        case n.Waive("play", cost):
            with voice.moving():
                return f"you can play {phrases.target(voice, changed)} {_waiver(voice, cost)}"
        case n.Waive(timing, cost) if isinstance(changed, n.Select):
            (group, *_) = voice.groups(changed)
            owners = "this card's"
            if cards.ITSELF not in group.filters:
                placeless = [replace(g, zones=()) for g in voice.groups(changed)]
                owners = whose(voice, replace(changed, among=tuple(placeless)))
            where = cards.source(voice, group, "from")
            return f"you can activate {owners} {skill(timing)} {where} {_waiver(voice, cost)}"
    raise Unsayable(change)


def only_playable(ban: n.When) -> list[n.Group]:
    """The cards that "you can only play" leaves out of a ban."""
    match ban:
        case n.When("play", (n.Group(None, (), (*kind, n.Without(fit))),), cause=None, origin=()):
            is_kind = all(isinstance(item, n.Is) and item.aspect == "kind" for item in kind)
            if is_kind and isinstance(fit, n.AllOf | n.OneOf):
                options = fit.filters if isinstance(fit, n.OneOf) else (fit,)
                return [n.Group(filters=canonical((*kind, option))) for option in options]
    return []


def _waiver(voice: Voice, cost: tuple[n.Step, ...]) -> str:
    if not cost:
        return "without paying its energy cost"
    said = []
    for step in cost:
        verb, _, rest = actions.action(voice, step, as_command=True).partition(" ")
        said.append(f"{_GERUNDS.get(verb, f'{verb}ing')} {rest}")
        voice.adjacent = True
    return f"by {' and '.join(said)} instead of paying its energy cost"


def _boon(voice: Voice, change: n.Change) -> str:
    match change:
        case n.Gain(aspect, value) if aspect in BRACKETS:
            return BRACKETS[aspect].format(value)
    return changes.boons(voice, [change])


def _predicate(voice: Voice, run: list[n.Change], until: n.Moment | None) -> str:
    """With the verb in its plain form."""
    match run[0]:
        case n.Modify() | n.Gain() as first:
            verb = "get" if isinstance(first, n.Modify) else "gain"
            return f"{verb} {listed([_boon(voice, change) for change in run], 'and')}"
        case n.Cannot(n.When("refresh", player=player)):
            phase = spaced(
                voice.owner(player) if player else "the",
                "next" * bool(until and until.at == "refresh_end"),
            )
            return f"can't be switched to Active Mode during {phase} Charge Phase"
        case n.Cannot(n.When("affect", cause=cause)):
            return f"be not affected {events.cause(voice, cause, 'by', general=True)}"
        case n.Cannot(n.When("ability", timing=timing)):
            return f"can't activate {skill(timing, plural=True) if timing else 'its skills'}"
        case n.Cannot(n.When("block")):
            return "can't activate [Blocker]"
        case n.Cannot(event):
            return f"can't {events.predicate(voice, event, general=True)}"
        case n.Can(_, targets):
            return f"can attack {phrases.pattern(voice, targets, plural=True)}"
        case n.Toll() as toll:
            return changes.toll(voice, toll)
    raise Unsayable(run[0])
