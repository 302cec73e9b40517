"""Stages Dragon Ball."""

from cardlang.trials.games.dragonball.stager import DragonBallStager

STAGER = DragonBallStager()
