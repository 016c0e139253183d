"""Simulated players who follow a rival's hint, with their own late eyes, and are else the same."""

from math import dist

from game.core.match.contracts import COMMON_STYLE
from game.core.match.runner import Match
from game.core.match.seats import PLAYER
from game.core.match.seeds import derive
from game.core.match.setup import Setup
from game.moba.content.geometry import toward
from game.moba.players import abilities
from game.moba.players.styles import NOTICE, STYLES, SimulatedPlayer
from game.moba.snapshot import Command
from game.moba.view import View

# These are judgements.
HEEDS = 0.8  # the share of decisions at which the player remembers the hint
BEHIND_THE_TOWER, TOO_FAR_TO_LURE = 90, 450
TOO_NEAR, NEARLY_BEATEN, HALF = 150, 0.7, 0.5


class Follower(SimulatedPlayer):
    """It still flees when it would have. Otherwise the hint comes first."""

    def hinted(self, view: View) -> Command | None:
        raise NotImplementedError

    def _strongest_urge(self, view: View, progress: float) -> Command:
        command = self.chance(HEEDS) and (self._flee(view) or self.hinted(view))
        return command or super()._strongest_urge(view, progress)

    def _attack_the_hero(self, view: View) -> Command | None:
        foe = view.foe
        if foe is None or self._covered(view, toward(foe.at, view.me.at, view.me.range)):
            return None
        cast, aim = self._spell_at_hero(view, foe)
        return Command("attack", target=foe.id, cast=cast, aim=aim)


class CastsAtBramble(Follower):
    def _does(self, ability: abilities.Ability) -> bool:
        return ability is abilities.CASTS or super()._does(ability)

    def hinted(self, view: View) -> Command | None:
        in_reach = view.foe and dist(view.me.at, view.foe.at) < NOTICE
        return self._attack_the_hero(view) if in_reach else None


class LuresGrum(Follower):
    def hinted(self, view: View) -> Command | None:
        me, foe, tower = view.me, view.foe, view.structures[0]
        if foe is None or dist(me.at, foe.at) > NOTICE or dist(me.at, tower.at) > TOO_FAR_TO_LURE:
            return None
        if dist(foe.at, tower.at) < tower.range:
            return self._attack_the_hero(view)
        return Command("move", toward(tower.at, view.fountain, BEHIND_THE_TOWER))


class BacksAwayFromTarn(Follower):
    def hinted(self, view: View) -> Command | None:
        me, foe = view.me, view.foe
        if not foe or dist(me.at, foe.at) > TOO_NEAR or foe.health < NEARLY_BEATEN * me.health:
            return None
        cast, aim = self._spell_at_hero(view, foe)
        return Command("move", toward(me.at, view.fountain, TOO_NEAR), cast=cast, aim=aim)

    def _tame(self, view: View) -> None:
        return None


class OutlastsSelene(Follower):
    def hinted(self, view: View) -> Command | None:
        me = view.me
        if me.health >= HALF * me.max_health or me.healing:
            return None
        if me.potions:
            return Command(drink=True)
        self._going_home = True
        return self._flee(view)


def following(follower: type[Follower], setup: Setup) -> Match:
    match = Match(setup)
    match.seats[PLAYER] = follower(derive(setup.seed, "hint"), match.skill, STYLES[COMMON_STYLE])
    return match
