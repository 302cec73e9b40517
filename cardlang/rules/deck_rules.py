"""The parts of deck building that cards themselves have a say in."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from cardlang.cards import CardDefinition, Deck
from cardlang.errors import IllegalDeck, UnplayableCard
from cardlang.interpreter.faces import Face
from cardlang.interpreter.game import Game
from cardlang.interpreter.queries import Queries
from cardlang.kernel.events import Created
from cardlang.language.nodes import DeckRule, This
from cardlang.rules.rulebook import DeckProblem


def named(card: CardDefinition) -> str:
    return f"{card.id} {card.name}"


@dataclass
class DeckJudge:
    """A game says how big a deck is and which cards it may hold; this does the rest."""

    game: type[Game]
    face_of: Callable[[CardDefinition], Face]
    own_rules: Callable[[Deck, Mapping[str, Any]], Iterator[DeckProblem]]
    usual_copies: Callable[[Face, Mapping[str, Any]], int | None]
    _legal: dict[tuple[int, str], tuple[Deck, list[Face]]] = field(default_factory=dict)

    def problems(self, deck: Deck, rules: Mapping[str, Any]) -> list[DeckProblem]:
        leader, problems = deck.leader, []
        if leader.category != "leader":
            message = f"{named(leader)} is not a Leader"
            problems.append(DeckProblem("deck-leader", message, leader.id))
        problems += self.own_rules(deck, rules)
        distinct = {card.id: card for card in deck.cards}
        faces = {}
        for card in (leader, *distinct.values()):
            try:
                faces[card.id] = self.face_of(card)
            except UnplayableCard as error:
                problems.append(DeckProblem("deck-unplayable", str(error), card.id))
        for card_id, copies in Counter(card.id for card in deck.cards).items():
            card = distinct[card_id]
            if card.category == "leader":
                message = f"{named(card)} is a second Leader"
                problems.append(DeckProblem("deck-leader", message, card_id))
            elif card_id in faces and leader.id in faces:
                problems += self._copies(faces[card_id], copies, faces[leader.id], rules)
        if leader.id in faces:
            problems += self._totals(
                [faces[c.id] for c in deck.cards if c.id in faces], faces[leader.id]
            )
        return problems

    def faces(self, deck: Deck, rules: Mapping[str, Any]) -> list[Face]:
        """Of a legal deck. It is judged once, for a batch starts thousands of games from it."""
        key = id(deck), repr(rules)
        if key not in self._legal:
            if problems := self.problems(deck, rules):
                raise IllegalDeck(f"{deck.name or 'the deck'}: {problems[0].message}")
            if len(self._legal) > 32:
                self._legal.clear()
            self._legal[key] = deck, [self.face_of(card) for card in deck.cards]
        return self._legal[key][1]

    def _copies(
        self, face: Face, copies: int, leader: Face, rules: Mapping[str, Any]
    ) -> Iterator[DeckProblem]:
        card = face.definition
        said = [r for r in _deck_rules(leader) if not r.in_all and self._covers(r, leader, face)]
        said += _deck_rules(face)
        most = said[0].copies if said else self.usual_copies(face, rules)
        if most == 0:
            message = f"{named(leader.definition)} does not allow {named(card)} in its deck"
            yield DeckProblem("deck-excluded", message, card.id)
        elif most is not None and copies > most:
            message = f"a deck can hold {most} of {named(card)}, and this has {copies}"
            yield DeckProblem("deck-copies", message, card.id)

    def _totals(self, cards: list[Face], leader: Face) -> Iterator[DeckProblem]:
        for rule in _deck_rules(leader):
            such = [face for face in cards if rule.in_all and self._covers(rule, leader, face)]
            if rule.copies is not None and len(such) > rule.copies:
                last = such[-1].definition
                message = (
                    f"{named(leader.definition)} allows {rule.copies} cards such as {named(last)} "
                    f"in all, and this has {len(such)}"
                )
                yield DeckProblem("deck-copies", message, last.id)

    def _covers(self, rule: DeckRule, leader: Face, face: Face) -> bool:
        """Filters are asked of a table that holds just these two cards."""
        if rule.cards == (This(),):
            return False
        table = self.game([leader, face], [0, 0], 0, False)
        table.emit(Created(0, "deck", 2))
        fits = Queries(table.terms).fitting(rule.cards)
        return fits(table, table.contexts[0], table.state.cards[1])


def _deck_rules(face: Face) -> list[DeckRule]:
    return [ability for ability in face.abilities if isinstance(ability, DeckRule)]
