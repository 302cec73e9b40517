"""Stages One Piece."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from cardlang.cards import Glossary
from cardlang.games.onepiece.language.notation import ATTRIBUTES, KEYWORDS, TIMINGS
from cardlang.games.onepiece.rules.faces import COMPILER, TERMS
from cardlang.games.onepiece.rules.rulebook import RULES
from cardlang.games.onepiece.rules.setup import don_deck_size
from cardlang.interpreter import areas
from cardlang.interpreter.game import Game
from cardlang.kernel.state import UNDER, Card
from cardlang.language import nodes as n
from cardlang.language.nodes import SUBJECT
from cardlang.trials import props
from cardlang.trials.battles import IN_BATTLE, battle, fighter, provoke_battle
from cardlang.trials.goals import is_about_itself
from cardlang.trials.own_words import is_own_keyword
from cardlang.trials.piece_finder import Finder
from cardlang.trials.pieces import (
    ACTIVE,
    OPPONENT,
    TOKENS,
    YOU,
    Piece,
    Unbuildable,
    only,
    owned,
    player_of,
)
from cardlang.trials.sketch import Sketch
from cardlang.trials.stager import Stager

_DECK_CARDS = ("character", "event", "stage")
_DON_ZONES = ("cost", "given", "don_deck")
_IN_BATTLE = (*IN_BATTLE, "targeted", "take_damage")
_HAVING_TIMING = {
    **dict.fromkeys(("main", "counter"), frozenset({"event"})),
    **dict.fromkeys(("on_play", "on_ko"), TERMS.playable),
}
_ITSELF = (n.This(),)
_RESTED_CHARACTER = (n.Group(filters=(n.Is("kind", "character"),)),)


class OnePieceStager(Stager):
    game = "onepiece"
    terms = TERMS
    compiler = COMPILER
    homes: ClassVar = {"character": "characters", "leader": "leader", "stage": "stage"}
    kinds: ClassVar = {
        **{zone: (kind,) for kind, zone in homes.items()},
        **dict.fromkeys(("hand", "deck", "life", "trash"), _DECK_CARDS),
        **dict.fromkeys(_DON_ZONES, ("don",)),
        TOKENS: ("character", "stage"),
    }
    field_order = ("characters", "leader", "stage", "cost", "given")
    filled: ClassVar = {"life": 4, "deck": 20}
    stacked = ("deck", "life")
    vital = ("deck",)
    capacity: ClassVar = {"leader": 1, "characters": 5, "stage": 1}
    numbers: ClassVar = {"power": (5000, 5000), "cost": (3, 3), "counter": (0, 1000)}
    timings = TIMINGS
    attacked_timing = "[On Your Opponent's Attack]"
    samples_by_category: ClassVar = {
        "character": {"colors": ("red",), "cost": 3, "power": 5000},
        "event": {"colors": ("red",), "cost": 1},
        "leader": {"colors": ("red",), "power": 5000, "life": 5},
        "stage": {"colors": ("red",), "cost": 1},
    }

    def has_room(self, sketch: Sketch, owner: int, zone: str) -> bool:
        if zone not in _DON_ZONES:
            return super().has_room(sketch, owner, zone)
        is_own = owner == YOU and sketch.face.kind == "leader"
        usual = RULES.resolve(sketch.rules)["don_deck_size"]
        size = don_deck_size(sketch.face.definition, usual) if is_own else usual
        return len(sketch.started_in(owner, *_DON_ZONES)) < size

    def samples(self, aspect: str) -> Any:
        return ATTRIBUTES[:-1] if aspect == "attribute" else super().samples(aspect)

    def usable(self, timing: str) -> list[object]:
        return [n.Is("timing", timing or "main")]

    def bearers(self, aspect: str, value: str) -> frozenset[str] | None:
        if aspect == "timing" and value != "trigger":
            return _HAVING_TIMING.get(value, frozenset(self.homes))
        return TERMS.has_stat["power"] if aspect == "keyword" and value in KEYWORDS else None

    def suits(self, change: n.Change, words: Glossary) -> list[object]:
        if isinstance(change, n.Negate) and not is_own_keyword(words, change.skill):
            if change.skill in TIMINGS:
                return [n.Is("timing", change.skill)]
            return [n.Is("keyword", change.skill if change.skill in KEYWORDS else "Rush")]
        if isinstance(change, n.Can) or getattr(change, "event", None) == n.When("attack"):
            return [only(TERMS.has_stat["power"])]
        return super().suits(change, words)

    # Writing the position

    def card_fields(self, sketch: Sketch, piece: Piece, lines: list[str]) -> dict[str, Any]:
        demands = piece.demands
        keywords = [f"[{keyword}]" for keyword in demands.values("keyword")]
        lines = [*keywords, *map(self.timing_line, demands.values("timing")), *lines]
        if not lines and demands.states.get("textless") is False:
            lines.append(self.timing_line("main" if piece.kind == "event" else "on_play"))
        return {
            "attributes": demands.values("attribute"),
            "types": demands.values("type"),
            "text": "\n".join(lines),
        }

    def card_state(self, sketch: Sketch, piece: Piece, under: list[Any]) -> dict[str, Any]:
        states = piece.demands.states
        return {
            "played_this_turn": states.get("new") and piece.start in ("characters", "stage"),
            "don": len(sketch.beneath(piece, "given")),
        }

    def finish_side(self, sketch: Sketch, owner: int, side: dict[str, Any]) -> None:
        rested = [bool(d.demands.states.get("rested")) for d in sketch.started_in(owner, "cost")]
        counts = {"active": rested.count(False), "rested": rested.count(True)}
        if rested:
            side["don"] = {state: count for state, count in counts.items() if count}

    def card_facts(self, game: Game, card: Card) -> dict[str, Any]:
        facts = {"don": len(card.given)}
        if game.faces[card.uid].kind == "character" and card.zone == "hand":
            facts["counter"] = game.stat(card, "counter")
        return facts

    def player_facts(self, game: Game, player: int) -> dict[str, Any]:
        piles = game.state.piles[player]
        rested = sum(don.rested for don in piles["cost"])
        don = {"active": len(piles["cost"]) - rested, "rested": rested}
        return {"don": don | {"given": len(piles["given"])}}

    def show_card(self, game: Game, card: Card) -> list[str]:
        is_new = card.arrived == game.state.turn and card.zone == "characters"
        return [f"{len(card.given)} DON!!"] * bool(card.given) + ["just played"] * is_new

    def show_side(self, game: Game, player: int) -> dict[str, str]:
        counts = self.player_facts(game, player)["don"]
        in_deck = len(game.state.piles[player]["don_deck"])
        parts = [f"{count} {state}" for state, count in counts.items() if count]
        is_full = not parts and in_deck == game.rules["don_deck_size"]
        return {"DON!!": "" if is_full else ", ".join([*parts, f"{in_deck} in the DON!! deck"])}

    # Moves

    def place(self, finder: Finder, ability: n.Ability, part: object = None) -> None:
        """Made-up cards can fill the card's area, unless it takes its place before them."""
        super().place(finder, ability, part)
        sketch, elsewhere = finder.sketch, areas.elsewhere(ability, TERMS) - TERMS.in_play
        if sketch.is_placed:
            return
        if elsewhere == {UNDER}:
            self.attach(finder, ability)
        elif elsewhere and not any(map(is_about_itself, getattr(ability, "events", ()))):
            sketch.place_this(sketch.choose(*sorted(elsewhere)))
        elif sketch.choose(False, True):
            sketch.ensure_placed()

    def activate(self, finder: Finder, ability: n.Activated, timing: str) -> None:
        sketch = finder.sketch
        if timing == "activate_main":
            sketch.during(YOU)
            routines = sketch.face.activated[timing]
            number = next(k for k, routine in enumerate(routines, 1) if routine.node is ability)
            props.add_activation(sketch, sketch.this, number)
        else:
            self._use(finder, sketch.place_this("life" if timing == "trigger" else "hand"), timing)

    def _use(self, finder: Finder, piece: Piece, timing: str) -> None:
        sketch = finder.sketch
        if timing == "main":
            self._play(finder, piece)
            return
        attacker = fighter(finder, (), 1 - piece.owner)
        move = battle(finder, attacker, None, wins=timing == "trigger")
        if timing == "counter":
            self.charge(finder, piece)
            move["counter"] = [piece]
        sketch.move([piece], "trash" if timing == "counter" else "resolving")
        self._follow_sample_text(sketch, piece)

    def _follow_sample_text(self, sketch: Sketch, piece: Piece) -> None:
        """A made-up card that needs some timing draws a card at it."""
        if piece.demands.values("timing"):
            sketch.move(sketch.top(piece.owner, "deck", 1), "hand")

    def charge(self, finder: Finder, piece: Piece) -> None:
        if finder.sketch.pile(piece.owner, "cost") and "cost" not in piece.demands.bounds:
            finder.sketch.cast(piece)
            finder.sketch.narrow(piece, [n.Limit("cost", "<=", 1)])  # there are only so many DON!!
        don = owned(n.Group(zones=("cost",)), piece.owner)
        for each in finder.gather([don], finder.sketch.pin(piece, "cost"), [ACTIVE]):
            each.now["rested"] = True

    def _play(self, finder: Finder, piece: Piece) -> None:
        sketch = finder.sketch
        sketch.during(piece.owner)
        self.charge(finder, piece)
        sketch.moves.append({"play": piece})
        sketch.move([piece], "trash" if piece.kind == "event" else self.home(piece.kind))
        if piece.kind == "event":
            self._follow_sample_text(sketch, piece)

    def bring_about(self, finder: Finder, event: n.When, player: int, by_rules: bool) -> None:
        sketch, kind = finder.sketch, event.happens
        how = event.cause.how if event.cause else None
        player = finder.owners(event.player)[0] if event.player else sketch.likely_turn(YOU)
        if kind == "ko" and how is None:
            how = sketch.choose("effect", "battle")
        if kind == "take_damage" and (how or sketch.choose("battle", "effect")) == "effect":
            props.provoke_damage(finder, event, player)
        elif kind in _IN_BATTLE or (kind == "ko" and how == "battle"):
            provoke_battle(finder, event)
        elif kind == "rest" and not event.cause and sketch.choose(True, False):
            provoke_battle(finder, replace(event, happens="attack"))
        elif kind in ("ko", "move", "trash", "rest", "set_active"):
            props.provoke_move(finder, event)
        elif kind == "play":
            self._provoke_play(finder, event, player, by_rules)
        elif kind == "use":
            timing = "main" if sketch.likely_turn(player) == player else "counter"
            also = [only(["event"]), n.Is("timing", timing)]
            self._use(finder, props.subjects(finder, event, player, ("hand",), also)[0], timing)
        elif kind == "ability":
            self._provoke_ability(finder, event, player)
        elif kind == "given":
            host = fighter(finder, event.subject, player)
            sketch.during(host.owner)
            don = finder.gather([owned(n.Group(zones=("cost",)), host.owner)], 1, [ACTIVE])
            sketch.move(don, "given")
            finder.named[SUBJECT] = [host]
            sketch.moves.append({"give": host})
        elif kind in ("draw", "deck_out"):
            props.provoke_draw(finder, event, player)
        elif kind == "negate_attack":
            provoke_battle(finder, replace(event, happens="attack"))
            defender = props.prop(finder, 1 - finder.named[SUBJECT][0].owner)
            defender.text.append(f"{self.attacked_timing} Negate the attack.")
        elif kind == "battle_over":
            provoke_battle(finder, replace(event, happens="battle"))
        elif kind == "life_out":
            sketch.counted.add((player, "life"))
            self.provoke(finder, n.When("take_damage", player=event.player))
        else:
            props.provoke_phase(finder, event)

    def _provoke_play(self, finder: Finder, event: n.When, player: int, by_rules: bool) -> None:
        sketch = finder.sketch
        if not event.player and n.This() not in event.subject:
            owners = (getattr(pool, "owner", None) for pool in event.subject)
            player = finder.owners(next(owners, None) or n.Player.YOU)[0]
        also = [] if by_rules else [only(TERMS.playable)]
        piece = props.subjects(finder, event, player, ("hand",), also)[0]
        sketch.insist(piece, n.Is("kind", piece.kind))
        if piece.kind == "event":
            sketch.insist(piece, n.Is("timing", "main"))
        is_on_turn = sketch.likely_turn(piece.owner) == piece.owner
        is_usual = is_on_turn and piece.zone == "hand" and not event.cause
        if is_usual and (by_rules or sketch.choose(True, False)):
            self._play(finder, piece)
            return
        cause = replace(event.cause or n.Cause(), player=player_of(piece.owner))
        among = n.Group(n.Player.YOU, (piece.zone,), (n.Is("kind", piece.kind),))
        play = n.Play(n.Select(n.Quantity(0, 1), (among,)))
        props.by_effect(finder, cause, piece.owner, [piece], lambda _: play)
        sketch.move([piece], self.home(piece.kind))

    def _provoke_ability(self, finder: Finder, event: n.When, player: int) -> None:
        timing, sketch = event.timing or "activate_main", finder.sketch
        if timing == "trigger" and not event.player:
            player = 1 - sketch.likely_turn(OPPONENT)
        zone = {"trigger": "life", "main": "hand", "counter": "hand", "on_play": "hand"}.get(timing)
        zones = (zone,) if zone else ()
        piece = props.subjects(finder, event, player, zones, [n.Is("timing", timing)])[0]
        if timing in TERMS.timings:
            finder.named["asker"] = [piece]
            timed = TERMS.timings[timing]
            subject = (n.Ref("that", label="asker"),) if timed.subject else ()
            doer = timed.player and player_of(piece.owner ^ (timed.player is not n.Player.YOU))
            self.provoke(finder, replace(timed, subject=subject, player=doer))
        elif timing == "activate_main":
            sketch.during(piece.owner)
            props.add_activation(sketch, piece, 1)
        else:
            self._use(finder, piece, timing)
        finder.named[SUBJECT] = [piece]

    def exercise(self, finder: Finder, piece: Piece, change: n.Change) -> None:
        if isinstance(change, n.Modify) and change.stat == "phase_don":
            self.provoke(finder, n.When("main_start", player=player_of(piece.owner)))
        super().exercise(finder, piece, change)

    def finish(self, finder: Finder) -> None:
        sketch = finder.sketch
        for owner in (YOU, OPPONENT):  # DON!! that no count found in its deck is on the field
            while (owner, "don_deck") in sketch.counted and sketch.try_add(owner, "cost"):
                pass
        for piece in [move["attack"] for move in sketch.moves if "attack" in move]:
            is_new = piece.demands.states.get("new") or piece.start not in TERMS.in_play
            needs_rush = is_new and sketch.choose(False, True)
            if needs_rush and not sketch.narrow(piece, [n.Is("keyword", "Rush")]) and piece.face:
                self.boost(finder, piece, n.Gain("keyword", "Rush"))

    def demonstrate(self, finder: Finder, ability: n.Ability) -> None:
        if not isinstance(ability, n.Keyword):
            return
        if ability.name not in _SHOWN_BY:
            raise Unbuildable
        if ability.name.startswith("Rush"):
            finder.sketch.insist(finder.sketch.this, n.Is("state", "new"))
        self.provoke(finder, _SHOWN_BY[ability.name])


_SHOWN_BY: Mapping[str, n.When] = {
    "Blocker": n.When("block", _ITSELF),
    "Rush": n.When("attack", _ITSELF),
    "Rush: Character": n.When("attack", _ITSELF, other=_RESTED_CHARACTER),
    "Double Attack": n.When("deal_damage", _ITSELF),
    "Banish": n.When("deal_damage", _ITSELF),
    "Unblockable": n.When("blocked", _ITSELF),
}

STAGER = OnePieceStager()
