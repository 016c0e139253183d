"""What the shared tables measure in the MOBA."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean, median

from ddalib.controller.debt import PLACING_ROUNDS
from game.core.plugins.game_entry import Sample
from game.lab.batch import Row
from game.moba.content.rival_file import MobaRival
from game.moba.entry import GAME
from game.moba.settings import MobaSettings
from measurements.moba import habits, hints, strangers
from measurements.opponents.plan import Matchup, Plan
from measurements.printing import percent

HEROES = ("Starcaller", "Ironhorn", "Swiftwind")


def first_tower_minutes(rows: Sequence[Row]) -> str:
    """The median time at which a tower first fell. A match with none counts as its whole length."""
    return f"{median(row['first_tower_s'] or row['seconds'] for row in rows) / 60:.1f}"


def _early_leader_wins(rows: Sequence[Row]) -> str:
    led = [row for row in rows if row["early_kills"]]
    kept = [(row["early_kills"] > 0) == (row["winner"] == "player") for row in led]
    return percent(fmean(kept) if kept else None)


def _from_the_third(rows: Sequence[Row]) -> str:
    """Wins from the third match on: in all, and then against each hero."""
    placed = [row for row in rows if row["round"] >= PLACING_ROUNDS]
    groups = [[row for row in placed if row["opponent_hero"] == name] for name in HEROES]
    whole, *parts = (
        percent(fmean(row["winner"] == "player" for row in each) if each else None)
        for each in (placed, *groups)
    )
    return f"{whole} ({', '.join(parts)})"


def _hero_share(rows: Sequence[Row]) -> str:
    return percent(fmean(row["hero_share"] or 0 for row in rows))


def _matchup(name: str, player: str, follower: type[hints.Follower]) -> Matchup:
    rival = GAME.rival(name)
    assert isinstance(rival, MobaRival)
    return Matchup(
        player, partial(hints.following, follower), MobaSettings(enemy_hero=rival.play.hero)
    )


PLAN = Plan(
    GAME,
    styles=(),
    strangers_module=strangers,
    strangers=("Lost", "Ordinary", "Pusher", "Defender"),
    newcomers=(
        *("beginner", "Lost", "fresh.Child", "fresh.Grandparent", "fresh.Tourist"),
        *("visitors.CautiousNewcomer", "visitors.ExcitedNewcomer"),
    ),
    sample=Sample(runs=6, rounds=11, pairs=25),
    first_matches=20,
    fixed_rounds=12,
    habits=habits.habits,
    habit_formats=habits.FORMATS,
    matchups={
        "bramble": _matchup("bramble", "skill:0.02", hints.CastsAtBramble),
        "grum": _matchup("grum", "skill:0.5", hints.LuresGrum),
        "tarn": _matchup("tarn", "skill:0.78", hints.BacksAwayFromTarn),
        "selene": _matchup("selene", "skill:1", hints.OutlastsSelene),
    },
    own_columns={
        "From the third": _from_the_third,
        "Early leader wins": _early_leader_wins,
        "First tower": first_tower_minutes,
        "Hero's share": _hero_share,
    },
)
