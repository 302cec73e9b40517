"""Refuses resolved abilities whose parts do not fit together, in any game."""

from collections.abc import Callable
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.filters import (
    ATTACHED,
    REVEALED,
    SIDES_OF_AN_ATTACK,
    counts_markers,
    described_groups,
    groups_of,
    is_picked_out,
    kind_of,
)
from cardlang.language.meaning.needs import FIGHTERS_DEEDS, Need, kinds_having, need_of
from cardlang.language.parsing.surface import Events, Remark
from cardlang.language.parsing.tokens import Token, name_key
from cardlang.language.parsing.unknowns import is_unknown
from cardlang.language.problems import Refusal
from cardlang.language.tree import rewrite, walk, walk_with_quotes
from cardlang.language.vocabulary import Vocabulary
from cardlang.limits import MOST_TOKENS

_PAYABLE = (
    n.Move, n.KnockOut, n.SetState, n.Show, n.Choose, n.Play, n.Combo, n.TakeControl, n.Flip,
    n.Attach, n.Grant, n.Draw, n.Shuffle, n.Damage, n.By, n.Choice, n.Pay, n.Mark,
    n.Roll, n.Declare, n.Perform, n.Skip, n.Forbid,
)  # fmt: skip


_ONLY_TOP_AND_BOTTOM = "only a deck and Life cards have a top and a bottom"
_ONE_BATTLE = n.Moment("one_battle")
_FACINGS = (n.Is("state", "face_up"), n.Is("state", "face_down"))
_MODES = (n.Is("state", "rested"), n.Is("state", "active"))


def check_types(ability: n.Ability, nodes: list[Any], game: Vocabulary) -> None:
    """`nodes` is every node of the ability, in order."""
    if isinstance(ability, n.Permanent):
        _check_permanent(nodes)
    else:
        _check_durations(nodes)
    for node in nodes:
        _check(node, game)
        _check_fighters(node)
    _check_group_limits(nodes)
    _check_follow_ups(nodes)


def _check(node: Any, game: Vocabulary) -> None:
    for step in walk(getattr(node, "cost", ())):
        if isinstance(step, n.Step) and not isinstance(step, _PAYABLE):
            raise Refusal("misplaced-cost", "this cannot be paid as a cost")
    match node:
        case Remark():
            raise Refusal("not-chosen", "these words belong where cards are chosen")
        case n.Group():
            _check_group(node, game)
        case n.Select() | n.Count():
            _check_pools(node, game)
        case n.Under(n.Select(among=hosts)) if not all(
            game.in_play.issuperset(getattr(host, "zones", ())) for host in hosts
        ):
            raise Refusal("wrong-place", "only a card in play has cards under it")
        case n.Among(n.Select()):
            raise Refusal("unclear-card", "describe these cards again")
        case n.Move(to=to):
            is_played = not (game.held_in(to.zone) <= {game.resource} or _is_placed(node, game))
            if to.zone in game.in_play and is_played:
                raise Refusal("wrong-place", 'write "play" to put a card there')
            if to.position and to.zone not in ("deck", "life"):
                raise Refusal("wrong-place", _ONLY_TOP_AND_BOTTOM)
            if to.face_up and to.zone not in game.face_up_in:
                raise Refusal("wrong-place", "a card is not placed there face-up")
            if to.hidden and to.zone not in game.beside_field - {"combo"}:
                raise Refusal("wrong-place", "a card is not placed there in that mode")
            if node.changes and to.zone in ("hand", "deck", "life", *game.in_play):
                raise Refusal("wrong-place", "a card does not go there with its effects negated")
            if to.rested and to.zone not in game.in_play | game.beside_field:
                raise Refusal("wrong-place", "a card there is neither rested nor active")
        case n.Play(n.Select(among=pools)) | n.Combo(n.Select(among=pools)):
            if any(
                isinstance(p, n.Group)
                and not (p.owner or n.Among in map(type, p.filters) or p.zones == ("under",))
                for p in pools
            ):
                raise Refusal("unclear-player", "say whose card is played")
            for pool in pools:
                if isinstance(pool, n.Group) and pool.zones == ("tokens",):
                    _check_token(node, pool)
        case n.Attach(n.This(), n.This()):
            raise Refusal("wrong-place", "a card cannot lie under itself")
        case n.Shuffle(zone) if zone not in ("deck", "life"):
            raise Refusal("wrong-place", "only a deck or Life cards can be shuffled")
        case n.Swap(stat=stat) if not stat.startswith("base_") and stat != "control":
            raise Refusal("wrong-kind", "only a base power or a base cost can be swapped")
        case n.When():
            _check_subject(node, game)
            is_own = all(n.This() in walk(pool) for pool in node.subject or (None,))
            if REVEALED in walk(node.during) and not is_own:
                raise Refusal("wrong-kind", 'only "this card" can look out for being revealed')
        case n.Triggered(events=events):
            if any(event.happens == "deck_out" for event in events):
                raise Refusal(
                    "missing-instead", 'the game is lost by then: say "instead of losing"'
                )
            _check_happenings(events, game.noticed, "set an ability off")
        case n.Happened(event) | n.Involved(event) | n.Times(event):
            _check_happenings((event,), game.noticed, "be looked back on")
        case n.Replacement(events):
            _check_happenings(events, game.replaceable, "be replaced")
            _check_is_seen_beforehand(events)
        case n.Forbid(event, toll=toll) | n.Cannot(event, toll):
            _check_happenings((event,), game.forbiddable, "be forbidden")
            _check_is_seen_beforehand((event,))
            if toll and not (event.happens in game.tolled or event.timing.startswith("counter")):
                raise Refusal("misplaced-cost", "this cannot have a toll")
        case n.Alter(until=until) | n.Watch(until=until) if until == _ONE_BATTLE:
            raise Refusal("wrong-timing", 'only a change to a card lasts "for 1 battle"')
        case n.Later(n.Moment("game_end")):
            raise Refusal("wrong-timing", "nothing happens after the game")


