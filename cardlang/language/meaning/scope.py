"""Decides how far each "if", "otherwise", trigger and delay of an effect reaches.

A passage is resolved first, and placed afterwards, so that it stays on the branch in which the
cards that it speaks of exist.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.filters import ASKS_IF_DONE, negation
from cardlang.language.meaning.changes import ChangeResolver
from cardlang.language.meaning.clauses import ANDS, only_prepares, overridden, run_steps
from cardlang.language.meaning.conventions import Convention
from cardlang.language.meaning.passages import Opener, Passage, passages
from cardlang.language.meaning.variables import (
    THIS,
    Known,
    Section,
    Standing,
    copied,
    either_branch,
)
from cardlang.language.parsing import surface as s
from cardlang.language.problems import Refusal
from cardlang.language.reading import Note
from cardlang.language.tree import rewrite, walk, with_fields


@dataclass(slots=True)
class Scope:
    """An "if", a trigger or a delay that later passages may still fall under."""

    opener: Opener
    passage: Passage
    opened: int
    """By the resolver's clock."""
    before: Known
    running: str
    condition: n.Condition | None = None
    opens_effect: bool = False
    in_otherwise: bool = False
    is_a_later_case: bool = False
    first_case: Known | None = None
    declined: Known | None = None
    """What is known if the offer that it asks about was declined."""
    end: int = 0
    last_born: int = 0
    decided: Convention | None = None

    @property
    def asks_if_done(self) -> bool:
        return self.condition in ASKS_IF_DONE


class EffectResolver(ChangeResolver):
    def effect(self, sentences: Sequence[s.Sentence]) -> s.Steps:
        return _Effect(self).resolved(passages(sentences, self.choices, self.standing))

    def _Options(self, node: s.Options) -> n.Choice:
        chooser = self.player(node.chooser)
        if chooser not in s.SIDES:
            raise Refusal("unclear-player", "say which player chooses")
        options = tuple(self.branches(*node.lines, resolve=self.effect))
        return n.Choice(options, chooser, node.least, node.most, node.at_random)

    def _Cases(self, node: s.Cases) -> s.Steps:
        if not node.lines:
            raise Refusal(
                "unclear-options", 'each effect that follows needs a line that begins "•"'
            )
        return tuple(step for line in node.lines for step in self.effect(line))

    def replacement(
        self, lead: s.Lead, events: s.Events, sentences: Sequence[s.Sentence]
    ) -> n.Replacement:
        if lead.precedes:
            return n.Replacement(events, rewrite(self.effect(sentences), _brief), precedes=True)
        items = sentences[0].items
        ends = [at for at, item in enumerate(items) if isinstance(item, s.Clause) and item.instead]
        if not ends or not all(isinstance(item, s.Clause | s.Link) for item in items[: ends[0]]):
            raise Refusal(
                "missing-instead", 'say what happens in its place, and end with "instead"'
            )
        end = ends[0]
        last = items[end]
        assert isinstance(last, s.Clause) and last.instead
        displaced = last.instead.of
        if displaced and not any(e.happens == getattr(displaced, "happens", "") for e in events):
            raise Refusal("missing-instead", '"instead of" must name the event that is replaced')
        if only_prepares(last) and items[end + 1 : end + 2] and items[end + 1] in ANDS:
            items, end = (*items[:end], replace(last, instead=None), *items[end + 1 :]), end + 2
        own = tuple(
            replace(i, instead=None) if isinstance(i, s.Clause) else i for i in items[: end + 1]
        )
        own = tuple(s.Link.AND if item is s.Link.IN_ORDER_TO else item for item in own)
        steps = self.effect([replace(sentences[0], items=own)])
        rest = items[end + 1 :]
        rest = rest[1:] if rest and isinstance(rest[0], s.Link) else rest
        later = [replace(sentences[0], sequel=None, items=rest)] * bool(rest) + list(sentences[1:])
        then = (
            self.effect([replace(later[0], sequel=None), *later[1:]])
            if later and later[0].sequel is not s.Sequel.OTHERWISE
            else ()
        )
        if (later and not then) or any(
            isinstance(step, n.If) and step.condition == n.Not(n.Did()) for step in then[:1]
        ):
            raise Refusal("unclear-otherwise", "nothing follows a replacement that is not made")
        match steps:
            case (n.May(inner), *after) if not after or isinstance(inner[-1], n.Choose):
                return n.Replacement(events, (*inner, *after), optional=True, then=then)
        if any(isinstance(step, n.May) for step in steps):
            raise Refusal("missing-instead", 'put "may" first, for all that is done instead')
        return n.Replacement(events, steps, then=then)


