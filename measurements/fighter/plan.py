"""What the shared tables measure in the fighter."""

from dataclasses import replace

from game.core.match.runner import Match
from game.core.plugins.game_entry import Sample
from game.fighter.entry import GAME
from measurements.fighter import habits, strangers
from measurements.opponents.plan import Matchup, Plan


def _countered_by(script: type[strangers.Plain]) -> Matchup:
    return Matchup("Plain", lambda setup: Match(replace(setup, player=strangers.from_file(script))))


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
    matchups={
        "pip": _countered_by(strangers.AgainstPip),
        "moss": _countered_by(strangers.AgainstMoss),
        "boulder": _countered_by(strangers.AgainstBoulder),
        "wisp": _countered_by(strangers.AgainstWisp),
        "bastion": _countered_by(strangers.AgainstBastion),
        "cinder": _countered_by(strangers.AgainstCinder),
    },
)
