"""Decides what kind of ability a skill is, and how far each of its "if"s reaches."""

from dataclasses import dataclass, replace

from cardlang.games.dragonball.language.notation import SKILLS, TIMINGS, Skill
from cardlang.games.dragonball.language.reaching import nested
from cardlang.language.building.actions import Steps
from cardlang.language.building.statements import PassiveMove
from cardlang.language.clauses import (
    Clause,
    Delay,
    Gate,
    Item,
    Lead,
    Link,
    Opening,
    Sentence,
    Trailing,
)
from cardlang.language.nesting import nest, replacement
from cardlang.language.nodes import (
    Ability,
    Activated,
    Among,
    And,
    Choose,
    ChooseOne,
    Compare,
    Condition,
    Count,
    Group,
    Is,
    Keyword,
    Matches,
    Moment,
    Move,
    Permanent,
    Player,
    Pool,
    Quantity,
    Ref,
    Select,
    SetState,
    Step,
    This,
    Triggered,
    When,
    Without,
)
from cardlang.language.preparing import prepare
from cardlang.language.problems import Refusal
from cardlang.language.scoping import Paragraph, take_rules, with_options
from cardlang.language.unbound import DidBy
from cardlang.language.walking import walk

_ALLIES = Group(Player.YOU, (), (Is("kind", "battle"), Without(Among(This()))))
ALLIANCE_COST = SetState(Select(Quantity(1, None), (_ALLIES,)), "rested")
"""It goes unsaid on the card, whose effect speaks of the cards that it rests."""


@dataclass(frozen=True, slots=True)
class Heading:
    """All that stands before a skill's effect."""

    timings: tuple[str, ...] = ()
    skill: Skill | None = None
    conditions: tuple[Condition, ...] = ()
    cost: tuple[Step, ...] = ()
    once_per_turn: bool = False
    limit: int = 0
    standing: tuple[Condition, ...] = ()
    """[Bond] and [Sparking], without which the skill does not work at all."""

    @property
    def tests(self) -> tuple[Condition, ...]:
        return self.standing + self.conditions

    def joined(self, other: "Heading | None") -> "Heading":
        if other is None:
            return self
        if (self.timings or self.skill) and (other.timings or other.skill):
            raise Refusal("two-timings", "a skill is of one kind: give each its own line")
        if (self.limit and other.limit) or (self.once_per_turn and other.once_per_turn):
            raise Refusal("said-twice", "this says twice how often the skill can be used")
        return Heading(
            self.timings or other.timings, self.skill or other.skill,
            self.conditions + other.conditions, self.cost + other.cost,
            self.once_per_turn or other.once_per_turn, self.limit or other.limit,
            self.standing + other.standing,
        )  # fmt: skip


@dataclass(frozen=True, slots=True)
class IfLead(Lead):
    """An event told with "if". Within an effect, it asks what the trigger was."""


@dataclass(frozen=True, slots=True)
class BattleEndLead(Lead):
    """ "At the end of a battle in which" these events happen."""


def keyword_skill(
    head: Heading, cards: tuple[tuple[Pool, ...], ...] = (), steps: Steps = ()
) -> Keyword:
    if head.skill is None:
        raise Refusal("no-effect", "this does not say what happens")
    name, number, colors = head.skill
    if name not in SKILLS:
        raise Refusal("wrong-timing", f"[{name}] is not a skill by itself")
    form = SKILLS[name]
    needs = {
        "a number in its brackets": (form.number, number is not None),
        "colours in its brackets": (form.colors, bool(colors)),
        "an effect": (form.effect, bool(steps)),
        f"a description of {'two cards' if form.cards == 2 else 'a card'}": (
            form.cards,
            len(cards),
        ),
    }
    for part, (wanted, given) in needs.items():
        if wanted != given:
            raise Refusal(
                "keyword-parts", f"[{name}] {'needs' if wanted else 'cannot take'} {part}"
            )
    cost = (ALLIANCE_COST,) * (name == "Alliance") + head.cost
    return Keyword(
        name, number or 0, tuple(sorted(colors)), cards, steps, cost, head.tests,
        head.once_per_turn, head.limit,
    )  # fmt: skip


