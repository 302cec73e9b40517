"""Says a whole skill: `[kind][modifiers] costs and conditions: effect`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from cardlang.games.dragonball.language.notation import SKILLS
from cardlang.games.dragonball.language.settling import is_verb
from cardlang.games.dragonball.wording import cards, steps
from cardlang.games.dragonball.wording.traits import BRACKETS, in_order
from cardlang.language import nodes as n
from cardlang.language.rendering import abilities, conditions, events, sentences
from cardlang.language.rendering.english import capitalized, listed, spaced
from cardlang.language.rendering.voice import Voice, label_of
from cardlang.language.walking import walk, with_fields

Headed = n.Activated | n.Triggered | n.Replacement | n.Permanent | n.Keyword
_YOURS = n.Player.YOU
_BATTLE_CARD = n.Is("kind", "battle")


def ability(voice: Voice, node: n.Ability) -> str:
    match node:
        case n.Keyword(name) if name not in SKILLS:
            return f"[{name}]"
        case n.Alias(aspect, values):
            names = listed([BRACKETS.get(aspect, "{}").format(value) for value in values], "and")
            verb = "gains" if aspect in ("trait", "character") else "is also treated as"
            return f"[Permanent] This card {verb} {names} in all areas."
        case n.DeckRule((n.This(),), None):
            return (
                "[Permanent] You can include as many copies of this card in your deck as you like."
            )
        case n.DeckRule((n.This(),), copies):
            return f"[Permanent] You can include up to {copies} copies of this card in your deck."
        case n.DeckRule():
            return f"[Permanent] {capitalized(abilities.exclusion(voice, node))}."
        case n.TokenRule(name, numbers):
            ordered = sorted(numbers, key=lambda pair: (pair[0] != "power", pair[0]))
            said = listed([f"{number} {voice.stat(stat)}" for stat, number in ordered], "and")
            return f"({name}s have {said}.)"
        case n.Setting(name, value):
            return f"[Permanent] You start the game with {value} {name}."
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
    gap = " " * (not heading.startswith("("))
    if not body:
        return tags + (f"{gap}{capitalized(heading)}" if heading else "")
    body = capitalized(body) + "."
    return f"{tags}{gap}{capitalized(heading)}: {body}" if heading else f"{tags} {body}"


def _kind(voice: Voice, node: Headed) -> str:
    match node:
        case n.Activated(("activate_main", "activate_battle")):
            return "[Activate: Main/Battle]"
        case n.Activated(timings):
            return "/".join(map(voice.timing, timings))
        case n.Keyword(name, number, colors):
            shown = str(number) * SKILLS[name].number
            return f"[{spaced(name, '/'.join(map(str.capitalize, in_order(colors))), shown)}]"
    return "[Auto]" if isinstance(node, n.Triggered) else "[Permanent]"


def _tags(voice: Voice, node: Headed, cost: list[n.Step], tests: list[n.Condition]) -> str:
    """It takes out of `cost` and `tests` those that are printed in brackets."""
    paid = []
    while cost and (tag := _cost_tag(cost[0])):
        paid.append(tag)
        if label := label_of(getattr(cost.pop(0), "cards", n.This())):
            voice.destinations[label] = "placed in your Drop"
    markers = paid.pop(0) if paid and not paid[0][1].isalpha() else ""
    limit = getattr(node, "limit", 0)
    is_shield = isinstance(node, n.Replacement) and not node.steps
    often = "[Once per turn]" * (getattr(node, "once_per_turn", False) and not is_shield)
    often += f"[Limit {limit}]" * bool(limit)
    if isinstance(node, n.Triggered):
        paid += [_standing_tag(voice, test) for test in node.only_while]
    elif tests and (tag := _standing_tag(voice, tests[0])).endswith("]") and " 1]" not in tag:
        paid.append(tag)
        del tests[0]
    return "".join([markers, _kind(voice, node), often, *paid])


def _standing_tag(voice: Voice, test: n.Condition) -> str:
    match test:
        case n.Compare(n.Count((n.Group(n.Player.YOU, ("drop",), ()),)), ">=", int(number)):
            return f"[Sparking {number}]" * (number < 100)
        case n.Compare(n.Count(among), ">=", int(number)) if number < 100:
            groups = [g for g in among if isinstance(g, n.Group) and _BATTLE_CARD in g.filters]
            if {(g.owner, g.zones) for g in groups} == {(_YOURS, ())} and len(groups) == len(among):
                sorts = [
                    n.Group(filters=tuple(f for f in g.filters if f != _BATTLE_CARD))
                    for g in groups
                ]
                sort = f" {cards.terms(voice, sorts, plural=False)}:" if sorts[0].filters else ""
                return f"[Bond {number}]{sort}"
    return ""


def _cost_tag(step: n.Step) -> str:
    match step:
        case n.Mark(_, int(by), "marker"):
            return f"[{by:+}]" if by else "[0]"
        case n.Mark(_, int(by), keyword) if keyword:
            return f"[{keyword} {-by}]"
        case n.Move(n.Select(n.Quantity(int(least), most), among, "top"), to):
            is_burst = (least, among, to) == (most, (n.Group(_YOURS, ("deck",)),), n.Place("drop"))
            return f"[Burst {least}]" if is_burst and least < 100 else ""
    return ""


def _orbs(step: n.Step) -> str:
    options = step.options if isinstance(step, n.ChooseOne) else ((step,),)
    paid = [steps.orbs(one[0]) for one in options if len(one) == 1 and isinstance(one[0], n.Pay)]
    return "/".join(paid) if len(paid) == len(options) else ""


def _heading(voice: Voice, word: str, cost: list[n.Step], tests: list[n.Condition]) -> str:
    said = []
    while cost and (orbs := _orbs(cost[0])):
        said.append(orbs)
        del cost[0]
    if tests:
        joint = voice.prefer(" and ", ", if ") if len(tests) > 1 else ""
        facts = [conditions.condition(voice, test) for test in tests]
        if joint != ", if " and not any(map(_orbs, cost)) and voice.prefer(True, False):
            yours = [_as_fact(voice, step) for step in cost]
            return ", ".join([*said, f"{word} {_series([*facts, *yours])}"])
        said.append(f"{word} {joint.join(facts)}")
    for step in cost:
        said.append(_orbs(step) or sentences.run(voice, [step]))
    return ", ".join(said)


def _as_fact(voice: Voice, step: n.Step) -> str:
    return spaced(
        "you" * (not isinstance(step, n.By)), sentences.run(voice, [step], as_command=True)
    )


def _series(items: list[str]) -> str:
    return f"{', '.join(items[:-1])}, and {items[-1]}" if len(items) > 2 else " and ".join(items)


def _body(voice: Voice, node: Headed) -> str:
    match node:
        case n.Triggered():
            opening = sentences.lead(voice, node)
            voice.adjacent = False
            return f"{opening}, {sentences.paragraph(voice, node.steps)}"
        case n.Replacement(steps=()):
            return f"{sentences.run(voice, [abilities.shield(node)])} once per turn"
        case n.Replacement((n.When("deck_out") as event,)):
            done = sentences.run(voice, (n.May(node.steps),) if node.optional else node.steps)
            return f"if {events.would(voice, [event])}, {done} instead"
        case n.Replacement():
            return sentences.reaction(voice, node)
        case n.Permanent():
            said = [sentences.paragraph(voice, [step], inline=True) for step in node.steps]
            return ". ".join(map(capitalized, said))
        case n.Keyword(cards=wanted) if wanted:
            sorts = ([pool for pool in pools if isinstance(pool, n.Group)] for pools in wanted)
            return " and ".join(cards.terms(voice, groups, plural=False) for groups in sorts)
        case n.Activated(
            ("counter_play",), (n.Watch(n.Triggered(events=(event,)) as then, until),)
        ) if (
            event.happens == "play"
            and until == n.Moment("turn_end")
            and any(isinstance(pool, n.Ref) for pool in event.subject)
        ):
            opening = sentences.lead(voice, then).replace("when that", "when the", 1)
            return f"{opening}, {sentences.paragraph(voice, then.steps)}"
        case n.Activated(timings) if "counter_play" in timings:
            voice.event_role = cards.BEING_PLAYED
    return sentences.paragraph(voice, node.steps)


def spelled_out(voice: Voice, step: n.Step) -> Sequence[n.Step]:
    """ "KO a card" is printed "choose a card and KO it", where the card is in play."""
    if not is_verb(step) or isinstance(step, n.Attach | n.Show) or not cards.is_counted(step.cards):
        return (step,)
    pools = [
        pool
        for part in getattr(step.cards, "parts", (step.cards,))
        for pool in getattr(part, "among", ())
    ]
    is_usual = all(map(cards.is_in_play, pools)) and not isinstance(step, n.Play | n.Combo)
    is_usual = is_usual or (isinstance(step, n.Use) and bool(step.timing))
    is_usual = is_usual or (isinstance(step, n.Grant) and step.until is not None)
    label = next((node.label for node in walk(step.cards) if isinstance(node, n.Select)), "")
    recalls = any(isinstance(node, n.Ref) for node in walk(with_fields(step, cards=n.This())))
    recalls = recalls or n.Negate("one keyword") in walk(step)
    if not label or recalls or not voice.prefer(is_usual, not is_usual):
        return (step,)
    return n.Choose(step.cards), replace(step, cards=n.Ref("that", label=label))


def link(voice: Voice, before: n.Step, unit: Sequence[n.Step], inline: bool, gated: bool) -> str:
    """A sentence that begins "Then" is under an open "if", and one with "Additionally" is not."""
    step = unit[0]
    if isinstance(before, n.If | n.Watch) and not steps.shuffles_searched(before):
        return (
            voice.prefer(". ", ". Additionally, ")
            if gated
            else voice.prefer(". Additionally, ", ". ")
        )
    if isinstance(step, n.If | n.Watch | n.Later) and not steps.shuffles_searched(step):
        follows_on = isinstance(step, n.If) and n.Did() in walk(step.condition)
        return voice.prefer(". Then, ", ", then ") if gated and not follows_on else ". "
    if isinstance(before, n.Later):
        return ". Then, " if gated else ". "
    if isinstance(before, n.Choose) and isinstance(getattr(step, "cards", None), n.Both):
        return ". Then, " if gated else ". "
    if isinstance(before, n.Choose) and isinstance(getattr(step, "cards", None), n.Ref):
        return ", and " if getattr(before.cards, "ignoring", "") else " and "
    if isinstance(step, n.Grant | n.Forbid) and _is_plain(before):
        return voice.prefer(", and ", ". Then, ")
    return ", then "


def _is_plain(step: n.Step) -> bool:
    """It would not take a clause that "and" joins to it for its own."""
    return not isinstance(step, n.May | n.By | n.ChooseOne)
