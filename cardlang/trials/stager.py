"""What the builder must be told about a game: its table, and the moves that make things happen."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar

from cardlang.cards import CardDefinition
from cardlang.games import rulebook
from cardlang.interpreter.faces import Face
from cardlang.interpreter.game import Game
from cardlang.interpreter.terms import Terms
from cardlang.kernel.state import Card
from cardlang.language import nodes as n
from cardlang.language.binding import OTHER, SUBJECT
from cardlang.trials.goals import Running
from cardlang.trials.pieces import YOU, Piece, Unbuildable, only, player_of

if TYPE_CHECKING:
    from cardlang.trials.finding import Finder
    from cardlang.trials.sketch import Move, Sketch
    from cardlang.trials.supplying import Supplier

ACTIVE, RESTED = n.Is("state", "active"), n.Is("state", "rested")
_NAMES = ("Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Maple", "Oak", "Pine")


class Stager(ABC):
    game: ClassVar[str]
    terms: ClassVar[Terms]
    homes: ClassVar[Mapping[str, str]]
    """Where each kind of card is when its text works. The first is the ordinary fighter."""
    kinds: ClassVar[Mapping[str, tuple[str, ...]]]
    """The kinds of card that can start in each zone, the likeliest first."""
    field_order: ClassVar[tuple[str, ...]]
    """Where to look first for a card in play."""
    filled: ClassVar[Mapping[str, int]]
    """The piles that are filled out with blanks, and to what size."""
    vital: ClassVar[tuple[str, ...]]
    """The piles whose running out loses the game."""
    capacity: ClassVar[Mapping[str, int]]
    numbers: ClassVar[Mapping[str, tuple[int, int]]]
    """For each printed number, an ordinary value and a wide margin."""
    main_timing: ClassVar[str]
    attacked_timing: ClassVar[str]
    """How a prop's text begins, to act in its player's own turn and in the other's."""
    samples_by_category: ClassVar[Mapping[str, Mapping[str, Any]]]
    """The printed values of the card that bare text is put on."""

    # The table

    @abstractmethod
    def face_of(self, card: CardDefinition) -> Face: ...

    def home(self, kind: str) -> str:
        return self.homes.get(kind, "hand")

    @property
    def ordinary(self) -> tuple[n.Pool, ...]:
        return (n.Group(filters=(n.Is("kind", next(iter(self.homes))),)),)

    def kinds_in(self, zone: str) -> tuple[str, ...]:
        return self.kinds.get(zone, ())

    def has_room(self, sketch: "Sketch", owner: int, zone: str) -> bool:
        return len(sketch.started_in(owner, zone)) < self.capacity.get(zone, 60)

    def usual(self, piece: Piece, stat: str) -> tuple[int, int]:
        return self.numbers.get(stat, (0, 0))

    def samples(self, aspect: str) -> Sequence[str]:
        return rulebook(self.game).colors if aspect == "color" else _NAMES

    def carry(self, sketch: "Sketch", pieces: Sequence[Piece], place: n.Place) -> None:
        on_top = place.position in ("top", "either")
        sketch.move(pieces, place.zone, on_top, rested=place.rested, face_up=place.face_up)

    def damage(self, sketch: "Sketch", owner: int, amount: int) -> None:
        sketch.move(sketch.top(owner, "life", amount), "hand")

    def supply(self, supplier: "Supplier", step: n.Step) -> bool:
        """Provide for an action that only this game has. Returns whether it was one."""
        return False

    @abstractmethod
    def usable(self, timing: str) -> list[object]:
        """What a card must be for an effect to use it."""

    @abstractmethod
    def bearers(self, aspect: str, value: str) -> frozenset[str] | None:
        """The kinds of card that can have this keyword or timing, if not all."""

    def suits(self, change: n.Change) -> list[object]:
        """What a card had best be, for the change to tell on it."""
        match change:
            case n.Gain(aspect, value):
                return [n.Without(n.Is(aspect, value))]
            case n.Cannot(n.When("refresh")):
                return [RESTED]
            case n.Cannot(n.When("block")):
                return [n.Is("keyword", "Blocker")]
        return []

    @abstractmethod
    def card_fields(self, sketch: "Sketch", piece: Piece) -> dict[str, Any]:
        """A made-up card's fields, but for its name, as a scenario writes them."""

    @abstractmethod
    def finish_side(self, sketch: "Sketch", owner: int, side: dict[str, Any]) -> None:
        """Add to one player's `given` what is not a pile of cards."""

    @abstractmethod
    def card_state(self, sketch: "Sketch", piece: Piece, write: Any) -> dict[str, Any]:
        """A card's state as a scenario writes it. `write` does the same for other pieces."""

    @abstractmethod
    def card_facts(self, game: Game, card: Card) -> dict[str, Any]:
        """This game's own facts about a card, as a scenario's `expect` writes them."""

    @abstractmethod
    def player_facts(self, game: Game, player: int) -> dict[str, Any]: ...

    @abstractmethod
    def show_card(self, game: Game, card: Card) -> list[str]:
        """This game's own states of a card, in a word or two each."""

    @abstractmethod
    def show_side(self, game: Game, player: int) -> dict[str, str]: ...

    # Making things happen

    def set_off(self, finder: "Finder", ability: Running, occasion: str | n.When) -> None:
        if isinstance(occasion, n.When):
            self.provoke(finder, occasion)
        elif isinstance(ability, n.Activated):
            self.activate(finder, ability, occasion)
        else:
            self.provoke(finder, self.terms.timings[occasion])

    @abstractmethod
    def activate(self, finder: "Finder", ability: n.Activated, timing: str) -> None: ...

    @abstractmethod
    def provoke(self, finder: "Finder", event: n.When, by_rules: bool = False) -> None:
        """Plan moves that bring the event about: `by_rules`, without the help of an effect."""

    @abstractmethod
    def demonstrate(self, finder: "Finder", ability: n.Ability) -> None:
        """Plan moves that go differently for a keyword, or for another ability without steps."""

    @abstractmethod
    def finish(self, finder: "Finder") -> None:
        """See to what the moves need, now that all that is asked of their cards is known."""

    def provoke_earlier(self, finder: "Finder", event: n.When) -> None:
        sketch, named = finder.sketch, dict(finder.named)
        if event in sketch.provoked:
            return
        later, sketch.moves = sketch.moves, []
        self.provoke(finder, event)
        sketch.moves += later
        finder.named = named

    def spare(self, finder: "Finder") -> None:
        """The provoked move is replaced, so its subjects stay where they were."""
        for piece in finder.named.get(SUBJECT, ()):
            if piece.zone != piece.start:
                finder.sketch.move([piece], piece.start, on_top=True)
            piece.now = {}

    def exercise(self, finder: "Finder", piece: Piece, change: n.Change) -> None:
        """Plan the move that a standing change to this piece allows, forbids or makes dearer."""
        finder.named["changed"] = [piece]
        itself = (n.Ref("that", label="changed"),)
        match change:
            case n.Cannot(event):
                for pool in event.subject:
                    finder.sketch.insist(piece, *finder.filters(pool))
                self.provoke(finder, replace(event, subject=itself))
            case n.Toll():
                self.provoke(finder, n.When("attack", itself))
            case n.Can(permission, targets):
                target = self.fighter(finder, targets, 1 - piece.owner)
                if permission == "attack_on_arrival":
                    finder.sketch.insist(piece, n.Is("state", "new"))
                else:
                    finder.sketch.insist(target, ACTIVE)
                self.battle(finder, piece, target)

    def boost(self, finder: "Finder", piece: Piece, change: n.Change) -> None:
        """A prop changes the card that is tried, whose printed values are what they are."""
        assert piece.face
        named = n.Group(n.Player.YOU, (), (n.Is("name", piece.face.definition.name),))
        ability = n.Permanent((n.Grant(n.Select(n.ALL, (named,), label="1"), (change,)),))
        self.prop(finder, YOU).text.append(rulebook(self.game).describe(ability))

    # Props

    def prop(self, finder: "Finder", owner: int, pools: Sequence[n.Pool] = ()) -> Piece:
        """A made-up card in play, to carry text that the trial needs."""
        sketch = finder.sketch
        speaks = [n.Without(n.Is("state", "textless"))]
        leader = sketch.leaders[owner]
        if pools:
            busy = [sketch.this, *finder.named.get(SUBJECT, ())]
            pools = [self.owned(pool, owner) for pool in pools]
            return finder.gather(pools, 1, speaks, avoiding=busy, role="prop")[0]
        if not leader.face and sketch.narrow(leader, speaks):
            return leader
        return sketch.add(owner, next(iter(self.homes.values())), speaks, role="prop")

    def by_effect(
        self, finder: "Finder", cause: n.Cause | None, usually: int, pieces: list[Piece], step: Any
    ) -> None:
        """A prop does something to these pieces. `step` makes the action, given its owner."""
        sketch = finder.sketch
        source = cause.source if cause else ()
        stated = (cause and cause.player) or next((getattr(p, "owner", None) for p in source), None)
        owner = finder.owners(stated)[0] if stated else sketch.likely_turn(usually)
        if not stated:
            owner = sketch.choose(owner, 1 - owner)
        prop = self.prop(finder, owner, source)
        sentence = rulebook(self.game).describe(step(owner)).rstrip(".")
        sketch.want(prop, pieces)
        turn = sketch.likely_turn(owner)
        if turn == owner:
            sketch.during(owner)
            prop.text.append(f"{self.main_timing} {sentence}.")
            self.add_activation(sketch, prop, sum(self.main_timing in line for line in prop.text))
        else:
            prop.text.append(f"{self.attacked_timing} {sentence}.")
            self.battle(finder, self.fighter(finder, (), turn, avoiding=pieces), None)

    def add_activation(self, sketch: "Sketch", piece: Piece, number: int) -> None:
        sketch.moves.append({"activate": piece, **({"ability": number} if number > 1 else {})})

    def owned(self, pool: n.Pool, owner: int, zones: tuple[str, ...] = ()) -> n.Pool:
        """The pool, with this owner and these zones wherever it names none."""
        if not isinstance(pool, n.Group):
            return pool
        return replace(pool, owner=pool.owner or player_of(owner), zones=pool.zones or zones)

    def subjects(
        self,
        finder: "Finder",
        event: n.When,
        owner: int,
        zones: tuple[str, ...] = (),
        also: Sequence[object] = (),
    ) -> list[Piece]:
        """Cards for the event to happen to: this player's and in these zones, unless it says."""
        sketch, zones = finder.sketch, event.origin or zones
        pools = [self.owned(pool, owner, zones) for pool in event.subject or (n.Group(),)]
        if n.This() in pools and not sketch.is_placed and zones and "field" not in zones:
            sketch.place_this(zones[0])
        pieces = finder.gather(pools, event.least or 1, also, role="subject")
        finder.named[SUBJECT] = pieces
        return pieces

    def selection(self, pieces: Sequence[Piece], chooser: int) -> n.Select:
        """Words for a prop's player to choose these pieces by."""
        first, count = pieces[0], len(pieces)
        whose = n.Player.YOU if first.owner == chooser else n.Player.OPPONENT
        if first.zone in self.filled:
            return n.Select(n.Quantity(count, count), (n.Group(whose, (first.zone,)),), "top")
        zones = () if first.zone in self.terms.field[""] else (first.zone,)
        group = n.Group(whose, zones, (n.Is("kind", first.kind),))
        return n.Select(n.Quantity(0, count), (group,))

    # Battles

    def fighter(
        self,
        finder: "Finder",
        pools: Sequence[n.Pool],
        owner: int,
        also: Sequence[object] = (),
        avoiding: Sequence[Piece] = (),
    ) -> Piece:
        """One of these cards or, without any, the player's Leader if it is free."""
        leader, fights = finder.sketch.leaders[owner], only(self.terms.has_stat["power"])
        is_free = not (leader.now.get("rested") or leader in avoiding)
        is_wanted = not pools and is_free and finder.sketch.choose(True, False)
        if is_wanted and finder.sketch.narrow(leader, also):
            return leader
        pools = [self.owned(pool, owner) for pool in pools or self.ordinary]
        return finder.gather(pools, 1, [fights, *also], avoiding=[*avoiding], role="fighter")[0]

    def battle(
        self,
        finder: "Finder",
        attacker: Piece,
        target: Piece | None,
        wins: bool = False,
        blocker: Piece | None = None,
    ) -> "Move":
        """An attack on the target, or else on the Leader."""
        sketch = finder.sketch
        leader = sketch.leaders[1 - attacker.owner]
        if blocker is leader:
            target = self.fighter(finder, self.ordinary, leader.owner, [RESTED])
        target = target or leader
        if attacker.owner == target.owner:
            raise Unbuildable
        sketch.during(attacker.owner)
        sketch.insist(attacker, ACTIVE)
        move: Move = {"attack": attacker}
        if target is not leader:
            sketch.narrow(target, [RESTED])
            move["target"] = target
        if blocker:
            move["block"] = sketch.insist(blocker, ACTIVE)
            blocker.now["rested"] = True
            if blocker.face and "Blocker" not in blocker.face.keywords:
                self.boost(finder, blocker, n.Gain("keyword", "Blocker"))
        guard = blocker or target
        if wins and attacker.face:
            sketch.insist(guard, n.Limit("power", "<=", sketch.pin(attacker, "power")))
        elif wins:
            sketch.insist(attacker, n.Limit("power", ">=", sketch.pin(guard, "power")))
        elif sketch.choose(False, True):  # so that both cards outlive the battle
            sketch.narrow(guard, [n.Limit("power", ">", sketch.pin(attacker, "power") + 5000)])
        for piece in sketch.pieces:
            piece.now.update(attacking=piece is attacker, attacked=piece is guard)
        attacker.now["rested"] = True
        sketch.moves.append(move)
        return move

    def provoke_battle(self, finder: "Finder", event: n.When) -> None:
        """For the happenings of a battle, which every game names alike."""
        sketch, kind = finder.sketch, event.happens
        cause = event.cause or n.Cause()
        stated = finder.owners(event.player)[0] if event.player else None
        defends = kind in ("attacked", "targeted", "block", "ko", "take_damage")
        if kind in ("battle", "battle_end"):
            defends = sketch.choose(*sorted((False, True), reverse=sketch.likely_turn(YOU) != YOU))
        side = sketch.likely_turn(YOU ^ defends) ^ defends if stated is None else stated
        needs: list[object] = [] if defends else [ACTIVE]
        if kind == "block":
            needs = [ACTIVE, n.Is("keyword", "Blocker")] if n.This() not in event.subject else []
        elif kind == "ko":
            needs = [only(self.terms.knockable)]
        elif kind == "take_damage":
            needs = [n.Is("kind", "leader")]
        wide = self.ordinary * (kind in ("block", "ko"))
        subject = self.fighter(finder, event.subject or wide, side, needs)
        wanted: list[object] = [ACTIVE] if defends else []
        if kind == "defeat":
            wanted = [only(self.terms.knockable)]
        elif kind == "blocked":
            wanted = [ACTIVE, n.Is("keyword", "Blocker")]
        elif kind == "deal_damage":
            wanted = [n.Is("kind", "leader")]
        others = event.other or cause.source or self.ordinary * (kind in ("defeat", "blocked"))
        other = self.fighter(finder, others, 1 - subject.owner, wanted)
        finder.named[SUBJECT], finder.named[OTHER] = [subject], [other]
        attacker, guard = (other, subject) if defends else (subject, other)
        wins = kind in ("ko", "defeat", "deal_damage", "take_damage")
        if kind in ("block", "blocked"):
            self.battle(finder, attacker, None, blocker=guard)
        else:
            self.battle(finder, attacker, guard, wins)
        if kind in ("ko", "defeat"):
            sketch.move([guard], self.terms.discard)
        elif kind == "take_damage":
            self.damage(sketch, guard.owner, 1)

    def provoke_move(self, finder: "Finder", event: n.When) -> None:
        """A prop's effect moves a card, knocks it out, rests it or sets it active."""
        sketch, terms, kind = finder.sketch, self.terms, event.happens
        stated = event.player or (event.cause and event.cause.player)
        doer = finder.owners(stated)[0] if stated else None
        is_hidden = any(zone != "field" for zone in event.origin)
        owner = YOU if doer is None else doer if is_hidden else 1 - doer
        turning = {"rest": "rested", "set_active": "active"}.get(kind)
        to = terms.discard if kind in ("ko", "trash") else event.to
        to = to or sketch.choose(*(z for z in (terms.discard, "hand") if z not in event.origin))
        if turning:
            also: list[object] = [ACTIVE if turning == "rested" else RESTED]
        else:
            also = [only(terms.knockable if kind == "ko" else terms.holds.get(to))]
        pieces = self.subjects(finder, event, owner, (), also)
        for piece in pieces:
            sketch.insist(piece, n.Is("kind", piece.kind))
        if to == "field":
            to = terms.field[pieces[0].kind][0]
        place = n.Place(to, "bottom" if to == "deck" else "top" if to == "life" else None)

        def step(chooser: int) -> n.Step:
            cards = self.selection(pieces, chooser)
            if turning:
                return n.SetState(cards, turning)
            return n.KnockOut(cards) if kind == "ko" else n.Move(cards, place)

        cause = replace(event.cause or n.Cause(), player=stated or None)
        usually = pieces[0].owner if is_hidden or kind == "set_active" else 1 - pieces[0].owner
        self.by_effect(finder, cause, usually, pieces, step)
        if turning:
            for piece in pieces:
                piece.now["rested"] = turning == "rested"
        else:
            self.carry(sketch, pieces, place)

    def provoke_draw(self, finder: "Finder", event: n.When, owner: int) -> None:
        count = event.least or 1
        drawn = finder.sketch.top(owner, "deck", count)
        for piece in drawn:
            for pool in event.subject[:1]:
                finder.sketch.insist(piece, *finder.filters(pool))
        finder.named[SUBJECT] = drawn

        def step(chooser: int) -> n.Step:
            draw = n.Draw(n.Quantity(count, count))
            return draw if chooser == owner else n.By(n.Player.OPPONENT, (draw,))

        self.by_effect(finder, event.cause, owner, [], step)
        finder.sketch.move(drawn, "hand")

    def provoke_damage(self, finder: "Finder", event: n.When, victim: int) -> None:
        """A prop's effect deals it."""
        finder.named[SUBJECT] = [finder.sketch.leaders[victim]]

        def step(dealer: int) -> n.Step:
            return n.Damage(n.Player.YOU if dealer == victim else n.Player.OPPONENT, 1)

        self.by_effect(finder, event.cause, 1 - victim, [], step)
        self.damage(finder.sketch, victim, 1)

    def provoke_phase(self, finder: "Finder", event: n.When) -> None:
        sketch = finder.sketch
        player = finder.owners(event.player)[0] if event.player else sketch.likely_turn(YOU)
        if event.happens == "game_start":
            sketch.announced = event.happens
            return
        if event.happens == "refresh":
            pieces = self.subjects(finder, event, player, (), [RESTED])
            player = pieces[0].owner
        sketch.during(player if event.happens.endswith("_end") else 1 - player)
        sketch.end_turn()
        sketch.turn_then = player
