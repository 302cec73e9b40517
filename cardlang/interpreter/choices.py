"""Compiles a target into the instructions that choose its cards, one decision at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeGuard

from cardlang.interpreter.faces import every
from cardlang.interpreter.queries import (
    Cards,
    Fits,
    Queries,
    actor,
    parts_of,
    players,
    shares_a_host,
    slot,
    sources,
    together,
    values_of,
)
from cardlang.interpreter.snapshots import CHANGING, DEPARTED, note, note_acting
from cardlang.interpreter.totals import CanReach, reaching, under_one_card
from cardlang.kernel.decisions import DONE, Decision, Option, option
from cardlang.kernel.events import Shown
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import Card
from cardlang.language import nodes as n
from cardlang.language.filters import is_picked_out, kind_of

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

CHOSEN = "chosen"
PICKED = "picked"
SHOWN = "shown"
"""Hidden cards that are seen only until the ability ends (11-2-2)."""
AWAY = "away"
"""In `frame.cards`: cards that will have left their pile, and so pay no cost."""
_UNLIMITED = 999


@dataclass(frozen=True, slots=True)
class Purpose:
    """What the cards are chosen for."""

    step: n.Step
    offered: Fits | None = None
    """Cards that the verb is not about at all are never offered."""
    possible: Fits | None = None
    """Cards that it would do nothing to are offered all the same, except as a cost."""
    is_cost: bool = False
    may_fail: bool = False
    """Even as a cost it can be tried on a card that is safe from it, and is then not paid."""


class Chooser:
    def __init__(self, queries: Queries) -> None:
        self.queries = queries
        self.alike = queries.terms.alike
        self.sequels: dict[n.Select, CanReach] = {}
        """For a choice in a cost: whether the rest of the cost could be paid after it."""

    def choosing(self, target: n.Target, purpose: Purpose) -> list[Instruction]:
        """Leaves the cards in CHOSEN, and `frame.values["missing"]` true if there were too few."""

        def begin(game: "Game", frame: Frame) -> None:
            frame.cards[CHOSEN] = ()
            frame.values["missing"] = False

        program: list[Instruction] = [begin]
        parts = choices(target)
        labels = list({p.label: 0 for p in parts if isinstance(p, n.Select) and p.label})
        for index, part in enumerate(parts, 1):
            candidates = self.candidates(part, purpose)
            if purpose.is_cost and isinstance(part, n.Select) and part.count != n.ALL:
                candidates = self._sparing(candidates, parts[index:], purpose)
            if not isinstance(part, n.Select) or part.count == n.ALL:
                program.append(_take_all(candidates, needed=is_definite(part)))
            elif part.position:
                program += self._from_end(part, purpose)
            elif part.at_random:
                program += self._by_lot(part, candidates, purpose)
            else:
                program += self._picking(part, candidates, purpose)
            if len(labels) > 1:
                program.append(_label_part(parts[:index]))
        acts = not isinstance(purpose.step, n.Choose | n.Show)
        is_choice = any(_is_chosen(part, purpose.step) for part in parts)
        return [*program, _remember(labels, target, acts, is_choice)]

    def _by_lot(self, select: n.Select, cards: Cards, purpose: Purpose) -> list[Instruction]:
        """The acting player says how many, and nobody says which."""
        bounds, joins = self.bounds(select.count), self._joining(select)

        def left(game: "Game", frame: Frame) -> list[int]:
            taken = frame.cards[CHOSEN] + frame.cards.get(AWAY, ())
            return sorted({card.uid for card in cards(game, frame)}.difference(taken))

        def ask_amount(game: "Game", frame: Frame) -> None:
            ask_how_many(game, frame, bounds(game, frame), len(left(game, frame)), purpose)

        def draw(game: "Game", frame: Frame) -> None:
            frame.cards[PICKED] = ()
            for uid in game.shuffled(left(game, frame)):
                is_wanted = len(frame.cards[PICKED]) < (frame.answer.number or 0)
                if is_wanted and (not joins or joins(game, frame, game.state.cards[uid])):
                    frame.cards[PICKED] += (uid,)
            frame.values["missing"] |= len(frame.cards[PICKED]) < bounds(game, frame)[0]
            frame.cards[CHOSEN] += frame.cards.pop(PICKED)

        return [ask_amount, draw]

    def _sparing(self, cards: Cards, later: Sequence[n.Target], purpose: Purpose) -> Cards:
        """Without the cards that a later part of the same cost cannot do without."""
        needs = [
            (self.candidates(part, purpose), self.bounds(part.count))
            for part in later
            if isinstance(part, n.Select) and part.count != n.ALL and not part.position
        ]

        def spare(game: "Game", frame: Frame) -> list[Card]:
            taken = frame.cards[CHOSEN] + frame.cards.get(PICKED, ())
            kept: list[Card] = []
            for others, bounds in needs:
                left = [card for card in others(game, frame) if card.uid not in taken]
                kept += left * (len(left) <= bounds(game, frame)[0])
            return [card for card in cards(game, frame) if card not in kept]

        return spare if needs else cards

    def candidates(self, target: n.Target, purpose: Purpose) -> Cards:
        cards, eligible = self.queries.cards(target), self.eligibility(target, purpose)
        if eligible is None:
            return cards
        return lambda game, frame: [c for c in cards(game, frame) if eligible(game, frame, c)]

    def eligibility(self, target: n.Target, purpose: Purpose) -> Fits | None:
        """Which of the cards that the target could mean are offered. None is all of them."""
        tests, possible, alike = [purpose.offered], purpose.possible, self.alike
        if _is_chosen(target, purpose.step) and not self._is_count(target):
            tests.append(_can_be_chosen(getattr(target, "ignoring", "")))
        if purpose.is_cost and not purpose.may_fail:
            tests.append(possible)
        elif possible:
            tests.append(lambda g, f, c: g.faces[c.uid].kind not in alike or possible(g, f, c))
        return every([test for test in tests if test])

    def _is_count(self, target: n.Target) -> bool:
        """Whether it is only a number of cards that nobody tells apart."""
        kinds = [kind_of(pool) for pool in getattr(target, "among", ()) if _names_a_kind(pool)]
        return bool(kinds) and set(kinds) <= self.alike

    def bounds(self, count: n.Quantity) -> Callable[["Game", Frame], tuple[int, int]]:
        amounts = count.least or 0, _UNLIMITED if count.most is None else count.most
        match amounts:
            case int(fewest), int(limit):
                fixed = max(0, fewest), max(0, limit)
                return lambda game, frame: fixed
        least, most = map(self.queries.amount, amounts)
        return lambda game, frame: (max(0, least(game, frame)), max(0, most(game, frame)))

    def _from_end(self, select: n.Select, purpose: Purpose) -> list[Instruction]:
        cards, bounds = self.queries.cards(select), self.bounds(select.count)
        owner = getattr(select.among[0], "owner", None)

        def pile(game: "Game", frame: Frame) -> list[Card]:
            taken, whose = frame.cards[CHOSEN], frame.values["whose"]
            return [c for c in cards(game, frame) if c.owner == whose and c.uid not in taken]

        def ask_whose(game: "Game", frame: Frame) -> None:
            sides = sorted(players(owner, game, frame), key=lambda side: side != actor(frame))
            options = tuple(option("player", None, None, side) for side in sides)
            _ask_if_choice(game, frame, "whose", options, purpose)

        def ask_amount(game: "Game", frame: Frame) -> None:
            frame.values["whose"] = frame.answer.number
            ask_how_many(game, frame, bounds(game, frame), len(pile(game, frame)), purpose)

        def ask_end(game: "Game", frame: Frame) -> None:
            count = frame.values["count"] = frame.answer.number
            if select.position == "either" and 0 < (count or 0) < len(pile(game, frame)):
                ask_side(game, frame, purpose)
            else:
                frame.answer = option(select.position or "top")

        def take(game: "Game", frame: Frame) -> None:
            found, count = pile(game, frame), frame.values["count"]
            first = len(found) - count if frame.answer.action == "bottom" else 0
            frame.cards[CHOSEN] += tuple([card.uid for card in found[first : first + count]])
            frame.values["missing"] |= count < bounds(game, frame)[0]

        return [ask_whose, ask_amount, ask_end, take]

    def _picking(self, select: n.Select, cards: Cards, purpose: Purpose) -> list[Instruction]:
        bounds, joins = self.bounds(select.count), self._joining(select)
        searched = {zone for pool in select.among if narrows(pool) for zone in _zones_of(pool)}
        opened = _piles_opened(select)
        # "DON!! cards or Characters" is a choice among cards, even if there is no Character.
        counted = all(kind_of(p) in self.alike for p in select.among if _names_a_kind(p))
        is_count, can_reach = self._is_count(select), reaching(self.queries, select)
        if purpose.is_cost:
            can_reach = can_reach or self.sequels.get(select) or under_one_card(select)

        def is_short(game: "Game", frame: Frame, picked: Sequence[int]) -> bool:
            cards = [game.state.cards[uid] for uid in picked]
            return can_reach is not None and not can_reach(game, frame, cards, ())

        def remaining(game: "Game", frame: Frame) -> list[Card]:
            taken = frame.cards[CHOSEN] + frame.cards[PICKED] + frame.cards.get(AWAY, ())
            found = cards(game, frame)
            if taken:
                found = [card for card in found if card.uid not in taken]
            found = [card for card in found if joins(game, frame, card)] if joins else found
            return _on_the_way(game, frame, found, can_reach) if can_reach else found

        def begin(game: "Game", frame: Frame) -> None:
            frame.cards[PICKED] = ()
            least, most = bounds(game, frame)
            found = remaining(game, frame)
            frame.values["needed"] = least
            kinds = {game.faces[card.uid].kind for card in found} if counted else None
            alike = bool(kinds and kinds <= self.alike)
            if not alike and most and _prepare_hidden(game, frame, found, searched):
                least = 0  # 8-4-4-2
            frame.values["bounds"] = (least, most, alike)
            if alike:
                ask_how_many(game, frame, (least, most), len(found), purpose)

        def offer(game: "Game", frame: Frame) -> None:
            least, most, alike = frame.values["bounds"]
            picked = frame.cards[PICKED]
            if alike and frame.answer.action == "number":
                least = most = frame.answer.number
                frame.values["bounds"] = (least, most, alike)
            found = remaining(game, frame) if len(picked) < most else []
            options = self._options(game, frame, found) if found else ()
            needed = least - len(picked)
            forced = needed >= len(found) and not (joins or game.ask_forced)
            # A client that sees forced choices also sees one in which nothing can be chosen.
            is_empty_offer = game.ask_forced and most > 0 and not (found or picked or is_count)
            if not is_empty_offer and (not found or forced or (alike and len(options) == 1)):
                frame.cards[PICKED] += tuple([card.uid for card in found[: max(needed, 0)]])
                frame.pc += 1
                return
            options += (DONE,) * (not found or not (needed > 0 or is_short(game, frame, picked)))
            kind = "alike" if alike else "cards"
            asked = (options, frame.source, purpose.step, picked, most, purpose.is_cost)
            game.ask(frame, Decision(actor(frame), kind, *asked))

        def take(game: "Game", frame: Frame) -> None:
            if frame.answer != DONE:
                frame.cards[PICKED] += (hidden_card(game, frame.answer),)
                frame.pc -= 2

        def end(game: "Game", frame: Frame) -> None:
            picked = frame.cards.pop(PICKED)
            frame.cards[CHOSEN] += picked
            if opened:
                _note_search(game, frame, opened, picked)
            frame.values["missing"] |= len(picked) < frame.values["needed"]
            frame.values["missing"] |= is_short(game, frame, picked)

        return [begin, offer, take, end]

    def _options(self, game: "Game", frame: Frame, cards: list[Card]) -> tuple[Option, ...]:
        chooser = 1 << actor(frame)
        modified = [modifier.card for modifier in game.state.modifiers]
        options: dict[object, Option] = {}
        for card in cards:
            if game.faces[card.uid].kind in self.alike:
                sort = (card.owner, card.zone, card.rested, card.host, card.uid in modified)
                options.setdefault(sort, option("card", card.uid))
            elif card.known & chooser:
                options[card.uid] = option("card", card.uid)
            else:
                place = game.state.piles[card.owner][card.zone].index(card)
                options[card.uid] = option(f"hidden {card.zone}", None, card.owner, place)
        return tuple(options.values())

    def _joining(self, select: n.Select) -> Fits | None:
        """Whether a card can join those already picked."""
        limits = [it for it in together(select.among) if not isinstance(it, n.TotalAtLeast)]
        has_one_host = shares_a_host(select.among)
        if not (limits or has_one_host):
            return None
        caps = [self.queries.amount(getattr(limit, "amount", 0)) for limit in limits]

        def joins(game: "Game", frame: Frame, card: Card) -> bool:
            picked = [game.state.cards[uid] for uid in frame.cards[PICKED]]
            if has_one_host and picked and picked[0].host != card.host:
                return False
            for limit, cap in zip(limits, caps, strict=True):
                if isinstance(limit, n.Distinct):
                    own = values_of(game, card, limit.aspect)
                    if any(own & values_of(game, other, limit.aspect) for other in picked):
                        return False
                    continue
                # A negative power, picked first, makes room for more (1-3-6-1).
                total = sum(game.stat(each, limit.stat) for each in (*picked, card))
                if total > cap(game, frame):
                    return False
            return True

        return joins


def _on_the_way(game: "Game", frame: Frame, found: list[Card], can_reach: CanReach) -> list[Card]:
    """Those after which the choice can still be completed. Where it cannot, any card will do."""
    picked = [game.state.cards[uid] for uid in frame.cards[PICKED]]
    return [
        card
        for card in found
        if can_reach(game, frame, [*picked, card], [other for other in found if other is not card])
    ] or found


def hidden_card(game: "Game", answer: Option) -> int:
    """The uid behind an option. A blind one gives only a pile's owner and a place in it."""
    if answer.card is not None:
        return answer.card
    assert answer.target is not None and answer.number is not None
    return game.state.piles[answer.target][answer.action.removeprefix("hidden ")][answer.number].uid


