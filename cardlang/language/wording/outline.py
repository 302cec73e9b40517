"""An ability as a tree of plain phrases, which shows what each "if" and "may" covers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import assert_never

from cardlang.language import nodes as n
from cardlang.language.nodes import Activated, Keyword, Permanent, Player, Replacement, Triggered
from cardlang.language.tree import walk
from cardlang.language.wording import sentences
from cardlang.language.wording.english import capitalized, spaced, third_person
from cardlang.language.wording.references import is_plural
from cardlang.language.wording.steps import action, shuffles_searched
from cardlang.language.wording.voice import Voice

_ASKS_IF_DONE = (n.Did(), n.Not(n.Did()))


@dataclass(frozen=True, slots=True)
class Line:
    role: str
    """`ability`, `timing`, `condition`, `cost`, `effect`, `branch`, `step` or `note`."""
    label: str
    text: str = ""
    children: tuple["Line", ...] = ()

    def rows(self) -> Iterator[tuple[str, str, str, str]]:
        """The tree as text. Each row is its branches, its role, its label and what follows that."""
        label = self.label + ":" * bool(self.label and self.text and self.role != "step")
        yield "", self.role, label, " " * bool(label and self.text) + self.text
        for place, child in enumerate(self.children, 1):
            first, later = ("└─ ", "   ") if place == len(self.children) else ("├─ ", "│  ")
            for index, (branches, role, label, text) in enumerate(child.rows()):
                yield (later if index else first) + branches, role, label, text


def outline(voice: Voice, ability: n.Ability) -> Line:
    return _Outliner(voice).ability(ability)


class _Outliner:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        voice.abbreviates = False
        self.count = 0
        self.origins = {
            n.SUBJECT: "the card that set this off",
            n.OTHER: "the other card in the battle",
        }

    def ability(self, node: n.Ability) -> Line:
        match node:
            case Keyword(steps=(_, *_)):
                keyword = self.voice.ability(Keyword(node.name, node.number, node.colors))
                return Line("ability", "Keyword", keyword, tuple(self._parts(node)))
            case Keyword():
                return Line("ability", "Keyword", self.voice.ability(node))
            case n.Alias() | n.DeckRule() | n.Setting() | n.TokenRule():
                return Line("ability", "Rule", self.voice.ability(node))
            case Activated() | Triggered() | Replacement() | Permanent():
                title = f"{type(node).__name__} {self.voice.words.effect}"
                rule = "a rule of the game" if getattr(node, "by_rule", False) else ""
                return Line("ability", title, rule, tuple(self._parts(node)))
            case _:
                assert_never(node)

    def _parts(
        self, node: Activated | Triggered | Replacement | Permanent | Keyword
    ) -> Iterator[Line]:
        voice = self.voice
        if timings := getattr(node, "timings", ()):
            voice.itself = "this card" if "trigger" in timings else voice.itself
            yield Line("timing", "timing", " or ".join(map(voice.timing, timings)))
        elif isinstance(node, Triggered | Replacement):
            yield Line("timing", "timing", sentences.lead(voice, node))
        for test in getattr(node, "only_while", ()):
            yield Line("condition", "only while", voice.condition(test))
        for test in node.conditions:
            label = "only while" if isinstance(node, Permanent) else "only if"
            yield Line("condition", label, voice.condition(test))
        if getattr(node, "once_per_turn", False):
            yield Line("condition", "limit", "once per turn")
        if limit := getattr(node, "limit", 0):
            times = "once" if limit == 1 else f"{limit} times"
            yield Line("condition", "limit", f"{times} per turn, among all copies of this card")
        if getattr(node, "optional", False):
            yield Line("condition", "optional", "you choose whether to use it")
        if cost := getattr(node, "cost", ()):
            yield Line("cost", "cost", "pay all of it, or nothing happens", self._steps(cost))
        label = "instead" if isinstance(node, Replacement) else "effect"
        yield Line(
            "effect", label, "" if node.steps else "nothing happens", self._steps(node.steps)
        )
        if isinstance(node, Replacement) and node.then:
            yield Line("effect", "afterwards", children=self._steps(node.then))

    def _steps(self, steps: Sequence[n.Step], last_is_tested: bool = False) -> tuple[Line, ...]:
        tested = [isinstance(step, n.If) and step.condition in _ASKS_IF_DONE for step in steps[1:]]
        each = zip(steps, [*tested, last_is_tested], strict=False)
        return tuple(line for step, is_tested in each for line in self._step(step, is_tested))

    def _step(self, step: n.Step, is_tested: bool) -> Iterator[Line]:
        """A "may" is all or nothing only if it `is_tested` by an "if you do"."""
        voice = self.voice
        match step:
            case n.If() if shuffles_searched(step):
                yield self._action(step)
                return
            case n.If(test, then, otherwise):
                notes = self._notes(test)
                yield Line("condition", "if", self._test(test), notes + self._steps(then))
            case n.May(steps, otherwise):
                whole = "all of this, or none" if is_tested else "as much of this as can be done"
                whole *= len(steps) > 1
                yield Line("branch", f"{voice.player(voice.actor)} may", whole, self._steps(steps))
            case n.ChooseOne(options, chooser):
                lines = tuple(
                    Line("branch", f"option {number}", children=self._steps(option))
                    for number, option in enumerate(options, 1)
                )
                who = "choose" if chooser is Player.YOU else f"{voice.player(chooser)} chooses"
                yield Line("branch", f"{who} one", children=lines)
            case n.By(player, steps):
                yield from self._notes(player)
                with voice.acting(player):
                    yield from self._steps(steps, is_tested)
            case n.Later(moment, steps):
                yield Line("timing", "later", voice.moment(moment), self._steps(steps))
            case n.Watch(ability, until):
                parts = tuple(self._parts(ability))
                yield Line("timing", "from now on", voice.duration(until), parts)
            case _:
                yield self._action(step)
        if isinstance(step, n.If | n.May) and otherwise:
            yield Line("condition", "otherwise", children=self._steps(otherwise))

    def _test(self, test: n.Condition) -> str:
        if test in _ASKS_IF_DONE:
            return f"step {self.count} was {'done' if test == n.Did() else 'not done'}"
        return self.voice.condition(test)

    def _action(self, step: n.Step) -> Line:
        voice = self.voice
        notes = self._notes(step)
        said = action(voice, step, as_command=voice.actor is not Player.YOU)
        if voice.actor is not Player.YOU:
            said = spaced(voice.player(voice.actor), third_person(said))
        self.count += 1
        labels = [node.label for node in walk(step) if isinstance(node, n.Select)]
        for label in [n.DRAWN] if isinstance(step, n.Draw) else labels:
            self.origins[label] = f"what step {self.count} named"
        return Line("step", f"{self.count}.", capitalized(said), notes)

    def _notes(self, node: object) -> tuple[Line, ...]:
        """What each "that card" in one step or condition stands for."""
        nodes = list(walk(node))
        picked = [item.cards for item in nodes if isinstance(item, n.Among)]
        notes = []
        for ref in (item for item in nodes if isinstance(item, n.Ref)):
            origin = self.origins.get(ref.label, "the cards named before")
            if ref.label.isdigit() and (named := self.voice.selections.get(ref.label)):
                origin += f": {self.voice.phrase(named)}"
            if ref.label == n.SUBJECT and is_plural(self.voice, ref):
                origin = origin.replace("card", "cards")
            kinds = [self.voice.words.kinds.get(kind, kind) + "s" for kind in ref.kind.split("/")]
            only = f"the {' and '.join(kinds)} in " * bool(ref.kind and ref.role == "rest")
            if ref in picked:
                notes.append(f"chosen out of {only}{origin}")
            elif ref.role == "rest":
                said = self.voice.phrase(ref, is_object=True)
                notes.append(f'"{said}" {"are" if only else "is"} {only}what is left of {origin}')
            else:
                notes.append(f'"{self.voice.phrase(ref)}" is {origin}')
        return tuple(Line("note", "", note) for note in dict.fromkeys(notes))
