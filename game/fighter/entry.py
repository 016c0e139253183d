"""The fighter's entry in the catalog."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.core.match.dial import CONTROLLER_PARAMETERS
from game.core.plugins.game_entry import (
    ActivityInfo,
    EngineInfo,
    Flag,
    Game,
    Paper,
    Sample,
    StyleInfo,
    Yardstick,
)
from game.fighter.actions import ACTIONS, HALF_A_KEYBOARD, OWN_DEVICE
from game.fighter.content.model_card import model_note
from game.fighter.content.rival_file import FighterRival
from game.fighter.content.state_names import BASELINE
from game.fighter.settings import USUAL_HERO, FighterSettings

# The engines that no menu offers, because a person or a dummy has the opponent's seat.
VERSUS, DUMMY = "versus", "dummy"

# The fairness tests' marks for a round, as shares of full health. Both are judgements.
CLOSE_MARGIN = 0.15
LIVELY_SHARE = 1 / 3

DEMEDIUK = Paper(
    "Demediuk et al.", "Tree searches that aim for an even fight, and one that does not."
)
MOON = Paper("Moon et al.", "Tree searches that aim for a feeling, as a model predicts it.")

_SEARCH = ("search.iterations", "search.delay_ticks", "search.playout_ticks", "search.exploration")
_REACTIVE = ("outcome.target_lead", *_SEARCH)
_PROACTIVE = ("outcome.band", "outcome.hold_s", "outcome.widening", *_REACTIVE[:3])
_PLAYER_STATE = ("player_state.iterations", "player_state.exploration", "search.delay_ticks")


def is_close(row: Mapping[str, Any]) -> bool:
    return bool(abs(row["margin"]) <= CLOSE_MARGIN)


def health_removed(row: Mapping[str, Any]) -> float:
    """The share of both fighters' health that a round took."""
    return float(1 - (row["player_hp"] + row["opponent_hp"]) / (2 * row["max_hp"]))


def is_lively(row: Mapping[str, Any]) -> bool:
    return row["winner"] != "draw" and health_removed(row) >= LIVELY_SHARE


def _state_engine(state: str, title: str, aim: str) -> EngineInfo:
    about = f"Picks the move after which a model predicts that {aim}."
    return EngineInfo(state, about, _PLAYER_STATE, partial(model_note, state), title, MOON)


GAME = Game(
    name="fighter",
    title="Fighter",
    tagline="First to two, against a fighter who keeps up with you",
    method="Monte Carlo tree search",
    how_to=(
        "You are {hero}, on the left. Win a round by knockout, or on health when time is up.",
        "Punch and kick change with the direction you hold. Chain punch, kick, forward + punch.",
        "Guard standing against overheads and crouching against lows. Throw to break a throw.",
        "Specials and signature moves spend energy. Save it past the white mark for your super.",
    ),
    ticks_per_second=60,
    rounds_per_match=3,
    wins_needed=2,
    settings=FighterSettings,
    options=("stage", "back_guards", "motions"),
    has_tutorial=True,
    activities=(
        ActivityInfo("Versus", "Fight a friend, with a handicap that gives you both a game."),
        ActivityInfo("Dojo", "Train on a dummy, and clear the chain drills.", trains=True),
    ),
    live_options=("back_guards", "motions"),
    actions=ACTIONS,
    more_controls=(*OWN_DEVICE, *HALF_A_KEYBOARD),
    engines=(
        EngineInfo(
            "adaptive",
            "Finds your skill between rounds, learns your habits, and holds your share of wins.",
            (*CONTROLLER_PARAMETERS, *_SEARCH[:2]),
        ),
        EngineInfo("fixed", "The same opponent, held at one strength.", _SEARCH[:2]),
        EngineInfo(
            "mcts",
            "Plain tree search. It plays to win.",
            (*_SEARCH, "search.depth"),
            title="MCTS",
            paper=DEMEDIUK,
        ),
        EngineInfo(
            "csas",
            "Ranks its moves, and plays higher or lower in the ranking as it trails or leads.",
            ("csas.step", "csas.period_ticks", *_SEARCH[:2]),
            title="CSAS",
            paper=DEMEDIUK,
        ),
        EngineInfo(
            "rosas",
            "Searches to win, then picks the move that evens up health.",
            _REACTIVE,
            title="ROSAS",
            paper=DEMEDIUK,
        ),
        EngineInfo(
            "posas",
            "Searches to win, then picks any move that keeps health close.",
            _PROACTIVE,
            title="POSAS",
            paper=DEMEDIUK,
        ),
        EngineInfo(
            "true-rosas",
            "Searches for equal health from the start.",
            _REACTIVE,
            title="True ROSAS",
            paper=DEMEDIUK,
        ),
        EngineInfo(
            "true-posas",
            "Searches for close health from the start.",
            _PROACTIVE,
            title="True POSAS",
            paper=DEMEDIUK,
        ),
        EngineInfo(
            BASELINE,
            "Keeps health close: the baseline for the four agents that follow.",
            ("outcome.band", *_PLAYER_STATE),
            title="HP agent",
            paper=MOON,
        ),
        _state_engine("challenge", "Challenge agent", "you feel challenged"),
        _state_engine("competence", "Competence agent", "you feel capable"),
        _state_engine("valence", "Valence agent", "your mood is good"),
        _state_engine("flow", "Flow agent", "you are absorbed"),
    ),
    styles=(
        StyleInfo("beginner", "Presses something every second or two, and never guards.", 0.0),
        StyleInfo("random", "Presses anything at all.", 0.0),
        StyleInfo("brawler", "Rushes in swinging and seldom guards.", 0.4),
        StyleInfo("zoner", "Keeps its distance, with projectiles and long kicks.", 0.5),
        StyleInfo("turtle", "Guards, waits, and punishes mistakes.", 0.6),
        StyleInfo("tactician", "Spaces, mixes highs with lows, and chains its blows.", 0.85),
        StyleInfo("hider", "Keeps away, and strikes in the last second.", 0.7),
    ),
    yardstick=Yardstick(
        is_close,
        "the two end within 15% of full health",
        is_lively,
        "there is a winner, and at least a third of all health is lost",
        lambda row: bool(row["player_hp"] and row["opponent_hp"]),
        usual_s=40.0,
        late_s=84.0,
    ),
    rival_model=FighterRival,
    usual_hero=USUAL_HERO,
    flags=(Flag("hero", f"{USUAL_HERO} (the default), or any rival's name"),),
    sample=Sample(runs=4, rounds=20, pairs=10),
    intro_s=1.8,
    outro_s=3.6,
)
