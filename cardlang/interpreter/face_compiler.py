"""Compiles a card into its Faces: as printed, as a copy, and with abilities that it has gained."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import fields, replace
from functools import lru_cache
from typing import ClassVar, assert_never

from cardlang.cards import CardDefinition
from cardlang.interpreter import areas
from cardlang.interpreter.faces import Allowance, Face, Origin, Text, Usable
from cardlang.interpreter.needs import note_needs
from cardlang.interpreter.queries import EVERY
from cardlang.interpreter.steps import StepCompiler
from cardlang.interpreter.terms import Terms
from cardlang.interpreter.tokens import design_of, token_group
from cardlang.language import nodes as n
from cardlang.language.parser import Parser
from cardlang.language.parsing.tokens import name_key, split_signature
from cardlang.language.tree import walk

_REMEMBERED = 8192


class FaceCompiler(ABC):
    """A game extends it with what its cards print, and with where its abilities work."""

    terms: ClassVar[Terms]
    numbers_both_sides: ClassVar[bool] = False
    """Whether each side's `abilities` are those of both, the front's first."""

    def __init__(self) -> None:
        remembered = lru_cache(_REMEMBERED)
        self.front = remembered(self._front)
        self.copied = remembered(self._copied)
        self.hidden = remembered(self.face_down)
        self.extended = remembered(self._extended)
        self.keyword = remembered(self._keyword)
        self.gifts = remembered(self._gifts)
        self.reach = remembered(self._reach)

    @property
    @abstractmethod
    def parser(self) -> Parser: ...

    @abstractmethod
    def read(self, card: CardDefinition, back: bool) -> tuple[n.Ability, ...]: ...

    def blank(self, side: CardDefinition) -> Face:
        """With its numbers, and no abilities yet."""
        return Face(side, (), side.category, side.cost, side.power, side.counter)

    def printed(self, face: Face) -> Mapping[str, Iterable[str]]:
        """By aspect, what other text can ask about it."""
        side = face.side
        return {
            "name": (side.name,), "color": side.colors, "type": side.types,
            "attribute": side.attributes, "number": (side.id,),
        }  # fmt: skip

    def face_down(self, front: Face) -> Face:
        """What is left of a card that is `hidden`."""
        face = Face(front.definition, (), "hidden", 0, 0, 0, is_token=front.is_token)
        face.front = front
        return face

    def timings(self, ability: n.Ability) -> Iterable[str]:
        return getattr(ability, "timings", ())

    def add(self, face: Face, ability: n.Ability, origin: Origin) -> None:
        """Compile one ability, and index it where it works."""
        compiler, name = StepCompiler(self.terms, origin), f"skill {origin.key}"
        compiler.labels = frozenset({name, "non-keyword", *self.timings(ability)})
        compiler.labels |= headings(ability)
        if limit := getattr(ability, "limit", 0):
            compiler.allowances = (Allowance("copies", name, limit),)
        zones = compiler.zones = areas.elsewhere(ability, self.terms)
        match ability:
            case n.Activated(timings):
                routine = compiler.routine(ability)
                for timing in timings:
                    face.activated.setdefault(timing, []).append(routine)
                if away := zones - self.terms.in_play:
                    face.usable.append(Usable(routine, timings, away))
            case n.Triggered() | n.Replacement():
                for kind, listener in compiler.listeners(ability):
                    at = areas.listens_from(ability, kind, listener, zones, self.terms)
                    at |= areas.where_marked(kind, listener, origin.text)
                    areas.add_listener(face, ability, kind, listener, at, self.terms)
            case n.Permanent():
                static = compiler.lasting.static(ability)
                areas.add_static(face, ability, static, zones or self.terms.in_play, self.terms)
            case n.Keyword() | n.Alias() | n.DeckRule() | n.Setting() | n.TokenRule():
                pass  # read when the face is made, the deck is checked and the game is set up
            case _:
                assert_never(ability)

    # Faces

    def _front(
        self,
        card: CardDefinition,
        is_token: bool = False,
        model: Text | None = None,
        keywords: tuple[Text, ...] = (),
    ) -> Face:
        """A token can have a `model`'s text in place of its own, and further keywords."""
        text = model or self._text(card, back=False)
        if more := tuple(ability for keyword in keywords for ability in keyword.abilities):
            text = replace(text, abilities=more + text.abilities)
        front = self._side(card, text, is_token)
        if card.back:
            before = text.abilities * self.numbers_both_sides
            prefix = "" if self.numbers_both_sides else "back "
            back = self._side(card.sides[1], self._text(card, back=True), is_token, before, prefix)
            back.definition, back.front = card, front
            front.other_side, back.other_side = back, front
            front.recalls = back.recalls = front.recalls | back.recalls
            if self.numbers_both_sides:
                front.abilities = back.abilities
        return front

    def _text(self, card: CardDefinition, back: bool) -> Text:
        abilities = self.read(card, back)
        both = abilities + (self.read(card, not back) if card.back else ())
        return Text(abilities, card, tuple(each for each in both if isinstance(each, n.TokenRule)))

    def _side(
        self,
        side: CardDefinition,
        text: Text,
        is_token: bool,
        before: tuple[n.Ability, ...] = (),
        prefix: str = "",
    ) -> Face:
        face = self.blank(side)
        face.text, face.abilities, face.has_text = text, before, bool(text.abilities)
        printed = self.printed(face).items()
        face.traits = frozenset((of, name_key(value)) for of, values in printed for value in values)
        if is_token:
            face.is_token = True
            face.traits |= {("class", "token"), ("name", name_key(f"{side.name} Token"))}
        self._take_on(face, text, prefix, first=len(before))
        return face

    def _copied(self, own: Face, side: CardDefinition, text: Text) -> Face:
        """It is still the kind of card that it was, and a token only if it was one."""
        side = replace(side, category=own.side.category, back=None)
        face = self._side(side, text, own.is_token, prefix=f"copy {text.digest} ")
        face.front = own.front
        return face

    def _extended(self, plain: Face, gifts: tuple[Text, ...]) -> Face:
        """Abilities that are gained twice are had twice, and a keyword once."""
        face = copy(plain)
        for each in fields(face):
            if isinstance(held := getattr(face, each.name), dict):
                setattr(face, each.name, {key: copy(item) for key, item in held.items()})
            elif isinstance(held, list):
                setattr(face, each.name, list(held))
        times: Counter[str] = Counter()
        for gift in gifts:
            name = gift.keyword or gift.digest
            times[name] += 1
            if not (gift.keyword and (times[name] > 1 or gift.keyword in face.keywords)):
                self._take_on(face, gift, f"{name} {times[name]} ")
        face.gained = len(face.abilities) - len(plain.abilities)
        return face

    def _take_on(self, face: Face, text: Text, prefix: str, first: int = 0) -> None:
        """A keyword that is gained stays out of `keywords`: the table of effects has it."""
        numbered = list(enumerate(text.abilities, len(face.abilities)))
        face.abilities += text.abilities
        for index, ability in numbered:
            if isinstance(ability, n.Keyword):
                is_gained = ability is text.abilities[0] and bool(text.keyword)
                self._note_keyword(face, index, ability, is_gained)
            face.keywords |= frozenset(getattr(ability, "headings", ()))
            face.traits |= {("timing", name_key(timing)) for timing in self.timings(ability)}
            if isinstance(ability, n.Alias):
                aspects = () if ability.values else ability.aspect.split("/")
                face.traits |= {(ability.aspect, name_key(value)) for value in ability.values}
                face.traits |= {(aspect, EVERY) for aspect in aspects}
                face.gives_traits |= not ability.values
        note_needs(face, text.abilities, self.terms.pending)
        for place, (index, ability) in enumerate(numbered, first):
            self.add(face, ability, Origin(index, f"{prefix}{place}", text, ability))

    def _note_keyword(self, face: Face, index: int, keyword: n.Keyword, is_gained: bool) -> None:
        whole = face.part_of.get(index)
        face.part_of.update({index + 1 + part: keyword.name for part in range(keyword.parts)})
        if is_gained:
            face.part_of[index] = keyword.name
            return
        if whole and keyword.name not in face.keywords:
            face.part_of[keyword.name] = whole
        elif not whole:
            face.part_of.pop(keyword.name, None)
        face.keywords |= self.terms.with_family(keyword.name)

    # What can be gained

    def _keyword(self, text: Text, name: str) -> Text:
        """A keyword that the text names, with what it means if the text's set defines it."""
        parser = self.parser.knowing(text.author.own_words)
        parts = parser.custom.meaning(name, None, parser) if name in parser.custom else ()
        return replace(text, abilities=(n.Keyword(name, parts=len(parts)), *parts), keyword=name)

    def _gifts(self, text: Text, timing: str = "") -> tuple[Text, ...]:
        """The text as another card gains it: each keyword by itself, and then the rest."""
        if timing == "keyword":
            return tuple(gift for gift in self.gifts(text) if gift.keyword)
        if timing:
            timed = [each for each in text.abilities if timing in self.timings(each)]
            return (replace(text, abilities=tuple(timed)),) * bool(timed)
        gifts, others, left = [], [], text.abilities
        while left:
            first, size = left[0], 1 + getattr(left[0], "parts", 0)
            if isinstance(first, n.Keyword):
                gifts.append(replace(text, abilities=left[:size], keyword=first.name))
            elif not _keeps_borrowing(first, text):
                others.append(first)
            left = left[size:]
        return (*gifts, *[replace(text, abilities=tuple(others))] * bool(others))

    def _reach(self, front: Face) -> frozenset[Face]:
        """Its sides, and a face for each token and each gained ability that can come of them."""
        faces = {front, front.other_side or front}
        waiting = [(face, face.text) for face in faces]
        met: set[object] = set()
        while waiting:
            face, text = waiting.pop()
            for node in walk(text.abilities):
                found = []
                for gift in self._given_by(node, text):
                    face.reshapes = True
                    if gift.digest not in met:
                        met.add(gift.digest)
                        found.append((self.extended(front, (gift,)), gift))
                face.reshapes |= isinstance(node, n.Borrow | n.Copy)
                if isinstance(node, n.Play) and (group := token_group(node.cards)):
                    card, keywords = design_of(group, text, self.terms)
                    if (card.name, card.text, keywords) not in met:
                        met.add((card.name, card.text, keywords))
                        had = tuple(self.keyword(text, name) for name in keywords)
                        token = self.front(card, True, None, had)
                        found += [(each, each.text) for each in {token, token.other_side or token}]
                waiting += found
                faces.update(each for each, _ in found)
        return frozenset(faces)

    def _given_by(self, node: object, text: Text) -> list[Text]:
        match node:
            case n.Acquire(abilities):
                return [replace(text, abilities=abilities, keyword="", is_quoted=True)]
            case n.Gain("keyword", name) if text.author.glossary.keywords:
                keyword = self.keyword(text, name)
                return [keyword] * (len(keyword.abilities) > 1)
        return []


def headings(ability: n.Ability) -> frozenset[str]:
    """The names of a set's keywords by which the ability can be lost."""
    said = getattr(ability, "headings", ())
    return frozenset((*said, *(split_signature(heading)[0] for heading in said)))


def _keeps_borrowing(ability: n.Ability, text: Text) -> bool:
    """Such an ability is not itself borrowed, or two cards would lend to each other for ever."""
    borrows = any(isinstance(node, n.Borrow) for node in walk(ability))
    return borrows and isinstance(ability, n.Permanent) and not text.is_quoted
