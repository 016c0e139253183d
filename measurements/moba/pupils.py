"""Simulated players who have one bad habit, and the same players once they follow its tip."""

from math import dist

from game.core.match.contracts import COMMON_STYLE
from game.core.match.skill import Skill
from game.moba.choices import suggested_ware
from game.moba.content.geometry import Point, toward
from game.moba.players import abilities
from game.moba.players.styles import NOTICE, QUIET, STYLES, SimulatedPlayer
from game.moba.rules.lapses import BADLY_HURT
from game.moba.snapshot import POTION, Command
from game.moba.view import View

# A judgement: at each decision, a person remembers a tip this often.
REMEMBERS = 0.5


class Pupil(SimulatedPlayer):
    """The common simulated player, but for one habit. With ``follows``, it heeds the tip too."""

    lacks: tuple[abilities.Ability, ...] = ()

    def __init__(self, seed: int, skill: float, follows: bool) -> None:
        super().__init__(seed, Skill(skill), STYLES[COMMON_STYLE])
        self._follows = follows

    def habit(self, view: View, command: Command) -> Command:
        """What the habit makes of the usual command."""
        return command

    def tip(self, view: View, usual: Command) -> Command | None:
        """What the tip says to do now, if anything."""
        raise NotImplementedError

    def decide(self, view: View) -> tuple[Command, float]:
        usual, delay_s = super().decide(view)
        advised = self.tip(view, usual) if self._follows and self.chance(REMEMBERS) else None
        return advised or self.habit(view, usual), delay_s

    def _does(self, ability: abilities.Ability) -> bool:
        return ability not in self.lacks and super()._does(ability)


class StaysHome(Pupil):
    """Spends every other minute at the fountain."""

    def habit(self, view: View, command: Command) -> Command:
        if view.seconds // 60 % 2 and not self._follows:
            return command._replace(order="move", to=view.fountain)
        return command

    def tip(self, view: View, usual: Command) -> Command:
        return usual


class NeverShops(Pupil):
    def habit(self, view: View, command: Command) -> Command:
        return command if command.buy == POTION else command._replace(buy=None)

    def tip(self, view: View, usual: Command) -> Command | None:
        ware, cost = suggested_ware(view.level.shop, view.me.items)
        return usual._replace(buy=ware) if view.me.gold >= cost else None


class NeverLearns(Pupil):
    def habit(self, view: View, command: Command) -> Command:
        return command._replace(learn=None)

    def tip(self, view: View, usual: Command) -> Command:
        return usual


class NeverCasts(Pupil):
    lacks = (abilities.CASTS, abilities.CLEARS_WAVES)

    def tip(self, view: View, usual: Command) -> Command | None:
        me = view.me
        enemies = [each.at for each in (view.foe, *view.enemies) if each]
        for slot, spell in enumerate(view.level.hero.spells):
            near = [at for at in enemies if dist(me.at, at) < spell.reach]
            if near and me.ready[slot] and "damage" in spell.effects and spell.shape != "dash":
                aim = self._blur(near[0], abilities.AIM_ERROR.at(self._skill))
                return usual._replace(cast=slot, aim=aim)
        return None


class NeverRetreats(Pupil):
    lacks = (abilities.WATCHES_HEALTH,)

    def tip(self, view: View, usual: Command) -> Command | None:
        me = view.me
        if me.alive and me.health < BADLY_HURT * me.max_health and not self._going_home:
            self._going_home = True
            return usual._replace(order="move", to=view.fountain)
        return None


class IgnoresTowers(Pupil):
    """Walks into a tower's ring with or without creeps, and stays when it is shot."""

    lacks = (abilities.MINDS_TOWERS,)

    def _unescorted(self, view: View, point: Point) -> bool:
        return self._follows and super()._unescorted(view, point)

    def tip(self, view: View, usual: Command) -> Command | None:
        if any(each.target == view.me.id for each in view.enemy_structures):
            return usual._replace(order="move", to=toward(view.me.at, view.fountain, NOTICE))
        return None


class IgnoresWardens(Pupil):
    lacks = (abilities.MINDS_WARDEN,)

    def tip(self, view: View, usual: Command) -> None:
        self._after_warden |= view.warden is not None and view.foe is None


class IgnoresCoins(Pupil):
    def _farm(self, view: View) -> Command | None:
        command = super()._farm(view)
        if command and any(each.id == command.target for each in view.enemies):
            nearest = min(view.enemies, key=lambda each: dist(view.me.at, each.at))
            return command._replace(target=nearest.id)
        return command

    def tip(self, view: View, usual: Command) -> Command | None:
        me = view.me
        for each in view.enemies:
            if each.health <= me.damage and dist(me.at, each.at) < NOTICE and not self._going_home:
                return usual._replace(order="attack", target=each.id)
        return None


class IgnoresOpenings(Pupil):
    lacks = (abilities.SEIZES_OPENINGS,)

    def tip(self, view: View, usual: Command) -> Command | None:
        siege = None if view.foe or self._going_home else self._besiege(view, QUIET)
        return usual._replace(order="attack", target=siege.target) if siege else None


PUPILS: dict[str, type[Pupil]] = {
    "join in": StaysHome,
    "shop": NeverShops,
    "learn": NeverLearns,
    "cast": NeverCasts,
    "retreat": NeverRetreats,
    "mind towers": IgnoresTowers,
    "warden": IgnoresWardens,
    "last hits": IgnoresCoins,
    "siege": IgnoresOpenings,
}
