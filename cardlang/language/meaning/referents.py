"""Finds the variable that a mention means: agreement and the verb first, then the conventions."""

from cardlang.language.meaning.choices import Choices
from cardlang.language.meaning.conventions import Convention
from cardlang.language.meaning.needs import Attitude, Need
from cardlang.language.meaning.variables import (
    AGENT,
    THIS,
    Known,
    Section,
    Standing,
    Variable,
    together,
)
from cardlang.language.nodes import (
    DRAWN,
    FIELD,
    REMOVED,
    SUBJECT,
    Among,
    Choose,
    Is,
    Place,
    Player,
    Quantity,
    Show,
    This,
)
from cardlang.language.parsing.surface import SIDES, Mention
from cardlang.language.problems import Refusal
from cardlang.language.reading import Note
from cardlang.language.tree import walk
from cardlang.language.vocabulary import Vocabulary

_PRONOUNS = ("it", "that", "same", "own")
_WORDS = {
    "it": '"it"',
    "that": '"that card"',
    "same": "this",
    "rest": '"the rest"',
    "done": '"that many"',
}
_PLURAL_WORDS = {**_WORDS, "it": '"them"', "that": '"those cards"'}
_DEEDS = {"returned": "moved", "added": "moved", "sent": "moved", "discarded": "trashed"}
Candidates = list[Variable]


