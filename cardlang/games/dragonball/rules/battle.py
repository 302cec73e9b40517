"""A battle, from the declaration of an attack to its end (8)."""

from cardlang.games.dragonball.rules import arrivals, counters, damage, energy, stacks
from cardlang.games.dragonball.rules.fighters import BLOCKED_FOR
from cardlang.games.dragonball.rules.keywords import has_price
from cardlang.games.dragonball.rules.terms import face
from cardlang.games.dragonball.rules.usable_skills import begin, usable_options
from cardlang.interpreter import tolls
from cardlang.interpreter.activation import can_begin
from cardlang.interpreter.card_steps import by_their_players, move_by_rule, proposed
from cardlang.interpreter.faces import Allowance, Routine
from cardlang.interpreter.game import Game
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.markers import change_markers
from cardlang.interpreter.negation import attack_goes_on
from cardlang.interpreter.replacements import PROPOSED, proposing
from cardlang.interpreter.triggers import checkpoint, release_delayed
from cardlang.kernel.decisions import PASS, Decision, Option, option
from cardlang.kernel.events import Marked, Noted
from cardlang.kernel.machine import Frame, Instruction, Program, loop
from cardlang.kernel.state import NO_CARD, Card
from cardlang.language.nodes import Keyword, Pay
from cardlang.rules import combat
from cardlang.rules.combat import fighters, tell

_STRIKES = {"Quadruple Strike": 4, "Triple Strike": 3, "Double Strike": 2}
_MORE_ATTACKS = {"Triple Attack": 2, "Dual Attack": 1}


def _fighting_cards(game: Game, player: int) -> list[Card]:
    piles = game.state.piles[player]
    battle_cards = [card for card in piles["battle"] if game.faces[card.uid].kind == "battle"]
    return piles["leader"] + [card for card in piles["unison"] if not card.hidden] + battle_cards


def attacks(game: Game, player: int) -> list[Option]:
    if game.state.turn == 1:
        return []
    theirs = _fighting_cards(game, 1 - player)
    always = ("leader", "unison") if game.rules["unison_attackable"] == "always" else ("leader",)
    usual = [card for card in theirs if card.rested or card.zone in always]
    is_plain = game.aspects().isdisjoint(("cannot", "attack_active"))
    return [
        option("attack", attacker.uid, target.uid)
        for attacker in _fighting_cards(game, player)
        if not attacker.rested
        for target in (usual if is_plain else combat.allowed_targets(game, attacker, usual, theirs))
    ]


def start(game: Game, attacker: int, target: int) -> None:
    frame = game.push(_BATTLE, game.state.turn_player)
    frame.cards.update(declared=(attacker, target), avengers=())


def _declare(game: Game, frame: Frame) -> None:
    attacker, target = proposed(game, frame, "declared")
    in_play = [card for card in (attacker, target) if card.zone in game.zones_in_play]
    if frame.values.get("short") or len(in_play) < 2:  # the toll has failed, or taken one of them
        game.stack.pop()
        game.turn([card for card in in_play if card is attacker and not card.rested], True, frame)
        return
    combat.declare(game, attacker, target, frame)
    frame.values["declarer"] = attacker.uid, attacker.era  # [Dual Attack] stays with it
    # Nothing reads this mark, but saved logs hold it, and are played on only if every event agrees.
    game.emit(Marked(f"attacked {attacker.uid}", f"{game.state.turn} {attacker.era}"))
    _becomes_guard(game, frame)
    # [Blocker] is set off now, so a later arrival is too late.
    guards = _fighting_cards(game, target.owner)
    frame.values["blockers"] = tuple((c.uid, c.era) for c in guards if game.has(c, "Blocker"))
    timings = ("counter_attack", *["counter_battle_attack"] * (attacker.zone == "battle"))
    counters.open_window(game, timings, attacker, target.owner)


def _becomes_guard(game: Game, frame: Frame) -> None:
    attacker, guard = fighters(game)
    frame.values["guard"] = guard.uid
    tell(game, "attacked", guard, attacker)
    if _is_at_work(game, guard, "Revenge") and not _pays_for_revenge(game, guard):
        frame.cards["avengers"] += (guard.uid,)


