"""Says one step that holds no other steps, as a clause."""

from dataclasses import replace
from typing import assert_never

from cardlang.language import nodes as n
from cardlang.language.filters import kind_of
from cardlang.language.nodes import Group, Player, Select
from cardlang.language.wording import chance, changes, markers, places, terms, traits
from cardlang.language.wording.cards import X, lacking, level_of, quantity
from cardlang.language.wording.english import agreeing, listed, participle, spaced, with_article
from cardlang.language.wording.references import BEING_PLAYED, is_plural, unscaled
from cardlang.language.wording.voice import Unsayable, Voice

_DECREES = {
    "win": "win the game", "lose": "lose the game",
    "extra_turn": "take an extra turn after this one", "end_turn": "end the turn",
}  # fmt: skip
_SKIPPED = {"turn": "turn", "don": "DON!! Phase"}
_STATES = {"rested": "rest", "active": "set_active"}
_TURNED_TO: dict[n.Filter, str] = {traits.FLIPPED: "front", n.Without(traits.FLIPPED): "back"}


def action(voice: Voice, step: n.Step, as_command: bool = False) -> str:
    """The clause, with the "for every" of its cards."""
    said = voice.clause(step, as_command)
    voice.last_actor = voice.actor
    cards = getattr(step, "cards", step)
    count = getattr(getattr(cards, "parts", (cards,))[0], "count", n.ALL)
    is_chosen = isinstance(count, n.Quantity)  # and not a number of dice
    return spaced(said, voice.rate(count.most or count.least if is_chosen else None))


def is_one_clause(step: n.Step) -> bool:
    """Whether an If is said with no "if" before it."""
    return bool(_shuffles_searched(step) or _side_flipped_to(step))


def _side_flipped_to(step: n.Step) -> str | None:
    match step:
        case n.If(n.Matches(n.This(), (side,), False), (n.Flip(n.This()),), ()):
            return _TURNED_TO.get(side)
    return None


def _shuffles_searched(step: n.Step) -> n.Shuffle | None:
    """The shuffle of "shuffle your deck if you looked through it", which is one clause."""
    match step:
        case n.If(n.Compare(n.Named(name), ">=", 1), (n.Shuffle(zone) as shuffle,), ()):
            return shuffle if name == f"searched {zone}" else None
    return None


def clause(voice: Voice, step: n.Step, as_command: bool) -> str:
    """With `as_command` it begins with a verb, so that it can follow "you may"."""
    verbs = voice.words.verbs
    match step:
        case n.Choose(cards):
            return _choose(voice, cards)
        case n.Show(Select(n.ALL, (Group(Player() as owner, ("hand",), ()),)), public):
            voice.target(step.cards)
            return f"{'reveal' if public else 'look at'} {voice.owner(owner)} hand"
        case n.Show(Select(n.Quantity(most=n.Depth(owner, filters)))):
            found = with_article(voice.terms([Group(filters=filters)], False, cards=True))
            deck = places.area(voice, owner, ("deck",))
            return f"reveal cards from the top of {deck} until {voice.doer} reveal {found}"
        case n.Show(cards, public):
            return f"{'reveal' if public else 'look at'} {voice.target(cards)}"
        case n.Move():
            return spaced(_move(voice, step), on_arrival(voice, step))
        case n.Draw():
            said, voice.latest = _draw(voice, step), n.DRAWN
            return said
        case n.KnockOut(cards):
            return verbs["ko"].format(voice.target(cards))
        case n.Play():
            return _play(voice, step)
        case n.TakeControl(cards, until):
            return spaced("gain control of", voice.target(cards), voice.duration(until))
        case n.Flip(cards):
            return _flip(voice, cards)
        case n.Use(cards, ""):
            return f"activate {voice.target(cards)}"
        case n.Use(Select() as cards, timing) if voice.tries(not voice.style.short_subjects):
            return f"activate the {voice.skill(timing)} of {voice.target(cards, False)}"
        case n.Use(cards, timing):
            return f"activate {changes.whose(voice, cards)} {voice.skill(timing)}"
        case n.SetState(n.Ref("that", _, n.SUBJECT) as card, "rested") if (
            voice.event_role == BEING_PLAYED and not as_command
        ):
            return f"{voice.target(card)} is played {_mode(voice, 'rested')}"
        case n.SetState(cards, state):
            return verbs[_STATES.get(state, state)].format(voice.target(cards))
        case n.Attach(cards, host):
            return _attach(voice, cards, host)
        case n.Cancel("battle"):
            return "end the battle"
        case n.Cancel(what):
            return f"negate the {'attack' if what == 'attack' else voice.skill(what)}"
        case n.Redirect(cards):
            return verbs["redirect"].format(voice.target(cards, voice.style.short_subjects))
        case n.Shuffle(zone, owner):
            return f"shuffle {places.area(voice, owner, (zone,))}"
        case n.If() if side := _side_flipped_to(step):
            return f"flip {voice.itself} to its {side} side"
        case n.If() if shuffle := _shuffles_searched(step):
            return f"{voice.clause(shuffle, as_command)} if {voice.doer} looked through it"
        case n.Damage():
            return _damage(voice, step, as_command)
        case n.Grant():
            return changes.grant(voice, step, as_command)
        case n.Forbid():
            return changes.forbid(voice, step)
        case n.Alter():
            return changes.alter(voice, step)
        case n.Swap(cards, "control", until):
            return spaced("exchange control of", voice.target(cards), voice.duration(until))
        case n.Swap(cards, stat, until):
            swapped = f"swap the {voice.stat(stat)} of {voice.target(cards)}"
            return spaced(swapped, "with each other", voice.duration(until))
        case n.Declare("parity"):
            return "declare odd or even"
        case n.Declare("kind", (_, *_) as kinds):
            return f"declare {listed([voice.words.kinds[kind] for kind in kinds], 'or')}"
        case n.Declare("cost", (_, *_) as numbers):
            return f"declare a number from {numbers[0]} to {numbers[-1]}"
        case n.Declare(aspect):
            declared = with_article(voice.aspect(aspect))
            return f"{'choose' if aspect == 'cost' else 'declare'} {declared}"
        case n.Mark():
            return markers.clause(voice, step)
        case n.Roll():
            return chance.roll(voice, step)
        case n.Skip(what):
            whose = "your" if voice.actor is Player.YOU else "their"
            return f"skip {whose} next {_SKIPPED.get(what, f'{what.capitalize()} Phase')}"
        case n.Perform(name, number, _, cards):
            figure = "" if number is None else voice.figure(number)
            return spaced(name, figure, voice.target(cards) if cards else "", voice.rate(number))
        case n.Decree(what):
            return spaced("you" * (what in ("win", "lose") and not as_command), _DECREES[what])
        case n.Combo() | n.Pay() | n.Stock():  # a game that has them says them
            raise Unsayable(step)
        case n.If() | n.May() | n.Choice() | n.By() | n.Later() | n.Watch():  # see `sentences`
            raise Unsayable(step)
    assert_never(step)


