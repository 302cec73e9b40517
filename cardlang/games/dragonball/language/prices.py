"""In a [Permanent] skill, what is said to happen "when you activate" a card is its price."""

from dataclasses import replace

from cardlang.language import nodes as n
from cardlang.language.english.descriptions import PLACELESS
from cardlang.language.meaning.clauses import cost_steps
from cardlang.language.parsing import surface as s

Sentences = tuple[s.Sentence, ...]


def activations_as_prices(sentences: Sentences) -> Sentences:
    for at, sentence in enumerate(sentences):
        leads = [item for item in sentence.items if isinstance(item, s.Lead)]
        if len(leads) != 1 or not (cards := _cards_paid_for(leads[0])):
            continue
        gates = tuple(item for item in sentence.items if isinstance(item, s.Gate))
        deeds = tuple(item for item in sentence.items if not isinstance(item, s.Gate | s.Lead))
        skill = leads[0].events[0].timing or "use"
        change, later = _price(skill, deeds, sentences[at + 1 :])
        if change:
            priced = replace(sentence, items=(*gates, s.Clause((n.Grant(cards, (change,)),))))
            return (*sentences[:at], priced, *activations_as_prices(later))
    return sentences


def _cards_paid_for(lead: s.Lead) -> n.Select | None:
    match lead:
        case s.Lead((n.When("ability" | "use", (_, *_) as pools, n.Player.YOU) as event,), None):
            is_paid_for = event.happens == "use" or event.timing.startswith("counter")
            groups = [
                p if isinstance(p, n.Group) else n.Group(filters=(n.Among(p),)) for p in pools
            ]
            if is_paid_for and all(g.zones in (*PLACELESS, ("hand",)) for g in groups):
                held = (replace(g, owner=n.Player.YOU, zones=("hand",)) for g in groups)
                return n.Select(n.ALL, tuple(held))
    return None


def _price(skill: str, deeds: s.Items, later: Sentences) -> tuple[n.Change | None, Sentences]:
    """The change that these words make, if they make one, and the sentences that are left."""
    match deeds, later[0].items if later else ():
        case (s.Clause((step,), optional=False),), _ if cut := _cut(step):
            return replace(cut, used_for=skill), later
        case (s.Clause(optional=True), *_), (s.Gate(s.DoneBy()), s.Clause((step,))):
            cut = _cut(step)
            is_free = isinstance(step, n.Use) and _is_that_card(step.cards)
            if is_free or (cut and cut.times == 1):
                return n.Waive(skill, cost_steps(deeds), cut.by if cut else None), later[1:]
    return None, later


def _cut(step: n.Step) -> n.Discount | None:
    if not (isinstance(step, n.Grant) and _is_that_card(step.cards) and not step.until):
        return None
    match step.changes:
        case (n.Discount("") as cut,):
            return cut
        case (n.Modify("cost", int(by)),) if by < 0:
            return n.Discount("", n.Pay(more=-by))
        case (n.Modify("cost", n.Scaled(by, 1, times)),) if by < 0:
            return n.Discount("", n.Pay(more=-by), n.Scaled(1, 1, times))
    return None


def _is_that_card(cards: n.Target) -> bool:
    pools = getattr(cards, "among", (cards,))
    is_itself = all(p == n.This() or n.Among(n.This()) in getattr(p, "filters", ()) for p in pools)
    return is_itself or getattr(cards, "role", "") in ("it", "that")