def _pays_for_revenge(game: Game, guard: Card) -> bool:
    """Such a one is a skill like any other, unless the keyword is gained besides."""
    is_gained = "Revenge" in game.effects().get(("keyword", guard.uid), ())
    own = (each for each in face(game, guard).abilities if isinstance(each, Keyword))
    return not is_gained and any(each.name == "Revenge" and has_price(each) for each in own)


def _goes_on(game: Game, frame: Frame) -> None:
    if not attack_goes_on(game):
        frame.pc = _END


def _limited_use(game: Game, card: Card, keyword: str) -> Routine | None:
    """The same keyword gained besides has no limit and no cost (22-44-6)."""
    is_gained = keyword in game.effects().get(("keyword", card.uid), ())
    return None if is_gained else face(game, card).limited.get(keyword)


def _is_at_work(game: Game, card: Card, keyword: str) -> bool:
    """The card has the keyword, and no effect keeps it from activating."""
    return game.has(card, keyword) and not game.forbids("ability", _activation(card, keyword))


def _can_use(game: Game, card: Card, keyword: str) -> bool:
    if not _is_at_work(game, card, keyword):
        return False
    limited = _limited_use(game, card, keyword)
    return limited is None or can_begin(game, limited, game.contexts[card.uid])


def _activation(card: Card, keyword: str) -> Happening:
    return Happening(card.uid, card.owner, skills=frozenset({keyword, "keyword"}))


def _offer_block(game: Game, frame: Frame) -> None:
    attacker, guard = fighters(game)
    options = [
        option("block", card.uid)
        for card in _fighting_cards(game, guard.owner)
        if not card.rested
        and (card.uid, card.era) in frame.values["blockers"]
        and card is not guard
        and _can_use(game, card, "Blocker")
        and combat.can_block(game, card, attacker)
    ]
    game.ask(frame, Decision(guard.owner, "block", (PASS, *options)))


def _block(game: Game, frame: Frame) -> None:
    if frame.answer.card is not None:
        blocker = game.state.cards[frame.answer.card]
        guard = fighters(game)[1]
        frame.values[BLOCKED_FOR] = guard.uid, guard.era
        combat.block(game, blocker, cause="effect")
        if limited := _limited_use(game, blocker, "Blocker"):
            game.push(limited.program, blocker.owner, blocker.uid, "effect", committed=True)
        else:
            game.notice("ability", _activation(blocker, "Blocker"))
        tolls.charge(game, ("ability",), _activation(blocker, "Blocker"))
    _notice_new_guard(game, frame)


def _notice_new_guard(game: Game, frame: Frame) -> None:
    """It counts as attacked, says the FAQ."""
    if not attack_goes_on(game):
        return
    guard = fighters(game)[1]
    if frame.values["guard"] not in (guard.uid, *guard.under):
        _becomes_guard(game, frame)


def _combo_options(game: Game, player: int) -> list[Option]:
    piles, by_rule = game.state.piles[player], Frame((), player)
    available = energy.source_count(game, player)
    table = game.effects()
    ready = [c for c in piles["battle"] if not c.rested or ("combo_rested", c.uid) in table]
    if "combo_there" in game.aspects():
        lent = [game.state.cards[uid] for aspect, uid in table if aspect == "combo_there"]
        ready += [card for card in lent if card.owner == player]
    subjects, options = game.subjects(), []
    for card in piles["hand"] + ready:
        is_changed = card.uid in subjects or card.hidden
        cost = game.stat(card, "combo_cost") if is_changed else face(game, card).combo_cost
        if cost <= available and arrivals.can_combo(game, card, by_rule):
            options.append(option("combo", card.uid))
    return options


