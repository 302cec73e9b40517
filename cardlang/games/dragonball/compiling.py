"""Compiles the steps that only Dragon Ball has, and those that it does in its own way."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardlang.games.dragonball import charging, counters, energy, entering, stacks
from cardlang.games.dragonball.gathering import Gather, gathering
from cardlang.games.dragonball.keywords import ENTER_FIELD
from cardlang.games.dragonball.lasting import SkillLasting
from cardlang.games.dragonball.terms import face
from cardlang.games.fighting import fighters, has_both_fighters
from cardlang.interpreter.choosing import CHOSEN, Purpose
from cardlang.interpreter.faces import Test
from cardlang.interpreter.game import Game
from cardlang.interpreter.moving import CardStep, Mover, conclude, proposed, recorder
from cardlang.interpreter.payment import AWAY, Claims, Part, Payment
from cardlang.interpreter.queries import Cards, Fits, actor, players
from cardlang.interpreter.replacements import PROPOSED, proposing
from cardlang.interpreter.steps import StepCompiler
from cardlang.kernel.decisions import Decision, option
from cardlang.kernel.events import Marked, Noted
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import Card
from cardlang.language import nodes as n
from cardlang.language.tokens import name_key
from cardlang.language.walking import walk

COUNTER_WINDOW = n.Decree("counter_window")


@dataclass(frozen=True, slots=True)
class CardCost(n.Pay):
    """The energy cost of a card that is used from hand, paid together with its skill's orbs."""

    stays: bool = False
    """It goes into play, and not to the Drop."""
    is_held: bool = False
    """It is a [Counter] that may play itself, and waits in no area until it has resolved."""


class _SkillMover(Mover):
    def offered(self, step: CardStep) -> Fits | None:
        match step:
            case n.Play(combo=True):
                return lambda game, frame, card: (
                    card.owner == actor(frame) and entering.can_combo(game, card, frame)
                )
            case n.Play(onto=onto):
                kinds = self.terms.playable | ({"leader"} if onto else set())
                return lambda game, frame, card: (
                    card.zone not in game.zones_in_play
                    and card.zone != "removed"
                    and (card.zone != "resolving" or counters.is_held(game, frame, card))
                    and face(game, card).kind in kinds
                    and game.allows(("play",), card, frame)
                )
            case n.Use(timing=timing):
                return lambda game, frame, card: (
                    card.zone not in game.zones_in_play
                    and bool(extra_skills(game, card, timing))
                    and game.allows(("use",), card, frame)
                )
        return super().offered(step)

    def _possible(self, step: CardStep) -> Fits | None:
        if isinstance(step, n.SetState) and step.state == "turned_over":
            return lambda game, frame, card: face(game, card).other_side is not None
        return super()._possible(step)

    def attach_purposes(self, step: n.Attach, is_cost: bool) -> tuple[Purpose, Purpose]:
        def can_hold(game: Game, frame: Frame, card: Card) -> bool:
            return card.zone in game.zones_in_play

        def can_go(game: Game, frame: Frame, card: Card) -> bool:
            hosts = frame.cards.get("hosts") or ((frame.source,) if step.host == n.This() else ())
            is_there = bool(hosts) and hosts[0] in (card.uid, card.host)
            return not is_there and game.allows(("move",), card, frame, "under")

        return Purpose(step, can_hold, None, is_cost), Purpose(step, can_go, None, is_cost)


def extra_skills(game: Game, card: Card, timing: str) -> list[Frame]:
    """The skill by which an Extra is activated, ready to run without its energy cost."""
    wanted = timing or ("activate_battle" if "battle" in game.state.marks else "activate_main")
    printed = face(game, card)
    fitting = [
        each.routine
        for each in printed.usable
        if "hand" in each.zones and (wanted in each.timings or "Field" in each.routine.skills)
    ]
    routines = fitting[:1] if printed.kind == "extra" else []
    return [Frame(routine.program, card.owner, card.uid, "effect") for routine in routines]


