"""Uses some cards whenever it can, to show whether a bot was right to leave them alone."""

from collections import Counter

from cardlang.interpreter.views import View
from cardlang.kernel.decisions import DONE, YES, Decision, Option
from cardlang.playtest.bots import BotMaker, make_bot

_USES = frozenset({"play", "activate", "block", "counter"})
_MOST_USES = 4  # in a turn, as a free ability could be used for ever


class EagerBot:
    def __init__(self, usual: BotMaker, card_ids: frozenset[str], seed: int) -> None:
        self._maker, self._card_ids, self._seed = usual, card_ids, seed
        self._usual = make_bot(usual, seed)
        self._uses: Counter[int] = Counter()

    def choose(self, view: View) -> Option:
        decision = view.decision
        assert decision is not None
        if self._uses[view.turn] < _MOST_USES and (use := self._use(view, decision)):
            self._uses[view.turn] += 1
            # The usual bot may have plans that this move spoils.
            self._usual = make_bot(self._maker, self._seed + self._uses.total())
            return use
        choice = self._usual.choose(view)
        is_asked = self._is_ours(view, decision.source)
        if is_asked and YES in decision.options:
            return YES
        if is_asked and choice == DONE and not decision.chosen:
            return next((each for each in decision.options if each != DONE), choice)
        if choice.action == "charge" and self._is_ours(view, choice.card):
            others = (each for each in decision.options if not self._is_ours(view, each.card))
            return next(others, choice)
        return choice

    def _use(self, view: View, decision: Decision) -> Option | None:
        """An option with a target is a counter value, which uses no text."""
        uses = (each for each in decision.options if each.action in _USES and each.target is None)
        return next((each for each in uses if self._is_ours(view, each.card)), None)

    def _is_ours(self, view: View, uid: int | None) -> bool:
        card = None if uid is None or uid < 0 else view.card(uid)
        return card is not None and card.definition.id in self._card_ids
