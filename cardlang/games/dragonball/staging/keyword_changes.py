"""Has a skill used in the way that another skill allows."""

from dataclasses import replace

from cardlang.games.dragonball.language.notation import TIMINGS
from cardlang.games.dragonball.rules.called_cards import CALLED
from cardlang.games.dragonball.staging import moves, skills, uses
from cardlang.games.dragonball.staging.sample_text import keyword_line, timing_line
from cardlang.interpreter.faces import Face
from cardlang.language import nodes as n
from cardlang.language.filters import canonical, groups_of
from cardlang.trials.goals import is_about_itself
from cardlang.trials.own_words import made_up_face
from cardlang.trials.piece_finder import Finder
from cardlang.trials.pieces import YOU, Piece, Unbuildable, owned


def exercise(finder: Finder, piece: Piece, change: n.Lend | n.Widen) -> None:
    sketch, name = finder.sketch, "" if change.skill == "use" else change.skill
    face = sketch.face if piece is sketch.this else _given_skill(finder, piece, change)
    usable = [each for each in skills.named(face, name) if isinstance(each, n.Activated)]
    if not usable:
        raise Unbuildable
    sketch.ensure_placed()
    host = piece.host
    finder.planner.on_the_way(None if piece is sketch.this else piece, face, sketch.choose(*usable))
    if isinstance(change, n.Lend) and change.timing:
        _retime(finder, change.timing)
    if isinstance(change, n.Lend):
        finder.planner.steps(change.cost, is_needed=True)
    if piece is sketch.this:  # its conditions hold before it is used
        sketch.move([piece], piece.start)
        piece.host, piece.now = host, {}


def use_markers_twice(finder: Finder, piece: Piece) -> None:
    """A made-up Unison is given a skill to use. The card that is tried uses its own."""
    sketch = finder.sketch
    if piece is sketch.this:
        marked = (routine.compiled for routine, _ in skills.routines(sketch.face))
        own = [each for each in marked if isinstance(each, n.Activated) and _costs_markers(each)]
        if not own:
            raise Unbuildable
        finder.planner.on_the_way(None, sketch.face, sketch.choose(*own))
    else:
        sketch.insist(piece, n.Is("kind", "unison")).text.append(
            "[+1][Activate: Main] Draw 1 card."
        )
        sketch.during(piece.owner)
        sketch.moves.append({"activate": piece})
    sketch.moves.append(dict(sketch.moves[-1]))


def _costs_markers(skill: n.Activated) -> bool:
    is_marked = any(isinstance(step, n.Mark) and step.skill == "marker" for step in skill.cost)
    return is_marked and "activate_main" in skill.timings


def share_area(finder: Finder, piece: Piece, change: n.Can) -> None:
    """Another such Extra is placed beside it."""
    pools = [owned(pool, piece.owner, ("z_deck",)) for pool in change.targets]
    moves.play(finder, finder.gather(pools, 1, avoiding=[piece], role="subject")[0])


def _given_skill(finder: Finder, piece: Piece, change: n.Lend | n.Widen) -> Face:
    """A made-up card is given a sample of the skill."""
    if piece.printed:
        return piece.printed
    name = {"use": "activate", "Union": "Union-Fusion"}.get(change.skill, change.skill)
    line = timing_line(name) if name in TIMINGS else keyword_line(name)
    finder.sketch.insist(piece, n.Is("kind", "extra" if name in TIMINGS else uses.bearer(name)))
    piece.text.append(line)
    return made_up_face(finder.sketch, piece.kind, line)


def _retime(finder: Finder, timing: str) -> None:
    """The skill has been planned for its usual timing."""
    sketch = finder.sketch
    if timing == "activate_battle" and "activate" in sketch.moves[-1]:
        move = sketch.moves.pop()
        moves.battle_step(finder, YOU).append(move)
    elif timing == "activate_main" and (battle := moves.last_battle(sketch)):
        sketch.during(YOU)
        sketch.moves[-1] = moves.in_battle(battle, YOU).pop()


def as_widened(finder: Finder, pools: tuple[n.Pool, ...]) -> tuple[n.Pool, ...]:
    """Where the trial needs a widening to be used, the cards that only it allows.

    Where the skill on trial says what its card is played on, such cards.
    """
    widen = finder.planner.goal.change
    awaited = getattr(finder.planner.ability, "events", ())
    covered = [pool for event in awaited if event.happens == "play" for pool in event.other]
    among = widen.among if isinstance(widen, n.Widen) else covered
    groups = groups_of(among)
    if not (isinstance(widen, n.Widen) or any(group.zones for group in groups)):
        said = groups[0].filters if groups and any(map(is_about_itself, awaited)) else ()
        both = (replace(it, filters=canonical((*it.filters, *said))) for it in groups_of(pools))
        return tuple(both) if said else pools
    wanted = getattr(pools[0], "filters", ())
    return tuple(replace(g, filters=canonical((*g.filters, *wanted))) for g in groups)


def with_widened(finder: Finder, target: n.Target) -> n.Target:
    if isinstance(target, n.Select) and target.label == CALLED.label:
        among = as_widened(finder, target.among)
        is_limited = among is not target.among and target.count.least == 0
        return replace(target, among=among, count=n.Quantity(0, 1) if is_limited else target.count)
    return target