class _SkillPayment(Payment):
    steps: "SkillCompiler"

    def test(self, steps: Sequence[n.Step]) -> Test:
        """A card in hand does not pay for itself."""
        if n.This() in walk(tuple(steps)):
            return super().test(steps)
        whole = self._all(steps)
        return lambda game, frame: whole(game, frame, _claiming_itself(game, frame))

    def part(self, step: n.Step) -> Part:
        match step:
            case n.Pay():
                return self._energy(step)
            case n.Mark(cards):
                return self._enough(cards, self.steps.marking(step, is_cost=True), "mark")
            case Gather():
                found, demand = self.steps.gatherable(step), step.demand
                return lambda game, frame, claims: demand.can_grow(
                    game,
                    frame,
                    (),
                    [c for c in found(game, frame) if ("leave", c.uid) not in claims],
                )
            case n.Play(cards) if _token_group(cards):
                return lambda game, frame, claims: True
            case n.Attach(cards, host):
                for_host, for_cards = self.steps.mover.attach_purposes(step, is_cost=True)
                parts = (
                    self._enough(host, for_host, "hold"),
                    self._enough(cards, for_cards, "leave"),
                )
                return lambda game, frame, claims: all(part(game, frame, claims) for part in parts)
        return super().part(step)

    def _energy(self, step: n.Pay) -> Part:
        skills = self.steps.skills

        def enough(game: Game, frame: Frame, claims: Claims) -> bool:
            card = game.state.cards[frame.source]
            dues = [energy.skill_price(game, card, skills, n.Pay(step.colors, step.more))]
            pays_for_card = isinstance(step, CardCost) and not frame.values.get("free")
            if pays_for_card and not game.allows(("use",), card, Frame((), card.owner)):
                return False
            if pays_for_card and not charging.waivers(game, card, skills):
                dues.append(energy.price(game, card))
            due = energy.total(dues)
            for color in (*due.colors, *[""] * due.more):
                claims.add((f"pay {color}", len(claims)))
            owed = [way.removeprefix("pay ") for way, _ in claims if way.startswith("pay ")]
            whole = n.Pay(tuple(sorted(filter(None, owed))), owed.count(""))
            return energy.can_pay(game, actor(frame), whole)

        return enough


def _claiming_itself(game: Game, frame: Frame) -> Claims:
    in_hand = (frame.source,) * (game.state.cards[frame.source].zone == "hand")
    return {("leave", uid) for uid in frame.cards.get(AWAY, in_hand)}