def ask_life_card(game: "Game", frame: Frame, any_card: bool) -> None:
    """Which card damage takes from the acting player: the top one, unless `any_card` will do."""
    player = actor(frame)
    life = game.state.piles[player]["life"]
    options = tuple(
        option("card", card.uid)
        if card.known >> player & 1
        else option("hidden life", None, player, place)
        for place, card in enumerate(life if any_card else life[:1])
    )
    game.ask_if_choice(frame, Decision(player, "life_card", options))


def choices(target: n.Target) -> list[n.This | n.Ref | n.Select]:
    """Its parts. Several references are one, which lacks cards only if all of them do."""
    parts = parts_of(target)
    refs = tuple(part for part in parts if isinstance(part, n.Ref))
    if len(refs) < 2:
        return parts
    joined = n.Select(n.ALL, (n.Group(filters=(n.Among(n.Both(refs)),)),))
    return [joined, *(part for part in parts if part not in refs)]


def is_definite(target: n.Target) -> bool:
    """Whether it names cards that must be there, as against all that there happen to be."""
    if not isinstance(target, n.Select):
        return not (isinstance(target, n.Ref) and target.role == "rest")
    return any(getattr(pool, "filters", ()) for pool in target.among)


def _is_chosen(target: n.Target, step: n.Step) -> bool:
    """What is done to "all" of some cards chooses none, unless the text says "choose"."""
    if isinstance(target, n.Select) and target.at_random:
        return False
    return isinstance(step, n.Choose) or (isinstance(target, n.Select) and target.count != n.ALL)


