"""Reads a game in a scenario's words: as facts to expect, and as lines to show."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import groupby, takewhile
from typing import Any

from cardlang.formats.entries import Word
from cardlang.interpreter.game import Game
from cardlang.kernel.state import Card
from cardlang.language.nodes import REMOVED
from cardlang.language.parsing.tokens import split_signature
from cardlang.records.recorder import wording
from cardlang.records.words import words_of
from cardlang.scenarios.driver import driver
from cardlang.scenarios.facts import winner
from cardlang.scenarios.names import BLANK_ID, PLAYERS, Names, tokens_in_play
from cardlang.trials.stager import stager

Facts = dict[str, dict[str, Any]]


def facts_of(game: Game, names: Names) -> Facts:
    """All that a scenario can say of the named cards and of the players."""
    known, staging = driver(game.name).facts, stager(game.name)
    own = {split_signature(word)[0] for word in names.defined(Word.KEYWORD)}

    def is_known(keyword: str) -> bool:
        return keyword in known.keywords or split_signature(keyword)[0] in own

    facts: Facts = {}
    for uid, name in names.by_uid.items():
        card = game.state.cards[uid]
        facts[name] = {
            "zone": card.zone,
            "name": game.faces[uid].name,
            "controller": PLAYERS[card.owner],
            "markers": card.all_markers,
            "under": len(card.under),
            **{stat: game.stat(card, stat) for stat in ("power", "cost")},
            **{flag: getattr(card, flag) for flag in known.flags},
            **staging.card_facts(game, card),
            "keywords": frozenset(word for word in game.keywords(card) if is_known(word)),
        }
    for seat, player in enumerate(PLAYERS):
        piles = game.state.piles[seat]
        zones = (*known.piles, *_other_zones(game))
        facts[player] = {zone: len(_lying(game, piles[zone])) for zone in zones}
        tokens = (game.faces[uid].name for uid in tokens_in_play(game, seat))
        facts[player]["tokens"] = dict(Counter(filter(names.can_be_token, tokens)))
        for zone in known.ordered_piles:
            for end, order in (("top", 1), ("bottom", -1)):
                facts[player][f"{zone}_{end}"] = _named_run(piles[zone][::order], names)[::order]
        facts[player] |= staging.player_facts(game, seat)
    return facts


def _other_zones(game: Game) -> list[str]:
    """Those that no game's table shows by itself."""
    return [REMOVED, *words_of(game.name).own_zones(game.zones)]


def _lying(game: Game, pile: list[Card]) -> list[Card]:
    return [card for card in pile if not game.is_gone(card)]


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
            elif unlike and key in ("markers", "tokens"):
                counts = dict.fromkeys(unlike[0] or (), 0) | value
                found.setdefault(name, {})[key] = counts[""] if list(counts) == [""] else counts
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
    called = {zone: words_of(game.name).zone(zone) for zone in driver(game.name).areas}
    called |= {zone: zone for zone in _other_zones(game)}
    return [
        {
            name: ", ".join(_listed(game, _lying(game, piles[z]), labels))
            for z, name in called.items()
        }
        | stager(game.name).show_side(game, seat)
        for seat, piles in enumerate(game.state.piles)
    ]


def _listed(game: Game, cards: list[Card], labels: Mapping[int, str]) -> Iterator[str]:
    def is_blank(card: Card) -> bool:
        is_plain = game.printed(card.uid).id == BLANK_ID and not (
            card.face_up or card.rested or card.hidden
        )
        return is_plain and card.zone not in game.zones_in_play

    for are_blanks, run in groupby(cards, is_blank):
        if are_blanks:
            yield f"{(blanks := len(list(run)))} blank{'s' * (blanks > 1)}"
            continue
        for card in run:
            state = ", ".join(_state(game, card, labels))
            name = labels.get(card.uid, game.printed(card.uid).name)
            if card.flipped and name == game.printed(card.uid).name:
                name = game.faces[card.uid].name
            yield f"{name} ({state})" if state else name


def _state(game: Game, card: Card, labels: Mapping[int, str]) -> Iterator[str]:
    face, in_play = game.faces[card.uid], card.zone in game.zones_in_play
    if in_play and face.kind in game.terms.has_stat["power"]:
        yield str(game.stat(card, "power"))
    if (cost := game.stat(card, "cost")) != face.cost and not card.hidden:
        yield f"cost {cost}"
    yield from (f"[{keyword}]" for keyword in sorted(game.keywords(card)) if in_play)
    yield from ["rested"] * card.rested + ["face-up"] * card.face_up + ["hidden"] * card.hidden
    yield from ["negated"] * game.is_negated(card.uid)
    yield from ["token"] * face.is_token + ["back side up"] * card.flipped
    if face.name != face.front.name and not (card.flipped and face.other_side):
        yield f"a copy of {face.name}"
    for name, count in card.all_markers.items():
        yield f"{count} {name} marker{'s' * (count != 1)}".replace("  ", " ")
    if card.under:
        beneath = [game.state.cards[uid] for uid in card.under]
        yield f"over {' and '.join(_listed(game, beneath, labels))}"
    parts = {at for at in face.part_of if isinstance(at, int)}
    for at, ability in enumerate(face.abilities):
        if face.is_gained(at) and at not in parts:
            yield f'"{wording(game.name, ability)}"'
    yield from stager(game.name).show_card(game, card)
