"""The settings of the five agents."""

from pydantic import Field

from game.core.config.documents import Document

OWN, STARTER = "own", "starter"


class PlayerStateSettings(Document):
    iterations: int = Field(1158, ge=60, le=5000, json_schema_extra={"step": 100})
    """Playouts for each decision of hp, challenge, competence, valence and flow."""
    exploration: float = Field(3, ge=0, le=5, title="Exploration (C)")
    """How much their search favours moves it has tried little, in units of score."""
    models: str = Field(OWN, min_length=1, max_length=1000)
    """Which models to use: own (those you have trained), starter, or the path of a folder. A
    starter model, trained on simulated players, stands in for any that is missing."""
