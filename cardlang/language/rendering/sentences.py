"""Puts steps into sentences, so that each "if" and "may" reaches just as far as it must."""

from collections.abc import Sequence
from dataclasses import replace

from cardlang.language.mentions import OTHER, SUBJECT
from cardlang.language.nodes import (
    Among,
    By,
    Choose,
    ChooseOne,
    Grant,
    If,
    Later,
    May,
    Player,
    Quantity,
    Ref,
    Replacement,
    Select,
    Step,
    Triggered,
    Watch,
)
from cardlang.language.rendering import actions, changes, conditions, events, phrases
from cardlang.language.rendering.english import capitalized, spaced, third_person
from cardlang.language.rendering.voice import Unsayable, Voice
from cardlang.language.walking import walk, with_fields

NESTING = (If, May, ChooseOne, By, Later, Watch)


def paragraph(
    voice: Voice, steps: Sequence[Step], inline: bool = False, gated: bool = False
) -> str:
    """Without a capital or the last full stop.

    `inline` keeps to one sentence where it can; `gated` says that an "if" is open already.
    """
    text = ""
    before: Step | None = None
    for unit in _units(voice, steps):
        link = voice.wording.link(voice, before, unit, inline, gated) if before else ""
        if "\n" in text.rpartition(_CLOSED)[2]:  # bullets: what follows needs a line of its own
            link = _CLOSED
        voice.adjacent = link in (" and ", ", and ", "; ")
        said = _unit(voice, unit, inline, gated or unit[-1] is not steps[-1])
        text += link + (capitalized(said) if link == ". " else said)
        before = unit[-1]
    return text


_CLOSED = ".\nThen, "


def _units(voice: Voice, steps: Sequence[Step]) -> list[tuple[Step, ...]]:
    """The steps, with each two that are said in one clause together."""
    units: list[tuple[Step, ...]] = []
    for step in (part for whole in steps for part in voice.wording.spelled_out(voice, whole)):
        if units and len(units[-1]) == 1 and _is_pair(units[-1][0], step):
            units[-1] += (step,)
        else:
            units.append((step,))
    return units


def _is_pair(first: Step, second: Step) -> bool:
    match first, second:
        case Choose(Select(label=label)), ChooseOne(options):
            chosen = Ref("that", label=label)
            return all(len(o) == 1 and getattr(o[0], "cards", None) == chosen for o in options)
        case Grant(Select() as some), Grant(Ref("rest") as rest):
            return Among(rest) in walk(some) and first.until == second.until
    return False


def _unit(voice: Voice, unit: tuple[Step, ...], inline: bool, gated: bool) -> str:
    match unit:
        case (If() as branch,) if not voice.wording.is_one_clause(branch):
            return _branch(voice, branch, inline, gated)
        case (Watch(ability, until),):
            return reaction(voice, ability, voice.duration(until))
        case (Later(moment, steps),) if _moment_comes_first(voice, steps):
            return f"{voice.moment(moment)}, {paragraph(voice, steps, inline=True)}"
        case (ChooseOne() as choice,) if _wants_bullets(voice, choice, inline):
            chooser = voice.player(choice.chooser)
            return _bullets(voice, "choose" if chooser == "you" else f"{chooser} chooses", choice)
        case (May((ChooseOne() as choice,)),) if _wants_bullets(voice, choice, inline):
            return _bullets(voice, "you may choose", choice)
        case (By(Player.OPPONENT, steps),) if len(steps) > 1 and any(
            isinstance(step, NESTING) for step in steps
        ):
            parts = [run(voice, [By(Player.OPPONENT, part)]) for part in _units(voice, steps)]
            return (", then " if inline else ". Then, ").join(parts)
    return run(voice, unit)


def _moment_comes_first(voice: Voice, steps: tuple[Step, ...]) -> bool:
    if len(steps) > 1 or isinstance(steps[0], NESTING):
        return True
    return voice.wording.opens_with_moment and voice.prefer(True, False)


def _wants_bullets(voice: Voice, choice: ChooseOne, inline: bool) -> bool:
    if voice.bulleted:
        return False
    plain = all(len(o) == 1 and not isinstance(o[0], NESTING) for o in choice.options)
    if not plain or choice.chooser is not Player.YOU:
        return True
    return voice.prefer(not inline, inline)


def _bullets(voice: Voice, invitation: str, choice: ChooseOne) -> str:
    voice.bulleted = True
    latest, lines = voice.latest, []
    for option in choice.options:
        voice.latest, voice.adjacent = latest, False
        lines.append(f"\n• {capitalized(paragraph(voice, option))}")
    voice.latest, voice.last_actor = latest, voice.actor
    return f"{invitation} one:{'.'.join(lines)}"