def _can_be_chosen(ignoring: str) -> Fits:
    kinds = ("choose",) if ignoring else ("choose", "single_out")
    return lambda game, frame, card: game.allows(kinds, card, frame)


def _names_a_kind(pool: n.Pool) -> TypeGuard[n.Group]:
    """Whether the pool says for itself what cards it holds, as against recalling some."""
    return isinstance(pool, n.Group) and not any(isinstance(f, n.Among) for f in pool.filters)


def narrows(pool: n.Pool) -> bool:
    """Whether its cards have to be of some sort, which only their faces can show."""
    plain = (getattr(item, "filter", item) for item in getattr(pool, "filters", ()))
    return any(not isinstance(item, n.Among) for item in plain)


def _zones_of(pool: n.Pool) -> tuple[str, ...]:
    """Those that are picked out of others can be in any hidden zone."""
    is_picked = isinstance(pool, n.Group) and is_picked_out(pool)
    return ("deck", "hand", "life") if is_picked else getattr(pool, "zones", ())


def _take_all(cards: Cards, needed: bool) -> Instruction:
    def take(game: "Game", frame: Frame) -> None:
        taken = frame.cards[CHOSEN]
        found = tuple([card.uid for card in cards(game, frame) if card.uid not in taken])
        frame.cards[CHOSEN] = taken + found
        frame.values["missing"] |= needed and not found

    return take