def _choose(voice: Voice, cards: n.Target) -> str:
    said = voice.target(cards)
    match cards:
        case Select(n.Quantity(1, 1), (Group(Player()) as group,), ignoring=""):
            if kind_of(group) == "leader" and voice.tries(len(group.filters) == 1):
                said = voice.phrase(replace(cards, count=n.ALL))
    if voice.style.selects:
        voice.selected.add(voice.latest)
    return f"{'select' if voice.style.selects and voice.actor is Player.YOU else 'choose'} {said}"


def taken(voice: Voice, cards: n.Target) -> str:
    with voice.moving():
        return voice.target(cards)


def _mode(voice: Voice, mode: str | None) -> str | None:
    return mode and traits.complement(voice, n.Is("state", mode))


def _level(voice: Voice, hand: Group, level: n.Amount) -> str:
    match level:
        case int():
            held = terms.held(voice, [hand], plural=level != 1)
            return f"{voice.style.until} {voice.has(hand.owner)} {level} {held}"
        case n.Count((Group(rival, ("hand",), ()),)):
            same = f"the same number of {terms.held(voice, [hand], plural=True)}"
            return f"until {voice.has(hand.owner)} {same} as {voice.player(rival)}"
    return ""


def _draw(voice: Voice, step: n.Draw) -> str:
    for owner in (voice.actor, Player.ACTOR):
        hand = Group(owner if isinstance(owner, Player) else Player.ACTOR, ("hand",))
        match step.count.most:
            case n.Sum((level, n.Scaled(-1, 1, n.Count((held,))))) if held == hand:
                if said := _level(voice, hand, level):
                    return f"draw cards {said}"
    match step.count.most:
        case None:
            raise Unsayable(step)
        case most if isinstance(unscaled(most), int) or most == X or step.count.least == 0:
            return f"draw {quantity(voice, step.count)} card{'s' * (unscaled(most) != 1)}"
        case amount:
            return f"draw cards equal to {voice.amount(amount)}"


def _damage(voice: Voice, step: n.Damage, as_command: bool) -> str:
    damage, rate = f"{voice.figure(step.amount)} damage", voice.rate(step.amount)
    is_own = step.player in (voice.actor, Player.ACTOR) and step.player is not Player.BOTH
    if is_own and not step.source:
        return spaced("take", damage, rate)
    victim = voice.player(step.player)
    dealt = spaced("deal", damage, "to", "them" if victim == "they" else victim, rate)
    if not step.source:
        return dealt
    if as_command:
        return f"have {voice.target(step.source)} {dealt}"
    return f"{voice.target(step.source, False)} {agreeing(dealt, is_plural(voice, step.source))}"


def _flip(voice: Voice, cards: n.Target) -> str:
    match cards:
        case Select(_, (Group() as group,)):
            for side in _TURNED_TO.keys() & group.filters:
                either = replace(cards, among=tuple(lacking([group], side)))
                return f"flip {voice.target(either)} to its {_TURNED_TO[side]} side"
    return f"flip {voice.target(cards)} over"


