"""The set's own cards and tokens, which take the parts that a text names."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from cardlang.cards import CardDefinition
from cardlang.errors import UnplayableCard
from cardlang.formats.library import Library, term_keys
from cardlang.interpreter.face_compiler import FaceCompiler
from cardlang.interpreter.faces import Face
from cardlang.language.parsing.tokens import name_key, split_signature
from cardlang.trials.pieces import TOKENS, Demands, Piece

Word = tuple[str, str]
"""An aspect, such as `type`, and the key of a name."""
Part = tuple[CardDefinition, bool]
"""A card, with whether it is a token."""


@dataclass(frozen=True)
class Company:
    card: CardDefinition
    """The card that is tried."""
    library: Library | None = field(default=None, compare=False)
    lends_cards: bool = True
    """If not, every part goes to a made-up card, of the kind that its name calls for."""

    _parts: dict[Word, list[Part]] = field(default_factory=dict, compare=False)

    @cached_property
    def cards(self) -> list[CardDefinition]:
        return self._others(self.library.values() if self.library is not None else ())

    @cached_property
    def has_cards(self) -> bool:
        return self.library is not None and any(map(self._is_other, self.library.values()))

    @cached_property
    def tokens(self) -> list[CardDefinition]:
        """Besides those that its text names."""
        tokens = self.library.tokens.values() if self.library is not None else ()
        return [each for each in tokens if each.game == self.card.game]

    def _is_other(self, card: CardDefinition) -> bool:
        return card.game == self.card.game and card.id != self.card.id

    def _others(self, cards: Iterable[CardDefinition | None]) -> list[CardDefinition]:
        """Those whose ids begin like its own come first."""
        others, code = filter(self._is_other, filter(None, cards)), self.card.id.partition("-")[0]
        return sorted(others, key=lambda each: each.id.partition("-")[0] != code)

    def _having(self, aspect: str, key: str) -> list[Part]:
        """The cards, and then the tokens, of which those that the card's text names come first."""
        if (word := (aspect, key)) not in self._parts:
            entries = self.library.by_term.get(word, ()) if self.library is not None else ()
            cards = self._others(entry.card for entry in entries)
            if aspect == "keyword" and self._keywords:
                cards = [card for card in self.cards if word in self._keywords_of(card)]
            self._parts[word] = [(card, False) for card in cards] + [
                (token, True)
                for token in (*self._named_tokens, *self.tokens)
                if word in (("class", "token"), *term_keys(token), *self._keywords_of(token))
            ]
        return self._parts[word]

    def _keywords_of(self, other: CardDefinition) -> Iterator[Word]:
        """Of those that the tried card uses."""
        return (("keyword", name_key(word)) for word in self._keywords if f"[{word}" in other.text)

    @cached_property
    def _keywords(self) -> list[str]:
        return [split_signature(name)[0] for name, _ in self.card.glossary.keywords]

    @cached_property
    def stand_ins(self) -> "Company":
        return replace(self, lends_cards=False)

    @property
    def _named_tokens(self) -> list[CardDefinition]:
        words = self.card.glossary
        return [replace(token, game=self.card.game, glossary=words) for token in words.tokens]

    def namesakes(self, demands: Demands) -> list[CardDefinition]:
        """The real cards that have the name which is asked for."""
        names = demands.values("name") if self.has_cards else ()
        return [card for name in names for card, _ in self._having("name", name_key(name))]

    def true_to_name(self, demands: Demands) -> Demands | None:
        """The name of a real card goes only to a card of its kind."""
        if not (named := self.namesakes(demands)):
            return demands
        kinds = tuple(k for k in demands.kinds if any(card.category.endswith(k) for card in named))
        return replace(demands, kinds=kinds) if kinds else None

    def understudies(self, piece: Piece, compiler: FaceCompiler) -> Iterator[Face]:
        """Those that have a name, type or set's keyword which is asked of the piece."""
        if piece.start == TOKENS:  # text makes only the token that it names
            parts = [(token, True) for token in self._named_tokens if piece.demands.values("name")]
        elif not self.lends_cards:
            parts = []
        else:
            asked = [(aspect, name_key(word)) for aspect, word in piece.demands.has]
            found = (
                self._having(of, split_signature(word)[0] if of == "keyword" else word)
                for of, word in asked
            )
            parts = min(filter(None, found), key=len, default=[])
        for card, is_token in parts:
            with suppress(UnplayableCard):
                yield compiler.front(card, is_token)
