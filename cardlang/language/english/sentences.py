"""Builds an effect as sentences, each a flat list of clauses and links."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.english.actions import undergoes
from cardlang.language.english.conditions import (
    happened,
    no_battle_deed,
    was_done,
    while_attacking,
)
from cardlang.language.english.deeds_done import Deed, did_so, was_done_to
from cardlang.language.english.descriptions import IN_BATTLE, Description
from cardlang.language.english.events import (
    card_does,
    card_would,
    happening,
    only_then,
    player_does,
    takes_damage,
)
from cardlang.language.english.holdings import Fact, Further, Holding, card_is_there, has, has_more
from cardlang.language.english.mentions import done
from cardlang.language.english.phrases import (
    ONE,
    Part,
    Phrase,
    as_pattern,
    as_target,
    located,
    narrowed,
    owned_bare,
    recalled,
)
from cardlang.language.english.places import Source, picked_from
from cardlang.language.english.statements import Predicate, everywhere_also, granting
from cardlang.language.english.terms import Noun
from cardlang.language.filters import negation, without
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import map_children, rewrite, walk, with_fields

AS_LONG = ("for the same duration",)
IF_ABLE = frozenset({"if able"})
_THE_FIELD = Source(((None, n.FIELD),))
Rate = tuple[int, n.Amount]
Tails = tuple[Any, ...]

rule = Rules()
rule.lists("paragraph")
rule.constants(
    **{sequel.name.lower(): sequel for sequel in s.Sequel if sequel is not s.Sequel.BY_RULE},
    first=None, by_rule=s.Link.BY_RULE, for_good=n.Moment("game_end"),
    next_battle_end=n.Moment("next_battle_end"),
    coming_battle_end=n.Moment("coming_battle_end"), any_next_turn=n.Moment("turn_start"),
    also=s.ALSO, as_long=AS_LONG, if_able=IF_ABLE, then_link=s.Link.THEN,
    or_link=s.Link.OR, colon_link=s.Link.COLON,
    do_the_same=(s.Likewise("the same"),), displaced_loss=n.When("deck_out"),
    displaced_play=n.When("play"), when_attacked=s.Lead((n.When("attacked", (n.This(),)),)),
    turn_player=s.Subject(n.Player.OPPONENT, yours_if=n.Turn(n.Player.YOU)),
    non_turn_player=s.Subject(n.Player.OPPONENT, yours_if=n.Turn(n.Player.OPPONENT)),
)  # fmt: skip
rule.update(
    delay=s.Delay,  closing_gate=s.Trailing, closing_lead=s.Trailing, timed_lead=s.Lead,
    event_lead=s.Lead, either_way=lambda *_player: s.Sequel.EITHER_WAY,
    otherwise_of=lambda _cards: s.Sequel.OTHERWISE,
    otherwise_if_so=lambda _cards: s.Sequel.IF_SO,
)  # fmt: skip


def span_of(tokens: list[Token]) -> s.Span:
    return tokens[0].start, tokens[-1].end


def timings(*names: str) -> s.Heading:
    return s.Heading(timings=names)


def uses(limit: n.Uses) -> s.Heading:
    return s.Heading(uses=limit)


def uses_in_words(tokens: list[Token]) -> s.Heading:
    times = 1 if tokens[0].kind == "once" else 2
    return uses(n.Uses(times, "turn" if tokens[2].kind == "turn" else "game"))


def tags(*parts: s.Heading) -> s.Heading:
    whole = s.Heading()
    for part in parts:
        whole = whole.joined(part)
    return whole


def sentence(tokens: list[Token], sequel: s.Sequel | s.Link | None, items: s.Items) -> s.Sentence:
    if isinstance(sequel, s.Link):
        return s.Sentence(None, (*items, sequel), span_of(tokens))
    pairs = set(pairwise(token.kind for token in tokens))
    looks_back = not pairs.isdisjoint({("that", "turn"), ("that", "time")})
    return s.Sentence(sequel, items, span_of(tokens), looks_back)


def after_semicolon(tokens: list[Token], sequel: s.Sequel | None, items: s.Items) -> s.Sentence:
    return sentence(tokens, sequel or s.Sequel.SEMICOLON, items)


def exception(tokens: list[Token], gate: s.Gate, items: s.Items) -> s.Sentence:
    return sentence(tokens, s.Sequel.HOWEVER, (gate, *items))


def and_link(tokens: list[Token]) -> s.Link:
    return s.Link.COMMA_AND if tokens[0].kind == "," and tokens[1:] else s.Link.AND


def chain(*parts: s.Item | s.Items) -> s.Items:
    return tuple(item for part in parts for item in (part if type(part) is tuple else (part,)))  # type: ignore[misc]


rule.update(clauses=chain, lasting_chain=chain)


def gated_chain(tokens: list[Token], gate: s.Gate | s.Lead, items: s.Items) -> s.Items:
    """Without a comma, "If you do not shuffle your deck, ..." would be an order to shuffle it."""
    end = getattr(gate, "span", None) or (0, 0)
    if next(token for token in tokens if token.start >= end[1]).kind in ("among", "from", "of"):
        raise OtherParse("this says where the cards of the condition are")
    if isinstance(gate, s.Lead) and isinstance(items[0], s.Gate):
        raise OtherParse("this says when the event happens")
    if items[1:] and any(isinstance(node, s.DoneBy) for node in walk(gate)):
        hint = 'write "If you do," or "If you do not," with its comma'
        raise Refusal("unclear-trigger", "it is not clear where this condition ends", hint=hint)
    if isinstance(items[0], s.Delay) and isinstance(
        gate, s.Gate
    ):  # "if it is rested at the end of ..."
        return (items[0], gate, *items[1:])
    return (gate, *items)


def _first_clause(items: s.Items) -> s.Clause:
    if not (isinstance(items[0], s.Clause) and items[0].steps):
        raise Refusal("no-effect", "an action must follow these words")
    return items[0]


def rated_chain(times: Rate, items: s.Items) -> s.Items:
    """In "for each ..., choose a card and K.O. it", as many are chosen."""
    first, rest = _first_clause(items), items[1:]
    match first.steps, rest:
        case (n.Choose(),), (
            s.Link.AND | s.Link.COMMA_AND,
            s.Clause((step,)) as second,
            *later,
        ) if getattr(step, "cards", None) == s.IT:
            return (*rated_chain(times, (first, *later))[:1], s.Link.AND, second, *later)
    if rest and rest[0] is not s.Link.THEN and not isinstance(rest[0], s.Trailing):
        raise Refusal("misplaced-number", 'put "for each" after each action that it multiplies')
    rated = finished(first, (times,))
    if first.optional and (some := rewrite(rated.steps, _at_most)) != rated.steps:
        rated = replace(rated, optional=False, steps=some)  # each can be declined
    if any(isinstance(node, n.Gain) for node in walk(first.steps)):  # with none, it gains nothing
        return (s.Gate(n.Compare(times[1], ">=", times[0])), rated, *rest)
    return (rated, *rest)


def _at_most(node: Any) -> Any:
    is_rated = isinstance(node, n.Quantity) and isinstance(node.most, n.Scaled)
    return n.Quantity(0, node.most) if is_rated else node


def sourced_chain(where: Source, items: s.Items) -> s.Items:
    first = _first_clause(items)
    step, *others = first.steps
    cards = getattr(step, "cards", None)
    parts = cards.parts if isinstance(cards, n.Both) else (cards,)
    if not all(isinstance(part, n.Select) for part in parts):
        raise Refusal("unclear-card", "no cards are taken from there")
    phrase = tuple(Part(p.among, p.count, p.position) for p in parts if isinstance(p, n.Select))
    taken = with_fields(step, cards=as_target(located(phrase, where)))
    return (replace(first, steps=(taken, *others)), *items[1:])


def partitive_chain(cards: s.Mention, items: s.Items) -> s.Items:
    return sourced_chain(picked_from(cards), items)


def opening_moment(tokens: list[Token], moment: n.Moment) -> s.Delay:
    return s.Delay(moment, looks_back=any(token.kind == "that" for token in tokens))


def denied(tokens: list[Token], *_cards: object) -> None:
    if (tokens[0].kind, tokens[1].kind) == ("they", "do"):
        raise OtherParse("this is a player")


def delayed_chain(moment: n.Moment, items: s.Items) -> s.Items:
    return (s.Delay(moment), *items)


def turn_chain(player: n.Player, items: s.Items) -> s.Items:
    return (turn_gate(player), *items)


def lead_and_gate(lead: s.Lead, condition: n.Condition, items: s.Items) -> s.Items:
    return (lead, s.Gate(condition), *items)


def optional_lead(lead: s.Lead) -> s.Items:
    return (replace(lead, optional=True),)


def optional_gate(condition: n.Condition) -> s.Items:
    return (s.Gate(condition), s.Lead((), optional=True))


def in_order_to(
    player: n.Player, modal: str, cost: s.Steps, tails: Tails, rest: s.Items
) -> s.Items:
    """ "You may A to B" is "You may A: B"."""
    if modal == "must" or not (isinstance(rest[0], s.Clause) and rest[0].imperative):
        raise Refusal("misplaced-cost", "write the cost, a colon, and then the effect")
    if player is not n.Player.YOU:
        raise Refusal("unclear-player", 'write "If they do," and say who acts')
    return (
        finished(s.Clause(cost, s.Subject(player), optional=True), tails),
        s.Link.IN_ORDER_TO,
        *rest,
    )


def unless_paid(penalty: s.Clause, player: n.Player, cost: s.Steps, tails: Tails) -> s.Items:
    """After a "cannot" it is a toll. After an action, it is a way out."""
    if player is n.Player.BOTH:
        raise Refusal("misplaced-cost", 'write "may", and then "If you do not,"')
    match penalty.steps:
        case (n.Grant(changes=(n.Cannot(n.When("attack") as attack),)) as ban,):
            toll = n.Cannot(attack, _paid_by(player, cost))
            return (finished(replace(penalty, steps=(replace(ban, changes=(toll,)),)), tails),)
        case (n.Forbid(), *_):
            raise OtherParse("this is a toll")
    offer = finished(
        s.Clause(cost, s.Subject(player, plural=player is s.THEY), optional=True), tails
    )
    return (offer, s.Gate(n.Not(s.DoneBy(s.EITHER))), penalty)


def _paid_by(player: n.Player, cost: s.Steps) -> s.Steps:
    return cost if player is n.Player.YOU else (n.By(player, cost),)


def tolled(
    player: n.Player, deeds: s.Events, early: Tails, payer: n.Player, cost: s.Steps, late: Tails
) -> s.Clause:
    if player is n.Player.BOTH and payer is s.THEY:
        own = [s.with_player(cost, s.THEY, side, "owner", "player") for side in s.SIDES]
        each = [tolled(p, deeds, early, p, it, late) for p, it in zip(s.SIDES, own, strict=True)]
        return replace(each[0], steps=each[0].steps + each[1].steps)
    if payer not in (player, s.THEY) or player is n.Player.BOTH:
        raise Refusal("unclear-player", "a player pays for what they themselves do")
    toll = _paid_by(player, cost)
    bans = tuple(n.Forbid(deed, toll=toll) for deed in player_does(player, deeds))
    return finished(s.Clause(bans), early + late)


def for_matching(tokens: list[Token], steps: s.Steps, aspect: str, *rest: Any) -> s.Clause:
    """ "If their names match" is asked of each card that the change is for."""
    *_, again, others = rest
    grant = steps[0]
    if aspect != again or not (isinstance(grant, n.Grant) and isinstance(grant.cards, n.Select)):
        raise Refusal("unclear-card", '"their" must be the cards that are changed')
    differ = ("not", "match") in pairwise(token.kind for token in tokens)
    test = without(n.Shares(aspect, others)) if differ else n.Shares(aspect, others)
    cards = as_target(narrowed((Part(grant.cards.among, grant.cards.count),), test))
    return s.Clause((replace(grant, cards=cards), *steps[1:]))


def rule_clause(stated: n.Ability | tuple[n.Ability, ...]) -> s.Items:
    rules = stated if isinstance(stated, tuple) else (stated,)
    return tuple(item for each in rules for item in (s.Link.AND, s.Clause((), rule=each)))[1:]


# Gates and leads


def gate(tokens: list[Token], condition: n.Condition) -> s.Gate:
    if tokens[0].kind == "when" and tokens[-1].kind != "way":
        is_state = [token.kind for token in tokens[3:5]] == ["is", "under"]
        is_event = n.Is("state", "attacked") in walk(condition) or any(
            (isinstance(node, s.Mention) and node.role not in ("it", "that"))
            or (isinstance(node, n.Under | n.Over) and not is_state)
            for node in walk(condition)
        )
        if is_event or (
            tokens[-1].kind in ("rested", "card") and tokens[-2].kind in ("is", "other")
        ):
            raise OtherParse("this is an event")
    word, says_also = tokens[0].kind, any(token.kind == "also" for token in tokens)
    says_also |= [token.kind for token in tokens[1:4]] == ["there", "is", "still"]
    return s.Gate(condition, word == "while", span_of(tokens), says_also, word == "when")


def negative_gate(tokens: list[Token], condition: n.Condition) -> s.Gate:
    if any(isinstance(node, s.Mention) and node.by for node in walk(condition)):
        raise OtherParse("this is a way out")
    return s.Gate(negation(condition), span=span_of(tokens))


def closing_only_if(tokens: list[Token], condition: n.Condition) -> s.Trailing:
    return s.Trailing(s.Gate(condition, span=span_of(tokens)))


def turn_in_which(events: s.Events) -> s.Gate:
    return s.Gate(happened(events))


def turn_gate(player: n.Player) -> s.Gate:
    return s.Gate(n.Turn(player))


def closing_turn(player: n.Player) -> s.Trailing:
    return s.Trailing(turn_gate(player))


def when_attacking(target: Phrase | None) -> s.Lead:
    return s.Lead((n.When("attack", (n.This(),), other=as_pattern(target)),))


def replacement_lead(events: s.Events, until: n.Moment | None) -> s.Lead:
    return s.Lead(events, until, replaces=True)


def holder_replacement_lead(player: n.Player, cards: Description, *options: s.Events) -> s.Lead:
    return s.Lead(card_would(owned_bare(player, cards), *options), replaces=True)


def gated_replacement_lead(condition: n.Condition, events: s.Events) -> s.Items:
    return (s.Gate(condition), s.Lead(events, replaces=True))


def replacement_lead_gated(events: s.Events, condition: n.Condition) -> s.Items:
    return gated_replacement_lead(condition, events)


def through_next_turn(tokens: list[Token], player: n.Player) -> n.Moment:
    is_next = any(token.kind == "next" for token in tokens)
    return n.Moment("turn_end" if is_next else "coming_turn_end", player)


def until_next_turn(player: n.Player) -> n.Moment:
    return n.Moment("turn_start", player)


def next_main_phase(player: n.Player) -> n.Moment:
    return n.Moment("main_start", player)


def this_span(span: str) -> n.Moment:
    return n.Moment(f"{span}_end")


def one_battle(number: int = 1) -> n.Moment:
    if number != 1:
        raise Refusal("misplaced-number", "a change lasts for 1 battle, and no other number")
    return n.Moment("one_battle")


def until_it_leaves(cards: n.Target) -> n.Moment:
    if not isinstance(cards, n.This | s.Mention):
        raise Refusal("unclear-card", 'write "this card" or "that card"')
    is_there = card_is_there(cards if isinstance(cards, s.Mention) else Noun(), _THE_FIELD)
    return n.Moment("lapse", holds=is_there.condition)


_WHILE_IN_PLAY = until_it_leaves(n.This())


def rate(per: int | None, of: n.Amount) -> Rate:
    if per == 0:
        raise Refusal("misplaced-number", '"for every 0" cannot be worked out')
    return per or 1, of


def displaced_draw(number: int) -> n.Draw:
    return n.Draw(n.Quantity(number, number))


def displaced_event(cards: Phrase | None, event: n.When) -> n.When:
    return card_does(cards, (event,))[0] if cards else happening((event,))[0]


def event_gate(tokens: list[Token], events: s.Events, until: n.Moment | None) -> s.Lead:
    is_state = any(event.happens in _ALSO_STATES and not event.cause for event in events)
    is_past = any(token.is_past or token.kind in _PAST_VERBS for token in tokens)
    is_past |= bool(until) and events[0].happens == "battle"  # it asks about the turn so far
    if is_past and not any(token.kind in ("is", "get") for token in tokens):
        raise Refusal("unclear-trigger", 'say when that was, such as "during this turn"')
    if is_state and not until:
        raise Refusal("unclear-trigger", 'write "When" for something that happens')
    return s.Lead(events, until, says_if=True)


_ALSO_STATES = ("rest", "attacked", "tuck", "flip_back", "flip_front")
_PAST_VERBS = frozenset(
    {"attacked", "blocked", "battled", "played", "ko'd", "activated", "drew", "drawn", "discarded",
     "trashed", "dealt", "took", "used", "left", "lost", "rested", "placed", "added", "returned"}
)  # fmt: skip


def closing_unless(tokens: list[Token], condition: n.Condition) -> s.Trailing:
    return s.Trailing(negative_gate(tokens[1:], condition))


def unless_paid_first(player: n.Player, cost: s.Steps, penalty: s.Clause) -> s.Items:
    return unless_paid(penalty, player, cost, ())


def if_attack_hits() -> s.Lead:
    attacker = (n.Group(filters=(n.Is("state", "attacking"),)),)
    return s.Lead(
        (n.When("deal_damage", attacker, cause=n.Cause("battle")),), n.Moment("battle_end")
    )


def if_it_survives(cards: n.Target) -> s.Items:
    if not isinstance(cards, n.This | s.Mention):
        raise Refusal("unclear-card", 'write "this card" or "that card"')
    in_play = n.Group(None, (n.FIELD,), (n.Among(cards),))
    return s.Delay(n.Moment("battle_end")), s.Gate(n.Compare(n.Count((in_play,)), ">=", 1))


def next_time_lead(events: s.Events, until: n.Moment | None) -> s.Lead:
    return s.Lead(events, until, once=True)


def next_time_would(events: s.Events, until: n.Moment) -> s.Lead:
    return s.Lead(events, until, replaces=True, once=True)


def next_turn_lead(events: s.Events, player: n.Player | None) -> s.Lead:
    if player is None:
        raise Refusal("unclear-player", "say whose turn is meant")
    return s.Lead(only_then(events, n.Turn(player)), n.Moment("turn_end", player))


def first_time_would(events: s.Events) -> s.Lead:
    return s.Lead(events, replaces=True, once=True)


def first_time_lead(events: s.Events) -> s.Lead:
    return s.Lead(events, once=True)


def after_battle_in_which(events: s.Events) -> s.Lead:
    if all(event.happens == "battle" for event in events):
        return s.Lead(tuple(replace(event, happens="battle_end") for event in events))
    match events:
        case (n.When("attack", (n.This(),), other=(_, *_), during=None) as attack,):
            # A blocker takes the place of the card that was attacked.
            return s.Lead(
                (replace(attack, happens="battle_end", during=while_attacking(n.This())),)
            )
    return s.Lead(events, waits_for=n.Moment("battle_end"))


def after_turn_in_which(events: s.Events) -> s.Items:
    return (s.Lead((n.When("turn_end"),)), s.Gate(happened(events)))


def in_next_turn(player: n.Player | None) -> s.Items:
    return (s.Delay(n.Moment("turn_start", player)), n.Moment("turn_end"))


# Clauses


def during_next_turn(player: n.Player | None) -> list[n.Moment | s.Delay]:
    return [n.Moment("turn_end"), s.Delay(n.Moment("turn_start", player))]


def tails(*parts: Any) -> tuple[Any, ...]:
    return tuple(tail for part in parts for tail in (part if isinstance(part, list) else [part]))


def instead(of: n.Draw | n.When | n.Select | int | None = None) -> s.Instead:
    return s.Instead(of)


def displaced_choice(cards: Phrase) -> n.Select:
    return n.Select(ONE, as_pattern(cards))


def all_players(tokens: list[Token]) -> n.Player:
    if not tokens[0].inflected:
        raise Refusal("unclear-player", "say which player")
    return n.Player.BOTH


def subject(tokens: list[Token], player: n.Player) -> s.Subject:
    is_plural = tokens[0].kind == "they" or (player is n.Player.BOTH and tokens[0].kind != "each")
    return s.Subject(player, is_plural)


def each_who(fact: Further) -> s.Subject:
    if isinstance(fact, Fact):
        raise Refusal("missing-subject", 'leave out the subject after "who"')
    return s.Subject(n.Player.BOTH, only_if=fact(Fact(n.Did(), s.THEY)).condition)


def each_with(holding: Holding) -> s.Subject:
    return s.Subject(n.Player.BOTH, only_if=has(s.THEY, holding).condition)


def each_without(cards: Description) -> s.Subject:
    return each_with(Holding(cards.groups, "==", 0))


def whoever_has(lead: n.Operator, cards: Description) -> s.Subject:
    yours, theirs = (has_more(a, lead, cards, b).condition for a, b in (s.SIDES, s.SIDES[::-1]))
    return s.Subject(n.Player.OPPONENT, only_if=theirs, yours_if=yours)


def continued_passive(event: n.When, tails: Tails) -> s.Clause:
    return finished(s.Clause(undergoes(recalled(s.SAME), None, event)), tails)


def made_to_act(subject: s.Subject, steps: s.Steps, tails: Tails) -> s.Clause:
    return finished(s.Clause(steps, replace(subject, plural=True)), tails)


def may_make_act(
    player: n.Player, modal: str, subject: s.Subject, steps: s.Steps, tails: Tails
) -> s.Clause:
    made = finished(s.Clause(steps), tails)
    acts = (n.By(subject.player, made.steps),)
    return replace(made, steps=acts, subject=s.Subject(player), optional=modal != "must")


def each_who_did(tokens: list[Token], deed: Deed) -> s.Subject:
    cards, done = deed
    if isinstance(cards, Holding) and done.to and done.to.owner is s.THEY:
        return each_who_had(cards, done)  # whoever has moved the cards
    return s.Subject(n.Player.BOTH, only_if=did_so(tokens, s.THEY, deed).condition)


def each_who_likewise(tokens: list[Token]) -> s.Subject:
    return s.Subject(n.Player.BOTH, only_if=tokens[-1].kind not in ("not", "cannot"))


def imperative(tokens: list[Token], adverb: object, steps: s.Steps, tails: Tails) -> s.Clause:
    verb = next(token for token in tokens if token.kind not in ("also", "instead", ",", "randomly"))
    return finished(s.Clause(steps, inflected=verb.inflected, imperative=True), (adverb, *tails))


def player_acts(
    tokens: list[Token], subject: s.Subject, adverb: object, steps: s.Steps, tails: Tails
) -> s.Clause:
    if subject.player is n.Player.YOU and tokens[1].kind == "each":
        raise OtherParse('"you each" are both players')
    return finished(s.Clause(steps, subject), (adverb, *tails))


def player_may_act(
    subject: s.Subject, adverb: object, modal: str, later: object, steps: s.Steps, tails: Tails
) -> s.Clause:
    plain_verbs = replace(subject, plural=True)
    return finished(s.Clause(steps, plain_verbs, modal != "must"), (adverb, later, *tails))


def stated(tokens: list[Token], steps: s.Steps, tails: Tails) -> s.Clause:
    """An adverb within a statement says what it would after it."""
    words = [token.kind for token in tokens]
    is_early = (
        any(a == "instead" and b != "of" for a, b in pairwise(words))
        and s.Instead(None) not in tails
    )
    early = [s.Instead(None)] * is_early + [s.ALSO] * ("also" in words and s.ALSO not in tails)
    return finished(s.Clause(steps), (*early, *tails))


def continued(tokens: list[Token], predicate: Predicate, tails: Tails) -> s.Clause:
    """Without a duration of its own, it lasts as long as what it continues."""
    is_bare = tokens[0].kind.isupper() or tokens[0].kind == "the"
    is_order = tokens[0].kind == "gain" and not tokens[0].inflected
    borrows = is_order and all(isinstance(change, n.Borrow) for change in predicate.changes)
    steps = granting(n.This() if borrows else s.SAME, replace(predicate, additional=not borrows))
    return finished(s.Clause(steps, verbless=is_bare), tails)


def finished(clause: s.Clause, tails: Tails) -> s.Clause:
    tails = tuple(tail for tail in tails if tail is not None)
    if len({type(tail) for tail in tails}) < len(tails):
        raise Refusal("said-twice", "this says twice when, how long or how often")
    for tail in tails:
        if tail == _WHILE_IN_PLAY and [type(step) for step in clause.steps] == [n.Move]:
            move = next(walk(clause.steps))
            clause = replace(clause, steps=(s.Banishment(move.cards, move.to),))
        elif isinstance(tail, n.Moment):
            lasting = s.with_duration(clause.steps, tail, is_its_own=True)
            if lasting == clause.steps:
                raise Refusal("needless-duration", "this does not last, so it has no duration")
            clause = replace(clause, steps=lasting)
        elif isinstance(tail, s.Delay):
            clause = replace(clause, delay=tail.moment)
        elif isinstance(tail, s.Instead):
            clause = replace(clause, instead=tail)
        elif tail == AS_LONG:
            same = (
                s.AdditionalGrant(step.cards, step.changes)
                if isinstance(step, n.Grant) and not step.until
                else None
                for step in clause.steps
            )
            if None in (steps := tuple(same)):
                raise Refusal("needless-duration", "say how long this lasts")
            clause = replace(clause, steps=tuple(filter(None, steps)))
        elif tail == IF_ABLE:
            if n.Must not in map(type, walk(clause.steps)):
                raise Refusal("no-effect", 'leave out "if able": what cannot be done is not done')
        elif tail == s.ALSO:
            clause = replace(clause, also=True)
        else:
            clause = replace(clause, steps=_multiplied(clause.steps, *tail))
    return clause


def _multiplied(steps: s.Steps, per: int, of: n.Amount) -> s.Steps:
    """ "For every" scales a change's numbers, or else the number of cards acted on."""

    def scaled(number: n.Amount | None) -> n.Amount | None:
        return n.Scaled(number, per, of) if isinstance(number, int) and number else number

    def scale(node: Any) -> Any:
        match node:
            case n.Modify(_, by):
                return replace(node, by=scaled(by) or 0)
            case n.Mark(_, by):
                return replace(node, by=scaled(by) or 0)
            case n.Discount(times=times):
                return replace(node, times=scaled(times) or 0)
            case n.Roll(count):
                return replace(node, count=scaled(count) or 0)
            case n.Perform(_, number):
                return replace(node, number=scaled(number))
            case n.Damage(_, amount) | n.Stock(_, amount):
                return replace(node, amount=scaled(amount) or 0)
            case n.Quantity(least, most):
                return n.Quantity(scaled(least), scaled(most))
            case tuple():
                return map_children(node, scale)
        for name in ("changes", "count", "cards"):
            if hasattr(node, name) and getattr(node, name) != ():
                return replace(node, **{name: scale(getattr(node, name))})
        return node

    result: s.Steps = scale(steps)
    if result == steps:
        raise Refusal("misplaced-number", '"for every" needs a number that it can multiply')
    return result


