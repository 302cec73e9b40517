"""Compiles steps and whole abilities into flat lists of instructions."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple, assert_never

from cardlang.interpreter.activation import announcing, close, note_if_idle, note_start, offering
from cardlang.interpreter.attachments import attaching
from cardlang.interpreter.card_steps import (
    Handled,
    Mover,
    changing_on_arrival,
    conclude,
    done_slots,
)
from cardlang.interpreter.choices import CHOSEN, Purpose, rest_slot
from cardlang.interpreter.continuous_effects import LastingCompiler
from cardlang.interpreter.control_steps import changing_sides
from cardlang.interpreter.decrees import decreeing
from cardlang.interpreter.faces import Allowance, Deed, Listener, Origin, Pattern, Routine, Test
from cardlang.interpreter.gifts import choosing_models
from cardlang.interpreter.marker_steps import marking
from cardlang.interpreter.negation import NEGATING_ATTACK, end_battle
from cardlang.interpreter.options import choosing_options
from cardlang.interpreter.outcomes import declaring, rolling
from cardlang.interpreter.own_actions import OwnAction
from cardlang.interpreter.patterns import counted_kinds, looking_back, pattern
from cardlang.interpreter.payment import Payment, can_be_dealt, until_hand_grows
from cardlang.interpreter.queries import Queries, actor, players, slot, sources
from cardlang.interpreter.replacements import take_over
from cardlang.interpreter.sides import flipping
from cardlang.interpreter.terms import Terms
from cardlang.interpreter.tokens import making, token_group
from cardlang.kernel.decisions import NO, YES, Decision
from cardlang.kernel.machine import Frame, Instruction, jump, unless
from cardlang.language import nodes as n
from cardlang.language.filters import ASKS_IF_DONE
from cardlang.language.nodes import DRAWN
from cardlang.language.tree import walk

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

_NO_ORIGIN = Origin(0, "0")


class StepCompiler:
    """Compiles one ability of one card. A game extends it with the steps that only it has."""

    queries_type = Queries
    mover_type = Mover
    payment_type = Payment
    lasting_type = LastingCompiler
    replaces_with_nothing = False
    """Whether a compulsory "instead" with an "up to" works even if no card is chosen."""

    def __init__(
        self,
        terms: Terms,
        origin: Origin = _NO_ORIGIN,
        skills: frozenset[str] = frozenset(),
        allowances: tuple[Allowance, ...] = (),
        printed: n.Ability | None = None,
    ) -> None:
        """`printed` is what prompts quote, where the game has put the ability in other terms."""
        self.printed = printed
        self.origin = origin
        self.zones: frozenset[str] = frozenset()
        """Where the ability works, if that is out of play in a game where few do."""
        self.labels = skills
        self.index = origin.place
        self.skills = skills
        self.allowances = allowances
        self.queries = self.queries_type(terms, skills)
        self.mover = self.mover_type(self.queries)
        self.lasting = self.lasting_type(self)
        self._unspent: n.May | None = None

    # Abilities

    def _pattern(self, event: n.When, only_while: tuple[n.Condition, ...]) -> Pattern:
        matches = pattern(self.queries, event)
        holds = self.queries.conditions(only_while)
        if holds is None:
            return matches
        return lambda game, frame, seen: matches(game, frame, seen) and holds(game, frame)

    def routine(self, ability: n.Activated | n.Triggered | n.Replacement) -> Routine:
        conditions = self.queries.conditions(ability.conditions)
        payable: Test | None
        if isinstance(ability, n.Replacement) and ability.precedes:
            payable, optional, body = None, False, self.steps(ability.steps)
        elif isinstance(ability, n.Replacement):
            needs_a_card = ability.optional or not self.replaces_with_nothing
            payable = self.payable(ability.steps, something=needs_a_card)
            instead = self.steps(ability.steps, is_cost=True)
            if needs_a_card and _can_choose_nothing(ability.steps):
                body = [*instead, unless(_is_done, 1), take_over, *self.steps(ability.then)]
            else:
                body = [take_over, *instead, *self.steps(ability.then)]
            optional = ability.optional
        else:
            due = (*ability.cost, *_paid_play(ability, bool(self.zones)))
            payable = self.payable(due) if due else None
            optional = bool(ability.cost) or getattr(ability, "optional", False)
            is_offer = isinstance(ability, n.Triggered) and not self.queries.terms.pending
            if ability.uses and is_offer and not optional:
                self._unspent = _leading_may(ability.steps)
            body = [note_start, *self.steps(ability.steps), note_if_idle(self.index)]
            if ability.cost:
                paid = [*self.paying(ability.cost), *self._keeping_don(ability.conditions)]
                body = [*paid, unless(_is_paid, len(body)), *body]
        program: list[Instruction] = []
        allowances, node = self.allowances, self.printed or ability
        if uses := ability.uses:
            allowances = (Allowance("ability", self.origin.key, uses.times, uses.per), *allowances)
        routine = self._routine = Routine(
            self.index, node, program, conditions, payable, self.skills, allowances, ability,
            self.labels, self.zones, self.origin.printed,
        )  # fmt: skip
        spend = [self._spend] if allowances and not self._unspent else []
        opening = [offering(routine, optional), *self.paying_tolls(ability), announcing(routine)]
        program += [*opening, *spend, *self.opening(), *body, close]
        return routine

    def paying_tolls(self, ability: n.Ability) -> Sequence[Instruction]:
        """In a game where other text can put a price on activating it."""
        return ()

    def opening(self) -> list[Instruction]:
        """What a game does once an ability has activated, before its cost is paid."""
        return []

    def _keeping_don(self, conditions: Sequence[n.Condition]) -> list[Instruction]:
        """A cost that takes away what [DON!! xN] asks for leaves nothing to activate (8-4-1)."""
        holds = self.queries.conditions([each for each in conditions if asks_for_don(each)])
        if holds is None or not self.queries.terms.alike:
            return []

        def check(game: "Game", frame: Frame) -> None:
            if game.state.cards[frame.source].zone in game.zones_in_play and not holds(game, frame):
                frame.values["short"] = True

        return [check]

    def nested(self) -> "StepCompiler":
        """For an ability that this one leaves behind."""
        return type(self)(self.queries.terms, self.origin)

    def listeners(self, ability: n.Triggered | n.Replacement) -> list[tuple[str, Listener]]:
        """Each kind of happening that sets the ability off, with how to tell."""
        if isinstance(ability, n.Triggered) and ability.waits_for:
            self.printed, ability = self.printed or ability, looking_back(ability)
        routine = self.routine(ability)
        timed = [(self.queries.terms.timings[t], t) for t in getattr(ability, "timings", ())]
        only_while = getattr(ability, "only_while", ())
        found = []
        for event, timing in timed + [(event, "") for event in ability.events]:
            matches = self._pattern(event, only_while)
            itself = n.This() in event.subject, event.subject == (n.This(),)
            is_of_total = event.happens == "roll" and n.Named("result") in walk(ability)
            least = event.least or (1 if is_of_total else None)
            listener = Listener(routine, matches, least, timing, *itself)
            kinds = counted_kinds(event) if event.nth else (event.happens,)
            found += [(kind, listener) for kind in kinds]
        return found

    def delayed(self, steps: Sequence[n.Step]) -> Routine:
        program = [*self.steps(steps), close]
        routine = Routine(self.index, steps, program, whole=self.origin.printed)
        program.insert(0, announcing(routine))
        return routine

    def _spend(self, game: "Game", frame: Frame) -> None:
        game.spend(self._routine, frame.source)

    def payable(self, steps: Sequence[n.Step], something: bool = False) -> Test:
        return self.payment_type(self, something).test(steps)

    def paying(self, cost: Sequence[n.Step]) -> list[Instruction]:
        """Leaves `frame.values["short"]` true if any part was not paid as written (8-3-1-7)."""
        return [_nothing_short, *self.steps(cost, is_cost=True)]

    # Steps

    def steps(self, steps: Sequence[n.Step], is_cost: bool = False) -> list[Instruction]:
        if is_cost:
            self.payment_type(self, False).narrow_choices(steps)
        program: list[Instruction] = []
        for step, following in zip_longest(steps, steps[1:]):
            is_tested = isinstance(following, n.If) and following.condition in ASKS_IF_DONE
            program += self._marked(step, is_cost, is_tested)
        return program

    def _marked(self, step: n.Step, is_cost: bool, is_tested: bool) -> list[Instruction]:
        program = self.step(step, is_cost, is_tested)
        if not program or isinstance(step, n.If | n.May | n.Choice | n.By):
            return program
        deed = Deed(program[-1])
        deed.step = step
        return [*program[:-1], deed]

    def step(self, step: n.Step, is_cost: bool, is_tested: bool) -> list[Instruction]:
        if isinstance(step, n.Move) and (change := self.lasting.on_arrival(step)):
            return changing_on_arrival(step, self.mover.instructions(step, is_cost), change)
        if isinstance(step, Handled):
            return self.mover.instructions(step, is_cost)
        match step:
            case n.Draw():
                return self.mover.drawing(step)
            case n.Play():
                return self.playing(step, is_cost)
            case n.Mark():
                return marking(step, self.mover, is_cost)
            case n.Flip():
                return flipping(step, self.mover, is_cost)
            case n.TakeControl() | n.Swap(stat="control"):
                return changing_sides(step, self, is_cost)
            case n.Attach():
                return attaching(self.mover, step, is_cost)
            case n.Grant():
                return self.lasting.granting(step, is_cost)
            case n.Swap():
                return self.lasting.swapping(step)
            case n.Forbid() | n.Alter() | n.Watch() | n.Later():
                return [self.lasting.ruling(step)]
            case n.Shuffle():
                return [_shuffle(step)]
            case n.Damage():
                return self._damage(step, is_cost)
            case n.Decree() | n.Skip():
                return [decreeing(step)]
            case n.Roll():
                return [rolling(step, self.queries)]
            case n.Perform():
                return OwnAction(step, self).instructions(is_cost)
            case n.Cancel("battle"):
                return [end_battle]
            case n.Declare():
                return declaring(step, self.origin.text)
            case n.Cancel("attack"):
                return list(NEGATING_ATTACK)
            case n.If():
                return self._if(step)
            case n.May():
                return self._may(step, is_tested)
            case n.Choice():
                return choosing_options(step, self, is_cost)
            case n.By():
                return self._by(step, is_cost, is_tested)
            case n.Pay() | n.Cancel() | n.Combo() | n.Stock():
                raise TypeError(f"only a game that has words for it can compile {step!r}")
        assert_never(step)

    def playing(self, step: n.Play, is_cost: bool) -> list[Instruction]:
        """A token is made where it belongs, and "the card sent away" comes back where it was."""
        chooser, group = self.mover.chooser, token_group(step.cards)
        if group:
            choose = making(step, group, self.origin.text, chooser)
        else:
            choose = chooser.choosing(step.cards, self.mover.purpose(step, is_cost))
            choose += choosing_models(step.changes, chooser)
        for_owner = bool(group) or step.for_owner
        play = self.mover.playing(step, self.lasting.on_arrival(step), for_owner)
        return self.mover.covering(step, [*choose, play])

    def _damage(self, step: n.Damage, is_cost: bool) -> list[Instruction]:
        amount = self.queries.amount(step.amount)

        def damage(game: "Game", frame: Frame) -> None:
            sources = frame.cards[CHOSEN] if step.source else (frame.source,)
            dealers = [frame.copy() for _ in sources]
            for dealer, source in zip(dealers, sources, strict=True):
                dealer.source = source
            lands = any(can_be_dealt(step, game, dealer) for dealer in dealers)
            conclude(frame, lands, lands)
            for player in reversed(players(step.player, game, frame)):
                for dealer in reversed(dealers):
                    game.deal_damage(player, amount(game, frame), dealer)

        if step.source is None:
            return [damage]
        return [*self.mover.chooser.choosing(step.source, Purpose(step, is_cost=is_cost)), damage]

    def _if(self, step: n.If) -> list[Instruction]:
        holds = self.queries.condition(step.condition)
        then, otherwise = self.steps(step.then), self.steps(step.otherwise)
        if otherwise:
            then.append(jump(len(otherwise)))

        return [unless(holds, len(then)), *then, *otherwise]

    def _may(self, step: n.May, is_tested: bool) -> list[Instruction]:
        """What "if you do" depends on is all or nothing, like a cost."""
        spend = [self._spend] if step is self._unspent else []
        body = [*spend, _nothing_short, *self.steps(step.steps, is_cost=is_tested), _all_done]
        otherwise = self.steps(step.otherwise)
        body += [jump(len(otherwise))] * bool(otherwise)
        payable = self.payable(until_hand_grows(step.steps)) if is_tested else None
        card_steps = [one for one in step.steps if isinstance(one, n.CardStep)]
        discard = self.queries.terms.discard
        undone = {key: () for one in card_steps for key in done_slots(one, discard)}

        def ask(game: "Game", frame: Frame) -> None:
            frame.answer = NO
            if not game.must_stop and (payable is None or payable(game, frame)):
                game.ask(frame, Decision(actor(frame), "optional", (YES, NO), frame.source, step))

        def branch(game: "Game", frame: Frame) -> None:
            if frame.answer == NO:
                frame.values["did"] = False
                frame.cards.update(undone)
                frame.pc += len(body)

        return [ask, branch, *body, *otherwise]

    def _by(self, step: n.By, is_cost: bool, is_tested: bool) -> list[Instruction]:
        *earlier, last = step.steps
        body = self.steps(earlier, is_cost) + self._marked(last, is_cost, is_tested)
        doers = self.queries.players(step.player)
        slots = _slots_filled(step, self.queries.terms.discard)

        def begin(game: "Game", frame: Frame) -> None:
            waiting = doers(game, frame)
            before = {key: frame.cards[key] for key in slots if key in frame.cards}
            did = frame.values.get("did", True)  # with no step before, nothing has failed
            turns = _Turns(waiting, actor(frame), did, before, {}, bool(waiting))
            frame.values["turns"] = (*frame.values.get("turns", ()), turns)
            if not waiting:
                conclude(frame, False, False)

        def hand_over(game: "Game", frame: Frame) -> None:
            *outer, turns = frame.values["turns"]
            if turns.waiting:
                frame.values.update(actor=turns.waiting[0], did=turns.did_before)
            else:
                frame.values.update(actor=turns.outer_actor, did=turns.all_did, turns=tuple(outer))
                frame.cards.update(turns.gathered)
                frame.pc += len(body) + 1

        def gather(game: "Game", frame: Frame) -> None:
            """The next player starts with the names that this one started with."""
            *outer, turns = frame.values["turns"]
            gathered = dict(turns.gathered)
            for key in slots:
                if (own := frame.cards.pop(key, None)) is not turns.before.get(key):
                    gathered[key] = tuple(dict.fromkeys(gathered.get(key, ()) + (own or ())))
            frame.cards.update(turns.before)
            all_did = turns.all_did and frame.values["did"]
            turns = turns._replace(waiting=turns.waiting[1:], gathered=gathered, all_did=all_did)
            frame.values["turns"] = (*outer, turns)
            frame.pc -= len(body) + 2

        return [begin, hand_over, *body, gather]


class _Turns(NamedTuple):
    """A By that is under way."""

    waiting: tuple[int, ...]
    outer_actor: int
    did_before: bool
    before: dict[str, tuple[int, ...]]
    gathered: dict[str, tuple[int, ...]]
    all_did: bool


def _slots_filled(by: n.By, discard: str) -> list[str]:
    """Where its steps put cards for later ones to recall."""
    nodes = list(walk(by.steps))
    labels = [node.label for node in nodes if isinstance(node, n.Select) and node.label]
    labels += [DRAWN] * any(isinstance(node, n.Draw) for node in nodes)
    card_steps = [node for node in nodes if isinstance(node, n.CardStep)]
    done = [key for step in card_steps for key in done_slots(step, discard)]
    narrowed = sources([node.cards for node in nodes if isinstance(node, n.Choose)])
    return list(dict.fromkeys([*labels, *map(rest_slot, labels), *done, *map(slot, narrowed)]))


def asks_for_don(condition: n.Condition) -> bool:
    match condition:
        case n.Matches(n.This(), (n.Limit("given", ">="),)):
            return True
    return False


def _paid_play(ability: n.Activated | n.Triggered, is_from_a_pile: bool) -> tuple[n.Step, ...]:
    """Leave to play this card, or only to play another, is of no use without the means to pay."""
    steps = ability.steps if isinstance(ability, n.Activated) else ()
    while steps and isinstance(steps[0], n.If | n.May):
        steps = steps[0].then if isinstance(steps[0], n.If) else steps[0].steps
    is_all = steps == ability.steps and not steps[1:]
    is_price = is_all and is_from_a_pile and bool(ability.cost)  # it stands in for the card's cost
    plays = [step for step in steps[:1] if isinstance(step, n.Play) and (step.paid or is_price)]
    return tuple(play for play in plays if is_all or n.This() in walk(play.cards))


def _can_choose_nothing(steps: Sequence[n.Step]) -> bool:
    """To do something to "up to" 1 card instead, and choose none, replaces nothing (8-1-3-4-5)."""
    cards = getattr(steps[0], "cards", None) if len(steps) == 1 else None
    return isinstance(cards, n.Select) and cards.count.least == 0


def _is_done(game: "Game", frame: Frame) -> bool:
    return bool(frame.values.get("did"))


def _is_paid(game: "Game", frame: Frame) -> bool:
    return not frame.values["short"]


def _leading_may(steps: Sequence[n.Step]) -> n.May | None:
    """A once-per-turn effect that is nothing but an offer is not spent by refusing it."""
    match steps:
        case (n.If(_, then, ()),):
            return _leading_may(then)
        case (n.May(_, ()) as offer,) | (n.May(_, ()) as offer, n.If(n.Did(), _, ())):
            return offer
    return None


def _nothing_short(game: "Game", frame: Frame) -> None:
    frame.values.update(short=False, did=True)


def _all_done(game: "Game", frame: Frame) -> None:
    frame.values["did"] = frame.values.get("did", True) and not frame.values["short"]


def _shuffle(step: n.Shuffle) -> Instruction:
    def shuffle(game: "Game", frame: Frame) -> None:
        for player in players(step.owner, game, frame):
            game.shuffle(player, step.zone)
            if player == frame.player:
                frame.values[f"shuffled {step.zone}"] = 1
        frame.values.setdefault("did", True)  # "play it, then shuffle. If you do" means the play

    return shuffle
