"""Puts a decision into words. It is given only a view, so it cannot name a hidden card."""

from collections.abc import Sequence
from typing import NamedTuple

from cardlang.errors import CardlangError
from cardlang.interpreter.outcomes import declared_word
from cardlang.interpreter.views import CardView, View
from cardlang.kernel.decisions import Decision, Option
from cardlang.language import nodes as n
from cardlang.language.tree import walk
from cardlang.records.recorder import wording
from cardlang.records.words import listed, markers_counted, numbered, side_up, words_of

_ASKED_BY_TEXT = {
    "optional": "Do you want to?",
    "other_cost": "Do you do that instead of paying the usual cost?",
    "cards": "Choose a card{progress}.",
    "alike": "Which one{progress}?",
    "amount": "How many?",
    "another": "Draw a card{progress}?",
    "side": "Top or bottom?",
    "whose": "Whose?",
    "option": "Choose one.",
    "options": "Choose an option{progress}.",
    "number": "Name a number.",
    "declare": "Which do you declare?",
    "card_order": "Which card goes next, from the top down{progress}?",
    "effect_order": "Which effect comes first?",
}
"""By a decision's kind. The question follows the card and the words of its text that ask it."""


class Prompt(NamedTuple):
    question: str
    labels: tuple[str, ...]
    """One for each of the decision's options, in their order."""


def prompt(view: View) -> Prompt:
    """Raises CardlangError if the view's player has nothing to decide."""
    if view.decision is None:
        raise CardlangError("this player has no decision to make")
    asking = _Asking(view, view.decision)
    return Prompt(asking.question(), tuple(map(asking.label, view.decision.options)))


