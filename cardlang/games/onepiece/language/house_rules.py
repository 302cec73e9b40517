"""What One Piece's rules add to the meaning of text, and what they forbid."""

from dataclasses import replace
from typing import Any

from cardlang.games.onepiece.language.notation import KEYWORDS, MAIN_TIMINGS, TIMINGS
from cardlang.games.onepiece.language.vocabulary import FIGHTERS, VOCABULARY
from cardlang.language import nodes as n
from cardlang.language.filters import ATTACHED, described_groups, kind_of
from cardlang.language.meaning.type_check import check_own_kind
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import Refusal
from cardlang.language.tree import rewrite, walk

_CATEGORIES = {
    "on_play": {"character", "stage"}, "when_attacking": FIGHTERS, "when_attacked": FIGHTERS,
    "on_block": FIGHTERS, "on_ko": {"character", "stage"}, "main": {"event"},
    "counter": {"event"}, "trigger": {"character", "event", "stage"},
}  # fmt: skip


_IN_BATTLE = {
    "when_attacking", "when_attacked", "on_block", "on_ko", "on_opponents_attack", "counter",
    "trigger", "on_play",
}  # fmt: skip


_FIELD = VOCABULARY.in_play
_ITSELF_IN_HAND = n.Group(n.Player.YOU, ("hand",), (n.Among(n.This()),))
_ITSELF_UNPLAYED = replace(_ITSELF_IN_HAND, zones=("deck", "hand", "life", "trash"))
_DONE_IN_PLAY = frozenset({"on_play", "when_attacking", "when_attacked", "on_block"})


def by_the_rules(ability: n.Ability) -> n.Ability:
    return rewrite(ability, _one_form)


def _one_form(node: Any) -> Any:
    match node:
        case n.Permanent((n.Grant(n.This(), (n.Gain(aspect), *_) as gains),), ()) if (
            aspect != "keyword" and all(getattr(gain, "aspect", "") == aspect for gain in gains)
        ):
            return n.Alias(aspect, tuple(gain.value for gain in gains if isinstance(gain, n.Gain)))
        case n.When("trash", subject, n.Player() as player, origin=("hand",)):
            pools = subject or (n.Group(),)
            own = (
                replace(p, owner=p.owner or player) if isinstance(p, n.Group) else p for p in pools
            )
            return replace(node, subject=tuple(own))
        case n.Grant(n.This(), changes) if all(isinstance(each, n.Waive) for each in changes):
            return replace(node, cards=n.Select(n.ALL, (_ITSELF_IN_HAND,)))
        case n.Grant(n.This(), changes, None) if all(map(_bars_its_play, changes)):
            return replace(node, cards=n.Select(n.ALL, (_ITSELF_UNPLAYED,)))
        case n.Negate(timing) if timing in TIMINGS:
            return n.Cannot(n.When("ability", timing=timing))
        case n.Happened(n.When("play", (n.This() | n.Ref() as card,)) as event) if event == n.When(
            "play", (card,)
        ):
            return n.Matches(card, (n.Is("state", "new"),))
        case n.Grant() | n.Forbid() | n.Alter() | n.Watch() | n.Swap() if node.until == n.Moment(
            "coming_turn_end", n.Player.OPPONENT
        ):
            # The opponent's "next" turn can be the one under way, so there the word adds nothing.
            return replace(node, until=n.Moment("turn_end", n.Player.OPPONENT))
    return node


def _bars_its_play(change: n.Change) -> bool:
    return (
        isinstance(change, n.Cannot) and change.event.happens == "play" and not change.event.origin
    )


def check_ability(ability: n.Ability, nodes: list[Any]) -> None:
    for node in nodes:
        _check(node, ability)
    _check_works_on_field(ability, nodes)
    timings = set(getattr(ability, "timings", ()))
    waits = any(
        isinstance(node, n.Watch) and node.until != n.Moment("battle_end") for node in nodes
    )
    if (
        timings
        and not waits
        and (n.Moment("battle_end") in nodes or n.Cancel in map(type, nodes))
        and not timings & _IN_BATTLE
    ):
        raise Refusal("no-battle", "there is no battle at this timing", hint='use "this turn"')


def _check_works_on_field(ability: n.Ability, nodes: list[object]) -> None:
    """Refuses text that could matter only where its card's text is not valid (2-8-2)."""
    timings = set(getattr(ability, "timings", ()))
    events = getattr(ability, "events", ())
    if isinstance(ability, n.Permanent):
        never = any(map(_is_about_playing_itself, nodes)) and not any(map(_arrives_marked, nodes))
    elif timings & {"main", "counter"} and _is_placed_elsewhere(ability):
        hint = "write [Activate: Main] for an effect that works from there"
        raise Refusal("wrong-place", "an Event is activated from the hand", hint=hint)
    elif timings & {"on_ko", "trigger", "main", "counter"} or any(
        n.This() in event.subject or n.Among(n.This()) in walk(event.subject) for event in events
    ):
        never = False
    else:
        moved = any(
            isinstance(node, n.Move | n.KnockOut) and node.cards == n.This() for node in nodes
        )
        is_elsewhere = _works_elsewhere(ability) and not timings & _DONE_IN_PLAY
        never = any(map(_is_itself_away, nodes)) and not (moved or is_elsewhere)
    if never:
        message = "this could work only off the field, where a card's text is not valid"
        raise Refusal("wrong-place", message)


