"""What a teacher can change while a demonstration runs."""

from collections.abc import Sequence
from typing import Any

from game.lab.skill_probe import heeds_skill
from game.shell.match.live import LiveMatch
from game.shell.ui.widgets import Item, Slider, setting_item


def tuning_sliders(lives: Sequence[LiveMatch]) -> list[Item]:
    """The simulated player's skill, if it has one, and then each engine's parameters."""
    sliders = [_skill_slider(lives)] if heeds_skill(lives[0].match.setup) else []
    for live in lives:
        name = live.match.setup.engine
        parameters = {engine.name: engine.parameters for engine in live.game.engines}
        for key in parameters.get(name, ()):
            slider = _parameter_slider(live, key)
            if len(lives) > 1:
                slider.label = f"{name}: {slider.label}"
            sliders.append(slider)
    return sliders


def _skill_slider(lives: Sequence[LiveMatch]) -> Item:
    def skill() -> float:
        return lives[0].match.skill.at(lives[0].match.round)

    def set_skill(value: float) -> None:
        for live in lives:
            live.match.set_skill(value)

    return Slider("Simulated player's skill", 0, 1, 0.05, skill, set_skill, figure="{:.2f}")


def _parameter_slider(live: LiveMatch, key: str) -> Item:
    def set_parameter(key: str, value: Any) -> None:
        live.match.set_parameter(key, value)
        live.context.settings = live.match.settings

    return setting_item(lambda: live.match.settings, key, set_parameter)
