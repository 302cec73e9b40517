"""Binds "that card", "the rest", "it" and "their" to what they mean, and fills in unsaid places."""

from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from cardlang.language.drafts import EACH, FIELD, INHERITED, UNSAID, DidBy, RefTo
from cardlang.language.filters import canonical, kind_of
from cardlang.language.nodes import (
    ALL,
    Ability,
    Activated,
    Among,
    Amount,
    Attach,
    Both,
    By,
    Cause,
    Choose,
    ChooseOne,
    Compare,
    Condition,
    Count,
    Damage,
    Did,
    Draw,
    Filter,
    Grant,
    Group,
    Happened,
    If,
    Is,
    KnockOut,
    Later,
    Limit,
    Matches,
    Modify,
    Moment,
    Move,
    Permanent,
    Place,
    Play,
    Player,
    Pool,
    Ref,
    Replacement,
    Select,
    SetStat,
    SetState,
    Show,
    Shuffle,
    Step,
    Target,
    This,
    Triggered,
    Turn,
    Use,
    When,
)
from cardlang.language.problems import Refusal
from cardlang.language.walking import map_children, walk

T = TypeVar("T")

SUBJECT = "subject"
OTHER = "other"
DRAWN = "drawn"

_EACH = Ref("that", label=EACH)
_ANYONE = (Player.BOTH, Player.EITHER)
_MOVED = {"moved", "placed", "returned", "added"}
_ROLE_OF_HAPPENING = {
    "ko": {"knocked_out"}, "play": {"played"}, "rest": {"rested"}, "trash": {"trashed"},
    "move": _MOVED, "draw": {DRAWN},
}  # fmt: skip
_STATE_BEFORE = {"set_active": Is("state", "rested"), "rest": Is("state", "active")}
_WORDS = {"it": '"it"', "that": '"that card"', "same": "this", "rest": '"the rest"'}


@dataclass(slots=True)
class Mention:
    """Cards that the text has named, and what it has done with them since."""

    label: str
    groups: tuple[Group, ...] = ()
    """What they can be. Empty is anything."""
    roles: set[str] = field(default_factory=set)
    stands_for: Target | None = None
    """Cards that need no remembering, such as "your Leader"."""
    to: Place | None = None
    open: bool = False
    """They are laid out to be picked from."""
    put_away: bool = False
    """They were laid out, but all that were left have been moved."""
    is_cost: bool = False
    is_to_come: bool = False
    """They are named by an action that has been put off."""
    most: Amount | None = None

    def can_be(self, kinds: str) -> bool:
        known = {kind_of(group) for group in self.groups}
        if not kinds:
            return True
        return not known or "" in known or bool(known & set(kinds.split("/")))


def bind(ability: Ability) -> tuple[Ability, dict[str, Mention]]:
    """The bound ability, and what each of its labels can be."""
    binder = Binder(permanent=isinstance(ability, Permanent))
    return binder.visit(ability), {mention.label: mention for mention in binder.everything}