def each_who_had(cards: Holding, deed: s.Mention | None = None) -> s.Subject:
    theirs = replace(cards, groups=tuple(replace(group, owner=s.THEY) for group in cards.groups))
    return s.Subject(n.Player.BOTH, only_if=was_done_to(theirs, deed or s.Mention("done")))


def when_next(player: n.Player, deeds: s.Events, until: n.Moment) -> s.Lead:
    return next_time_lead(player_does(player, deeds), until)


def headed_chain(gate: s.Gate, items: s.Items) -> s.Items:
    return (gate, s.Link.COLON, *items)


def after_deeds(player: n.Player, deeds: s.Events) -> s.Lead:
    if any(deed.happens not in ("roll", "perform") for deed in deeds):
        raise Refusal("unclear-trigger", 'write "When", or "At the end of the battle"')
    return s.Lead(player_does(player, deeds))


def as_it_is_played(_noun: Noun) -> s.Lead:
    return s.Lead((n.When("play", (n.This(),), n.Player.YOU),))


def and_everywhere(noun: Noun, predicate: Predicate, aliases: tuple[n.Is, ...]) -> s.Items:
    rules = rule_clause(everywhere_also(noun, aliases))
    return (*rules, s.Link.AND, s.Clause(granting(n.This(), predicate)))


