from cardlang.resources import bundled
from cardlang.trials import try_card


def test_every_bundled_ability_acts(cardlang):
    result = cardlang("check", "--play", bundled("cardsets"))
    assert result.exit_code == 0, result.stdout


def test_every_official_one_piece_ability_acts(official_cards):
    assert [card.id for card in official_cards.values() if not try_card(card, True).ok] == []
