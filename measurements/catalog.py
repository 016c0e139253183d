"""Every table, by the name that the command takes.

To add one, write a function whose name ends in ``_table`` and give it a line here. The first line
of its docstring describes it in the list. Its parameter ``game`` takes GAME, and each other
parameter becomes an option.
"""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import NamedTuple

WITH_AN_OPPONENT = ("fighter", "fps", "moba")
EVERY_GAME = (*WITH_AN_OPPONENT, "mole")


class Table(NamedTuple):
    """Where a table's function is, within this package, and the games that it can be run for."""

    place: str
    games: tuple[str, ...] = ()

    def load(self) -> Callable[..., None]:
        """Import its function. Tables of memory must not pay for the imports of the others."""
        function: Callable[..., None] = resolve_name(f"measurements.{self.place}")
        return function


TABLES = {
    "on-target": Table("opponents.targets:on_target_table", WITH_AN_OPPONENT),
    "rank": Table("opponents.rank:rank_table", WITH_AN_OPPONENT),
    "leaving": Table("opponents.rank:leaving_table", WITH_AN_OPPONENT),
    "fairness": Table("opponents.fairness:fairness_table", WITH_AN_OPPONENT),
    "strangers": Table("opponents.fairness:strangers_table", WITH_AN_OPPONENT),
    "newcomers": Table("opponents.fairness:newcomers_table", WITH_AN_OPPONENT),
    "pairs": Table("opponents.pairs:pairs_table", WITH_AN_OPPONENT),
    "first-pairs": Table("opponents.pairs:first_pairs_table", WITH_AN_OPPONENT),
    "strength": Table("opponents.fixed:strength_table", WITH_AN_OPPONENT),
    "rivals": Table("opponents.fixed:rivals_table", WITH_AN_OPPONENT),
    "advice": Table("opponents.coaching:advice_table", ("fighter", "fps")),
    "reviews": Table("opponents.coaching:reviews_table", ("fighter", "fps")),
    "controller": Table("controller.targets:targets_table"),
    "controller-rules": Table("controller.rules:rules_table"),
    "boss": Table("library.levels:boss_table"),
    "hardness": Table("library.levels:hardness_table"),
    "hardness-drift": Table("library.levels:drift_table"),
    "moves": Table("fighter.tables:moves_table"),
    "fresh": Table("fighter.tables:fresh_table"),
    "motionless": Table("fighter.tricks:motionless_table"),
    "keys": Table("fighter.tricks:keys_table"),
    "trailing": Table("fighter.tricks:trailing_table"),
    "ladder": Table("fighter.tricks:ladder_table"),
    "characters": Table("fighter.tables:characters_table"),
    "versus": Table("fighter.tables:versus_table"),
    "state-agents": Table("fighter.player_state:agents_table"),
    "state-planted": Table("fighter.player_state:planted_table"),
    "state-shuffled": Table("fighter.player_state:shuffled_table"),
    "state-agreement": Table("fighter.player_state:agreement_table"),
    "luck": Table("fps.tables:luck_table"),
    "arena-motionless": Table("fps.motionless:motionless_table"),
    "power-up": Table("fps.power_up:power_up_table"),
    "siege-top": Table("moba.ends:top_table"),
    "siege-bottom": Table("moba.ends:bottom_table"),
    "heroes": Table("moba.tables:heroes_table"),
    "builds": Table("moba.builds:builds_table"),
    "opponent-levels": Table("moba.tables:opponent_levels_table"),
    "siege-tips": Table("moba.tips:help_table"),
    "siege-reviews": Table("moba.tips:reviews_table"),
    "reach-model": Table("mole.reach_model:reach_model_table"),
    "reach-changes": Table("mole.reach_model:changes_table"),
    "mole-score": Table("mole.score:score_table"),
    "rush": Table("mole.rush:rush_table"),
    "rush-tricks": Table("mole.rush:tricks_table"),
    "mole-tips": Table("mole.tips:tips_table"),
    "marks": Table("classroom.marks:marks_table", WITH_AN_OPPONENT),
    "recovery": Table("therapy.sessions:recovery_table"),
    "rests": Table("therapy.sessions:rests_table"),
    "verdicts": Table("therapy.verdicts:verdicts_table"),
    "guards": Table("therapy.guards:guards_table"),
    "accuracy": Table("therapy.accuracy:accuracy_table"),
    "neglect": Table("therapy.attention:neglect_table"),
    "one-switch": Table("therapy.attention:one_switch_table"),
    "journeys": Table("therapy.journeys:journeys_table"),
    "session-kills": Table("therapy.kills:session_kills_table"),
    "commits": Table("therapy.speed:commits_table"),
    "long-record": Table("therapy.speed:long_record_table"),
    "caseload": Table("therapy.speed:caseload_table"),
    "store-kills": Table("store.kills:store_kills_table"),
    "large-store": Table("store.large:large_store_table"),
    "screens": Table("store.screens:screens_table"),
    "environments": Table("environments:environments_table"),
    "copies": Table("environments:copies_table"),
    "agent-skill": Table("environments:agent_skill_table"),
    "stray-presses": Table("environments:stray_presses_table"),
    "soak": Table("random_input:soak_table", EVERY_GAME),
    "wander": Table("random_input:wander_table"),
}
