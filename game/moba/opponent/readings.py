"""What the MOBA's engines report, as its panel reads it."""

from game.core.match.readings import Figures, at


class Standing(Figures):
    """``switch`` is the reason for a change of level, if there was one."""

    player_p: float = at("observed", "player_p")
    opponent_p: float = at("observed", "opponent_p")
    alpha: float | None = at("estimate", "alpha", default=None)
    beta: float = at("target", "beta")
    level: int = at("changed", "level")
    switch: str = at("detail", "switch")
