"""Dragon Ball's words and house style."""

from cardlang.games.dragonball.language.notation import COLORS, TIMINGS
from cardlang.games.dragonball.language.paying import Z_COST
from cardlang.games.dragonball.language.vocabulary import VOCABULARY
from cardlang.language.nodes import FIELD, Can, Pay, SetStat
from cardlang.language.wording.style import ADJECTIVES, COMPLEMENTS, VERBS, Style, Words

_ADD = ("add", "to")

WORDS = Words(
    effect="skill",
    marker="marker",
    base="original",
    timings={**TIMINGS, "arrival": "Z-Stack"},
    stats={
        "cost": "energy cost", "combo_power": "combo power", "combo_cost": "combo cost",
        "specified": "specified cost", "z_cost": "Z-Energy cost",
    },
    aspects={"name": "card name", "character": "character name", "trait": "special trait"},
    brackets={"trait": "<<{}>>", "character": "<{}>", "name": "{{{}}}"},
    kinds={"leader": "Leader", "battle": "Battle Card", "extra": "Extra", "unison": "Unison"},
    zones={
        "hand": "hand", "deck": "deck", "drop": "Drop", "warp": "Warp", "life": "life",
        "energy": "energy", "z_energy": "Z-Energy", "z_deck": "Z-Deck", "battle": "Battle Area",
        "leader": "Leader Area", "unison": "Unison Area", "combo": "Combo Area",
        FIELD: "cards in play",
    },
    pile_nouns={"energy": "energy", "z_energy": "Z-Energy"},
    laid_out=VOCABULARY.in_play | {"combo", "energy", "z_energy"},
    arena="battle",
    marked="unison",
    purposes={Z_COST: "to pay the Z-Energy cost of {}"},
    placed=frozenset({"extra"}),
    refresh_phase="Charge Phase",
    draw_phase="Charge Phase",
    verbs={
        **VERBS, "ko": "KO {}", "combo": "use {} in a combo", "unmark": "remove a marker from {}",
        "rest": "switch {} to Rest Mode", "set_active": "switch {} to Active Mode",
        "face_up": "flip {} face-up", "face_down": "flip {} face-down",
        "hidden_mode": "switch {} to Hidden Mode", "revealed_mode": "switch {} to Revealed Mode",
        "refresh": "switch {} to Active Mode in the Charge Phase",
        "redirect": "switch the target of the attack to {}",
    },
    moves={
        "": ("place", "in"), "hand": _ADD, "life": _ADD, "z_energy": _ADD, "warp": ("send", "to"),
    },
    done={
        "that": "chosen", "knocked_out": "KO'd", "moved": "added", "trashed": "discarded",
        "rested": "switched to Rest Mode", "active": "switched to Active Mode",
        "hidden_mode": "switched to Hidden Mode", "revealed_mode": "switched to Revealed Mode",
    },
    adjectives={
        **ADJECTIVES, "textless": "skill-less", "multicolored": "multicolor",
        "monocolored": "mono-color", "printed textless": "originally skill-less",
        "hidden_mode": "Hidden Mode", "revealed_mode": "Revealed Mode",
    },
    complements={
        **COMPLEMENTS, "rested": "in Rest Mode", "active": "in Active Mode",
        "hidden_mode": "in Hidden Mode", "revealed_mode": "in Revealed Mode",
        "printed textless": "originally skill-less",
        "may_awaken": "free to awaken", "may_awaken_early": "free to awaken early",
    },
    changes={
        Can("combo_rested"): "can be used in a combo in Rest Mode",
        Can("combo_there"): "can be used in combos from there",
        Can("awaken"): "can activate its [Awaken] skill",
        SetStat("specified", 0): "be treated as if {} had no specified cost",
    },
)  # fmt: skip

STYLE = Style(
    this_span="the", during="for", gets="get", textless="no skills",
    defeats=("{ko} {} by attacking it", "{ko} {} in battle"),
    stays_rested=("can't be switched to Active Mode during {} Charge Phase",) * 2,
    denies=("kind", "class", "color", "trait", "character"),
    implied_tops=("life",),
    contracts=True, blends_colors=True, one_of=True, top_cards=True, short_subjects=True,
    chooses_first=True, cards_activate=True, blames_attacks=True, recounts=True,
    opens_with_moment=True,
)  # fmt: skip


def orbs(cost: Pay) -> str:
    more = f"({cost.more})" if cost.more or not (cost.colors or cost.variable) else ""
    colored = "".join(f"({color.capitalize()})" for color in sorted(cost.colors, key=COLORS.index))
    return colored + more + "(X)" * cost.variable
