"""What Dragon Ball decks usually look like."""

from cardlang.cards import Back, CardDefinition
from cardlang.games.dragonball.rules.decks import DECK_SIZES, is_z_card
from cardlang.playtest.drafting.shape import DeckShape, Quota, costing

_STEP = 5000
_USUAL_X = 3
_DRAW = "[Auto] When this card attacks, draw 1 card."
_AWAKEN = "[Awaken] When your life is at 4 or less: Draw 2 cards."


def _body_worth(card: CardDefinition) -> float:
    """Few games last until a sixth energy."""
    cost = _USUAL_X if card.category.endswith("unison") else card.cost
    return 0.4 * (min(card.power / _STEP, 7) - cost - 1 - max(cost - 5, 0))


def _guard_worth(card: CardDefinition) -> float:
    if is_z_card(card):
        return 0
    return 0.4 * ((card.combo_power or 0) / _STEP - 1 - (card.combo_cost or 0))


def _plain(cost: int) -> CardDefinition:
    return CardDefinition(
        "", "", "battle", "dragonball", cost=cost, power=_STEP * (cost + 1),
        specified=(("", 1),), combo_cost=0, combo_power=_STEP,
    )  # fmt: skip


SHAPE = DeckShape(
    sizes=lambda rules: (DECK_SIZES[0], rules["z_deck_size"]),
    is_side=is_z_card,
    curve=(
        costing("battle", 0, 2, 0.48),
        costing("battle", 3, 4, 0.32),
        costing("battle", 5, 99, 0.12),
        Quota("the Extras", lambda card: card.category == "extra", 0.16),
        Quota("the Unison", lambda card: card.category == "unison", 0.08),
    ),
    other_quotas=(Quota("no free combo", lambda card: card.combo_cost != 0, 0.4),),
    body_worth=_body_worth,
    guard_worth=_guard_worth,
    guard_name="a strong combo",
    power_step=_STEP,
    plain_leader=CardDefinition(
        "", "Stand-in Leader", "leader", "dragonball", power=10000, text=f"{_DRAW}\n{_AWAKEN}",
        back=Back("Stand-in Leader, Awakened", 15000, _DRAW),
    ),
    plain_cards=tuple(map(_plain, (2, 1, 3, 4, 2, 1, 3, 5, 2, 4))),
    costs=range(11),
    games=2000,
)  # fmt: skip
