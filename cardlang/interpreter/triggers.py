"""Collects the abilities that happenings set off, and resolves them in order."""

from collections.abc import Container, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cardlang.interpreter import snapshots
from cardlang.interpreter.continuous_effects import Rule, begin
from cardlang.interpreter.dependencies import HISTORY
from cardlang.interpreter.durations import Duration
from cardlang.interpreter.effects import at_work
from cardlang.interpreter.faces import Listener, Routine
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.memory import SPENDS, Memory
from cardlang.interpreter.queries import HOST
from cardlang.kernel.decisions import Decision, Option, option
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import NO_CARD, Visibility
from cardlang.language.nodes import CHANGE, OTHER, SUBJECT, Moment

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

# How many effects in a row it takes before a loop is looked for, stopped, and given up on.
_SUSPECT, _TIRESOME, _ENDLESS = 30, 200, 600
_TOLD_AFTERWARDS = frozenset({
    "rest", "set_active", "attack", "block", "play", "combo", "use", "given", "mark", "unmark",
    "face_up", "tuck", "flip_back", "flip_front", "power_up", "power_down",
})  # fmt: skip
"""Happenings that have already changed their subject when abilities hear of them."""


_Heard = tuple[Listener, Frame, bool]
"""With the frame of its card or effect, and whether it is a card's own."""


class Waiting(NamedTuple):
    routine: Routine
    memory: Memory
    printed: bool
    """It is its card's own ability, and not what a resolved effect left behind."""

    @property
    def as_option(self) -> Option:
        return option("resolve", self.memory.frame.source, None, self.routine.index)


def collect(
    game: "Game", kinds: Sequence[str], happenings: Sequence[Happening], moving: bool = False
) -> None:
    """With `moving`, the subjects are about to move, and their own abilities go with them."""
    state = game.state
    involved = {happening.card for happening in happenings}
    movers = involved if moving else set()
    leaving_now = happenings if moving else ()
    heard: set[tuple[Routine, int, Happening]] = set()  # one happening sets an ability off once
    if not game.recalled.isdisjoint(kinds):
        first = len(game.history)
        happenings = [each._replace(serial=at) for at, each in enumerate(happenings, first)]
    for kind in kinds:
        if kind in game.recalled:
            game.history += tuple([(kind, _as_history(game, each)) for each in happenings])
            game.past_histories += ((len(game.events), game.history),)
            game.changed |= HISTORY in game.watched
        for listener, frame, printed in _listeners(game, kind, involved, leaving_now):
            source, routine = frame.source, listener.routine
            matching = [each for each in happenings if listener.pattern(game, frame, each)]
            if not matching or (printed and not _can_respond(game, listener, frame)):
                continue
            matching = [each for each in matching if (routine, source, each) not in heard]
            heard.update((routine, source, each) for each in matching)
            for batch in _batches(listener, matching):
                # 8-4-5: only a card that arrives in an open area resolves its ability there.
                if printed and source in movers and not _follows(game, source, batch):
                    continue
                if kind == "defeat":
                    leaving = {each.other for each in batch}
                else:
                    leaving = movers.union(*[state.cards[mover].under for mover in movers])
                _set_off(game, kind, (listener, frame, printed), batch, leaving)
                if SPENDS in frame.values:
                    break


def _set_off(
    game: "Game", kind: str, heard: _Heard, batch: Sequence[Happening], leaving: Container[int]
) -> None:
    listener, frame, printed = heard
    routine, bound = listener.routine, frame.copy()
    bound.cards[SUBJECT] = tuple([each.card for each in batch if each.card != NO_CARD])
    bound.cards[OTHER] = tuple([each.other for each in batch if each.other != NO_CARD])
    bound.values.update(batch[0].numbers, timing=listener.timing)
    if kind in ("mark", "unmark"):
        bound.values["marked"] = sum(number for each in batch for _, number in each.numbers)
    if (host := game.state.cards[frame.source].host) != NO_CARD:
        bound.cards[HOST] = (host,)
    if snapshots.asks_about_the_past(game, frame.source):
        _note_before(game, bound, kind, batch)
    victims = bound.cards[OTHER] * (kind == "defeat")  # which are about to move too
    if moment := getattr(routine.compiled, "waits_for", None):
        waiting = Rule("delayed", lambda *_: [], routine, routine.node)
        begin(game, bound, waiting, None, Duration(moment), victims)
    else:
        game.set_off += (
            Waiting(routine, Memory.of(game.state, bound, victims or leaving), printed),
        )
    if SPENDS in frame.values:
        game.end_modifiers([frame.values[SPENDS]])


