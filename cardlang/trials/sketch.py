"""A position under construction, with the moves that will be made from it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

from cardlang.interpreter.faces import Face
from cardlang.kernel.state import UNDER
from cardlang.language import nodes as n
from cardlang.trials.chance import Throw
from cardlang.trials.company import Company
from cardlang.trials.filter_demands import Narrower
from cardlang.trials.pieces import YOU, Demands, Piece, Unbuildable

if TYPE_CHECKING:
    from cardlang.trials.stager import Stager

_SEEDS = 12
_MOST_UNDERSTUDIES = 100

T = TypeVar("T")
Move = dict[str, Any]
"""A scenario's step, with pieces where that has labels."""


class Sketch:
    """A piece is added when first needed, as if it had lain there from the start.

    So the builder can follow an ability forwards, step by step, and still end with the position
    that came before it.
    """

    def __init__(
        self,
        stager: "Stager",
        face: Face,
        company: Company,
        rules: Mapping[str, Any],
        detours: Mapping[int, int],
    ) -> None:
        self.stager = stager
        self.rules = rules
        """The rule settings that are not the game's usual ones."""
        self.terms = stager.terms
        terms = self.terms
        has_stat = {**terms.has_stat, **stager.marked}
        self.narrower = Narrower(
            has_stat, terms.under, terms.in_play, stager.holds_markers, stager.bearers
        )
        self.stacks = tuple(dict.fromkeys((terms.under, UNDER)))
        """The zones whose cards have a host."""
        self.face = face
        self.company = company
        self.detours = detours
        self.forks: list[int] = []
        """How many ways there were at each point where the builder chose one."""
        self.pieces: list[Piece] = []
        self.piles: dict[tuple[int, str], list[Piece]] = {}
        self.counted: set[tuple[int, str]] = set()
        """Piles whose size matters, and which so get no blanks to fill them out."""
        self.emptied: set[tuple[int, str]] = set()
        """Piles that are meant to run out, though that loses the game."""
        self.fashions: dict[tuple[int, str], list[object]] = {}
        """What every card of a pile has been said to be, for those that join it later."""
        self.moves: list[Move] = []
        self.provoked: list[object] = []
        """Events that a condition looks back on, and that the moves already bring about."""
        self.times: Counter[n.When] = Counter()
        """How often the moves bring about each event that is counted."""
        self.may_be_refused = False
        """Whether the last move is there to meet a ban."""
        self.announced = ""
        """A happening that no move brings about, and so no scenario can hold."""
        self.picks: dict[object, list[Piece]] = {}
        """What to choose: for a step of the ability, by its id, or for a prop's own text."""
        self.options: dict[int, list[int]] = {}
        self.declared: dict[str, str] = {}
        self.wanted_words: list[n.Is] = []
        """Those that are declared, and that some card must therefore have."""
        self.throws: list[Throw] = []
        self.seed = 0
        self.gained: set[int] = set()
        """The ids of the steps that the card gives to other cards."""
        self.declines: set[int] = set()
        self.number = 0
        self.amount: int | None = None
        """How many of "any number" of cards that are alike, if not as many as possible."""
        self.turns_taken: int | None = None
        self.wanted_turn: int | None = None
        """Whose turn the ability asks for, if it does."""
        self.first: int | None = None
        self.active: int | None = None
        self.turn_then: int | None = None
        """Whose turn it is when the ability acts, if that is in the midst of ending a turn."""
        self.leans = self.choose(False, True)
        """Whether numbers stand well inside their limits, and not on them."""
        self._this: Piece | None = None
        self.speaker: Piece | None = None
        """The made-up card whose text is being planned for, while one is."""
        self.under_way: list[object] = []
        """The further abilities that have been planned for, so that none leads back to itself."""
        self.debts: list[Piece] = []
        """Made-up cards that are played, and must be paid for once their cost is settled."""
        self.leaders = [self.add(owner, "leader", role="leader") for owner in (0, 1)]
        if face.definition.category == "leader":
            self.place_this("leader")

    def choose(self, *ways: T) -> T:
        """The first way, unless this attempt is to take another here."""
        if len(ways) == 1:
            return ways[0]
        self.forks.append(len(ways))
        return ways[self.detours.get(len(self.forks) - 1, 0) % len(ways)]

    def reseed(self) -> None:
        """What is drawn by lot cannot be planned, so further attempts draw anew."""
        self.seed = self.seed or self.choose(*range(_SEEDS))

    # Pieces

    @property
    def is_placed(self) -> bool:
        return self._this is not None

    @property
    def this(self) -> Piece:
        """The card that is tried."""
        return self.ensure_placed()

    def ensure_placed(self) -> Piece:
        """Unless a move has wanted the card elsewhere, it is where its text works."""
        return self._this or self.place_this(self.stager.usual_place(self.face))

    @contextmanager
    def speaking_for(self, piece: Piece, face: Face) -> Iterator[None]:
        """Meanwhile, "this card" is that piece."""
        before = self._this, self.face, self.speaker
        self._this, self.face, self.speaker = piece, face, piece
        try:
            yield
        finally:
            self._this, self.face, self.speaker = before

    @contextmanager
    def seen_by(self, player: int) -> Iterator[None]:
        """Meanwhile, "you" is that player."""
        if player != YOU:
            self._change_sides()
        try:
            yield
        finally:
            if player != YOU:
                self._change_sides()

    def _change_sides(self) -> None:
        for piece in self.pieces:
            piece.owner ^= 1
        for throw in self.throws:
            throw.player ^= 1
        self.leaders.reverse()
        self.piles = {(1 - owner, zone): pile for (owner, zone), pile in self.piles.items()}
        self.fashions = {(1 - owner, zone): said for (owner, zone), said in self.fashions.items()}
        self.counted, self.emptied = (
            {(1 - owner, zone) for owner, zone in piles} for piles in (self.counted, self.emptied)
        )
        turns = self.first, self.active, self.wanted_turn, self.turn_then
        self.first, self.active, self.wanted_turn, self.turn_then = (
            None if player is None else 1 - player for player in turns
        )

    def place_this(self, zone: str) -> Piece:
        if self._this is None:
            demands, start = self.stager.printed(self.face), self.stager.start_for(zone)
            covered = self.pile(YOU, zone) if zone == "leader" else []
            if covered:  # the card takes the blank Leader's place
                self.pieces.remove(covered.pop())
            if not self.stager.has_room(self, YOU, start):
                raise Unbuildable
            self._this = self._join(Piece(YOU, start, zone, demands, self.face, role="card"))
            self.leaders[YOU] = self._this if zone == "leader" else self.leaders[YOU]
        if self._this.zone != zone:
            raise Unbuildable
        return self._this

    def add(self, owner: int, zone: str, filters: Iterable[object] = (), role: str = "") -> Piece:
        if piece := self.try_add(owner, zone, filters, role):
            return piece
        raise Unbuildable

    def try_add(
        self,
        owner: int,
        zone: str,
        filters: Iterable[object] = (),
        role: str = "",
        host: Piece | None = None,
    ) -> Piece | None:
        filters = list(filters)
        start = self.stager.start_for(zone, filters)
        piece = Piece(owner, start, zone, Demands(self.stager.kinds_in(zone)))
        demands = self.narrower.all(piece, piece.demands, filters)
        demands = demands and self.company.true_to_name(demands)
        if not (demands and demands.kinds and self.stager.has_room(self, owner, zone)):
            return None
        piece.demands, piece.role = demands, role
        if zone in self.stacks:
            piece.first_host = piece.host = host or self.leaders[owner]
            if piece.host.start not in self.terms.in_play:
                return None
        self._join(piece)
        if not self.narrow(piece, self.fashions.get((owner, zone), ())):
            self._supply(piece)
        return piece

    def _join(self, piece: Piece) -> Piece:
        self.pieces.append(piece)
        self.pile(piece.owner, piece.zone).append(piece)
        if piece.start != piece.zone:
            self.stager.bring_in(self, piece)
        return piece

    def narrow(self, piece: Piece, filters: Iterable[object]) -> bool:
        """Make the piece fit, if it can."""
        demands = self.narrower.all(piece, piece.demands, filters)
        if demands and not piece.printed:
            demands = self.company.true_to_name(demands)
        if demands is None:
            return False
        piece.demands = demands
        self._supply(piece)
        return True

    def insist(self, piece: Piece, *filters: object) -> Piece:
        if not self.narrow(piece, filters):
            raise Unbuildable
        return piece

    def _supply(self, piece: Piece) -> None:
        """Put under the piece what it is said to hold."""
        for filters in piece.demands.holds:
            if not any(self.narrow(each, filters) for each in self.beneath(piece, UNDER)):
                self._add_under(piece, UNDER, filters)
        for zone in self.stacks:
            wanted = piece.demands.bounds.get(zone, (0, 0))[0] or 0
            for _ in range(wanted and wanted - len(self.beneath(piece, zone))):
                self._add_under(piece, zone)

    def _add_under(self, host: Piece, zone: str, filters: Iterable[object] = ()) -> None:
        if not self.try_add(host.owner, zone, filters, host=host):
            raise Unbuildable

    def beneath(self, host: Piece, zone: str) -> list[Piece]:
        """As the position starts."""
        return [each for each in self.pieces if each.first_host is host and each.start == zone]

    def cast(self, piece: Piece) -> None:
        """Give the part to the first real card that is all that has been asked of it."""
        if piece.printed or piece.text:
            return
        taken = [each.model for each in self.pieces if each.model]
        faces = islice(self.company.understudies(piece, self.stager.compiler), _MOST_UNDERSTUDIES)
        for face in sorted(faces, key=taken.count):
            printed = self.stager.printed(face)
            if self._can_play(
                Piece(piece.owner, piece.start, piece.start, printed, model=face), piece
            ):
                bounds = {**piece.demands.bounds, **printed.bounds}
                piece.model = face
                piece.demands = replace(piece.demands, kinds=printed.kinds, bounds=bounds)
                return

    def _can_play(self, real: Piece, part: Piece) -> bool:
        assert real.model
        asked = part.demands
        filters: list[object] = [n.Is(*trait) for trait in asked.has]
        filters += map(n.Without, asked.lacks)
        filters += [n.TOKEN] * real.is_token
        for state, holds in asked.states.items():
            if state != "flipped":
                filters.append(n.Is("state", state) if holds else n.Without(n.Is("state", state)))
        for stat, (least, most) in asked.bounds.items():
            filters += [] if least is None else [n.Limit(stat, ">=", least)]
            filters += [] if most is None else [n.Limit(stat, "<=", most)]
        is_plain = self.stager.is_fit_for(real.model, part) and not asked.states.get("flipped")
        return is_plain and self.narrower.all(real, real.demands, filters) is not None

    def number_of(self, piece: Piece, stat: str) -> int:
        """The printed number that the piece would have if nothing more were asked of it."""
        usual, margin = self.stager.usual(piece, stat)
        least, most = piece.demands.bounds.get(stat, (None, None))
        if most is not None:
            return max(least or 0, min(most, 1), most - margin) if self.leans else most
        if least is not None:
            return least + margin * self.leans
        loss = piece.losses.get(stat, 0)
        return usual if usual > loss else usual + loss

    def pin(self, piece: Piece, stat: str) -> int:
        """Settle one of the piece's numbers. Returns it as it will stand by now."""
        plain = stat.removeprefix("base_")
        if plain in self.stacks:
            return sum(each.host is piece and each.zone == plain for each in self.pieces)
        self.cast(piece)
        value = self.number_of(piece, plain)
        bounds = {**piece.demands.bounds, plain: (value, value)}
        piece.demands = replace(piece.demands, bounds=bounds)
        return value + piece.bonus.get(stat, 0)

    # Piles

    def pile(self, owner: int, zone: str) -> list[Piece]:
        return self.piles.setdefault((owner, zone), [])

    def started_in(self, owner: int, *zones: str) -> list[Piece]:
        return [each for each in self.pieces if each.owner == owner and each.start in zones]

    def top(self, owner: int, zone: str, count: int) -> list[Piece]:
        """Cards put at the bottom lie under all the blanks that are still to be added."""
        pile = [piece for piece in self.pile(owner, zone) if not piece.now.get("sunk")]
        while len(pile) < count and (piece := self.try_add(owner, zone)):
            pile.append(piece)
        return pile[:count]

    def move(self, pieces: Sequence[Piece], zone: str, on_top: bool = False, **now: bool) -> None:
        for piece in list(pieces):
            self.pile(piece.owner, piece.zone).remove(piece)
            pile = self.pile(piece.owner, zone)
            pile.insert(0 if on_top else len(pile), piece)
            if piece.zone in self.terms.field[""]:
                piece.last = piece.now
            piece.zone, piece.host = zone, None
            piece.now = {"rested": False, "face_up": False, "new": True, "sunk": not on_top, **now}

    def cover(self, host: Piece, pieces: Sequence[Piece]) -> None:
        for piece in pieces:
            zone = self.terms.under if piece.kind in self.terms.alike else UNDER
            self.move([piece], zone)
            piece.host = host
            if zone == UNDER:
                host.bonus[zone] = host.bonus.get(zone, 0) + 1

    # Moves

    def during(self, player: int) -> None:
        """The next move is made in this player's Main Phase."""
        if self.active is None:
            self.first = self.active = player
        elif self.active != player:
            self.end_turn()

    def end_turn(self, draws: bool = True) -> None:
        """Without `draws`, what is being planned for comes before the next player's draw."""
        assert self.active is not None
        self.moves.append({"end_turn": True})
        self.active = 1 - self.active
        if draws:
            self.move(self.top(self.active, "deck", 1), "hand")

    @contextmanager
    def earlier(self) -> Iterator[None]:
        """The moves that are planned meanwhile go before the others of the turn."""
        ends = (at + 1 for at, move in enumerate(self.moves[:-1]) if "end_turn" in move)
        start, throws, active = max(ends, default=0), self.throws, self.active
        self.moves, later, self.throws = self.moves[:start], self.moves[start:], []
        if self.first is not None:
            self.active = self.first ^ self.turns_ended % 2
        try:
            yield
        finally:
            self.moves += later
            self.throws += throws
            self.active = active if later and "end_turn" in later[-1] else self.active

    @property
    def turns_ended(self) -> int:
        return sum("end_turn" in move for move in self.moves)

    def either_turn(self, usual: int) -> int:
        """As `likely_turn`, but where nothing has settled it, the other's is tried too."""
        is_open = self.active is None and self.wanted_turn is None
        return self.choose(usual, 1 - usual) if is_open else self.likely_turn(usual)

    def likely_turn(self, otherwise: int) -> int:
        if self.active is not None:
            return self.active
        return otherwise if self.wanted_turn is None else self.wanted_turn

    def want(self, key: object, pieces: Iterable[Piece]) -> None:
        self.picks.setdefault(key, []).extend(pieces)
