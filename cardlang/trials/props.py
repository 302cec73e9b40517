"""Plans what no plain move brings about: a made-up card in play, a prop, does it by its text."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardlang.language import nodes as n
from cardlang.language.nodes import SUBJECT
from cardlang.language.tree import walk
from cardlang.trials.battles import FIGHTING, battle, fighter
from cardlang.trials.piece_finder import Finder
from cardlang.trials.pieces import ACTIVE, RESTED, YOU, Piece, Unbuildable, only, owned, player_of
from cardlang.trials.sketch import Sketch

MAIN = "[Activate: Main]"
Action = Callable[[n.Select], n.Step]


def prop(finder: Finder, owner: int, pools: Sequence[n.Pool] = ()) -> Piece:
    """A made-up card in play, to carry text that the trial needs."""
    sketch = finder.sketch
    speaks = [n.Without(n.Is("state", "textless"))]
    leader = sketch.leaders[owner]
    if pools:
        busy = [sketch.this, *finder.named.get(SUBJECT, ())]
        pools = [owned(pool, owner) for pool in pools]
        return finder.gather(pools, 1, speaks, avoiding=busy, role="prop")[0]
    if not leader.printed and sketch.narrow(leader, speaks):
        return leader
    return sketch.add(owner, next(iter(finder.stager.homes.values())), speaks, role="prop")


def by_effect(
    finder: Finder,
    cause: n.Cause | None,
    usually: int,
    pieces: list[Piece],
    step: Callable[[int], n.Step],
) -> None:
    """A prop does something to these pieces. `step` makes the action, given its owner."""
    sketch, cause = finder.sketch, cause or n.Cause()
    stated = cause.player or next((getattr(p, "owner", None) for p in cause.source), None)
    owner = finder.owners(stated)[0] if stated else sketch.likely_turn(usually)
    if not stated:
        owner = sketch.choose(owner, 1 - owner)
    by_words(finder, cause, owner, pieces, finder.stager.sentence(step(owner)))


def by_words(
    finder: Finder, cause: n.Cause, owner: int, pieces: list[Piece], sentence: str
) -> None:
    """One of this player's props does what the sentence says, and chooses these pieces."""
    sketch = finder.sketch
    if cause.skill and finder.stager.by_skill(finder, cause.skill, owner, sentence, pieces):
        return
    prop_card = prop(finder, owner, cause.source)
    sketch.want(prop_card, pieces)
    turn = sketch.either_turn(owner)  # in the other's turn, it happens in a battle
    if turn == owner:
        use_main(sketch, prop_card, f"{sentence}.")
    else:
        prop_card.text.append(f"{finder.stager.attacked_timing} {sentence}.")
        is_said_to_fight = any(node in FIGHTING for node in walk(finder.planner.ability))
        bystanders = sketch.choose(pieces, []) if is_said_to_fight else pieces
        battle(finder, fighter(finder, (), turn, avoiding=bystanders), None)


def use_main(sketch: Sketch, piece: Piece, text: str) -> None:
    """The piece is given an ability for its player's own turn, and uses it."""
    sketch.during(piece.owner)
    piece.text.append(f"{MAIN} {text}")
    add_activation(sketch, piece, sum(MAIN in line for line in piece.text))


def do_to(
    finder: Finder, cause: n.Cause | None, usually: int, pieces: list[Piece], action: Action
) -> None:
    """A prop chooses these pieces, and does the action to them."""
    by_effect(finder, cause, usually, pieces, lambda by: action(selection(finder, pieces, by)))


def add_activation(sketch: Sketch, piece: Piece, number: int) -> None:
    sketch.moves.append({"activate": piece, **({"ability": number} if number > 1 else {})})


def subjects(
    finder: Finder,
    event: n.When,
    owner: int,
    zones: tuple[str, ...] = (),
    also: Sequence[object] = (),
) -> list[Piece]:
    """Cards for the event to happen to: this player's and in these zones, unless it says."""
    sketch, zones = finder.sketch, event.origin or zones
    if "under" in event.origin and sketch.choose(True, *[False] * bool(zones[1:])):
        return _subjects_under(finder, event, owner, also)
    pools = [owned(pool, owner, zones) for pool in event.subject or (n.Group(),)]
    if n.This() in pools and not sketch.is_placed and zones and "field" not in zones:
        fitting = [zone for zone in zones if sketch.face.kind in finder.stager.kinds_in(zone)]
        sketch.place_this(sketch.choose(*fitting or zones))
    pieces = finder.gather(pools, event.least or 1, also, role="subject")
    finder.named[SUBJECT] = pieces
    return pieces


def _subjects_under(
    finder: Finder, event: n.When, owner: int, also: Sequence[object]
) -> list[Piece]:
    sketch = finder.sketch
    if n.This() in event.under:
        sketch.ensure_placed()
    hosts = [owned(pool, owner) for pool in event.under or finder.stager.ordinary]
    host = finder.gather(hosts, 1, role="host")[0]
    if n.This() in event.subject:
        if sketch.is_placed:
            raise Unbuildable
        pieces = [sketch.place_this("under")]
        sketch.this.first_host = sketch.this.host = host
    else:
        wanted = [*finder.filters(event.subject[0] if event.subject else n.Group()), *also]
        added = [
            sketch.try_add(host.owner, "under", wanted, host=host) for _ in range(event.least or 1)
        ]
        pieces = [piece for piece in added if piece]
        if not pieces:
            raise Unbuildable
        for piece in pieces:
            piece.role = "subject"
    finder.named[SUBJECT] = pieces
    return pieces


