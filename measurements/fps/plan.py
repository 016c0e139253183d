"""What the shared tables measure in the arena."""

from functools import partial

from game.core.match.contracts import COMMON_STYLE, PlayerContext
from game.core.match.runner import Match
from game.core.match.seats import PLAYER
from game.core.match.seeds import derive
from game.core.match.setup import Setup
from game.core.plugins.game_entry import Sample
from game.fps.entry import GAME
from game.fps.players.person import Style
from game.fps.players.styles import SimulatedPlayer
from measurements.fps import habits, strangers
from measurements.opponents.plan import Matchup, Plan


def in_style(style: Style, setup: Setup) -> Match:
    """The setup's match, with its simulated player keeping their skill but in another style."""
    match, seed = Match(setup), derive(setup.seed, "player")
    context = PlayerContext(COMMON_STYLE, seed, setup.settings, setup.level, match.skill)
    match.seats[PLAYER] = SimulatedPlayer(context, style)
    return match


def _matchup(player: str, counter: Style) -> Matchup:
    return Matchup(player, partial(in_style, counter))


PLAN = Plan(
    GAME,
    styles=("static", "rusher", "camper", "rocket"),
    strangers_module=strangers,
    strangers=("Fumbler", "Turret", "Rocketeer", "Regular", "Ace"),
    newcomers=("beginner", "Fumbler"),
    sample=Sample(runs=6, rounds=32, pairs=100),
    first_matches=12,
    fixed_rounds=100,
    habits=habits.habits,
    habit_formats=habits.FORMATS,
    # Each skill is one that the default engine rates near the rival's strength.
    matchups={
        "rivet": _matchup("skill:0", Style(range=9, rockets_per_s=10, sidesteps=4)),
        "heron": _matchup("skill:0.42", Style(rockets_per_s=10)),
        "mortar": _matchup("skill:0.7", Style(stride=0.4, sidesteps=2)),
        "vesper": _matchup("skill:1", Style(range=1.5)),
    },
)
