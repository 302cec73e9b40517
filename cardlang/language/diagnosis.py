"""Says, in a designer's words, why text is refused, and what would mend it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, pairwise

from cardlang.language.corrections import Outcome, Trial
from cardlang.language.new_words import can_name, keyword_hint, new_keyword, new_zone
from cardlang.language.parsing.driver import Stuck
from cardlang.language.parsing.layout import JOINED
from cardlang.language.parsing.tables import END
from cardlang.language.parsing.tokens import UNKNOWN, Token, fold
from cardlang.language.problems import Fix, Problem, Refusal
from cardlang.language.spelling import (
    in_case_of,
    is_english,
    is_slip,
    likeness,
    near,
    slips,
    vocabulary,
)

_OPENERS = {"[": "]", "{": "}", "(": ")", "<": ">", '"': '"'}
_DESCRIPTIONS = {
    "NUMBER": "a number", "NAME": "a name", "KEYWORD": "a [keyword]", "TIMING": "a [timing]",
    "QUOTED": "text in quotation marks", "BULLET": 'a line that begins "•"',
    END: "the end of the ability",
}  # fmt: skip
_MOST_SUGGESTIONS = 6
_MOST_UNKNOWN = 20
_WORDS_BACK = 8
_SHORT_WORD = 4
_CONVINCING = 3
"""So many words after a suggestion are seldom read by chance."""
_UNTYPED = frozenset({"HEADING", "PREFIX", "ACTION", "ACTED", "ING", "DEFINITION", "BREAK", "ZONE"})
_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")


def explain_stuck(stuck: Stuck, trial: Trial) -> list[Problem]:
    for joint, word in pairwise(trial.tokens):
        if joint.kind == JOINED:
            message = "this may go on from the text before it, or may have lost its line break"
            hint = 'put it on a line of its own, or join it on with "Then,"'
            return [Problem("missing-line-break", message, word.start, word.end, hint=hint)]
    unknown = [token for token in trial.tokens if token.kind == UNKNOWN]
    for token in unknown:
        if token.value in (*_OPENERS, *_OPENERS.values()):
            return [_unmatched(token, trial)]
    problems = list(dict.fromkeys(_unknown(token, trial) for token in unknown[:_MOST_UNKNOWN]))
    if not any(problem.fixes for problem in problems[:1]) and (new := _undefined(stuck, trial)):
        problems = [new, *(problem for problem in problems if problem.start >= new.end)]
    if misspelt := _misspelt_bracket(stuck, trial):
        return [misspelt, *(problem for problem in problems if problem.start != misspelt.start)]
    if problems and any(trial.outcome(fix).abilities for fix in problems[0].fixes[:1]):
        return problems[:1]
    if all(problem.code == "unknown-symbol" for problem in problems):
        problems = [wrong] if (wrong := _wrong_word(stuck, trial)) else problems
    if not problems and stuck.index == 0 and (fixes := _timings_before(trial)):
        message = "this never happens, because it has no timing"
        hint = f"begin with a timing such as {fixes[0].replacement.strip()}"
        return [Problem("no-timing", message, trial.start, trial.end, hint=hint, fixes=fixes)]
    return problems or [_unexpected(stuck, trial)]


def explain_refusal(refusal: Refusal, trial: Trial) -> Problem:
    start, end = refusal.span or (trial.start, trial.end)
    fixes = tuple(Fix(start, end, rewording) for rewording in refusal.rewordings)
    problem = Problem(refusal.code, refusal.message, start, end, hint=refusal.hint, fixes=fixes)
    if refusal.span is None and refusal.code == "no-duration":
        return _without_duration(problem, trial)
    if refusal.span is None and refusal.code == "no-battle":
        return _without_battle(problem, trial)
    if refusal.span is None and refusal.code == "no-timing":
        return _misspelt_bracket(Stuck(0), trial) or replace(problem, fixes=_timings_before(trial))
    if refusal.span is None and refusal.code == "wrong-timing":
        named = (t for t in trial.tokens if t.kind.isupper() and trial.typed(t) in refusal.message)
        return next((replace(problem, start=t.start, end=t.end) for t in named), problem)
    if refusal.code == "wrong-self" and not fixes:
        return replace(
            problem, fixes=(Fix(start, end, in_case_of(trial.text[start], "this card")),)
        )
    return problem


def _suggesting(problem: Problem, fixes: Iterable[Fix]) -> Problem:
    offered = tuple(fixes)[:3]
    if not offered:
        return problem
    choices = " or ".join(f'"{fix.replacement}"' for fix in offered)
    return replace(problem, hint=f"did you mean {choices}?", fixes=offered)


def _unmatched(token: Token, trial: Trial) -> Problem:
    mark = str(token.value)
    if mark in _OPENERS:
        message = f"this {mark} is never closed with {_OPENERS[mark]}"
        ends = [t.end for t in trial.tokens if t.end > token.end]
        ends = ends[-1:] if mark == "(" else ends[:_WORDS_BACK]
        tries = [Fix(token.start, at, trial.text[token.start : at] + _OPENERS[mark]) for at in ends]
    else:
        message = f"this {mark} closes nothing"
        opener = next(opener for opener, closer in _OPENERS.items() if closer == mark)
        starts = [t.start for t in trial.tokens if t.start < token.start][-_WORDS_BACK:]
        tries = [Fix(at, token.end, opener + trial.text[at : token.end]) for at in starts[::-1]]
    problem = Problem("unclosed-bracket", message, token.start, token.end)
    return _suggesting(problem, [fix for fix in tries if trial.outcome(fix).abilities][:1])


def _unknown(token: Token, trial: Trial) -> Problem:
    typed = trial.typed(token)
    if re.fullmatch(r"[\d,]+", typed):
        return Problem("out-of-range", "this number is too large", token.start, token.end)
    start, end = _whole_word(token, trial)
    if not _WORD.match(typed):
        message = f'"{typed}" is not something that cards use'
        problem = Problem("unknown-symbol", message, token.start, token.end)
        return _suggesting(problem, _inside_brackets(token, trial))
    words = [(start, end), (token.start, token.end)]
    fixes = [found for span in dict.fromkeys(words) for found in _respelt(span, trial)]
    if best := [fix for fix in _best(fixes, trial) if _helps(fix, trial)]:
        start, end = best[0].start, best[0].end
        trial.assume(best[0])
    message = f'"{trial.text[start:end]}" is not a word that cards use'
    problem = Problem("unknown-word", message, start, end)
    return _suggesting(problem, [fix for fix in best if (fix.start, fix.end) == (start, end)])


def _helps(fix: Fix, trial: Trial) -> bool:
    """Short words fit many places by chance, so the less alike they are, the more must be read."""
    typed = trial.text[fix.start : fix.end]
    distance = slips(typed.lower(), fix.replacement.lower())
    outcome, read = trial.outcome(fix), trial.words_read_after(fix)
    if is_english(typed):
        is_near = distance == 1 or (distance == 2 and len(typed) > 2 * _SHORT_WORD)
        return is_near and bool(outcome.abilities)
    if distance > 1 and len(typed) <= _SHORT_WORD:
        return bool(outcome.abilities) and sorted(typed.lower()) == sorted(fix.replacement.lower())
    unknown = (t.start for t in trial.tokens if t.kind == UNKNOWN and t.start >= fix.end)
    reaches_next = trial.end - outcome.unread in unknown
    return not outcome.unread or read >= _CONVINCING or (distance == 1 and reaches_next)


def _undefined(stuck: Stuck, trial: Trial) -> Problem | None:
    """A word where a set's own zone or keyword could stand."""
    for find, sort in ((new_zone, "an area"), (new_keyword, "a word")):
        if found := find(stuck, trial):
            (start, end), hint = found
            message = f'"{trial.text[start:end]}" is not {sort} that cards use'
            return Problem("unknown-word", message, start, end, hint=hint)
    return None


