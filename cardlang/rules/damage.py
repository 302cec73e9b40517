"""Damage, which is proposed to a Leader and takes life cards one at a time; and an empty deck."""

from cardlang.interpreter.card_steps import conclude, move_by_rule, proposed
from cardlang.interpreter.choices import hidden_card
from cardlang.interpreter.game import Game
from cardlang.interpreter.happenings import ANY_PLAYER, Happening
from cardlang.interpreter.replacements import PROPOSED, proposing
from cardlang.kernel.events import Noted
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import NO_CARD, Card

_DISCARDING = ("trash", "move")


def begin(
    game: Game, program: Program, player: int, amount: int, cause: Frame, **manner: bool
) -> None:
    frame = game.push(program, cause.player, cause.source, cause.cause, **manner)
    frame.values.update(actor=player, left=amount, skills=cause.values.get("skills", frozenset()))
    frame.cards[PROPOSED] = (leader_of(game, player).uid,) * (amount > 0)


def lands(game: Game, frame: Frame) -> bool:
    """Damage that was forbidden or replaced ends here, and its effect learns so."""
    victim, amount = frame.values["actor"], frame.values["left"]
    if not frame.cards[PROPOSED]:
        game.stack.pop()
        if frame.cause == "effect":
            effect = next(each for each in reversed(game.stack) if each.program != frame.program)
            conclude(effect, False, amount <= 0)
        return False
    game.emit(Noted("damage", victim, (), (amount,)))
    if frame.player != victim:
        dealt = Happening(frame.source, frame.player, frame.cause, frame.source, frame.player)
        game.notice("deal_damage", dealt._replace(skills=frame.values["skills"]))
    return True


def lift(game: Game, frame: Frame, why_discarded: str) -> None:
    """Leaves the answered life card in PROPOSED if it is bound for the hand.

    A ban beats a keyword that would discard it. One on what a player may add stops no damage.
    """
    frame.values["left"] -= 1
    card, pile = game.state.cards[hidden_card(game, frame.answer)], game.terms.discard
    frame.cards[PROPOSED] = ()
    if frame.values.get("discards"):
        lost = game.happening(card, frame, pile)._replace(player=frame.player)
        if not any(game.forbids(kind, lost) for kind in _DISCARDING):
            move_by_rule(game, [card], pile, frame, why_discarded, _DISCARDING)
            return
    if not game.forbids("move", Happening(card.uid, ANY_PLAYER, origin="life", to="hand")):
        frame.cards[PROPOSED] = (card.uid,)


def leader_of(game: Game, player: int) -> Card:
    return game.state.piles[player]["leader"][0]


def check_decks(game: Game) -> None:
    """An empty deck loses at once, even in the middle of an effect."""
    out = [leader_of(game, player) for player in (0, 1) if not game.state.piles[player]["deck"]]
    if out:
        game.notice("deck_out", *[Happening(NO_CARD, leader.owner) for leader in out])
        frame = game.push(_DECK_OUT, game.state.turn_player)
        frame.cards.update(losers=(), out=tuple(leader.uid for leader in out))


def _next_loser(game: Game, frame: Frame) -> None:
    if frame.cards["out"]:
        frame.cards[PROPOSED], frame.cards["out"] = frame.cards["out"][:1], frame.cards["out"][1:]
        frame.values["actor"] = proposed(game, frame)[0].owner
        return
    game.stack.pop()
    if losers := proposed(game, frame, "losers"):
        game.end(1 - losers[0].owner if len(losers) == 1 else None, "empty deck")


def _confirm_loser(game: Game, frame: Frame) -> None:
    frame.cards["losers"] += frame.cards[PROPOSED]
    frame.pc = 0


_DECK_OUT: Program = (_next_loser, *proposing(("deck_out",)), _confirm_loser)
