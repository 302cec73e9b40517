"""What a card costs, and paying in energy (5)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from cardlang.games.dragonball.rules import discounts, stand_ins
from cardlang.games.dragonball.rules.stand_ins import StandIns
from cardlang.games.dragonball.rules.terms import face
from cardlang.interpreter.card_steps import conclude
from cardlang.interpreter.game import Game
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.queries import Number, actor
from cardlang.kernel.decisions import Decision, Option, option
from cardlang.kernel.events import Marked
from cardlang.kernel.machine import Frame, Instruction, Program
from cardlang.kernel.state import Card, count_active
from cardlang.language.nodes import Discount, Pay
from cardlang.language.parsing.tokens import name_key
from cardlang.limits import MOST_MARKERS

MARKER = option("marker")
MARKERS = "energy markers"
FREE = Pay()
shared_pay = lru_cache(maxsize=4096)(Pay)
"""A Pay is slow to make, and the same few are asked for at every move."""
_WARRIOR = "Warrior of Universe 7"
_IS_WARRIOR = "trait", name_key(_WARRIOR.removeprefix("Warrior of "))
_PAYMENTS = ("play", "use", "ability", stand_ins.FUNDS[1])
"""What an effect is about if it changes a price, and is not on the card itself."""

Colors = frozenset[str]


@dataclass(frozen=True, slots=True)
class Due(Pay):
    stand_ins: tuple[StandIns, ...] = ()


@cache
def marker_mark(player: int) -> str:
    return f"{MARKERS} {player}"


def markers(game: Game, player: int) -> int:
    return int(game.state.marks.get(marker_mark(player), 0))


def stocking(amount: Number) -> Instruction:
    def stock(game: Game, frame: Frame) -> None:
        player, count = actor(frame), max(0, amount(game, frame))
        if count:
            game.emit(Marked(marker_mark(player), min(markers(game, player) + count, MOST_MARKERS)))
        conclude(frame, count > 0, True)

    return stock


def has_in_play(game: Game, player: int, keyword: str) -> bool:
    piles = game.state.piles[player]
    return any(game.has(card, keyword) for zone in game.zones_in_play for card in piles[zone])


def _discounts(game: Game, card: Card) -> Sequence[Discount]:
    return game.effects().get(("discount", card.uid), ())


def orbs(game: Game, card: Card) -> tuple[str, ...]:
    """The coloured part of the card's energy cost, as it stands."""
    printed = face(game, card)
    if not printed.orbs or ("fixed_specified", card.uid) in game.effects():
        return ()
    if _IS_WARRIOR in printed.traits and has_in_play(game, card.owner, _WARRIOR):
        return ()
    colors = printed.orbs
    for discount in _discounts(game, card):
        if discount.skill in ("", "specified") and not discount.used_for:
            colors = _less(Pay(colors), discount.by).colors
    return colors


def price(
    game: Game, card: Card, kind: str = "play", player: int | None = None,
    skills: frozenset[str] = frozenset(), saving: Pay | None = None,
) -> Pay:  # fmt: skip
    """To `play` it, or to `use` it by one of these skills.

    If the total has fallen below the orbs, they are still owed.
    """
    printed = face(game, card)
    is_usual = not (saving or card.hidden or _IS_WARRIOR in printed.traits)
    if is_usual and game.subjects().isdisjoint((card.uid, *_PAYMENTS)):
        return shared_pay(printed.orbs, max(0, printed.cost - len(printed.orbs)))
    player = card.owner if player is None else player
    colors, whole = orbs(game, card), game.stat(card, "cost")
    cuts = discounts.on_card(game, card, player, kind)
    if kind == "use":
        own = [each.by for each in _discounts(game, card) if each.used_for in (*skills, "use")]
        cuts += [("play_cost", by) for by in (*own, saving) if by]
    for aspect, by in cuts:
        if isinstance(by, int):
            whole += by
        else:
            whole -= saved_by(colors, [by]) * (aspect == "play_cost")
            colors = _less(Pay(colors), by).colors
    return funded(game, card, player, "play_cost", shared_pay(colors, max(0, whole - len(colors))))


