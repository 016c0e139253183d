"""What the fighter's engines report, as its panels read it."""

from pydantic import Field

from game.core.match.readings import Figures, Reading, at


class Search(Reading):
    """The search behind a move. ``root`` holds (row, visits, score) for each first action."""

    root: list[tuple[int, int, float]] = at("detail", "root")
    chosen: int = at("detail", "chosen")
    iterations: int = at("detail", "iterations")
    ms: float = at("detail", "ms")

    @property
    def cost(self) -> str:
        return f"{self.iterations:,} iterations in {self.ms:.1f} ms"


class StateSearch(Search):
    """A state agent's search. ``simulated`` names the models trained on simulated players."""

    simulated: list[str] = at("detail", "simulated")


class States(Reading):
    """The chance that each of the player's states is high."""

    predicted: dict[str, float] = Field(validation_alias="estimate")


class Habit(Reading):
    """The player's commonest move among the last few attacks that the opponent saw."""

    move: str = at("detail", "habit", "move")
    uses: int = at("detail", "habit", "uses")
    attacks: int = at("detail", "habit", "attacks")


class Manner(Figures):
    """How the opponent is playing, and the lead that it aims for."""

    aimed_lead: float | None = at("target", "lead", default=None)
    band: float = at("target", "band", default=0.0)
    percentile: float | None = at("changed", "percentile", default=None)
    reaction_s: float | None = at("changed", "reaction_s", default=None)
    best_move_share: float | None = at("changed", "best_move_share", default=None)
    wind_up_s: float | None = at("changed", "wind_up_s", default=None)
    guard_share: float | None = at("changed", "guard_share", default=None)
    habit_trust: float | None = at("changed", "habit_trust", default=None)
