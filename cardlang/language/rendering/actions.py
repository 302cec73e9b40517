"""Says one step that holds no other steps, as a clause."""

from typing import assert_never

from cardlang.language.nodes import (
    ALL,
    Alter,
    Attach,
    By,
    Cancel,
    Choose,
    ChooseOne,
    Count,
    Damage,
    Decree,
    Draw,
    Forbid,
    Grant,
    Group,
    If,
    KnockOut,
    Later,
    Mark,
    May,
    Move,
    Pay,
    Play,
    Player,
    Redirect,
    Scaled,
    Select,
    SetState,
    Show,
    Shuffle,
    Step,
    Sum,
    Swap,
    Use,
    Watch,
)
from cardlang.language.rendering import amounts, changes, descriptions, phrases
from cardlang.language.rendering.english import spaced
from cardlang.language.rendering.voice import Unsayable, Voice

_DECREES = {
    "win": "win the game", "lose": "lose the game", "declare": "choose a cost",
    "extra_turn": "take an extra turn after this one",
}  # fmt: skip


def action(voice: Voice, step: Step, as_command: bool = False) -> str:
    """With `as_command` it begins with a verb, so that it can follow "you may"."""
    said = voice.wording.clause(voice, step, as_command) or _action(voice, step, as_command)
    voice.last_actor = voice.actor
    cards = getattr(step, "cards", step)
    count = getattr(getattr(cards, "parts", (cards,))[0], "count", ALL)
    return spaced(said, amounts.rate(voice, count.most or count.least))


def _action(voice: Voice, step: Step, as_command: bool) -> str:
    match step:
        case Show(Select(count, (Group(owner, ("hand",), ()),)), public) if count == ALL and owner:
            phrases.target(voice, step.cards)
            return f"{'reveal' if public else 'look at'} {voice.owner(owner)} hand"
        case Show(cards, public):
            return f"{'reveal' if public else 'look at'} {phrases.target(voice, cards)}"
        case Draw():
            return _draw(voice, step)
        case Shuffle(zone, owner):
            return f"shuffle {descriptions.area(voice, owner, (zone,))}"
        case Damage(player, amount):
            damage = f"{amounts.amount(voice, amounts.unscaled(amount) or 0)} damage"
            rate = amounts.rate(voice, amount)
            if player in (voice.actor, Player.ACTOR) and player is not Player.BOTH:
                return spaced("take", damage, rate)
            return spaced("deal", damage, "to", voice.player(player), rate)
        case Forbid():
            return changes.forbid(voice, step)
        case Alter():
            return changes.alter(voice, step)
        case Swap(cards, stat, until):
            swapped = f"swap the {voice.stat(stat)} of {phrases.target(voice, cards)}"
            return spaced(swapped, "with each other", voice.duration(until))
        case Decree(what):
            return spaced("you" * (what in ("win", "lose") and not as_command), _DECREES[what])
        case Use(cards, ""):
            return f"activate {phrases.target(voice, cards)}"
        case Choose() | Move() | KnockOut() | Play() | Use() | SetState() | Attach() | Grant():
            raise Unsayable(step)  # each game has its own words for these
        case (
            Redirect()
            | If()
            | May()
            | ChooseOne()
            | By()
            | Later()
            | Watch()
            | Pay()
            | Mark()
            | Cancel()
        ):
            raise Unsayable(step)
        case _:
            assert_never(step)


def _draw(voice: Voice, step: Draw) -> str:
    voice.latest = "drawn"
    match step.count.most:
        case Sum((int(level), Scaled(-1, 1, Count((Group() as hand, *_))))):
            held = amounts.held(voice, [hand], plural=level != 1)
            return f"draw cards so that {amounts.has(voice, hand.owner)} {level} {held}"
        case Sum((Count((Group(rival), *_)), Scaled(-1, 1, Count((Group() as hand, *_))))):
            same = f"the same number of {amounts.held(voice, [hand], plural=True)}"
            return (
                f"draw cards until {amounts.has(voice, hand.owner)} {same} as {voice.player(rival)}"
            )
        case int(most) | Scaled(most):
            return f"draw {phrases.quantity(step.count)} card{'s' * (most != 1)}"
        case None:
            raise Unsayable(step)
        case amount:
            return f"draw cards equal to {amounts.amount(voice, amount)}"
