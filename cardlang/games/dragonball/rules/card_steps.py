"""Which cards a skill can play, use in a combo, activate, flip or stack."""

from cardlang.games.dragonball.rules import arrivals, counters
from cardlang.games.dragonball.rules.terms import face
from cardlang.interpreter.card_steps import Mover
from cardlang.interpreter.choices import Purpose
from cardlang.interpreter.faces import Routine
from cardlang.interpreter.game import Game
from cardlang.interpreter.queries import Fits
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import Card
from cardlang.language import nodes as n


class SkillMover(Mover):
    def offered(self, step: n.CardStep) -> Fits | None:
        match step:
            case n.Combo():
                return lambda game, frame, card: arrivals.can_combo(game, card, frame)
            case n.Play(onto=onto):
                kinds = self.terms.playable | ({"leader"} if onto else set())
                return lambda game, frame, card: (
                    card.zone not in game.zones_in_play
                    and card.zone != "removed"
                    and (card.zone != "resolving" or counters.is_held(game, frame, card))
                    and face(game, card).kind in kinds
                    and game.allows(("play",), card, frame)
                )
            case n.Use(timing=timing):
                return lambda game, frame, card: (
                    card.zone not in game.zones_in_play
                    and bool(extra_skills(game, card, timing))
                    and game.allows(("use",), card, frame)
                )
        return super().offered(step)

    def _possible(self, step: n.CardStep) -> Fits | None:
        if isinstance(step, n.Flip):
            return lambda game, frame, card: face(game, card).other_side is not None
        return super()._possible(step)

    def attach_purposes(self, step: n.Attach, is_cost: bool) -> tuple[Purpose, Purpose]:
        def can_hold(game: Game, frame: Frame, card: Card) -> bool:
            return card.zone in game.zones_in_play

        def can_go(game: Game, frame: Frame, card: Card) -> bool:
            hosts = frame.cards.get("hosts") or ((frame.source,) if step.host == n.This() else ())
            is_there = bool(hosts) and hosts[0] in (card.uid, card.host)
            return not is_there and game.allows(("move",), card, frame, "under")

        return Purpose(step, can_hold, None, is_cost), Purpose(step, can_go, None, is_cost)


def extra_skills(game: Game, card: Card, timing: str) -> list[Routine]:
    """The skill by which an Extra is activated, if it has one for now."""
    wanted = timing or ("activate_battle" if "battle" in game.state.marks else "activate_main")
    printed = face(game, card)
    fitting = [
        each.routine
        for each in printed.usable
        if "hand" in each.zones and (wanted in each.timings or "Field" in each.routine.skills)
    ]
    return fitting[:1] if printed.kind == "extra" else []