def assemble(
    head: Heading, opening: Paragraph, options: tuple[Paragraph, ...], closing: Paragraph
) -> tuple[Ability, ...]:
    sentences = with_options(list(opening), options, _effect) + list(closing)
    sentences = [_own_condition(sentence) for sentence in sentences]
    is_by_rule = any(Link.BY_RULE in (s.sequel, *s.items) for s in sentences)
    if is_by_rule and take_rules(sentences)[1]:
        raise Refusal("wrong-timing", "only a rule for the deck or for all areas is a game rule")
    if head.timings == ("permanent",):
        return _permanent(head, sentences)
    if any(isinstance(item, Clause) and item.rule for s in sentences for item in s.items):
        raise Refusal("wrong-timing", "a rule for the deck or for all areas is a [Permanent] skill")
    if head.skill:
        return (keyword_skill(head, steps=_effect(sentences)),)
    if head.timings == ("auto",):
        return (_auto(head, sentences),)
    if not head.timings:
        raise Refusal("no-timing", "this has no timing, so it would never be used")
    if len({timing.split("_")[0] for timing in head.timings if "_" in timing}) != 1:
        raise Refusal("wrong-timing", f"say which: [{TIMINGS[head.timings[0]]}] alone is no timing")
    if head.timings == ("counter_play",):
        sentences[0] = _once_played(sentences[0])
    steps, once = _effect(sentences), head.once_per_turn
    return (Activated(head.timings, steps, head.cost, head.tests, once, head.limit),)


def _take_lead(sentences: list[Sentence]) -> tuple[Lead | None, list[Condition], list[Sentence]]:
    """The trigger, any "If" that stands before it, and what is left."""
    first, *rest = sentences
    items = list(first.items)
    gates = next(index for index, item in enumerate(items) if not isinstance(item, Gate))
    lead = items[gates]
    if first.sequel or not isinstance(lead, Lead) or lead.until:
        return None, [], sentences
    tests = [gate.condition for gate in items[:gates] if isinstance(gate, Gate)]
    left = [Sentence(None, tuple(items[gates + 1 :]))] if items[gates + 1 :] else []
    if not left + rest:
        raise Refusal("no-effect", "this says when, but not what happens")
    return lead, tests, left + rest


def _auto(head: Heading, sentences: list[Sentence]) -> Ability:
    lead, tests, rest = _take_lead(_fronted(sentences))
    if lead is None:
        raise Refusal("no-timing", 'an [Auto] skill begins with "When" or "At"')
    if lead.replaces:
        return _replacement(head, lead, (*head.tests, *tests), rest)
    if rest[0].items[0] == Opening(Delay(Moment("battle_end"))):  # it puts off the whole effect
        rest = [Sentence(None, tuple(_run_together(rest)))]
    return Triggered(
        (), lead.events, _effect(rest), head.cost, (*head.conditions, *tests), head.once_per_turn,
        limit=head.limit, only_while=head.standing,
        waits_for=Moment("battle_end") if isinstance(lead, BattleEndLead) else None,
    )  # fmt: skip


def _says_instead(sentence: Sentence) -> bool:
    return any(isinstance(item, Clause) and item.instead for item in sentence.items)


def _run_together(sentences: list[Sentence]) -> list[Item]:
    items: list[Item] = []
    for sentence in sentences:
        if items and (sentence.sequel is Link.OTHERWISE or _has_gate(items[2:])):
            raise Refusal("unclear-trigger", "it is not clear how much of this is put off")
        items += [Link.THEN] * bool(items) + list(sentence.items)
    return items


def _has_gate(items: list[Item]) -> bool:
    return any(isinstance(item, Gate) and not isinstance(item.condition, DidBy) for item in items)


def _fronted(sentences: list[Sentence]) -> list[Sentence]:
    first = sentences[0]
    return sentences if isinstance(first.items[0], Lead) else [*prepare([first]), *sentences[1:]]


def _permanent(head: Heading, sentences: list[Sentence]) -> tuple[Ability, ...]:
    rules, sentences = take_rules(sentences)
    if rules and head != Heading(head.timings):
        raise Refusal("wrong-timing", "a rule of the game has no timing or condition")
    if not sentences:
        return rules
    sentences = [replace(s, sequel=None) if s.sequel is Link.APART else s for s in sentences]
    lead, tests, rest = _take_lead(sentences)
    if lead and (lead.replaces or _says_instead(rest[0])):
        return (*rules, _replacement(head, lead, (*head.tests, *tests), rest))
    if head.cost or head.once_per_turn or head.limit:
        raise Refusal(
            "misplaced-cost", "a [Permanent] skill is always on, and has no cost or limit"
        )
    return (*rules, Permanent(nest(prepare(sentences), independent=True), head.tests))


