"""Says changed costs, and cards that can be used as energy."""

from dataclasses import replace

from cardlang.games.dragonball.wording.style import orbs
from cardlang.language import nodes as n
from cardlang.language.filters import groups_of
from cardlang.language.tree import walk
from cardlang.language.wording import events
from cardlang.language.wording.english import agreeing, spaced, with_article
from cardlang.language.wording.references import ITSELF, is_plural
from cardlang.language.wording.voice import Voice

_COSTS = {"play_cost": "energy cost", "specified": "specified cost", "skill_cost": "skill cost"}


def discount(voice: Voice, step: n.Alter, by: n.Pay) -> str:
    event = step.event
    is_z = event.origin == ("z_deck",) or n.Is("class", "z") in walk(event.subject)
    if event.happens == "use" and is_z and voice.tries():
        done = f"place {events.located_subject(voice, event, plural=False)} in your Battle Area"
    else:
        done = events.deed(voice, event)
    deed = voice.does(event.player, done)
    opening = spaced("the next time" if step.once else "when", deed, voice.duration(step.until))
    return f"{opening}, reduce the {_COSTS[step.aspect]} by {orbs(by)}"


def fund(voice: Voice, cards: n.Target, change: n.Fund) -> str:
    if change.most and isinstance(cards, n.Select):
        cards = replace(cards, count=n.Quantity(0, change.most))
    paid = voice.pattern(change.cards, plural=True) if change.cards else "cards"
    cost = f"the {_COSTS[change.cost]} of {'skills on ' * (change.cost == 'skill_cost')}{paid}"
    often = "once per turn" * bool(change.uses)
    return spaced(f"when paying {cost},", often, "you can use", voice.target(cards), "as energy")


def price(voice: Voice, cards: n.Target, skill: str, rest: str) -> str:
    """What is so only as the cards are activated."""
    groups = voice.groups(cards)
    if ITSELF in groups[0].filters:
        used = "this card" if skill == "use" else f"this card's {voice.skill(skill)}"
    else:
        used = voice.pattern(groups)
        used = used if skill == "use" else f"{with_article(voice.skill(skill))} of {used}"
    return f"when activating {used}, {rest}"


def with_floor(voice: Voice, step: n.Grant) -> str | None:
    """A cut in a cost that stops short of some number."""
    match step.changes:
        case (
            n.Modify("cost", n.Scaled(-1, 1, n.Capped(n.Scaled() as rate, n.Sum((_, int(gap)))))),
        ):
            plain = replace(step, changes=(n.Modify("cost", replace(rate, by=-rate.by)),))
            floor = f"The energy cost can't be reduced to {-gap - 1} this way"
            return f"{voice.clause(plain, as_command=False)}. {floor}"
    return None


def only_for(voice: Voice, cards: n.Target, paid_for: tuple[n.Pool, ...]) -> str:
    family = voice.terms(groups_of(paid_for), plural=False).removesuffix(" card")
    leaves = agreeing("leave", is_plural(voice, cards))
    kept = f"{voice.target(cards, False)} only {leaves} your Z-Energy"
    return f"{kept} when used for {family} Z-Energy costs"


def saving(voice: Voice, by: n.Pay, times: n.Amount = 1) -> str:
    return spaced("reduce the energy cost of that card by", orbs(by), voice.rate(times))
