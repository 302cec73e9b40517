"""Says the steps that Dragon Ball has its own words for."""

from dataclasses import replace

from cardlang.games.dragonball.rules.joint_choices import Gather
from cardlang.games.dragonball.wording import bans, cards, changes, traits
from cardlang.games.dragonball.wording.cards import BEING_PLAYED
from cardlang.games.dragonball.wording.events import MOVES, PLACING
from cardlang.games.dragonball.wording.traits import MODES, skill
from cardlang.language import nodes as n
from cardlang.language.filters import kind_of
from cardlang.language.mentions import DRAWN
from cardlang.language.rendering import amounts, descriptions, phrases
from cardlang.language.rendering.english import spaced
from cardlang.language.rendering.voice import Voice

_FLIPPED = n.Is("state", "flipped")
_TURNED_TO: dict[n.Filter, str] = {_FLIPPED: "front", n.Without(_FLIPPED): "back"}
_RULINGS = {
    "enter_field": "place this card in your Battle Area",
    "counter_window": "let your opponent answer this skill",
}


def orbs(cost: n.Pay) -> str:
    more = f"({cost.more})" if cost.more or not (cost.colors or cost.variable) else ""
    colored = "".join(f"({color.capitalize()})" for color in traits.in_order(cost.colors))
    return colored + more + "(X)" * cost.variable


def shuffles_searched(step: n.Step) -> n.Shuffle | None:
    """The shuffle of "shuffle your deck if you looked through it"."""
    match step:
        case n.If(n.Compare(n.Named(name), ">=", 1), (n.Shuffle(zone) as shuffle,), ()):
            return shuffle if name == f"searched {zone}" else None
    return None


def clause(voice: Voice, step: n.Step, as_command: bool) -> str | None:
    match step:
        case n.Choose(
            n.Select(
                n.Quantity(1, 1),
                (
                    n.Group(
                        n.Player(),
                    ) as leader,
                ),
            ) as chosen
        ) if kind_of(leader) == "leader" and not chosen.ignoring and voice.prefer(False, True):
            phrases.target(voice, chosen)
            return f"choose {phrases.phrase(voice, replace(chosen, count=n.ALL))}"
        case n.Choose(chosen):
            return f"choose {phrases.target(voice, chosen)}"
        case n.Move():
            return _move(voice, step)
        case n.KnockOut(victims):
            return f"KO {phrases.target(voice, victims)}"
        case n.Play():
            return _play(voice, step)
        case n.Combo():
            return spaced(f"use {_taken(voice, step.cards)} in a combo", *_negated(voice, step))
        case n.TakeControl(taken):
            return f"gain control of {phrases.target(voice, taken)}"
        case n.Use(used, timing) if timing:
            return f"activate {changes.whose(voice, used)} {skill(timing)}"
        case n.SetState(n.Ref("that", _, "subject") as card, "rested") if (
            voice.event_role == BEING_PLAYED and not as_command
        ):
            return f"{phrases.target(voice, card)} is played in Rest Mode"
        case n.Draw(n.Quantity(_, n.Named("x")) as count):
            voice.latest = DRAWN
            return f"draw {phrases.quantity(count)} cards"
        case n.Damage(player, n.Named("x")):
            return f"deal X damage to {voice.player(player)}"
        case n.Draw(n.Quantity(_, n.Sum((int(level), n.Scaled(-1, 1, n.Count((hand,))))))):
            voice.latest = DRAWN
            (group,) = voice.groups(n.Select(n.ALL, (hand,)))
            held = amounts.held(voice, [group], plural=level != 1)
            return f"draw cards until {amounts.has(voice, group.owner)} {level} {held}"
        case n.SetState(switched, state) if state in MODES:
            return f"switch {phrases.target(voice, switched)} to {MODES[state]}"
        case n.Flip(n.Select(_, (n.Group() as leader,)) as flipped) if sides := [
            item for item in leader.filters if item in _TURNED_TO
        ]:
            either = replace(leader, filters=tuple(f for f in leader.filters if f not in sides))
            said = phrases.target(voice, replace(flipped, among=(either,)))
            return f"flip {said} to its {_TURNED_TO[sides[0]]} side"
        case n.Flip(flipped):
            return f"flip {phrases.target(voice, flipped)} over"
        case n.SetState(flipped, state):
            return f"flip {phrases.target(voice, flipped)} {state.replace('_', '-')}"
        case n.Attach(tucked, host):
            return f"place {_taken(voice, tucked)} under {phrases.phrase(voice, host)}"
        case n.Pay():
            return f"pay {orbs(step)}"
        case n.Mark(marked, n.Scaled(-1, 1, n.StatOf("markers", counted))) if counted == marked:
            return f"remove all markers from {phrases.target(voice, marked)}"
        case n.Mark(marked, by):
            number = amounts.unscaled(by)
            assert isinstance(number, int)
            verb, preposition = ("remove", "from") if number < 0 else ("add", "to")
            markers = f"{abs(number)} marker{'s' * (abs(number) != 1)}"
            said = phrases.target(voice, marked)
            return spaced(verb, markers, preposition, said, amounts.rate(voice, by))
        case n.Cancel(what):
            return "negate the attack" if what == "attack" else f"negate the {skill(what)}"
        case n.Redirect(guard):
            return f"switch the target of the attack to {phrases.target(voice, guard)}"
        case n.Grant():
            return changes.grant(voice, step)
        case Gather(step=chosen):
            return clause(voice, n.Choose(chosen.cards), as_command)
        case n.Forbid():
            return bans.forbid(voice, step)
        case n.Decree(what):
            return _RULINGS.get(what)
        case n.If() if shuffle := shuffles_searched(step):
            pile = descriptions.area(voice, shuffle.owner, (shuffle.zone,))
            who = "you" if voice.actor is n.Player.YOU else "they"
            return f"shuffle {pile} if {who} looked through it"
    return None


