"""The parts of the dialect, put together for the parser."""

from cardlang.games.dragonball.language import notation
from cardlang.games.dragonball.language.binding import bind
from cardlang.games.dragonball.language.building import RULES
from cardlang.games.dragonball.language.layout import split_skills
from cardlang.games.dragonball.language.typing_rules import check_ability, check_card
from cardlang.language.nodes import Ability
from cardlang.language.parser import Dialect, Parser


def _render(ability: Ability) -> str:
    from cardlang.games.dragonball.wording import DragonBallSpeaker  # only a refusal needs it
    from cardlang.language.wording.renderer import Renderer

    return Renderer(DragonBallSpeaker, Parser(DIALECT)).paraphrase(ability)


def _drafts(official: Parser) -> Parser:
    from cardlang.games.dragonball.language.draft_wording import DRAFTS  # only a refusal needs it
    from cardlang.language.drafting import DraftParser

    return DraftParser(official, DRAFTS)


DIALECT = Dialect(
    name="dragonball",
    lexicon=notation.LEXICON,
    rules=RULES,
    tags=notation.TAGS,
    bracketed=(
        *notation.TIMINGS.values(), *notation.KEYWORDS, *notation.SKILLS, *notation.MODIFIERS,
        "Activate: Main/Battle", "Once per turn",
    ),
    check_ability=check_ability,
    check_card=check_card,
    render=_render,
    drafts=_drafts,
    split=split_skills,
    bind=bind,
)  # fmt: skip
