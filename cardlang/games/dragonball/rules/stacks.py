"""Cards that lie on one another, flipped Leaders, and a Unison's markers (13, 21, 23)."""

from collections.abc import Callable, Sequence

from cardlang.games.dragonball.rules.terms import face
from cardlang.interpreter.card_steps import by_their_players, move_by_rule
from cardlang.interpreter.game import Game
from cardlang.kernel.events import Marked, ModifierBegan, Moved
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import Card, Modifier
from cardlang.language.tree import walk
from cardlang.rules.combat import leave_battle

_ALONE = "alone"
_POWER = ("power", "fixed_power", "base_power")


def modifiers_on(game: Game, card: Card) -> list[Modifier]:
    return [m for m in game.state.modifiers if m.card == card.uid and m.era == card.era]


def drop(
    game: Game,
    cards: Sequence[Card],
    why: str,
    must_go: Callable[[Game, Card], bool] = lambda game, card: True,
    to: str = "drop",
) -> None:
    """The rules put away cards that cannot stay. An "instead" can send them elsewhere."""
    if cards:
        move_by_rule(game, cards, to, by_their_players(cards[0].owner), why, must_go=must_go)


def can_drop(game: Game, card: Card) -> bool:
    return game.allows(("move",), card, Frame((), card.owner), "drop")


def cover(game: Game, top: Card, covered: Sequence[Card]) -> None:
    """The new top card inherits power modifiers and a role in battle."""
    for card in covered:
        for modifier in modifiers_on(game, card):
            if modifier.aspect in _POWER:
                game.modifiers_made += 1
                inherited = modifier._replace(id=game.modifiers_made, card=top.uid, era=top.era)
                if modifier.id in game.lapses:
                    game.lapses = {**game.lapses, inherited.id: game.lapses[modifier.id]}
                game.emit(ModifierBegan(inherited))
        leave_battle(game, card, top)
        game.carry(Moved((*card.under, card.uid), "under", "cover", host=top.uid))
    if covered and any(getattr(node, "alone", False) for node in walk(face(game, top).abilities)):
        game.emit(Marked(_covers(top), covered[-1].uid))
    game.forget_board()


def _covers(top: Card) -> str:
    """A mark: the card that lies next under this one."""
    return f"covers {top.uid}"


def leave_alone(game: Game, frame: Frame) -> None:
    """The card that the frame next moves out of a stack leaves the others in play."""
    frame.values[_ALONE] = True


def break_up(game: Game, top: Card, was_rested: bool, keeps_its_area: bool, frame: Frame) -> None:
    """What becomes of the lower cards, now that the top one has left play."""
    lower = [game.state.cards[uid] for uid in top.under]
    if top.zone == "under" and keeps_its_area:
        game.emit(Moved(top.under, "under", "cover", host=top.host))
    elif face(game, top).kind == "leader":
        leaders = [card for card in lower if face(game, card).kind == "leader"]
        old = [card for card in leaders if not face(game, card).is_z][-1]
        game.emit(Moved((old.uid,), "leader", "uncover", rested=was_rested))
        if others := tuple(card.uid for card in lower if card is not old):
            game.emit(Moved(others, "under", "cover", host=old.uid))
    elif frame.values.pop(_ALONE, False):
        covered = game.state.marks.get(_covers(top))  # others are put beneath it later
        uncovered = next((uid for uid in top.under if uid == covered), top.under[0])
        rest = [uid for uid in top.under if uid != uncovered]
        if game.faces[uncovered].kind not in ("battle", "extra"):
            drop(game, lower, why="uncover")
            return
        game.emit(Moved((uncovered,), "battle", "uncover", rested=was_rested))
        if rest:
            game.emit(Moved(tuple(rest), "under", "cover", host=uncovered))
        game.forget_board()
    else:
        drop(game, lower, why="uncover")


def turning_over(game: Game, card: Card) -> None:
    """A Leader keeps its mode and power modifiers, and no other."""
    if card.zone == "leader":
        game.end_modifiers([m.id for m in modifiers_on(game, card) if m.aspect not in _POWER])


def lost_markers(game: Game, card: Card) -> None:
    if card.zone == "unison" and card.markers:
        game.end_modifiers([modifier.id for modifier in modifiers_on(game, card)])
    elif card.zone == "unison":
        drop_if_spent(game, card)


def drop_if_spent(game: Game, unison: Card) -> bool:
    is_spent = not (unison.markers or unison.hidden) and can_drop(game, unison)
    drop(game, [unison] * is_spent, why="no_markers", must_go=lambda game, card: not card.markers)
    return is_spent
