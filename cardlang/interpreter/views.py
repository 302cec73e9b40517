"""What one player may know of a game, and whole games that agree with it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from cardlang.cards import CardDefinition
from cardlang.interpreter.faces import Face
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import Decision
from cardlang.kernel.state import NO_CARD, Card, Modifier, Outcome

_UNSEEN = Face(CardDefinition("", "", ""), (), "", 0, 0, 0)


@dataclass(frozen=True, slots=True)
class CardView:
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
    """How many cards lie under it: in One Piece, the DON!! that it has been given."""


@dataclass(frozen=True, slots=True)
class View:
    game: str
    player: int
    turn: int
    turn_player: int
    piles: tuple[Mapping[str, tuple[CardView | None, ...]], ...]
    """For each player and zone, top first."""
    cards: Mapping[int, CardView]
    attacker: int | None
    target: int | None
    modifiers: tuple[Modifier, ...]
    decision: Decision | None
    """None unless it is this player's to make."""
    outcome: Outcome | None
    _blinded: Game = field(repr=False, compare=False)
    _unseen: tuple[tuple[Face, ...], ...] = field(repr=False, compare=False)


def view(game: Game, player: int) -> View:
    state = game.state
    seen = {card.uid: _card(game, card) for card in state.cards if card.known >> player & 1}
    piles = tuple(
        {zone: tuple([seen.get(card.uid) for card in pile]) for zone, pile in piles.items()}
        for piles in state.piles
    )
    decision = game.decision if game.decision and game.decision.player == player else None
    if decision:
        chosen = tuple([uid if uid in seen else NO_CARD for uid in decision.chosen])
        decision = replace(decision, chosen=chosen)
    attacker, target = (state.marks.get(name) for name in ("attacker", "target"))
    return View(
        game.name, player, state.turn, state.turn_player, piles, seen,
        None if attacker is None else int(attacker), None if target is None else int(target),
        tuple([m for m in state.modifiers if m.card == NO_CARD or _stands(game, m, seen)]),
        decision, state.outcome, *_blind(game, player),
    )  # fmt: skip


def _stands(game: Game, modifier: Modifier, seen: Mapping[int, CardView]) -> bool:
    return modifier.card in seen and game.state.cards[modifier.card].era == modifier.era


def _card(game: Game, card: Card) -> CardView:
    face = game.faces[card.uid]
    if game.effects() or card.under:
        numbers = [game.stat(card, stat) for stat in ("power", "cost", "counter")]
        keywords = game.keywords(card)
    else:
        numbers, keywords = [face.power, face.cost, face.counter], face.keywords
    return CardView(
        card.uid, face.definition, card.owner, card.zone, numbers[0], numbers[1], numbers[2],
        keywords, card.rested, card.face_up,
        card.arrived == game.state.turn and card.zone in game.zones_in_play,
        None if card.host == NO_CARD else card.host, len(card.under),
    )  # fmt: skip


def _blind(game: Game, player: int) -> tuple[Game, tuple[tuple[Face, ...], ...]]:
    """A fork with nothing in it that the player does not know, but for the two deck lists."""
    twin = game.fork()
    twin.seed, twin.shuffles = 0, 0
    twin.events, twin.answers = [], []
    twin._table = {}
    if twin.decision and twin.decision.player != player:
        twin.decision = Decision(twin.decision.player, "", ())
    in_use = {uid for frame in twin.stack for uids in frame.cards.values() for uid in uids}
    unseen = []
    for piles in twin.state.piles:
        hidden = [c for pile in piles.values() for c in pile if not c.known >> player & 1]
        unseen.append(tuple(sorted([game.faces[c.uid] for c in hidden], key=_face_order)))
        for card in hidden:
            twin.faces[card.uid] = _UNSEEN
        # A card that was once seen must not be found again by its uid.
        places = [card for card in hidden if card.uid not in in_use]
        for card, uid in zip(places, sorted([card.uid for card in places]), strict=True):
            card.uid, card.era, card.arrived = uid, -1, 0
            twin.state.cards[uid] = card
    return twin, tuple(unseen)


def _face_order(face: Face) -> tuple[str, str]:
    return face.definition.id, face.definition.name


def determinize(view: View, rng: Random) -> Game:
    """Deal a whole game that agrees with a view. Deck lists are taken to be open."""
    game = view._blinded.fork()
    game.seed = rng.getrandbits(63)
    for owner, faces in enumerate(view._unseen):
        dealt = iter(rng.sample(faces, len(faces)))
        for card in game.state.cards:
            if card.owner == owner and game.faces[card.uid] is _UNSEEN:
                game.faces[card.uid] = next(dealt)
    game.forget_board()
    if game.decision and game.decision.player != view.player:
        game.ask_again()
    return game