class Referents:
    """The cards that an ability has named so far."""

    def __init__(self, game: Vocabulary, choices: Choices) -> None:
        self.game = game
        self.choices = choices
        self.known: Known = {}
        self.clock = 0
        self.section = Section.EFFECT
        self.running = ""
        """The variable that the sentence has last spoken of."""
        self.each: Variable | None = None
        """The card that a limit or a change is being worked out for."""
        self.since = 0
        """When, by the clock, the passage under way began."""
        self.sentence_began = 0
        self.needed = 0
        """The latest time, by the clock, at which something that the sentence uses was named."""
        self.echoed = 0
        """Likewise for a card with a name of its own, which exists on any branch."""
        self.drew_twice = False

    def tick(self) -> int:
        self.clock += 1
        return self.clock

    def depend_on(self, *ticks: int) -> None:
        self.needed = max([self.needed, *(tick for tick in ticks if tick <= self.since)])

    def declare(self, variable: Variable) -> Variable:
        """A card with a name of its own keeps its variable."""
        if (
            variable.standing not in (Standing.THIS, Standing.FIXED)
            or variable.label not in self.known
        ):
            variable.born = self.tick()
            self.known.pop(variable.label, None)
            self.known[variable.label] = variable
        return self.touch(self.known[variable.label])

    def touch(self, variable: Variable) -> Variable:
        for each in variable.members or (variable,):
            if each.label in self.known:
                self.known[each.label] = self.known.pop(each.label)
            each.section, each.spoken = self.section, self.clock
        self.running = variable.label
        return variable

    def find(self, mention: Mention, need: Need) -> Variable:
        try:
            variable, convention = self._found(mention, need)
        except Refusal as refusal:
            refusal.span = refusal.span or mention.span
            raise
        for each in variable.members or (variable,):
            each.recalled = True
            if each.standing in (Standing.THIS, Standing.FIXED):
                self.echoed = max(self.echoed, each.born * (each.born <= self.since))
            else:
                self.depend_on(each.born, each.when(deed_of(mention)) or 0)
        if mention.span:
            meant = tuple(each.said for each in variable.members or (variable,) if each.said)
            self.choices.notes.append(Note(*mention.span, convention, meant))
        return variable

    def _found(self, mention: Mention, need: Need) -> tuple[Variable, Convention | None]:
        words = (_PLURAL_WORDS if mention.plural else _WORDS).get(mention.role, "this")
        words = words if mention.span else "this"
        variables = [*self.known.values(), *([self.each] if self.each else [])]
        named = [each for each in variables if self._answers_to(each, mention)]
        if mention.role == "selected" and not mention.label:
            named = [each for each in named if "selected" in each.roles] or named
        if not named and mention.role == "own":
            hint = 'write "1", "up to 1" or "all"'
            raise Refusal("missing-number", "this does not say how many cards it means", hint=hint)
        if not named and mention.role == "that" and not mention.span:
            raise Refusal("unclear-card", "say which one card this is compared with")
        if not named and mention.by:
            raise Refusal("unclear-trigger", "no action before this one does that")
        if not named:
            raise Refusal("unbound-reference", f"{words} refers to no card that was named before")
        suited = [each for each in named if need.suits(each) and each.label != need.other_than]
        if not suited:
            raise need.unmet(self.game, named[-1].kinds, is_recalled=True)
        passed_over = [each for each in named if each not in suited and _is_acted_on(each)]
        if (
            mention.role == "it"
            and passed_over
            and all(self._is_background(e, passed_over[-1]) for e in suited)
        ):
            raise need.unmet(self.game, passed_over[-1].kinds, is_recalled=True)
        candidates = _agreeing(suited, mention, need, suited[-1].label == self.running)
        if not candidates:
            said, other = ("several cards", "one") if mention.plural else ("one card", "several")
            raise Refusal(
                "unbound-reference", f"this speaks of {said}, where the text has named {other}"
            )
        if any(each.label == THIS for each in candidates):  # "this card from your hand" is it too
            candidates = [each for each in candidates if not _is_this_by_its_place(each)]
        decided = None
        for convention, prefer in _PREFERENCES:
            if len(candidates) > 1:
                kept = prefer(self, candidates, mention, need)
                if 0 < len(kept) < len(candidates):
                    candidates, decided = kept, convention
        doubt = f"{words} could be either of two cards"
        if mention.role in ("it", "that") and need.attitude is not Attitude.ASKS:
            is_only_paid = all(e.incidental and e.section is Section.HEADING for e in candidates)
            if is_only_paid and any(e.deeds and e.section is Section.EFFECT for e in variables):
                raise Refusal("unclear-card", doubt, hint='write "this card" or "the trashed card"')
        elif mention.role in ("it", "that") and self._is_last_resort(mention, candidates, named):
            hint = 'write "this card" or "your Leader"'
            raise Refusal("unclear-card", f"it is not clear which card {words} is", hint=hint)
        if any(each.label == AGENT for each in candidates):
            raise Refusal("unclear-card", doubt, hint='write "this card" or "the attacking card"')
        return self.choices.among(candidates[::-1], doubt), decided

    def _is_background(self, variable: Variable, nearer: Variable) -> bool:
        """It was only paid with, or is this card, and the effect has gone on to another since."""
        if variable.section is Section.TRIGGER and variable.label == THIS:
            return nearer.to is not None and nearer.to.zone not in self.game.unmarked_zones
        return variable.section is Section.HEADING is not self.section

    def _is_last_resort(self, mention: Mention, left: Candidates, named: Candidates) -> bool:
        """Whether a question's pronoun has fallen back on this card or a Leader."""
        has_name = all(e.label == THIS or (e.cards and e.kinds == {"leader"}) for e in left)
        is_far_off = all(each.section is not Section.EFFECT for each in left)
        is_passed = self.drew_twice or (is_far_off and any(map(_is_acted_on, named)))
        is_bare_that = mention.role == "that" and not mention.kind
        return bool(mention.span) and has_name and (is_passed or is_bare_that)

    def _answers_to(self, variable: Variable, mention: Mention) -> bool:
        role = deed_of(mention)
        if variable is self.each and mention.plural:
            return False
        if variable.unspoken and role not in (*variable.roles, "other"):
            return False
        if mention.label:
            return variable.label == mention.label and role in ("selected", "rest", *variable.roles)
        if not variable.can_be(mention.kind.split("/") if mention.kind else None):
            return False
        if mention.most not in (None, variable.most) and not (
            variable.each_player or mention.plural or mention.role == "rest"
        ):
            return False
        if mention.owner and not (variable.each_player or variable.owner in (None, mention.owner)):
            return False
        if mention.by and not (variable.each_player or variable.by in (None, mention.by)):
            return False
        if not all(_came_from(variable, *pile) for pile in mention.origin):
            return False
        if not all(set(mention.traits) <= set(group.filters) for group in variable.groups):
            return False
        if mention.to and not _went_to(variable, mention.to):
            return False
        match mention.role:
            case "that" if variable.label == THIS and mention.span and not mention.owner:
                return (
                    bool(mention.kind)
                    and variable.when("played") is not None
                    and variable.section is Section.EFFECT
                )
            case "it" | "that":
                return True
            case "same":
                is_tested = (
                    variable.standing in (Standing.COUNTED, Standing.FIXED) and not variable.deeds
                )
                return not is_tested and variable is not self.each
            case "rest":
                return variable.picked_from or variable.laid_out or "selected" in variable.roles
            case "selected":
                return variable.label.isdigit() or "selected" in variable.roles
            case "done":
                return (
                    variable.standing is not Standing.FIXED
                    and bool(variable.deeds)
                    and variable.label != THIS
                )
            case "switched":
                return not variable.roles.isdisjoint(("rested", "active"))
            case "own":
                return variable.standing in (Standing.STEP, Standing.EVENT)
            case "returned":
                return "moved" in variable.roles and variable.to != Place(self.game.discard)
            case "sent":
                is_kept = variable.to and variable.to.zone in ("hand", "life", "deck", "energy")
                return "moved" in variable.roles and bool(mention.to or not is_kept)
            case "moved" if mention.span and not mention.to:  # "placed"
                return "moved" in variable.roles and variable.to != Place(REMOVED)
            case "added":
                to = variable.to
                is_put_away = (
                    to and to.zone in ("deck", self.game.discard, REMOVED) and not mention.to
                )
                return "moved" in variable.roles and not is_put_away
            case "discarded":
                return "trashed" in variable.roles and (
                    variable.was_in("hand") or not variable.groups
                )
            case "each":
                return variable is self.each
            case "subject" | "other":
                return variable.label == mention.role
        return role in variable.roles

    # The conventions

    def _just_chosen(self, candidates: Candidates, mention: Mention, need: Need) -> Candidates:
        def is_unused(variable: Variable) -> bool:
            return (
                variable.verb is Choose
                and not variable.recalled
                and variable.section is self.section
            )

        if mention.role == "rest":
            return []
        unused = [each for each in candidates if all(map(is_unused, each.members or (each,)))]
        latest = next(reversed(self.known.values()), None)
        is_shown = latest and latest.verb is Show and not (latest.recalled or latest.picked_from)
        shown = [
            each
            for each in candidates
            if each is latest and is_shown and each.section is self.section
        ]
        return shown or [each for each in unused if each.members] or unused

    def _again(self, candidates: Candidates, mention: Mention, need: Need) -> Candidates:
        return [
            each
            for each in candidates
            if need.again and "changed" in each.roles and not each.members
        ][-1:]

    def _parallel(self, candidates: Candidates, mention: Mention, need: Need) -> Candidates:
        def is_parallel(members: tuple[Variable, ...]) -> bool:
            if mention.is_tally:
                return True
            if mention.role not in _PRONOUNS:
                return (
                    len({member.section for member in members}) == 1 and mention.role != "selected"
                )
            return len({(member.verb, *member.roles) for member in members}) == 1 and not any(
                m.recalled for m in members
            )

        return [each for each in candidates if each.members and is_parallel(each.members)]

    def _running(self, candidates: Candidates, mention: Mention, need: Need) -> Candidates:
        if mention.role in ("same", "done"):
            return [each for each in candidates if not each.members][-1:]
        if mention.plural and self.running not in [each.label for each in candidates]:
            own = [e for e in candidates if e.born > self.sentence_began and not e.members]
            return [
                each for each in own if each.standing is Standing.STEP or _is_plainly_counted(each)
            ]
        running = next((each for each in candidates if each.label == self.running), None)
        if self.each in candidates and mention.role == "it":
            running = self.each
        if (
            mention.role == "rest"
            or running is None
            or (running.section is not Section.EFFECT and running is not self.each)
        ):
            return []
        if running.standing is Standing.COUNTED:
            return []
        if (
            running.standing is not Standing.STEP
            and running is not self.each
            and not running.recalled
        ):
            is_acted_on = bool(running.deeds) or not (
                running.label == THIS or running.kinds == {"leader"}
            )
            is_acted_on |= all(each.standing is Standing.FIXED for each in candidates)
            foes = self._friend_or_foe(candidates, mention, need)
            if mention.role == "that" or not is_acted_on or (foes and running not in foes):
                return []
        has_rival = any(
            each.standing is Standing.EVENT or "knocked_out" in each.roles
            for each in candidates
            if each is not running
        )
        if (
            running.incidental
            and need.attitude is not Attitude.ASKS
            and has_rival
            and running.label != DRAWN
        ):
            return []
        if running.incidental and need.past and running.label == DRAWN:
            return []
        return [running]

    def _picked_out(self, candidates: Candidates, mention: Mention, need: Need) -> Candidates:
        if mention.role == "rest":
            pools = [each for each in candidates if each.picked_from or each.laid_out]
            return [each for each in pools if not each.put_away][-1:] or pools[-1:]
        if need.partitive:
            return [each for each in candidates if each.laid_out and not each.put_away][-1:]
        parents = {each.parent for each in candidates}
        return [each for each in candidates if each.label not in parents]

    def _same_noun(self, candidates: Candidates, mention: Mention, need: Need) -> Candidates:
        if mention.role == "selected":
            return [each for each in candidates if "selected" in each.roles]
        if not mention.kind:
            return []
        return [
            each
            for each in candidates
            if "" not in each.kinds
            or each.standing is Standing.EVENT
            or not (each.incidental or each.cards)
        ]

    def _own_name(self, candidates: Candidates, mention: Mention, need: Need) -> Candidates:
        if mention.role == "it":
            return []
        others = [
            each
            for each in candidates
            if each is not self.each and all(m.label != THIS for m in each.members or (each,))
        ]
        return [each for each in others if each.standing is not Standing.FIXED] or others

    def _effect_first(self, candidates: Candidates, mention: Mention, need: Need) -> Candidates:
        def is_minor(variable: Variable) -> bool:
            if need.past and variable.standing is Standing.STEP and variable.was_in(FIELD):
                return False
            if variable.label == DRAWN:
                later = (each for each in candidates if each.born > variable.born)
                return any(_is_acted_on(each) and each.zones != variable.zones for each in later)
            if variable.standing is Standing.COUNTED:
                is_gone = any("knocked_out" in each.roles for each in candidates)
                return (
                    bool(variable.plural and not (is_gone and variable.spoken > self.since))
                    or variable.section is Section.HEADING
                    or variable.spoken <= self.since
                )
            is_past_test = (
                not variable.deeds
                and variable.section is Section.EFFECT
                and variable.spoken <= self.since
            )
            return variable.section is Section.HEADING is not self.section or (
                is_past_test and variable.label != THIS
            )

        def is_background(variable: Variable, since: int) -> bool:
            if variable.section is Section.TRIGGER:
                has_name = variable.label == THIS or variable.kinds == {"leader"}
                return has_name or mention.role not in _PRONOUNS
            return not variable.deeds and variable.spoken < since

        kept = [each for each in candidates if not is_minor(each)]
        is_asked = need.attitude is Attitude.ASKS
        paid = [each for each in candidates if each.standing is Standing.STEP]
        kept = kept or [each for each in paid if is_asked or not each.incidental] or candidates
        if not is_asked and all(each.incidental for each in kept):
            kept += [each for each in candidates if each.standing is Standing.EVENT]
        own = [
            each
            for each in kept
            if each.section is Section.EFFECT
            and (
                each.standing in (Standing.STEP, Standing.FIXED)
                or (each.standing is Standing.EVENT and each.recalled)
            )
        ]
        if any(each.deeds and (is_asked or not each.incidental) for each in own):
            latest = max(each.deeds[-1][1] for each in own if each.deeds)
            kept = [each for each in kept if not is_background(each, latest)]
        return kept

    def _friend_or_foe(self, candidates: Candidates, mention: Mention, need: Need) -> Candidates:
        def is_foe(variable: Variable) -> bool:
            is_attacked = variable.owner is None and Is("state", "attacked") in walk(
                variable.groups
            )
            return variable.owner is Player.OPPONENT or "battled" in variable.roles or is_attacked

        if any(each.standing is Standing.STEP for each in candidates):
            apart = [each for each in candidates if not each.members or each.owner]
            return apart if need.attitude is Attitude.HARMS and all(map(is_foe, apart)) else []
        friends = [each for each in candidates if each.owner is Player.YOU]
        foes = [each for each in candidates if is_foe(each) and each not in friends]
        if len(friends) + len(foes) < len(candidates) or any(
            each.zones and FIELD not in each.zones for each in foes
        ):
            return []
        return {Attitude.HELPS: friends, Attitude.HARMS: foes}.get(need.attitude, [])

    def _as_it_was(self, candidates: Candidates, mention: Mention, need: Need) -> Candidates:
        return [
            each
            for each in candidates
            if need.past and each.label != DRAWN and (each.was_in(FIELD) or not each.incidental)
        ]