def collect_states(game: "Game", were_true: frozenset[object]) -> None:
    """Set off the abilities whose condition has come true. It is asked only between actions."""
    true: dict[object, _Heard] = {}
    false = []
    for heard in list(_listeners(game, "state", None, ())):
        listener, frame, printed = heard
        card, routine = game.state.cards[frame.source], listener.routine
        key: object = (card.uid, card.era, routine.labels) if printed else (card.uid, routine)
        if listener.pattern(game, frame, Happening(NO_CARD, frame.player, name=CHANGE)):
            true[key] = heard
        else:
            false.append((key, False))
    gains = _keywords_gained(game)
    game.true_states = frozenset((*true, *false, *gains))
    game.notice("gain", *[_with_giver(game, it) for k, it in gains.items() if k not in were_true])
    for key, (listener, frame, printed) in true.items():
        # What was already so when the ability came to be at work has not "become" so.
        seen = Happening(NO_CARD, frame.player, name=CHANGE * ((key, False) in were_true))
        is_new = key not in were_true and listener.pattern(game, frame, seen)
        if is_new and (not printed or _can_respond(game, listener, frame)):
            _set_off(game, "state", true[key], [seen], ())


def _with_giver(game: "Game", gain: Happening) -> Happening:
    given = ("keyword", gain.card), gain.name
    givers = [m.source for m in game.state.modifiers if ((m.aspect, m.card), m.value) == given]
    givers = givers or [uid for it, uid in at_work(game) if given in it.entries(game, uid)]
    if not givers:
        return gain
    giver = game.state.cards[givers[-1]]
    return gain._replace(how="effect", source=giver.uid, cause_player=giver.owner)


def _keywords_gained(game: "Game") -> dict[object, Happening]:
    """A permanent ability gives one with no event, so gains are found by comparing."""
    gained = [(uid, held) for (aspect, uid), held in game.effects().items() if aspect == "keyword"]
    return {
        (card.uid, card.era, keyword, "gained"): Happening(card.uid, card.owner, name=keyword)
        for card, keywords in ((game.state.cards[uid], held) for uid, held in gained)
        for keyword in keywords
        if card.zone in game.zones_in_play and game.has(card, keyword)
    }


def _as_history(game: "Game", seen: Happening) -> Happening:
    card, other, source = (snapshots.take(game, u) for u in (seen.card, seen.other, seen.source))
    return seen._replace(snapshots=(card, other, source))


def _note_before(game: "Game", frame: Frame, kind: str, batch: Sequence[Happening]) -> None:
    uids = {frame.source, *frame.cards[SUBJECT], *frame.cards[OTHER]}
    snapshots.note_acting(game, frame, sorted(uids))
    for seen in (each for each in batch if each.card != NO_CARD):
        is_late = kind in _TOLD_AFTERWARDS or game.state.cards[seen.card].zone == seen.to
        if is_late and seen.card in game.unchanged:
            snapshots.note(frame, snapshots.BEFORE, {seen.card: game.unchanged[seen.card]})


def _listeners(
    game: "Game", kind: str, about: Container[int] | None, moving: Sequence[Happening]
) -> Iterator[_Heard]:
    """Given the cards that it is `about`, without those that hear only of some other."""
    elsewhere = game.listening_elsewhere(kind, False, about)
    for listener, uid in (*game.board.triggers.get(kind, ()), *elsewhere):
        if about is None or uid in about or not listener.only_itself:
            yield listener, game.contexts[uid], True
    for happening in moving:
        if happening.origin not in game.zones_in_play:
            for listener in game.faces[happening.card].triggers.get(kind, ()):
                if listener.about_itself:
                    yield listener, game.contexts[happening.card], True
    if game.attachments:
        for listener, frame in game.effects().get(("watch", kind), ()):
            if about is None or frame.source in about or not listener.only_itself:
                yield listener, frame, False


def _can_respond(game: "Game", listener: Listener, frame: Frame) -> bool:
    if game.is_off(listener.routine, frame.source):
        return False
    # A ban on this card's [On K.O.] no longer reaches it in the trash, so it is asked here too.
    if listener.timing and ("cannot", "ability") in game.effects():
        activation = Happening(frame.source, frame.player, timing=listener.timing)
        if game.forbids("ability", activation):
            return False
    node = listener.routine.node
    is_late = listener.timing in game.terms.late_timings and getattr(node, "optional", False)
    return game.terms.pending or is_late or game.is_ready(listener.routine, frame)


def _batches(listener: Listener, matching: list[Happening]) -> list[list[Happening]]:
    if listener.least is None:
        return [[each] for each in matching]
    return [matching] if len(matching) >= listener.least else []


def _follows(game: "Game", source: int, batch: list[Happening]) -> bool:
    if game.terms.pending:
        return True
    own = [each for each in batch if each.card == source]
    if not own:
        return False
    is_taken_in_hand = own[0].to == "hand" and own[0].origin not in game.zones_in_play
    return is_taken_in_hand or game.state.zones[own[0].to].visibility is Visibility.EVERYONE


def release_delayed(game: "Game", moment: str) -> bool:
    """Set off the actions that were put off until now. Returns whether there were any."""
    if not game.attachments:
        return False
    rules = [(m, game.attachments[m][0]) for m in game.due(moment) if m in game.attachments]
    released = [modifier for modifier, rule in rules if rule.delayed or rule.undo]
    game.end_modifiers(released, releasing=True)
    return bool(released)


