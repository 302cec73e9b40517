"""Rule processing: what the rules do by themselves at each checkpoint (21)."""

from cardlang.games.dragonball.rules import negation, stacks
from cardlang.games.dragonball.rules.terms import HIDDEN, face
from cardlang.interpreter.game import Game
from cardlang.interpreter.markers import change_markers
from cardlang.kernel.decisions import Decision, option
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import Card


def process_rules(game: Game) -> bool:
    """Does one thing, if there is any to do."""
    if game.effects() is game.rules_idle_under:
        return False
    if game.state.modifiers:
        negation.erase_gained_skills(game)
    subjects, faces = game.subjects(), game.faces
    is_held_up = False  # by a ban, which can cease to apply with no change to the table
    for player in (game.state.turn_player, 1 - game.state.turn_player):
        piles = game.state.piles[player]
        unusual = [
            card
            for card in piles["battle"]
            if card.uid in subjects
            or faces[card.uid].power <= 0
            or "Unique" in faces[card.uid].keywords
        ]
        powerless = [card for card in unusual if _is_powerless(game, card)]
        is_held_up |= bool(powerless)
        if spent := [card for card in powerless if stacks.can_drop(game, card)]:
            stacks.drop(game, spent, why="no_power", must_go=_is_powerless)
            return True
        for unison in piles["unison"]:
            by_rule, is_weak = Frame((), player), unison.markers and _is_powerless(game, unison)
            is_held_up |= bool(is_weak or not unison.markers)
            if is_weak and game.allows(("unmark",), unison, by_rule):
                change_markers(game, unison, -1, by_rule)
                return True
            if stacks.drop_if_spent(game, unison):
                return True
        if unusual and len(piles["battle"]) > 1 and _duplicates(game, player):
            game.stack.append(Frame(_KEEP_ONE, player))
            return True
    if not is_held_up:
        game.rules_idle_under = game.effects()
    return False


def _is_powerless(game: Game, card: Card) -> bool:
    printed = face(game, card)
    if printed.kind in ("extra", HIDDEN) or (printed.power > 0 and not game.effects()):
        return False
    return game.stat(card, "power") <= 0


def namesakes(game: Game, card: Card, player: int) -> list[Card]:
    """The player's cards in play that have its name."""
    piles, names = game.state.piles[player], game.traits(card, "name")
    in_play = piles["battle"] + piles["unison"]
    return [other for other in in_play if names & game.traits(other, "name")]


def has_unique_namesake(game: Game, card: Card, player: int) -> bool:
    piles = game.state.piles[player]
    for other in piles["battle"] + piles["unison"]:
        if game.has(other, "Unique") and game.traits(card, "name") & game.traits(other, "name"):
            return True
    return False


def _duplicates(game: Game, player: int) -> list[Card]:
    for card in game.state.piles[player]["battle"]:
        if game.has(card, "Unique") and len(same := namesakes(game, card, player)) > 1:
            return same
    return []


def _offer(game: Game, frame: Frame) -> None:
    options = tuple(option("card", card.uid) for card in _duplicates(game, frame.player))
    game.ask(frame, Decision(frame.player, "keep_unique", options))


def _drop_others(game: Game, frame: Frame) -> None:
    game.stack.pop()
    others = [card for card in _duplicates(game, frame.player) if card.uid != frame.answer.card]
    stacks.drop(game, others, why="unique")


_KEEP_ONE: Program = (_offer, _drop_others)
