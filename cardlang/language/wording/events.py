"""Says a pattern of happenings: after "when", after "would", after "cannot", or as a past fact.

`general` is for a ban, which speaks of all such cards and effects and not of one.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from cardlang.language import nodes as n
from cardlang.language.english.mentions import ORDINALS
from cardlang.language.filters import TURNED_UP, groups_of, kind_of
from cardlang.language.nodes import FIELD, Cause, Group, Is, Matches, Player, Pool, This, When
from cardlang.language.tree import walk
from cardlang.language.wording import chance, english, markers, places
from cardlang.language.wording.cards import lacking, pattern
from cardlang.language.wording.english import agreeing, possessive, spaced, with_article
from cardlang.language.wording.references import ITSELF
from cardlang.language.wording.voice import Unsayable, Voice

ROLES = {
    "ko": "knocked_out", "play": "played", "rest": "rested", "trash": "trashed", "move": "moved",
    "draw": "drawn",
}  # fmt: skip
_MOVES = ("move", "trash")
_PLAYERS_OWN = ("use", "draw", "take_damage", "roll")
_TIMED = {
    "turn_start": "at the start of {} turn", "main_start": "at the start of {} Main Phase",
    "turn_end": "at the end of {} turn",
}  # fmt: skip
_FACE_UP = Matches(This(), (Is("state", "face_up"),))
_REVEALED = Matches(This(), (Is("state", "revealed"),))
_TODAY = "during this turn"
_BLOCKER = Is("keyword", "Blocker")


def timed(voice: Voice, events: Sequence[When]) -> str | None:
    """A trigger that begins "at", not "when"."""
    match events:
        case [When("game_start")]:
            return "at the start of the game"
        case [When("turn_start", player=player, name="charge")]:
            return f"at the start of {voice.owner(player) if player else 'each'} Charge Phase"
        case [When(happens, player=player)] if happens in _TIMED:
            return _TIMED[happens].format(voice.owner(player) if player else "each")
        case [When("turn_start", player=player), When("turn_end") as end] if end.player is player:
            return f"at the start or end of {voice.owner(player) if player else 'each'} turn"
        case [When("damage_start" | "damage_end" as edge, player=player, during=None)]:
            step = f"{voice.owner(player) if player else 'the'} Damage Step"
            return f"at the {edge.removeprefix('damage_')} of {step}"
        case [When("battle_over")]:
            return "at the end of a battle"
        case [When("battle_end", (This(),), other=())] if voice.tries(False):
            return "at the end of the battle for this card"
        case [When("battle_end") as event]:
            fought = happening(voice, [replace(event, happens="battle")])
            return f"at the end of a battle in which {fought}"
    return None


def happening(voice: Voice, events: Sequence[When]) -> str:
    """As it follows "when"."""
    if len(events) == 1 and (nth := events[0].nth):
        once = happening(voice, [replace(events[0], nth=0)])
        return f"{once} for the {ORDINALS[nth - 1]} time each turn"
    said = []
    for _, run in groupby(events, _all_but_the_verb):
        alike = list(run)
        first = alike[0]
        if first.during and (words := _coming_true(voice, first, first.during)):
            said.append(words)
            continue
        limit = proviso(voice, first)
        whole = [words for event in alike if (words := voice.event(event))]
        if len(whole) == len(alike):
            said += [spaced(words, limit) for words in whole]
        elif whole or (limit and len(alike) > 1):
            said += [happening(voice, [event]) for event in alike]
        elif first.player:
            said += [voice.does(first.player, deed(voice, event)) for event in alike]
        elif first.happens in _PLAYERS_OWN or (first.happens == "perform" and not first.subject):
            said += [f"a player {agreeing(deed(voice, event), False)}" for event in alike]
        else:
            verbs = [agreeing(voice.predicate(event), bool(first.least)) for event in alike]
            said.append(spaced(subject(voice, first), " or ".join(verbs), limit))
    return " or when ".join(said)


def _coming_true(voice: Voice, event: When, test: n.Condition) -> str | None:
    """A happening that is told by what is so afterwards."""
    if event.happens == "state":
        match test if event.name == n.CHANGE else None:
            case n.Compare(n.Count((Group(owner, ("life",), ()),)), bound, int(level)):
                beyond = {"<=": " or less", ">=": " or more"}.get(bound, "")
                return f"{voice.owner(owner)} life becomes {level}{beyond}"
            case n.Compare(tally, ">=", int(level)):
                return f"{voice.amount(tally)} reaches {level} or more"
        return voice.condition(test)
    match event.happens, test:
        case "damage_end", n.And((Matches(attacker), n.Compare(n.Count(targets)), n.Not())):
            guards = pattern(voice, lacking(groups_of(targets), Is("state", "attacked")))
            return f"{voice.related(attacker)} fails to deal damage in a battle with {guards}"
    if event.happens != "roll" or not (outcome := chance.shown(test)):
        return None
    deed = f"{'flip' if event.name == 'coin' else 'roll'} {outcome}"
    return voice.does(event.player, deed) if event.player else f"a player {agreeing(deed, False)}"


def _all_but_the_verb(event: When) -> object:
    origin = () if event.origin == (FIELD,) else event.origin
    return event.player, event.during, event.unless, event.subject, event.least, origin


def event(voice: Voice, event: When) -> str | None:
    """A whole happening, as it follows "when", if it does not begin with its player or its card."""
    match event:
        case When("deal_damage", cards, None, cause=Cause("battle")):
            return f"{_whose(voice, cards)} attack deals damage to {voice.style.harmed}"
        case When("ability", cards, None, timing=timing) if not voice.style.cards_activate:
            if cards:
                return f"{_whose(voice, cards)} {voice.skill(timing)} activates"
            return f"{with_article(voice.timing(timing) if timing else voice.skill())} activates"
        case When("life_out", player=player):
            life = voice.words.zones["life"]
            return spaced(voice.owner(player), "number of" * life.endswith("s"), life, "becomes 0")
        case When("deck_out", player=player):
            return f"{voice.owner(player)} deck is reduced to 0"
        case When("move", (This(),), None, origin=("life",), during=test) if test == _FACE_UP:
            done = agreeing(voice.predicate(replace(event, origin=())), False)
            return f"this face-up card in your {voice.words.zones['life']} {done}"
        case When("face_up", (Group(Player() as owner, (), ()),), None):
            done = agreeing(voice.predicate(event), False)
            return f"a card in {places.area(voice, owner, ('life',))} {done}"
        case When("mark" | "unmark", cards, None, cause=why):
            return spaced(markers.event(voice, event, pattern(voice, cards)), cause(voice, why))
        case When("negate_attack", cards, cause=why):
            return spaced(_whose(voice, cards), "attack is negated", cause(voice, why))
        case When("power_up" | "power_down" as shift, cards, cause=why):
            changed = "is increased" if shift == "power_up" else "is decreased"
            return spaced("the power of", pattern(voice, cards), changed, cause(voice, why))
    return None


def _whose(voice: Voice, pools: Sequence[Pool]) -> str:
    return possessive(voice.related(n.Select(n.ALL, tuple(pools))))


def would(voice: Voice, events: Sequence[When]) -> str:
    first = events[0]
    if first.happens == "negate_attack":
        negated = f"{_whose(voice, first.subject)} attack would be negated"
        return spaced(negated, cause(voice, first.cause), proviso(voice, first))
    if first.player or first.happens in ("draw", "take_damage"):
        return f"{voice.player(first.player)} would {deed(voice, first)}"
    verbs = " or ".join(map(voice.predicate, events))
    return spaced(subject(voice, first), "would", verbs, proviso(voice, first))


def past(voice: Voice, test: n.Happened, negated: bool) -> str:
    event, have = test.event, "have not" if negated else "have"
    span = "during this battle" if test.in_battle else "during this game" if test.ever else _TODAY
    if event.happens == "deck_out" and not negated:
        return f"{voice.owner(event.player)} deck was reduced to 0 {span}"
    if event.happens == "negate_attack" and event.cause and test.in_battle and not negated:
        return f"you negated {_whose(voice, event.subject)} attack with this {voice.skill()}"
    if event.happens == "negate_attack" and test.in_battle:
        return f"{_whose(voice, event.subject)} attack {agreeing(have, False)} been negated"
    if event.player or (event.happens in (*_PLAYERS_OWN, "ability") and not event.origin):
        done = voice.does(event.player, f"{have} {english.participle(deed(voice, event))}")
        return f"{done} {span}"
    words = voice.predicate(event, general=event.happens == "defeat")
    has = agreeing(have, False) * (negated or words.startswith("be "))
    return spaced(subject(voice, event), has, english.participle(words), span)


def involvement(voice: Voice, event: When, negated: bool, plural: bool) -> str:
    """What cards have done or undergone in this turn, as it follows "that"."""
    words = voice.predicate(event)
    if words.startswith("be "):
        said = agreeing(words.replace("be", "be not", negated), plural, past=True)
        said = spaced(said, event.player and f"by {voice.player(event.player)}")
    else:
        said = spaced(agreeing("have not", plural) * negated, english.participle(words))
    return spaced(said, proviso(voice, event), _TODAY)


def subject(voice: Voice, event: When) -> str:
    """The card of an event whose predicate names the place that it comes from."""
    pools = event.subject or (Group(),)
    if event.origin == (FIELD,) or not (event.origin or event.happens in _MOVES):
        if event.origin and (event.to or event.happens == "trash"):
            pools = tuple(_on_field(voice, pool) for pool in pools)
        return pattern(voice, pools, least=event.least)
    pools = _ownerless(pools) if _owner(event) and voice.tries(not pools[1:]) else pools
    return pattern(voice, pools, least=event.least, cards=True)


def located_subject(voice: Voice, event: When, plural: bool) -> str:
    """The card of an event, together with the place that it comes from."""
    pools = event.subject or (Group(),)
    if event.happens in _MOVES and event.origin and pools == (This(),):
        pools = (Group(Player.YOU, (), (ITSELF,)),)
    if event.origin == (FIELD,):
        pools = tuple(_on_field(voice, pool) for pool in pools)
    elif "under" in event.origin:
        cards_alone = pattern(voice, _ownerless(event.subject), plural, event.least, cards=True)
        return f"{cards_alone} {_origin(voice, event)}"
    elif event.origin:
        pools = tuple(replace(p, zones=event.origin) if isinstance(p, Group) else p for p in pools)
    elif event.happens == "move":  # the place that the card goes to says whose it is
        pools = _ownerless(pools)
    off_field = event.happens in _MOVES and event.origin != (FIELD,)
    cards = off_field or (plural and event.happens == "play")
    with voice.moving(bool(event.origin)):
        return pattern(voice, pools, plural, event.least, cards)


def _ownerless(pools: Sequence[Pool]) -> tuple[Pool, ...]:
    return tuple(replace(pool, owner=None) if isinstance(pool, Group) else pool for pool in pools)


def _on_field(voice: Voice, pool: Pool) -> Pool:
    """Only a kind such as "Character" implies the field."""
    if not isinstance(pool, Group) or pool.owner:
        return pool
    is_implied = kind_of(pool) not in ("", *voice.words.resources)
    return pool if is_implied else replace(pool, zones=(FIELD,))


def _owner(event: When) -> Player | None:
    owners = {Player.YOU if p == This() else getattr(p, "owner", None) for p in event.subject}
    return owners.pop() if len(owners) == 1 else None


def predicate(voice: Voice, event: When, general: bool = False) -> str:
    """What the subject does or undergoes, with the verb in its plain form."""
    style = voice.style
    match event:
        case When("ability", timing=timing):
            return f"activate {voice.timing(timing) if timing else with_article(voice.skill())}"
        case When("block") if style.cards_activate or general:
            return "activate [Blocker]"
        case When("attack" | "block" | "battle" as verb, other=others):
            plural = general and (style.one_of or any(g.owner for g in groups_of(others)))
            return spaced(verb, pattern(voice, others, plural) if others else "")
        case When("defeat", other=victims):
            template = voice.prefer(*style.defeats[general:]) if event.cause else "{ko} {}"
            return template.format(pattern(voice, victims), ko=voice.words.verbs["ko"].split()[0])
        case When("gain", name=keyword):
            return spaced(f"gain [{keyword}]", cause(voice, event.cause, "by", general))
        case When("move", origin=(_, *_), during=test) if test in (_REVEALED, TURNED_UP):
            pile = places.area(voice, _owner(event), event.origin)
            where = f"from the top of {pile}" if test == TURNED_UP else f"in {pile}"
            moved = english.participle(" ".join(_route(voice, event)))
            return spaced("be revealed", where, "and", moved, cause(voice, event.cause))
        case When("deal_damage"):
            return f"deal damage to {voice.style.harmed}"
        case When("mark" | "unmark" as change, name=name):
            marker = with_article(voice.marker(name))
            why = cause(voice, event.cause, "by", general)
            return spaced("gain" if change == "mark" else "lose", marker, why)
        case When("move", origin=origin, to=None) if origin == (FIELD,) and not style.names_field:
            return spaced("leave the field", cause(voice, event.cause, "by", general))
    return spaced("be", participle(voice, event), cause(voice, event.cause, "by", general))


def participle(voice: Voice, event: When) -> str:
    """A happening, as it follows "is" or "cannot be"."""
    origin = ""
    if event.origin == (FIELD,):
        is_implied = event.subject and (event.to or event.happens == "trash")
        origin = "from the field" * (voice.style.names_field and not is_implied)
    elif event.origin:
        origin = _origin(voice, event)
    match event:
        case When("move", to=None):
            return f"removed {origin or 'from play'}"
        case When("tuck", other=hosts):
            placed = spaced("placed", origin, "under", pattern(voice, hosts))
            return placed if hosts or origin else "attached"
        case When("move", to="removed"):
            return spaced("removed from the game", origin)
        case When("move", cards):
            kinds = list(map(kind_of, groups_of(cards)))  # a Character would be one in play
            is_named = any(isinstance(pool, n.Ref) for pool in cards)
            is_open = (kinds or is_named) and not event.origin
            if is_open and voice.tries(len(kinds) > 1 and any(kinds)):
                origin = "from any area"
            return spaced(english.participle(" ".join(_route(voice, event))), origin)
        case When() if command := _command(voice, event):
            done = english.participle(command.removesuffix(" to {}").replace(" {}", ""))
            origin *= bool(event.subject) or not command.startswith("discard")
            arrival = event.to and f"in {places.area(voice, _owner(event), event.to.split('/'))}"
            return spaced(done, origin, arrival)
    raise Unsayable(event)


def _origin(voice: Voice, event: When) -> str:
    areas = [zone for zone in event.origin if zone != "under"]
    if len(others := [zone for zone in voice.game.areas if zone not in areas]) == 1:
        return f"from any area other than {places.area(voice, _owner(event), others)}"
    said = [f"from {places.area(voice, _owner(event), areas)}"] if areas else []
    if "under" in event.origin:
        with voice.moving(False):
            said.append(f"from under {pattern(voice, event.under)}")
    return " or ".join(said)


def _route(voice: Voice, event: When) -> tuple[str, str]:
    """The verb of a move, and its destination."""
    zone, owner, from_play = event.to or "", _owner(event), event.origin == (FIELD,)
    verb, preposition = places.route(voice, zone, from_play and voice.style.names_field)
    is_owners = not owner or (from_play and zone in ("hand", "deck"))
    if voice.style.names_field and is_owners and not event.name:
        names = " or ".join(voice.zone(each) for each in zone.split("/"))
        return verb, f"{preposition} {voice.style.owners[0]} {names}"
    pile = places.area(voice, owner, zone.split("/"))
    if event.name in places.ENDS:
        return "place", f"at {places.ENDS[event.name]} of {pile}"
    return verb, spaced(preposition, pile, "face-up" * (event.name == "face_up"))


def cause(voice: Voice, why: Cause | None, preposition: str = "by", general: bool = False) -> str:
    if why is None:
        return ""
    cards = pattern(voice, why.source, plural=general) if why.source else ""
    if purpose := voice.words.purposes.get(why.skill):
        return purpose.format(cards)
    if why.how != "effect":
        if why.how and why.player and not cards and voice.style.blames_attacks:
            return f"{'from' if general else 'by'} {voice.owner(why.player)} attack{'s' * general}"
        player = why.player and f"by {voice.player(why.player)}"
        fought = voice.prefer("in battle", "from a battle") if why.how else ""
        return spaced(fought, player, cards and f"by {cards}")
    effect = voice.skill("", general)
    named = "non-" * bool(why.other_than_skill)
    named += voice.skill(why.other_than_skill or why.skill, general)
    said = [named if general else with_article(named)] * (named != effect)
    if why.player and why.skill:
        said = [f"{voice.owner(why.player)} {named}"]
    elif why.player and voice.style.one_of and not general:
        yours = why.player is Player.YOU
        said.append(f"one of your {effect}s" if yours else f"an opponent's {effect}")
    elif why.player:
        said.append(f"{voice.owner(why.player)} {effect}")
    if cards and voice.tries(len(why.source) > 1 and voice.style.one_of and not general):
        said.append(f"{_whose(voice, why.source)} {effect}")
    elif cards:
        said.append(f"the {effect} of {cards}")
    said = said or [effect if general else with_article(effect)]
    return " ".join(f"{preposition} {one}" for one in said)


def deed(voice: Voice, event: When, general: bool = False) -> str:
    """What a player does, with the verb in its plain form."""
    preposition = "by" if event.happens == "take_damage" else "using"
    done, why = _deed(voice, event, general), event.cause
    why = None if event.happens == "draw" and event.subject else why  # "outside of" says it
    return spaced(done, cause(voice, why, preposition, general), proviso(voice, event))


def _deed(voice: Voice, event: When, general: bool) -> str:
    match event:
        case When("attack", attackers):
            attacker = attackers and f"with {pattern(voice, attackers, general)}"
            return spaced(voice.predicate(event, general), attacker or "")
        case When("block", (), other=(_, *_) as attackers) if not general:
            return f"block {_whose(voice, attackers)} attack"
        case When("ability" | "block"):
            return f"activate {_activated(voice, event, general)}"
        case When("draw", (_, *_)):
            return f"draw a card outside of {voice.owner(_owner(event))} {voice.words.draw_phase}"
        case When("draw"):
            return "draw cards" if general else "draw a card"
        case When("trash", (), origin=("hand",), least=None) if not voice.style.trashes:
            return "discard cards" if general else "discard a card"
        case When("tuck", lower, other=(_, *_) as hosts, origin=()):
            return f"place {pattern(voice, lower, general)} under {pattern(voice, hosts, general)}"
        case When("play", upper, other=(_, *_) as hosts, origin=()):
            placed = pattern(voice, upper, general)
            return f"play {placed} on top of {pattern(voice, hosts, general)}"
        case When("take_damage"):
            return "take damage"
        case When("mark" | "unmark" as change, marked, name=name):
            template = "put {} on {}" if change == "mark" else "remove {} from {}"
            return template.format(
                with_article(voice.marker(name)), pattern(voice, marked, general)
            )
        case When("roll", name=name):
            return "flip a coin" if name == "coin" else "roll a die"
        case When("perform", (), name=name):
            return name
        case When("deal_damage"):
            return voice.predicate(event)
        case When("deck_out"):
            return "lose the game by running out of cards in your deck"
        case When("play", origin=(), to=str(zone)):
            arriving = [replace(group, zones=(zone,)) for group in groups_of(event.subject)]
            return f"play {pattern(voice, arriving or event.subject, general, event.least)}"
    cards = located_subject(voice, event, general)
    if event.happens == "move" and event.to == n.REMOVED:
        return f"remove {cards} from the game"
    if event.happens == "move" and event.to:
        verb, destination = _route(voice, event)
        if event.during == _REVEALED:
            return f"reveal {cards} to {verb} it {destination}"
        return f"{verb} {cards} {destination}"
    if not (command := _command(voice, event)):
        raise Unsayable(event)
    return command.format(cards)


def _command(voice: Voice, event: When) -> str | None:
    if (event.happens, event.origin) == ("trash", ("hand",)) and not voice.style.trashes:
        return "discard {}"
    if event.happens == "perform":
        return f"{event.name} {{}}"
    return voice.words.verbs.get(event.happens)


def _activated(voice: Voice, event: When, general: bool) -> str:
    is_block, template = event.happens == "block", voice.style.skill_of
    if event.timing == "non-keyword" and event.subject:
        return (
            f"non-keyword {pattern(voice, event.subject).partition(' ')[2]} {voice.skill('', True)}"
        )
    is_definite = bool(event.subject) and template.startswith("the ")
    named = "[Blocker]" if is_block else voice.skill(event.timing, general and not is_definite)
    named = named if is_block or general or is_definite else with_article(named)
    if not event.subject:
        return named
    cards = pattern(voice, event.subject, general and not (is_block and is_definite), event.least)
    all_block = all(_BLOCKER in getattr(pool, "filters", ()) for pool in event.subject)
    return cards if is_block and is_definite and all_block else template.format(named, cards)


def is_occasion(test: n.Condition) -> bool:
    """Whether it is about a turn or a battle, which "during" can say."""
    roles = {Is("state", role) for role in ("attacking", "fighting")}
    return isinstance(test, n.Turn) or not roles.isdisjoint(walk(test))


def proviso(voice: Voice, event: When) -> str:
    """Its `unless` and its `during`, as they follow the happening."""
    unless = ""
    if event.unless and event.unless.cause and event.unless.cause.skill == "this":
        unless = f"other than this {voice.skill()}"
    elif event.unless and event.unless.cause:
        unless = f"except {cause(voice, event.unless.cause, general=True)}"
    elif event.unless:
        unless = f"except when {happening(voice, [event.unless])}"
    match event.during:
        case None:
            return unless
        case n.Turn(player):
            span = voice.words.refresh_phase if event.before_main else "turn"
            during = f"during {voice.owner(player)} {span}"
            if unless and voice.tries(False):
                return f"{during}, {unless}"
        case Matches(cards, (Is("state", "attacking" | "fighting" as role),)):
            voice.adjacent = False  # "its attack" is not read
            fight = "attack" if role == "attacking" else "battle"
            during = f"during {voice.related(cards)}'s {fight}"
        case n.And((Matches(attacker), n.Compare(n.Count(targets), ">=", 1))):
            guards = pattern(voice, lacking(groups_of(targets), Is("state", "attacked")))
            during = f"against {voice.related(attacker)} attacking {guards}"
        case n.Compare(n.Count(fighters), ">=", 1) as test if is_occasion(test):
            ours = _ownerless(lacking(groups_of(fighters), Is("state", "fighting")))
            during = f"with {pattern(voice, ours)} in battle"
        case test:
            during = (
                "" if test in (_FACE_UP, _REVEALED, TURNED_UP) else f"while {voice.condition(test)}"
            )
    return spaced(unless, during)