def _works_elsewhere(ability: n.Ability) -> bool:
    is_tucked = any(
        e.happens == "tuck" and e.subject == (n.This(),) for e in getattr(ability, "events", ())
    )
    return is_tucked or _is_placed_elsewhere(ability) or ATTACHED in walk(ability)


def _is_placed_elsewhere(ability: n.Ability) -> bool:
    """Whether its first words put its card out of play, where its player can see it."""
    first = getattr(ability, "steps", ())[:1]
    while first and isinstance(first[0], n.May):
        first = first[0].steps[:1]
    asked = tuple(getattr(step, "condition", step) for step in first)
    opening = (getattr(ability, "cost", ()), getattr(ability, "conditions", ()), asked)
    places = [node for node in walk(opening) if isinstance(node, n.Group) and _is_itself_away(node)]
    return bool(places) and not any("deck" in group.zones for group in places)


def _is_itself_away(node: object) -> bool:
    if isinstance(node, n.Play):
        return node.cards == n.This()
    is_itself = isinstance(node, n.Group) and n.Among(n.This()) in node.filters
    return is_itself and bool(set(getattr(node, "zones", ())) - _FIELD)


def _is_about_playing_itself(node: object) -> bool:
    match node:
        case n.Grant(n.This(), changes):
            return any(isinstance(c, n.Cannot) and _is_off_field(c.event) for c in changes)
        case n.When("play", subject):
            return any(
                p == n.This() or n.Among(n.This()) in getattr(p, "filters", ()) for p in subject
            )
    return False


def _arrives_marked(node: object) -> bool:
    return isinstance(node, n.Alter) and n.marker_in(node.aspect) is not None


def _is_off_field(event: n.When) -> bool:
    return event.happens in ("play", "draw") or bool(set(event.origin) - _FIELD)


def _hides_itself(event: n.When) -> bool:
    return event.subject == (n.This(),) and event.to in ("hand", "deck", "life")


def _check(node: object, ability: n.Ability) -> None:
    match node:
        case n.Move(cards, n.Place("cost" | "don_deck")) if any(
            kind_of(g) != "don" for g in described_groups(cards)
        ):
            raise Refusal("wrong-kind", "only DON!! cards go there")
        case n.Use(cards, "") if n.This() in walk(cards) and _is_main_effect(ability):
            hint = (
                'write "[Activate: Main] If this card is in your trash, activate it", or the like'
            )
            raise Refusal("wrong-timing", "a [Main] effect does not activate its card", hint=hint)
        case n.Play(for_owner=True):
            raise Refusal(
                "wrong-owner", "a card goes to whoever plays it", hint='write "its owner plays it"'
            )
        case n.Attach(cards, host) if any(kind_of(g) == "don" for g in described_groups(cards)):
            if any(kind_of(group) not in ("", *FIGHTERS) for group in described_groups(host)):
                raise Refusal("wrong-kind", "only Leaders and Characters are given DON!! cards")
            owners = {
                group.owner for group in (*described_groups(cards), *described_groups(host))
            } - {None}
            if len(owners | ({n.Player.YOU} if host == n.This() else set())) > 1:
                raise Refusal(
                    "wrong-owner", "DON!! cards are given only to their own player's cards"
                )
        case n.Grant(cards, changes):
            for change in changes:
                _check_change(change, described_groups(cards))
        case n.Can("attack_active", targets) if not all(
            n.Is("state", "active") in walk(t) for t in targets
        ):
            hint = 'write "active" before the cards, or add "on the turn in which it is played"'
            raise Refusal("unclear-card", "this does not say which rule is lifted", hint=hint)
        case n.Can(targets=targets) if any(
            kind_of(t) not in ("", *FIGHTERS) for t in targets if isinstance(t, n.Group)
        ):
            raise Refusal("wrong-kind", "only Leaders and Characters can be attacked")
        case n.Forbid(n.When("ability", timing="main" | "counter")):
            hint = 'write "cannot activate Events"'
            raise Refusal("not-activated", "an Event is forbidden only as a whole", hint=hint)
        case n.SetStat("power") if isinstance(ability, n.Permanent):
            message = "no other effect could then change this power"
            raise Refusal("wrong-kind", message, hint='write "base power"')
        case n.Triggered(events=events) if any(map(_hides_itself, events)):
            message = "an effect does not activate once its card is in a secret area (8-4-5)"
            raise Refusal("wrong-place", message, hint='write "If ... would be ..., ... instead"')


def _is_main_effect(ability: n.Ability) -> bool:
    return "main" in getattr(ability, "timings", ())


