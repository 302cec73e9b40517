"""Writes a finished sketch as a scenario's `given` and steps."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from string import ascii_uppercase
from typing import Any

from cardlang.cards import CardDefinition
from cardlang.formats.game_format import game_format
from cardlang.games import rulebook
from cardlang.kernel.state import UNDER
from cardlang.language import nodes as n
from cardlang.scenarios.driver import driver
from cardlang.scenarios.layout import Area
from cardlang.scenarios.names import PLAYERS
from cardlang.trials.own_words import is_own_keyword, keyword_line, written_words
from cardlang.trials.pieces import TOKENS, YOU, Demands, Piece, Unbuildable
from cardlang.trials.sketch import Sketch

THE_CARD = "card"
"""The label of the card that is tried."""


_PILE = Area(())


@dataclass(frozen=True, slots=True)
class Script:
    """A position and moves, in a scenario's words."""

    card: CardDefinition
    given: dict[str, Any]
    moves: list[dict[str, Any]]
    labels: dict[Piece, str]
    seat: int
    """Whether the card is `p1`'s or `p2`'s."""
    words: dict[str, Any]
    """What stands beside `given`: the set's zones in which it has cards."""


def write(sketch: Sketch, card: CardDefinition) -> Script:
    """`card` stands in for the card that is tried, so that it can be played without an ability."""
    return _Writer(sketch, card).script()


@lru_cache(maxsize=64)
def written_out(card: CardDefinition) -> Mapping[str, Any]:
    """The card as a made-up one, with such of its set's words as it needs."""
    fields = game_format(card.game).fields_of(card) | written_words(card)
    words = card.glossary
    texts = (card.text, card.back.text if card.back else "", *dict(words.keywords).values())
    read, without = rulebook(card.game).read, replace(card.own_words, terms=())
    if words.terms and any(read(t, card.category, without).abilities is None for t in texts[:2]):
        said = " ".join(texts).casefold()
        fields["terms"] = {term: aspect for aspect, term in words.terms if term.casefold() in said}
    return fields


