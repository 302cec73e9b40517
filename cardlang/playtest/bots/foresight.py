"""Tries moves on a game that is dealt to agree with a view, and sees what comes of them."""

from collections.abc import Mapping
from typing import NamedTuple

from cardlang.interpreter.continuous_effects import begin
from cardlang.interpreter.durations import Duration
from cardlang.interpreter.faces import Face
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import END_TURN, PASS, Decision, Option
from cardlang.kernel.events import Moved, Turned
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import NO_CARD
from cardlang.language import nodes as n
from cardlang.playtest.bots.assaults import MOST_BOOST
from cardlang.playtest.bots.hunches import Hunches
from cardlang.playtest.bots.measures import Move
from cardlang.playtest.bots.positions import Position, Swing, blockers_in, front_of
from cardlang.playtest.bots.sides import Outlook
from cardlang.playtest.bots.standings import Standing
from cardlang.rules.combat import fighters

WON = 1000.0
MOST_SKILL_USES = 10
"""Of one skill in a turn's battles."""
_LONGEST_TRIAL = 80  # answers
_USUAL_SIZE = 150  # cards
_MARKER = 0.2
_UNJUDGED = 0.15
"""A lasting effect that no position shows is taken to help whoever began it."""
_SHOWN = frozenset({"power", "base_power", "cost", "keyword", "cannot attack", "cannot refresh"})
_WORTH_VARYING = frozenset({"optional", "option", "cards"})
_WALL = "power", 10**9
_THIS_BATTLE = Duration(n.Moment("battle_end"))


class Line(NamedTuple):
    """A guessed game, some moves on."""

    game: Game
    swings: tuple[Swing, ...] = ()
    """The player's own attacks. They are declared, so that text hears of them, and never land."""
    blockers: tuple[tuple[int, int], ...] | None = None
    """Those that the first attack met."""
    answers: Move = ()
    """The player's own, in the last move."""
    others: tuple[tuple[int, Option], ...] = ()
    """Answers that its hunches passed over, each with its place in `answers`."""


class Verdict(NamedTuple):
    position: Position | None
    """None if the game is over, or the move fails or does not end."""
    extra: float
    """What is to be added to the position's score."""

    def score(self, spare: int | None = None) -> float:
        return self.extra + (self.position.score(spare) if self.position else 0)


