"""What a pronoun may stand for, on generated cards. A wrong reading would round-trip too."""

import re
from dataclasses import replace
from typing import NamedTuple

import pytest

from cardlang.games import GAMES, rulebook
from cardlang.language import nodes as n
from cardlang.language.tree import rewrite, walk

pytestmark = pytest.mark.usefixtures("no_advice")


class Parts(NamedTuple):
    """A card is an opening, some sentences that name cards, and a use of them."""

    openings: list[str]
    naming_one: list[str]
    naming_several: list[str]
    uses: list[str]
    """Each speaks of cards only once, by a pronoun, as `singular|plural` in backticks."""
    asides: list[str]
    """Sentences that have nothing to do with the others, though most name cards."""


PARTS = {
    "onepiece": Parts(
        openings=[
            "[On Play]",
            "[When Attacking] DON!! −1:",
            "[Activate: Main] You may rest this Character:",
            "[On Play] You may trash 1 card from your hand:",
            "[On Play] If your Leader is red,",
            "When your opponent plays a Character,",
            "When one of your Characters attacks,",
        ],
        naming_one=[
            "rest 1 of your opponent's Characters.",
            "rest up to 1 of your opponent's Characters with a cost of 4 or less.",
            "choose 1 of your Characters.",
            "choose up to 1 of your opponent's Characters.",
            "play up to 1 Character card from your hand.",
            "you may play a Character card from your trash.",
            "set up to 1 of your Characters as active.",
            "give up to 1 of your opponent's Characters −2000 power during this turn.",
            "up to 1 of your Leader or Character cards gains +2000 power during this turn.",
            "your Leader gains +2000 power during this turn.",
            "this Character gains [Banish] during this turn.",
            "reveal 1 card from the top of your deck.",
            "return 1 of your Characters to the owner's hand.",
            "K.O. up to 1 of your opponent's Characters.",
            "your opponent chooses 1 of their Characters.",
        ],
        naming_several=[
            "rest up to 2 of your opponent's Characters.",
            "choose 2 of your Characters.",
            "play up to 2 Character cards from your hand.",
            "all of your Characters gain +2000 power during this turn.",
            "your Leader and this Character gain +2000 power during this turn.",
            "rest this Character and 1 of your opponent's Characters.",
            "choose 1 of your Characters and 1 of your opponent's Characters.",
            "reveal 3 cards from the top of your deck.",
        ],
        uses=[
            "K.O. `it|them`.",
            "Then, rest `it|them`.",
            "Set `that Character|those Characters` as active.",
            "`It gains|They gain` +1000 power during this turn.",
            "`That card gains|Those cards gain` [Blocker] during this turn.",
            "`That Character|Those Characters` cannot attack during this turn.",
            "Return `it to its owner's hand|them to their owners' hands`.",
            "Place `that card|those cards` at the bottom of the owner's deck.",
            "You may trash `it|them`.",
            "At the end of this turn, trash `it|them`.",
            "If `it is|they are` red, draw 3 cards.",
            "If `that card has|those cards have` a cost of 3 or less, draw 3 cards.",
        ],
        asides=[
            "Draw 1 card.",
            "Draw 2 cards.",
            "Your opponent draws 1 card.",
            "Trash 1 card from the top of your deck.",
            "Trash 2 cards from the top of your deck.",
            "Trash 1 card from your hand.",
            "Your opponent trashes 1 card from their hand.",
            "Rest 1 of your DON!! cards.",
            "Set up to 2 of your DON!! cards as active.",
            "Add up to 1 DON!! card from your DON!! deck and rest it.",
            "Add 1 card from the top of your Life cards to your hand.",
            "Shuffle your deck.",
        ],
    ),
    "dragonball": Parts(
        openings=[
            "[Activate: Main]",
            "[Activate: Main] Switch this card to Rest Mode:",
            "[Activate: Main] Discard 1 card from your hand:",
            "[Activate: Main] If your Leader is red:",
            "[Auto] When you play this card,",
            "[Auto] When your opponent plays a Battle Card,",
            "[Auto] When one of your Battle Cards attacks,",
        ],
        naming_one=[
            "switch 1 of your opponent's Battle Cards to Rest Mode.",
            "choose up to 1 of your opponent's Battle Cards and switch it to Rest Mode.",
            "choose 1 of your Battle Cards.",
            "choose up to 1 of your opponent's Battle Cards.",
            "play up to 1 Battle Card from your hand.",
            "you may play a Battle Card from your Drop Area.",
            "switch up to 1 of your Battle Cards to Active Mode.",
            "choose 1 of your opponent's Battle Cards and it gets -10000 power for the turn.",
            "your Leader gets +10000 power for the turn.",
            "this card gains [Critical] for the turn.",
            "reveal the top card of your deck.",
            "return 1 of your Battle Cards to its owner's hand.",
            "KO up to 1 of your opponent's Battle Cards.",
            "your opponent chooses 1 of their Battle Cards.",
        ],
        naming_several=[
            "switch up to 2 of your opponent's Battle Cards to Rest Mode.",
            "choose 2 of your Battle Cards.",
            "play up to 2 Battle Cards from your hand.",
            "all of your Battle Cards get +10000 power for the turn.",
            "your Leader and this card get +10000 power for the turn.",
            "switch this card and 1 of your opponent's Battle Cards to Rest Mode.",
            "choose 1 of your Battle Cards and 1 of your opponent's Battle Cards.",
            "reveal the top 3 cards of your deck.",
        ],
        uses=[
            "KO `it|them`.",
            "Then, switch `it|them` to Rest Mode.",
            "Switch `that Battle Card|those Battle Cards` to Active Mode.",
            "`It gets|They get` +5000 power for the turn.",
            "`That card gains|Those cards gain` [Blocker] for the turn.",
            "`That Battle Card|Those Battle Cards` can't attack for the turn.",
            "Return `it to its owner's hand|them to their owners' hands`.",
            "Place `that card|those cards` at the bottom of the owner's deck.",
            "You may send `it to its owner's Warp|them to their owners' Warps`.",
            "At the end of the turn, KO `it|them`.",
            "If `it is|they are` red, draw 3 cards.",
            "If `that card has|those cards have` an energy cost of 3 or less, draw 3 cards.",
        ],
        asides=[
            "Draw 1 card.",
            "Draw 2 cards.",
            "Your opponent draws 1 card.",
            "Place the top card of your deck in your Drop Area.",
            "Place 2 cards from the top of your deck in your Drop Area.",
            "Discard 1 card from your hand.",
            "Your opponent discards 1 card from their hand.",
            "Switch 1 of your energy to Rest Mode.",
            "Switch up to 2 of your energy to Active Mode.",
            "Add the top card of your deck to your energy.",
            "Add 1 card from your life to your hand.",
            "Shuffle your deck.",
        ],
    ),
}
MANY = 99
FAR_OFF = [
    (
        "onepiece",
        "[Trigger] You may trash 1 card from your hand: Play this card.",
        "Trash 1 card from the top of your deck.",
        "Place that card at the bottom of the owner's deck.",
    ),
]