def _whole_word(token: Token, trial: Trial) -> tuple[int, int]:
    """With what an apostrophe or a hyphen joins to it."""
    words = _WORD.finditer(fold(trial.text[: trial.end]), trial.start)
    spans = (word.span() for word in words if word.end() > token.start >= word.start())
    return next(spans, (token.start, token.end))


def _respelt(span: tuple[int, int], trial: Trial, most: int | None = None) -> Iterator[Fix]:
    """Only a single slip is safe to mend: two can turn a word into its opposite."""
    typed = fold(trial.text[slice(*span)])
    dialect = trial.parser.dialect
    known = [*vocabulary(trial.parser.tables.words), *dialect.lexicon.same_as, *dialect.other_words]
    if "'" in typed or typed.endswith("s"):
        known += [f"{word}'s" for word in ("opponent", "owner", "card", "player")]
    for word, distance in near(typed, known, most):
        if distance and (
            not word.endswith("s")
            or "'" in word
            or is_english(word)
            or word in dialect.lexicon.same_as
        ):
            spelt = in_case_of(typed, word) if word.islower() else word
            yield Fix(*span, spelt, safe=distance == 1)
    for cut in range(1, len(typed) if most is None and len(typed) < 30 else 0):
        if typed[:cut].lower() in known and typed[cut:].lower() in known:
            yield Fix(*span, f"{typed[:cut]} {typed[cut:]}")


