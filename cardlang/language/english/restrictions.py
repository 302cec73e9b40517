"""Builds what cards and players cannot do, and the rules that they are let off."""

from dataclasses import replace

from cardlang.language import nodes as n
from cardlang.language.english.causes import causes, unless_caused
from cardlang.language.english.conditions import while_attacking
from cardlang.language.english.descriptions import Description, placeless
from cardlang.language.english.events import (
    attacks,
    attacks_with,
    card_activates,
    card_does,
    is_switched,
    leaves,
    only_then,
    player_does,
    plays,
)
from cardlang.language.english.holdings import Fact, Holding, has
from cardlang.language.english.phrases import ITSELF, Part, Phrase, as_pattern, bare
from cardlang.language.english.places import Source
from cardlang.language.english.statements import (
    Predicate,
    SkillsOn,
    changing,
    grant,
    granting,
    predicate_of,
)
from cardlang.language.filters import all_of, canonical, kind_of, negation, one_of, without
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.surface import (
    IT,
    SIDES,
    THEY,
    UNSAID,
    Events,
    Mention,
    Steps,
    with_duration,
    with_player,
)
from cardlang.language.problems import Refusal
from cardlang.language.tree import walk

_ATTACK_STANDS = n.Cannot(n.When("negate_attack"))

rule = Rules()
rule.constants(
    once=1, twice=2, attack_stands=predicate_of(_ATTACK_STANDS),
    cannot_activate_any=predicate_of(n.Cannot(n.When("ability"))),
    cannot_block=predicate_of(n.Cannot(n.When("block"))),
)  # fmt: skip


def forbid(player: n.Player, _adverb: object, *barred: Events) -> Steps:
    return tuple(n.Forbid(deed) for deeds in barred for deed in player_does(player, deeds))


def forbid_both(deeds: Events) -> Steps:
    return forbid(n.Player.BOTH, None, deeds)


def in_turn_except(deeds: Events, whose: n.Player, cause: n.Cause) -> Events:
    return only_then(unless_caused(deeds, cause), n.Turn(whose))


def none_can(cards: Description, ban: Predicate) -> Steps:
    return grant((Part(cards.groups, n.ALL, cards.position),), None, ban)


def cannot_attack(target: Phrase | None) -> Predicate:
    return predicate_of(n.Cannot(n.When("attack", other=as_pattern(target))))


def cannot_be(events: Events) -> Predicate:
    return predicate_of(*map(n.Cannot, events))


def none_of_them_can(cards: Mention, ban: Predicate) -> Steps:
    return granting(cards, ban)


def cannot_attack_on_arrival(target: Phrase | None) -> Predicate:
    new = n.Group(filters=(n.Is("state", "new"),))
    return predicate_of(n.Cannot(n.When("attack", (new,), other=as_pattern(target))))


def no_damage(player: n.Player, cause: n.Cause | None) -> Steps:
    return (n.Forbid(n.When("take_damage", player=player, cause=cause)),)


def only_play(player: n.Player, cards: Description) -> Steps:
    """It limits cards of the kind that it names, and no others."""
    kinds = {kind_of(group) for group in cards.groups}
    kinds = {""} if "" in kinds else kinds
    if len(kinds) > 1 or any(g.zones not in ((), (UNSAID,)) for g in cards.groups):
        raise Refusal("unclear-list", '"only" must be about one kind of card')
    kind = tuple(n.Is("kind", each) for each in kinds if each)
    if any(group.filters == kind for group in cards.groups):
        raise Refusal("no-effect", 'this limits none of these cards: write what you "can\'t play"')
    fits = one_of(*(all_of(*(f for f in g.filters if f not in kind)) for g in cards.groups))
    return (
        n.Forbid(n.When("play", (n.Group(filters=canonical((*kind, without(fits)))),), player)),
    )


def attack_safe(cards: Phrase) -> Steps:
    return changing(cards, _ATTACK_STANDS)


def as_an_answer(deeds: Events, attacker: n.Target, target: Phrase | None = None) -> Events:
    """Only a [Blocker] and a [Counter: Attack] answer an attack."""
    if any(deed.happens != "block" and not deed.timing.startswith("counter") for deed in deeds):
        raise Refusal("wrong-timing", "only a [Counter] or a [Blocker] answers an attack")
    answers = [replace(d, timing="counter_attack") if d.timing == "counter" else d for d in deeds]
    return only_then(tuple(answers), while_attacking(attacker, target))


