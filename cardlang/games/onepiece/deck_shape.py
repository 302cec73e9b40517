"""What One Piece decks usually look like."""

from cardlang.cards import CardDefinition
from cardlang.playtest.drafting.shape import DeckShape, Quota, costing


def _plain(cost: int) -> CardDefinition:
    power = 1000 * (cost + 2)
    return CardDefinition("", "", "character", "onepiece", cost=cost, power=power, counter=1000)


SHAPE = DeckShape(
    sizes=lambda rules: (rules["deck_size"], 0),
    is_side=lambda card: False,
    curve=(
        costing("character", 0, 2, 0.16),
        costing("character", 3, 4, 0.32),
        costing("character", 5, 6, 0.32),
        costing("character", 7, 99, 0.16),
        Quota("the Events", lambda card: card.category == "event", 0.12),
        Quota("the Stage", lambda card: card.category == "stage", 0.08),
    ),
    other_quotas=(Quota("no counter", lambda card: not card.counter, 0.4),),
    body_worth=lambda card: 0.4 * (card.power / 1000 - card.cost - 2),
    guard_worth=lambda card: 0.6 * max(card.counter / 1000 - 1, -0.25),
    guard_name="a high counter",
    power_step=1000,
    plain_leader=CardDefinition("", "Stand-in Leader", "leader", "onepiece", power=5000, life=5),
    plain_cards=tuple(map(_plain, (3, 5, 2, 4, 6, 1, 7, 4, 3, 5, 2, 8))),
    costs=range(11),
    games=4800,
)
