"""Reads a game in a scenario's words: as facts to expect, and as lines to show."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardlang.interpreter.game import Game
from cardlang.kernel.state import Card
from cardlang.records.words import words_of
from cardlang.scenarios.driver import driver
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
                run = _named_run(piles[zone][::order], names)[::order]
                facts[player][f"{zone}_{end}"] = run
        facts[player] |= staging.player_facts(game, seat)
    return facts


def _named_run(cards: list[Card], names: Names) -> list[str]:
    run = []
    for card in cards[:10]:
        if card.uid not in names.by_uid:
            break
        run.append(names.by_uid[card.uid])
    return run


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


def table(game: Game, labels: Mapping[int, str]) -> list[dict[str, str]]:
    """For each player, what lies in each zone."""
    zones = list(driver(game.name).areas)
    sides = []
    for seat, piles in enumerate(game.state.piles):
        side = {
            words_of(game.name).zone(zone): ", ".join(_listed(game, piles[zone], labels))
            for zone in zones
        }
        sides.append(side | stager(game.name).show_side(game, seat))
    return sides


def _listed(game: Game, cards: list[Card], labels: Mapping[int, str]) -> Iterator[str]:
    blanks = 0
    for card in cards:
        is_plain = game.definition(card.uid).id == BLANK_ID and not card.face_up
        if is_plain and card.zone not in game.zones_in_play and not card.rested:
            blanks += 1
            continue
        if blanks:
            yield f"{blanks} blank{'s' * (blanks > 1)}"
        blanks = 0
        state = ", ".join(_state(game, card))
        name = labels.get(card.uid, game.definition(card.uid).name)
        yield f"{name} ({state})" if state else name
    if blanks:
        yield f"{blanks} blank{'s' * (blanks > 1)}"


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
