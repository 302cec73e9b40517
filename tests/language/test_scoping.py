"""How far each word reaches. A wrong reading of these would parse just as well."""

import pytest

from cardlang.language import nodes as n
from cardlang.language.tree import walk

CHARACTER = n.Is("kind", "character")
FOG = n.Is("type", "Fog")
OPTIONS = "[Main] Choose one:\n• Draw 1 card.\n• Draw 2 cards."


@pytest.fixture
def steps(read):
    return lambda text: read(f"[On Play] {text}")[0].steps


@pytest.fixture
def pools(steps):
    """The filters of each group that the first step chooses from."""
    return lambda text: [set(group.filters) for group in steps(text)[0].cards.among]


def kinds(steps):
    return [type(step) for step in steps]


def test_if_gates_the_then_sentence_too(steps):
    (branch,) = steps("If you have a Stage, draw 1 card. Then, rest this Character.")
    assert kinds(branch.then) == [n.Draw, n.SetState]


def test_then_needs_no_success(steps):
    assert kinds(steps("Rest up to 1 Character. Then, draw 1 card.")) == [n.SetState, n.Draw]


def test_may_covers_both_actions_and_if_you_do_tests_them(steps):
    offer, branch = steps("You may draw 1 card and rest this Character. If you do, draw 1 card.")
    assert kinds(offer.steps) == [n.Draw, n.SetState]
    assert branch.condition == n.Did()


def test_may_does_not_cover_the_next_sentence(steps):
    assert kinds(steps("You may rest this Character. Then, draw 1 card.")) == [n.May, n.Draw]


def test_if_after_a_colon_gates_the_effect_and_not_the_cost(read):
    (ability,) = read("[On Play] Trash 1 card from your hand: If you have a Stage, draw 1 card.")
    assert (kinds(ability.cost), kinds(ability.steps)) == ([n.Move], [n.If])
    assert ability.conditions == ()


def test_then_on_an_options_line_belongs_to_that_option(read):
    (choice,) = read(f"{OPTIONS} Then, rest your Leader.")[0].steps
    assert [kinds(option) for option in choice.options] == [[n.Draw], [n.Draw, n.SetState]]


def test_then_on_its_own_line_follows_any_option(read):
    assert kinds(read(f"{OPTIONS}\nThen, rest your Leader.")[0].steps) == [n.Choice, n.SetState]


def test_a_name_before_or_needs_no_type(pools):
    found = pools("Add up to 1 [Pim] or {Fog} type card from your trash to your hand.")
    assert found == [{n.Is("name", "Pim")}, {FOG}]


def test_a_type_before_two_kinds_is_needed_by_both(pools):
    found = pools("Rest up to 1 of your {Fog} type Leader or Character cards.")
    assert found == [{FOG, n.Is("kind", "leader")}, {FOG, CHARACTER}]


def test_a_cost_limit_skips_what_has_no_cost(pools):
    found = pools("Rest up to 1 of your opponent's DON!! cards or Characters with a cost of 3.")
    assert found == [{n.Is("kind", "don")}, {CHARACTER, n.Limit("cost", "==", 3)}]


def test_all_of_a_and_b_is_a_union(pools):
    found = pools("Rest all of your [Pim] and {Fog} type Characters.")
    assert found == [{CHARACTER, n.Is("name", "Pim")}, {CHARACTER, FOG}]


def test_each_of_is_a_limit_for_each_kind_and_a_total_is_one_pool(steps):
    (each,) = steps("Rest up to 1 each of your opponent's Leader and Character cards.")
    (total,) = steps("Rest up to a total of 2 of your opponent's Leader or Character cards.")
    assert [part.count for part in each.cards.parts] == [n.Quantity(0, 1)] * 2
    assert (total.cards.count, len(total.cards.among)) == (n.Quantity(0, 2), 2)


def test_other_than_excludes_a_name_or_one_copy(pools):
    assert n.Without(n.Is("name", "Pim")) in pools("Rest up to 1 Character other than [Pim].")[0]
    assert n.Without(n.Among(n.This())) in pools("Rest 1 Character other than this card.")[0]


