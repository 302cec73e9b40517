"""Cuts sentences into passages, each a run of clauses under the "if"s and the like that open it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from typing import Any, cast

from cardlang.language import nodes as n
from cardlang.language.meaning.choices import Choices
from cardlang.language.meaning.clauses import ANDS, only_prepares
from cardlang.language.parsing.surface import (
    EITHER,
    IT,
    LASTING,
    SAME,
    THEY,
    AdditionalGrant,
    Clause,
    Delay,
    DoneBy,
    Gate,
    Instead,
    Item,
    Items,
    Lead,
    Likewise,
    Link,
    Mention,
    Sentence,
    Sequel,
    Span,
    Steps,
    Subject,
    Trailing,
    with_duration,
)
from cardlang.language.problems import Refusal
from cardlang.language.tree import rewrite, walk, with_fields

Opener = Gate | Lead | Delay


@dataclass(frozen=True, slots=True)
class Passage:
    sequel: Sequel | None
    openers: tuple[Opener, ...]
    clauses: Items
    span: Span
    continues: bool = False
    """It goes on with the sentence before it."""
    trails: bool = False
    """Its opener was said after its clauses."""
    looks_back: bool = False

    @property
    def gate(self) -> Gate | None:
        return self.openers[0] if self.openers and isinstance(self.openers[0], Gate) else None

    @property
    def says_instead(self) -> bool:
        return any(isinstance(item, Clause) and item.instead for item in self.clauses)


def passages(sentences: Sequence[Sentence], choices: Choices, is_standing: bool) -> list[Passage]:
    found: list[Passage] = []
    for sentence in _with_durations(
        with_subjects([s for each in sentences for s in _with_exception_apart(each)])
    ):
        _check_bare_keywords(sentence.items)
        items = _with_offers([_put_off(item) for item in _without_played(sentence.items)])
        items = [_repeating(item, found) for item in items]
        cut = _cut(sentence, items if is_standing else _asked_throughout(items), choices)
        found += [replace(passage, looks_back=sentence.looks_back) for passage in cut]
    match found:
        case [Passage(clauses=(Clause((n.Alter(once=True) as next_one,)),)), about, *_] if (
            Mention in map(type, walk(about.clauses))
        ):
            # "The next card that you play costs less. It gains ..." waits for that card.
            lead = Lead((next_one.event,), next_one.until, once=True)
            found[1] = replace(about, openers=(lead, *about.openers))
    for passage, after in pairwise(found):
        _check_what_is_asked(passage, after.gate)
    return found


def _repeating(item: Item, before: list[Passage]) -> Item:
    """Spells out "your opponent does the same", and drops the "instead" of one who could not."""
    if not isinstance(item, Clause) or not item.subject:
        return item
    if item.subject.only_if is False and item.instead == Instead(None):
        return replace(item, instead=None)
    if not any(isinstance(step, Likewise) for step in item.steps):
        return item
    match before, item.subject.player:
        case [
            *_,
            Passage(clauses=(Clause(steps, None | Subject(n.Player.YOU)),)),
        ], n.Player.OPPONENT:
            if not any(
                node in (n.Player.OPPONENT, n.This()) or isinstance(node, Mention)
                for node in _with_players(steps)
            ):
                return replace(item, steps=rewrite(steps, _as_theirs))
    raise Refusal("unbound-reference", "say in full what that player does")


def _with_players(steps: Steps) -> Iterator[object]:
    for node in walk(steps):
        yield from (node, getattr(node, "owner", None), getattr(node, "player", None))


def _as_theirs(node: Any) -> Any:
    names = [name for name in ("owner", "player") if getattr(node, name, None) is n.Player.YOU]
    return with_fields(node, **dict.fromkeys(names, THEY)) if names else node


def _with_exception_apart(sentence: Sentence) -> list[Sentence]:
    """ "It gains +1000, or +2000 if ..." is "... If ..., it gains +2000 instead"."""
    match sentence.items:
        case (
            *usual,
            Clause((n.Grant(),)) as last,
            Link.OR,
            Clause((n.Grant(cards),)) as special,
            Trailing(Gate() as gate),
        ) if cards == SAME:
            instead = (gate, replace(special, instead=Instead(None)))
            return [
                replace(sentence, items=(*usual, last)),
                replace(sentence, sequel=None, items=instead),
            ]
    return [sentence]


def _cut(sentence: Sentence, items: list[Item], choices: Choices) -> Iterator[Passage]:
    sequel, continues = sentence.sequel, False
    while items:
        leading = takewhile(lambda item: isinstance(item, Opener), items)
        openers = cast(tuple[Opener, ...], tuple(leading))
        items = items[len(openers) :]
        end = next(
            (
                at
                for at, item in enumerate(items)
                if not isinstance(item, Clause | Link) or getattr(item, "delay", None)
            ),
            len(items),
        )
        is_delayed = isinstance(after := (*items, None)[end], Clause) and not (
            after.optional or after.subject or _is_under_another(items[:end])
        )
        if isinstance(after, Clause) and not is_delayed:
            end = next(
                (at for at, item in enumerate(items) if not isinstance(item, Clause | Link)),
                len(items),
            )
            after = (*items, None)[end]
        if not isinstance(after, Opener | Trailing | Clause | None) or (
            isinstance(after, Trailing) and not end
        ):
            raise Refusal("needless-duration", "it is not clear how long each of these lasts")
        run, items = items[:end], items[end:]
        trailing: list[Passage] = []
        if isinstance(after, Trailing):
            run, covered, opener = _covered_by(after.what, run, choices)
            trailing, items = (
                [Passage(None, (opener,), tuple(covered), sentence.span, True, True)],
                items[1:],
            )
        elif isinstance(after, Clause) and after.delay:
            if items[1:2] and isinstance(items[1], Trailing) and isinstance(items[1].what, Gate):
                doubt = 'this "if" could be asked now or at that time'
                first: tuple[Item, ...] = (items[1].what, Delay(after.delay))
                items = [
                    *choices.among((first[::-1], first), doubt),
                    replace(after, delay=None),
                    *items[2:],
                ]
                run = run[:-1]
                if run:
                    yield Passage(sequel, openers, tuple(run), sentence.span, continues)
                    sequel, continues = None, True
                else:
                    items = [*openers, *items]
                continue
            delayed = (replace(after, delay=None),)
            trailing, items = (
                [Passage(None, (Delay(after.delay),), delayed, sentence.span, True, True)],
                items[1:],
            )
        if run[-1:] == [Link.OR] or (trailing and items[:1] == [Link.OR]):
            raise Refusal("unclear-list", '"or" must join two actions')
        run = run[:-1] if run and isinstance(run[-1], Link) else run
        if run or not trailing:
            yield Passage(sequel, openers, tuple(run), sentence.span, continues)
        elif trailing:
            trailing = [
                replace(
                    trailing[0],
                    sequel=sequel,
                    openers=openers + trailing[0].openers,
                    continues=continues,
                )
            ]
        yield from trailing
        items = items[1:] if items and isinstance(items[0], Link) else items
        sequel, continues = Sequel.APART if trailing else None, True


def _is_under_another(items: Sequence[Item]) -> bool:
    return items[-1:] == [Link.OR] or any(getattr(item, "optional", False) for item in items)


def _covered_by(
    opener: Gate | Lead, run: list[Item], choices: Choices
) -> tuple[list[Item], list[Item], Opener]:
    """An "if" after a run covers its last action, with all that this cannot do without."""
    starts = [
        at
        for at in range(0, len(run), 2)
        if at == 0 or _stands_alone(run[at - 1], run[at], run[at - 2])
    ]
    clause = run[starts[-1]]
    is_apart = run[starts[-1] - 1] in (Link.THEN, Link.COMMA_AND) or (
        isinstance(clause, Clause) and (clause.subject or not clause.imperative)
    )
    start = starts[-1]
    if isinstance(opener, Lead):
        start = max((at + 1 for at, item in enumerate(run) if item is Link.THEN), default=0)
    elif len(starts) > 1 and not is_apart:
        start = choices.among(starts[:-3:-1], 'this "if" could cover one action or both')
    last = run[-1]
    assert isinstance(last, Clause)
    recalls = any(getattr(step, "cards", None) in (IT, Mention("that")) for step in last.steps[:1])
    if isinstance(opener, Gate) and recalls and Mention in map(type, walk(opener.condition)):
        return run[:-1], [last], opener  # the card is named before it is tested
    if (
        isinstance(opener, Gate)
        and IT in walk(opener.condition)
        and last.steps
        and getattr(last.steps[-1], "cards", IT) != IT
    ):
        cards = getattr(last.steps[-1], "cards", None)
        if isinstance(cards, n.Select) and cards.count != n.ALL:  # it is tested once it is chosen
            acted = replace(last, steps=(*last.steps[:-1], with_fields(last.steps[-1], cards=IT)))
            return [*run[:-1], replace(last, steps=(n.Choose(cards),))], [acted], opener
        if cards is not None:
            about = rewrite(
                opener.condition, lambda node: cards if node == IT and cards != SAME else node
            )
            return run[:-1], [last], replace(opener, condition=about)
    return run[:start], run[start:], opener


def _stands_alone(link: Item, clause: Item, before: Item) -> bool:
    if link is Link.THEN:
        return True
    assert isinstance(clause, Clause) and isinstance(before, Clause)
    goes_on = (
        isinstance(getattr(clause.steps[0], "cards", None), Mention) if clause.steps else False
    )
    is_mixed = (n.Cannot in map(type, walk(clause.steps))) != (
        n.Cannot in map(type, walk(before.steps))
    )
    return (
        link is not Link.OR
        and not before.optional
        and (not goes_on or (is_mixed and not only_prepares(before)))
    )


def _with_offers(items: list[Item]) -> list[Item]:
    """Within an effect, "A: B" is "You may A. If you do, B"."""
    items = [Link.COLON if item is Link.IN_ORDER_TO else item for item in items]
    if Link.COLON not in items:
        return items
    colon = items.index(Link.COLON)
    start = max(
        (
            at + 1
            for at in range(colon)
            if items[at] is Link.THEN or not isinstance(items[at], Clause | Link)
        ),
        default=0,
    )
    first = items[start]
    assert isinstance(first, Clause)
    payer = first.subject or Subject(n.Player.YOU)
    offer = replace(first, subject=payer, optional=True)
    return [
        *items[:start],
        offer,
        *items[start + 1 : colon],
        Gate(DoneBy(EITHER)),
        *_with_offers(items[colon + 1 :]),
    ]


def _put_off(item: Item) -> Item:
    """Within an effect, "at the end of your turn" is the next such moment, and happens once."""
    match item:
        case Trailing(Lead() as lead) if isinstance(later := _put_off(lead), Delay | Gate):
            return Trailing(later)  # type: ignore[arg-type]
        case Lead((n.When("move", (n.This(),), origin=(_,), to=None),), None) as lead:
            return replace(lead, until=n.Moment("game_end"), once=True)  # it leaves only once
        case Lead(waits_for=n.Moment()) | Lead(once=True, until=None):
            raise Refusal("unclear-trigger", "this can only begin an ability")
        case Lead(
            (n.When("attack", (n.This(),), other=(n.Group(), *_) as targets),), None, says_if=True
        ):
            such = tuple(
                replace(g, filters=(*g.filters, n.Is("state", "attacked")))
                for g in walk(targets)
                if g in targets
            )
            attacking = n.Matches(n.This(), (n.Is("state", "attacking"),))
            return Gate(n.And((attacking, n.Compare(n.Count(such), ">=", 1))))
        case Lead((n.When("turn_end", player=n.Player() as player),), None) if (
            player is not n.Player.BOTH
        ):
            return Delay(n.Moment("coming_turn_end", player))
        case Lead((n.When("turn_start" | "main_start" as at, player=n.Player() as player),), None):
            return Delay(n.Moment(at, player))
    return item


def _without_played(items: Items) -> list[Item]:
    """A card that is moved while it is being played is not played, so "instead" says no more."""
    is_tested = any(
        getattr(node, "role", "") == "playing"
        for item in items
        if isinstance(item, Gate)
        for node in walk(item)
    )

    def plain(item: Item) -> Item:
        match item:
            case Clause(steps=(n.Move(Mention() as card, to),), instead=Instead(of)) if (
                of == n.When("play") or (of is None and (card.role == "playing" or is_tested))
            ):
                return replace(
                    item, steps=(n.Move(replace(card, role="playing"), to),), instead=None
                )
        return item

    return list(map(plain, items))


def _asked_throughout(items: list[Item]) -> list[Item]:
    """A ban that holds "while" something is so asks it each time that the ban would bite."""
    gates = [getattr(item, "what", item) for item in items]
    at = next(
        (node for node, gate in enumerate(gates) if isinstance(gate, Gate) and gate.is_while), None
    )
    if at is None:
        return items
    covered = range(at) if isinstance(items[at], Trailing) else range(at + 1, len(items))
    steps = (step for index in covered for step in getattr(items[index], "steps", ()))
    gate = gates[at]
    if not isinstance(gate, Gate) or not any(isinstance(step, LASTING) for step in steps):
        return items
    return [
        replace(item, steps=tuple(_only_while(gate.condition, step) for step in item.steps))
        if index in covered and isinstance(item, Clause)
        else item
        for index, item in enumerate(items)
        if index != at
    ]


def _only_while(test: n.Condition, step: n.Step) -> n.Step:
    match step:
        case n.Forbid(n.When(during=None) as event):
            return replace(step, event=replace(event, during=test))
        case n.Grant(changes=(n.Cannot(n.When(during=None) as event, toll),)):
            return replace(step, changes=(n.Cannot(replace(event, during=test), toll),))
    hint = 'write "if" to ask it once, or leave out the timing'
    raise Refusal("wrong-timing", 'only a ban can last "while" something is so', hint=hint)


def _check_what_is_asked(passage: Passage, gate: Gate | None) -> None:
    """ "If you do" asks about one action, or about all that one "may" covers."""
    if gate is None or not any(isinstance(node, DoneBy) for node in walk(gate)):
        return
    joined, earlier = 0, None
    for item in passage.clauses:
        if isinstance(item, Clause):
            if item.optional:
                return
            acts = not all(isinstance(step, n.Choose | n.Show | n.Shuffle) for step in item.steps)
            joined = (0 if item.subject and not (item.imperative) else joined) + acts
            earlier = acts
        elif item not in ANDS and not (item is Link.THEN and earlier is False):
            joined = 0
    if joined > 1:
        hint = 'write "You may" before them, or give the last one a sentence of its own'
        raise Refusal("unclear-list", '"If you do" could ask about one action or all', hint=hint)


def _check_bare_keywords(items: Items) -> None:
    """In "loses 1000 power and [Blocker]" or "rest a card or [Blocker]", nothing is gained."""
    for before, link, clause in zip(items, items[1:], items[2:], strict=False):
        if isinstance(before, Clause) and isinstance(clause, Clause) and clause.verbless:
            is_option = link is Link.OR and not any(
                isinstance(step, n.Grant) for step in before.steps
            )
            if is_option or any(map(_is_a_loss, walk(before.steps))):
                raise Refusal("unclear-list", 'write "gains" before this, if it is gained')


def _is_a_loss(node: object) -> bool:
    if isinstance(node, n.Modify):
        return isinstance(node.by, int) and node.by < 0
    return isinstance(node, n.Negate)


# Subjects


def with_subjects(sentences: Sequence[Sentence]) -> list[Sentence]:
    """In "your opponent trashes 1 card, then draws 1 card", the opponent draws."""
    named: Subject | None = None
    result = []
    for sentence in sentences:
        items, going_on = list(sentence.items), None
        for index, item in enumerate(items):
            if not isinstance(item, Clause):
                going_on = going_on if isinstance(item, Link) else None
                continue
            is_theirs = named is not None and named.player is not n.Player.YOU
            if (
                item.imperative
                and is_theirs
                and (item.inflected or _goes_on(going_on, items[index - 1], item))
            ):
                item = items[index] = replace(item, subject=named)
            named, going_on = item.subject or named, item.subject
        result.append(replace(sentence, items=tuple(items)))
    return result


def _goes_on(subject: Subject | None, link: Item, clause: Clause) -> bool:
    """After "they" or "may", a verb with no -s is theirs too, unless its words are said to you."""
    if subject is None or not subject.plural:
        return False
    owners = {
        getattr(node, name, None) for node in walk(clause.steps) for name in ("owner", "player")
    }
    is_to_you = n.Player.OPPONENT in owners or getattr(clause.steps[0], "cards", None) == n.This()
    if link in (Link.THEN, Link.COMMA_AND) and subject.player is not n.Player.BOTH:
        is_to_you |= n.Player.YOU in owners
    return not is_to_you


# Durations


def _with_durations(sentences: list[Sentence]) -> Iterator[Sentence]:
    latest: n.Moment | None = None
    for sentence in sentences:
        items = _shared_durations(_bar_blockers(list(sentence.items)))
        for index, item in enumerate(items):
            if isinstance(item, Clause):
                steps = []
                for step in item.steps:
                    if isinstance(step, AdditionalGrant):
                        step = replace(step, until=step.until or latest)
                    latest = step.until if isinstance(step, n.Grant) else latest
                    steps.append(step)
                items[index] = replace(item, steps=tuple(steps))
        yield replace(sentence, items=tuple(items))


def _bar_blockers(items: list[Item]) -> list[Item]:
    """ "If it attacks during this turn, your opponent cannot block" is a ban, not a trigger."""
    for lead, clause in (items[-2:], items[:-3:-1]) if items[1:] else ():
        match getattr(lead, "what", lead), clause:
            case Lead((n.When("attack", subject) as attack,), n.Moment("turn_end", None)), Clause(
                steps=(n.Forbid(n.When("block") as block, None),)
            ) if attack == n.When("attack", subject):
                ban = n.Forbid(replace(block, other=subject), n.Moment("turn_end"))
                return [*items[:-2], replace(clause, steps=(ban,))]
    return items


def _shared_durations(items: list[Item]) -> list[Item]:
    """A closing duration covers the earlier clauses of its sentence; an opening one, the later."""
    until: n.Moment | None = None
    for index in reversed(range(len(items))):
        item = items[index]
        if item is Link.COLON:
            until = None
        elif isinstance(item, Clause):
            if until:
                items[index] = replace(item, steps=with_duration(item.steps, until))
            own = [step.until for step in item.steps if isinstance(step, LASTING) and step.until]
            until = own[-1] if own and own[-1].at != "refresh_end" and not item.delay else until
    for index, item in enumerate(items):
        if isinstance(item, n.Moment):
            return items[:index] + _lasting(items[index + 1 :], item)
    return items


def _lasting(items: list[Item], until: n.Moment) -> list[Item]:
    if isinstance(items[0], Lead) and not items[0].until:
        return [replace(items[0], until=until), *items[1:]]
    lasting = [
        replace(item, steps=with_duration(item.steps, until)) if isinstance(item, Clause) else item
        for item in items
    ]
    if lasting == items:
        raise Refusal("needless-duration", "nothing here lasts, so it has no duration")
    return lasting
