"""Refuses what Dragon Ball's rules forbid, beyond what its vocabulary says."""

from typing import Any

from cardlang.games.dragonball.language.notation import TIMINGS, Skill, plain_skill, with_colors
from cardlang.games.dragonball.language.vocabulary import DECK_CARDS, VOCABULARY, Z_CARD
from cardlang.language import nodes as n
from cardlang.language.filters import described_groups, kind_of
from cardlang.language.meaning.type_check import check_own_kind
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import Refusal
from cardlang.language.tree import walk, walk_with_quotes

_NOT_GAINED = frozenset({
    "Super Combo", "Ultimate", "Field", "Heroic", "Villainous", "Offering",
})  # fmt: skip
"""Keywords that are read from the printed card, when a deck is built or the card is compiled."""


_FROM_HAND = frozenset({
    "Arrival", "Evolve", "EX-Evolve", "Xeno-Evolve", "Field", "Over Realm", "Dark Over Realm",
    "Successor", "Union", "Union-Fusion", "Union-Potara",
})  # fmt: skip
_FROM_PLAY = frozenset({"Aegis", "Overlord", "Rejuvenate", "Swap", "Union-Absorb"})
_ONLY_EXTRAS = "only an Extra's [Activate] skill is used from hand"
_ONTO_LEADER = "a Z-Leader, and no other card, is placed on top of your Leader"
_ACTIVATE = ("activate", "activate_main", "activate_battle")
_CATEGORIES = {
    **dict.fromkeys(("Awaken", "Awaken: Surge", "Wish"), frozenset({"leader"})),
    **dict.fromkeys(("Rejuvenate", "Empower"), frozenset({"unison", "z-unison"})),
    "Z-Awaken": frozenset({"z-leader"}),
    "Z-Stack": frozenset({"z-leader", "z-battle", "z-unison", "z-extra"}),
    "Field": frozenset({"extra"}),
    **dict.fromkeys(
        ("Evolve", "EX-Evolve", "Xeno-Evolve", "Union-Fusion", "Union-Potara", "Union-Absorb",
         "Over Realm", "Dark Over Realm", "Arrival", "Swap", "Successor", "Revive"),
        frozenset({"battle", "z-battle"}),
    ),
}  # fmt: skip


def check_ability(ability: n.Ability, nodes: list[Any]) -> None:
    for node in nodes:
        _check(node, ability, nodes)


def _check(node: object, ability: n.Ability, nodes: list[Any]) -> None:
    timings = getattr(ability, "timings", ())
    match node:
        case n.Compare(n.Count((n.Group(filters=filters),)), "==", 0) if [
            item for item in filters if isinstance(item, n.Among)
        ] == [n.Among(n.This())]:
            raise Refusal(
                "wrong-place", "say where this card is, for that is where its skill works"
            )
        case n.Play(cards, onto=onto) if onto:
            _check_covering(cards, onto)
        case n.Use(timing=timing) if timing not in ("", *_ACTIVATE):
            raise Refusal("wrong-timing", "only an [Activate] skill can be activated so")
        case n.Use(cards) if any(
            kind_of(group) not in ("", "extra") for group in described_groups(cards)
        ):
            raise Refusal("wrong-kind", "only an Extra can be activated so")
        case n.Move(cards) if _are_leaders(described_groups(cards)):
            raise Refusal("wrong-kind", "a Leader cannot leave its area")
        case n.Grant(cards):
            _check_grant(node, described_groups(cards))
            for lend in (change for change in node.changes if isinstance(change, n.Lend)):
                _check_lend(lend, cards, nodes)
        case n.Triggered(events=events) if any(
            e.happens == "combo" and (e.least or 1) > 1 for e in events
        ):
            raise Refusal("misplaced-number", "cards are used in a combo one at a time")
        case n.Triggered(events=events, waits_for=n.Moment()) if _waits_unseen(node, events):
            raise Refusal("wrong-place", "a card in hand cannot wait for the end of a battle")
        case n.Named("x") if not any(map(sets_x, nodes)):
            raise Refusal("unbound-reference", "X is the energy or the markers in the skill's cost")
        case n.Cancel(what) if what.startswith("counter") and "counter_counter" not in timings:
            raise Refusal("wrong-timing", "only a [Counter: Counter] skill negates a [Counter]")
        case n.Cancel("attack" | "battle") if "activate_main" in timings:
            raise Refusal("no-battle", "there is no attack at this timing")
        case n.Moment("battle_end" | "damage_end") if timings == ("activate_main",) and not any(
            isinstance(each, n.Watch) and each.until != node for each in nodes
        ):
            raise Refusal("no-battle", "there is no battle at this timing", hint='use "the turn"')
        case n.Can("attack_active", targets) if n.Is("kind", "extra") in walk(targets):
            raise Refusal("wrong-kind", "an Extra cannot be attacked")
        case n.Alter(once=True) if isinstance(ability, n.Permanent):
            raise Refusal("no-timing", 'only a skill that resolves can wait for "the next time"')
        case n.Borrow(timing="one keyword") if isinstance(ability, n.Permanent):
            raise Refusal("no-timing", "a [Permanent] skill chooses nothing")
        case n.Can("attack_on_arrival"):
            raise Refusal("no-effect", "the rules allow this in any case")