def _step(kind: str) -> tuple[Instruction, ...]:
    """The Offense or the Defense Step."""

    def offer(game: Game, frame: Frame) -> None:
        player = frame.player if kind == "offense" else 1 - frame.player
        frame.answer = PASS
        if not frame.values.get(kind) and game.forbids(kind, Happening(NO_CARD, player)):
            game.emit(Noted("skip", player, words=(kind,)))
        elif kind == "offense" or fighters(game)[1].zone != "unison":
            frame.values[kind] = True  # it has begun, and can no longer be skipped
            skills = usable_options(game, player, ("activate_battle",))
            game.ask(frame, Decision(player, kind, (PASS, *_combo_options(game, player), *skills)))

    def act(game: Game, frame: Frame) -> None:
        action, uid, _, _ = frame.answer
        if uid is None:
            frame.pc += 5
        elif action == "activate":
            frame.pc += 1
            begin(game, frame.answer)
        else:
            card = game.state.cards[uid]
            energy.pay(game, card.owner, Pay((), game.stat(card, "combo_cost")), uid)

    def combo(game: Game, frame: Frame) -> None:
        card = game.state.cards[frame.answer.card or 0]
        game.push(arrivals.COMBO, card.owner).cards[PROPOSED] = (card.uid,)

    return loop(offer, act, combo, _notice_new_guard, checkpoint, _goes_on)


def _clash(game: Game, frame: Frame) -> None:
    combat.tell_both(game, "battle", *fighters(game))
    game.notice_moment("damage_start", frame.player)


def _end_damage_step(game: Game, frame: Frame) -> None:
    """The combo cards are still in place (8-4-7)."""
    game.notice_moment("damage_end", frame.player)
    release_delayed(game, "damage_end")


def _pause(game: Game, frame: Frame) -> None:
    """A client that sees forced choices sees the powers as they are compared."""
    game.ask(frame, Decision(1 - frame.player, "damage_step", (PASS,)))


def _compare(game: Game, frame: Frame) -> None:
    attacker, guard = fighters(game)
    frame.cards["declared"] = (attacker.uid, guard.uid)
    powers = game.shown_power(attacker), game.shown_power(guard)
    game.emit(Noted("battle", frame.player, (attacker.uid, guard.uid), powers))
    if powers[0] < powers[1]:
        return
    strikes = next((k for keyword, k in _STRIKES.items() if game.has(attacker, keyword)), 1)
    wins = game.has(attacker, "Victory Strike")
    hit = Frame(_KNOCK_OUT, frame.player, attacker.uid, "battle")
    if guard.zone == "leader":
        damage.deal(game, guard.owner, strikes, hit, game.has(attacker, "Critical"), wins)
    elif guard.zone == "unison":
        hit.program, hit.values["markers"] = _UNMARK, guard.markers if wins else strikes
        _strike(game, hit, guard, "unmark")
    else:
        _strike(game, hit, guard, "ko", "move")


def _strike(game: Game, hit: Frame, card: Card, *kinds: str) -> None:
    if game.allows(kinds, card, hit, "drop"):
        hit.cards[PROPOSED] = (card.uid,)
        game.stack.append(hit)


def _unmark(game: Game, frame: Frame) -> None:
    game.stack.pop()
    for unison in proposed(game, frame):
        change_markers(game, unison, -frame.values["markers"], frame)


def _keeping_z_energy(attacking: bool) -> tuple[Instruction, ...]:
    def offer(game: Game, frame: Frame) -> None:
        player = frame.player if attacking else 1 - frame.player
        combos = game.state.piles[player]["combo"]
        own = [card for card in combos if card.uid not in game.lent]
        own = [card for card in own if game.allows(("move",), card, Frame((), player), "z_energy")]
        options = [option("card", card.uid) for card in own if not face(game, card).is_token]
        frame.answer = PASS
        if options:
            game.ask(frame, Decision(player, "z_energy", (PASS, *options)))

    def keep(game: Game, frame: Frame) -> None:
        if frame.answer.card is not None:
            card = game.state.cards[frame.answer.card]
            move_by_rule(game, [card], "z_energy", Frame((), card.owner))

    return offer, keep, checkpoint  # what this sets off still sees the other combo cards


