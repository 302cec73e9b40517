"""The set's own cards and tokens, which take the parts that a text names."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from cardlang.cards import CardDefinition
from cardlang.errors import UnplayableCard
from cardlang.formats.library import Library
from cardlang.interpreter.face_compiler import FaceCompiler
from cardlang.interpreter.faces import Face
from cardlang.language.parsing.tokens import name_key
from cardlang.trials.pieces import TOKENS, Piece

_NAMING = ("name", "number", "type", "character", "trait")


@dataclass(frozen=True, slots=True)
class Company:
    card: CardDefinition
    """The card that is tried."""
    cards: tuple[CardDefinition, ...] = ()
    tokens: tuple[CardDefinition, ...] = ()
    """Besides those that its text names."""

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

    def understudies(self, piece: Piece, compiler: FaceCompiler) -> Iterator[Face]:
        """Those that have a name, type or set's keyword which is asked of the piece."""
        words = self.card.glossary
        own_keywords = " ".join(dict(words.keywords))
        named = {(of, name_key(value)) for of, value in piece.demands.has if of in _NAMING}
        keywords = [word for word in piece.demands.values("keyword") if word in own_keywords]

        def is_named(card: CardDefinition) -> bool:
            terms = (*card.terms, ("number", card.id))
            has_term = any((of, name_key(value)) in named for of, value in terms)
            return has_term or any(f"[{word}" in card.text for word in keywords)

        if not (named or keywords or piece.is_token):
            return
        tokens = [replace(each, game=self.card.game, glossary=words) for each in words.tokens]
        tokens += self.tokens * (piece.start != TOKENS)
        parts = [(card, False) for card in self.cards if not piece.is_token and is_named(card)]
        parts += [(card, True) for card in tokens if piece.is_token or is_named(card)]
        for card, is_token in parts:
            with suppress(UnplayableCard):
                yield compiler.front(card, is_token)
