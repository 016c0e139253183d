"""The arena as the launcher, command line and experiments know it."""

from collections.abc import Mapping
from typing import Any

from game.core.match.dial import CONTROLLER_PARAMETERS
from game.core.plugins.game_entry import (
    ACCESSIBILITY,
    ADVANCED,
    EngineInfo,
    Game,
    OptionPage,
    Paper,
    Sample,
    StyleInfo,
    Yardstick,
)
from game.fps.actions import ACTIONS
from game.fps.content.rival_file import ArenaRival
from game.fps.settings import FpsSettings
from game.fps.snapshot import LATE_HP, TICKS_PER_SECOND

HOFFMANN = Paper(
    "Hoffmann", "A robot that learns which tactics work, and three ways to hold it back."
)
WEIGHTS = ("learning.reward", "learning.penalty")
PUBLISHED = (*WEIGHTS, "learning.policy", "learning.reflexes")


def _close(row: Mapping[str, Any]) -> bool:
    return bool(row["in_doubt"])


def _lively(row: Mapping[str, Any]) -> bool:
    return not row["timed_out"] and row["winner"] != "draw"


GAME = Game(
    name="fps",
    title="Arena",
    tagline="Duel a robot that rewrites its tactics",
    method="Dynamic scripting",
    how_to=(
        "Take the robot's 200 health before it takes yours. The first to four duels wins.",
        "The machine gun is steady. A rocket hits hard, and its blast hurts you too.",
        "Green packs restore health, and yellow boxes refill both weapons.",
        "If a violet power-up comes, its taker deals double damage and finds the other.",
        "Keep moving sideways, and stay clear of the barrels: they explode.",
        "The usual robot tries new tactics each duel, and keeps those that work on you.",
    ),
    ticks_per_second=TICKS_PER_SECOND,
    rounds_per_match=7,
    wins_needed=4,
    # A first-timer's estimate is the least steady, and is still a Rookie's.
    rank_scale=((0, 0), (0.2, 0.12), (1, 1)),
    rank_rounds=30,
    round_word="duel",
    settings=FpsSettings,
    options=(
        "arena",
        "mouse_sensitivity",
        "stick_sensitivity",
        OptionPage(
            ACCESSIBILITY,
            "Help with aiming, and with motion sickness.",
            ("aim_assist", "field_of_view"),
        ),
        OptionPage(
            ADVANCED,
            "Shorter duels, or other rules. Matches are then unranked.",
            ("duel_s", "rules"),
        ),
    ),
    ranked_only_if_usual=("duel_s", "rules", "rulebase"),
    has_tutorial=True,
    live_options=("mouse_sensitivity", "stick_sensitivity", "aim_assist", "field_of_view"),
    mouse_prompts=(("Mouse", "Look"),),
    pad_prompts=(("Right stick", "Look"),),
    actions=ACTIONS,
    engines=(
        EngineInfo(
            "adaptive",
            "Learns tactics against you, and sets its reaction and aim to keep duels even.",
            (*CONTROLLER_PARAMETERS, *WEIGHTS),
        ),
        EngineInfo("fixed", "The same rules at one strength. It learns nothing."),
        EngineInfo(
            "learning",
            "Keeps the tactics that work on you. It plays to win.",
            PUBLISHED,
            title="Dynamic scripting",
            paper=HOFFMANN,
        ),
        EngineInfo(
            "penalising",
            "Turns away from tactics that beat you too easily.",
            (*PUBLISHED, "learning.peak_step"),
            title="High-fitness penalising",
            paper=HOFFMANN,
        ),
        EngineInfo(
            "clipping",
            "The more it wins, the less it may favour its best tactics.",
            (*PUBLISHED, "learning.cap_step"),
            title="Weight clipping",
            paper=HOFFMANN,
        ),
        EngineInfo(
            "culling",
            "The more it wins, the more of its best tactics it must leave out.",
            (*PUBLISHED, "learning.cap_step"),
            title="Top culling",
            paper=HOFFMANN,
        ),
    ),
    styles=(
        StyleInfo("beginner", "A first-timer, who turns or walks but never both.", 0.1),
        StyleInfo("static", "The slides' static agent: the same rules in every duel.", 0.5),
        StyleInfo("rusher", "Runs straight in and fights at arm's length."),
        StyleInfo("camper", "Waits in a corner and shoots from where it stands."),
        StyleInfo("rocket", "Fires every rocket it can, then fetches more."),
        StyleInfo("hider", "Keeps out of sight and attacks in the last seconds."),
    ),
    yardstick=Yardstick(
        _close,
        f"the loser is level or ahead at some moment after either side is down to {LATE_HP} health",
        _lively,
        "one side wins by a knockout before time runs out",
        unfought=lambda row: bool(row["timed_out"]),
        usual_s=24,
        late_s=30,
    ),
    sample=Sample(runs=8, rounds=25, pairs=10),
    intro_s=2.8,
    outro_s=3.6,
    rival_model=ArenaRival,
)