def sets_x(step: object) -> bool:
    """(X), [-X] or [Spirit Boost X]."""
    if isinstance(step, n.Mark):
        return bool(step.skill and step.up_to)
    return isinstance(step, n.Pay) and step.variable


def _check_covering(cards: n.Target, onto: n.Target) -> None:
    """Whether "this card" suits is for `check_card` to say."""
    below = {kind_of(group) for group in described_groups(onto)}
    above = [group for group in described_groups(cards) if n.Among(n.This()) not in group.filters]
    are_z_leaders = all(kind_of(g) == "leader" and Z_CARD in g.filters for g in above)
    if "unison" in below or ("leader" in below and not are_z_leaders):
        raise Refusal("wrong-kind", "only a Battle Card or an Extra is played on top of")
    is_on_leader = below == {"leader"} or onto == n.This()
    if any(kind_of(group) == "leader" for group in above) and not is_on_leader:
        raise Refusal("wrong-kind", _ONTO_LEADER)


def _waits_unseen(skill: n.Triggered, events: tuple[n.When, ...]) -> bool:
    """That it has been set off would tell the opponent what the card is."""
    in_hand = n.Group(n.Player.YOU, ("hand",), (n.Among(n.This()),))
    is_hidden = in_hand in walk(skill) or n.Play(n.This()) in walk(skill)
    return is_hidden and not all(n.This() in event.subject for event in events)


def _check_grant(grant: n.Grant, groups: list[n.Group]) -> None:
    for change in grant.changes:
        match change:
            case n.Modify(stat) | n.SetStat(stat):
                plain = stat.removeprefix("base_")
                if plain == "cost" and any(not (group.owner or group.zones) for group in groups):
                    raise Refusal("unclear-card", "say whose cards these are, and in which area")
                _check_reaches_hand(grant, change, groups)
                if plain == "specified" and change != n.SetStat("specified", 0):
                    raise Refusal("wrong-kind", "say with orbs how a specified cost is changed")
            case n.Gain("keyword", keyword) if keyword in _NOT_GAINED:
                raise Refusal("wrong-kind", f"[{keyword}] works only where it is printed")
            case n.Cannot(event) if _is_done_from_hand(event) and _are_in_play(grant, groups):
                hint = 'write "Your opponent can\'t ..." or "Players can\'t ..."'
                raise Refusal("wrong-place", "this would bind only the cards in play", hint=hint)
            case n.Negate("permanent"):
                raise Refusal("wrong-kind", "[Permanent] skills are negated only with all others")
            case n.Can("awaken") if any(kind_of(group) not in ("", "leader") for group in groups):
                raise Refusal("wrong-kind", "only a Leader has [Awaken]")
            case n.Waive(of_skill=True):
                continue
            case n.Waive() if (
                grant.until
                and n.This() not in walk(grant.cards)
                and getattr(grant.cards, "count", None) != n.ALL
            ):
                raise Refusal(
                    "wrong-timing", "only a [Permanent] skill can let other cards off a cost"
                )
            case n.Waive() if any(g.zones not in (("hand",), ("z_deck",)) for g in groups):
                raise Refusal("wrong-place", "a card there has no energy cost to pay")


def _is_for_extras(change: n.Change) -> bool:
    if not isinstance(change, n.Lend) or change.timing:
        return False
    return change.skill == "use" or change.skill.startswith("activate")


def _check_lend(lend: n.Lend, cards: n.Target, nodes: list[Any]) -> None:
    if lend.timing:
        if lend.skill not in (*_FROM_HAND, *_FROM_PLAY) and "activate_" not in lend.skill:
            raise Refusal("wrong-timing", "only a skill that is used at will is lent a timing")
        return
    is_for_extras, is_from_hand = _is_for_extras(lend), plain_skill(lend.skill) in _FROM_HAND
    if not (is_for_extras or lend.skill.startswith("counter") or is_from_hand):
        raise Refusal("wrong-place", "only a skill that is used from hand is lent another area")
    groups = described_groups(cards)
    if cards == n.This():
        groups = [g for g in nodes if isinstance(g, n.Group) and n.Among(n.This()) in g.filters]
    elif is_for_extras and any(kind_of(g) != "extra" and n.This() not in walk(g) for g in groups):
        raise Refusal("wrong-kind", _ONLY_EXTRAS)
    zones = {zone for group in groups for zone in group.zones or (n.FIELD,)}
    if n.Over(n.This()) in nodes:
        zones.add("under")
    if not zones or zones & {"hand", "deck", n.FIELD, "leader", "battle", "unison"}:
        raise Refusal("wrong-place", "name an area, other than a hand or a deck, to use it from")


