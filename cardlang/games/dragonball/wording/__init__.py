"""Dragon Ball's voice: English, with energy, combos, markers, tokens and its way with clauses."""

from collections.abc import Sequence
from dataclasses import replace

from cardlang.games.dragonball.language.implications import NO_LEADER, can_be_a_leader
from cardlang.games.dragonball.language.paying import BY_THIS_CARD, Z_COST
from cardlang.games.dragonball.language.vocabulary import VOCABULARY, Z_CARD
from cardlang.games.dragonball.wording import energy, headings, keyword_changes, paying
from cardlang.games.dragonball.wording.energy import NON_ENERGY
from cardlang.games.dragonball.wording.style import STYLE, WORDS, orbs
from cardlang.language import nodes as n
from cardlang.language.filters import HAS_ATTACHMENT, canonical, kind_of
from cardlang.language.nodes import Compare, Count, Group, Is, Player, When
from cardlang.language.tree import walk
from cardlang.language.wording import amounts, changes, events, steps
from cardlang.language.wording.cards import lacking
from cardlang.language.wording.english import spaced, with_article
from cardlang.language.wording.references import ITSELF, is_plural, unscaled
from cardlang.language.wording.speaker import Speaker
from cardlang.language.wording.traits import comparison

_NON_BATTLE = n.Without(Is("kind", "battle"))
_EVOLVING = n.Cause("effect", skill="Evolve")
_RULINGS = {
    "skip_rest_of_turn": "skip your turn and begin your opponent's Charge Phase",
    "enter_field": "place this card in your Battle Area",
    "counter_window": "let your opponent answer this skill",
}


