"""One Piece's answers to what the interpreter leaves to each game."""

from collections.abc import Sequence

from cardlang.games.onepiece.rules import card_plays, damage
from cardlang.games.onepiece.rules.faces import COMPILER, TERMS
from cardlang.games.onepiece.rules.rulebook import ZONES
from cardlang.interpreter.card_steps import by_their_players, call_abilities
from cardlang.interpreter.game import Game
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.queries import actor
from cardlang.kernel.events import Moved
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import NO_CARD, Card
from cardlang.rules.combat import leave_battle
from cardlang.rules.damage import check_decks

DON_POWER = 1000


class OnePieceGame(Game):
    name = "onepiece"
    terms = TERMS
    compiler = COMPILER
    zones = ZONES
    put_in_play = card_plays.put_in_play
    take_control = card_plays.take_control
    deal_damage = damage.deal

    def bonus(self, card: Card, stat: str) -> int:
        if stat == "power" and card.owner == self.state.turn_player:
            return DON_POWER * len(card.given)  # 6-5-5-2
        return 0

    def left_play(self, card: Card) -> None:
        if card.given:
            self.emit(Moved(card.given, "cost", "return", rested=True))  # 6-5-5-4
        leave_battle(self, card)
        if card.under and card.zone not in self.zones_in_play:
            lower = [self.state.cards[uid] for uid in card.under]
            self.relocate(lower, "trash", by_their_players(card.owner), why="uncover")

    def after_move(self, origins: set[tuple[int, str]]) -> None:
        piles = self.state.piles
        for player, zone in origins:
            if zone in ("deck", "life") and not piles[player][zone]:
                self._run_out(sorted(origins))
                return

    def _run_out(self, origins: list[tuple[int, str]]) -> None:
        emptied = [(player, zone) for player, zone in origins if not self.state.piles[player][zone]]
        for player in (player for player, zone in emptied if zone == "life"):
            self.notice("life_out", Happening(NO_CARD, player))
        if any(zone == "deck" for _, zone in emptied):
            check_decks(self)

    def use_card(self, card: Card, frame: Frame, timing: str) -> None:
        if timing:
            call_abilities(self, card, timing, actor(frame))
        else:
            card_plays.use_event(self, card, frame, "main")

    def can_afford(self, player: int, cards: Sequence[Card]) -> bool:
        due = sum(card_plays.cost_of(self, card, player) for card in cards)
        return due <= len(card_plays.active_don(self, player))
