"""Refuses what parses but cannot be done in Dragon Ball, such as a KO of a Leader."""

from collections.abc import Mapping
from itertools import pairwise

from cardlang.games.dragonball.language.notation import TIMINGS, Skill
from cardlang.games.dragonball.language.unbound import TOKEN
from cardlang.language import nodes as n
from cardlang.language.filters import kind_of
from cardlang.language.mentions import Mention
from cardlang.language.problems import Refusal
from cardlang.language.structure import check_structure, possible_groups
from cardlang.language.tokens import Token, name_key
from cardlang.language.walking import walk

FIELD_ZONES = frozenset({"field", "leader", "battle", "unison"})
_ITSELF = n.Among(n.This())
_FIGHTERS = frozenset({"leader", "battle", "unison"})
DECK_CARDS = frozenset({"battle", "extra", "unison"})
_PILES = frozenset(
    {"hand", "deck", "life", "drop", "warp", "energy", "z_deck", "z_energy", "combo", "under"}
)
HAS_STAT = {
    "power": _FIGHTERS, "cost": DECK_CARDS, "specified": DECK_CARDS,
    "combo_power": frozenset({"battle"}), "combo_cost": frozenset({"battle"}),
    "markers": frozenset({"unison"}),
}  # fmt: skip
_NOTICED = frozenset({
    "play", "combo", "use", "attack", "attacked", "block", "blocked", "battle", "battle_end",
    "battle_over", "defeat", "ko", "move", "rest", "set_active", "draw", "ability", "unmark",
    "take_damage", "turn_start", "main_start", "turn_end", "game_start", "negate_attack",
    "cover", "face_up", "flip_back", "flip_front", "power_up", "power_down",
})  # fmt: skip
_REPLACEABLE = frozenset({"ko", "move", "rest", "set_active", "draw", "take_damage", "unmark"})
_FORBIDDABLE = _REPLACEABLE | {
    "negate", "negate_attack", "flip_back", "flip_front",
    "refresh", "attack", "attacked", "block", "play", "combo", "use", "ability", "choose", "affect",
}  # fmt: skip
_NOT_GAINED = frozenset({
    "Dragon Ball", "Super Combo", "Ultimate", "Field", "Heroic", "Villainous", "Offering",
})  # fmt: skip
"""Keywords that are read from the printed card, when a deck is built or the card is compiled."""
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


def _a(kind: str) -> str:
    return {"battle": "a Battle Card", "extra": "an Extra"}.get(kind, f"a {kind.title()}")


def check_ability(ability: n.Ability, mentions: Mapping[str, Mention]) -> None:
    nodes = list(walk(ability))
    check_structure(ability, nodes)
    for node in nodes:
        _check_events(node)
        _check(node, ability, mentions)


def _require(
    groups: list[n.Group], verb: str, kinds: frozenset[str], zones: frozenset[str] | None
) -> None:
    for group in groups:
        if (kind := kind_of(group)) and kind not in kinds:
            raise Refusal("wrong-kind", f"{_a(kind)} cannot {verb}")
        if zones is not None and set(group.zones or ("field",)) - zones - {"any"}:
            hint = "" if group.zones else "say where the card is taken from"
            raise Refusal("wrong-place", f"a card in that area cannot {verb}", hint=hint)


