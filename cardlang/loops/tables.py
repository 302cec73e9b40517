"""Lays a group of cards out with all that their text asks for, by the builder behind `try`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from cardlang.cards import CardDefinition
from cardlang.formats.diagnostics import InputError
from cardlang.interpreter.faces import Face
from cardlang.language import nodes as n
from cardlang.language.tree import walk_with_quotes
from cardlang.loops.flows import BATTLE, abilities_of, purse
from cardlang.scenarios import Position, scenario_from
from cardlang.scenarios.driver import driver
from cardlang.scenarios.reader import NO_CHECK
from cardlang.trials.company import Company
from cardlang.trials.conditions import require
from cardlang.trials.goals import Goal, Running
from cardlang.trials.pieces import ACTIVE, OPPONENT, RESTED, YOU, Piece, Unbuildable, owned
from cardlang.trials.planner import Planner
from cardlang.trials.scripts import write
from cardlang.trials.sketch import Sketch
from cardlang.trials.stager import stager

_MOST_COPIES = 4
_MONEY, _LEAST_ACTIVE = 10, 7
_SPARE = 3
_BY_ANY_MOVE = ("play", "combo", "turn_end", "turn_start", "main_start")


class Table(NamedTuple):
    scenario: Mapping[str, Any]
    """Its `given`, with the rules and words that go beside that."""
    cards: Mapping[str, CardDefinition]
    """The copies of the group's cards, by their labels."""
    is_provoked: bool = False
    """Made-up cards are there to start a chain, so that few moves will show it."""

    def position(self) -> Position:
        game = next(iter(self.cards.values())).game
        read = scenario_from({**self.scenario, "steps": [NO_CHECK]}, game=game)
        if read.position is None:
            raise InputError(*read.errors)
        placements = list(read.position.placements)
        for label, card in self.cards.items():
            uid = read.position.names.uids[label]
            placements[uid] = replace(placements[uid], definition=card)
        return replace(read.position, placements=tuple(placements))


def tables(cards: Sequence[CardDefinition], rules: Mapping[str, Any]) -> Iterator[Table]:
    """The plainest first. The others have a card turned over, or something to start a chain."""
    sides = [stager(card.game).faces_of(card) for card in cards]
    sides.sort(key=lambda faces: faces[0].kind != "leader")
    fronts, backs = ([faces[at] for faces in sides] for at in (0, -1))
    seen = []
    for faces in (fronts, backs)[: 1 + (fronts != backs)]:
        for is_rich, is_provoked in ((False, False), (True, False), (False, True)):
            if is_provoked and not all(map(_can_be_in_a_chain, faces)):
                continue
            with suppress(Unbuildable):
                table = _Builder(faces, rules).table(is_rich, is_provoked)
                if table.scenario not in seen:
                    seen.append(table.scenario)
                    yield table


def _can_be_in_a_chain(face: Face) -> bool:
    """One that only its player sets going needs nothing to start it."""
    passive = n.Triggered | n.Replacement | n.Permanent
    return any(isinstance(ability, passive) for ability in abilities_of(face))


