"""Answers the choices that arise during a step, from what the step says the players want."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple, TypeVar

from cardlang.interpreter.choices import hidden_card
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import DONE, NO, YES, Decision, Option
from cardlang.language.parsing.tokens import name_key
from cardlang.language.spelling import did_you_mean
from cardlang.language.wording.english import listed
from cardlang.scenarios.fields import Field
from cardlang.scenarios.names import PLAYERS, Names, Role

T = TypeVar("T")

_MOST_SHOWN = 12

_MOST_DECLARED = 1_000_000  # a power can be declared


class Wish(NamedTuple):
    """A card that a step names: that very card, or any of a player's cards of a kind."""

    card: Role | None
    owner: int = 0
    kind: str = ""


class Pick(NamedTuple):
    field: Field
    wishes: tuple[Wish, ...]
    is_whole_answer: bool


class Choices:
    """A run uses up a copy of these. A game's subclass adds the keys that are its own."""

    keys: ClassVar[tuple[str, ...]] = (
        "pick", "not_offered", "decline", "amount", "option", "side", "whose", "number", "order",
        "rolls", "declare",
    )  # fmt: skip
    among_cards: ClassVar[tuple[str, ...]] = ("cards",)
    """The kinds of decision that `pick` answers."""
    stand_ins: ClassVar[tuple[str, ...]] = ()
    """Kinds of card that `p1.KIND` can stand for."""
    left_open: ClassVar[tuple[str, ...]] = ()
    """Kinds of decision that no key answers, and that are made in any way that works."""

    def __init__(self, step: Field, names: Names) -> None:
        self.step = step
        self.names = names
        self.picks = tuple(self._pick(item) for item in step["pick"].items())
        """Those that no choice has taken yet."""
        self.not_offered = tuple((self._wish(item), item) for item in step["not_offered"].items())
        self.decline = names.cards(step["decline"])
        self.order = names.cards(step["order"])
        self.amount = step["amount"].number() if step["amount"].is_given else None
        self.options = tuple(item.number(least=1) for item in step["option"].items()) or (1,)
        self.number = step["number"].number_or(0, most=_MOST_DECLARED)
        self.side = step["side"].word(("top", "bottom")) if step["side"].is_given else "top"
        whose = step["whose"]
        self.whose = PLAYERS.index(whose.word(PLAYERS)) if whose.is_given else None
        self.rolls = tuple(map(_roll, step["rolls"].items()))
        self.declarations = tuple((_declared(item), item) for item in step["declare"].items())
        """Those that nobody has declared yet."""
        self._declarable: tuple[str, ...] = ()
        self.last_offer: tuple[int, ...] = ()
        self._effects_to_come = self.order
        self._planned: tuple[Option, ...] = ()

    def answer(self, game: Game, decision: Decision) -> Option:
        """Raises InputError if the decision shows the step to be wrong."""
        options = decision.options
        if decision.kind in self.among_cards:
            return self._among_cards(game, decision)
        match decision.kind:
            case "optional" | "trigger":
                return NO if self.declines(game, decision) else YES
            case "another":
                return YES if self.amount is None or len(decision.chosen) < self.amount else NO
            case "amount" if self.amount is not None:
                wanted = self.amount
                return min(options, key=lambda each: abs((each.number or 0) - wanted))
            case "option":
                wishes = (each for each in options if each.number in self.options)
                return next(wishes, DONE if DONE in options else options[0])
            case "declare":
                return self._declaration(options) or options[0]
            case "whose":
                return next((each for each in options if each.number == self.whose), options[0])
            case "side":
                return next(each for each in options if each.action == self.side)
            case "number":
                return self._declaration(options) or self._named_number(options)
            case "effect_order":
                return self._next_effect(game, options)
            case "card_order":
                named = first_named(game, self.order, options)
                return named[1] if named else min(options, key=partial(_place, game))
        return options[0]

    def declines(self, game: Game, decision: Decision) -> bool:
        return any(card.covers(game, decision.source) for card in self.decline)

    def require_all_done(self, game: Game) -> None:
        """Raises if the step asked for an action whose moment never came."""

    def require_all_used(self, game: Game) -> None:
        """Raises InputError for a pick, a roll or a declaration that nothing took."""
        for pick in self.picks:
            what = ", ".join(str(item.value) for item in pick.field.items())
            what = f"[{what}] as its whole answer" if pick.is_whole_answer else what
            hint = f"the last choice offered {self.names.listing(self.last_offer, game)}"
            hint = hint if self.last_offer else "no choice offered any card"
            raise pick.field.error("unused-pick", f"no choice in this step took {what}", hint)
        if game.fixed_rolls:
            field = self.step["rolls"].items()[-len(game.fixed_rolls)]
            message = f"no die or coin in this step could show {field.value}"
            raise field.error("unused-roll", message, "list them in the order of the text")
        for _, field in self.declarations:
            offered = listed(self._declarable[:_MOST_SHOWN], "or") if self._declarable else ""
            hint = did_you_mean(str(field.value), self._declarable, f"it could be {offered}")
            message = f"nobody in this step could declare {field.value}"
            raise field.error("unused-declare", message, hint if offered else "")

    def _declaration(self, options: Sequence[Option]) -> Option | None:
        values = [
            each.action.removeprefix("declare ") if each.number is None else str(each.number)
            for each in options
        ]
        self._declarable, keys = tuple(values), list(map(name_key, values))
        for declared in self.declarations:
            if declared[0] in keys:
                self.declarations = without(self.declarations, declared)
                return options[keys.index(declared[0])]
        return None

    def _wish(self, field: Field) -> Wish:
        for owner, player in enumerate(PLAYERS):
            for kind in self.stand_ins:
                if field.value == f"{player}.{kind}":
                    return Wish(None, owner, kind)
        return Wish(self.names.card(field))

    def _pick(self, field: Field) -> Pick:
        if isinstance(field.value, list):
            return Pick(field, tuple(self._wish(item) for item in field.items()), True)
        return Pick(field, (self._wish(field),), False)

    def _named_number(self, options: Sequence[Option]) -> Option:
        for each in options:
            if each.number == self.number:
                return each
        message = f"the number to name is from {options[0].number} to {options[-1].number}"
        raise self.step["number"].error("out-of-range", message)

    def _next_effect(self, game: Game, options: Sequence[Option]) -> Option:
        named = first_named(game, (*self._effects_to_come, *self.order), options)
        if named and named[0] in self._effects_to_come:
            self._effects_to_come = without(self._effects_to_come, named[0])
        return named[1] if named else options[0]

    def _among_cards(self, game: Game, decision: Decision) -> Option:
        for wish, field in self.not_offered:
            offered = [hidden_card(game, each) for each in self._granting(game, decision, wish)]
            if offered and (wish.card is None or wish.card.nth(game, 0) in offered):
                source = decision.source
                asker = "" if source is None else f" by {self.names.of(source, game)}"
                raise field.error("offered", f"{field.value} was offered in a choice{asker}")
        if not decision.chosen:
            offered = [hidden_card(game, each) for each in decision.options if each != DONE]
            self.last_offer = tuple(offered) or self.last_offer
        if not self._planned:
            self._planned = self._from_picks(game, decision)
        if self._planned:
            answer, self._planned = self._planned[0], self._planned[1:]
            return answer
        return DONE if DONE in decision.options else decision.options[0]

    def _from_picks(self, game: Game, decision: Decision) -> tuple[Option, ...]:
        for pick in self.picks:
            if pick.is_whole_answer:
                answers = () if decision.chosen else self._whole_answer(game, decision, pick.wishes)
            else:
                answers = self._granting(game, decision, pick.wishes[0])[:1]
            if answers:
                self.picks = without(self.picks, pick)
                return answers
        return ()

    def _granting(self, game: Game, decision: Decision, wish: Wish) -> tuple[Option, ...]:
        """The options that are this card, the best first."""

        def fits(uid: int) -> bool:
            if wish.card:
                return wish.card.covers(game, uid)
            return (game.state.cards[uid].owner, game.faces[uid].kind) == (wish.owner, wish.kind)

        fitting = [o for o in decision.options if o != DONE and fits(hidden_card(game, o))]
        if wish.card:
            return tuple(sorted(fitting, key=partial(hidden_card, game)))  # the oldest token
        return tuple(self.preferred(game, fitting))

    def preferred(self, game: Game, options: Sequence[Option]) -> list[Option]:
        """Cards that the scenario does not tell apart, in the order in which they are taken."""
        return list(options)

    def _whole_answer(
        self, game: Game, first: Decision, wishes: Sequence[Wish]
    ) -> tuple[Option, ...]:
        """The answers that choose just these cards, tried on a fork; none if it cannot be done."""
        if not wishes:
            return (DONE,) * (DONE in first.options)
        if not any(self._granting(game, first, wish) for wish in wishes):
            return ()
        trial, left, answers = game.fork(), list(wishes), []
        # One action may choose in parts ("1 Leader and 1 Character"), and one list answers all.
        while (asked := trial.decision) and _goes_on(asked, first) and (left or asked.chosen):
            wish = next((each for each in left if self._granting(trial, asked, each)), None)
            if wish is not None:
                left.remove(wish)
                answers.append(self._granting(trial, asked, wish)[0])
            elif DONE in asked.options:
                answers.append(DONE)
            else:
                return ()
            trial.answer(answers[-1])
        return () if left else tuple(answers)


def without(items: tuple[T, ...], used: object) -> tuple[T, ...]:
    """Less the first that is this one. The tuple itself stays whole, for the next run."""
    at = items.index(used)
    return items[:at] + items[at + 1 :]


def _roll(field: Field) -> int | str:
    return field.word(("heads", "tails")) if str(field.value).isalpha() else field.number(least=1)


def _declared(field: Field) -> str:
    return name_key(field.text("a name, type, colour or category").strip("[]{}<>"))


def _goes_on(asked: Decision, first: Decision) -> bool:
    return asked.about is first.about and (asked.kind, asked.source) == (first.kind, first.source)


def _place(game: Game, offered: Option) -> tuple[str, int]:
    card = game.state.cards[hidden_card(game, offered)]
    return card.zone, game.state.piles[card.owner][card.zone].index(card)


def first_named(
    game: Game, cards: Sequence[Role], options: Sequence[Option]
) -> tuple[Role, Option] | None:
    pairs = ((card, each) for card in cards for each in options)
    return next(((card, each) for card, each in pairs if card.covers(game, each.card)), None)
