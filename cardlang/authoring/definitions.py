"""A keyword's definition as a card's text, for the tools that work on one."""

from dataclasses import dataclass, replace

from cardlang.authoring.formatter import formatted
from cardlang.authoring.lint import Linter
from cardlang.authoring.own_words import meaning_of
from cardlang.formats.entries import Entry
from cardlang.formats.playability import parser_of
from cardlang.language.definitions import Sort, read_definition
from cardlang.language.own_keywords import as_printed, as_worded, filled_in
from cardlang.language.parsing.tokens import split_signature
from cardlang.language.problems import Problem


@dataclass(frozen=True, slots=True)
class StandIn:
    """The definition with a digit for its letter and, unless it is an ability, a tag before it."""

    tag: str
    text: str
    letter: str
    digit: str

    @classmethod
    def of(cls, keyword: Entry, text: str, linter: Linter) -> "StandIn":
        letter = split_signature(keyword.name)[1]
        digit = next((each for each in "78965432" if each not in text), "2")
        meaning = meaning_of(keyword.name, parser_of(keyword))
        is_ability = meaning.abilities or (meaning.sort is Sort.ABILITY and text.startswith("["))
        tag = "" if is_ability or not text else f"{linter.facts.plain_timing} "
        return cls(tag, tag + filled_in(text, letter, digit), letter, digit)

    def restored(self, text: str) -> str:
        bare = text.removeprefix(self.tag.strip()).strip()
        return bare.replace(self.digit, self.letter) if self.letter else bare


def doubts_about(keyword: Entry, linter: Linter) -> list[Problem]:
    """What it asks for in vain. All else that is suspect is shown on the cards that use it."""
    parser = parser_of(keyword)
    meaning, letter = meaning_of(keyword.name, parser), split_signature(keyword.name)[1]
    text = filled_in(keyword.text, letter, "2")
    parts = (*as_printed(meaning.abilities), meaning.steps, meaning.heading)
    return list(linter.turn_to(parser.glossary).unmatched(as_worded(parts), text, (0, len(text))))


def formatted_definition(keyword: Entry, linter: Linter) -> str:
    """An ability or an action in official wording, if that means the same for any number."""
    parser = parser_of(keyword)
    stand_in = StandIn.of(keyword, keyword.text, linter.turn_to(parser.glossary))
    new = stand_in.restored(formatted(stand_in.text, None, linter))

    def meanings(text: str) -> list[object]:
        filled = (filled_in(text, stand_in.letter, number) for number in ("2", "13"))
        return [replace(read_definition(each, None, parser), problems=()) for each in filled]

    return new if new != keyword.text and meanings(new) == meanings(keyword.text) else keyword.text
