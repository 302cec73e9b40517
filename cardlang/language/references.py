"""Binds "that card", "the rest", "it" and "their" to what they mean, and fills in unsaid places."""

from dataclasses import replace
from typing import Any, TypeVar

from cardlang.language.doubts import SUIT_ANY_CARD, check_reference, two_cards
from cardlang.language.filters import canonical, kind_of
from cardlang.language.mentions import DRAWN, OTHER, SUBJECT, Mention, as_groups
from cardlang.language.nodes import (
    ALL,
    Among,
    Both,
    By,
    CardStep,
    Filter,
    Forbid,
    Grant,
    Group,
    If,
    Later,
    Limit,
    Matches,
    Place,
    Player,
    Ref,
    Select,
    StatOf,
    Step,
    Target,
    This,
    Without,
)
from cardlang.language.others import apart_from_earlier
from cardlang.language.problems import Refusal
from cardlang.language.unbound import ANYONE, EACH, FIELD, INHERITED, UNSAID, Another, RefTo
from cardlang.language.walking import map_children, walk, with_fields

T = TypeVar("T")

EACH_CARD = Ref("that", label=EACH)
MOVED_ROLES = {"moved", "placed", "returned", "added"}
_WORDS = {"it": '"it"', "that": '"that card"', "same": "this", "rest": '"the rest"'}