def _brief(node: Any) -> Any:
    """What is negated on a card that is about to move is negated until it has."""
    is_open = isinstance(node, n.Grant) and node.cards == n.This() and not node.until
    if is_open and all(isinstance(change, n.Negate) for change in node.changes):
        return replace(node, until=n.Moment("turn_end"))
    return node


class _Effect:
    def __init__(self, resolver: EffectResolver) -> None:
        self.resolver = resolver
        self.choices = resolver.choices
        self.steps: s.Steps = ()
        self.open: list[Scope] = []

    def resolved(self, waiting: list[Passage]) -> s.Steps:
        if waiting[0].sequel not in (None, s.Sequel.APART):
            raise Refusal("nothing-before", "nothing comes before this for it to follow")
        while waiting:
            passage = waiting.pop(0)
            overrides = (
                waiting
                and waiting[0].gate
                and waiting[0].says_instead
                and not waiting[0].openers[1:]
            )
            if overrides and _is_other_case(passage, waiting[0]):
                waiting[0], overrides = _without_instead(waiting[0]), False
            if passage.sequel in (s.Sequel.OTHERWISE, s.Sequel.IF_SO):
                passage = _without_instead(passage)
            self._add(passage, waiting.pop(0) if overrides else None)
        self._close(0)
        return self.steps

    def _add(self, passage: Passage, override: Passage | None) -> None:
        resolver = self.resolver
        if not (passage.continues or passage.sequel is s.Sequel.SEMICOLON):
            resolver.running, resolver.sentence_began = "", resolver.clock
        passage, other_case = self._other_case(passage)
        if other_case is not None:
            self._close(other_case + 1)
            self._begin_otherwise(self.open[other_case])
        elif not passage.continues:
            for scope in reversed(self.open):
                self._join_cases(scope)
        outer = resolver.needed, resolver.echoed, resolver.since
        resolver.needed, resolver.echoed, resolver.since = 0, 0, resolver.clock
        rival = self._rival(passage)
        if rival is not None:
            resolver.running = self.open[rival].running
        opened: list[Scope] = []
        steps = self._nested(passage, passage.openers, override, opened)
        depth = len(self.open) if other_case is not None else self._depth(passage, rival)
        needed = resolver.needed
        resolver.needed, resolver.echoed, resolver.since = outer
        resolver.depend_on(needed)
        if opened and rival is not None and depth == rival:
            opened[0].is_a_later_case = True
        self._close(depth)
        self.steps = _appended(self.steps, self.open, steps)
        self.open += opened
        for scope in reversed(self.open):
            scope.end, scope.last_born = (override or passage).span[1], resolver.clock
            if scope.passage is passage and passage.trails and isinstance(scope.opener, s.Gate):
                scope.end = (scope.opener.span or passage.span)[1]
        for scope in reversed(opened):
            resolver.known = either_branch(resolver.known, scope.before)

    def _nested(
        self,
        passage: Passage,
        openers: tuple[Opener, ...],
        override: Passage | None,
        opened: list[Scope],
    ) -> s.Steps:
        resolver = self.resolver
        if not openers:
            steps = run_steps(passage.clauses)
            if override and override.gate:
                cut = max(
                    (at + 1 for at, item in enumerate(passage.clauses) if item is s.Link.THEN),
                    default=0,
                )
                if cut and only_prepares(passage.clauses[cut - 2]):  # type: ignore[arg-type]
                    cut = 0
                earlier = run_steps(passage.clauses[: cut - 1]) if cut else ()
                steps = earlier + overridden(
                    run_steps(passage.clauses[cut:]), override.gate, override.clauses
                )
            if any(isinstance(node, n.May) and node.steps[1:] for node in steps):
                resolver.note(Convention.ONE_OFFER)
            return resolver.steps(steps)
        opener, *inner = openers
        condition = None
        if isinstance(opener, s.Gate):
            needed = resolver.needed
            condition = resolver.visit(opener.condition)
            if isinstance(condition, n.Compare) and (condition.operator, condition.right) == (
                "==",
                0,
            ):
                # That nothing was done to a card is true, too, where the doing was never reached.
                named = [
                    resolver.known.get(node.label)
                    for node in walk(condition)
                    if isinstance(node, n.Ref)
                ]
                resolver.needed = needed
                resolver.depend_on(*(each.born for each in named if each))
        scope = Scope(
            opener, passage, resolver.tick(), copied(resolver.known), resolver.running, condition
        )
        scope.opens_effect = not self.steps
        if scope.asks_if_done and resolver.offer_step == resolver.last_step:
            scope.declined = resolver.before_offer
        opened.append(scope)
        if condition is not None:
            resolver.given(condition)
            if condition == n.Not(n.Did()) and scope.declined is not None:  # it named no cards
                resolver.known, resolver.running = copied(scope.declined), ""
            return (n.If(condition, self._nested(passage, tuple(inner), override, opened)),)
        if isinstance(opener, s.Delay):
            moment = resolver.visit(opener.moment)
            return (n.Later(moment, self._nested(passage, tuple(inner), override, opened)),)
        assert isinstance(opener, s.Lead)
        if not opener.events:
            raise Refusal("no-timing", "this belongs at the start of an ability, after its timing")
        until = resolver.visit(opener.until)
        for variable in resolver.known.values():
            if variable.section is Section.TRIGGER:  # the nearer trigger comes first
                variable.section = Section.HEADING
        events = resolver.trigger_on(as_triggers(opener), opener.replaces)
        for variable in resolver.known.values():
            if variable.standing is Standing.STEP:
                variable.section = Section.EFFECT
        if opener.replaces:
            opened.pop()
            sentence = s.Sentence(None, (*inner, *passage.clauses), passage.span)
            return (n.Watch(resolver.replacement(opener, events, [sentence]), until, opener.once),)
        steps = self._nested(passage, tuple(inner), override, opened)
        return (
            n.Watch(n.Triggered((), events, steps, optional=opener.optional), until, opener.once),
        )

    # Other cases

    def _other_case(self, passage: Passage) -> tuple[Passage, int | None]:
        """The open "if" of which this is the alternative, and the passage less its own test."""
        resolver, gate = self.resolver, passage.gate
        ifs = [
            at for at, scope in enumerate(self.open) if scope.condition and not scope.in_otherwise
        ]
        was_offered = resolver.offer_step == resolver.last_step
        if passage.sequel is s.Sequel.IF_SO:
            if not (
                ifs and {n.Not, n.Without} & set(map(type, walk(self.open[ifs[-1]].condition)))
            ):
                raise Refusal("nothing-before", "say in full what is asked")
            return passage, ifs[-1]
        if passage.sequel is s.Sequel.OTHERWISE:
            if ifs:
                if self.open[ifs[-1]].is_a_later_case:
                    hint = "say in full when this happens"
                    raise Refusal(
                        "unclear-otherwise", '"Otherwise" could deny one case or all', hint=hint
                    )
                if ifs[1:] and self.open[ifs[-1]].asks_if_done:
                    return passage, self.choices.among(
                        ifs[-2:], '"Otherwise" could deny the condition or the offer'
                    )
                if ifs[1:]:
                    self.open[ifs[-1]].decided = Convention.NEAREST_IF
                return passage, ifs[-1]
            if not was_offered:
                raise Refusal("nothing-before", '"Otherwise" must follow a sentence with "If"')
            declined = s.Gate(n.Not(s.DoneBy(s.EITHER)))
            return replace(passage, sequel=None, openers=(declined, *passage.openers)), None
        if passage.sequel is s.Sequel.IN_THAT_CASE and not self.open and not passage.continues:
            done = s.Gate(s.DoneBy(s.EITHER))
            return replace(passage, sequel=None, openers=(done, *passage.openers)), None
        said = gate.condition if gate else None
        asked: object = getattr(said, "condition", said)
        if not (gate and ifs and isinstance(asked, s.DoneBy)):
            return passage, None
        if passage.trails:
            if not (isinstance(said, n.Not) and self.open[ifs[-1]].passage.trails):
                return passage, None
            if not isinstance(getattr(self.open[ifs[-1]].condition, "cards", None), n.Ref):
                if was_offered:
                    raise Refusal(
                        "unclear-otherwise", '"if you don\'t" could deny the condition or the offer'
                    )
                return replace(passage, openers=passage.openers[1:]), ifs[-1]
            # "Play it if it is red, and place it at the bottom if you don't"
            openers = (s.Gate(self._was_not_done(ifs[-1])), *passage.openers[1:])
            return replace(passage, sequel=s.Sequel.EITHER_WAY, openers=openers), None
        plain = replace(passage, openers=passage.openers[1:])
        opposite = n.Did() if isinstance(gate.condition, n.Not) else n.Not(n.Did())
        scope = self.open[ifs[-1]]
        if scope.condition == opposite:
            is_same_player = getattr(scope.opener, "condition", None) in (
                asked,
                n.Not(asked),
            ) or resolver.last_actor != resolver.subject(asked.player)
            is_first = is_same_player and (
                not was_offered
                or resolver.last_actor != resolver.subject(asked.player)
                or self.choices.among((False, True), '"If you do" could ask about either action')
            )
            return (plain, ifs[-1]) if is_first else (passage, None)
        is_of_one_card = isinstance(getattr(scope.condition, "cards", None), n.Ref)
        first_steps = getattr(passage.clauses[0], "steps", ())[:1]
        is_recalled = any(
            isinstance(getattr(step, "cards", None), s.Mention) for step in first_steps
        )
        if isinstance(gate.condition, n.Not) and was_offered and is_of_one_card and is_recalled:
            doubt = '"If you do not" could take in the case in which the "if" before it is false'
            if scope.passage.trails or self.choices.among((False, True), doubt):
                openers = (s.Gate(self._was_not_done(ifs[-1])), *passage.openers[1:])
                return replace(passage, sequel=s.Sequel.EITHER_WAY, openers=openers), None
        if (
            isinstance(gate.condition, n.Not)
            and not was_offered
            and not scope.asks_if_done
            and not passage.continues
        ):
            can_fail = any(
                isinstance(node, n.Select) and node.count != n.ALL
                for node in walk(self._body(ifs[-1]))
            )
            is_of_a_player = not isinstance(scope.condition, n.Matches | n.Turn | n.Alike)
            if is_of_a_player and (
                not can_fail
                or self.choices.among(
                    (True, False), '"If you do not" could deny the condition or the action'
                )
            ):
                return plain, ifs[-1]
        return passage, None

    def _was_not_done(self, depth: int) -> n.Condition:
        """That the card which an "if" is about has not been played or moved."""
        role = (
            "played"
            if any(isinstance(node, n.Play) for node in walk(self._body(depth)))
            else "moved"
        )
        return n.Compare(n.Count((s.Mention(role),)), "==", 0)

    def _body(self, depth: int) -> s.Steps:
        steps = self.steps
        for scope in self.open[: depth + 1]:
            steps = _body_of(steps[-1], scope)
        return steps

    def _begin_otherwise(self, scope: Scope) -> None:
        resolver = self.resolver
        scope.in_otherwise, scope.first_case = True, resolver.known
        resolver.known, resolver.running = copied(scope.before), scope.running
        if THIS in scope.first_case and THIS not in resolver.known:
            resolver.this()
        if scope.condition:
            resolver.given(negation(scope.condition))
        if scope.condition == n.Did() and scope.declined is not None:
            resolver.known, resolver.running = copied(scope.declined), ""

    def _rival(self, passage: Passage) -> int | None:
        """A second "If" about the very same thing is another case, not a case within the first."""
        gate = passage.gate
        for depth in (
            reversed(range(len(self.open)))
            if gate and not gate.looks_back and passage.sequel is not s.Sequel.IN_THAT_CASE
            else ()
        ):
            opener = self.open[depth].opener
            if gate and isinstance(opener, s.Gate) and _ask_alike(opener.condition, gate.condition):
                return depth
        return None

    # Depth

    def _depth(self, passage: Passage, rival: int | None) -> int:
        """How many of the open scopes cover the passage."""
        scopes, sequel = self.open, passage.sequel
        if sequel is s.Sequel.IN_ANY_CASE:
            return sum(
                not scope.condition and scope.opened < self.resolver.needed for scope in scopes
            )
        if sequel is s.Sequel.EITHER_WAY:
            return max(
                (at for at, scope in enumerate(scopes) if scope.condition), default=len(scopes)
            )
        needed = sum(scope.opened < self.resolver.needed for scope in scopes)
        if rival is not None and needed <= rival:
            scopes[rival].decided = Convention.CASES
            return rival
        if passage.continues:
            return max(needed, len(scopes) - (sequel is s.Sequel.APART))
        for depth in range(needed, len(scopes)):
            is_inside, scopes[depth].decided = self._covers(scopes[depth], passage)
            if not is_inside:
                return depth
        return len(scopes)

    def _covers(self, scope: Scope, passage: Passage) -> tuple[bool, Convention | None]:
        sequel, first = passage.sequel, passage.clauses[0] if passage.clauses else None
        is_then = passage.looks_back and isinstance(scope.opener, s.Delay)
        if sequel is s.Sequel.IN_THAT_CASE or is_then or (passage.gate and passage.gate.looks_back):
            return True, None
        if sequel is s.Sequel.APART or (isinstance(scope.opener, s.Delay) and scope.passage.trails):
            return False, None
        if scope.in_otherwise or scope.is_a_later_case:
            return False, Convention.CASES
        has_looked = any(each.was_in("deck") or each.laid_out for each in scope.before.values())
        if has_looked and _cleans_up(passage):
            return False, Convention.CLEAN_UP
        # By official ruling, "Then" covers a shown card's return if that card alone is tested.
        tested = [node for node in walk(scope.condition) if isinstance(node, n.Ref)]
        if _puts_back(passage) and has_looked and tested[1:]:
            return self.choices.among((True, False), "the cards could go back either way"), None
        says_also = (
            isinstance(first, s.Clause)
            and first.also
            and not passage.openers
            and isinstance(getattr(first.steps[0], "cards", None), s.Mention)
        )
        looks_back = any(getattr(opener, "looks_back", False) for opener in passage.openers)
        if sequel is s.Sequel.THEN and isinstance(scope.opener, s.Lead):
            return self.choices.among((True, False), '"Then" could be now or at that time'), None
        if sequel is s.Sequel.THEN or says_also or looks_back:
            return True, Convention.THEN
        is_an_order = isinstance(first, s.Clause) and first.imperative and not passage.openers
        if sequel is s.Sequel.SEMICOLON and isinstance(first, s.Clause) and only_prepares(first):
            is_an_order = False
        is_wide = isinstance(scope.opener, s.Lead) or (
            scope.opens_effect and not scope.passage.trails and not self.resolver.standing
        )
        is_open_question = (is_wide and is_an_order) or (
            scope.opened < self.resolver.echoed and not passage.openers
        )
        if is_open_question:
            return self.choices.among(
                (True, False), 'it is not clear how far this "if" or "when" reaches'
            ), None
        return False, Convention.FULL_STOP

    def _close(self, depth: int) -> None:
        resolver = self.resolver
        while len(self.open) > depth:
            scope = self.open.pop()
            self._join_cases(scope)
            if scope.condition is None:  # its cards are not named until later
                late = range(scope.opened, scope.last_born + 1)
                resolver.known = {
                    k: each
                    for k, each in resolver.known.items()
                    if each.born not in late or each.cards
                }
            if isinstance(scope.opener, s.Gate) and scope.opener.span:
                self.choices.notes.append(Note(*scope.opener.span, scope.decided, reach=scope.end))

    def _join_cases(self, scope: Scope) -> None:
        """From here on, the cards of either case can be spoken of."""
        resolver, first = self.resolver, scope.first_case
        if first is None:
            return
        born = [
            [k for k, each in known.items() if each.born > scope.opened]
            for known in (first, resolver.known)
        ]
        scope.first_case, resolver.known = None, either_branch(resolver.known, first)
        for label in set(born[0]) - set(born[1]):
            resolver.known[label].born = scope.opened
        resolver.unite(born, scope.opened)