def cost_of_effect(
    player: n.Player, _modal: str, cost: s.Steps, when: s.Item | None, rest: s.Items | None
) -> s.Items:
    """ "You may A to activate this effect. B" is "You may A: B"."""
    if player is not n.Player.YOU or not isinstance(when, s.Trailing | None):
        raise Refusal("misplaced-cost", "write the cost, a colon, and then the effect")
    paid = s.Clause(cost, s.Subject(player), optional=True)
    return (*([when.what] if when else []), paid, s.Link.COLON, *(rest or ()))


def cost_of_effect_last(
    player: n.Player, modal: str, cost: s.Steps, rest: s.Items | None
) -> s.Items:
    return cost_of_effect(player, modal, cost, None, rest)


def at_end_of_turn_in_which(clause: s.Clause, events: s.Events) -> s.Items:
    return (*after_turn_in_which(events), clause)


def either_lead(*events: s.Events) -> s.Lead:
    return s.Lead(tuple(event for each in events for event in each))


def now_or_after_battle(now: s.Events, in_battle: s.Events) -> s.Lead:
    return s.Lead(now, other=after_battle_in_which(in_battle))


def lasting_sentence(
    tokens: list[Token], sequel: s.Sequel | None, items: s.Items, until: n.Moment
) -> s.Sentence:
    if not isinstance(items[-1], s.Clause):
        raise Refusal("needless-duration", "it is not clear what lasts so long")
    return sentence(tokens, sequel, (*items[:-1], finished(items[-1], (until,))))


