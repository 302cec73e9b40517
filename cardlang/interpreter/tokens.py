"""Makes tokens: those that a set or a card defines, those that text describes, and copies."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cardlang.cards import CardDefinition
from cardlang.interpreter import gifts
from cardlang.interpreter.choices import CHOSEN, Chooser, Purpose, ask_how_many
from cardlang.interpreter.faces import Face, Text
from cardlang.interpreter.queries import actor, players
from cardlang.interpreter.terms import Terms
from cardlang.kernel.events import Created
from cardlang.kernel.machine import Frame, Instruction
from cardlang.language import nodes as n
from cardlang.language.parsing.tokens import name_key
from cardlang.limits import MOST_TOKENS, MOST_TOKENS_IN_A_GAME

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

_LISTS = {
    "color": "colors", "type": "types", "attribute": "attributes", "trait": "traits",
    "character": "characters",
}  # fmt: skip


def token_group(cards: n.Target) -> n.Group | None:
    first = cards.among[0] if isinstance(cards, n.Select) else None
    return first if isinstance(first, n.Group) and first.zones == ("tokens",) else None


def _said(group: n.Group, aspect: str) -> tuple[str, ...]:
    return tuple(f.value for f in group.filters if isinstance(f, n.Is) and f.aspect == aspect)


def design_of(
    group: n.Group, text: Text, terms: Terms, model: CardDefinition | None = None
) -> tuple[CardDefinition, tuple[str, ...]]:
    """The token that the text means, but for the numbers in the group; and its further keywords."""
    name = next(iter(_said(group, "name")), "")
    kind = next(iter(_said(group, "kind")), terms.token_kind)
    if model:
        kind = model.category if model.category in terms.playable else kind
        card = replace(model, name=name or model.name, category=kind, back=None)
    else:
        card = _defined(name, text) or _described(name or "Token", kind, text)
    lists: dict[str, Any] = {field: _said(group, aspect) for aspect, field in _LISTS.items()}
    return replace(card, **{k: said for k, said in lists.items() if said}), _said(group, "keyword")


def _defined(name: str, text: Text) -> CardDefinition | None:
    author = text.author
    for token in author.glossary.tokens:
        if name_key(name) in (name_key(token.name), name_key(f"{token.name} Token")):
            return replace(token, game=author.game, glossary=author.glossary)
    return None


def _described(name: str, kind: str, text: Text) -> CardDefinition:
    rules = [rule for rule in text.token_rules if name_key(rule.name) == name_key(name)]
    numbers: dict[str, Any] = dict(rules[0].numbers if rules else ())
    return CardDefinition(name.replace(" ", "-"), name, kind, text.author.game, **numbers)


def making(step: n.Play, group: n.Group, text: Text, chooser: Chooser) -> list[Instruction]:
    """Leaves the new tokens in CHOSEN, in no area yet."""
    assert isinstance(step.cards, n.Select)
    queries, copying = chooser.queries, copied_for_good(step)
    bounds, label = chooser.bounds(step.cards.count), step.cards.label
    limits = [item for item in group.filters if isinstance(item, n.Limit)]
    numbers = {each.stat.removeprefix("base_"): queries.amount(each.amount) for each in limits}
    models = gifts.models_of(copying, queries, lasting=True) if copying else None

    def faces(game: "Game", frame: Frame) -> list[Face]:
        said: dict[str, Any] = {stat: max(0, each(game, frame)) for stat, each in numbers.items()}
        found = []
        for model in [*models(game, frame)] if models else [None]:
            card, keywords = design_of(group, text, game.terms, model.side if model else None)
            had = tuple([game.compiler.keyword(text, name) for name in keywords])
            own = model.text if model else None
            found.append(game.compiler.front(replace(card, **said), True, own, had))
        return [face for face in found if face.kind in game.terms.playable]

    def ask(game: "Game", frame: Frame) -> None:
        least, most = bounds(game, frame)
        ask_how_many(game, frame, (least, most), MOST_TOKENS, Purpose(step))

    def make(game: "Game", frame: Frame) -> None:
        wanted = faces(game, frame) * (frame.answer.number or 0)
        owners = players(group.owner, game, frame) if group.owner else (actor(frame),)
        made = tuple([uid for owner in owners for uid in _create(game, wanted, owner)])
        frame.cards[CHOSEN] = frame.cards[label] = made
        frame.values["missing"] = len(made) < bounds(game, frame)[0]

    choose = gifts.choosing_models([copying] if copying else [], chooser, is_needed=True)
    others = gifts.choosing_models([each for each in step.changes if each != copying], chooser)
    return [*choose, ask, make, *others]


def copied_for_good(step: n.Play) -> n.Copy | None:
    """Such a token has what it copies as if printed. There is one for each card that is copied."""
    copies = [change for change in step.changes if isinstance(change, n.Copy)]
    return copies[0] if copies and token_group(step.cards) and not step.until else None


def _create(game: "Game", wanted: list[Face], owner: int) -> range:
    tokens = [card for card in game.state.cards if game.faces[card.uid].is_token]
    held = sum(card.owner == owner and card.zone != n.REMOVED for card in tokens)
    made = wanted[: max(0, min(MOST_TOKENS - held, MOST_TOKENS_IN_A_GAME - len(tokens)))]
    uids = range(len(game.faces), len(game.faces) + len(made))
    if made:
        game.faces += made
        game.contexts = [*game.contexts, *(Frame((), owner, uid, "effect") for uid in uids)]
        game.emit(Created(owner, "resolving", len(made)))
        game.forget_index()
    return uids
