"""Says a whole skill: `[kind][modifiers] costs and conditions: effect`."""

from typing import assert_never

from cardlang.games.dragonball.language.notation import SKILLS
from cardlang.games.dragonball.wording.style import orbs
from cardlang.language import nodes as n
from cardlang.language.filters import groups_of
from cardlang.language.wording import abilities, conditions, events, sentences
from cardlang.language.wording.cards import lacking
from cardlang.language.wording.english import capitalized, ended, listed, spaced
from cardlang.language.wording.references import BEING_PLAYED
from cardlang.language.wording.traits import in_order
from cardlang.language.wording.voice import Voice, label_of

Headed = n.Activated | n.Triggered | n.Replacement | n.Permanent | n.Keyword
_YOURS = n.Player.YOU
_BATTLE_CARD = n.Is("kind", "battle")


def ability(voice: Voice, node: n.Ability) -> str:
    match node:
        case n.Keyword(name) if name not in SKILLS:
            cost, tests = list(node.cost), list(node.conditions)
            tags, heading = _tags(voice, node, cost, tests), _heading(voice, "if", cost, tests)
            return f"{tags} {capitalized(heading)}:" if heading else tags
        case n.Alias() | n.DeckRule() | n.Setting():
            return f"[Permanent] {capitalized(abilities.rule(voice, node))}."
        case n.TokenRule(name, numbers):
            ordered = sorted(numbers, key=lambda pair: (pair[0] != "power", pair[0]))
            said = listed([f"{number} {voice.stat(stat)}" for stat, number in ordered], "and")
            return f"({name}s have {said}.)"
        case n.Activated() | n.Triggered() | n.Replacement() | n.Permanent() | n.Keyword():
            return _skill(voice, node)
        case _:
            assert_never(node)


def _skill(voice: Voice, node: Headed) -> str:
    cost, tests = list(getattr(node, "cost", ())), list(node.conditions)
    if isinstance(node, n.Keyword) and node.name == "Alliance":
        del cost[:1]  # the keyword says it
    tags = _tags(voice, node, cost, tests)
    is_awakening = isinstance(node, n.Keyword) and node.name in ("Awaken", "Wish")
    heading = _heading(voice, "when" if is_awakening else "if", cost, tests)
    voice.adjacent = False
    body = _body(voice, node)
    gap = " " * (tags.endswith(":") or not heading.startswith("("))
    if not body:
        return tags + (f"{gap}{capitalized(heading)}" if heading else "")
    body = ended(body)
    return f"{tags}{gap}{capitalized(heading)}: {body}" if heading else f"{tags} {body}"


def _kind(voice: Voice, node: Headed) -> str:
    match node:
        case n.Activated(("activate_main", "activate_battle")):
            return "[Activate: Main/Battle]"
        case n.Activated(timings) | n.Triggered((_, *_) as timings):
            return "/".join(map(voice.timing, timings))
        case n.Keyword(name) if name not in SKILLS:
            return f"[{name}]"
        case n.Keyword("Empower", number, (_, *_) as colors):
            each = [f"{color.capitalize()} {number}" for color in in_order(voice, colors)]
            return f"[Empower {'/'.join(each)}]"
        case n.Keyword(name, number, colors):
            blend = "/".join(map(str.capitalize, in_order(voice, colors)))
            return f"[{spaced(name, blend, str(number) * SKILLS[name].number)}]"
    return "[Auto]" if isinstance(node, n.Triggered) else "[Permanent]"


def _tags(voice: Voice, node: Headed, cost: list[n.Step], tests: list[n.Condition]) -> str:
    """It takes out of `cost` and `tests` those that are printed in brackets."""
    paid, payer = [], ""
    while cost and (tag := _cost_tag(cost[0])):
        paid.append(tag)
        if isinstance(cost[0], n.Mark) and not tag.startswith("[+"):
            voice.marked = "removed"
        payer = payer or _payer(voice, cost[0])
        if label := label_of(getattr(cost.pop(0), "cards", n.This())):
            voice.destinations[label] = "placed in your Drop"
    markers = paid.pop(0) if paid and not paid[0][1].isalpha() else ""
    limit = getattr(node, "limit", 0)
    uses = None if isinstance(node, n.Permanent) or _is_shield(node) else node.uses
    often = f"[{capitalized(voice.often(uses))}]" if uses else ""
    often += f"[Limit {limit}]" * bool(limit)
    if isinstance(node, n.Triggered):
        paid += [_standing_tag(voice, test) for test in node.only_while]
    elif tests and (tag := _standing_tag(voice, tests[0])).endswith("]") and " 1]" not in tag:
        paid.append(tag)
        del tests[0]
    paid = [tag + payer * tag.startswith("[Spirit") for tag in paid]
    return "".join([markers, _kind(voice, node), often, *paid])


def _payer(voice: Voice, step: n.Step) -> str:
    match step:
        case n.Mark(
            n.Select(among=(n.Group(filters=(_, _, *_) as filters),)), skill="Spirit Boost"
        ):
            return f" {voice.terms([n.Group(filters=filters)], plural=False)}:"
    return ""


