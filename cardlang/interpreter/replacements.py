"""Lets prohibitions and replacements have their say about the cards in `frame.cards[PROPOSED]`."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cardlang.interpreter.faces import Listener, Routine
from cardlang.interpreter.happenings import ABOUT
from cardlang.interpreter.memory import SPENDS
from cardlang.kernel.decisions import Decision, Option, option
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import Card
from cardlang.language.nodes import SUBJECT

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

PROPOSED = "proposed"


class _Offer(NamedTuple):
    routine: Routine
    frame: Frame

    @property
    def as_option(self) -> Option:
        return option("resolve", self.frame.source, None, self.routine.index)


def proposing(kinds: Sequence[str], to: str = "", can_be_banned: bool = True) -> list[Instruction]:
    """Instructions that leave in PROPOSED only the cards to which this is still to happen."""

    def screen(game: "Game", frame: Frame) -> None:
        cards, table = game.state.cards, game.effects()
        if table and can_be_banned:
            kept = [u for u in frame.cards[PROPOSED] if game.allows(kinds, cards[u], frame, to)]
            frame.cards[PROPOSED] = tuple(kept)
        if _is_watched(game, kinds):
            frame.values["tried"] = frozenset()
            frame.values["eras"] = {uid: cards[uid].era for uid in frame.cards[PROPOSED]}
        else:
            frame.pc += 2

    def offer(game: "Game", frame: Frame) -> None:
        eras, cards = frame.values["eras"], game.state.cards
        frame.cards[PROPOSED] = tuple([u for u in frame.cards[PROPOSED] if cards[u].era == eras[u]])
        if offers := _offers(game, frame, kinds, to):
            picker, options = _first_in_line(game, offers)
            game.ask_if_choice(frame, Decision(picker, "effect_order", options))
        else:
            frame.pc += 1

    def apply(game: "Game", frame: Frame) -> None:
        chosen = next(o for o in _offers(game, frame, kinds, to) if o.as_option == frame.answer)
        frame.values["tried"] |= {frame.answer}
        frame.pc -= 2
        chosen.frame.values["replacing"] = frame.answer
        game.stack.append(chosen.frame)

    return [screen, offer, apply]


def take_over(game: "Game", frame: Frame) -> None:
    """Run by a replacement once it is accepted: its subjects are spared by the frame below."""
    below = game.stack[-2]
    if SPENDS in frame.values:
        game.end_modifiers([frame.values[SPENDS]])
    spared = frame.cards[SUBJECT]
    below.cards[PROPOSED] = tuple([uid for uid in below.cards[PROPOSED] if uid not in spared])


def _offers(game: "Game", frame: Frame, kinds: Sequence[str], to: str) -> list[_Offer]:
    """A card's own replacement first, and then the turn player's (8-1-3-4-2)."""
    # 8-1-3-4-3: a replacement applies neither twice nor to what it does itself.
    barred = frame.values["tried"] | {below.values.get("replacing") for below in game.stack}
    cards = [game.state.cards[uid] for uid in frame.cards[PROPOSED]]
    offers: dict[Option, _Offer] = {}
    for listener, context in _listeners(game, kinds):
        routine = listener.routine
        covered = _covered(game, listener, context, cards, frame, to)
        running = context.copy(routine.program)
        running.values.update(frame.values.get(ABOUT, ("", ()))[1])
        made = offers.get(_Offer(routine, running).as_option) or _Offer(routine, running)
        if not covered or made.as_option in barred or not game.is_ready(routine, running):
            continue
        made.frame.cards[SUBJECT] = tuple({*made.frame.cards.get(SUBJECT, ()), *covered})
        if routine.payable is None or routine.payable(game, made.frame):  # 8-1-3-4-5
            offers[made.as_option] = made

    def rank(offer: _Offer) -> tuple[bool, bool]:
        own = offer.frame
        return own.source not in own.cards[SUBJECT], own.player != game.state.turn_player

    return sorted(offers.values(), key=rank)


def _first_in_line(game: "Game", offers: Sequence[_Offer]) -> tuple[int, tuple[Option, ...]]:
    """Who picks, and among which. Nobody is offered a card that they cannot see."""
    cards, first = game.state.cards, offers[0].frame
    if game.terms.affected_picks:
        affected = cards[first.cards[SUBJECT][0]].owner
        seen = [each for each in offers if cards[each.frame.source].known >> affected & 1]
        if len({each.frame.player for each in seen}) > 1:
            return affected, tuple(each.as_option for each in seen)
    return first.player, tuple(o.as_option for o in offers if o.frame.player == first.player)


def is_replaceable(game: "Game", kind: str) -> bool:
    return _is_watched(game, (kind,)) and any(_listeners(game, (kind,)))


def _is_watched(game: "Game", kinds: Sequence[str]) -> bool:
    """Whether there is any replacement for these. There seldom is, so this is asked first."""
    in_play = game.board.replacements
    for kind in kinds:
        if kind in in_play or (game.attachments and ("replace", kind) in game.effects()):
            return True
        if kind in game.heard_elsewhere and game.listening_elsewhere(kind, replacing=True):
            return True
    return False


def is_contested(
    game: "Game", cards: Sequence[Card], frame: Frame, kinds: Sequence[str], to: str
) -> bool:
    """Whether any replacement is about this."""
    return _is_watched(game, kinds) and any(
        _covered(game, *each, cards, frame, to) for each in _listeners(game, kinds)
    )


def _listeners(game: "Game", kinds: Sequence[str]) -> Iterator[tuple[Listener, Frame]]:
    for kind in kinds:
        elsewhere = game.listening_elsewhere(kind, replacing=True)
        for listener, uid in (*game.board.replacements.get(kind, ()), *elsewhere):
            if not game.is_off(listener.routine, uid):
                yield listener, game.contexts[uid]
        yield from game.effects().get(("replace", kind), ())


def _covered(
    game: "Game", listener: Listener, context: Frame, cards: Sequence[Card], frame: Frame, to: str
) -> list[int]:
    """One use of a replacement covers every card that it fits."""
    matches = listener.pattern
    covered = [c.uid for c in cards if matches(game, context, game.happening(c, frame, to))]
    return covered if len(covered) >= (listener.least or 1) else []
