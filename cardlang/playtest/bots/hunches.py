"""Quick answers for the inside of a trial, and the order in which to try a question's options."""

from collections.abc import Callable, Mapping

from cardlang.interpreter.faces import Face
from cardlang.interpreter.game import Game
from cardlang.interpreter.views import View
from cardlang.kernel.decisions import NO, PASS, YES, Decision, Option
from cardlang.language import nodes as n
from cardlang.playtest.bots.measures import Help
from cardlang.playtest.bots.scales import PLAYS
from cardlang.playtest.bots.sides import Outlook, hold
from cardlang.playtest.bots.tactics import cheapest, tactics_of
from cardlang.rules.combat import fighters

_ANY_WILL_DO = frozenset({"card_order", "effect_order", "energy", "life_card", "side", "mulligan"})
_ATTACK_AHEAD = 0.5
"""What a card at par adds to its worth in play by the attack that it will make."""


class Hunches:
    def __init__(self, outlook: Outlook, wanted: Mapping[Face, float]) -> None:
        """`wanted` has what each card in hand would gain if it were played in this turn."""
        self._outlook, self._scale, self._wanted = outlook, outlook.scale, wanted
        self._measures = outlook.scale.measures

    def answer(self, game: Game, decision: Decision) -> Option:
        """Nobody answers a trial's move, or has the luck of a Life card."""
        options, kind = decision.options, decision.kind
        if len(options) == 1 or kind in _ANY_WILL_DO:
            return options[0]
        if only_orders(decision, lambda uid: game.state.cards[uid].zone):
            return options[0]
        is_own = decision.player == self._outlook.player
        if kind == "trigger":
            return NO
        if kind == "optional" and not is_own:
            return YES if isinstance(decision.about, n.Replacement) else NO
        if PASS in options and not (is_own and kind in ("block", "z_energy")):
            return PASS
        return self.ranked(game, decision)[0]

    def ranked(self, game: Game, decision: Decision) -> list[Option]:
        """The likeliest first. Of copies that are alike, only one."""
        if decision.kind == "alike" and isinstance(decision.about, n.Move):
            return sorted(decision.options, key=lambda each: _readiness(game, each.card or 0))
        view = View(game, decision.player)
        tactics = tactics_of(game.name)(view, decision, lambda u, zone: self.worth(game, u, zone))
        likely = [move[0] for move in tactics.moves()]
        if decision.kind in ("cards", "make_room", "charge", "alike") and likely:
            return likely
        return list(dict.fromkeys([*likely, *decision.options]))

    def worth(self, game: Game, uid: int, zone: str) -> float:
        """Of a card in its owner's hand, or in play."""
        scale, face = self._scale, game.faces[uid]
        if zone != "hand":
            is_attacker = face.power >= self._measures.par
            return scale.printed(face) + _ATTACK_AHEAD * is_attacker
        held, owner = scale.held(face), game.state.cards[uid].owner
        incomes = self._measures.incomes(game, owner)
        turn = next((k for k, income in enumerate(incomes) if face.cost <= income), None)
        rate = scale.weights["later_plays" if turn is None else PLAYS[turn]]
        hand = game.state.piles[owner]["hand"]
        copies = 1 + sum([game.faces[card.uid] is face and card.uid < uid for card in hand])
        wanted = self._wanted.get(face, 0) if owner == game.state.turn_player else 0
        return (
            held.worth
            + ((0.8 * rate + 0.2 * scale.weights["curve"]) * held.merit + 0.5 * max(wanted, 0))
            / copies**2
        )

    def guards(self, game: Game, decision: Decision, texts: bool) -> tuple[list[Help], float]:
        """The cheapest cards that stop the attack, and their worth. None, if none do."""
        attacker, target = fighters(game)
        lacking = game.shown_power(attacker) - game.shown_power(target) + 1
        if lacking <= 0:
            return [], 0
        helps = [*(self._walls(game, decision) if texts else ()), *self.helps(game, decision)]
        helps = [each for each in helps if each.choice.card in self._outlook.known]
        return cheapest(helps, lacking, self._measures.purse_of(game, decision.player))

    def helps(self, game: Game, decision: Decision) -> list[Help]:
        return [
            Help(choice, power, price, self.worth(game, uid, game.state.cards[uid].zone))
            for choice, power, price, _ in self._measures.helps(game, decision)
            if (uid := choice.card) is not None
        ]

    def pays_to_guard(self, game: Game, cost: float) -> bool:
        target = fighters(game)[1]
        if target.zone != "leader":
            text = self._scale.prospect(game.faces[target.uid])
            return cost < self.worth(game, target.uid, target.zone) - text.parting
        life = len(game.state.piles[target.owner]["life"])
        return life + self._measures.last_blow <= 2 or cost < self._scale.life(life) - 1

    def _walls(self, game: Game, decision: Decision) -> list[Help]:
        walls = []
        for choice in decision.options:
            if choice.action == "counter" and choice.card is not None and choice.target is None:
                card, face = game.state.cards[choice.card], game.faces[choice.card]
                text = self._scale.prospect(face).counter
                if text and hold(game, card, text.conditions):
                    worth = self.worth(game, card.uid, "hand")
                    walls.append(Help(choice, text.steps * self._measures.step, face.cost, worth))
        return walls


def only_orders(decision: Decision, zone_of: Callable[[int], str]) -> bool:
    """Whether the cards only go back to the deck that they are in, which no position shows."""
    about = decision.about
    if not (isinstance(about, n.Move) and about.to.zone == "deck" and decision.kind == "cards"):
        return False
    return all(each.card is None or zone_of(each.card) == "deck" for each in decision.options)


def _readiness(game: Game, uid: int) -> int:
    """How much use a resource has left in this turn."""
    card = game.state.cards[uid]
    if card.host < 0:
        return 1 if card.rested else 2
    host = game.state.cards[card.host]
    if host.owner != game.state.turn_player:
        return 0 if len(host.given) > 1 or host.zone != "leader" else 2
    return 0 if host.rested else 3