def _label_part(parts: Sequence[n.Target]) -> Instruction:
    """Where the parts of one choice have several labels, each holds only its own cards."""
    label = parts[-1].label if isinstance(parts[-1], n.Select) else ""
    goes_on = any(isinstance(part, n.Select) and part.label == label for part in parts[:-1])

    def name(game: "Game", frame: Frame) -> None:
        chosen, first = frame.cards[CHOSEN], frame.values["labelled"] if parts[1:] else 0
        frame.cards[label] = (frame.cards[label] if goes_on else ()) + chosen[first:]
        frame.values["labelled"] = len(chosen)

    return name


def _remember(labels: Sequence[str], target: n.Target, acts: bool, is_choice: bool) -> Instruction:
    """Names the chosen cards, and takes them out of the rest of those that they are among."""
    selects = [part for part in parts_of(target) if isinstance(part, n.Select)]
    drawn_from = [ref for select in selects for ref in sources(select.among)]
    rests = [(rest_slot(ref.label), slot(ref)) for ref in drawn_from]
    own = [(label, rest_slot(label)) for label in labels]

    def remember(game: "Game", frame: Frame) -> None:
        cards, chosen = frame.cards, frame.cards[CHOSEN]
        for rest, whole in rests:
            left = cards.get(rest, cards.get(whole, ()))
            cards[rest] = tuple([uid for uid in left if uid not in chosen])
        for label, rest in own:
            cards[label] = cards[rest] = cards[label] if len(own) > 1 else chosen
        if DEPARTED in frame.values:
            known = {ref.label for ref in drawn_from}
            gone = [(uid, k) for (of, uid), k in frame.values[DEPARTED].items() if of in known]
            note(frame, DEPARTED, {(label, uid): k for label in labels for uid, k in gone})
        if acts and CHANGING in game.recalled:
            note_acting(game, frame, chosen)
        if is_choice and game.is_heard("choose"):
            picked = [game.state.cards[uid] for uid in chosen]
            game.notice_done("choose", [c for c in picked if c.zone in game.zones_in_play], frame)

    return remember


