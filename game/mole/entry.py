"""The whack-a-mole's entry in the catalog."""

from dataclasses import replace

from game.core.plugins.game_entry import EngineInfo, Game, Sample, StyleInfo
from game.mole.actions import CONTROLS
from game.mole.settings import (
    AssistSettings,
    AttentionSettings,
    DeviceSettings,
    LimitSettings,
    MoleSettings,
)
from game.mole.snapshot import TICKS_PER_SECOND

_CALM = Game(
    name="mole",
    title="Whack-a-mole",
    tagline="Quick hand or shaky one, the moles keep your pace",
    method="Reach model and evolution",
    how_to=(
        "Whack each mole before its ring runs out.",
        "Quick, long reaches score most. A streak adds a bonus, and golden moles count double.",
        "The game learns your pace in every direction, so a few will always get away.",
        "Game options has a calm theme, play without clicking, and help for a weak or shaky hand.",
    ),
    ticks_per_second=TICKS_PER_SECOND,
    rounds_per_match=60,
    settings=MoleSettings,
    options=(
        "theme",
        "grid",
        "board",
        "selection",
        "dwell_s",
        "scan_s",
        "hands_free_menus",
        *(f"assist.{name}" for name in AssistSettings.model_fields),
        *(f"device.{name}" for name in DeviceSettings.model_fields),
        *(f"limits.{name}" for name in LimitSettings.model_fields),
        *(f"attention.{name}" for name in AttentionSettings.model_fields),
    ),
    live_options=(
        "theme",
        "assist.dead_zone",
        *(f"device.{name}" for name in DeviceSettings.model_fields),
    ),
    columns_shown=("hit", "target", "deadline", "reach_s", "points", "rank_points"),
    actions=CONTROLS.actions,
    engines=(
        EngineInfo(
            "adaptive",
            "Learns your pace in each direction and your range, and holds your hit rate.",
            ("adaptive.feedback", "adaptive.drift", "adaptive.probe_share"),
        ),
        EngineInfo(
            "fixed",
            "No adjustment: any hole, always for the same time.",
            ("staircase.slowest_s", "staircase.quickest_s"),
        ),
        EngineInfo(
            "evolution",
            "Garcia and others: five chromosomes of time and distance; the fittest breeds.",
            ("evolution.k_t", "evolution.k_d", "evolution.k_e"),
            title="Breeds its moles",
        ),
        EngineInfo(
            "staircase",
            "One time for every hole: shorter after a hit, longer after a miss.",
            ("staircase.step",),
            title="Quicker after a hit",
        ),
    ),
    styles=(
        StyleInfo("weak-sided", "Three times slower when moving left."),
        StyleInfo("limited-range", "Cannot reach the far left or the top."),
        StyleInfo("tremor", "Shakes five times a second, and often presses beside the mole."),
        StyleInfo("noisy", "Very uneven in timing and aim."),
        StyleInfo("lapsing", "Looks away for a second or two on one mole in ten."),
        StyleInfo("combined", "Weak-sided, limited in range, shaky and lapsing at once."),
        StyleInfo("fitts", "Takes the time that Fitts's law gives for a mouse."),
        StyleInfo("steady", "Exactly the same reaction and smooth movement every time."),
        StyleInfo("slowing", "Takes twice as long over everything after 60 moles."),
        StyleInfo("resting", "Lets go of the controls for moles 61 to 70."),
        StyleInfo("profile1", "The paper's profile 1: quick across, very slow up and down."),
        StyleInfo("profile2", "The paper's profile 2: very slow across, quick up and down."),
        StyleInfo("profile3", "The paper's profile 3: slow in every direction."),
        StyleInfo("profile4", "The paper's profile 4: middling speed, and 3 s to react."),
        StyleInfo("profile5", "The paper's profile 5: quick, but 3 s to react."),
        StyleInfo("schedule-rise", "The paper's first schedule: quicker every 250 moles."),
        StyleInfo("schedule-fall", "The paper's second schedule: quicker, then very slow."),
    ),
    mouse_prompts=(("Mouse", "Move the mallet"),),
    pad_prompts=(("Left stick", "Move the mallet"),),
    round_word="mole",
    success_word="hits",
    targets=(0.9, 0.75, 0.6),
    ramp_rounds=150,
    sample=Sample(runs=10, rounds=120),
    intro_s=0,
    outro_s=0,
    rank_rounds=30,
    # A reach of two holes in 2.4 s, 1.4 s, 1 s, 0.5 s and 0.38 s.
    rank_scale=((0, 0), (0.3, 0.06), (0.48, 0.2), (0.6, 0.44), (0.83, 0.86), (0.92, 1)),
)

RUSH = replace(
    _CALM,
    room="rush",
    title="Whack-a-mole Rush",
    engines=(EngineInfo("rush", "No adjustment: set waves, timed by the player's pace."),),
    rounds_per_match=1,
    round_word="run",
    success_word="wins",
    columns_shown=("winner", "seconds", "pace_s", "wave", "lives", "best_streak", "score"),
    outro_s=2.2,
)

GAME = replace(_CALM, variants=(RUSH,))
