"""What an ability must be seen to do before it has acted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardlang.language import nodes as n
from cardlang.language.tree import walk
from cardlang.trials.chance import rolled_in

Running = n.Activated | n.Triggered | n.Replacement


@dataclass(frozen=True, slots=True, eq=False)
class Goal:
    """An action, which must cause an event; or a standing effect, which must change something.

    An If is a goal too, where it is to be shown failing.
    """

    node: object
    change: n.Change | None = None

    def lies_in(self, node: object) -> bool:
        return any(each is self.node for each in walk(node))


def branches(step: n.Step) -> tuple[Sequence[n.Step], ...]:
    """The runs of steps that a step holds."""
    match step:
        case n.If(then=first, otherwise=second) | n.May(steps=first, otherwise=second):
            return first, second
        case n.Choice(options=options):
            return options
        case n.By(steps=steps) | n.Later(steps=steps) | n.Perform(steps=steps):
            return (steps,)
        case n.Watch(ability=ability):
            return (steps_of(ability),)
    return ()


def steps_of(ability: Running) -> tuple[n.Step, ...]:
    if isinstance(ability, n.Replacement):
        return (*ability.steps, *ability.then)
    return (*ability.cost, *ability.steps)


def actions(steps: Sequence[n.Step]) -> Iterator[n.Step]:
    for step in steps:
        if not isinstance(step, n.If | n.May | n.Choice | n.By | n.Perform):
            yield step
        for branch in branches(step):
            yield from actions(branch)


def goals_of(ability: n.Ability) -> list[Goal]:
    if isinstance(ability, Running):
        return [Goal(step) for step in actions(steps_of(ability))] or [Goal(ability)]
    if isinstance(ability, n.Permanent):
        steps = actions(ability.steps)
        return [Goal(s, change) for s in steps for change in getattr(s, "changes", (None,))]
    return [Goal(ability)]


def forks_of(ability: n.Ability) -> list[Goal]:
    """Each "if" that chance decides, or whose reach a reader could mistake.

    That is where more than one action is in it or follows it.
    """
    if not isinstance(ability, Running):
        return []
    order = [id(step) for step in actions(steps_of(ability))]

    def is_unclear(fork: n.If) -> bool:
        if any(isinstance(each, n.Did | n.Named) for each in walk(fork.condition)):
            return bool(rolled_in(fork.condition))
        return any(len(order) - order.index(id(first)) > 1 for first in [*actions(fork.then)][:1])

    forks = [node for node in walk(ability.steps) if isinstance(node, n.If)]
    return [Goal(fork) for fork in forks if not fork.otherwise and is_unclear(fork)]


def is_about_itself(event: n.When) -> bool:
    itself = n.Among(n.This())
    return any(pool == n.This() or itself in getattr(pool, "filters", ()) for pool in event.subject)


def occasions_of(ability: n.Ability) -> Sequence[str | n.When | None]:
    """Each timing and event that sets the ability off."""
    return (*getattr(ability, "timings", ()), *getattr(ability, "events", ())) or (None,)
