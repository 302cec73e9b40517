"""Compiles a When into a test of happenings, for triggers, replacements and prohibitions alike."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from cardlang.interpreter.faces import Pattern, every
from cardlang.interpreter.snapshots import as_it_was
from cardlang.kernel.state import NO_CARD, UNDER
from cardlang.language.filters import kind_of
from cardlang.language.nodes import (
    FIELD,
    OTHER,
    SUBJECT,
    Cause,
    Group,
    Happened,
    Moment,
    Or,
    Pool,
    Ref,
    This,
    Triggered,
    When,
)
from cardlang.language.tree import walk

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game
    from cardlang.interpreter.happenings import Happening
    from cardlang.interpreter.queries import Queries
    from cardlang.kernel.machine import Frame


def pattern(queries: "Queries", event: When) -> Pattern:
    if event.nth:
        return _nth(pattern(queries, replace(event, nth=0)), event)
    tests: list[Pattern] = []
    if name := event.name:
        tests.append(lambda game, frame, seen: seen.name == name)
    if event.subject:
        tests.append(_card_test(queries, "card", event.subject))
    if event.player and _is_own_discard(event, queries.terms.discard):
        tests.append(_card_test(queries, "card", (Group(event.player),)))
    elif event.player:
        players = queries.players(event.player)
        tests.append(lambda game, frame, seen: seen.player in players(game, frame))
    if event.other:
        tests.append(_card_test(queries, "other", event.other))
    if event.origin:
        origins = queries.zones(Group(zones=event.origin))
        # A move within the field, such as giving DON!!, removes nothing from it.
        within = () if event.to or event.happens == "trash" else origins
        tests.append(lambda game, frame, seen: seen.origin in origins and seen.to not in within)
    if event.under:
        is_host = queries.fitting(event.under)
        tests.append(lambda g, f, it: it.origin != UNDER or is_host(g, f, g.state.cards[it.host]))
    if event.to:
        zones = queries.zones(Group(zones=tuple(event.to.split("/"))))
        inside = zones if event.to == FIELD else ()  # nor does such a move add anything to it
        tests.append(lambda game, frame, seen: seen.to in zones and seen.origin not in inside)
    if (event.origin, event.to) == (("hand",), queries.terms.discard):
        tests.append(lambda game, frame, seen: seen.how != "rule")  # using a card is no discard
    if timing := event.timing:
        tests.append(lambda game, frame, seen: seen.timing == timing or timing in seen.skills)
    if event.before_main:
        tests.append(_is_before_main)
    if event.cause:
        tests += _cause_tests(queries, event.cause)
    if event.during:
        holds = queries.condition(event.during)
        tests.append(lambda game, frame, seen: holds(game, _with_numbers(frame, seen)))
    if event.unless:
        excepted = pattern(queries, event.unless)
        tests.append(lambda game, frame, seen: not excepted(game, frame, seen))
    return every(tests) or (lambda game, frame, seen: True)


def looking_back(ability: Triggered) -> Triggered:
    """The end of "a battle in which" sets it off, though its card came only during the battle.

    One that follows its own card, or names the event's cards, has to hear the event itself.
    """
    if ability.waits_for != Moment("battle_end"):
        return ability
    names_them = any(isinstance(it, Ref) and it.label in (SUBJECT, OTHER) for it in walk(ability))
    if names_them or This() in walk(ability.events):
        return ability
    earlier_on = Or(tuple(Happened(event, in_battle=True) for event in ability.events))
    return replace(ability, events=(When("battle_over", during=earlier_on),), waits_for=None)


def _is_before_main(game: "Game", frame: "Frame", seen: "Happening") -> bool:
    return all(kind != "main_start" for kind, _ in game.history[: seen.serial])


def _with_numbers(frame: "Frame", seen: "Happening") -> "Frame":
    if seen.numbers:
        frame = frame.copy()
        frame.values.update(seen.numbers)
    return frame


def earlier(kind: str) -> str:
    """What a happening of a past turn is called in the history, and in `Face.recalls`."""
    return f"earlier {kind}"


def counted_kinds(event: When) -> tuple[str, ...]:
    """Where the cards played in a turn are counted, those that are only used count too."""
    return ("play", "use") if event.happens == "play" else (event.happens,)


def _nth(matches: Pattern, event: When) -> Pattern:
    kinds = counted_kinds(event)

    def is_nth(game: "Game", frame: "Frame", seen: "Happening") -> bool:
        if not matches(game, frame, seen):
            return False
        past = [
            it.serial for kind, it in game.history if kind in kinds and matches(game, frame, it)
        ]
        before = past.index(seen.serial) if seen.serial in past else len(past)
        return before == event.nth - 1

    return is_nth


def _is_own_discard(event: When, pile: str) -> bool:
    """A player discards what goes from their hand to their pile, whoever has picked it."""
    owners = {getattr(pool, "owner", None) for pool in event.subject} - {None, event.player}
    is_discard = event.origin == ("hand",) and (event.happens == "trash" or event.to == pile)
    return is_discard and not owners


def _card_test(queries: "Queries", field: str, pools: Sequence[Pool]) -> Pattern:
    fits, place = queries.fitting(pools), ("card", "other", "source").index(field)

    def test(game: "Game", frame: "Frame", seen: "Happening") -> bool:
        uid = getattr(seen, field)
        return uid != NO_CARD and fits(game, frame, as_it_was(game, uid, seen.snapshots[place]))

    return test


def _cause_tests(queries: "Queries", cause: Cause) -> list[Pattern]:
    tests: list[Pattern] = []
    if cause.skill == "this":
        tests.append(lambda game, frame, seen: queries.skills == seen.skills)
    elif cause.skill:  # the rules carry out some keywords, such as [Blocker]
        tests.append(lambda game, frame, seen: cause.skill in seen.skills)
    elif cause.how:
        tests.append(lambda game, frame, seen: seen.how == cause.how)
    else:
        tests.append(lambda game, frame, seen: seen.how != "rule")
    if cause.player:
        players = queries.players(cause.player)
        tests.append(lambda game, frame, seen: seen.cause_player in players(game, frame))
    if cause.other_than_skill:
        tests.append(lambda game, frame, seen: cause.other_than_skill not in seen.skills)
    if cause.source:
        tests.append(_card_test(queries, "source", cause.source))
        kinds = {kind_of(pool) if isinstance(pool, Group) else "" for pool in cause.source}
        if kinds <= queries.terms.playable and (nowhere := queries.terms.nowhere):
            tests.append(lambda g, f, it: as_it_was(g, it.source, it.snapshots[2]).zone != nowhere)
    return tests
