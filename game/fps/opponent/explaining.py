"""What the opponent says of itself: its sentences, and the figures that the overlay reads."""

from collections.abc import Mapping
from typing import Any

from ddalib import Explanation
from ddalib.dynamic_scripting import DynamicScripting, Fitness
from game.core.match.dial import extended
from game.fps.opponent.bot import Bot
from game.fps.opponent.mind import Mind


def rule_sentence(bot: Bot) -> str:
    if bot.rule is None:
        return "No rule of my script applies, so I idle."
    if bot.rule not in bot.script:
        return f"By habit, I am following {bot.firing}."
    return f"The rule I am following is {bot.firing}."


def learning_sentence(won: bool, fitness: float, change: float, limits: Mapping[str, float]) -> str:
    """What a duel did to the script's weights, and to the scaling method's cap or peak."""
    if not won:
        result = "I lost"
    elif change < 0:
        result = "I won too well"
    else:
        result = "I won"
    moves = "gains" if change >= 0 else "loses"
    words = f"{result}, with fitness {fitness:.2f}, so each rule of my script {moves}"
    words += f" up to {abs(change):.0f} weight."
    for name, value in limits.items():
        words += f" The {name} is now {round(value, 2) if value < 1 else round(value)}."
    return words


def weight_sentence(moved: float) -> str:
    """What a duel did to the script's total weight, in few words."""
    if not round(moved):
        return "My script keeps its weight."
    return "My script gains weight." if moved > 0 else "My script loses weight."


def script_figures(scripting: DynamicScripting[Mind], bot: Bot) -> dict[str, Any]:
    """The script and the weights, which change only between duels."""
    capped = scripting.scaling.cap < scripting.parameters.max_weight
    return {
        "script": [rule.name for rule in bot.script],
        "weights": {name: round(weight, 1) for name, weight in scripting.weights.items()},
        "cap": round(scripting.scaling.cap, 1) if capped else None,
        "culled": scripting.culled,
    }


def explain_play(
    own: Explanation, why: str, lead: float, bot: Bot, figures: Mapping[str, Any]
) -> Explanation:
    """An engine's ``own`` explanation, with a sentence more and what its bot is doing."""
    goal, trail = bot.actions.goal, bot.mind.trail
    arena = {
        **figures,
        "firing": bot.firing,
        "goal": list(goal) if goal else None,
        "trail": list(trail.place) if trail else None,
    }
    words = f"{own.why} {why}".strip()
    return extended(own, words, observed={"lead": lead}, detail={"arena": arena})


def explain_result(
    said: Explanation, fitness: Fitness, changes: Mapping[str, float]
) -> Explanation:
    """A duel's last explanation, with its fitness and the weights that came of it."""
    arena = said.detail["arena"]
    return extended(
        said,
        observed={**fitness._asdict(), "fitness": fitness.value},
        changed={f"weight.{name}": weight for name, weight in arena["weights"].items()},
        detail={"arena": {**arena, "fitness": list(fitness), "changes": dict(changes)}},
    )
