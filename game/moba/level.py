"""Maps, and the resolved level that a match is played on.

A map describes the player's half. The opponent's half is the same turned through half a circle, so
neither side can be favoured.
"""

import math
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from game.core.config.documents import Document, Fault, find_file, load_document, validate
from game.core.config.yaml_tree import Location, plain_key, read_tree
from game.core.errors import UserError
from game.core.files.disk import visible_files
from game.core.files.paths import LEVELS
from game.moba.content.geometry import Point, gap_between_segments
from game.moba.content.hero_files import Character
from game.moba.content.item_files import Catalogue, Shop
from game.moba.content.migrations import migrate_hero
from game.moba.content.parts import Army, Opponents
from game.moba.settings import ANY_HERO, USUAL_HERO, MobaSettings

MAPS = LEVELS / "moba"
PARTS, HEROES = MAPS / "parts", MAPS / "heroes"
# On a map that does not say, a match ends about this long after the storm begins. A judgement.
STORM_TO_END_S = 130
# The room that a wave needs to pass: beside a grove, at the edge of the map, and between two
# points of a lane. Each is a judgement.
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
    surge_s: float = Field(3600, ge=0, le=3600)
    surge_per_minute: float = Field(0, ge=0, le=2)
    """Share that each minute after ``surge_s`` adds to new creeps, and to blows on structures."""


class Lair(Document):
    """Where the neutral warden wakes: at ``at`` and at its twin in the other half, by turns."""

    at: Point
    first_s: float = Field(ge=0, le=3600)
    again_s: float = Field(ge=10, le=3600)
    """From one warden's fall to the next one's waking."""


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
    warden: Lair | None = None
    usual_s: float | None = Field(None, ge=10, le=3600)
    """How long a match tends to last, by which simulated players time their tricks."""

    @property
    def expected_s(self) -> float:
        return self.usual_s or self.storm.start_s + STORM_TO_END_S

    def turned(self, point: Point, team: int = 1) -> Point:
        """Where a point of the player's half lies in ``team``'s half."""
        return (self.width - point[0], self.height - point[1]) if team else point

    def all_groves(self) -> list[tuple[Point, Point, float]]:
        """The start, end and radius of each grove, followed by those of its twin."""
        return [
            (self.turned(grove.start, team), self.turned(grove.end, team), grove.radius)
            for grove in self.groves
            for team in (0, 1)
        ]

    @model_validator(mode="after")
    def _can_be_walked(self) -> Self:
        places: list[tuple[str, Point, Location]] = [
            ("the fountain", self.fountain, ("fountain",)),
            ("the ancient", self.ancient, ("ancient",)),
        ]
        if self.warden:
            places.append(("the warden's lair", self.warden.at, ("warden", "at")))
        for number, lane in enumerate(self.lanes, 1):
            path, towers = ("lanes", number - 1, "path"), ("lanes", number - 1, "towers")
            places += [(f"a point of lane {number}", point, path) for point in lane.path]
            places += [(f"a tower of lane {number}", point, towers) for point in lane.towers]
        for what, (x, y), at in places:
            if min(x, y, self.width - x, self.height - y) < EDGE_CLEARANCE:
                words = f"{what}, [{x:g}, {y:g}], must lie at least {EDGE_CLEARANCE} inside the map"
                raise Fault(words, *at)
            self._require_clear(what, (x, y), (x, y))
        for number, lane in enumerate(self.lanes, 1):
            for a, b in pairwise(lane.path):
                if math.dist(a, b) < SHORTEST_LEG:
                    words = f"points of lane {number} must be {SHORTEST_LEG} apart"
                    raise Fault(words, "lanes", number - 1, "path")
                self._require_clear(f"lane {number}", a, b)
        grove_ends = [end for grove in self.groves for end in (grove.start, grove.end)]
        for key, points in (("river", self.river), ("groves", grove_ends)):
            for x, y in points:
                if not (0 <= x <= self.width and 0 <= y <= self.height):
                    raise Fault(f"[{x:g}, {y:g}] lies outside the map", key)
        return self

    def _require_clear(self, what: str, a: Point, b: Point) -> None:
        for index, (start, end, radius) in enumerate(self.all_groves()):
            if gap_between_segments(a, b, start, end) < radius + LANE_CLEARANCE:
                raise Fault(
                    f"grove {index // 2 + 1}, or its twin in the other half, "
                    f"must stay {LANE_CLEARANCE} clear of {what}",
                    "groves",
                    index // 2,
                )