def _is_done_from_hand(event: n.When) -> bool:
    return event.happens in ("play", "use", "combo") or event.timing.startswith("counter")


def _are_in_play(grant: n.Grant, groups: list[n.Group]) -> bool:
    """Whether it is for all cards of a sort, and names no area."""
    is_for_all = isinstance(grant.cards, n.Select) and grant.cards.count == n.ALL
    return is_for_all and any(not group.zones for group in groups)


def _check_reaches_hand(
    grant: n.Grant, change: n.Modify | n.SetStat, groups: list[n.Group]
) -> None:
    """A change ends as its card moves, and without an area it is only for cards in play."""
    if change.stat == "combo_power" and isinstance(grant.cards, n.Select):
        if any(not {"combo", "any"} & set(group.zones) for group in groups):
            hint = 'write "in your Combo Area" or "in all areas"'
            raise Refusal("wrong-place", "this would end as the card joins a combo", hint=hint)
    elif change.stat in ("cost", "combo_cost") and not grant.until and _are_in_play(grant, groups):
        hint = 'add "in your hand" or "in all areas"'
        raise Refusal("unclear-card", "this would change only the cards in play", hint=hint)


def _is_itself(cards: n.Target) -> bool:
    pools = getattr(cards, "among", ())
    return cards == n.This() or any(n.Among(n.This()) in getattr(p, "filters", ()) for p in pools)


def check_card(
    ability: n.Ability, others: tuple[n.Ability, ...], tokens: list[Token], category: str
) -> None:
    kind = category.removeprefix("z-")
    check_own_kind(ability, tokens, kind, VOCABULARY)
    this = VOCABULARY.kinds[kind] if kind == category else f"a {category.title()}"
    said = (*others, *walk_with_quotes(ability))
    own = [Skill(k.name, k.number or None, k.colors) for k in said if isinstance(k, n.Keyword)]
    awaited = {node.timing for node in walk(ability) if isinstance(node, n.When)}
    awaited |= {node.skill for node in walk(ability) if isinstance(node, n.Lend)}
    words = [token.kind for token in tokens]
    if isinstance(ability, n.DeckRule) and "z" in words[-4:] and kind == category:
        raise Refusal("wrong-place", "only a Z-Card is included in a Z-Deck")
    for token in tokens:
        if (
            isinstance(token.value, Skill)
            and with_colors(token.value.name, token.value.colors) in awaited
        ):
            continue
        skill = token.value
        is_detailed = isinstance(skill, Skill) and (skill.number or skill.colors)
        if (
            isinstance(skill, Skill)
            and is_detailed
            and n.Is("keyword", skill.signature) not in walk(ability)
            and skill._replace(colors=tuple(sorted(skill.colors))) not in own
        ):
            message = f"write just [{skill.name}], which is not this card's own skill"
            raise Refusal("misplaced-number", message, (token.start, token.end))
    name = ability.name if isinstance(ability, n.Keyword) else ""
    if category not in _CATEGORIES.get(name, (category,)):
        raise Refusal("wrong-timing", f"{this} cannot have [{name}]")
    for timing in getattr(ability, "timings", ()):
        if timing.startswith("counter") and category not in DECK_CARDS:
            raise Refusal("wrong-timing", f"{this} cannot have [{TIMINGS[timing]}]")
    for node in walk(ability):
        match node:
            case n.Play(cards, onto=n.This()):
                above = {(kind_of(g), Z_CARD in g.filters) for g in described_groups(cards)}
                if kind == "unison" or (kind == "leader" and above != {("leader", True)}):
                    raise Refusal("wrong-kind", f"{this} cannot have that card on top of it")
                if kind != "leader" and any(sort == "leader" for sort, _ in above):
                    raise Refusal("wrong-kind", _ONTO_LEADER)
            case n.Play(cards, onto=onto) if onto and _is_itself(cards):
                if (category == "z-leader") != ("leader" in map(kind_of, described_groups(onto))):
                    raise Refusal("wrong-kind", _ONTO_LEADER)
            case n.Use(cards) if kind != "extra" and _is_itself(cards):
                raise Refusal("wrong-kind", "only an Extra can be activated so")
            case n.Move(cards, n.Place("battle")) if kind != "extra" and _is_itself(cards):
                raise Refusal("wrong-place", 'write "play" to put a card there')
            case n.Grant(cards, changes) if kind != "extra" and n.This() in walk(cards):
                if any(map(_is_for_extras, changes)):
                    raise Refusal("wrong-kind", _ONLY_EXTRAS)
            case n.Move(n.This()) if category == "leader":
                raise Refusal("wrong-kind", "a Leader cannot leave its area")


def _are_leaders(groups: list[n.Group]) -> bool:
    """Those in play, other than Z-Leaders."""
    return bool(groups) and all(
        kind_of(group) == "leader" and not group.zones and Z_CARD not in group.filters
        for group in groups
    )
