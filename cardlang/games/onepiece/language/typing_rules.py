"""Refuses what parses but cannot be done in One Piece, such as a K.O. of an Event."""

import itertools
from collections.abc import Mapping

from cardlang.games.onepiece.language.notation import TIMINGS
from cardlang.language.filters import kind_of
from cardlang.language.mentions import Mention
from cardlang.language.nodes import (
    Ability,
    Activated,
    Alias,
    Alter,
    Among,
    Attach,
    Can,
    Cannot,
    Count,
    DeckRule,
    Forbid,
    Gain,
    Grant,
    Group,
    Includes,
    Is,
    Keyword,
    KnockOut,
    Limit,
    Matches,
    Modify,
    Moment,
    Move,
    Permanent,
    Play,
    Player,
    Redirect,
    Replacement,
    Select,
    SetStat,
    SetState,
    Setting,
    Show,
    Shuffle,
    StatOf,
    Swap,
    Target,
    This,
    Triggered,
    Under,
    Use,
    When,
)
from cardlang.language.problems import Refusal
from cardlang.language.structure import check_structure, is_picked_out, possible_groups
from cardlang.language.tokens import Token
from cardlang.language.walking import walk

_FIELD = {"field", "leader", "characters", "stage", "cost"}
_FIGHTERS = {"leader", "character"}
_HAS_STAT = {"power": _FIGHTERS, "cost": {"character", "event", "stage"}, "counter": {"character"}}
_KINDS_IN = {
    "leader": {"leader"}, "characters": {"character"}, "stage": {"stage"}, "cost": {"don"},
    "don_deck": {"don"}, "field": {"leader", "character", "stage", "don"},
    **{zone: {"character", "event", "stage"} for zone in ("hand", "deck", "trash", "life")},
}  # fmt: skip
_SUBJECTS = {
    "ko": {"character", "stage"}, "attack": _FIGHTERS, "attacked": _FIGHTERS, "block": _FIGHTERS,
    "battle": _FIGHTERS, "battle_end": _FIGHTERS, "given": _FIGHTERS, "deal_damage": _FIGHTERS,
    "play": {"character", "stage", "event"},
}  # fmt: skip
_REPLACEABLE = {"ko", "move", "trash", "rest", "deck_out", "take_damage", "draw"}
_FORBIDDABLE = {
    "ko", "move", "trash", "rest", "set_active", "refresh", "attack", "attacked", "block",
    "blocked", "play", "use", "draw", "ability", "given", "take_damage",
}  # fmt: skip
_CATEGORIES = {
    "on_play": {"character", "stage"}, "when_attacking": _FIGHTERS, "when_attacked": _FIGHTERS,
    "on_block": _FIGHTERS, "on_ko": {"character", "stage"}, "main": {"event"},
    "counter": {"event"}, "trigger": {"character", "event", "stage"},
}  # fmt: skip
_IN_BATTLE = {
    "when_attacking", "when_attacked", "on_block", "on_ko", "on_opponents_attack", "counter",
    "trigger", "on_play",
}  # fmt: skip


def _a(kind: str) -> str:
    return {"don": "a DON!! card", "event": "an Event"}.get(kind, f"a {kind.capitalize()}")


def check_ability(ability: Ability, mentions: Mapping[str, Mention]) -> None:
    nodes = list(walk(ability))
    check_structure(ability, nodes)
    for node in nodes:
        _check(node, mentions)
    _check_works_on_field(ability, nodes)
    if (
        isinstance(ability, Activated | Triggered)
        and ability.timings
        and Moment("battle_end") in nodes
        and not set(ability.timings) & _IN_BATTLE
    ):
        raise Refusal("no-battle", "there is no battle at this timing", hint='use "this turn"')


def _check_works_on_field(ability: Ability, nodes: list[object]) -> None:
    """Refuses text that could matter only where its card's text is not valid (2-8-2)."""
    timings = set(getattr(ability, "timings", ()))
    events = getattr(ability, "events", ())
    if isinstance(ability, Permanent):
        never = any(map(_is_about_playing_itself, nodes))
    elif timings & {"on_ko", "trigger", "main", "counter"} or any(
        This() in event.subject or Among(This()) in walk(event.subject) for event in events
    ):
        never = False
    else:
        moved = any(isinstance(node, Move | KnockOut) and node.cards == This() for node in nodes)
        never = any(map(_is_itself_away, nodes)) and not moved
    if never:
        message = "this could work only off the field, where a card's text is not valid"
        raise Refusal("wrong-place", message)