def _is_placed(move: n.Move, game: Vocabulary) -> bool:
    """A card that is called by its name, or was named before, can be of any kind."""
    kind = game.placed.get(move.to.zone)
    return kind not in (None, "leader") and all(
        kind_of(group) == kind or (not kind_of(group) and _names_one_card(group))
        for group in described_groups(move.cards)
    )


def _names_one_card(group: n.Group) -> bool:
    return n.This() in walk(group) or any(
        isinstance(item, n.Is) and item.aspect == "name" for item in walk(group.filters)
    )


def _check_happenings(events: Events, known: frozenset[str], verb: str) -> None:
    if any(event.happens not in known for event in events):
        raise Refusal("not-replaceable", f"this event cannot {verb}")
    if any(event.nth for event in events) and verb in ("be replaced", "be forbidden"):
        raise Refusal("not-replaceable", f"one happening in so many cannot {verb}")


def _check_is_seen_beforehand(events: Events) -> None:
    if any(event.happens == "move" and event.name for event in events):
        raise Refusal("wrong-place", "name only the area that the card goes to")


def _check_token(play: n.Play | n.Combo, group: n.Group) -> None:
    for item in group.filters:
        is_trait = isinstance(item, n.Is) and item.aspect not in ("state", "timing")
        is_number = isinstance(item, n.Limit) and item.operator == "==" and not counts_markers(item)
        if not (is_trait or is_number) or getattr(play, "onto", None):
            message = "a token is made with a name, traits, keywords, abilities and exact numbers"
            raise Refusal("wrong-kind", message)
    most = getattr(play.cards, "count", n.ALL).most
    if most is None:
        raise Refusal("missing-number", "say how many tokens are played")
    if isinstance(most, int) and most > MOST_TOKENS and not is_unknown(most):
        raise Refusal("out-of-range", f"at most {MOST_TOKENS} tokens are played at once")


