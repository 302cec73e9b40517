"""Any understood skill can be said again, and every part of it can be put in words."""

import pytest

from cardlang.games.dragonball.language.notation import KEYWORDS, SKILLS
from cardlang.games.dragonball.rules import keywords
from cardlang.language import nodes as n
from cardlang.language.tree import walk


def test_every_understood_skill_makes_the_round_trip(texts, rules, meaning):
    skills = {ability for text in texts for ability in meaning(text) or ()}
    assert len(skills) > len(texts) / 2
    for ability in skills:
        rules.render([ability])  # it raises, unless the text reads back as this and only this


def test_a_whole_card_makes_the_round_trip(bundled_texts, rules, read):
    for text in bundled_texts:
        assert read(rules.render(read(text))) == read(text)


def test_every_step_of_a_bundled_skill_can_be_put_to_either_player(bundled_texts, rules, read):
    printed = [ability for text in bundled_texts for ability in read(text)]
    lowered = [keywords.as_run(each, 1) for each in [*printed, *map(n.Keyword, KEYWORDS)]]
    for ability in filter(None, [*printed, *lowered]):
        assert rules.renderer.outline(ability).label
        for step in (node for node in walk(ability) if isinstance(node, n.Step)):
            assert rules.describe(step) and rules.describe(step, for_opponent=True)


@pytest.mark.parametrize("name", SKILLS)
def test_the_steps_of_a_keyword_skill_can_be_put_in_words(name, rules):
    form = SKILLS[name]
    wanted = (n.Group(filters=(n.Is("character", "Kestrel"),)),)
    resting = n.SetState(n.Select(n.Quantity(1, None), (n.Group(n.Player.YOU),)), "rested")
    skill = n.Keyword(
        name, 2 * form.number, ("blue", "red") * form.colors, (wanted,) * form.cards,
        cost=(resting,) * (name == "Alliance"),
    )  # fmt: skip
    assert rules.describe(skill).startswith(f"[{name}")
    for node in walk(keywords.as_run(skill, z_cost=1) or ()):
        if isinstance(node, n.Step | n.Condition):
            assert rules.describe(node)


@pytest.mark.parametrize(
    ("old", "modern"),
    [
        (
            "[Auto] [Once per turn] (Red), if your Leader Card is a red ≪Tidewarden≫ : When this "
            "card attacks, choose up to 1 opponent Battle Card. KO that card.",
            "[Auto][Once per turn](Red), if your Leader is a red <<Tidewarden>> card: When this "
            "card attacks, choose up to 1 of your opponent's Battle Cards and KO it.",
        ),
        (
            "[Activate : Main] Choose 1 card in your hand and place it in the Drop Area : This "
            "card gains +5000 power and [Critical] for the duration of the turn.",
            "[Activate: Main] Discard 1 card from your hand: This card gets +5000 power and "
            "[Critical] for the turn.",
        ),
        (
            "[Auto] When you combo with this card, if you have 2 or more energy, draw 1 card; "
            "you cannot play copies of this card for the duration of the turn.",
            "[Auto] When this card is used in a combo, if you have 2 or more energy, draw 1 card. "
            "Additionally, you can't play copies of this card for the turn.",
        ),
        ("[Evolve] (Blue)② : Blue <Kestrel>", "[Evolve](Blue)(2): Blue <Kestrel> card."),
    ],
)
def test_old_wording_is_rendered_as_it_is_printed_today(old, modern, rules, read):
    assert rules.render(read(old)) == modern


@pytest.mark.parametrize(
    "text",
    [
        "[Auto] When a red card evolves into this card, draw 1 card.",
        "[Auto] When this card is attacked, at the end of the battle, draw 1 card.",
        "[Auto] When this card is placed under another card, at the end of the turn, draw 1 card.",
        "[Auto] When a Battle Card is placed in your Drop from any area, draw 1 card.",
        "[Auto] When your opponent attacks, if this card is under a <Kestrel> card, draw 1 card.",
        "[Permanent] If you have used a red card in a combo during this turn, this card gains "
        "[Blocker].",
        "[Activate: Main] Choose 1 Battle Card with a power less than the total power of your "
        "other Battle Cards and KO it.",
        "[Activate: Main] Look at the top 2 cards of your deck, then send the Extras you looked "
        "at to your Warp.",
    ],
)
def test_wording_that_no_official_card_has_is_said_back(text, rules, read):
    assert rules.render(read(text)) == text


def test_an_outline_shows_the_parts_of_a_keyword_skill_and_a_shared_limit(rules, read):
    awaken, limited = read(
        "[Awaken] When your life is at 3 or less: You may draw 1 card.\n"
        "[Activate: Main][Limit 2] Draw 1 card."
    )
    outline = rules.renderer.outline(awaken)
    assert (outline.text, [line.label for line in outline.children]) == (
        "[Awaken]", ["only if", "effect"],
    )  # fmt: skip
    assert "twice per turn" in rules.renderer.outline(limited).children[1].text


def test_text_with_two_readings_is_refused_with_each_in_words(rules):
    reading = rules.read(
        "[Activate: Main] Look at the top 3 cards of your deck, then play 1 red card among them "
        "in Rest Mode on top of 1 <Kestrel> card with an energy cost of 3 in your Battle Area."
    )
    (problem,) = reading.problems
    assert problem.code == "ambiguous"
    assert "1. [Activate: Main] Look at the top 3 cards" in problem.hint


def test_the_rulebook_lists_the_keywords_that_resolve(rules):
    plain = {name for name in KEYWORDS if keywords.as_run(n.Keyword(name), 0)}
    assert rules.resolving_keywords == plain | set(SKILLS) - {"Empower"}


PLAINLY = {
    "[Activate: Main] If your opponent plays a Battle Card this turn, it enters play in Rest"
    " Mode.": "when your opponent plays a Battle Card",
    "[Activate: Main] Place 1 Z-Extra from under this card on top of this card.": "Place 1 Z-Extra",
    "[Activate: Main] During this turn, the next time you place a Z-Extra in your Battle Area,"
    " reduce its energy cost by (Red).": "you place one of your Z-Extras",
    "[Activate: Main] Play 1 Unison from your Drop into your opponent's Unison Area with 2 markers"
    " on it.": "in your opponent's Unison Area",
    "[Activate: Main] Choose 2 cards in your Drop : Play this card from your hand, and place the"
    " chosen cards under it.": "the chosen cards under this card",
    "[Auto] When this card is placed under one of your Z-Battle Cards, the Z-Battle Card gets +1000"
    " power for the turn.": "That Battle Card gets",
    "[Activate: Main] If your Leader Card and energy are all red : Draw 1"
    " card.": "your Leader and all of your energy are red",
    "[Activate: Main][Spirit Boost 1] Blue Unison : Draw 1 card.": "from your blue Unison",
    "[Activate: Main] Declare 1 number : Increase this card's energy cost by the declared number"
    " for the turn.": "Declare 1 number effect Increase this card's energy cost by the declared",
}


@pytest.mark.parametrize(("text", "words"), PLAINLY.items())
def test_an_outline_says_who_and_which_card_as_the_text_does(text, words, rules, read):
    (ability,) = read(text)
    rows = rules.renderer.outline(ability).rows()
    assert words in " ".join((said or label).strip() for _, _, label, said in rows)
    assert read(rules.render([ability])) == (ability,)
