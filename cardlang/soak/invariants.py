"""What must hold of any game at any decision. Each check raises Broken, and changes nothing."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from cardlang.cards import CardDefinition
from cardlang.errors import IllegalAnswer
from cardlang.games import rulebook
from cardlang.interpreter.control import owner_of
from cardlang.interpreter.decrees import TURN_OVER
from cardlang.interpreter.game import Game
from cardlang.interpreter.views import determinize
from cardlang.kernel.decisions import DONE, NO, YES, Option
from cardlang.kernel.events import fold
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import NO_CARD, UNDER, Card, State
from cardlang.language.nodes import REMOVED
from cardlang.records.boards import board
from cardlang.records.log import Log
from cardlang.records.log_json import decode, encode
from cardlang.records.narration import story
from cardlang.records.prompts import prompt
from cardlang.records.recorder import record
from cardlang.records.resumption import resume
from cardlang.records.soundness import flaw

_PLAYED_ON = 25
"""Decisions for which a fork or a dealt game is followed."""


class Broken(Exception):
    """An invariant does not hold: a fault in cardlang, never in a user's cards."""


def _require(holds: object, message: str) -> None:
    if not holds:
        raise Broken(message)


def random_option(game: Game, rng: Random) -> Option:
    """An action first and then one of its options, so that rare actions get their turn."""
    assert game.decision is not None
    options = game.decision.options
    action = rng.choice(list(dict.fromkeys([each.action for each in options])))
    if action == options[-1].action:  # the last is most often to stop, which ends games idly
        action = rng.choice(options).action
    return rng.choice([each for each in options if each.action == action])


def cards_are_conserved(game: Game) -> None:
    """Every card lies in exactly one pile, which is its owner's and can hold it."""
    state, most = game.state, rulebook(game.name).limits.most
    found = []
    for player, piles in enumerate(state.piles):
        for zone, pile in piles.items():
            kinds = game.terms.holds.get(zone if zone in rulebook(game.name).zones else REMOVED)
            audience = state.audience(zone, player)
            _require(len(pile) <= most.get(zone, len(pile)), f"{len(pile)} cards are in {zone}")
            for card in pile:
                found.append(card.uid)
                if card is not state.cards[card.uid] or (card.owner, card.zone) != (player, zone):
                    raise Broken(f"card {card.uid} lies in {zone}, and is thought to be elsewhere")
                if kinds and game.faces[card.uid].kind not in kinds:
                    raise Broken(f"a {game.faces[card.uid].kind} card is in {zone}")
                if card.known & audience != audience:
                    raise Broken(f"card {card.uid} is hidden from a player who can see {zone}")
    _require(sorted(found) == [*range(len(state.cards))], "a card has vanished or is in two piles")
    stacked = {(uid, card.uid) for card in state.cards for uid in card.given + card.under}
    hosted = {(card.uid, card.host) for card in state.cards if card.host != NO_CARD}
    _require(stacked == hosted, "cards and their hosts disagree about what lies under what")


def decks_are_whole(game: Game, dealt: int) -> None:
    """The cards are those of the deck lists, and `dealt` in all but for tokens."""
    cards = game.state.cards
    _require(len(cards) == len(game.faces) >= dealt, "a card has appeared, or vanished")
    _require(all(face.is_token for face in game.faces[dealt:]), "a new card is no token")
    for player, deck in enumerate(game.decks):
        own = [c for c in cards if owner_of(game, c) == player]
        held = Counter(game.printed(c.uid).id for c in own if not game.faces[c.uid].is_token)
        listed = Counter(card.id for card in (deck.leader, *deck.cards))
        _require(all(held[key] == listed[key] for key in listed), "a deck's cards have changed")


def decision_is_sound(game: Game) -> None:
    """There is something to answer until the game ends, and it names no hidden card."""
    decision, state = game.decision, game.state
    _require((decision is None) != (game.outcome is None), "a game has a decision or an outcome")
    if decision is None:
        return
    options = decision.options
    _require(0 < len(options) == len(set(options)), f"{decision.kind}: no options, or one twice")
    for uid in {each.card for each in options if each.card is not None}:
        # An effect can outlast the sight of its card, and still has to be put in order.
        is_named = state.cards[uid].known >> decision.player & 1 or decision.kind == "effect_order"
        _require(is_named, f"a {decision.kind} decision offers a hidden card")
    if decision.kind == "main" and len(game.stack) == 1:
        _nothing_is_left_over(game)