def _is_itself_away(node: object) -> bool:
    if isinstance(node, Play):
        return node.cards == This()
    is_itself = isinstance(node, Group) and Among(This()) in node.filters
    return is_itself and bool(set(getattr(node, "zones", ())) - _FIELD)


def _is_about_playing_itself(node: object) -> bool:
    match node:
        case Grant(This(), changes):
            return any(isinstance(c, Cannot) and _is_off_field(c.event) for c in changes)
        case When("play", subject):
            return any(p == This() or Among(This()) in getattr(p, "filters", ()) for p in subject)
    return False


def _is_off_field(event: When) -> bool:
    return event.happens in ("play", "draw") or bool(set(event.origin) - _FIELD)


def _require(groups: list[Group], verb: str, kinds: set[str], zones: set[str] | None) -> None:
    for group in groups:
        if (kind := kind_of(group)) and kind not in kinds:
            raise Refusal("wrong-kind", f"{_a(kind)} cannot {verb}")
        for zone in group.zones or ("field",):
            if zones is not None and zone != "any" and zone not in zones:
                place = "on the field" if zone in _FIELD else f"in the {zone.replace('_', ' ')}"
                hint = "say where the card is taken from" if not group.zones else ""
                raise Refusal("wrong-place", f"a card {place} cannot {verb}", hint=hint)


def _check(node: object, mentions: Mapping[str, Mention]) -> None:
    cards = getattr(node, "cards", None)
    groups = list(possible_groups(cards, mentions)) if isinstance(cards, Target) else []
    match node:
        case Group():
            _check_group(node)
        case Matches(filters=filters):
            for group in groups:
                _check_group(Group(filters=(*group.filters, *filters)))
        case Select() | Count():
            _check_pools(node)
        case KnockOut():
            _require(groups, "be K.O.'d", {"character", "stage"}, _FIELD)
        case Play():
            _require(groups, "be played", {"character", "stage"}, {"hand", "deck", "trash", "life"})
            if any(group.owner is None and group.zones != ("any",) for group in groups):
                raise Refusal("unclear-player", "say whose card is played")
        case Use(timing=""):
            _require(groups, "be activated", {"event"}, {"hand", "deck", "trash", "life"})
        case SetState(state="rested" | "active"):
            _require(groups, "be rested or set as active", _KINDS_IN["field"], _FIELD)
        case SetState():
            _require(groups, "be turned over", _KINDS_IN["life"], {"life"})
        case Show(public=public):
            zones = {"hand", "deck", "life", *(("trash",) if public else ())}
            _require(groups, "be shown: it is in plain sight", _KINDS_IN["hand"], zones)
        case Move():
            _check_move(node, groups)
        case Attach():
            _require(groups, "be given", {"don"}, {"field", "cost", "don_deck"})
            hosts = list(possible_groups(node.host, mentions))
            _require(hosts, "be given DON!! cards", _FIGHTERS, _FIELD)
            owners = {group.owner for group in (*groups, *hosts)} - {None}
            if len(owners | ({Player.YOU} if node.host == This() else set())) > 1:
                raise Refusal(
                    "wrong-owner", "DON!! cards are given only to their own player's cards"
                )
        case StatOf(stat) if kinds := _HAS_STAT.get(stat.removeprefix("base_")):
            _require(groups, f"have a {stat.replace('_', ' ')}", kinds, None)
        case Redirect():
            _require(groups, "be attacked", _FIGHTERS, _FIELD)
        case Swap(stat=stat):
            if stat not in ("base_power", "base_cost"):
                raise Refusal("wrong-kind", "only base power or base cost can be swapped")
            _require(groups, "swap that", _HAS_STAT[stat.removeprefix("base_")], _FIELD)
        case Grant():
            _check_grant(node, groups)
        case Shuffle(zone) if zone not in ("deck", "life"):
            raise Refusal("wrong-place", "only a deck or Life cards can be shuffled")
        case When():
            _require_subject(node)
        case Forbid(When("ability", timing="main" | "counter")):
            hint = 'write "cannot activate Events"'
            raise Refusal("not-activated", "an Event is forbidden only as a whole", hint=hint)
        case Permanent() if any(type(n) is SetStat and n.stat == "power" for n in walk(node)):
            message = "no other effect could then change this power"
            raise Refusal("wrong-kind", message, hint='write "base power"')
        case Replacement(events):
            if any(event.happens not in _REPLACEABLE for event in events):
                raise Refusal("not-replaceable", "this event cannot be replaced")
        case Triggered(events=events) if any(event.happens == "deck_out" for event in events):
            raise Refusal("missing-instead", 'the game is lost by then: say "instead of losing"')
        case Triggered(events=events) if any(map(_hides_itself, events)):
            message = "an effect does not activate once its card is in a secret area (8-4-5)"
            raise Refusal("wrong-place", message, hint='write "If ... would be ..., ... instead"')
    if (
        isinstance(event := getattr(node, "event", None), When)
        and _is_ban(node)
        and event.happens not in _FORBIDDABLE
    ):
        raise Refusal("not-replaceable", "this event cannot be forbidden")


