"""One Piece in scenarios."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from cardlang.games.onepiece.language.notation import KEYWORDS
from cardlang.games.onepiece.rules.rulebook import DON
from cardlang.games.onepiece.rules.setup import don_deck_size
from cardlang.games.onepiece.scenarios.steps import ACTIONS
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import Decision, Option
from cardlang.kernel.state import NO_CARD
from cardlang.rules.table_setup import Placement
from cardlang.scenarios.choices import Choices, without
from cardlang.scenarios.driver import Action, Driver
from cardlang.scenarios.facts import FactReader, Facts, pile_counts
from cardlang.scenarios.fields import Field
from cardlang.scenarios.layout import IN_PLAY, PLAYED, Area, CardRules, Layout
from cardlang.scenarios.names import PLAYERS, Names

_DECK_CARDS = ("character", "event", "stage")
_DON_PLACES = {
    "active": ("cost", False),
    "rested": ("cost", True),
    "given": ("given", None),
    "deck": ("don_deck", None),
}


class OnePieceFacts(Facts):
    piles = ("hand", "life", "deck", "trash", "characters", "stage")
    keywords = tuple(KEYWORDS)
    stats: ClassVar = {"don": "given", "counter": "counter"}

    def of_player(self) -> dict[str, FactReader]:
        return super().of_player() | {"don": pile_counts(_DON_PLACES)}


class OnePieceChoices(Choices):
    keys = (*Choices.keys, "return_don")
    among_cards = ("cards", "make_room", "life_card")
    stand_ins = ("don",)

    def __init__(self, step: Field, names: Names) -> None:
        super().__init__(step, names)
        self._givers = names.cards(step["return_don"])

    def answer(self, game: Game, decision: Decision) -> Option:
        if decision.kind != "alike":
            return super().answer(game, decision)
        for giver in (card for card in self._givers if card.nth(game, 0) != NO_CARD):
            for each in decision.options:
                if each.card in game.state.cards[giver(game)].given:
                    self._givers = without(self._givers, giver)
                    return each
        return self.preferred(game, decision.options)[0]

    def preferred(self, game: Game, options: Sequence[Option]) -> list[Option]:
        chooser = game.decision.player if game.decision else 0
        owner = chooser if self.whose is None else self.whose
        affected = {modifier.card for modifier in game.state.modifiers}

        def rank(each: Option) -> tuple[bool, ...]:
            if each.card is None:
                return (True,)
            don = game.state.cards[each.card]
            is_given = don.zone == "given"
            return False, don.owner != owner, is_given, not don.rested, don.uid in affected

        return sorted(options, key=rank)


class OnePieceDriver(Driver):
    game = "onepiece"
    cards = CardRules(
        game,
        blank={"cost": 1, "power": 1000},
        out_of_play=Area(_DECK_CARDS),
        other_states=("don",),
        by_category={"leader": {"power": 5000}},
    )
    areas: ClassVar[Mapping[str, Area]] = {
        "leader": Area(("leader",), (*IN_PLAY, "don"), blanks=1, most=1),
        "characters": Area(("character",), (*PLAYED, "don"), most=5),
        "stage": Area(("stage",), PLAYED, most=1),
        "hand": Area(_DECK_CARDS),
        "trash": Area(_DECK_CARDS),
        "life": Area(_DECK_CARDS, ("face_up",), blanks=4),
        "deck": Area(_DECK_CARDS, blanks=20),
    }
    other_keys = ("don",)
    actions: ClassVar[Mapping[str, Action]] = ACTIONS
    choices = OnePieceChoices
    facts = OnePieceFacts

    def lay_out(self, layout: Layout, player: int, side: Field) -> None:
        leader = len(layout.placements)
        written = [
            card for zone, area in self.areas.items()
            for card in layout.fill(player, zone, area, side[zone])
        ]  # fmt: skip
        for uid, card in written:
            layout.stack(uid, card)
        side["don"].entries(("active", "rested"))
        places: list[tuple[Field, str, bool, int | None]]
        places = [(side["don"][s], "cost", s == "rested", None) for s in ("active", "rested")]
        places += [(card["don"], "given", False, uid) for uid, card in written]
        usual = layout.settings["don_deck_size"]
        left = size = don_deck_size(layout.placements[leader].definition, usual)
        for field, zone, rested, host in places:
            left -= (count := field.number_or(0))
            if left < 0:
                message = f"{PLAYERS[player]} has only {size} DON!! cards in all"
                raise field.error("impossible-position", message, "those given to cards count too")
            layout.place(Placement(DON, player, zone, rested=rested, host=host), count)
        layout.place(Placement(DON, player, "don_deck"), left)


DRIVER = OnePieceDriver()