class SkillCompiler(StepCompiler):
    mover_type = _SkillMover
    payment_type = _SkillPayment
    lasting_type = SkillLasting

    def step(self, step: n.Step, is_cost: bool, is_tested: bool) -> list[Instruction]:
        match step:
            case n.Pay(variable=True):
                return [_ask_for_x, _pay_x]
            case n.Shuffle():
                return [_aside(*super().step(step, is_cost, is_tested))]
            case n.SetState(state="face_up"):
                *choose, turn = super().step(step, is_cost, is_tested)
                return [*choose, _noticed(turn, "face_up")]
            case n.Pay():
                return [self._paying(step)]
            case n.Mark():
                return self._marking(step, is_cost)
            case n.Cancel(what):
                return [_negate_attack if what == "attack" else _negate_counter(what)]
            case n.Play():
                return self._playing(step, is_cost)
            case n.Use():
                return self._using(step, is_cost)
            case n.SetState(state="turned_over"):
                return self._flipping(step)
            case Gather():
                return gathering(step, self.gatherable(step))
            case n.Decree() if step == COUNTER_WINDOW:
                return [counters.pay_tolls, counters.let_opponent_answer, counters.unless_negated]
            case n.Decree() if step == ENTER_FIELD:
                return [_enter_field]
        return super().step(step, is_cost, is_tested)

    def gatherable(self, step: Gather) -> Cards:
        return self.mover.chooser.candidates(step.step.cards, self.mover.purpose(step.step, True))

    def _paying(self, step: n.Pay) -> Instruction:
        def pay(game: Game, frame: Frame) -> None:
            card = game.state.cards[frame.source]
            due = energy.skill_price(game, card, self.skills, n.Pay(step.colors, step.more))
            conclude(frame, True, True)
            if isinstance(step, CardCost):
                _pay_for_card(game, frame, card, due, step)
            elif not energy.pay(game, actor(frame), due, frame.source):
                conclude(frame, False, False)

        return pay

    def marking(self, step: n.Mark, is_cost: bool) -> Purpose:
        by = self.queries.amount(step.by)

        def possible(game: Game, frame: Frame, card: Card) -> bool:
            number = by(game, frame)
            kinds = ("unmark",) if number < 0 else ("affect",)
            return (not is_cost or card.markers >= -number) and game.allows(kinds, card, frame)

        return Purpose(step, lambda game, frame, card: card.zone == "unison", possible, is_cost)

    def _marking(self, step: n.Mark, is_cost: bool) -> list[Instruction]:
        purpose, record = self.marking(step, is_cost), recorder(step.cards)
        by = self.queries.amount(step.by)
        screening = proposing(("unmark",))

        def propose(game: Game, frame: Frame) -> None:
            assert purpose.possible is not None
            cards = [c for c in proposed(game, frame, CHOSEN) if purpose.possible(game, frame, c)]
            frame.cards[PROPOSED] = tuple(card.uid for card in cards)
            frame.pc += len(screening) * (by(game, frame) >= 0)

        def mark(game: Game, frame: Frame) -> None:
            cards, number = proposed(game, frame), by(game, frame)
            record(frame, cards)
            for card in cards:
                stacks.change_markers(game, card, number, frame)

        return [*self.mover.chooser.choosing(step.cards, purpose), propose, *screening, mark]

    def _playing(self, step: n.Play, is_cost: bool) -> list[Instruction]:
        chooser, record = self.mover.chooser, recorder(step.cards, moves=True)
        change = self.lasting.changing(step.changes, step.until) if step.changes else None
        manner = entering.Manner(
            step.rested, step.active, step.markers, change, evolves=step.evolves
        )
        if group := _token_group(step.cards):
            choose = self._making_tokens(step, group)
        else:
            choose = chooser.choosing(step.cards, self.mover.purpose(step, is_cost))

        def play(game: Game, frame: Frame) -> None:
            cards, onto = proposed(game, frame, CHOSEN), frame.values.pop("onto", ())
            due = energy.total(energy.price(game, card) for card in cards if step.paid)
            cards = cards if energy.can_pay(game, actor(frame), due) else []
            record(frame, cards)
            if step.combo:
                entering.combo(game, cards, frame, change)
            else:
                entering.play(game, cards, frame, manner._replace(onto=onto))
                energy.pay(game, actor(frame), due, frame.source)

        if step.onto is None:
            return [*choose, play]

        def hold(game: Game, frame: Frame) -> None:
            hosts = proposed(game, frame, CHOSEN)
            if hosts:
                frame.values["onto"] = tuple((card.uid, card.era) for card in hosts)
            else:
                conclude(frame, False, False)
                frame.pc += len(choose) + 1

        in_play = Purpose(step, lambda game, frame, card: card.zone in game.zones_in_play)
        return [*chooser.choosing(step.onto, in_play), hold, *choose, play]

    def _making_tokens(self, step: n.Play, group: n.Group) -> list[Instruction]:
        from cardlang.games.dragonball.faces import token_face  # which compiles with this class

        assert isinstance(step.cards, n.Select)
        bounds, label = self.mover.chooser.bounds(step.cards.count), step.cards.label
        name = next(f.value for f in group.filters if isinstance(f, n.Is) and f.aspect == "name")
        said = {f.stat: f.amount for f in group.filters if isinstance(f, n.Limit)}

        def ask(game: Game, frame: Frame) -> None:
            least, most = bounds(game, frame)
            options = tuple(option("number", None, None, k) for k in range(most, least - 1, -1))
            frame.answer = options[0]
            if len(options) > 1:
                game.ask(frame, Decision(actor(frame), "amount", options, frame.source, step))

        def make(game: Game, frame: Frame) -> None:
            rules = [
                dict(rule.numbers)
                for rule in game.faces[frame.source].abilities
                if isinstance(rule, n.TokenRule) and name_key(rule.name) == name_key(name)
            ]
            token = token_face(name, game.gainable, **{**(rules[0] if rules else {}), **said})
            owner = players(group.owner, game, frame)[0]
            made = entering.make_tokens(game, token, owner, frame.answer.number or 0)
            frame.cards[CHOSEN] = frame.cards[label] = tuple(card.uid for card in made)
            frame.values["missing"] = False

        return [ask, make]

    def _using(self, step: n.Use, is_cost: bool) -> list[Instruction]:
        record = recorder(step.cards, moves=True)

        def use(game: Game, frame: Frame) -> None:
            cards = proposed(game, frame, CHOSEN)
            record(frame, cards)
            if len(game.stack) > _DEEPEST:
                game.end(None, "endless loop")
            for card in reversed(cards):
                game.use_card(card, frame, step.timing)

        return [*self.mover.chooser.choosing(step.cards, self.mover.purpose(step, is_cost)), use]

    def _flipping(self, step: n.SetState) -> list[Instruction]:
        record = recorder(step.cards)

        def flip(game: Game, frame: Frame) -> None:
            leaders = [card for card in proposed(game, frame, CHOSEN) if card.zone == "leader"]
            record(frame, [card for card in leaders if stacks.flip(game, card, frame)])

        return [*self.mover.chooser.choosing(step.cards, Purpose(step)), flip]


