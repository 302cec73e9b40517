"""Has a card use the text that it gains: in quotes, by a set's keyword, or from another card."""

from dataclasses import replace
from typing import TYPE_CHECKING

from cardlang.interpreter.faces import Text
from cardlang.language import nodes as n
from cardlang.language.tree import walk, walk_with_quotes
from cardlang.trials.goals import Running
from cardlang.trials.own_words import made_up_face
from cardlang.trials.pieces import Piece, Unbuildable
from cardlang.trials.sketch import Sketch

if TYPE_CHECKING:
    from cardlang.trials.planner import Planner


def gives_text(sketch: Sketch, change: n.Change) -> bool:
    if isinstance(change, n.Gain) and change.aspect == "keyword":
        return len(sketch.stager.compiler.keyword(sketch.face.text, change.value).abilities) > 1
    return isinstance(change, n.Acquire | n.Borrow | n.Copy)


def use_gained(planner: "Planner", piece: Piece, change: n.Change) -> None:
    sketch, compiler = planner.sketch, planner.stager.compiler
    if getattr(change, "timing", "") == "one keyword":  # it shows as it is gained
        return
    text = _text(planner, piece, change)
    own = None if isinstance(change, n.Copy) else piece.printed
    plain = own or made_up_face(sketch, piece.kind, "")
    face = compiler.extended(plain, compiler.gifts(text, getattr(change, "timing", "")))
    gained = range(len(plain.abilities), len(face.abilities))
    abilities = [planner.stager.as_run(face, index)[0] for index in gained]
    usable = [each for each in abilities if isinstance(each, Running | n.Permanent)]
    if not usable:
        raise Unbuildable
    if piece.now.get("new") and sketch.choose(False, True):  # so that it can attack
        sketch.end_turn()
        sketch.end_turn()
    planned = planner.on_the_way(piece, face, sketch.choose(*usable), is_gained=True)
    if isinstance(change, n.Acquire | n.Gain):  # the engine runs these very nodes
        sketch.gained.update(map(id, walk_with_quotes(text.abilities)))
        said = set(map(id, walk(text.abilities)))
        planner.planned += [step for step in planned if id(step) in said]


def _text(planner: "Planner", piece: Piece, change: n.Change) -> Text:
    sketch = planner.sketch
    if isinstance(change, n.Acquire):
        return replace(sketch.face.text, abilities=change.abilities, keyword="", is_quoted=True)
    if isinstance(change, n.Gain):
        return sketch.stager.compiler.keyword(sketch.face.text, change.value)
    assert isinstance(change, n.Borrow | n.Copy)
    model = planner.supplier.models(change, [piece])[0]
    lines = map(sketch.stager.timing_line, model.demands.values("timing"))
    return (model.printed or made_up_face(sketch, model.kind, "\n".join(lines))).text