def opened(rng, parts, sentences):
    """The first of the sentences goes on from the opening."""
    first, *later = sentences
    return " ".join([rng.choice(parts.openings), first, *(s[0].upper() + s[1:] for s in later)])


def with_number(use, plural):
    return re.sub(r"`(.*)\|(.*)`", r"\2" if plural else r"\1", use)


def ability_of(game, text):
    abilities = rulebook(game).read(text).abilities
    return abilities and abilities[-1]


def parts_of(cards):
    if isinstance(cards, n.Both):
        return [each for part in cards.parts for each in parts_of(part)]
    return [cards]


def last_spoken_of(ability):
    """The cards of the last step or test, with each Ref traced back to what named it."""
    named = {}
    for node in walk(ability):
        if isinstance(node, n.Select | n.Both):
            parts = parts_of(node)
            labels = {part.label for part in parts if isinstance(part, n.Select) and part.label}
            if len(labels) == 1:  # then it stands for all the parts
                named.setdefault(labels.pop(), parts)

    def traced(part):
        return named.get(part.label, [part]) if isinstance(part, n.Ref) else [part]

    users = [node for node in walk(ability.steps) if isinstance(node, n.CardStep | n.Matches)]
    return [each for last in users[-1:] for part in parts_of(last.cards) for each in traced(part)]


def anonymous(cards):
    """Labels are numbered through the ability, and "it" and "that Character" recall alike."""

    def bare(node):
        if isinstance(node, n.Ref):
            return n.Ref("", label="" if node.label.isdigit() else node.label)
        return replace(node, label="") if isinstance(node, n.Select) else node

    return [rewrite(each, bare) for each in cards]


def is_a_leader(cards):
    match cards:
        case n.Select(among=(n.Group(owner=n.Player.YOU | n.Player.OPPONENT, filters=filters),)):
            return n.Is("kind", "leader") in filters
    return False


