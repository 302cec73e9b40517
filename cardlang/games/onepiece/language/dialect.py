"""The parts of the dialect, put together for the parser."""

from typing import Any

from cardlang.games.onepiece.language import builders, don, notation
from cardlang.games.onepiece.language.house_rules import by_the_rules, check_ability, check_card
from cardlang.games.onepiece.language.vocabulary import VOCABULARY
from cardlang.language.english.rules import ENGLISH
from cardlang.language.parser import Dialect, Parser
from cardlang.language.parsing.registry import builders_in


def _speaker() -> Any:
    from cardlang.games.onepiece.wording import OnePieceSpeaker  # only a refusal needs it

    return OnePieceSpeaker


def _drafts(official: Parser) -> Parser:
    from cardlang.games.onepiece.language.drafts import DRAFTS  # only a refusal needs it
    from cardlang.language.draft_parser import DraftParser

    return DraftParser(official, DRAFTS)


DIALECT = Dialect(
    name="onepiece",
    lexicon=notation.LEXICON,
    rules={**ENGLISH, **builders_in(builders, don)},
    tags=notation.TAGS,
    bracketed=(*notation.TIMINGS.values(), *notation.KEYWORDS, *notation.CONDITIONS, "DON!! x1"),
    vocabulary=VOCABULARY,
    by_the_rules=by_the_rules,
    check_ability=check_ability,
    check_card=check_card,
    speaker=_speaker,
    drafts=_drafts,
    other_words=("DON", "K.O.", *map(str.title, notation.ATTRIBUTES[:-1])),
)
