"""Puts steps into sentences, so that each "if" and "may" reaches just as far as it must."""

from collections.abc import Sequence
from dataclasses import replace

from cardlang.language import nodes as n
from cardlang.language.filters import ASKS_IF_DONE, negation
from cardlang.language.nodes import By, Choice, Choose, Grant, If, Later, May, Player, Ref, Step
from cardlang.language.tree import walk, with_fields
from cardlang.language.wording import amounts, conditions, events
from cardlang.language.wording.english import capitalized, gerund, spaced, third_person
from cardlang.language.wording.references import is_rate, unscaled
from cardlang.language.wording.steps import action, is_one_clause, on_arrival
from cardlang.language.wording.voice import Unsayable, Voice, label_of

Reaction = n.Triggered | n.Replacement
NESTING = (If, May, Choice, By, Later, n.Watch)
_NEVER_APART = (Choose, n.Redirect, n.Show, n.Swap)
_NUMBERS = {1: "one", 2: "two", 3: "three"}
_WHERE = ", where X is "
_CLOSED = ".\nThen, "


def paragraph(
    voice: Voice, steps: Sequence[Step], inline: bool = False, gated: bool = False
) -> str:
    """Without a capital or the last full stop.

    `inline` keeps to one sentence where it can; `gated` says that an "if" is open already.
    """
    text = ""
    before: Step | None = None
    has_unknown = False
    for unit in _units(voice, steps):
        usual = voice.links(before, unit, inline, gated) if before else ("",)
        if before and _ends_in_offer(before):  # it would cover the rest of its sentence
            usual = [". Then, " if link == ", then " else link for link in usual]
        if has_unknown:  # "where X is" has ended its sentence
            usual = [link if link.startswith(".") else ". Then, " for link in usual]
        link = voice.prefer(*usual, exact=_exact_links(voice, before) if before else ())
        if "\n" in text.rpartition(_CLOSED)[2]:  # bullets: what follows needs a line of its own
            link = _CLOSED
        voice.adjacent = link in (" and ", ", and ", "; ")
        said = _unit(voice, unit, inline, gated or unit[-1] is not steps[-1])
        said = amounts.with_unknown(voice, said)
        has_unknown = _WHERE in said.rpartition(". ")[2]
        text += link + (capitalized(said) if link == ". " else said)
        before = unit[-1]
    return text


def _exact_links(voice: Voice, before: Step) -> tuple[str, ...]:
    """Those that say which "if" and "may" the next step is under."""
    if left_open := _left_open(before):
        closes_all = (". In any case, ",) * (not voice.open_ifs)
        return closes_all + (". Either way, ",) * (left_open == 1)
    return (". Then, ", ". In that case, ") if voice.open_ifs else (". Then, ",)


def _ends_in_offer(step: Step) -> bool:
    return isinstance(step.steps[-1] if isinstance(step, By) else step, May)


def _left_open(step: Step) -> int:
    """How many "if"s and "when"s the end of this step is under."""
    if isinstance(step, n.Watch):
        return 2  # only "In any case" closes it
    if not isinstance(step, If) or is_one_clause(step):
        return 0
    return 1 + sum(map(_left_open, (step.otherwise or step.then)[-1:]))


def _units(voice: Voice, steps: Sequence[Step]) -> list[tuple[Step, ...]]:
    """The steps, with each two that are said in one clause together."""
    units: list[tuple[Step, ...]] = []
    for step in (part for whole in steps for part in voice.spelled_out(whole)):
        if units and len(units[-1]) == 1 and _is_pair(units[-1][0], step):
            units[-1] += (step,)
        else:
            units.append((step,))
    return units


