"""What one player may know of a game, and whole games that agree with it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from operator import attrgetter
from random import Random
from typing import TYPE_CHECKING, NamedTuple, cast

from cardlang.cards import CardDefinition
from cardlang.errors import CardlangError
from cardlang.interpreter import previews
from cardlang.interpreter.faces import Face
from cardlang.interpreter.happenings import Happening
from cardlang.kernel.decisions import Decision
from cardlang.kernel.state import NO_CARD, Card, Modifier, count_active
from cardlang.language.nodes import Ability, Amount, Condition, Group

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

_UNSEEN = Face(CardDefinition("", "", ""), (), "", 0, 0, 0)
_face_order = attrgetter("definition.id", "definition.name")
_BANNABLE = ("attack", "rest", "refresh", "set_active")
_MOST_DEALS = 2000
"""Tries at a deal in which the other player has the decision that they are making."""


class _Unseen(NamedTuple):
    """Hidden cards that could be any of each other, and their faces in no telling order."""

    uids: list[int]
    faces: list[Face]


class CardView(NamedTuple):
    """A card that the player can see. A hidden one is None, and has no handle to be followed by."""

    uid: int
    definition: CardDefinition
    owner: int
    zone: str
    power: int
    cost: int
    counter: int
    keywords: frozenset[str]
    rested: bool
    face_up: bool
    played_this_turn: bool
    host: int | None
    under: int
    """How many cards lie under it, besides those that it has been `given`."""
    flipped: bool = False
    markers: int = 0
    """Those with no name."""
    given: int = 0
    named_markers: tuple[tuple[str, int], ...] = ()
    is_token: bool = False


class View:
    """Each part is worked out when first read, which must be before the game moves on.

    So a bot pays only for what it looks at. `keep` makes a view that lasts.
    """

    def __init__(self, game: "Game", player: int) -> None:
        state, decision = game.state, game.decision
        self._source = game
        self._moment = len(game.events)
        self._seen: dict[int, CardView] = {}
        self._affected: set[object] | None = None
        self.game = game.name
        self.zones = state.zones
        self.player = player
        self.turn = state.turn
        self.turn_player = state.turn_player
        self.outcome = state.outcome
        self.decision = decision if decision and decision.player == player else None
        """None unless it is this player's to make."""
        if self.decision and self.decision.chosen:
            chosen = [u if self.card(u) else NO_CARD for u in self.decision.chosen]
            self.decision = replace(self.decision, chosen=tuple(chosen))

    @property
    def _present(self) -> "Game":
        if len(self._source.events) != self._moment:
            raise CardlangError("the game has moved on since this view: store `view.keep()`")
        return self._source

    def card(self, uid: int) -> CardView | None:
        """None if the card is hidden from the player."""
        found = self._seen.get(uid)
        if found is None and 0 <= uid < len(self._source.faces):
            game = self._present
            card = game.state.cards[uid]
            if card.known >> self.player & 1:
                if self._affected is None:
                    self._affected = game.subjects()
                found = self._seen[uid] = _card(game, card, uid in self._affected)
        return found

    def pile(self, player: int, zone: str) -> tuple[CardView | None, ...]:
        """Top first."""
        return tuple([self.card(card.uid) for card in self._present.state.piles[player][zone]])

    def visible(self, player: int, zone: str) -> list[CardView]:
        """The pile without its hidden cards."""
        pile = self._present.state.piles[player][zone]
        return [seen for card in pile if (seen := self.card(card.uid))]

    def owner(self, uid: int) -> int:
        """Whose card this is, which is no secret even where the card is."""
        return self._present.state.cards[uid].owner

    def effect_player(self, source: int) -> int:
        """Whom "you" means in this card's effect, which is not its owner if it has been lent."""
        frame = self._present.stack[-1]
        is_its_own = (frame.source, frame.cause) == (source, "effect")
        return frame.player if is_its_own else self.owner(source)

    def count(self, player: int, zone: str) -> int:
        return len(self._present.state.piles[player][zone])

    def hidden(self, player: int, zone: str) -> int:
        """How many cards of the pile the player cannot see."""
        pile, eye = self._present.state.piles[player][zone], 1 << self.player
        return [card.known & eye for card in pile].count(0)

    def active(self, player: int, zone: str) -> int:
        """How many cards of the pile are not rested."""
        return count_active(self._present.state.piles[player][zone])

    def abilities(self, uid: int) -> tuple[Ability, ...]:
        """The AST of a card's text, or nothing if the card is hidden."""
        return self._source.faces[uid].abilities if self.card(uid) else ()

    def bans(self, uid: int) -> tuple[str, ...]:
        """Which of `attack`, `rest`, `refresh` and `set_active` a card in play cannot do now."""
        game = self._present
        table = game.effects()
        deeds = [deed for deed in _BANNABLE if ("cannot", deed) in table] if table else ()
        if not (deeds and self.card(uid)):
            return ()
        card = game.state.cards[uid]
        rival = game.state.piles[1 - card.owner]["leader"][0].uid
        deed_of_its = Happening(uid, card.owner, other=rival, origin=card.zone)
        return tuple([deed for deed in deeds if game.forbids(deed, deed_of_its)])

    def members(self, group: Group, source: int) -> list[CardView]:
        """The visible cards that these words of the `source` card would mean now."""
        game = self._present
        found = previews.members(group, type(game))(game, game.contexts[source], self.player)
        return [seen for card in found if (seen := self.card(card.uid))]

    def holds(self, condition: Condition, source: int) -> bool | None:
        """Whether this condition of the `source` card is met now. None if that cannot be told."""
        game = self._present
        context = game.contexts[source]
        test = previews.tests(condition, type(game))[context.player == self.player]
        return test(game, context) if test and self.card(source) else None

    def number(self, amount: Amount, source: int) -> int | None:
        """What this amount of the `source` card comes to now. None if that cannot be told."""
        game = self._present
        count = previews.number(amount, type(game))
        return count(game, game.contexts[source]) if count and self.card(source) else None

    @cached_property
    def piles(self) -> tuple[Mapping[str, tuple[CardView | None, ...]], ...]:
        """For each player and zone, top first."""
        zones = self._present.state.zones
        return tuple({zone: self.pile(player, zone) for zone in zones} for player in (0, 1))

    @cached_property
    def cards(self) -> Mapping[int, CardView]:
        uids = range(len(self._present.faces))
        return {uid: seen for uid in uids if (seen := self.card(uid))}

    @property
    def attacker(self) -> int | None:
        return cast("int | None", self._present.state.marks.get("attacker"))

    @property
    def target(self) -> int | None:
        return cast("int | None", self._present.state.marks.get("target"))

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        state = self._present.state
        return tuple(
            m
            for m in state.modifiers
            if m.card == NO_CARD or (self.card(m.card) and state.cards[m.card].era == m.era)
        )

    @cached_property
    def _blinded(self) -> tuple["Game", list[_Unseen]]:
        return _blind(self._present, self.player)

    def keep(self) -> "View":
        """Work everything out now, and let go of the game and all its secrets."""
        self._seen = dict(self.cards)
        self._source, self._moment = self._blinded[0], 0
        return self

    def _contents(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in _CONTENTS}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._contents() == other._contents()

    def __repr__(self) -> str:
        return f"View({', '.join(f'{k}={v!r}' for k, v in self._contents().items())})"


