"""What follows from a deck's list alone: its average card, and what its text wants in its piles."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardlang.interpreter import previews
from cardlang.interpreter.faces import Face
from cardlang.interpreter.game import Game
from cardlang.kernel.state import Visibility
from cardlang.language import nodes as n
from cardlang.language.tree import walk
from cardlang.playtest.bots.measures import Measures
from cardlang.playtest.bots.prospects import Prospect, prospect_of
from cardlang.playtest.bots.scales import Scale

_LEADER_COPIES = 6
"""A Leader's text is always at hand, so it counts as that of so many cards."""
_MOST_SHARE = 0.12
_ENDLESS = 20


class Want(NamedTuple):
    """So many cards in a pile out of play: to meet a condition, or to be taken out again."""

    cards: n.Group
    number: int
    is_taken: bool


class Finisher(NamedTuple):
    """A card that does harm in the turn in which it is played."""

    cost: int
    burn: int
    power: int
    """That with which it attacks at once, if it does."""
    chance: float = 1
    """That the player holds such a card."""


def finisher_of(face: Face, text: Prospect) -> Finisher | None:
    is_one = text.burn or text.rushes
    return Finisher(face.cost, text.burn, face.power * text.rushes) if is_one else None


class DeckList:
    def __init__(self, game: Game, player: int, measures: Measures) -> None:
        self.player = player
        leader = game.state.piles[player]["leader"][0]
        self._reader = leader.uid
        own = [game.faces[card.uid].front for card in game.state.cards if card.owner == player]
        faces = [f for f in own if f.kind not in game.terms.alike and not f.is_token]
        self.faces = sorted([f for f in faces if f.kind != "leader"], key=_name)
        size = max(len(self.faces), 1)
        texts = [prospect_of(face.abilities, measures.step) for face in self.faces]
        self.guard = sum([measures.guard_of(f, "hand") for f in self.faces]) / measures.step / size
        """The steps of power that an average card adds in defence."""
        self.wall = sum([text.counter.steps for text in texts if text.counter]) / size
        """Those that it adds for resources."""
        self._texts = list(zip(self.faces, texts, strict=True))
        self._burners = sum([text.burn > 0 for text in texts])
        self._finishers = Counter(filter(None, map(finisher_of, self.faces, texts)))
        self._luck: dict[Scale, float] = {}
        wants = Counter[Want]()
        for face in (*self.faces, *[game.faces[leader.uid]] * _LEADER_COPIES):
            wants.update(_wants(face.abilities, type(game)))
        self._shares = {want: copies / size for want, copies in wants.items()}
        self._takers = {
            face for face in faces if any(w.is_taken for w in _wants(face.abilities, type(game)))
        }
        self._zones = sorted({zone for want in wants for zone in want.cards.zones})
        self._newcomers: dict[int, int] = {}
        self._known: dict[object, float] = {}

    def luck(self, scale: Scale) -> float:
        """What an average Life card gives by its text, beyond a card in hand."""
        if scale not in self._luck:
            gains = [
                text.trigger + text.is_played_by_trigger * (scale.printed(face) + text.arrival) - 1
                for face in self.faces
                for text in [scale.prospect(face)]
            ]
            self._luck[scale] = sum([min(max(each, 0), 3) for each in gains]) / max(len(gains), 1)
        return self._luck[scale]

    def _holds(self, copies: int, hand: int) -> float:
        """The chance that one of so many cards is among so many unseen ones."""
        return 1 - (1 - copies / max(len(self.faces), 1)) ** hand

    def burn(self, hand: int) -> float:
        """The chance that text will yet take one of the opponent's Life cards."""
        return round(self._holds(self._burners, hand), 1) if self._burners else 0

    def finisher(self, income: int, hand: int) -> Finisher | None:
        """The commonest of those that so many resources pay for, with the chance of any."""
        able = [(copies, each) for each, copies in self._finishers.items() if each.cost <= income]
        if not able:
            return None
        return Finisher(*max(able)[1][:3], self._holds(sum([copies for copies, _ in able]), hand))

    def arrival(self, income: int) -> float:
        """What the card that is likely to be played with so many resources does on arrival."""
        likely = [(f.cost**2, min(t.arrival, 4)) for f, t in self._texts if f.cost <= income]
        odds = sum([each for each, _ in likely])
        return sum([each * worth for each, worth in likely]) / odds if odds else 0

    def newcomer(self, income: int) -> int:
        """The power of the card that so many resources are likely to bring into play."""
        if income not in self._newcomers:
            powers = sorted([face.power for face in self.faces if face.cost <= income])
            self._newcomers[income] = powers[len(powers) * 4 // 5] if powers else 0
        return self._newcomers[income]

    def piles(self, game: Game, scale: Scale, at_hand: Iterable[Face]) -> float:
        """How near the player's piles are to what the deck's text asks of them.

        What the cards `at_hand` could take from a pile counts for more.
        """
        piles, faces = game.state.piles[self.player], game.faces
        takers = frozenset(self._takers.intersection(at_hand))
        key = scale, takers, *[faces[card.uid] for zone in self._zones for card in piles[zone]]
        if (found := self._known.get(key)) is None:
            found = self._known[key] = self._weigh(game, scale, takers)
        return found

    def _weigh(self, game: Game, scale: Scale, takers: frozenset[Face]) -> float:
        progress = stock = shares = ready = 0.0
        at_hand = {want for face in takers for want in _wants(face.abilities, type(game))}
        for want, share in self._shares.items():
            members = previews.members(want.cards, type(game))
            cards = members(game, game.contexts[self._reader], self.player)
            if want.is_taken:
                faces = {game.faces[card.uid] for card in cards}
                worth = sum(sorted(map(scale.printed, faces), reverse=True)[: want.number])
                stock, shares = stock + share * worth, shares + share
                ready = max(ready, worth * (want in at_hand))
            else:
                progress += share * min(len(cards) / want.number, 1)
        stock *= _MOST_SHARE / max(shares, _MOST_SHARE)
        return scale.weigh(progress=progress, stock=stock, ready_stock=ready)


def _name(face: Face) -> tuple[str, str]:
    return face.definition.id, face.definition.name


@previews.by_node
def _wants(abilities: tuple[n.Ability, ...], game: type[Game]) -> tuple[Want, ...]:
    def is_open_pile(name: str) -> bool:
        zone = game.zones.get(name)
        is_open = zone is not None and zone.visibility is Visibility.EVERYONE and not zone.in_play
        return is_open and not any(name in zones for zones in game.terms.field.values())

    return tuple(
        want
        for want in dict.fromkeys(_mentions(abilities))
        if want.number > 0 and want.cards.owner is n.Player.YOU and want.cards.zones
        if all(map(is_open_pile, want.cards.zones)) and n.Is("kind", "don") not in walk(want.cards)
    )


def _mentions(abilities: tuple[n.Ability, ...]) -> Iterator[Want]:
    for node in walk(abilities):
        match node:
            case n.Compare(n.Count((n.Group() as group,)), ">=", int(count)):
                yield Want(group, count, False)
            case n.Scaled(of=n.Count((n.Group() as group,))):
                yield Want(group, _ENDLESS, False)
            case n.Play(n.Select(count, (n.Group() as group,))) | n.Move(
                n.Select(count, (n.Group() as group,)), n.Place("hand" | "life")
            ):
                plain = tuple([each for each in group.filters if not isinstance(each, n.Joint)])
                most = count.most if isinstance(count.most, int) else 1
                yield Want(n.Group(group.owner, group.zones, plain), most, True)