def check_tokens_are_defined(
    ability: n.Ability, others: tuple[n.Ability, ...], is_defined: Callable[[str], bool],
    game: Vocabulary,
) -> None:  # fmt: skip
    """A token is the set's, or the card's own, or a copy, or else is said to have a power."""
    ruled = {name_key(other.name) for other in others if isinstance(other, n.TokenRule)}
    for play in (node for node in walk_with_quotes(ability) if isinstance(node, n.Play)):
        for group in (each for each in described_groups(play.cards) if each.zones == ("tokens",)):
            names = [f.value for f in group.filters if isinstance(f, n.Is) and f.aspect == "name"]
            has_power = any(getattr(item, "stat", "").endswith("power") for item in group.filters)
            is_described = has_power or kind_of(group) not in ("", *game.fighters)
            if is_described or n.Copy in map(type, play.changes):
                continue
            if not names:
                raise Refusal("unknown-token", "say what power this token has, or name it")
            if not is_defined(names[0]) and name_key(names[0]) not in ruled:
                name = names[0].removesuffix(" Token")
                hint = f'add it to the set\'s "tokens:", as {{name: {name}, power: 1000, ...}}'
                raise Refusal("unknown-token", f"nothing says what a {name} token is", hint=hint)


def check_declarations(ability: n.Ability, on_card: tuple[n.Ability, ...]) -> None:
    """What an ability does not declare itself, another on its card must."""
    declared = {node.aspect for node in walk(on_card) if isinstance(node, n.Declare)}
    for node in walk(ability):
        aspect = (
            "cost" if node == n.Named("declared") else isinstance(node, n.Declared) and node.aspect
        )
        if aspect and aspect not in declared:
            sought = "category" if aspect == "kind" else aspect
            raise Refusal("unbound-reference", f"no {sought} has been declared")


def subjects_of(happens: str, game: Vocabulary) -> frozenset[str] | None:
    """The kinds of card that can be the subject of a happening."""
    kinds = {"ko": game.knockable, "play": game.playable, "use": game.used}
    return game.fighters if happens in FIGHTERS_DEEDS - {"deal_damage"} else kinds.get(happens)


def _check_subject(event: n.When, game: Vocabulary) -> None:
    kinds = subjects_of(event.happens, game)
    for kind in (kind_of(pool) for pool in event.subject if isinstance(pool, n.Group)):
        if kind and kinds and kind not in kinds:
            code = "not-activated" if event.happens == "use" else "wrong-kind"
            raise Refusal(code, f"{game.kinds[kind]} cannot do that")
    if event.happens == "ability" and event.timing in game.passive_keywords:
        raise Refusal("not-activated", f"[{event.timing}] is always on, and is never activated")
    if not all(game.in_play.issuperset(getattr(host, "zones", ())) for host in event.under):
        raise Refusal("wrong-place", "only a card in play has cards under it")


def _check_group(group: n.Group, game: Vocabulary) -> None:
    kind, zones = kind_of(group), set(group.zones)
    if ATTACHED in group.filters and not game.in_play.issuperset(zones):
        raise Refusal("wrong-place", "only a card in play has cards under it")
    if kind and zones and not any(kind in game.held_in(zone) for zone in zones):
        raise Refusal("wrong-place", f"{game.kinds[kind]} is never in that place")
    for item in group.filters:
        aspects = {node.aspect for node in walk(item) if isinstance(node, n.Is | n.Includes)}
        if (
            kind
            and kind == game.resource
            and not isinstance(item, n.Under)
            and aspects - {"kind", "state"}
        ):
            raise Refusal("wrong-kind", f"{game.kinds[kind]} has no name, type or colour")
        if (
            kind
            and isinstance(item, n.Limit)
            and kind not in (kinds_having(item.stat, game) or (kind,))
        ):
            raise Refusal("wrong-kind", f"{game.kinds[kind]} has no {item.stat.replace('_', ' ')}")
        if counts_markers(item) and zones and zones <= game.unmarked_zones - {"tokens"}:
            raise Refusal("wrong-place", "a card there has no markers")
        if item in _MODES and zones and not zones & (game.in_play | game.beside_field):
            raise Refusal("wrong-place", "a card there is neither rested nor active")
        if item in _FACINGS and zones and zones.isdisjoint(game.face_up_in):
            raise Refusal("wrong-place", "cards there do not lie face-up or face-down")
        places = game.own_modes.get(item.value) if isinstance(item, n.Is) else None
        if places and zones and zones.isdisjoint(places):
            raise Refusal("wrong-place", "a card there is never in that mode")


