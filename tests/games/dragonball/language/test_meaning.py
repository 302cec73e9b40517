"""Every word counts: a changed meaning changes the AST, and a changed spelling does not."""

import random
import re

import pytest

SAMPLE = 10
"""Texts for each kind of change."""
NOT_PROSE = re.compile(
    r"\{[^}]*\}|<+[^>]*>+|《[^》]*》|≪[^≫]*≫|\[[^\]]*\]|\((?:[^()]|\([^()]*\))*\)"
)


def swap(one, other):
    return rf"\b(?:{one}|{other})\b", lambda found: other if found[0] == one else one


CHANGES = {
    "a number": (r"\b\d\b", lambda found: str(int(found[0]) + 1)),
    "a power": (r"\b\d+000\b", lambda found: str(int(found[0]) + 5000)),
    "a sign": (r"\+(?=\d+ power)", "-"),
    "a bound": swap("or less", "or more"),
    "a comparison": swap("less than", "greater than"),
    "an owner": (r"your opponent's", "your"),
    "a player": (r"\b[Ii]f you have\b", "if your opponent has"),
    "a mode": swap("Rest Mode", "Active Mode"),
    "an end of the deck": (r"(?<!or )\bbottom\b", "top"),
    "a pile": (r"(?<=your )Drop\b", "Warp"),
    "where from": (r"(?<=from your )hand\b", "Drop"),
    "a kind": (r"(?<=opponent's )Battle Cards", "Unisons"),
    "a stat": (r"\bcombo power\b", "power"),
    "up to": (r"\bup to (?=\d)", ""),
    "original": (r"\boriginal ", ""),
    "mono": (r"\b[Mm]ono-(?!color)", ""),
    "non": (r"\bnon-(?!energy)", ""),
    "skill-less": (r"\bskill-less ", ""),
    "ignoring": (r",? ignoring \[Barrier\]", ""),
    "other than": (r" other than (?:\{[^}]*\}|this card)", ""),
    "a colour": swap("red", "yellow"),
    "a duration": (r"(?<=for the )turn|(?<=duration of the )turn", "game"),
    "may": (r"\b[Yy]ou may (?![^\n]*:)", ""),
    "if you do": (r"If you do(?: so)?,", "Then,"),
    "a denial": (r"\b(?:isn't|is not)\b", "is"),
    "and": (r"\band(?= your life is)", "or"),
    "the last step": (r",? then draw \d cards?(?=\.)", ""),
    "the skill that did it": (r"(?<=card )(?:using|with) \[[A-Z][^\]]*\](?=,)", "using a skill"),
    "evolving": (r"a card evolves into this card", "this card is played by a skill"),
    "a character": (r"<(?<!<<)[^<>]+>(?!>)", "<Kestrel>"),
    "a trait": (r"<<[^<>]+>>", "<<Tidewarden>>"),
    "a name": (r"\{[^}]+\}", "{Kestrel, Out of the Fog}"),
    "an orb": (r"\((?:Red|Blue|Green|Yellow)\)", "(Black)"),
    "how often": (r"\[Once per turn\]|\[Limit \d\]", ""),
    "a number in brackets": (r"\[(Burst|Bond|Sparking|Over Realm) \d+\]", r"[\1 19]"),
    "a marker cost": (r"\[\+(\d)\]", r"[-\1]"),
    "a timing": (r"\[Activate ?: ?Main\]", "[Activate: Battle]"),
    "a keyword": (r"\[Double Strike\]", "[Triple Strike]"),
}
RESPELLINGS = {
    "curly apostrophes": ("'", "’"),
    "tight colons": (r"\[(Activate|Counter): ", r"[\1:"),
    "loose colons": (r"(?<=[a-z)]):(?= [A-Z][a-z]+ )", " :"),
    "lower-case brackets": (r"\[(?:Auto|Permanent|Blocker|Barrier)\]", lambda m: m[0].lower()),
    "printed trait brackets": (r"<<([^<>]+)>>", r"≪\1≫"),
    "lower-case orbs": (r"\((?:Red|Blue|Green|Yellow)\)", lambda m: m[0].lower()),
    "Drop": (r"\bDrop Area\b", "Drop"),
    "Leader": (r"(?<=your )Leader Card(?= is)", "Leader"),
    "Unison": (r"\bUnison Card", "Unison"),
    "for the turn": (r"for the duration of the", "for the"),
    "gets": (r"\bgains(?= \+)", "gets"),
    "cannot": (r"\bcan't\b", "cannot"),
    "it is": (r"\bit's your\b", "it is your"),
    "if you do": (r"If you do so,", "If you do,"),
    "is played": (r"When you play this card,", "When this card is played,"),
    "used in a combo": (r"When you combo with this card,", "When this card is used in a combo,"),
    "thousands": (r"(?<=\d)000(?= power)", ",000"),
    "a number in words": (r"(?<=up to )1(?= of your)", "one"),
    "double spaces": (r" (?=your )", "  "),
    "no-break spaces": (r"(?<=\d) (?=card|power)", "\u00a0"),
    "no last full stop": (r"(?<=[a-z])\.\Z", ""),
}