def spelled_out(voice: Voice, step: Step) -> Sequence[Step]:
    """Some cards print "choose a card and rest it" for "rest a card"."""
    if not (voice.style.chooses_first and isinstance(step, n.CardStep)):
        return (step,)
    parts = getattr(step.cards, "parts", (step.cards,))
    if isinstance(step, _NEVER_APART) or not all(map(_is_choice, parts)):
        return (step,)
    pools = [pool for part in parts for pool in getattr(part, "among", ())]
    is_usual = all(_is_in_play(voice, pool) for pool in pools)
    is_usual = is_usual and not isinstance(step, n.Play | n.Combo | n.Attach)
    is_usual = is_usual or (isinstance(step, n.Use) and bool(step.timing))
    is_usual = is_usual or (isinstance(step, Grant) and step.until is not None)
    is_usual = is_usual and not any(is_rate(getattr(p, "count", n.ALL).most) for p in parts)
    label = next((node.label for node in walk(step.cards) if isinstance(node, n.Select)), "")
    recalls = any(isinstance(node, Ref) for node in walk(with_fields(step, cards=n.This())))
    if not label or recalls or n.Negate("one keyword") in walk(step) or not voice.tries(is_usual):
        return (step,)
    return Choose(step.cards), replace(step, cards=Ref("that", label=label))


def _is_choice(cards: n.Target) -> bool:
    if not isinstance(cards, n.Select) or cards.count == n.ALL or cards.at_random:
        return False
    return isinstance(unscaled(cards.count.most), int | n.Named | None)


def _is_in_play(voice: Voice, pool: n.Pool) -> bool:
    if not isinstance(pool, n.Group) or any(isinstance(item, n.Among) for item in pool.filters):
        return False
    return voice.game.in_play.issuperset(pool.zones)


def _is_pair(first: Step, second: Step) -> bool:
    match first, second:
        case n.Show(n.Select(n.Quantity(most=n.Depth()))), Choose():
            return True
        case Choose(n.Select(label=label)), Choice(options, _, 1, 1, False):
            chosen = Ref("that", label=label)
            return all(len(o) == 1 and getattr(o[0], "cards", None) == chosen for o in options)
    return False


def _unit(voice: Voice, unit: tuple[Step, ...], inline: bool, gated: bool) -> str:
    match unit:
        case (
            If(
                test,
                (Choice() as special,) | (May((Choice() as special,), (_,)),),
                (Choice() as usual,),
            ) as branch,
        ) if special.options == usual.options and not voice.bulleted:
            gate, may = conditions.gate(voice, test), "you may" * (branch.then != (special,))
            instead = capitalized(spaced(f"{gate},", may, invitation(voice, special), "instead"))
            return _bullets(voice, f"{invitation(voice, usual)}. {instead}", usual)
        case (If() as branch,) if not is_one_clause(branch):
            voice.open_ifs += 1
            said = _branch(voice, branch, inline, gated)
            voice.open_ifs -= 1
            return said
        case (n.Watch(ability, until, once),):
            return reaction(voice, ability, voice.duration(until), once)
        case (Later(moment, steps),) if _moment_comes_first(voice, steps):
            return f"{voice.moment(moment)}, {paragraph(voice, steps, inline=True)}"
        case (Choice() as choice,) if _wants_bullets(voice, choice, inline):
            return _bullets(voice, invitation(voice, choice), choice)
        case (May((Choice() as choice,)),) if _wants_bullets(voice, choice, inline):
            return _bullets(voice, f"you may {invitation(voice, choice)}", choice)
        case (By(Player.OPPONENT | n.OwnerOf() as player, (_, _, *_) as steps),) if _nest(steps):
            parts = [run(voice, [By(player, part)]) for part in _units(voice, steps)]
            return (", then " if inline else ". Then, ").join(parts)
    return run(voice, unit)


def _nest(steps: Sequence[Step]) -> bool:
    return any(isinstance(step, NESTING) for step in steps)


def _moment_comes_first(voice: Voice, steps: tuple[Step, ...]) -> bool:
    return len(steps) > 1 or _nest(steps) or (voice.style.opens_with_moment and voice.tries())


def _wants_bullets(voice: Voice, choice: Choice, inline: bool) -> bool:
    if voice.bulleted:
        return False
    plain = all(len(o) == 1 and not _nest(o) for o in choice.options)
    if not plain or choice != Choice(choice.options):
        return True
    return voice.tries(not inline)


def invitation(voice: Voice, choice: Choice) -> str:
    least, most = (_NUMBERS.get(each, str(each)) for each in (choice.least, choice.most))
    if choice.least == choice.most:
        number = "both" if choice.least == len(choice.options) == 2 else most
    else:
        number = f"{least} or more" if choice.least else f"up to {most}"
    who = "choose" if choice.chooser is Player.YOU else f"{voice.player(choice.chooser)} chooses"
    return spaced(who, number, "at random" * choice.at_random)