def _check_pools(node: n.Select | n.Count, game: Vocabulary) -> None:
    for pool in node.among:
        if not isinstance(pool, n.Group) or is_picked_out(pool):
            continue
        if not pool.zones and kind_of(pool) in game.never_in_play:
            raise Refusal(
                "wrong-place", f"{game.kinds[kind_of(pool)]} is never in play: say where it is"
            )
        if isinstance(node, n.Select) and node.position:
            if pool.zones not in (("deck",), ("life",)):
                raise Refusal("wrong-place", _ONLY_TOP_AND_BOTTOM)
            if set(pool.filters) - set(_FACINGS):
                hint = "look at the cards first"
                raise Refusal("wrong-place", "the end of a pile is not chosen by kind", hint=hint)


def _check_permanent(nodes: list[Any]) -> None:
    prices = [
        node
        if isinstance(node, n.Waive | n.Lend | n.Discount)
        else getattr(node, "toll", None) or getattr(node, "orbs", ())
        for node in nodes
    ]
    in_prices = list(walk(tuple(prices)))
    for node in nodes:
        if any(node is inner for inner in in_prices):
            continue
        if isinstance(node, n.Did):
            hint = 'say the condition again, or begin a sentence with "Otherwise,"'
            raise Refusal(
                "unclear-trigger", "nothing is done here that this could ask of", hint=hint
            )
        is_choice = isinstance(node, n.Select) and node.count != n.ALL
        is_action = isinstance(node, n.Step) and not isinstance(
            node, n.Grant | n.Forbid | n.Alter | n.If
        )
        if is_choice or is_action or getattr(node, "until", None):
            hint = "begin with a timing such as [On Play]"
            raise Refusal("no-timing", "this never happens, because it has no timing", hint=hint)


def _check_durations(nodes: list[Any]) -> None:
    for node in nodes:
        if (
            isinstance(node, n.Grant | n.Forbid | n.Alter | n.Swap | n.Watch)
            and node.until is None
            and not (isinstance(node, n.Grant) and all(map(_needs_no_duration, node.changes)))
            and getattr(node, "stat", "") != "control"
        ):
            hint = 'add "during this turn" or "during this battle"'
            raise Refusal("no-duration", "this does not say how long it lasts", hint=hint)
        if isinstance(node, n.Grant) and _may_reach_later_cards(node):
            hint = "for those there now, choose them first; for all, give your Leader the text"
            raise Refusal("ambiguous", "this may or may not mean cards that come later", hint=hint)


def _may_reach_later_cards(grant: n.Grant) -> bool:
    """A change for the whole game reads like a new rule."""
    is_like_a_rule = grant.until == n.Moment("game_end")
    if not (is_like_a_rule and isinstance(grant.cards, n.Select) and grant.cards.count == n.ALL):
        return False
    groups = groups_of(grant.cards.among)
    return any(kind_of(group) != "leader" and not is_picked_out(group) for group in groups)


def _needs_no_duration(change: n.Change) -> bool:
    """What a card is or has stays as long as the card does, and a card arrives only once."""
    is_its_own = isinstance(change, n.Gain | n.Acquire | n.Borrow | n.Copy)
    return is_its_own or getattr(change, "permission", "") == "attack_on_arrival"


