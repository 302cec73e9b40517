"""The words that a set defines for itself: keywords such as `Plunder N`, tokens and zones."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from cardlang.cards import Glossary
from cardlang.language import nodes as n
from cardlang.language.definitions import Definition, Sort, read_definition
from cardlang.language.english.own_words import Action
from cardlang.language.parsing.tokens import UNKNOWN, Token, name_key, split_signature
from cardlang.language.parsing.unknowns import X, with_amount
from cardlang.language.problems import Problem, Refusal
from cardlang.language.reading import Reading
from cardlang.language.tree import rewrite, walk, walk_with_quotes

if TYPE_CHECKING:
    from cardlang.language.parser import Parser

T = TypeVar("T")

MOST_ABILITIES = 100
_DEEPEST = 20

_GAINED_TIMINGS = frozenset({"main", "counter", "trigger"})


def filled_in(text: str, letter: str, number: str) -> str:
    """The letter stands for the number, alone or as in "+N000" and "xN", but not in a name."""
    pattern = rf"\{{[^{{}}]*\}}|<[^<>]*>|(?<![^\W\dx_]){letter}(?![^\W\d_])"
    return re.sub(pattern, lambda m: number if m[0] == letter else m[0], text) if letter else text


def _forms_of(verb: str) -> Iterator[tuple[str, tuple[str, ...], bool]]:
    """Each spelling, the kinds of its tokens, and whether it ends in -s. Its first word changes."""
    word, space, rest = verb.partition(" ")
    stems = {word, word.removesuffix("e"), word + word[-1]}
    softened = {word[:-1] + "i"} if word.endswith("y") else set()
    yield verb, ("ACTION",), False
    for form in (word + "s", *(stem + "es" for stem in {word} | softened)):
        yield form + space + rest, ("ACTION",), True
    for stem in stems | softened:
        yield f"{stem}ed{space}{rest}", ("ACTED",), False
        yield f"{stem}ing{space}{rest}", ("ING", "ACTION"), False


class CustomKeywords:
    def __init__(self, glossary: Glossary) -> None:
        self._defined = {
            name_key(name): (name, letter, text)
            for signature, text in glossary.keywords
            for name, letter in (split_signature(signature),)
        }
        self._zones = {name_key(zone): zone for zone in glossary.zones}
        self._tokens = {name_key(token.name): token.name for token in glossary.tokens}
        self._verbs = {
            form: (key, kinds, s) for key in self._defined for form, kinds, s in _forms_of(key)
        }
        self._definitions: dict[tuple[str, str | None], Definition] = {}
        self._open: list[str] = []
        self.quotations: dict[str, Reading] = {}
        self._notation = self._compiled() if self else None

    def _compiled(self) -> re.Pattern[str]:
        def any_of(keys: Iterable[str]) -> str:
            spaced = (re.escape(key).replace(r"\ ", " +") for key in keys)
            return "|".join(sorted(spaced, key=len, reverse=True)) or "(?!)"

        return re.compile(
            rf"""(?P<zone>\[(?:{any_of(self._zones)})\]|(?:{any_of(self._zones)})s?(?:[ ]zone)?\b)
              | (?P<bracketed>\[[^\[\]\n]+\])
              | (?P<token>(?:{any_of(self._tokens)})(?=[ ]tokens?\b))
              | (?P<verb>(?:{any_of(self._verbs)})\b)(?![ ](?:counter|marker|token|phase))
            """.replace(" +", "[ ]+"),
            re.VERBOSE | re.IGNORECASE,
        )

    def __bool__(self) -> bool:
        return bool(self._defined or self._zones or self._tokens)

    def __contains__(self, keyword: str) -> bool:
        return name_key(split_signature(keyword)[0]) in self._defined

    def has_token(self, name: str) -> bool:
        return not self._tokens.keys().isdisjoint(
            {key := name_key(name), key.removesuffix(" token")}
        )

    # Tokens

    def tokens_at(self, parser: "Parser", text: str, at: int) -> list[Token]:
        found = self._notation and self._notation.match(text, at)
        if not found:
            return []
        key, span = name_key(found[0].strip("[]")), found.span()
        match found.lastgroup:
            case "zone":
                bare = key if key in self._zones else key.removesuffix(" zone")
                zone = self._zones.get(bare) or self._zones[bare[:-1]]
                return [Token("ZONE", zone, *span, bare not in self._zones)]
            case "token":
                return [Token("NAME", self._tokens[key], *span)]
            case "bracketed":
                return self._bracketed(parser, found[0], span)
        return self._bare(parser, found[0], span, text.endswith(("re ", "not "), 0, at))

    def _bracketed(self, parser: "Parser", typed: str, span: tuple[int, int]) -> list[Token]:
        """Brackets that the game does not know may be one of these."""
        name, number = split_signature(typed)
        if number.isalpha() or not (key := self._verbs.get(name_key(name), ("",))[0]):
            return []
        if parser.plain_tokens(typed)[0].kind not in ("NAME", UNKNOWN):
            return []
        own_name, letter, _ = self._defined[key]
        keyword = f"{own_name} {int(number)}" if number else own_name
        sort = self.sort_of(own_name, parser)
        if sort is Sort.ACTION:
            numbers = [Token("NUMBER", int(number), *span)] if number else []
            return [*self._action(parser, name, span), *numbers]
        if key != name_key(name):
            return []
        if sort in (Sort.CONDITION, Sort.TIMING) and bool(number) == bool(letter):
            heading = self._definition(keyword, None, parser).heading
            if heading:
                return [Token("PREFIX", replace(heading, words=(keyword,)), *span)]
        return [Token("KEYWORD", keyword, *span)]

    def _bare(
        self, parser: "Parser", typed: str, span: tuple[int, int], after_be: bool
    ) -> list[Token]:
        """A word that cards use anyway is the set's own only with a capital, outside itself."""
        name = self._defined[self._verbs[name_key(typed)][0]][0]
        is_common = UNKNOWN not in (token.kind for token in parser.plain_tokens(typed))
        if is_common and (typed.islower() or name in self._open):
            return []
        if after_be and name not in self._open and self.sort_of(name, parser) is Sort.CONDITION:
            return self._bracketed(parser, f"[{typed}]", span)
        is_action = name in self._open or self.sort_of(name, parser) is Sort.ACTION
        return self._action(parser, typed, span) if is_action else []

    def _action(self, parser: "Parser", typed: str, span: tuple[int, int]) -> list[Token]:
        key, kinds, inflected = self._verbs[name_key(typed)]
        name, letter, _ = self._defined[key]
        action = Action(name, bool(letter), self._sample(name, parser).takes_cards)
        return [Token(kind, action, *span, inflected) for kind in kinds]

    # Definitions

    def sort_of(self, name: str, parser: "Parser") -> Sort:
        return self._sample(name, parser).sort

    def problems_of(self, name: str, parser: "Parser") -> tuple[Problem, ...]:
        """Those of its definition. A number of one digit leaves every offset as it is."""
        return self._sample(name, parser).problems

    def _sample(self, name: str, parser: "Parser") -> Definition:
        name, letter, _ = self._defined[name_key(split_signature(name)[0])]
        return self._definition(f"{name} 2" if letter else name, None, parser)

    def _definition(self, keyword: str, category: str | None, parser: "Parser") -> Definition:
        if found := self._definitions.get((keyword, category)):
            return found
        name, number = split_signature(keyword)
        _, letter, text = self._defined[name_key(name)]
        if name in self._open:
            circle = " → ".join(f"[{e}]" for e in (*self._open[self._open.index(name) :], name))
            return _refused(
                "circular-keyword", f"a keyword cannot be defined by itself: {circle}", text
            )
        if len(self._open) >= _DEEPEST:
            return _refused("bad-keyword", "keywords are defined by one another too deeply", text)
        self._open.append(name)
        try:
            found = read_definition(filled_in(text, letter, number), category, parser)
            if number == "1" and any(each.code == "unbound-reference" for each in found.problems):
                found = _for_one(read_definition(filled_in(text, letter, str(X)), category, parser))
        finally:
            self._open.pop()
        if len(found.abilities) > MOST_ABILITIES:
            found = _refused(
                "bad-keyword", f"[{keyword}] is more than {MOST_ABILITIES} abilities", text
            )
        self._definitions[keyword, category] = found
        return found

    def _sound(self, keyword: str, category: str | None, parser: "Parser") -> Definition:
        self._require_number(keyword, may_lack=False)
        found = self._definition(keyword, category, parser)
        for error in (problem for problem in found.problems if problem.severity == "error"):
            if error.code in ("circular-keyword", "bad-keyword"):
                raise Refusal(error.code, error.message)
            raise Refusal("bad-keyword", f"[{keyword}] cannot be used here: {error.message}")
        return found

    def meaning(
        self, keyword: str, category: str | None, parser: "Parser"
    ) -> tuple[n.Ability, ...]:
        """The abilities that a card has by having this keyword."""
        found = self._sound(keyword, category, parser)
        if found.sort not in (Sort.ABILITY, Sort.LABEL):
            raise Refusal(
                "bad-keyword", f"[{keyword}] is {found.sort.value}, which no card can have"
            )
        return found.abilities

    def spelled_out(
        self, ability: n.Ability, category: str | None, parser: "Parser"
    ) -> tuple[n.Ability, ...]:
        """A keyword with its abilities after it. Any that the ability gives is tried as well."""
        for node in walk(ability):
            if isinstance(node, n.Is) and node.aspect == "keyword" and node.value in self:
                self._require_number(node.value, may_lack=True)
        for event in (node for node in walk(ability) if isinstance(node, n.When)):
            name = event.timing if event.timing in self else ""
            if name and self.sort_of(name, parser) is Sort.LABEL:
                hint = f'write "an effect of a card with [{name}]"'
                raise Refusal(
                    "not-activated", f"[{name}] is a label, and is never activated", hint=hint
                )
        for keyword in self.given_by([ability]):
            if split_signature(keyword)[0] not in self._open:
                require_gainable(f"[{keyword}]", self.meaning(keyword, None, parser))
        if not (isinstance(ability, n.Keyword) and ability.name in self):
            return self.with_steps((ability,), parser)
        parts = self.meaning(ability.name, category, parser)
        return (n.Keyword(ability.name, parts=len(parts)), *parts)

    def with_steps(self, said: T, parser: "Parser") -> T:
        """With the definition of each of the set's actions in it."""
        return rewrite(said, lambda node: self._with_steps(node, parser))

    def _with_steps(self, node: Any, parser: "Parser") -> Any:
        if not isinstance(node, n.Perform) or node.steps:
            return node
        if isinstance(node.number, int | None):
            keyword = node.name if node.number is None else f"{node.name} {node.number}"
            return replace(node, steps=self._sound(keyword, None, parser).steps)
        steps = self._sound(f"{node.name} {X}", None, parser).steps
        return replace(node, steps=with_amount(steps, n.Named("number")))

    def given_by(self, abilities: Iterable[n.Ability]) -> list[str]:
        nodes = list(walk_with_quotes(tuple(abilities)))
        gained = [node for node in nodes if isinstance(node, n.Gain)]
        made = [node for node in nodes if isinstance(node, n.Group) and node.zones == ("tokens",)]
        words: list[n.Gain | n.Is] = [
            item for each in made for item in each.filters if isinstance(item, n.Is)
        ]
        words += gained
        return [word.value for word in words if word.aspect == "keyword" and word.value in self]

    def _require_number(self, keyword: str, may_lack: bool) -> None:
        name, number = split_signature(keyword)
        takes_one = bool(self._defined[name_key(name)][1])
        if number and not takes_one:
            raise Refusal("bad-keyword", f"[{name}] takes no number")
        if takes_one and not (number or may_lack):
            raise Refusal("bad-keyword", f"[{name}] needs a number", hint=f'write "[{name} 1]"')