def _replacement(
    head: Heading, lead: Lead, conditions: tuple[Condition, ...], rest: list[Sentence]
) -> Ability:
    if head.cost or head.limit:
        raise Refusal("misplaced-cost", 'a replacement has no cost: end it with "instead"')
    made = replacement(lead, prepare([_active_voice(sentence) for sentence in rest]))
    return replace(made, conditions=conditions, once_per_turn=head.once_per_turn)


def _active_voice(sentence: Sentence) -> Sentence:
    """ "It is sent there instead" is an order to send it."""

    def ordered(item: Item) -> Item:
        match item:
            case Clause(steps=(PassiveMove(cards, to),), instead=instead) if instead:
                return replace(item, steps=(Move(cards, to),))
        return item

    return replace(sentence, items=tuple(map(ordered, sentence.items)))


def _put_off(item: Item) -> Item:
    """Within an effect, "at the end of your turn" is the next such moment, and happens once."""
    match item:
        case BattleEndLead():
            raise Refusal("unclear-trigger", "this can only begin an [Auto] skill")
        case IfLead((When("attack", (This(),), other=(Group(), *_) as targets),)):
            attacked = Is("state", "attacked")
            such = tuple(
                replace(g, filters=(*g.filters, attacked)) for g in walk(targets) if g in targets
            )
            attacking = Matches(This(), (Is("state", "attacking"),))
            return Gate(And((attacking, Compare(Count(such), ">=", 1))))
        case Lead((When("turn_end", player=Player.YOU | Player.OPPONENT as player),), None):
            return Opening(Delay(Moment("coming_turn_end", player)))
        case Lead((When("turn_start" | "main_start" as at, player=Player() as player),), None):
            return Opening(Delay(Moment(at, player)))
    return item


def _in_place_of_play(item: Item, sentence: tuple[Item, ...]) -> Item:
    """A card that is moved while it is being played is not played, so "instead" says no more."""
    gates = tuple(gate for gate in sentence if isinstance(gate, Gate))
    is_tested = any(getattr(node, "role", "") == "playing" for node in walk(gates))
    match item:
        case Clause(steps=(Move(Ref(role, kind), to),), instead=instead) if instead and (
            instead.of == When("play") or (instead.of is None and (role == "playing" or is_tested))
        ):
            return replace(item, steps=(Move(Ref("playing", kind), to),), instead=None)
    return item


def _either_choice(items: tuple[Item, ...]) -> tuple[Item, ...]:
    """In "choose A and KO it, or choose B and rest it", the "or" is between the two halves."""
    match items:
        case (
            *before,
            Clause((Choose(),), None) as a, Link.AND, Clause(actor=None) as x, Link.OR,
            Clause((Choose(),), None) as b, Link.AND, Clause(actor=None) as y,
        ) if before[-1:] != [Link.AND]:  # fmt: skip
            halves = (Sentence(None, (a, Link.AND, x)), Sentence(None, (b, Link.AND, y)))
            return (*before, Clause((ChooseOne(tuple(nest([half]) for half in halves)),)))
    return items


def _own_condition(sentence: Sentence) -> Sentence:
    """In "A, and this card can't B unless C", a clause with its own subject keeps C to itself."""
    match sentence.items:
        case (*before, Link.AND, Clause(imperative=False) as last, Trailing(Gate() as gate)) if (
            not any(isinstance(node, Ref) for node in walk((last, gate)))
        ):
            return replace(sentence, items=(*before, Link.AND, gate, last))
    return sentence


def _once_played(sentence: Sentence) -> Sentence:
    """In a [Counter: Play], "When the Battle Card is played" waits for the card to arrive."""
    match sentence.items:
        case (Lead((When("play", (Ref("that"),)),), None) as lead, *rest):
            return replace(sentence, items=(replace(lead, until=Moment("turn_end")), *rest))
    return sentence


def _effect(sentences: list[Sentence]) -> Steps:
    worded = []
    for sentence in prepare(sentences):
        items = _either_choice(tuple(map(_put_off, sentence.items)))
        items = tuple(_in_place_of_play(item, items) for item in items)
        worded.append(replace(sentence, items=items))
    return nested(worded)
