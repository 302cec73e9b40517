"""Reads a game in a scenario's words: as facts to expect, and as lines to show."""

from collections.abc import Iterator, Mapping
from itertools import groupby, takewhile
from typing import Any

from cardlang.interpreter.game import Game
from cardlang.kernel.state import Card
from cardlang.records.words import words_of
from cardlang.scenarios.driver import driver
from cardlang.scenarios.facts import winner
from cardlang.scenarios.names import BLANK_ID, PLAYERS, Names
from cardlang.trials.stager import stager

Facts = dict[str, dict[str, Any]]


def facts_of(game: Game, names: Names) -> Facts:
    """All that a scenario can say of the named cards and of the players."""
    known, staging = driver(game.name).facts, stager(game.name)
    facts: Facts = {}
    for uid, name in names.by_uid.items():
        card = game.state.cards[uid]
        facts[name] = {
            "zone": card.zone,
            **{stat: game.stat(card, stat) for stat in ("power", "cost")},
            **{flag: getattr(card, flag) for flag in known.flags},
            **staging.card_facts(game, card),
            "keywords": game.keywords(card) & set(known.keywords),
        }
    for seat, player in enumerate(PLAYERS):
        piles = game.state.piles[seat]
        facts[player] = {zone: len(piles[zone]) for zone in known.piles}
        for zone in known.ordered_piles:
            for end, order in (("top", 1), ("bottom", -1)):
                facts[player][f"{zone}_{end}"] = _named_run(piles[zone][::order], names)[::order]
        facts[player] |= staging.player_facts(game, seat)
    return facts


def _named_run(cards: list[Card], names: Names) -> list[str]:
    uids = takewhile(names.by_uid.__contains__, (card.uid for card in cards[:10]))
    return [names.by_uid[uid] for uid in uids]


def differences(now: Facts, *others: Facts) -> Facts:
    """The facts that are not so in one of the others, as `expect` writes them."""
    found: Facts = {}
    for name, facts in now.items():
        for key, value in facts.items():
            unlike = [each[name].get(key) for each in others if each[name].get(key) != value]
            if unlike and key == "keywords":
                said = {"has": sorted(value - unlike[0]), "lacks": sorted(unlike[0] - value)}
                found.setdefault(name, {}).update({k: v for k, v in said.items() if v})
            elif unlike and value != [] and None not in unlike:
                found.setdefault(name, {})[key] = value
    return found


def outcome_of(game: Game, names: Names, *others: Game) -> dict[str, Any]:
    """What to expect of a game, to tell it from these others."""
    expected: dict[str, Any] = differences(*(facts_of(each, names) for each in (game, *others)))
    for name in (f"{player}.leader" for player in PLAYERS):
        if game.state.cards[names.uids[name]].zone != "leader":
            expected.pop(name, None)  # by now that is the name of another card
    return expected | ({"winner": winner(game)} if game.outcome else {})


def table(game: Game, labels: Mapping[int, str]) -> list[dict[str, str]]:
    """For each player, what lies in each zone."""
    zones, called = driver(game.name).areas, words_of(game.name).zone
    return [
        {called(zone): ", ".join(_listed(game, piles[zone], labels)) for zone in zones}
        | stager(game.name).show_side(game, seat)
        for seat, piles in enumerate(game.state.piles)
    ]


def _listed(game: Game, cards: list[Card], labels: Mapping[int, str]) -> Iterator[str]:
    def is_blank(card: Card) -> bool:
        is_plain = game.definition(card.uid).id == BLANK_ID and not (card.face_up or card.rested)
        return is_plain and card.zone not in game.zones_in_play

    for are_blanks, run in groupby(cards, is_blank):
        if are_blanks:
            yield f"{(blanks := len(list(run)))} blank{'s' * (blanks > 1)}"
            continue
        for card in run:
            state = ", ".join(_state(game, card))
            name = labels.get(card.uid, game.definition(card.uid).name)
            yield f"{name} ({state})" if state else name


def _state(game: Game, card: Card) -> Iterator[str]:
    face, in_play = game.faces[card.uid], card.zone in game.zones_in_play
    if in_play and face.kind in game.terms.has_stat["power"]:
        yield str(game.stat(card, "power"))
    if (cost := game.stat(card, "cost")) != face.cost:
        yield f"cost {cost}"
    yield from (f"[{keyword}]" for keyword in sorted(game.keywords(card)) if in_play)
    yield from ["rested"] * card.rested + ["face-up"] * card.face_up
    yield from ["negated"] * game.is_negated(card.uid)
    yield from stager(game.name).show_card(game, card)
