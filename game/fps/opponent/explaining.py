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
        return "None of my tactics fits, so I wait."
    if bot.rule not in bot.script:
        return f"I fall back on a habit: {bot.firing}."
    return f"My tactic now: {bot.firing}."


def learning_sentence(won: bool, change: float, moved: float, cap_moved: float) -> str:
    """A duel's lesson: the ``change`` that it earned, and how the script and the cap then moved."""
    result = "I won" if won else "I lost"
    if won and change < 0:
        result = "I won too easily"
    words = f"{result}. {weight_sentence(moved)}"
    if cap_moved < 0:
        return f"{words} I hold my best tactics back more."
    return f"{words} I hold my best tactics back less." if cap_moved else words


def weight_sentence(moved: float) -> str:
    """What a duel did to the script's total weight, in few words."""
    if not round(moved):
        return "I rate that duel's tactics as before."
    return f"I rate that duel's tactics {'higher' if moved > 0 else 'lower'}."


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