class Binder:
    """A method for each node that needs one. A dialect extends it."""

    discard = "trash"
    """The zone to which cards go from the hand, if no place is named."""
    life_is_a_stack = True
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

    def visit(self, node: T) -> T:
        method = getattr(self, f"_{type(node).__name__}", None)
        bound: T = method(node) if method else map_children(node, self.visit)
        if isinstance(node, Step) and not isinstance(node, By | If):
            self.last_actor = self.actor
        return bound

    def _mention(self, mention: Mention) -> Mention:
        mention.is_cost = self.in_cost
        mention.is_to_come = self.is_later and not mention.stands_for
        self.tested = False
        self.mentions.append(mention)
        self.everything.append(mention)
        return mention

    def _player(self, player: Player | None) -> Player | None:
        """ "Their" is the acting player's, where that is not you."""
        if player is not Player.ACTOR:
            return player
        if self.actor is Player.YOU and self.third_party:
            return self.third_party
        if self.actor is Player.YOU:
            raise Refusal("unbound-reference", '"their" refers to no player: write whose it is')
        return Player.ACTOR if self.actor is Player.BOTH else self.actor

    def _acting(self) -> Player:
        return Player.ACTOR if self.actor is Player.BOTH else self.actor

    # Abilities

    def _Activated(self, node: Activated) -> Activated:
        conditions = self.visit(node.conditions)
        cost = self._cost(node.cost)
        return replace(node, conditions=conditions, cost=cost, steps=self.visit(node.steps))

    def _Triggered(self, node: Triggered) -> Triggered:
        events = self._events(node.events)
        conditions = self.visit(node.conditions)
        cost = self._cost(node.cost)
        steps = self.visit(node.steps)
        counted = [pool for n in walk(steps) if isinstance(n, Count) for pool in n.among]
        if any(isinstance(pool, Ref) and pool.label == SUBJECT for pool in counted):
            events = tuple(replace(event, least=event.least or 1) for event in events)
        return replace(node, events=events, conditions=conditions, cost=cost, steps=steps)

    def _Replacement(self, node: Replacement) -> Replacement:
        events = self._events(node.events)
        conditions = self.visit(node.conditions)
        steps = self.visit(node.steps)
        then = self.visit(node.then)
        return replace(node, events=events, conditions=conditions, steps=steps, then=then)

    def _cost(self, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        self.in_cost = True
        cost = self.visit(steps)
        self.in_cost = False
        return cost

    def _events(self, events: tuple[When, ...]) -> tuple[When, ...]:
        events = self.visit(events)
        subjects = [pool for event in events for pool in event.subject or (Group(),)]
        others = [pool for event in events for pool in event.other]
        roles = {role for event in events for role in _ROLE_OF_HAPPENING.get(event.happens, ())}
        if subjects and all(isinstance(pool, This) for pool in subjects):
            self._mention(Mention("this", roles=roles, stands_for=This()))
        elif any(event.subject or event.happens in _ROLE_OF_HAPPENING for event in events):
            self._mention(Mention(SUBJECT, _groups(subjects), roles))
        if others or any(event.happens.startswith("battle") for event in events):
            self._mention(Mention(OTHER, _groups(others), {"battled"}))
        return events

    # Players

    def _By(self, node: By) -> By:
        outer, self.actor = self.actor, node.player
        self.third_party = Player.OPPONENT if node.player is Player.OPPONENT else None
        before = list(self.mentions)
        steps = self.visit(node.steps)
        if node.player is Player.BOTH:
            self.mentions = before  # each player's cards are remembered only while they act
        self.actor = outer
        return By(node.player, steps)

    def _DidBy(self, node: DidBy) -> Did:
        if node.player is not self.last_actor:
            raise Refusal(
                "unbound-reference", "that player was not told to do anything just before"
            )
        return Did()

    def _When(self, node: When) -> When:
        if node.player is Player.OPPONENT:
            self.third_party = node.player
        node = map_children(node, self.visit)
        player = self._player(node.player)
        if before := _STATE_BEFORE.get(node.happens):  # it is so no longer once this has happened
            node = replace(node, subject=tuple(_lacking(pool, before) for pool in node.subject))
        return replace(node, player=None if player in _ANYONE else player)

    def _Cause(self, node: Cause) -> Cause:
        player = node.player
        if player is Player.ACTOR and self.actor is Player.YOU:
            player = Player.OPPONENT  # "your opponent cannot ... using their own effects"
        player = None if player in _ANYONE else self._player(player)
        return Cause(node.how, player, self.visit(node.source))

    def _Moment(self, node: Moment) -> Moment:
        if node.player in _ANYONE:
            raise Refusal("unclear-player", "say whose turn is meant")
        return Moment(node.at, self._player(node.player))

    def _Turn(self, node: Turn) -> Turn:
        if node.player not in (Player.YOU, Player.OPPONENT):
            raise Refusal("unclear-player", "say whose turn is meant")
        return node

    def _Damage(self, node: Damage) -> Damage:
        player = self._acting() if node.player is Player.ACTOR else node.player
        return Damage(player, self.visit(node.amount))

    def _Shuffle(self, node: Shuffle) -> Shuffle:
        if node.zone:
            return Shuffle(node.zone, self._own(self._player(node.owner)) or node.owner)
        for mention in reversed(self.mentions):
            owners = {group.owner for group in mention.groups} - {None}
            if mention.to and mention.to.zone == "deck" and len(owners) == 1:
                return Shuffle("deck", owners.pop() or Player.BOTH)
        raise Refusal("unbound-reference", '"it" refers to no deck: write whose deck is shuffled')

    def _own(self, owner: Player | None) -> Player | None:
        """Where both players act in turn, "your" is said to each of them."""
        return Player.ACTOR if owner is Player.YOU and self.actor is Player.BOTH else owner

    # Branches

    def _If(self, node: If) -> If:
        condition = self.visit(node.condition)
        self.tested = self.tested or _asks_for_one(condition)
        before = list(self.mentions)
        then = self.visit(node.then)
        if not node.otherwise:
            return If(condition, then)
        self.mentions = list(before)
        otherwise = self.visit(node.otherwise)
        self.mentions = before
        return If(condition, then, otherwise)

    def _Later(self, node: Later) -> Later:
        before, self.is_later = self.is_later, True
        bound = map_children(node, self.visit)
        self.is_later = before
        return bound

    def _ChooseOne(self, node: ChooseOne) -> ChooseOne:
        before = self.mentions
        options = []
        for option in node.options:
            self.mentions = list(before)
            options.append(self.visit(option))
        self.mentions = before
        return ChooseOne(tuple(options), self._player(node.chooser) or node.chooser)

    # Cards

    def _Group(self, node: Group) -> Group:
        owner = node.owner
        if owner in (Player.OPPONENT, Player.EITHER):
            self.third_party = owner
        owner = self._own(self._player(owner))
        if owner is None and node.zones == ("don_deck",):
            owner = self._acting()
        owner = None if owner in _ANYONE else owner
        zones = () if node.zones in ((FIELD,), (UNSAID,)) else node.zones
        return Group(owner, zones, canonical(self._filters(node.filters)))

    def _filters(self, filters: tuple[Filter, ...]) -> tuple[Filter, ...]:
        return tuple(
            self._for_each(item, _EACH) if isinstance(item, Limit) else self.visit(item)
            for item in filters
        )

    def _for_each(self, node: T, card: Target) -> T:
        outer, self.each = self.each, card
        bound = self.visit(node)
        self.each = outer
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

    def _Matches(self, node: Matches) -> Matches:
        cards = self.visit(node.cards)
        if isinstance(cards, Select | This) and not self.mentions:
            self._mention(Mention("", _groups(getattr(cards, "among", ())), stands_for=cards))
        return Matches(cards, canonical(self.visit(node.filters)))

    def _Happened(self, node: Happened) -> Happened:
        if node.event.subject == (This(),) and not self.mentions:
            self._mention(Mention("", stands_for=This()))
        return Happened(self.visit(node.event))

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
        if mention.stands_for:
            return mention.stands_for
        role = "that" if node.role in ("it", "same", "selected", "given") else node.role
        if role in _MOVED:
            role = DRAWN if mention.label == DRAWN else "moved"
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
        if not fitting:
            said = _WORDS.get(ref.role, f'"the {ref.role.replace("knocked_out", "K.O.’d")} card"')
            raise Refusal("unbound-reference", f"{said} refers to no card that was named before")
        chosen = [m for m in fitting if not (m.stands_for or m.is_cost or m.label == SUBJECT)]
        is_rivalled = fitting[0].stands_for and chosen and not self.it_is_nearest
        if ref.role == "it" and (is_rivalled or self.tested):
            hint = 'write "this Character", "your Leader" or "that card"'
            raise Refusal("ambiguous", '"it" could be either of two cards', hint=hint)
        if (
            ref.role == "that" and ref.kind
        ):  # "that Character" is no card, of any kind, just trashed
            fitting.sort(key=lambda m: bool(m.to) and not any(map(kind_of, m.groups)))
        if ref.role == "that":  # a card that has a name of its own is seldom "that card"
            fitting.sort(key=lambda m: m.stands_for is not None and bool(chosen))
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
        for group in _groups(pools):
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

    # Steps

    def _Choose(self, node: Choose) -> Choose:
        cards, mention = self._target(node.cards, "selected", picks="unsaid")
        _lay_out(cards, mention)
        return Choose(cards)

    def _Show(self, node: Show) -> Show:
        role = "revealed" if node.public else "looked"
        cards, mention = self._target(node.cards, role, picks="always")
        _lay_out(cards, mention)
        return Show(cards, node.public)

    def _Draw(self, node: Draw) -> Draw:
        count = self.visit(node.count)
        self._mention(Mention(DRAWN, (Group(self._acting(), ("hand",)),), {DRAWN, "moved"}))
        return Draw(count)

    def _Move(self, node: Move) -> Move:
        owner = None if node.to.owner in (Player.ACTOR, *_ANYONE) else self._own(node.to.owner)
        if node.to.owner is Player.ACTOR and self.actor is not Player.YOU:
            owner = self._acting()
        trashing = node.to.zone == self.discard
        roles = {"trashed", *_MOVED} if trashing else _MOVED
        picks = "hand" if trashing else "unsaid"
        cards, mention = self._target(node.cards, *roles, owner=owner, picks=picks)
        whose = {Player.YOU} if cards == This() else {group.owner for group in mention.groups}
        if owner and whose != {owner}:
            hint = 'write "the owner\'s"'
            raise Refusal(
                "wrong-owner", "a card only ever goes to its own player's areas", hint=hint
            )
        for earlier in self.mentions:
            earlier.put_away |= isinstance(cards, Ref) and cards.label == earlier.label
        mention.to = replace(node.to, owner=None)
        if node.to.zone == "life" and {group.zones for group in mention.groups} != {("life",)}:
            mention.to = replace(mention.to, position=node.to.position or "top")
        return Move(cards, mention.to)

    def _KnockOut(self, node: KnockOut) -> KnockOut:
        return KnockOut(self._target(node.cards, "knocked_out")[0])

    def _Play(self, node: Play) -> Play:
        return Play(self._target(node.cards, "played", picks="always")[0], node.rested)

    def _Use(self, node: Use) -> Use:
        return Use(self._target(node.cards, picks="always")[0], node.timing)

    def _SetState(self, node: SetState) -> SetState:
        return SetState(self._target(self._own_don(node.cards), node.state)[0], node.state)

    def _own_don(self, cards: Target) -> Target:
        """DON!! cards that are said to be nobody's are the acting player's (8-4-4-3)."""
        match cards:
            case Select(count, (Group(None, zones) as group,)) if (
                count != ALL and zones in ((), (UNSAID,)) and kind_of(group) == "don"
            ):
                return replace(cards, among=(replace(group, owner=self._acting()),))
        return cards

    def _Attach(self, node: Attach) -> Attach:
        host, mention = self._target(node.host, "given")
        cards, _ = self._target(node.cards)
        self.mentions.remove(mention)
        self.mentions.append(mention)
        return Attach(cards, host)

    def _Grant(self, node: Grant) -> Grant:
        cards = node.cards
        # First, so that "that card" in them is an earlier one.
        each = cards if cards == This() else _EACH
        changes = tuple(
            self._for_each(c, each) if isinstance(c, Modify | SetStat) else self.visit(c)
            for c in node.changes
        )
        if {getattr(change, "stat", "") for change in changes} == {"counter"}:
            cards = _held_in_hand(cards)
        in_play_only = any(
            getattr(c, "stat", "") == "power" or getattr(c, "aspect", "") == "keyword"
            for c in node.changes
        )
        is_pronoun = isinstance(cards, Ref) and cards.role in ("it", "same")
        gone = [m for m in self.mentions if in_play_only and is_pronoun and self._is_gone(m)]
        self.mentions = [m for m in self.mentions if m not in gone]
        bound = self._target(cards)[0]
        self.mentions[:0] = gone
        return Grant(bound, changes, self.visit(node.until))

    def _is_gone(self, mention: Mention) -> bool:
        """In "trash 2 cards. If you do, it gains [Rush]", "it" is not those cards."""
        is_put_away = mention.to is not None and mention.to.zone in (self.discard, "deck", "hand")
        is_out = is_put_away or mention.label == DRAWN or "knocked_out" in mention.roles
        return is_out and not mention.roles & {"played", "comboed"}

    def _lasting_or_redirect(self, node: Any) -> Any:
        rest = {"until": self.visit(node.until)} if hasattr(node, "until") else {}
        return replace(node, cards=self._target(node.cards)[0], **rest)

    _Swap = _Redirect = _lasting_or_redirect


def _asks_for_one(condition: Condition) -> bool:
    match condition:
        case Compare(Count((Group(filters=filters), *_)), ">=", 1):
            return not any(isinstance(item, Among) for item in filters)
    return False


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
    """The top of "your and your opponent's" pile is two places."""
    match part:
        case Select(_, (Group(Player.BOTH) as pile,), position) if position:
            sides = (Player.YOU, Player.OPPONENT)
            return tuple(replace(part, among=(replace(pile, owner=side),)) for side in sides)
    return (part,)


def _lacking(pool: Pool, item: Is) -> Pool:
    if not isinstance(pool, Group):
        return pool
    return replace(pool, filters=tuple(each for each in pool.filters if each != item))


def _lay_out(cards: Target, mention: Mention) -> None:
    picked_out = any(isinstance(node, Among) and node.cards != This() for node in walk(cards))
    off_field = bool(mention.groups) and all(group.zones for group in mention.groups)
    mention.open = mention.open or (off_field and not picked_out)


def _groups(pools: Any) -> tuple[Group, ...]:
    return tuple(
        pool if isinstance(pool, Group) else Group(Player.YOU if isinstance(pool, This) else None)
        for pool in pools
    )


def _is_a_leader(cards: Target) -> bool:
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


def _held_in_hand(cards: Target) -> Target:
    """A Counter is of use only in hand, so that is where "your Character cards" have one."""
    if isinstance(cards, This):
        return Select(ALL, (Group(Player.YOU, ("hand",), (Among(cards),)),))
    if not isinstance(cards, Select):
        return cards
    among = tuple(
        replace(pool, zones=("hand",))
        if isinstance(pool, Group) and pool.zones in ((), (FIELD,), (UNSAID,))
        else pool
        for pool in cards.among
    )
    return replace(cards, among=among)
