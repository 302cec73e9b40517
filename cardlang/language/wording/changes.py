"""Says the steps that last: changes to cards, bans, and changes to how cards are played."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from cardlang.language import nodes as n
from cardlang.language.filters import canonical
from cardlang.language.nodes import Cannot, Change, Gain, Modify, Negate, SetStat, Target, When
from cardlang.language.wording import events, identity, markers, traits
from cardlang.language.wording.english import agreeing, gerund, listed, possessive, spaced, times
from cardlang.language.wording.references import ITSELF, is_plural, is_rate, unscaled
from cardlang.language.wording.voice import Unsayable, Voice

_ON_ARRIVAL = "on the turn in which it is played"

_PASSIVES = ("ko", "rest", "set_active", "attacked", "blocked")


def grant(voice: Voice, step: n.Grant, as_command: bool) -> str:
    """With `as_command` it begins with a verb, so that it can follow "you may"."""
    match step.changes:
        case (Cannot(When("play", cause=None), (_, *_) as toll),) if _is_in_hand(step.cards):
            return f"as an additional cost to play this card, {voice.run(toll, as_command=True)}"
        case (Cannot(When(during=test) as event) as barred,) if test and not events.is_occasion(
            test
        ):
            plain = replace(step, changes=(replace(barred, event=replace(event, during=None)),))
            return f"as long as {voice.condition(test)}, {grant(voice, plain, as_command)}"
    runs = [list(run) for _, run in groupby(step.changes, lambda c: _likeness(voice, c))]
    if isinstance(step.changes[0], n.Copy) and all(map(is_exception, step.changes[1:])):
        runs = [list(step.changes)]
    plural = is_plural(voice, step.cards)
    said: list[str] = []
    for run in runs:
        first = run[0]
        by = first.by if isinstance(first, Modify) else None
        is_loss = isinstance(number := unscaled(by), int) and number < 0
        shares_subject = len(runs) > 1 and _can_be_stated(voice, first)
        shares_subject = shares_subject and (bool(said) or not (as_command or voice.style.gives))
        if _is_an_order(voice, first) and not shares_subject:
            words = _command(voice, step.cards, first, as_command and not said)
        elif not said and _is_boon(first) and (as_command or (is_loss and voice.style.gives)):
            words = f"give {voice.target(step.cards)} {boons(voice, run)}"
        else:
            words = agreeing(_predicate(voice, run, step.until, plural), plural)
            words = words if said else f"{voice.target(step.cards, is_object=False)} {words}"
        duration = voice.duration(step.until) if run is runs[-1] else ""
        said.append(spaced(words, duration, voice.rate(by)))
    return " and ".join(said)


def is_exception(change: Change) -> bool:
    return _is_boon(change) or (isinstance(change, SetStat) and isinstance(change.to, int))


def copy(voice: Voice, original: n.Copy, exceptions: Sequence[Change]) -> str:
    said = [
        f"its {voice.stat(each.stat)} is {voice.amount(each.to)}"
        if isinstance(each, SetStat)
        else f"it has {_boon(voice, each)}"
        for each in exceptions
    ]
    but = f", except that {' and '.join(said)}" if said else ""
    return f"a copy of {identity.model(voice, original.cards)}{but}"


def _is_in_hand(cards: Target) -> bool:
    return cards == n.Select(n.ALL, (n.Group(n.Player.YOU, ("hand",), (ITSELF,)),))


def _is_boon(change: Change) -> bool:
    match change:
        case SetStat("counter", int()) | Modify() | n.Acquire() | n.Borrow():
            return True
    return isinstance(change, Gain) and change.aspect != "color"


def _is_an_order(voice: Voice, change: Change) -> bool:
    """It is printed with its verb first, and names the cards itself."""
    match change:
        case Cannot(When("ability")):
            return not voice.style.cards_activate
        case Cannot(event):
            return event.happens in ("negate", "unmark")
        case Modify(stat, by):
            is_counted = isinstance(unscaled(by), int)
            return stat.endswith("cost") and is_counted and not voice.style.gives
        case n.Lend() | n.Widen():
            return True
    return isinstance(change, Negate | SetStat | n.Discount | n.Waive | n.Fund) and not _is_boon(
        change
    )


def _can_be_stated(voice: Voice, change: Change) -> bool:
    """It also has a form that can share its subject with other changes."""
    match change:
        case Negate(skill):
            return skill not in ("this", "one keyword")
        case Cannot(When("ability")):
            return True
    return change in voice.words.changes


def _likeness(voice: Voice, change: Change) -> object:
    """Changes that are alike share one verb."""
    match change:
        case _ if _is_an_order(voice, change):
            return id(change)
        case Gain("color"):
            return "color"
        case Modify(by=by) if is_rate(by):
            return by.per, by.of
        case Cannot(When(happens, cause=cause) as event, ()) if happens in _PASSIVES:
            return ("cannot be", cause) if event == When(happens, cause=cause) else id(change)
    return "boon" if _is_boon(change) else id(change)


def boons(voice: Voice, run: Sequence[Change]) -> str:
    return listed([_boon(voice, change) for change in run], "and")


def _boon(voice: Voice, change: Change) -> str:
    match change:
        case Gain(aspect, value):
            return voice.trait(n.Is(aspect, value))
        case SetStat(stat, int(to)):
            return f"a {_signed(voice, str(to))} {voice.stat(stat)}"
        case Modify(stat, by) if _has_figure(voice, by):
            more = "an additional" * (stat == "counter")
            return spaced(more, _signed(voice, voice.figure(by)), voice.stat(stat))
        case n.Acquire():
            return identity.quoted(voice, change)
        case n.Borrow():
            return identity.borrowed(voice, change)
        case Modify(stat, amount):
            return f"{voice.stat(stat)} equal to {voice.amount(amount)}"
    raise Unsayable(change)


def _has_figure(voice: Voice, by: n.Amount) -> bool:
    return isinstance(unscaled(by), int) or voice.tries(isinstance(by, n.Scaled))


def _signed(voice: Voice, figure: str) -> str:
    return voice.style.minus + figure[1:] if figure.startswith("-") else f"+{figure}"


def whose(voice: Voice, cards: Target) -> str:
    return possessive(voice.target(cards, is_object=False))


def negated(voice: Voice, name: str) -> str:
    """What a Negate turns off: one keyword, or each effect of a sort."""
    is_one = name[:1].isupper() or not (name or voice.style.cards_activate)
    return voice.skill(name, plural=not is_one)


def skills_of(voice: Voice, cards: Target, name: str) -> str:
    named = negated(voice, name)
    is_near = isinstance(cards, n.Ref) and voice.adjacent and cards.label.isdigit()
    if (is_near or cards == n.This()) and voice.tries(voice.style.short_subjects):
        return f"{whose(voice, cards)} {named}"
    is_on = name and " on " in voice.style.skill_of
    return f"the {named} {'on' if is_on else 'of'} {voice.target(cards)}"


def _command(voice: Voice, cards: Target, change: Change, as_command: bool) -> str:
    if not isinstance(change, SetStat) or change in voice.words.changes:
        return voice.order(cards, change)
    stat, value = voice.stat(change.stat), voice.amount(change.to)
    if as_command or (voice.style.gives and cards != n.This()):
        return f"set the {stat} of {voice.target(cards)} to {value}"
    if voice.style.gives:
        same = "the same as" * (not isinstance(change.to, int))
        return spaced(whose(voice, cards), stat, "becomes", same, value)
    return f"the {stat} of {voice.target(cards, False)} becomes {value}"


def order(voice: Voice, cards: Target, change: Change) -> str:
    """A change that names the cards itself."""
    match change:
        case Negate("this"):
            voice.latest = ""
            return f"negate this {voice.skill()}"
        case Negate("one keyword"):
            count = cards.count if isinstance(cards, n.Select) else n.ALL
            if isinstance(cards, n.Select) and count.most == 1:
                cards = replace(cards, count=n.Quantity(1, 1))
            number, said = "up to 1" if count.least == 0 else "1", voice.target(cards, False)
            return f"choose {number} {voice.skill('keyword')} on {said} and negate it"
        case Negate(name):
            return f"negate {skills_of(voice, cards, name)}"
        case Cannot(When("ability", timing=timing)):
            return f"negate the {voice.skill(timing)} of {voice.target(cards)}"
        case Cannot(When("negate", cause=why)):
            safe = f"{voice.skill(plural=True)} {voice.cannot} be negated"
            return spaced(whose(voice, cards), safe, events.cause(voice, why, general=True))
        case Cannot(When("unmark", cause=why, name=name)):
            kept = f"{voice.marker(name, plural=True)} {voice.cannot} be removed from"
            return spaced(kept, voice.target(cards, False), events.cause(voice, why, general=True))
        case Modify(stat, int(by) | n.Scaled(by)):
            verb, said = "reduce" if by < 0 else "increase", voice.target(cards, False)
            return f"{verb} the {voice.stat(stat)} of {said} by {abs(by)}"
        case n.Waive("play" | "use" as deed, cost):
            with voice.moving():
                done = voice.words.verbs[deed].format(voice.target(cards, False))
            return f"you can {done} {_waiver(voice, cards, cost)}"
        case n.Waive(timing, cost) if isinstance(cards, n.Select):
            groups = voice.groups(cards)
            placeless = replace(cards, among=tuple(replace(group, zones=()) for group in groups))
            owners = "this card's" if ITSELF in groups[0].filters else whose(voice, placeless)
            skill = f"{owners} {voice.skill(timing)} {voice.source(groups[0], 'from')}"
            return f"you can activate {skill} {_waiver(voice, cards, cost)}"
    raise Unsayable(change)


def _waiver(voice: Voice, waived: Target, cost: tuple[n.Step, ...]) -> str:
    stat = voice.stat("cost")
    price = f"their {stat}s" if is_plural(voice, waived) else f"its {stat}"
    said = []
    for step in (part for whole in cost for part in voice.spelled_out(whole)):
        said.append(gerund(voice.clause(step, as_command=True)))
        voice.adjacent = True
    opening = f"by {' and '.join(said)} instead of" if said else "without"
    return f"{opening} paying {price}"


def _predicate(voice: Voice, run: list[Change], until: n.Moment | None, plural: bool) -> str:
    """With the verb in its plain form."""
    match first := run[0]:
        case n.Can(permission, during=excuse) if n.Can(permission) in voice.words.changes:
            even = f"even if {voice.condition(excuse)}" if excuse else ""
            return spaced(voice.words.changes[n.Can(permission)], even)
        case _ if first in voice.words.changes:
            return voice.words.changes[first].format("they" if plural else "it")
        case Gain("color"):
            colors = [change.value for change in run if isinstance(change, Gain)]
            return f"be also treated as {listed(colors, 'and')}"
        case n.Copy():
            return f"become {copy(voice, first, run[1:])}"
        case n.Must(targets):
            return spaced("must attack", voice.pattern(targets) if targets else "", "if able")
        case Gain() | Modify() | SetStat() | n.Acquire() | n.Borrow():
            verb = {Modify: voice.style.gets, SetStat: "have"}.get(type(first), "gain")
            return f"{verb} {boons(voice, run)}"
        case Negate(name):
            return f"have {'their' if plural else 'its'} {negated(voice, name)} negated"
        case Cannot(event, (_, *_) as toll):
            banned = voice.predicate(event, general=True)
            occasion = "whenever they attack" if event.happens == "attack" else "each time"
            return spaced(voice.cannot, banned, _toll(voice, toll), occasion)
        case Cannot(event) if run[1:]:
            done = [events.participle(voice, c.event) for c in run if isinstance(c, Cannot)]
            cause = events.cause(voice, event.cause, general=True)
            return spaced(voice.cannot, "be", " or ".join(done), cause)
        case Cannot(event):
            return _cannot(voice, event, until)
        case n.Can("attack_on_arrival", targets):
            attacked = voice.pattern(targets, plural=True) if targets else ""
            return spaced("can attack", attacked, _ON_ARRIVAL)
        case n.Can("attack_active", targets):
            return f"{voice.style.also_attacks} {voice.pattern(targets, plural=True)}"
    raise Unsayable(first)


def _cannot(voice: Voice, event: When, until: n.Moment | None) -> str:
    match event:
        case When(unless=When(cause=None) as allowed):
            return f"can only {voice.predicate(allowed, general=True)}"
        case When("refresh", player=player):
            is_next = bool(until and until.at == "refresh_end")
            whose = "the" if is_next and not player else voice.owner(player)
            return voice.style.stays_rested[is_next].format(spaced(whose, "next" * is_next))
        case When("affect", cause=cause):
            return spaced("be not affected", events.cause(voice, cause, general=True))
        case When("ability", timing=timing) if voice.style.cards_activate:
            said = f"activate {voice.skill(timing, plural=True)}"
        case When("ability", timing=timing):
            said = f"activate its {voice.skill(timing)}"
        case When("block", other=(_, *_) as attackers):
            said = f"block {voice.pattern(attackers, plural=True)}"
        case When("negate_attack"):
            said = "have its attacks negated"
        case _:
            is_new = event.happens == "attack" and bool(event.subject)
            said = spaced(voice.predicate(event, general=True), _ON_ARRIVAL * is_new)
    return spaced(voice.cannot, said, events.proviso(voice, event))


def _toll(voice: Voice, toll: tuple[n.Step, ...]) -> str:
    who = "" if isinstance(toll[0], n.By) else "you"
    return spaced("unless", who, voice.run(toll, as_command=True))


def forbid(voice: Voice, step: n.Forbid) -> str:
    event, duration = step.event, voice.duration(step.until)
    if event.during and not events.is_occasion(event.during):
        plain = replace(step, event=replace(event, during=None))
        return f"as long as {voice.condition(event.during)}, {forbid(voice, plain)}"
    who = voice.player(event.player) if event.player else voice.style.everyone
    match event:
        case When("play") if (allowed := _only_playable(event)) and voice.tries():
            return spaced(who, "can only play", voice.pattern(allowed, plural=True), duration)
        case When("ability", unless=When(subject=(_, *_) as cards)):
            only = f"{voice.skill(plural=True)} on {voice.pattern(cards, plural=True)}"
            return spaced(who, "can only activate", only, duration)
        case When("attack", unless=When(other=(_, *_) as guards)):
            return spaced(who, "can only attack", voice.pattern(guards, plural=True), duration)
        case When("play", (n.This(),), None):
            who = "you"
        case When("ability", (), player, timing=timing) if not voice.style.cards_activate:
            if step == n.Forbid(When("ability", (), player, timing=timing), step.until):
                whose = voice.owner(player) if player else "all"
                return spaced(whose, voice.skill(timing, plural=True), "are negated", duration)
    banned = events.deed(voice, event, general=True)
    if event.happens == "block" and event.other:
        banned += f" whenever {voice.pattern(event.other)} attacks"
    if step.allowed:
        return spaced(who, "can only", banned, times(step.allowed), duration)
    if step.toll and event.cause and isinstance(event.during, n.Turn):
        anyhow = events.deed(voice, replace(event, cause=None, during=None), general=True)
        unless_paid = spaced(who, voice.cannot, anyhow, _toll(voice, step.toll), duration)
        return f"if {who} would {banned}, {unless_paid}"
    toll = f"{_toll(voice, step.toll)} each time" if step.toll else ""
    return spaced(who, voice.cannot, banned, duration, toll)


def _only_playable(ban: When) -> list[n.Group]:
    """The cards that "you can only play" leaves out of a ban."""
    match ban.subject:
        case (n.Group(None, (), (*kind, n.Without(n.AllOf() | n.OneOf() as fit))),):
            is_kind = all(isinstance(item, n.Is) and item.aspect == "kind" for item in kind)
            if is_kind and ban == When("play", ban.subject, ban.player):
                return [n.Group(filters=canonical((*kind, o))) for o in traits.options_of(fit)]
    return []


def _says_whose(pool: n.Pool) -> bool:
    return not isinstance(pool, n.Group) or pool.owner is not None


def alter(voice: Voice, step: n.Alter) -> str:
    duration, cost = voice.duration(step.until), voice.stat("cost")
    change = f"{'reduced' if step.by < 0 else 'increased'} by {abs(step.by)}"
    if step.once:
        deed = voice.does(step.event.player, events.deed(voice, step.event))
        return spaced("the next time", deed, duration) + f", the {cost} will be {change}"
    is_anyones = not any(_says_whose(pool) for pool in step.event.subject)
    if step.aspect == "enters_rested" and step.event.player and voice.tries(is_anyones):
        deed = voice.does(step.event.player, events.deed(voice, step.event))
        rested = traits.complement(voice, n.Is("state", "rested"))
        return spaced(duration and f"{duration},", f"when {deed}, it is played {rested}")
    cards = events.located_subject(voice, replace(step.event, player=None), plural=True)
    if step.aspect == "play_cost":
        return spaced(f"the {cost} of playing {cards} will be {change}", duration)
    plural, manner = (
        step.event.subject != (n.This(),),
        traits.complement(voice, n.Is("state", "rested")),
    )
    if (name := n.marker_in(step.aspect)) is not None:
        manner = f"with {markers.some(voice, step.by, name)} on {'them' if plural else 'it'}"
    return spaced(cards, agreeing(f"be played {manner}", plural), duration)
