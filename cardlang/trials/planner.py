"""Follows an ability through its steps, and gives each what it needs to act."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import TypeGuard

from cardlang.interpreter.faces import Face
from cardlang.interpreter.queries import slot
from cardlang.language import nodes as n
from cardlang.language.nodes import DRAWN, SUBJECT
from cardlang.language.tree import walk
from cardlang.trials import recollections
from cardlang.trials.action_needs import Supplier
from cardlang.trials.chance import rolled_in
from cardlang.trials.conditions import require
from cardlang.trials.gained_text import gives_text, use_gained
from cardlang.trials.goals import Goal, Running, actions, goals_of, occasions_of
from cardlang.trials.own_words import is_own_keyword
from cardlang.trials.piece_finder import Finder
from cardlang.trials.pieces import LENT, YOU, Piece, Unbuildable, owned
from cardlang.trials.props import hand_over, take_captives
from cardlang.trials.sketch import Sketch

_DID_NOT = n.Not(n.Did())
_RULINGS = n.Cannot | n.Can | n.Must | n.Lend
_NUMBER = n.Named("number")


def _is_optional(step: n.Step) -> bool:
    """A number of cards that is worked out can come to none."""
    cards = getattr(step, "cards", None)
    if isinstance(cards, n.Select):
        return cards.count.least == 0 or isinstance(cards.count.least, n.Sum)
    return isinstance(step, n.May)


def _is_guarded_offer(step: n.Step) -> bool:
    """As "you may play it if it is red" is."""
    return isinstance(step, n.If) and all(isinstance(each, n.May) for each in step.then)


def _is_guarded_play(step: n.Step) -> TypeGuard[n.If]:
    """As "play it if it is red" is, which only the card can keep from happening."""
    plays = isinstance(step, n.If) and [getattr(each, "cards", None) for each in step.then]
    return isinstance(step, n.If) and plays == [getattr(step.condition, "cards", ())]


def _is_met_by_none(test: n.Compare) -> bool:
    return test.right == 0 or (
        isinstance(test.left, n.Count)
        and test.operator in ("<", "<=")
        and isinstance(test.left.among[0], n.Ref)
    )


def _asks_for_any(test: n.Compare) -> bool:
    """As "if you added a card to your hand" does."""
    is_of_earlier = isinstance(test.left, n.Count) and isinstance(test.left.among[0], n.Ref)
    return is_of_earlier and (test.operator, test.right) == (">=", 1)


class Planner:
    """The way to the goal must be clear. Every other step is provided for where it can be."""

    def __init__(
        self, sketch: Sketch, ability: n.Ability, goal: Goal, finder: Finder | None = None
    ) -> None:
        self.sketch = sketch
        self.stager = sketch.stager
        self.ability = ability
        self.goal = goal
        self.finder = finder or Finder(sketch, self)
        self.supplier = Supplier(self.finder, ability)
        self.is_thorough = sketch.choose(True, False)
        """Whether to provide for the branches and later steps that the goal does not need."""
        self.planned: list[n.Step] = []
        """The actions that are expected to act."""
        self.abandoned = 0
        """How many steps were not provided for."""
        self._afterwards: list[Callable[[], None]] = []
        self._has_reached = False
        self._is_testing = False
        self._inlined: set[str] = set()

    def plan(self, occasion: str | n.When | None) -> None:
        ability = self.ability
        self.sketch.wanted_turn = self._turn_asked_for()
        is_standing = isinstance(ability, n.Permanent)
        recollections.declare_beforehand(self)
        self.stager.place(self.finder, ability, self.goal.node if is_standing else None)
        if isinstance(ability, Running):
            assert occasion is not None
            self._running(ability, occasion)
            if ability.uses not in (None, n.ONCE_PER_TURN):
                self._put_to_test(None, lambda: self._use_up(ability, occasion))
            while self._afterwards:
                self._afterwards.pop(0)()
        elif isinstance(ability, n.Permanent):
            self._permanent(ability)
        elif rule := self.stager.deck_rule(ability):
            pools = [owned(pool, YOU, ("hand",)) for pool in rule.cards]
            self.finder.named[SUBJECT] = self.finder.gather(pools, 1, role="subject")
        elif not (
            isinstance(ability, n.Keyword)
            and is_own_keyword(self.sketch.company.card.glossary, ability.name)
        ):
            self.stager.demonstrate(self.finder, ability)
        self.sketch.ensure_placed()
        self.sketch.during(self.sketch.likely_turn(YOU))
        self._finish()

    def _use_up(self, ability: Running, occasion: str | n.When) -> None:
        """As often as it can be used and once more, which for a game's limit is in a later turn."""
        assert ability.uses
        for left in reversed(range(ability.uses.times)):
            if not left and ability.uses.per == "game":
                self.sketch.end_turn()
                self.sketch.end_turn()
                for piece in self.sketch.pieces:
                    piece.now["rested"] = False
            planned = list(self.planned)
            self._running(ability, occasion)
            self.planned = planned

    def _finish(self) -> None:
        sketch = self.sketch
        for word in sketch.wanted_words:
            has_it = (sketch.narrower.one(p, p.demands, word, False) is None for p in sketch.pieces)
            if not any(has_it):
                sketch.add(YOU, self.sketch.terms.discard, [word], role="prop")
        for piece in list(sketch.pieces):
            sketch.cast(piece)
            if piece.demands.states.get(LENT.value):
                hand_over(self.finder, piece)
        take_captives(self.finder)
        self._hold_back_others()
        self.stager.finish(self.finder)

    def _hold_back_others(self) -> None:
        """Another triggered ability of the card could take away what this one needs."""
        sketch = self.sketch
        planned = (self.ability, *sketch.under_way)
        others = [each for each in sketch.face.abilities if not any(each is it for it in planned)]
        steps = [step for each in others if isinstance(each, n.Triggered) for step in each.steps]
        optional = [step for step in steps if _is_optional(step)]
        if len(optional) > 0 and sketch.choose(False, True):
            for step in optional:
                self._decline(step)

    def on_the_way(
        self,
        piece: Piece | None,
        face: Face,
        ability: Running | n.Permanent,
        is_gained: bool = False,
    ) -> list[n.Step]:
        """Plan the use of another ability: a piece's or, without one, the card's own.

        Returns the actions that are expected to act.
        """
        sketch, finder = self.sketch, self.finder
        if any(each is ability for each in sketch.under_way):
            raise Unbuildable
        sketch.under_way.append(ability)
        named, earlier = dict(finder.named), set(sketch.picks)
        speaking = sketch.speaking_for(piece, face) if piece else nullcontext()
        with speaking, sketch.seen_by(piece.owner if piece else YOU):
            is_standing = isinstance(ability, n.Permanent)
            goal = sketch.choose(*goals_of(ability)) if is_standing else Goal(None)
            planner = Planner(sketch, ability, goal, finder)
            planner._is_testing = True
            self.stager.place(finder, ability)
            if isinstance(ability, n.Permanent):
                planner._permanent(ability)
                sketch.may_be_refused = True
            else:
                occasion = sketch.choose(*occasions_of(ability))
                assert occasion is not None
                planner._running(ability, occasion)
        finder.named = named
        if piece and not is_gained:  # the made-up card will have an AST of its own
            steps = [key for key in sketch.picks if key not in earlier and isinstance(key, int)]
            sketch.want(piece, [each for key in steps for each in sketch.picks.pop(key)])
        return planner.planned

    def _turn_asked_for(self) -> int | None:
        conditions = [*getattr(self.ability, "conditions", ())]
        for node in walk(self.ability):
            if isinstance(node, n.If) and self.goal.lies_in(node):
                is_then = self.goal.lies_in(node.then)
                conditions.append(node.condition if is_then else n.Not(node.condition))
        for node in walk(tuple(conditions)):
            match node:
                case n.Not(n.Turn(player)):
                    return 1 - self.finder.owners(player)[0]
                case n.Turn(player):
                    return self.finder.owners(player)[0]
        return None

    def _running(self, ability: Running, occasion: str | n.When) -> None:
        occasion = recollections.as_recalled(self, ability, occasion)
        recollections.play_beforehand(self, ability)
        self.stager.set_off(self.finder, ability, occasion)
        if moment := getattr(ability, "waits_for", None):
            self.stager.wait_for(self.sketch, moment)
        others = tuple(each for each in self.sketch.face.abilities if each is not ability)
        if any(isinstance(node, n.Draw) for node in walk(others)):  # they may come first
            self.sketch.move(self.sketch.top(YOU, "deck", self.sketch.choose(0, 1, 2)), "hand")
        self._body(ability)

    def _body(self, ability: Running) -> None:
        is_conditional = isinstance(ability, n.Replacement) and bool(ability.conditions)
        if is_conditional and self.sketch.choose(False, True):  # they may be about its subject
            self.stager.spare(self.finder)
        for condition in (*getattr(ability, "only_while", ()), *ability.conditions):
            require(self.finder, condition)
        if isinstance(ability, n.Replacement):
            self.stager.spare(self.finder)
            self.steps(ability.steps, is_needed=not ability.precedes)
            self.steps(ability.then)
        else:
            self.steps(ability.cost, is_needed=True)
            self.steps(ability.steps)

    def steps(self, steps: Sequence[n.Step], is_needed: bool = False) -> None:
        for at, step in enumerate(steps):
            if any(self._hangs_on_refusal(step, s, k) for k, s in enumerate(steps[at + 1 :])):
                self._decline(step)
                if _is_guarded_play(step):
                    require(self.finder, step.condition, holds=False)
                for move in (each for each in walk(step) if isinstance(each, n.Move | n.Play)):
                    if isinstance(move.cards, n.Ref):  # it is still "that card", but not moved
                        role = "moved" if isinstance(move, n.Move) else "played"
                        self.finder.named[slot(n.Ref(role, label=move.cards.label))] = []
            elif isinstance(step, n.Roll):
                self._step(step, is_needed)
                self._aim_dice(steps[at + 1 :])
            elif is_needed or self.goal.lies_in(step):
                self._step(step, is_needed)
            elif not self._has_reached and _is_optional(step) and self.sketch.choose(False, True):
                self._decline(step)
                self.abandoned += 1
            elif self.is_thorough or not (self._has_reached or isinstance(step, n.If)):
                try:
                    self._step(step, is_needed)
                except Unbuildable:
                    self.abandoned += 1
            else:
                self.abandoned += 1

    def _aim_dice(self, following: Sequence[n.Step]) -> None:
        """They are to fall for the goal's sake, before any other branch has asked about them."""
        for node in takewhile(lambda each: not isinstance(each, n.Roll), walk(tuple(following))):
            if isinstance(node, n.If) and rolled_in(node.condition) and self.goal.lies_in(node):
                require(self.finder, node.condition, self.goal.lies_in(node.then))

    def _decline(self, step: n.Step) -> None:
        self.sketch.declines.update(id(node) for node in walk(step))

    def _hangs_on_refusal(self, earlier: n.Step, step: n.Step, between: int) -> bool:
        """Whether the goal is in "if you do not", or in "if you played no card"."""
        is_plain_look = isinstance(earlier, n.Show) and not _is_optional(earlier)
        if is_plain_look or not isinstance(step, n.If):
            return False
        test = step.condition
        if isinstance(test, n.Compare) and (_is_met_by_none(test) or _asks_for_any(test)):
            counted = {node.label for node in walk(test) if isinstance(node, n.Ref)}
            is_failed = not _is_met_by_none(test)
            is_nested = is_failed or isinstance(earlier, n.By) or _is_guarded_offer(earlier)
            is_nested |= _is_guarded_play(earlier)
            done = actions([earlier]) if is_nested else [earlier]
            labels = {getattr(getattr(each, "cards", None), "label", None) for each in done}
            if is_failed and not isinstance(earlier, n.May):
                return False
            branch = step.otherwise if is_failed else step.then
            return self.goal.lies_in(branch) and not counted.isdisjoint(labels)
        if between or step.condition not in (n.Did(), _DID_NOT):
            return False
        return self.goal.lies_in(step.then if step.condition == _DID_NOT else step.otherwise)

    def _step(self, step: n.Step, is_needed: bool) -> None:
        goal = self.goal
        match step:
            case n.If(condition, then) if step is goal.node:
                require(self.finder, condition, holds=False)
                self._has_reached = True
                self._is_testing = True
                self.steps(then)  # so that they are seen not to act, though they could
                self.planned = [each for each in self.planned if not Goal(each).lies_in(then)]
            case n.If(condition, then, otherwise) if rolled_in(condition) and not goal.lies_in(
                step
            ):
                try:
                    require(self.finder, condition)
                except Unbuildable:  # they have fallen otherwise
                    then = otherwise
                self.steps(then, is_needed)
            case n.If(condition, then, otherwise):
                holds = goal.lies_in(then) or not (goal.lies_in(otherwise) or condition == _DID_NOT)
                require(self.finder, condition, holds)
                self.steps(then if holds else otherwise, is_needed)
            case n.May(steps, otherwise):
                if goal.lies_in(otherwise):
                    self.sketch.declines.add(id(step))
                self.steps(otherwise if goal.lies_in(otherwise) else steps, is_needed)
            case n.Choice():
                self._options(step, is_needed)
            case n.Perform():
                self._perform(step, is_needed)
            case n.By(player, steps):
                self._by(player, steps, is_needed)
            case _:
                self._action(step)
                self.planned.append(step)
                self._has_reached |= step is goal.node

    def _options(self, step: n.Choice, is_needed: bool) -> None:
        sketch, every = self.sketch, range(len(step.options))
        ways = [k for k in every if self.goal.lies_in(step.options[k])]
        first = sketch.choose(*(ways or every))
        count = sketch.choose(*dict.fromkeys((step.most, max(step.least, 1))))
        chosen = sorted([first, *(k for k in every if k != first)][:count])
        sketch.options[id(step)] = [k + 1 for k in chosen]
        if step.at_random:
            sketch.reseed()
        for k in chosen:
            self.steps(step.options[k], is_needed)

    def _perform(self, step: n.Perform, is_needed: bool) -> None:
        """Its steps have names of their own, and in them "you" is whoever acts."""
        finder, actor = self.finder, self.finder.actor
        finder.amounts.raise_to(step.number or 0, 1, softly=True)
        finder.amounts.known[_NUMBER] = finder.amounts.value(step.number or 0)
        subjects = self.supplier.take(step, step.cards) if step.cards else []
        named, finder.named, finder.actor = finder.named, {SUBJECT: subjects}, YOU
        try:
            with self.sketch.seen_by(actor):
                self.steps(step.steps, is_needed)
        finally:
            finder.named, finder.actor = named, actor

    def _by(self, who: n.Player | n.OwnerOf, steps: Sequence[n.Step], is_needed: bool) -> None:
        finder, before, named = self.finder, self.finder.actor, dict(self.finder.named)
        if isinstance(who, n.OwnerOf):
            doers = {piece.owner for piece in finder.cards(who.cards)}
        else:
            doers = set(finder.owners(who))
        gathered: dict[str, list[Piece]] = {}
        try:
            for finder.actor in sorted(doers):
                self.steps(steps, is_needed)
                for key, pieces in finder.named.items():
                    if pieces is not named.get(key):
                        gathered[key] = list(dict.fromkeys(gathered.get(key, []) + pieces))
        finally:
            finder.actor = before
        finder.named.update(gathered)

    def _action(self, step: n.Step) -> None:
        sketch, finder = self.sketch, self.finder
        match step:
            case n.Draw(count):
                drawn = sketch.top(finder.actor, "deck", self.supplier.how_many(count)[1])
                finder.named[DRAWN], finder.named[f"{DRAWN} rest"] = drawn, list(drawn)
                sketch.move(drawn, "hand")
            case n.Damage(player, amount, source):
                if source:
                    self.supplier.take(step, source)
                finder.amounts.raise_to(amount, 1)
                for owner in finder.owners(player):
                    self.stager.damage(sketch, owner, finder.amounts.value(amount))
            case n.Later(moment, steps):
                self._put_off(step, lambda: self._reach(moment, steps), lambda: self.steps(steps))
            case n.Watch(ability=ability):
                occasion = sketch.choose(*occasions_of(ability))
                assert occasion is not None
                self._put_off(step, lambda: self._running(ability, occasion))
            case n.Use(n.This(), timing) if timing not in self._inlined:
                self._inlined.add(timing)
                for own in sketch.face.abilities:
                    if isinstance(own, Running) and timing in getattr(own, "timings", ()):
                        with suppress(Unbuildable):
                            self._body(own)
            case n.Forbid(event=event) | n.Alter(event=event):
                by_rules = isinstance(step, n.Alter)
                self._put_to_test(step.until, lambda: self.stager.provoke(finder, event, by_rules))
            case n.Skip(what):
                skipper = finder.actor
                self._put_to_test(None, lambda: self._pass_turns(skipper, what))
            case _:
                self.supplier.supply(step)
                if isinstance(step, n.Grant | n.Play | n.Combo):
                    self._try_changes(step)

    def _try_changes(self, step: n.Grant | n.Play | n.Combo) -> None:
        sketch, finder = self.sketch, self.finder
        if step.until and step.until.holds:
            require(finder, step.until.holds)
        piece = sketch.picks[id(step)][-1]
        for change in step.changes:
            if gives_text(sketch, change):
                use = partial(use_gained, self, piece, change)
                self.abandoned += not self._put_to_test(step.until, use, may_be_refused=False)
            elif isinstance(change, _RULINGS) and isinstance(step, n.Grant):
                self._put_to_test(step.until, partial(self.stager.exercise, finder, piece, change))

    def _pass_turns(self, player: int, skipped: str) -> None:
        """Up to where that player's next turn has begun, or would have."""
        self.sketch.during(1 - player)
        self.sketch.end_turn(draws=skipped not in ("draw", "charge", "turn"))

    def _put_to_test(
        self, until: n.Moment | None, attempt: Callable[[], None], may_be_refused: bool = True
    ) -> bool:
        """A ban or a gift has acted once it is in force, but shows only in a further move.

        Returns False if that move could have been planned, and is not.
        """
        sketch = self.sketch

        def follow_up() -> None:
            turn = sketch.turns_ended
            attempt()
            sketch.may_be_refused |= may_be_refused
            if sketch.turns_ended - turn > (0 if until == n.Moment("turn_end") else 2):
                raise Unbuildable

        is_brief = until is not None and until.at == "battle_end"
        if is_brief or self._is_testing:
            return True
        put_off = [node for node in walk(self.ability) if isinstance(node, n.Later)]
        is_awaited = may_be_refused and any(self.goal.lies_in(each.steps) for each in put_off)
        if sketch.choose(not is_awaited, is_awaited):  # a refused move would end the run too soon
            self._is_testing = True
            self._afterwards.insert(0, follow_up)
        return self._is_testing

    def _put_off(self, step: n.Step, *parts: Callable[[], None]) -> None:
        def follow_up() -> None:
            try:
                for part in parts:
                    part()
            except Unbuildable:
                if self.goal.lies_in(step) and self.goal.node is not step:
                    raise

        if self.is_thorough or self.goal.lies_in(step):
            self._afterwards.append(follow_up)

    def _reach(self, moment: n.Moment, steps: Sequence[n.Step]) -> None:
        sketch = self.sketch
        wakes = n.SetState(n.This(), "active") in steps
        if wakes and sketch.active == YOU and sketch.this.now.get("rested") is False:
            self.stager.provoke(self.finder, n.When("attack", (n.This(),)))
        elif wakes and sketch.this.now.get("has_attacked") and sketch.choose(False, True):
            sketch.this.now["rested"] = False  # a keyword may have readied it after its attack
            self.stager.provoke(self.finder, n.When("rest", (n.This(),), cause=n.Cause("effect")))
        whose = self.finder.owners(moment.player)[0] if moment.player else None
        if moment.at in ("battle_end", "damage_end"):
            return
        is_end = moment.at.endswith("turn_end")
        is_later = whose == YOU or sketch.terms.next_turn_is_later
        if not is_end or (whose == sketch.active and is_later and moment.at == "turn_end"):
            sketch.end_turn(draws=moment.at != "turn_start")
        if whose is not None:
            sketch.during(whose)
        if is_end:
            sketch.end_turn(draws=False)

    # Permanent abilities

    def _permanent(self, ability: n.Permanent) -> None:
        """The moves come first, since they settle where the card is and whose turn it is."""
        step, change = self.goal.node, self.goal.change
        pieces: list[Piece] = []
        if not self.sketch.is_placed:
            recollections.play_beforehand(self, ability)
        if isinstance(step, n.Grant) and self._bars_arrival(step.cards, change):
            assert isinstance(change, n.Cannot) and isinstance(step.cards, n.Select)
            self.sketch.ensure_placed()
            self.stager.provoke(self.finder, replace(change.event, subject=step.cards.among))
        elif isinstance(step, n.Grant):
            assert change is not None
            pieces = self.supplier.recipients(step, (change,))
            telling = self.sketch.choose(*dict.fromkeys((pieces[-1], pieces[0])))
            if not gives_text(self.sketch, change):
                self.stager.exercise(self.finder, telling, change)
            elif not self._is_testing and self.sketch.choose(True, False):
                use_gained(self, telling, change)
            else:
                self.abandoned += 1
        elif isinstance(step, n.Forbid | n.Alter):
            if n.This() not in step.event.subject:
                self.sketch.ensure_placed()
            event = step.event
            if isinstance(step, n.Forbid) and step.allowed:  # the ban tells only after these
                event = replace(event, nth=step.allowed + 1)
            self.stager.provoke(self.finder, event, by_rules=isinstance(step, n.Alter))
        self.sketch.during(self.sketch.likely_turn(YOU))
        for condition in ability.conditions:
            require(self.finder, condition)
        self._conditions_above(ability.steps)
        if pieces and change:
            self.supplier.make_felt(pieces, (change,))

    def _bars_arrival(self, cards: n.Target, change: n.Change | None) -> bool:
        """Some bans on a card in play tell only as it comes into play."""
        is_ban = isinstance(change, n.Cannot) and change.event.happens == "ability"
        return is_ban and isinstance(cards, n.Select) and self.sketch.choose(False, True)

    def _conditions_above(self, steps: Sequence[n.Step]) -> None:
        for step in steps:
            if isinstance(step, n.If) and self.goal.lies_in(step):
                holds = self.goal.lies_in(step.then)
                require(self.finder, step.condition, holds)
                self._conditions_above(step.then if holds else step.otherwise)
