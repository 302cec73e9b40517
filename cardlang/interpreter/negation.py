"""Negation: what is left of a card's keywords and abilities, or of an attack."""

from typing import TYPE_CHECKING

from cardlang.interpreter.card_steps import conclude, proposed
from cardlang.interpreter.faces import Routine, Static
from cardlang.interpreter.queries import actor
from cardlang.interpreter.replacements import PROPOSED, proposing
from cardlang.kernel.events import Marked, Noted
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import Card
from cardlang.language.parsing.tokens import split_signature

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game


def keeps(game: "Game", card: Card, keyword: str) -> bool:
    table, uid, face = game.effects(), card.uid, game.faces[card.uid]
    is_negated, is_total = ("negated", uid) in table, game.terms.negates_gains
    is_gained = keyword in table.get(("keyword", uid), ())
    if not (is_gained or keyword in face.keywords):
        return False
    names = {keyword, split_signature(keyword)[0], "keyword"}
    if not names.isdisjoint(table.get(("negated skill", uid), ())):
        return not is_total and _is_regained(game, card, keyword, names)
    if is_gained:
        return not (is_negated and is_total)
    whole = face.part_of.get(keyword)
    return keeps(game, card, whole) if whole else not is_negated


def _is_regained(game: "Game", card: Card, keyword: str, names: set[str]) -> bool:
    """What a card gains after a negation is not negated (8-2-4)."""
    for each in reversed(game.state.modifiers):
        if (each.card, each.era) == (card.uid, card.era):
            if each.aspect == "negated skill" and each.value in names:
                break
            if (each.aspect, each.value) == ("keyword", keyword):
                return True
    return False


def silences(game: "Game", ability: Routine | Static, uid: int) -> bool:
    """An ability that a set's own keyword stands for works as long as that keyword does."""
    named = ability.labels.intersection(game.effects().get(("negated skill", uid), ()))
    face = game.faces[uid]
    if keyword := face.part_of.get(ability.index):
        return bool(named - {"non-keyword"}) or not keeps(game, game.state.cards[uid], keyword)
    is_spared = face.is_gained(ability.index) and not game.terms.negates_gains  # 8-2-4
    return bool(named) or (game.is_negated(uid) and not is_spared)


def can_be_negated(game: "Game", frame: Frame, card: Card) -> bool:
    entries = [e for each in game.faces[card.uid].safeguards for e in each.entries(game, card.uid)]
    bans = [value for key, value in entries if key == ("cannot", "negate")]
    is_safe = any(matches(game, own, game.happening(card, frame)) for _, matches, own in bans)
    return not is_safe and game.allows(("negate",), card, frame)


def negatable_keywords(game: "Game", frame: Frame, card: Card) -> list[str]:
    having = game.keywords(card) if can_be_negated(game, frame, card) else frozenset()
    return sorted(game.terms.without_families(having))


def attack_goes_on(game: "Game") -> bool:
    """It has not been negated, and has lost neither of its cards."""
    marks = game.state.marks
    return "attacker" in marks and "target" in marks and "negated" not in marks


def _propose_negation(game: "Game", frame: Frame) -> None:
    frame.cards[PROPOSED] = ()
    if attack_goes_on(game):
        attacker = game.state.cards[int(game.state.marks["attacker"])]
        if not game.forbids("negate_attack", game.happening(attacker, frame)):
            frame.cards[PROPOSED] = (attacker.uid,)


def _negate_attack(game: "Game", frame: Frame) -> None:
    attackers = proposed(game, frame) if attack_goes_on(game) else []
    for attacker in attackers:
        game.notice("negate_attack", game.happening(attacker, frame))
        game.emit(Marked("negated", 1))
        game.emit(Noted("attack_negated", frame.player, (attacker.uid,)))
    conclude(frame, bool(attackers), bool(attackers))


NEGATING_ATTACK = (
    _propose_negation,
    *proposing(("negate_attack",), can_be_banned=False),
    _negate_attack,
)


def end_battle(game: "Game", frame: Frame) -> None:
    """As a negation does, but nothing that protects or watches the attack has a say."""
    if done := "battle" in game.state.marks and "negated" not in game.state.marks:
        game.emit(Marked("negated", 1))
        game.emit(Noted("battle_ended", actor(frame)))
    conclude(frame, done, done)
