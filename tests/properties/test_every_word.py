"""Every word counts: without it, or with another in its place, a card means something else."""

import re

import pytest

from cardlang.games import GAMES, rulebook

pytestmark = pytest.mark.usefixtures("no_advice")

# Each pattern is looked for in the lower-case text, in which the word stands between « and ».
FILLERS = {
    "an article, or a count that only repeats": r"«(a|an|the)»|the «1»|«all» the skills",
    "a preposition where no other could stand": r"«(of|as|at|during)»|(up|equal) «to»"
    r"|«(to|in)» \w+ mode|combo «with»|card «from» under",
    "a noun that the words beside it imply": r"«(cards?|type|area|mode|effect)»|«energy» cost"
    r"|000 «power»|this «(character|leader|stage)»|opponent's «characters»",
    "a player has one opponent, and uses their own things": r"«your» (opponent|leader|hand|deck"
    r"|trash|life|field|don!!|drop|warp|(multicolor )?energy)|«their» (hand|deck|warp)",
    "a card can go only to its owner's piles": r"«(its|owner's)»",
    "a card with two sides is flipped only one way": r"flip [^.]* «over»",
    "the comma already joins the actions": r", «(and|then)»",
    "the subject goes on from the clause before": r"«(it|they)» gets?|card «played» is played",
    "before a colon, a cost is an offer and a statement a condition": r"«(may|if|when)»[^.]*:",
}
"""Words that can be left out, by the reason why."""
SHORTHAND = (
    r"«(\[(auto|permanent|activate: main)\]|gains?|gets?|has|give|place|it|and)»"
    r"|active «in» [\w' ]* refresh|refresh «phase»|\] «you» may"
)
"""Words that drafts leave out, which is always met with the warning `draft-wording`."""
SYNONYMS = [
    ("and then", ""),  # actions are done in the order in which they are written
    ("if when while", ""),  # what follows says whether it is a state or an event
    ("a an 1", ""),
    ("to on onto", r"» the (top|bottom)"),
    ("gain gains get gets", ""),
    ("add place places return send get", r"»[^.]* (to|at|in) "),  # the place says what is done
    ("play played", r"when you «"),  # a trigger is the same in either tense
    ("with of", r"» \d+ power"),
    ("character characters", r"» card"),
    ("card cards", ""),  # the number before it says how many
    ("this that the", r"» (turn|battle)\b"),  # only one is under way
    ("card character leader stage extra battle", r"(this|that|the 1) «"),  # the same card
    ("gains gets loses", r"» [−-]\d"),  # the sign says which way
    ("its their owner's opponent's", r"» (owner's )?(hand|deck|life|warp)"),  # one player's pile
    ("it them", r"choose up to 1 [^.]* and \w* ?«"),  # official cards print both
]
"""Words that mean the same, and where, besides those that the lexicon lists."""

SMALL_CHANGES = [
    "[On Play] If you have 3 DON!! cards on «your → their» field, draw 1 card.",
    "[DON!! x2] «This → That» Character gains [Banish].",
    "[On Play] Look at 5 cards from the top of your deck and add 1 card among «them → it» to your"
    " hand.",
]

CONTRASTS = [
    "your their opponent's owner's its", "you they", "top bottom", "hand deck trash life",
    "less more", "rested active", "rest active", "this that each", "and or then", "turn battle",
    "may must cannot", "if when unless while", "up down", "to from", "all any 1 2", "it them",
    "power cost", "start end", "red blue", "gains loses", "gets loses", "is isn't", "other same",
    "character leader stage card", "battle leader extra unison",
    "reveal play trash", "with without",
]  # fmt: skip
"""Words that can stand in each other's place, so that the changed text is often still read."""