_DEEPEST = 60


def _pay_for_card(game: Game, frame: Frame, card: Card, due: n.Pay, cost: CardCost) -> None:
    if not cost.stays and face(game, card).kind == "extra":
        used = game.happening(card, frame)
        to = "removed" if game.has(card, "Ultimate") else "drop"
    else:
        used, to = None, "" if cost.stays else "resolving" if cost.is_held else "drop"
    if not frame.values.get("free"):
        charging.charge(game, card, frame.values["skills"], due, to)
    else:
        energy.pay(game, card.owner, due, card.uid)
        game.relocate([card] * bool(to), to, Frame((), card.owner), why="use")
    if used:
        game.notice("use", used)


def _token_group(cards: n.Target) -> n.Group | None:
    first = cards.among[0] if isinstance(cards, n.Select) else None
    return first if isinstance(first, n.Group) and first.zones == ("tokens",) else None


def _enter_field(game: Game, frame: Frame) -> None:
    entering.play(game, [game.state.cards[frame.source]], frame, entering.Manner())


def _negate_attack(game: Game, frame: Frame) -> None:
    marks = game.state.marks
    goes_on = has_both_fighters(game) and "negated" not in marks
    attack = [game.happening(fighters(game)[0], frame)] if goes_on else []
    goes_on = goes_on and not game.forbids("negate_attack", attack[0])
    if goes_on:
        game.notice("negate_attack", *attack)
        game.emit(Marked("negated", 1))
        game.emit(Noted("attack_negated", frame.player, (int(marks["attacker"]),)))
    conclude(frame, goes_on, goes_on)


def _negate_counter(timing: str) -> Instruction:
    def negate(game: Game, frame: Frame) -> None:
        done = counters.negate(game, frame, timing)
        conclude(frame, done, done)

    return negate


def _ask_for_x(game: Game, frame: Frame) -> None:
    most = len(energy.sources(game, actor(frame)))
    options = tuple(option("number", None, None, x) for x in range(most, -1, -1))
    game.ask(frame, Decision(actor(frame), "amount", options, frame.source, n.Pay(variable=True)))


def _pay_x(game: Game, frame: Frame) -> None:
    x = frame.values["x"] = frame.answer.number or 0
    energy.pay(game, actor(frame), n.Pay((), x), frame.source)


def _aside(instruction: Instruction) -> Instruction:
    """In "play it, then shuffle your deck. If you do", what counts is the play."""

    def aside(game: Game, frame: Frame) -> None:
        did = frame.values.get("did", True)
        instruction(game, frame)
        frame.values["did"] = did

    return aside


def _noticed(instruction: Instruction, kind: str) -> Instruction:
    def noticed(game: Game, frame: Frame) -> None:
        instruction(game, frame)
        game.notice_done(kind, proposed(game, frame), frame)

    return noticed