def only_so_often(player: n.Player, deeds: Events, times: int) -> Steps:
    if len(deeds) > 1 or deeds[0].happens not in ("attack", "ability", "use", "play", "combo"):
        raise Refusal("wrong-kind", "this is not something whose uses are counted")
    return (n.Forbid(replace(deeds[0], player=player), allowed=times),)


def only_attack_so_often(player: n.Player, times: int, attacker: Phrase) -> Steps:
    return only_so_often(player, attacks_with(None, attacker), times)


def only_attacks(target: Phrase) -> Predicate:
    return Predicate(
        (n.Cannot(n.When("attack", unless=n.When("attack", other=as_pattern(target)))),)
    )


def only_happens(allowed: Events) -> Predicate:
    way, *others = allowed
    if others or way == n.When(way.happens) or way.happens == "move" or way.unless:
        raise Refusal("unclear-list", '"only" must be about one way of doing one thing')
    return Predicate((n.Cannot(n.When(way.happens, unless=way)),))


def can_attack(target: Phrase) -> Predicate:
    return predicate_of(n.Can("attack_active", as_pattern(target)))


def can_attack_on_arrival(target: Phrase | None) -> Predicate:
    if n.Is("state", "active") in walk(target):
        raise Refusal("unclear-card", 'say on its own that it "can also attack" active cards')
    return predicate_of(n.Can("attack_on_arrival", as_pattern(target)))


def unaffected(cause: n.Cause, more: n.Cause | None) -> Predicate:
    return predicate_of(n.Cannot(n.When("affect", cause=causes(cause, more))))


def cannot_switch(mode: n.Is) -> Predicate:
    return cannot_be((is_switched(mode),))


def cannot_activate(skills: tuple[str, ...]) -> Predicate:
    return cannot_be(card_activates(*skills))


def never_leaves(where: Source, cause: n.Cause | None) -> Predicate:
    return cannot_be(leaves(where, cause))


def skills_safe(skills: SkillsOn, cause: n.Cause | None) -> Steps:
    if skills != (ITSELF, ("",)):
        raise Refusal("wrong-kind", "only this card's own effects can be safe from negation")
    return changing(ITSELF, n.Cannot(n.When("negate", cause=cause)))


def wholly_safe(cards: Phrase) -> Steps:
    return attack_safe(cards) + skills_safe((cards, ("",)), None)


def never_activates(skills: SkillsOn) -> Steps:
    whose, names = skills
    if isinstance(whose, n.Player):
        return forbid(whose, None, card_activates(*names))
    return tuple(map(n.Forbid, card_does(whose, card_activates(*names))))


def only_play_by(player: n.Player, cards: Description, cause: n.Cause) -> Steps:
    return forbid(player, None, unless_caused(plays(bare(cards), None), cause))


def only_activate(player: n.Player, cards: Description) -> Steps:
    return forbid(player, None, (n.When("ability", unless=n.When("ability", placeless(cards))),))


def player_only_attacks(player: n.Player, target: Phrase) -> Steps:
    return forbid(player, None, (n.When("attack", unless=attacks(target)[0]),))


def neither_can(ban: Predicate) -> Steps:
    return granting(replace(IT, plural=True), ban)


def must_attack(target: Phrase | None) -> Predicate:
    return predicate_of(n.Must(as_pattern(target)))


def cannot_block_those(attackers: Phrase) -> Predicate:
    return predicate_of(n.Cannot(n.When("block", other=as_pattern(attackers))))


def outlives_deck(player: n.Player, fact: Fact) -> Steps:
    match fact.condition:
        case n.Compare(n.Count((n.Group(owner, ("deck",), ()),)), "==" | "<=", 0) if owner in (
            player,
            THEY,
        ):
            return (n.Forbid(n.When("deck_out", player=player)),)
    raise Refusal("not-replaceable", "only losing by an empty deck can be forbidden")


def having_outlives_deck(_ing: object, holding: Holding, player: n.Player) -> Steps:
    return outlives_deck(player, has(player, holding))


def only_does_if(cards: Phrase, bans: Predicate, condition: n.Condition) -> Steps:
    return (n.If(negation(condition), grant(cards, None, bans)),)


def only_attack_so_often_for(
    player: n.Player, times: int, until: n.Moment, attacker: Phrase
) -> Steps:
    return with_duration(only_attack_so_often(player, times, attacker), until)


def forbid_in_turn(player: n.Player, deeds: Events, whose: n.Player, until: n.Moment) -> Steps:
    timed = only_then(deeds, n.Turn(whose))
    bans = [
        ban
        for side in (SIDES if player is n.Player.BOTH else (player,))
        for ban in forbid(side, None, with_player(timed, THEY, side, "owner", "player"))
    ]
    return with_duration(tuple(bans), until)
