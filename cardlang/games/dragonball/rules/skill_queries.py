"""What a Dragon Ball skill asks about the board, where other skills can change the answer."""

from cardlang.games.dragonball.language.notation import Skill, plain_skill
from cardlang.games.dragonball.rules.called_cards import CALLED, widened
from cardlang.games.dragonball.rules.lent_skills import is_as_in_hand
from cardlang.interpreter.game import Game
from cardlang.interpreter.queries import Cards, Fits, Queries
from cardlang.interpreter.snapshots import face_seen
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import Card
from cardlang.language import nodes as n

_ITSELF_IN_HAND = n.Group(n.Player.YOU, ("hand",), (n.Among(n.This()),))


class SkillQueries(Queries):
    def cards(self, target: n.Target | n.Group) -> Cards:
        usual = super().cards(target)
        if isinstance(target, n.Select) and target.label == CALLED.label:
            return widened(self, target, usual)
        if target != _ITSELF_IN_HAND:
            return usual

        def itself(game: Game, frame: Frame) -> list[Card]:
            card = game.state.cards[frame.source]
            return [card] if is_as_in_hand(frame, card) else usual(game, frame)

        return itself

    def _is(self, aspect: str, value: str) -> Fits:
        if aspect != "keyword" or (name := plain_skill(value)) == value:
            return super()._is(aspect, value)
        has_it = super()._is(aspect, name)
        return lambda game, frame, card: (
            has_it(game, frame, card)
            and any(
                Skill(each.name, each.number or None, each.colors).signature == value
                for each in face_seen(game, card).abilities
                if isinstance(each, n.Keyword)
            )
        )