_PREFERENCES = (
    (Convention.JUST_CHOSEN, Referents._just_chosen),
    (Convention.AGAIN, Referents._again),
    (Convention.PARALLEL, Referents._parallel),
    (Convention.RUNNING, Referents._running),
    (Convention.PICKED_OUT, Referents._picked_out),
    (Convention.SAME_NOUN, Referents._same_noun),
    (Convention.OWN_NAME, Referents._own_name),
    (Convention.EFFECT_FIRST, Referents._effect_first),
    (Convention.AS_IT_WAS, Referents._as_it_was),
    (Convention.FRIEND_OR_FOE, Referents._friend_or_foe),
)


def deed_of(mention: Mention) -> str:
    return _DEEDS.get(mention.role, mention.role)


def _agreeing(suited: Candidates, mention: Mention, need: Need, is_running: bool) -> Candidates:
    """Those of the right number. A plural can also be the cards of several steps together."""

    several = mention.plural is not False and any(each.plural is not False for each in suited)

    def agrees(variable: Variable) -> bool:
        plural = variable.plural
        if need.partitive and mention.plural is False and mention.role in _PRONOUNS and plural:
            return False
        if need.partitive:
            return (
                plural is not False
                or variable.laid_out
                or (variable.label == SUBJECT and not several)
            )
        if variable.each_player:
            return mention.plural or not plural or mention.plural is None
        return (
            mention.role == "rest" or None in (plural, mention.plural) or plural == mention.plural
        )

    agreeing = [each for each in suited if agrees(each)]
    # Cards print "choose 2 cards and send it", and "choose up to 1 of your cards and switch them".
    is_loose = not mention.plural or (
        is_running and getattr(suited[-1].said, "count", None) == Quantity(0, 1)
    )
    if (
        is_loose
        and suited[-1].verb is Choose
        and not (suited[-1].recalled or (agreeing[1:] and mention.plural))
        and not any(each.verb is Choose and not each.recalled for each in suited[:-1])
    ):
        return [each for each in suited if each in agreeing or each is suited[-1]]
    if not agreeing and mention.to and getattr(suited[-1].said, "count", None) == Quantity(0, 1):
        return suited[-1:]  # "the cards sent to the Warp", of "up to 1"
    is_counted = mention.plural is None and mention.role not in (*_PRONOUNS, "done", "rest")
    if not (is_counted or (mention.plural and mention.role != "rest")):
        return agreeing
    parents = {each.parent for each in suited}
    skips_incidental = mention.role in _PRONOUNS and not all(each.incidental for each in suited)
    members = [
        each
        for each in suited
        if each.standing in (Standing.STEP, Standing.FIXED, Standing.THIS)
        and each.label not in parents
        and each.deeds
        and not (each.incidental and skips_incidental)
    ]
    latest = [e for e in members if e.section is members[-1].section or mention.is_tally]
    return [*agreeing, together(latest)] if len(latest) > 1 else agreeing


def _is_plainly_counted(variable: Variable) -> bool:
    """Not out of cards that were named before, which "them" would go on meaning."""
    return variable.standing is Standing.COUNTED and Among not in map(type, walk(variable.cards))


def _is_acted_on(variable: Variable) -> bool:
    is_effects = variable.standing is Standing.STEP and variable.section is Section.EFFECT
    return is_effects and not variable.incidental


def _came_from(variable: Variable, owner: Player | None, zone: str) -> bool:
    is_theirs = owner not in SIDES or variable.owner in (None, owner)
    return is_theirs and (not variable.groups or variable.was_in(zone))


def _went_to(variable: Variable, said: Place) -> bool:
    to = variable.to
    is_theirs = said.owner not in SIDES or variable.owner in (None, said.owner)
    return (
        to is not None
        and said.zone == to.zone
        and said.position in (None, to.position)
        and is_theirs
    )


def _is_this_by_its_place(variable: Variable) -> bool:
    is_itself = all(Among(This()) in group.filters for group in variable.groups)
    return is_itself and bool(variable.groups) and variable.label.isdigit()
