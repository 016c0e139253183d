"""The whack-a-mole's entry in the catalog."""

from dataclasses import replace

from game.core.config.documents import Document
from game.core.plugins.game_entry import (
    ACCESSIBILITY,
    ADVANCED,
    ActivityInfo,
    EngineInfo,
    Game,
    OptionPage,
    Paper,
    Sample,
    StyleInfo,
)
from game.mole.actions import CONTROLS
from game.mole.settings import (
    AssistSettings,
    AttentionSettings,
    DeviceSettings,
    LimitSettings,
    MoleSettings,
)
from game.mole.snapshot import TICKS_PER_SECOND

GARCIA = Paper("Garcia et al.", "Moles whose time and distance are bred to suit you.")
# What takes the place of Whack among the prompts, where nothing is pressed.
UNPRESSED = {"touch": ("Touch", "Whack a mole"), "dwell": ("Rest", "On a mole, to whack it")}
SCANNING = "Your switch: choose the lit row, and then the lit hole"


def _section(name: str, model: type[Document]) -> tuple[str, ...]:
    return tuple(f"{name}.{field}" for field in model.model_fields)


def _suit_prompts(settings: MoleSettings, usual: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """The prompts for this way of selecting. With a switch, nothing is moved or pointed at."""
    whack = CONTROLS.label("whack")
    if settings.selection == "switch":
        return [
            (keys if settings.own_switch else keys.removeprefix("Click / "), SCANNING)
            for keys, does in usual
            if does == whack
        ]
    if instead := UNPRESSED.get(settings.selection):
        return [instead if does == whack else (keys, does) for keys, does in usual]
    return usual


_ACCESSIBILITY = OptionPage(
    ACCESSIBILITY,
    "Play without clicking, and help for a weak or shaky hand.",
    (
        "selection",
        "dwell_s",
        "scan_s",
        "hands_free_menus",
        OptionPage(
            "A weak or shaky hand",
            "Enlarge small movements, and smooth out shaking.",
            _section("assist", AssistSettings),
        ),
        OptionPage(
            "Range and time",
            "Where moles may appear, and for how long.",
            _section("limits", LimitSettings),
        ),
        OptionPage(
            "An overlooked side",
            "More moles on one side, with cues.",
            _section("attention", AttentionSettings),
        ),
        OptionPage(
            "Stick and keys",
            "How a stick or the keys move the mallet.",
            _section("device", DeviceSettings),
        ),
    ),
)

_CALM = Game(
    name="mole",
    title="Whack-a-mole",
    tagline="Quick hand or shaky one, the moles keep your pace",
    method="Reach model and evolution",
    how_to=(
        "Whack each mole before its ring runs out.",
        "Quick, long reaches score most. A streak adds a bonus, and golden moles count double.",
        "Swinging all over scores nothing, and a pause ends your streak.",
        "The game learns your pace in every direction, so a few will always get away.",
        "Options has a calm theme, play without clicking, and help for a weak or shaky hand.",
    ),
    ticks_per_second=TICKS_PER_SECOND,
    rounds_per_match=60,
    settings=MoleSettings,
    options=(
        "theme",
        "board",
        _ACCESSIBILITY,
        OptionPage(ADVANCED, "The number of holes.", ("grid",)),
    ),
    has_tutorial=True,
    activities=(
        ActivityInfo(
            "Rush", "Three lives and several moles at once, from your own pace to ever faster."
        ),
    ),
    live_options=(
        "theme",
        "assist.dead_zone",
        *_section("device", DeviceSettings),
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
            "Tries five pairs of time and distance, and breeds from the one that suits you best.",
            ("evolution.k_t", "evolution.k_d", "evolution.k_e"),
            paper=GARCIA,
        ),
        EngineInfo(
            "staircase",
            "One time for every hole: shorter after a hit, longer after a miss.",
            ("staircase.step",),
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
    suit_prompts=_suit_prompts,
    round_word="mole",
    success_word="hits",
    targets=(0.9, 0.75, 0.6),
    ramp_rounds=150,
    sample=Sample(runs=10, rounds=120),
    intro_s=0,
    outro_s=0,
    rank_rounds=60,
    # A reach of two holes in 2.4 s, 1.4 s, 1 s, 0.5 s and 0.38 s.
    rank_scale=((0, 0), (0.3, 0.06), (0.48, 0.2), (0.6, 0.44), (0.83, 0.86), (0.92, 1)),
)

RUSH = replace(
    _CALM,
    room="rush",
    title="Whack-a-mole Rush",
    engines=(EngineInfo("rush", "Waves that start at your own pace, and get ever faster."),),
    rounds_per_match=1,
    round_word="run",
    success_word="wins",
    columns_shown=("winner", "seconds", "pace_s", "wave", "lives", "best_streak", "score"),
    outro_s=2.2,
)

GAME = replace(_CALM, variants=(RUSH,))
