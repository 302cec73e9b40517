"""What sound text needs besides its words: a back to turn to, and tokens that can be played."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardlang.cards import CardDefinition, Glossary
from cardlang.formats.entries import Entry, Origin
from cardlang.games import rulebook
from cardlang.language import nodes as n
from cardlang.language.parsing.tokens import name_key
from cardlang.language.problems import Problem
from cardlang.language.tree import walk, walk_with_quotes

_TURNING = re.compile(r"(?i)flip|transform|over\b")


def unmet_needs(entry: Entry, text: str) -> Iterator[Problem]:
    """For the text of one side. A card that plays a refused token is refused with it."""
    card, words = entry.card, entry.glossary
    if card is None or not (words.tokens or _may_flip(card, words)):
        return
    reading = rulebook(entry.game).read(text, entry.category, words)
    for ability, span in zip(reading.abilities or (), reading.spans, strict=True):
        if _lacks_back(card, ability) and entry.record.origin is not Origin.PUBLISHED:
            hint = 'give it one, as "back: {name: ..., text: ...}"'
            yield Problem("no-back", "this card has no back to turn to", *span, hint=hint)
        refused = _refused_tokens(ability, card) if words.tokens else ()
        if found := next((f for f in refused if not (entry.word and f[0] == card.name)), None):
            message = f"the {found[0]} token cannot be played: {found[1]}"
            yield Problem("bad-token", message, *span)


def tokens_played(abilities: object, words: Glossary) -> list[CardDefinition]:
    """Those of the set's tokens that the abilities name as new ones, each with the words."""
    names = {
        name_key(item.value).removesuffix(" token")
        for node in walk_with_quotes(abilities)
        if isinstance(node, n.Group) and node.zones == ("tokens",)
        for item in node.filters
        if isinstance(item, n.Is) and item.aspect == "name"
    }
    played = (token for token in words.tokens if name_key(token.name) in names)
    return [replace(token, glossary=words) for token in played]


def _may_flip(card: CardDefinition, words: Glossary) -> bool:
    texts = (card.text, *(text for _, text in words.keywords))
    return card.back is None and any(map(_TURNING.search, texts))


def _lacks_back(card: CardDefinition, abilities: object) -> bool:
    flips = (node for node in walk(abilities) if isinstance(node, n.Flip))
    return card.back is None and any(flip.cards == n.This() for flip in flips)


def _refused_tokens(ability: n.Ability, card: CardDefinition) -> Iterator[tuple[str, str]]:
    """Each one's name, and why. They may come of a keyword that is given, or of another token."""
    rules, words = rulebook(card.game), card.glossary
    parser = rules.parser.knowing(words)
    waiting: list[Iterable[n.Ability]] = [(ability,)]
    met: set[str] = set()
    while waiting:
        abilities = tuple(waiting.pop())
        for keyword in set(parser.custom.given_by(abilities)) - met:
            met.add(keyword)
            waiting.append(rules.read(f"[{keyword}]", None, words).abilities or ())
        for token in (t for t in tokens_played(abilities, words) if t.name not in met):
            met.add(token.name)
            for side in token.sides:
                reading = rules.read(side.text, token.category, token.own_words)
                errors = (each for each in reading.problems if each.severity == "error")
                yield from ((token.name, error.message) for error in errors)
                if _lacks_back(token, reading.abilities):
                    yield token.name, "it has no back to turn to"
                waiting.append(reading.abilities or ())