TEMPLATES = {
    "onepiece": (
        [
            "[On Play]",
            "[DON!! x1] [When Attacking] You may trash 1 card from your hand:",
            "[Activate: Main] [Once Per Turn] You may rest 2 of your DON!! cards:",
            "[On K.O.] If your opponent has 3 or more rested Characters,",
            "[On Block] If your Leader is red and you have 2 or less Life cards,",
            "When your opponent plays a Character with a base cost of 5 or more,",
        ],
        [
            "K.O. up to 1 of your opponent's rested Characters with 4000 base power or less.",
            "play up to 1 blue Character card other than [Pim] from your trash rested.",
            "reveal 1 card from the top of your deck. If it is an Event, draw 2 cards.",
            "you may rest 1 of your Stages. If you do, draw 1 card. Otherwise, rest your Leader.",
            "this Character gains +1000 power for every 3 cards in your trash during this turn.",
            "your opponent places 1 card from their hand at the bottom of their deck.",
            "up to 1 of your opponent's Characters cannot attack until the end of your next turn.",
            "add up to 1 card from your hand to the top of your Life cards face-up.",
            "set all of your Characters without [Blocker] as active at the end of this turn.",
        ],
    ),
    "dragonball": (
        [
            "[Activate: Main]",
            "[Activate: Battle][Once per turn] Discard 1 card from your hand:",
            "[Activate: Main] If your Leader is red and you have 3 or more energy:",
            "[Auto] When this card attacks a Leader,",
            "[Auto] At the end of your opponent's turn,",
            "[Auto] When your opponent plays a Battle Card with an energy cost of 5 or more,",
        ],
        [
            "choose up to 1 of your opponent's Battle Cards in Rest Mode and KO it.",
            "play up to 1 blue Battle Card other than {Rensa} from your Drop Area in Rest Mode.",
            "reveal the top card of your deck. If it is an Extra, draw 2 cards.",
            "you may KO 1 of your Battle Cards. If you do, draw 1 card. Otherwise, draw 2 cards.",
            "this card gets +5000 power for every 3 cards in your Warp for the turn.",
            "your opponent places 1 card from their hand at the bottom of their deck.",
            "choose 1 of your opponent's Battle Cards, ignoring [Barrier], and negate its skills"
            " for the turn.",
            "send all of your opponent's Battle Cards with 15000 power or less to their Warp.",
            "switch up to 2 of your multicolor energy to Active Mode.",
        ],
    ),
}
_WORD = re.compile(
    r"\([^()]{12,}\)"  # a reminder, which has no effect
    r"|(\[[^\]]*\]|\{[^}]*\}|<+[^>]*>+|\(\w+\)|K\.O\.(?:'d)?|DON!!|[+−-]?\d+|[A-Za-z][\w'-]*)"
)


def words_of(text):
    return [match for match in _WORD.finditer(text) if match[1]]


def alike(word, rng):
    """Another word of its sort, if it has one."""
    if number := re.search(r"\d+", word):
        return [word.replace(number[0], str(int(number[0]) + 1))]
    others = [each for row in map(str.split, CONTRASTS) if word in row for each in row]
    return rng.sample([each for each in others if each != word], bool(others))


def spelled(word, rules):
    """The same for words that the lexicon gives as one, such as "skill" and "effect"."""
    return [(token.kind, token.value, token.inflected) for token in rules.parser.tokens(word)]


def are_synonyms(word, other, marked):
    return any({word, other} <= {*row.split()} and re.search(at, marked) for row, at in SYNONYMS)


@pytest.mark.parametrize("game", GAMES)
def test_a_card_without_a_word_or_with_another_is_not_the_same_card(game, rng, own_texts):
    rules = rulebook(game)
    openings, effects = TEMPLATES[game]
    texts = [f"{rng.choice(openings)} {effect}" for effect in effects]
    texts += rng.sample(own_texts(game), 25)
    vocabulary = sorted({match[1] for text in own_texts(game) for match in words_of(text)})
    unnoticed, read, changed = [], 0, 0
    for text in texts:
        if not (abilities := rules.read(text).abilities):
            continue
        read += 1
        for match in words_of(text):
            before, word, after = text[: match.start()], match[1].lower(), text[match.end() :]
            marked = f"{before}«{word}»{after}".lower()
            others = alike(word, rng)
            if not any(re.search(filler, marked) for filler in FILLERS.values()):
                others += ["", rng.choice(vocabulary)]
            for other in others:
                change = f"{before}«{match[1]} → {other}»{after}"
                if spelled(other, rules) == spelled(match[1], rules):
                    continue
                reading = rules.read(before + other + after)
                if reading.abilities != abilities:
                    changed += reading.abilities is not None
                    continue
                is_draft = any(problem.code == "draft-wording" for problem in reading.problems)
                if not (
                    (is_draft and re.search(SHORTHAND, marked))
                    or are_synonyms(word, other.lower(), marked)
                ):
                    unnoticed.append(change)
    assert not unnoticed, "\n".join(unnoticed)
    assert read >= len(texts) - 2
    assert changed >= 60


@pytest.mark.parametrize("change", SMALL_CHANGES)
def test_a_small_word_counts(change):
    read = rulebook("onepiece").read
    first, second = (read(re.sub("«(.*) → (.*)»", word, change)) for word in (r"\1", r"\2"))
    assert first.abilities is None or first.abilities != second.abilities
