"""Builds an ability as a flat list of clauses and links, for scoping to put together."""

from dataclasses import replace
from typing import Any

from cardlang.language.building.actions import Steps
from cardlang.language.building.conditions import happened
from cardlang.language.building.descriptions import Description
from cardlang.language.building.events import Events, card_does, card_would
from cardlang.language.building.facts import negation
from cardlang.language.building.phrases import Phrase, as_pattern, owned_bare
from cardlang.language.building.registry import Rules
from cardlang.language.building.statements import Predicate, granting
from cardlang.language.clauses import (
    Clause,
    Delay,
    Gate,
    Instead,
    Item,
    Lead,
    Link,
    Opening,
    Sentence,
    Tags,
    Trailing,
    WhileGate,
    with_duration,
)
from cardlang.language.nodes import (
    Ability,
    Amount,
    Condition,
    Damage,
    Draw,
    Happened,
    Modify,
    Moment,
    Player,
    Quantity,
    Ref,
    Scaled,
    Select,
    This,
    Turn,
    When,
)
from cardlang.language.problems import Refusal
from cardlang.language.scoping import assemble
from cardlang.language.tokens import Token
from cardlang.language.unbound import DidBy, JustHappened
from cardlang.language.walking import map_children, rewrite, walk

Items = tuple[Item, ...]
Rate = tuple[int, Amount]

rule = Rules()
rule.lists("timings", "paragraph", "tails")
rule.constants(
    once_per_turn=Link.ONCE, then=Link.THEN, otherwise=Link.OTHERWISE, by_rule=Link.BY_RULE,
    and_link=Link.AND, then_link=Link.THEN, or_link=Link.OR, displaced_loss=When("deck_out"),
    when_attacked=Lead((When("attacked", (This(),)),)),
)  # fmt: skip
rule.update(delay=Delay, opening_duration=Opening, closing_gate=Trailing)
rule.update(
    closing_lead=Trailing, displaced_choice=lambda cards: Select(Quantity(1, 1), as_pattern(cards))
)


@rule
def tags(*parts: Any) -> Tags:
    timings = [part for part in parts if isinstance(part, tuple)]
    if len(timings) > 1:
        raise Refusal("two-timings", 'put a "/" between two timings that share an effect')
    return Tags(
        timings[0] if timings else (),
        tuple(sorted((p for p in parts if isinstance(p, Condition)), key=repr)),
        Link.ONCE in parts,
    )


@rule.with_tokens
def ability(
    tokens: list[Token],
    head: Tags,
    sentences: tuple[Sentence, ...],
    options: tuple[tuple[tuple[Sentence, ...], ...], tuple[Sentence, ...]] | None,
) -> tuple[Ability, ...]:
    _check_they(tokens)
    if not head.timings and tokens[len(head.conditions) + head.once_per_turn].kind == "TIMING":
        raise Refusal("unclear-card", "a timing that begins an ability does not describe cards")
    abilities = assemble(head, sentences, *(options or ((), ())))
    if any(token.kind == "was" for token in tokens):
        return rewrite(abilities, lambda node: _dated(node, head))
    return abilities


def _dated(node: object, head: Tags) -> object:
    if not isinstance(node, JustHappened):
        return node
    if head.timings != (f"on_{node.event.happens}",):
        raise Refusal("unclear-trigger", 'say when that was: add "during this turn"')
    return Happened(node.event)


def _check_they(tokens: list[Token]) -> None:
    """As a player, "they" is read as your opponent, so no other player may stand nearer."""
    nearest = ""
    for token in tokens:
        if token.kind == "they" and nearest == "player":
            message = 'it is not clear who "they" is: name the player again'
            raise Refusal("unclear-player", message, (token.start, token.end))
        nearest = token.kind if token.kind in ("player", "opponent") else nearest


