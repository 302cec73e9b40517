"""A set's keywords, tokens and zones, in the text of made-up cards and in a scenario."""

from typing import Any

from cardlang.cards import CardDefinition, Glossary
from cardlang.formats.game_format import game_format
from cardlang.games import rulebook
from cardlang.interpreter.faces import Face
from cardlang.language.parsing.tokens import split_signature
from cardlang.trials.pieces import Unbuildable
from cardlang.trials.sketch import Sketch

_CARRIERS = (
    "[{}]",
    "[{}] Draw 1 card.",
    "[Auto][{}] Draw 1 card.",
    "[Activate: Main][{}] Draw 1 card.",
)
"""Text that has a keyword, for each sort that a set can define."""


def keyword_typed(words: Glossary, keyword: str) -> str:
    """With a number, if it takes one and has none."""
    takes_number = dict(split_signature(name) for name, _ in words.keywords).get(keyword)
    return f"{keyword} 1" if takes_number else keyword


def is_own_keyword(words: Glossary, keyword: str) -> bool:
    name = split_signature(keyword)[0]
    return any(split_signature(each)[0] == name for each, _ in words.keywords)


def keyword_line(sketch: Sketch, kind: str, keyword: str) -> str:
    """Text that gives a card of this kind one of the set's keywords."""
    typed = keyword_typed(sketch.company.card.glossary, keyword)
    for line in (each.format(typed) for each in _CARRIERS):
        if reads(sketch, line, kind):
            return line
    raise Unbuildable


def reads(sketch: Sketch, text: str, kind: str | None = None) -> bool:
    card = sketch.company.card
    return rulebook(card.game).read(text, kind, card.glossary).abilities is not None


def made_up_face(sketch: Sketch, kind: str, text: str) -> Face:
    card = sketch.company.card
    return sketch.stager.compiler.front(
        CardDefinition("", "", kind, card.game, text=text, glossary=card.glossary)
    )


def written_words(card: CardDefinition) -> dict[str, Any]:
    """The words that the card's text uses, as a scenario defines them."""
    words, fields_of = card.glossary, game_format(card.game).fields_of
    tokens = [fields_of(token) for token in words.tokens]
    written = {"keywords": dict(words.keywords), "tokens": tokens, "zones": list(words.zones)}
    return {key: value for key, value in written.items() if value}
