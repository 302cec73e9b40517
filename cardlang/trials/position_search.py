"""Looks for positions in which an ability acts: builds one, plays it, and varies it if need be."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardlang.cards import CardDefinition
from cardlang.interpreter.faces import Face
from cardlang.language import nodes as n
from cardlang.language.nodes import SUBJECT
from cardlang.trials import contrasts
from cardlang.trials.chance import rolled_in
from cardlang.trials.company import Company
from cardlang.trials.gained_text import gives_text
from cardlang.trials.goals import Goal, Running, actions, forks_of
from cardlang.trials.performance import Performance, perform
from cardlang.trials.pieces import Unbuildable
from cardlang.trials.planner import Planner
from cardlang.trials.runs import Run
from cardlang.trials.scripts import write
from cardlang.trials.sketch import Sketch
from cardlang.trials.stager import stager

_MOST_SKETCHES = 400
_MOST_PLAYED = 60
_MOST_TO_IMPROVE = 6
"""How many more are played once one reaches the goal, for one in which every planned step acts."""

_MOST_WITH_REAL_CARDS = 8

Occasion = str | n.When | None


@dataclass(slots=True)
class Search:
    card: CardDefinition
    face: Face
    ability: n.Ability
    goals: list[Goal]
    control: CardDefinition
    """The same card without the ability."""
    rules: Mapping[str, Any]
    company: Company
    runs: list[Run] = field(default_factory=list)
    unreached: list[Goal] = field(default_factory=list)
    idle_at: Occasion = None
    """A timing or an event at which it does nothing, though it acts at another."""
    trouble: Run | None = None
    """A run that failed or looped."""
    misses: list[Run] = field(default_factory=list)
    """Runs that fell short, to show what was tried."""

    def run(self) -> None:
        occasions = self._occasions()
        pending, missed = list(self.goals), []
        while pending and not self.trouble:
            goal = pending.pop(0)
            for occasion in occasions:
                if found := self._reach(goal, occasion):
                    self.runs.append(found)
                    pending = [each for each in pending if not self._covers(found, each)]
                    break
            else:
                missed.append(goal)
        self.unreached = [g for g in missed if not any(self._covers(r, g) for r in self.runs)]
        if len(occasions) > 1 and not (self.unreached or self.trouble):
            self.idle_at = next((each for each in occasions if not self._acts_at(each)), None)

    def _occasions(self) -> Sequence[Occasion]:
        """Of the two ways in which a card transforms, a side hears the one that turns it up."""
        every = stager(self.card.game).occasions(self.face, self.ability)
        away = "flip_back" if self.face is self.face.front else "flip_front"
        return [each for each in every if each != n.When(away, (n.This(),))] or every

    def _acts_at(self, occasion: Occasion) -> bool:
        """One action is enough, since others may be meant for the other timing. A cost is not."""
        cost = getattr(self.ability, "cost", ())
        effects = [goal for goal in self.goals if not goal.lies_in(cost)] or self.goals
        if any(self._covers(r, g) for r in self.runs if r.occasion == occasion for g in effects):
            return True
        found = next(filter(None, (self._reach(goal, occasion) for goal in effects)), None)
        self.runs += [found] if found else []
        return found is not None

    def show_failing_conditions(self) -> None:
        for goal in forks_of(self.ability) if self.runs else ():
            assert isinstance(goal.node, n.If)
            if rolled_in(goal.node.condition) and any(
                self._skips(r.performance, goal.node) for r in self.runs
            ):
                continue
            found = self._reach(goal, self.runs[0].occasion)
            self.runs += [found] if found else []

    def _covers(self, run: Run, goal: Goal) -> bool:
        if isinstance(self.ability, Running):
            return id(goal.node) in run.performance.acted
        return run.goal is goal

    def _skips(self, trial: Performance, fork: n.If) -> bool:
        """Whether the ability began, and did none of what the "if" governs."""
        skipped = {id(step) for step in actions(fork.then)}
        return id(self.ability) in trial.acted and not skipped & trial.acted

    def _reach(self, goal: Goal, occasion: Occasion) -> Run | None:
        """Real cards bring text of their own. If that is in the way, made-up ones take over."""
        made_up, real = Company(self.card), self.company
        for company in (real, real.stand_ins) if real.has_cards else (real,) * bool(real.tokens):
            misses = list(self.misses)
            run = self._best(goal, occasion, company, _MOST_WITH_REAL_CARDS)
            if run and (
                not run.real_cards or run.performance.is_announced or run.scenario("A run")
            ):
                return run
            self.misses, self.trouble = misses, None
        return self._best(goal, occasion, made_up, _MOST_PLAYED)

    def _best(self, goal: Goal, occasion: Occasion, company: Company, most: int) -> Run | None:
        best: tuple[int, Run] | None = None
        patience = most
        for planner in self._plans(goal, occasion, company):
            try:
                run, is_reached = self._play(planner, goal, occasion)
            except Unbuildable:
                continue
            if run.performance.failure or run.performance.loop:
                self.trouble = run
                return None
            idle = sum(id(step) not in run.performance.acted for step in planner.planned)
            shortfall = idle + planner.abandoned
            if is_reached and (best is None or shortfall < best[0]):
                best, patience = (shortfall, run), min(patience, _MOST_TO_IMPROVE)
            if not is_reached and patience == most:
                self.misses.append(run)
            patience -= 1
            if not patience or (best and not best[0]):
                break
        return best[1] if best else None

    def _plans(self, goal: Goal, occasion: Occasion, company: Company) -> Iterator[Planner]:
        """The plainest plan, then those that differ from it in one choice, then in two, ..."""
        queue: deque[dict[int, int]] = deque([{}])
        for _ in range(_MOST_SKETCHES):
            if not queue:
                return
            detours = queue.popleft()
            sketch = Sketch(stager(self.card.game), self.face, company, self.rules, detours)
            try:
                planner = Planner(sketch, self.ability, goal)
                planner.plan(occasion)
            except Unbuildable:
                pass
            else:
                yield planner
            for fork in range(max(detours, default=-1) + 1, len(sketch.forks)):
                queue += ({**detours, fork: way} for way in range(1, sketch.forks[fork]))

    def _play(self, planner: Planner, goal: Goal, occasion: Occasion) -> tuple[Run, bool]:
        sketch, ability = planner.sketch, self.ability
        if isinstance(ability, Running):
            trial = perform(sketch, write(sketch, self.card))
            is_banned = sketch.may_be_refused and len(trial.steps) == len(sketch.moves) > 1
            is_reached = id(goal.node) in trial.acted
            if isinstance(goal.node, n.If):
                is_reached = self._skips(trial, goal.node)
            return Run(trial, occasion, goal), is_reached and (is_banned or not trial.refused)
        gauge, unchanged = (
            contrasts.gauge_for(goal, sketch.terms, self.card.glossary) for _ in range(2)
        )
        trial = perform(sketch, write(sketch, self.card), gauge)
        control = perform(sketch, write(sketch, self.control), unchanged)
        found: Iterable[str] = ()
        if rule := sketch.stager.deck_rule(ability):
            subject = trial.script.labels[planner.finder.named[SUBJECT][0]]
            found = contrasts.changed_deck_rules(rule, trial, subject, self.control)
        elif gauge and unchanged:
            is_stray = trial.refused and goal.change and gives_text(sketch, goal.change)
            is_stray = is_stray and not sketch.may_be_refused
            found = () if is_stray else contrasts.changed_values(gauge, unchanged, trial)
        elif contrasts.goes_differently(trial, control):
            return Run(trial, occasion, goal, control), True
        elif isinstance(ability, n.Setting) and self.card.category == "leader":
            findings = tuple(contrasts.changed_setup(self.card, self.control, self.rules))
            return Run(trial, occasion, goal, None, findings), bool(findings)
        findings = tuple(found)
        return Run(trial, occasion, goal, None if rule else control, findings), bool(findings)
