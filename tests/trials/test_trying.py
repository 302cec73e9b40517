import pytest

from cardlang.errors import UnplayableCard
from cardlang.interpreter.game import Game
from cardlang.trials import Verdict, card_for, try_card
from cardlang.trials.sketch import Sketch

ACTING = [
    "[Blocker]",
    "[Rush]",
    "[Rush: Character]",
    "[Double Attack]",
    "[Banish]",
    "[Unblockable]",
    "[On Play] Draw 2 cards and trash 1 card from your hand.",
    "[On Play] If you have 1 or less DON!! cards on your field, draw 1 card.",
    "[Opponent's Turn] [On Play] Draw 1 card.",
    "[Your Turn] [On K.O.] Draw 1 card.",
    "[DON!! x2] [When Attacking] K.O. up to 2 of your opponent's rested Characters.",
    "[On Block] DON!! −2: Set up to 2 of your DON!! cards as active.",
    "[End of Your Opponent's Turn] Add up to 1 {Kite} type card from your trash to your hand.",
    "[Activate: Main] If this Character has 9000 power or more, draw 1 card.",
    "[Main] Draw 1 card. Then, if you have 2 or less cards in your hand, draw 1 card.",
    "[Counter] If you have 0 Life cards, your Leader gains +4000 power during this battle.",
    "[Trigger] If you have less Life cards than your opponent, play this card.",
    "[On Play] Reveal 1 card from the top of your deck. If that card is an Event, draw 1 card.",
    "[On Play] Draw 1 card. Then, trash this Character at the end of this turn.",
    "When your opponent activates an Event, draw 1 card.",
    "[On Play] If you have a Stage and 3 or less cards in your DON!! deck, draw 1 card.",
    "[On K.O.] If this Character was K.O.'d in battle, draw 1 card.",
    "[On Block] K.O. the attacking Character if it has a cost of 3 or less.",
    "[On Play] Look at 2 cards from the bottom of your deck; add up to 1 card to your hand.",
    "If all of your Characters have the {Kite} type, this Character gains +1000 power.",
    "Your opponent's [On K.O.] effects are negated.",
    "When you activate an Event, reveal 1 card from the top of your deck and add up to 1 {Kite}"
    " type card to your hand.",
    "[When Attacking] If this Character was played on this turn, draw 1 card.",
    "At the end of a battle in which this Character battles your opponent's Character, K.O. the"
    " Character you battled with.",
    "When 2 or more DON!! cards on your field are returned to your DON!! deck, draw 1 card.",
    "If this Character would be K.O.'d, you may trash 1 card from your hand instead.",
    "[Opponent's Turn] All of your {Kite} type Characters gain +1000 power.",
    "If you have 7 or more cards in your trash, give this card in your hand −2 cost.",
    "This Character cannot be K.O.'d in battle by <Slash> attribute cards.",
    "This Character can also attack your opponent's active Characters.",
    "If you would take damage and you have a Stage, you may trash this Stage instead.",
    "When your opponent attacks, if you have 5 Characters, rest this Character.",
    "Also treat this card's name as [Old Kite].",
    "Under the rules of this game, you may have any number of this card in your deck.",
]

IDLE = {
    "[On Play] If you have 6 or more Characters, draw 1 card.": "Draw 1 card",
    "[On Play] Draw 1 card. Then, if you have 0 cards in your hand, draw 2 cards.": "Draw 2 cards",
    "[Activate: Main] You may trash this Character: This Character gains +1000 power during this"
    " turn.": "+1000 power",
    "[Opponent's Turn] [When Attacking] Draw 1 card.": "Draw 1 card",
    "[Opponent's Turn] [On Block]/[When Attacking] Draw 1 card.": "at [When Attacking]",
    "[On Play]/[On K.O.] You may trash 1 card from your hand: Rest this Character.": "at [On K.O.]",
    "[DON!! x1] If you have 0 DON!! cards on your field, this card gains +1000 power.": "value",
    "If you have 6 or more Characters, this Character cannot be K.O.'d.": "what is legal",
}


def tried(text, category=None):
    return try_card(card_for(text, category=category)).abilities


@pytest.mark.parametrize("text", ACTING)
def test_an_ability_acts_in_the_position_made_for_it(text):
    (ability,) = tried(text)
    assert (ability.verdict, ability.reason) == (Verdict.ACTED, "")
    assert ability.runs[0].narration() or ability.runs[0].contrast()


@pytest.mark.parametrize("text", ACTING[:-2])
def test_a_run_is_a_scenario_that_passes(text):
    (ability,) = tried(text)
    assert all(run.scenario("A run") for run in ability.runs)


@pytest.mark.parametrize(("text", "part"), IDLE.items())
def test_an_ability_has_not_acted_while_one_of_its_actions_has_not(text, part):
    (ability,) = tried(text)
    assert ability.verdict is Verdict.IDLE
    assert part in ability.reason


