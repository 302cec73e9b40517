"""Compiles changes that last: for a while as modifiers, or permanently as entries in the table."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, assert_never

from cardlang.interpreter import gifts, tolls
from cardlang.interpreter.areas import waives_own_cost
from cardlang.interpreter.card_steps import Changer, conclude, proposed, still_possible
from cardlang.interpreter.choices import CHOSEN, Purpose
from cardlang.interpreter.dependencies import EVERYTHING, dependencies
from cardlang.interpreter.durations import ONE_BATTLE, Duration
from cardlang.interpreter.effects import add_entries, remove_entries
from cardlang.interpreter.faces import Entry, Listener, Routine, Static
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.memory import SPENDS, Memory
from cardlang.interpreter.negation import can_be_negated, negatable_keywords
from cardlang.interpreter.patterns import pattern
from cardlang.interpreter.queries import actor, card_by_card, players
from cardlang.interpreter.terms import is_count
from cardlang.interpreter.tokens import copied_for_good
from cardlang.kernel.decisions import Decision, option
from cardlang.kernel.events import ModifierBegan
from cardlang.kernel.machine import Frame, Instruction, finish
from cardlang.kernel.state import NO_CARD, Card, Modifier
from cardlang.language import nodes as n
from cardlang.language.filters import groups_of
from cardlang.language.parsing.tokens import name_key
from cardlang.language.tree import walk

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game
    from cardlang.interpreter.steps import StepCompiler

Contribute = Callable[["Game", Frame, list[Entry]], None]
Value = Callable[["Game", Frame, Card], "int | str | Rule | None"]
_PRESENT = "present"
"""In `frame.cards`: those that were in play as the effect resolved."""


@dataclass(frozen=True, slots=True)
class Rule:
    """An effect that is more than a number or a word."""

    aspect: str
    entries: Callable[[int, Frame, int], list[Entry]]
    """Given its card or NO_CARD, the frame that it reads its words in, and its modifier's id."""
    delayed: Routine | None = None
    node: object = None
    """The step or change that it carries out."""
    standing: Static | None = None
    """It works as a permanent ability does, on whichever cards fit at the time."""
    undo: Routine | None = None
    """It is set off when the effect ends."""
    value: str | None = None
    """For its modifier: the keyword that it gives, or the name of the card that it copies."""


def begin(
    game: "Game",
    frame: Frame,
    what: Rule | tuple[str, int | str | None],
    card: Card | None,
    duration: Duration,
    moving: Container[int] = (),
) -> None:
    state, until = game.state, duration.moment
    if not duration.begins(game, frame, card):
        return
    ends_for = players(until.player, game, frame)[0] if until and until.player else None
    # "Your next turn" is never this one; "your opponent's next turn" can be the one under way.
    is_later = ends_for == frame.player or (ends_for is not None and game.terms.next_turn_is_later)
    skips_this_turn = is_later and until is not None and until.at == "turn_end"
    ends = until.at if until else "never"
    if ends == "coming_turn_end" and not (isinstance(what, Rule) and what.delayed):
        ends = "turn_end"
    elif ends == ONE_BATTLE and "battle" in state.marks:
        ends = "battle_end"
    game.modifiers_made += 1
    aspect, value = (what.aspect, what.value) if isinstance(what, Rule) else what
    if isinstance(what, Rule):
        attached = game.attachments[game.modifiers_made] = what, Memory.of(state, frame, moving)
        game.past_attachments += ((game.modifiers_made, attached),)
    if duration.holds:
        game.lapses = {**game.lapses, game.modifiers_made: duration.lapse(game, frame, card)}
        game.review = type(game).keep_up
    modifier = Modifier(
        game.modifiers_made, aspect, value, card.uid if card else NO_CARD, card.era if card else 0,
        frame.source, frame.player, ends, ends_for,
        state.turn + skips_this_turn,
    )  # fmt: skip
    game.emit(ModifierBegan(modifier))


