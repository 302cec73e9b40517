"""How a scenario's steps name its cards."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardlang.formats.diagnostics import quoted
from cardlang.formats.entries import Word
from cardlang.interpreter.game import Game
from cardlang.kernel.state import NO_CARD
from cardlang.language.parsing.tokens import name_key
from cardlang.language.spelling import did_you_mean
from cardlang.rules.table_setup import Placement
from cardlang.scenarios.fields import Field
from cardlang.scenarios.words import Words

PLAYERS = ("p1", "p2")
BLANK_ID = "blank"
RESERVED = frozenset(
    {"winner", *PLAYERS, *(f"{player}.{what}" for player in PLAYERS for what in ("leader", "don"))}
)


@dataclass(frozen=True, slots=True)
class Role:
    """A name in a step. Called with the game, it gives the card that it means at that moment."""

    field: Field
    uids: tuple[int, ...] = ()
    """`p1.leader` has several in a game where a Leader can be covered, and means the top one."""
    owner: int = 0
    token: str = ""
    """With no `uids`, it is the owner's oldest token of this name."""

    def __call__(self, game: Game) -> int:
        """Raises InputError if there is no such token."""
        if (uid := self.nth(game, 0)) == NO_CARD:
            message = f"{PLAYERS[self.owner]} has no {self.token} token in play"
            raise self.field.error("no-token", message, 'count them with "tokens"')
        return uid

    def nth(self, game: Game, place: int) -> int:
        """In a list, a token's name means the next oldest each time. NO_CARD if there is none."""
        cards = game.state.cards
        if self.uids:
            return next((uid for uid in self.uids if cards[uid].zone == "leader"), self.uids[0])
        alike = [uid for uid in tokens_in_play(game, self.owner) if self.covers(game, uid)]
        alike.sort(key=lambda uid: token_key(game.faces[uid].name) != token_key(self.token))
        return alike[place] if place < len(alike) else NO_CARD

    def covers(self, game: Game, uid: int | None) -> bool:
        """Whether it has meant this card, or can come to. A token keeps the name it was made by."""
        if self.uids or uid is None:
            return uid in self.uids
        face = game.faces[uid]
        is_named = token_key(self.token) in (token_key(face.name), token_key(face.front.name))
        return face.is_token and is_named and game.state.cards[uid].owner == self.owner


def tokens_in_play(game: Game, player: int) -> list[int]:
    """The oldest first."""
    held = (card.uid for zone in game.zones_in_play for card in game.state.piles[player][zone])
    return sorted(uid for uid in held if game.faces[uid].is_token)


def token_key(name: str) -> str:
    """The same for "Wisp" and "Wisp Token"."""
    return name_key(name).removesuffix(" token")


class Names:
    def __init__(
        self,
        placements: Sequence[Placement],
        labels: Mapping[str, int],
        copies: Mapping[str, Sequence[int]],
        words: Words,
    ) -> None:
        placed = enumerate(placements)
        leaders = {f"{PLAYERS[p.owner]}.leader": uid for uid, p in placed if p.zone == "leader"}
        single = {card_id: uids[0] for card_id, uids in copies.items() if len(uids) == 1}
        self.uids = single | leaders | dict(labels)
        """Every name that a step may use, but for those of tokens."""
        self.by_uid = {uid: name for own in (single, leaders, labels) for name, uid in own.items()}
        """The best name of each card that has one."""
        self._copies = copies
        self._placements = placements
        self._words = words

    def card(self, field: Field) -> Role:
        return self.role(field.text("a card's label or id"), field)

    def cards(self, field: Field) -> tuple[Role, ...]:
        return tuple(map(self.card, field.items()))

    def role(self, name: str, field: Field, is_key: bool = False) -> Role:
        player, _, rest = name.partition(".")
        if player in PLAYERS and rest == "leader":
            own = (pair for pair in enumerate(self._placements) if PLAYERS[pair[1].owner] == player)
            leaders = (at for at, placed in own if placed.definition.category.endswith("leader"))
            return Role(field, tuple(leaders))
        if name in self.uids:
            return Role(field, (self.uids[name],))
        error = field.key_error if is_key else field.error
        if name in self._copies:
            message = f"{quoted(name)} could be any of {len(self._copies[name])} cards"
            hint = f"label the one you mean: {{card: {name}, as: LABEL}}"
            raise error("ambiguous-name", message, hint)
        if player in PLAYERS and name not in RESERVED and self.can_be_token(rest):
            return Role(field, (), PLAYERS.index(player), rest)
        tokens = [f"{each}.{token}" for each in PLAYERS for token in self.defined(Word.TOKEN)]
        known = [*self.uids, *tokens, *(("winner", *PLAYERS) if is_key else ())]
        hint = did_you_mean(name, known, 'give a card this label with "as"')
        raise error("unknown-name", f"no card in this scenario is called {quoted(name)}", hint)

    def defined(self, word: Word) -> list[str]:
        """The names of the scenario's own words, its sets', and those that its cards bring."""
        found = self._words.named(word)
        for words in {placed.definition.glossary for placed in self._placements}:
            if word is Word.TOKEN:
                found += (token.name for token in words.tokens)
            else:
                found += words.zones if word is Word.ZONE else dict(words.keywords)
        return list(dict.fromkeys(found))

    def can_be_token(self, name: str) -> bool:
        """Text can name a token that no set defines, or make one that is a copy of a card."""
        cards = {placed.definition for placed in self._placements}
        cards |= {token for card in cards for token in card.glossary.tokens}
        sides = [side for card in cards for side in card.sides]
        known = (*self.defined(Word.TOKEN), *(side.name for side in sides))
        texts = [side.text for side in sides]
        texts += (text for card in cards for _, text in card.glossary.keywords)
        said = re.compile(rf"\b{re.escape(key := token_key(name))}\b")
        is_said = any(said.search(text) for text in map(name_key, texts) if "token" in text)
        return bool(key) and (is_said or key in map(token_key, known))

    def of(self, uid: int, game: Game | None = None) -> str:
        """What to call a card in a message."""
        if uid in self.by_uid:
            return self.by_uid[uid]
        if uid < len(self._placements):
            return self._placements[uid].definition.id
        if game is None:
            return "a token"
        return f"{PLAYERS[game.state.cards[uid].owner]}.{game.faces[uid].name}"

    def is_nameless(self, uid: int) -> bool:
        """Whether it is a blank, or a token."""
        if uid >= len(self._placements):
            return True
        placed = self._placements[uid]
        return placed.definition.id == BLANK_ID or (placed.token and uid not in self.by_uid)

    def listing(self, uids: Sequence[int], game: Game) -> str:
        return f"[{', '.join(self.of(uid, game) for uid in uids)}]"
