"""The little English grammar that card text needs."""

import re
from collections.abc import Iterable

_PARTICIPLES = {
    "be": "been", "choose": "chosen", "deal": "dealt", "draw": "drawn", "flip": "flipped",
    "give": "given", "leave": "left", "lose": "lost", "send": "sent", "set": "set",
    "take": "taken", "put": "put", "K.O.": "K.O.'d", "KO": "KO'd",
}  # fmt: skip
_GERUNDS = {"put": "putting", "flip": "flipping", "set": "setting", "skip": "skipping"}


def listed(items: Iterable[str], joint: str) -> str:
    """A, B or C."""
    *first, last = items
    return f"{', '.join(first)} {joint} {last}" if first else last


def spaced(*parts: str | None) -> str:
    return " ".join(part for part in parts if part)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_article(noun: str) -> str:
    sound = noun.lstrip("[{<").lower()
    return f"{'an' if sound[:1] in tuple('aeiou') and sound[:3] != 'uni' else 'a'} {noun}"


def possessive(noun: str) -> str:
    pronouns = {"it": "its", "they": "their", "them": "their"}
    return pronouns.get(noun, noun + ("'" if noun.endswith("s") else "'s"))


def third_person(command: str) -> str:
    """From "draw 1 card" to "draws 1 card"."""
    verb, _, rest = command.partition(" ")
    irregular = {"have": "has", "do": "does", "don't": "doesn't", "K.O.": "K.O.'s"}
    return spaced(irregular.get(verb, verb + ("es" if verb.endswith(("sh", "ch")) else "s")), rest)


def participle(command: str) -> str:
    """From "draw 1 card" to "drawn 1 card"."""
    verb, _, rest = command.partition(" ")
    stem = re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e")
    return spaced(_PARTICIPLES.get(verb, f"{stem}ed"), rest)


def preterite(done: str) -> str:
    """From "drawn" to "drew"."""
    return {"drawn": "drew", "chosen": "chose"}.get(done, done)


def gerund(command: str) -> str:
    verb, _, rest = command.partition(" ")
    return spaced(_GERUNDS.get(verb, f"{verb.removesuffix('e')}ing"), rest)


def agreeing(predicate: str, plural: bool, past: bool = False) -> str:
    """A predicate in its plain form, made to agree with its subject."""
    verb, _, rest = predicate.partition(" ")
    if verb == "be":
        return spaced((("is", "are"), ("was", "were"))[past][plural], rest)
    if past:
        return spaced({"have": "had", "do": "did"}.get(verb) or preterite(participle(verb)), rest)
    is_modal = verb in ("can", "cannot", "can't", "may", "must", "will")
    return predicate if plural or is_modal else third_person(predicate)


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def ended(sentence: str) -> str:
    """With its full stop, unless it ends in a quotation that has one."""
    return capitalized(sentence) + "." * (not sentence.endswith('."'))