def _gather_combos(game: Game, frame: Frame) -> None:
    if combos := tuple(card.uid for piles in game.state.piles for card in piles["combo"]):
        dropping = by_their_players(frame.player, _DROP_COMBOS)
        dropping.cards[PROPOSED] = combos
        game.stack.append(dropping)


def _drop_combos(game: Game, frame: Frame) -> None:
    """A skill that waits for the end of the battle still knows its card in the Drop."""
    game.stack.pop()
    cards = proposed(game, frame)
    game.end_modifiers([m.id for card in cards for m in stacks.modifiers_on(game, card)])
    game.relocate(cards, "drop", frame, why="spent", same_object=True)


def _end(game: Game, frame: Frame) -> None:
    combat.tell_both(game, "battle_end", *proposed(game, frame, "declared"))
    game.notice_moment("battle_over", frame.player)
    release_delayed(game, "battle_end")
    if "attacker" in game.state.marks:
        attacker = game.state.cards[int(game.state.marks["attacker"])]
        first = game.state.cards[frame.values["declarer"][0]]
        stands = (first.uid, first.era) == frame.values["declarer"]
        _ready_again(game, first if stands else attacker)
        for avenger in proposed(game, frame, "avengers")[:1] if attacker.zone == "battle" else ():
            revenge = Frame(_KNOCK_OUT, avenger.owner, avenger.uid, "effect")
            revenge.values["skills"] = frozenset({"Revenge", "keyword"})
            _strike(game, revenge, attacker, "ko", "move")


def _ready_again(game: Game, attacker: Card) -> None:
    for keyword, times in _MORE_ATTACKS.items() if attacker.rested else ():
        allowance = Allowance("card", "attacks", times)
        if _can_use(game, attacker, keyword) and game.has_use_left(allowance, attacker):
            if limited := _limited_use(game, attacker, keyword):
                using = Frame(_USE_AGAIN, attacker.owner, attacker.uid)
                using.values.update(routine=limited, allowance=allowance)
                game.stack.append(using)
                return
            game.count_use(allowance, attacker)
            skill = Frame((), attacker.owner, attacker.uid, "effect")
            skill.values["skills"] = frozenset({keyword, "keyword"})
            if game.allows(("set_active",), attacker, skill):
                game.turn([attacker], False, skill)
            return


def _use_limited(game: Game, frame: Frame) -> None:
    game.push(frame.values["routine"].program, frame.player, frame.source, "effect")


def _count_if_used(game: Game, frame: Frame) -> None:
    """Its player may have kept from paying."""
    game.stack.pop()
    if not (attacker := game.state.cards[frame.source]).rested:
        game.count_use(frame.values["allowance"], attacker)


def _late_effects(game: Game, frame: Frame) -> None:
    """Those that were put off until the end of the battle while it was ending."""
    release_delayed(game, "battle_end")


def _sweep(game: Game, frame: Frame) -> None:
    game.end_modifiers([each.id for each in game.state.modifiers if each.ends == "damage_end"])
    left = [card for piles in game.state.piles for card in piles["combo"]]
    late = [card for card in left if stacks.can_drop(game, card)]  # a skill can hold one there
    game.relocate(late, "drop", by_their_players(frame.player), why="spent")


_KNOCK_OUT = combat.knocking_out("drop")
_USE_AGAIN: Program = (_use_limited, _count_if_used)
_UNMARK: Program = (*proposing(("unmark",)), _unmark)
_DROP_COMBOS: Program = (*proposing(("move",), "drop"), _drop_combos)
_ENDING: Program = (
    *_keeping_z_energy(attacking=True), *_keeping_z_energy(attacking=False),
    _gather_combos, _end, checkpoint, _late_effects, checkpoint, _sweep, combat.clear,
)  # fmt: skip
_BATTLE: Program = (
    combat.pay_tolls, _declare, checkpoint, _goes_on,
    _offer_block, _block, checkpoint, _goes_on,
    *_step("offense"), *_step("defense"),
    _clash, checkpoint, _goes_on,
    _pause, _compare, checkpoint, _end_damage_step, checkpoint,
    *_ENDING,
)  # fmt: skip
_END = len(_BATTLE) - len(_ENDING)
