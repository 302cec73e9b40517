"""A game in progress: the kernel's machine, with cards whose text means something."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from operator import itemgetter
from typing import TYPE_CHECKING, Any, ClassVar, Self

from cardlang.cards import CardDefinition, Deck
from cardlang.interpreter import (
    areas,
    control,
    durations,
    effects,
    negation,
    shapes,
    snapshots,
    triggers,
    uses,
)
from cardlang.interpreter.card_steps import Manner
from cardlang.interpreter.dependencies import ALWAYS, EVERYTHING, Dependencies
from cardlang.interpreter.effects import Board, Table
from cardlang.interpreter.faces import Allowance, Face, Listener, Routine, Static
from cardlang.interpreter.happenings import ABOUT, EACH_THEIR_OWN, NO_SNAPSHOTS, Happening
from cardlang.interpreter.memory import Memory
from cardlang.interpreter.needs import needs_of
from cardlang.interpreter.queries import actor
from cardlang.interpreter.replacements import is_replaceable
from cardlang.interpreter.terms import Terms, is_count
from cardlang.interpreter.views import View
from cardlang.kernel.events import Event, Flipped, Hidden, ModifiersEnded, Moved, Reordered, Turned
from cardlang.kernel.machine import Frame, Machine
from cardlang.kernel.state import NO_CARD, UNDER, Card, Visibility, Zone
from cardlang.language.nodes import REMOVED, Ability, marker_in

if TYPE_CHECKING:
    from cardlang.interpreter.continuous_effects import Rule
    from cardlang.interpreter.face_compiler import FaceCompiler

_NO_SKILLS: frozenset[str] = frozenset()
_first, _second = itemgetter(0), itemgetter(1)


@cache
def _stat_aspects(stat: str) -> tuple[str, str, str] | None:
    """A number's own name, and those of the effects that set its base and that fix it.

    None for a count of what lies on or under a card, which no effect changes.
    """
    if is_count(stat):
        return None
    plain = stat.removeprefix("base_")
    return plain, f"base_{plain}", f"fixed_{plain}"


@lru_cache(maxsize=8192)
def _printed_traits(traits: frozenset[tuple[str, str]], aspect: str) -> frozenset[str]:
    return frozenset(value for of, value in traits if of == aspect)


@cache
def _context(uid: int, owner: int) -> Frame:
    """The frame in which a card reads its own words. It is never changed, so games share it."""
    return Frame((), owner, uid, "effect")


class Game(Machine, ABC):
    """Read `decision`, call `answer`, until there is an `outcome`."""

    # CPython slows every method call on an object whose dict has more than 30 keys.
    __slots__ = (
        "_always_watched",
        "_aspects",
        "_board",
        "_index",
        "_subjects",
        "_table",
        "attachments",
        "contexts",
        "decks",
        "departures",
        "designs",
        "distant_zones",
        "faces",
        "first",
        "heard_elsewhere",
        "heard_of_others",
        "history",
        "idle_runs",
        "lapses",
        "lent",
        "marks_arrivals",
        "modifiers_made",
        "must_stop",
        "normal_draws",
        "numbers_keywords",
        "past_abilities",
        "past_attachments",
        "past_histories",
        "past_searches",
        "recalled",
        "reshaped",
        "reshapes",
        "rules",
        "rules_idle_under",
        "set_off",
        "snapshots",
        "traits_change",
        "true_states",
        "unchanged",
        "used_elsewhere",
        "waiting",
        "zones_in_play",
    )  # fmt: skip

    name: ClassVar[str]
    terms: ClassVar[Terms]
    compiler: ClassVar["FaceCompiler"]
    zones: Mapping[str, Zone]
    """A class has those of its rules, and a game those of its cards' sets as well."""

    def __init__(
        self,
        faces: Sequence[Face],
        owners: Sequence[int],
        seed: int,
        ask_forced: bool,
        own_zones: Sequence[str] = (),
    ) -> None:
        needs = needs_of(self.compiler, frozenset(faces))
        if added := sorted(needs.zones.union(own_zones).difference(self.zones)):
            self.zones = {**self.zones, **dict.fromkeys(added, Zone(Visibility.EVERYONE))}
        super().__init__(self.zones, seed, ask_forced)
        self.faces = list(faces)
        """Each card as it now is, by uid. A player may see it only through `view`."""
        self.decks: tuple[Deck, ...] = ()
        """Empty if the game began from a position."""
        self.first = 0
        self.rules: Mapping[str, Any] = {}
        """Every rule setting of the game, by name."""
        self.reshapes = needs.reshapes
        """Whether cards can gain abilities or become copies, so that any event can reshape one."""
        self.reshaped: tuple[int, ...] = ()
        """The cards that have a face other than a printed one."""
        self.designs = needs.designs
        """Every face that a card of the game can show. Deck lists are no secret."""
        self.used_elsewhere = needs.used_elsewhere
        """Whether some ability is used at will from outside play."""
        self.marks_arrivals = needs.marks_arrivals
        self.heard_elsewhere = needs.heard_elsewhere
        """The kinds of happening that some ability can hear of from outside play."""
        self.true_states: frozenset[object] | None = None
        """The triggers whose condition was so when last asked. None in a game with no such text."""
        if needs.watches_states:
            self.true_states = frozenset()
        self.lapses: Mapping[int, durations.Lapse] = {}
        """By a modifier's id, what must stay so for it to last."""
        self.past_abilities: tuple[tuple[int, Ability], ...] = ()
        """Those that their card no longer had as they activated, each after how many events."""
        if self.reshapes:
            self.review = Game.keep_up
        self.contexts = list(map(_context, range(len(owners)), owners))
        self.lent: frozenset[int] = frozenset()
        """The cards that the player who does not own them holds."""
        self.zones_in_play = tuple(name for name, zone in self.zones.items() if zone.in_play)
        self.traits_change = needs.traits_change
        self.numbers_keywords = needs.numbers_keywords
        self.recalled = needs.recalled
        self.distant_zones = needs.distant_zones
        self.heard_of_others = needs.heard_of_others
        """The kinds of happening that can matter out of play, whichever card they are about."""
        self.history: tuple[tuple[str, Happening], ...] = ()
        """What has happened this turn, of the kinds that some card looks back on."""
        self.snapshots: tuple[snapshots.Snapshot | None, ...] = ()
        self.departures: Mapping[tuple[int, int], int] = {}
        """By uid and era, the number of the snapshot of each card as it left play."""
        self.unchanged: Mapping[int, int] = {}
        """By uid, that of each card just before the latest event that changed it."""
        if self.recalled & {snapshots.LEAVING, snapshots.CHANGING}:
            self.foresee = snapshots.foresee
        self.attachments: dict[int, tuple[Rule, Memory]] = {}
        """The rule behind each modifier that is more than a number or a word."""
        self.past_attachments: tuple[tuple[int, tuple[Rule, Memory]], ...] = ()
        """Every attachment there has been, so that a log can say what each was."""
        self.past_histories: tuple[tuple[int, tuple[tuple[str, Happening], ...]], ...] = ()
        """Every `history` there has been, after how many events: derived values depend on it."""
        self.past_searches: tuple[int, ...] = ()
        """The index of each event that showed a player the cards that they were searching for."""
        self.idle_runs: tuple[tuple[int, int], ...] = ()
        """A card and an ability's index, for each time that one resolved and did nothing."""
        self.normal_draws: tuple[int, ...] = ()
        """The cards that were drawn at the start of a turn, and not by an effect."""
        self.modifiers_made = 0
        self.waiting: tuple[triggers.Waiting, ...] = ()
        self.set_off: tuple[triggers.Waiting, ...] = ()
        """Effects that come after all those that are `waiting`."""
        self.must_stop = False
        """A loop has gone on long enough, and whoever can stop it does (11-1-1-2)."""
        self._board: Board | None = None
        self._index: areas.Index | None = None
        self._table: Table = {}
        self._subjects: set[object] | None = None
        self._aspects: set[str] | None = None
        self._always_watched: Dependencies | None = None
        self.rules_idle_under: Table | None = None
        """While this is the table of effects, `process_rules` has nothing to do."""

    def fork(self) -> Self:
        twin = super().fork()
        twin.faces = list(self.faces)
        twin.attachments = dict(self.attachments)
        return twin

    def view(self, player: int) -> View:
        """All that this player may know. It stays as it is when the game moves on."""
        return View(self, player).keep()

    def definition(self, uid: int) -> CardDefinition:
        """What the card is now, which for a copy is what it copies."""
        return self.faces[uid].definition

    def printed(self, uid: int) -> CardDefinition:
        return self.faces[uid].front.definition

    def can_hold_markers(self, card: Card) -> bool:
        """In play, in a set's own zone, removed from the game, or being played with some."""
        if card.hidden:
            return False
        if card.markers and card.zone in self.terms.passing:
            return True
        is_set_aside = card.zone == REMOVED or card.zone not in type(self).zones
        return card.zone in self.zones_in_play or (is_set_aside and not self.is_gone(card))

    def is_gone(self, card: Card) -> bool:
        """A token that has left play lies among the removed cards, and is not one of them."""
        return card.zone == REMOVED and self.faces[card.uid].is_token

    # Derived values

    @property
    def board(self) -> Board:
        if self._board is None:
            self._board = Board(self)
        return self._board

    @property
    def index(self) -> areas.Index:
        if self._index is None:
            self._index = areas.Index(self)
        return self._index

    def forget_abilities(self) -> None:
        self._board = None

    def forget_index(self) -> None:
        self._index = self._always_watched = None

    def forget_board(self) -> None:
        self._board = None
        self.changed = True

    def forget_faces(self) -> None:
        """Call it when a card's face has been exchanged for another."""
        self.forget_index()
        self.forget_board()
        if self.reshapes:
            self.effects()

    def show_sides(self, uids: Sequence[int]) -> None:
        """Call it when cards may have been turned over."""
        for uid in uids:
            self.faces[uid] = shapes.side_up(self, self.state.cards[uid])
        self.forget_faces()

    def follow(self, event: Event) -> None:
        """Show the sides that an event has just left up."""
        if type(event) is Flipped:
            self.show_sides([event.card])
        elif type(event) is Hidden or (type(event) is Moved and event.unflips):
            self.show_sides(event.cards)

    def keep_up(self, event: Event) -> None:
        """After each event, in a game where one can change a face or end an effect."""
        if not self.stack:  # the table is being laid out
            return
        if type(event) is Moved:
            self._board = None
        self.follow(event)
        if self.reshapes:
            self.effects()
        if self.lapses:
            durations.end_lapsed(self)

    def effects(self) -> Table:
        if self.changed:
            self.changed = False
            if self.reshapes:
                shapes.settle(self)
            else:
                self.fill_table()
        return self._table

    def fill_table(self) -> Table:
        """A table is never filled twice, so forks share it, and a new one shows a change."""
        table = self._table = {}
        board = self._board or self.board
        watched = self.watched = set(self._always_watched or self._watched_by_any_table())
        if board.statics or self.state.modifiers or self.distant_zones:
            effects.fill(self, table, watched)
        if self.review:
            watched |= EVERYTHING
        self._subjects = self._aspects = None
        return table

    def _watched_by_any_table(self) -> Dependencies:
        distant = self.index.distant if self.distant_zones else ()
        self._always_watched = ALWAYS.union(self.zones_in_play, distant)
        return self._always_watched

    def subjects(self) -> set[object]:
        """The uids and the kinds of happening that some effect is about. Most are not."""
        table = self.effects() if self.changed else self._table
        if self._subjects is None:
            self._subjects = set(map(_second, table))
        return self._subjects

    def aspects(self) -> set[str]:
        """What the effects in force change."""
        table = self.effects() if self.changed else self._table
        if self._aspects is None:
            self._aspects = set(map(_first, table))
        return self._aspects

    def stat(self, card: Card, stat: str) -> int:
        """The current `power`, `cost`, `base_power`, ... of a card."""
        if (aspects := _stat_aspects(stat)) is None:
            return self._counted(card, stat)
        table, uid = self.effects() if self.changed else self._table, card.uid
        plain, base, fixed = aspects
        value: int = getattr(self.faces[uid], plain, 0)
        if table and (base, uid) in table:
            value = max(table[base, uid])  # 4-9-2-1
        if stat == base:
            return value
        value += self.bonus(card, stat)
        if table and (fixed, uid) in table:
            value = max(table[fixed, uid])
        elif table and (stat, uid) in table:
            value += sum(table[stat, uid])
        return value if stat == "power" or value > 0 else 0  # 1-3-6

    def _counted(self, card: Card, stat: str) -> int:
        if stat in ("under", "given"):
            return len(getattr(card, stat))
        if name := marker_in(stat):
            return card.markers_named(name)
        is_own_count = card.zone in self.terms.marked
        return card.markers if is_own_count else sum(card.all_markers.values())

    def shown_power(self, card: Card) -> int:
        """The power that the card would fight with now."""
        return self.stat(card, "power")

    def has(self, card: Card, keyword: str) -> bool:
        table, uid = self.effects() if self.changed else self._table, card.uid
        if not table:
            return keyword in self.faces[uid].keywords
        if ("negated", uid) in table or ("negated skill", uid) in table:
            return negation.keeps(self, card, keyword)
        return keyword in self.faces[uid].keywords or keyword in table.get(("keyword", uid), ())

    def keywords(self, card: Card) -> frozenset[str]:
        table, uid = self.effects(), card.uid
        gained = table.get(("keyword", uid), ())
        if not (gained or ("negated", uid) in table or ("negated skill", uid) in table):
            return self.faces[uid].keywords
        every = self.faces[card.uid].keywords.union(gained)
        return frozenset([keyword for keyword in every if self.has(card, keyword)])

    def traits(self, card: Card, aspect: str) -> frozenset[str]:
        """Its names, types, colours or attributes, as `name_key` gives them."""
        printed = _printed_traits(self.faces[card.uid].traits, aspect)
        table = self.effects() if self.changed else self._table
        gained = table and table.get((aspect, card.uid))
        return printed.union(gained) if gained else printed

    def is_negated(self, uid: int) -> bool:
        return ("negated", uid) in self.effects()

    def turns_taken(self, player: int) -> int:
        return (self.state.turn + (self.state.turn_player == player)) // 2

    def is_ready(self, routine: Routine, frame: Frame) -> bool:
        """Whether the ability's conditions hold and it has a use left."""
        if routine.conditions and not routine.conditions(self, frame):
            return False
        for allowance in routine.allowances:
            if not self.has_use_left(allowance, self.state.cards[frame.source]):
                return False
        return True

    def is_off(self, ability: Routine | Static, uid: int) -> bool:
        """Whether this ability of the card is negated."""
        if not (table := self.effects() if self.changed else self._table):
            return False
        is_touched = ("negated", uid) in table or ("negated skill", uid) in table
        return is_touched and negation.silences(self, ability, uid)

    def spend(self, routine: Routine, uid: int) -> None:
        """Count a use of a limited ability."""
        for allowance in routine.allowances:
            self.count_use(allowance, self.state.cards[uid])

    def has_use_left(self, allowance: Allowance, card: Card) -> bool:
        return uses.so_far(self, allowance, card) < allowance.times

    def count_use(self, allowance: Allowance, card: Card) -> None:
        self.emit(uses.one_more(self, allowance, card))

    # Happenings

    def happening(self, card: Card, frame: Frame, to: str = "") -> Happening:
        """Something that this frame does to a card."""
        name, numbers = frame.values.get(ABOUT, ("", ()))
        doer = card.owner if EACH_THEIR_OWN in frame.values else actor(frame)
        return tuple.__new__(Happening, (  # twice as quick as a call of the class
            card.uid, doer, frame.cause, frame.source, frame.player, NO_CARD, card.zone, to,
            "", frame.values.get("skills", _NO_SKILLS), NO_SNAPSHOTS, name, numbers, None,
            card.host,
        ))  # fmt: skip

    def forbids(self, kind: str, happening: Happening) -> bool:
        for uid, matches, frame in self.effects().get(("cannot", kind), ()):
            if uid in (NO_CARD, happening.card) and matches(self, frame, happening):
                return True
        return False

    def allows(self, kinds: Sequence[str], card: Card, frame: Frame, to: str = "") -> bool:
        table = self.effects() if self.changed else self._table  # asked constantly
        if not table:
            return True
        if ("cannot", "affect") in table and frame.cause == "effect" and "choose" not in kinds:
            kinds = (*kinds, "affect")
        for kind in kinds:
            if ("cannot", kind) in table and self.forbids(kind, self.happening(card, frame, to)):
                return False
        return True

    def is_heard(self, kind: str) -> bool:
        """Whether any ability could care. Most happenings concern none, and are never built."""
        board = self._board or self.board
        if not (kind in board.audible or self.attachments):
            return False
        return (
            kind in board.triggers
            or kind in self.recalled
            or (kind in self.heard_elsewhere and (kind, False) in self.index.listening)
            or (bool(self.attachments) and ("watch", kind) in self.effects())
        )

    def is_heard_of(self, kind: str, cards: Iterable[Card]) -> bool:
        """`is_heard`, for what happens to these cards. Most abilities hear only of their own."""
        board = self._board or self.board
        if not (kind in board.audible or self.attachments):
            return False
        if kind in board.heard_of_others or kind in self.heard_of_others or self.attachments:
            return self.is_heard(kind)
        for card in cards:
            face = self.faces[card.uid]
            if kind in face.triggers or face.listening:
                return self.is_heard(kind)
        return False

    def notice(self, kind: str, *happenings: Happening, moving: bool = False) -> None:
        if self.is_heard(kind):
            triggers.collect(self, (kind,), happenings, moving)

    def notice_moment(self, kind: str, player: int, name: str = "") -> None:
        """A point in a turn or a battle, which is about no card."""
        if self.is_heard(kind):
            triggers.collect(self, (kind,), [Happening(NO_CARD, player, name=name)])

    def notice_states(self) -> None:
        if self.true_states is not None and self.state.turn:
            triggers.collect_states(self, self.true_states)
            self._end_if_no_longer_spared()

    def _end_if_no_longer_spared(self) -> None:
        """A player whose deck ran out under a ban on losing so loses once the ban is gone."""
        for player, piles in enumerate(self.state.piles):
            if piles["deck"] or self.outcome or is_replaceable(self, "deck_out"):
                continue
            if not self.forbids("deck_out", Happening(piles["leader"][0].uid, player)):
                self.end(1 - player, "empty deck")

    def notice_done(self, kind: str, cards: Sequence[Card], frame: Frame) -> None:
        if self.is_heard_of(kind, cards):
            triggers.collect(self, (kind,), [self.happening(card, frame) for card in cards])

    # Changes that every game makes in the same way

    def relocate(
        self,
        cards: Sequence[Card],
        to: str,
        frame: Frame,
        kinds: Sequence[str] = ("move",),
        why: str = "",
        **placing: Any,
    ) -> None:
        """Move cards that nothing stops or replaces. Abilities see them as they just were."""
        if not cards:
            return
        if to == UNDER and kinds:
            kinds = (*kinds, "cover")
        uids, origins, leaving, is_heard, is_carried = [], set(), [], False, False
        holder = placing.pop("holder", None)
        for card in cards:
            uids.append(card.uid)
            origins.add((card.owner, card.zone))
            if card.zone in self.zones_in_play:
                leaving.append(card)
                is_carried |= card.flipped
            face = self.faces[card.uid]
            if card.hidden or face.is_token or holder not in (None, card.owner):
                is_carried = True
            if face.triggers and not face.triggers.keys().isdisjoint(kinds):
                is_heard = True
        for kind in kinds:
            is_heard = is_heard or self.is_heard_of(kind, cards)
        if is_heard:
            moving = [self.happening(card, frame, to) for card in cards if card.zone != to]
            triggers.collect(self, kinds, moving, moving=not placing.get("same_object"))
        tucking = self.tucking(cards, frame) if to == UNDER else ()
        moved = Moved(tuple(uids), to, why or kinds[0], **placing)
        if is_carried or self.lent:
            moved.holder = holder
            self.carry(moved)
        else:
            self.emit(moved)
        if leaving or to in self.zones_in_play:
            self.forget_board()
        for card in leaving:
            self.left_play(card)
        if tucking:
            self.notice_tucked(tucking)
        self.after_move(origins)

    def tucking(self, cards: Sequence[Card], frame: Frame) -> list[Happening]:
        """What `notice_tucked` is to tell, once these cards lie under another."""
        return [self.happening(card, frame) for card in cards]

    def notice_tucked(self, tucking: Sequence[Happening]) -> None:
        if self.is_heard("tuck"):
            cards = [(each, self.state.cards[each.card]) for each in tucking]
            tucked = [it._replace(other=c.host) for it, c in cards if c.zone == UNDER]
            self.notice("tuck", *tucked)

    def carry(self, moved: Moved) -> None:
        """Tokens that cannot stay in the game leave it, and other cards turn to their fronts."""
        cards = [self.state.cards[uid] for uid in moved.cards]
        gone = tuple([card.uid for card in cards if self.vanishes(card, moved.to)])
        others = tuple([uid for uid in moved.cards if uid not in gone])
        turned = [card for card in cards if card.flipped or card.hidden]
        unflips = any(self.faces[card.uid].kind != "leader" for card in turned)
        for part in (Moved(gone, REMOVED, moved.why), replace(moved, cards=others)):
            if part.cards:
                part.unflips = unflips
                control.move(self, part)
                self.follow(part)

    def vanishes(self, card: Card, to: str) -> bool:
        is_token = self.faces[card.uid].is_token
        return is_token and to not in self.zones_in_play and to not in self.terms.passing

    def turn(self, cards: Sequence[Card], rested: bool, frame: Frame) -> None:
        if cards:
            self.emit(Turned(tuple([card.uid for card in cards]), rested))
            self.notice_done("rest" if rested else "set_active", cards, frame)

    def shuffle(self, player: int, zone: str) -> None:
        uids = sorted([card.uid for card in self.state.piles[player][zone]])
        self.emit(Reordered(player, zone, self.shuffled(uids)))

    def due(self, moment: str) -> list[int]:
        """The ids of the modifiers that end at this moment of the present turn."""
        state = self.state
        return [m.id for m in state.modifiers if durations.ends_at(state, m, moment)]

    def end_modifiers(self, ids: Sequence[int], releasing: bool = False) -> None:
        """What one of them was to undo is then set off and, if `releasing`, what it put off."""
        if not ids:
            return
        if self.lapses:
            self.lapses = {kept: it for kept, it in self.lapses.items() if kept not in ids}
        for ended in ids if self.attachments else ():
            triggers.release(self, ended, releasing)
        self.emit(ModifiersEnded(tuple(ids)))
        for ended in ids:
            self.attachments.pop(ended, None)

    def expire(self, moment: str) -> None:
        if self.state.modifiers:
            self.end_modifiers(self.due(moment))

    # What each game does in its own way

    @abstractmethod
    def bonus(self, card: Card, stat: str) -> int:
        """What the rules themselves add to one of a card's numbers."""

    @abstractmethod
    def left_play(self, card: Card) -> None: ...

    @abstractmethod
    def after_move(self, origins: set[tuple[int, str]]) -> None:
        """Rule processing, given the piles that have lost cards. It may push a frame."""

    @abstractmethod
    def put_in_play(self, cards: Sequence[Card], cause: Frame, manner: Manner) -> None:
        """Push the frame that plays these cards, on the side of whoever acts."""

    @abstractmethod
    def use_card(self, card: Card, frame: Frame, timing: str) -> None:
        """Push the frame that uses a card's ability of this timing, or else the card itself."""

    @abstractmethod
    def can_afford(self, player: int, cards: Sequence[Card]) -> bool:
        """Whether the player could pay the costs of playing them all."""

    @abstractmethod
    def deal_damage(self, player: int, amount: int, cause: Frame) -> None:
        """Push the frame that deals damage."""

    @abstractmethod
    def take_control(self, cards: Sequence[Card], cause: Frame) -> None:
        """Push the frames that make room for these cards, and bring them to whoever acts."""

    def turning_over(self, card: Card) -> None:
        """What the rules do as a card is about to show its other side."""

    def lost_markers(self, card: Card) -> None:
        """What the rules do when a card has lost markers with no name."""

    def listening_elsewhere(
        self, kind: str, replacing: bool, about: Container[int] | None = None
    ) -> Sequence[tuple[Listener, int]]:
        """The triggers, or replacements, that are at work on cards that are not in play.

        Given the cards that it is `about`, without those that hear only of some other.
        """
        if kind not in self.heard_elsewhere:
            return ()
        if not (listening := (self._index or self.index).listening.get((kind, replacing))):
            return ()
        cards = self.state.cards
        return [
            (listener, uid)
            for uid, zones, listener in listening
            if about is None or uid in about or not listener.only_itself
            if cards[uid].zone in zones and self.is_at_work(cards[uid])
        ]

    def is_at_work(self, card: Card) -> bool:
        """Whether the abilities of a card that is out of play can work at all."""
        if self.is_gone(card):
            return False
        if self.terms.works_unseen or card.face_up:
            return True
        return self.zones[card.zone].visibility is not Visibility.NOBODY

    def process_rules(self) -> bool:
        """What the rules do by themselves between effects. Returns whether anything was done."""
        return False

    def next_to_resolve(self) -> tuple[triggers.Waiting, ...]:
        """The effects of which one player now picks one (8-6-1)."""
        if not self.waiting:
            self.waiting, self.set_off = self.set_off, ()
        first = tuple(w for w in self.waiting if w.memory.frame.player == self.state.turn_player)
        return first or self.waiting
