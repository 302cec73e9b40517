"""Cuts sentences into passages, each a run of clauses under the "if"s and the like that open it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from typing import cast

from cardlang.language import nodes as n
from cardlang.language.filters import check_counted_cards_end, groups_of, is_singled_out, kind_of
from cardlang.language.meaning.choices import Choices
from cardlang.language.meaning.clauses import ANDS, only_prepares
from cardlang.language.parsing import surface as s
from cardlang.language.problems import Refusal
from cardlang.language.tree import rewrite, walk, with_fields

Opener = s.Gate | s.Lead | s.Delay


@dataclass(frozen=True, slots=True)
class Passage:
    sequel: s.Sequel | None
    openers: tuple[Opener, ...]
    clauses: s.Items
    span: s.Span
    continues: bool = False
    """It goes on with the sentence before it."""
    trails: bool = False
    """Its opener was said after its clauses."""
    looks_back: bool = False

    @property
    def gate(self) -> s.Gate | None:
        return self.openers[0] if self.openers and isinstance(self.openers[0], s.Gate) else None

    @property
    def steps(self) -> list[n.Step]:
        return [step for item in self.clauses for step in getattr(item, "steps", ())]

    @property
    def says_instead(self) -> bool:
        return any(isinstance(item, s.Clause) and item.instead for item in self.clauses)


def passages(sentences: Sequence[s.Sentence], choices: Choices, is_standing: bool) -> list[Passage]:
    found: list[Passage] = []
    for sentence in _with_durations(
        with_subjects([part for each in sentences for part in _with_exception_apart(each)])
    ):
        _check_bare_keywords(sentence.items)
        if found and sentence.sequel is None:
            _check_comes_once(sentence.items[0])
        items = _diverted_later(_without_played(sentence.items))
        items = _with_offers([_put_off(item) for item in items])
        items = _asked_of_each([_repeating(item, found) for item in items])
        if found and (asked := _as_done_by_this(items[0])):
            sentence, items = replace(sentence, sequel=s.Sequel.IN_THAT_CASE), [asked, *items[1:]]
        if found and s.DoneBy in map(type, walk(items[0])):
            found[-1] = _with_delay_first(found[-1])
        cut = _cut(sentence, items if is_standing else _asked_throughout(items), choices)
        found += [replace(passage, looks_back=sentence.looks_back) for passage in cut]
    match found:
        case [Passage(clauses=(s.Clause((n.Alter(once=True) as next_one,)),)), about, *_] if (
            s.Mention in map(type, walk(about.clauses))
        ):
            # "The next card that you play costs less. It gains ..." waits for that card.
            lead = s.Lead((next_one.event,), next_one.until, once=True)
            found[1] = replace(about, openers=(lead, *about.openers))
    for passage, after in pairwise(found):
        _check_what_is_asked(passage, after.gate)
    return found


def _as_done_by_this(opening: s.Item) -> s.Gate | None:
    """Within an effect, "when this card is moved by this effect" is "if you do"."""
    match opening:
        case s.Lead((n.When("move", (n.This(),), cause=n.Cause("effect", source=(n.This(),))),)):
            return None if opening.until else s.Gate(s.DoneBy(s.EITHER))
    return None


def _diverted_later(items: list[s.Item]) -> list[s.Item]:
    """ "At the end of the battle, it goes there instead of being placed here" waits for that."""
    match items:
        case [
            *before, s.Delay(moment),
            s.Clause((n.Move(s.Mention() as card),), instead=s.Instead(n.When() as event)) as last,
        ]:  # fmt: skip
            awaited = replace(event, subject=(card,), origin=event.origin or (s.EVERYWHERE,))
            return [*before, s.Lead((awaited,), moment, replaces=True, once=True), last]
    return items


def _with_delay_first(passage: Passage) -> Passage:
    """After "you may A at the end of the battle", "if you do" is asked at that time."""
    match passage.clauses:
        case (s.Clause(optional=True, delay=n.Moment() as moment) as offer,):
            openers = (*passage.openers, s.Delay(moment))
            return replace(passage, openers=openers, clauses=(replace(offer, delay=None),))
    return passage


def _check_comes_once(opening: s.Item) -> None:
    match opening:
        case s.Lead((n.When("turn_start" | "main_start"),), None):
            hint = 'write "next" for once, or give it a line of its own for each turn'
            raise Refusal("unclear-trigger", "this could be once or in each turn", hint=hint)


def _repeating(item: s.Item, before: list[Passage]) -> s.Item:
    """Spells out "your opponent does the same", and drops the "instead" of one who could not."""
    if not isinstance(item, s.Clause) or not item.subject:
        return item
    if item.subject.only_if is False and item.instead == s.Instead(None):
        return replace(item, instead=None)
    if not any(isinstance(step, s.Likewise) for step in item.steps):
        return item
    match before, item.subject.player:
        case [
            *_,
            Passage(clauses=(s.Clause(steps, None | s.Subject(n.Player.YOU)),)),
        ], n.Player.OPPONENT:
            if not any(
                node in (n.Player.OPPONENT, n.This()) or isinstance(node, s.Mention)
                for node in _with_players(steps)
            ):
                theirs = s.with_player(steps, n.Player.YOU, s.THEY, "owner", "player")
                return replace(item, steps=theirs)
    raise Refusal("unbound-reference", "say in full what that player does")


def _with_players(steps: s.Steps) -> Iterator[object]:
    for node in walk(steps):
        yield from (node, getattr(node, "owner", None), getattr(node, "player", None))


def _with_exception_apart(sentence: s.Sentence) -> list[s.Sentence]:
    """ "It gains +1000, or +2000 if ..." is "... If ..., it gains +2000 instead"."""
    match sentence.items:
        case (
            *usual,
            s.Clause((n.Grant(),)) as last,
            s.Link.OR,
            s.Clause((n.Grant(cards),)) as special,
            s.Trailing(s.Gate() as gate),
        ) if cards == s.SAME:
            instead = (gate, replace(special, instead=s.Instead(None)))
            return [
                replace(sentence, items=(*usual, last)),
                replace(sentence, sequel=None, items=instead),
            ]
    return [sentence]


def _cut(sentence: s.Sentence, items: list[s.Item], choices: Choices) -> Iterator[Passage]:
    sequel, continues = sentence.sequel, False
    while items:
        leading = takewhile(lambda item: isinstance(item, Opener), items)
        openers = cast(tuple[Opener, ...], tuple(leading))
        items = items[len(openers) :]
        end = next(
            (
                at
                for at, item in enumerate(items)
                if not isinstance(item, s.Clause | s.Link) or getattr(item, "delay", None)
            ),
            len(items),
        )
        is_delayed = isinstance(after := (*items, None)[end], s.Clause) and not (
            after.optional or after.subject or _is_under_another(items[:end])
        )
        if isinstance(after, s.Clause) and not is_delayed:
            end = next(
                (at for at, item in enumerate(items) if not isinstance(item, s.Clause | s.Link)),
                len(items),
            )
            after = (*items, None)[end]
        if not isinstance(after, Opener | s.Trailing | s.Clause | None) or (
            isinstance(after, s.Trailing) and not end
        ):
            raise Refusal("needless-duration", "it is not clear how long each of these lasts")
        run, items = items[:end], items[end:]
        trailing: list[Passage] = []
        if isinstance(after, s.Trailing):
            run, covered, opener = _covered_by(after.what, run, choices)
            trailing, items = (
                [Passage(None, (opener,), tuple(covered), sentence.span, True, True)],
                items[1:],
            )
        elif isinstance(after, s.Clause) and after.delay:
            if (
                items[1:2]
                and isinstance(items[1], s.Trailing)
                and isinstance(items[1].what, s.Gate)
            ):
                doubt = 'this "if" could be asked now or at that time'
                first: tuple[s.Item, ...] = (items[1].what, s.Delay(after.delay))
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
            delayed: s.Items = (replace(after, delay=None),)
            if items[1:2] == [s.Link.THEN] and _is_plain_order(items[2:]):
                delayed, items = (*delayed, *items[1:]), items[:1]  # "then" follows in time
            trailing, items = (
                [Passage(None, (s.Delay(after.delay),), delayed, sentence.span, True, True)],
                items[1:],
            )
        if run[-1:] == [s.Link.OR] or (trailing and items[:1] == [s.Link.OR]):
            raise Refusal("unclear-list", '"or" must join two actions')
        run = run[:-1] if run and isinstance(run[-1], s.Link) else run
        if run or not trailing:
            yield Passage(sequel, openers, tuple(run), sentence.span, continues)
        else:
            trailing = [
                replace(
                    trailing[0],
                    sequel=sequel,
                    openers=openers + trailing[0].openers,
                    continues=continues,
                )
            ]
        yield from trailing
        items = items[1:] if items and isinstance(items[0], s.Link) else items
        sequel, continues = s.Sequel.APART if trailing else None, True


def _is_plain_order(items: Sequence[s.Item]) -> bool:
    """Whether they are only clauses, with no time or condition of their own."""
    clauses = [item for item in items if not isinstance(item, s.Link)]
    return bool(clauses) and all(isinstance(each, s.Clause) and not each.delay for each in clauses)


def _is_under_another(items: Sequence[s.Item]) -> bool:
    return items[-1:] == [s.Link.OR] or any(getattr(item, "optional", False) for item in items)


def _asked_of_each(items: list[s.Item]) -> list[s.Item]:
    """In "your Characters cannot attack if they have 5000 power", each is asked by itself."""
    for at, pair in enumerate(pairwise(items)):
        match pair:
            case s.Clause(
                (n.Grant(n.Select(count, pools) as cards) as grant,)
            ) as clause, s.Trailing(
                s.Gate(n.Matches(s.Mention("it", plural=True), filters, False))
            ) if count == n.ALL and all(isinstance(change, n.Cannot) for change in grant.changes):
                groups = [replace(g, filters=(*g.filters, *filters)) for g in groups_of(pools)]
                narrower = replace(grant, cards=replace(cards, among=tuple(groups)))
                if len(groups) == len(pools):
                    return [*items[:at], replace(clause, steps=(narrower,)), *items[at + 2 :]]
    return items


def _covered_by(
    opener: s.Gate | s.Lead, run: list[s.Item], choices: Choices
) -> tuple[list[s.Item], list[s.Item], Opener]:
    """An "if" after a run covers its last action, with all that this cannot do without."""
    starts = [
        at
        for at in range(0, len(run), 2)
        if at == 0 or _stands_alone(run[at - 1], run[at], run[at - 2])
    ]
    clause = run[starts[-1]]
    is_apart = run[starts[-1] - 1] in (s.Link.THEN, s.Link.COMMA_AND) or (
        isinstance(clause, s.Clause) and (clause.subject or not clause.imperative)
    )
    start = starts[-1]
    if isinstance(opener, s.Lead):
        start = max((at + 1 for at, item in enumerate(run) if item is s.Link.THEN), default=0)
    elif len(starts) > 1 and not is_apart:
        start = choices.among(starts[:-3:-1], 'this "if" could cover one action or both')
    last = run[-1]
    assert isinstance(last, s.Clause)
    recalls = any(
        getattr(step, "cards", None) in (s.IT, s.Mention("that")) for step in last.steps[:1]
    )
    if isinstance(opener, s.Gate) and recalls and s.Mention in map(type, walk(opener.condition)):
        return run[:-1], [last], opener  # the card is named before it is tested
    if (
        isinstance(opener, s.Gate)
        and s.IT in walk(opener.condition)
        and last.steps
        and getattr(last.steps[-1], "cards", s.IT) != s.IT
    ):
        cards = getattr(last.steps[-1], "cards", None)
        if isinstance(cards, n.Select) and cards.count != n.ALL:  # it is tested once it is chosen
            acted = replace(last, steps=(*last.steps[:-1], with_fields(last.steps[-1], cards=s.IT)))
            return [*run[:-1], replace(last, steps=(n.Choose(cards),))], [acted], opener
        if not all(map(_is_one_card, getattr(cards, "among", ()))):
            message = "this could be asked of each of these cards, or of them all"
            hint = 'describe the cards instead, as in "all of your rested cards"'
            raise Refusal("unclear-card", message, hint=hint)
        if cards is not None:
            about = rewrite(
                opener.condition, lambda node: cards if node == s.IT and cards != s.SAME else node
            )
            return run[:-1], [last], replace(opener, condition=about)
    return run[:start], run[start:], opener


def _is_one_card(pool: n.Pool) -> bool:
    return not isinstance(pool, n.Group) or kind_of(pool) == "leader" or is_singled_out(pool)


def _stands_alone(link: s.Item, clause: s.Item, before: s.Item) -> bool:
    if link is s.Link.THEN:
        return True
    assert isinstance(clause, s.Clause) and isinstance(before, s.Clause)
    goes_on = (
        isinstance(getattr(clause.steps[0], "cards", None), s.Mention) if clause.steps else False
    )
    is_mixed = (n.Cannot in map(type, walk(clause.steps))) != (
        n.Cannot in map(type, walk(before.steps))
    )
    return (
        link is not s.Link.OR
        and not before.optional
        and (not goes_on or (is_mixed and not only_prepares(before)))
    )


def _with_offers(items: list[s.Item]) -> list[s.Item]:
    """Within an effect, "A: B" is "You may A. If you do, B"."""
    items = [s.Link.COLON if item is s.Link.IN_ORDER_TO else item for item in items]
    if s.Link.COLON not in items:
        return items
    colon = items.index(s.Link.COLON)
    start = max(
        (
            at + 1
            for at in range(colon)
            if items[at] is s.Link.THEN or not isinstance(items[at], s.Clause | s.Link)
        ),
        default=0,
    )
    first = items[start]
    if not isinstance(first, s.Clause):
        raise Refusal("misplaced-cost", "only a cost stands before a colon here: write a comma")
    if not items[colon + 1 :]:
        raise Refusal("misplaced-cost", "the cost of a whole effect is said at its start")
    payer = first.subject or s.Subject(n.Player.YOU)
    offer = replace(first, subject=payer, optional=True)
    return [
        *items[:start],
        offer,
        *items[start + 1 : colon],
        s.Gate(s.DoneBy(s.EITHER)),
        *_with_offers(items[colon + 1 :]),
    ]


def _put_off(item: s.Item) -> s.Item:
    """Within an effect, "at the end of your turn" is the next such moment, and happens once."""
    match item:
        case s.Trailing(s.Lead() as lead) if isinstance(later := _put_off(lead), s.Delay | s.Gate):
            return s.Trailing(later)  # type: ignore[arg-type]
        case s.Lead((n.When("move", (n.This(),), origin=(_,), to=None),), None) as lead:
            return replace(lead, until=n.Moment("game_end"), once=True)  # it leaves only once
        case s.Lead(waits_for=n.Moment()) | s.Lead(once=True, until=None):
            raise Refusal("unclear-trigger", "this can only begin an ability")
        case s.Lead(
            (n.When("attack", (n.This(),), other=(n.Group(), *_) as targets),), None, says_if=True
        ):
            such = tuple(
                replace(g, filters=(*g.filters, n.Is("state", "attacked")))
                for g in walk(targets)
                if g in targets
            )
            attacking = n.Matches(n.This(), (n.Is("state", "attacking"),))
            return s.Gate(n.And((attacking, n.Compare(n.Count(such), ">=", 1))))
        case s.Lead((n.When("turn_end", player=n.Player() as player),), None) if (
            player is not n.Player.BOTH
        ):
            return s.Delay(n.Moment("coming_turn_end", player))
        case s.Lead(
            (n.When("turn_start" | "main_start" as at, player=n.Player() as player),), None
        ):
            return s.Delay(n.Moment(at, player))
    return item


def _without_played(items: s.Items) -> list[s.Item]:
    """A card that is moved while it is being played is not played, so "instead" says no more."""
    is_tested = any(
        getattr(node, "role", "") == "playing"
        for item in items
        if isinstance(item, s.Gate)
        for node in walk(item)
    )

    def plain(item: s.Item) -> s.Item:
        match item:
            case s.Clause(steps=(n.Move(s.Mention() as card, to),), instead=s.Instead(of)) if (
                of == n.When("play") or (of is None and (card.role == "playing" or is_tested))
            ):
                return replace(
                    item, steps=(n.Move(replace(card, role="playing"), to),), instead=None
                )
            case s.Clause((s.PlayInto(s.Mention()) as taken,), instead=s.Instead(None)) if (
                is_tested
            ):
                playing = replace(taken, cards=s.Mention("playing"))
                return replace(item, steps=(playing,), instead=None)
            case s.Clause(steps=(play,)) if is_tested and play == n.Play(s.IT, "rested"):
                return replace(item, steps=(n.SetState(s.Mention("playing"), "rested"),))
        return item

    return list(map(plain, items))


def _asked_throughout(items: list[s.Item]) -> list[s.Item]:
    """A change "while" something is so ends when it is not. A ban that lasts asks each time."""
    gates = [getattr(item, "what", item) for item in items]
    at = next(
        (node for node, gate in enumerate(gates) if isinstance(gate, s.Gate) and gate.is_while),
        None,
    )
    if at is None:
        return items
    covered = range(at) if isinstance(items[at], s.Trailing) else range(at + 1, len(items))
    steps = (step for index in covered for step in getattr(items[index], "steps", ()))
    gate = gates[at]
    if not isinstance(gate, s.Gate) or not any(
        isinstance(step, (*s.LASTING, n.TakeControl)) for step in steps
    ):
        return items
    return [
        replace(item, steps=tuple(_only_while(gate.condition, step) for step in item.steps))
        if index in covered and isinstance(item, s.Clause)
        else item
        for index, item in enumerate(items)
        if index != at
    ]


def _only_while(test: n.Condition, step: n.Step) -> n.Step:
    match step:
        case (
            n.Grant(until=None)
            | n.Forbid(until=None)
            | n.Alter(until=None)
            | n.TakeControl(until=None)
        ):
            return replace(step, until=n.Moment("lapse", holds=test))
        case n.Forbid(n.When(during=None) as event):
            return replace(step, event=replace(event, during=test))
        case n.Grant(changes=(n.Cannot(n.When(during=None) as event, toll),)):
            return replace(step, changes=(n.Cannot(replace(event, during=test), toll),))
        case n.Choose():
            return step
    hint = 'write "if" to ask it once, or leave out the other duration'
    raise Refusal("wrong-timing", 'this cannot last "while" something is so', hint=hint)


def _check_what_is_asked(passage: Passage, gate: s.Gate | None) -> None:
    """ "If you do" asks about one action, or about all that one "may" covers."""
    if gate is None or not any(isinstance(node, s.DoneBy) for node in walk(gate)):
        return
    joined, earlier = 0, None
    for item in passage.clauses:
        if isinstance(item, s.Clause):
            if item.optional:
                return
            acts = not all(isinstance(step, n.Choose | n.Show | n.Shuffle) for step in item.steps)
            joined = (0 if item.subject and not (item.imperative) else joined) + acts
            earlier = acts
        elif item not in ANDS and not (item is s.Link.THEN and earlier is False):
            joined = 0
    if joined > 1:
        hint = 'write "You may" before them, or give the last one a sentence of its own'
        raise Refusal("unclear-list", '"If you do" could ask about one action or all', hint=hint)


def _check_bare_keywords(items: s.Items) -> None:
    """In "loses 1000 power and [Blocker]" or "rest a card or [Blocker]", nothing is gained."""
    for before, link, clause in zip(items, items[1:], items[2:], strict=False):
        if isinstance(before, s.Clause) and isinstance(clause, s.Clause) and clause.verbless:
            is_option = link is s.Link.OR and not any(
                isinstance(step, n.Grant) for step in before.steps
            )
            if link is s.Link.AND and not getattr(before.steps[-1], "until", True):
                check_counted_cards_end(before.steps[-1], clause.steps)
            if is_option or any(map(_is_a_loss, walk(before.steps))):
                raise Refusal("unclear-list", 'write "gains" before this, if it is gained')


def _is_a_loss(node: object) -> bool:
    if isinstance(node, n.Modify):
        return isinstance(node.by, int) and node.by < 0
    return isinstance(node, n.Negate)


# Subjects


def with_subjects(sentences: Sequence[s.Sentence]) -> list[s.Sentence]:
    """In "your opponent trashes 1 card, then draws 1 card", the opponent draws."""
    named: s.Subject | None = None
    result = []
    for sentence in sentences:
        items, going_on = list(sentence.items), None
        for index, item in enumerate(items):
            if not isinstance(item, s.Clause):
                going_on = going_on if isinstance(item, s.Link) else None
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


def _goes_on(subject: s.Subject | None, link: s.Item, clause: s.Clause) -> bool:
    """After "they" or "may", a verb with no -s is theirs too, unless its words are said to you."""
    if subject is None or not subject.plural:
        return False
    owners = {
        getattr(node, name, None) for node in walk(clause.steps) for name in ("owner", "player")
    }
    is_to_you = n.Player.OPPONENT in owners or getattr(clause.steps[0], "cards", None) == n.This()
    if link in (s.Link.THEN, s.Link.COMMA_AND) and subject.player is not n.Player.BOTH:
        is_to_you |= n.Player.YOU in owners
    return not is_to_you


# Durations


def _with_durations(sentences: list[s.Sentence]) -> Iterator[s.Sentence]:
    latest: n.Moment | None = None
    for sentence in sentences:
        items = _shared_durations(_bar_blockers(_without_reversion(list(sentence.items))))
        for index, item in enumerate(items):
            if isinstance(item, s.Clause) and any(isinstance(step, n.Grant) for step in item.steps):
                steps = []
                for step in item.steps:
                    if isinstance(step, s.AdditionalGrant):
                        step = replace(step, until=step.until or latest)
                    latest = step.until if isinstance(step, n.Grant) else latest
                    steps.append(step)
                items[index] = replace(item, steps=tuple(steps))
        yield replace(sentence, items=tuple(items))


def _without_reversion(items: list[s.Item]) -> list[s.Item]:
    """ "Its power becomes 1, then returns to its original value at ..." lasts until then."""
    for at, item in enumerate(items):
        match item:
            case s.Clause((s.Reversion(stat),), delay=moment):
                start = at
                while isinstance(before := items[max(start - 1, 0)], s.Link | s.Delay) and start:
                    moment, start = getattr(before, "moment", moment), start - 1
                changed = {node.stat for node in walk(before) if isinstance(node, n.SetStat)}
                if not (moment and isinstance(before, s.Clause) and changed == {stat}):
                    raise Refusal("no-duration", "say how long the change lasts, where it is made")
                lasting = replace(before, steps=s.with_duration(before.steps, moment))
                return [*items[: start - 1], lasting, *items[at + 1 :]]
    return items


def _bar_blockers(items: list[s.Item]) -> list[s.Item]:
    """ "If it attacks during this turn, your opponent cannot block" is a ban, not a trigger."""
    for lead, clause in (items[-2:], items[:-3:-1]) if items[1:] else ():
        match getattr(lead, "what", lead), clause:
            case s.Lead((n.When("play") as event,), until), s.Clause(
                steps=(n.SetState(s.Mention("playing"), "rested"),)
            ) if until or isinstance((None, *items)[-3], n.Moment):
                return [*items[:-2], s.Clause((n.Alter(event, "enters_rested", until=until),))]
            case s.Lead((n.When(happens) as event,), until), s.Clause(
                steps=(
                    n.Forbid(n.When(again, (s.Mention("it"),)) as banned, None, 0, (_, *_)) as toll,
                )
            ) if happens == again and event.player in (None, banned.player, n.Player.OPPONENT):
                # "When they play a card, they can't play it unless ..."
                ban = replace(toll, event=replace(event, player=banned.player), until=until)
                return [*items[:-2], replace(clause, steps=(ban,))]
            case s.Lead(
                (n.When("attack", subject) as attack,), n.Moment("turn_end", None)
            ), s.Clause(steps=(n.Forbid(n.When("block") as block, None),)) if attack == n.When(
                "attack", subject
            ):
                ban = n.Forbid(replace(block, other=subject), n.Moment("turn_end"))
                return [*items[:-2], replace(clause, steps=(ban,))]
    return items


def _shared_durations(items: list[s.Item]) -> list[s.Item]:
    """A closing duration covers the earlier clauses of its sentence; an opening one, the later."""
    match items:
        case [
            *_, s.Clause((n.Grant(until=n.Moment() as first),)), s.Link.AND | s.Link.COMMA_AND,
            s.Clause((n.Forbid(until=None), *_)) as ban, s.Trailing(s.Gate(says_when=True) as gate),
        ]:  # fmt: skip
            # A ban "when" something is so lasts as long as the change before it.
            steps = (_only_while(gate.condition, it) for it in s.with_duration(ban.steps, first))
            items = [*items[:-2], replace(ban, steps=tuple(steps))]
    until: n.Moment | None = None
    for index in reversed(range(len(items))):
        item = items[index]
        if item is s.Link.COLON:
            until = None
        elif isinstance(item, s.Clause):
            if until:
                items[index] = replace(item, steps=s.with_duration(item.steps, until))
            own = [step.until for step in item.steps if isinstance(step, s.LASTING) and step.until]
            until = own[-1] if own and own[-1].at != "refresh_end" and not item.delay else until
    for index, item in enumerate(items):
        if isinstance(item, n.Moment):
            return items[:index] + _lasting(items[index + 1 :], item)
    return items


def _lasting(items: list[s.Item], until: n.Moment) -> list[s.Item]:
    if isinstance(items[0], s.Lead) and not items[0].until:
        return [replace(items[0], until=until), *items[1:]]
    match items:
        case [
            *changes,
            s.Link.COMMA_AND,
            s.Clause() as last,
            s.Trailing(s.Lead(until=None) as lead),
        ]:
            return [*_lasting(changes, until), s.Link.COMMA_AND, replace(lead, until=until), last]
    lasting = [
        replace(item, steps=s.with_duration(item.steps, until))
        if isinstance(item, s.Clause)
        else item
        for item in items
    ]
    if lasting == items:
        raise Refusal("needless-duration", "nothing here lasts, so it has no duration")
    return lasting
