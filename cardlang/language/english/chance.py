"""Builds what is said of dice, coins and declarations."""

from dataclasses import replace
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.english.arithmetic import has_parity
from cardlang.language.english.conditions import Predication, card_is
from cardlang.language.english.holdings import Fact, tally_is
from cardlang.language.english.phrases import Phrase
from cardlang.language.english.sentences import span_of
from cardlang.language.english.terms import Noun
from cardlang.language.english.traits import Comparison, between
from cardlang.language.filters import joined
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import rewrite, walk
from cardlang.limits import MOST_DICE

_RESULT = n.Named("result")
_MOST_SIDES = 1000

rule = Rules()
rule.constants(
    six_sided=6, the_result=_RESULT, random_order=(("at_random", True),), kind_aspect="kind",
    rolls_a_die=(n.When("roll", name="die"),), flips_a_coin=(n.When("roll", name="coin"),),
    reroll=(s.Reroll(),), per_point=(1, _RESULT), parity_aspect="parity",
    declare_parity=(n.Declare("parity"),), declare_name=(n.Declare("name"),),
    has_declared_name=n.Declared("name"),
)  # fmt: skip


def _so_many(count: int, sides: int | None) -> s.Steps:
    if not 0 < count <= MOST_DICE:
        raise Refusal("out-of-range", f"from 1 to {MOST_DICE} dice or coins are used at once")
    return (n.Roll(count, sides),)


def roll_dice(*numbers: int) -> s.Steps:
    *count, sides = numbers
    if not 1 < sides <= _MOST_SIDES:
        raise Refusal("out-of-range", f"a die has from 2 to {_MOST_SIDES} sides")
    return _so_many(count[0] if count else 1, sides)


def flip_coins(count: int = 1) -> s.Steps:
    return _so_many(count, None)


def coin_face(word: str) -> str:
    return f"{word}s"


def faces_shown(face: str) -> n.Amount:
    return n.Named(face)


def coin_shows(face: str) -> n.Condition:
    return n.Compare(s.OneCoin(face), ">=", 1)


def so_many_faces(number: int, bound: n.Operator | None, face: str) -> n.Condition:
    return related_faces(bound or "==", number, face)


def related_faces(relation: n.Operator, number: int, face: str) -> n.Condition:
    return n.Compare(n.Named(face), relation, number)


def so_many_came_up(comparison: Comparison, face: str) -> Fact:
    return tally_is(n.Named(face), comparison)


def won_flip(tokens: list[Token], player: n.Player) -> Fact:
    """Heads wins."""
    is_won = any(token.kind == "win" for token in tokens)
    return player_rolled(player, coin_shows("heads" if is_won else "tails"))


def comes_up(tokens: list[Token], outcome: n.Condition) -> s.Events:
    is_die = _RESULT in walk(outcome)
    if is_die != (tokens[0].kind == "roll"):
        raise Refusal("wrong-kind", "a die is rolled, and a coin is flipped")
    return (n.When("roll", during=outcome, name="die" if is_die else "coin"),)


def wins_a_flip() -> s.Events:
    return (n.When("roll", during=coin_shows("heads"), name="coin"),)


def all_came_up(side: n.Compare) -> Fact:
    other = "tails" if side.left == s.OneCoin("heads") else "heads"
    return Fact(related_faces("==", 0, other))


def result_is(number: int, bound: n.Operator) -> n.Condition:
    return n.Compare(_RESULT, bound, number)


def result_between(low: int, high: int) -> n.Condition:
    if low >= high:
        raise Refusal("misplaced-number", "put the lower result first")
    return tally_is(_RESULT, between(low, high)).condition


def result_among(*numbers: int) -> n.Condition:
    return joined(n.Or, [result_is(number, "==") for number in numbers])


def result_has_parity(remainder: int) -> n.Condition:
    return has_parity(_RESULT, remainder)


def came_up(outcome: n.Condition) -> Fact:
    return Fact(outcome)


def player_rolled(player: n.Player, outcome: n.Condition) -> Fact:
    own = rewrite(outcome, lambda it: replace(it, player=player) if isinstance(it, n.Named) else it)
    return Fact(own, player)


def on_outcome(tokens: list[Token], outcome: n.Condition) -> s.Gate:
    return s.Gate(outcome, span=span_of(tokens))


def outcome_chain(outcome: n.Condition, items: s.Items) -> s.Items:
    return (s.Gate(outcome), *items)


def _beats(first: n.Player, relation: n.Operator, second: n.Player) -> n.Condition:
    return n.Compare(n.Named("result", first), relation, n.Named("result", second))


def results_compare(first: n.Player, relation: n.Operator, second: n.Player) -> Fact:
    if first is second:
        raise Refusal("unclear-list", "compare one player with the other")
    return Fact(_beats(first, relation, second))


def best_roller(relation: n.Operator) -> s.Subject:
    yours, theirs = (_beats(a, relation, b) for a, b in (s.SIDES, s.SIDES[::-1]))
    return s.Subject(n.Player.OPPONENT, only_if=theirs, yours_if=yours)


def declare(aspect: n.Declarable) -> s.Steps:
    return (n.Declare(aspect),)


def declare_kind(*nouns: Noun) -> s.Steps:
    if any(noun.plural or noun.filters or not noun.kind for noun in nouns):
        raise Refusal("wrong-kind", "list the kinds of card that can be declared")
    return (n.Declare("kind", tuple(noun.kind for noun in nouns)),)


def declared(tokens: list[Token], aspect: n.Declarable) -> n.Filter:
    if tokens[0].kind == "that":
        return s.JustDeclared(aspect)
    return n.Limit("cost", "==", n.Named("declared")) if aspect == "cost" else n.Declared(aspect)


def matches_declared() -> Predication:
    return Predication(s.JustDeclared(None))


def cost_of_parity(trait: n.Filter) -> n.Filter:
    if getattr(trait, "aspect", "") != "parity":
        raise OtherParse("this is no parity")
    return trait


def aspect_is_declared(cards: Phrase, aspect: n.Declarable, trait: n.Filter) -> Fact:
    if getattr(trait, "aspect", "cost") != aspect:
        raise Refusal("wrong-kind", f"a {aspect} is compared with a {aspect}")
    return card_is(cards, Predication(trait))


def declare_so_many(number: int, aspect: n.Declarable) -> s.Steps:
    if number != 1:
        raise Refusal("misplaced-number", "one is declared at a time")
    return declare(aspect)


def declare_within(*parts: Any) -> s.Steps:
    *times, bounds = parts
    limits = {operator: amount for operator, amount in bounds if isinstance(amount, int)}
    if times not in ([], [1]) or "<=" not in limits or set(dict(bounds)) - {"<=", ">="}:
        raise Refusal("misplaced-number", 'write "1 number that is 3 or less", or "from 1 to 3"')
    numbers = range(limits.get(">=", 0), limits["<="] + 1)
    if not 0 < len(numbers) <= _MOST_NUMBERS:
        raise Refusal("out-of-range", f"one of at most {_MOST_NUMBERS} numbers is declared")
    return (n.Declare("cost", tuple(map(str, numbers))),)


_MOST_NUMBERS = 21


def is_declared_number(stat: str) -> n.Filter:
    return n.Limit(stat, "==", n.Named("declared"))