def as_triggers(lead: s.Lead) -> s.Events:
    """ "If this Character battles" is answered at the end of the battle (7-1-5-2)."""
    if lead.other:
        raise Refusal("unclear-trigger", "this can only begin an ability")
    is_later = lead.says_if and not lead.replaces
    return tuple(
        replace(e, happens="battle_end") if is_later and e.happens == "battle" else e
        for e in lead.events
    )


def _body_of(step: n.Step, scope: Scope) -> s.Steps:
    if isinstance(step, n.If):
        return step.otherwise if scope.in_otherwise else step.then
    return step.ability.steps if isinstance(step, n.Watch) else getattr(step, "steps", ())


def _appended(steps: s.Steps, scopes: Sequence[Scope], more: s.Steps) -> s.Steps:
    if not scopes:
        return steps + more
    last, scope = steps[-1], scopes[0]
    body = _appended(_body_of(last, scope), scopes[1:], more)
    if isinstance(last, n.Watch):
        return (*steps[:-1], replace(last, ability=replace(last.ability, steps=body)))
    name = "steps" if isinstance(last, n.Later) else "otherwise" if scope.in_otherwise else "then"
    return (*steps[:-1], with_fields(last, **{name: body}))


def _cleans_up(passage: Passage) -> bool:
    steps = passage.steps
    return not passage.openers and (
        all(isinstance(step, n.Shuffle) for step in steps)
        or (isinstance(steps[0], n.Move) and getattr(steps[0].cards, "role", "") == "rest")
    )