def _check(node: object, ability: n.Ability, mentions: Mapping[str, Mention]) -> None:
    cards = getattr(node, "cards", None)
    groups = list(possible_groups(cards, mentions)) if isinstance(cards, n.Target) else []
    timings = getattr(ability, "timings", ())
    match node:
        case n.Group():
            _check_group(node)
        case n.Select(position=position, among=among) if position:
            if any(getattr(pool, "zones", ()) not in (("deck",), ("life",)) for pool in among):
                raise Refusal("wrong-place", "only a deck has a top and a bottom")
            if any(getattr(pool, "filters", ()) for pool in among):
                raise Refusal("wrong-place", "the end of a pile is not chosen by kind")
        case n.Compare(n.Count((n.Group(filters=filters),)), "==", 0) if _ITSELF in filters:
            raise Refusal(
                "wrong-place", "say where this card is, for that is where its skill works"
            )
        case n.When(origin=origin) if "under" in origin:
            raise Refusal("wrong-place", "an event does not tell which card another lay under")
        case n.KnockOut():
            _require(groups, "be KO'd", frozenset({"battle"}), FIELD_ZONES)
        case n.Play() | n.Combo():
            _check_play(node, groups)
            if isinstance(node, n.Play) and node.onto:
                _check_covered(list(possible_groups(node.onto, mentions)))
        case n.Use(timing=timing):
            _require(groups, "be activated", frozenset({"extra"}), _PILES)
            if timing not in ("", "activate_main", "activate_battle"):
                raise Refusal("wrong-timing", "only an [Activate] skill can be activated so")
        case n.SetState(state="rested" | "active"):
            _require(groups, "be switched", _FIGHTERS | DECK_CARDS, FIELD_ZONES | {"energy"})
        case n.Flip():
            _require(groups, "be flipped over", frozenset({"leader"}), FIELD_ZONES)
        case n.SetState():
            _require(groups, "be turned face up or down", DECK_CARDS, frozenset({"life"}))
        case n.TakeControl():
            _require(groups, "change sides", frozenset({"battle"}), FIELD_ZONES)
        case n.Move(to=to):
            if to.zone in FIELD_ZONES | {"combo"}:
                raise Refusal("wrong-place", 'write "play" or "use in a combo" to put a card there')
            if to.position and to.zone not in ("deck", "life"):
                raise Refusal("wrong-place", "only a deck has a top and a bottom")
            _require(groups, "leave its area", DECK_CARDS, None)
        case n.Attach():
            if node.cards == node.host == n.This():
                raise Refusal("wrong-place", "a card cannot lie under itself")
            _require(groups, "leave its area", DECK_CARDS, None)
            hosts = list(possible_groups(node.host, mentions))
            _require(hosts, "have cards under it", _FIGHTERS | DECK_CARDS, FIELD_ZONES)
        case n.Mark():
            _require(groups, "have markers", HAS_STAT["markers"], FIELD_ZONES)
        case n.Redirect():
            _require(groups, "be attacked", _FIGHTERS, FIELD_ZONES)
        case n.Grant():
            _check_grant(node, groups)
        case n.Triggered(events=events, waits_for=n.Moment()) if _waits_unseen(node, events):
            raise Refusal("wrong-place", "a card in hand cannot wait for the end of a battle")
        case n.Shuffle(zone) if zone not in ("deck", "life"):
            raise Refusal("wrong-place", "only a deck or life can be shuffled")
        case n.Named("x") if not any(getattr(step, "variable", 0) for step in walk(ability)):
            raise Refusal("unbound-reference", "X is the energy paid for (X) in the skill's cost")
        case n.Negate("non-keyword" | "one keyword") if isinstance(ability, n.Permanent):
            raise Refusal("wrong-timing", "a [Permanent] skill negates all skills, or named ones")
        case n.Cannot(n.When("negate")) if not isinstance(ability, n.Permanent):
            raise Refusal(
                "wrong-timing", "only a [Permanent] skill keeps skills from being negated"
            )
        case n.Cancel(what) if what != "attack" and "counter_counter" not in timings:
            raise Refusal("wrong-timing", "only a [Counter: Counter] skill negates a [Counter]")
        case n.Cancel("attack") if "activate_main" in timings:
            raise Refusal("no-battle", "there is no attack at this timing")
        case n.Moment("battle_end") if timings == ("activate_main",):
            raise Refusal("no-battle", "there is no battle at this timing", hint='use "the turn"')
        case n.Is("state", "new") | n.Can("attack_on_arrival") | n.Alter() | n.Swap():
            raise Refusal("wrong-kind", "Dragon Ball's cards cannot do this")


def _waits_unseen(skill: n.Triggered, events: tuple[n.When, ...]) -> bool:
    """That it has been set off would tell the opponent what the card is."""
    in_hand = n.Group(n.Player.YOU, ("hand",), (n.Among(n.This()),))
    is_hidden = in_hand in walk(skill) or n.Play(n.This()) in walk(skill)
    return is_hidden and not all(n.This() in event.subject for event in events)