def rest_slot(label: str) -> str:
    return slot(n.Ref("rest", label=label))


def _piles_opened(select: n.Select) -> frozenset[str]:
    """The hidden piles that a player has to look through to choose from them."""
    return frozenset(
        zone
        for group in filter(_names_a_kind, select.among)
        for zone in group.zones
        if zone == "deck" or (zone == "life" and narrows(group))
    )


def _note_search(game: "Game", frame: Frame, piles: frozenset[str], picked: Sequence[int]) -> None:
    """Unless the player took all that they could from other places."""
    elsewhere = sum(game.state.cards[uid].zone not in piles for uid in picked)
    if elsewhere < frame.values["bounds"][1]:
        frame.values.update({f"searched {zone}": 1 for zone in piles})


def _prepare_hidden(game: "Game", frame: Frame, cards: list[Card], searched: set[str]) -> bool:
    """A search looks at the cards; a blind choice shuffles them. Returns whether it is a search."""
    chooser = 1 << actor(frame)
    unseen = [card for card in cards if not card.known & chooser]
    if not unseen:
        return False
    is_filtered = unseen[0].zone in searched
    if is_filtered or unseen[0].zone == "deck":
        uids = tuple(sorted(card.uid for card in unseen))
        game.past_searches += (len(game.events),)
        game.emit(Shown(uids, chooser))
        frame.cards[SHOWN] = frame.cards.get(SHOWN, ()) + uids
        return is_filtered
    for owner in sorted({card.owner for card in unseen if card.zone == "hand"}):
        game.shuffle(owner, "hand")
    return False


def ask_how_many(
    game: "Game", frame: Frame, bounds: tuple[int, int], available: int, purpose: Purpose
) -> None:
    least, most = min(bounds[0], available), min(bounds[1], available)
    options = tuple([option("number", None, None, count) for count in range(most, least - 1, -1)])
    _ask_if_choice(game, frame, "amount", options, purpose)


def _ask_if_choice(
    game: "Game", frame: Frame, kind: str, options: tuple[Option, ...], purpose: Purpose
) -> None:
    step, is_cost = purpose.step, purpose.is_cost
    asked = Decision(actor(frame), kind, options, frame.source, step, is_cost=is_cost)
    game.ask_if_choice(frame, asked)


def ask_side(game: "Game", frame: Frame, purpose: Purpose) -> None:
    _ask_if_choice(game, frame, "side", (option("top"), option("bottom")), purpose)
