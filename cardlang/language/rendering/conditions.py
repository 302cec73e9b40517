"""Says what must be true."""

from dataclasses import replace
from typing import assert_never

from cardlang.language.building.conditions import ORDINALS
from cardlang.language.nodes import (
    Amount,
    And,
    Compare,
    Condition,
    Count,
    Did,
    Group,
    Happened,
    Matches,
    Named,
    Not,
    Operator,
    Or,
    Player,
    Select,
    StatOf,
    Sum,
    Turn,
)
from cardlang.language.rendering import amounts, descriptions, events
from cardlang.language.rendering.english import agreeing, with_article
from cardlang.language.rendering.voice import Unsayable, Voice

_LATENESS = {"==": "", ">=": " or later", "<=": " or earlier"}


def gate(voice: Voice, test: Condition) -> str:
    """The condition with its "if", or with "unless" where it has no negative form."""
    if isinstance(test, Not) and not _has_negative(test.condition):
        return f"unless {condition(voice, test.condition)}"
    return f"if {condition(voice, test)}"


def _has_negative(test: Condition) -> bool:
    if isinstance(test, Happened):
        return bool(test.event.player) or test.event.happens not in ("defeat", "deal_damage")
    if isinstance(test, Compare):
        return isinstance(test.right, int) and bool(_one_players(test.left))
    return isinstance(test, Did)


def condition(voice: Voice, test: Condition) -> str:
    if own := voice.wording.condition(voice, test):
        return own
    match test:
        case Compare():
            return _compared(voice, test)
        case Matches():
            raise Unsayable(test)
        case Turn(player):
            return f"it is {voice.owner(player)} turn"
        case Did():
            return {Player.YOU: "you do", Player.OPPONENT: "they do"}.get(
                voice.last_actor, "each player does"
            )
        case Happened(event):
            return events.past(voice, event, negated=False)
        case Not(inner):
            return _negated(voice, inner)
        case And(parts):
            return _joined(voice, parts, "and", "each player has")
        case Or(parts):
            return _joined(voice, parts, "or", "either you or your opponent has")
        case _:
            assert_never(test)


def _negated(voice: Voice, test: Condition) -> str:
    match test:
        case Did():
            return f"{condition(voice, test)} not"
        case Happened(event):
            return events.past(voice, event, negated=True)
        case Compare(left, operator, int(number)) if groups := _one_players(left):
            lacks = amounts.has(voice, groups[0].owner, "do not have")
            exactly = "exactly " * (operator == "==" and number > 0)
            return f"{lacks} {exactly}{_holding(voice, groups, operator, number)}"
    return f"it is not so that {condition(voice, test)}"


def _joined(voice: Voice, parts: tuple[Condition, ...], joint: str, of_both: str) -> str:
    """Two facts about the same cards become one, which can then stand in a list of other facts."""
    match parts:
        case (Compare(left, operator, int(number)), Compare(again, other, int(second))):
            groups = _one_players(left)
            theirs = Count(tuple(replace(group, owner=Player.OPPONENT) for group in groups))
            if groups and left != again and parts[1] == Compare(theirs, operator, number):
                with voice.acting(Player.BOTH):
                    own = [replace(group, owner=Player.ACTOR) for group in groups]
                    return f"{of_both} {_holding(voice, own, operator, number)}"
            if groups and left == again and joint == "or" and operator in amounts.BOUNDS:
                first = amounts.comparison(voice, operator, number)
                rest = _holding(voice, groups, other, second)
                return f"{amounts.has(voice, groups[0].owner)} {first} or {rest}"
            if left == again and (joint, operator, other) == ("and", ">=", "<="):
                return f"{amounts.amount(voice, left)} is {number} to {second}"
    link = voice.prefer(f" {joint} ", f", {joint} ")
    return link.join(condition(voice, part) for part in parts)


def _one_players(amount: Amount) -> list[Group]:
    """The groups that are counted, if they are all yours or all your opponent's."""
    pools = amount.among if isinstance(amount, Count) else ()
    owners = {getattr(pool, "owner", None) for pool in pools}
    if owners not in ({Player.YOU}, {Player.OPPONENT}):
        return []
    return [pool for pool in pools if isinstance(pool, Group)]


def _mirrored(left: Amount, right: Amount) -> list[Group]:
    """The first amount's group, if the second counts the same cards of the other player."""
    match _one_players(left), _one_players(right):
        case [own], [other] if own != other == replace(own, owner=other.owner):
            return [own]
    return []


def _how_many(voice: Voice, operator: Operator, number: int, cards: str) -> str:
    if (operator, number) == (">=", 1):
        return with_article(cards)
    if (operator, number) == ("==", 0) and not cards.startswith("Life"):
        return f"no {cards}"
    return f"{amounts.comparison(voice, operator, number)} {cards}"


def _is_one(operator: Operator, number: int) -> bool:
    return number == 1 and operator in (">=", "==")


def _holding(voice: Voice, groups: list[Group], operator: Operator, number: int) -> str:
    cards = amounts.held(voice, groups, plural=not _is_one(operator, number))
    return _how_many(voice, operator, number, cards)


def _compared(voice: Voice, test: Compare) -> str:
    match test:
        case Compare(Named("turn"), operator, int(number)) if 0 < number <= len(ORDINALS):
            return f"it is your {ORDINALS[number - 1]} turn{_LATENESS[operator]}"
        case Compare(Count((first, *_)), operator, number) if amounts.done_to(first):
            pass
        case Compare(left, operator, int(number)) if groups := _one_players(left):
            holding = _holding(voice, groups, operator, number)
            return f"{amounts.has(voice, groups[0].owner)} {holding}"
        case Compare(Count(among), operator, int(number)) if isinstance(among[0], Group):
            groups = [pool for pool in among if isinstance(pool, Group)]
            plural = not _is_one(operator, number)
            anywhere = not any(group.owner or group.zones for group in groups)
            cards = voice.wording.terms(voice, groups, plural) if anywhere else None
            cards = cards or descriptions.located(voice, groups, plural)
            return f"there {agreeing('be', plural)} {_how_many(voice, operator, number, cards)}"
        case Compare(left, operator, right) if groups := _mirrored(left, right):
            if operator not in "<>":
                there = voice.wording.source(voice, _one_players(right)[0], "in")
                relation = voice.wording.relations[operator]
                return f"{amounts.amount(voice, left)} is {relation} the number {there}"
            more = f"{'less' if operator == '<' else 'more'} {amounts.held(voice, groups, True)}"
            rival = voice.player(_one_players(right)[0].owner)
            return f"{amounts.has(voice, groups[0].owner)} {more} than {rival}"
        case Compare(left, "<=" | ">=", Sum((other, int(gap)))):
            margin = f"at least {abs(gap)} {'less' if gap < 0 else 'more'} than"
            return f"{_tally(voice, left)} is {margin} {_tally(voice, other)}"
    return f"{_tally(voice, test.left)} is {amounts.comparison(voice, test.operator, test.right)}"


def _tally(voice: Voice, amount: Amount) -> str:
    if isinstance(amount, StatOf) and isinstance(amount.cards, Select):
        cards = amounts.counted(voice, amount.cards.among, plural=True)
        return f"the total {voice.stat(amount.stat)} of {cards}"
    return amounts.amount(voice, amount)
