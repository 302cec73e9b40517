"""Keywords that a set defines for itself, in card text: `Plunder N`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from cardlang.cards import Glossary
from cardlang.language import nodes as n
from cardlang.language.parsing.tokens import UNKNOWN, Token, name_key, tidy
from cardlang.language.problems import Refusal
from cardlang.language.tree import walk

if TYPE_CHECKING:
    from cardlang.language.parser import Parser

MOST_ABILITIES = 100
_NUMBERED = re.compile(r"(.+?) (\d{1,6}|[NX])")
_GAINED_TIMINGS = frozenset({"main", "counter", "trigger"})


def split_signature(signature: str) -> tuple[str, str]:
    """ "Plunder N" is its name and its letter; "Plunder 2", its name and its number."""
    words = tidy(signature.strip().strip("[]"))
    found = _NUMBERED.fullmatch(words)
    return (found[1], found[2]) if found else (words, "")


def filled_in(text: str, letter: str, number: str) -> str:
    """The letter stands for the number, alone or as in "+N000" and "xN", but not in a name."""
    pattern = rf"\{{[^{{}}]*\}}|<[^<>]*>|(?<![^\W\dx_]){letter}(?![^\W\d_])"
    return re.sub(pattern, lambda m: number if m[0] == letter else m[0], text) if letter else text


class CustomKeywords:
    def __init__(self, glossary: Glossary) -> None:
        self._defined = {
            name_key(name): (name, letter, text)
            for signature, text in glossary.keywords
            for name, letter in (split_signature(signature),)
        }
        self._meanings: dict[tuple[str, str | None], tuple[n.Ability, ...]] = {}
        self._open: list[str] = []

    def __bool__(self) -> bool:
        return bool(self._defined)

    def __contains__(self, keyword: str) -> bool:
        return name_key(split_signature(keyword)[0]) in self._defined

    def recognised(self, token: Token, typed: str) -> Token:
        """Brackets that the game does not know may be one of these."""
        if token.kind not in ("NAME", UNKNOWN) or typed[:1] != "[" or typed not in self:
            return token
        name, number = split_signature(typed)
        if number.isalpha():
            return token
        name = self._defined[name_key(name)][0]
        return token._replace(kind="KEYWORD", value=f"{name} {int(number)}" if number else name)

    def spelled_out(
        self, ability: n.Ability, category: str | None, parser: "Parser"
    ) -> tuple[n.Ability, ...]:
        """A keyword with its abilities after it. Any that the ability gives is tried as well."""
        for node in walk(ability):
            if isinstance(node, n.Is) and node.aspect == "keyword" and node.value in self:
                self._require_number(node.value, may_lack=True)
        for keyword in self.given_by([ability]):
            _require_gainable(keyword, self.meaning(keyword, None, parser))
        if not (isinstance(ability, n.Keyword) and ability.name in self):
            return (ability,)
        parts = self.meaning(ability.name, category, parser)
        return (n.Keyword(ability.name, parts=len(parts)), *parts)

    def given_by(self, abilities: Iterable[n.Ability]) -> list[str]:
        gains = [node for node in walk(tuple(abilities)) if isinstance(node, n.Gain)]
        return [gain.value for gain in gains if gain.aspect == "keyword" and gain.value in self]

    def meaning(
        self, keyword: str, category: str | None, parser: "Parser"
    ) -> tuple[n.Ability, ...]:
        if (keyword, category) not in self._meanings:
            self._meanings[keyword, category] = self._read(keyword, category, parser)
        return self._meanings[keyword, category]

    def _read(self, keyword: str, category: str | None, parser: "Parser") -> tuple[n.Ability, ...]:
        self._require_number(keyword, may_lack=False)
        name, number = split_signature(keyword)
        _, letter, text = self._defined[name_key(name)]
        if name in self._open:
            circle = " → ".join(
                f"[{each}]" for each in (*self._open[self._open.index(name) :], name)
            )
            raise Refusal("circular-keyword", f"a keyword cannot be defined by itself: {circle}")
        self._open.append(name)
        try:
            if len(self._open) > 20:
                raise Refusal("bad-keyword", "keywords are defined by one another too deeply")
            reading = parser.read_known(filled_in(text, letter, number), category)
        finally:
            self._open.pop()
        if not reading.abilities:
            errors = [problem for problem in reading.problems if problem.severity == "error"]
            if errors and errors[0].code in ("circular-keyword", "bad-keyword"):
                raise Refusal(errors[0].code, errors[0].message)
            cause = errors[0].message if errors else "its definition is empty"
            raise Refusal("bad-keyword", f"[{keyword}] cannot be used here: {cause}")
        if len(reading.abilities) > MOST_ABILITIES:
            raise Refusal("bad-keyword", f"[{keyword}] is more than {MOST_ABILITIES} abilities")
        return reading.abilities

    def _require_number(self, keyword: str, may_lack: bool) -> None:
        name, number = split_signature(keyword)
        takes_one = bool(self._defined[name_key(name)][1])
        if number and not takes_one:
            raise Refusal("bad-keyword", f"[{name}] takes no number")
        if takes_one and not (number or may_lack):
            raise Refusal("bad-keyword", f"[{name}] needs a number", hint=f'write "[{name} 1]"')


def _require_gainable(keyword: str, abilities: Sequence[n.Ability]) -> None:
    for ability in abilities:
        timings = {timing.split("_")[0] for timing in getattr(ability, "timings", ())}
        if isinstance(ability, n.Alias | n.DeckRule | n.Setting) or timings & _GAINED_TIMINGS:
            message = f"[{keyword}] cannot be gained: a part of it is of no use to a card in play"
            raise Refusal("bad-keyword", message)


def as_printed(abilities: Sequence[n.Ability]) -> Iterator[n.Ability]:
    """Without the abilities that stand there only as a keyword's definition."""
    at = 0
    while at < len(abilities):
        ability = abilities[at]
        yield replace(ability, parts=0) if isinstance(ability, n.Keyword) else ability
        at += 1 + getattr(ability, "parts", 0)


def glossary_in(ability: n.Ability) -> Glossary:
    """Enough to read the ability's keywords back, whether or not the game has them."""
    names = {
        node.name if isinstance(node, n.Keyword) else node.value
        for node in walk(ability)
        if isinstance(node, n.Keyword) or getattr(node, "aspect", "") == "keyword"
    }
    return Glossary(tuple((name, "") for name in names))
