"""Legal decks drawn at random. The rulebook's own check is the only judge, so it knows no game."""

from collections.abc import Iterable
from random import Random

from cardlang.cards import CardDefinition, Deck
from cardlang.errors import CardlangError
from cardlang.games import rulebook
from cardlang.rules.settings import Rules

_UNFINISHED = "deck-size"
_MOST_AT_ONCE = 4


class DeckBuilder:
    """Draws from one game's cards. Those whose text is refused are left out."""

    def __init__(self, cards: Iterable[CardDefinition], game: str, rules: Rules = None) -> None:
        self._rulebook = rulebook(game)
        self._rules = rules
        self._pool = sorted((card for card in cards if card.game == game), key=lambda c: c.id)
        self._leaders = [card for card in self._pool if card.category == "leader"]
        self._allowed: dict[tuple[str, str], bool] = {}

    def deck(self, rng: Random) -> Deck:
        """The same generator gives the same deck, whatever was drawn before."""
        for leader in rng.sample(self._leaders, len(self._leaders)):
            if self._faults(leader, []) <= {_UNFINISHED} and (deck := self._filled(leader, rng)):
                return deck
        raise CardlangError(f"no legal {self._rulebook.name} deck can be built from these cards")

    def _filled(self, leader: CardDefinition, rng: Random) -> Deck | None:
        order = rng.sample(self._pool, len(self._pool))
        if rng.random() < 0.5:  # much text works only beside cards of the Leader's own kind
            order.sort(key=lambda card: _families(card).isdisjoint(_families(leader)))
        cards: list[CardDefinition] = []
        size = -1
        while len(cards) > size:
            size = len(cards)
            for card in order:
                for _ in range(rng.randint(1, _MOST_AT_ONCE) if self._allows(leader, card) else 0):
                    faults = self._faults(leader, [*cards, card])
                    if faults - {_UNFINISHED}:
                        break
                    cards.append(card)
                    if not faults:
                        return Deck(leader, tuple(cards), leader.id)
        return None

    def _allows(self, leader: CardDefinition, card: CardDefinition) -> bool:
        key = leader.id, card.id
        if key not in self._allowed:
            self._allowed[key] = self._faults(leader, [card]) <= {_UNFINISHED}
        return self._allowed[key]

    def _faults(self, leader: CardDefinition, cards: list[CardDefinition]) -> set[str]:
        problems = self._rulebook.check_deck(Deck(leader, tuple(cards)), self._rules)
        return {problem.code for problem in problems}


def _families(card: CardDefinition) -> set[str]:
    return {*card.types, *card.traits, *card.characters}
