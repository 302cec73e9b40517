"""The names and types that the loaded cards have, and those that their text asks for."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from operator import attrgetter

from cardlang.authoring.game_facts import Facts
from cardlang.cards import CardDefinition
from cardlang.games import rulebook
from cardlang.language.nodes import Alias, Gain, Group, Includes, Is, TokenRule
from cardlang.language.parsing.tokens import Token, name_key
from cardlang.language.problems import Fix, Problem
from cardlang.language.spelling import near
from cardlang.language.tree import walk_with_quotes

_NEW_TOKENS = "tokens"

Name = tuple[str, str]
"""An aspect, such as `type`, and a spelling."""


def granted_in(nodes: Iterable[object]) -> Iterator[Name]:
    """Those that text gives to a card."""
    for node in nodes:
        if isinstance(node, TokenRule):
            yield "name", node.name
        elif isinstance(node, Group) and node.zones == (_NEW_TOKENS,):
            yield from ((item.aspect, item.value) for item in node.filters if isinstance(item, Is))
        elif isinstance(node, Alias):
            yield from ((node.aspect, value) for value in node.values)
        elif isinstance(node, Gain):
            yield node.aspect, node.value


@lru_cache(maxsize=10_000)
def granted_by(card: CardDefinition) -> tuple[Name, ...]:
    rules, found = rulebook(card.game), list[Name]()
    for side in card.sides:
        abilities = rules.read_card(side).abilities
        found += granted_in(walk_with_quotes(abilities))
        if abilities is None:  # it may well be what plays these tokens
            tokens = rules.parser.knowing(side.glossary).tokens(side.text)
            found += (("name", str(token.value)) for token in tokens if token.kind == "TOKEN")
    return tuple(found)


@lru_cache(maxsize=32)
def _runs_of_words(names: tuple[str, ...], size: int) -> dict[str, str]:
    """By their keys."""
    runs: dict[str, str] = {}
    for words in map(str.split, names):
        for run in (" ".join(words[at : at + size]) for at in range(len(words))):
            runs.setdefault(name_key(run), run)
    return runs


class Names:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self.namings = facts.namings
        self.known: dict[str, dict[str, str]] = {aspect: {} for aspect in facts.namings}
        """For each aspect, the spellings by their keys."""
        self._nearest: dict[tuple[str, str, bool], str | None] = {}
        self._parts: set[str] = set()
        """The keys that text has sought within a name."""

    def add(self, aspect: str, names: Iterable[str]) -> None:
        if aspect in self.known:
            for name in names:
                self.known[aspect].setdefault(name_key(name), name)

    def add_all(self, names: Iterable[Name]) -> None:
        for aspect, name in names:
            self.add(aspect, [name])

    def add_cards(self, cards: Iterable[CardDefinition]) -> None:
        sides = [side for card in cards for side in (card, card.back) if side]
        for aspect, naming in self.namings.items():
            values = dict.fromkeys(map(attrgetter(naming.field), sides))
            self.add(aspect, values if naming.field == "name" else chain.from_iterable(values))

    def succeed(self, earlier: "Names") -> Iterator[str]:
        """The names that have come or gone, and those sought that these could be taken for."""
        changed = Names(self._facts)
        for aspect, known in self.known.items():
            differing = known.items() ^ earlier.known[aspect].items()
            changed.known[aspect] = dict(differing)
            yield from (spelling for _, spelling in differing)
        keys = [key for known in changed.known.values() for key in known]
        self._parts |= earlier._parts
        yield from (part for part in self._parts if any(part in key for key in keys))
        for (aspect, name, in_part), nearest in earlier._nearest.items():
            if changed.known[aspect] and changed._suggest(aspect, name, in_part):
                yield name
            else:
                self._nearest[aspect, name, in_part] = nearest

    def missing(self, nodes: Iterable[object]) -> Iterator[Is | Includes]:
        for node in nodes:
            if isinstance(node, Is | Includes) and node.aspect in self.known:
                known = self.known[node.aspect]
                key = name_key(node.value if isinstance(node, Is) else node.text)
                if isinstance(node, Includes):
                    self._parts.add(key)
                if key not in known and (isinstance(node, Is) or not any(key in k for k in known)):
                    yield node

    def problems(self, asked: Is | Includes, tokens: list[Token]) -> Iterator[Problem]:
        name = asked.value if isinstance(asked, Is) else asked.text
        noun = self.namings[asked.aspect].noun
        what = f"the {noun}" if isinstance(asked, Is) else f"a {noun} that includes"
        message = f'no loaded card has {what} "{name}"'
        nearest = self._suggest(asked.aspect, name, isinstance(asked, Includes))
        naming = next((n for a, n in self.namings.items() if name_key(name) in self.known[a]), None)
        spans = [(t.start, t.end) for t in tokens if name_key(str(t.value)) == name_key(name)]
        for start, end in spans or [(tokens[0].start, tokens[-1].end)]:
            hint, meant = "if the card is in another set, give that set with --cards", None
            if naming and isinstance(asked, Is):
                meant = naming.written % name
                hint = f'it is a {naming.noun}, which is written "{meant}"'
            elif nearest:
                written = self.namings[asked.aspect].written if isinstance(asked, Is) else '"%s"'
                meant = written % nearest
                hint = f'did you mean "{nearest}"?'
            fixes = (Fix(start, end, meant),) if meant and spans else ()
            yield Problem("unmatched-name", message, start, end, "warning", hint, fixes)

    def _suggest(self, aspect: str, name: str, in_part: bool) -> str | None:
        if (aspect, name, in_part) not in self._nearest:
            known, key = self.known[aspect], name_key(name)
            if in_part:
                known = _runs_of_words(tuple(known.values()), len(name.split()))
            found = [each for each, _ in near(name, known.values(), max(len(name) // 4, 1))]
            longer = (spelling for k, spelling in known.items() if key in k and len(name) > 3)
            best = next(iter(found), None) or min(longer, key=len, default=None)
            self._nearest[aspect, name, in_part] = best
        return self._nearest[aspect, name, in_part]