def lead_then_limit(lead: s.Items | s.Lead, limit: s.Heading, items: s.Items) -> s.Items:
    return chain(lead, s.Restriction(limit), items)


def next_time_within(until: n.Moment, events: s.Events) -> s.Lead:
    return next_time_lead(events, until)


def if_done_this_turn(tokens: list[Token], cards: Phrase, events: s.Events) -> s.Gate:
    return s.Gate(was_done(cards, events).condition, span=span_of(tokens))


def if_attack_misses() -> s.Items:
    """That is known only once the battle is over."""
    missed = no_battle_deed(n.Player.OPPONENT, takes_damage(n.Cause("battle"))).condition
    return s.Delay(n.Moment("battle_end")), s.Gate(missed)


def after_aside(tokens: list[Token], lead: s.Lead, items: s.Items) -> s.Items:
    """The dash that closes an aside does for a comma too."""
    if not {("-", "both"), ("-", "all")} & set(pairwise(token.kind for token in tokens)):
        raise OtherParse("no aside ends here")
    return (lead, *items)


def lead_while(fact: Fact, events: s.Events) -> s.Lead:
    if not any(part in IN_BATTLE for part in walk(fact.condition)) or not events[0].player:
        raise OtherParse("only a battle is the occasion of what a player does")
    return s.Lead(only_then(events, fact.condition))


def lead_and_later(lead: s.Lead, events: s.Events, until: n.Moment, items: s.Items) -> s.Items:
    return (lead, s.Lead(events, until), *items)


def lead_if(lead: s.Lead, condition: n.Condition) -> s.Items:
    return (s.Gate(condition), lead)


def after_doing(
    tokens: list[Token], _ending: str, role: str, cards: Holding | s.Mention,
    early: Source | None, to: n.Place | None, late: Source | None,
) -> s.Gate:  # fmt: skip
    deed = done(role, early or late, to)
    return s.Gate(did_so(tokens, n.Player.YOU, (cards, deed)).condition, span=span_of(tokens))


def toll_as_order(
    player: n.Player, deeds: s.Events, until: n.Moment | None, payer: n.Player, cost: s.Steps
) -> s.Clause:
    """What must be done before a deed is its price."""
    return tolled(player, deeds, (until,), payer, cost, ())


def when_beaten_there(cards: Phrase) -> s.Lead:
    return s.Lead(
        card_does(cards, (n.When("ko", cause=n.Cause("battle")),)), n.Moment("battle_end")
    )
