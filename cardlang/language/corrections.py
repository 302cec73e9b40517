"""Tries changes to a refused ability, so that a suggestion is one that works."""

from typing import TYPE_CHECKING, NamedTuple

from cardlang.language.nodes import Ability
from cardlang.language.parsing.driver import Stuck
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import Fix, Refusal, apply_fixes

if TYPE_CHECKING:
    from cardlang.language.parser import Parser

_MOST_CHARACTERS = 40_000


class Outcome(NamedTuple):
    unread: int
    """How many characters lie beyond the point where the grammar gives up."""
    refusal: str = ""
    """The code, where the words fit the grammar and the ability is still refused."""
    abilities: tuple[Ability, ...] = ()

    @property
    def rank(self) -> tuple[int, bool]:
        """Less is better."""
        return self.unread, not self.abilities


class Trial:
    """One ability of a text. The work spent on it is bounded, however many changes are tried."""

    def __init__(self, parser: "Parser", text: str, tokens: list[Token]) -> None:
        self.parser, self.text, self.tokens = parser, text, tokens
        self.start, self.end = tokens[0].start, tokens[-1].end
        self._allowance = _MOST_CHARACTERS
        self._assumed: list[Fix] = []
        self._outcomes: dict[str, Outcome] = {}

    @property
    def is_spent(self) -> bool:
        """Whether some change went untried."""
        return self._allowance < 0

    def typed(self, token: Token) -> str:
        return self.text[token.start : token.end]

    def changed(self, fix: Fix) -> str:
        earlier = (each for each in self._assumed if each.end <= fix.start)
        return apply_fixes(self.text[: self.end], [*earlier, fix])[self.start :]

    def assume(self, fix: Fix) -> None:
        """A later word can be judged only once the grammar gets as far as it."""
        self._assumed.append(fix)

    def words_read_after(self, fix: Fix) -> int:
        """How many more words the grammar then takes. It is -1 if it does not take the fix."""
        reached = self.end - self.outcome(fix).unread
        return len(self.text[fix.end : reached].split()) if reached >= fix.end else -1

    def outcome(self, fix: Fix) -> Outcome:
        changed = self.changed(fix)
        if changed not in self._outcomes:
            self._outcomes[changed] = self._outcome(changed)
        return self._outcomes[changed]

    def _outcome(self, changed: str) -> Outcome:
        self._allowance -= len(changed) * (1 + len(changed) // 600)  # long text forks more
        if self.is_spent:
            return Outcome(_MOST_CHARACTERS)
        abilities: list[Ability] = []
        for part in self.parser.parts(self.parser.tokens(changed)):
            try:
                first, *others = self.parser.readings(part)
            except Stuck as stuck:
                reached = part[stuck.index].start if stuck.index < len(part) else part[-1].end - 1
                return Outcome(len(changed) - reached)
            except Refusal as refusal:
                return Outcome(0, refusal.code)
            if others:
                return Outcome(0, "ambiguous")
            abilities += first
        return Outcome(0, abilities=tuple(abilities))