def _best(fixes: list[Fix], trial: Trial, must_parse: bool = False) -> list[Fix]:
    """Those that get the grammar furthest with the fewest slips. One at most is safe."""
    outcomes = {fix: trial.outcome(fix) for fix in fixes}

    def rank(fix: Fix) -> tuple[object, ...]:
        distance = slips(trial.text[fix.start : fix.end].lower(), fix.replacement.lower())
        unread, refused = outcomes[fix].rank
        return unread, distance, refused

    least = min(map(rank, fixes), default=None)
    best = [f for f in fixes if rank(f) == least and (outcomes[f].abilities or not must_parse)]
    if len(best) > 1:
        best.sort(key=lambda fix: -_how_official(fix, outcomes[fix], trial))
    by_meaning = {outcomes[fix].abilities or fix: fix for fix in reversed(best)}
    best = [fix for fix in best if fix in by_meaning.values()]
    is_sure = len(best) == 1 and _is_unrivalled(best[0], outcomes, trial)
    return [replace(fix, safe=fix.safe and is_sure) for fix in best]


def _is_unrivalled(best: Fix, outcomes: dict[Fix, Outcome], trial: Trial) -> bool:
    """Whether the grammar gets past this fix, and as far with no other of another meaning."""

    def meaning(fix: Fix) -> object:
        tokens = trial.parser.tokens(trial.changed(fix))
        return outcomes[fix].abilities or tuple((token.kind, token.value) for token in tokens)

    unread = outcomes[best].unread
    if trial.is_spent or unread > trial.end - best.end:
        return False
    return all(
        meaning(fix) == meaning(best)
        for fix, outcome in outcomes.items()
        if outcome.unread == unread and outcome.refusal in ("", "ambiguous")
        if slips(trial.text[fix.start : fix.end].lower(), fix.replacement.lower()) <= 2
    )


def _how_official(fix: Fix, outcome: Outcome, trial: Trial) -> float:
    official = " ".join(map(trial.parser.paraphrase, outcome.abilities))
    return likeness(trial.changed(fix), official)


def _inside_brackets(token: Token, trial: Trial) -> list[Fix]:
    span = (token.start + 1, token.end - 1)
    is_word = _WORD.fullmatch(trial.text, *span)
    return _best(list(_respelt(span, trial)), trial, must_parse=True) if is_word else []


def _misspelt_bracket(stuck: Stuck, trial: Trial) -> Problem | None:
    """Anything unknown in brackets may be taken for a name, and the parse then fails near it."""
    tokens = trial.tokens[: stuck.index + 1]
    for index, token in enumerate(trial.tokens):
        typed = fold(trial.typed(token))
        if token.kind not in ("NAME", UNKNOWN) or not re.fullmatch(r"\[.+\]", typed):
            continue
        heads = all(fold(trial.typed(earlier))[0] in "[/" for earlier in trial.tokens[:index])
        fixes = _best(list(_rebracketed(token, typed, trial)), trial)
        is_mended = any(trial.outcome(fix).unread < _unread(stuck, trial) for fix in fixes)
        is_reached = index < len(tokens)
        after_gain = (
            0 <= stuck.index - index <= 1
            and index
            and is_reached
            and tokens[index - 1].kind == "gain"
        )
        stops_here = heads and is_reached and index >= len(tokens) - 2 and bool(stuck.expected)
        if token.kind == UNKNOWN or is_mended or after_gain or stops_here:
            message = f"{typed} is not a timing or a keyword"
            problem = Problem("unknown-bracket", message, token.start, token.end)
            fixes = [fix for fix in fixes if trial.words_read_after(fix) >= 0]
            problem = _suggesting(problem, fixes)
            if any(is_slip(typed, fix.replacement) for fix in fixes) or not can_name(typed[1:-1]):
                return problem
            hints = problem.hint, keyword_hint(typed[1:-1])
            return replace(problem, hint="\n".join(filter(None, hints)))
    return None


def _unread(stuck: Stuck, trial: Trial) -> int:
    return trial.end - trial.tokens[stuck.index].start if stuck.index < len(trial.tokens) else 1