def _tested(condition: n.Condition) -> object:
    """What a condition asks about, whatever answer it wants."""
    named = {node.name for node in walk(condition) if isinstance(node, n.Named)}
    if (
        named
        and named <= {"result", "heads", "tails"}
        and n.Matches not in map(type, walk(condition))
    ):
        return "result" in named
    match condition:
        case n.Not(inner):
            return _tested(inner)
        case n.Matches(cards, filters):
            asked = {
                getattr(node, "aspect", None) or getattr(node, "stat", None)
                for node in walk(filters)
            }
            return (s.IT, asked - {None, "remark"}) if isinstance(cards, s.Mention) else cards
        case n.Compare(n.Count((n.Group(owner, zones), *_)) as left, _, right) if not any(
            isinstance(node, s.Mention) for node in walk(left)
        ):
            return (
                {left, right}
                if isinstance(right, n.Count)
                else (owner, zones)
                if zones != (n.FIELD,)
                else left
            )
        case n.Compare(n.Remainder(of), operator, right):
            return _tested(n.Compare(of, operator, right))
        case n.Compare(left):
            deeds = {node.role for node in walk(left) if isinstance(node, s.Mention)}
            return deeds if deeds and isinstance(left, n.Count) else left
        case n.And((n.Matches(n.This()) as first, *_)):
            return _tested(first)
        case n.Turn():
            return n.Turn
        case n.Happened(event):
            return event.happens, event.subject
        case s.DoneBy():
            return None
    return condition


