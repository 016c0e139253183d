"""What a map is played with, besides heroes and items: other units and the opponent's levels."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from ddalib.strength import clip
from game.core.config.documents import Document, Fault
from game.moba.content.hero_files import Amount, Gold, HeroLook, Name, Share

# The three opponent levels of Silva et al., section 4.1.
PAPER_AGENTS = ("easy", "regular", "hard")
# The engines that play those three, and not the ladder.
PAPER_ENGINES = ("switcher", *PAPER_AGENTS)


class UnitStats(Document):
    """The figures of one kind of creep or structure. Killing one pays ``gold`` and ``xp``."""

    health: float = Field(ge=1, le=100_000)
    damage: Amount = 0
    attack_s: float = Field(1, ge=0.2, le=10)
    range: float = Field(40, ge=35, le=500)
    speed: float = Field(100, ge=20, le=200)
    gold: Gold = 0
    xp: Amount = 0


class Army(Document):
    sight: float = Field(ge=100, le=900)
    """How far creeps and structures see."""
    melee: UnitStats
    ranged: UnitStats
    golem: UnitStats
    tower: UnitStats
    ancient: UnitStats
    warden: UnitStats = UnitStats(health=800, damage=26, attack_s=1.4, range=50, gold=100, xp=80)


class Habits(Document):
    """One opponent level. Every field changes decisions; none changes the hero."""

    name: Name
    about: str = Field(max_length=44)
    reaction_s: float = Field(ge=0.15, le=2)
    hesitation: Share = 0
    """Chance of stepping in behind its wave when it could have attacked."""
    shopping: Share = 0
    """Share of its gold that it is willing to spend."""
    potions: bool = False
    spells: Share = 0
    """Chance of taking an opening for a spell."""
    clears_waves: Share = 1
    """Chance that creeps count as such an opening."""
    aim_error: float = Field(0, ge=0, le=300)
    aggression: Share = 1
    """Chance of preferring a hero in range to a nearer creep. At 0, it never picks a hero."""
    retreat_below: Share = 0.3
    """Share of its health at which it turns for home. The default is the paper's."""
    hunts: bool = False
    """Whether it goes for a hero who comes near."""
    zeal: Share = 1
    """Chance that a hunter does so."""
    last_hits: Share = 0
    """Chance of picking the creep that one more hit will kill."""
    dodging: Share = 0
    judgement: Share = 0
    """Chance of weighing a fight, rather than taking it as it comes."""
    lanecraft: Share = 0
    """Chance of putting the wave first: its blows and spells go where they push the lane most."""
    tower_sense: Share = 1
    """Chance of minding a tower's ring."""
    taste: Share = 1
    """Chance of buying the suggested item, rather than any."""
    guards_base: bool = False
    """Whether it follows a raider to another lane, and drops everything to save its base."""
    wardens: Share = 0
    """Chance, every few seconds, of going for the warden when it has the time."""
    dives: Share = 0
    """Chance of chasing a hero under a tower."""
    keeps_away: Share = 0
    """Chance of stepping back from a hero while its first spell is cooling."""
    sieges: Share = 0
    """Chance of preferring a structure to a nearer enemy."""

    def toward(self, other: "Habits", share: float) -> "Habits":
        """These habits, with every number moved that share of the way to ``other``."""
        moved = {
            name: value + (getattr(other, name) - value) * share
            for name, value in self
            if not isinstance(value, str | bool)
        }
        return self.model_copy(update=moved)


class Opponents(Document):
    levels: list[Habits] = Field(min_length=3, max_length=9)
    """From weakest to strongest, including the paper's three."""
    ladder: list[Habits] = Field(default_factory=list, max_length=9)
    """What ``adaptive`` and ``fixed`` climb, weakest first. Without it, they climb ``levels``."""
    edges: dict[HeroLook, Annotated[float, Field(ge=-0.4, le=0.4)]] = Field(default_factory=dict)
    """Added to a high strength when it plays that kind of hero, so that each is about as hard.

    Nothing is added at a half or under, and half of it at three quarters.
    """

    @property
    def rungs(self) -> list[Habits]:
        return self.ladder or self.levels

    @model_validator(mode="after")
    def _holds_the_papers_levels(self) -> Self:
        names = [habits.name for habits in self.levels]
        if len(set(names)) < len(names):
            raise Fault("each level needs a name of its own", "levels")
        if tuple(name for name in names if name in PAPER_AGENTS) != PAPER_AGENTS:
            raise Fault("the levels must include easy, regular and hard, in that order", "levels")
        if len(self.ladder) == 1:
            raise Fault("a ladder needs at least two levels", "ladder")
        return self

    def habits_at(self, strength: float, hero: HeroLook | None = None, extra: float = 0) -> Habits:
        """The habits at a strength, which may lie between two rungs.

        That hero's edge is added, and so is ``extra``. They take off no more than the room that is
        left above, so that strength 1 is always the top rung.
        """
        edge = self.edges.get(hero, 0.0) if hero else 0.0
        shift = extra + edge * max(0.0, 2 * strength - 1)
        strength = clip(strength + max(shift, strength - 1))
        below, beyond = divmod(round(strength * (len(self.rungs) - 1), 9), 1)
        lower, upper = self.rungs[int(below)], self.rungs[int(below) + (beyond > 0)]
        return lower.toward(upper, beyond) if beyond < 0.5 else upper.toward(lower, 1 - beyond)

    def index_of(self, name: str) -> int:
        return [habits.name for habits in self.levels].index(name)

    def named(self, name: str) -> Habits:
        return self.levels[self.index_of(name)]
