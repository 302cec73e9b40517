"""What the AST's words stand for in One Piece, and its cards compiled."""

from functools import lru_cache

from cardlang.cards import CardDefinition
from cardlang.games import rulebook
from cardlang.interpreter.face_compiler import compile_face
from cardlang.interpreter.faces import Face, Gainable
from cardlang.interpreter.terms import Terms
from cardlang.language.nodes import Player, This, When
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
    late_timings=frozenset({"on_opponents_attack"}),  # 10-2-16-1
    nowhere="resolving",  # 2-2-4-1, 10-1-5-3
    play_means_paying=True,  # 4-7
    costs_may_fail=True,
)


@lru_cache(maxsize=8192)
def face_of(card: CardDefinition, gainable: Gainable = ()) -> Face:
    abilities = understood(card, rulebook("onepiece").read_card(card))
    return compile_face(card, abilities, TERMS, gainable)
