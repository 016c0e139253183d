"""What the shared tables measure in the fighter."""

from game.core.plugins.game_entry import Sample
from game.fighter.entry import GAME
from measurements.fighter import habits, strangers
from measurements.fighter.hints import with_the_hint
from measurements.opponents.plan import Matchup, Plan

# For each rival, the player who wins about half against the plain opponent at its strength.
EQUALS = {
    "pip": "beginner",
    "moss": "skill:0.05",
    "boulder": "skill:0.3",
    "wisp": "skill:0.55",
    "bastion": "skill:0.8",
    "cinder": "skill:1",
}

PLAN = Plan(
    GAME,
    styles=("brawler", "zoner", "turtle", "tactician"),
    strangers_module=strangers,
    strangers=("Grandparent", "Child", "Casual", "Masher", "Spammer", "Runaway", "Reflex"),
    newcomers=("beginner", "Grandparent", "Child"),
    sample=Sample(runs=10, rounds=15, pairs=60),
    first_matches=20,
    fixed_rounds=20,
    habits=habits.habits,
    habit_formats=habits.FORMATS,
    matchups={rival: Matchup(player, with_the_hint) for rival, player in EQUALS.items()},
)