def _for_one(found: Definition) -> Definition:
    """ "N cards" are "them", even where N is 1."""
    return replace(
        found, steps=with_amount(found.steps, 1), abilities=with_amount(found.abilities, 1)
    )


def _refused(code: str, message: str, text: str) -> Definition:
    return Definition(Sort.ABILITY, problems=(Problem(code, message, 0, len(text)),))


def require_gainable(what: str, abilities: Sequence[n.Ability]) -> None:
    for ability in abilities:
        timings = {timing.split("_")[0] for timing in getattr(ability, "timings", ())}
        if isinstance(ability, n.Alias | n.DeckRule | n.Setting) or timings & _GAINED_TIMINGS:
            message = f"{what} cannot be gained: a part of it is of no use to a card in play"
            raise Refusal("bad-keyword", message)


def as_printed(abilities: Sequence[n.Ability]) -> Iterator[n.Ability]:
    """Without the abilities that stand there only as a keyword's definition."""
    at = 0
    while at < len(abilities):
        ability = abilities[at]
        yield replace(ability, parts=0) if isinstance(ability, n.Keyword) else ability
        at += 1 + getattr(ability, "parts", 0)


def as_worded(ability: T) -> T:
    """Without what only the definitions of a set's words give it."""

    def bare(node: Any) -> Any:
        if isinstance(node, n.Acquire):
            return n.Acquire(tuple(map(as_worded, as_printed(node.abilities))))
        return replace(node, steps=()) if isinstance(node, n.Perform) else node

    return rewrite(ability, bare)


