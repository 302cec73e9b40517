"""An ability as a tree of plain phrases, which shows what each "if" and "may" covers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import assert_never

from cardlang.language.mentions import DRAWN, OTHER, SUBJECT
from cardlang.language.nodes import (
    Ability,
    Activated,
    Alias,
    Among,
    By,
    ChooseOne,
    Condition,
    DeckRule,
    Did,
    Draw,
    If,
    Keyword,
    Later,
    May,
    Not,
    Permanent,
    Player,
    Ref,
    Replacement,
    Select,
    Setting,
    Step,
    TokenRule,
    Triggered,
    Watch,
)
from cardlang.language.rendering import actions, conditions, phrases, sentences
from cardlang.language.rendering.english import capitalized, spaced, third_person
from cardlang.language.rendering.voice import Voice
from cardlang.language.walking import walk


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


def outline(voice: Voice, ability: Ability) -> Line:
    return _Outliner(voice).ability(ability)


class _Outliner:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self.count = 0
        self.origins = {
            SUBJECT: "the card that set this off",
            OTHER: "the other card in the battle",
        }

    def ability(self, node: Ability) -> Line:
        match node:
            case Keyword(steps=(_, *_)):
                keyword = self.voice.wording.ability(
                    self.voice, Keyword(node.name, node.number, node.colors)
                )
                return Line("ability", "Keyword", keyword, tuple(self._parts(node)))
            case Keyword():
                return Line("ability", "Keyword", self.voice.wording.ability(self.voice, node))
            case Alias() | DeckRule() | Setting() | TokenRule():
                return Line("ability", "Rule", self.voice.wording.ability(self.voice, node))
            case Activated() | Triggered() | Replacement() | Permanent():
                title = f"{type(node).__name__} {self.voice.wording.effect}"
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
            yield Line("condition", "only while", conditions.condition(voice, test))
        for test in node.conditions:
            label = "only while" if isinstance(node, Permanent) else "only if"
            yield Line("condition", label, conditions.condition(voice, test))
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

    def _steps(self, steps: Sequence[Step]) -> tuple[Line, ...]:
        return tuple(line for step in steps for line in self._step(step))

    def _step(self, step: Step) -> Iterator[Line]:
        voice = self.voice
        match step:
            case If() if voice.wording.is_one_clause(step):
                yield self._action(step)
                return
            case If(test, then, otherwise):
                notes = self._notes(test)
                yield Line("condition", "if", self._test(test), notes + self._steps(then))
            case May(steps, otherwise):
                whole = "all of this, or none" if len(steps) > 1 else ""
                yield Line("branch", f"{voice.player(voice.actor)} may", whole, self._steps(steps))
            case ChooseOne(options, chooser):
                lines = tuple(
                    Line("branch", f"option {number}", children=self._steps(option))
                    for number, option in enumerate(options, 1)
                )
                who = "choose" if chooser is Player.YOU else f"{voice.player(chooser)} chooses"
                yield Line("branch", f"{who} one", children=lines)
            case By(player, steps):
                with voice.acting(player):
                    yield from self._steps(steps)
            case Later(moment, steps):
                yield Line("timing", "later", voice.moment(moment), self._steps(steps))
            case Watch(ability, until):
                parts = tuple(self._parts(ability))
                yield Line("timing", "from now on", voice.duration(until), parts)
            case _:
                yield self._action(step)
        if isinstance(step, If | May) and otherwise:
            yield Line("condition", "otherwise", children=self._steps(otherwise))

    def _test(self, test: Condition) -> str:
        if test in (Did(), Not(Did())):
            return f"step {self.count} was {'done' if test == Did() else 'not done'}"
        return conditions.condition(self.voice, test)

    def _action(self, step: Step) -> Line:
        voice = self.voice
        notes = self._notes(step)
        said = actions.action(voice, step, as_command=voice.actor is not Player.YOU)
        if voice.actor is not Player.YOU:
            said = spaced(voice.player(voice.actor), third_person(said))
        self.count += 1
        labels = [node.label for node in walk(step) if isinstance(node, Select)]
        for label in [DRAWN] if isinstance(step, Draw) else labels:
            self.origins[label] = f"what step {self.count} named"
        return Line("step", f"{self.count}.", capitalized(said), notes)

    def _notes(self, node: Step | Condition) -> tuple[Line, ...]:
        """What each "that card" in one step or condition stands for."""
        nodes = list(walk(node))
        picked = [item.cards for item in nodes if isinstance(item, Among)]
        notes = []
        for ref in (item for item in nodes if isinstance(item, Ref)):
            origin = self.origins.get(ref.label, "the cards named before")
            if ref.label.isdigit() and (named := self.voice.selections.get(ref.label)):
                origin += f": {phrases.phrase(self.voice, named)}"
            if ref in picked:
                notes.append(f"chosen out of {origin}")
            elif ref.role == "rest":
                notes.append(f'"the rest" is what is left of {origin}')
            else:
                notes.append(f'"{phrases.phrase(self.voice, ref)}" is {origin}')
        return tuple(Line("note", "", note) for note in dict.fromkeys(notes))
