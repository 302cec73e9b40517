"""Trials: a position made for each ability of a card, from its AST alone, and played out."""

from cardlang.trials.card_trials import AbilityTrial, CardTrial, Verdict, card_for, try_card
from cardlang.trials.runs import Run

__all__ = ["AbilityTrial", "CardTrial", "Run", "Verdict", "card_for", "try_card"]
