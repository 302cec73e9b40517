"""One Piece's voice: English, with DON!! cards and its own way of joining clauses."""

from collections.abc import Sequence

from cardlang.games.onepiece.language.vocabulary import VOCABULARY
from cardlang.games.onepiece.wording import headings
from cardlang.games.onepiece.wording.style import STYLE, WORDS
from cardlang.language import nodes as n
from cardlang.language.filters import ASKS_IF_DONE
from cardlang.language.parsing.surface import LASTING
from cardlang.language.wording.english import spaced
from cardlang.language.wording.references import is_plural, unscaled
from cardlang.language.wording.sentences import NESTING
from cardlang.language.wording.speaker import Speaker
from cardlang.language.wording.traits import BOUNDS


class OnePieceSpeaker(Speaker):
    game, words, style = VOCABULARY, WORDS, STYLE
    ability = headings.ability

    def trait(self, item: n.Filter) -> str:
        match item:
            case n.Limit("given", ">=", 1):
                return "a DON!! card given"
            case n.Limit("given", operator, int(number)) if operator in BOUNDS:
                return f"{number}{BOUNDS[operator]} DON!! cards given"
            case n.Limit("counter", ">", 0):
                return "a Counter"
            case n.Is("timing", "trigger"):
                return "a [Trigger]"
        return super().trait(item)

    def condition(self, test: n.Condition) -> str:
        match test:
            case n.Compare(n.Count((n.Group(None, ("life",), ()),)), operator, int(number)):
                if operator in BOUNDS:
                    total = f"{number}{BOUNDS[operator]}"
                    return f"you and your opponent have a total of {total} Life cards"
        return super().condition(test)

    def clause(self, step: n.Step, as_command: bool) -> str:
        match step:
            case n.Move(n.Select(count, (n.Group(_, ("don_deck",)),)), n.Place("cost") as to):
                if isinstance(unscaled(count.most), int | None):
                    it = "them" if is_plural(self, step.cards) else "it"
                    ending = f"rest {it}" if to.rested else f"set {it} as active"
                    return f"add {self.target(step.cards)} and {ending}"
            case n.Grant(cards, (n.Modify("phase_don", int(number)),), until):
                noun, be = ("card", "is") if number == 1 else ("cards", "are")
                phase = f"{self.owner(self.groups(cards)[0].owner)} DON!! Phase"
                given = f"{be} given to {self.target(cards, is_object=False)}"
                placed = f"{number} DON!! {noun} placed during {phase}"
                return spaced(placed, given, self.duration(until))
        return super().clause(step, as_command)

    def links(
        self, before: n.Step, unit: Sequence[n.Step], inline: bool, gated: bool
    ) -> Sequence[str]:
        step, then = unit[0], ", then " if inline else ". Then, "
        if isinstance(before, n.If | n.Watch) and not getattr(before, "otherwise", ()):
            return (". ",)  # "Then" would put this under that "if" or "when"
        if isinstance(step, n.If) and not inline:
            follows_on = step.condition in ASKS_IF_DONE or isinstance(before, n.Show)
            return (". ", then) if follows_on else (then,)
        if isinstance(before, n.Later):
            return (". Then, ",)
        if isinstance(before, NESTING) or isinstance(step, NESTING) or len(unit) > 1:
            return (then,)
        if isinstance(before, LASTING) and not before.until:  # it would share a later duration
            return (" and ", then) if inline and not getattr(step, "until", True) else (then,)
        cards = getattr(step, "cards", None)
        if isinstance(before, n.Show) and not before.public and isinstance(cards, n.Select):
            return ("; ",)
        recalls = isinstance(cards, n.Ref) and cards.label == self.latest
        recalls = recalls and not isinstance(step, (n.Redirect, *LASTING))
        is_quick = (type(before), type(step)) in ((n.Draw, n.Move), (n.Declare, n.Show))
        return (" and ", then) if recalls or is_quick or isinstance(step, n.Shuffle) else (then,)