def places(pattern, text):
    """The matches that begin in the skill's own words, or that are a whole bracket."""
    inner = [found.span() for found in NOT_PROSE.finditer(text)]
    return [
        found
        for found in re.finditer(pattern, text)
        if not any(start < found.start() < end for start, end in inner)
    ]


def edits(texts, meaning, pattern, new, seed):
    """Understood texts, each with its meaning and with one match replaced."""
    rng = random.Random(seed)
    fitting = [text for text in texts if re.search(pattern, text) and places(pattern, text)]
    for text in rng.sample(fitting, min(SAMPLE, len(fitting))):
        if before := meaning(text):
            found = rng.choice(places(pattern, text))
            words = new(found) if callable(new) else found.expand(new)
            yield before, text[: found.start()] + words + text[found.end() :]


def test_a_changed_meaning_changes_the_ast_or_is_refused(texts, meaning):
    tried = [
        (name, text, meaning(text) == before)
        for name, (pattern, new) in CHANGES.items()
        for before, text in edits(texts, meaning, pattern, new, name)
    ]
    assert len(tried) > 100
    assert [(name, text) for name, text, is_same in tried if is_same] == []


def test_a_respelling_keeps_the_ast(texts, meaning):
    tried = [
        (name, text, meaning(text) == before)
        for name, (pattern, new) in RESPELLINGS.items()
        for before, text in edits(texts, meaning, pattern, new, name)
    ]
    assert len(tried) > 50
    assert [(name, text) for name, text, is_same in tried if not is_same] == []


@pytest.mark.parametrize("word", ["snorkel", "never", "twice"])
def test_a_word_that_means_nothing_there_is_refused(word, texts, meaning):
    tried = [text for _, text in edits(texts, meaning, r"(?<=[a-z]) (?=\w)", f" {word} ", word)]
    assert len(tried) > 5
    assert [text for text in tried if meaning(text)] == []


TRIGGERS = (
    "When this card is played", "When this card attacks", "When this card is KO'd",
    "At the end of your turn", "When this card is used in a combo from your hand",
    "When your opponent activates a [Counter] skill",
)  # fmt: skip
VERBS = (
    "KO it", "switch it to Rest Mode", "send it to its owner's Warp",
    "it gets -5000 power for the turn", "negate its skills for the turn",
    "place it at the bottom of its owner's deck",
)  # fmt: skip
RECALLS = re.compile(
    r"\b(?:it|its|they|them|their|th(?:at|ose|is)|chosen|played|instead|if)\b", re.I
)


def parts_of(texts, pattern, rules, meaning):
    """What one group of the pattern matches in the rendering of each understood skill."""
    found = set()
    for text in texts:
        for ability in meaning(text) or ():
            found.update(re.findall(pattern, rules.describe(ability)))
    return sorted(part for part in found if not RECALLS.search(part.replace("and KO it", "")))


def test_parts_of_different_cards_make_a_card(official_texts, rules, meaning):
    rng = random.Random(4)
    some = rng.sample(official_texts, 200)
    conditions, victims, effects = (
        parts_of(some, pattern, rules, meaning)
        for pattern in (
            r"[Ii]f (your Leader is (?:[^:,.<{]|<+.*?>+|\{.*?\})+?)(?: and |[:,] )",
            r"(up to 1 of your opponent's Battle Cards(?: with [^,.]*?)?) and (?:KO|send|return)",
            r"^\[Auto\] When this card is played, ([^.]+)\.$",
        )
    )
    made = [
        f"[Auto]{rng.choice(('', '[Once per turn]', '[Burst 2]'))}"
        f"{rng.choice((' If', '(Red)(1), if'))} {rng.choice(conditions)}: {rng.choice(TRIGGERS)}, "
        f"choose {rng.choice(victims)} and {rng.choice(VERBS)}, then {rng.choice(effects)}."
        for _ in range(60)
    ]
    assert [text for text in made if not meaning(text)] == []