def selection(finder: Finder, pieces: Sequence[Piece], chooser: int) -> n.Select:
    """Words for a prop's player to choose these pieces by."""
    first, count = pieces[0], len(pieces)
    whose = player_of(first.owner ^ chooser)
    if first.zone in finder.stager.stacked:
        return n.Select(n.Quantity(count, count), (n.Group(whose, (first.zone,)),), "top")
    if first.zone == "under":
        hosts = n.Select(n.ALL, (n.Group(whose),))
        return n.Select(n.Quantity(0, count), (n.Group(None, ("under",), (n.Under(hosts),)),))
    zones = () if first.zone in finder.sketch.terms.field[""] else (first.zone,)
    group = n.Group(whose, zones, (n.Is("kind", first.kind),))
    return n.Select(n.Quantity(0, count), (group,))


def hand_over(finder: Finder, piece: Piece) -> None:
    """The piece starts on its owner's side, and a prop moves it to the other."""
    sketch = finder.sketch
    piece.owner ^= 1
    with sketch.earlier():
        player = sketch.likely_turn(YOU)
        step: n.Step = n.TakeControl(selection(finder, [replace(piece, zone=piece.start)], player))
        step = n.By(n.Player.OPPONENT, (step,)) if player == piece.owner else step
        by_words(finder, n.Cause(), player, [piece], finder.stager.sentence(step))


def take_captives(finder: Finder) -> None:
    """No position has a card under the other player's, so a prop puts it there from a discard."""
    sketch, discard = finder.sketch, finder.sketch.terms.discard
    captives: dict[Piece, list[Piece]] = {}
    for piece in sketch.pieces:
        if piece.first_host and piece.first_host.owner != piece.owner:
            captives.setdefault(piece.first_host, []).append(piece)
            piece.start, piece.first_host = discard, None
    for host, pieces in captives.items():
        cards = selection(finder, [replace(piece, zone=discard) for piece in pieces], host.owner)
        onto = selection(finder, [replace(host, zone=host.start)], host.owner)
        step = n.Attach(cards, replace(onto, count=n.Quantity(1, 1)))
        with sketch.earlier():
            by_words(finder, n.Cause(), host.owner, [host, *pieces], finder.stager.sentence(step))


def provoke_move(finder: Finder, event: n.When) -> None:
    """A prop's effect moves a card, knocks it out, rests it or sets it active."""
    sketch, terms, kind = finder.sketch, finder.sketch.terms, event.happens
    stated = event.player or (event.cause and event.cause.player)
    doer = finder.owners(stated)[0] if stated else None
    is_hidden = any(zone not in ("field", *terms.field[""]) for zone in event.origin)
    owner = YOU if doer is None else doer if is_hidden else 1 - doer
    turning = {"rest": "rested", "set_active": "active"}.get(kind)
    said = event.to and sketch.choose(*event.to.split("/"))
    to = terms.discard if kind in ("ko", "trash") else said
    to = to or sketch.choose(*(z for z in (terms.discard, "hand") if z not in event.origin))
    if turning:
        also: list[object] = [ACTIVE if turning == "rested" else RESTED]
    else:
        also = [only(terms.knockable if kind == "ko" else finder.stager.kinds_for(to))]
    pieces = subjects(finder, event, owner, (), also)
    for piece in pieces:
        sketch.insist(piece, n.Is("kind", piece.kind))
    if to == "field":
        to = terms.field[pieces[0].kind][0]
    end: n.Position | None = "bottom" if to == "deck" else "top" if to == "life" else None
    place = n.Place(to, end, face_up=event.name == "face_up")

    def action(cards: n.Select) -> n.Step:
        if turning:
            return n.SetState(cards, turning)
        return n.KnockOut(cards) if kind == "ko" else n.Move(cards, place)

    cause = replace(event.cause or n.Cause(), player=stated or None)
    usually = pieces[0].owner if is_hidden or kind == "set_active" else 1 - pieces[0].owner
    do_to(finder, cause, usually, pieces, action)
    if turning:
        for piece in pieces:
            piece.now["rested"] = turning == "rested"
    else:
        finder.stager.carry(sketch, pieces, place)


def provoke_draw(finder: Finder, event: n.When, owner: int) -> None:
    if event.happens == "deck_out":
        finder.sketch.counted.add((owner, "deck"))
        finder.sketch.emptied.add((owner, "deck"))
    count = event.least or 1
    drawn = finder.sketch.top(owner, "deck", count)
    for piece in drawn:
        for pool in event.subject[:1]:
            finder.sketch.insist(piece, *finder.filters(pool))
    finder.named[SUBJECT] = drawn

    draw = n.Draw(n.Quantity(count, count))
    theirs = n.By(n.Player.OPPONENT, (draw,))
    by_effect(finder, event.cause, owner, [], lambda by: draw if by == owner else theirs)
    finder.sketch.move(drawn, "hand")


def provoke_damage(finder: Finder, event: n.When, victim: int) -> None:
    """A prop's effect deals it."""
    finder.named[SUBJECT] = [finder.sketch.leaders[victim]]

    by_effect(finder, event.cause, 1 - victim, [], lambda by: n.Damage(player_of(by ^ victim), 1))
    finder.stager.damage(finder.sketch, victim, 1)


def provoke_phase(finder: Finder, event: n.When) -> None:
    sketch = finder.sketch
    player = finder.owners(event.player)[0] if event.player else sketch.likely_turn(YOU)
    if event.happens == "game_start":
        sketch.announced = event.happens
        return
    if event.happens == "refresh":
        pieces = subjects(finder, event, player, (), [RESTED])
        player = pieces[0].owner
    elif not event.happens.endswith(("_start", "_end")):
        raise Unbuildable
    sketch.during(player if event.happens.endswith("_end") else 1 - player)
    sketch.end_turn(draws=event.happens == "main_start")
    sketch.turn_then = player