def _is_shield(node: Headed) -> bool:
    return isinstance(node, n.Replacement) and not node.steps and node.uses == n.ONCE_PER_TURN


def _standing_tag(voice: Voice, test: n.Condition) -> str:
    match test:
        case n.Compare(n.Count((n.Group(n.Player.YOU, ("drop",), ()),)), ">=", int(number)):
            return f"[Sparking {number}]" * (number < 100)
        case n.Compare(n.Count(among), ">=", int(number)) if number < 100:
            groups = [g for g in among if isinstance(g, n.Group) and _BATTLE_CARD in g.filters]
            if {(g.owner, g.zones) for g in groups} == {(_YOURS, ())} and len(groups) == len(among):
                sorts = [n.Group(filters=g.filters) for g in lacking(groups, _BATTLE_CARD)]
                sort = f" {voice.terms(sorts, plural=False)}:" if sorts[0].filters else ""
                return f"[Bond {number}]{sort}"
    return ""


def _cost_tag(step: n.Step) -> str:
    match step:
        case n.Mark(skill=keyword, up_to=True) if keyword:
            return "[-X]" if keyword == "marker" else f"[{keyword} X]"
        case n.Mark(_, int(by), "marker"):
            return f"[{by:+}]" if by else "[0]"
        case n.Mark(_, int(by), keyword) if keyword:
            return f"[{keyword} {-by}]"
        case n.Move(n.Select(n.Quantity(int(least), most), among, "top"), to):
            is_burst = (least, among, to) == (most, (n.Group(_YOURS, ("deck",)),), n.Place("drop"))
            return f"[Burst {least}]" if is_burst and least < 100 else ""
    return ""


def _orbs(step: n.Step) -> str:
    options = step.options if isinstance(step, n.Choice) else ((step,),)
    paid = [orbs(one[0]) for one in options if len(one) == 1 and isinstance(one[0], n.Pay)]
    return "/".join(paid) if len(paid) == len(options) else ""


def _heading(voice: Voice, word: str, cost: list[n.Step], tests: list[n.Condition]) -> str:
    said = []
    while cost and (paid := _orbs(cost[0])):
        said.append(paid)
        del cost[0]
    if tests:
        joint = voice.prefer(" and ", ", if ") if len(tests) > 1 else ""
        facts = conditions.facts(voice, tests)
        if tests[1:] and isinstance(tests[-1], n.Or) and not cost and voice.tries():
            return ", ".join([*said, f"{word} {' and '.join(facts[:-1])} and-{facts[-1]}"])
        if any(isinstance(test, n.Or) for test in tests[:-1]):
            joint = ", and "  # the comma closes the choice
        if joint in ("", " and ") and not any(map(_orbs, cost)) and voice.tries():
            yours = [_as_fact(voice, step) for step in cost]
            return ", ".join([*said, f"{word} {_series([*facts, *yours])}"])
        said.append(f"{word} {joint.join(facts)}")
    for step in cost:
        is_either = isinstance(step, n.Choice) and not _orbs(step) and voice.tries()
        said.append(
            f"if {_as_fact(voice, step)}" if is_either else _orbs(step) or voice.run([step])
        )
    return ", ".join(said)


def _as_fact(voice: Voice, step: n.Step) -> str:
    return spaced("you" * (not isinstance(step, n.By)), voice.run([step], as_command=True))


def _series(items: list[str]) -> str:
    return f"{', '.join(items[:-1])}, and {items[-1]}" if len(items) > 2 else " and ".join(items)


def _body(voice: Voice, node: Headed) -> str:
    match node:
        case n.Triggered(events=(_, *_), optional=False):
            opening = sentences.lead(voice, node)
            voice.adjacent = False
            return f"{opening}, {sentences.paragraph(voice, node.steps)}"
        case n.Replacement(steps=()):
            return spaced(abilities.shield(voice, node), "once per turn" * _is_shield(node))
        case n.Replacement((n.When("deck_out") as event,)):
            done = voice.run((n.May(node.steps),) if node.optional else node.steps)
            return f"if {events.would(voice, [event])}, {done} instead"
        case n.Triggered(events=(_, *_)) | n.Replacement():
            return sentences.reaction(voice, node)
        case n.Permanent():
            return abilities.standing(voice, node)
        case n.Keyword(cards=wanted) if wanted:
            return " and ".join(voice.terms(groups_of(pools), plural=False) for pools in wanted)
        case n.Activated(("counter_play",), (n.Watch(n.Triggered() as then, until),)) if (
            until == n.Moment("turn_end") and then.events[0].happens == "play"
        ) and (opening := sentences.lead(voice, then)).startswith("when that"):
            return f"{opening.replace('that', 'the', 1)}, {sentences.paragraph(voice, then.steps)}"
        case n.Activated(timings) if "counter_play" in timings:
            voice.event_role = BEING_PLAYED
    return sentences.paragraph(voice, node.steps)
