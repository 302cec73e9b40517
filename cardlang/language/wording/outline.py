"""An ability as a tree of plain phrases, which with what each "it" and "if" was taken to mean."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import assert_never

from cardlang.language import nodes as n
from cardlang.language.filters import ASKS_IF_DONE
from cardlang.language.meaning.conventions import Convention
from cardlang.language.nodes import Activated, Keyword, Permanent, Player, Replacement, Triggered
from cardlang.language.own_keywords import as_worded
from cardlang.language.reading import Note
from cardlang.language.tree import walk
from cardlang.language.wording import sentences
from cardlang.language.wording.amounts import with_unknown
from cardlang.language.wording.english import capitalized, spaced, third_person
from cardlang.language.wording.references import is_definite
from cardlang.language.wording.steps import action, is_one_clause
from cardlang.language.wording.voice import Voice, label_of

_ORIGINS = {
    n.SUBJECT: "the card that set this off",
    n.OTHER: "the other card in the battle",
    n.EACH: "each such card in turn",
}
_MOST_QUOTED = 12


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


@dataclass(frozen=True, slots=True)
class Interpretation:
    """A Note in plain words. One about the whole ability has the ability's span, and no `words`."""

    start: int
    end: int
    words: str
    meaning: str
    convention: Convention | None

    def as_json(self) -> dict[str, object]:
        rule = self.convention and {"name": self.convention.title, "rule": self.convention.value}
        said = {"words": self.words, "meaning": self.meaning, "convention": rule}
        return {"start": self.start, "end": self.end, **said}


@dataclass(frozen=True, slots=True)
class Explanation:
    start: int
    end: int
    ability: n.Ability
    outline: Line
    """It shows the `notes` too."""
    notes: tuple[Interpretation, ...]


