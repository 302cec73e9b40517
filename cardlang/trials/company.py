"""The set's own cards and tokens, which take the parts that a text names."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from cardlang.cards import CardDefinition
from cardlang.errors import UnplayableCard
from cardlang.formats.library import Library
from cardlang.interpreter.face_compiler import FaceCompiler
from cardlang.interpreter.faces import Face
from cardlang.language.parsing.tokens import name_key, split_signature
from cardlang.trials.pieces import TOKENS, Demands, Piece


@dataclass(frozen=True)
class Company:
    card: CardDefinition
    """The card that is tried."""
    cards: tuple[CardDefinition, ...] = ()
    tokens: tuple[CardDefinition, ...] = ()
    """Besides those that its text names."""
    lends_cards: bool = True
    """If not, every part goes to a made-up card, of the kind that its name calls for."""

    @classmethod
    def of(cls, card: CardDefinition, library: Library | None) -> "Company":
        """Those whose ids begin like its own come first."""
        if library is None:
            return cls(card)
        others = [
            each for each in library.values() if each.game == card.game and each.id != card.id
        ]
        others.sort(key=lambda each: each.id.partition("-")[0] != card.id.partition("-")[0])
        tokens = [each for each in library.tokens.values() if each.game == card.game]
        return cls(card, tuple(others), tuple(tokens))

    @cached_property
    def _by_word(self) -> dict[tuple[str, str], list[tuple[CardDefinition, bool]]]:
        """Each with whether it is a token. The tokens that the card's text names come first."""
        index: dict[tuple[str, str], list[tuple[CardDefinition, bool]]] = {}
        keywords = [split_signature(name)[0] for name, _ in self.card.glossary.keywords]
        tokens = [(token, True) for token in (*self._named_tokens, *self.tokens)]
        for card, is_token in (*((card, False) for card in self.cards), *tokens):
            words = [*card.terms, ("number", card.id), *[("class", "token")] * is_token]
            words += [("keyword", word) for word in keywords if f"[{word}" in card.text]
            for aspect, word in words:
                index.setdefault((aspect, name_key(word)), []).append((card, is_token))
        return index

    @cached_property
    def stand_ins(self) -> "Company":
        return replace(self, lends_cards=False)

    @property
    def _named_tokens(self) -> list[CardDefinition]:
        words = self.card.glossary
        return [replace(token, game=self.card.game, glossary=words) for token in words.tokens]

    def namesakes(self, demands: Demands) -> list[CardDefinition]:
        """The real cards that have the name which is asked for."""
        names = demands.values("name") if self.cards else ()
        return [
            card for name in names for card, _ in self._by_word.get(("name", name_key(name)), ())
        ]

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
                self._by_word.get((of, split_signature(word)[0] if of == "keyword" else word))
                for of, word in asked
            )
            parts = min(filter(None, found), key=len, default=[])
        for card, is_token in parts:
            with suppress(UnplayableCard):
                yield compiler.front(card, is_token)
