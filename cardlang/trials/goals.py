"""What an ability must be seen to do before it has acted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardlang.language import nodes as n
from cardlang.language.tree import walk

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
        case n.By(steps=steps) | n.Later(steps=steps):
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
        if not isinstance(step, n.If | n.May | n.Choice | n.By):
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
    """Each "if" whose reach a reader could mistake: more than one action is in it or follows it."""
    if not isinstance(ability, Running):
        return []
    order = [id(step) for step in actions(steps_of(ability))]
    return [
        Goal(node)
        for node in walk(ability.steps)
        if isinstance(node, n.If)
        and not node.otherwise
        and not any(isinstance(each, n.Did | n.Named) for each in walk(node.condition))
        if len(order) - order.index(id(next(actions(node.then)))) > 1
    ]


def occasions_of(ability: n.Ability) -> Sequence[str | n.When | None]:
    """Each timing and event that sets the ability off."""
    return (*getattr(ability, "timings", ()), *getattr(ability, "events", ())) or (None,)