def _attach(voice: Voice, cards: n.Target, host: n.Target) -> str:
    if not any(kind_of(group) in voice.words.resources for group in voice.groups(cards)):
        return f"place {taken(voice, cards)} under {voice.phrase(host)}"
    if is_plural(voice, host):
        given = voice.phrase(cards)
        return f"give {voice.target(host)} {given} each"
    return f"give {voice.target(cards)} to {voice.target(host, False)}"


def _play(voice: Voice, step: n.Play) -> str:
    plural = is_plural(voice, step.cards)
    its, it = ("their", "each") if plural else ("its", "it")
    base = voice.phrase(step.onto) if step.onto else ""
    played = taken(voice, step.cards)
    kinds = {kind_of(group) for group in voice.groups(step.cards)}
    verb = "place" if step.is_placed or (base and kinds <= voice.words.placed) else "play"
    area = _area_played_into(voice, kinds, bool(step.markers))
    deed = f"{verb} {played} on top of {base}" if base else f"play {played}"
    rival = "your" if voice.actor is n.Player.OPPONENT else "your opponent's"
    return spaced(
        f"evolve {base} into {played}" if step.evolves else deed,
        f"by paying {its} {voice.stat('cost')}" * step.paid,
        f"with {markers.some(voice, step.markers, '')} on {it}" * bool(step.markers),
        f"in {voice.style.owners[plural]} {area}" * step.for_owner,
        f"in {rival} {area}" * step.across,
        _mode(voice, step.mode),
        on_arrival(voice, step),
    )


def _area_played_into(voice: Voice, kinds: set[str], has_markers: bool) -> str:
    """A card whose kind is not said is known by the markers that it comes with."""
    marked = voice.words.marked
    is_marked = marked and (kinds == {marked} or (has_markers and kinds == {""}))
    return voice.words.zones[marked if is_marked else voice.words.arena]


def on_arrival(voice: Voice, step: n.Play | n.Combo | n.Move) -> str:
    """The changes that cards arrive with."""
    its = "their" if is_plural(voice, step.cards) else "its"
    said = []
    for at, change in enumerate(step.changes):
        if isinstance(change, n.Negate):
            said.append(f"with {its} {changes.negated(voice, change.skill)} negated")
        elif isinstance(change, n.Copy):
            said.append(f"as {changes.copy(voice, change, step.changes[at + 1 :])}")
            break
        else:
            said.append(f"with {changes.boons(voice, [change])}")
    return spaced(*said, voice.duration(step.until))


def _move(voice: Voice, step: n.Move) -> str:
    to, groups, style = step.to, voice.groups(step.cards), voice.style
    plural, owners = is_plural(voice, step.cards), {group.owner for group in groups}
    owner = owners.pop() if len(owners) == 1 else None
    if to.zone == "removed":
        said = voice.target(step.cards)
        voice.destinations[voice.latest] = "removed from the game"
        return f"remove {said} from the game"
    said, level = taken(voice, step.cards), ""
    if to.zone == voice.game.discard and style.trashes and not step.changes:
        return f"trash {said}"
    if level_of(step.cards) is not None:
        said, until, level = said.rpartition(" until ")
        level = until.lstrip() + level + " left" * level.endswith("life")
    name, origins = voice.zone(to.zone), {group.zones for group in groups}
    if to == n.Place(voice.game.discard) and origins == {("hand",)} and not level:
        voice.destinations[voice.latest] = f"placed in {voice.owner(owner)} {name}"
        if voice.tries():
            return f"discard {said}"
    # A card that cannot call itself by its kind is not on the field.
    in_play = not (style.calls_itself_by_kind and said == "this card")
    off_field = [places.is_off_field(voice, group) for group in groups]
    in_play = in_play and not (any(off_field) if style.names_field else all(off_field))
    whose = style.owners[plural]
    if owner:
        is_owners = in_play and (to.zone in ("hand", "deck") or not style.names_field)
        whose = whose if voice.tries(is_owners) else voice.owner(owner)
    is_each = whose.endswith("'") and to.zone not in ("life", *voice.words.laid_out)
    place = f"{whose} {name}{'s' * is_each}"
    verb, preposition = places.route(voice, to.zone, in_play)
    voice.destinations[voice.latest] = participle(spaced(*places.route(voice, to.zone), place))
    stays = origins == {(to.zone,)}
    is_implied = to.position == "top" and to.zone in style.implied_tops and not stays
    position = None if is_implied else to.position
    if position:
        place = f"{places.ENDS[position]} of {place}"
    if position and (stays or to.zone == "deck" or style.implied_tops):
        verb, preposition = "place", style.on_top if position == "top" else "at"
    elif stays and to.zone == "life":
        verb, preposition, place = "place", "back in", place.replace(" cards", " area")
    elif to.zone == "deck":
        is_back = stays and style.names_field
        verb, preposition = ("place", "back in") if is_back else ("return", "to")
    is_ordered = (position or preposition == "back in") and plural and not level
    is_ordered = is_ordered and not getattr(step.cards, "position", None)
    manner = (
        "face-up" * to.face_up,
        _mode(voice, "rested" * to.rested),
        _mode(voice, "hidden_mode" * to.hidden),
    )
    order = "in a random order" if to.at_random else "in any order" * bool(is_ordered)
    return spaced(verb, said, preposition, place, *manner, order, level)
