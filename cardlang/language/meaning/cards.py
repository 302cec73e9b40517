"""Resolves the cards that a text recalls, and declares those that it names for the first time."""

from dataclasses import replace
from enum import Enum, auto
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.filters import (
    ATTACHED,
    canonical,
    is_picked_out,
    is_singled_out,
    kind_of,
)
from cardlang.language.meaning.descriptions import DescriptionResolver, picked_from
from cardlang.language.meaning.needs import ASKED, IN_PLAY_ONLY, Attitude, Need
from cardlang.language.meaning.referents import deed_of
from cardlang.language.meaning.variables import THIS, Standing, Variable, together
from cardlang.language.parsing import surface as s
from cardlang.language.problems import Refusal
from cardlang.language.tree import map_children, rewrite, walk, with_fields
from cardlang.language.vocabulary import Vocabulary

_KEPT_IN_SLOTS = (
    "moved",
    "trashed",
    "knocked_out",
    "played",
    "rested",
    "active",
    "hidden_mode",
    "revealed_mode",
    "revealed",
    "looked",
    "tucked",
)


class Picks(Enum):
    """Where a card that is given no place is taken from."""

    IN_PLAY = auto()
    LAID_OUT = auto()
    """Those being looked at, if it is called a "card"."""
    ANY_LAID_OUT = auto()
    HAND = auto()


