"""Binds references as Dragon Ball's cards use them."""

from dataclasses import replace

from cardlang.games.dragonball.language.settling import settled
from cardlang.language.binding import DRAWN, SUBJECT, Binder, Mention
from cardlang.language.drafts import RefTo
from cardlang.language.nodes import (
    Ability,
    Activated,
    Attach,
    Choose,
    Grant,
    Group,
    KeywordSkill,
    Mark,
    Move,
    Permanent,
    Play,
    Player,
    Ref,
    Target,
    Triggered,
    Waive,
)


def bind(ability: Ability) -> tuple[Ability, dict[str, Mention]]:
    binder = _SkillBinder(permanent=isinstance(ability, Permanent))
    bound = binder.visit(settled(ability))
    return bound, {mention.label: mention for mention in binder.everything}


class _SkillBinder(Binder):
    discard = ""
    life_is_a_stack = False
    it_is_nearest = True

    def _player(self, player: Player | None) -> Player | None:
        """An unsaid hand, or the tokens that are played, are those of whoever acts."""
        if player is Player.ACTOR and self.actor is Player.YOU and not self.third_party:
            return Player.YOU
        return super()._player(player)

    def _Group(self, node: Group) -> Group:
        if node.owner is Player.ACTOR and node.zones == ("tokens",):
            node = replace(node, owner=self._acting())
        return super()._Group(node)

    def _Activated(self, node: Activated) -> Activated:
        if "counter_play" in node.timings:
            self._mention(Mention(SUBJECT, (Group(Player.OPPONENT),), {"playing", "played"}))
        elif node.timings[0].startswith("counter"):
            self._mention(Mention(SUBJECT, (Group(Player.OPPONENT),)))
        return super()._Activated(node)

    def _Triggered(self, node: Triggered) -> Triggered:
        """The cost is printed before the trigger, so "it" in the effect is the trigger's card."""
        conditions, cost = self.visit(node.conditions), self._cost(node.cost)
        bound = super()._Triggered(replace(node, conditions=(), cost=()))
        return replace(bound, conditions=conditions, cost=cost)

    def _KeywordSkill(self, node: KeywordSkill) -> KeywordSkill:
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
        bound = super()._RefTo(node)
        self.mentions = everything
        return bound

    def _Move(self, node: Move) -> Move:
        bound = super()._Move(node)
        self.mentions[-1].roles.update({"trashed"} if node.to.zone == "drop" else ())
        return bound

    def _Choose(self, node: Choose) -> Choose:
        return Choose(self._target(node.cards, "selected", picks="unsaid")[0])

    def _Play(self, node: Play) -> Play:
        onto = node.onto and self._target(node.onto)[0]
        cards = self._target(node.cards, "played", picks="always")[0]
        return replace(node, cards=cards, onto=onto, until=self.visit(node.until))

    def _Attach(self, node: Attach) -> Attach:
        if isinstance(node.cards, Ref):
            cards, _ = self._target(node.cards, "placed")
            return Attach(cards, self._target(node.host)[0])
        host, _ = self._target(node.host)
        return Attach(self._target(node.cards, "placed", picks="unsaid")[0], host)

    def _Mark(self, node: Mark) -> Mark:
        if node.skill:  # a cost in brackets names no card for "it" to mean
            return replace(node, cards=self.visit(node.cards))
        return replace(node, by=self.visit(node.by), cards=self._target(node.cards)[0])

    def _Grant(self, node: Grant) -> Grant:
        """A card that has just been drawn gains nothing, so it is not what "it" means here."""
        drawn = [mention for mention in self.mentions if mention.label == DRAWN]
        self.mentions = drawn + [m for m in self.mentions if m.label != DRAWN]
        return super()._Grant(node)
