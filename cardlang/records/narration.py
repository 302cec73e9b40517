"""Tells a game's events in plain words, as one player saw them or with nothing hidden."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, assert_never

from cardlang.kernel import events as e
from cardlang.kernel.state import BOTH_PLAYERS, NO_CARD, UNDER, Modifier, Outcome
from cardlang.language.nodes import REMOVED
from cardlang.records import effect_words
from cardlang.records.endless_loops import looping_cards
from cardlang.records.log import SEARCH, Log
from cardlang.records.names import Names
from cardlang.records.words import (
    PLAYERS,
    cards_counted,
    listed,
    markers_counted,
    side_up,
    tallied,
    words_of,
)

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

_MOVE = "{cards} {is} moved from {origin} to {place}"
_MOST_NAMED = 12

Kind = Literal["turn", "ability", "action", "value", "end"]
"""A `value` line tells a change in a derived value."""


_KINDS: dict[type, Kind] = {e.TurnBegan: "turn", e.GameEnded: "end"}


class Line(NamedTuple):
    event: int
    """The index of the event that it tells."""
    turn: int
    kind: Kind
    text: str


def narrate(
    game: "Game | Log",
    start: int = 0,
    viewer: int | None = None,
    *,
    players: Sequence[str] = PLAYERS,
    labels: Mapping[int, str] | None = None,
) -> list[str]:
    """The events from index `start`, a sentence a line. A `viewer` of None sees every card.

    `labels` gives cards other names, by uid.
    """
    return [line.text for line in story(game, start, viewer, players=players, labels=labels)]


def story(
    game: "Game | Log",
    start: int = 0,
    viewer: int | None = None,
    *,
    players: Sequence[str] = PLAYERS,
    labels: Mapping[int, str] | None = None,
) -> list[Line]:
    """As `narrate`, with where each line belongs and what kind it is."""
    if not isinstance(game, Log):
        from cardlang.records.recorder import record

        game = record(game, start)
    return list(_Narrator(Names(game, viewer, players, labels or {})).lines(start))


def result(game: str, outcome: Outcome, players: Sequence[str] = PLAYERS) -> str:
    """How a game ended, as a sentence."""
    reason = words_of(game).endings.get(outcome.reason, "{reason}")
    if outcome.winner is None:
        return f"The game is a draw: {reason.format(loser='each player', reason=outcome.reason)}."
    why = reason.format(loser=players[1 - outcome.winner], reason=outcome.reason)
    return f"{players[outcome.winner]} wins: {why}."


class _Narrator:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.log, self.state, self.words = names.log, names.state, names.words
        self.players = names.players
        self.values = list(self.log.printed)
        self.changes: dict[int, str] = {}

    def lines(self, start: int) -> Iterator[Line]:
        for index, event in enumerate(self.log.events):
            caption = self.log.captions.get(index, "")
            if isinstance(event, e.ModifierBegan):
                self.changes[event.modifier.id] = effect_words.change(event.modifier, caption)
            elif isinstance(event, e.Shown) and caption == SEARCH:
                self.names.searched.update(event.cards)
            # Cards are named as they lay before the event.
            told = self._tell(event, caption) if index >= start else []
            self.names.apply(event)
            for text in filter(None, told):
                yield Line(index, self.state.turn, _kind(event), _sentence(text))
            for text in self._revalue(index, event):
                if index >= start:
                    yield Line(index, self.state.turn, "value", _sentence(text))

    def _revalue(self, index: int, event: e.Event) -> Iterator[str]:
        moved = event.cards if isinstance(event, e.Moved) and event.why != "control" else ()
        revealed = event.cards if isinstance(event, e.Hidden) else ()
        for uid, now in self.log.values.get(index, {}).items():
            if isinstance(event, e.TurnBegan) and uid in self.log.values.get(index + 1, ()):
                continue  # the value is gone again before anything can depend on it
            before, self.values[uid] = self.values[uid], now
            if self.state.cards[uid].hidden:
                before = now  # it has no values, which is not to have 0
            elif uid in moved or uid in revealed:
                before = self.log.printed[uid]
            if self.names.sees(uid) and (changed := effect_words.differences(before, now)):
                zone = self.state.cards[uid].zone
                where = "" if self.state.zones[zone].in_play else f" in {self.words.zone(zone)}"
                yield f"{self.names.owned(uid)}{where}: {changed}"
            self.names.revalue(uid, now)

    def _tell(self, event: e.Event, caption: str) -> list[str]:
        names = self.names
        match event:
            case e.Created():
                return [self._created(event)]
            case e.Moved():
                return [self._moved(event, uids) for uids in names.by_pile(event.cards)]
            case e.Turned(cards, rested):
                return [self._turned(cards, rested)] if cards else []
            case e.Faced(cards, face_up):
                side = "face-up" if face_up else "face-down"
                return [
                    f"{names.several(uids, uids)} at {names.origin(uids)} {_be(uids)} turned {side}"
                    for uids in names.by_pile(cards)
                ]
            case e.Hidden(cards, hidden):
                mode = "Hidden Mode" if hidden else "Revealed Mode"
                return [f"{names.owned(card)} is switched to {mode}" for card in cards]
            case e.Flipped(card):
                shown = side_up(self.log.cards[card], not self.state.cards[card].flipped)
                return [f"{names.owned(card)} is flipped over, to {shown.name}"]
            case e.MarkersChanged(card, by, name):
                verb, markers = "gains" if by > 0 else "loses", markers_counted(abs(by), name)
                total = self.state.cards[card].markers_named(name) + by
                return [f"{names.owned(card)} {verb} {markers}, and has {total}"]
            case e.Reordered():
                return [self._reordered(event)]
            case e.Shown(cards, to):
                return [self._shown(uids, to) for uids in names.by_pile(cards)]
            case e.Concealed():
                return []
            case e.ModifierBegan(modifier):
                return [self._began(modifier)]
            case e.ModifiersEnded(ids):
                return [self._ended(each) for each in self.state.modifiers if each.id in ids]
            case e.Marked():
                return [self._marked(event)]
            case e.TurnBegan(turn, player):
                name = self.players[player]
                return [f"Turn {turn}: {name}" if turn else f"{name} goes first"]
            case e.GameEnded(winner, reason):
                ending = result(self.log.game, Outcome(winner, reason), self.players)
                return [*self._looped(), ending]
            case e.Noted():
                return [self._noted(event, caption)]
        assert_never(event)

    def _looped(self) -> list[str]:
        named = list(dict.fromkeys(map(self.names.owned, looping_cards(self.log.events))))
        return [f"The effects of {listed(named)} repeat without end"] if named else []

    def _created(self, event: e.Created) -> str:
        if not self.state.turn:
            return ""
        place, first = self.names.pile(event.player, event.zone), len(self.state.cards)
        if not self.names.is_among(self.state.audience(event.zone, event.player)):
            return f"{place} gains {cards_counted(event.count)}"
        new = tallied(card.name for card in self.log.cards[first : first + event.count])
        return f"{self.players[event.player]} creates {listed(new)}"

    def _moved(self, move: e.Moved, uids: list[int]) -> str:
        if move.why == "position" or self.state.cards[uids[0]].zone == move.to == "resolving":
            return ""
        names, first = self.names, self.state.cards[uids[0]]
        seen = [uid for uid in uids if names.will_see(move, uid)]
        is_ordered = move.to in self.words.ordered
        in_order = is_ordered and seen == uids and names.is_among(move.followed_by)
        holder = first.owner if move.holder is None else move.holder
        cards, player = names.several(uids, seen, in_order), self.players[holder]
        host = "" if move.host == NO_CARD else names.owned(move.host)
        place = f"under {host}" if host else names.pile(holder, move.to)
        if is_ordered:
            place = f"the {'top' if move.on_top else 'bottom'} of {place}"
        fields = {
            "player": player, "cards": cards, "owned": f"{player}'s {cards}", "is": _be(uids),
            "origin": names.origin(uids), "place": place, "host": host,
        }  # fmt: skip
        text = self.words.moves.get(self._verb(move, uids), _MOVE).format_map(fields)
        return text + ", rested" * move.rested + ", face-up" * move.face_up

    def _verb(self, move: e.Moved, uids: list[int]) -> str:
        are_tokens = self.log.tokens.issuperset(uids)
        if move.to == REMOVED and move.why not in ("ko", "use"):
            return "gone" if are_tokens else "removed"
        if move.to == UNDER and move.why == "give":
            return "tuck"
        if move.why == "declare" and self.names.side(uids[0]).category in self.words.placed:
            return "place"
        if move.why == "declare" and self._crosses(move, uids[0]):
            return "across"
        return "token" if are_tokens and move.why == "play" else move.why

    def _crosses(self, move: e.Moved, uid: int) -> bool:
        """Either player can have played a card that comes from the other side of the table."""
        card = self.state.cards[uid]
        side = card.owner if card.host == NO_CARD else self.state.cards[card.host].owner
        return side != (card.owner if move.holder is None else move.holder)

    def _turned(self, cards: Sequence[int], rested: bool) -> str:
        groups = []
        for player in (0, 1):
            if uids := [uid for uid in cards if self.state.cards[uid].owner == player]:
                groups.append(f"{self.players[player]}'s {self.names.visible(uids)}")
        return f"{listed(groups)} {_be(cards)} {'rested' if rested else 'set as active'}"

    def _reordered(self, event: e.Reordered) -> str:
        names = self.names
        pile = names.pile(event.player, event.zone)
        if not event.followed_by:
            return f"{pile} is shuffled"
        is_followed = names.is_among(event.followed_by) and any(map(names.sees, event.order))
        if not is_followed or len(event.order) > _MOST_NAMED:
            return f"{pile} is put in a new order"
        order = [names.name(uid) if names.sees(uid) else "a hidden card" for uid in event.order]
        return f"{pile} is put in this order, top first: {', '.join(order)}"

    def _shown(self, uids: list[int], to: int) -> str:
        names, first = self.names, self.state.cards[uids[0]]
        if (len(uids), first.zone, to) == (1, "life", 1 << first.owner) and not names.is_among(to):
            return ""  # damage shows a Life card to its owner only if it has a [Trigger]
        seen = [uid for uid in uids if names.is_among(to)] if len(uids) <= _MOST_NAMED else []
        cards, origin = names.several(uids, seen), names.origin(uids)
        if to == BOTH_PLAYERS:
            return f"{cards} {_be(uids)} revealed from {origin}"
        return f"{self.players[to >> 1]} looks at {cards} from {origin}"

    def _began(self, modifier: Modifier) -> str:
        change = self.changes[modifier.id]
        moment = effect_words.ending(modifier, self.state, self.players, self.words)
        player = self.players[modifier.player]
        if modifier.aspect == "copy":
            return f"{self.names.owned(modifier.card)} becomes {change} until {moment}"
        if modifier.card != NO_CARD:
            if modifier.aspect == "control":
                return f"{self.names.owned(modifier.card)} changes sides until {moment}"
            # Whom the words address. In an ability that is gained, that is the card's player.
            is_addressed = "your" in change.lower() and modifier.aspect != "abilities"
            giver = f" from {player}" * is_addressed
            return f"{self.names.owned(modifier.card)} gets {change}{giver} until {moment}"
        if modifier.aspect == "delayed":
            return f"An effect of {player}'s waits for {moment}: {change}"
        return f"An effect of {player}'s holds until {moment}: {change}"

    def _ended(self, modifier: Modifier) -> str:
        change = self.changes[modifier.id]
        if modifier.card == NO_CARD:
            verb = "is due" if modifier.aspect == "delayed" else "ends"
            return f"An effect of {self.players[modifier.player]}'s {verb}: {change}"
        if self.state.cards[modifier.card].era != modifier.era:
            return ""  # it ended when the card moved
        return f"An effect on {self.names.owned(modifier.card)} ends: {change}"

    def _marked(self, mark: e.Marked) -> str:
        topic, *rest = mark.name.split(" ")
        player = self.players[int(rest[-1])] if rest[-1:] in (["0"], ["1"]) else ""
        if topic == "skips":
            is_new = int(mark.value or 0) > int(self.state.marks.get(mark.name, 0))
            return f"{player} will skip their next {self.words.phase(rest[0])}" * is_new
        template = self.words.marks.get(topic, ("", ""))[mark.value is None]
        return template.format(player=player, value=mark.value)

    def _noted(self, note: e.Noted, caption: str) -> str:
        if note.what == "ability":
            source = self.names.source(note.cards[0])
            is_open = caption and self.names.has_seen(note.cards[0])
            return f'{source} activates "{caption}"' if is_open else f"{source} activates an effect"
        player, cards = self.players[note.player], [self.names.owned(uid) for uid in note.cards]
        match note.what:
            case "die" | "coin":
                return f"{player} {_rolled(note)}"
            case "skip":
                return f"{player} skips their {self.words.phase(note.words[0])}"
            case "perform":
                action = " ".join([*note.words, *map(str, note.numbers)])
                return f"{player} performs {action}" + f" on {listed(cards)}" * bool(cards)
        template = self.words.notes.get(note.what)
        if template is None:
            parts = [note.what.replace("_", " "), *note.words, *cards, *map(str, note.numbers)]
            return f"{player}: {', '.join(parts)}"
        verdict = "wins" if note.numbers[:1] >= note.numbers[1:2] else "loses"
        details = {"cards": cards, "numbers": note.numbers, "words": note.words}
        return template.format(player=player, verdict=verdict, **details)


def _rolled(note: e.Noted) -> str:
    if note.what == "coin":
        coins = "a coin" if len(note.words) == 1 else f"{len(note.words)} coins"
        return f"flips {coins}: {', '.join(note.words)}"
    sides, *dice = note.numbers
    if len(dice) == 1:
        return f"rolls a die with {sides} sides: {dice[0]}"
    return f"rolls {len(dice)} dice with {sides} sides: {' + '.join(map(str, dice))} = {sum(dice)}"


def _kind(event: e.Event) -> Kind:
    if isinstance(event, e.Noted) and event.what == "ability":
        return "ability"
    return _KINDS.get(type(event), "action")


def _be(cards: Sequence[int]) -> str:
    return "is" if len(cards) == 1 else "are"


def _sentence(text: str) -> str:
    text = "A" + text[1:] if text.startswith("a card in ") else text
    return text if text.endswith((".", '."')) else f"{text}."