def most_of(cards, ability):
    """How many cards one part of a target can be."""
    match cards:
        case n.Select(count=n.Quantity(most=int(most))):
            return most
        case n.Select():
            return 1 if is_a_leader(cards) else MANY
        case n.Ref(label=n.DRAWN):
            draws = [node.count.most for node in walk(ability) if isinstance(node, n.Draw)]
            return max(most if isinstance(most, int) else MANY for most in draws)
    return 1


def is_loose_choice(start, cards):
    """Official cards print "choose up to 1 of your cards and switch them to Active Mode"."""
    sentence = start.rpartition(". ")[2].lower()
    is_unused = "choose up to 1" in sentence and not re.search(r"\bit\b", sentence)
    return is_unused and getattr(cards[0], "count", None) == n.Quantity(0, 1)


def with_steps(game, texts):
    """Those that a further sentence can follow."""
    running = n.Activated | n.Triggered
    return [text for text in texts if isinstance(ability_of(game, text), running)]


@pytest.mark.parametrize("game", GAMES)
def test_a_plural_pronoun_never_stands_for_one_card(game, rng, own_texts):
    parts = PARTS[game]
    naming = parts.naming_one * 2 + parts.naming_several * 2 + parts.asides
    starts = [opened(rng, parts, rng.sample(naming, rng.choice((1, 1, 2)))) for _ in range(220)]
    starts += rng.sample(with_steps(game, own_texts(game)), 20)
    wrong, bound, refused_for_number = [], 0, 0
    for start in starts:
        use = rng.choice(parts.uses)
        text = f"{start} {with_number(use, plural=True)}"
        if not (ability := ability_of(game, text)):
            refused_for_number += bool(ability_of(game, f"{start} {with_number(use, False)}"))
            continue
        bound += 1
        cards = last_spoken_of(ability)
        is_one = sum(most_of(each, ability) for each in cards) < 2
        if is_one and not is_loose_choice(start, cards):
            wrong.append(text)
    assert not wrong, "\n".join(wrong)
    assert bound >= 50
    assert refused_for_number >= 30


@pytest.mark.parametrize("game", GAMES)
def test_an_unrelated_sentence_never_rebinds_a_pronoun(game, rng, own_texts):
    parts = PARTS[game]
    starts = [(opened(rng, parts, [rng.choice(parts.naming_one)]), False) for _ in range(80)]
    starts += [(opened(rng, parts, [rng.choice(parts.naming_several)]), True) for _ in range(30)]
    starts += [(text, False) for text in rng.sample(with_steps(game, own_texts(game)), 20)]
    wrong, kept = [], 0
    for start, plural in starts:
        use = with_number(rng.choice(parts.uses), plural)
        if not (plain := ability_of(game, f"{start} {use}")):
            continue
        if isinstance(plain, n.Activated) and last_spoken_of(plain) == [
            n.Ref("that", label=n.SUBJECT)
        ]:
            continue  # only the timing implies this card, so any card that the text names is nearer
        cards = anonymous(last_spoken_of(plain))
        for aside in rng.sample(parts.asides, 3):
            text = f"{start} {aside} {use}"
            if not (ability := ability_of(game, text)):
                continue
            if anonymous(last_spoken_of(ability)) == cards:
                kept += 1
            else:
                wrong.append(text)
    assert not wrong, "\n".join(wrong)
    assert kept >= 100


@pytest.mark.parametrize(("game", "start", "aside", "use"), FAR_OFF)
def test_a_pronoun_does_not_fall_back_on_a_card_that_is_far_off(game, start, aside, use):
    assert not ability_of(game, f"{start} {use}")
    assert ability_of(game, f"{start} {aside}")


@pytest.mark.parametrize("game", GAMES)
def test_every_part_is_read(game):
    """A part that is always refused would test nothing."""
    parts = PARTS[game]
    plain, one, several = parts.openings[0], parts.naming_one[2], parts.naming_several[1]
    texts = [
        *(f"{opening} draw 1 card." for opening in parts.openings),
        *(f"{plain} {each}" for each in parts.asides),
        *(f"{plain} {each} {with_number(parts.uses[-2], False)}" for each in parts.naming_one),
        *(f"{plain} {each} {with_number(parts.uses[-2], True)}" for each in parts.naming_several),
        *(f"{plain} {one} {with_number(use, plural=False)}" for use in parts.uses),
        *(f"{plain} {several} {with_number(use, plural=True)}" for use in parts.uses),
    ]
    assert [text for text in texts if not ability_of(game, text)] == []
    for use in parts.uses:
        ability = ability_of(game, f"{plain} {one} {with_number(use, plural=False)}")
        assert last_spoken_of(ability) == [ability.steps[0].cards], use