def begin_what_lasts_the_turn(game: "Game") -> None:
    """What holds "during your next turn" is in force before that turn's first ability resolves."""

    def lasts(each: Waiting) -> bool:
        steps = each.routine.node
        untils = [getattr(s, "until", None) for s in steps] if isinstance(steps, tuple) else [None]
        return all(until == Moment("turn_end") for until in untils)

    for each in reversed([each for each in game.set_off if lasts(each)]):
        game.stack.append(each.memory.recall(game, each.routine.program))
    game.set_off = tuple([each for each in game.set_off if not lasts(each)])


def release(game: "Game", modifier: int, is_due: bool) -> None:
    """Set off what comes of a modifier's end."""
    rule, memory = game.attachments.get(modifier, (None, None))
    if rule and memory and (routine := rule.undo or (rule.delayed if is_due else None)):
        is_whole_ability = routine.compiled is not None  # which is lost with its card
        is_kept = game.state.cards[memory.frame.source].zone in game.terms.kept_after_battle
        if not is_whole_ability or is_kept or memory.source_stands(game.state):
            game.set_off += (Waiting(routine, memory, printed=False),)


def settle(game: "Game", frame: Frame) -> None:
    """The instruction that lets every waiting effect resolve."""
    if game.true_states is not None:
        game.notice_states()
    if game.set_off:
        game.stack.append(Frame(_SETTLE, game.state.turn_player))


def _is_alive(game: "Game", waiting: Waiting) -> bool:
    """A card's own ability is lost if the card moves first (8-1-3-1-3)."""
    if game.terms.pending or not waiting.printed:
        return True
    card = game.state.cards[waiting.memory.frame.source]
    if not waiting.memory.source_stands(game.state):
        return False
    return card.zone not in game.zones_in_play or not game.is_off(waiting.routine, card.uid)


def checkpoint(game: "Game", frame: Frame) -> None:
    """`settle`, in a game whose rules may have work to do even though no effect is waiting."""
    is_idle = game.effects() is game.rules_idle_under and "rule rounds" not in frame.values
    if (is_idle or not _rules_act(game, frame)) and (game.set_off or game.true_states is not None):
        settle(game, frame)


def _rules_act(game: "Game", frame: Frame) -> bool:
    """If they do, the instruction is run again. An "instead" can keep them at it for ever."""
    rounds = frame.values.pop("rule rounds", 0)
    if not game.process_rules():
        return False
    frame.pc -= 1
    frame.values["rule rounds"] = rounds + 1
    if rounds > _ENDLESS:
        game.end(None, "endless loop")
    return True


def _offer(game: "Game", frame: Frame) -> None:
    if _rules_act(game, frame):
        return
    if game.true_states is not None:
        game.notice_states()
    if game.waiting:
        game.waiting = tuple([each for each in game.waiting if _is_alive(game, each)])
    if game.set_off:
        game.set_off = tuple([each for each in game.set_off if _is_alive(game, each)])
    if not (game.waiting or game.set_off):
        game.must_stop = False
        game.stack.pop()
        return
    next_up = game.next_to_resolve()
    if len(next_up) == 1:
        frame.answer = next_up[0].as_option
        return
    options = tuple({each.as_option: 0 for each in next_up})
    game.ask_if_choice(frame, Decision(next_up[0].memory.frame.player, "effect_order", options))


def _resolve(game: "Game", frame: Frame) -> None:
    chosen = next(each for each in game.next_to_resolve() if each.as_option == frame.answer)
    frame.pc = 0
    if _is_endless(game, frame):
        game.end(None, "endless loop")  # 11-1-1-1
        return
    game.waiting = tuple([each for each in game.waiting if each is not chosen])
    game.set_off = tuple([each for each in game.set_off if each is not chosen])
    running = chosen.memory.recall(game, chosen.routine.program)
    # Conditions were met on the field, and count no more once the card has left it (10-2-17-1).
    zone = game.state.cards[running.source].zone
    has_left = zone not in game.zones_in_play and zone not in chosen.routine.zones
    running.values["unconditional"] = has_left and not game.terms.pending
    game.stack.append(running)


def _is_endless(game: "Game", frame: Frame) -> bool:
    count = frame.values["count"] = frame.values.get("count", 0) + 1
    if count < _SUSPECT:
        return False
    if count + len(game.waiting + game.set_off) > _ENDLESS:
        return True
    game.must_stop = count > _TIRESOME
    waiting = tuple(each.as_option for each in game.waiting + game.set_off)
    position = (
        game.state.layout(),
        len(game.state.modifiers),
        waiting,
        game.free_choices,
        game.rolls,
    )
    seen = frame.values.get("seen", frozenset())
    frame.values["seen"] = seen | {position}
    return position in seen


_SETTLE: Program = (_offer, _resolve)