def _check_group_limits(nodes: list[Any]) -> None:
    """A limit on cards together means something only where several are chosen or counted."""
    allowed = 0
    for node in nodes:
        if isinstance(node, n.Count) or (isinstance(node, n.Select) and node.count != n.ALL):
            kinds = n.Distinct if isinstance(node, n.Count) else n.Joint
            groups = groups_of(node.among)
            allowed += sum(isinstance(item, kinds) for group in groups for item in group.filters)
        elif isinstance(node, n.Keyword) and node.number and not node.steps:
            allowed += sum(isinstance(item, n.Distinct) for item in walk(node.cards))
    if allowed != sum(isinstance(node, n.Joint) for node in nodes):
        raise Refusal("misplaced-number", "a total or a difference needs a choice of several cards")


def _check_follow_ups(nodes: list[Any]) -> None:
    for index, node in enumerate(nodes):
        later = nodes[index + 1 :]
        match node:
            case n.Move(to=place) if place.zone == "deck" and place.position is None:
                is_cost = node in getattr(nodes[0], "cost", ())  # which comes before every step
                if not any(isinstance(step, n.Shuffle) for step in (nodes if is_cost else later)):
                    message = (
                        "say whether it goes to the top or bottom, or that the deck is shuffled"
                    )
                    raise Refusal("wrong-place", message)
            case n.Choose(cards) if not isinstance(cards, n.This | n.Ref):
                labels = {part.label for part in walk(cards) if isinstance(part, n.Select)}
                is_sought = any(isinstance(each, n.Depth) for each in nodes[:index])
                if not (
                    is_sought
                    or any(isinstance(ref, n.Ref) and ref.label in labels for ref in nodes)
                ):
                    raise Refusal("no-effect", "nothing is done with the chosen card")

            case n.Swap(n.Select(count)) if count != n.ALL and count.most != 2:
                raise Refusal("misplaced-number", "it takes 2 cards to swap")
            case n.Swap(n.Both(parts)) if len(parts) != 2:
                raise Refusal("misplaced-number", "it takes 2 cards to swap")


def check_own_kind(ability: n.Ability, tokens: list[Token], kind: str, game: Vocabulary) -> None:
    """Refuses what this card, being of this kind, cannot do."""
    for before, token, after in zip(tokens, tokens[1:], [*tokens[2:], tokens[-1]], strict=False):
        if before.kind != "this" or (token.kind == "battle" and after.kind != "card"):
            continue
        if token.kind in game.movable | {"leader"} and token.kind not in (kind, game.resource):
            message = f"this card is {game.kinds[kind]}, not {game.kinds[token.kind]}"
            raise Refusal("wrong-self", message, (before.start, token.end), 'write "this card"')
    is_for_deck = isinstance(ability, n.DeckRule) and ability.cards != (n.This(),)
    at_start = any(event.happens == "game_start" for event in getattr(ability, "events", ()))
    if (
        is_for_deck
        or at_start
        or getattr(ability, "by_rule", False)
        or isinstance(ability, n.Setting)
    ) and kind != "leader":
        raise Refusal("wrong-timing", "only a Leader can change the rules or the start of the game")
    for node in walk(ability):
        if isinstance(node, n.When) and node.subject == (n.This(),) and node.happens != "play":
            need = Need("do that", subjects_of(node.happens, game))
        elif isinstance(node, n.CardStep) and (node.cards == n.This() or _plays_itself(node)):
            need = need_of(node, game)
        else:
            continue
        if need.kinds is not None and kind not in need.kinds:
            raise need.unmet(game, {kind})


def _plays_itself(step: n.CardStep) -> bool:
    pools = getattr(step.cards, "among", (None,)) if isinstance(step, n.Play) else (None,)
    return all(n.Among(n.This()) in getattr(pool, "filters", ()) for pool in pools)


def _check_fighters(node: object) -> None:
    match node:
        case n.Later(n.Moment(at)) | n.Forbid(until=n.Moment(at)) if at not in (
            "battle_end",
            "damage_end",
        ):
            now = rewrite(node, lambda part: () if isinstance(part, n.Watch) else part)
            named = (each for each in walk(now) if isinstance(each, n.Select))
            if any(part in SIDES_OF_AN_ATTACK for each in named for part in walk(each)):
                hint = "choose the card first, or say what happens at the end of the battle"
                raise Refusal("unclear-card", "the battle is over by then", hint=hint)
