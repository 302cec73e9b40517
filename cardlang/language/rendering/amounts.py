"""Says numbers that are worked out in play, and comparisons with them."""

from typing import assert_never

from cardlang.language.filters import kind_of
from cardlang.language.mentions import SUBJECT
from cardlang.language.nodes import (
    Among,
    Amount,
    Count,
    Group,
    Named,
    Operator,
    Player,
    Pool,
    Ref,
    Scaled,
    Select,
    StatOf,
    Sum,
)
from cardlang.language.rendering import descriptions, phrases
from cardlang.language.rendering.english import agreeing
from cardlang.language.rendering.voice import Unsayable, Voice
from cardlang.language.unbound import EACH

BOUNDS = {"<=": " or less", ">=": " or more", "==": ""}


def amount(voice: Voice, number: Amount) -> str:
    if own := voice.wording.amount(voice, number):
        return own
    match number:
        case int():
            return str(number)
        case Count(among):
            return f"the number of {counted(voice, among, plural=True)}"
        case StatOf(stat, Select(among=among) as cards) if not phrases.is_definite(voice, cards):
            return f"the total {voice.stat(stat)} of {counted(voice, among, plural=True)}"
        case StatOf(stat, Ref(label=label)) if label == EACH:
            return f"its {voice.stat(stat)}"
        case StatOf(stat, cards):
            return f"the {voice.stat(stat)} of {phrases.related(voice, cards)}"
        case Named(name):
            return "the chosen cost" if name == "declared" else f"the number of this {name}"
        case Scaled(by):
            return f"{by} {rate(voice, number)}"
        case Sum((whole, int(offset))) if offset < 0:
            return f"{amount(voice, whole)} minus {-offset}"
        case Sum(parts):
            return " plus ".join(amount(voice, part) for part in parts)
        case _:
            assert_never(number)


def comparison(voice: Voice, operator: Operator, number: Amount) -> str:
    if isinstance(number, int) and operator in BOUNDS:
        return f"{number}{BOUNDS[operator]}"
    return f"{voice.wording.relations[operator]} {amount(voice, number)}"


def unscaled(number: Amount | None) -> Amount | None:
    """The number as it is printed, before "for every" multiplies it."""
    return number.by if isinstance(number, Scaled) else number


def rate(voice: Voice, number: Amount | None) -> str:
    """The "for every" of a number, if it has one."""
    if not isinstance(number, Scaled):
        return ""
    if own := voice.wording.rate(voice, number):
        return own
    match number.of:
        case StatOf(stat, cards):
            return f"for every {number.per} {voice.stat(stat)} on {phrases.related(voice, cards)}"
        case Count(among):
            groups = [pool for pool in among if isinstance(pool, Group)]
            if owned := _owned(voice, groups, resources=True):
                return f"for {'each' if number.per == 1 else f'every {number.per}'} of {owned}"
            if number.per == 1:
                return f"for every {counted(voice, among, plural=False)}"
            return f"for every {number.per} {counted(voice, among, plural=True)}"
    raise Unsayable(number)


def _owned(voice: Voice, groups: list[Group], resources: bool) -> str | None:
    if not groups or not (groups[0].owner or groups[0].zones):
        return None
    if not resources and kind_of(groups[0]) in voice.wording.resources:
        return None
    said = descriptions.bare(voice, groups, plural=True)
    return said and f"{voice.owner(groups[0].owner)} {said}"


def done_to(pool: Pool) -> Ref | None:
    """The earlier cards out of which a group is counted."""
    among = [item.cards for item in getattr(pool, "filters", ()) if isinstance(item, Among)]
    return next((cards for cards in among if isinstance(cards, Ref)), None)


def _participle(voice: Voice, ref: Ref) -> str:
    done = voice.event_role if ref.label == SUBJECT else voice.done(ref.role)
    return f"{done}{' this way' * (done == 'rested')}"


def counted(voice: Voice, pools: tuple[Pool, ...], plural: bool) -> str:
    """What follows "the number of" or "for every"."""
    if own := voice.wording.counted(voice, pools, plural):
        return own
    match pools:
        case (Ref() as one,):
            noun = voice.prefer(*phrases.recalled_nouns(voice, one)) + "s" * plural
            return f"{noun} {_participle(voice, one)}"
    groups = [pool for pool in pools if isinstance(pool, Group)]
    if len(groups) < len(pools):
        raise Unsayable(Count(pools))
    if ref := done_to(groups[0]):
        plain = [Group(filters=tuple(f for f in g.filters if f != Among(ref))) for g in groups]
        if said := voice.wording.terms(voice, plain, plural, cards=True):
            if ref.role in ("rest", "that"):
                return f"{said} among {'them' if ref.role == 'rest' else 'those cards'}"
            done, among = _participle(voice, ref), phrases.phrase(voice, ref)
            return f"{said} {voice.prefer(done, f'among {among}')}"
    return _owned(voice, groups, resources=False) or descriptions.located(voice, groups, plural)


def has(voice: Voice, player: Player | None, verb: str = "have") -> str:
    if player is Player.ACTOR:
        return f"{voice.player(voice.actor)} {agreeing(verb, voice.actor is Player.YOU)}"
    if player is Player.OPPONENT and voice.they is player:
        return f"they {verb}"
    return f"{voice.player(player)} {agreeing(verb, player is Player.YOU)}"


def worked_out(voice: Voice, cards: Select, groups: list[Group]) -> str:
    """A choice of as many cards as something else says."""
    if cards.position:
        pile = descriptions.area(voice, groups[0].owner, groups[0].zones)
        end = f"from {phrases.ENDS[cards.position]} of {pile}"
        taken = voice.wording.terms(voice, groups, True, end, cards=True)
    else:
        taken = descriptions.located(voice, groups, True, "from")
    owner = groups[0].owner
    match cards.count.most:
        case Sum((_, int(less))):
            return f"{taken} until {has(voice, owner)} {-less} {held(voice, groups, less != -1)}"
        case Sum():
            other = voice.player(Player.OPPONENT if owner is Player.YOU else Player.YOU)
            left = held(voice, groups, True)
            return f"{taken} until {has(voice, owner)} the same number of {left} as {other}"
        case None:
            raise Unsayable(cards)
        case Count((Ref("moved" | "trashed" | "drawn"),)) if owner and voice.prefer(False, True):
            return f"that many of {counted(voice, tuple(groups), plural=True)}"
        case number:
            return f"{taken} equal to {amount(voice, number)}"


def held(voice: Voice, groups: list[Group], plural: bool) -> str:
    """One player's cards, as they follow "you have 3"."""
    with voice.speaking_of(groups[0].owner):
        return voice.wording.held(voice, groups, plural)