class _Asking:
    def __init__(self, view: View, decision: Decision) -> None:
        self.view = view
        self.decision = decision
        self.words = words_of(view.game)
        self.zones = view.zones
        self.source = self._card(decision.source)
        source = decision.source
        self.for_opponent = source is not None and view.effect_player(source) != view.player

    def question(self) -> str:
        decision, view = self.decision, self.view
        about = decision.about.cost if isinstance(decision.about, n.Waive) else decision.about
        text = "" if about is None else self._wording(about)
        source = self._whose(self.source) + self._name(self.source) if self.source else "An effect"
        if template := self.words.questions.get(decision.kind):
            fighters = (self._card(view.attacker), self._card(view.target))
            attacker, target = (self._whose(card) + self._brief(card) for card in fighters)
            fields = {"source": source, "text": text, "progress": self._progress()}
            return _capital(template.format(attacker=attacker, target=target, **fields))
        plain = f"{decision.kind.replace('_', ' ').capitalize()}: choose one."
        asked = _ASKED_BY_TEXT.get(self._sort(), plain).format(progress=self._progress())
        if not text:
            return asked
        cost = ", as a cost" if decision.is_cost else ""
        return f'{_capital(source)}{cost}: "{text.rstrip(".")}." {asked}'

    def _sort(self) -> str:
        decision = self.decision
        if isinstance(decision.about, n.Waive):
            return "other_cost"
        return "options" if decision.kind == "option" and decision.most > 1 else decision.kind

    def label(self, option: Option) -> str:
        action, card = option.action, self._card(option.card)
        if action.startswith("hidden ") and option.number is not None:
            whose = "your" if option.target == self.view.player else "your opponent's"
            zone = self.words.zone(action.removeprefix("hidden "))
            return f"Hidden card {option.number + 1} of {whose} {zone}"
        if action == "player":
            return "Yours" if option.number == self.view.player else "Your opponent's"
        if self.decision.kind == "declare":
            return declared_word(option)
        if action == "done" and not self._taken():
            return "None"
        target = self._card(option.target)
        category = card.definition.category if card else ""
        keys = [f"{action} more"] * bool(self.decision.chosen)
        keys += [f"{self.decision.kind} {action}", f"{action} {category}", action]
        labels = self.words.labels
        template = next((labels[key] for key in keys if key in labels), None)
        if template is None:
            details = [self._brief(each) for each in (card, target) if each]
            details += [] if option.number is None else [str(option.number)]
            return f"{action.replace('_', ' ').capitalize()} {', '.join(details)}".rstrip()
        own = {"card": self._placed(card), "name": self._name(card), "located": self._located(card)}
        numbers = {"counter": card.counter if card else 0, "number": option.number}
        text = self._text(option, card) if "{text}" in template else ""
        return _capital(template.format(**own, **numbers, target=self._brief(target), text=text))

    def _card(self, uid: int | None) -> CardView | None:
        return None if uid is None else self.view.cards.get(uid)

    def _wording(self, node: object) -> str:
        return wording(self.view.game, node, self.for_opponent)

    def _progress(self) -> str:
        return f" (so far: {listed(taken)})" if (taken := self._taken()) else ""

    def _taken(self) -> list[str]:
        """What has been chosen already, in a choice of several."""
        decision = self.decision
        if decision.kind == "option":
            return [f"option {number}" for number in decision.taken]
        cards = [self._card(uid) for uid in decision.chosen]
        return [self._name(card) if card else "a hidden card" for card in cards]

    def _text(self, option: Option, card: CardView | None) -> str:
        number, about = option.number or 0, self.decision.about
        if isinstance(about, n.Choice):
            return self._wording(about.options[number - 1]) or f"Option {number}"
        abilities: Sequence[n.Ability] = self.view.abilities(card.uid) if card else ()
        if timings := self.words.activations.get(option.action):
            abilities = [a for a in abilities if set(getattr(a, "timings", ())) & set(timings)]
            number -= 1
        if not 0 <= number < len(abilities):
            return "its effect"
        ability = abilities[number]
        waiting = [node for node in walk(ability) if isinstance(node, n.Later | n.Watch)]
        # An ability that is used at will is never waiting itself: what it left behind is.
        is_resolved = option.action == "resolve"
        is_left_behind = is_resolved and isinstance(ability, n.Activated) and len(waiting) == 1
        return wording(self.view.game, waiting[0] if is_left_behind else ability) or "its effect"

    def _name(self, card: CardView | None) -> str:
        if card is None:
            return "a card that has since moved"
        name = _name_up(card)
        if not self.zones[card.zone].in_play:
            offered = [c.definition for o in self.decision.options if (c := self._card(o.card))]
            ids = {each.id for each in offered if each.name == card.definition.name}
            return f"{name} {card.definition.id}" if len(ids) > 1 else name
        piles = self.view.piles[card.owner]
        field = [c for zone, pile in piles.items() if self.zones[zone].in_play for c in pile if c]
        namesakes = [c.uid for c in field if _name_up(c) == name]
        return numbered(name, card.uid, namesakes)

    def _whose(self, card: CardView | None) -> str:
        if card is None:
            return ""
        return "your " if card.owner == self.view.player else "your opponent's "

    def _brief(self, card: CardView | None) -> str:
        """Its name, with its cost while it is still to be played, and its power."""
        facts = self._facts(card, with_cost=not self.zones[card.zone].in_play) if card else []
        return f"{self._name(card)} ({', '.join(facts)})" if facts else self._name(card)

    def _placed(self, card: CardView | None) -> str:
        """Says where a card is only if that is neither in play nor in hand."""
        is_usual = card is None or card.zone == "hand" or self.zones[card.zone].in_play
        return self._brief(card) if is_usual else self._located(card).removeprefix("your ")

    def _facts(self, card: CardView, with_cost: bool) -> list[str]:
        category = card.definition.category
        facts = [f"cost {card.cost}"] if with_cost and category not in self.words.uncosted else []
        facts += [f"{card.power} power"] * (category in self.words.powered)
        return facts + self.words.fine_print(card.definition) * with_cost

    def _located(self, card: CardView | None) -> str:
        if card is None:
            return self._name(card)
        facts = self._facts(card, with_cost=True)
        if host := self._card(card.host):
            facts.append(f"under {self._name(host)}")
        elif not self.zones[card.zone].in_play:
            facts.append(f"in {self.words.zone(card.zone)}")
        facts += [markers_counted(count, name) for name, count in card.named_markers]
        facts += ["rested"] * card.rested
        if any(modifier.card == card.uid for modifier in self.view.modifiers):
            facts += ["under an effect"] * (card.definition.category in self.words.alike)
        return self._whose(card) + self._name(card) + (f" ({', '.join(facts)})" if facts else "")


def _name_up(card: CardView) -> str:
    return " ".join(side_up(card.definition, card.flipped).name.split())


def _capital(text: str) -> str:
    """Only our own words are changed: a card's name keeps its spelling."""
    return text[0].upper() + text[1:] if text.startswith(("your ", "a card ")) else text
