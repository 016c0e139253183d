"""Settings made from ddalib's parameters, so that each is described in one place."""

from dataclasses import fields
from typing import Any

from pydantic import Field, create_model

from game.core.config.documents import Document


def tuning(parameters: Any) -> Any:
    """A ``Document`` class with a setting for each tunable field of the dataclass ``parameters``.

    Its method ``parameters()`` gives the settings back as that dataclass.
    """

    class Tuning(Document):
        def parameters(self) -> Any:
            return parameters(**self.model_dump())

    described: dict[str, Any] = {}
    for each in fields(parameters):
        if about := each.metadata:
            setting = Field(
                each.default,
                ge=about["low"],
                le=about["high"],
                title=about.get("title"),
                description=about["about"],
                json_schema_extra={"step": about["step"]} if "step" in about else None,
            )
            described[each.name] = (float, setting)
    return create_model(parameters.__name__, __base__=Tuning, **described)
