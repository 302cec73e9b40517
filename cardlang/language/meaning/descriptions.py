"""Resolves the words for players, and descriptions of cards."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from cardlang.language import nodes as n
from cardlang.language.filters import (
    EACH_CARD,
    all_of,
    canonical,
    counts_markers,
    is_picked_out,
    kind_of,
    one_of,
)
from cardlang.language.meaning.choices import Choices
from cardlang.language.meaning.conventions import Convention
from cardlang.language.meaning.needs import ASKED, IN_PLAY_ONLY, Attitude, Need, kinds_having
from cardlang.language.meaning.referents import Referents
from cardlang.language.meaning.variables import THIS, Section, Standing, Variable
from cardlang.language.parsing import surface as s
from cardlang.language.problems import Refusal
from cardlang.language.reading import Note
from cardlang.language.tree import map_children, rewrite, walk
from cardlang.language.vocabulary import Vocabulary

T = TypeVar("T")


class DescriptionResolver(Referents):
    """Visits each node with the method that is named for its type, if there is one."""

    def __init__(
        self, game: Vocabulary, choices: Choices, statement: s.Statement, loose: bool
    ) -> None:
        super().__init__(game, choices)
        self.statement = statement
        self.loose = loose
        """In a draft, a place with no owner is yours, and an unsaid subject is this card."""
        self.standing = False
        """In a standing ability nothing is chosen, so nothing is remembered."""
        self.actor: n.Player | n.OwnerOf = n.Player.YOU
        self.says_your_to_each = False
        self.other_player: n.Player | n.OwnerOf | None = None
        self.this_zones: frozenset[str] | None = None
        self.labels = 0
        self.need = ASKED
        self.found_in = Need()
        """For a card that is recalled with its place, as in "play it from your trash"."""
        self.colors: list[str] = []
        self.described: list[n.Group] = []
        self.counted: list[n.Group] = []
        self.last_place: n.Group | None = None

    def visit(self, node: T) -> T:
        method = getattr(self, f"_{type(node).__name__}", None)
        bound: T = method(node) if method else map_children(node, self.visit)
        return bound

    def needing(self, need: Need, node: T) -> T:
        outer, self.need = self.need, need
        bound = self.visit(node)
        self.need = outer
        return bound

    def note(self, convention: Convention) -> None:
        self.choices.notes.append(Note(0, 0, convention))

    # Players

    @property
    def acting(self) -> n.Player:
        return (
            self.actor
            if isinstance(self.actor, n.Player) and self.actor in s.SIDES
            else n.Player.ACTOR
        )

    def player(self, said: Any) -> Any:
        """One whom the AST can name anywhere. ANYONE is left for the caller."""
        if said is s.THEY and self.actor is not n.Player.YOU:
            return self.acting
        meant = self.subject(said)
        if not isinstance(meant, n.OwnerOf):
            return meant
        if meant == self.actor:
            return n.Player.ACTOR
        owners = {group.owner for group in self._described(meant.cards)}
        owner = getattr(meant.cards, "owner", None) or (None if len(owners) > 1 else owners.pop())
        if owner not in s.SIDES:
            hint = 'write "your" or "your opponent\'s"'
            raise Refusal("unclear-player", "a card's owner cannot be named here", hint=hint)
        return owner

    def subject(self, said: Any) -> Any:
        """Who acts."""
        if said is s.OWNER:
            said = n.OwnerOf(s.IT)
        if isinstance(said, n.OwnerOf):
            said = replace(said, cards=self.needing(ASKED, said.cards))
        elif said is s.THEY:
            said = self._they()
        if said not in (None, n.Player.YOU):
            self.other_player = said
        return said

    def _they(self) -> n.Player | n.OwnerOf:
        if self.statement.that_player:
            return self.statement.that_player
        if self.other_player not in (None, s.EITHER):
            return self.other_player
        if self.statement.names_opponent and self.other_player is None:
            return n.Player.OPPONENT
        # "When a player plays a card, ...", or "return it to its owner's hand, and that player ..."
        for each in reversed(self.known.values()):
            if each.owner is None and (
                each.label == n.SUBJECT or (each.label.isdigit() and each.to)
            ):
                return n.OwnerOf(n.Ref("that", label=each.label))
        raise Refusal("unbound-reference", '"they" or "their" refers to no player: say who')

    def owner(self, said: n.Player | None) -> n.Player | None:
        """Whose cards. None is either player's."""
        if said is n.Player.YOU and self.says_your_to_each:
            return n.Player.ACTOR
        if said in (n.Player.BOTH, s.EITHER):
            self.other_player = s.EITHER
            return None
        owner: n.Player | None = self.player(said)
        return None if owner in s.ANYONE else owner

    # Descriptions

    def zones(self, said: tuple[str, ...]) -> tuple[str, ...]:
        if s.EVERYWHERE in said:
            return tuple(zone for zone in self.game.areas if f"but {zone}" not in said)
        return tuple(self.game.discard if zone == s.DISCARD else zone for zone in said)

    def _Group(self, node: n.Group) -> n.Group:
        if not {s.SUCH, s.SUCH_KIND, s.THERE}.isdisjoint(node.filters):
            return self._as_before(node)
        group = self._group(node)
        if n.Among not in map(type, group.filters) and kind_of(group) != "leader":
            self.described.append(group)
        self.last_place = group if group.zones else self.last_place
        return group

    def _as_before(self, node: n.Group) -> n.Group:
        """Fills in what a description leaves out."""
        own = self._group(
            replace(
                node,
                filters=tuple(f for f in node.filters if f not in (s.SUCH, s.SUCH_KIND, s.THERE)),
            )
        )
        if s.THERE in node.filters:
            if self.last_place is None:
                raise Refusal("unbound-reference", '"there" refers to no place')
            return replace(
                own, owner=own.owner or self.last_place.owner, zones=self.last_place.zones
            )
        earlier = [each for each in self.described if kind_of(own) in ("", kind_of(each))]
        if not earlier:
            raise Refusal("missing-noun", "say which cards are meant")
        options = earlier[-1:]
        if self.need.attitude is Attitude.ASKS and self.counted and self.counted[-1] != earlier[-1]:
            options = [self.counted[-1], *(each for each in options if each.filters)]
        model = self.choices.among(options, "it is not clear which cards are counted")
        if "deck" in model.zones and s.SUCH in node.filters and not own.zones:
            raise Refusal("unclear-card", "say where the card is taken from")
        if s.SUCH_KIND in node.filters:
            plain = (n.Is("kind", kind_of(model)),) if kind_of(model) else ()
            return n.Group(own.owner, own.zones or model.zones, canonical((*plain, *own.filters)))
        restated = {item.stat for item in own.filters if isinstance(item, n.Limit)}
        kept = [
            f
            for f in model.filters
            if type(f) is not s.Remark and getattr(f, "stat", "") not in restated
        ]
        filters = canonical((*kept, *own.filters))
        return n.Group(own.owner or model.owner, own.zones or model.zones, filters)

    def _group(self, node: n.Group) -> n.Group:
        is_recalled = is_picked_out(node) or any(type(f) is n.Among for f in node.filters)
        owner = None if node.owner is s.OWNER and is_recalled else self.owner(node.owner)
        # Cards that are recalled can be anywhere, so of them "in play" says something.
        is_asked = (
            node.zones == (n.FIELD,)
            and n.Among in map(type, node.filters)
            and self.need.attitude is Attitude.ASKS
        )
        zones = (
            ()
            if node.zones in ((n.FIELD,), (s.UNSAID,)) and not is_asked
            else self.zones(node.zones)
        )
        is_own = s.ACTORS in node.filters or not self.game.own_zones.isdisjoint(zones)
        is_own |= (
            self.loose
            and bool(set(zones) - {"under", n.REMOVED})
            and s.EVERYWHERE not in node.zones
        )
        if node.owner is None and is_own:
            owner = self.acting
        if owner is None and n.Among(n.This()) in node.filters:
            owner = n.Player.YOU
        outer, self.found_in = (
            self.found_in,
            Need(
                only_in=self.game.place_of(zones)
                if zones and self.need.attitude is not Attitude.ASKS
                else None
            ),
        )
        group = self._narrowed(n.Group(owner, zones), node.filters)
        self.found_in = outer
        if s.OTHER_THAN_NAMED in node.filters and n.Is("state", "copy") not in node.filters:
            group = self._apart_from_earlier(group)
        return group

    def _narrowed(self, group: n.Group, filters: tuple[n.Filter, ...]) -> n.Group:
        """The card "with the lowest cost" is one of the cards that it is compared with."""
        plain = [item for item in filters if s.PEERS not in walk(item)]
        group = replace(group, filters=canonical((*group.filters, *self.filters(plain))))
        for item in set(filters) - set(plain):
            peers = n.Select(n.ALL, (group,))
            utmost = rewrite(item, lambda part, peers=peers: peers if part == s.PEERS else part)  # type: ignore[misc]
            group = replace(group, filters=canonical((*group.filters, utmost)))
        for item in (each for each in plain if isinstance(each, s.Foremost)):
            rivals, *more = (node for node in walk(self.visit(item)) if isinstance(node, n.Group))
            if more or group.owner not in (None, rivals.owner or group.owner):
                raise Refusal("unclear-card", "describe the cards once, and then say which")
            fitting = canonical((*group.filters, *rivals.filters))
            group = n.Group(group.owner or rivals.owner, group.zones or rivals.zones, fitting)
        return group

    def _Foremost(self, node: s.Foremost) -> n.Limit:
        return n.Limit(node.stat, node.operator, self.visit(node.amount))

    def filters(self, filters: Iterable[n.Filter]) -> tuple[n.Filter, ...]:
        bound: list[n.Filter] = []
        for item in filters:
            if item in (s.SHARED_BEGINNING, s.SHARED_ENDING):
                self.note(Convention.LIST_ENDS)
            elif type(item) is n.Limit:
                bound.append(self.for_each(item, EACH_CARD))
            elif item != s.ACTORS and not self._rules_out_nothing(item):
                bound.append(self.visit(item))
        return canonical(bound)

    def _rules_out_nothing(self, item: n.Filter) -> bool:
        match item:
            case n.Without(n.Is("color", color)):
                return color not in self.game.colors
        return False

    def _Is(self, node: n.Is) -> n.Is:
        if node.aspect == "color" and node.value not in self.colors:
            self.colors.append(node.value)
        return node

    def _Remark(self, node: s.Remark) -> n.Filter:
        if node != s.OTHER_COLOR:
            return node
        if len(self.colors) != 1:
            raise Refusal("unbound-reference", '"other color" must follow one colour that is named')
        return one_of(
            *(n.Is("color", color) for color in self.game.colors if color not in self.colors)
        )

    def _AllOf(self, node: n.AllOf) -> n.Filter:
        return all_of(*self.filters(node.filters))

    def _Another(self, node: s.Another) -> n.Without:
        return n.Without(node.filter)

    def _apart_from_earlier(self, group: n.Group) -> n.Group:
        not_this = n.Without(n.Among(n.This()))
        there = self.game.place_of(group.zones)
        kind = kind_of(group)

        def could_be_in(variable: Variable) -> bool:
            is_theirs = None in (variable.owner, group.owner) or variable.owner is group.owner
            was_there = any(self.game.place_of(g.zones) & there for g in variable.groups)
            is_there = variable.zones is None or bool(variable.zones & there)
            is_named = (
                variable.standing is not Standing.COUNTED
                and not variable.unspoken
                and (variable.standing, variable.section) != (Standing.EVENT, Section.HEADING)
                and variable.can_be([kind] if kind else None)
            )
            return (
                is_named
                and is_theirs
                and (is_there or (was_there and variable.section is Section.EFFECT))
            )

        named = [each for each in self.known.values() if could_be_in(each)]
        others = [
            each for each in named if not each.cards and n.Among(n.This()) not in walk(each.groups)
        ]
        if not others or self.standing:
            return group
        self.note(Convention.OTHER)
        earlier = others[-1]
        self.depend_on(earlier.born)
        plain = tuple(item for item in group.filters if item != not_this)
        not_that = n.Without(n.Among(n.Ref("that", label=earlier.label)))
        readings: list[tuple[n.Filter, ...]] = [(not_that,)]
        if group.owner is not n.Player.OPPONENT:
            is_also_this = any(not_this in each.filters for each in earlier.groups)
            has_left = earlier.zones is not None and not earlier.zones & there
            if is_also_this or there != IN_PLAY_ONLY:
                readings = [(not_that, not_this)]
            elif has_left or any(
                each.label == THIS and each.section is Section.EFFECT for each in named
            ):
                readings.append((not_that, not_this))
        left_out = self.choices.among(readings, 'it is not clear which cards "other" leaves out')
        return replace(group, filters=canonical((*plain, *left_out)))

    def for_each(self, node: n.Limit | n.Modify | n.SetStat, card: n.Target) -> Any:
        """ "Its" can be the card's own, unless that would measure a number by itself."""
        own = [
            each
            for each in walk(node)
            if isinstance(each, n.StatOf) and getattr(each.cards, "role", "") in ("it", "that")
        ]
        is_circular = any(each.stat == node.stat or each.past for each in own)
        has_rival = any(
            each.standing in (Standing.STEP, Standing.EVENT)
            and each.cards != card
            and not each.unspoken
            for each in self.known.values()
        )
        is_printed = isinstance(node, n.Modify | n.SetStat) and any(
            each.cards == s.IT and kinds_having(each.stat, self.game) and not counts_markers(each)
            for each in own
        )
        outer = self.each
        if not ((is_circular and isinstance(node, n.Limit)) or (is_printed and has_rival)):
            self.each = Variable(n.EACH, Standing.FIXED, cards=card, said=card, plural=None)
        bound = map_children(node, self.visit)
        self.each = outer
        return bound

    def _described(self, cards: n.Target | n.Group) -> tuple[n.Group, ...]:
        """Each picked-out group has the owner and the zone of the cards that it is among."""
        match cards:
            case n.Select(among=pools) | n.Both(pools):
                return tuple(group for pool in pools for group in self._described(pool))
            case n.Group():
                sources = [self.known[r.label] for r in picked_from(cards) if r.label in self.known]
                if not (sources and sources[0].groups) or cards.zones:
                    return (cards,)
                return tuple(
                    n.Group(
                        cards.owner or picked_from(cards)[0].owner or g.owner,
                        g.zones,
                        (*cards.filters, *(() if kind_of(cards) else g.filters)),
                    )
                    for g in sources[0].groups
                )
            case n.Ref(label=label) if label in self.known:
                return self.known[label].groups or (n.Group(),)
        return (n.Group(n.Player.YOU if cards == n.This() else None),)


def picked_from(pool: object) -> list[n.Ref]:
    among = [item.cards for item in getattr(pool, "filters", ()) if isinstance(item, n.Among)]
    return [
        ref
        for cards in among
        for ref in getattr(cards, "parts", (cards,))
        if isinstance(ref, n.Ref)
    ]