def _bullets(voice: Voice, opening: str, choice: Choice) -> str:
    voice.bulleted = True
    latest, lines = voice.latest, []
    for option in choice.options:
        voice.latest, voice.adjacent = latest, False
        lines.append(f"\n• {capitalized(paragraph(voice, option))}")
    voice.latest, voice.last_actor = latest, voice.actor
    return f"{opening}:{'.'.join(lines)}"


def _branch(voice: Voice, branch: If, inline: bool, gated: bool) -> str:
    gate = conditions.gate(voice, branch.condition)
    asks_if_done, other_case = branch.condition in ASKS_IF_DONE, "otherwise"
    if asks_if_done and branch.otherwise and voice.tries():
        other_case = conditions.gate(voice, negation(branch.condition))
    voice.adjacent = False
    latest = voice.latest
    if not branch.otherwise:
        return f"{gate}, {paragraph(voice, branch.then, inline, gated=True)}"
    has_gates = any(isinstance(step, If | n.Watch) for step in (*branch.then, *branch.otherwise))
    special, gated = branch.then, gated and voice.style.avoids_otherwise
    match special:
        case (May(steps, otherwise),) if otherwise:
            special, gated = (May(steps),), True
    if not (has_gates or asks_if_done) and voice.tries(gated and not voice.is_exact):
        instead = run(voice, special)
        voice.latest, voice.adjacent = latest, False
        return f"{run(voice, branch.otherwise)}. {capitalized(gate)}, {instead} instead"
    then = paragraph(voice, branch.then, gated=True)
    voice.latest, voice.adjacent = latest, False
    other = paragraph(voice, branch.otherwise, inline=True)
    return f"{gate}, {then}. {capitalized(other_case)}, {other}"


def run(voice: Voice, steps: Sequence[Step], as_command: bool = False, third: bool = False) -> str:
    """Steps joined by "and", as a "may" or a cost covers them."""
    said: list[str] = []
    for unit in _units(voice, steps):
        voice.adjacent = voice.adjacent or bool(said)
        commanded = as_command and (not said or voice.actor is not Player.YOU)
        is_theirs = isinstance(unit[0], By) and voice.actor is Player.YOU and voice.tries(False)
        link = ", then " if is_theirs else " and "
        said.append(link * bool(said) + _clause(voice, unit, commanded, third))
    return "".join(said)


def _clause(voice: Voice, unit: tuple[Step, ...], as_command: bool, third: bool) -> str:
    match unit:
        case (Choose(cards), Choice(((first,), *others))):
            opening = with_fields(first, cards=cards)
            return _either(voice, [(opening,), *others], as_command, third)
        case (n.Show() as search, Choose(found)):
            said, voice.latest = _clause(voice, (search,), as_command, third), label_of(found)
            return said
        case (Choice(options) as choice,) if choice != Choice(options, choice.chooser):
            each = "; ".join(run(voice, option, as_command=True) for option in options)
            return f"{invitation(voice, choice)} of these: {each}"
        case (Choice(options),):
            return _either(voice, options, as_command, third)
        case (May(steps),):
            may = "may" if as_command and voice.actor is not Player.YOU else "you may"
            return f"{may} {run(voice, steps, as_command=True) or 'leave it where it is'}"
        case (By(Player.BOTH, (If(test, steps, ()) as branch,)),) if not is_one_clause(branch):
            return _each_who(voice, test, steps)
        case (By(Player.OPPONENT, (n.Play(Ref(), None, None, 0) as play,)),) if (
            voice.actor is Player.YOU and voice.tries(False)
        ):
            area = f"in your opponent's {voice.zone(voice.words.arena)}"
            return spaced("play", voice.target(play.cards), area, on_arrival(voice, play))
        case (By(player, steps),):
            who = voice.player(player)
            with voice.acting(player, "they" * isinstance(player, n.OwnerOf)):
                return f"{who} {run(voice, steps, as_command=True, third=who != 'you')}"
        case (If(test, steps, ()) as branch,) if not is_one_clause(branch):
            return f"{run(voice, steps, as_command, third)} {conditions.gate(voice, test)}"
        case (Later(moment, steps),):
            return f"{run(voice, steps, as_command, third)} {voice.moment(moment)}"
        case (step,):
            said = action(voice, step, as_command)
            return third_person(said) if third else said
    raise Unsayable(unit)


