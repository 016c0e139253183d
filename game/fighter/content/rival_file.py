"""What a file in ``levels/fighter/rivals`` holds: the rival's own moves, its play and its look."""

from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from game.core.config.documents import Document, Fault
from game.core.plugins.rivals import Rival
from game.fighter.content.look import Look
from game.fighter.content.move_file import MOST_SIGNATURES, Move, check_distinct

Factor = Annotated[float, Field(ge=0, le=100)]
Distance = Annotated[int, Field(ge=0, le=1200)]


class Favourites(Document):
    """Factors on how often it picks an attack of each height."""

    high: float = Field(1, ge=0.01, le=100)
    mid: float = Field(1, ge=0.01, le=100)
    low: float = Field(1, ge=0.01, le=100)
    throw: float = Field(1, ge=0.01, le=100)


class Leanings(Document):
    """Factors on what its strength gives it. ``opponent.strength.Abilities`` describes each."""

    late_ticks: Factor = 1
    crowding: Factor = 1
    wind_up_ticks: Factor = 1
    rest_ticks: Factor = 1
    taste: Factor = 1
    feebleness: Factor = 1
    guarding: Factor = 1
    alertness: Factor = 1
    countering: Factor = 1
    chaining: Factor = 1
    reading: Factor = 1
    escaping: Factor = 1
    focus: Factor = 1


class Play(Document):
    """A way of fighting. The defaults are Ember's, and were chosen by eye."""

    distances: tuple[Distance, Distance] = (100, 190)
    """The nearest and furthest from which it likes to attack."""
    jumping: float = Field(0.08, ge=0, le=1)
    """The chance that an attack is a jump in."""
    shooting: float = Field(0.1, ge=0, le=1)
    """The chance that any other attack is a projectile."""
    patience_ticks: int = Field(95, ge=1, le=600)
    """After this long without an attack, it stops guarding and sets about one."""
    shows: tuple[str, ...] = ()
    """The signature moves that it uses every few seconds, even under pressure."""
    pause_ticks: int = Field(240, ge=0, le=3600)
    """The usual time from the end of one of those to the next."""
    favourites: Favourites = Field(default_factory=Favourites)
    leanings: Leanings = Field(default_factory=Leanings)
    edge: float = Field(0, ge=-1, le=1)
    """Added to its strength, to make up for what the rest costs or gains it."""

    @field_validator("distances")
    @classmethod
    def _are_in_order(cls, distances: tuple[int, int]) -> tuple[int, int]:
        if distances[0] > distances[1]:
            raise ValueError("the nearest should come first")
        return distances


class FighterRival(Rival):
    play: Play = Field(default_factory=Play)
    look: Look
    signatures: tuple[Move, ...] = Field((), max_length=MOST_SIGNATURES)
    """Attacks of its own. Each takes the place of the standard move with the same input."""

    @field_validator("signatures")
    @classmethod
    def _are_distinct_attacks(cls, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        for move in moves:
            if not move.damage:
                raise ValueError(f"{move.name} should be an attack")
        check_distinct(moves)
        return moves

    @model_validator(mode="after")
    def _shows_its_own_moves(self) -> Self:
        own = [move.name for move in self.signatures]
        for name in self.play.shows:
            if name not in own:
                known = ", ".join(own) or "none"
                words = f"play.shows has '{name}', but its signatures are: {known}"
                raise Fault(words, "play", "shows")
        return self
