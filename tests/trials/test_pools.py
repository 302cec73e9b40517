from contextlib import suppress

from cardlang.errors import UnplayableCard
from cardlang.formats.library import load_cards
from cardlang.resources import bundled
from cardlang.trials import try_card


def test_every_bundled_ability_acts(cardlang):
    result = cardlang("check", "--play", bundled("cardsets"))
    assert result.exit_code == 0, result.stdout


def test_every_official_one_piece_ability_acts(official_cards):
    assert [card.id for card in official_cards.values() if not try_card(card, True).ok] == []


def test_every_ability_of_the_dragon_ball_starter_sets_acts(shared):
    folder = shared / "data" / "dragonball" / "cards"
    cards = load_cards(sorted(folder.glob("[SX]D*.json")), keep_going=True)
    idle = []
    for card in cards.values():
        with suppress(UnplayableCard):
            idle += [] if try_card(card, True).ok else [card.id]
    assert idle == ["SD16-05"]  # it waives a specified cost, which the source's data lacks