class LastingCompiler:
    def __init__(self, steps: "StepCompiler") -> None:
        self.steps = steps
        self.queries = steps.queries

    def duration(self, until: n.Moment | None) -> Duration:
        return Duration(
            until, self.queries.condition(until.holds) if until and until.holds else None
        )

    def purpose(self, grant: n.Grant | n.Swap, is_cost: bool) -> Purpose:
        terms = self.queries.terms
        changes = getattr(grant, "changes", (grant,))
        stats = [getattr(change, "stat", "").removeprefix("base_") for change in changes]
        kinds = [terms.has_stat[stat] for stat in stats if stat in terms.has_stat]
        anywhere = any(isinstance(node, n.Group) and node.zones for node in walk(grant.cards))
        anywhere |= waives_own_cost(grant) or (bool(self.steps.zones) and grant.cards == n.This())
        field = terms.table

        def offered(game: "Game", frame: Frame, card: Card) -> bool:
            kind = game.faces[card.uid].kind
            return (anywhere or card.zone in field) and (
                not kinds or any(kind in it for it in kinds)
            )

        return Purpose(grant, offered, _can_be_affected, is_cost)

    def granting(self, grant: n.Grant, is_cost: bool) -> list[Instruction]:
        if n.Negate("one keyword") in grant.changes:
            return self._negating_one_keyword(grant, is_cost)
        change, record = self.changing(grant.changes, grant.until), self.steps.mover.recorder(grant)
        purpose = self.purpose(grant, is_cost)

        def apply(game: "Game", frame: Frame) -> None:
            cards = _affected(game, frame)
            change(game, frame, cards)
            record(frame, cards)

        chooser = self.steps.mover.chooser
        models = gifts.choosing_models(grant.changes, chooser)
        models += gifts.picking_keyword(grant.changes, self.queries)
        return [*chooser.choosing(grant.cards, purpose), *models, apply]

    def _negating_one_keyword(self, grant: n.Grant, is_cost: bool) -> list[Instruction]:
        record, until = self.steps.mover.recorder(grant), self.duration(grant.until)

        def ask(game: "Game", frame: Frame) -> None:
            for card in proposed(game, frame, CHOSEN)[:1]:
                named = n.Group(filters=(n.Is("name", game.definition(card.uid).name),))
                each = replace(grant, cards=n.Select(n.ALL, (named,)))
                keywords = negatable_keywords(game, frame, card)
                ways = [(replace(each, changes=(n.Negate(word),)),) for word in keywords]
                options = tuple(option("option", None, None, k + 1) for k in range(len(ways)))
                if options:
                    about = n.Choice(tuple(ways))
                    game.ask(frame, Decision(actor(frame), "option", options, frame.source, about))

        def negate(game: "Game", frame: Frame) -> None:
            chosen = proposed(game, frame, CHOSEN)[:1]
            cards = [card for card in chosen if negatable_keywords(game, frame, card)]
            for card in cards:
                keyword = negatable_keywords(game, frame, card)[(frame.answer.number or 1) - 1]
                begin(game, frame, ("negated skill", keyword), card, until)
            record(frame, cards)

        choose = self.steps.mover.chooser.choosing(grant.cards, self.purpose(grant, is_cost))
        return [*choose, ask, negate]

    def on_arrival(self, step: n.Play | n.Combo | n.Move) -> Changer | None:
        printed = copied_for_good(step) if isinstance(step, n.Play) else None
        changes = [change for change in step.changes if change != printed]
        return self.changing(changes, step.until) if changes else None

    def changing(self, wanted: Sequence[n.Change], until: n.Moment | None) -> Changer:
        copies = [change for change in wanted if isinstance(change, n.Copy)]
        if copies and (exceptions := [change for change in wanted if change not in copies]):
            return _one_then_other(self.changing(copies, until), self.changing(exceptions, until))
        duration = self.duration(until)
        compiled = [(self._change(change, lasting=True), change) for change in wanted]
        changes = [replace(c, node=node) if isinstance(c, Rule) else c for c, node in compiled]
        is_power = any(getattr(each, "stat", "") in ("power", "base_power") for each in wanted)

        def apply(game: "Game", frame: Frame, cards: Sequence[Card]) -> None:
            is_heard = is_power and (game.is_heard("power_up") or game.is_heard("power_down"))
            before = [(card, game.stat(card, "power")) for card in cards if is_heard]
            made = [  # every value is read before any takes effect
                (card, each if isinstance(each, Rule) else (each[0], each[1](game, frame, card)))
                for card in cards
                for each in changes
            ]
            for card, what in made:
                if isinstance(what, Rule):
                    begin(game, frame, what, card, duration)
                elif isinstance(value := what[1], Rule):
                    begin(game, frame, value, card, duration)
                elif value is not None:
                    begin(game, frame, (what[0], value), card, duration)
            for card, old in before:
                if (new := game.stat(card, "power")) != old:
                    game.notice_done("power_up" if new > old else "power_down", [card], frame)

        return apply

    def swapping(self, swap: n.Swap) -> list[Instruction]:
        setting = self.changing([n.SetStat(swap.stat, n.Named("swapped"))], swap.until)

        def apply(game: "Game", frame: Frame) -> None:
            cards = _affected(game, frame)
            if len(cards) == 2:
                values = [game.stat(card, swap.stat) for card in reversed(cards)]
                for card, value in zip(cards, values, strict=True):
                    frame.values["swapped"] = value
                    setting(game, frame, [card])
            conclude(frame, len(cards) == 2, len(cards) == 2)

        return [*self.steps.mover.chooser.choosing(swap.cards, self.purpose(swap, False)), apply]

    def ruling(self, step: n.Forbid | n.Alter | n.Watch | n.Later) -> Instruction:
        rule = replace(self._rule(step), node=step)
        until = self.duration(step.moment if isinstance(step, n.Later) else step.until)

        is_counted = isinstance(step, n.Forbid) and step.allowed
        present = self.queries.cards(n.Group()) if self._saves_only_present(step) else None

        def apply(game: "Game", frame: Frame) -> None:
            if present:
                frame.cards[_PRESENT] = tuple([card.uid for card in present(game, frame)])
            if is_counted:
                frame.values["since"] = game.state.turn, len(game.history)
            begin(game, frame, rule, None, until)
            conclude(frame, True, True)

        return apply

    def _saves_only_present(self, step: n.Step) -> bool:
        is_instead = isinstance(step, n.Watch) and isinstance(step.ability, n.Replacement)
        return is_instead and not self.queries.terms.covers_arrivals

    def _rule(self, step: n.Forbid | n.Alter | n.Watch | n.Later) -> Rule:
        match step:
            case n.Forbid():
                return self._ban(step)
            case n.Alter(event, aspect, _, _, once):
                by = step.orbs or step.by
                key, matches = (aspect, event.happens), pattern(self.queries, event)
                return Rule(aspect, lambda _, frame, id: [(key, (matches, frame, by, once and id))])
            case n.Watch(ability):
                table = "replace" if isinstance(ability, n.Replacement) else "watch"
                listeners: list[tuple[str, Listener]] = self.steps.nested().listeners(ability)
                if self._saves_only_present(step):
                    listeners = [(kind, _for_present_cards(one)) for kind, one in listeners]

                def watching(_card: int, frame: Frame, modifier: int) -> list[Entry]:
                    if step.once:
                        frame = frame.copy()
                        frame.values[SPENDS] = modifier
                    return [((table, kind), (one, frame)) for kind, one in listeners]

                return Rule(table, watching)
            case n.Later(_, steps):
                return Rule("delayed", lambda *_: [], self.steps.delayed(steps))
        assert_never(step)

    def _ban(self, ban: n.Cannot | n.Forbid) -> Rule:
        event, allowed = ban.event, getattr(ban, "allowed", 0)
        is_outright = not (ban.toll or allowed)
        if self.queries.terms.play_means_paying and _is_about_any_play(event):
            event = replace(event, cause=n.Cause("rule"))
        kind, matches = event.happens, pattern(self.queries, event)
        price = self.price(ban, ban.toll) if ban.toll else None

        def is_barred(game: "Game", frame: Frame, seen: Happening) -> bool:
            if not matches(game, frame, seen):
                return False
            if price:
                return not tolls.can_pay(game, kind, seen)
            turn, first = frame.values.get("since", (0, 0))
            earlier = game.history[first if turn == game.state.turn else 0 :]
            return allowed <= sum(was == kind and matches(game, frame, it) for was, it in earlier)

        def entries(uid: int, frame: Frame, _id: int) -> list[Entry]:
            barred: Entry = ("cannot", kind), (uid, matches if is_outright else is_barred, frame)
            toll: Entry = ("toll on", kind), (uid, matches, price, frame)
            return [barred, toll] if price else [barred]

        return Rule(f"cannot {kind}", entries)

    def _change(self, change: n.Change, lasting: bool) -> Rule | tuple[str, Value]:
        """A value of None is no change at all."""
        match change:
            case n.Modify(stat, by):
                amount = self.queries.amount(by)
                return stat, card_by_card(by, lambda game, frame, card: amount(game, frame) or None)
            case n.SetStat():
                aspect, setting = self._setting(change, lasting)
                return aspect, card_by_card(change, setting)
            case n.Gain("keyword", keyword):
                return "keyword", self._gaining(keyword, lasting)
            case n.Acquire() | n.Borrow() | n.Copy():
                return "text", self._giving(change, lasting)
            case n.Must(targets):
                fits = self.queries.fitting(targets or (n.Group(),))
                return Rule("must", lambda uid, frame, _: [(("must", uid), (fits, frame))])
            case n.Gain(aspect, value):
                word = name_key(value)
                return aspect, lambda game, frame, card: word
            case n.Negate(skill):
                label = f"skill {self.steps.origin.key}" if skill == "this" else skill or 1
                aspect = "negated skill" if skill else "negated"
                return aspect, lambda g, f, card: label if can_be_negated(g, f, card) else None
            case n.Discount():
                times = self.queries.amount(change.times)
                return "discount", lambda game, frame, card: _discount(change, times(game, frame))
            case n.Waive(_, cost):
                price = self.price(change, cost)
                return Rule("waive", lambda uid, frame, _: [(("waive", uid), (price, frame))])
            case n.Lend() | n.Widen() | n.Fund():
                raise TypeError(f"only a game that has words for it can compile {change!r}")
            case n.Cannot():
                return self._ban(change)
            case n.Can(permission, targets):
                fits = self.queries.fitting(targets or (n.Group(),))
                return Rule(permission, lambda uid, frame, _: [((permission, uid), (fits, frame))])
        assert_never(change)

    def _gaining(self, keyword: str, lasting: bool) -> Value:
        """One that a set defines brings the abilities that it stands for."""
        text = self.steps.origin.text
        is_barred = lasting and self.queries.terms.negates_gains  # 9-1-5
        may_be_defined = bool(text.author.glossary.keywords)

        def value(game: "Game", frame: Frame, card: Card) -> str | Rule | None:
            if is_barred and game.is_negated(card.uid):
                return None
            if may_be_defined and (gift := game.compiler.keyword(text, keyword)).abilities[1:]:
                return _text_rule("keyword", gifts.given(game, [gift]), value=keyword)
            return keyword

        return value

    def _giving(self, change: n.Acquire | n.Borrow | n.Copy, lasting: bool) -> Value:
        give = gifts.giver(change, self.steps.origin.text, self.queries, lasting)
        is_copy = isinstance(change, n.Copy)

        def value(game: "Game", frame: Frame, card: Card) -> Rule | None:
            if not (given := give(game, frame)):
                return None
            if is_copy:
                return _text_rule("copy", given, change, gifts.name_copied(given))
            return _text_rule("abilities", given, change)

        return card_by_card(change, value)

    def price(self, change: n.Change | n.Forbid, cost: Sequence[n.Step]) -> Routine:
        """Its frame tells the one below if the cost was not paid in full."""
        skills = frozenset(step.skill for step in cost if isinstance(step, n.Mark) and step.skill)

        def name_skills(game: "Game", frame: Frame) -> None:
            """To pay the cost of a keyword that is nothing but a cost is to use it."""
            frame.values["skills"] = skills.union(frame.values.get("skills", ()))

        program = (name_skills, *self.steps.paying(cost), _report_toll, finish)
        return Routine(0, change, program, payable=self.steps.payable(cost))

    def _setting(self, change: n.SetStat, lasting: bool) -> tuple[str, Value]:
        stat, amount = change.stat, self.queries.amount(change.to)
        exists = self.queries.measurable(change.to)

        def value(game: "Game", frame: Frame, card: Card) -> int | None:
            return amount(game, frame) if exists is None or exists(game, frame) else None

        def difference(game: "Game", frame: Frame, card: Card) -> int | None:
            """4-12: it is a change by a fixed amount, and 0 never raises a negative power."""
            wanted, now = value(game, frame, card), game.stat(card, stat)
            return None if wanted is None or wanted == 0 > now else wanted - now

        if stat == "power" and lasting and not self.queries.terms.fixes_power:
            return stat, difference
        return stat if stat.startswith("base_") else f"fixed_{stat}", value

    def static(self, ability: n.Permanent) -> Static:
        steps: tuple[n.Step, ...] = ability.steps
        if ability.conditions:
            steps = (n.If(n.And(ability.conditions), steps),)
        nodes = list(walk(ability))
        reads = any(_reads_effects(node) for node in nodes)
        overrides = any(map(_overrides, nodes))
        asked = {node.stat for node in nodes if isinstance(node, n.Limit)}
        feeds_itself = any(isinstance(node, n.Modify) and node.stat in asked for node in nodes)
        index, labels = self.steps.index, self.steps.labels
        contribute = self._contribution(steps)
        read = EVERYTHING if overrides else dependencies(steps, self.queries)
        return Static(contribute, read, reads, overrides, index, labels, feeds_itself)

    def _contribution(self, steps: Sequence[n.Step]) -> Contribute:
        parts = [self._part(step) for step in steps]

        def contribute(game: "Game", frame: Frame, entries: list[Entry]) -> None:
            for part in parts:
                part(game, frame, entries)

        def build_up(game: "Game", frame: Frame, entries: list[Entry]) -> None:
            """A later sentence sees what an earlier one changes (8-1-3-3-5)."""
            table, first = game.effects(), len(entries)
            for part in parts:
                earlier = entries[first:]
                add_entries(table, earlier)
                part(game, frame, entries)
                remove_entries(table, earlier)

        if any(_reads_effects(node) for node in walk(tuple(steps[1:]))):
            return build_up
        return parts[0] if len(parts) == 1 else contribute

    def _part(self, step: n.Step) -> Contribute:
        if isinstance(step, n.If):
            tests = test.conditions if isinstance(test := step.condition, n.And) else (test,)
            holds, then = self.queries.conditions(tests), self._contribution(step.then)
            otherwise = self._contribution(step.otherwise) if step.otherwise else None
            assert holds is not None

            def branch(game: "Game", frame: Frame, entries: list[Entry]) -> None:
                if holds(game, frame):
                    then(game, frame, entries)
                elif otherwise:
                    otherwise(game, frame, entries)

            return branch
        if isinstance(step, n.Forbid | n.Alter):
            rule = self._rule(step)
            return lambda game, frame, entries: entries.extend(rule.entries(NO_CARD, frame, 0))
        assert isinstance(step, n.Grant)
        purpose = replace(self.purpose(step, is_cost=True), possible=None)
        cards = self.steps.mover.chooser.candidates(step.cards, purpose)
        is_own = step.cards == n.This()  # no card is safe from its own text
        changes = [self._change(change, lasting=False) for change in step.changes]

        def grant(game: "Game", frame: Frame, entries: list[Entry]) -> None:
            found = cards(game, frame)
            # A keyword can keep a card safe from some `skills` only, which a permanent one lacks.
            if not is_own and ("skills" in frame.values or ("cannot", "affect") in game.effects()):
                found = [card for card in found if _can_be_affected(game, frame, card)]
            for card in found:
                for change in changes:
                    if isinstance(change, Rule):
                        entries += change.entries(card.uid, frame, 0)
                    elif isinstance(value := change[1](game, frame, card), Rule):
                        entries += value.entries(card.uid, frame, 0)
                    elif value is not None:
                        entries.append(((change[0], card.uid), value))

        return grant