def test_that_card_is_the_earlier_target(steps):
    rest, grant = steps("Rest up to 1 Character. Then, give that card −1 cost during this turn.")
    assert grant.cards == n.Ref("that", label=rest.cards.label)


def test_when_the_opponent_chooses_an_option_your_is_still_yours(read):
    text = "[Main] Your opponent chooses one:\n• Draw 1 card.\n• Rest your Leader."
    (choice,) = read(text)[0].steps
    assert choice.chooser is n.Player.OPPONENT
    assert kinds(choice.options[0]) == [n.Draw]
    assert choice.options[1][0].cards.among[0].owner is n.Player.YOU


def test_a_verb_that_agrees_with_the_opponent_is_theirs(steps):
    assert kinds(steps("Your opponent draws 1 card and draws 1 card.")) == [n.By]
    assert kinds(steps("Your opponent draws 1 card, then draws 1 card.")) == [n.By]
    assert kinds(steps("Your opponent draws 1 card. Then, draws 1 card.")) == [n.By]
    assert kinds(steps("Your opponent draws 1 card. Then, draw 1 card.")) == [n.By, n.Draw]
    assert kinds(steps("Your opponent draws 1 card, and you draw 1 card.")) == [n.By, n.Draw]


def test_base_and_total_are_not_plain_limits(pools):
    assert (
        n.Limit("base_power", "<=", 10) in pools("K.O. 1 Character with 10 base power or less.")[0]
    )
    assert n.TotalAtMost("cost", 4) in pools("K.O. 2 Characters with a total cost of 4 or less.")[0]


def test_a_closing_duration_covers_both_verbs(steps):
    found = steps("Negate the effect of 1 Character and give that card −1 cost during this turn.")
    assert [grant.until for grant in found] == [n.Moment("turn_end")] * 2


def test_only_have_needs_such_cards_to_be_there(steps):
    (branch,) = steps("If you only have {Fog} type Characters, draw 1 card.")
    assert (type(branch.condition), branch.condition.filters) == (n.Matches, (FOG,))


def test_a_place_after_a_count_belongs_to_the_count(steps):
    (step,) = steps(
        "K.O. 1 of your opponent's Characters with a cost equal to or less than"
        " the number of DON!! cards on their field."
    )
    (count,) = [node for node in walk(step) if isinstance(node, n.Count)]
    assert count.among[0].owner is n.Player.OPPONENT


def test_playing_an_event_is_activating_it(read):
    (ability,) = read("When your opponent plays a Character or Event, draw 1 card.")
    assert [(event.happens, event.subject[0].filters) for event in ability.events] == [
        ("play", (CHARACTER,)),
        ("use", (n.Is("kind", "event"),)),
    ]


def test_either_of_two_causes_sets_it_off(read):
    (ability,) = read("When this Character is K.O.'d by an effect or in battle, draw 1 card.")
    assert [event.cause.how for event in ability.events] == ["effect", "battle"]


def test_it_is_the_card_whose_past_was_asked_about(steps):
    (branch,) = steps("If this Character has attacked during this turn, set it as active.")
    assert branch.then[0].cards == n.This()


def test_it_is_not_a_card_that_has_just_been_trashed(read):
    text = (
        "When this Character attacks, you may trash 2 cards from your hand."
        " If you do, it gains [Banish] during this turn."
    )
    (grant,) = [node for node in walk(read(text)) if isinstance(node, n.Grant)]
    assert grant.cards == n.This()


def test_a_card_trashed_by_this_effect_is_one_of_those(steps):
    text = "Trash 5 cards from the top of your deck. Then, add up to 1 {} to your hand."
    assert steps(text.format("card trashed by this effect")) == steps(
        text.format("of the trashed cards")
    )


def test_may_reaches_a_then_only_within_its_sentence(steps):
    (offer,) = steps("You may draw 1 card, then trash 1 card from your hand.")
    assert kinds(offer.steps) == [n.Draw, n.Move]
    apart = steps("You may draw 1 card. Then, trash 1 card from your hand.")
    assert kinds(apart) == [n.May, n.Move]