@rule
def option(_bullet: str, sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
    return sentences


@rule
def options(*parts: Any) -> tuple[tuple[tuple[Sentence, ...], ...], tuple[Sentence, ...]]:
    return parts[:-2], parts[-1] or ()


@rule
def sentence(sequel: Link | None, items: Items) -> Sentence:
    return Sentence(sequel, items)


@rule
def chain(*parts: Item | Items) -> Items:
    return tuple(item for part in parts for item in (part if type(part) is tuple else (part,)))  # type: ignore[misc]


rule.update(clauses=chain)


@rule
def gated_chain(gate: Gate | Lead, items: Items) -> Items:
    """Without a comma, "If you do not shuffle your deck, ..." would be an order to shuffle it."""
    if items[1:] and any(isinstance(node, DidBy) for node in walk(gate)):
        hint = 'write "If you do," or "If you do not," with its comma'
        raise Refusal("unclear-trigger", "it is not clear where this condition ends", hint=hint)
    return (gate, *items)


@rule
def rated_chain(times: Rate, items: Items) -> Items:
    first, *rest = items
    if not isinstance(first, Clause) or Link.AND in rest or Link.OR in rest:
        raise Refusal("misplaced-number", 'put "for every" after each action that it multiplies')
    return (_finished(first, (times,)), *rest)


@rule
def rule_clause(stated: Ability) -> Clause:
    return Clause((), rule=stated)


@rule
def opening_moment(moment: Moment) -> Opening:
    return Opening(Delay(moment))


@rule.with_tokens
def gate(tokens: list[Token], condition: Condition) -> Gate:
    return WhileGate(condition) if tokens[0].kind in ("while", "as") else Gate(condition)


@rule
def negative_gate(condition: Condition) -> Gate:
    return Gate(negation(condition))


@rule
def turn_in_which(events: Events) -> Gate:
    return Gate(happened(events))


@rule
def turn_gate(player: Player) -> Gate:
    return Gate(Turn(player))


@rule
def closing_turn(player: Player) -> Trailing:
    return Trailing(turn_gate(player))


@rule
def event_gate(events: Events) -> Lead:
    """ "If this Character battles" is answered at the end of the battle (7-1-5-2)."""
    if any(event.happens in ("rest", "attacked") and not event.cause for event in events):
        raise Refusal("unclear-trigger", 'write "When" for something that happens')
    ended = [replace(e, happens="battle_end") if e.happens == "battle" else e for e in events]
    return Lead(tuple(ended))


@rule
def event_lead(events: Events, until: Moment | None) -> Lead:
    return Lead(events, until)


@rule
def when_attacking(target: Phrase | None) -> Lead:
    return Lead((When("attack", (This(),), other=as_pattern(target)),))


@rule
def timed_lead(events: Events) -> Lead:
    return Lead(events)


@rule
def replacement_lead(events: Events, until: Moment | None) -> Lead:
    return Lead(events, until, replaces=True)


@rule
def holder_replacement_lead(player: Player, cards: Description, *options: Events) -> Lead:
    return Lead(card_would(owned_bare(player, cards), *options), replaces=True)


@rule
def gated_replacement_lead(condition: Condition, events: Events) -> Items:
    return (Gate(condition), Lead(events, replaces=True))


@rule
def replacement_lead_gated(events: Events, condition: Condition) -> Items:
    return gated_replacement_lead(condition, events)


@rule
def this_span(span: str) -> Moment:
    return Moment(f"{span}_end")


@rule.with_tokens
def through_next_turn(tokens: list[Token], player: Player) -> Moment:
    is_next = any(token.kind == "next" for token in tokens)
    return Moment("turn_end" if is_next else "coming_turn_end", player)


@rule
def until_next_turn(player: Player) -> Moment:
    return Moment("turn_start", player)


@rule
def next_main_phase(player: Player) -> Moment:
    return Moment("main_start", player)


@rule
def rate(per: int | None, of: Amount) -> Rate:
    if per == 0:
        raise Refusal("misplaced-number", '"for every 0" cannot be worked out')
    return per or 1, of


@rule
def instead(of: Draw | When | Select | None = None) -> Instead:
    return Instead(of)


@rule
def displaced_draw(number: int) -> Draw:
    return Draw(Quantity(number, number))


@rule
def displaced_event(cards: Phrase | None, event: When) -> When:
    return card_does(cards, (event,))[0] if cards else event


@rule.with_tokens
def imperative(tokens: list[Token], steps: Steps, tails: tuple[Any, ...]) -> Clause:
    return _finished(Clause(steps, same_actor=tokens[0].inflected, imperative=True), tails)


@rule.with_tokens
def player_acts(tokens: list[Token], *parts: Any) -> Clause:
    """After "each player draws", a plain verb is an order to you alone."""
    return replace(acted(*parts), same_actor=tokens[0].kind == "each")


def acted(player: Player, modal: str | None, steps: Steps, tails: tuple[Any, ...]) -> Clause:
    return _finished(Clause(steps, player, modal), tails)


@rule
def acted_instead(
    player: Player, modal: str | None, steps: Steps, tails: tuple[Any, ...]
) -> Clause:
    return acted(player, modal, steps, (*tails, Instead(None)))


@rule
def stated(steps: Steps, tails: tuple[Any, ...]) -> Clause:
    return _finished(Clause(steps), tails)


@rule.with_tokens
def continued(tokens: list[Token], predicate: Predicate, tails: tuple[Any, ...]) -> Clause:
    """Without a duration of its own, it lasts as long as what it continues."""
    predicate = replace(predicate, additional=True)
    is_bare = tokens[0].kind.isupper() or tokens[0].kind == "the"
    clause = Clause(granting(Ref("same"), predicate), verbless=is_bare)
    return _finished(clause, tails)


def _finished(clause: Clause, tails: tuple[Any, ...]) -> Clause:
    if len({type(tail) for tail in tails}) < len(tails):
        raise Refusal("said-twice", "this says twice when, how long or how often")
    for tail in tails:
        if isinstance(tail, Moment):
            lasting = with_duration(clause.steps, tail)
            if lasting == clause.steps:
                raise Refusal("needless-duration", "this does not last, so it has no duration")
            clause = replace(clause, steps=lasting)
        elif isinstance(tail, Delay):
            clause = replace(clause, delay=tail.moment)
        elif isinstance(tail, Instead):
            clause = replace(clause, instead=tail)
        else:
            clause = replace(clause, steps=_multiplied(clause.steps, *tail))
    return clause


def _multiplied(steps: Steps, per: int, of: Amount) -> Steps:
    """ "For every" scales a change's numbers, or else the number of cards acted on."""

    def scaled(number: Amount | None) -> Amount | None:
        return Scaled(number, per, of) if isinstance(number, int) and number else number

    def scale(node: Any) -> Any:
        if isinstance(node, Modify):
            return Modify(node.stat, scaled(node.by) or 0)
        if isinstance(node, Damage):
            return Damage(node.player, scaled(node.amount) or 0)
        if isinstance(node, Quantity):
            return Quantity(scaled(node.least), scaled(node.most))
        if isinstance(node, Select):
            return replace(node, count=scale(node.count))
        if isinstance(node, tuple):
            return map_children(node, scale)
        for field in ("changes", "count", "cards"):
            if hasattr(node, field):
                return replace(node, **{field: scale(getattr(node, field))})
        return node

    result: Steps = scale(steps)
    if result == steps:
        raise Refusal("misplaced-number", '"for every" needs a number that it can multiply')
    return result
