"""Moves and tables of them, as written in ``levels/fighter``."""

from collections.abc import Sequence
from typing import Literal, Self

from pydantic import Field, field_validator, model_validator

from game.core.config.documents import Document
from game.fighter.content.poses import animations

Group = Literal["no_op", "move", "guard", "normal_attack", "special_attack"]
Height = Literal["none", "high", "mid", "low", "air", "throw"]
Stick = Literal["neutral", "forward", "back", "down", "down_forward", "down_back"]
Button = Literal["punch", "kick", "throw", "special", "super"]

# The table's first rows: what befalls a fighter, which no command can start. The moves follow.
CONDITIONS = ("idle", "landing", "hit", "hit_low", "block", "block_low", "tumble", "down")
FIRST_MOVE = len(CONDITIONS)
MOST_MOVES, MOST_SIGNATURES = 64, 2  # in a table, and of one fighter's own
MAX_ROWS = FIRST_MOVE + MOST_MOVES + 2 * MOST_SIGNATURES  # compiled code needs a fixed size
# The controls and the simulated players ask for these by name: (group, stance).
BASICS = {
    "stand": ("no_op", "stand"),
    "crouch": ("no_op", "crouch"),
    "fall": ("no_op", "air"),
    "walk": ("move", "stand"),
    "retreat": ("move", "stand"),
    "dash": ("move", "stand"),
    "back_step": ("move", "stand"),
    "jump": ("move", "stand"),
    "jump_forward": ("move", "stand"),
    "jump_back": ("move", "stand"),
    "drop": ("move", "air"),
    "high_guard": ("guard", "stand"),
    "low_guard": ("guard", "crouch"),
    "air_guard": ("guard", "air"),
}


class Box(Document):
    """Where an attack hits, measured forward and up from between the fighter's feet."""

    near: int = Field(ge=-200, le=300)
    far: int = Field(ge=1, le=400)
    low: int = Field(ge=-100, le=400)
    high: int = Field(ge=1, le=400)

    @model_validator(mode="after")
    def _has_area(self) -> Self:
        if self.near >= self.far or self.low >= self.high:
            raise ValueError("near must be less than far, and low less than high")
        return self


class Shot(Document):
    """A projectile. It starts as the move's box."""

    speed: int = Field(ge=1, le=30)
    drop: int = Field(0, ge=0, le=30)
    ticks: int = Field(ge=1, le=240)


