"""One Piece's kinds of card and areas, and what its rules let them do."""

from cardlang.games.onepiece.language.notation import KEYWORDS
from cardlang.language.nodes import FIELD, REMOVED, Group, Player, This, When
from cardlang.language.vocabulary import FORBIDDABLE, NOTICED, REPLACEABLE, Vocabulary

FIGHTERS = frozenset({"leader", "character"})
DECK_CARDS = frozenset({"character", "event", "stage"})

VOCABULARY = Vocabulary(
    kinds={
        "leader": "a Leader", "character": "a Character", "stage": "a Stage", "event": "an Event",
        "don": "a DON!! card",
    },
    colors=("red", "green", "blue", "purple", "black", "yellow"),
    holds={
        "leader": frozenset({"leader"}), "characters": frozenset({"character"}),
        "stage": frozenset({"stage"}), **dict.fromkeys(("cost", "don_deck"), frozenset({"don"})),
        FIELD: FIGHTERS | {"stage", "don"},
        **dict.fromkeys(("hand", "deck", "trash", "life"), DECK_CARDS),
        **dict.fromkeys(("under", REMOVED, "tokens"), DECK_CARDS),
    },
    areas=("characters", "deck", "hand", "leader", "life", "stage", "trash"),
    in_play=frozenset({FIELD, "leader", "characters", "stage", "cost"}),
    discard="trash",
    has_stat={"power": FIGHTERS, "cost": DECK_CARDS, "counter": frozenset({"character"})},
    unique=frozenset({"leader", "stage"}),
    used=frozenset({"event"}),
    playable=frozenset({"character", "stage"}),
    knockable=frozenset({"character", "stage"}),
    activated_timings=frozenset({"activate_main", "main", "counter", "trigger"}),
    noticed=NOTICED | {"given", "life_out"},
    replaceable=REPLACEABLE,
    forbiddable=FORBIDDABLE | {"given"},
    resource="don",
    stacks=frozenset({"deck", "life"}),
    own_zones=frozenset({"don_deck"}),
    timing_events={
        "on_ko": When("ko", (This(),)), "on_block": When("block", (This(),)),
        "on_opponents_attack": When("attack", (Group(Player.OPPONENT),)),
    },
    text_needs_field=True,
    off_field_timings=frozenset({"on_ko", "trigger", "main", "counter"}),
    never_in_play=frozenset({"event"}),
    passive_keywords=frozenset(KEYWORDS),
)  # fmt: skip