def _nothing_is_left_over(game: Game) -> None:
    _require(not (game.waiting or game.set_off), "an effect still waits in a quiet Main Phase")
    _require("attacker" not in game.state.marks, "a battle has not been cleared away")
    for player, piles in enumerate(game.state.piles):
        for zone in rulebook(game.name).limits.passing:
            _require(not piles[zone], f"a card has been left in {zone}")
        is_private = all(card.known == 1 << player or card.face_up for card in piles["hand"])
        _require(is_private, "a card in hand is still shown after the effect that showed it")
    _require(TURN_OVER not in game.state.marks, "a turn goes on after it was ended")
    for card in game.state.cards:
        _keeps_only_what_it_can(game, card)
    _require(all(it.goes_on(game) for it in game.lapses.values()), "an effect has not lapsed")
    for modifier in game.state.modifiers:
        is_due = modifier.ends_for is None and modifier.not_before < game.state.turn
        is_overdue = modifier.ends in ("battle_end", "damage_end") or (
            modifier.ends == "turn_end" and is_due
        )
        _require(not is_overdue, f'a "{modifier.aspect}" effect has outlived its {modifier.ends}')


def _keeps_only_what_it_can(game: Game, card: Card) -> None:
    """Markers, a stack, its back side and another player's hold on it end when it leaves play."""
    _require(all(count > 0 for count in card.all_markers.values()), "a count of markers is below 1")
    is_blank = game.faces[card.uid].kind == "hidden"
    _require(card.hidden == is_blank, f"card {card.uid} does not show the side that is up")
    can_hide = card.zone in game.terms.table and not card.all_markers
    _require(can_hide or not card.hidden, f"card {card.uid}, in {card.zone}, cannot be hidden")
    if card.zone in game.zones_in_play:
        return
    face, where = game.faces[card.uid], f"card {card.uid}, in {card.zone},"
    _require(not (card.under or card.given), f"{where} still has cards under it")
    _require(not card.all_markers or game.can_hold_markers(card), f"{where} still has markers")
    _require(not card.flipped or face.kind == "leader", f"{where} still shows its back")
    _require(card.zone == REMOVED or not face.is_token, f"{where} is a token")
    _require(card.zone == UNDER or owner_of(game, card) == card.owner, f"{where} is the other's")


def caches_are_fresh(game: Game) -> None:
    """What has been kept through events is what would be worked out now."""
    if game.changed:
        return
    fresh = game.fork()
    fresh.forget_faces()
    is_same = _comparable(game.effects()) == _comparable(fresh.effects())
    _require(is_same and game.subjects() == fresh.subjects(), "the table of effects is stale")
    if game.rules_idle_under is game.effects():
        has_acted = fresh.process_rules() or len(fresh.events) > len(game.events)
        _require(not has_acted, "the rules have work to do, and are thought to have none")


def _comparable(held: object) -> object:
    """Each filling of the table has frames of its own."""
    match held:
        case dict():
            return {key: _comparable(value) for key, value in held.items()}
        case list() | tuple():
            return [_comparable(each) for each in held]
        case Frame():
            return held.player, held.source, held.cards, held.values
    return held


def log_folds_to_state(game: Game) -> None:
    folded = fold(game.zones, game.events)
    _require(folded.snapshot() == game.state.snapshot(), "folding the events gives another state")


def _everything(game: Game) -> object:
    frames = [(f.program, f.pc, f.player, f.answer, {**f.cards}, {**f.values}) for f in game.stack]
    return (
        game.state.snapshot(), list(game.events), list(game.answers), repr(game.decision), frames,
        list(game.faces), dict(game.attachments), game.waiting, game.set_off, game.history,
        game.view(0), game.view(1),
    )  # fmt: skip


def _play_on(game: Game, rng: Random) -> None:
    for _ in range(_PLAYED_ON):
        if game.decision:
            game.answer(random_option(game, rng))
    cards_are_conserved(game)
    decision_is_sound(game)


def fork_is_independent(game: Game, rng: Random) -> None:
    """A fork sees the same with nothing cached, plays on, and never touches its parent."""
    before, fork = _everything(game), game.fork()
    fork.forget_board()
    _require(_everything(fork) == before, "a fork differs from its parent, or a cache is stale")
    _play_on(fork, rng)
    _require(_everything(game) == before, "playing a fork has changed its parent")


