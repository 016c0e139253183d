"""The MOBA's entry in the arcade."""

from collections.abc import Mapping
from typing import Any

from game.core.match.dial import CONTROLLER_PARAMETERS
from game.core.plugins.game_entry import EngineInfo, Flag, Game, Paper, Sample, StyleInfo, Yardstick
from game.moba.actions import ACTIONS
from game.moba.content.rival_file import MobaRival
from game.moba.settings import TICKS_PER_SECOND, MobaSettings

SILVA = Paper("Silva et al.", "Three opponents, and a rule for switching among them.")

# What makes a match close, and lively, for the fairness tests. Both are judgements.
CLOSE_S, LIVELY_EVENTS = 270, 4


def _is_close(row: Mapping[str, Any]) -> bool:
    return bool(0 < row["player_towers"] < row["towers"] and row["seconds"] >= CLOSE_S)


def _is_lively(row: Mapping[str, Any]) -> bool:
    return bool(row["deaths"] > 0 and row["deaths"] + row["towers"] >= LIVELY_EVENTS)


GAME = Game(
    name="moba",
    title="Ancient Siege",
    tagline="March with your creeps and topple their ancient",
    method="Level switching",
    how_to=(
        "Destroy the ancient, the great crystal behind the enemy's towers.",
        "Your little soldiers are creeps. Follow them, and let them take a tower's shots. "
        "Your hero attacks whatever is in range.",
        "Fighting brings levels and spells. The last hit on an enemy creep brings gold, "
        "and gold buys items.",
        "Fell the warden in the river, and it marches for you. When you are hurt,"
        " drink a potion or go home to the fountain.",
    ),
    ticks_per_second=TICKS_PER_SECOND,
    rounds_per_match=1,
    settings=MobaSettings,
    options=("map", "scheme", "hints", "auto_learn"),
    has_tutorial=True,
    actions=ACTIONS,
    engines=(
        EngineInfo(
            "adaptive",
            "Climbs a ladder of nine levels to keep the match even, and remembers you.",
            (*CONTROLLER_PARAMETERS, "ladder.hysteresis", "ladder.hold_s"),
        ),
        EngineInfo("fixed", "Adaptation off: it plays at a strength that you choose."),
        EngineInfo(
            "switcher",
            "Switches among the three below when one side gains faster.",
            ("switcher.beta", "switcher.period_s"),
            title="Level switching",
            paper=SILVA,
        ),
        EngineInfo("easy", "Attacks, defends towers, and retreats under 30% health.", paper=SILVA),
        EngineInfo("regular", "Easy, with items and potions.", paper=SILVA),
        EngineInfo("hard", "Regular, with spells, and it hunts your hero.", paper=SILVA),
    ),
    styles=(
        StyleInfo("easy", "The paper's easy agent, on the player's side."),
        StyleInfo("regular", "The paper's regular agent, on the player's side."),
        StyleInfo("hard", "The paper's hard agent, on the player's side."),
        StyleInfo("beginner", "Clicks every second or two, and never shops, heals or casts."),
        StyleInfo("brawler", "Goes for the enemy hero at almost any odds."),
        StyleInfo("farmer", "Kills creeps and leaves the enemy hero alone."),
        StyleInfo("hider", "Waits behind its towers and comes out at the last moment."),
    ),
    yardstick=Yardstick(
        _is_close,
        "it lasts 4:30, and each side fells a tower",
        _is_lively,
        "a hero dies, and deaths and towers come to at least four",
        unfought=lambda row: row["ending"] != "siege",
        usual_s=400,
        late_s=240,
    ),
    live_options=("scheme", "hints", "auto_learn"),
    pad_prompts=(("Right stick", "Aim a spell"),),
    round_word="match",
    rank_rounds=4,
    sample=Sample(runs=4, rounds=12, pairs=5),
    intro_s=3.5,
    outro_s=5.0,
    rival_model=MobaRival,
    flags=(Flag("hero", "mage, bruiser, archer, or a hero's YAML file"),),
)