class _Writer:
    def __init__(self, sketch: Sketch, card: CardDefinition) -> None:
        self.sketch = sketch
        self.card = card
        self.stager = sketch.stager
        self.seat = int(sketch.first != YOU)
        self.labels: dict[Piece, str] = {}
        self._letters = 0
        printed = [piece.printed.definition for piece in sketch.pieces if piece.printed]
        self._zones = list(dict.fromkeys(z for it in (card, *printed) for z in it.glossary.zones))

    def script(self) -> Script:
        given: dict[str, Any] = {"seed": self.sketch.seed} if self.sketch.seed else {}
        if taken := self.sketch.turns_taken:
            given["turn"] = 2 * taken - 1 + self.seat
        for seat, player in enumerate(PLAYERS):
            if side := self._side(seat ^ self.seat, player):
                given[player] = side
        moves = [self._labelled(move) for move in self.sketch.moves]
        if self.sketch.amount is not None:
            moves = [move | {"amount": self.sketch.amount} for move in moves]
        words = {"zones": self._zones} if self._zones else {}
        return Script(self.card, given, moves, self.labels, self.seat, words)

    def _labelled(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._labelled(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._labelled(item) for item in value]
        if isinstance(value, Piece) and value.start == TOKENS:
            name = value.model.name if value.model else self._name(value, "Token")
            return f"{PLAYERS[value.owner ^ self.seat]}.{name}"
        if isinstance(value, Piece) and value not in self.labels:
            raise Unbuildable
        return self.labels[value] if isinstance(value, Piece) else value

    def _side(self, owner: int, player: str) -> dict[str, Any]:
        sketch = self.sketch
        side: dict[str, Any] = {}
        for zone, area in driver(self.stager.game).areas.items():
            pieces = sketch.started_in(owner, zone)
            if zone == "leader":
                self.labels[pieces[0]] = f"{player}.leader"
            lowest = [piece for piece in pieces if piece.demands.states.get("lowest")]
            upper = [piece for piece in pieces if piece not in lowest]
            pile = self._pile(upper, self._blanks(owner, zone)) + self._pile(lowest)
            if area.most == 1:
                side |= {zone: pile[0]} if pile not in ([], [1]) else {}
            elif pile != [area.blanks] * bool(area.blanks):
                side[zone] = pile[0] if len(pile) == 1 and isinstance(pile[0], int) else pile or 0
        for zone in (n.REMOVED, *self._zones):
            side |= {zone: pile} if (pile := self._pile(sketch.started_in(owner, zone))) else {}
        self.stager.finish_side(sketch, owner, side)
        return side

    def _blanks(self, owner: int, zone: str) -> int:
        sketch, pile = self.sketch, (owner, zone)
        left = len(sketch.pile(owner, zone))
        is_vital = zone in self.stager.vital and pile not in sketch.emptied
        if pile in sketch.counted or zone not in self.stager.filled:
            return int(is_vital and not left)
        missing = self.stager.filled[zone] - len(sketch.started_in(owner, zone))
        return max(missing, self.stager.filled[zone] // 4)

    def _pile(self, pieces: list[Piece], blanks: int = 0) -> list[Any]:
        pile: list[Any] = []
        for item in (*map(self._card, pieces), *([blanks] if blanks else [])):
            if isinstance(item, int) and pile and isinstance(pile[-1], int):
                pile[-1] += item
            else:
                pile.append(item)
        return pile

    def _card(self, piece: Piece) -> dict[str, Any] | int:
        sketch, stager, states = self.sketch, self.stager, piece.demands.states
        in_play = piece.start in sketch.terms.field[""]
        under = self._pile(sketch.beneath(piece, UNDER))
        state = {
            "rested": states.get("rested") and piece.start in sketch.terms.table,
            "face_up": states.get("face_up") and piece.start in ("life", *sketch.terms.apart),
            "hidden": states.get("hidden_mode") and piece.start in sketch.terms.table,
            "flipped": states.get("flipped") and piece.start in sketch.terms.in_play,
            "token": piece.is_token,
            "markers": stager.holds_markers(piece.start) and self._markers(piece),
            "under": under,
            **stager.card_state(sketch, piece, under),
        }
        state = {key: value for key, value in state.items() if value}
        if "hidden" in state:
            state.pop("markers", None)
        if piece.face:
            self.labels[piece] = THE_CARD
            return {"as": THE_CARD, **written_out(self.card), **state}
        if piece.model and piece.text:
            raise Unbuildable
        untouched = piece.demands == Demands(stager.kinds_in(piece.start)) and not piece.text
        is_single = driver(stager.game).areas.get(piece.start, _PILE).most == 1
        is_blank = piece.role == "leader" or not (piece.role or is_single)
        if untouched and is_blank and not (piece.losses or piece.model):
            return state or 1
        if (brief := stager.brief_fields(piece)) is not None:
            return brief | state or 1
        if piece.start == "leader" and piece.model:
            return {**written_out(piece.model.definition), **state}
        if piece.start == "leader":
            return {"name": self._name(piece, "Leader"), **self._printed(piece), **state}
        letter = ascii_uppercase[self._letters % 26] + "'" * (self._letters // 26)
        self._letters += 1
        noun = stager.nouns.get(piece.kind, piece.kind) if in_play else "card"
        self.labels[piece] = f"{noun}_{letter}".lower().replace(" ", "_")
        if piece.model:
            return {"as": self.labels[piece], **written_out(piece.model.definition), **state}
        name = self._name(piece, f"{noun.title()} {letter}")
        return {"as": self.labels[piece], "name": name, **self._printed(piece), **state}

    def _markers(self, piece: Piece) -> dict[str, int] | int:
        stats = dict.fromkeys((n.MARKERS, *piece.demands.bounds))
        named = [(name, stat) for stat in stats if (name := n.marker_in(stat)) is not None]
        counts = {name: k for name, stat in named if (k := self.sketch.number_of(piece, stat))}
        return counts[""] if list(counts) == [""] else counts

    def _name(self, piece: Piece, otherwise: str) -> str:
        if piece.demands.states.get("copy"):
            return self.card.name
        return next(iter(piece.demands.values("name")), otherwise)

    def _printed(self, piece: Piece) -> dict[str, Any]:
        sketch, stager = self.sketch, self.stager
        fields: dict[str, Any] = {}
        if piece.kind != stager.kinds_in(piece.start)[0]:
            fields["category"] = piece.kind
        fields["id"] = next(iter(piece.demands.values("number")), None)
        fields |= {"id": self.card.id} if piece.demands.states.get("copy") else {}
        fields["colors"] = self._colors(piece)
        for stat, kinds in sketch.terms.has_stat.items():
            if piece.kind in kinds and stat in stager.numbers:
                value = sketch.number_of(piece, stat)
                fields[stat] = value if value or stager.numbers[stat][0] else None
        words = self.card.glossary
        own = [word for word in piece.demands.values("keyword") if is_own_keyword(words, word)]
        usual = tuple(trait for trait in piece.demands.has if trait[1] not in own)
        bare = replace(piece, demands=replace(piece.demands, has=usual))
        lines = [keyword_line(sketch, piece.kind, word) for word in own]
        fields |= stager.card_fields(sketch, bare, lines + piece.text)
        states = piece.demands.states
        if states.get("flipped") or states.get("two_sided"):
            fields["back"] = {
                "name": self._name(piece, "Leader" if piece.kind == "leader" else "Back")
            }
            fields["back"] |= {"power": fields["power"]} if "power" in fields else {}
            if states.get("flipped") and fields["text"]:
                fields["back"]["text"] = fields.pop("text")
        if own or piece.text:
            fields |= written_words(self.card)
        return {key: value for key, value in fields.items() if value or value == 0}

    def _colors(self, piece: Piece) -> list[str]:
        demands = piece.demands
        colors = demands.values("color")
        barred = {getattr(each, "value", "") for each in demands.lacks if each.aspect == "color"}
        wanted = {True: 2, False: 1, None: int(bool(barred))}[demands.states.get("multicolored")]
        spare = [c for c in self.stager.samples("color") if c not in barred and c not in colors]
        return colors + spare[: max(wanted - len(colors), 0)]


def spelt(step: Mapping[str, Any], flat: bool) -> dict[str, Any]:
    """The step with `pick` as a plain list, which reads best, or else with a list a choice."""
    picks = list(step.get("pick", ()))
    while picks and not picks[-1]:
        picks.pop()
    if flat:
        picks = [card for pick in picks for card in (pick if isinstance(pick, list) else [pick])]
    return {k: v for k, v in step.items() if k != "pick"} | ({"pick": picks} if picks else {})