def _hides_itself(event: When) -> bool:
    return event.subject == (This(),) and event.to in ("hand", "deck", "life")


def _is_ban(node: object) -> bool:
    return isinstance(node, Cannot) or (hasattr(node, "until") and not isinstance(node, Alter))


def _require_subject(event: When) -> None:
    if kinds := _SUBJECTS.get(event.happens):
        _require(
            [pool for pool in event.subject if isinstance(pool, Group)], "do that", kinds, None
        )


def _check_group(group: Group) -> None:
    kind = kind_of(group)
    for zone in group.zones:
        if kind and kind not in _KINDS_IN[zone] and len(group.zones) == 1:
            raise Refusal("wrong-place", f"{_a(kind)} is never in that place")
    for item in group.filters:
        aspects = {node.aspect for node in walk(item) if isinstance(node, Is | Includes)}
        if kind == "don" and not isinstance(item, Under) and aspects - {"kind", "state"}:
            raise Refusal("wrong-kind", "a DON!! card has no name, type or colour")
        if (
            isinstance(item, Limit)
            and (kinds := _HAS_STAT.get(item.stat.removeprefix("base_")))
            and kind
            and kind not in kinds
        ):
            raise Refusal("wrong-kind", f"{_a(kind)} has no {item.stat.replace('_', ' ')}")
        if (
            isinstance(item, Is)
            and item.value in ("rested", "active")
            and item.aspect == "state"
            and group.zones
            and not set(group.zones) & _FIELD
        ):
            raise Refusal("wrong-place", "only a card on the field is rested or active")


def _check_pools(node: Select | Count) -> None:
    for pool in node.among:
        if not isinstance(pool, Group) or is_picked_out(pool):
            continue
        if not pool.zones and kind_of(pool) == "event":
            raise Refusal("wrong-place", "an Event is never on the field: say where it is")
        if isinstance(node, Select) and node.position:
            if pool.zones not in (("deck",), ("life",)):
                raise Refusal("wrong-place", "only a deck and Life cards have a top and a bottom")
            if set(pool.filters) - {Is("state", "face_up"), Is("state", "face_down")}:
                hint = "look at the cards first"
                raise Refusal("wrong-place", "the end of a pile is not chosen by kind", hint=hint)


def _check_move(move: Move, groups: list[Group]) -> None:
    zone = move.to.zone
    if zone in _FIELD - {"cost"}:
        raise Refusal("wrong-place", 'write "play" to put a card on the field')
    _require(groups, "go there", _KINDS_IN[zone], None)
    if zone in ("cost", "don_deck") and {kind_of(group) for group in groups} != {"don"}:
        raise Refusal("wrong-kind", "only DON!! cards go there")
    if move.to.position and zone not in ("deck", "life"):
        raise Refusal("wrong-place", "only a deck and Life cards have a top and a bottom")
    if zone not in ("deck", "life") and any(group.zones == (zone,) for group in groups):
        raise Refusal("wrong-place", "those cards are there already")