def _check_events(node: object) -> None:
    match node:
        case n.Triggered(events=events):
            known, verb = _NOTICED, "set off a skill"
            if any(event.happens == "combo" and (event.least or 1) > 1 for event in events):
                raise Refusal("misplaced-number", "cards are used in a combo one at a time")
        case n.Happened(event):
            events, known, verb = (event,), _NOTICED, "be looked back on"
        case n.Replacement(events):
            known, verb = _REPLACEABLE | {"deck_out"}, "be replaced"
        case n.Forbid(event) | n.Cannot(event):
            events, known, verb = (event,), _FORBIDDABLE, "be forbidden"
        case _:
            return
    if any(event.happens not in known for event in events):
        raise Refusal("not-replaceable", f"this event cannot {verb}")


def _check_group(group: n.Group) -> None:
    kind, zones = kind_of(group), set(group.zones)
    if kind == "leader" and zones and not zones & (FIELD_ZONES | {"z_deck", "under"}):
        raise Refusal("wrong-place", "a Leader is never in that area")
    for item in group.filters:
        if isinstance(item, n.Limit) and kind:
            stat = item.stat.removeprefix("base_")
            if kind not in HAS_STAT.get(stat, (kind,)):
                raise Refusal("wrong-kind", f"{_a(kind)} has no {stat.replace('_', ' ')}")
        is_mode = item in (n.Is("state", "rested"), n.Is("state", "active"))
        if is_mode and zones and not zones & (FIELD_ZONES | {"energy"}):
            raise Refusal("wrong-place", "a card there is in neither mode")
        if item == n.Is("state", "face_up") and zones and "life" not in zones:
            raise Refusal("wrong-place", "only life cards are turned face up")


def _check_play(play: n.Play | n.Combo, groups: list[n.Group]) -> None:
    if isinstance(play, n.Combo):
        _require(
            groups, "be used in a combo", frozenset({"battle"}), _PILES - {"combo"} | FIELD_ZONES
        )
    else:
        _require(groups, "be played", frozenset({"battle", "unison"}), _PILES | {"tokens"})
    for group in groups:
        if isinstance(play, n.Play) and group.zones == ("tokens",):
            _check_token(play, group)
        elif group.owner is None and not _is_named_before(group):
            raise Refusal("unclear-player", "say whose card is played")


def _check_covered(groups: list[n.Group]) -> None:
    _require(groups, "have a card played on top of it", frozenset({"battle", "extra"}), None)


def _is_named_before(group: n.Group) -> bool:
    is_recalled = any(isinstance(item, n.Among) for item in group.filters)
    return is_recalled or group.zones in (("any",), ("under",))


def _check_token(play: n.Play, group: n.Group) -> None:
    said = [item for item in group.filters if item not in (TOKEN, n.Is("kind", "battle"))]
    numbers = [item for item in said if isinstance(item, n.Limit) and item.operator == "=="]
    if play.onto or [getattr(item, "aspect", "") for item in said if item not in numbers] != [
        "name"
    ]:
        raise Refusal("wrong-kind", "a token is played by its name, and with its numbers at most")
    if {number.stat for number in numbers} - {"power", "combo_power", "combo_cost"}:
        raise Refusal("wrong-kind", "a token has only a power and combo numbers")
    if not isinstance(play.cards, n.Select) or play.cards.count.most is None:
        raise Refusal("missing-number", "say how many tokens are played")


def _check_grant(grant: n.Grant, groups: list[n.Group]) -> None:
    for change in grant.changes:
        match change:
            case n.Modify(stat) | n.SetStat(stat):
                plain = stat.removeprefix("base_")
                verb = f"have its {plain.replace('_', ' ')} changed"
                _require(groups, verb, HAS_STAT[plain], None)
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
            case n.Can("awaken"):
                _require(groups, "have [Awaken]", frozenset({"leader"}), FIELD_ZONES)
            case n.Waive() if grant.until and n.This() not in walk(grant.cards):
                raise Refusal(
                    "wrong-timing", "only a [Permanent] skill can let other cards off a cost"
                )
            case n.Waive() if any(group.zones != ("hand",) for group in groups):
                raise Refusal("wrong-place", "only a card in hand has an energy cost to pay")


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


