"""What the MOBA's engines report, as its panel reads it."""

from game.core.match.readings import Figures, at


class Standing(Figures):
    """Where the match stands.

    Attributes:
        switch: The reason for a new opponent level, if any.
        working: The method's own sentence, with its figures. Older replays have none.
    """

    player_p: float = at("observed", "player_p")
    opponent_p: float = at("observed", "opponent_p")
    alpha: float | None = at("estimate", "alpha", default=None)
    beta: float = at("target", "beta")
    opponent_level: int = at("changed", "level")
    switch: str = at("detail", "switch")
    working: str = at("detail", "working", default="")