def _check_grant(grant: Grant, groups: list[Group]) -> None:
    for change in grant.changes:
        match change:
            case SetStat("counter"):  # any card in hand can be given one
                _require(groups, "have a Counter", _KINDS_IN["hand"], None)
            case Modify(stat) | SetStat(stat) if kinds := _HAS_STAT.get(stat.removeprefix("base_")):
                if isinstance(change, Modify) or stat != "base_counter":
                    _require(groups, f"have its {stat.replace('_', ' ')} changed", kinds, None)
                    continue
                raise Refusal("wrong-kind", "a base Counter cannot be changed")
            case Gain("keyword") | Can():
                _require(groups, "attack or block", _FIGHTERS, _FIELD)
            case Cannot(event) if _is_off_field(event) and any(not g.zones for g in groups):
                hint = 'say where the cards are, or write "You cannot ..."'
                raise Refusal("wrong-place", "that never happens to a card on the field", hint=hint)
            case Cannot(When(happens)) if happens in _SUBJECTS:
                _require(groups, "do that in any case", _SUBJECTS[happens], None)


def check_card(
    ability: Ability, others: tuple[Ability, ...], tokens: list[Token], category: str
) -> None:
    for before, token in itertools.pairwise(tokens):
        if (
            before.kind == "this"
            and token.kind in ("leader", "character", "stage", "event")
            and token.kind != category
        ):
            span = before.start, token.end
            message = f"this card is {_a(category)}, not {_a(token.kind)}"
            raise Refusal("wrong-self", message, span, 'write "this card"')
    in_play = {"leader", "character", "stage"}
    for timing in getattr(ability, "timings", ()):
        if category not in _CATEGORIES.get(timing, in_play):
            found = next(t for t in tokens if t.kind == "TIMING" and t.value == timing)
            message = f"{_a(category)} cannot have [{TIMINGS[timing]}]"
            raise Refusal("wrong-timing", message, (found.start, found.end))
    if isinstance(ability, Keyword) and category not in _FIGHTERS:
        raise Refusal("wrong-timing", f"{_a(category)} cannot have [{ability.name}]")
    _check_rules(ability, category)
    for node in walk(ability):
        _check_self(node, others, category)


def _check_rules(ability: Ability, category: str) -> None:
    for_whole_deck = isinstance(ability, DeckRule) and ability.cards != (This(),)
    at_start = any(event.happens == "game_start" for event in getattr(ability, "events", ()))
    is_rule = getattr(ability, "by_rule", False) or isinstance(ability, Setting)
    if (for_whole_deck or at_start or is_rule) and category != "leader":
        raise Refusal("wrong-timing", "only a Leader can change the rules or the start of the game")
    if category == "event" and not isinstance(ability, Activated | Alias | DeckRule):
        grants = [node for node in walk(ability) if isinstance(node, Grant)]
        in_hand = grants and all(Among(This()) in walk(grant.cards) for grant in grants)
        from_hand = any(event.origin == ("hand",) for event in getattr(ability, "events", ()))
        if not (in_hand or from_hand):
            hint = "begin with [Main] or [Counter]"
            raise Refusal("no-timing", "an Event is never on the field for this to work", hint=hint)


def _check_self(node: object, others: tuple[Ability, ...], category: str) -> None:
    if (
        isinstance(node, Matches)
        and node.cards == This()
        and category not in _FIGHTERS
        and any(isinstance(item, Limit) and item.stat == "under" for item in node.filters)
    ):
        raise Refusal("wrong-timing", f"{_a(category)} cannot be given DON!! cards")
    itself = [Group(zones=("any",), filters=(Is("kind", category),))]
    if isinstance(node, When) and node.subject == (This(),) and node.happens in _SUBJECTS:
        _require(itself, "do that", _SUBJECTS[node.happens], None)
    if getattr(node, "cards", None) != This():
        return
    match node:
        case Use(timing=timing):
            if not any((timing or "main") in getattr(other, "timings", ()) for other in others):
                raise Refusal(
                    "wrong-timing", f"this card has no [{TIMINGS[timing or 'main']}] effect"
                )
        case KnockOut() | Play():
            _require(itself, "be played or K.O.'d", {"character", "stage"}, None)
        case SetState(state="rested" | "active"):
            _require(itself, "be rested or set as active", _KINDS_IN["field"], None)
        case Move():
            _require(itself, "leave its place", _KINDS_IN["hand"], None)
        case Grant():
            _check_grant(node, itself)