def _each_who(voice: Voice, test: n.Condition, steps: Sequence[Step]) -> str:
    with voice.acting(Player.BOTH, "who"):
        fact = voice.condition(test)
    with voice.acting(Player.BOTH, "they"):
        deeds = run(voice, steps, as_command=True, third=True)
        match test:
            case n.Compare(n.Count((Ref("moved", "", label, Player.ACTOR),)), ">=", 1) if (
                label in voice.destinations and voice.tries(False)
            ):
                fact = f"who had a card {voice.destinations[label]}"
        if fact.startswith("their "):
            fact = fact.replace("their", "whose", 1)
        if fact.startswith("who"):
            return f"each player {fact} {deeds}"
        return f"each player {deeds} {conditions.gate(voice, test)}"


def _either(voice: Voice, options: Sequence[Sequence[Step]], as_command: bool, third: bool) -> str:
    said = []
    for option in options:
        said.append(run(voice, option, as_command, third))
        voice.adjacent = True
    return voice.prefer(" or ", ", or ").join(said)


def lead(voice: Voice, ability: Reaction, duration: str = "", once: bool = False) -> str:
    """The event that sets an ability off, with its "when" or "if"."""
    happenings = ability.events
    for label, pools in ((n.SUBJECT, happenings[0].subject), (n.OTHER, happenings[0].other)):
        if pools and len(happenings) == 1 and not any(isinstance(p, Ref) for p in pools):
            least = happenings[0].least if label == n.SUBJECT else None
            voice.selections[label] = n.Select(n.Quantity(least or 1, None if least else 1), pools)
    roles = [events.ROLES[e.happens] for e in happenings if e.happens in events.ROLES]
    voice.event_role = voice.done(roles[0]) if roles else ""
    if isinstance(ability, n.Replacement) and happenings[0].happens != "deck_out":
        return spaced("the next time" if once else "if", events.would(voice, happenings), duration)
    if once:
        return spaced("the next time", events.happening(voice, happenings), duration)
    if getattr(ability, "waits_for", None):
        return f"at the end of a battle in which {events.happening(voice, happenings)}"
    if timed := events.timed(voice, happenings):
        return f"{duration}, {timed}" if duration else timed
    if happenings[1:] and any(timings := [events.timed(voice, [e]) for e in happenings]):
        others = [e for e, at in zip(happenings, timings, strict=True) if not at]
        said = [f"when {events.happening(voice, others)}"] if others else []
        ats = list(filter(None, timings))
        return ", or ".join(ats + said if timings[0] else said + ats)
    fought = [replace(e, happens="battle") if e.happens == "battle_end" else e for e in happenings]
    if fought != list(happenings):  # 7-1-5-2
        return f"if {events.happening(voice, fought)}"
    if duration and voice.style.opens_with_moment:
        return f"{duration}, when {events.happening(voice, happenings)}"
    return spaced("when", events.happening(voice, happenings), duration)


def reaction(voice: Voice, ability: Reaction, duration: str = "", once: bool = False) -> str:
    """An event and what is done about it."""
    if isinstance(ability, n.Replacement) and ability.precedes:
        placing = gerund(events.deed(voice, ability.events[0])).replace("adding", "placing", 1)
        return f"when {placing}, {paragraph(voice, ability.steps)}"
    opening = lead(voice, ability, duration, once)
    if isinstance(ability, n.Triggered):
        if ability.optional:
            effect = capitalized(paragraph(voice, ability.steps))
            return f"this effect can be activated {opening}. {effect}"
        return f"{opening}, {paragraph(voice, ability.steps)}"
    done = run(voice, (May(ability.steps),) if ability.optional else ability.steps)
    instead = "instead of losing" if ability.events[0].happens == "deck_out" else "instead"
    voice.adjacent = False
    said, then = amounts.with_unknown(voice, f"{opening}, {done} {instead}"), ""
    if ability.then:
        follows = paragraph(voice, ability.then)
        then = f". {capitalized(follows)}" if follows.startswith("if ") else f". Then, {follows}"
    return said + then