class DragonBallSpeaker(Speaker):
    game, words, style = VOCABULARY, WORDS, STYLE
    ability = headings.ability
    without_implied = staticmethod(energy.without_implied)

    def noun(self, filters: Sequence[n.Filter], plural: bool) -> tuple[str, Sequence[n.Filter]]:
        kind, ending = kind_of(Group(filters=tuple(filters))), "s" * plural
        if kind == "battle" and n.TOKEN in filters:
            names = [item for item in filters if isinstance(item, Is) and item.aspect == "name"]
            if len(names) == 1 and names[0].value.endswith(" Token"):
                return names[0].value + ending, (n.TOKEN, *names)
            return f"token{ending}", (n.TOKEN,)
        if Z_CARD in filters:
            return f"Z-{self.words.kinds.get(kind, 'Card')}{ending}", (Z_CARD,)
        if _NON_BATTLE in filters and not kind:
            return f"non-Battle Card{ending}", (_NON_BATTLE,)
        if NON_ENERGY in filters:
            return f"non-energy card{ending}", (NON_ENERGY,)
        return super().noun(filters, plural)

    def terms(
        self, groups: Sequence[Group], plural: bool, where: str = "", cards: bool = False
    ) -> str:
        if where == "in play" and any(map(can_be_a_leader, groups)):
            where = ""  # those words would rule it out
        elif where == "in play":
            groups = lacking(lacking(groups, NON_ENERGY), NO_LEADER)
        return super().terms(groups, plural, where, cards)

    def trait(self, item: n.Filter) -> str:
        match item:
            case n.Limit("specified", "==", 0):
                return "no specified cost"
            case n.OneOf((Is("keyword", first), Is("keyword", second))) if self.tries(False):
                return f"a [{first}] or [{second}] skill"
        return super().trait(item)

    def _as_a_side(self, item: n.Filter) -> str:
        if isinstance(item, Is) and item.aspect == "name":
            return self.badge("name", item.value)
        return with_article(self.terms([Group(filters=canonical((item,)))], False, cards=True))

    def amount(self, number: n.Amount) -> str:
        match number:
            case Count((Group(Player() as owner, ("energy" | "life" as pile,), ()),)):
                return spaced(self.owner(owner), "current" * (pile == "energy"), pile)
            case n.Named("declared"):
                return "the declared number"
        return super().amount(number)

    def condition(self, test: n.Condition) -> str:
        """Life and energy are measured, and not counted as cards."""
        match test:
            case n.And((Compare(n.Named("marked"), ">=", int(least)), n.Happened(event))) if (
                event == When("unmark", event.subject, cause=BY_THIS_CARD)
            ):
                some = "a marker" if least == 1 else f"{least} or more markers"
                return f"you removed {some} from {self.pattern(event.subject)} using this skill"
            case n.Not(n.Happened(When("waive", (n.This(),)))):
                return "you paid the energy cost to activate this skill"
            case n.Matches(cards, (n.OnBack(inner),), False):
                return f"{changes.whose(self, cards)} back side is {self._as_a_side(inner)}"
            case Compare(
                Count((Group(Player() as owner, ("energy" | "life" as pile,), ()),)),
                ">=",
                n.Sum((Count((Group(rival, zones, ()),)), int(gap))),
            ) if zones == (pile,) and gap > 0:
                return f"{self.has(owner)} {gap} or more {pile} than {self.player(rival)}"
            case Compare(Count((Group(Player() as owner, ("life",), ()),)), operator, level):
                if not isinstance(level, n.Sum):
                    at, limit = "at" * isinstance(level, int), comparison(self, operator, level)
                    return spaced(self.owner(owner), "life is", at, limit)
            case Compare(Count((Group(None, ("energy",), ()),)), operator, int(number)):
                limit = comparison(self, operator, number)
                return f"there is a total of {limit} energy between you and your opponent"
            case Compare(Count((Group(Player() as owner, ("energy",)) as group,)), ">=", 1):
                if ITSELF not in group.filters and group.filters != amounts.COLORS:
                    held = self.terms([group], False, self.source(group, "in"))
                    return f"{self.has(owner)} {with_article(held)}"
        return super().condition(test)

    def event(self, event: When) -> str | None:
        match event:
            case When("play", (n.This(),), None, (), why, ()) if why == _EVOLVING:
                return "a card evolves into this card"
            case When("play", (_, *_) as new, None, (_, *_) as old, why, ()) if why == _EVOLVING:
                return f"{self.pattern(old)} evolves into {self.pattern(new)}"
            case When("play", (), None, (_, *_) as old, why, ()) if why == _EVOLVING:
                return f"{self.pattern(old)} evolves"
            case When("unmark", marked, None, cause=n.Cause("battle", None, (_, *_) as source)):
                blow = f"removes {with_article(self.marker(event.name))} from"
                return f"{self.pattern(source)}'s attack {blow} {self.pattern(marked)}"
            case When("use", (_, *_), None, origin=(_, *_)):
                return f"{events.subject(self, event)} is {events.participle(self, event)}"
            case When("waive", player=Player() as who):
                used = replace(event, happens="ability" if event.timing else "use")
                return self.does(who, f"{events.deed(self, used)} without paying its energy cost")
            case When("use", (_, *_), None):
                return f"you activate {events.located_subject(self, event, plural=False)}"
        return super().event(event)

    def moment(self, moment: n.Moment) -> str:
        if moment.at != "damage_end":
            return super().moment(moment)
        whose = self.owner(moment.player) if moment.player else "the"
        return f"at the end of {whose} Damage Step for that battle"

    def order(self, cards: n.Target, change: n.Change) -> str:
        match change:
            case n.SetStat("specified", 0):
                they = "they" if is_plural(self, cards) else "it"
                return f"treat {self.target(cards)} as if {they} had no specified cost"
            case n.Discount(_, by, times, skill) if skill:
                return paying.price(self, cards, skill, paying.saving(self, by, times))
            case n.Waive(of_skill=True):
                return keyword_changes.waive(self, cards, change)
            case n.Waive(skill, cost, n.Pay() as by):
                offer = f"you may {self.run(cost, as_command=True)}"
                said = f"{offer}. If you do, {paying.saving(self, by)}"
                return paying.price(self, cards, skill, said)
            case n.Discount("" | "specified" as part, by):
                said = self.target(cards, False)
                cut = spaced(orbs(by), self.rate(change.times))
                return f"reduce the {self.stat(part or 'cost')} of {said} by {cut}"
            case n.Fund():
                return paying.fund(self, cards, change)
            case n.Discount(name, by):
                skills = changes.skills_of(self, cards, name)
                return spaced(
                    f"reduce the skill cost of {skills} by", orbs(by), self.rate(change.times)
                )
            case n.Lend():
                return keyword_changes.lend(self, cards, change)
            case n.Widen():
                return keyword_changes.widen(self, cards, change)
        return super().order(cards, change)

    def clause(self, step: n.Step, as_command: bool) -> str:
        match step:
            case n.Combo(cards):
                used = self.words.verbs["combo"].format(steps.taken(self, cards))
                return spaced(used, steps.on_arrival(self, step))
            case n.Move(cards, n.Place(alone=True) as to):
                plain = super().clause(n.Move(n.This(), replace(to, alone=False)), as_command)
                on_top = " on top of a card" * (HAS_ATTACHMENT in walk(cards))
                return plain.replace("this card", f"only this card{on_top}", 1)
            case n.Alter(orbs=n.Pay() as by):
                return paying.discount(self, step, by)
            case n.Alter(_, "play_cost", saved, once=True) if saved < 0:
                return paying.discount(self, step, n.Pay(more=-saved))
            case n.Grant(
                cards, (n.Modify("cost", int(first)), n.Modify("z_cost", second)), until
            ) if first == second:
                costs = f"the energy cost and Z-Energy cost of {self.target(cards, False)}"
                verb = "reduce" if first < 0 else "increase"
                return spaced(verb, costs, f"by {abs(first)}", self.duration(until))
            case n.Grant(n.Select(among=pools), (n.Can("combo_there"),), until):
                with self.moving():
                    used = self.pattern(pools, plural=True)
                return spaced("you can use", used, "in combos", self.duration(until))
            case n.Grant(cards, (n.Cannot(When("take_damage", cause=why)), n.Cannot()), until) if (
                why
            ):
                if isinstance(cards, n.Select) and cards.among[1:] and self.tries():
                    both = self.pattern(cards.among, plural=True).replace(" or ", " and ")
                    spared = f"{both} don't take damage"
                else:
                    does = "do" if is_plural(self, cards) else "does"
                    spared = f"{self.target(cards)} {does}n't take damage"
                blows = f"from attacks of {self.pattern(why.source, plural=True)}"
                return spaced(spared, blows, self.duration(until))
            case n.Grant() if floored := paying.with_floor(self, step):
                return floored
            case n.Grant(cards, (n.Cannot(When("move", unless=When(cause=n.Cause() as why))),)) if (
                why.skill == Z_COST
            ):
                return paying.only_for(self, cards, why.source)
            case n.Grant(cards, (n.Can("use_markers_twice" | "share_area") as leave,), until):
                return spaced(
                    keyword_changes.lifted_limit(self, cards, leave), self.duration(until)
                )
            case n.Play(
                n.Select(n.ALL, (Group() as usual, Group(filters=filters) as shown)), mode
            ) if filters == (ITSELF, n.Is("state", "face_up")):
                places = " or ".join(self.source(group, "from") for group in (usual, shown))
                arriving = mode and f"in {'Rest' if mode == 'rested' else 'Active'} Mode"
                return spaced("play this card", arriving, places, "face up")
            case n.Cancel("block"):
                return "negate that [Blocker]"
            case n.Stock(name, amount):
                some = f"{self.figure(amount)} {name.lower()} marker{'s' * (unscaled(amount) != 1)}"
                return spaced("place", some, "in your Energy Area", self.rate(amount))
            case n.Forbid(When("offense" | "defense" as part, player=Player() as who), until):
                own = f"skip {'your' if who is Player.YOU else 'their'} {part.title()} Step"
                lasting = self.duration(None if until == n.Moment("battle_end") else until)
                return spaced(self.does(who, own), lasting)
            case n.Redirect(cards, "attacker"):
                return f"switch the attack card to {self.target(cards)}"
            case n.Redirect(cards, "own"):
                return f"switch your card that's in a battle with {self.target(cards)}"
            case n.Forbid(When("play", new, None, (_, *_) as old, why), until) if why == _EVOLVING:
                into = self.pattern(new, plural=True) if new else "other cards"
                cards_that = self.pattern(old, plural=True)
                return spaced(cards_that, "can't evolve into", into, self.duration(until))
            case n.Pay():
                return f"pay {orbs(step)}"
            case n.Mark(cards, int(by), "Spirit Boost" as keyword):
                is_described = any(group.filters[1:] for group in self.groups(cards))
                payer = f"from {self.related(cards)}" if is_described else ""
                return spaced(f"pay the cost for [{keyword} {-by}]", payer)
            case n.Declare("cost", ()) if self.tries():
                return "declare 1 number"
            case n.Grant(cards, (n.Modify("cost", n.Named() as by),), until) if self.tries():
                cost = f"{changes.whose(self, cards)} {self.stat('cost')}"
                return spaced("increase", cost, "by", self.amount(by), self.duration(until))
            case n.Decree(what) if what in _RULINGS:
                return _RULINGS[what]
            case n.Decree() if gathered := getattr(step, "step", None):  # for a keyword skill
                return super().clause(n.Choose(gathered.cards), as_command)
        return super().clause(step, as_command)

    def links(
        self, before: n.Step, unit: Sequence[n.Step], inline: bool, gated: bool
    ) -> Sequence[str]:
        """A sentence that begins "Then" is under an open "if"; one with "Additionally" is not."""
        step, cards = unit[0], getattr(unit[0], "cards", None)
        if isinstance(before, n.If | n.Watch) and not steps.is_one_clause(before):
            return (". ", ". Additionally, ") if gated else (". Additionally, ", ". ")
        if isinstance(step, n.If | n.Watch | n.Later) and not steps.is_one_clause(step):
            follows_on = isinstance(step, n.If) and n.Did() in walk(step.condition)
            return (". Then, ", ", then ") if gated and not follows_on else (". ",)
        chose = isinstance(before, n.Choose)
        if isinstance(before, n.Later) or (chose and isinstance(cards, n.Both)):
            return (". Then, " if gated else ". ",)
        if isinstance(before, n.Choose) and isinstance(cards, n.Ref):
            return (", and " if getattr(before.cards, "ignoring", "") else " and ",)
        # These would take a clause that "and" joins to them for their own.
        is_open = isinstance(before, n.May | n.By | n.Choice)
        if isinstance(step, n.Grant | n.Forbid) and not is_open:
            return ", and ", ". Then, "
        return (", then ",)