class Foresight:
    def __init__(self, guess: Game, outlook: Outlook, wanted: Mapping[Face, float]) -> None:
        guess.ask_forced = True  # so that every trial stops at the same points
        self.start, self.outlook, self.measures = Line(guess), outlook, outlook.scale.measures
        self.hunches = Hunches(outlook, wanted)
        self.effort = 0
        """How many answers the trials have taken, counting more for a crowded table."""
        self._markers = _markers(guess)
        me = outlook.player
        self._hand = {card.uid for card in guess.state.piles[me]["hand"]}
        self._incomes: tuple[int, ...] = self.measures.incomes(guess, me)
        self._is_in_battle = "attacker" in guess.state.marks

    def after(self, line: Line, move: Move, guards: bool | None = None) -> Line:
        """Plays on to a Main Phase. An attack on the player is stopped if they `guard` and can.

        Without `guards`, that is left to a hunch.
        """
        game, me, measures = line.game.fork(), self.outlook.player, self.measures
        swings, blockers = line.swings, line.blockers
        answers: list[Option] = []
        choices: list[tuple[int, Option]] = []
        for _ in range(_LONGEST_TRIAL):
            decision = game.decision
            if decision is None:
                break
            kind, is_own = decision.kind, decision.player == me
            if move and is_own and move[0] in decision.options:
                choice, move = move[0], move[1:]
            elif kind == "main":
                break
            elif is_own and kind == measures.defence and _is_fought(game):
                choice = self._guard(game, decision, guards, answers)
            else:
                choice, *others = self._hunches(game, decision)
                choices += [(len(answers), each) for each in others]
                if kind == measures.last_word and not is_own and _is_fought(game):
                    blockers = blockers_in(game, 1 - me, measures) if blockers is None else blockers
                    swings += (self._parried(game),)
            if is_own:
                answers.append(choice)
            self._answer(game, choice)
        if swings:
            purse = min([measures.purse_of(each, me) for each in (line.game, game)])
            swings = tuple([each._replace(most=min(each.most, purse)) for each in swings])
        return Line(game, swings, blockers, tuple(answers), tuple(choices))

    def verdict(self, line: Line, keeps: bool = False) -> Verdict:
        """Ends the turn to see what lasts. Unless it `keeps` the line's game, that is used up."""
        game = line.game
        if game.decision is None or game.decision.kind != "main":
            return self._ended(game)
        front = front_of(game, self.measures, line.swings, line.blockers)
        game = game.fork() if keeps else game
        cards, piles = game.state.cards, game.state.piles[front.player]
        # With all of them rested, what is active next turn was set active by text.
        ready = {swing.attacker for swing in front.swings if not swing.is_made}
        spent = [card.uid for card in piles[self.measures.purse] if not card.rested]
        game.emit(Turned((*ready, *spent), True))
        game.decision = Decision(front.player, "main", (END_TURN,))
        self._answer(game, END_TURN)
        for _ in range(_LONGEST_TRIAL):
            if game.decision is None or game.decision.kind == "main":
                break
            self._answer(game, self.hunches.answer(game, game.decision))
        if game.decision is None or game.decision.kind != "main":
            return self._ended(game)
        standing = Standing(game, self.outlook, ready)
        rested = {uid for uid in ready if cards[uid].rested}
        position = Position(front, standing, rested, self.outlook.player)
        return Verdict(position, self._unseen(game) + self._curve(game))

    def is_search(self, decision: Decision) -> bool:
        """Whether it is a choice among cards that have just been found."""
        return _is_among(self.start.game, decision, "deck")

    def is_gift(self, decision: Decision) -> bool:
        """Whether any card that is chosen is better than none."""
        about = decision.about
        return self.is_search(decision) and not (
            isinstance(about, n.Move) and about.to.zone != "hand"
        )

    def is_decisive(self) -> bool:
        """Whether the attack under way is at a Leader that is near its end."""
        game = self.start.game
        if not _is_fought(game):
            return False
        target = fighters(game)[1]
        return target.zone == "leader" and len(game.state.piles[target.owner]["life"]) <= 3

    def _hunches(self, game: Game, decision: Decision) -> list[Option]:
        """The answer to give, and then those that are worth a trial of their own."""
        is_open = decision.player == self.outlook.player and decision.kind in _WORTH_VARYING
        if not (is_open and decision.options[1:]) or _is_among(game, decision, "deck"):
            return [self.hunches.answer(game, decision)]
        ranked = self.hunches.ranked(game, decision)
        if decision.kind != "cards":
            return ranked[:3]
        is_loss = isinstance(decision.about, n.Move) and _is_among(game, decision, "hand")
        return ranked[: 1 if decision.chosen or (is_loss and ranked[0].card is not None) else 2]

    def _answer(self, game: Game, choice: Option) -> None:
        self.effort += 1 + len(game.state.cards) // _USUAL_SIZE
        try:
            game.answer(choice)
        except Exception:  # a fault is reported when the real game meets it, and its log shows it
            game.decision = None

    def _ended(self, game: Game) -> Verdict:
        if game.outcome is None:
            return Verdict(None, -WON / 2)
        return Verdict(None, {self.outlook.player: WON, None: 0}.get(game.outcome.winner, -WON))

    def _guard(
        self, game: Game, decision: Decision, guards: bool | None, given: list[Option]
    ) -> Option:
        if guards is False or not decision.options[1:]:
            return PASS
        attacker, target = fighters(game)
        if guards and given and given[0].action == "activate" and given[0] in decision.options:
            is_short = game.shown_power(target) <= game.shown_power(attacker)
            if is_short and given.count(given[0]) < MOST_SKILL_USES:
                return given[0]  # a skill that can be used again is used until it is enough
        helps, cost = self.hunches.guards(game, decision, texts=True)
        return (
            helps[0].choice
            if helps and (guards or self.hunches.pays_to_guard(game, cost))
            else PASS
        )

    def _parried(self, game: Game) -> Swing:
        """Whether it would land rests on hidden cards, so the position weighs it instead."""
        attacker, target = fighters(game)
        aim = target.uid, game.shown_power(target)
        most = 0 if self._is_in_battle else MOST_BOOST
        power = game.shown_power(attacker)
        hits, gives_cards = self.measures.damage(game.keywords(attacker))
        swing = Swing(attacker.uid, power, (aim,), hits, gives_cards, is_made=True, most=most)
        begin(game, Frame((), target.owner), _WALL, target, _THIS_BATTLE)
        return swing

    def _curve(self, game: Game) -> float:
        """It counts a card that was played as one that was kept. So it tells which cards to look
        for and which to give up, and is no reason to hold a card back."""
        me, known, _, scale = self.outlook
        kept = {card.uid for card in game.state.piles[me]["hand"] if card.uid in known}
        for event in game.events:
            if type(event) is Moved and event.why in ("play", "use"):
                kept.update(self._hand.intersection(event.cards))
        return scale.curve(tuple([game.faces[uid] for uid in sorted(kept)]), self._incomes)

    def _unseen(self, game: Game) -> float:
        """The worth of what trials have changed and no feature shows."""
        me, before = self.outlook.player, self.start.game
        worths: dict[tuple[int, str], float] = {}
        for each in game.state.modifiers:
            if each.aspect not in _SHOWN:
                worth = _UNJUDGED
                if each.aspect == "cannot ability" and each.card == NO_CARD:
                    foe = 1 - each.player
                    income = self.measures.incomes(game, foe)[0]
                    silenced = self.outlook.scale.weights["silenced"]
                    worth += silenced * self.outlook.decks[foe].arrival(income)
                worths[each.player, each.aspect] = worth if each.player == me else -worth
        markers = _markers(game) - self._markers
        if before.state.turn_player != me:
            markers = 0
        return sum(worths.values()) + _MARKER * max(-3, min(markers, 3))


def _is_among(game: Game, decision: Decision, zone: str) -> bool:
    cards = [each.card for each in decision.options if each.card is not None]
    return bool(cards) and all(game.state.cards[uid].zone == zone for uid in cards)


def _is_fought(game: Game) -> bool:
    return "attacker" in game.state.marks and "target" in game.state.marks


def _markers(game: Game) -> int:
    """A set's marker is taken to help whoever puts it, on either side."""
    return sum(
        [
            count
            for piles in game.state.piles
            for zone in game.zones_in_play
            for card in piles[zone]
            for _, count in card.named_markers
        ]
    )