def only_options_are_accepted(game: Game, rng: Random) -> None:
    assert game.decision is not None
    before, options = _everything(game), game.decision.options
    for each in options:
        fork = game.fork()
        fork.answer(each)
        decision_is_sound(fork)
    for other in _other_answers(game, rng):
        if type(other) is Option and other in options:
            continue
        try:
            game.answer(other)  # type: ignore[arg-type]
        except IllegalAnswer:
            continue
        raise Broken(f"{other!r} was accepted, and was not offered")
    _require(_everything(game) == before, "a refused answer has changed the game")


def _other_answers(game: Game, rng: Random) -> Iterable[object]:
    assert game.decision is not None
    offered, uid = rng.choice(game.decision.options), rng.randrange(len(game.faces))
    near = [offered._replace(card=uid), offered._replace(target=uid), offered._replace(number=99)]
    return [*near, *game.answers[-5:], YES, NO, DONE, Option("concede"), tuple(offered), 0, None]


def views_keep_secrets(game: Game, rng: Random) -> None:
    """A dealt game agrees with the view and plays on; nothing shown depends on a hidden card."""
    for player in (0, 1):
        view = game.view(player)
        known = {card.uid for card in game.state.cards if card.known >> player & 1}
        _require(set(view.cards) == known, "a view has a hidden card, or lacks a known one")
        _require(view.decision is None or view.decision.player == player, "another's decision")
        seed = rng.getrandbits(32)
        dealt = determinize(view, Random(seed))
        decks_are_whole(dealt, len(game.faces))
        cards_are_conserved(dealt)
        _require(dealt.view(player) == view, "a dealt game disagrees with its view")
        again = determinize(dealt.view(player), Random(seed))
        _require(_table(again) == _table(dealt), "a deal depends on what is hidden")
        if view.decision:
            asked = prompt(view)
            _require(asked == prompt(dealt.view(player)), "a prompt depends on what is hidden")
            _require(len(asked.labels) == len(view.decision.options), "an option has no label")
        _play_on(dealt, rng)


def _table(game: Game) -> list[list[str]]:
    piles = [pile for own in game.state.piles for pile in own.values()]
    return [[game.definition(card.uid).id for card in pile] for pile in piles]


def log_shows_live_values(game: Game) -> None:
    """The board from a log has the cards and values that each player's view has."""
    log = record(game, start=len(game.events))
    for player in (0, 1):
        piles = [pile for own in board(log, viewer=player).piles for pile in own.values()]
        pieces = {piece.uid: piece for pile in piles for piece in pile if piece}
        cards = game.view(player).cards.items()
        seen = {uid: card for uid, card in cards if not game.is_gone(game.state.cards[uid])}
        _require(set(pieces) == set(seen), "a board and a view show different cards")
        for uid, card in seen.items():
            piece = pieces[uid]
            logged = piece.power, piece.cost, frozenset(piece.keywords), piece.text
            same = logged == (card.power, card.cost, card.keywords, game.faces[uid].side.text)
            is_noted = card.zone == "hand" or game.zones[card.zone].in_play
            _require(same or not is_noted, f"the log has other values for {card.definition.id}")


def log_is_faithful(game: Game) -> None:
    """It survives saving, plays again to the same events, and is told with no secret given away."""
    log = record(game)
    _require(decode(json.loads(json.dumps(encode(log)))) == log, "a log changes when it is saved")
    _require(not (cause := flaw(log)), f"a log would not open: {cause}")
    if game.decks:
        _require(resume(log).events == game.events, "the same answers give another game")
    for viewer in (0, 1):
        narration_keeps_secrets(log, viewer)


def _renamed(card: CardDefinition, name: str) -> CardDefinition:
    return replace(card, name=name, back=card.back and replace(card.back, name=name))


def narration_keeps_secrets(log: Log, viewer: int) -> None:
    """Each card is given a name of its own, so that a line shows exactly which cards it names."""
    cards = tuple(_renamed(card, f"⟦{uid}⟧") for uid, card in enumerate(log.cards))
    state, applied = State(log.zones), 0
    seen: set[int] = set()
    before: set[int] = set()
    ever: set[int] = set()
    for line in story(replace(log, cards=cards), viewer=viewer):
        while applied <= line.event:
            hosts = {card.host for card in state.cards}
            log.events[applied].apply(state)
            applied += 1
            before, seen = seen, {card.uid for card in state.cards if card.known >> viewer & 1}
            ever |= seen
        named = {int(uid) for uid in re.findall(r"⟦(\d+)⟧", line.text)}
        # An effect's card, or the one that others lay under, is named after it has gone from sight.
        allowed = before | seen | (ever if line.kind == "ability" else ever & hosts)
        _require(named <= allowed, f"player {viewer} is told of a hidden card: {line.text}")