class CardResolver(DescriptionResolver):
    # References

    def recall(self, mention: s.Mention, need: Need) -> tuple[n.Target, Variable]:
        mention = self._told_by_owner(mention)
        owner = self.owner(mention.owner)
        is_actor = mention.by is s.THEY and self.actor is not n.Player.YOU
        by: Any = self.actor if is_actor else self.subject(mention.by)
        to = mention.to and replace(
            mention.to, zone=self.zones((mention.to.zone,))[0], owner=self._sure(mention.to.owner)
        )
        origin = tuple((self._sure(whose), zone) for whose, zone in mention.origin)
        said = replace(mention, owner=owner, by=by, to=to, origin=origin)
        is_first = not self.known or (
            mention.role == "same" and not any(each.deeds for each in self.known.values())
        )
        is_itself = mention.role == "same" or (
            mention.role == "it" and need.attitude is not Attitude.HARMS
        )
        if self.loose and is_itself and is_first and not mention.plural:
            self.this()
        variable = self.find(said, need)
        if said.owner in s.SIDES and self.each is None:
            variable.side = said.owner
        if mention.role == "rest":
            return self._rest(variable, said)
        parts = tuple(self._reference(each, said, need) for each in variable.members or (variable,))
        return (n.Both(parts) if parts[1:] else parts[0]), variable

    def _told_by_owner(self, mention: s.Mention) -> s.Mention:
        """Of a card of each player's, "the chosen [Name]" is that of the one who has the name."""
        for variable in self.known.values() if mention.traits and not mention.owner else ():
            fitting = [g for g in variable.groups if set(mention.traits) <= set(g.filters)]
            owners = [group.owner for group in variable.groups]
            if len(fitting) == 1 and set(owners) == set(s.SIDES) and len(owners) == 2:
                return replace(mention, owner=fitting[0].owner, traits=())
        return mention

    def _sure(self, owner: n.Player | None) -> n.Player | None:
        return None if owner in (None, *s.ANYONE) else self.owner(owner)

    def _reference(self, variable: Variable, mention: s.Mention, need: Need) -> n.Target:
        role = deed_of(mention)
        if role in ("done", "switched"):
            role = next(
                (deed for deed, _ in reversed(variable.deeds) if deed in _KEPT_IN_SLOTS), "that"
            )
        if variable.cards and not (isinstance(variable.cards, n.Ref) and role in _KEPT_IN_SLOTS):
            is_tallied = (
                variable.label == THIS and role in _KEPT_IN_SLOTS and mention.plural is None
            )
            if not is_tallied:
                return variable.cards
        if role == "moved" and variable.to and variable.to.zone == "trash":
            role = "trashed"
        is_the_event = (
            variable.standing is Standing.EVENT and (variable.when(role) or 0) <= variable.born
        )
        if role not in _KEPT_IN_SLOTS or is_the_event:
            role = n.DRAWN if role == n.DRAWN and variable.label == n.DRAWN else "that"
        if (
            variable.label == n.DRAWN
            and (role == "that" or mention.role == "done")
            and not need.partitive
        ):
            role = n.DRAWN
        has_lost_some = any(
            each.parent == variable.label and each.to for each in self.known.values()
        )
        if role == "that" and has_lost_some and need.attitude is not Attitude.ASKS:
            role = "rest"  # "them" does not take in those that have been put elsewhere
        if need.partitive and role == "that" and (variable.laid_out or variable.picked_from):
            role = "rest"
        whose = mention.owner or next((side for side, _ in mention.origin if side in s.SIDES), None)
        owner = whose if variable.owner is None else None
        if variable.each_player and not owner:
            acting = self.acting if self.actor is not n.Player.YOU else None
            owner = mention.by if mention.by in s.SIDES else acting
            owner = owner or (variable.side if mention.plural is False else None)
            if owner is None and mention.plural is False:
                raise Refusal(
                    "unclear-card", "each player has such a card: say whose is meant", mention.span
                )
        narrows = mention.kind and not variable.kinds <= set(mention.kind.split("/"))
        label = variable.cards.label if isinstance(variable.cards, n.Ref) else variable.label
        return n.Ref(role, mention.kind if narrows else "", label, owner)

    def _rest(self, variable: Variable, mention: s.Mention) -> tuple[n.Target, Variable]:
        """Of cards that were laid out or, after a choice, those that could have been chosen."""
        taken = [each.most for each in self.known.values() if each.parent == variable.label]
        known = [most for most in taken if isinstance(most, int)]
        if mention.most and (known != taken or variable.most != mention.most + sum(known)):
            raise Refusal("unbound-reference", "that is not how many cards are left", mention.span)
        left = Variable(
            f"{variable.label} rest", Standing.STEP, variable.groups, None, parent=variable.label
        )
        if variable.picked_from or variable.laid_out:
            if not (variable.picked_from or variable.roles & {"moved", "played"}):
                hint = 'write "them", or take some of them first'
                message = '"the rest" is what is left once some of the named cards are taken'
                raise Refusal("unbound-reference", message, mention.span, hint)
            owner = self.acting if variable.each_player and self.actor is not n.Player.YOU else None
            narrows = mention.kind and not variable.kinds <= {mention.kind}
            left.cards, left.zones = (
                n.Ref("rest", mention.kind if narrows else "", variable.label, owner),
                variable.zones,
            )
            return left.cards, left
        not_chosen = n.Without(n.Among(n.Ref("that", label=variable.label)))
        groups = tuple(
            replace(g, filters=canonical((*g.filters, not_chosen))) for g in variable.groups
        )
        return self.target(n.Select(n.ALL, groups), self.need, is_bound=True)

    def _Mention(self, node: s.Mention) -> n.Target:
        cards, variable = self.recall(node, self.need)
        if not self.need.partitive:
            self.check_is_one(node, variable)
        return cards

    def check_is_one(self, mention: s.Mention, variable: Variable) -> None:
        if variable.standing is Standing.COUNTED and not (
            variable.plural or self._is_sole(variable)
        ):
            message = "there can be several such cards: choose one first"
            raise Refusal("unclear-card", message, mention.span)

    def _is_sole(self, variable: Variable) -> bool:
        is_host = all(ATTACHED in group.filters for group in variable.groups)
        return is_host or (variable.kinds <= self.game.unique and variable.owner is not None)

    def _PartOf(self, node: s.PartOf) -> n.Among:
        return n.Among(self.needing(replace(ASKED, partitive=True), node.cards))

    def _Among(self, node: n.Among) -> n.Among:
        return n.Among(self.needing(self.found_in, node.cards))

    def _Over(self, node: n.Over) -> n.Over:
        """In "the card above it", "it" lies under a card."""
        lies_under = any(each.zones == frozenset({"under"}) for each in self.known.values())
        if node.cards == s.IT and ATTACHED in walk(self.statement) and not lies_under:
            return ATTACHED
        if isinstance(node.cards, s.Mention):
            return n.Over(
                self.needing(Need("lie under it", only_in=frozenset({"under"})), node.cards)
            )
        return map_children(node, self.visit)

    def _Under(self, node: n.Under) -> n.Under:
        if self.standing and node.host == n.This():
            self.this()
        holder = Need("have cards under it", only_in=IN_PLAY_ONLY)
        gone = [
            v for v in self.known.values() if v.label in (THIS, n.SUBJECT) and not holder.suits(v)
        ]
        is_past = any(each.was_in(n.FIELD) for each in gone) and not any(
            map(holder.suits, self.known.values())
        )
        return replace(node, host=self.needing(Need() if is_past else holder, node.host))

    def _Select(self, node: n.Select) -> n.Select:
        """One that no action takes, such as "your Leader" in a condition."""
        if node.count not in (n.ALL, s.SOLE) or node.position:
            raise Refusal(
                "misplaced-number", "nothing is chosen here, so this number means nothing"
            )
        return replace(map_children(node, self.visit), count=n.ALL)

    # Declarations

    def this(self) -> Variable:
        own = (n.Group(n.Player.YOU),)
        return self.declare(
            Variable(THIS, Standing.THIS, own, zones=self.this_zones, cards=n.This(), said=n.This())
        )

    def fixed(
        self, cards: n.Target, standing: Standing = Standing.FIXED, plural: bool | None = False
    ) -> Variable:
        groups = self._described(cards)
        zones = frozenset().union(*(self.game.place_of(group.zones) for group in groups))
        return self.declare(
            Variable(repr(cards), standing, groups, plural, zones, cards=cards, said=cards)
        )

    def has_own_name(self, cards: n.Target) -> bool:
        match cards:
            case n.Select(count, (n.Group(n.Player(), (), (n.Is("kind", "leader"),)),)):
                return count == n.ALL
        return False

    def target(
        self, cards: n.Target, need: Need, picks: Picks = Picks.IN_PLAY,
        owner: n.Player | None = None, is_bound: bool = False,
    ) -> tuple[n.Target, Variable]:  # fmt: skip
        """Resolves the object of a verb, and declares it if it is new."""
        if isinstance(cards, n.Select) and cards.count == s.SOLE and not is_bound:
            cards = self._named_by_the_trigger(cards)
        if isinstance(cards, s.Mention) and cards.is_linked:
            cards = self._linked(cards)
        if isinstance(cards, s.Mention):
            outer, self.need = self.need, need
            bound, variable = self.recall(cards, need)
            self.need = outer
            if variable.standing is Standing.COUNTED and isinstance(bound, n.Select):
                is_all = variable.plural or cards.plural or self._is_sole(variable)
                count = n.ALL if is_all else n.Quantity(1, 1)
                del self.known[variable.label]
                left = rewrite(replace(bound, count=count), self._still_out)
                return self.target(left, need, is_bound=True)
            is_new = (
                not variable.members
                and variable.label not in self.known
                and variable is not self.each
            )
            return bound, self.declare(variable) if is_new else self.touch(variable)
        if isinstance(cards, n.This):
            variable = self.this()
            if not need.suits(variable):
                raise need.unmet(self.game, {""}, is_recalled=True)
            return cards, variable
        said = [
            side for part in getattr(cards, "parts", (cards,)) for side in _for_each_player(part)
        ]
        if all(isinstance(part, s.Mention | n.This) for part in said):
            named = [self.target(part, need) for part in said]
            return n.Both(tuple(part for part, _ in named)), together([each for _, each in named])
        self.labels += 1
        label = str(self.labels)
        parts = tuple(self._part(part, label, need, picks, owner, is_bound) for part in said)
        bound = n.Both(parts) if parts[1:] else parts[0]
        if self.standing or self.has_own_name(bound):
            self.labels -= 1
            bound = rewrite(
                bound,
                lambda node: (
                    replace(node, label="")
                    if isinstance(node, n.Select) and node.label == label
                    else node
                ),
            )
            return bound, self.fixed(
                bound, plural=not all(is_one_card(g, self.game) for g in self._described(bound))
            )
        return bound, self.declare(self._variable(label, bound))

    def _named_by_the_trigger(self, cards: n.Select) -> n.Target:
        """After "when a [Name] is attacked", "your [Name]" is that one."""
        match cards.among:
            case (n.Group(n.Player.YOU, (n.FIELD,), (_, *_) as filters),):
                for each in self.known.values():
                    is_in_play = each.standing is Standing.EVENT and each.zones == IN_PLAY_ONLY
                    fits = all(set(filters) <= set(group.filters) for group in each.groups)
                    if is_in_play and fits and each.owner is not n.Player.OPPONENT:
                        return s.Mention(each.label, plural=False)
        return cards

    def _linked(self, mention: s.Mention) -> n.Target:
        """What this ability has not done to any card, another of the card's has."""
        happens = {"selected": "choose", "played": "play", "moved": "move"}.get(deed_of(mention))
        is_own = any(self._answers_to(each, mention) for each in self.known.values())
        if is_own or not happens or mention.origin or (happens == "move") != bool(mention.to):
            return mention
        zones = self.zones((mention.to.zone,)) if mention.to else ()
        event = n.When(
            happens, cause=n.Cause("effect", source=(n.This(),)), to=next(iter(zones), None)
        )
        kind = (n.Is("kind", mention.kind),) * bool(mention.kind)
        filters = (*kind, *mention.traits, n.Involved(event, ever=True))
        return n.Select(n.ALL, (n.Group(mention.owner, zones, filters),))

    def _still_out(self, node: Any) -> Any:
        """Cards are taken from those that are still laid out."""
        source = self.known.get(node.label) if isinstance(node, n.Ref) else None
        return replace(node, role="rest") if source and source.laid_out else node

    def _variable(self, label: str, cards: n.Target) -> Variable:
        groups = self._described(cards)
        pools: list[Any] = [
            pool
            for part in getattr(cards, "parts", (cards,))
            for pool in getattr(part, "among", (part,))
        ]
        sources = [self.known.get(ref.label) for pool in pools for ref in picked_from(pool)]
        for source in filter(None, sources):
            source.picked_from = True
        zones = [self._zones_of(pool) for pool in pools]
        most = cards.count.most if isinstance(cards, n.Select) else None
        plural: bool | None = most != 1
        if isinstance(cards, n.Select) and (not isinstance(most, int) or most > 1):
            is_pile = cards.count == n.ALL and all(g.zones and not g.filters for g in groups)
            is_pile |= all(g.zones == (self.game.resource,) for g in groups)
            is_one = cards.count == n.ALL and all(is_one_card(g, self.game) for g in groups)
            if is_one and kind_of(groups[0]) in self.game.unique - {"leader"}:
                is_one, is_pile = False, True  # cards print "all of your Stages ... them"
            plural = False if is_one else None if is_pile or isinstance(most, n.Scaled) else True
        if getattr(cards, "count", None) == n.ALL and sources and sources[0]:
            plural = None if pools[1:] else sources[0].plural
        owners = [getattr(pool, "owner", None) for pool in pools]
        each_player = (
            isinstance(cards, n.Both)
            and owners == list(s.SIDES)
            and len({g.zones for g in groups}) == 1
            and len({p.count for p in cards.parts if isinstance(p, n.Select)}) == 1
        )
        if each_player:
            plural = any(
                isinstance(p, n.Select) and p.count.most != 1 for p in getattr(cards, "parts", ())
            )
        return Variable(
            label, Standing.STEP, groups, plural,
            None if None in zones else frozenset().union(*filter(None, zones)),
            said=cards, most=most, each_player=each_player,
            parent=next((source.label for source in sources if source), ""),
        )  # fmt: skip

    def _zones_of(self, pool: n.Pool) -> frozenset[str] | None:
        if isinstance(pool, n.Group) and not is_picked_out(pool):
            return self.game.place_of(pool.zones)
        labels = [ref.label for ref in picked_from(pool)] or [getattr(pool, "label", THIS)]
        source = self.known.get(labels[0])
        return source.zones if source else None

    def _part(
        self,
        part: n.Target,
        label: str,
        need: Need,
        picks: Picks,
        owner: n.Player | None,
        is_bound: bool,
    ) -> n.Target:
        if not isinstance(part, n.Select):
            return self.needing(need, part)
        if part.count == s.INHERITED:
            raise Refusal("missing-number", "this does not say how many cards it means")
        count = (
            (n.ALL if self.standing else n.Quantity(1, 1)) if part.count == s.SOLE else part.count
        )
        count = self.needing(ASKED, count)
        among = (
            part.among
            if is_bound
            else tuple(self._needed_pool(pool, need, picks, owner) for pool in part.among)
        )
        remarks = {
            f for pool in among for f in getattr(pool, "filters", ()) if type(f) is s.Remark
        } - {*s.PLACINGS}
        if any(
            remark.aspect == "chooser" and self.player(n.Player(remark.value)) is not self.acting
            for remark in remarks
        ):
            raise Refusal("unclear-player", "the player who acts makes the choice: say who acts")
        among = tuple(
            replace(pool, filters=tuple(f for f in pool.filters if f not in remarks))
            if isinstance(pool, n.Group)
            else pool
            for pool in among
        )
        for group in (pool for pool in among if isinstance(pool, n.Group)):
            self._require(group, need)
        if s.SHARED_MOST in remarks and self.game.shares_up_to:
            count = n.Quantity(0, count.most)
        is_random, position = s.AT_RANDOM in remarks, part.position
        if is_random and (position or count.most is None):
            raise Refusal("misplaced-number", "only a set number of cards is taken at random")
        is_stacked = all(isinstance(p, n.Group) and p == n.Group(p.owner, ("life",)) for p in among)
        if is_stacked and count != n.ALL and "life" in self.game.stacks and not is_random:
            position = position or "top"  # 3-10-2
        ignoring = next((remark.value for remark in remarks if remark.aspect == "ignoring"), "")
        return n.Select(count, among, position, label, ignoring, is_random)

    def _require(self, group: n.Group, need: Need) -> None:
        kind, zones = kind_of(group), self._zones_of(group)
        is_listed = not is_picked_out(group) and len(group.zones) < len(self.game.areas) - 3
        fits = all if is_listed and need.verb != "go there" else any
        if (kind and need.kinds is not None and kind not in need.kinds) or (
            zones and not fits(map(need.allows, zones))
        ):
            raise need.unmet(self.game, {kind}, is_picked_out(group))

    def _needed_pool(
        self, group: n.Pool, need: Need, picks: Picks, owner: n.Player | None
    ) -> n.Pool:
        if not isinstance(group, n.Group):
            return self.needing(need, group)
        outer, self.need = self.need, Need()
        bound = self._pool(group, need, picks, owner)
        self.need = outer
        return bound

    def _pool(self, group: n.Group, need: Need, picks: Picks, owner: n.Player | None) -> n.Group:

        open_ones = [
            each
            for each in self.known.values()
            if each.section is self.section and (each.laid_out or _is_set_aside(each))
        ]
        # Straight after a look, even "a Character" is one of the cards that were looked at.
        just_looked = any(each.label == list(self.known)[-1] and not each.to for each in open_ones)
        if just_looked and s.SUCH in group.filters:
            group = replace(group, filters=tuple(f for f in group.filters if f != s.SUCH))
        is_placeless = group.owner is None and not any(
            isinstance(f, n.Among) or f in (s.SUCH, s.THERE) for f in group.filters
        )
        is_unsaid = group.zones == (s.UNSAID,) or (
            not group.zones and (picks is Picks.ANY_LAID_OUT or just_looked)
        )
        if (
            picks is not Picks.IN_PLAY
            and is_placeless
            and is_unsaid
            and kind_of(group) != self.game.resource
        ):
            if open_ones:
                source = open_ones[-1]
                is_spent = source.put_away or (picks is Picks.HAND and source.plural is False)
                if is_spent or not source.can_be([kind_of(group)] if kind_of(group) else None):
                    raise Refusal("unclear-card", "say where the card is taken from")
                self.depend_on(source.born)
                source.laid_out = source.recalled = True
                whose = (
                    self.acting if source.each_player and self.actor is not n.Player.YOU else None
                )
                among = n.Among(n.Ref("rest", "", source.label, whose))
                return self._narrowed(n.Group(filters=(among,)), group.filters)
            if picks is Picks.HAND:  # 10-2-14
                return n.Group(self.acting, ("hand",), self.filters(group.filters))
            if owner and group.zones:
                raise Refusal("unclear-card", "say where the card is taken from")
        is_spent = (
            self.game.is_resource(group)
            and group.owner is None
            and need.verb.startswith("be rested")
        )
        is_own = is_spent or (group.owner is None and not owner and group.zones == ("life",))
        bound = self._Group(replace(group, filters=(*group.filters, s.ACTORS)) if is_own else group)
        counted = [
            ref
            for ref in bound.filters
            if isinstance(ref, n.Among) and isinstance(ref.cards, n.Select)
        ]
        if counted:  # "if you have 3 or more cards in your hand, discard 1 of them"
            return self._out_of(bound, counted[0])
        if owner and bound.owner not in (None, owner):
            raise Refusal("wrong-owner", "a card only ever goes to its own player's areas")
        return bound if is_picked_out(bound) else replace(bound, owner=bound.owner or owner)

    def _out_of(self, group: n.Group, among: n.Among) -> n.Group:
        pools: tuple[n.Pool, ...] = getattr(among.cards, "among", ())
        if len(pools) != 1 or not isinstance(pools[0], n.Group):
            raise Refusal("unclear-card", "describe these cards again")
        own = [item for item in group.filters if item != among]
        return replace(pools[0], filters=canonical((*pools[0].filters, *own)))


