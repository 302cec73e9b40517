"""Says one step that holds no other steps, as a clause."""

from typing import assert_never

from cardlang.language import nodes as n
from cardlang.language.rendering import amounts, changes, descriptions, phrases
from cardlang.language.rendering.english import spaced
from cardlang.language.rendering.voice import Unsayable, Voice

_SAID_ELSEWHERE = (
    n.Choose, n.Move, n.KnockOut, n.Play, n.Combo, n.TakeControl, n.Flip, n.Use, n.SetState,
    n.Attach, n.Mark, n.Grant, n.Redirect, n.Pay, n.Cancel,  # in each game's own words
    n.If, n.May, n.ChooseOne, n.By, n.Later, n.Watch,  # as sentences
)  # fmt: skip
_DECREES = {
    "win": "win the game", "lose": "lose the game", "declare": "choose a cost",
    "extra_turn": "take an extra turn after this one",
}  # fmt: skip


def action(voice: Voice, step: n.Step, as_command: bool = False) -> str:
    """With `as_command` it begins with a verb, so that it can follow "you may"."""
    said = voice.wording.clause(voice, step, as_command) or _action(voice, step, as_command)
    voice.last_actor = voice.actor
    cards = getattr(step, "cards", step)
    count = getattr(getattr(cards, "parts", (cards,))[0], "count", n.ALL)
    return spaced(said, amounts.rate(voice, count.most or count.least))


def _action(voice: Voice, step: n.Step, as_command: bool) -> str:
    match step:
        case n.Show(n.Select(count, (n.Group(owner, ("hand",), ()),)), public) if (
            count == n.ALL and owner
        ):
            phrases.target(voice, step.cards)
            return f"{'reveal' if public else 'look at'} {voice.owner(owner)} hand"
        case n.Show(cards, public):
            return f"{'reveal' if public else 'look at'} {phrases.target(voice, cards)}"
        case n.Draw():
            return _draw(voice, step)
        case n.Shuffle(zone, owner):
            return f"shuffle {descriptions.area(voice, owner, (zone,))}"
        case n.Damage(player, amount):
            damage = f"{amounts.amount(voice, amounts.unscaled(amount) or 0)} damage"
            rate = amounts.rate(voice, amount)
            if player in (voice.actor, n.Player.ACTOR) and player is not n.Player.BOTH:
                return spaced("take", damage, rate)
            return spaced("deal", damage, "to", voice.player(player), rate)
        case n.Forbid():
            return changes.forbid(voice, step)
        case n.Alter():
            return changes.alter(voice, step)
        case n.Swap(cards, stat, until):
            swapped = f"swap the {voice.stat(stat)} of {phrases.target(voice, cards)}"
            return spaced(swapped, "with each other", voice.duration(until))
        case n.Decree(what):
            return spaced("you" * (what in ("win", "lose") and not as_command), _DECREES[what])
        case n.Use(cards, ""):
            return f"activate {phrases.target(voice, cards)}"
    if isinstance(step, _SAID_ELSEWHERE):
        raise Unsayable(step)
    assert_never(step)


def _draw(voice: Voice, step: n.Draw) -> str:
    voice.latest = "drawn"
    match step.count.most:
        case n.Sum((int(level), n.Scaled(-1, 1, n.Count((n.Group() as hand, *_))))):
            held = amounts.held(voice, [hand], plural=level != 1)
            return f"draw cards so that {amounts.has(voice, hand.owner)} {level} {held}"
        case n.Sum(
            (n.Count((n.Group(rival), *_)), n.Scaled(-1, 1, n.Count((n.Group() as hand, *_))))
        ):
            same = f"the same number of {amounts.held(voice, [hand], plural=True)}"
            return (
                f"draw cards until {amounts.has(voice, hand.owner)} {same} as {voice.player(rival)}"
            )
        case int(most) | n.Scaled(most):
            return f"draw {phrases.quantity(step.count)} card{'s' * (most != 1)}"
        case None:
            raise Unsayable(step)
        case amount:
            return f"draw cards equal to {amounts.amount(voice, amount)}"
