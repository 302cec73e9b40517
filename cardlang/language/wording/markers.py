"""Says markers: how many a card has, and putting, removing and moving them."""

from cardlang.language import nodes as n
from cardlang.language.filters import EACH_CARD
from cardlang.language.wording.english import spaced, with_article
from cardlang.language.wording.voice import Voice


def some(voice: Voice, number: object, name: str) -> str:
    return f"{number} {voice.marker(name, plural=str(number) not in ('1', 'up to 1'))}"


def clause(voice: Voice, step: n.Mark) -> str:
    amount: n.Amount
    match step.by:
        case int(number) if number < 0:
            is_removal, amount = True, -number
        case n.Scaled(-1, 1, whole, False):
            is_removal, amount = True, whole
        case n.Scaled(number, per, whole, rounds_up) if number < 0:
            is_removal, amount = True, n.Scaled(-number, per, whole, rounds_up)
        case _:
            is_removal, amount = False, step.by
    holders = (EACH_CARD, step.source or step.cards)
    if not step.divided and any(
        amount == n.StatOf(n.marker_stat(step.name), holder) for holder in holders
    ):
        if not (is_removal or step.source or step.up_to):
            return f"double the {voice.marker(step.name, True)} on {voice.target(step.cards)}"
        said = some(voice, "any number of" if step.up_to else "all", step.name)
    else:
        said = some(voice, spaced("up to" * step.up_to, voice.figure(amount)), step.name)
    voice.marked = "moved" if step.source else "removed" if is_removal else "placed"
    if step.divided:
        template = "remove {} from among {}" if is_removal else "distribute {} among {}"
        moved = template.format(said, voice.target(step.cards))
    elif step.source:
        moved = f"move {said} from {voice.phrase(step.source, True)} to {voice.target(step.cards)}"
    else:
        template = "remove {} from {}" if is_removal else voice.style.marks
        moved = template.format(said, voice.target(step.cards))
    return spaced(moved, voice.rate(amount))


def held(voice: Voice, bound: str, name: str) -> str:
    """As it follows "with" or "has"."""
    if bound == "0":
        return f"no {voice.marker(name, True)} on it"
    return f"{some(voice, bound, name)} on it"


def event(voice: Voice, event: n.When, cards: str) -> str:
    """As it follows "when"."""
    done = "is removed from" if event.happens == "unmark" else "is placed on"
    return f"{with_article(voice.marker(event.name))} {done} {cards}"
