"""Binds references as Dragon Ball's cards use them."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from cardlang.games.dragonball.language.reaching import (
    check_delays,
    with_cases_apart,
    with_delays_extended,
)
from cardlang.games.dragonball.language.settling import settled
from cardlang.games.dragonball.language.unbound import ACTORS, ComboInto, PlayInto
from cardlang.language.binding import Binder
from cardlang.language.mentions import DRAWN, OTHER, SUBJECT, Mention
from cardlang.language.nodes import (
    ALL,
    Ability,
    Activated,
    Among,
    Attach,
    Cancel,
    Cause,
    Choose,
    Combo,
    Compare,
    Forbid,
    Grant,
    Group,
    Keyword,
    Later,
    Mark,
    Matches,
    Move,
    Permanent,
    Place,
    Play,
    Player,
    Ref,
    Select,
    SetState,
    Target,
    This,
    Triggered,
    Turn,
    Under,
    Waive,
    When,
    Without,
)
from cardlang.language.problems import Refusal
from cardlang.language.unbound import RefTo
from cardlang.language.walking import rewrite, walk

T = TypeVar("T")


def bind(ability: Ability) -> tuple[Ability, dict[str, Mention]]:
    binder = _SkillBinder(permanent=isinstance(ability, Permanent))
    binder.names_opponent = any(
        Player.OPPONENT in (getattr(node, "player", None), getattr(node, "owner", None))
        for node in walk(ability)
    )
    bound = rewrite(binder.visit(settled(rewrite(ability, with_cases_apart))), with_delays_extended)
    check_delays(bound)
    return bound, {mention.label: mention for mention in binder.everything}


class _SkillBinder(Binder):
    discard = ""
    life_is_a_stack = False
    it_is_nearest = True
    delays_reach_on = True
    has_negated = False

    names_opponent = False
    under_counted = False
    """The last cards named were those that a test counted under another card."""
    host: Mention | None = None

    def _player(self, player: Player | None) -> Player | None:
        """ "Their" can come before the opponent is named."""
        is_unbound = player is Player.ACTOR and self.actor is Player.YOU and not self.third_party
        return Player.OPPONENT if is_unbound and self.names_opponent else super()._player(player)

    def _Group(self, node: Group) -> Group:
        if ACTORS not in node.filters:
            bound = super()._Group(node)
            is_itself = bound.owner is None and Among(This()) in bound.filters
            return replace(bound, owner=Player.YOU) if is_itself else bound
        bound = super()._Group(replace(node, filters=tuple(f for f in node.filters if f != ACTORS)))
        return bound if node.owner else replace(bound, owner=self._acting())

    def _mention(self, mention: Mention) -> Mention:
        self.under_counted, self.host = False, None
        return super()._mention(mention)

    def _find(self, ref: Ref) -> Mention:
        mention = super()._find(ref)
        is_paid_with = mention.is_cost and mention.stands_for != This()
        if self.has_negated and is_paid_with and ref.role in ("it", "that"):
            hint = 'write "the attacking card", or say what was done to the card'
            raise Refusal("ambiguous", "this could be the card that was negated", hint=hint)
        if (
            ref.role == "that" and mention.stands_for == This()
        ):  # it is "this card", if any other is
            others = [m for m in self.mentions if m.stands_for != This() and m.can_be(ref.kind)]
            mention = others[-1] if others else mention
        if ref.role == "rest" and not mention.open:
            raise Refusal("unbound-reference", '"the rest" is of cards that have been looked at')
        return mention

    def _target(
        self, cards: Target, *roles: str, owner: Player | None = None, picks: str = ""
    ) -> tuple[Target, Mention]:
        """After a choice from one pile, "the rest" are those left in it."""
        latest = self.mentions[-1] if self.mentions else None
        is_kept = latest and latest.roles == {"selected"} and not any(m.open for m in self.mentions)
        if cards == Ref("rest") and latest and is_kept and len(latest.groups) == 1:
            left = Without(Among(Ref("that")))
            cards = Select(
                ALL, tuple(replace(g, filters=(*g.filters, left)) for g in latest.groups)
            )
        return super()._target(cards, *roles, owner=owner, picks=picks)

    def _Matches(self, node: Matches) -> Matches:
        """In "if the card you placed is blue, play it", it is that card."""
        if isinstance(node.cards, RefTo):
            label = getattr(self.visit(node.cards), "label", None)
            self.mentions.sort(key=lambda mention: mention.label == label)
        bound = super()._Matches(node)
        if isinstance(bound.cards, Select) and all(map(_has_left, self.mentions)):
            # "If your Leader Card is red, it gets ...", where no other card is left for "it".
            groups = tuple(pool for pool in bound.cards.among if isinstance(pool, Group))
            self.mentions.insert(0, Mention("", groups, stands_for=bound.cards))
        return bound

    def _Cancel(self, node: Cancel) -> Cancel:
        self.has_negated = True
        return node

    def _Under(self, node: Under) -> Under:
        """Straight after a card is placed under another, "under it" is under that other."""
        if node.host == Ref("it") and self.host:
            return Under(self.host.stands_for or Ref("that", label=self.host.label))
        return Under(self.visit(node.host))

    def _Compare(self, node: Compare) -> Compare:
        bound = Compare(self.visit(node.left), node.operator, self.visit(node.right))
        self.under_counted |= any(isinstance(inner, Under) for inner in walk(node))
        if not self.mentions:
            return bound
        label = self.mentions[-1].label  # while none has been taken, "the rest" are all of them
        whole, rest = Among(Ref("that", label=label)), Among(Ref("rest", label=label))
        return rewrite(bound, lambda inner: whole if inner == rest else inner)

    def _Among(self, node: Among) -> Among:
        if self.under_counted and type(node.cards) is Ref and not node.cards.label:
            raise Refusal("unclear-card", 'write "from under" the card that these lie under')
        return Among(self.visit(node.cards))

    def _events(self, events: tuple[When, ...]) -> tuple[When, ...]:
        bound = super()._events(events)
        if all(event.happens == "defeat" for event in bound):  # "it" is the one that is left
            self.mentions.sort(key=lambda mention: mention.label != OTHER)
        if all(event.happens == "combo" and not event.subject for event in bound):
            self._mention(Mention(SUBJECT, tuple(Group(event.player) for event in bound)))
        return bound

    def _Activated(self, node: Activated) -> Activated:
        if "counter_play" in node.timings:
            roles = {"playing", "played"}
            self._mention(Mention(SUBJECT, (Group(Player.OPPONENT),), roles, in_event=True))
        elif node.timings[0].startswith("counter"):
            self._mention(Mention(SUBJECT, (Group(Player.OPPONENT),)))
        return super()._Activated(node)

    def _Triggered(self, node: Triggered) -> Triggered:
        """The cost is printed before the trigger, so "it" in the effect is the trigger's card."""
        conditions, cost = self.visit(node.conditions), self._cost(node.cost)
        bound = super()._Triggered(replace(node, conditions=(), cost=()))
        only_while = self.visit(node.only_while)
        return replace(bound, conditions=conditions, cost=cost, only_while=only_while)

    def _Keyword(self, node: Keyword) -> Keyword:
        conditions, cost = self.visit(node.conditions), self._cost(node.cost)
        cards, steps = self.visit(node.cards), self.visit(node.steps)
        return replace(node, conditions=conditions, cost=cost, cards=cards, steps=steps)

    def _Waive(self, node: Waive) -> Waive:
        permanent, self.permanent = self.permanent, False
        cost = self._cost(node.cost)
        self.permanent = permanent
        return replace(node, cost=cost)

    def _pool(self, group: Group, owner: Player | None, picks: str) -> Group:
        """Straight after a look, cards with no owner or place are among those looked at."""
        latest = self.mentions[-1] if self.mentions else None
        just_looked = latest and latest.open and latest.to is None
        return super()._pool(group, owner, "always" if picks and just_looked else picks)

    def _RefTo(self, node: RefTo) -> Target:
        """ "A card placed in your Drop" is of the last step that put cards there."""
        everything = self.mentions
        there = [m for m in everything if node.to and m.to and m.to.zone == node.to.zone]
        self.mentions = there or everything
        owner = node.to and node.to.owner
        is_own = owner is Player.YOU and there and there[-1].stands_for == This()
        if node.to and (owner is Player.OWNER or is_own):
            node = replace(node, to=replace(node.to, owner=None))
        bound = super()._RefTo(node)
        self.mentions = everything
        return bound

    def _Later(self, node: Later) -> Later:
        """Its cards can be spoken of afterwards, for those steps are then made to wait too."""
        bound = super()._Later(node)
        for mention in self.mentions:
            mention.is_to_come = False
        return bound

    def _Cause(self, node: Cause) -> Cause:
        bound = super()._Cause(node)
        return replace(node, player=bound.player, source=bound.source)

    def _Turn(self, node: Turn) -> Turn:
        return super()._Turn(Turn(self._player(node.player) or node.player))

    def _Forbid(self, node: Forbid) -> Forbid:
        event, before = self.visit(node.event), list(self.mentions)
        permanent, self.permanent = self.permanent, False
        toll = self._cost(node.toll)
        self.permanent, self.mentions = permanent, before
        return replace(node, event=event, until=self.visit(node.until), toll=toll)

    def _PlayInto(self, node: PlayInto) -> Play:
        play = self._Play(Play(*(getattr(node, name) for name in Play.__match_args__)))
        if node.owner is not Player.OWNER:
            self._require_own_area(self._player(node.owner))
        return play

    def _ComboInto(self, node: ComboInto) -> Combo:
        combo = self._Combo(Combo(node.cards, node.changes, node.until))
        said = None if node.owner is Player.OWNER else self._player(node.owner)
        if said is not self._acting():
            self._require_own_area(said)
        return combo

    def _require_own_area(self, said: Player | None) -> None:
        played = self.mentions[-1]
        owners = {Player.YOU} if played.stands_for == This() else {g.owner for g in played.groups}
        if said and owners != {said}:
            raise Refusal("wrong-owner", "a card only ever goes to its own player's areas")

    def _Move(self, node: Move) -> Move:
        bound = super()._Move(node)
        self.mentions[-1].roles.update({"trashed"} if node.to.zone == "drop" else ())
        return bound

    def _Choose(self, node: Choose) -> Choose:
        return Choose(self._target(node.cards, "selected", picks="unsaid")[0])

    def _Play(self, node: Play) -> Play:
        before = list(self.mentions)
        onto = node.onto and self._target(node.onto)[0]
        self.mentions = [m for m in self.mentions if m not in before] + before  # "it" is played
        cards = self._target(node.cards, "played", picks="always")[0]
        return replace(node, cards=cards, onto=onto, until=self.visit(node.until))

    def _Combo(self, node: Combo) -> Combo:
        cards = self._target(node.cards, "played", picks="always")[0]
        return replace(node, cards=cards, until=self.visit(node.until))

    def _Attach(self, node: Attach) -> Attach:
        roles = ("placed", *["tucked"] * (node.host == This()))
        if isinstance(node.cards, Ref):
            cards, _ = self._target(node.cards, *roles)
            return Attach(cards, self._target(node.host)[0])
        host, mention = self._target(node.host)
        cards, tucked = self._target(node.cards, *roles, picks="unsaid")
        tucked.to = Place("under")
        self.host = mention
        return Attach(cards, host)

    def _Mark(self, node: Mark) -> Mark:
        if node.skill:  # a cost in brackets names no card for "it" to mean
            return replace(node, cards=self.visit(node.cards))
        return replace(node, by=self.visit(node.by), cards=self._target(node.cards)[0])

    def _Grant(self, node: Grant) -> Grant:
        """A card that has just been drawn gains nothing, so it is not what "it" means here."""
        self._put_last(lambda mention: mention.label == DRAWN)
        if any(getattr(change, "stat", "") == "power" for change in node.changes):
            self._put_last(_has_left)
        return super()._Grant(node)

    def _SetState(self, node: SetState) -> SetState:
        if node.state in ("rested", "active"):
            self._put_last(_has_left)
        return super()._SetState(node)

    def _put_last(self, is_unlikely: Callable[[Mention], bool]) -> None:
        self.mentions = sorted(self.mentions, key=lambda mention: not is_unlikely(mention))

    def _When(self, node: When) -> When:
        """ "Play a card in your Battle Area" says where it goes, and not where it comes from."""
        bound = super()._When(node)
        is_arrival = bound.happens == "play" and bound.origin in (("battle",), ("unison",))
        return replace(bound, origin=(), to=bound.origin[0]) if is_arrival else bound


def _has_left(mention: Mention) -> bool:
    """Whether the text has put these cards where they have neither power nor a mode."""
    if "played" in mention.roles:
        return False
    is_moved = mention.to is not None and mention.to.zone not in ("energy", "combo")
    return is_moved or "knocked_out" in mention.roles
