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
    said = voice.wording.clause(voice, step) or _action(voice, step, as_command)
    voice.last_actor = voice.actor
    cards = getattr(step, "cards", step)
    count = getattr(getattr(cards, "parts", (cards,))[0], "count", ALL)
    return spaced(said, amounts.rate(voice, count.most or count.least))


def _action(voice: Voice, step: Step, as_command: bool) -> str:
    match step:
        case Choose(cards):
            said = phrases.target(voice, cards)
            voice.selected.add(voice.latest)
            return f"{'select' if voice.actor is Player.YOU else 'choose'} {said}"
        case Show(Select(count, (Group(owner, ("hand",), ()),)), public) if count == ALL and owner:
            phrases.target(voice, step.cards)
            return f"{'reveal' if public else 'look at'} {voice.owner(owner)} hand"
        case Show(cards, public):
            return f"{'reveal' if public else 'look at'} {phrases.target(voice, cards)}"
        case Move():
            return _move(voice, step)
        case Draw():
            return _draw(voice, step)
        case KnockOut(cards):
            return f"K.O. {phrases.target(voice, cards)}"
        case Play(cards, rested):
            return spaced("play", phrases.target(voice, cards), "rested" * rested)
        case Use(cards, timing):
            said = phrases.target(voice, cards, is_object=not timing)
            if not timing:
                return f"activate {said}"
            if isinstance(cards, Select):
                return f"activate the {voice.timing(timing)} effect of {said}"
            return f"activate {said}'s {voice.timing(timing)} effect"
        case SetState(cards, state):
            said = phrases.target(voice, cards)
            usual = {"rested": f"rest {said}", "active": f"set {said} as active"}
            return usual.get(state, f"turn {said} {state.replace('_', '-')}")
        case Attach(cards, host) if phrases.is_plural(voice, host):
            given = phrases.phrase(voice, cards)
            return f"give {phrases.target(voice, host)} {given} each"
        case Attach(cards, host):
            return f"give {phrases.target(voice, cards)} to {phrases.target(voice, host, False)}"
        case Shuffle(zone, owner):
            return f"shuffle {descriptions.area(voice, owner, (zone,))}"
        case Damage(player, amount):
            damage = f"{amounts.amount(voice, amounts.unscaled(amount) or 0)} damage"
            rate = amounts.rate(voice, amount)
            if player in (voice.actor, Player.ACTOR) and player is not Player.BOTH:
                return spaced("take", damage, rate)
            return spaced("deal", damage, "to", voice.player(player), rate)
        case Grant():
            return changes.grant(voice, step, as_command)
        case Forbid():
            return changes.forbid(voice, step)
        case Alter():
            return changes.alter(voice, step)
        case Swap(cards, stat, until):
            swapped = f"swap the {voice.stat(stat)} of {phrases.target(voice, cards)}"
            return spaced(swapped, "with each other", voice.duration(until))
        case Redirect(cards):
            return f"change the attack target to {phrases.target(voice, cards, False)}"
        case Decree(what):
            return spaced("you" * (what in ("win", "lose") and not as_command), _DECREES[what])
        case If() | May() | ChooseOne() | By() | Later() | Watch() | Pay() | Mark() | Cancel():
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


def _move(voice: Voice, step: Move) -> str:
    to, groups = step.to, voice.groups(step.cards)
    cards = phrases.target(voice, step.cards)
    if to.zone == "trash":
        return f"trash {cards}"
    level = ""
    if isinstance(step.cards, Select) and isinstance(step.cards.count.most, Sum):
        cards, until, level = cards.rpartition(" until ")
        level = until.lstrip() + level
    from_field = not any(map(descriptions.is_off_field, groups)) and cards != "this card"
    owners = {group.owner for group in groups}
    whose = "the owner's"
    is_returned = from_field and to.zone in ("hand", "deck")
    if len(owners) == 1 and (owner := owners.pop()) and not is_returned:
        whose = voice.prefer(voice.owner(owner), whose)
    place = f"{whose} {voice.wording.zones[to.zone]}"
    if to.position:
        place = f"{phrases.ENDS[to.position]} of {place}"
    stays = all(group.zones == (to.zone,) for group in groups)
    ordered = (to.position or stays) and not level and phrases.is_plural(voice, step.cards)
    manner = spaced(
        "face-up" * to.face_up,
        "rested" * to.rested,
        "in any order" * bool(ordered and not getattr(step.cards, "position", None)),
    )
    if stays and not to.position:
        said = f"place {cards} back in {place.replace(' cards', ' area')}"
    elif stays or (to.zone == "deck" and to.position):
        said = f"place {cards} at {place}"
    elif to.zone != "life" and (from_field or to.zone == "deck"):
        said = f"return {cards} to {place}"
    else:
        said = f"add {cards} to {place}"
    return spaced(said, manner, level)
