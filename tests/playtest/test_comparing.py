from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from cardlang import CardlangError, compare, load_cards
from cardlang.playtest.statistics import paired_difference, pairs_to_tell, win_rate
from cardlang.playtest.versions import changed, with_cards


def test_a_card_made_plainly_stronger_is_found(plain_deck, card):
    old = plain_deck(card("A-1", cost=6, power=6000))
    new = with_cards(old, {"A-1": card("A-1", cost=1, power=9000)})
    result = compare(old, new, games=50)
    assert (result.verdict, result.to_tell) == ("stronger", None)
    assert result.difference.value == pytest.approx((result.new.wins - result.old.wins) / 50)
    assert result.as_json()["changes"] == {"A-1": "cost 6 -> 1, power 6000 -> 9000"}
    assert compare(new, old, [old], games=50).verdict == "weaker"


@pytest.mark.parametrize("bots", ["random", "heuristic"])
def test_a_renamed_copy_plays_the_very_same_games(plain_deck, bots):
    old = plain_deck()
    ids = sorted({card.id for card in old.cards})
    renamed = {
        card.id: replace(card, id=f"Z-{99 - ids.index(card.id)}", name="Renamed")
        for card in old.cards
    }
    result = compare(old, with_cards(old, renamed), games=16, bots=bots)
    assert result.totals.gains == {(1, 0): 16}
    assert result.verdict == "too close to call"
    assert result.to_tell[0] > 16


def gains_of(rng, pairs, up, down):
    return Counter(rng.choices((2, -2, 0), (up, down, 1 - up - down), k=pairs))


@pytest.mark.parametrize(("pairs", "changed"), [(10, 0.5), (100, 0.04), (100, 0.5), (400, 0.2)])
def test_equal_versions_are_called_different_no_more_than_the_interval_allows(pairs, changed):
    rng = Random(pairs)
    found = [paired_difference(gains_of(rng, pairs, changed / 2, changed / 2)) for _ in range(2000)]
    sampling_error = 0.01  # twice the standard error of 5% over 2,000 trials
    assert sum(not each.low <= 0 <= each.high for each in found) / 2000 <= 0.05 + sampling_error


def test_the_games_that_are_said_to_tell_do_so_four_times_in_five():
    pairs, rng = pairs_to_tell({2: 150, -2: 100, 0: 750}, 0.05), Random(1)
    told = [paired_difference(gains_of(rng, pairs, 0.15, 0.10)).low > 0 for _ in range(500)]
    assert 0.75 < sum(told) / 500 < 0.87


def test_a_win_rate_has_wilsons_interval():
    assert win_rate(2 * 81, 263).as_json() == {"value": 0.308, "low": 0.2553, "high": 0.3662}
    assert win_rate(0, 20).as_json() == {"value": 0, "low": 0, "high": 0.1611}


SET = """\
game: onepiece
keywords:
  Forage: '[On Play] Draw 1 card.'
  Glean: '[On K.O.] Draw 1 card.'
cards:
  - {id: A-1, name: Scout, category: character, colors: [red], cost: 2, power: 0, text: '[Forage]'}
"""


@pytest.fixture
def library(write):
    return load_cards(write("set.yaml", SET))


def test_a_change_is_held_to_the_rules_of_a_set_file(library):
    old = library["A-1"]
    assert changed(old, "power", "6,000", library) == replace(old, power=6000)
    assert changed(old, "text", "[Blocker]", library).text == "[Blocker]"
    for field, value, cause in [
        ("cost", "cheap", "cannot have that cost"),
        ("cots", "2", 'did you mean "cost"'),
        ("text", "Win at once.", "cannot have that text"),
    ]:
        with pytest.raises(CardlangError, match=cause):
            changed(old, field, value, library)


def test_a_changed_text_can_use_any_keyword_of_its_set(library, plain_deck):
    old, new = library["A-1"], changed(library["A-1"], "text", "[Glean]", library)
    assert new.glossary.keywords == (("Glean", "[On K.O.] Draw 1 card."),)
    result = compare(plain_deck(old), plain_deck(new), games=1)
    assert result.as_json()["changes"] == {"A-1": "new text"}


def test_a_keyword_that_is_defined_anew_is_named_as_the_change(library, write, plain_deck):
    later = load_cards(write("later.yaml", SET.replace("Draw 1 card", "Draw 2 cards")))
    result = compare(plain_deck(library["A-1"]), plain_deck(later["A-1"]), games=1)
    assert result.as_json()["changes"] == {"A-1": "new [Forage]"}


def test_a_token_that_is_defined_anew_is_named_as_the_change(write, plain_deck):
    maker = SET.replace("'[Forage]'", "'[On Play] Play 1 [Cog] token.'")
    old, new = (
        load_cards(write(f"{power}.yaml", f"{maker}tokens: [{{name: Cog, power: {power}}}]\n"))
        for power in (1000, 2000)
    )
    result = compare(plain_deck(old["A-1"]), plain_deck(new["A-1"]), games=1)
    assert result.as_json()["changes"] == {"A-1": "new Cog token"}
