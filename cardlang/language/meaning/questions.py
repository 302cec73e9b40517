"""Resolves conditions, amounts and patterns of happenings."""

from dataclasses import replace
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.filters import canonical, hosts_of, is_picked_out, joined, kind_of
from cardlang.language.meaning.cards import CardResolver, is_one_card
from cardlang.language.meaning.descriptions import picked_from
from cardlang.language.meaning.needs import ASKED, FIGHTERS_DEEDS, IN_PLAY_ONLY, Need, kinds_having
from cardlang.language.meaning.variables import AGENT, Section, Standing, Variable
from cardlang.language.parsing import surface as s
from cardlang.language.problems import Refusal
from cardlang.language.tree import map_children, rewrite, walk
from cardlang.language.vocabulary import Vocabulary

_OWN_DEEDS = ("play", "use", "combo")
_MOVES = ("move", "trash")
_HAVE_ORIGIN = (*_MOVES, "play", "combo", "use", "tuck")
_ROLES = {
    "ko": ("knocked_out",), "play": ("played",), "combo": ("played",), "rest": ("rested",),
    "trash": ("trashed", "moved"), "move": ("moved",), "draw": (n.DRAWN,),
    "playing": ("playing", "played"),
}  # fmt: skip
_STATE_BEFORE = {"set_active": n.Is("state", "rested"), "rest": n.Is("state", "active")}
_ANYWHERE_AFTER = (
    "combo",
    "use",
    "ability",
    "face_up",
    "cover",
    "rest",
    "set_active",
    "perform",
    "tuck",
)
_FIGHTS = ("attack", "attacked", "block", "blocked", "battle", "battle_end", "defeat")


