"""What the AST's words stand for in Dragon Ball, and what a compiled card holds."""

from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from cardlang.games.dragonball.language.notation import COLORS, SKILLS
from cardlang.games.dragonball.language.vocabulary import DECK_CARDS, HAS_STAT
from cardlang.games.dragonball.rules.rulebook import IN_PLAY, ZONES
from cardlang.interpreter.faces import Face, Routine
from cardlang.interpreter.snapshots import Snapshot, face_seen, keywords_of
from cardlang.interpreter.terms import Terms
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import Card
from cardlang.language.nodes import Keyword

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

HIDDEN = "hidden"
"""The kind of a card in Hidden Mode, which has no card type (23-5-2)."""
_MOVABLE = DECK_CARDS | {HIDDEN}


@dataclass(slots=True, eq=False)
class SkillFace(Face):
    """One side of a card. `abilities` has those of both sides, the front's first."""

    combo_cost: int = 0
    combo_power: int = 0
    can_combo: bool = False
    z_cost: int = 0
    orbs: tuple[str, ...] = ()
    is_z: bool = False
    on_arrival: list[Routine] = field(default_factory=list)
    """What a Z-Card does as it comes from the Z-Deck."""
    limited: dict[str, Routine] = field(default_factory=dict)
    """By keyword, the use of one that the rules carry out and that has a limit or a cost."""


def face(game: "Game", card: Card) -> SkillFace:
    return game.faces[card.uid]  # type: ignore[return-value]  # a cast would be a call


def _is_printed(color: str, game: "Game", frame: Frame, card: Card) -> bool:
    return color in face_seen(game, card).definition.colors


def _is_skill_less(game: "Game", frame: Frame, card: Card) -> bool:
    """One whose skills are all negated counts (9-1-4), and one that has gained a skill does not."""
    if card.negated if type(card) is Snapshot else game.is_negated(card.uid):
        return True
    shown = face_seen(game, card)
    skills = (*shown.text.abilities, *shown.abilities[len(shown.abilities) - shown.gained :])
    has_other = any(not isinstance(skill, Keyword) for skill in skills)
    return not (card.hidden or has_other or keywords_of(game, card))


def _prints_no_skill(game: "Game", frame: Frame, card: Card) -> bool:
    return not (card.hidden or face_seen(game, card).has_text)


def _may_awaken(game: "Game", frame: Frame, card: Card) -> bool:
    return any(holds is None for holds, _ in game.effects().get(("awaken", card.uid), ()))


def _may_awaken_early(game: "Game", frame: Frame, card: Card) -> bool:
    leaves = game.effects().get(("awaken", card.uid), ())
    return any(holds and holds(game, context) for holds, context in leaves)


TERMS = Terms(
    field={"": IN_PLAY, "extra": ("battle",), **{kind: (kind,) for kind in IN_PLAY}},
    in_play=frozenset(IN_PLAY),
    has_stat=HAS_STAT,
    holds={
        **dict.fromkeys(ZONES, _MOVABLE),
        **dict.fromkeys(("removed", "under", "resolving", "z_deck"), _MOVABLE | {"leader"}),
        "leader": frozenset({"leader"}),
    },
    timings={},
    playable=frozenset({"battle", "unison"}),
    knockable=frozenset({"battle"}),
    alike=frozenset(),
    discard="drop",
    under="under",
    token_kind="battle",
    passing=frozenset({"resolving", "combo"}),
    marked=frozenset({"unison"}),
    beside_field=("energy", "combo", "resolving"),
    lodgers=frozenset({"battle", "extra", "unison"}),
    apart=frozenset({"z_deck"}),
    families={name: skill.family for name, skill in SKILLS.items()},
    fixes_power=True,
    negates_gains=True,  # 9-1-5
    covers_arrivals=True,
    works_unseen=True,
    kept_after_battle=frozenset({"z_energy"}),
    affected_picks=True,
    pending=True,
    next_turn_is_later=True,
    states={
        "textless": _is_skill_less,
        "printed textless": _prints_no_skill,
        "hidden_mode": lambda game, frame, card: card.hidden,
        "revealed_mode": lambda game, frame, card: not card.hidden,
        "may_awaken": _may_awaken,
        "may_awaken_early": _may_awaken_early,
        **{f"printed {color}": partial(_is_printed, color) for color in COLORS},
    },
)
