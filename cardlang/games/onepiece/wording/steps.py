"""Says the steps that One Piece has its own words for, and joins them into sentences."""

from collections.abc import Sequence

from cardlang.games.onepiece.wording import changes
from cardlang.games.onepiece.wording.terms import is_off_field
from cardlang.language.clauses import LASTING
from cardlang.language.nodes import (
    Attach,
    Choose,
    Decree,
    Did,
    Draw,
    Forbid,
    Grant,
    Group,
    If,
    KnockOut,
    Later,
    Modify,
    Move,
    Not,
    Place,
    Play,
    Player,
    Redirect,
    Ref,
    Select,
    SetState,
    Show,
    Shuffle,
    Step,
    Sum,
    Use,
)
from cardlang.language.rendering import phrases, sentences
from cardlang.language.rendering.amounts import unscaled
from cardlang.language.rendering.english import spaced
from cardlang.language.rendering.voice import Voice


def clause(voice: Voice, step: Step, as_command: bool) -> str | None:
    match step:
        case Move(Select(count, (Group(_, ("don_deck",)),)), Place("cost", rested=rested)) if (
            isinstance(unscaled(count.most), int | None)
        ):
            it = "them" if phrases.is_plural(voice, step.cards) else "it"
            ending = f"rest {it}" if rested else f"set {it} as active"
            return f"add {phrases.target(voice, step.cards)} and {ending}"
        case Grant(cards, (Modify("phase_don", int(number)),), until):
            placed = "card placed during {} DON!! Phase is"
            if number != 1:
                placed = "cards placed during {} DON!! Phase are"
            placed = placed.format(voice.owner(voice.groups(cards)[0].owner))
            host = phrases.target(voice, cards, is_object=False)
            return f"{number} DON!! {placed} given to {host} {voice.duration(until)}".rstrip()
        case Choose(cards):
            said = phrases.target(voice, cards)
            voice.selected.add(voice.latest)
            return f"{'select' if voice.actor is Player.YOU else 'choose'} {said}"
        case Move():
            return _move(voice, step)
        case KnockOut(cards):
            return f"K.O. {phrases.target(voice, cards)}"
        case Play(cards, mode):
            return spaced("play", phrases.target(voice, cards), mode or "")
        case Use(cards, timing) if timing:
            said = phrases.target(voice, cards, is_object=False)
            if isinstance(cards, Select):
                return f"activate the {voice.timing(timing)} effect of {said}"
            return f"activate {said}'s {voice.timing(timing)} effect"
        case SetState(cards, state):
            said = phrases.target(voice, cards)
            usual = {"rested": f"rest {said}", "active": f"set {said} as active"}
            return usual.get(state, f"turn {said} {state.replace('_', '-')}")
        case Attach(cards, host) if phrases.is_plural(voice, host):
            given = phrases.phrase(voice, cards)
            return f"give {phrases.target(voice, host)} {given} each"
        case Attach(cards, host):
            return f"give {phrases.target(voice, cards)} to {phrases.target(voice, host, False)}"
        case Grant():
            return changes.grant(voice, step, as_command)
        case Redirect(cards):
            return f"change the attack target to {phrases.target(voice, cards, False)}"
    return None


def _move(voice: Voice, step: Move) -> str:
    to, groups = step.to, voice.groups(step.cards)
    cards = phrases.target(voice, step.cards)
    if to.zone == "trash":
        return f"trash {cards}"
    level = ""
    if isinstance(step.cards, Select) and isinstance(step.cards.count.most, Sum):
        cards, until, level = cards.rpartition(" until ")
        level = until.lstrip() + level
    from_field = not any(map(is_off_field, groups)) and cards != "this card"
    owners = {group.owner for group in groups}
    whose = "the owner's"
    is_returned = from_field and to.zone in ("hand", "deck")
    if len(owners) == 1 and (owner := owners.pop()) and not is_returned:
        whose = voice.prefer(voice.owner(owner), whose)
    place = f"{whose} {voice.wording.zones[to.zone]}"
    if to.position:
        place = f"{phrases.ENDS[to.position]} of {place}"
    stays = all(group.zones == (to.zone,) for group in groups)
    ordered = (to.position or stays) and not level and phrases.is_plural(voice, step.cards)
    manner = spaced(
        "face-up" * to.face_up,
        "rested" * to.rested,
        "in any order" * bool(ordered and not getattr(step.cards, "position", None)),
    )
    if stays and not to.position:
        said = f"place {cards} back in {place.replace(' cards', ' area')}"
    elif stays or (to.zone == "deck" and to.position):
        said = f"place {cards} at {place}"
    elif to.zone != "life" and (from_field or to.zone == "deck"):
        said = f"return {cards} to {place}"
    else:
        said = f"add {cards} to {place}"
    return spaced(said, manner, level)


def link(voice: Voice, before: Step, unit: Sequence[Step], inline: bool, gated: bool) -> str:
    step = unit[0]
    then = ", then " if inline else ". Then, "
    if isinstance(before, If) and not before.otherwise:
        return ". "  # "Then" would put this under that "if"
    if isinstance(step, If) and not inline and step.condition in (Did(), Not(Did())):
        return voice.prefer(". ", then)
    if isinstance(step, If) and not inline and isinstance(before, Show):
        return voice.prefer(". ", then)
    if isinstance(before, Later) and inline:
        return ". Then, "
    if (
        isinstance(before, sentences.NESTING)
        or isinstance(step, sentences.NESTING)
        or len(unit) > 1
    ):
        return then
    if isinstance(before, LASTING) and not before.until:  # it would share a later duration
        return voice.prefer(" and ", then) if inline and not getattr(step, "until", True) else then
    if isinstance(step, Forbid) and step.event.other:
        return then
    cards = getattr(step, "cards", None)
    if isinstance(before, Show) and not before.public and isinstance(cards, Select):
        return "; "
    recalls = isinstance(cards, Ref) and cards.label == voice.latest
    recalls = recalls and not isinstance(step, Redirect)
    is_quick = (type(before), type(step)) in ((Draw, Move), (Decree, Show))
    if (recalls and not isinstance(step, LASTING)) or is_quick or isinstance(step, Shuffle):
        return voice.prefer(" and ", then)
    return then