class Move(Document):
    """One row of frame data. Times are in ticks."""

    name: str = Field(pattern=r"^[a-z][a-z0-9_]*$", max_length=20)
    group: Group
    stance: Literal["stand", "crouch", "air"] = "stand"
    pose: str = ""
    """The animation to show, if it is not the one named after the move."""
    startup: int = Field(0, ge=0, le=90)
    active: int = Field(ge=1, le=90)
    recovery: int = Field(0, ge=0, le=90)
    yields: bool = False
    """Any other move may cut it short."""
    cost: int = Field(0, ge=0, le=1000)
    invulnerable: int = Field(0, ge=0, le=30)
    """Opening ticks in which nothing can hit it."""
    speed: int = Field(0, ge=-30, le=30)
    """Toward the foe, while it is active."""
    lift: int = Field(0, ge=-30, le=24)
    """Upward speed as it becomes active."""
    height: Height = "none"
    """For a guard, which it is. For an attack, which guard stops it; mid means either."""
    damage: int = Field(0, ge=0, le=1000)
    box: Box | None = None
    stun: int = Field(15, ge=1, le=60)
    push: int = Field(8, ge=-24, le=24)
    knock_up: int = Field(0, ge=0, le=24)
    """Upward speed given to the foe. Any at all is a knock-down."""
    rank: int = Field(0, ge=0, le=9)
    cancels: bool = False
    """Once it connects, an attack of higher rank may cut it short."""
    shot: Shot | None = None
    stick: Stick = "neutral"
    button: Button | None = None
    motion: str = Field("", pattern=r"^([1-46-9]{2,6}[PK])?$")
    """Another way in: directions as on a number pad, facing right, then P or K."""
    hits: int = Field(1, ge=1, le=12)
    """More than one is a flurry. If the first lands, the rest follow, and share the damage."""
    armour: int = Field(0, ge=0, le=90)
    """Opening ticks in which a blow does half its damage and does not stop it. A throw, a super
    or another move with armour does."""
    unbreakable: bool = False
    """For a throw: once it has hold, the foe cannot break free."""

    @property
    def ticks(self) -> int:
        return self.startup + self.active + self.recovery

    @property
    def title(self) -> str:
        return title_of(self.name)

    @property
    def is_super(self) -> bool:
        return self.button == "super"

    @property
    def is_breakable(self) -> bool:
        """Whether it is a throw that the foe can break."""
        return self.height == "throw" and not self.unbreakable

    @property
    def spent(self) -> int:
        """The age from which it can no longer hit."""
        return self.startup + self.active

    @property
    def inputs(self) -> tuple[str, ...]:
        """The ways in which a person can start it."""
        if not self.button:
            return ()
        pressed = f"{self.stick}+{self.button}"
        return (pressed, self.motion) if self.motion else (pressed,)

    def shares_an_input(self, other: "Move") -> bool:
        """Whether one press could start either, so that no fighter can have both."""
        same_place = (self.stance == "air") == (other.stance == "air")
        return same_place and not set(self.inputs).isdisjoint(other.inputs)

    @property
    def leaps(self) -> bool:
        """Whether it is a plain jump."""
        return self.group == "move" and self.stance != "air" and self.lift > 0 and not self.cost

    @property
    def animation(self) -> str:
        return self.pose or self.name

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.group.endswith("attack"):
            if not (self.damage and self.box and self.startup and self.button):
                raise ValueError(f"the attack {self.name} needs damage, box, startup and button")
            if self.height in ("none", "air"):
                raise ValueError(f"{self.name} needs a height: high, mid, low or throw")
            if self.height == "throw" and self.shot:
                raise ValueError(f"{self.name} cannot be both a throw and a shot")
            if self.hits > 1 and (self.height == "throw" or self.shot):
                raise ValueError(f"{self.name} is a throw or a shot, so it can only hit once")
        elif self.damage or self.box or self.shot or self.button or self.motion:
            raise ValueError(f"{self.name} is no attack: drop its damage, box, shot and inputs")
        if not self.damage and (self.hits > 1 or self.armour):
            raise ValueError(f"{self.name} is no attack: drop its hits and armour")
        if self.unbreakable and self.height != "throw":
            raise ValueError(f"{self.name} is no throw, so it cannot be unbreakable")
        if self.group == "guard" and self.height not in ("high", "low", "air"):
            raise ValueError(f"the guard {self.name} needs a height: high, low or air")
        if self.animation not in animations() or self.animation in CONDITIONS:
            known = ", ".join(name for name in animations() if name not in CONDITIONS)
            raise ValueError(f"{self.name} needs a pose, one of: {known}")
        return self


class MoveTable(Document):
    """The moves that every fighter starts from."""

    moves: tuple[Move, ...] = Field(max_length=MOST_MOVES)

    @field_validator("moves")
    @classmethod
    def _is_playable(cls, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        check_distinct(moves)
        named = {move.name: move for move in moves}
        for name, (group, stance) in BASICS.items():
            basic = named.get(name)
            if not basic or (basic.group, basic.stance, basic.cost) != (group, stance, 0):
                raise ValueError(f"needs {name}, with group {group}, stance {stance} and no cost")
        return moves


def check_distinct(moves: Sequence[Move]) -> None:
    """Refuse moves that one fighter could not have together."""
    for number, move in enumerate(moves):
        if move.name in (*CONDITIONS, *(each.name for each in moves[:number])):
            raise ValueError(f"the name {move.name} is already taken")
        if earlier := next(filter(move.shares_an_input, moves[:number]), None):
            raise ValueError(f"{earlier.name} and {move.name} have the same input")


def title_of(name: str) -> str:
    return name.replace("_", " ").capitalize()
