"""Stages Dragon Ball."""

from cardlang.games.dragonball.staging.stager import DragonBallStager

STAGER = DragonBallStager()
