"""Says the steps that last: changes to cards, bans, and changes to how cards are played."""

from dataclasses import replace

from cardlang.language.nodes import (
    Alter,
    Change,
    Forbid,
    Gain,
    Modify,
    Player,
    Scaled,
    SetStat,
    This,
)
from cardlang.language.rendering import amounts, events, phrases
from cardlang.language.rendering.english import agreeing, spaced
from cardlang.language.rendering.voice import Unsayable, Voice


def boons(voice: Voice, run: list[Change]) -> str:
    return " and ".join(_boon(voice, change) for change in run)


def _boon(voice: Voice, change: Change) -> str:
    match change:
        case Gain("keyword", keyword):
            return f"[{keyword}]"
        case Gain(aspect, value):
            return f"the {voice.wording.family(aspect, value)} {aspect}"
        case SetStat(stat, int(to)):
            return f"a {voice.signed(to)} {voice.stat(stat)}"
        case Modify(stat, int(by) | Scaled(by)):
            return spaced("an additional" * (stat == "counter"), voice.signed(by), voice.stat(stat))
        case Modify(stat, amount):
            return f"{voice.stat(stat)} equal to {amounts.amount(voice, amount)}"
    raise Unsayable(change)


def forbid(voice: Voice, step: Forbid) -> str:
    event, duration = step.event, voice.duration(step.until)
    if event.happens == "ability" and not event.subject:
        whose = voice.owner(event.player)
        return spaced(whose, voice.timing(event.timing), "effects are negated", duration)
    banned = events.deed(voice, event, general=True)
    if event.happens == "block" and event.other:
        banned += f" whenever {phrases.pattern(voice, event.other)} attacks"
    return spaced(voice.player(event.player), voice.wording.cannot, banned, duration)


def alter(voice: Voice, step: Alter) -> str:
    duration = voice.duration(step.until)
    change = f"{'reduced' if step.by < 0 else 'increased'} by {abs(step.by)}"
    if step.once:
        player = step.event.player
        deed = agreeing(events.deed(voice, step.event), player is Player.YOU)
        return f"the next time {voice.player(player)} {deed} {duration}, the cost will be {change}"
    cards = events.located_subject(voice, replace(step.event, player=None), plural=True)
    if step.aspect == "play_cost":
        return spaced(f"the cost of playing {cards} will be {change}", duration)
    return spaced(cards, agreeing("be played rested", step.event.subject != (This(),)), duration)
