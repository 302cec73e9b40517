"""Trials: a position made for each ability of a card, from its AST alone, and played out."""

from cardlang.trials.runs import Run
from cardlang.trials.trying import AbilityTrial, CardTrial, Verdict, card_for, try_card

__all__ = ["AbilityTrial", "CardTrial", "Run", "Verdict", "card_for", "try_card"]
