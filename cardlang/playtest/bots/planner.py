"""Judges each move by the position that it leads to, and plans a turn as a whole."""

from collections.abc import Sequence, Set
from functools import cache
from random import Random

from cardlang.games import registration
from cardlang.interpreter.views import View, determinize
from cardlang.kernel.decisions import DONE, END_TURN, KEEP, PASS, REDRAW, Decision, Option, option
from cardlang.language import nodes as n
from cardlang.playtest.bots.deck_lists import DeckList
from cardlang.playtest.bots.foresight import MOST_SKILL_USES, Foresight
from cardlang.playtest.bots.hunches import only_orders
from cardlang.playtest.bots.measures import Measures, Move
from cardlang.playtest.bots.offers import Notes
from cardlang.playtest.bots.scales import Scale
from cardlang.playtest.bots.sides import Outlook
from cardlang.playtest.bots.steps import Step, steps_of, table_of
from cardlang.playtest.bots.turn_plans import TurnSearch
from cardlang.playtest.bots.weights import Weights, blended, lateness, weights_of
from cardlang.rules.combat import fighters

_THOUGHT = 2500
"""The answers that trials may take in one turn, after which it is only brought to an end."""
_MOST_MOVES = 60
"""Of a Main Phase."""
_MOST_CHOICES = 4
_FIRST_WILL_DO = frozenset(
    {"card_order", "effect_order", "energy", "life_card", "go_first", "side"}
)
_BY_HUNCH = frozenset({"charge", "z_energy", "alike", "declare", "number"})
_PLANNED = 0.2
"""How much better than the planned answer another must look."""
_LUCK = 0.5
"""No trial has the luck of a Life card, so a part of its average is added for a hit."""
_ATTACKED_AGAIN = 0.25
"""A card that is saved now is likely to need saving again."""
_SAMPLE_HANDS = 24


