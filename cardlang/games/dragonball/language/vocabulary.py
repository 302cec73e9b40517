"""Dragon Ball's kinds of card and areas, and what its rules let them do."""

from cardlang.games.dragonball.language.notation import COLORS, TIMINGS
from cardlang.language.nodes import FIELD, Group, Is, Player, When
from cardlang.language.vocabulary import FORBIDDABLE, NOTICED, REPLACEABLE, Vocabulary

FIGHTERS = frozenset({"leader", "battle", "unison"})
DECK_CARDS = frozenset({"battle", "extra", "unison"})
ZONES = (
    "battle", "combo", "deck", "drop", "energy", "hand", "leader", "life", "unison", "warp",
    "z_deck", "z_energy",
)  # fmt: skip
"""What "all areas" are."""
Z_CARD = Is("class", "z")
BATTLE_STEPS = ("offense", "defense")
"""As happenings, they can only be forbidden: the step is then skipped."""
FACE_MODES = ("hidden_mode", "revealed_mode")
MODES = frozenset(Is("state", mode) for mode in ("rested", "active", *FACE_MODES))
"""Energy has these too."""
HIDING_PLACES = frozenset({"battle", "unison", "energy"})

HAS_STAT = {
    "z_cost": DECK_CARDS | FIGHTERS,
    "power": FIGHTERS, "cost": DECK_CARDS, "specified": DECK_CARDS,
    "combo_power": frozenset({"battle"}), "combo_cost": frozenset({"battle"}),
}  # fmt: skip


VOCABULARY = Vocabulary(
    kinds={
        "leader": "a Leader", "battle": "a Battle Card", "extra": "an Extra", "unison": "a Unison",
    },
    colors=COLORS,
    holds={
        **dict.fromkeys(ZONES, DECK_CARDS),
        **dict.fromkeys((FIELD, "leader", "z_deck", "under", "removed"), DECK_CARDS | FIGHTERS),
        "tokens": DECK_CARDS,
    },
    areas=ZONES,
    pays_with_own=True,
    in_play=frozenset({FIELD, "leader", "battle", "unison"}),
    discard="drop",
    shares_up_to=True,
    has_stat=HAS_STAT,
    unique=frozenset({"leader", "unison"}),
    used=frozenset({"extra"}),
    playable=frozenset({"battle", "unison"}),
    knockable=frozenset({"battle"}),
    activated_timings=frozenset(timing for timing in TIMINGS if "_" in timing),
    noticed=NOTICED | {"combo", "cover", "waive", "damage_start", "damage_end", *FACE_MODES},
    replaceable=REPLACEABLE,
    forbiddable=FORBIDDABLE | {"combo", *BATTLE_STEPS, *FACE_MODES},
    beside_field=frozenset({"energy", "combo"}),
    face_up_in=frozenset({"life", "z_deck"}),
    played_from=frozenset({"hand", "z_deck"}),
    own_modes=dict.fromkeys(FACE_MODES, frozenset({FIELD, *HIDING_PLACES})),
    resource="energy",
    tolled=frozenset({"attack", "play", "ability", "rest", "set_active"}),
    placed={"battle": "extra", "leader": "leader"},
    timing_events={
        "counter_play": When("playing", (Group(Player.OPPONENT),)),
        "counter_attack": When("attack", (Group(Player.OPPONENT),)),
        "counter_battle_attack": When("attack", (Group(Player.OPPONENT),)),
        "counter_counter": When("use", (Group(Player.OPPONENT),)),
    },
)  # fmt: skip