class _Builder:
    """Each card is in play, in hand and wherever else the text looks for it, as far as it can be.

    So the search need not spend its moves on getting ready.
    """

    def __init__(self, faces: Sequence[Face], rules: Mapping[str, Any]) -> None:
        self.faces, self.stager = faces, stager(faces[0].definition.game)
        self.terms = self.stager.terms
        self.sketch = Sketch(self.stager, faces[0], Company(faces[0].definition), rules, {})
        self.copies: list[Piece] = []
        self.speakers: list[tuple[Piece, Face, n.Ability]] = []
        for face in faces:
            place = self.stager.usual_place(face)
            if face is faces[0]:
                self.copies.append(piece := self.sketch.place_this(place))
            elif copy := self._copy(face, place) or self._copy(face.front, "hand"):
                piece = copy
            else:
                raise Unbuildable
            self.speakers += [(piece, face, ability) for ability in abilities_of(face)]
        self.said = list(walk_with_quotes(tuple(ability for *_, ability in self.speakers)))

    def table(self, is_rich: bool, is_provoked: bool) -> Table:
        """If `is_rich`, the money is there before a condition can ask for less."""
        sketch = self.sketch
        if is_provoked and not any(_awaited(ability) for *_, ability in self.speakers):
            raise Unbuildable
        self._add_copies()
        self._add_money(_LEAST_ACTIVE if is_rich else 0)
        self._provide(_conditions)
        is_counted = (YOU, purse(self.terms)) in sketch.counted
        if is_rich and not is_counted:
            raise Unbuildable  # it would be no richer
        self._add_money(0 if is_counted else _MONEY)
        if is_provoked:
            self._provide(_provocations)
        for copy in self.copies:  # or "set this card as active" would have it start rested
            sketch.narrow(copy, [ACTIVE])
        self._provide(lambda planner: planner.steps(getattr(planner.ability, "cost", ())))
        self._provide(_targets)
        if is_provoked and any(_whose(node) == n.Player.OPPONENT for node in self.said):
            for face in self.faces:  # a loop can run between the two players' cards
                self._copy(face, self.stager.usual_place(face), OPPONENT)
        self._fill()
        sketch.moves, sketch.first = [], YOU
        self.stager.finish(Planner(sketch, n.Permanent(()), Goal(None)).finder)
        script = write(sketch, self.faces[0].definition)
        cards = {script.labels[it]: it.printed.definition for it in self.copies if it.printed}
        rules = {"rules": dict(sketch.rules)} if sketch.rules else {}
        return Table({**rules, **script.words, "given": script.given}, cards, is_provoked)

    def _provide(self, supply: Callable[[Planner], None]) -> None:
        """For each ability in turn, from the table as it will be laid, and as far as can be."""
        sketch = self.sketch
        for piece, face, ability in self.speakers:
            planner = Planner(sketch, ability, Goal(None))
            planner.finder.reuses, planner.finder.favoured = True, list(self.copies)
            with sketch.speaking_for(piece, face), suppress(Unbuildable):
                supply(planner)
            sketch.piles, sketch.moves, sketch.active = {}, [], None
            for each in sketch.pieces:
                each.zone, each.host, each.now, each.bonus = each.start, each.first_host, {}, {}
                sketch.pile(each.owner, each.zone).append(each)

    def _copy(self, face: Face, zone: str, owner: int = YOU) -> Piece | None:
        area = driver(self.stager.game).areas.get(zone)
        copies = sum(
            it.printed is not None and it.printed.front is face.front for it in self.copies
        )
        fits = face.definition.category in area.categories if area else face.kind != "leader"
        if zone == "z_deck" and face.definition.category == face.kind:
            return None
        if not fits or (copies >= _MOST_COPIES and owner == YOU) or zone in self.terms.passing:
            return None
        if piece := self.sketch.try_add(owner, zone, role="copy"):
            piece.model, piece.demands = face, self.stager.printed(face)
            self.copies.append(piece)
        return piece

    def _add_copies(self) -> None:
        for face in self.faces:
            if not self._copy(face.front, "hand"):
                self._copy(face.front, "z_deck")
        for _, speaker, ability in self.speakers:
            for pool in walk_with_quotes(ability):
                if not isinstance(pool, n.Group) or pool.owner == n.Player.OPPONENT:
                    continue
                is_itself = n.Among(n.This()) in pool.filters
                tests = [it for it in pool.filters if isinstance(it, n.Is | n.Includes | n.Limit)]
                for face in [speaker] if is_itself else self.faces:
                    held = {it.start for it in self.copies if it.printed in (face, face.front)}
                    probe = Piece(YOU, "hand", "hand", self.stager.printed(face.front), model=face)
                    if is_itself or self.sketch.narrow(probe, tests):
                        for zone in sorted({*pool.zones} - held - self.terms.table - {n.FIELD}):
                            self._copy(face.front, zone)

    def _add_money(self, most: int) -> None:
        """Enough of it is active for the dearest card, and the rest is there to be set active."""
        sketch, zone = self.sketch, purse(self.terms)
        colors = [color for face in self.faces for color in face.definition.colors]
        colors += [color for it in self.said if isinstance(it, n.Pay) for color in it.colors]
        colors = [] if self.terms.alike else list(dict.fromkeys(colors))
        active = max(_LEAST_ACTIVE, *(face.cost for face in self.faces))
        for at in range(len(sketch.started_in(YOU, zone)), most):
            color = [n.Is("color", colors[at % len(colors)])] if colors else []
            sketch.try_add(YOU, zone, color + [RESTED] * (at >= active))

    def _fill(self) -> None:
        sketch, terms = self.sketch, self.terms
        if not terms.alike and any(purse(terms) in getattr(it, "zones", ()) for it in self.said):
            for piece in sketch.started_in(YOU, purse(terms)):
                piece.role = piece.role or "money"  # a scenario picks it by its label
        fighters = next(iter(self.stager.homes.values()))
        spares = (YOU, "hand"), (YOU, terms.discard), (OPPONENT, "hand"), (OPPONENT, fighters)
        for owner, zone in (pile for pile in spares if pile not in sketch.counted):
            plain = [it for it in sketch.started_in(owner, zone) if not it.printed]
            for _ in range(_SPARE - len(plain)):
                sketch.try_add(owner, zone, role="spare")


def _whose(node: object) -> object:
    return getattr(node, "owner", getattr(node, "player", None))


def _awaited(ability: n.Ability) -> list[n.When]:
    """The events that set it off, short of those that any player's own moves bring about."""
    events: Sequence[n.When] = getattr(ability, "events", ())
    plain = [it for it in events if it.happens in _BY_ANY_MOVE and not (it.cause or it.origin)]
    return [it for it in events if it.happens not in BATTLE and it not in plain]


def _conditions(planner: Planner) -> None:
    for name in ("conditions", "only_while"):
        for condition in getattr(planner.ability, name, ()):
            with suppress(Unbuildable):
                require(planner.finder, condition)


def _provocations(planner: Planner) -> None:
    """A made-up card sets the ability off: the player's own if it can be, as it will oblige."""
    for event in _awaited(planner.ability):
        if event.happens in ("rest", "set_active", "ko", "move", "trash") and not event.player:
            cause = event.cause or n.Cause()
            cause = replace(cause, how="effect", player=cause.player or n.Player.YOU)
            event = replace(
                event, cause=cause, subject=tuple(owned(it, YOU) for it in event.subject)
            )
        planner.stager.provoke(planner.finder, event)


def _targets(planner: Planner) -> None:
    if isinstance(ability := planner.ability, Running):
        for event in (it for it in getattr(ability, "events", ()) if it.subject):
            pools, finder = [owned(pool, YOU) for pool in event.subject], planner.finder
            finder.named[n.SUBJECT] = finder.gather(pools, 1, counting=True, role="subject")
        planner.steps(ability.steps)