class QuestionResolver(CardResolver):
    last_actor: object = None
    last_step = 0
    """When, by the clock, the step that an "If you do" would ask about was named."""
    trigger: s.Events = ()

    # Conditions

    def _DoneBy(self, node: s.DoneBy) -> n.Did:
        if self.last_actor is None or (
            node.player is not s.EITHER and self.subject(node.player) != self.last_actor
        ):
            raise Refusal(
                "unbound-reference", "that player was not told to do anything just before"
            )
        self.depend_on(self.last_step)
        return n.Did()

    def _Turn(self, node: n.Turn) -> n.Turn:
        if (player := self.player(node.player)) not in s.SIDES:
            raise Refusal("unclear-player", "say whose turn is meant")
        return n.Turn(player)

    def _Moment(self, node: n.Moment) -> n.Moment:
        player = None if node.player in (n.Player.BOTH, s.EITHER) else self.player(node.player)
        if node.player and player in (None, *s.ANYONE):
            raise Refusal("unclear-player", "say whose turn is meant")
        return n.Moment(node.at, player, self.needing(ASKED, node.holds))

    def _Matches(self, node: n.Matches) -> n.Matches:
        stats = [
            kinds_having(item.stat, self.game) for item in node.filters if isinstance(item, n.Limit)
        ]
        has_mode = any(item in _STATE_BEFORE.values() for item in walk(node.filters))
        need = replace(
            ASKED,
            verb="have that",
            kinds=next(filter(None, stats), None),
            past=node.past or has_mode,
        )
        filters = tuple(item for item in node.filters if item != s.ALREADY)
        if isinstance(node.cards, s.Mention):
            cards, variable = self.recall(node.cards, need)
            self.check_is_one(node.cards, variable)
            self.touch(variable)
            if (
                node.past
                and s.ALREADY not in node.filters
                and n.Is("state", "rested") in filters
                and variable.deeds[-1:]
                and variable.deeds[-1][0] == "rested"
            ):
                hint = 'write "was already rested" or "was rested this way"'
                raise Refusal("ambiguous", "this could be before or after it is rested", hint=hint)
            if s.RIVAL in walk(filters):
                filters = self._with_rival(filters, cards, variable)
        else:
            cards = self.needing(need, node.cards)
            for group in getattr(cards, "among", ()):
                if isinstance(group, n.Group):
                    self._require(group, need)
            if cards != n.This():
                self.fixed(cards, plural=not _is_single(cards, self.game))
            elif self.game.text_needs_field and n.Is("state", "face_up") in filters:
                raise Refusal("wrong-place", "a card's text does nothing while it is a Life card")
            else:
                self.this()
        running = self.running
        bound = canonical(self.needing(ASKED, item) for item in filters)
        self.running = running
        return n.Matches(cards, bound, node.past)

    def _with_rival(
        self, filters: tuple[n.Filter, ...], cards: n.Target, variable: Variable
    ) -> tuple[n.Filter, ...]:
        owner = getattr(cards, "owner", None) or variable.owner
        if owner not in s.SIDES:
            raise Refusal("unclear-card", 'say what it is compared with, after "than"')
        rival = s.Mention("that", owner=s.SIDES[owner is n.Player.YOU], plural=False)
        return rewrite(filters, lambda node: rival if node == s.RIVAL else node)

    def _Alike(self, node: n.Alike) -> n.Alike:
        if getattr(node.cards, "plural", None) is False:
            raise Refusal("unclear-card", 'say what it is compared with, after "as"')
        return replace(node, cards=self.needing(ASKED, node.cards))

    def _StatOf(self, node: n.StatOf) -> n.StatOf:
        if not node.stat:
            raise Refusal("unclear-card", "say which of that card's numbers is meant")
        kinds = kinds_having(node.stat, self.game)
        need = replace(
            ASKED, verb=f"have a {node.stat.replace('_', ' ')}", kinds=kinds, past=node.past
        )
        cards = self.needing(need, node.cards)
        for group in getattr(cards, "among", ()):
            if isinstance(group, n.Group):
                self._require(group, need)
        return replace(node, cards=cards)

    def _Utmost(self, node: n.Utmost) -> n.Utmost:
        return replace(node, cards=self._StatOf(n.StatOf(node.stat, node.cards)).cards)

    def _Count(self, node: n.Count) -> n.Amount:
        pools: list[n.Pool] = []
        for pool in node.among:
            bound: Any = self.needing(ASKED, pool)
            among = [
                f
                for f in getattr(bound, "filters", ())
                if isinstance(f, n.Among) and isinstance(f.cards, n.Select)
            ]
            bound = self._out_of(bound, among[0]) if among else bound
            pools += getattr(bound, "parts", None) or getattr(bound, "among", None) or (bound,)
        self.counted += [
            pool for pool in pools if isinstance(pool, n.Group) and not is_picked_out(pool)
        ]
        return n.Count(tuple(map(self._as_a_whole, pools)))

    def _as_a_whole(self, pool: n.Pool) -> n.Pool:
        """While none has been taken, what is left of some cards is all of them."""

        def whole(node: Any) -> Any:
            is_rest = isinstance(node, n.Ref) and node.role == "rest"
            return (
                replace(node, role="that")
                if is_rest and not getattr(self.known.get(node.label), "picked_from", True)
                else node
            )

        return rewrite(pool, whole) if isinstance(pool, n.Group) and is_picked_out(pool) else pool

    def _Compare(self, node: n.Compare) -> n.Compare:
        bound = map_children(node, self.visit)
        if isinstance(node.right, int) and node.operator in (">=", "==", ">") and node.right > 0:
            self._counted(bound.left, node.right > 1 or None)
        return bound

    def _SoMany(self, node: s.SoMany) -> n.Compare:
        bound = self._Compare(n.Compare(node.left, node.operator, node.right))
        match bound:
            case n.Compare(n.Count((n.Ref(label=label),)), _, int(number)) if label in self.known:
                count = getattr(self.known[label].said, "count", n.ALL)
                if count.least == 0 and isinstance(count.most, int) and number < count.most:
                    readings = (bound, replace(bound, operator="=="))
                    return self.choices.among(readings, "this could be exactly or at least so many")
        return bound

    def _Depth(self, node: n.Depth) -> n.Depth:
        owner = self.owner(node.owner)
        if owner is None:
            raise Refusal("unclear-player", "say whose deck it is")
        return n.Depth(owner, self.filters(node.filters))

    def _Scaled(self, node: n.Scaled) -> n.Scaled:
        bound = map_children(node, self.visit)
        self._counted(bound.of, True)
        return bound

    def _counted(self, amount: n.Amount, plural: bool | None) -> None:
        if not isinstance(amount, n.Count):
            return
        running = self.running
        if all(n.Among(n.This()) in getattr(pool, "filters", ()) for pool in amount.among):
            self.this().zones = self.game.place_of(getattr(amount.among[0], "zones", ()))
        elif isinstance(amount.among[0], n.Ref) and amount.among[0].label in self.known:
            self.touch(self.known[amount.among[0].label]).recalled = True
        elif all(isinstance(pool, n.Group) for pool in amount.among):
            sources = [
                self.known.get(ref.label) for pool in amount.among for ref in picked_from(pool)
            ]
            if sources and sources[0] and sources[0].plural is False:
                self.touch(sources[0]).recalled = True
                return
            each = s.with_player(amount.among, n.Player.ACTOR, None, "owner")
            variable = self.fixed(n.Select(n.ALL, each), Standing.COUNTED, plural)
            variable.zones = self._zones_of(amount.among[0])
            self.running = running

    def _Happened(self, node: n.Happened) -> n.Condition:
        events = self.events((node.event,), past=True)
        if events[0].subject == (n.This(),):
            self.this()
        elif len(events[0].subject) == 1 and _is_single(
            n.Select(n.ALL, events[0].subject), self.game
        ):
            self.fixed(n.Select(n.ALL, events[0].subject))
        return joined(n.Or, [n.Happened(event, node.in_battle, node.ever) for event in events])

    def _Times(self, node: n.Times) -> n.Amount:
        each = tuple(map(n.Times, self.events((node.event,), past=True)))
        if each[0].event.subject == (n.This(),):
            self.this()
        return n.Sum(each) if each[1:] else each[0]

    def _JustHappened(self, node: s.JustHappened) -> n.Condition:
        """ "If this card was played from ..." is about its last play, whenever that was."""
        happens = node.event.happens
        is_its_own = all((e.happens, e.subject) == (happens, (n.This(),)) for e in self.trigger)
        is_timed = self.statement.heading.timings == (f"on_{happens}",)
        is_recent = is_timed or (self.trigger and is_its_own) or happens in ("combo", "use")
        if not is_recent and happens != "play":
            raise Refusal("unclear-trigger", 'say when that was: add "during this turn"')
        return self._Happened(replace(node, ever=not is_recent))

    # Happenings

    def _Cause(self, node: n.Cause) -> n.Cause:
        return replace(
            node, player=self.owner(node.player), source=self.needing(Need(), node.source)
        )

    def _When(self, node: n.When) -> n.When:
        event, *others = self.events((node,))
        if others:
            raise Refusal("unclear-list", "say this of each kind of card by itself")
        return event

    def events(self, events: s.Events, past: bool = False) -> s.Events:
        parts = [part for event in events for part in self._played_or_used(event)]
        return tuple(self._event(each, past) for part in parts for each in self._by_origin(part))

    def _by_origin(self, event: n.When) -> s.Events:
        """ "When you play an A from your trash or a B" is an event for each place."""
        subjects: dict[tuple[str, ...], list[n.Pool]] = {}
        for pool in event.subject:
            subjects.setdefault(self._place_of(event, pool)[0], []).append(pool)
        if len(subjects) < 2 or event.least or event.nth:
            return (event,)
        return tuple(replace(event, subject=tuple(pools)) for pools in subjects.values())

    def _played_or_used(self, event: n.When) -> s.Events:
        """People "play" an Event or an Extra, where the rules activate it."""
        used = tuple(
            p for p in event.subject if isinstance(p, n.Group) and kind_of(p) in self.game.used
        )
        if event.happens != "play" or not used:
            return (event,)
        played = tuple(pool for pool in event.subject if pool not in used)
        activated = replace(event, happens="use", subject=used)
        return (replace(event, subject=played), activated) if played else (activated,)

    def _event(self, event: n.When, past: bool) -> n.When:
        player, event = self.owner(event.player), _from_under(event)
        places = [self._place_of(event, pool) for pool in event.subject]
        origins = {origin for origin, _ in places}
        said, origin = self.zones(event.origin), next(iter(origins), ())
        if len(origins) > 1:
            raise Refusal("two-places", "give each place an event of its own")
        if said and origin not in ((), (n.FIELD,), said):
            raise Refusal("two-places", "this names two places for the same cards")
        need = Need(
            "do that", self.game.fighters if event.happens in FIGHTERS_DEEDS else None, past=past
        )
        subject = self._pools(tuple(pool for _, pool in places), need)
        if before := _STATE_BEFORE.get(event.happens):  # it is so no longer once this has happened
            subject = tuple(
                replace(p, filters=tuple(f for f in p.filters if f != before))
                if isinstance(p, n.Group)
                else p
                for p in subject
            )
        rest = map_children(replace(event, subject=(), other=(), under=(), player=None), self.visit)
        return replace(
            rest, subject=() if subject == (n.Group(),) else subject, player=player,
            other=self._pools(event.other, Need()), origin=said or origin,
            under=self._pools(event.under, Need()),
        )  # fmt: skip

    def _pools(self, pools: tuple[n.Pool, ...], need: Need) -> tuple[n.Pool, ...]:
        bound = self.needing(need, pools)
        return tuple(
            pool
            for each in bound
            for pool in getattr(each, "parts", None) or getattr(each, "among", None) or (each,)
        )

    def _place_of(self, event: n.When, pool: n.Pool) -> tuple[tuple[str, ...], n.Pool]:
        """The place that is said of a subject is where it comes from, unless it stays there."""
        if not isinstance(pool, n.Group):
            return ((n.FIELD,) if event.happens in _MOVES else ()), pool
        is_anyones = pool.owner is s.OWNER and bool(pool.zones)  # "from their owners' hands"
        bare = replace(pool, zones=(), owner=None if is_anyones else pool.owner)
        if pool.zones in ((), (s.UNSAID,), (n.FIELD,)):
            in_play = pool.zones == (n.FIELD,) or (
                not pool.zones and kind_of(pool) not in self.game.used
            )
            leaves = event.happens in _MOVES and event.to not in self.game.in_play
            return ((n.FIELD,) if in_play and leaves else ()), bare
        if event.happens in _HAVE_ORIGIN:
            return self.zones(pool.zones), bare
        if event.happens in ("ability", "waive"):  # some abilities are used from outside play
            return (), pool
        if event.happens == "face_up" and pool.zones == ("life",):
            return (), bare
        is_marked = event.happens in ("mark", "unmark") and self.game.unmarked_zones.isdisjoint(
            pool.zones
        )
        if not (is_marked or set(pool.zones) & (self.game.in_play | self.game.beside_field)):
            raise Refusal("wrong-place", "this happens only to cards in play")
        return (), pool

    def trigger_on(self, said: s.Events, is_yet_to_happen: bool = False) -> s.Events:
        """Resolves the events that set an ability off, and declares their cards."""
        outer, self.section = self.section, Section.TRIGGER
        events: s.Events = ()
        for event in said:  # "when you play this card or it attacks"
            events += self.events((event,))
            if events[0].subject == (n.This(),):
                self.this()
        self.trigger = events
        subjects = tuple(
            dict.fromkeys(
                pool for event in events for pool in event.subject or (n.Group(event.player),)
            )
        )
        others = tuple(dict.fromkeys(pool for event in events for pool in event.other))
        sources = tuple(dict.fromkeys(p for e in events if e.cause for p in e.cause.source))
        if n.This() in others:
            self.this()
        elif n.This() in sources and n.This() not in subjects:
            is_possessor = all(e.cause and e.cause.how == "effect" for e in events)
            self.this().section = Section.HEADING if is_possessor else Section.TRIGGER
        if (others and others != (n.This(),)) or any(e.happens in _FIGHTS for e in events):
            is_victim = all(event.happens == "defeat" for event in events)
            roles: tuple[str, ...] = ("battled", "knocked_out") if is_victim else ("battled",)
            zones: frozenset[str] | None = frozenset({self.game.discard if is_victim else n.FIELD})
            if others != (n.This(),):
                rival = self._event_cards(n.OTHER, others or (n.Group(),), roles, zones, False)
                rival.unspoken = not (others or any(e.happens.startswith("battle") for e in events))
        if any(
            event.subject or event.happens in (*_ROLES, "attack", "block", "use")
            for event in (*events, *said)
        ):
            roles = tuple(role for event in events for role in _ROLES.get(event.happens, ()))
            places = [self._where_after(event, is_yet_to_happen) for event in events]
            zones = None if None in places else frozenset().union(*filter(None, places))
            plural = None if any(event.least for event in events) else False
            if len(events) == 1 and events[0].happens in _OWN_DEEDS and events[0].player in s.SIDES:
                subjects = tuple(
                    replace(p, owner=p.owner or events[0].player) if isinstance(p, n.Group) else p
                    for p in subjects
                )
            origins = {event.origin for event in events}
            came = tuple(
                replace(p, zones=min(origins))
                if isinstance(p, n.Group)
                and len(origins) == 1
                and min(origins) != (n.FIELD,)
                and not p.zones
                else p
                for p in subjects
            )
            variable = self._event_cards(n.SUBJECT, came, roles, zones, plural)
            to = events[0].to or (self.game.discard if events[0].happens == "trash" else None)
            variable.to = n.Place(to) if to else None
        agents = [
            pool for e in events if e.cause and e.cause.how != "effect" for pool in e.cause.source
        ]
        if groups := tuple(pool for pool in agents if isinstance(pool, n.Group)):
            self.declare(Variable(AGENT, Standing.EVENT, groups, zones=IN_PLAY_ONLY))
        self.section = outer
        return events

    def _event_cards(
        self,
        label: str,
        pools: tuple[n.Pool, ...],
        roles: tuple[str, ...],
        zones: frozenset[str] | None,
        plural: bool | None,
    ) -> Variable:
        if all(
            pool == n.This() or n.Among(n.This()) in getattr(pool, "filters", ()) for pool in pools
        ):
            variable = self.this()
        elif (
            len(pools) == 1
            and isinstance(pools[0], n.Ref)
            and self.known.get(pools[0].label, Variable("", Standing.STEP)).plural is False
            and pools[0].label.isdigit()
        ):
            variable = self.touch(self.known[pools[0].label])
        else:
            groups = tuple(group for pool in pools for group in self._described(pool))
            said = n.Ref("that", label=label)
            variable = self.declare(Variable(label, Standing.EVENT, groups, plural, said=said))
        variable.zones = zones
        variable.deeds += tuple((role, self.clock) for role in roles)
        return variable

    def _where_after(self, event: n.When, is_yet_to_happen: bool) -> frozenset[str] | None:
        if is_yet_to_happen and event.happens != "draw":
            return (
                self.game.place_of(event.origin)
                if event.origin or event.happens not in _MOVES
                else None
            )
        if event.happens == "move":
            return self.game.place_of(
                event.to.split("/") if event.to else set(self.game.areas) - self.game.in_play
            )
        if event.happens in _ANYWHERE_AFTER:
            return None
        ends = {"ko": self.game.discard, "trash": self.game.discard, "draw": "hand"}
        return frozenset({ends.get(event.happens, n.FIELD)})


def _from_under(event: n.When) -> n.When:
    """The card that a subject is said to lie under is where it comes from."""
    said = {f for pool in event.subject for f in getattr(pool, "filters", ()) if type(f) is n.Under}
    if not said or event.happens not in _HAVE_ORIGIN:
        return event
    if (
        len(said) > 1
        or event.under
        or any(n.Under not in map(type, walk(p)) for p in event.subject)
    ):
        raise Refusal("two-places", "give each place an event of its own")
    subject = tuple(
        replace(pool, filters=tuple(f for f in pool.filters if f not in said))
        for pool in event.subject
        if isinstance(pool, n.Group)
    )
    hosts, cause = hosts_of(said.pop()), event.cause
    if cause and [getattr(pool, "role", "") for pool in cause.source] == ["that"]:
        cause = replace(cause, source=hosts)  # "by that card's effect"
    return replace(event, subject=subject, under=hosts, cause=cause)


def _is_single(cards: n.Target, game: Vocabulary) -> bool:
    pools = getattr(cards, "among", ())
    return bool(pools) and all(
        isinstance(pool, n.Group) and is_one_card(pool, game) for pool in pools
    )
