"""Says a whole ability: its tags, its trigger, its cost and its effect."""

from typing import assert_never

from cardlang.language import nodes as n
from cardlang.language.wording import abilities, conditions, sentences
from cardlang.language.wording.english import capitalized, ended, spaced
from cardlang.language.wording.voice import Unsayable, Voice

Headed = n.Activated | n.Triggered | n.Replacement | n.Permanent
_YOUR_DON = n.Group(n.Player.YOU, (), (n.Is("kind", "don"),))
_BY_RULE = "under the rules of this game, "
_TURNS = {n.Turn(n.Player.YOU): "[Your Turn]", n.Turn(n.Player.OPPONENT): "[Opponent's Turn]"}


def ability(voice: Voice, node: n.Ability) -> str:
    match node:
        case n.Keyword(name):
            return f"[{name}]"
        case n.Alias():
            return capitalized(f"{abilities.rule(voice, node)}.")
        case n.DeckRule() | n.Setting():
            return capitalized(f"{_BY_RULE}{abilities.rule(voice, node)}.")
        case n.Activated() | n.Triggered() | n.Replacement() | n.Permanent():
            if "trigger" in getattr(node, "timings", ()):
                voice.itself = "this card"  # it is not on the field
            tags, gates = _tags(voice, node)
            rule = _BY_RULE * getattr(node, "by_rule", False)
            return spaced(tags, ended(rule + _body(voice, node, gates)))
        case n.TokenRule():
            raise Unsayable(node)
        case _:
            assert_never(node)


def _tags(voice: Voice, node: Headed) -> tuple[str, tuple[n.Condition, ...]]:
    """The brackets at the head, and the conditions that are left to be said in words."""
    tags: list[str] = []
    for index, test in enumerate(node.conditions):
        tag = _TURNS.get(test) if isinstance(test, n.Turn) else _tag(test)
        if tag is None or (index and repr(test) < repr(node.conditions[index - 1])):
            break
        tags.append(tag)
    timings = "/".join(map(voice.timing, getattr(node, "timings", ())))
    once = (
        f"[{voice.often(node.uses).title()}]"
        if not isinstance(node, n.Permanent) and node.uses
        else ""
    )
    limit = f"[Limit {shared}]" if (shared := getattr(node, "limit", 0)) else ""
    return spaced(*tags, timings, once, limit), node.conditions[len(tags) :]


def _body(voice: Voice, node: Headed, gates: tuple[n.Condition, ...]) -> str:
    if isinstance(node, n.Permanent):
        unless = (f". Unless {voice.condition(test)}, this effect is negated" for test in gates)
        return abilities.standing(voice, node) + "".join(unless)
    if isinstance(node, n.Replacement):
        say = sentences.reaction if node.steps else abilities.shield
        return _ifs(voice, gates) + say(voice, node)
    is_optional = isinstance(node, n.Triggered) and node.optional
    has_events = isinstance(node, n.Triggered) and bool(node.events)
    if gates and not (has_events or node.cost or is_optional or isinstance(node, n.Activated)):
        text = _ifs(voice, gates).removesuffix(", ") + ": "
    elif gates and not has_events and (is_optional or not node.cost):
        text = _ifs(voice, gates[:-1])
        text += f"this effect can be activated when {voice.condition(gates[-1])}. "
    else:
        text = _ifs(voice, gates)
    if isinstance(node, n.Triggered) and has_events:
        whiles = (f"while {voice.condition(test)}" for test in node.only_while)
        lead = spaced(sentences.lead(voice, node), *whiles)
        text += f"this effect can be activated {lead}. " if is_optional else f"{lead}, "
    if node.cost:
        text = _continued(text, f"{cost(voice, node.cost)}: ")
    voice.adjacent = False
    return _continued(text, sentences.paragraph(voice, node.steps))


def _continued(text: str, more: str) -> str:
    return text + (capitalized(more) if text.endswith((". ", ": ")) else more)


def _ifs(voice: Voice, gates: tuple[n.Condition, ...]) -> str:
    return "".join(f"{conditions.gate(voice, test)}, " for test in gates)


def cost(voice: Voice, steps: tuple[n.Step, ...]) -> str:
    symbols: list[str] = []
    while steps and (symbol := _symbol(steps[0])):
        symbols.append(symbol)
        steps = steps[1:]
    if not steps:
        return ", ".join(symbols)
    first = steps[0]
    own = next((at for at, step in enumerate(steps) if isinstance(step, n.By)), len(steps))
    offer = n.May(first.steps if isinstance(first, n.By) else steps[:own])
    opening = n.By(first.player, (offer,)) if isinstance(first, n.By) else offer
    words = sentences.run(voice, (opening, *steps[max(own, 1) :]))
    return ", ".join([*symbols, capitalized(words) if symbols else words])


def _tag(condition: n.Condition) -> str | None:
    match condition:
        case n.Matches(n.This(), (n.Limit("given", ">=", int(number)),)) if number < 100:
            return f"[DON!! x{number}]"
    return None


def _symbol(cost: n.Step) -> str | None:
    match cost:
        case n.Move(n.Select(n.Quantity(int(number), most), among), n.Place("don_deck")):
            if number == most and among == (_YOUR_DON,):
                return f"DON!! −{number}"
    return None
