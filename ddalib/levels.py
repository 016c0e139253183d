"""How hard each of a game's levels is: given roughly, and learnt from everyone who plays."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from numbers import Integral, Real
from typing import Any

from ddalib.controller import Conditions
from ddalib.strength import check_share, clip

Name = str | float | tuple["Name", ...]

ORDINARY_HARDNESS = 0.5
# Standard deviations of a hardness. All three are judgements, tried in simulated games.
LABELLED, UNKNOWN = 0.1, 0.2
SUREST = 0.02  # so that a level never stops being learnt
EASIEST, HARDEST = -0.5, 1.5  # a whole turn of the knobs either side of an ordinary level
PLAYERS_REMEMBERED = 50  # a judgement: in the running mean of newcomers' skill


@dataclass(eq=False)
class Level:
    """One level, as ``levels[name]`` gives it.

    Attributes:
        levels: The game's levels, of which this is one.
        label: The hardness that the game gave it, if any.
        hardness: The present estimate. 0.5 is ordinary, and 0.1 more is as hard as turning the
            knobs a tenth of the way further.
        uncertainty: The standard deviation of that estimate.
        attempts: How many it has been learnt from.
    """

    levels: "Levels" = field(repr=False)
    name: Name
    label: float | None
    hardness: float = field(init=False)
    uncertainty: float = field(init=False)
    attempts: int = 0

    def __post_init__(self) -> None:
        self.hardness, self.uncertainty = _first_guess(self.label)

    @property
    def conditions(self) -> Conditions:
        """The level as a controller is told of it."""
        return Conditions(self.hardness - ORDINARY_HARDNESS, self.uncertainty**2)

    def learn(self, found: Conditions) -> None:
        """Take in what a controller made of one attempt."""
        self.hardness = clip(ORDINARY_HARDNESS + found.extra, EASIEST, HARDEST)
        self.uncertainty = max(SUREST, math.sqrt(found.variance))
        self.attempts += 1
        _anchor([level for level in self.levels if level.attempts])


class Levels:
    """A game's levels, shared by all of its players. Looping over it gives each :class:`Level`.

    ``labels`` gives the rough hardness of any of them, from 0 to 1, where 0.5 is ordinary. Any
    other level is added when it is first looked up. A name is text, a number or a tuple of those.

    Attributes:
        usual_skill: The mean skill of its recent newcomers, or ``None`` before the first.
    """

    def __init__(self, labels: Mapping[Any, float] | None = None) -> None:
        if not isinstance(labels, Mapping | None):
            raise ValueError(f'Write the levels as Levels({{"boss": 0.9}}), not {labels!r}.')
        self.usual_skill: float | None = None
        self._newcomers = 0
        self._by_name: dict[Name, Level] = {}
        for name, label in (labels or {}).items():
            check_share(f"The hardness of {name!r}", label)
            self._add(name, float(label))

    def __getitem__(self, name: Name) -> Level:
        return self._by_name.get(_plain(name)) or self._add(name, None)

    def __contains__(self, name: Name) -> bool:
        return name in self._by_name

    def __iter__(self) -> Iterator[Level]:
        return iter(list(self._by_name.values()))

    def __len__(self) -> int:
        return len(self._by_name)

    def __repr__(self) -> str:
        return f"<Levels: { {level.name: round(level.hardness, 2) for level in self} }>"

    def count_newcomer(self, skill: float) -> None:
        """Take a new player's skill into :attr:`usual_skill`."""
        self._newcomers = min(PLAYERS_REMEMBERED, self._newcomers + 1)
        usual = self.usual_skill or 0.0
        self.usual_skill = usual + (skill - usual) / self._newcomers

    def save(self) -> dict[str, Any]:
        """What is known of every level, as JSON values."""
        kept = ("name", "label", "hardness", "uncertainty", "attempts")
        return {
            "levels": [{key: getattr(level, key) for key in kept} for level in self],
            "usual_skill": self.usual_skill,
            "newcomers": self._newcomers,
        }

    def load(self, state: Mapping[str, Any]) -> None:
        """Carry on from :meth:`save`. A level that has since been given a new label starts anew."""
        try:
            saved = [self._read(entry) for entry in state["levels"]]
            newcomers = int(state["newcomers"])
            usual_skill = _finite(state["usual_skill"]) if newcomers else None
        except (KeyError, TypeError, ValueError) as error:
            raise ValueError("Levels.load() takes what Levels.save() gave.") from error
        self.usual_skill, self._newcomers = usual_skill, newcomers
        for old in saved:
            level = self[old.name]
            if level.label in (None, old.label):
                level.label, level.attempts = old.label, old.attempts
                level.hardness, level.uncertainty = old.hardness, old.uncertainty

    def _add(self, name: Name, label: float | None) -> Level:
        level = Level(self, _plain(name), label)
        self._by_name[level.name] = level
        return level

    def _read(self, entry: Mapping[str, Any]) -> Level:
        level = Level(self, _plain(entry["name"]), entry["label"], int(entry["attempts"]))
        level.hardness, level.uncertainty = _finite(entry["hardness"]), entry["uncertainty"]
        if level.label is not None:
            check_share("label", level.label)
        check_share("uncertainty", level.uncertainty)
        return level


def _finite(number: float) -> float:
    if not math.isfinite(number):
        raise ValueError(f"{number!r} is not a finite number.")
    return number


def _first_guess(label: float | None) -> tuple[float, float]:
    """The hardness of a level that nobody has played, and its standard deviation."""
    return (ORDINARY_HARDNESS, UNKNOWN) if label is None else (label, LABELLED)


def _anchor(played: list[Level]) -> None:
    """Move these levels together, until on average they are as hard as they were first thought.

    Results cannot tell easier levels from better players. So without this, players who improve
    would drag every level down. A label counts for more than no label, as it is surer.
    """
    moved = weights = 0.0
    for level in played:
        hardness, uncertainty = _first_guess(level.label)
        moved += (level.hardness - hardness) / uncertainty**2
        weights += 1 / uncertainty**2
    for level in played:
        level.hardness -= moved / weights


def _plain(name: object) -> Name:
    """A name in a form that is the same after a trip through JSON, which has no tuples."""
    if isinstance(name, str):
        return name
    if isinstance(name, Integral):
        return int(name)
    if isinstance(name, Real) and math.isfinite(name):
        return float(name)
    if isinstance(name, tuple | list):
        return tuple(map(_plain, name))
    raise ValueError(f"A level's name must be text, a number or a tuple of those, not {name!r}.")