def is_one_card(group: n.Group, game: Vocabulary) -> bool:
    is_unique = kind_of(group) in game.unique and group.owner is not None and not group.zones
    return is_unique or is_singled_out(group)


def _for_each_player(part: n.Target) -> tuple[n.Target, ...]:
    """ "1 card from each player's hand" is two choices."""
    if not isinstance(part, n.Select):
        return (part,)
    owners = {getattr(pool, "owner", None) for pool in part.among}
    if part.count == n.ALL and s.EITHER in owners:
        raise Refusal("unclear-player", 'say whose cards are meant, or write "each player\'s"')
    if part.count == n.ALL or n.Player.BOTH not in owners:
        return (part,)
    if owners != {n.Player.BOTH} or not (part.position or part.count.most == 1):
        hint = 'write "your or your opponent\'s", or give each player a number'
        raise Refusal("unclear-player", "the number could be for each player or both", hint=hint)
    return tuple(
        replace(part, among=tuple(with_fields(pool, owner=side) for pool in part.among))
        for side in (n.Player.YOU, n.Player.OPPONENT)
    )


def _is_set_aside(variable: Variable) -> bool:
    """Several cards have been chosen out of a pile, and nothing has been done with them."""
    is_off_field = variable.zones is not None and n.FIELD not in variable.zones
    return variable.roles == {"selected"} and bool(variable.plural) and is_off_field
