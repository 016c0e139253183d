"""Bringing a state saved by an earlier release up to date, before the controller sees it."""

from collections.abc import Mapping
from dataclasses import astuple
from typing import Any

from ddalib.controller.parameters import ControllerParameters
from ddalib.controller.skill_model import REOPENED, SkillModel, guesses


def upgraded(
    state: Mapping[str, Any], target: float, parameters: ControllerParameters
) -> Mapping[str, Any]:
    """The state as it is saved today. 0.1.0 kept one estimate, which becomes a first guess."""
    if "beliefs" in state:
        return state
    model = SkillModel(guesses(parameters), state["skill"], REOPENED)
    return {
        "rounds": min(1, state["rounds"]),
        "target": target,
        "resting": model.strength_for(target),
        "surprise": state["surprise"],
        "debt": 0.0,
        "press": 0.0,
        "beliefs": [astuple(belief) for belief in model.beliefs],
    }
