"""What the builder must be told about a game: its table, and the moves that make things happen."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

from cardlang.cards import CardDefinition, Glossary
from cardlang.games import registration, rulebook
from cardlang.interpreter import areas
from cardlang.interpreter.face_compiler import FaceCompiler
from cardlang.interpreter.faces import Face
from cardlang.interpreter.game import Game
from cardlang.interpreter.terms import Terms
from cardlang.kernel.state import UNDER, Card
from cardlang.language import nodes as n
from cardlang.language.nodes import SUBJECT
from cardlang.language.tree import rewrite, walk
from cardlang.trials import events
from cardlang.trials.action_needs import Supplier
from cardlang.trials.battles import FIGHTING, battle, fighter
from cardlang.trials.goals import Goal, Running, goals_of, occasions_of
from cardlang.trials.own_words import is_own_keyword
from cardlang.trials.piece_finder import Finder
from cardlang.trials.pieces import (
    ACTIVE,
    OPPONENT,
    RESTED,
    TOKENS,
    YOU,
    Demands,
    Piece,
    Unbuildable,
    only,
    owned,
)
from cardlang.trials.props import prop
from cardlang.trials.sketch import Sketch

_NAMES = ("Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Maple", "Oak", "Pine")


class Stager(ABC):
    game: ClassVar[str]
    terms: ClassVar[Terms]
    compiler: ClassVar[FaceCompiler]
    homes: ClassVar[Mapping[str, str]]
    """Where each kind of card is when its text works. The first is the ordinary fighter."""
    kinds: ClassVar[Mapping[str, tuple[str, ...]]]
    """The kinds of card that can start in each zone, the likeliest first."""
    field_order: ClassVar[tuple[str, ...]]
    """Where to look first for a card in play."""
    filled: ClassVar[Mapping[str, int]]
    """The piles that are filled out with blanks, and to what size."""
    stacked: ClassVar[tuple[str, ...]]
    """The piles from which cards are taken off the top, and not chosen."""
    vital: ClassVar[tuple[str, ...]]
    """The piles whose running out loses the game."""
    capacity: ClassVar[Mapping[str, int]]
    numbers: ClassVar[Mapping[str, tuple[int, int]]]
    """For each printed number, an ordinary value and a wide margin."""
    nouns: ClassVar[Mapping[str, str]] = {}
    """What to call a made-up card of a kind, if not by the kind."""
    token_name: ClassVar[str] = "Ash"
    timings: ClassVar[Mapping[str, str]]
    """Each timing as it is printed."""
    attacked_timing: ClassVar[str]
    """How a prop's text begins, to act in the other player's turn."""
    samples_by_category: ClassVar[Mapping[str, Mapping[str, Any]]]
    """The printed values of the card that bare text is put on."""

    # The table

    def faces_of(self, card: CardDefinition) -> Sequence[Face]:
        """Each side, the front first."""
        front = self.compiler.front(card)
        return [front, *([front.other_side] if front.other_side else [])]

    def as_run(self, face: Face, index: int) -> tuple[n.Ability, list[Goal]]:
        """One of the face's abilities as the engine runs it, and what it must be seen to do."""
        return face.abilities[index], goals_of(face.abilities[index])

    def occasions(self, face: Face, ability: n.Ability) -> Sequence[str | n.When | None]:
        """The timings and events at each of which the ability must be seen to act."""
        return occasions_of(ability)

    def deck_rule(self, ability: n.Ability) -> n.DeckRule | None:
        """What the ability says about building a deck, if that is all it does."""
        return ability if isinstance(ability, n.DeckRule) else None

    def home(self, kind: str) -> str:
        return self.homes.get(kind, "hand")

    @property
    def ordinary(self) -> tuple[n.Pool, ...]:
        return (n.Group(filters=(n.Is("kind", next(iter(self.homes))),)),)

    def kinds_in(self, zone: str) -> tuple[str, ...]:
        """What lies under a card, out of the game or in a set's own zone is like any discard."""
        is_apart = zone in (UNDER, n.REMOVED) or zone not in rulebook(self.game).zones
        return self.kinds.get(zone, self.kinds[self.terms.discard] * is_apart)

    @cached_property
    def marked(self) -> Mapping[str, frozenset[str]]:
        """The kinds of card that the game's rules give markers, by the markers' stat."""
        kinds = frozenset(kind for kind, home in self.homes.items() if home in self.terms.marked)
        return {n.MARKERS: kinds} if kinds else {}

    def holds_markers(self, zone: str) -> bool:
        is_own = zone not in (TOKENS, *rulebook(self.game).zones)
        return is_own or zone == n.REMOVED or zone in self.terms.in_play

    def kinds_for(self, zone: str) -> frozenset[str] | None:
        """The kinds of card that an effect can move to the zone, if not all."""
        is_own = zone not in (n.FIELD, *rulebook(self.game).zones)
        return self.terms.kinds_in(zone) if is_own else self.terms.holds.get(zone)

    def has_room(self, sketch: Sketch, owner: int, zone: str) -> bool:
        return len(sketch.started_in(owner, zone)) < self.capacity.get(zone, 60)

    def usual_place(self, face: Face) -> str:
        return self.home(face.kind)

    def start_for(self, zone: str, filters: Sequence[object] = ()) -> str:
        """Where a card starts that is wanted in this zone, which not every position can hold."""
        return zone

    def has_brought(self, event: n.When, pool: n.Pool | None) -> bool:
        """Whether the event is the move from that start, for the cards of this pool."""
        return False

    def is_fit_for(self, real: Face, part: Piece) -> bool:
        """Whether a real card is of a category that can take the part."""
        return real.definition.category in part.demands.kinds

    def bring_in(self, sketch: Sketch, piece: Piece) -> None:
        """Plan the move from that start."""
        raise Unbuildable

    def printed(self, face: Face) -> Demands:
        numbers = {stat: getattr(face, stat) for stat in self.terms.has_stat if hasattr(face, stat)}
        bounds = {stat: (value, value) for stat, value in numbers.items()}
        return Demands((face.kind,), bounds=bounds, states={"flipped": face is not face.front})

    def usual(self, piece: Piece, stat: str) -> tuple[int, int]:
        return self.numbers.get(stat, (0, 0))

    def samples(self, aspect: str) -> Sequence[str]:
        return rulebook(self.game).colors if aspect == "color" else _NAMES

    def carry(self, sketch: Sketch, pieces: Sequence[Piece], place: n.Place) -> None:
        on_top = place.position in ("top", "either")
        sketch.move(pieces, place.zone, on_top, rested=place.rested, face_up=place.face_up)

    def damage(self, sketch: Sketch, owner: int, amount: int) -> None:
        sketch.move(sketch.top(owner, "life", amount), "hand")

    def choosable(self, finder: Finder, target: n.Target) -> n.Target:
        """The cards to find for a choice, where the trial needs others than those that it names."""
        return target

    def supply(self, supplier: Supplier, step: n.Step) -> bool:
        """Provide for an action that only this game has. Returns whether it was one."""
        return False

    @abstractmethod
    def charge(self, finder: Finder, piece: Piece) -> None:
        """Its player pays the piece's cost."""

    def timing_line(self, timing: str) -> str:
        """Text that gives a made-up card this timing."""
        return f"[{self.timings[timing]}] Draw 1 card."

    @abstractmethod
    def usable(self, timing: str) -> list[object]:
        """What a card must be for an effect to use it."""

    @abstractmethod
    def bearers(self, aspect: str, value: str) -> frozenset[str] | None:
        """The kinds of card that can have this keyword or timing, if not all."""

    def suits(self, change: n.Change, words: Glossary) -> list[object]:
        """What a card had best be, for the change to tell on it."""
        match change:
            case n.Gain(aspect, value):
                return [n.Without(n.Is(aspect, value))]
            case n.Cannot(n.When("refresh")):
                return [RESTED]
            case n.Must():
                return [only(self.terms.has_stat["power"]), ACTIVE]
            case n.Negate(skill) if is_own_keyword(words, skill):
                return [n.Is("keyword", skill)]
            case n.Cannot(n.When("block")):
                return [n.Is("keyword", "Blocker")]
        return []

    def brief_fields(self, piece: Piece) -> dict[str, Any] | None:
        """For a card that needs no name, the little that there is to say of it."""
        return None

    @abstractmethod
    def card_fields(self, sketch: Sketch, piece: Piece, lines: list[str]) -> dict[str, Any]:
        """A made-up card's fields, but for its name. Its text has these lines among others."""

    @abstractmethod
    def finish_side(self, sketch: Sketch, owner: int, side: dict[str, Any]) -> None:
        """Add to one player's `given` what is not a pile of cards."""

    @abstractmethod
    def card_state(self, sketch: Sketch, piece: Piece, under: list[Any]) -> dict[str, Any]:
        """This game's own states of a card, as a scenario writes them. It lies over `under`."""

    def card_facts(self, game: Game, card: Card) -> dict[str, Any]:
        """This game's own facts about a card, as a scenario's `expect` writes them."""
        return {}

    @abstractmethod
    def player_facts(self, game: Game, player: int) -> dict[str, Any]: ...

    def show_card(self, game: Game, card: Card) -> list[str]:
        """This game's own states of a card, in a word or two each."""
        return []

    @abstractmethod
    def show_side(self, game: Game, player: int) -> dict[str, str]: ...

    # Making things happen

    def place(self, finder: Finder, ability: n.Ability, part: object = None) -> None:
        """The `part` of a permanent ability that is about "this card in your hand" works there."""
        if areas.is_about_host(ability) and not finder.sketch.is_placed:
            self.attach(finder, ability)
        for node in walk(part):
            if isinstance(node, n.Group) and n.Among(n.This()) in node.filters and node.zones:
                zones = sorted(finder.zones(node), key=lambda zone: zone != "hand")
                finder.sketch.place_this(finder.sketch.choose(*zones))
                return
        if areas.waives_own_cost(part):
            finder.sketch.place_this("hand")

    def attach(self, finder: Finder, ability: n.Ability) -> None:
        """The card lies under a host from the start, or else its own text puts it there."""
        sketch, over = finder.sketch, n.Over(n.This())
        ways: list[Running | None] = [None]
        for own, _ in (self.as_run(sketch.face, at) for at in range(len(sketch.face.abilities))):
            steps = [node for node in walk(own) if isinstance(node, n.Attach)]
            onto = tuple(step.host for step in steps if n.This() in walk(step.cards))
            if onto and own is not ability and isinstance(own, Running):
                owners = {getattr(node, "owner", None) for node in walk(onto)}
                ways.insert(0 if n.Player.OPPONENT in owners else len(ways), own)
        if way := sketch.choose(*ways):
            finder.planner.on_the_way(None, sketch.face, way)
            return
        hosts: list[tuple[n.Pool, ...]] = []
        for node in walk(ability):
            if isinstance(node, n.Group) and over in node.filters:
                hosts.append((replace(node, filters=tuple(f for f in node.filters if f != over)),))
            elif (
                isinstance(node, n.Under)
                and isinstance(node.host, n.Select)
                and over not in walk(node)
            ):
                hosts.append(node.host.among)
        pools = max(hosts, key=lambda said: len([*walk(said)]), default=self.ordinary)
        pools = rewrite(pools, lambda it: n.AllOf(()) if it in FIGHTING else it)  # it fights later
        host = finder.gather([owned(pool, YOU) for pool in pools], 1, role="host")[0]
        if host.owner == OPPONENT:
            raise Unbuildable
        sketch.place_this(UNDER).first_host = sketch.this.host = host

    def by_skill(
        self, finder: Finder, skill: str, owner: int, sentence: str, pieces: list[Piece]
    ) -> bool:
        """Have an ability of this name do what the sentence says, if a plain one will not."""
        return False

    def sentence(self, step: n.Step | n.Target) -> str:
        """A prop's action, in this game's words."""
        return rulebook(self.game).describe(step).rstrip(".")

    def set_off(self, finder: Finder, ability: Running, occasion: str | n.When) -> None:
        if isinstance(occasion, n.When):
            self.provoke(finder, occasion)
        elif isinstance(ability, n.Activated):
            self.activate(finder, ability, occasion)
        else:
            self.provoke(finder, self.terms.timings[occasion])

    def wait_for(self, sketch: Sketch, moment: n.Moment) -> None:
        """Follow what the rules move between an ability's event and the moment when it acts."""
        return

    @abstractmethod
    def activate(self, finder: Finder, ability: n.Activated, timing: str) -> None: ...

    def provoke(self, finder: Finder, event: n.When, by_rules: bool = False) -> None:
        """Plan moves that bring the event about: `by_rules`, without the help of an effect."""
        events.provoke(finder, event, by_rules)

    @abstractmethod
    def bring_about(self, finder: Finder, event: n.When, player: int, by_rules: bool) -> None:
        """The same, once, for an event that is the game's own. It is likely this player's."""

    @abstractmethod
    def demonstrate(self, finder: Finder, ability: n.Ability) -> None:
        """Plan moves that go differently for a keyword, or for another ability without steps."""

    @abstractmethod
    def finish(self, finder: Finder) -> None:
        """See to what the moves need, now that all that is asked of their cards is known."""

    def provoke_earlier(self, finder: Finder, event: n.When, times: int = 1) -> list[Piece]:
        """Returns the pieces that are its subject."""
        return events.provoke_earlier(finder, event, times)

    def arrives_with(self, finder: Finder, piece: Piece, limit: n.Limit) -> bool:
        """A card that is played in the run gets the markers from a prop. Returns whether it can."""
        is_played = piece.start not in self.terms.in_play and piece.zone in self.terms.in_play
        if not (
            is_played and n.marker_in(limit.stat) is not None and isinstance(limit.amount, int)
        ):
            return False
        had = finder.sketch.pin(piece, limit.stat)
        more = limit.amount + (limit.operator == ">") - had
        if more <= 0:
            return False
        played = n.When("play", (n.Group(n.Player.YOU, (), (n.Is("kind", piece.kind),)),))
        ability = n.Permanent((n.Alter(played, limit.stat, more),))
        prop(finder, piece.owner).text.append(rulebook(self.game).describe(ability))
        piece.bonus[limit.stat] = piece.bonus.get(limit.stat, 0) + more
        return True

    def spare(self, finder: Finder) -> None:
        """The provoked move is replaced, so its subjects stay where they were."""
        for piece in finder.named.get(SUBJECT, ()):
            if piece.zone != piece.start:
                finder.sketch.move([piece], piece.start, on_top=True)
            piece.now = {}

    def exercise(self, finder: Finder, piece: Piece, change: n.Change) -> None:
        """Plan the move that a standing change to this piece allows, forbids or makes dearer."""
        finder.named["changed"] = [piece]
        sketch = finder.sketch
        itself = (
            n.This() if piece.face and not sketch.speaker else n.Ref("that", label="changed"),
        )
        match change:
            case n.Cannot(event, toll):
                for pool in event.subject:
                    finder.sketch.insist(piece, *finder.filters(pool))
                self.provoke(finder, replace(event, subject=itself), by_rules=bool(toll))
                with sketch.seen_by(piece.owner), suppress(Unbuildable):
                    finder.planner.steps(toll)
            case n.Must(targets):
                if targets:
                    sketch.narrow(fighter(finder, targets, 1 - piece.owner), [RESTED])
                sketch.during(piece.owner)
                sketch.end_turn()
            case n.Waive() | n.Discount():
                skill = getattr(change, "used_for", "") or change.skill
                self.provoke(finder, self.paying(piece, itself, skill), by_rules=True)
                if piece.face and isinstance(change, n.Waive):  # its conditions hold before that
                    sketch.move([piece], piece.start)
                finder.planner.steps(getattr(change, "cost", ()), is_needed=True)
            case n.Can(permission, targets):
                target = fighter(finder, targets, 1 - piece.owner)
                if permission == "attack_on_arrival":
                    finder.sketch.insist(piece, n.Is("state", "new"))
                else:
                    finder.sketch.insist(target, ACTIVE)
                battle(finder, piece, target)

    def paying(self, piece: Piece, itself: tuple[n.Pool, ...], skill: str) -> n.When:
        """The event at which the piece is paid for: its play, its use, or that of this skill."""
        if skill not in ("", "play", "use", "specified"):
            return n.When("ability", itself, timing=skill)
        return n.When("play" if piece.kind in self.terms.playable | {"leader"} else "use", itself)

    def boost(self, finder: Finder, piece: Piece, change: n.Change) -> None:
        """A prop changes the card that is tried, whose printed values are what they are."""
        assert piece.face
        named = n.Group(n.Player.YOU, (), (n.Is("name", piece.face.definition.name),))
        ability = n.Permanent((n.Grant(n.Select(n.ALL, (named,), label="1"), (change,)),))
        prop(finder, YOU).text.append(rulebook(self.game).describe(ability))


def stager(game: str) -> Stager:
    return registration(game).stager()