class ReferenceBinder:
    """Visits each node with the method that is named for its type, if there is one."""

    discard = "trash"
    """The zone to which cards go from the hand, if no place is named."""
    life_is_a_stack = True
    delays_reach_on = False
    """Whether an "If you do" after a delayed action is later put off with it."""
    it_is_nearest = False
    """Whether "it" is simply the last card named, where it could be either of two."""

    def __init__(self, permanent: bool) -> None:
        self.permanent = permanent
        self.mentions: list[Mention] = []
        self.everything: list[Mention] = []
        self.actor = Player.YOU
        self.last_actor: Player | None = None
        self.in_cost = False
        self.is_later = False
        self.third_party: Player | None = None  # the last player named who is not you
        self.labels = 0
        self.each: Target | None = None  # the card that a limit or a change is worked out for
        self.tested = False  # the last cards named were only counted, as in "if you have a Stage"
        self.just_tested: Mention | None = None  # as in "if your Leader is red"
        self.just_recalled: Mention | None = None  # as in "if the trashed card is red"
        self.verb: type | None = None

    def visit(self, node: T) -> T:
        method = getattr(self, f"_{type(node).__name__}", None)
        method = method or (self._card_step if isinstance(node, CardStep) else None)
        outer = self.verb
        self.verb = type(node) if isinstance(node, Step | Matches) else outer
        bound: T = method(node) if method else map_children(node, self.visit)
        self.verb = outer
        if isinstance(node, Step) and not isinstance(node, By | If):
            is_put_off = not self.delays_reach_on and Later in map(type, walk(node))
            self.last_actor = None if is_put_off else self.actor
        return bound

    def _card_step(self, node: Any) -> Any:
        """For a verb with no method of its own: its cards are what "it" next means."""
        rest = map_children(replace(node, cards=None), self.visit)
        return replace(rest, cards=self._target(node.cards)[0])

    def _mention(self, mention: Mention) -> Mention:
        mention.is_cost = self.in_cost
        mention.is_to_come = self.is_later and not mention.stands_for
        self.tested, self.just_tested, self.just_recalled = False, None, None
        self.mentions.append(mention)
        self.everything.append(mention)
        return mention

    # Players

    def _player(self, player: Player | None) -> Player | None:
        """ "Their" is the acting player's, where that is not you."""
        if player is Player.OWNER:
            hint = 'write "your" or "your opponent\'s"'
            raise Refusal("unclear-player", "a card's owner cannot be named here", hint=hint)
        if player is not Player.ACTOR:
            return player
        if self.actor is Player.YOU and self.third_party:
            return self.third_party
        if self.actor is Player.YOU:
            raise Refusal("unbound-reference", '"their" refers to no player: write whose it is')
        return Player.ACTOR if self.actor is Player.BOTH else self.actor

    def _acting(self) -> Player:
        return Player.ACTOR if self.actor is Player.BOTH else self.actor

    def _own(self, owner: Player | None) -> Player | None:
        """Where both players act in turn, "your" is said to each of them."""
        return Player.ACTOR if owner is Player.YOU and self.actor is Player.BOTH else owner

    # Cards

    def _Group(self, node: Group) -> Group:
        owner = node.owner
        if owner is Player.OWNER and any(isinstance(item, Among) for item in node.filters):
            owner = Player.EITHER
        if owner in (Player.OPPONENT, Player.EITHER):
            self.third_party = owner
        owner = self._own(self._player(owner))
        if owner is None and node.zones == ("don_deck",):
            owner = self._acting()
        owner = None if owner in ANYONE else owner
        zones = () if node.zones in ((FIELD,), (UNSAID,)) else node.zones
        group = Group(owner, zones, self._filters(node.filters))
        if Another(Among(This())) in node.filters and self.verb is not Forbid:
            group = apart_from_earlier(group, self.mentions)
        return replace(group, filters=canonical(group.filters))

    def _Another(self, node: Another) -> Without:
        return Without(node.filter)

    def _filters(self, filters: tuple[Filter, ...]) -> tuple[Filter, ...]:
        return tuple(
            self._for_each(item, EACH_CARD) if isinstance(item, Limit) else self.visit(item)
            for item in filters
        )

    def _for_each(self, node: T, card: Target) -> T:
        outer, self.each = self.each, card
        bound = self.visit(node)
        self.each = outer
        is_circular = StatOf(getattr(node, "stat", ""), card) in walk(bound)
        has_rival = isinstance(node, Limit) or any(not m.stands_for for m in self.mentions)
        if is_circular and has_rival and Ref("it") in walk(node):
            raise two_cards()
        return bound

    def _means_each(self, ref: Ref) -> bool:
        """ "It" is the nearest card; "that card" only where no other has been named."""
        named = any(m.can_be(ref.kind) and _fits(ref, m) for m in self.mentions)
        return ref.role == "it" or (ref.role == "that" and not named)

    def _Select(self, node: Select) -> Select:
        """One that no action takes, such as "your Leader" in a condition."""
        if node.count != ALL or node.position:
            raise Refusal(
                "misplaced-number", "nothing is chosen here, so this number means nothing"
            )
        return map_children(node, self.visit)

    def _RefTo(self, node: RefTo) -> Target:
        mention = self._find(node)
        if node.to and (mention.to is None or not _same_place(node.to, mention)):
            raise Refusal("unbound-reference", "no cards were put in that place")
        if node.most not in (None, mention.most):
            raise Refusal("unbound-reference", "that is not how many cards there were")
        piles = {(group.owner, zone) for group in mention.groups for zone in group.zones}
        if node.origin and set(node.origin) != piles:
            raise Refusal("unbound-reference", "no cards were taken from that place")
        return self._Ref(Ref(node.role, node.kind))

    def _Ref(self, node: Ref) -> Target:
        if self.each and self._means_each(node):
            return self.each
        mention = self._find(node)
        if node.role == "rest":
            return Ref("rest", label=mention.label)
        is_of_the_rest = isinstance(mention.stands_for, Ref) and node.role in mention.roles
        if mention.stands_for and not is_of_the_rest:
            return mention.stands_for
        role = "that" if node.role in ("it", "same", "selected", "given") else node.role
        if role in MOVED_ROLES:
            is_trashed = mention.to is not None and mention.to.zone == "trash"
            role = DRAWN if mention.label == DRAWN else "trashed" if is_trashed else "moved"
        if mention.label in (SUBJECT, OTHER):
            role = "that"
        known = {kind_of(group) for group in mention.groups}
        narrows = node.kind and not (known and known <= set(node.kind.split("/")))
        return Ref(role, node.kind if narrows else "", mention.label)

    def _find(self, ref: Ref) -> Mention:
        fitting = [m for m in reversed(self.mentions) if m.can_be(ref.kind) and _fits(ref, m)]
        if ref.role == "rest":
            fitting.sort(key=lambda m: not m.open)
        elif ref.role == "selected":
            fitting.sort(key=lambda m: "selected" not in m.roles)
        tested = self.just_tested if ref.role == "it" else None
        if tested and (self.verb in SUIT_ANY_CARD or not _is_a_leader(tested.stands_for)):
            is_of_two = self.tested and not (self.it_is_nearest and self.verb is Grant)
            if is_of_two or (fitting and not fitting[0].is_same_as(tested)):
                raise two_cards()
            return fitting[0] if fitting else tested
        if not fitting:
            said = _WORDS.get(ref.role, f'"the {ref.role.replace("knocked_out", "K.O.’d")} card"')
            raise Refusal("unbound-reference", f"{said} refers to no card that was named before")
        chosen = [m for m in fitting if not (m.stands_for or m.is_cost or m.label == SUBJECT)]
        is_rivalled = fitting[0].stands_for and chosen and not self.it_is_nearest
        if ref.role == "it" and (is_rivalled or self.tested):
            hint = 'write "this Character", "your Leader" or "that card"'
            raise Refusal("ambiguous", '"it" could be either of two cards', hint=hint)
        if ref.role == "that" and ref.kind:  # "that Character" is not just any card, just trashed
            fitting.sort(key=lambda m: bool(m.to) and not any(map(kind_of, m.groups)))
        if ref.role == "that":  # a card that has a name of its own is seldom "that card"
            fitting.sort(key=lambda m: m.stands_for is not None and bool(chosen))
        if not ref.label and fitting[0] is not self.just_recalled:
            check_reference(ref, fitting, self.verb)
        if fitting[0].is_to_come and not self.is_later:
            hint = "put what is done with it in the same sentence"
            raise Refusal("unbound-reference", "that card is not named until later", hint=hint)
        return fitting[0]

    def _target(
        self, cards: Target, *roles: str, owner: Player | None = None, picks: str = ""
    ) -> tuple[Target, Mention]:
        """Binds the object of a verb. It `picks` from laid-out cards `always`, or if `unsaid`."""
        bound: Target
        if isinstance(cards, Ref):
            mention = self._find(cards)
            bound = self.visit(cards)
            if cards.role == "rest":
                if not (mention.picked_from or mention.roles & {"moved", "played", "knocked_out"}):
                    hint = 'describe them with "other than the selected card"'
                    message = '"the rest" is what is left once some of the named cards are taken'
                    raise Refusal("unbound-reference", message, hint=hint)
                mention = self._mention(Mention(mention.label, mention.groups, stands_for=bound))
            elif mention in self.mentions:
                self.mentions.remove(mention)
                self.mentions.append(mention)
        elif isinstance(cards, This):
            bound, mention = cards, self._mention(Mention("this", stands_for=cards))
        else:
            self.labels += 1
            label = str(self.labels)
            parts = cards.parts if isinstance(cards, Both) else (cards,)
            parts = tuple(side for part in parts for side in _for_each_player(part))
            parts = tuple(self._part(part, label, owner, picks) for part in parts)
            bound = Both(parts) if len(parts) > 1 else parts[0]
            pools = [pool for part in parts for pool in getattr(part, "among", (part,))]
            mention = self._mention(Mention(label, self._described(pools)))
            mention.most = bound.count.most if isinstance(bound, Select) else None
            if self.permanent or _is_a_leader(bound):
                mention.stands_for = bound
            if _is_a_leader(bound):  # or "your Leader" said twice would shift the later labels
                mention.label, self.labels = "0", self.labels - 1
        mention.roles.update(roles)
        return bound, mention

    def _described(self, pools: list[Any]) -> tuple[Group, ...]:
        """The pools, each picked-out one with the owner and zone of the cards that it is among."""
        groups = []
        for group in as_groups(pools):
            labels = [getattr(f.cards, "label", "") for f in group.filters if isinstance(f, Among)]
            laid_out = [m.groups[0] for m in self.everything if m.label in labels and m.groups]
            groups.append(replace(laid_out[0], filters=group.filters) if laid_out else group)
        return tuple(groups)

    def _part(self, part: Target, label: str, owner: Player | None, picks: str) -> Target:
        if not isinstance(part, Select):
            return self.visit(part)
        if part.count == INHERITED:
            raise Refusal("missing-number", "this does not say how many cards it means")
        among = tuple(
            self._pool(pool, owner, picks) if isinstance(pool, Group) else self.visit(pool)
            for pool in part.among
        )
        sources = {getattr(item.cards, "label", "") for item in walk(among) if type(item) is Among}
        for mention in self.everything:
            mention.picked_from |= mention.label in sources
        position = part.position
        from_life = all(isinstance(p, Group) and p == Group(p.owner, ("life",)) for p in among)
        if from_life and part.count != ALL and self.life_is_a_stack:
            position = position or "top"  # 3-10-2
        bound = Select(self.visit(part.count), among, position, label, part.ignoring)
        return replace(bound, label="") if self.permanent or _is_a_leader(bound) else bound

    def _out_of_several(self, item: Filter) -> Filter:
        """In "add 1 of them to your hand and trash 1 of them", both are of the laid-out cards."""
        if item != Among(Ref("it")):
            return item
        several = next((m for m in reversed(self.mentions) if m.most != 1), None)
        return Among(Ref("rest")) if several and several.open else item

    def _pool(self, group: Group, owner: Player | None, picks: str) -> Group:
        group = replace(group, filters=tuple(map(self._out_of_several, group.filters)))
        placeless = group.owner is None and not any(isinstance(f, Among) for f in group.filters)
        # Straight after a look, even "a Character" is one of the cards that were looked at.
        just_looked = any(m.open and "looked" in m.roles and not m.to for m in self.mentions[-1:])
        unsaid = group.zones == (UNSAID,) or (
            (picks == "always" or just_looked) and not group.zones
        )
        if picks and placeless and unsaid and kind_of(group) != "don":
            laid_out = next((m for m in reversed(self.mentions) if m.open), None)
            if laid_out:
                if laid_out.put_away or laid_out.is_cost or not laid_out.can_be(kind_of(group)):
                    raise Refusal("unclear-card", "say where the card is taken from")
                among = Among(Ref("rest", label=laid_out.label))
                return Group(filters=canonical((*self._filters(group.filters), among)))
            if picks == "hand":  # 10-2-14
                return Group(self._acting(), ("hand",), canonical(self._filters(group.filters)))
            if owner and group.zones:
                raise Refusal("unclear-card", "say where the card is taken from")
        group = self.visit(group)
        if owner and group.owner not in (None, owner):
            raise Refusal("wrong-owner", "a card only ever goes to its own player's areas")
        picked_out = any(isinstance(f, Among) for f in group.filters)
        return replace(group, owner=group.owner or owner) if not picked_out else group