def bill(
    game: Game, card: Card, player: int, kind: str, skills: frozenset[str] = frozenset(),
    saving: Pay | None = None,
) -> Pay:  # fmt: skip
    """The price, as it comes to be paid."""
    due = price(game, card, kind, player, skills, saving)
    discounts.spend(game, Happening(card.uid, player, origin=card.zone, host=card.host), kind)
    return due


def skill_price(game: Game, frame: Frame, skills: frozenset[str], printed: Pay) -> Pay:
    is_unclaimed = not frame.values.get(discounts.CLAIMED)
    if is_unclaimed and game.subjects().isdisjoint((frame.source, *_PAYMENTS)):
        return printed
    card = game.state.cards[frame.source]
    lasting = [each.by for each in _discounts(game, card) if each.skill in skills]
    for cut in (*lasting, *discounts.on_skill(game, frame, skills)):
        printed = _less(printed, cut)
    return funded(game, card, actor(frame), "skill_cost", printed)


def funded(game: Game, card: Card, player: int, cost: str, due: Pay) -> Pay:
    """With the cards that can stand in for energy in the card's `play_cost` or `skill_cost`."""
    size = len(due.colors) + due.more
    if not size or stand_ins.FUNDS not in game.effects():
        return due
    return Due(due.colors, due.more, stand_ins=stand_ins.offered(game, card, player, cost, size))


def stand_ins_for(due: Pay) -> tuple[StandIns, ...]:
    return due.stand_ins if isinstance(due, Due) else ()


def _less(due: Pay, by: Pay) -> Pay:
    colors = Counter(due.colors) - Counter(by.colors)
    return Pay(tuple(colors.elements()), max(0, due.more - by.more))


def lasting_saving(game: Game, card: Card) -> int:
    if not (lasting := _discounts(game, card)):
        return 0
    cuts = [each.by for each in lasting if not (each.skill or each.used_for)]
    return saved_by(face(game, card).orbs, cuts) if cuts else 0


def saved_by(orbs: tuple[str, ...], cuts: Sequence[Pay]) -> int:
    """An orb comes off the total only as far as there are such orbs (20-21-2-1)."""
    cut = total(cuts)
    return (Counter(orbs) & Counter(cut.colors)).total() + cut.more


def total(dues: Iterable[Pay]) -> Pay:
    colors: tuple[str, ...] = ()
    offers: tuple[StandIns, ...] = ()
    more = 0
    for due in dues:
        colors += due.colors
        more += due.more
        offers += stand_ins_for(due)
    return Due(colors, more, stand_ins=offers) if offers else shared_pay(colors, more)


def sources(game: Game, player: int) -> list[tuple[Option, Colors]]:
    """Each active energy and energy marker, with the colours that it can pay."""
    piles = game.state.piles[player]
    found = [
        (option("card", c.uid), game.traits(c, "color")) for c in piles["energy"] if not c.rested
    ]
    if held := markers(game, player):
        found += [(MARKER, game.traits(piles["leader"][0], "color"))] * held
    return found


def source_count(game: Game, player: int) -> int:
    """How many `sources` there are."""
    return markers(game, player) + count_active(game.state.piles[player]["energy"])


def covers(available: Sequence[Colors], due: Pay) -> bool:
    if len(due.colors) + due.more > len(available):
        return False
    return not due.colors or _matched(tuple(available), due.colors) == len(due.colors)


def can_pay(game: Game, player: int, due: Pay) -> bool:
    size, offers = len(due.colors) + due.more, stand_ins_for(due)
    if not (size or offers):
        return True
    if not offers and (size > (count := source_count(game, player)) or not due.colors):
        return size <= count
    available = [colors for _, colors in sources(game, player)]
    if not offers:
        return covers(available, due)
    each = stand_ins.selections(game, offers, ())
    return any(covers(available + [_colors(game, uid) for uid in uids], due) for uids in each)


def _colors(game: Game, uid: int) -> Colors:
    return game.traits(game.state.cards[uid], "color")


