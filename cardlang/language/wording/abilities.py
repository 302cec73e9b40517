"""Says the parts of an ability that are the same under any game's heading."""

from dataclasses import replace

from cardlang.language import nodes as n
from cardlang.language.filters import canonical, groups_of
from cardlang.language.wording import sentences, terms, traits
from cardlang.language.wording.english import capitalized, listed
from cardlang.language.wording.voice import Voice


def rule(voice: Voice, node: n.Alias | n.DeckRule | n.Setting) -> str:
    """What is so of a card or its deck before the game begins."""
    match node:
        case n.Alias(aspects, ()):
            every = listed([f"{voice.aspect(aspect)}s" for aspect in aspects.split("/")], "and")
            return f"this card is treated as a card with all {every} according to the rules"
        case n.Alias(aspect, values):
            is_also = "is also treated as" if aspect in ("name", "color") else "gains"
            said = listed([voice.badge(aspect, value) for value in values], "and")
            return voice.style.alias.format(aspect=aspect, is_also=is_also, values=said)
        case n.DeckRule((n.This(),), copies):
            return voice.style.copies[copies is not None].format(copies)
        case n.DeckRule(cards, copies, in_all=True):
            such = voice.terms(groups_of(cards), plural=copies != 1, cards=True)
            return f"your deck can only include up to {copies} {such}"
        case n.DeckRule():
            return _exclusion(voice, node)
        case n.Setting("life", value):
            return f"you start the game with {value} {voice.words.zones['life']}"
    return f"your {voice.words.zones[node.name]} consists of {node.value} cards"


def _exclusion(voice: Voice, rule: n.DeckRule) -> str:
    """The cards that a deck may not hold."""
    verb, filters = voice.cannot, [group.filters for group in groups_of(rule.cards)]
    match filters:
        case [(n.Without(wanted),)]:
            verb = "can only"
            filters = [canonical((option,)) for option in traits.options_of(wanted)]
    groups = [n.Group(n.Player.YOU, ("deck",), each) for each in filters]
    return f"you {verb} include {terms.located(voice, groups, plural=True)}"


def standing(voice: Voice, node: n.Permanent) -> str:
    """Each step has a sentence of its own."""
    first, *others = (sentences.paragraph(voice, [step], inline=True) for step in node.steps)
    return ". ".join([first, *map(capitalized, others)])


def shield(voice: Voice, node: n.Replacement) -> str:
    """A replacement by nothing is printed as a "cannot" that works once a turn."""
    pools = node.events[0].subject or (n.Group(),)
    bans = tuple(n.Cannot(replace(event, subject=())) for event in node.events)
    return voice.run([n.Grant(n.This() if pools == (n.This(),) else n.Select(n.ALL, pools), bans)])