def _rebracketed(token: Token, typed: str, trial: Trial) -> Iterator[Fix]:
    """The number and the colours that a keyword is printed with stay as they were typed."""
    number = re.search(r"\d+", typed)
    known = [re.sub(r"\d+", number[0], p) if number else p for p in trial.parser.dialect.bracketed]
    if ending := re.search(r"(?: \w+/\w+)?(?: \d+)?(?=\]$)", typed):
        known += [printed + ending[0] for printed in known]
    bracketed = dict.fromkeys(f"[{printed}]" for printed in known)
    for printed, distance in near(typed, bracketed, max(len(typed) // 3, 1))[:6]:
        yield Fix(token.start, token.end, printed, safe=distance <= 1)


def _wrong_word(stuck: Stuck, trial: Trial) -> Problem | None:
    """A slip can make another word that cards use, as "hand" becomes "and"."""
    before = trial.tokens[max(stuck.index - _WORDS_BACK, 0) : stuck.index + 1]
    words = [token for token in reversed(before) if _WORD.fullmatch(trial.typed(token))]
    spans = dict.fromkeys(_whole_word(token, trial) for token in words)
    tries = [fix for s in spans for fix in _respelt(s, trial, 1) if len(fix.replacement) > 2]
    fixes = _best(tries, trial, must_parse=True)
    if not fixes:
        return None
    start, end = fixes[0].start, fixes[0].end
    problem = Problem("not-understood", f'"{trial.text[start:end]}" does not fit here', start, end)
    return _suggesting(problem, [replace(f, safe=False) for f in fixes if f.start == start])


def _unexpected(stuck: Stuck, trial: Trial) -> Problem:
    tokens, hint = trial.tokens, ""
    if 0 < len(expected := stuck.expected - _UNTYPED) <= _MOST_SUGGESTIONS:
        hint = f"what can come here: {', '.join(sorted(map(_described, expected)))}"
    if stuck.index == len(tokens):
        last = tokens[-1]
        return Problem("unfinished", "the text stops too soon", last.start, last.end, hint=hint)
    token = tokens[stuck.index]
    typed = " ".join(trial.typed(token).split())
    if stuck.index == 0:
        message = f'an ability cannot begin with "{typed}"'
    else:
        before = " ".join(trial.text[tokens[max(0, stuck.index - 3)].start : token.start].split())
        message = f'"{typed}" is not understood after "{before}"'
    return Problem("not-understood", message, token.start, token.end, hint=hint)


def _described(kind: str) -> str:
    if kind in _DESCRIPTIONS or not kind.isupper():
        return _DESCRIPTIONS.get(kind, f'"{kind}"')
    return f"{'an' if kind[0] in 'AEIOU' else 'a'} {kind.lower().replace('_', ' ')}"


def _timings_before(trial: Trial) -> tuple[Fix, ...]:
    """The first few timings with which the ability would parse."""
    parser = trial.parser
    printed = (f"[{words}] " for words in parser.dialect.bracketed)
    timings = (text for text in printed if parser.tokens(text)[0].kind == "TIMING")
    fixes = (Fix(trial.start, trial.start, timing) for timing in timings)
    return tuple(islice((fix for fix in fixes if trial.outcome(fix).abilities), 3))


def _without_duration(problem: Problem, trial: Trial) -> Problem:
    """The sentence at fault is the one that a duration mends."""
    durations = re.findall(r'"([^"]+)"', problem.hint)
    headings = {*trial.parser.dialect.tags, "/"}
    body = [token for token in trial.tokens if token.kind not in headings]
    sentence: list[Token] = []
    for token, following in zip(body, [*body[1:], None], strict=True):
        if token.kind in (".", ":", "BULLET"):
            sentence = []
            continue
        sentence.append(token)
        ends_clause = following is None or following.kind in (".", ",", ";", "and", "BULLET")
        if ends_clause and len(sentence) > 2:
            tries = (Fix(token.end, token.end, f" {duration}") for duration in durations)
            if fixes := tuple(fix for fix in tries if trial.outcome(fix).abilities):
                hint = "add " + " or ".join(f'"{fix.replacement.strip()}"' for fix in fixes)
                return replace(
                    problem, start=sentence[0].start, end=token.end, hint=hint, fixes=fixes
                )
    return replace(problem, start=body[0].start) if body else problem


def _without_battle(problem: Problem, trial: Trial) -> Problem:
    for index, token in enumerate(trial.tokens[2:], 2):
        if token.kind == "battle" and trial.tokens[index - 1].kind in ("this", "the", "that"):
            fix = Fix(token.start, token.end, "turn")
            if not (outcome := trial.outcome(fix)).unread:
                fixes = (fix,) if outcome.abilities else ()
                start = trial.tokens[index - 2].start
                return replace(problem, start=start, end=token.end, fixes=fixes)
    return problem
