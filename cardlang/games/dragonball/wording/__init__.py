"""Dragon Ball's own words, for the renderer."""

from dataclasses import replace
from types import MappingProxyType
from typing import Any

from cardlang.games.dragonball.language.dialect import DIALECT
from cardlang.games.dragonball.language.notation import TIMINGS
from cardlang.games.dragonball.language.settling import MODES, with_energy
from cardlang.games.dragonball.language.unbound import IN_PLAY
from cardlang.games.dragonball.wording import cards, conditions, events, skills, steps, traits
from cardlang.language import nodes as n
from cardlang.language.parser import Parser
from cardlang.language.rendering.renderer import Renderer
from cardlang.language.rendering.voice import Voice
from cardlang.language.rendering.wording import Wording
from cardlang.language.unbound import FIELD
from cardlang.language.walking import rewrite


class DragonBallWording(Wording):
    timings = MappingProxyType({**TIMINGS, "arrival": "Z-Stack"})
    kinds = MappingProxyType(
        {"leader": "Leader", "battle": "Battle Card", "extra": "Extra", "unison": "Unison"}
    )
    zones = MappingProxyType(
        {
            "hand": "hand", "deck": "deck", "drop": "Drop", "warp": "Warp", "life": "life",
            "energy": "energy", "z_energy": "Z-Energy", "z_deck": "Z-Deck",
            "battle": "Battle Area", "leader": "Leader Area", "unison": "Unison Area",
            "combo": "Combo Area", FIELD: "cards in play",
        }
    )  # fmt: skip
    stats = MappingProxyType(
        {
            "cost": "energy cost", "combo_power": "combo power", "combo_cost": "combo cost",
            "specified": "specified cost",
        }
    )  # fmt: skip
    aspects = MappingProxyType(
        {"name": "card name", "character": "character name", "trait": "special trait"}
    )
    relations = MappingProxyType(
        {
            "<": "less than", "<=": "less than or equal to", "==": "equal to",
            ">=": "greater than or equal to", ">": "greater than",
        }
    )  # fmt: skip
    done = MappingProxyType(
        {"that": "chosen", "knocked_out": "KO'd", "moved": "added", "trashed": "discarded"}
    )
    pile_nouns = MappingProxyType({"energy": "energy", "z_energy": "Z-Energy"})
    resources = frozenset()
    unique = frozenset({"leader", "unison"})
    base, effect, cannot, minus = "original", "skill", "can't", "-"
    calls_itself_by_kind, otherwise_is_outermost, opens_with_moment = False, False, True

    ability = staticmethod(skills.ability)
    spelled_out = staticmethod(skills.spelled_out)
    link = staticmethod(skills.link)
    clause = staticmethod(steps.clause)
    phrase = staticmethod(cards.phrase)
    selection = staticmethod(cards.selection)
    source = staticmethod(cards.source)
    fitting = staticmethod(cards.fitting)
    terms = staticmethod(cards.terms)
    held = staticmethod(cards.held)
    trait = staticmethod(traits.trait)
    condition = staticmethod(conditions.condition)
    amount = staticmethod(conditions.amount)
    counted = staticmethod(conditions.counted)
    rate = staticmethod(conditions.rate)
    event = staticmethod(events.event)
    predicate = staticmethod(events.predicate)
    participle = staticmethod(events.participle)
    cause = staticmethod(events.cause)
    proviso = staticmethod(events.proviso)
    deed = staticmethod(events.deed)

    def is_one_clause(self, step: n.Step) -> bool:
        return steps.shuffles_searched(step) is not None

    def family(self, aspect: str, value: str) -> str:
        return traits.BRACKETS.get(aspect, "{}").format(value)

    def moment(self, voice: Voice, moment: n.Moment) -> str | None:
        return None if moment.player else f"at the end of the {moment.at.removesuffix('_end')}"

    def duration(self, until: n.Moment) -> str | None:
        return None if until.player else f"for the {until.at.removesuffix('_end')}"

    def without_implied(self, node: Any) -> Any:
        return rewrite(node, _without_implied)


def _without_implied(node: Any) -> Any:
    """A plain "card" that has a mode, or is switched, can be energy unless the text denies it."""
    match node:
        case n.Group(filters=filters) if set(filters) & set(MODES):
            return _with_energy_unsaid(node)
        case (_, _, *_) if isinstance(node[0], n.Step):
            return tuple(map(_chosen_to_switch, node, (*node[1:], None)))
        case n.SetState(switched, "rested" | "active"):
            return replace(node, cards=rewrite(switched, _switched))
    return node


def _chosen_to_switch(step: n.Step, after: n.Step | None) -> n.Step:
    match step, after:
        case n.Choose(n.Select(label=label) as cards), n.SetState(
            n.Ref() as it, "rested" | "active"
        ):
            return n.Choose(rewrite(cards, _switched)) if it.label == label else step
    return step


def _switched(node: Any) -> Any:
    is_plain = isinstance(node, n.Group) and not set(node.filters) & set(MODES)
    return _with_energy_unsaid(node) if is_plain else node


def _with_energy_unsaid(group: n.Group) -> n.Group:
    placeless = replace(group, zones=())
    if with_energy(placeless) == placeless:
        return group
    if group == placeless:
        return replace(group, filters=(*group.filters, IN_PLAY))
    return placeless if group == with_energy(placeless) else group


RENDERER = Renderer(DragonBallWording(), Parser(DIALECT))
