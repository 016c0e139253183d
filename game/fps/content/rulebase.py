"""Rulebases as written in ``levels/fps/rulebases``."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from game.core.config.documents import Document
from game.core.errors import UserError
from game.core.plugins.names import choose

SCRIPT_SIZE = 4  # from the slides
MAX_RULES = 20  # as many as the overlay can list
MAX_STATIC = 6  # a judgement. The slides' static agent has four, but a user's may have more
IDLE = "Idle"

# The words of a rule. opponent/rule_conditions.py and rule_actions.py give each its meaning.
CONDITION_NAMES = (
    *("sees_foe", "foe_near", "foe_far", "foe_hurt", "has_trail", "hurt", "behind"),
    *("has_bullets", "has_rockets", "low_bullets", "health_ready", "ammo_ready"),
    *("rocket_incoming", "barrel_by_foe", "power_ready", "powered", "foe_powered"),
)
ACTION_NAMES = (
    *("idle", "strafe_fire", "charge_fire", "stand_fire", "retreat_fire", "rocket", "lead_rocket"),
    *("shoot_barrel", "dodge", "fetch_health", "fetch_ammo", "fetch_power", "take_cover"),
    *("hunt", "patrol", "ambush"),
)


def spelt(name: str, known: Sequence[str], what: str) -> str:
    """The member of ``known`` that ``name`` spells. For validators, so a fault gets its line."""
    try:
        return choose(name, known, what)
    except UserError as error:
        raise ValueError(str(error)) from None


def _listed(value: Any) -> Any:
    """The value as a list: ``when: hurt, sees_foe`` is one, and so is nothing at all."""
    if isinstance(value, str):
        return [part.strip() for part in value.split(",")]
    return value or []


Condition = Annotated[str, AfterValidator(lambda name: spelt(name, CONDITION_NAMES, "condition"))]
Conditions = Annotated[tuple[Condition, ...], Field(max_length=8), BeforeValidator(_listed)]


class RuleText(Document):
    name: str = Field(min_length=1, max_length=18)
    when: Conditions = ()
    """Conditions that must all hold."""
    unless: Conditions = ()
    """Conditions of which none may hold."""
    do: Annotated[str, AfterValidator(lambda name: spelt(name, ACTION_NAMES, "action"))]
    priority: int = Field(1, ge=0, le=9)
    """Under the priority policy, the highest of the rules that apply is used."""

    @model_validator(mode="after")
    def _can_apply(self) -> Self:
        for name in self.when:
            if name in self.unless:
                raise ValueError(f"'{name}' is under both when and unless, so it can never apply")
        return self


def _distinct(rules: tuple[RuleText, ...]) -> tuple[RuleText, ...]:
    taken = {IDLE.lower()}
    for rule in rules:
        if rule.name.lower() in taken:
            raise ValueError(f"the name '{rule.name}' is taken; give each rule its own")
        taken.add(rule.name.lower())
    return rules


# A habit of every robot that has a strength, whatever its rulebase. The slides' engines lack it.
POWER_UP = RuleText(name="Power up", when=("power_ready",), do="fetch_power", priority=3)

Rules = Annotated[tuple[RuleText, ...], AfterValidator(_distinct)]


class Rulebase(Document):
    rules: Rules = Field(min_length=SCRIPT_SIZE, max_length=MAX_RULES)
    static: tuple[str, ...] = Field(min_length=SCRIPT_SIZE, max_length=MAX_STATIC)
    """The names of the static agent's rules."""
    habits: tuple[str, ...] = Field((), max_length=SCRIPT_SIZE)
    """The rules that the default engine always has to hand. Unless given, the static agent's."""

    @field_validator("static", "habits")
    @classmethod
    def _known(cls, names: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        if "rules" not in info.data:
            return names
        known = [rule.name for rule in info.data["rules"]]
        names = tuple(spelt(name, known, "rule") for name in names)
        if len(set(names)) < len(names):
            raise ValueError("it names a rule twice")
        return names
