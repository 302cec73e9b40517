"""What the planner needs to know of One Piece's rules."""

from collections.abc import Iterator, Set
from typing import ClassVar

from cardlang.interpreter.faces import Face
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import Decision, option
from cardlang.playtest.bots.measures import Help, Measures, Move

_MOST_DON = 10


class OnePieceMeasures(Measures):
    board = ("characters", "stage")
    purse = "cost"
    resources = ("cost", "given")
    step = 1000
    par = 5000
    first_incomes = (2, 4, 5, 7)
    last_blow = 1
    guard_price = (0.3, 0.55)
    boosts = True
    attacks_on_arrival = False
    keyword_worths: ClassVar = {"Double Attack": 0.5, "Banish": 0.3, "Unblockable": 0.3}
    attack_keywords = frozenset(keyword_worths)
    defence = last_word = "counter"
    sharpness = 0.3
    error_against_people = 17

    def fights(self, face: Face) -> bool:
        return face.kind == "character"

    def stays(self, face: Face) -> bool:
        return face.kind != "event"

    def guard_of(self, face: Face, zone: str) -> int:
        return face.counter if zone == "hand" else 0

    def incomes(self, game: Game, player: int) -> tuple[int, int, int]:
        piles = game.state.piles[player]
        out = len(piles["cost"]) + len(piles["given"])
        most = min(out + len(piles["don_deck"]), _MOST_DON)
        if player == game.state.turn_player and "attacker" not in game.state.marks:
            return self.purse_of(game, player), min(out + 2, most), min(out + 4, most)
        return min(out + 2, most), min(out + 4, most), min(out + 6, most)

    def holdings(self, game: Game, player: int, ramp: int) -> dict[str, float]:
        first, second, third = self.incomes(game, player)
        fourth = min(third + 2, _MOST_DON) if third > second else third
        if ramp:
            first, second = min(first + ramp // 2, _MOST_DON), min(second + ramp, _MOST_DON)
            third, fourth = min(third + 2 * ramp, _MOST_DON), min(fourth + 3 * ramp, _MOST_DON)
        return {"resources": first, "later_resources": second + 0.7 * third + 0.4 * fourth}

    def damage(self, keywords: Set[str]) -> tuple[int, bool]:
        return damage_of(keywords)

    def helps(self, game: Game, decision: Decision) -> Iterator[Help]:
        target = game.state.marks.get("target")
        for choice in decision.options:
            if choice.card is not None and choice.target == target:
                yield Help(choice, game.stat(game.state.cards[choice.card], "counter"), 0)

    def boosting(self, decision: Decision, uid: int, boost: int) -> Move:
        give = option("give", uid)
        return (give,) * (boost * (give in decision.options))


def damage_of(keywords: Set[str]) -> tuple[int, bool]:
    return 1 + ("Double Attack" in keywords), "Banish" not in keywords
