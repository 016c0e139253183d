"""Rulebases as written in ``levels/fps/rulebases``."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from ddalib.dynamic_scripting import Rule
from game.core.config.documents import Document
from game.core.errors import UserError
from game.core.plugins.names import choose
from game.fps.opponent.mind import Mind
from game.fps.opponent.rule_actions import ACTIONS
from game.fps.opponent.rule_conditions import CONDITIONS

SCRIPT_SIZE = 4
MAX_RULES = 20  # as many as the overlay can list
MAX_STATIC = 6
IDLE = "Idle"


def _one_of(known: dict[str, Any], what: str) -> AfterValidator:
    def spelt(name: str) -> str:
        try:
            return choose(name, list(known), what)
        except UserError as error:
            raise ValueError(str(error)) from None

    return AfterValidator(spelt)


def _listed(value: Any) -> Any:
    """``when: hurt, sees_foe`` is a list too, and so is nothing at all."""
    return [part.strip() for part in value.split(",")] if isinstance(value, str) else value or []


Conditions = Annotated[
    tuple[Annotated[str, _one_of(CONDITIONS, "condition")], ...],
    Field(max_length=8),
    BeforeValidator(_listed),
]


class RuleText(Document):
    name: str = Field(min_length=1, max_length=18)
    when: Conditions = ()
    """Conditions that must all hold."""
    unless: Conditions = ()
    """Conditions of which none may hold."""
    do: Annotated[str, _one_of(ACTIONS, "action")]
    priority: int = Field(1, ge=0, le=9)
    """Under the priority policy, the highest of the rules that apply is used."""

    @model_validator(mode="after")
    def _can_apply(self) -> Self:
        for name in self.when:
            if name in self.unless:
                raise ValueError(f"'{name}' is under both when and unless, so it can never apply")
        return self

    def rule(self) -> Rule[Mind]:
        tests = [(CONDITIONS[name], name in self.when) for name in (*self.when, *self.unless)]

        def holds(mind: Mind) -> bool:
            return all(test(mind) == wanted for test, wanted in tests)

        return Rule(self.name, holds, ACTIONS[self.do], self.priority)


class Rulebase(Document):
    rules: tuple[RuleText, ...] = Field(min_length=SCRIPT_SIZE, max_length=MAX_RULES)
    static: tuple[str, ...] = Field(min_length=SCRIPT_SIZE, max_length=MAX_STATIC)
    """The names of the static agent's rules."""
    habits: tuple[str, ...] = Field((), max_length=SCRIPT_SIZE)
    """The rules that the default engine always has to hand. Unless given, the static agent's."""

    @field_validator("rules")
    @classmethod
    def _distinct(cls, rules: tuple[RuleText, ...]) -> tuple[RuleText, ...]:
        taken = {IDLE.lower()}
        for rule in rules:
            if rule.name.lower() in taken:
                raise ValueError(f"the name '{rule.name}' is taken; give each rule its own")
            taken.add(rule.name.lower())
        return rules

    @field_validator("static", "habits")
    @classmethod
    def _known(cls, names: tuple[str, ...], info: Any) -> tuple[str, ...]:
        if "rules" not in info.data:
            return names
        spelt = _one_of({rule.name: rule for rule in info.data["rules"]}, "rule").func
        names = tuple(map(spelt, names))  # type: ignore[arg-type]
        if len(set(names)) < len(names):
            raise ValueError("it names a rule twice")
        return names
