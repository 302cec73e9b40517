"""Dragon Ball's table, and its cards as a scenario writes them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, cast

from cardlang.cards import Back, Glossary
from cardlang.games.dragonball.language.notation import KEYWORDS, SKILLS, TIMINGS
from cardlang.games.dragonball.rules import energy
from cardlang.games.dragonball.rules.faces import COMPILER
from cardlang.games.dragonball.rules.keywords import ARRIVAL
from cardlang.games.dragonball.rules.terms import TERMS, SkillFace
from cardlang.games.dragonball.staging import (
    actions,
    events,
    keyword_changes,
    keywords,
    moves,
    paying,
    plays,
    skills,
    uses,
)
from cardlang.games.dragonball.staging import sample_text as sample
from cardlang.interpreter import areas
from cardlang.interpreter.faces import Face
from cardlang.interpreter.game import Game
from cardlang.language import nodes as n
from cardlang.language.filters import groups_of
from cardlang.language.tree import walk
from cardlang.trials import props
from cardlang.trials.battles import IN_BATTLE
from cardlang.trials.goals import Running, is_about_itself
from cardlang.trials.own_words import is_own_keyword
from cardlang.trials.piece_finder import Finder
from cardlang.trials.pieces import (
    ACTIVE,
    TWO_SIDED,
    YOU,
    Demands,
    Piece,
    StartsIn,
    Unbuildable,
    only,
)
from cardlang.trials.recollections import is_own_arrival
from cardlang.trials.sketch import Sketch
from cardlang.trials.stager import Stager

_DECK_CARDS = ("battle", "extra", "unison")
_FIGHTERS = TERMS.has_stat["power"]
_USUAL = {"combo_power": (5000, 5000), "markers": (2, 3)}
_NAMED = {*TIMINGS, *KEYWORDS, *SKILLS}
_Z_KEYWORDS = frozenset({"Z-Awaken", "Z-Stack"})
_Z_AREAS = ("z_deck", "battle", "unison", "under")
_LEADERS_POWER = 10000
_ITSELF = n.Among(n.This())
_ITSELF_UNDER = n.Group(n.Player.YOU, ("under",), (_ITSELF,))
_RED: dict[str, Any] = {"colors": ("red",)}


def _without_host(node: object) -> object:
    if not isinstance(node, n.Group):
        return node
    return replace(node, filters=tuple(f for f in node.filters if not isinstance(f, n.Under)))


def _comes_in(ability: n.Ability) -> bool:
    """Whether the ability is at work as its Z-Leader comes from the Z-Deck."""
    return getattr(ability, "timings", ()) == ARRIVAL or any(map(_tells_of_arrival, walk(ability)))


def _tells_of_arrival(node: object) -> bool:
    if isinstance(node, n.When):
        return (node.happens == "play" or node.to == "leader") and is_about_itself(node)
    return isinstance(node, n.Group) and "z_deck" in node.zones and _ITSELF in node.filters


def _says_where(ability: n.Ability) -> bool:
    return any(_ITSELF in getattr(node, "filters", ()) for node in walk(ability))


def _waives_trigger(sketch: Sketch, change: n.Waive) -> bool:
    """Such a skill, as [Revive] is, must be set off before its card is where the waiver works."""
    named = skills.named(sketch.face, change.skill) if change.of_skill else []
    return any(isinstance(each, n.Triggered) for each in named)


def _keeps_in_z_energy(change: n.Change | None) -> bool:
    return isinstance(change, n.Cannot) and change.event.origin == ("z_energy",)


def _changes_combos(part: object) -> bool:
    """Whether it is about other cards, which must first be used in a combo."""
    pools = getattr(part.cards, "among", ()) if isinstance(part, n.Grant) else ()
    groups = groups_of(pools)
    return any(group.zones == ("combo",) and _ITSELF not in group.filters for group in groups)


class DragonBallStager(Stager):
    game = "dragonball"
    terms = TERMS
    compiler = COMPILER
    homes: ClassVar = {kind: kind for kind in ("battle", "leader", "unison")} | {"extra": "battle"}
    kinds: ClassVar = {
        **dict.fromkeys(("hand", "deck", "life", "drop", "warp", "energy"), _DECK_CARDS),
        "z_energy": _DECK_CARDS,
        **dict.fromkeys(("combo", "tokens"), ("battle",)),
        **dict.fromkeys(("under", "z_deck"), (*_DECK_CARDS, "leader")),
        "battle": ("battle", "extra"),
        "leader": ("leader",),
        "unison": ("unison",),
    }
    field_order = ("battle", "leader", "unison")
    filled: ClassVar = {"life": 8, "deck": 20}
    stacked = ("deck",)
    vital = ("deck", "life")
    capacity: ClassVar = {"leader": 1, "unison": 1}
    numbers: ClassVar = {"power": (15000, 15000), "cost": (3, 3)}
    nouns: ClassVar = {"battle": "fighter"}
    token_name = "Ash Token"
    timings = TIMINGS
    attacked_timing = "[Auto] When your opponent attacks,"
    samples_by_category: ClassVar = {
        "battle": _RED | {"cost": 3, "power": 15000, "combo_cost": 0, "combo_power": 5000},
        "extra": _RED | {"cost": 1},
        "leader": _RED | {"power": 10000, "back": Back("Sample, Awakened", 15000)},
        "unison": _RED | {"power": 15000},
        "z-battle": _RED | {"cost": 1, "z_cost": 1, "power": 15000},
        "z-extra": _RED | {"cost": 1, "z_cost": 1},
        "z-leader": _RED | {"z_cost": 1, "power": 20000},
        "z-unison": _RED | {"z_cost": 1, "power": 15000},
    }

    as_run = staticmethod(skills.as_run)
    occasions = staticmethod(skills.occasions)
    choosable = staticmethod(keyword_changes.with_widened)
    supply = staticmethod(actions.supply)
    by_skill = staticmethod(uses.by_skill)
    activate = staticmethod(moves.activate)
    bring_about = staticmethod(events.bring_about)
    charge = staticmethod(moves.charge)
    timing_line = staticmethod(sample.timing_line)
    demonstrate = staticmethod(keywords.demonstrate)

    def deck_rule(self, ability: n.Ability) -> n.DeckRule | None:
        if isinstance(ability, n.Keyword):
            return keywords.deck_rule(ability.name)
        return super().deck_rule(ability)

    def usual_place(self, face: Face) -> str:
        stays = "Field" in face.keywords or cast(SkillFace, face).is_z
        return "hand" if face.kind == "extra" and not stays else self.home(face.kind)

    def start_for(self, zone: str, filters: Sequence[object] = ()) -> str:
        if zone != "combo":
            return zone
        return "battle" if n.TOKEN in filters or StartsIn("battle") in filters else "hand"

    def has_brought(self, event: n.When, pool: n.Pool | None) -> bool:
        is_combo = event.happens == "combo" and event.origin in (("hand",), ("battle",))
        return is_combo and not event.cause and getattr(pool, "zones", ()) == ("combo",)

    def is_fit_for(self, real: Face, part: Piece) -> bool:
        """A Z-Card takes only a part that calls for it, in an area where it can be."""
        demands = part.demands
        if not cast(SkillFace, real).is_z:
            is_spare = part.start == "z_deck" and not demands.states.get("face_up")
            return not is_spare and super().is_fit_for(real, part)
        is_called = demands.values("name") or "z" in demands.values("class")
        return bool(is_called) and part.start in _Z_AREAS and real.kind in demands.kinds

    def bring_in(self, sketch: Sketch, piece: Piece) -> None:
        """A card in a Combo Area is used in the battle under way, before anything else in it."""
        if not (move := moves.last_battle(sketch)):
            raise Unbuildable
        sketch.insist(piece, moves.COMBOS)
        piece.role = piece.role or "combo"
        moves.in_battle(move, piece.owner).insert(0, piece)
        for _ in range(sketch.pin(piece, "combo_cost") if piece.face else 0):
            sketch.add(piece.owner, "energy", [ACTIVE]).now["rested"] = True

    def wait_for(self, sketch: Sketch, moment: n.Moment) -> None:
        if moment.at == "battle_end":
            sketch.move([piece for piece in sketch.pieces if piece.zone == "combo"], "drop")

    def has_room(self, sketch: Sketch, owner: int, zone: str) -> bool:
        if zone == "combo":
            return moves.last_battle(sketch) is not None
        return super().has_room(sketch, owner, zone)

    def printed(self, face: Face) -> Demands:
        face = cast(SkillFace, face)
        counts = Counter(aspect for aspect, _ in face.traits)
        numbers = {"specified": len(face.orbs), "traits": counts["trait"]}
        numbers["characters"] = counts["character"]
        demands = super().printed(face)
        bounds = {**demands.bounds, **{stat: (value, value) for stat, value in numbers.items()}}
        if not face.can_combo:
            bounds["combo_power"] = (-1, -1)
        return replace(demands, bounds=bounds)

    def usual(self, piece: Piece, stat: str) -> tuple[int, int]:
        if (piece.kind, stat) == ("leader", "power"):
            return _LEADERS_POWER, _LEADERS_POWER
        if stat == "markers" and piece.kind != "unison":
            return 0, 1
        return _USUAL.get(stat) or super().usual(piece, stat)

    def usable(self, timing: str) -> list[object]:
        return [only(["extra"]), n.Is("timing", timing or "activate_main")]

    def bearers(self, aspect: str, value: str) -> frozenset[str] | None:
        if aspect == "keyword" and (value in SKILLS or value in ("Field", "Union")):
            return None if value == "Overlord" else frozenset({uses.bearer(value)})
        if aspect == "keyword" and value in ("Blocker", "Critical", "Servant"):
            return _FIGHTERS
        return None

    def suits(self, change: n.Change, words: Glossary) -> list[object]:
        if (
            isinstance(change, n.Negate)
            and change.skill != "this"
            and not is_own_keyword(words, change.skill)
        ):
            aspect = "timing" if change.skill in TIMINGS else "keyword"
            return [n.Is(aspect, change.skill if change.skill in _NAMED else "Critical")]
        if (
            isinstance(change, n.Discount)
            and change.skill in ("", "specified")
            and change.by.colors
        ):
            return [n.Is("color", change.by.colors[0]), n.Limit("specified", ">=", 1)]
        if isinstance(change, n.Waive) and change.skill == "use":
            return [only(["extra"])]
        if isinstance(change, n.Modify) and change.stat == "z_cost":
            return [n.Limit("z_cost", ">=", 1)]
        if isinstance(change, n.Modify | n.SetStat) and change.stat.startswith("combo"):
            return [moves.COMBOS]
        if isinstance(change, n.SetStat) and change.stat == "specified":
            return [n.Limit("specified", ">=", 1)]
        if isinstance(change, n.Cannot) and change.event.happens == "set_active":
            return [n.Is("state", "rested")]
        return super().suits(change, words)

    # Writing the position

    def brief_fields(self, piece: Piece) -> dict[str, Any] | None:
        is_plain = replace(piece.demands, has=(), states={}) == Demands(_DECK_CARDS)
        colors = piece.demands.values("color")
        if piece.start != "energy" or piece.role or not is_plain:
            return None
        name = f"{'/'.join(colors).title()} Energy"
        is_brief = len(piece.demands.has) == len(colors) and set(piece.demands.states) <= {"rested"}
        return ({"name": name, "colors": colors} if colors else {}) if is_brief else None

    def card_fields(self, sketch: Sketch, piece: Piece, lines: list[str]) -> dict[str, Any]:
        demands, states = piece.demands, piece.demands.states
        words = demands.values("keyword")
        is_z = piece.start == "z_deck" and not states.get("face_up")
        is_z = is_z or "z" in demands.values("class") or "z_cost" in demands.bounds
        is_z = is_z or not _Z_KEYWORDS.isdisjoint(words)
        real = sketch.company.namesakes(demands)
        is_z = is_z or (piece.start in _Z_AREAS and {it.category[:2] for it in real} == {"z-"})
        stays = piece.kind == "extra" and (piece.start == "battle" or uses.is_field(sketch, piece))
        if stays and not (is_z or "Field" in words):
            words.append("Field")
        words += ["Critical"] * (bool(states.get("keyworded")) and not words)
        samples = [
            *map(sample.keyword_line, words),
            *map(sample.timing_line, demands.values("timing")),
        ]
        samples += [sample.mention_line(*trait) for trait in demands.has if " " in trait[0]]
        if not (samples or lines) and states.get("textless") is False:
            samples.append(sample.timing_line("activate"))
        fields: dict[str, Any] = {"text": "\n".join(samples + lines)}
        for aspect in ("character", "trait"):
            said = demands.values(aspect)
            missing = sketch.number_of(piece, f"{aspect}s") - len(said)
            fields[f"{aspect}s"] = said + [*self.samples(aspect)][: max(missing, 0)]
        if is_z:
            z_cost = sketch.number_of(piece, "z_cost") if "z_cost" in demands.bounds else 0
            fields |= {"category": f"z-{piece.kind}", "z_cost": z_cost}
        if "combo_power" in demands.bounds or "combo_cost" in demands.bounds:
            power = sketch.number_of(piece, "combo_power")
            is_open = demands.bounds.get("combo_power") == (0, None)
            fields["combo_cost"] = sketch.number_of(piece, "combo_cost")
            fields["combo_power"] = _USUAL["combo_power"][0] if is_open else power
        if orbs := sketch.number_of(piece, "specified"):
            fields["specified"] = {next(iter(demands.values("color")), "red"): orbs}
            fields["cost"] = max(sketch.number_of(piece, "cost"), orbs)
        if piece.kind == "unison":
            fields["cost"] = "X"
        return fields

    def card_state(self, sketch: Sketch, piece: Piece, under: list[Any]) -> dict[str, Any]:
        is_z = "z" in piece.demands.values("class") or (
            piece.face and cast(SkillFace, piece.face).is_z
        )
        if not (under and piece.start == "leader" and is_z):
            return {}
        printed = (
            card for each in under for card in ([each] if isinstance(each, dict) else [{}] * each)
        )
        cards = [{"category": "battle", **each} for each in printed]
        has_leader = any(each["category"] == "leader" for each in cards)
        return {"under": cards if has_leader else [1, *cards]}

    def finish_side(self, sketch: Sketch, owner: int, side: dict[str, Any]) -> None:
        cards = side.get("energy")
        if isinstance(cards, list) and all(
            isinstance(each, dict) and list(each) == ["name", "colors"] and len(each["colors"]) == 1
            for each in cards
        ):
            side["energy"] = dict(Counter(each["colors"][0] for each in cards))

    def player_facts(self, game: Game, player: int) -> dict[str, Any]:
        rested = [card.rested for card in game.state.piles[player]["energy"]]
        modes = {"active": rested.count(False), "rested": rested.count(True)}
        return {"energy": modes, "energy_markers": energy.markers(game, player)}

    def show_side(self, game: Game, player: int) -> dict[str, str]:
        sorts: Counter[str] = Counter()
        for card in game.state.piles[player]["energy"]:
            printed = game.definition(card.uid)
            is_plain = printed.name.endswith(("Blank", "Energy"))
            name = "/".join(printed.colors) if is_plain else printed.name
            sorts[f"{name or 'blank'}{' (hidden)' * card.hidden}{' (rested)' * card.rested}"] += 1
        sorts["marker"] = energy.markers(game, player)
        return {"energy": ", ".join(f"{count} {sort}" for sort, count in (+sorts).items())}

    # Moves

    def place(self, finder: Finder, ability: n.Ability, part: object = None) -> None:
        sketch = finder.sketch
        is_leader = sketch.face.kind == "leader" and not sketch.speaker
        if (
            is_leader
            and _ITSELF_UNDER in map(_without_host, walk(ability))
            and not sketch.is_placed
        ):
            self.attach(finder, ability)
        elif is_leader and not _comes_in(ability):
            sketch.place_this("leader")
        change = finder.planner.goal.change
        is_own = getattr(part, "cards", None) == n.This() and not sketch.is_placed
        if is_own and (_keeps_in_z_energy(change) or isinstance(change, n.Lend)):
            part = ability  # a condition says where it is
        elif is_own and isinstance(change, n.Widen) and change.skill not in ("Overlord", "Swap"):
            sketch.place_this("z_deck" if change.skill == "Z-Stack" else "hand")
        if isinstance(change, n.Discount) and not sketch.is_placed and n.This() in walk(part):
            paying.place_for(finder, change.skill)
        is_barred = isinstance(change, n.Cannot) and change.event in plays.own_bans(part)
        if is_barred and not sketch.is_placed:
            sketch.place_this(sketch.choose("hand", "drop"))
        if is_own and areas.waives_own_cost(part) and not isinstance(change, n.Waive):
            part = None  # only a waiver of the card's own cost works from the hand
        elif is_own and isinstance(change, n.Waive) and change.of_skill:
            paying.place_for(finder, change.skill)
            part = None
        if isinstance(change, n.Waive) and not sketch.is_placed and _waives_trigger(sketch, change):
            self.provoke(finder, n.When("ko", (n.This(),)))
        if part and not sketch.is_placed and n.This() not in walk(part) and _says_where(ability):
            part = sketch.choose(part, ability)
        if sketch.is_placed or not isinstance(ability, Running):
            super().place(finder, ability, part)
            if _changes_combos(part):
                moves.any_battle(finder, YOU)
            return
        is_arrival = isinstance(ability, n.Activated) and ability.timings == ARRIVAL
        recalled = [node.event for node in walk(ability) if isinstance(node, n.Happened)]
        arrivals = [event for event in recalled if is_own_arrival(event, TERMS)]
        awaited = getattr(ability, "events", ())
        causes = [node for node in walk(awaited) if isinstance(node, n.Cause)]
        is_own_doing = any(cause.how == "effect" and n.This() in cause.source for cause in causes)
        is_state = any(event.happens == "state" for event in awaited)
        is_open = is_arrival or is_own_doing or (is_state and sketch.choose(False, True))
        if is_open or any(map(is_about_itself, (*awaited, *arrivals))):
            return  # the event says where it is
        works = [zones for each, zones in skills.routines(sketch.face) if each.compiled is ability]
        zones, usual = frozenset().union(*works), self.home(sketch.face.kind)
        possible = [zone for zone in sorted(zones) if sketch.face.kind in self.kinds_in(zone)]
        zone = usual if usual in zones else sketch.choose(*possible or ["hand"])
        if zone == "combo" and any(event.happens in IN_BATTLE for event in awaited):
            return  # it joins the battle that the event brings
        if zone == "combo":
            moves.combo(finder, sketch.place_this("hand"))
        elif zone == "under":
            self.attach(finder, ability)
        else:
            sketch.place_this(zone)

    def exercise(self, finder: Finder, piece: Piece, change: n.Change) -> None:
        lacks_battle = moves.needs_battle(finder.planner.ability) and piece.zone != "combo"
        if isinstance(change, n.Modify | n.SetStat | n.Gain) and lacks_battle:
            moves.any_battle(finder, YOU)
        if isinstance(change, n.Can) and change.permission == "awaken":
            if not piece.face:
                finder.sketch.insist(piece, TWO_SIDED, n.Is("keyword", "Awaken"))
            finder.sketch.during(YOU)
            finder.sketch.moves.append({"activate": piece, "skill": "Awaken"})
        elif (
            isinstance(change, n.Discount)
            and change.times != 1
            and not finder.amounts.value(change.times)
        ):
            finder.amounts.raise_to(change.times, 1)
            self.exercise(finder, piece, replace(change, times=1))
        elif isinstance(change, n.Waive) and piece.face and _waives_trigger(finder.sketch, change):
            finder.planner.steps(change.cost, is_needed=True)
        elif isinstance(change, n.Fund):
            paying.stand_in(finder, piece, change)
        elif (
            isinstance(change, n.Discount)
            and change.skill not in ("", "specified")
            and not piece.face
        ):
            paying.use_priced(finder, piece, change.skill, change.by)
        elif isinstance(change, n.Lend | n.Widen):
            keyword_changes.exercise(finder, piece, change)
        elif isinstance(change, n.Modify) and change.stat == "z_cost" and piece.face:
            self.provoke(finder, n.When("play", (n.This(),)), by_rules=True)
        elif isinstance(change, n.Can) and change.permission == "use_markers_twice":
            keyword_changes.use_markers_twice(finder, piece)
        elif isinstance(change, n.Can) and change.permission == "share_area":
            keyword_changes.share_area(finder, piece, change)
        elif isinstance(change, n.Can) and change.permission == "combo_there":
            moves.combo(finder, piece)
        elif isinstance(change, n.Can) and change.permission == "combo_rested":
            moves.combo(finder, finder.sketch.insist(piece, n.Is("state", "rested")))
        else:
            super().exercise(finder, piece, change)
            if _keeps_in_z_energy(change):  # a condition may ask that it is there
                finder.sketch.move([piece], piece.start)

    def paying(self, piece: Piece, itself: tuple[n.Pool, ...], skill: str) -> n.When:
        if piece.zone == "z_deck" and skill in ("", "specified"):  # a Z-Extra is played too
            return n.When("play", itself)
        return super().paying(piece, itself, skill)

    def boost(self, finder: Finder, piece: Piece, change: n.Change) -> None:
        assert piece.face
        if isinstance(change, n.Modify) and change.stat == "power":
            gain = f"get {change.by:+} power"
        elif isinstance(change, n.Gain):
            gain = f"gain [{change.value}]"
        else:
            raise Unbuildable
        cards = f"{sample.NOUNS[piece.kind]}s"
        props.prop(finder, YOU).text.append(f"[Permanent] All of your {cards} {gain}.")

    def finish(self, finder: Finder) -> None:
        plays.play_newcomers(finder)
        plays.lift_own_bans(finder)
        moves.pay_debts(finder)


STAGER = DragonBallStager()