def check_card(
    ability: n.Ability, others: tuple[n.Ability, ...], tokens: list[Token], category: str
) -> None:
    kind = category.removeprefix("z-")
    for (before, token), (_, after) in pairwise(pairwise([*tokens, tokens[-1]])):
        is_kind = token.kind in _FIGHTERS | DECK_CARDS
        is_kind &= token.kind != "battle" or after.kind == "card"  # not "during this battle"
        if before.kind == "this" and is_kind and token.kind != kind:
            message = f"this card is {_a(kind)}, not {_a(token.kind)}"
            raise Refusal("wrong-self", message, (before.start, token.end), 'write "this card"')
    own = [
        Skill(each.name, each.number or None, each.colors)
        for each in others
        if isinstance(each, n.Keyword)
    ]
    for token in tokens:
        skill = token.value
        if (
            isinstance(skill, Skill)
            and (skill.number or skill.colors)
            and skill._replace(colors=tuple(sorted(skill.colors))) not in own
        ):
            message = f"write just [{skill.name}], which is not this card's own skill"
            raise Refusal("misplaced-number", message, (token.start, token.end))
    name = ability.name if isinstance(ability, n.Keyword) else ""
    if category not in _CATEGORIES.get(name, (category,)):
        raise Refusal("wrong-timing", f"{_a(category)} cannot have [{name}]")
    for timing in getattr(ability, "timings", ()):
        if timing.startswith("counter") and category not in DECK_CARDS:
            raise Refusal("wrong-timing", f"{_a(category)} cannot have [{TIMINGS[timing]}]")
    if isinstance(ability, n.Setting) and category != "leader":
        raise Refusal("wrong-timing", "only a Leader can change how the game begins")
    if isinstance(ability, n.DeckRule) and ability.cards != (n.This(),) and kind != "leader":
        raise Refusal("wrong-timing", "only a Leader can limit the rest of its deck")
    for node in walk(ability):
        _check_own_use(node, others, category)


def _check_own_use(node: object, others: tuple[n.Ability, ...], category: str) -> None:
    kind = category.removeprefix("z-")
    if isinstance(node, n.Group) and node.zones == ("tokens",):
        name = next(item.value for item in node.filters if getattr(item, "aspect", "") == "name")  # type: ignore[union-attr]
        ruled = [name_key(other.name) for other in others if isinstance(other, n.TokenRule)]
        has_power = any(getattr(item, "stat", "") == "power" for item in node.filters)
        if not has_power and name_key(name) not in ruled:
            hint = f'add "({name}s have 10000 power.)"'
            raise Refusal("unknown-token", f"this card does not say what a {name} is", hint=hint)
    itself = [n.Group(zones=("any",), filters=(n.Is("kind", kind),))]
    if isinstance(node, n.Play) and node.onto == n.This():
        _check_covered(itself)
    if isinstance(node, n.When) and node.happens == "attack" and node.subject == (n.This(),):
        _require(itself, "attack", HAS_STAT["power"], None)
    if getattr(node, "cards", None) != n.This():
        return
    match node:
        case n.KnockOut():
            _require(itself, "be KO'd", frozenset({"battle"}), None)
        case n.Combo():
            _require(itself, "be used in a combo", frozenset({"battle"}), None)
        case n.Play():
            _require(itself, "be played", frozenset({"battle", "unison"}), None)
        case n.Mark():
            _require(itself, "have markers", HAS_STAT["markers"], None)
        case n.Flip() if category != "leader":
            raise Refusal("wrong-kind", f"{_a(category)} has no other side")
        case n.Move() | n.Attach() | n.TakeControl() if category == "leader":
            raise Refusal("wrong-kind", "a Leader cannot leave its area")
        case n.Grant():
            _check_grant(node, itself)
