"""Says what one skill changes about how another is used."""

from cardlang.language import nodes as n
from cardlang.language.filters import groups_of
from cardlang.language.wording import changes
from cardlang.language.wording.english import gerund, spaced
from cardlang.language.wording.references import ITSELF
from cardlang.language.wording.voice import Voice


def lend(voice: Voice, cards: n.Target, change: n.Lend) -> str:
    if change.skill == "use":
        used, paid = voice.target(cards, False), []
        for step in change.cost:
            paid.append(gerund(voice.clause(step, as_command=True)))
        return f"you can activate {used} by paying its energy cost and {' and '.join(paid)}"
    skill = _skill_on(voice, cards, change.skill)
    if change.timing:
        return f"you can also activate {skill} at {voice.timing(change.timing)} timings"
    if cards == n.This():
        return f"you can activate {skill} as if it were in your hand"
    return f"you can also activate {skill}"


def waive(voice: Voice, cards: n.Target, change: n.Waive) -> str:
    free = f"you can activate {_skill_on(voice, cards, change.skill)} without paying its skill cost"
    steps = [part for step in change.cost for part in voice.spelled_out(step)]
    paid = " and ".join(gerund(voice.clause(step, as_command=True)) for step in steps)
    return f"{free} by {paid} instead" if paid else free


def widen(voice: Voice, cards: n.Target, change: n.Widen) -> str:
    if change.color and change.uses:
        return _widen_as(voice, cards, change, change.uses)
    count = n.ALL if change.most is None else n.Quantity(0, change.most)
    offered = voice.pattern(change.among, True) if count == n.ALL else None
    offered = offered or voice.phrase(n.Select(count, change.among), True)
    said = spaced(
        f"when using {_skill_on(voice, cards, change.skill)}, you can also choose {offered}",
        "and play this card in Active Mode" * change.arrives_active,
    )
    if not change.to:
        return said
    return f"{said}. If you do, place the chosen cards in their owners' {voice.zone(change.to)}s"


def _widen_as(voice: Voice, cards: n.Target, change: n.Widen, uses: n.Uses) -> str:
    user = voice.pattern(cards.among) if isinstance(cards, n.Select) else voice.phrase(cards)
    offered = voice.phrase(n.Select(n.Quantity(0, change.most), change.among), True)
    return (
        f"when choosing Battle Cards for the skill cost of [{change.skill}] on {user},"
        f" {voice.often(uses)} you may choose {offered} as mono-{change.color} Battle Cards"
    )


def lifted_limit(voice: Voice, cards: n.Target, change: n.Can) -> str:
    if change.permission == "use_markers_twice":
        skill = f"a skill that includes a marker skill cost on {voice.target(cards)}"
        return f"you can activate {skill} twice"
    such = voice.terms(groups_of(change.targets), plural=True)
    return f"you may place any number of {such} with different card names in your Battle Area"


def _skill_on(voice: Voice, cards: n.Target, name: str) -> str:
    match cards:
        case n.Select(among=(n.Group(filters=filters) as group,)) if filters == (ITSELF,):
            return f"this card's {voice.skill(name)} {voice.source(group, 'from')}"
    return changes.skills_of(voice, cards, name)
