"""Binds an ability: what each trigger and step names, and how far it can be recalled."""

from dataclasses import replace

from cardlang.language.filters import canonical, kind_of
from cardlang.language.mentions import DRAWN, OTHER, SUBJECT, Mention, as_groups
from cardlang.language.nodes import (
    ALL,
    Ability,
    Activated,
    Among,
    And,
    Attach,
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
    Grant,
    Group,
    Happened,
    If,
    Is,
    KnockOut,
    Later,
    Matches,
    Modify,
    Moment,
    Move,
    Permanent,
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
from cardlang.language.references import EACH_CARD, MOVED_ROLES, ReferenceBinder
from cardlang.language.unbound import ANYONE, FIELD, UNSAID, DidBy, Foreseen
from cardlang.language.walking import map_children, rewrite, walk, with_fields

_ROLE_OF_HAPPENING = {
    "ko": {"knocked_out"}, "play": {"played"}, "rest": {"rested"}, "trash": {"trashed"},
    "move": MOVED_ROLES, "draw": {DRAWN},
}  # fmt: skip
_STATE_BEFORE = {"set_active": Is("state", "rested"), "rest": Is("state", "active")}


def bind(ability: Ability) -> tuple[Ability, dict[str, Mention]]:
    """The bound ability, and what each of its labels can be."""
    binder = Binder(permanent=isinstance(ability, Permanent))
    return binder.visit(ability), {mention.label: mention for mention in binder.everything}


class Binder(ReferenceBinder):
    """A method for each node that needs one. A dialect extends it."""

    first_case: tuple[int, list[Mention]] | None = None
    """After an "if" about a recalled card: how many were named by its end, and which before."""

    # Abilities

    def _Activated(self, node: Activated) -> Activated:
        conditions = self.visit(node.conditions)
        cost = self._cost(node.cost)
        return replace(node, conditions=conditions, cost=cost, steps=self.visit(node.steps))

    def _Triggered(self, node: Triggered) -> Triggered:
        events = self._events(node.events) if node.events else ()
        if "on_ko" in node.timings:
            self._mention(Mention("this", stands_for=This(), in_event=True))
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
        has_agent = any(e.cause and e.cause.source and e.cause.how != "effect" for e in events)
        named = []
        if subjects and all(isinstance(pool, This) for pool in subjects):
            named.append(Mention("this", roles=roles, stands_for=This()))
        elif any(event.subject or event.happens in _ROLE_OF_HAPPENING for event in events):
            named.append(Mention(SUBJECT, as_groups(subjects), roles))
        if others and all(isinstance(pool, This) for pool in others):
            named.insert(0, Mention("this", stands_for=This()))
        elif others or any(event.happens.startswith("battle") for event in events):
            is_victim = all(event.happens == "defeat" for event in events)
            named.append(
                Mention(OTHER, as_groups(others), {"battled", *["knocked_out"] * is_victim})
            )
        for mention in named:
            self._mention(replace(mention, in_event=True, has_agent=has_agent))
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
            message = "that player was not told to do anything just before"
            raise Refusal("unbound-reference", message)
        for mention in self.mentions[-1:]:
            mention.is_price = True
        return Did()

    def _When(self, node: When) -> When:
        if node.player is Player.OPPONENT:
            self.third_party = node.player
        node = map_children(node, self.visit)
        player = self._player(node.player)
        if before := _STATE_BEFORE.get(node.happens):  # it is so no longer once this has happened
            node = replace(node, subject=tuple(_lacking(pool, before) for pool in node.subject))
        return replace(node, player=None if player in ANYONE else player)

    def _Cause(self, node: Cause) -> Cause:
        player = node.player
        if player is Player.ACTOR and self.actor is Player.YOU:
            player = Player.OPPONENT  # "your opponent cannot ... using their own effects"
        player = self._player(player)
        return Cause(node.how, None if player in ANYONE else player, self.visit(node.source))

    def _Moment(self, node: Moment) -> Moment:
        if node.player in ANYONE:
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
        if node.owner is Player.EITHER:
            raise Refusal("unclear-player", "say whose cards are shuffled")
        if node.zone and (node.zone, node.owner) != ("deck", Player.OWNER):
            return Shuffle(node.zone, self._own(self._player(node.owner)) or node.owner)
        for mention in reversed(self.mentions):
            owners = {group.owner for group in mention.groups} - {None}
            if mention.to and mention.to.zone == "deck" and len(owners) == 1:
                return Shuffle("deck", owners.pop() or Player.BOTH)
        raise Refusal("unbound-reference", '"it" refers to no deck: write whose deck is shuffled')

    # Branches

    def _If(self, node: If) -> If:
        is_about_it = isinstance(getattr(node.condition, "cards", None), Ref)
        if is_about_it and self.first_case and self.first_case[0] == len(self.everything):
            self.mentions = list(self.first_case[1])  # "If it's red, draw 1 card. If it's blue,"
        condition = self.visit(node.condition)
        self.tested = self.tested or _asks_for_one(condition)
        before = list(self.mentions)
        then = self.visit(node.then)
        if not node.otherwise:
            self.first_case = (len(self.everything), before) if is_about_it else None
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

    # Conditions

    def _Matches(self, node: Matches) -> Matches:
        cards = self.visit(node.cards)
        if isinstance(cards, Select | This) and not self.mentions:
            self._mention(Mention("", as_groups(getattr(cards, "among", ())), stands_for=cards))
        bound = Matches(cards, canonical(self.visit(node.filters)))
        if isinstance(node.cards, Ref) and not self.each:
            self.just_recalled = self._find(node.cards)
        elif _is_one_card(cards) and Is("state", "fighting") not in node.filters:
            self.just_tested = Mention("", as_groups(getattr(cards, "among", ())), stands_for=cards)
        return bound

    def _Foreseen(self, node: Foreseen) -> Happened:
        hint = 'write "When" for what is to come, or "has attacked" for what is past'
        raise Refusal("unclear-trigger", "this could be earlier or later in the turn", hint=hint)

    def _Happened(self, node: Happened) -> Happened:
        if node.event.subject == (This(),) and not self.mentions:
            self._mention(Mention("", stands_for=This()))
        return Happened(self.visit(node.event))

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
        owner = None if node.to.owner in (Player.ACTOR, *ANYONE) else self._own(node.to.owner)
        if node.to.owner is Player.ACTOR and self.actor is not Player.YOU:
            owner = self._acting()
        trashing = node.to.zone == self.discard
        roles = {"trashed", *MOVED_ROLES} if trashing else MOVED_ROLES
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
        return replace(node, cards=self._target(node.cards, "played", picks="always")[0])

    def _Use(self, node: Use) -> Use:
        return Use(self._target(node.cards, picks="always")[0], node.timing)

    def _SetState(self, node: SetState) -> SetState:
        return SetState(self._target(self._own_resource(node.cards), node.state)[0], node.state)

    def _own_resource(self, cards: Target) -> Target:
        """DON!! cards or energy that are said to be nobody's are the acting player's (8-4-4-3)."""
        match cards:
            case Select(count, (Group(None, zones) as group,)) if (
                count != ALL and zones in ((), (UNSAID,)) and kind_of(group) == "don"
            ):
                return replace(cards, among=(replace(group, owner=self._acting()),))
            case Select(count, (Group(None, ("energy",)) as group,)) if (
                count != ALL and self.actor is not Player.YOU
            ):
                return replace(cards, among=(replace(group, owner=self._acting()),))
        return cards

    def _Attach(self, node: Attach) -> Attach:
        host, mention = self._target(rewrite(node.host, _of_either_player), "given")
        cards, _ = self._target(node.cards)
        self.mentions.remove(mention)
        self.mentions.append(mention)
        return Attach(cards, host)

    def _Grant(self, node: Grant) -> Grant:
        cards = node.cards
        # First, so that "that card" in them is an earlier one.
        each = cards if cards == This() else EACH_CARD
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


def _is_one_card(cards: Target) -> bool:
    """This card, a Leader, or a card of the battle."""
    marks = {This(), Is("kind", "leader"), Is("state", "attacking"), Is("state", "attacked")}
    return not marks.isdisjoint(walk(cards))


def _asks_for_one(condition: Condition) -> bool:
    match condition:
        case And((Matches(), second)) if Is("state", "attacked") in walk(second):
            return True
        case Compare(Count((Group(filters=filters), *_)), ">=", 1):
            recalled = [getattr(f.cards, "role", "") for f in filters if isinstance(f, Among)]
            return not recalled or recalled[0] in ("that", "rest")
    return False


def _of_either_player(node: object) -> object:
    """A card goes under only "its owner's" cards in any case."""
    is_owners = isinstance(node, Group) and node.owner is Player.OWNER
    return with_fields(node, owner=Player.EITHER) if is_owners else node


def _lacking(pool: Pool, item: Is) -> Pool:
    if not isinstance(pool, Group):
        return pool
    return replace(pool, filters=tuple(each for each in pool.filters if each != item))


def _lay_out(cards: Target, mention: Mention) -> None:
    picked_out = any(isinstance(node, Among) and node.cards != This() for node in walk(cards))
    off_field = bool(mention.groups) and all(group.zones for group in mention.groups)
    mention.open = mention.open or (off_field and not picked_out)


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
