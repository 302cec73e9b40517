"""The little English grammar that card text needs."""

from collections.abc import Iterable


def listed(items: Iterable[str], joint: str) -> str:
    """A, B or C."""
    *first, last = items
    return f"{', '.join(first)} {joint} {last}" if first else last


def spaced(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_article(noun: str) -> str:
    sound = noun.lstrip("[{<").lower()
    return f"{'an' if sound[:1] in tuple('aeiou') and sound[:3] != 'uni' else 'a'} {noun}"


def third_person(command: str) -> str:
    """From "draw 1 card" to "draws 1 card"."""
    verb, _, rest = command.partition(" ")
    irregular = {"have": "has", "do": "does", "K.O.": "K.O.'s", "KO": "KOs"}
    return spaced(irregular.get(verb, verb + ("es" if verb.endswith(("sh", "ch")) else "s")), rest)


def agreeing(predicate: str, plural: bool) -> str:
    """A predicate in its plain form, made to agree with its subject."""
    verb, _, rest = predicate.partition(" ")
    if verb == "be":
        return spaced("are" if plural else "is", rest)
    return (
        predicate
        if plural or verb in ("can", "cannot", "can't", "will")
        else third_person(predicate)
    )