def glossary_in(ability: n.Ability, game_zones: Container[str]) -> Glossary:
    """Enough to read the ability's own words back, whether or not the game has them."""
    keywords: dict[str, str] = {}
    zones: set[str] = set()
    for node in walk_with_quotes(as_worded(ability)):
        if isinstance(node, n.Keyword) and node == n.Keyword(node.name):
            keywords[node.name] = ""
        elif getattr(node, "aspect", "") == "keyword":
            keywords[node.value] = ""
        elif isinstance(node, n.Negate) and node.skill[:1].isupper():
            keywords[node.skill] = ""
        elif isinstance(node, n.Perform):
            signature = node.name + " N" * (node.number is not None)
            keywords.pop(node.name, None)
            keywords[signature] = "Rest it." if node.cards else "Draw 1 card."
        elif isinstance(node, n.When) and node.happens == "perform":
            if {node.name, f"{node.name} N"}.isdisjoint(keywords):
                keywords[node.name] = "Rest it." if node.subject else "Draw 1 card."
        elif isinstance(node, n.Place):
            zones.add(node.zone)
        zones.update(getattr(node, "zones", ()))
        if isinstance(node, n.When):
            zones.update(node.origin, node.to.split("/") if node.to else ())
    own = sorted(zone for zone in zones if zone not in game_zones)
    return Glossary(tuple(keywords.items()), zones=tuple(own))
