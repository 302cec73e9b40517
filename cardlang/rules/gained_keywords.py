"""Lets cards gain a set's own keywords.

Every card that can be in play is compiled with the abilities of each keyword that some card of
the game can give. They are at work only while the card has that keyword.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Protocol

from cardlang.cards import CardDefinition
from cardlang.games import rulebook
from cardlang.interpreter.faces import Face, Gainable
from cardlang.language import nodes as n
from cardlang.language.own_keywords import as_printed


class FaceOf(Protocol):
    def __call__(self, card: CardDefinition, gainable: Gainable = ..., /) -> Face: ...


def gainable(faces: Iterable[Face]) -> Gainable:
    found = dict(each for f in faces if f.definition.glossary.keywords for each in _given_by(f))
    return tuple((keyword, part) for keyword in sorted(found) for part in found[keyword])


@lru_cache(maxsize=8192)
def _given_by(face: Face) -> tuple[tuple[str, tuple[n.Ability, ...]], ...]:
    card = face.definition
    parser = rulebook(card.game).parser.knowing(card.own_words)
    found: dict[str, tuple[n.Ability, ...]] = {}
    waiting = parser.custom.given_by(face.abilities)
    while waiting:
        if (keyword := waiting.pop()) not in found:
            meaning = as_printed(parser.custom.meaning(keyword, None, parser))
            found[keyword] = tuple(map(_as_gained, meaning))
            waiting += parser.custom.given_by(found[keyword])
    return tuple(found.items())


def _as_gained(ability: n.Ability) -> n.Ability:
    if isinstance(ability, n.Keyword):
        return n.Permanent((n.Grant(n.This(), (n.Gain("keyword", ability.name),)),))
    return ability


def able_to_gain(face: Face, parts: Gainable, face_of: FaceOf) -> Face:
    return face if face.kind in ("event", "don") else face_of(face.definition, parts)
