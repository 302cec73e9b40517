"""Gives an action cards that it can be done to, and follows what it does to them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from cardlang.interpreter.attachments import is_from_under
from cardlang.interpreter.choices import rest_slot
from cardlang.interpreter.queries import parts_of, sources
from cardlang.interpreter.snapshots import THIS
from cardlang.interpreter.terms import is_count
from cardlang.interpreter.tokens import token_group
from cardlang.kernel.state import UNDER
from cardlang.language import nodes as n
from cardlang.language.filters import groups_of
from cardlang.language.tree import walk
from cardlang.trials.chance import Throw
from cardlang.trials.markers import MARKED, supply_markers
from cardlang.trials.piece_finder import EVERY, Finder
from cardlang.trials.pieces import (
    LENT,
    RESTED,
    TOKENS,
    TWO_SIDED,
    OwnedBy,
    Piece,
    Unbuildable,
    failing,
    only,
)

_A_FEW = 2
_MOST_SHOWN = 12
"""Of tokens and dice. The engine makes the rest, which no later step is planned for."""
_OPPOSITE = {"rested": "active", "active": "rested", "face_up": "face_down", "face_down": "face_up"}


def _counts_chosen(test: n.Compare) -> bool:
    """As "if 5 or more of them have different names" does."""
    groups = groups_of(getattr(test.left, "among", ()))
    return test.operator == ">=" and any(sources(groups))


class Supplier:
    def __init__(self, finder: Finder, ability: n.Ability) -> None:
        self.finder = finder
        self.ability = ability
        self.sketch = finder.sketch
        self.terms = finder.sketch.terms
        # "For every 3 cards trashed" does nothing with fewer.
        lots = [node.per for node in walk(ability) if isinstance(node, n.Scaled)]
        tests = [node for node in walk(ability) if isinstance(node, n.Compare)]
        lots += [it.right for it in tests if it.left == MARKED and isinstance(it.right, int)]
        lots += [it.right for it in tests if _counts_chosen(it) and isinstance(it.right, int)]
        self.any_number = max([_A_FEW, *lots])
        self._models: dict[int, list[Piece]] = {}

    def how_many(self, count: n.Quantity) -> tuple[int, int]:
        """The fewest cards with which the action acts, and how many to show it with."""
        for amount in (count.least, count.most):
            if not isinstance(amount, int | None):
                self.finder.amounts.raise_to(amount, 1, softly=True)
        least = max(self.finder.amounts.value(count.least or 0), 1)
        if count.most is None and count != n.ALL and self.sketch.choose(False, True):
            self.sketch.amount = least
            return least, least
        most = self.any_number if count.most is None else self.finder.amounts.value(count.most)
        return least, max(least, most)

    def supply(self, step: n.Step) -> None:
        sketch, terms, stager = self.sketch, self.terms, self.sketch.stager
        match step:
            case _ if stager.supply(self, step):
                pass
            case n.Move(cards, place):
                pieces = self._spent(step, cards, [only(stager.kinds_for(place.zone))])
                stager.carry(sketch, pieces, place)
            case n.KnockOut(cards):
                sketch.move(self.take(step, cards, [only(terms.knockable)]), terms.discard)
            case n.Play():
                self.play(step, terms.playable, step.mode == "rested")
            case n.Mark():
                supply_markers(self, step)
            case n.Flip(cards):
                for piece in self.take(step, cards, [TWO_SIDED]):
                    piece.now["flipped"] = not {**piece.demands.states, **piece.now}.get("flipped")
            case n.Swap(cards, "control"):
                self.take(step, cards, [only(terms.knockable)])
            case n.TakeControl(cards):
                for piece in self.take(step, cards, [only(terms.knockable | terms.marked)]):
                    if piece.owner == self.finder.actor and not piece.now.get("taken"):
                        sketch.insist(piece, LENT)
                    piece.now["taken"] = piece.owner != self.finder.actor
            case n.Roll(count, sides):
                self.finder.amounts.raise_to(count, 1)
                dice = min(self.finder.amounts.value(count), _MOST_SHOWN)
                sketch.throws.append(Throw.of(self.finder.actor, dice, sides))
            case n.Declare(aspect, among) if aspect != "cost":
                word = self.finder.declared(aspect, among)
                if not (among or aspect == "parity"):  # some card must have it
                    sketch.wanted_words.append(n.Is(aspect, word))
            case n.Use(cards, timing):
                pieces = self.take(step, cards, stager.usable(timing))
                sketch.move([] if timing else pieces, terms.discard)
            case n.SetState(cards, state):
                before = [n.Is("state", _OPPOSITE[state])] if state in _OPPOSITE else []
                flag = "face_up" if "face" in state else "rested"
                for piece in self.take(step, cards, before):
                    piece.now[flag] = state == flag
            case n.Attach(cards, host) if self._are_alike(cards):
                self._give(step, cards, host)
            case n.Attach(cards, host):
                itself = [sketch.this] if n.This() in parts_of(cards) else []
                holder = self.take(step, host, avoiding=itself)[0]
                sketch.cover(holder, self.take(step, cards, avoiding=[holder]))
            case n.Grant(changes=changes):
                self.make_felt(self.recipients(step, changes), changes)
            case n.Swap(cards=cards, stat=stat):
                self._set_apart(self.take(step, cards, self._having([stat])), stat)
            case n.Redirect(cards):
                self.take(step, cards, [n.Without(n.Is("state", "attacked"))])
            case _ if isinstance(step, n.CardStep):
                self.take(step, step.cards)

    def play(self, step: n.Play, kinds: Iterable[str], rested: bool) -> list[Piece]:
        finder, sketch = self.finder, self.sketch
        if group := token_group(step.cards):
            assert isinstance(step.cards, n.Select)
            made = range(min(self.how_many(step.cards.count)[1], _MOST_SHOWN))
            owner = finder.owners(group.owner or n.Player.ACTOR)[0]
            pieces = [sketch.add(owner, TOKENS, finder.filters(group), "token") for _ in made]
            self.assign(step, step.cards, pieces)
        else:
            pieces = self.take(step, step.cards, [only(kinds)])
        for piece in pieces:
            sketch.cast(piece)
            sketch.insist(piece, n.Is("kind", piece.kind))
            if step.paid:
                sketch.stager.charge(finder, piece)
            sketch.move([piece], sketch.stager.home(piece.kind), rested=rested)
        with suppress(Unbuildable):
            self.make_felt(pieces, step.changes)
        return pieces

    def _are_alike(self, cards: n.Target) -> bool:
        kinds = {f.value for f in walk(cards) if isinstance(f, n.Is) and f.aspect == "kind"}
        kinds |= {ref.kind for ref in walk(cards) if isinstance(ref, n.Ref)}
        return not kinds.isdisjoint(self.terms.alike)

    def _spent(self, step: n.Step, cards: n.Target, also: list[object]) -> list[Piece]:
        """Of cards that are all alike, a player gives up the rested ones first."""
        kinds = {f.value for f in walk(cards) if isinstance(f, n.Is) and f.aspect == "kind"}
        zones = {zone for g in walk(cards) if isinstance(g, n.Group) for zone in g.zones}
        if kinds and kinds <= self.terms.alike and zones <= {"field"}:
            with suppress(Unbuildable):
                return self.take(step, cards, [*also, RESTED])
        return self.take(step, cards, also)

    def take(
        self,
        step: n.Step,
        target: n.Target,
        also: Sequence[object] = (),
        avoiding: Sequence[Piece] = (),
    ) -> list[Piece]:
        found = self._found(self.sketch.stager.choosable(self.finder, target), also, list(avoiding))
        return self.assign(step, target, [piece for piece in found if piece not in avoiding])

    def assign(self, step: n.Step, target: n.Target, pieces: list[Piece]) -> list[Piece]:
        """These are the cards that the step will choose, and that later words will mean."""
        if not pieces:
            raise Unbuildable
        self.sketch.want(id(step), pieces)
        named, takes = self.finder.named, isinstance(step, n.Move | n.KnockOut | n.Play | n.Combo)
        for part in parts_of(target):
            for ref in sources(getattr(part, "among", (part,) * takes)):
                rest = rest_slot(ref.label)
                left = named.get(rest) or self.finder.cards(ref)
                named[rest] = [piece for piece in left if piece not in pieces]
            if part == n.This():
                named[THIS] = [self.sketch.this]
            if isinstance(part, n.Select) and part.label:
                named[part.label], named[rest_slot(part.label)] = list(pieces), list(pieces)
        return pieces

    def _found(self, target: n.Target, also: Sequence[object], taken: list[Piece]) -> list[Piece]:
        finder, sketch = self.finder, self.sketch
        if isinstance(target, n.Both):
            for part in target.parts:
                with suppress(Unbuildable):
                    taken = taken + self._found(part, also, taken)
            return taken
        if not isinstance(target, n.Select):
            return [piece for piece in finder.cards(target) if sketch.narrow(piece, also)]
        least, most = self.how_many(target.count)
        if target.at_random:
            sketch.reseed()
        recalled = [ref for ref in walk(self.ability) if isinstance(ref, n.Ref) and ref.owner]
        whose = [ref.owner for ref in recalled if ref.label == target.label]
        for group in (node for node in walk(self.ability) if isinstance(node, n.Group)):
            is_of_them = any(ref.label == target.label for ref in sources([group]))
            if is_of_them and group.owner and not group.zones:
                whose.append(group.owner)
        if n.Is("state", "yours") in walk(self.ability):
            whose.append(n.Player.YOU)
        if len(whose) > 0 and sketch.choose(True, False):  # "each of your cards K.O.'d this way"
            also = [*also, OwnedBy(finder.owners(whose[0])[0])]
        if self._asks_if_it_is_among(target.label):
            finder.favoured.append(sketch.this)
        if target.position:
            return self._at_end(target, most, also)
        if target.count == n.ALL:
            most, adding = sketch.choose((EVERY, most), (1, 1))
            found = finder.gather(
                target.among, 1, also, most=most, adding=adding, avoiding=taken, role="chosen"
            )
            self._leave_no_more(target.among[0], found[0])
            self._leave_one_shielded(target, found)
            return found
        most = sketch.choose(most, least) if most > least else most
        return finder.gather(target.among, least, also, most=most, avoiding=taken, role="chosen")

    def _leave_no_more(self, pool: n.Pool, taken: Piece) -> None:
        """All such cards of a stack are taken, so a later step needs one of another sort."""
        said = [each for each in getattr(pool, "filters", ()) if isinstance(each, n.Is)]
        if said and taken.zone == UNDER and self.sketch.choose(False, True):
            self.sketch.fashions.setdefault((taken.owner, UNDER), []).append(failing(*said))

    def _leave_one_shielded(self, target: n.Select, taken: list[Piece]) -> None:
        """For another choice of the text, which ignores a keyword that this one does not."""
        ignored = {node.ignoring for node in walk(self.ability) if isinstance(node, n.Select)}
        for keyword in sorted(ignored - {""}) if not target.ignoring else ():
            shield = [n.Is("keyword", keyword)]
            self.finder.gather(target.among, 0, shield, most=1, avoiding=taken, role="chosen")

    def _asks_if_it_is_among(self, label: str) -> bool:
        """As in "if you switched this card to Active Mode by this skill"."""
        groups = (node for node in walk(self.ability) if isinstance(node, n.Group))
        own = [group for group in groups if n.Among(n.This()) in group.filters]
        return any(ref.label == label for ref in sources(own))

    def _at_end(self, select: n.Select, count: int, also: Sequence[object]) -> list[Piece]:
        pool = select.among[0]
        if not isinstance(pool, n.Group) or not pool.zones:
            return self.finder.gather(select.among, 1, also, most=count, role="chosen")
        owner = self.finder.owners(pool.owner or n.Player.ACTOR)[0]
        zone = self.finder.zones(pool)[0]
        if select.position == "bottom" and (owner, zone) not in self.sketch.counted:
            lowest = [n.Is("state", "lowest")]
            # Those that earlier moves have put at the bottom lie lower still.
            pile = self.sketch.pile(owner, zone)
            pieces = [it for it in pile[::-1] if it.now.get("sunk") and it.start != zone][:count]
            pieces += [self.sketch.add(owner, zone, lowest) for _ in range(count - len(pieces))]
            for piece in pieces:
                piece.now["sunk"] = True
        else:
            pieces = self.sketch.top(owner, zone, count)
        for piece in pieces:
            piece.role = piece.role or "chosen"
            self.sketch.narrow(piece, [*self.finder.filters(pool), *also])
        return pieces

    def _give(self, step: n.Attach, cards: n.Target, host: n.Target) -> None:
        loose = [] if is_from_under(cards) else [n.Without(n.Is("state", "given"))]
        for holder in self.take(step, host, self._having(["power"])):
            with suppress(Unbuildable):
                pieces = self.take(step, cards, [*loose, OwnedBy(holder.owner)])
                self.sketch.cover(holder, pieces)

    # Lasting changes

    def _having(self, stats: Iterable[str]) -> list[object]:
        return [only(self.terms.has_stat.get(stat.removeprefix("base_"))) for stat in stats]

    def recipients(self, grant: n.Grant, changes: Sequence[n.Change]) -> list[Piece]:
        also = self._having(getattr(change, "stat", "") for change in changes)
        for change in changes:
            also += self.sketch.stager.suits(change, self.sketch.company.card.glossary)
        with suppress(Unbuildable):
            return self.take(grant, grant.cards, also)
        return self.take(grant, grant.cards)

    def make_felt(self, pieces: Sequence[Piece], changes: Sequence[n.Change]) -> None:
        """See to it that each change is by more than nothing, and has room to show."""
        self.finder.named["each"] = list(pieces[:1])
        for change in changes:
            if isinstance(change, n.Modify):
                self._modify(pieces, change)
            elif isinstance(change, n.SetStat):
                self._set(pieces, change)
            elif isinstance(change, n.Borrow | n.Copy):
                self.models(change, pieces)

    def models(self, change: n.Borrow | n.Copy, takers: Sequence[Piece]) -> list[Piece]:
        """The cards whose text is taken. A made-up one has some, and a power of its own."""
        if id(change) not in self._models:
            sketch, timing = self.sketch, getattr(change, "timing", "") or "activate_main"
            text = n.Is("keyword", "Blocker") if "keyword" in timing else n.Is("timing", timing)
            found = [
                each for each in self._found(change.cards, (), [*takers]) if each not in takers
            ]
            if not found:
                raise Unbuildable
            for piece in found:
                piece.role = piece.role or "chosen"
                sketch.cast(piece)
                sketch.narrow(piece, [text])
            if isinstance(change, n.Copy) and takers[0].start != TOKENS:
                self._set_apart([*takers, *found], "power")
            self._models[id(change)] = found
        return self._models[id(change)]

    def _modify(self, pieces: Sequence[Piece], change: n.Modify) -> None:
        finder, stat = self.finder, change.stat
        if isinstance(change.by, n.Scaled):
            # Twice over if there is room, to show that it scales.
            finder.amounts.raise_to(change.by.of, change.by.per)
            if self.sketch.choose(True, False):
                finder.amounts.raise_to(change.by.of, change.by.per * _A_FEW, softly=True)
        elif not isinstance(change.by, int):
            finder.amounts.raise_to(change.by, 1)
        by = finder.amounts.value(change.by)
        for piece in pieces:
            if by < 0 and not piece.face:
                piece.losses[stat] = piece.losses.get(stat, 0) - by
            piece.bonus[stat] = piece.bonus.get(stat, 0) + by

    def _set(self, pieces: Sequence[Piece], change: n.SetStat) -> None:
        if isinstance(change.to, n.StatOf | n.Utmost) and not is_count(change.to.stat):
            self._set_apart([*pieces, *self.finder.cards(change.to.cards)], change.stat)
        elif any(isinstance(node, n.StatOf) and is_count(node.stat) for node in walk(change.to)):
            self.finder.amounts.raise_to(change.to, 1, softly=True)
        value = self.finder.amounts.value(change.to)
        for piece in pieces:
            plain = change.stat.removeprefix("base_")
            if self.sketch.number_of(piece, plain) == value:
                self.sketch.narrow(piece, [n.Limit(plain, ">", value)])
            piece.bonus[plain] = value - self.sketch.pin(piece, f"base_{plain}")

    def _set_apart(self, pieces: Sequence[Piece], stat: str) -> None:
        """Equal numbers would hide a swap or a copy."""
        seen: list[int] = []
        for piece in sorted(pieces, key=lambda each: not each.face):
            if self.sketch.number_of(piece, stat.removeprefix("base_")) in seen:
                self.sketch.narrow(piece, [n.Without(n.Limit(stat, "==", seen[-1]))])
            seen.append(self.sketch.pin(piece, stat))
