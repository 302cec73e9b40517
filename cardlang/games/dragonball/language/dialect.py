"""The parts of the dialect, put together for the parser."""

from typing import Any

from cardlang.games.dragonball.language import (
    battle_steps,
    cards,
    faces,
    keyword_changes,
    mechanics,
    notation,
    paying,
    skills,
)
from cardlang.games.dragonball.language.house_rules import check_ability, check_card
from cardlang.games.dragonball.language.implications import by_the_rules
from cardlang.games.dragonball.language.layout import split_skills
from cardlang.games.dragonball.language.vocabulary import VOCABULARY
from cardlang.language.english.rules import ENGLISH
from cardlang.language.parser import Dialect, Parser
from cardlang.language.parsing.registry import builders_in


def _speaker() -> Any:
    from cardlang.games.dragonball.wording import DragonBallSpeaker  # only a refusal needs it

    return DragonBallSpeaker


def _drafts(official: Parser) -> Parser:
    from cardlang.games.dragonball.language.drafts import DRAFTS  # only a refusal needs it
    from cardlang.language.draft_parser import DraftParser

    return DraftParser(official, DRAFTS)


DIALECT = Dialect(
    name="dragonball",
    lexicon=notation.LEXICON,
    rules={
        **ENGLISH,
        **builders_in(
            battle_steps, cards, faces, keyword_changes, mechanics, paying, skills,
        ),
    },
    tags=notation.TAGS,
    bracketed=(
        *notation.TIMINGS.values(), *notation.KEYWORDS, *notation.SKILLS, *notation.MODIFIERS,
        "Activate: Main/Battle", "Once per turn", "Once per game", "Twice per turn",
    ),
    vocabulary=VOCABULARY,
    by_the_rules=by_the_rules,
    check_ability=check_ability,
    check_card=check_card,
    speaker=_speaker,
    drafts=_drafts,
    split=split_skills,
)  # fmt: skip
