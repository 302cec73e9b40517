"""One Piece's words and house style."""

from cardlang.games.onepiece.language.notation import TIMINGS
from cardlang.language.nodes import FIELD
from cardlang.language.wording.style import ADJECTIVES, COMPLEMENTS, VERBS, Style, Words

WORDS = Words(
    effect="effect",
    marker="counter",
    base="base",
    timings=TIMINGS,
    stats={"counter": "Counter"},
    aspects={"name": "card name"},
    brackets={"type": "{{{}}}", "attribute": "<{}>", "name": "[{}]"},
    labelled=("type", "attribute"),
    kinds={
        "leader": "Leader", "character": "Character", "stage": "Stage", "event": "Event",
        "don": "DON!!",
    },
    resources=("don",),
    zones={
        "hand": "hand", "deck": "deck", "trash": "trash", "life": "Life cards", FIELD: "field",
        "cost": "cost area", "characters": "Character area", "stage": "Stage area",
        "leader": "Leader area", "don_deck": "DON!! deck",
    },
    pile_nouns={"life": "Life card"},
    arena="characters",
    refresh_phase="Refresh Phase",
    draw_phase="Draw Phase",
    verbs={**VERBS, "ko": "K.O. {}", "given": "give a DON!! card to {}"},
    moves={"": ("add", "to")},
    done={
        "knocked_out": "K.O.'d", "moved": "returned", "that": "selected", "active": "set as active",
    },
    adjectives={**ADJECTIVES, "rested": "rested", "active": "active", "given": "given"},
    complements=COMPLEMENTS,
)  # fmt: skip

STYLE = Style(
    minus="−", at_most="equal to or less than", at_least="equal to or more than", more="more than",
    for_each="for every", until="so that", among="from among", on_top="at", everyone="each player",
    owners=("the owner's", "the owner's"),
    harmed="your opponent's Life",
    also_attacks="can also attack",
    marks="put {} on {}",
    textless="no base effect",
    skill_of="the {} of {}",
    includes="a {aspect} including {quoted}",
    defeats=("battle and {ko}'s {}", "{ko} {} in battle"),
    stays_rested=(
        "do not become active in {} Refresh Phases", "will not become active in {} Refresh Phase",
    ),
    alias="also treat this card's {aspect} as {values} according to the rules",
    copies=(
        "you may have any number of this card in your deck",
        "you may have up to {} copies of this card in your deck",
    ),
    calls_itself_by_kind=True, names_field=True, says_card=True, terse_lists=True,
    implies_rest=True, selects=True, trashes=True, gives=True, avoids_otherwise=True,
)  # fmt: skip