def _ask_alike(first: n.Condition, second: n.Condition) -> bool:
    if isinstance(first, n.Matches) and isinstance(second, n.Matches) and second.cards == s.IT:
        first = replace(first, cards=s.IT)
    return _tested(first) == _tested(second) is not None


def _without_instead(passage: Passage) -> Passage:
    plain = (
        replace(i, instead=None) if isinstance(i, s.Clause) and i.instead == s.Instead(None) else i
        for i in passage.clauses
    )
    return replace(passage, clauses=tuple(plain))


def _is_other_case(usual: Passage, special: Passage) -> bool:
    """Whether the "if" of an "instead" is true only where the usual thing does not happen."""
    first, second = usual.gate and usual.gate.condition, special.gate and special.gate.condition
    if isinstance(getattr(second, "condition", None), s.DoneBy):
        return True
    if not (first and second and _ask_alike(first, second)):
        return False
    bounds = [
        [
            (node.operator, limit)
            for node in walk(test)
            for limit in [getattr(node, "right", getattr(node, "amount", None))]
            if isinstance(limit, int)
        ]
        for test in (first, second)
    ]
    match bounds:
        case [[(operator, limit)], [(other, tighter)]] if operator == other != "==":
            if (tighter > limit) != (">" in operator):
                raise Refusal("missing-instead", "put the wider case first")
            return False
    return True


def _puts_back(passage: Passage) -> bool:
    match passage.openers, passage.steps:
        case (), [n.Move(s.Mention(), n.Place("deck")), *_]:
            return True
    return False
