"""Maps, and the resolved level that a match is played on.

A map describes the player's half. The opponent's half is the same turned through half a circle, so
neither side can be favoured.
"""

import math
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from game.core.documents import Document, find_file, load_document
from game.core.paths import LEVELS
from game.moba.geometry import Point, gap_between_segments
from game.moba.parts import Army, Catalogue, HeroSheet, Opponents
from game.moba.settings import MobaSettings

MAPS = LEVELS / "moba"
PARTS = MAPS / "parts"
# Half the width that a lane keeps clear of groves, so that a wave can always pass.
LANE_CLEARANCE = 50
EDGE_CLEARANCE = 60
SHORTEST_LEG = 40

Radius = Annotated[float, Field(ge=20, le=400)]


class Grove(Document):
    """Trees that nobody can walk through: everything within ``radius`` of a line."""

    start: Point
    end: Point
    radius: Radius


class LanePlan(Document):
    path: list[Point] = Field(min_length=2, max_length=16)
    """From the player's base to the opponent's."""
    towers: list[Point] = Field(min_length=1, max_length=3)
    """The player's, outermost first."""


class Waves(Document):
    first_s: float = Field(ge=0, le=120)
    every_s: float = Field(ge=5, le=120)
    melee: int = Field(ge=0, le=40)
    ranged: int = Field(ge=0, le=40)
    growth_per_minute: float = Field(ge=0, le=2)
    """Share of their first health and damage that new creeps gain each minute."""
    golems_from_s: float = Field(ge=0, le=3600)


class Storm(Document):
    """Late pressure: lightning that strikes both sides' exposed structures alike."""

    start_s: float = Field(ge=10, le=3600)
    damage_per_second: float = Field(ge=0, le=10_000)
    ancient_share: float = Field(ge=0, le=1)
    """Share of that damage that an ancient takes, which leaves heroes time to finish it."""
    growth_per_minute: float = Field(ge=0, le=10)


class Map(Document):
    name: str = Field(min_length=1, max_length=24)
    width: int = Field(ge=1400, le=4000)
    height: int = Field(ge=800, le=4000)
    hero: str = Field("hero", max_length=200)
    """A shipped part's name, or the path of a YAML file from the map's own folder."""
    items: str = Field("items", max_length=200)
    units: str = Field("units", max_length=200)
    opponents: str = Field("opponents", max_length=200)
    pace: float = Field(1, ge=0.1, le=10)
    """Multiplies all gold and experience earned."""
    time_limit_s: float = Field(ge=10, le=3600)
    fountain: Point
    ancient: Point
    lanes: list[LanePlan] = Field(min_length=1, max_length=3)
    groves: list[Grove] = Field(default_factory=list, max_length=20)
    river: list[Point] = Field(default_factory=list, max_length=12)
    """Scenery: a shallow stream, drawn as given."""
    waves: Waves
    storm: Storm

    def turned(self, point: Point, team: int = 1) -> Point:
        """Where a point of the player's half lies in ``team``'s half."""
        return (self.width - point[0], self.height - point[1]) if team else point

    def all_groves(self) -> list[tuple[Point, Point, float]]:
        return [
            (self.turned(grove.start, team), self.turned(grove.end, team), grove.radius)
            for grove in self.groves
            for team in (0, 1)
        ]

    @model_validator(mode="after")
    def _can_be_walked(self) -> Self:
        places = [("the fountain", self.fountain), ("the ancient", self.ancient)]
        for number, lane in enumerate(self.lanes, 1):
            places += [(f"a point of lane {number}", point) for point in lane.path]
            places += [(f"a tower of lane {number}", point) for point in lane.towers]
        for what, (x, y) in places:
            if min(x, y, self.width - x, self.height - y) < EDGE_CLEARANCE:
                raise ValueError(
                    f"{what}, [{x:g}, {y:g}], must lie at least {EDGE_CLEARANCE} inside the map"
                )
            self._require_clear(what, (x, y), (x, y))
        for number, lane in enumerate(self.lanes, 1):
            for a, b in pairwise(lane.path):
                if math.dist(a, b) < SHORTEST_LEG:
                    raise ValueError(f"points of lane {number} must be {SHORTEST_LEG} apart")
                self._require_clear(f"lane {number}", a, b)
        for x, y in (*self.river, *(end for each in self.groves for end in (each.start, each.end))):
            if not (0 <= x <= self.width and 0 <= y <= self.height):
                raise ValueError(f"[{x:g}, {y:g}] lies outside the map")
        return self

    def _require_clear(self, what: str, a: Point, b: Point) -> None:
        for index, (start, end, radius) in enumerate(self.all_groves()):
            if gap_between_segments(a, b, start, end) < radius + LANE_CLEARANCE:
                raise ValueError(
                    f"grove {index // 2 + 1}, or its twin in the other half, "
                    f"must stay {LANE_CLEARANCE} clear of {what}"
                )


class Level(Document):
    map: Map
    hero: HeroSheet
    shop: Catalogue
    army: Army
    opponents: Opponents


def load_level(settings: MobaSettings, name: str | None = None) -> Level:
    path = find_file(name or settings.map, MAPS, "MOBA map")
    plan = load_document(path, Map)

    def part(reference: str, what: str) -> Path:
        beside = path.parent / reference
        return beside if beside.is_file() else find_file(reference, PARTS, f"{what} file")

    return Level(
        map=plan,
        hero=load_document(part(plan.hero, "hero"), HeroSheet),
        shop=load_document(part(plan.items, "items"), Catalogue),
        army=load_document(part(plan.units, "units"), Army),
        opponents=load_document(part(plan.opponents, "opponents"), Opponents),
    )