def _one_then_other(first: Changer, second: Changer) -> Changer:
    def apply(game: "Game", frame: Frame, cards: Sequence[Card]) -> None:
        first(game, frame, cards)
        second(game, frame, cards)

    return apply


def _discount(change: n.Discount, times: int) -> Rule:
    whole = replace(change, by=n.Pay(change.by.colors * times, change.by.more * times), times=1)
    return Rule("discount", lambda uid, frame, _: [(("discount", uid), whole)], node=change)


def _text_rule(
    aspect: str, given: gifts.Given, node: object = None, value: str | None = None
) -> Rule:
    def entries(uid: int, _frame: Frame, _id: int) -> list[Entry]:
        return [((what, uid), held) for what, held in given]

    return Rule(aspect, entries, node=node, value=value)


def _for_present_cards(listener: Listener) -> Listener:
    def matches(game: "Game", frame: Frame, seen: Happening) -> bool:
        is_new = seen.origin in game.zones_in_play and seen.card not in frame.cards[_PRESENT]
        return not is_new and listener.pattern(game, frame, seen)

    return replace(listener, pattern=matches)


def _affected(game: "Game", frame: Frame) -> list[Card]:
    return still_possible(game, frame, _can_be_affected)


def _can_be_affected(game: "Game", frame: Frame, card: Card) -> bool:
    return game.allows(("affect",), card, frame)


def _is_about_any_play(event: n.When) -> bool:
    groups = groups_of(event.subject)
    if event.happens != "play" or event.cause or not groups:
        return False
    return event.origin in ((), ("hand",)) and not any(group.filters for group in groups)


def _overrides(node: object) -> bool:
    if isinstance(node, n.When):
        return node.happens == "affect"
    negations = [each for each in getattr(node, "changes", ()) if isinstance(each, n.Negate)]
    return any(not each.skill or getattr(node, "cards", None) != n.This() for each in negations)


def _reads_effects(node: object) -> bool:
    if isinstance(node, n.Limit | n.StatOf | n.Utmost):
        return not is_count(node.stat)
    if isinstance(node, n.Is):
        return node.aspect == "keyword" or node.value in ("keyworded", "textless")
    return isinstance(node, n.Alike | n.Distinct | n.Declared)


def _report_toll(game: "Game", frame: Frame) -> None:
    if frame.values["short"]:
        game.stack[-2].values["short"] = True