def _is_for_fighters(change: n.Change) -> bool:
    return isinstance(change, n.Can) or (isinstance(change, n.Gain) and change.value in KEYWORDS)


def _check_change(change: n.Change, groups: list[n.Group]) -> None:
    match change:
        case n.Borrow(timing="on_play" | "main" | "counter" | "trigger" as timing):
            hint = f'write "activate the [{TIMINGS[timing]}] effect of ..."'
            raise Refusal("wrong-timing", "that effect is of no use to a card in play", hint=hint)
        case n.SetStat("base_counter"):
            raise Refusal("wrong-kind", "a base Counter cannot be changed")
        case n.Waive() if any(group.zones != ("hand",) for group in groups):
            raise Refusal("wrong-place", "only a card in hand has a cost to pay")
        case n.Gain("keyword") | n.Can() if _is_for_fighters(change) and any(
            kind_of(g) not in ("", *FIGHTERS) or set(g.zones) - _FIELD for g in groups
        ):
            raise Refusal("wrong-kind", "only a Leader or a Character in play can attack or block")
        case n.Cannot(event) if _is_off_field(event) and any(not group.zones for group in groups):
            hint = 'say where the cards are, or write "You cannot ..."'
            raise Refusal("wrong-place", "that never happens to a card on the field", hint=hint)


def _check_own_discount(ability: n.Ability, tokens: list[Token]) -> None:
    """ "This card's cost is reduced" works only on the field, and is mostly meant for the hand."""
    is_lowered = isinstance(ability, n.Permanent) and any(
        isinstance(change, n.Modify) and change.stat == "cost" and _is_negative(change.by)
        for node in walk(ability)
        if isinstance(node, n.Grant) and node.cards == n.This()
        for change in node.changes
    )
    for first, noun, owning, stat in zip(*(tokens[at:] for at in range(4)), strict=False):
        said = first.kind, noun.kind, owning.kind, stat.kind
        if is_lowered and said == ("this", "card", "'s", "cost"):
            ways = ("The cost of this card in your hand", "This Character's cost")
            hint = 'write "{}" or "{}"'.format(*ways)
            message = "this could be its cost in your hand, or on the field"
            raise Refusal("ambiguous", message, (first.start, stat.end), hint, ways)


def _is_negative(amount: n.Amount) -> bool:
    match amount:
        case int(by) | n.Scaled(by):
            return by < 0
    return False


def check_card(
    ability: n.Ability, others: tuple[n.Ability, ...], tokens: list[Token], category: str
) -> None:
    check_own_kind(ability, tokens, category, VOCABULARY)
    this = VOCABULARY.kinds[category]
    is_elsewhere = category == "event" and _works_elsewhere(ability)
    usual = {"leader", "character", "stage", *["event"] * is_elsewhere}
    for timing in getattr(ability, "timings", ()):
        if category not in _CATEGORIES.get(timing, usual):
            found = next(t for t in tokens if t.value == timing or t.kind == "PREFIX")
            meant = MAIN_TIMINGS[category] if timing in MAIN_TIMINGS.values() else ""
            ways = (f"[{TIMINGS[meant]}]",) if meant and found.kind == "TIMING" else ()
            message, hint = f"{this} cannot have [{TIMINGS[timing]}]", "".join(ways)
            span = found.start, found.end
            raise Refusal("wrong-timing", message, span, hint and f"write {hint}", ways)
    _check_own_discount(ability, tokens)
    if isinstance(ability, n.Keyword) and category not in FIGHTERS:
        raise Refusal("wrong-timing", f"{this} cannot have [{ability.name}]")
    if category == "event" and not isinstance(ability, n.Activated | n.Alias | n.DeckRule):
        grants = [node for node in walk(ability) if isinstance(node, n.Grant)]
        in_hand = grants and all(n.Among(n.This()) in walk(grant.cards) for grant in grants)
        if not (
            in_hand
            or is_elsewhere
            or any(event.origin == ("hand",) for event in getattr(ability, "events", ()))
        ):
            hint = "begin with [Main] or [Counter]"
            raise Refusal("no-timing", "an Event is never on the field for this to work", hint=hint)
    for node in walk(ability):
        match node:
            case n.Matches(n.This(), (n.Limit("given"),)) if category not in FIGHTERS:
                raise Refusal("wrong-timing", f"{this} cannot be given DON!! cards")
            case n.Use(n.This(), timing) if not any(
                (timing or "main") in getattr(o, "timings", ()) for o in others
            ):
                raise Refusal(
                    "wrong-timing", f"this card has no [{TIMINGS[timing or 'main']}] effect"
                )
            case n.SetState(n.This()) if category == "event":
                raise Refusal("wrong-kind", "an Event cannot be rested or set as active")
            case n.Grant(n.This(), changes) if category not in FIGHTERS and any(
                map(_is_for_fighters, changes)
            ):
                raise Refusal("wrong-kind", f"{this} cannot attack or block")
