"""What the AST's words stand for in One Piece, and its cards compiled."""

from cardlang.cards import CardDefinition
from cardlang.games import rulebook
from cardlang.interpreter.face_compiler import FaceCompiler
from cardlang.interpreter.terms import Terms
from cardlang.language.nodes import Ability, Player, This, When
from cardlang.language.parser import Parser
from cardlang.rules.rulebook import understood

_ITSELF = (This(),)
_DECK_CARDS = frozenset({"character", "event", "stage"})
_DON = frozenset({"don"})

TERMS = Terms(
    field={
        "": ("leader", "characters", "stage", "cost", "given"),
        "leader": ("leader",),
        "character": ("characters",),
        "stage": ("stage",),
        "don": ("cost", "given"),
    },
    in_play=frozenset({"leader", "characters", "stage"}),
    has_stat={
        "power": frozenset({"leader", "character"}),
        "cost": _DECK_CARDS,
        "counter": _DECK_CARDS,
    },
    holds={
        **dict.fromkeys(("hand", "deck", "life", "trash", "under", "removed"), _DECK_CARDS),
        "cost": _DON,
        "don_deck": _DON,
    },
    timings={
        "on_play": When("play", _ITSELF),
        "when_attacking": When("attack", _ITSELF),
        "when_attacked": When("targeted", _ITSELF),
        "on_block": When("block", _ITSELF),
        "on_ko": When("ko", _ITSELF),
        "on_opponents_attack": When("attack", player=Player.OPPONENT),
        "end_of_your_turn": When("turn_end", player=Player.YOU),
        "end_of_opponents_turn": When("turn_end", player=Player.OPPONENT),
    },
    playable=frozenset({"character", "stage"}),
    knockable=frozenset({"character", "stage"}),
    alike=_DON,
    discard="trash",
    under="given",
    token_kind="character",
    passing=frozenset({"resolving"}),
    late_timings=frozenset({"on_opponents_attack"}),  # 10-2-16-1
    nowhere="resolving",  # 2-2-4-1, 10-1-5-3
    play_means_paying=True,  # 4-7
    costs_may_fail=True,
)


class CardCompiler(FaceCompiler):
    terms = TERMS

    @property
    def parser(self) -> Parser:
        return rulebook("onepiece").parser

    def read(self, card: CardDefinition, back: bool) -> tuple[Ability, ...]:
        return understood(card, rulebook("onepiece").read_card(card, back))


COMPILER = CardCompiler()
face_of = COMPILER.front