def _branch(voice: Voice, branch: If, inline: bool, gated: bool) -> str:
    gate = conditions.gate(voice, branch.condition)
    voice.adjacent = False
    latest = voice.latest
    if not branch.otherwise:
        return f"{gate}, {paragraph(voice, branch.then, inline, gated=True)}"
    has_gates = any(isinstance(step, If | Watch) for step in (*branch.then, *branch.otherwise))
    special, gated = branch.then, gated and voice.wording.otherwise_is_outermost
    match special:
        case (May(steps, otherwise),) if otherwise:
            special, gated = (May(steps),), True
    if not has_gates and voice.prefer(gated, not gated):
        instead = run(voice, special)
        voice.latest, voice.adjacent = latest, False
        return f"{run(voice, branch.otherwise)}. {capitalized(gate)}, {instead} instead"
    then = paragraph(voice, branch.then, gated=True)
    voice.latest, voice.adjacent = latest, False
    return f"{gate}, {then}. Otherwise, {paragraph(voice, branch.otherwise, inline=True)}"


def run(voice: Voice, steps: Sequence[Step], as_command: bool = False, third: bool = False) -> str:
    """Steps joined by "and", as a "may" or a cost covers them."""
    said: list[str] = []
    for unit in _units(voice, steps):
        voice.adjacent = voice.adjacent or bool(said)
        commanded = as_command and (not said or voice.actor is not Player.YOU)
        said.append(_clause(voice, unit, commanded, third))
    return " and ".join(said)


def _clause(voice: Voice, unit: tuple[Step, ...], as_command: bool, third: bool) -> str:
    match unit:
        case (Choose(cards), ChooseOne(((first,), *others))):
            opening = with_fields(first, cards=cards)
            return _either(voice, [(opening,), *others], as_command, third)
        case (Grant(some, given, until), Grant(_, left)):
            shares = [changes.boons(voice, list(boons)) for boons in (given, left)]
            said = f"give {phrases.target(voice, some)} {shares[0]} and the other {shares[1]}"
            return spaced(said, voice.duration(until))
        case (ChooseOne(options),):
            return _either(voice, options, as_command, third)
        case (May(steps),):
            may = "may" if as_command and voice.actor is not Player.YOU else "you may"
            return f"{may} {run(voice, steps, as_command=True)}"
        case (By(player, steps),):
            with voice.acting(player):
                deeds = run(voice, steps, as_command=True, third=player is not Player.YOU)
                return f"{voice.player(player)} {deeds}"
        case (Later(moment, steps),):
            return f"{run(voice, steps, as_command, third)} {voice.moment(moment)}"
        case (step,):
            said = actions.action(voice, step, as_command)
            return third_person(said) if third else said
    raise Unsayable(unit)


def _either(voice: Voice, options: Sequence[Sequence[Step]], as_command: bool, third: bool) -> str:
    said = []
    for option in options:
        said.append(run(voice, option, as_command, third))
        voice.adjacent = True
    return voice.prefer(" or ", ", or ").join(said)


def lead(voice: Voice, ability: Triggered | Replacement, duration: str = "") -> str:
    """The event that sets an ability off, with its "when" or "if"."""
    happenings = ability.events
    for label, pools in ((SUBJECT, happenings[0].subject), (OTHER, happenings[0].other)):
        if pools and len(happenings) == 1 and not any(isinstance(p, Ref) for p in pools):
            voice.selections[label] = Select(Quantity(1, 1), pools)
    voice.event_role = next(
        (voice.done(events.ROLES[e.happens]) for e in happenings if e.happens in events.ROLES), ""
    )
    if isinstance(ability, Replacement) and happenings[0].happens != "deck_out":
        return spaced("if", events.would(voice, happenings), duration)
    if getattr(ability, "waits_for", None):
        return f"at the end of a battle in which {events.happening(voice, happenings)}"
    if timed := events.timed(voice, happenings):
        return f"{duration}, {timed}" if duration else timed
    if any(event.happens == "battle_end" for event in happenings):  # 7-1-5-2
        fought = [
            replace(e, happens="battle") if e.happens == "battle_end" else e for e in happenings
        ]
        return f"if {events.happening(voice, fought)}"
    if duration and voice.wording.opens_with_moment:
        return f"{duration}, when {events.happening(voice, happenings)}"
    return spaced("when", events.happening(voice, happenings), duration)


def reaction(voice: Voice, ability: Triggered | Replacement, duration: str = "") -> str:
    """An event and what is done about it."""
    opening = lead(voice, ability, duration)
    if isinstance(ability, Triggered):
        if ability.optional:
            effect = capitalized(paragraph(voice, ability.steps))
            return f"this effect can be activated {opening}. {effect}"
        return f"{opening}, {paragraph(voice, ability.steps)}"
    done = run(voice, (May(ability.steps),) if ability.optional else ability.steps)
    instead = "instead of losing" if ability.events[0].happens == "deck_out" else "instead"
    voice.adjacent = False
    then = ""
    if ability.then:
        follows = paragraph(voice, ability.then)
        then = f". {capitalized(follows)}" if follows.startswith("if ") else f". Then, {follows}"
    return f"{opening}, {done} {instead}{then}"
