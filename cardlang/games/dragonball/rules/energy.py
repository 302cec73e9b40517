"""What a card costs, and paying in energy (5)."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cardlang.games.dragonball.rules.terms import face
from cardlang.interpreter.alterations import cost_change, spend_discounts
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import Decision, Option, option
from cardlang.kernel.events import Marked
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import Card
from cardlang.language.nodes import Discount, Pay
from cardlang.language.parsing.tokens import name_key

MARKER = option("marker")
FREE = Pay()
_WARRIOR = "Warrior of Universe 7"
_WARRIORS_TRAIT = name_key(_WARRIOR.removeprefix("Warrior of "))

Colors = frozenset[str]


def marker_mark(player: int) -> str:
    return f"energy markers {player}"


def markers(game: Game, player: int) -> int:
    return int(game.state.marks.get(marker_mark(player), 0))


def has_in_play(game: Game, player: int, keyword: str) -> bool:
    piles = game.state.piles[player]
    return any(game.has(card, keyword) for zone in game.zones_in_play for card in piles[zone])


def discounts(game: Game, card: Card) -> Sequence[Discount]:
    return game.effects().get(("discount", card.uid), ())


def orbs(game: Game, card: Card) -> tuple[str, ...]:
    """The coloured part of the card's energy cost, as it stands."""
    printed = face(game, card)
    if not printed.orbs or ("fixed_specified", card.uid) in game.effects():
        return ()
    if ("trait", _WARRIORS_TRAIT) in printed.traits and has_in_play(game, card.owner, _WARRIOR):
        return ()
    due = Pay(printed.orbs)
    for discount in discounts(game, card):
        if discount.skill in ("", "specified"):
            due = _less(due, discount.by)
    return due.colors


def price(game: Game, card: Card, kind: str = "play", player: int | None = None) -> Pay:
    """To `play` or to `use` it. If the total has fallen below the orbs, they are still owed."""
    colors = orbs(game, card)
    change = cost_change(game, card, card.owner if player is None else player, kind)
    return Pay(colors, max(0, game.stat(card, "cost") + change - len(colors)))


def bill(game: Game, card: Card, player: int, kind: str) -> Pay:
    """The price, as it comes to be paid."""
    due = price(game, card, kind, player)
    spend_discounts(game, card, player, kind)
    return due


def skill_price(game: Game, card: Card, skills: frozenset[str], printed: Pay) -> Pay:
    for discount in discounts(game, card):
        if discount.skill in skills:
            printed = _less(printed, discount.by)
    return printed


def _less(due: Pay, by: Pay) -> Pay:
    colors = Counter(due.colors) - Counter(by.colors)
    return Pay(tuple(colors.elements()), max(0, due.more - by.more))


def saved_by(orbs: tuple[str, ...], cuts: Sequence[Pay]) -> int:
    """An orb comes off the total only as far as there are such orbs (20-21-2-1)."""
    cut = total(cuts)
    return (Counter(orbs) & Counter(cut.colors)).total() + cut.more


def total(dues: Iterable[Pay]) -> Pay:
    dues = list(dues)
    return Pay(tuple(c for due in dues for c in due.colors), sum(due.more for due in dues))


def sources(game: Game, player: int) -> list[tuple[Option, Colors]]:
    """Each active energy and energy marker, with the colours that it can pay."""
    piles = game.state.piles[player]
    active = [card for card in piles["energy"] if not card.rested]
    found = [(option("card", card.uid), game.traits(card, "color")) for card in active]
    if held := markers(game, player):
        found += [(MARKER, game.traits(piles["leader"][0], "color"))] * held
    return found


def covers(available: Sequence[Colors], due: Pay) -> bool:
    if len(due.colors) + due.more > len(available):
        return False
    return not due.colors or _matched(available, due.colors) == len(due.colors)


def can_pay(game: Game, player: int, due: Pay) -> bool:
    return due == FREE or covers([colors for _, colors in sources(game, player)], due)


def _matched(available: Sequence[Colors], colors: Sequence[str]) -> int:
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
    left = sources(game, frame.player)
    spent = [left.pop([way for way, _ in left].index(each))[1] for each in picked]
    owed = len(due.colors) + due.more - len(picked)
    if not owed:
        frame.pc += 1
        return
    sorts = Counter((way == MARKER, colors) for way, colors in left)
    options: dict[tuple[bool, Colors], Option] = {}
    for way, colors in left:
        sort = (way == MARKER, colors)
        if sort not in options and len(due.colors) - _matched([*spent, colors], due.colors) < owed:
            options[sort] = way
    ranked = sorted(options, key=lambda sort: (sort[0], len(sort[1]), -sorts[sort]))
    if len(ranked) == 1 or owed == len(left):
        frame.answer = options[ranked[0]]
    else:
        offered = tuple(options[sort] for sort in ranked)
        chosen = tuple(each.card for each in picked if each.card is not None)
        asked = (offered, frame.source, due, chosen, owed + len(picked), True)
        game.ask(frame, Decision(frame.player, "energy", *asked))


def _take(game: Game, frame: Frame) -> None:
    frame.values["picked"] += (frame.answer,)
    frame.pc = 0


def _rest(game: Game, frame: Frame) -> None:
    game.stack.pop()
    picked = frame.values["picked"]
    if used := picked.count(MARKER):
        game.emit(Marked(marker_mark(frame.player), markers(game, frame.player) - used or None))
    game.turn([game.state.cards[each.card] for each in picked if each != MARKER], True, frame)


_PAY: Program = (_offer, _take, _rest)