def test_a_value_changed_by_another_ability_does_not_count():
    plain, impossible = tried(
        "This Character gains +1000 power.\n"
        "If you have 6 or more Characters, this Character gains +1000 power."
    )
    assert (plain.verdict, impossible.verdict) == (Verdict.ACTED, Verdict.IDLE)


def test_each_option_and_each_timing_gets_a_run():
    (ability,) = tried(
        "[On Play]/[On K.O.] Choose one:\n• Draw 1 card.\n"
        "• Rest up to 1 of your opponent's Characters."
    )
    told = ["\n".join(run.narration()) for run in ability.runs]
    assert ["draws" in told[0], "Character A is rested" in told[1], "K.O.'d" in told[2]] == [
        True
    ] * 3


def test_each_timing_may_have_actions_of_its_own():
    (ability,) = tried("[On Play]/[On K.O.] Rest this Character. Then, draw 1 card.")
    assert ability.verdict is Verdict.ACTED
    assert [run.occasion for run in ability.runs] == ["on_play", "on_ko"]


def test_the_run_that_is_shown_for_an_idle_timing_is_at_that_timing():
    (ability,) = tried("[On Play]/[On K.O.] Rest this Character.")
    assert [run.occasion for run in ability.runs] == ["on_play", "on_ko"]
    assert ability.verdict is Verdict.IDLE


def test_a_further_run_shows_how_far_an_if_reaches():
    (ability,) = tried(
        "[On Play] If you have 2 or less Life cards, draw 1 card. Then, rest up to 1 of your"
        " opponent's Characters."
    )
    _, failing = ability.runs
    assert failing.title == 'When "you have 2 or less Life cards" is false'
    assert failing.given["p1"]["life"] == 3
    assert not failing.after.state.piles[1]["characters"][0].rested


def test_cards_stand_right_on_the_limits_that_the_text_sets():
    (ability,) = tried(
        "[On Play] If you have 2 or less Life cards, K.O. up to 1 of your opponent's {Kite} type"
        " Characters with a cost of 6 or less."
    )
    (run,) = ability.runs
    (victim,) = run.given["p2"]["characters"]
    assert (run.given["p1"]["life"], victim["cost"], victim["types"]) == (2, 6, ["Kite"])
    assert [len(game.state.piles[1]["trash"]) for game in (run.before, run.after)] == [0, 1]


def test_a_standing_effect_is_told_against_the_same_moves_without_it():
    (ability,) = tried("This Character cannot attack.")
    (run,) = ability.runs
    assert run.steps == [{"illegal": {"attack": "card"}}]
    assert "P1's Sample attacks P2's Leader." in run.contrast()


def test_a_loop_is_reported():
    abilities = tried("[On Play] K.O. this Character.\n[On K.O.] Play this card from your trash.")
    assert [each.verdict for each in abilities] == [Verdict.LOOPS] * 2
    assert "nobody can stop" in abilities[0].reason


def test_a_loop_that_a_player_can_stop_is_told_apart():
    first, _ = tried(
        "[On Play] You may K.O. this Character.\n[On K.O.] Play this card from your trash."
    )
    assert first.verdict is Verdict.LOOPS
    assert "as long as a player likes" in first.reason


def test_a_fault_in_the_engine_is_reported_and_not_raised(monkeypatch):
    def broken(*_):
        raise KeyError("lost")

    monkeypatch.setattr(Game, "shuffle", broken)
    (ability,) = tried("[On Play] Shuffle your deck.")
    assert ability.verdict is Verdict.FAILED
    assert "KeyError" in ability.reason


def test_a_fault_in_building_a_position_is_reported_and_not_raised(monkeypatch):
    monkeypatch.setattr(Sketch, "top", lambda *_: [][0])
    draws, blocks = tried("[On Play] Draw 1 card.\n[Blocker]")
    assert (draws.verdict, blocks.verdict) == (Verdict.FAILED, Verdict.ACTED)
    assert "IndexError" in draws.reason


def test_refused_text_cannot_be_tried():
    with pytest.raises(UnplayableCard):
        tried("[On Play] Draw 1 Leader.")


def test_a_deck_rule_is_judged_against_the_settings():
    card = card_for(ACTING[-1])
    (ability,) = try_card(card, rules={"copies": 20}).abilities
    assert ability.runs[0].contrast() == ["A deck may hold 21 of Sample, and could not without it."]


def test_damage_takes_the_planned_life_card_where_a_player_may_pick():
    card = card_for("[Trigger] You may trash 1 card from the top of your Life cards: Draw 1 card.")
    (ability,) = try_card(card, rules={"life_order": "any"}).abilities
    assert ability.verdict is Verdict.ACTED
    assert ability.runs[0].scenario("A run")["rules"] == {"life_order": "any"}
