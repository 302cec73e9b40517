"""Says what a card gains of other cards, or in quotes."""

from cardlang.language import nodes as n
from cardlang.language.own_keywords import as_printed
from cardlang.language.wording.voice import Voice


def quoted(voice: Voice, change: n.Acquire) -> str:
    plain = map(voice.without_implied, as_printed(change.abilities))
    text = " ".join(voice.apart(ability).ability(ability) for ability in plain)
    is_one_keyword = text.find("]") == len(text) - 1
    return text if is_one_keyword and voice.tries() else f'"{text}"'


def model(voice: Voice, cards: n.Target) -> str:
    return voice.phrase(cards, is_object=True)


def borrowed(voice: Voice, change: n.Borrow) -> str:
    if change.timing == "one keyword":
        return f"1 {voice.skill('keyword')} of {model(voice, change.cards)}"
    return f"the {voice.skill(change.timing, plural=True)} of {model(voice, change.cards)}"
