"""The parts of the dialect, put together for the parser."""

from cardlang.games.onepiece.language import notation
from cardlang.games.onepiece.language.building import RULES
from cardlang.games.onepiece.language.typing_rules import check_ability, check_card
from cardlang.language.nodes import (
    Ability,
)
from cardlang.language.parser import Dialect, Parser


def _render(ability: Ability) -> str:
    from cardlang.games.onepiece.wording import OnePieceSpeaker  # only a refusal needs it
    from cardlang.language.wording.renderer import Renderer

    return Renderer(OnePieceSpeaker, Parser(DIALECT)).paraphrase(ability)


def _drafts(official: Parser) -> Parser:
    from cardlang.games.onepiece.language.draft_wording import DRAFTS  # only a refusal needs it
    from cardlang.language.drafting import DraftParser

    return DraftParser(official, DRAFTS)


DIALECT = Dialect(
    name="onepiece",
    lexicon=notation.LEXICON,
    rules=RULES,
    tags=frozenset(
        {"TIMING", "DON_REQUIREMENT", *(f"[{name.lower()}]" for name in notation.CONDITIONS)}
    ),
    bracketed=(*notation.TIMINGS.values(), *notation.KEYWORDS, *notation.CONDITIONS, "DON!! x1"),
    check_ability=check_ability,
    check_card=check_card,
    render=_render,
    drafts=_drafts,
    other_words=("DON", "K.O.", *map(str.title, notation.ATTRIBUTES[:-1])),
)
