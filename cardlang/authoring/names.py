"""The names and types that the loaded cards have, and those that their text asks for."""

from collections.abc import Iterable, Iterator

from cardlang.authoring.game_facts import Facts
from cardlang.cards import CardDefinition
from cardlang.language.nodes import Alias, Gain, Group, Includes, Is, TokenRule
from cardlang.language.parsing.tokens import Token, name_key
from cardlang.language.problems import Fix, Problem

_NEW_TOKENS = "tokens"


class Names:
    def __init__(self, facts: Facts) -> None:
        self.namings = facts.namings
        self.known: dict[str, dict[str, str]] = {aspect: {} for aspect in facts.namings}
        """For each aspect, the spellings by their keys."""
        self._nearest: dict[tuple[str, str, bool], str | None] = {}

    def add(self, aspect: str, names: Iterable[str]) -> None:
        if aspect in self.known:
            for name in names:
                self.known[aspect].setdefault(name_key(name), name)

    def add_card(self, card: CardDefinition) -> None:
        for aspect, naming in self.namings.items():
            for side in card.sides:
                names = getattr(side, naming.field)
                self.add(aspect, [names] if isinstance(names, str) else names)

    def add_granted(self, nodes: Iterable[object]) -> None:
        """Those that text gives to a card."""
        for node in nodes:
            if isinstance(node, TokenRule):
                self.add("name", [node.name])
            elif isinstance(node, Group) and node.zones == (_NEW_TOKENS,):
                for item in (f for f in node.filters if isinstance(f, Is)):
                    self.add(item.aspect, [item.value])
            elif isinstance(node, Alias):
                self.add(node.aspect, node.values)
            elif isinstance(node, Gain):
                self.add(node.aspect, [node.value])

    def missing(self, nodes: Iterable[object]) -> Iterator[Is | Includes]:
        for node in nodes:
            if isinstance(node, Is | Includes) and node.aspect in self.known:
                known = self.known[node.aspect]
                key = name_key(node.value if isinstance(node, Is) else node.text)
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
        from cardlang.language.spelling import near

        if (aspect, name, in_part) not in self._nearest:
            known = list(self.known[aspect].values())
            if in_part:
                size = len(name.split())
                words = [whole.split() for whole in known]
                known = [" ".join(w[at : at + size]) for w in words for at in range(len(w))]
            found = [spelling for spelling, _ in near(name, known, max(len(name) // 4, 1))]
            longer = (w for w in known if len(name) > 3 and name_key(name) in name_key(w))
            best = next(iter(found), None) or min(longer, key=len, default=None)
            self._nearest[aspect, name, in_part] = best
        return self._nearest[aspect, name, in_part]
