"""What the rules add to a skill without its text saying so, as changes to its AST."""

from dataclasses import replace
from typing import TypeVar

from cardlang.language import nodes as n
from cardlang.language.filters import groups_of
from cardlang.language.tree import rewrite, walk, with_fields

Resolving = TypeVar("Resolving", bound=n.Activated | n.Triggered | n.Replacement)

_SHUFFLE = n.Shuffle("deck", n.Player.YOU)


def spent_only_by_acting(ability: n.Triggered | n.Replacement) -> n.Triggered | n.Replacement:
    """A limited skill that is all one "if" keeps its use while that is false."""
    match ability:
        case n.Triggered(steps=(n.If(test, then, ()),), cost=()):
            if ability.uses or ability.limit:
                return replace(ability, conditions=(*ability.conditions, test), steps=then)
    return ability


def flipping_once(ability: Resolving, is_on_back: bool) -> Resolving:
    """A skill that was set off twice does not turn its card back to the side that it is on."""
    nodes = list(walk(ability))
    if nodes.count(n.Flip(n.This())) != 1 or n.Later in map(type, nodes):
        return ability
    flipped = n.Is("state", "flipped")
    filters = (n.Among(n.This()), flipped if is_on_back else n.Without(flipped))
    unturned = n.Flip(n.Select(n.ALL, (n.Group(n.Player.YOU, (), filters),)))
    return rewrite(ability, lambda node: unturned if node == n.Flip(n.This()) else node)


def while_it_stands(ability: n.Activated) -> n.Activated:
    """A Unison that pays its last marker is in the Drop by then, where "this card" is not found."""
    pays = any(
        isinstance(step, n.Mark) and step.cards == n.This() and step.skill == "marker"
        for step in ability.cost
    )
    steps = [node for node in walk(ability.steps) if isinstance(node, n.Move | n.Attach)]
    first = next((step for step in steps if step.cards == n.This()), None)
    if not (pays and first):
        return ability
    standing = n.Select(n.ALL, (n.Group(n.Player.YOU, ("unison",), (n.Among(n.This()),)),))
    found = with_fields(first, cards=standing)
    return replace(ability, steps=rewrite(ability.steps, lambda it: found if it == first else it))


def held_as_counter(steps: tuple[n.Step, ...]) -> tuple[n.Step, ...] | None:
    """The steps of a [Counter] that plays its own card, which by then has left the hand."""

    def plain(node: object) -> object:
        groups = getattr(node.cards, "among", ()) if isinstance(node, n.Play) else ()
        is_itself = groups == (n.Group(n.Player.YOU, ("hand",), (n.Among(n.This()),)),)
        return with_fields(node, cards=n.This()) if is_itself else node

    def plays(step: object) -> list[object]:
        return [node for node in walk(step) if isinstance(node, n.Play) and node.cards == n.This()]

    steps = rewrite(steps, plain)
    put_off = [node for node in walk(steps) if isinstance(node, n.Later | n.Watch)]
    return steps if len(plays(steps)) > len(plays(tuple(put_off))) else None


def shuffling_after(ability: Resolving) -> Resolving:
    """Deck cards that were looked at and given no place are shuffled back (3)."""
    nodes = list(walk(ability.steps))
    unshuffled = list(walk(rewrite(ability.steps, _without_shuffling_branches)))
    put_back = any(isinstance(node, n.Move) and node.to.zone == "deck" for node in unshuffled)
    if _SHUFFLE in unshuffled:
        return ability
    own_deck = n.Group(n.Player.YOU, ("deck",))
    looks = [s for s in nodes if isinstance(s, n.Show) and not s.public and own_deck in walk(s)]
    pools = [p for s in nodes if isinstance(s, n.Select) and not s.position for p in s.among]
    groups = groups_of(pools)
    searches = any(group.owner is n.Player.YOU and "deck" in group.zones for group in groups)
    targets = [node.cards for node in unshuffled if isinstance(node, n.CardStep)]
    all_placed = any(isinstance(cards, n.Ref) and cards.role == "rest" for cards in targets)
    shuffle: n.Step = _SHUFFLE
    if _SHUFFLE in nodes:
        shuffle = n.If(n.Compare(n.Named("shuffled deck"), "<", 1), (shuffle,))
    if searches and not put_back:
        shuffle = n.If(n.Compare(n.Named("searched deck"), ">=", 1), (shuffle,))
    elif not looks or put_back or all_placed:
        return ability
    else:
        label = getattr(looks[0].cards, "label", "")
        rest = n.Ref("rest", label=label)
        left = rest if n.Among(rest) in nodes else n.Ref("looked", label=label)
        shuffle = n.If(n.Compare(n.Count((left,)), ">=", 1), (shuffle,))
    return replace(ability, steps=(*ability.steps, shuffle))


def _without_shuffling_branches(node: object) -> object:
    """What is left where no "if" or "may" leads to a shuffle. "You may shuffle" is a choice."""
    match node:
        case n.If(test, then, otherwise):
            return n.If(
                test, then * (_SHUFFLE not in then), otherwise * (_SHUFFLE not in otherwise)
            )
        case n.May(steps) if _SHUFFLE in steps and steps[1:]:
            return replace(node, steps=())
    return node


def barring_use(ability: n.Permanent) -> n.Permanent:
    """What an Extra's own text says against playing it holds for activating it."""

    def on_use(node: object) -> object:
        if isinstance(node, n.Cannot) and node.event.happens == "play":
            return replace(node, event=replace(node.event, happens="use"))
        return node

    def if_own(node: object) -> object:
        is_own = isinstance(node, n.Grant) and n.This() in walk(node.cards)
        return rewrite(node, on_use) if is_own else node

    return rewrite(ability, if_own)
