"""Says a whole ability: its tags, its trigger, its cost and its effect."""

from typing import assert_never

from cardlang.games.onepiece.language.building.don import DON
from cardlang.language.nodes import (
    Ability,
    Activated,
    Alias,
    By,
    Condition,
    DeckRule,
    Group,
    Keyword,
    Limit,
    Matches,
    May,
    Move,
    Permanent,
    Place,
    Player,
    Quantity,
    Replacement,
    Select,
    Setting,
    Step,
    This,
    TokenRule,
    Triggered,
    Turn,
)
from cardlang.language.rendering import conditions, sentences
from cardlang.language.rendering.abilities import exclusion, shield
from cardlang.language.rendering.english import capitalized, spaced
from cardlang.language.rendering.voice import Unsayable, Voice

_BY_RULE = "under the rules of this game, "
_TURNS = {Turn(Player.YOU): "[Your Turn]", Turn(Player.OPPONENT): "[Opponent's Turn]"}


def ability(voice: Voice, node: Ability) -> str:
    match node:
        case Keyword(name):
            return f"[{name}]"
        case Alias(aspect, ()):
            *others, last = (f"{each}s" for each in aspect.replace("name", "card name").split("/"))
            every = f"{', '.join(others)} and {last}" if others else last
            return f"This card is treated as a card with all {every} according to the rules."
        case Alias(aspect, values):
            names = [
                f"[{v}]" if aspect == "name" else voice.wording.family(aspect, v) for v in values
            ]
            return (
                f"Also treat this card's {aspect} as {' and '.join(names)} according to the rules."
            )
        case DeckRule():
            return capitalized(f"{_BY_RULE}{_deck_rule(voice, node)}.")
        case Setting():
            return capitalized(f"{_BY_RULE}{_setting(voice, node)}.")
        case Activated() | Triggered() | Replacement() | Permanent():
            if "trigger" in getattr(node, "timings", ()):
                voice.itself = "this card"  # it is not on the field
            tags, gates = _tags(voice, node)
            rule = _BY_RULE * getattr(node, "by_rule", False)
            return spaced(tags, capitalized(f"{rule}{_body(voice, node, gates)}."))
        case TokenRule():
            raise Unsayable(node)
        case _:
            assert_never(node)


def _tags(
    voice: Voice, node: Activated | Triggered | Replacement | Permanent
) -> tuple[str, tuple[Condition, ...]]:
    """The brackets at the head, and the conditions that are left to be said in words."""
    tags: list[str] = []
    for index, test in enumerate(node.conditions):
        tag = _TURNS.get(test) if isinstance(test, Turn) else _tag(test)
        if tag is None or (index and repr(test) < repr(node.conditions[index - 1])):
            break
        tags.append(tag)
    timings = "/".join(map(voice.timing, getattr(node, "timings", ())))
    once = "[Once Per Turn]" * getattr(node, "once_per_turn", False)
    return spaced(*tags, timings, once), node.conditions[len(tags) :]


def _body(
    voice: Voice,
    node: Activated | Triggered | Replacement | Permanent,
    gates: tuple[Condition, ...],
) -> str:
    if isinstance(node, Permanent):
        said = [sentences.paragraph(voice, [step], inline=True) for step in node.steps]
        body = ". ".join([said[0], *map(capitalized, said[1:])])
        return body + _negated_unless(voice, gates)
    if isinstance(node, Replacement):
        opening = "".join(f"{conditions.gate(voice, test)}, " for test in gates)
        if not node.steps:
            return opening + sentences.run(voice, [shield(node)])
        return opening + sentences.reaction(voice, node)
    is_optional = isinstance(node, Triggered) and node.optional
    has_events = isinstance(node, Triggered) and bool(node.events)
    if not has_events and not node.cost and not is_optional and len(gates) > 1:
        return sentences.paragraph(voice, node.steps) + _negated_unless(voice, gates)
    text = ""
    if gates and not has_events and (is_optional or not node.cost):
        *earlier, last = gates
        text = "".join(f"{conditions.gate(voice, test)}, " for test in earlier)
        text += f"this effect can be activated when {conditions.condition(voice, last)}. "
    else:
        text = "".join(f"{conditions.gate(voice, test)}, " for test in gates)
    if isinstance(node, Triggered) and has_events:
        lead = sentences.lead(voice, node)
        text += f"this effect can be activated {lead}. " if is_optional else f"{lead}, "
    if node.cost:
        text = _continued(text, f"{cost(voice, node.cost)}: ")
    voice.adjacent = False
    return _continued(text, sentences.paragraph(voice, node.steps))


def _continued(text: str, more: str) -> str:
    return text + (capitalized(more) if text.endswith((". ", ": ")) else more)


def _negated_unless(voice: Voice, gates: tuple[Condition, ...]) -> str:
    return "".join(
        f". Unless {conditions.condition(voice, test)}, this effect is negated" for test in gates
    )


def cost(voice: Voice, steps: tuple[Step, ...]) -> str:
    symbols: list[str] = []
    while steps and (symbol := _symbol(steps[0])):
        symbols.append(symbol)
        steps = steps[1:]
    if not steps:
        return ", ".join(symbols)
    first = steps[0]
    own = next((n for n, step in enumerate(steps) if isinstance(step, By)), len(steps))
    opening = By(first.player, (May(first.steps),)) if isinstance(first, By) else May(steps[:own])
    words = sentences.run(voice, (opening, *steps[max(own, 1) :]))
    return ", ".join([*symbols, capitalized(words) if symbols else words])


def _deck_rule(voice: Voice, rule: DeckRule) -> str:
    if rule.cards == (This(),):
        copies = "any number of" if rule.copies is None else f"up to {rule.copies} copies of"
        return f"you may have {copies} this card in your deck"
    return exclusion(voice, rule)


def _setting(voice: Voice, setting: Setting) -> str:
    return f"your {voice.wording.zones[setting.name]} consists of {setting.value} cards"


def _tag(condition: Condition) -> str | None:
    match condition:
        case Matches(This(), (Limit("under", ">=", int(number)),)) if number < 100:
            return f"[DON!! x{number}]"
    return None


def _symbol(cost: Step) -> str | None:
    match cost:
        case Move(Select(Quantity(int(number), most), among), Place("don_deck")):
            if number == most and among == (Group(Player.YOU, (), DON),):
                return f"DON!! −{number}"
    return None