class Level(Document):
    """A map, with everything that is played on it.

    ``hero`` is the player's, and the opponent's too unless it picks one from ``roster``.
    """

    map: Map
    hero: Character
    shop: Shop
    army: Army
    opponents: Opponents
    roster: list[Character] = Field(default_factory=list)

    @field_validator("shop")
    @classmethod
    def _suggests_the_heros_build(cls, shop: Shop, info: ValidationInfo) -> Shop:
        return shop.suggesting(info.data["hero"].build) if "hero" in info.data else shop

    def played_by(self, hero: Character) -> Self:
        """The level as it is for another hero, whose build its shop then suggests."""
        return self.model_copy(update={"hero": hero, "shop": self.shop.suggesting(hero.build)})

    def picked(self, pick: int | None) -> Character:
        return self.hero if pick is None else self.roster[pick]


def hero_files() -> dict[str, Path]:
    """The heroes on offer, by the names that ``--hero`` takes."""
    others = {path.stem: path for path in visible_files(HEROES, ".yaml")}
    return {USUAL_HERO: PARTS / "hero.yaml", **others}


def read_hero(path: Path) -> Character:
    """The hero in a file, of this release or an earlier one."""
    tree = read_tree(path)
    return validate(Character, migrate_hero(tree.value or {}), [tree])


def find_hero(name: str) -> Path:
    """The file of a hero on offer, by its file's name or its own, or else the file at that path."""
    if Path(name).is_file():
        return Path(name)
    files, wanted = hero_files(), plain_key(name)
    for file_name, path in files.items():
        if plain_key(file_name) == wanted:
            return path
    for path in files.values():
        if plain_key(read_hero(path).name) == wanted:
            return path
    raise UserError(
        f"No hero called '{name}'. Give the path of a YAML file, or one of: {', '.join(files)}."
    )


def load_hero(name: str) -> Character:
    return read_hero(find_hero(name))


@cache
def _shipped_items() -> Catalogue:
    return load_document(PARTS / "items.yaml", Catalogue)


def _read_shopper(path: Path, shop: Catalogue) -> Character:
    """The hero in a file, whose build may name only what this shop or the shipped one sells.

    The shipped names are let through so that shipped heroes can play on a map with its own shop.
    """
    hero = read_hero(path)
    for step, name in enumerate(hero.build):
        if shop.place_of(name) is None and _shipped_items().place_of(name) is None:
            where = read_tree(path).place(("build", step))
            names = ", ".join(item.name for item in shop.items)
            raise UserError(f"{where}: build: no item is called '{name}'. Allowed: {names}.")
    return hero


def _find_part(map_file: Path, key: str, name: str) -> Path:
    """The file that a key of a map names: one beside the map, or else a shipped one."""
    if (map_file.parent / name).is_file():
        return map_file.parent / name
    try:
        return find_file(name, PARTS, f"{key} file")
    except UserError:
        raise UserError(
            f"{read_tree(map_file).place((key,))}: no {key} file called '{name}' is beside the "
            "map. Leave the line out to use the shipped one."
        ) from None


def load_level(settings: MobaSettings, name: str | None = None) -> Level:
    """The map of that name or path, or else the settings' map, with every file that it uses."""
    path = find_file(name or settings.map, MAPS, "MOBA map")
    plan = load_document(path, Map)

    def part(key: str) -> Path:
        return _find_part(path, key, getattr(plan, key))

    hero_file = part("hero")
    shop = load_document(part("items"), Catalogue)
    if settings.enemy_hero != ANY_HERO:
        roster = [_read_shopper(find_hero(settings.enemy_hero), shop)]
    elif hero_file.parent == PARTS:
        roster = [load_hero(each) for each in hero_files()]
    else:
        roster = [_read_shopper(hero_file, shop)]  # both sides play a map's own hero
    if settings.hero != USUAL_HERO:
        hero_file = find_hero(settings.hero)
    hero = _read_shopper(hero_file, shop)
    return Level(
        map=plan,
        hero=hero,
        shop=shop.suggesting(hero.build),
        army=load_document(part("units"), Army),
        opponents=load_document(part("opponents"), Opponents),
        roster=roster,
    )