class PlannerBot:
    def __init__(self, seed: int = 0, lines: int = 5, weights: Weights | None = None) -> None:
        """`lines` is how many a turn's first search tries, besides each single move."""
        self._seed, self._lines, self._weights = seed, lines, weights
        self._scales: dict[float, Scale] = {}
        self._decks: tuple[DeckList, DeckList] | None = None
        self._turn = -1
        self._begin_turn()

    def _begin_turn(self) -> None:
        self._notes, self._effort = Notes(), 0
        self._plan: list[Step] = []
        self._rest: tuple[str, Move] = ("", ())
        """What is left of the move under way, and the kind of decision that it answers."""
        self._expected: Move = ()
        self._known: Set[int] = frozenset()
        """The cards that the plan was made in knowledge of."""

    def choose(self, view: View) -> Option:
        decision = view.decision
        assert decision is not None
        if view.turn != self._turn:
            self._turn = view.turn
            self._begin_turn()
        kind, move = self._rest
        if kind != decision.kind or not move or move[0] not in decision.options:
            move = self._best(view, decision)
            if len(move) == 1 and kind != decision.kind:
                return move[0]  # a question that the move raised: the move goes on afterwards
        self._rest = decision.kind, move[1:]
        return move[0]

    def _best(self, view: View, decision: Decision) -> Move:
        kind, options = decision.kind, decision.options
        if len(options) == 1 or kind in _FIRST_WILL_DO or _goes_back(view, decision):
            return options[:1]
        if kind == "main":
            return self._main_phase(view, decision)
        if kind in ("block", _measures(view.game).defence) and _falls_short(view):
            return (PASS,)
        if helped := _in_need(view, decision):
            return (helped,)
        expected = [each for each in self._expected if each in options]
        if expected and self._is_as_planned(view, decision):
            return self._as_expected(expected[0])
        sight = self._sight(view)
        if kind == "mulligan":
            move = self._mulligan(sight, decision)
        elif kind in _BY_HUNCH or self._effort > 2 * _THOUGHT:
            move = self._unthinking(sight, decision)
        elif kind == sight.measures.defence:
            move = self._defence(sight, decision)
        elif kind == "offense":
            move = self._offence(sight, decision)
        else:
            move = self._choice(sight, decision, expected[:1])
        self._effort += sight.effort + 1
        return move

    def _is_as_planned(self, view: View, decision: Decision) -> bool:
        """What to play or to knock out is worth a second thought, and so is any new card."""
        if isinstance(decision.about, n.Play | n.KnockOut) and decision.kind == "cards":
            return False
        is_own_turn = view.turn_player == view.player
        return is_own_turn and all(
            o.card is None or o.card in self._known for o in decision.options
        )

    def _rng(self, turn: int) -> Random:
        """With no state, a move that is taken back and made again meets the same guess."""
        return Random(self._seed * 10_000 + turn)

    def _sight(self, view: View) -> Foresight:
        guess = determinize(view, self._rng(view.turn))
        measures, late = _measures(view.game), lateness(view.turn + 1)
        if self._decks is None:
            self._decks = DeckList(guess, 0, measures), DeckList(guess, 1, measures)
        if self._weights is None:
            scale = _usual_scale(view.game, late)
        else:
            if late not in self._scales:
                self._scales[late] = Scale(measures, blended(self._weights, late))
            scale = self._scales[late]
        known = {card.uid for card in guess.state.cards if card.known >> view.player & 1}
        return Foresight(guess, Outlook(view.player, known, self._decks, scale), self._notes.wanted)

    def _unthinking(self, sight: Foresight, decision: Decision) -> Move:
        game = sight.start.game
        if decision.kind == sight.measures.defence:
            return (*[each.choice for each in sight.hunches.guards(game, decision, False)[0]], PASS)
        if decision.kind in _BY_HUNCH:
            return (sight.hunches.ranked(game, decision)[0],)
        return (sight.hunches.answer(game, decision),)

    def _best_of(self, sight: Foresight, moves: Sequence[Move], edge: float = 0.01) -> Move:
        """The first, unless another is better by an `edge`."""
        if len(moves) == 1:
            return moves[0]
        search = TurnSearch(sight, self._notes)
        scores = [search.hope(sight.after(sight.start, move)) for move in moves]
        scores[0] += edge
        return moves[scores.index(max(scores))]

    # What card text asks

    def _choice(self, sight: Foresight, decision: Decision, expected: list[Option]) -> Move:
        ranked = sight.hunches.ranked(sight.start.game, decision)
        most = 2 * _MOST_CHOICES
        if decision.kind in ("cards", "make_room"):
            is_hurried = decision.player != sight.start.game.state.turn_player
            most = 2 if is_hurried or decision.chosen else 3
            most += self._lines // 20
        if DONE in ranked[1:] and sight.is_gift(decision):
            ranked.remove(DONE)
        likely = [*ranked[:most], *[PASS] * (PASS in ranked[most:])]
        is_guess = sight.is_search(decision)
        choices = list(dict.fromkeys(likely if is_guess else [*expected, *likely]))
        edge = _PLANNED if expected and not is_guess else 0.01
        moves: list[Move] = [(each,) for each in choices]
        if expected and not is_guess:
            moves[0] = self._expected[self._expected.index(expected[0]) :]
        choice = self._best_of(sight, moves, edge)[0]
        if expected and choice != expected[0]:
            self._plan = []
        return self._as_expected(choice)

    def _as_expected(self, choice: Option) -> Move:
        if choice in self._expected:
            self._expected = self._expected[self._expected.index(choice) + 1 :]
        return (choice,)

    def _mulligan(self, sight: Foresight, decision: Decision) -> Move:
        """A hand is kept if its first turns are no worse than those of most hands of its deck."""
        game, (me, _, decks, scale) = sight.start.game, sight.outlook
        if set(decision.options) != {KEEP, REDRAW}:
            return (sight.hunches.ranked(game, decision)[0],)
        hand = [game.faces[card.uid] for card in game.state.piles[me]["hand"]]
        deck, rng = decks[me].faces, self._rng(-1)
        others = [rng.sample(deck, len(hand)) for _ in range(_SAMPLE_HANDS)]
        worth = scale.opening(hand)
        better = sum([scale.opening(other) > worth for other in others])
        return (REDRAW if better > 0.55 * _SAMPLE_HANDS or not worth else KEEP,)

    # Battles

    def _defence(self, sight: Foresight, decision: Decision) -> Move:
        game = sight.start.game
        plain = {each.choice for each in sight.measures.helps(game, decision)}
        guard = tuple([each.choice for each in sight.hunches.guards(game, decision, False)[0]])
        texts = {
            (game.faces[each.card], each.number): each
            for each in decision.options
            if each.card is not None and each.target is None and each not in plain
            if self._notes.made[each] < MOST_SKILL_USES
        }
        moves = [*[guard] * bool(guard), *[(each,) for each in texts.values()][:_MOST_CHOICES]]
        if not moves:
            return (PASS,)
        scores = [sight.verdict(sight.after(sight.start, (PASS,), False)).score()]
        if fighters(game)[1].zone == "leader":
            scores[0] += _LUCK * sight.outlook.decks[decision.player].luck(sight.outlook.scale)
        else:
            scores[0] += _ATTACKED_AGAIN
        scores += [sight.verdict(sight.after(sight.start, move, True)).score() for move in moves]
        best = [(PASS,), *moves][scores.index(max(scores))]
        self._notes.made[best[0]] += best[0].action == "activate"
        return best

    def _offence(self, sight: Foresight, decision: Decision) -> Move:
        """Each skill, and the cheapest one, two, ... of the cards that add power."""
        game = sight.start.game
        helps = sorted(sight.hunches.helps(game, decision), key=lambda h: h.worth / h.power)
        made = self._notes.made
        usable = [each for each in decision.options if each.action == "activate"]
        usable = [each for each in usable if made[each] < MOST_SKILL_USES][:_MOST_CHOICES]
        skills: list[Move] = [(each,) for each in usable]
        if sight.is_decisive():
            skills += [
                (each,) * (MOST_SKILL_USES - made[each])
                for each in usable
                if sight.outlook.scale.prospect(game.faces[each.card or 0]).answers[1:]
            ]
        sizes = [size for size in (1, 2, 3, 5) if size < len(helps)] + [len(helps)] * bool(helps)
        sizes = sizes if sight.is_decisive() else sizes[: 2 * _falls_short_in(sight)]
        boosts = [tuple([each.choice for each in helps[:size]]) for size in sizes]
        move = self._best_of(sight, [(PASS,), *skills, *boosts], 0.05)
        made.update([each for each in move if each.action == "activate"])
        return move

    # The Main Phase

    def _main_phase(self, view: View, decision: Decision) -> Move:
        notes = self._notes
        is_spent = self._effort > _THOUGHT or notes.made.total() > _MOST_MOVES
        step = self._plan.pop(0) if self._plan else None
        table = step and table_of(view, _measures(view.game))
        if not (step and step.table == table and step.move[0] in decision.options):
            if is_spent:
                return _winding_up(view, decision)
            sight = self._sight(view)
            trials = self._lines // 3 if notes.offers else self._lines
            self._plan = steps_of(sight, TurnSearch(sight, notes).best(trials))
            self._effort += sight.effort + 1
            self._known = sight.outlook.known
            step = self._plan.pop(0)
        if step.move[0] not in decision.options:  # a card must attack
            return _winding_up(view, decision)
        notes.made[step.move[0]] += 1
        self._expected = step.answers[1:]
        return step.move


