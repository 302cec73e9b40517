"""Where a text uses the words that its set defines."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardlang.cards import CardDefinition
from cardlang.formats.entries import Word
from cardlang.games import rulebook
from cardlang.language.definitions import Definition, Sort, read_definition
from cardlang.language.english.own_words import Action
from cardlang.language.own_keywords import filled_in
from cardlang.language.parser import Parser
from cardlang.language.parsing.tokens import Token, name_key, split_signature


@dataclass(frozen=True, slots=True)
class Use:
    word: Word
    name: str
    """As it is defined: `Plunder N`."""
    start: int
    end: int
    definition: str = ""
    """Of a keyword, with any number that this use gives it."""
    number: str = ""
    sort: Sort | None = None

    @property
    def title(self) -> str:
        return f"{split_signature(self.name)[0]} {self.number}" if self.number else self.name

    @property
    def what(self) -> str:
        """As in "it is an action"."""
        return self.sort.value if self.sort else f"a {self.word}"


def uses_in(text: str, parser: Parser) -> list[Use]:
    """In order, with those in quotes. The parser must know the text's glossary."""
    words = parser.glossary
    keywords = {name_key(split_signature(name)[0]): (name, said) for name, said in words.keywords}
    names = {name_key(token.name): token.name for token in words.tokens}
    tokens = list(all_tokens(text, parser)) if parser.custom else []
    uses = []
    for at, token in enumerate(tokens):
        span, key = (token.start, token.end), name_key(str(token.value)).removesuffix(" token")
        typed, number = _keyword_of(token, tokens[at + 1 : at + 3])
        if name_key(typed) in keywords:
            name, said = keywords[name_key(typed)]
            said = filled_in(said, split_signature(name)[1], number) if number else said
            sort = parser.custom.sort_of(name, parser)
            uses.append(Use(Word.KEYWORD, name, *span, said, number, sort))
        elif token.kind == "ZONE" and token.value in words.zones:
            uses.append(Use(Word.ZONE, str(token.value), *span))
        elif token.kind in ("NAME", "TOKEN") and key in names:
            uses.append(Use(Word.TOKEN, names[key], *span))
    return list(dict.fromkeys(uses))


def keywords_behind(text: str, parser: Parser) -> list[Use]:
    """Each once: those of the text, and then those of their definitions."""
    found: dict[str, Use] = {}
    waiting = [text]
    while waiting:
        for use in uses_in(waiting.pop(0), parser):
            if use.sort and found.setdefault(use.title, use) is use:
                waiting.append(use.definition)
    return list(found.values())


def meaning_of(name: str, parser: Parser, number: str = "2") -> Definition:
    """Of one of the parser's keywords, named as it is defined."""
    text = dict(parser.glossary.keywords)[name]
    return read_definition(filled_in(text, split_signature(name)[1], number), None, parser)


def parser_for(card: CardDefinition) -> Parser:
    return rulebook(card.game).parser.knowing(card.own_words)


def headings_in(text: str, parser: Parser) -> list[str]:
    """The set's conditions and timings in a text, in order and with those in quotes."""
    tokens = all_tokens(text, parser) if parser.glossary.keywords else ()
    return [_heading(token) for token in tokens if token.kind == "PREFIX"]


def _heading(prefix: Token) -> str:
    return next(iter(getattr(prefix.value, "words", ())), "")


def all_tokens(text: str, parser: Parser) -> Iterator[Token]:
    """An ability in quotes is followed by its own tokens."""
    for token in parser.tokens(text):
        yield token
        if token.kind == "ABILITY":
            shift = token.start + 1
            for inner in all_tokens(text[shift : token.end - 1], parser):
                yield inner._replace(start=inner.start + shift, end=inner.end + shift)


def _keyword_of(token: Token, following: list[Token]) -> tuple[str, str]:
    """Its name and number, if the token may be a set's keyword."""
    if token.kind == "KEYWORD":
        return split_signature(str(token.value))
    if token.kind == "PREFIX":
        return split_signature(_heading(token))
    if not isinstance(token.value, Action):
        return "", ""
    after = next((each for each in following if each.value != token.value), token)
    has_number = token.value.takes_number and after.kind == "NUMBER"
    return token.value.name, str(after.value) * has_number