_CONTENTS = (
    "game", "player", "turn", "turn_player", "piles", "attacker", "target", "modifiers",
    "decision", "outcome",
)  # fmt: skip


def _card(game: "Game", card: Card, is_affected: bool) -> CardView:
    face, in_play = game.faces[card.uid], card.zone in game.zones_in_play
    power = game.shown_power(card) if in_play or is_affected else face.power
    cost, counter, keywords = face.cost, face.counter, face.keywords
    if is_affected or card.hidden:
        cost, counter = game.stat(card, "cost"), game.stat(card, "counter")
        keywords = game.keywords(card)
    return tuple.__new__(CardView, (  # twice as quick as a call of the class
        card.uid, face.definition, card.owner, card.zone, power, cost, counter, keywords,
        card.rested, card.face_up, in_play and card.arrived == game.state.turn,
        None if card.host == NO_CARD else card.host, len(card.under), card.flipped, card.markers,
        len(card.given), card.named_markers, face.is_token,
    ))  # fmt: skip


def _blind(game: "Game", player: int) -> tuple["Game", list[_Unseen]]:
    """A fork with nothing in it that the player does not know, but for the two deck lists."""
    twin = game.fork()
    twin.seed, twin.shuffles, twin.rolls, twin.fixed_rolls = 0, 0, 0, ()
    twin.events, twin.answers = [], []
    twin.past_attachments, twin.past_histories, twin.idle_runs = (), (), ()
    twin.past_abilities = twin.past_searches = twin.normal_draws = ()
    twin._table, twin._subjects, twin._aspects, twin.rules_idle_under = {}, None, None, None
    twin.watched = frozenset()
    twin.snapshots = tuple([s if s and s.known >> player & 1 else None for s in game.snapshots])
    if twin.decision and twin.decision.player != player:
        twin.decision = Decision(twin.decision.player, "", ())
    in_use = {uid for frame in twin.stack for uids in frame.cards.values() for uid in uids}
    unseen, apart = [], game.terms.apart
    for piles in twin.state.piles:
        hidden = [c for pile in piles.values() for c in pile if not c.known >> player & 1]
        mixed = [[c for c in hidden if (c.zone in apart) == is_apart] for is_apart in (False, True)]
        fronts = [sorted([game.faces[c.uid].front for c in cs], key=_face_order) for cs in mixed]
        for card in hidden:
            twin.faces[card.uid] = _UNSEEN
        # A card that was once seen must not be found again by its uid.
        places = [card for card in hidden if card.uid not in in_use]
        for card, uid in zip(places, sorted([card.uid for card in places]), strict=True):
            card.uid, card.era, card.arrived = uid, -1, 0
            twin.state.cards[uid] = card
        for cards, faces in zip(mixed, fronts, strict=True):
            unseen.append(_Unseen(sorted([card.uid for card in cards]), faces))
    twin.forget_faces()
    return twin, unseen


def determinize(view: View, rng: Random) -> "Game":
    """Deal a whole game that agrees with a view. Deck lists are taken to be open."""
    for _ in range(_MOST_DEALS):
        game = _deal(*view._blinded, rng)
        if not game.decision or view.decision or _is_asked_again(game):
            break
    return game


def _deal(blinded: "Game", unseen: list[_Unseen], rng: Random) -> "Game":
    game = blinded.fork()
    game.seed = rng.getrandbits(63)
    for uids, faces in unseen:
        for uid, face in zip(uids, rng.sample(faces, len(faces)), strict=True):
            game.faces[uid] = face
    game.forget_faces()
    return game


def _is_asked_again(game: "Game") -> bool:
    """Give the other player's decision its options. False if these cards leave nothing to ask."""
    frame, pc, usually = game.stack[-1], game.stack[-1].pc, game.ask_forced
    game.ask_forced = True
    game.ask_again()
    game.ask_forced = usually
    return not game.events and game.stack[-1] is frame and frame.pc == pc