class Outliner:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        voice.abbreviates = False
        self.count = 0
        self.steps: dict[str, int] = {}
        """By label, the step that names some cards."""

    def with_notes(
        self, outline: Line, notes: Sequence[Note], text: str, offset: int
    ) -> tuple[Line, tuple[Interpretation, ...]]:
        """The notes are on the `text` of one ability, which begins at `offset` in its card's."""
        lines, found = [], []
        self.voice.adjacent = False
        for note in sorted(notes, key=lambda note: (not note.end, note.start)):
            words, rule = text[note.start : note.end], note.convention
            meaning = _reach(note, text) if note.reach else self._referent(note.meant)
            because = (Line("note", f"convention {rule.title}", rule.value),) if rule else ()
            if words and meaning:
                lines.append(Line("note", "", f"{_quoted(note, text)} {meaning}", because))
            elif rule:
                lines += because
            else:
                continue
            span = offset + note.start, offset + (note.end or len(text))
            found.append(Interpretation(*span, words, meaning, rule))
        section = (Line("note", "how it was read", children=tuple(lines)),) if lines else ()
        return replace(outline, children=outline.children + section), tuple(found)

    def _referent(self, meant: Sequence[n.Target]) -> str:
        return f"refers to {' and '.join(map(self._cards, meant))}" if meant else ""

    def _cards(self, cards: n.Target) -> str:
        label = label_of(cards)
        if label in _ORIGINS:
            return _ORIGINS[label]
        if isinstance(cards, n.Select) and not (label or is_definite(self.voice, cards)):
            return self.voice.pattern(cards.among, plural=True)
        if not label or label not in self.steps:
            return self.voice.related(cards)
        if label == n.DRAWN:
            return f"what step {self.steps[label]} draws"
        named = self.voice.phrase(self.voice.selections[label], is_object=True)
        return f"what step {self.steps[label]} names: {named}"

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
        if uses := getattr(node, "uses", None):
            yield Line("condition", "limit", voice.often(uses))
        if limit := getattr(node, "limit", 0):
            often = voice.often(n.Uses(limit, "turn"))
            yield Line("condition", "limit", f"{often}, among all copies of this card")
        if getattr(node, "optional", False):
            yield Line("condition", "optional", "you choose whether to use it")
        if cost := getattr(node, "cost", ()):
            yield Line("cost", "cost", "pay all of it, or nothing happens", self._steps(cost))
        label = "instead" if isinstance(node, Replacement) else "effect"
        yield Line("effect", label, "nothing happens" * (not node.steps), self._steps(node.steps))
        if isinstance(node, Replacement) and node.then:
            yield Line("effect", "afterwards", children=self._steps(node.then))

    def _steps(self, steps: Sequence[n.Step], last_is_tested: bool = False) -> tuple[Line, ...]:
        tested = [isinstance(step, n.If) and step.condition in ASKS_IF_DONE for step in steps[1:]]
        each = zip(steps, [*tested, last_is_tested], strict=False)
        return tuple(line for step, is_tested in each for line in self._step(step, is_tested))

    def _step(self, step: n.Step, is_tested: bool) -> Iterator[Line]:
        """A "may" is all or nothing only if it `is_tested` by an "if you do"."""
        voice = self.voice
        match step:
            case n.If() if is_one_clause(step):
                yield self._action(step)
                return
            case n.If(test, then, otherwise):
                yield Line("condition", "if", self._test(test), self._steps(then))
            case n.May(steps, otherwise):
                whole = "all of this, or none" if is_tested else "as much of this as can be done"
                whole = whole * (len(steps) > 1) if steps else "do nothing"
                yield Line("branch", f"{voice.player(voice.actor)} may", whole, self._steps(steps))
            case n.Choice(options):
                lines = tuple(
                    Line("branch", f"option {number}", children=self._steps(option))
                    for number, option in enumerate(options, 1)
                )
                yield Line("branch", sentences.invitation(voice, step), children=lines)
            case n.By(player, steps):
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
        if test in ASKS_IF_DONE:
            return f"step {self.count} was {'done' if test == n.Did() else 'not done'}"
        return with_unknown(self.voice, self.voice.condition(test))

    def _action(self, step: n.Step) -> Line:
        voice = self.voice
        said = with_unknown(voice, action(voice, step, as_command=voice.actor is not Player.YOU))
        if voice.actor is not Player.YOU:
            said = spaced(voice.player(voice.actor), third_person(said))
        self.count += 1
        labels = [node.label for node in walk(as_worded(step)) if isinstance(node, n.Select)]
        self.steps |= dict.fromkeys([n.DRAWN] if isinstance(step, n.Draw) else labels, self.count)
        parts = (*self._pools(as_worded(step)), *self._inner(step))
        return Line("step", f"{self.count}.", capitalized(said), parts)

    def _inner(self, step: n.Step) -> Iterator[Line]:
        """What a set's action consists of, and each ability that is given in quotes."""
        if isinstance(step, n.Perform):
            steps = self.voice.without_implied(step.steps)
            lines = Outliner(self.voice.apart(steps))._steps(steps)
            yield Line("branch", "which is", children=lines)
        for change in getattr(step, "changes", ()):
            for ability in map(self.voice.without_implied, getattr(change, "abilities", ())):
                yield Outliner(self.voice.apart(ability)).ability(ability)

    def _pools(self, step: n.Step) -> Iterator[Line]:
        """Text seldom says which cards "the rest" are left from, or a choice is made among."""
        for rest in dict.fromkeys(ref for ref in walk(step) if isinstance(ref, n.Ref)):
            if rest.role == "rest" and rest.label in self.steps:
                yield Line("note", "", f"from the remaining cards of step {self.steps[rest.label]}")


def _quoted(note: Note, text: str) -> str:
    """The words, with their neighbours if the ability has them more than once."""
    words = text[note.start : note.end]
    if len(re.findall(rf"(?<!\w){re.escape(words)}(?!\w)", text, re.IGNORECASE)) < 2:
        return f'"{words}"'
    before, after = text[: note.start].split(" ")[-2:], text[note.end :].split(" ")[:2]
    context = " ".join(before) + words + " ".join(after[: 1 if after[0] else 2])
    return f'"{words}" (in "{" ".join(context.split())}")'


def _reach(note: Note, text: str) -> str:
    covered = text[note.end : note.reach].lstrip(",.: ").split()
    if len(covered) > _MOST_QUOTED:
        covered[_MOST_QUOTED // 2 : -_MOST_QUOTED // 2] = ["..."]
    return f'covers "{" ".join(covered)}"' if covered else "covers only what stands before it"