@lru_cache(maxsize=4096)
def _matched(available: tuple[Colors, ...], colors: tuple[str, ...]) -> int:
    """How many of the orbs can each have an energy of their own."""
    paying: dict[int, int] = {}

    def place(orb: int, tried: set[int]) -> bool:
        for index, offered in enumerate(available):
            if colors[orb] in offered and index not in tried:
                tried.add(index)
                if index not in paying or place(paying[index], tried):
                    paying[index] = orb
                    return True
        return False

    return sum(place(orb, set()) for orb in range(len(colors)))


def pay(game: Game, player: int, due: Pay, source: int) -> bool:
    """Push the frame that pays, if the player can."""
    if not can_pay(game, player, due):
        return False
    if due != FREE:
        game.push(_PAY, player, source, due=due, picked=())
    return True


def _offer(game: Game, frame: Frame) -> None:
    """Energy of the same colours is not told apart. What keeps most open is offered first."""
    due, picked = frame.values["due"], frame.values["picked"]
    owed = len(due.colors) + due.more - len(picked)
    if not owed:
        frame.pc += 1
        return
    left, others = sources(game, frame.player), _stand_ins_picked(game, frame)
    own = [each for each in picked if each.card not in others]
    spent = [left.pop([way for way, _ in left].index(each))[1] for each in own]
    spent += [_colors(game, uid) for uid in others]
    sorts = [(way == MARKER, colors) for way, colors in left]
    options: dict[tuple[bool, Colors], Option] = {}
    for way, colors in left:
        sort = (way == MARKER, colors)
        if sort not in options and len(due.colors) - _matched((*spent, colors), due.colors) < owed:
            options[sort] = way
    ranked = sorted(options, key=lambda sort: (sort[0], len(sort[1]), -sorts.count(sort)))
    more = []
    if stand_ins_for(due):
        more = _further_stand_ins(game, frame, spent, [colors for _, colors in left])
    offered = (*(options[sort] for sort in ranked), *more)
    if len(offered) == 1 or (owed == len(left) and not more):
        frame.answer = offered[0]
    else:
        chosen = tuple(each.card for each in picked if each.card is not None)
        asked = (offered, frame.source, Pay(due.colors, due.more), chosen, owed + len(picked), True)
        game.ask(frame, Decision(frame.player, "energy", *asked))


def _stand_ins_picked(game: Game, frame: Frame) -> list[int]:
    if not stand_ins_for(frame.values["due"]):
        return []
    uids = (each.card for each in frame.values["picked"] if each.card is not None)
    return [uid for uid in uids if game.state.cards[uid].zone != "energy"]


def _further_stand_ins(
    game: Game, frame: Frame, spent: list[Colors], left: list[Colors]
) -> list[Option]:
    """Those after which the rest can still be paid."""
    due, picked = frame.values["due"], _stand_ins_picked(game, frame)
    offers, owed = stand_ins_for(due), len(due.colors) + due.more - len(spent)

    def can_be_next(uid: int) -> bool:
        if len(due.colors) - _matched((*spent, _colors(game, uid)), due.colors) >= owed:
            return False
        return any(
            {*picked, uid} <= set(uids)
            and covers([*spent, *left, *(_colors(game, u) for u in uids if u not in picked)], due)
            for uids in stand_ins.selections(game, offers, (*picked, uid))
        )

    untouched = dict.fromkeys(uid for offer in offers for uid in offer.cards if uid not in picked)
    return [option("card", uid) for uid in untouched if can_be_next(uid)]


def _take(game: Game, frame: Frame) -> None:
    frame.values["picked"] += (frame.answer,)
    frame.pc = 0


def _rest(game: Game, frame: Frame) -> None:
    game.stack.pop()
    picked = frame.values["picked"]
    stand_ins.count_uses(game, stand_ins_for(frame.values["due"]), _stand_ins_picked(game, frame))
    if used := picked.count(MARKER):
        game.emit(Marked(marker_mark(frame.player), markers(game, frame.player) - used or None))
    game.turn([game.state.cards[each.card] for each in picked if each != MARKER], True, frame)


_PAY: Program = (_offer, _take, _rest)