def _fits(ref: Ref, mention: Mention) -> bool:
    match ref.role:
        case "it":
            return True
        case "same":  # a card that a condition only tests is not the next clause's subject
            is_tested = not mention.label and mention.stands_for != This()
            return mention.label != DRAWN and not is_tested
        case "that":
            return mention.stands_for != This() or bool(mention.roles - {"rested", "active"})
        case "rest":
            return mention.open or "selected" in mention.roles
        case "selected" if mention.label.isdigit() and not mention.is_cost:
            return True
    return ref.role in mention.roles


def _for_each_player(part: Target) -> tuple[Target, ...]:
    """ "1 card from each player's hand" is two choices."""
    if not isinstance(part, Select):
        return (part,)
    owners = {getattr(pool, "owner", None) for pool in part.among}
    if part.count == ALL and Player.EITHER in owners:
        raise Refusal("unclear-player", 'say whose cards are meant, or write "each player\'s"')
    if part.count == ALL or Player.BOTH not in owners:
        return (part,)
    if owners != {Player.BOTH} or not (part.position or part.count.most == 1):
        hint = 'write "your or your opponent\'s", or give each player a number'
        raise Refusal("unclear-player", "the number could be for each player or both", hint=hint)
    return tuple(
        replace(part, among=tuple(with_fields(pool, owner=side) for pool in part.among))
        for side in (Player.YOU, Player.OPPONENT)
    )


def _is_a_leader(cards: Target | None) -> bool:
    match cards:
        case Select(count, (Group(owner, (), (_,)) as group,)) if count == ALL and owner:
            return kind_of(group) == "leader"
    return False


def _same_place(said: Place, mention: Mention) -> bool:
    assert mention.to is not None
    owners = {group.owner for group in mention.groups}
    return (
        said.zone == mention.to.zone
        and said.position in (None, mention.to.position)
        and (said.owner in (None, Player.ACTOR) or owners == {said.owner})
    )
