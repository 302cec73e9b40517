"""Builds the steps that only One Piece has words for."""

from cardlang.language.building.actions import (
    Steps,
    alternatives,
    knock_out,
    move,
    play,
    rest,
    trash,
)
from cardlang.language.building.phrases import Part, Phrase, as_target
from cardlang.language.building.registry import Rules
from cardlang.language.nodes import (
    Decree,
    Move,
    Place,
    Play,
    Player,
    Ref,
    Select,
    Shuffle,
)

rule = Rules()
rule.constants(declare=(Decree("declare"),), shuffle_it=(Shuffle("", Player.ACTOR),))


@rule
def move_either(cards: Phrase, first: Place, second: Place) -> Steps:
    return alternatives(move(cards, first), (Move(Ref("it"), second),))


@rule
def play_rested(cards: Phrase) -> Steps:
    return (Play(as_target(cards), "rested"),)


@rule
def either_verb(first: str, second: str, cards: Phrase) -> Steps:
    verbs = {"ko": knock_out, "rest": rest, "trash": trash, "play": play}
    again = cards if not isinstance(as_target(cards), Select) else (Part((Ref("it"),)),)
    return alternatives(verbs[first](cards), verbs[second](again))
