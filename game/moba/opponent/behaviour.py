"""The opponent's hero. An opponent level's habits switch each of its strategies on or off.

With the habits of ``easy``, ``regular`` and ``hard`` it is the agent of Silva et al., section 4.1.
This file puts the strategies in order, and each has a file of its own beside it.
"""

from game.moba.choices import suggested_spell
from game.moba.content.geometry import toward
from game.moba.content.parts import Habits
from game.moba.opponent import casting, duelling, lanes, tactics, targets
from game.moba.opponent.healing import Retreat, is_thirsty
from game.moba.opponent.moment import Moment
from game.moba.opponent.patience import Patience, in_earnest
from game.moba.opponent.shopping import Purse
from game.moba.opponent.warden import WardenHunt
from game.moba.rules.reactions import Bot
from game.moba.snapshot import Command
from game.moba.view import View

# The paper gives none of these figures, so they are judgements. Lengths are in map units.
# With no enemy this near there is nothing to react to, so it looks up less often.
CALM_RANGE, CALM_REACTION_S = 620, 0.7
# When it hesitates, it steps in behind its wave by this many times its range, give or take.
HANGING_BACK, FIDGET = 1.6, 40


class Opponent(Bot):
    """A bot that plays by ``habits``, which an engine may replace at any time."""

    def __init__(self, team: int, seed: int, habits: Habits) -> None:
        super().__init__(team, seed)
        self.habits = habits
        self.forget()

    def forget(self) -> None:
        self._purse, self._retreat, self._lanes = Purse(self.random), Retreat(), lanes.Lanes()
        self._warden, self._patience = WardenHunt(), Patience()

    def decide(self, view: View) -> tuple[Command, float]:
        me, now = view.me, self._size_up(view)
        command = self._retreat.command(now)
        if command is None:
            command = self._play(now) if me.alive else Command(goal="Waiting to return")
        learn = suggested_spell(view.level.hero, me.level, me.ranks) if now.habits.spells else None
        buy, drink = self._purse.purchase(now), is_thirsty(now)
        if drink or learn is not None or buy is not None:
            command = command._replace(learn=learn, buy=buy, drink=drink)
        if not now.crafty and _is_calm(view):
            return command, max(now.habits.reaction_s, CALM_REACTION_S)
        return command, now.habits.reaction_s

    def _size_up(self, view: View) -> Moment:
        habits, foe, chance = self.habits, view.foe, self.chance
        self._patience.watch(view)
        if habits.guards_base and self._patience.is_lost:
            habits = in_earnest(habits)
        diving = foe is not None and foe.health < view.me.health and chance(habits.dives)
        careless = diving or not chance(habits.tower_sense)
        judging, crafty = chance(habits.judgement), chance(habits.lanecraft)
        return Moment(view, habits, chance, judging, crafty, careless)

    def _play(self, now: Moment) -> Command:
        if urgent := self._get_clear(now) or self._guard_the_base(now):
            return urgent
        view, foe = now.view, now.view.foe
        command = (
            (foe and not self._warden.is_nearly_won(view) and duelling.meet(now, foe))
            or self._warden.command(now)
            or targets.attack(now)
            or self._lanes.defend(view)
            or self._lanes.push(now)
        )
        if command.order in ("attack", "attack_move") and self.chance(now.habits.hesitation):
            command = self._hang_back(now)
        if cast := casting.spell(now):
            slot, (x, y) = cast
            error = now.habits.aim_error
            aim = (self.random.gauss(x, error), self.random.gauss(y, error))
            return command._replace(cast=slot, aim=aim)
        return command

    def _get_clear(self, now: Moment) -> Command | None:
        """Step out of a spell's way, or out of the range of a tower that is shooting at it."""
        view, me = now.view, now.view.me
        bulls_through = now.crafty and view.level.hero.melee  # a sidestep would cost it its blows
        alert = view.dangers and not bulls_through and self.chance(now.habits.dodging)
        if alert and (way_out := tactics.escape_from_spells(view)):
            return Command("move", way_out, goal="Dodging a spell")
        if now.careless or (now.judging and tactics.about_to_win(view)):
            return None
        for tower in view.enemy_structures:
            if tower.target == me.id:
                away = toward(tower.at, me.at, tower.range + tactics.STEP_BACK / 2)
                return Command("move", away, goal="Leaving a tower's range")
        return None

    def _guard_the_base(self, now: Moment) -> Command | None:
        """Hurry to a structure in trouble, or else keep to the player's lane."""
        if not now.habits.guards_base:
            return None
        if not self._warden.is_on:
            self._lanes.mark(now.view)
        home = tactics.raided(now.view)
        if home and (command := lanes.rescue(now.view, home)):
            self._warden.is_on = False
            return command
        if self._warden.is_on or home:
            return None
        return self._lanes.follow_the_player(now.view)

    def _hang_back(self, now: Moment) -> Command:
        x, y = self._lanes.behind_the_wave(now, now.view.me.range * HANGING_BACK)
        place = (self.random.gauss(x, FIDGET), self.random.gauss(y, FIDGET))
        return Command("move", place, goal="Keeping behind my creeps")


def _is_calm(view: View) -> bool:
    alone = tactics.is_clear(view, CALM_RANGE, CALM_RANGE)
    return alone and not any(each.target for each in view.enemy_structures)