def _taken(voice: Voice, taken: n.Target) -> str:
    with voice.moving():
        return phrases.target(voice, taken)


def _play(voice: Voice, step: n.Play) -> str:
    its, it = ("their", "each") if phrases.is_plural(voice, step.cards) else ("its", "it")
    base = phrases.phrase(voice, step.onto) if step.onto else ""
    played = _taken(voice, step.cards)
    deed = f"play {played} on top of {base}" if base else f"play {played}"
    deed = f"evolve {base} into {played}" if step.evolves else deed
    return spaced(
        deed,
        f"by paying {its} energy cost" * step.paid,
        f"with {step.markers} marker{'s' * (step.markers != 1)} on {it}" if step.markers else "",
        f"in {MODES[step.mode]}" if step.mode else "",
        *_negated(voice, step),
    )


def _negated(voice: Voice, step: n.Play | n.Combo) -> list[str]:
    its = "their" if phrases.is_plural(voice, step.cards) else "its"
    negated = [
        f"with {its} {skill(change.skill, plural=not change.skill[:1].isupper())} negated"
        for change in step.changes
        if isinstance(change, n.Negate)
    ]
    return [*negated, voice.duration(step.until)]


def _move(voice: Voice, step: n.Move) -> str:
    to, groups = step.to, voice.groups(step.cards)
    plural, owner = phrases.is_plural(voice, step.cards), cards.owner_of(voice, step.cards)
    from_hand = {group.zones for group in groups} == {("hand",)}
    if to.zone == "removed":
        said = phrases.target(voice, step.cards)
        voice.destinations[voice.latest] = "removed from the game"
        return f"remove {said} from the game"
    said, level = _taken(voice, step.cards), ""
    if isinstance(step.cards, n.Select) and isinstance(step.cards.count.most, n.Sum):
        said, until, level = said.rpartition(" until ")
        level = until.lstrip() + level
    if to == n.Place("drop") and from_hand and not level and voice.prefer(True, False):
        voice.destinations[voice.latest] = f"placed in {voice.owner(owner)} Drop"
        return f"discard {said}"
    in_play = any(set(group.zones) <= {"battle", "unison", "field"} for group in groups)
    whose = "their owners'" if plural else "its owner's"
    if owner:
        options = (whose, voice.owner(owner))
        whose = voice.prefer(*(options if in_play else options[::-1]))
    place = f"{whose} {voice.wording.zones[to.zone]}"
    if whose.endswith("'") and to.zone in ("hand", "deck", "drop", "warp"):
        place += "s"
    is_ordered = to.zone == "deck" and to.position and plural and not level
    manner = spaced(
        "face-up" * to.face_up,
        "in Rest Mode" * to.rested,
        "in any order" * bool(is_ordered and not getattr(step.cards, "position", None)),
        level + " left" * level.endswith("life"),
    )
    stays = {group.zones for group in groups} == {("life",)}
    verb, done, preposition = MOVES.get(to.zone, PLACING)
    voice.destinations[voice.latest] = f"{done} {preposition} {place}"
    if to.position and (to != replace(to, zone="life", position="top") or stays):
        preposition = "on" if to.position == "top" else "at"
        return spaced("place", said, preposition, phrases.ENDS[to.position], "of", place, manner)
    verb = "return" if to.zone == "deck" or (to.zone == "hand" and in_play) else verb
    preposition = "to" if verb == "return" else preposition
    return spaced(verb, said, preposition, place, manner)
