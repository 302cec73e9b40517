"""What the builder must be told about a game: its table, and the moves that make things happen."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from cardlang.cards import CardDefinition
from cardlang.games import registration, rulebook
from cardlang.interpreter.faces import Face
from cardlang.interpreter.game import Game
from cardlang.interpreter.terms import Terms
from cardlang.kernel.state import Card
from cardlang.language import nodes as n
from cardlang.language.nodes import SUBJECT
from cardlang.language.tree import walk
from cardlang.trials.action_needs import Supplier
from cardlang.trials.battles import battle, fighter
from cardlang.trials.goals import Goal, Running, goals_of
from cardlang.trials.piece_finder import Finder
from cardlang.trials.pieces import ACTIVE, RESTED, YOU, Demands, Piece, Unbuildable
from cardlang.trials.props import prop
from cardlang.trials.sketch import Sketch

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
    stacked: ClassVar[tuple[str, ...]]
    """The piles from which cards are taken off the top, and not chosen."""
    vital: ClassVar[tuple[str, ...]]
    """The piles whose running out loses the game."""
    capacity: ClassVar[Mapping[str, int]]
    numbers: ClassVar[Mapping[str, tuple[int, int]]]
    """For each printed number, an ordinary value and a wide margin."""
    nouns: ClassVar[Mapping[str, str]] = {}
    """What to call a made-up card of a kind, if not by the kind."""
    timings: ClassVar[Mapping[str, str]]
    """Each timing as it is printed."""
    attacked_timing: ClassVar[str]
    """How a prop's text begins, to act in the other player's turn."""
    samples_by_category: ClassVar[Mapping[str, Mapping[str, Any]]]
    """The printed values of the card that bare text is put on."""

    # The table

    @abstractmethod
    def faces_of(self, card: CardDefinition) -> Sequence[Face]:
        """Each side, the front first."""

    def as_run(self, face: Face, index: int) -> tuple[n.Ability, list[Goal]]:
        """One of the face's abilities as the engine runs it, and what it must be seen to do."""
        return face.abilities[index], goals_of(face.abilities[index])

    def deck_rule(self, ability: n.Ability) -> n.DeckRule | None:
        """What the ability says about building a deck, if that is all it does."""
        return ability if isinstance(ability, n.DeckRule) else None

    def home(self, kind: str) -> str:
        return self.homes.get(kind, "hand")

    @property
    def ordinary(self) -> tuple[n.Pool, ...]:
        return (n.Group(filters=(n.Is("kind", next(iter(self.homes))),)),)

    def kinds_in(self, zone: str) -> tuple[str, ...]:
        return self.kinds.get(zone, ())

    def has_room(self, sketch: Sketch, owner: int, zone: str) -> bool:
        return len(sketch.started_in(owner, zone)) < self.capacity.get(zone, 60)

    def usual_place(self, face: Face) -> str:
        return self.home(face.kind)

    def start_for(self, zone: str) -> str:
        """Where a card starts that is wanted in this zone, which not every position can hold."""
        return zone

    def bring_in(self, sketch: Sketch, piece: Piece) -> None:
        """Plan the move from that start."""
        raise Unbuildable

    def printed(self, face: Face) -> Demands:
        numbers = {stat: getattr(face, stat) for stat in self.terms.has_stat if hasattr(face, stat)}
        return Demands((face.kind,), bounds={stat: (v, v) for stat, v in numbers.items()})

    def usual(self, piece: Piece, stat: str) -> tuple[int, int]:
        return self.numbers.get(stat, (0, 0))

    def samples(self, aspect: str) -> Sequence[str]:
        return rulebook(self.game).colors if aspect == "color" else _NAMES

    def carry(self, sketch: Sketch, pieces: Sequence[Piece], place: n.Place) -> None:
        on_top = place.position in ("top", "either")
        sketch.move(pieces, place.zone, on_top, rested=place.rested, face_up=place.face_up)

    def damage(self, sketch: Sketch, owner: int, amount: int) -> None:
        sketch.move(sketch.top(owner, "life", amount), "hand")

    def supply(self, supplier: Supplier, step: n.Step) -> bool:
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

    def brief_fields(self, piece: Piece) -> dict[str, Any] | None:
        """For a card that needs no name, the little that there is to say of it."""
        return None

    @abstractmethod
    def card_fields(self, sketch: Sketch, piece: Piece) -> dict[str, Any]:
        """A made-up card's fields, but for its name, as a scenario writes them."""

    @abstractmethod
    def finish_side(self, sketch: Sketch, owner: int, side: dict[str, Any]) -> None:
        """Add to one player's `given` what is not a pile of cards."""

    @abstractmethod
    def card_state(self, sketch: Sketch, piece: Piece, write: Any) -> dict[str, Any]:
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

    def place(self, finder: Finder, ability: n.Ability, part: object = None) -> None:
        """The `part` of a permanent ability that is about "this card in your hand" works there."""
        for node in walk(part):
            if isinstance(node, n.Group) and n.Among(n.This()) in node.filters and node.zones:
                finder.sketch.place_this(finder.zones(node)[0])
                return

    def by_skill(
        self, finder: Finder, skill: str, owner: int, sentence: str, pieces: list[Piece]
    ) -> bool:
        """Have an ability of this name do what the sentence says, if a plain one will not."""
        return False

    def sentence(self, step: n.Step) -> str:
        """A prop's action, in this game's words."""
        return rulebook(self.game).describe(step).rstrip(".")

    def set_off(self, finder: Finder, ability: Running, occasion: str | n.When) -> None:
        if isinstance(occasion, n.When):
            self.provoke(finder, occasion)
        elif isinstance(ability, n.Activated):
            self.activate(finder, ability, occasion)
        else:
            self.provoke(finder, self.terms.timings[occasion])

    @abstractmethod
    def activate(self, finder: Finder, ability: n.Activated, timing: str) -> None: ...

    @abstractmethod
    def provoke(self, finder: Finder, event: n.When, by_rules: bool = False) -> None:
        """Plan moves that bring the event about: `by_rules`, without the help of an effect."""

    @abstractmethod
    def demonstrate(self, finder: Finder, ability: n.Ability) -> None:
        """Plan moves that go differently for a keyword, or for another ability without steps."""

    @abstractmethod
    def finish(self, finder: Finder) -> None:
        """See to what the moves need, now that all that is asked of their cards is known."""

    def provoke_earlier(self, finder: Finder, event: n.When) -> list[Piece]:
        """Returns the pieces that are its subject."""
        sketch, named = finder.sketch, dict(finder.named)
        if event in sketch.provoked or (event.happens, event.subject) in sketch.provoked:
            return named.get(SUBJECT, [])
        later, sketch.moves = sketch.moves, []
        self.provoke(finder, event)
        sketch.moves += later
        subjects, finder.named = finder.named.get(SUBJECT, []), named
        return subjects

    def spare(self, finder: Finder) -> None:
        """The provoked move is replaced, so its subjects stay where they were."""
        for piece in finder.named.get(SUBJECT, ()):
            if piece.zone != piece.start:
                finder.sketch.move([piece], piece.start, on_top=True)
            piece.now = {}

    def exercise(self, finder: Finder, piece: Piece, change: n.Change) -> None:
        """Plan the move that a standing change to this piece allows, forbids or makes dearer."""
        finder.named["changed"] = [piece]
        itself = (n.This() if piece.face else n.Ref("that", label="changed"),)
        match change:
            case n.Cannot(event):
                for pool in event.subject:
                    finder.sketch.insist(piece, *finder.filters(pool))
                self.provoke(finder, replace(event, subject=itself))
            case n.Can(permission, targets):
                target = fighter(finder, targets, 1 - piece.owner)
                if permission == "attack_on_arrival":
                    finder.sketch.insist(piece, n.Is("state", "new"))
                else:
                    finder.sketch.insist(target, ACTIVE)
                battle(finder, piece, target)

    def boost(self, finder: Finder, piece: Piece, change: n.Change) -> None:
        """A prop changes the card that is tried, whose printed values are what they are."""
        assert piece.face
        named = n.Group(n.Player.YOU, (), (n.Is("name", piece.face.definition.name),))
        ability = n.Permanent((n.Grant(n.Select(n.ALL, (named,), label="1"), (change,)),))
        prop(finder, YOU).text.append(rulebook(self.game).describe(ability))


def stager(game: str) -> Stager:
    return registration(game).stager()