def _winding_up(view: View, decision: Decision) -> Move:
    """With no more thought: the attacks that are strong enough, and then the end of the turn."""
    attacks = [each for each in decision.options if each.action == "attack"]
    for choice in attacks:
        attacker, target = view.card(choice.card or 0), view.card(choice.target or 0)
        if attacker and target and attacker.power >= target.power:
            return (choice,)
    return (END_TURN if END_TURN in decision.options else (attacks or decision.options)[0],)


def _falls_short(view: View) -> bool:
    if view.attacker is None or view.target is None:
        return True
    attacker, target = view.card(view.attacker), view.card(view.target)
    return bool(attacker and target and attacker.power < target.power)


def _in_need(view: View, decision: Decision) -> Option | None:
    """Power for the battle under way goes to the player's card that is in it."""
    match decision.about:
        case n.Grant(_, (n.Modify("power", by),), n.Moment("battle_end")) if not decision.chosen:
            own = option("card", view.attacker if view.turn_player == view.player else view.target)
            amount = getattr(by, "by", by)
            if isinstance(amount, int) and amount > 0 and own in decision.options:
                return own
    return None


def _falls_short_in(sight: Foresight) -> bool:
    return _falls_short(View(sight.start.game, sight.outlook.player))


def _goes_back(view: View, decision: Decision) -> bool:
    return only_orders(decision, lambda uid: getattr(view.card(uid), "zone", ""))


@cache
def _measures(game: str) -> Measures:
    return registration(game).measures()()


@cache
def _usual_scale(game: str, late: float) -> Scale:
    return Scale(_measures(game), blended(weights_of(game), late))
