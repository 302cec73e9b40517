"""Dragon Ball's own draft wording."""

from typing import Any

from cardlang.games.dragonball.language.scoping import Heading, assemble
from cardlang.language.building import actions, drafts
from cardlang.language.building.actions import Steps
from cardlang.language.building.phrases import Phrase
from cardlang.language.building.registry import Rules
from cardlang.language.clauses import Lead, Sentence
from cardlang.language.drafting import Drafts
from cardlang.language.nodes import Ability, Place, Quantity, When

rule = Rules()
rule.constants(arrives_rested={"rested": True}, is_used_in_combo=When("combo"))


@rule
def skill_of_no_kind(sentences: tuple[Sentence, ...], options: Any) -> tuple[Ability, ...]:
    """What begins with a trigger is an [Auto] skill; anything else can only be a [Permanent]."""
    first = sentences[0].items[0]
    kind = "auto" if isinstance(first, Lead) and not first.replaces else "permanent"
    return assemble(Heading((kind,)), sentences, *(options or ((), ())))


@rule
def mill(count: Quantity) -> Steps:
    return drafts.milling(count, "drop")


@rule
def to_drop(cards: Phrase) -> Steps:
    return actions.move(cards, Place("drop"))


@rule
def to_warp(cards: Phrase) -> Steps:
    return actions.move(cards, Place("warp"))


DRAFTS = Drafts(
    rule,
    slang={"graveyard": "drop", "energies": "energy"},
    symbols={"name": "NAME", "character": "CHARACTER", "trait": "TYPE"},
)
