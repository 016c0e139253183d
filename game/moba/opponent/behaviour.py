"""The opponent's hero. An opponent level's habits switch each of its strategies on or off.

With the habits of ``easy``, ``regular`` and ``hard`` it is the agent of Silva et al., section 4.1.
"""

from math import cos, dist, sin, tau

from game.moba.choices import has_room_for, suggested_spell, suggested_ware
from game.moba.content.geometry import Point, toward
from game.moba.content.parts import Habits
from game.moba.opponent import tactics
from game.moba.rules.reactions import Bot
from game.moba.rules.units import RADIUS
from game.moba.snapshot import BANNER, BOLT, POTION, Command
from game.moba.view import Creep, Foe, Structure, View

# The paper gives none of these figures, so they are judgements. Lengths are in map units.
# Once it has turned for home, it stays there until it has this share of its health.
RESTED_ABOVE = 0.9
# The paper's "monitored area", within which a hunter goes for the player's hero.
HUNTING_RANGE = 300
# How far it will step forward to reach a creep.
CREEP_PULL = 110
BEHIND_THE_WAVE = 90
DEFENDING_RANGE = 320
# It recalls only this far from any enemy, and this far from its fountain.
SAFE_TO_RECALL, WORTH_RECALLING = 480, 700
# A melee hero looks as far for something to hit as one with this range.
LEAST_NOTICE = 200
STEP_BACK = 170
# When it forgets about towers, it runs on this far ahead of its place.
BLUNDER = 320
# With no enemy this near there is nothing to react to, so it looks up less often.
CALM_RANGE = 620
CALM_REACTION_S = 0.7
# It thinks of the warden this often, when it is this near.
WARDEN_THOUGHT_S, WARDEN_RANGE = 4, 900
# The shares of its health at which it starts on the warden, and gives up.
FIT_FOR_WARDEN, LEAVES_WARDEN = 0.55, 0.35
# Further than this from a structure in trouble, it drops what it is doing.
AWAY_FROM_HOME = 520
# It keeps to the lane where it saw the player for this long.
MARKING_S = 25
# With no hero in sight for this long, it has nothing to be nervous of. So nobody wins by absence.
LEFT_ALONE_S = 60
# A recall is worth this much walking.
RECALL_SAVES = 650


class Opponent(Bot):
    """A bot that plays by ``habits``, which an engine may replace at any time."""

    def __init__(self, team: int, seed: int, habits: Habits) -> None:
        super().__init__(team, seed)
        self.habits = habits
        self.forget()

    def forget(self) -> None:
        self._retreating = self._careless = False
        self._lane: int | None = None
        self._ware: int | None = None
        self._after_warden = False
        self._warden_thought_s = self._marking_until_s = self._seen_at_s = 0.0

    def decide(self, view: View) -> tuple[Command, float]:
        me, habits = view.me, self.habits
        health = me.health / me.max_health
        # The paper drinks where it would retreat. With judgement, it drinks sooner.
        thirsty = health <= habits.retreat_below * (1 + habits.judgement)
        drink = habits.potions and me.potions > 0 and thirsty and not me.at_fountain
        if not me.alive or health >= RESTED_ABOVE:
            self._retreating = False
        elif health < habits.retreat_below and not (drink or me.healing):
            self._retreating = True
        nearest = min([dist(me.at, each.at) for each in view.enemies], default=CALM_RANGE)
        if view.foe:
            self._seen_at_s = view.seconds
            nearest = min(nearest, dist(me.at, view.foe.at))

        if not me.alive:
            command = Command(goal="Waiting to return")
        elif self._retreating:
            command = self._retreat(view, nearest)
        else:
            command = self._play(view)
        learn = suggested_spell(view.level.hero, me.level, me.ranks) if habits.spells else None
        buy = self._purchase(view)
        if drink or learn is not None or buy is not None:
            command = command._replace(learn=learn, buy=buy, drink=drink)
        calm = nearest >= CALM_RANGE and not any(each.target for each in view.enemy_structures)
        return command, max(habits.reaction_s, CALM_REACTION_S) if calm else habits.reaction_s

    def _purchase(self, view: View) -> int | None:
        me, shop = view.me, view.level.shop
        budget = min(me.gold, self.habits.shopping * (me.gold + me.spent) - me.spent)
        wants_potion = self.habits.potions and me.potions < shop.potion.carried
        if wants_potion and me.at_fountain and budget >= shop.potion.cost:
            return POTION
        ware, cost = suggested_ware(shop, me.items)
        if ware != BANNER:
            if self._ware is None or self._ware in me.items:
                items = range(len(shop.items))
                others = [item for item in items if has_room_for(shop, me.items, item)]
                self._ware = ware if self.chance(self.habits.taste) else self.random.choice(others)
            ware, cost = self._ware, shop.items[self._ware].cost
        return ware if budget > 0 and cost <= budget else None

    def _retreat(self, view: View, nearest_enemy: float) -> Command:
        me, habits = view.me, self.habits
        if me.at_fountain:
            return Command("move", view.fountain, goal="Healing at the fountain")
        safe = nearest_enemy > SAFE_TO_RECALL and not tactics.tower_over(view, me.at)
        far = dist(me.at, view.fountain) > WORTH_RECALLING
        if safe and far and (me.recalling or self.chance(habits.judgement)):
            return Command("recall", goal="Going home to the fountain")
        command = Command("move", view.fountain, goal="Retreating to heal")
        chased = view.foe is not None and dist(me.at, view.foe.at) < HUNTING_RANGE
        dash = view.level.hero.escape
        if chased and dash is not None and me.ready[dash] and self.chance(habits.spells):
            return command._replace(cast=dash, aim=view.fountain)
        return command

    def _play(self, view: View) -> Command:
        me, foe, habits = view.me, view.foe, self.habits
        alert = view.dangers and self.chance(habits.dodging)
        if alert and (way_out := tactics.escape_from_spells(view)):
            return Command("move", way_out, goal="Dodging a spell")
        judging = self.chance(habits.judgement)
        diving = foe is not None and foe.health < me.health and self.chance(habits.dives)
        alone = habits.guards_base and view.seconds > self._seen_at_s + LEFT_ALONE_S
        self._careless = diving or not (self.chance(habits.tower_sense) or alone)
        for tower in view.enemy_structures:
            minds_the_shots = tower.target == me.id and not self._careless
            if minds_the_shots and not (judging and tactics.about_to_win(view)):
                away = toward(tower.at, me.at, tower.range + STEP_BACK / 2)
                return Command("move", away, goal="Leaving a tower's range")
        if habits.guards_base and (rescue := self._rescue(view)):
            return rescue
        command = (
            (foe and self._meet(view, foe, judging))
            or self._contest_warden(view)
            or self._lane_work(view, judging)
        )
        hesitation = 0.0 if alone else habits.hesitation
        if command.order in ("attack", "attack_move") and self.chance(hesitation):
            command = Command("move", self._nervous_step(view), goal=command.goal)
        return self._with_spell(view, command, judging)

    def _with_spell(self, view: View, command: Command, judging: bool) -> Command:
        """The command, with a spell added if there is an opening and it takes it."""
        habits = self.habits
        if not (any(view.me.ready) and self.chance(habits.spells)):
            return command
        spell = tactics.spell_at_hero(view, habits.reaction_s, judging)
        if spell is None and self.chance(habits.clears_waves):
            spell = tactics.spell_at_creeps(view)
        if spell is None:
            return command
        slot, (x, y) = spell
        aim = (self.random.gauss(x, habits.aim_error), self.random.gauss(y, habits.aim_error))
        return command._replace(cast=slot, aim=aim)

    def _rescue(self, view: View) -> Command | None:
        """Keep to the lane where the player was last seen, and hurry to a structure in trouble."""
        me, home = view.me, tactics.raided(view)
        if view.foe and not self._after_warden and len(view.lanes) > 1:
            self._lane = tactics.lane_past(view, view.foe.at)
            self._marking_until_s = view.seconds + MARKING_S
        if home is None:
            return self._change_lane(view)
        if dist(me.at, home.at) < AWAY_FROM_HOME or tactics.wins_the_race(view, home):
            return None
        self._after_warden = False
        goal = f"Going back to save my {home.kind}"
        quicker = dist(me.at, home.at) > dist(view.fountain, home.at) + RECALL_SAVES
        others = [each.at for each in (*view.enemies, view.foe) if each]
        unseen = all(dist(me.at, each) > DEFENDING_RANGE for each in others)
        if quicker and unseen and not tactics.tower_over(view, me.at):
            return Command("recall", goal=goal)
        return Command("move", toward(home.at, view.fountain, BEHIND_THE_WAVE), goal=goal)

    def _change_lane(self, view: View) -> Command | None:
        if view.seconds >= self._marking_until_s or self._lane is None or self._after_warden:
            return None
        off_lane, _ = view.lanes[self._lane].locate(view.me.at)
        if off_lane < AWAY_FROM_HOME or not view.enemy_structures[-1].protected:
            return None
        posts = (each for each in view.structures if each.lane == self._lane)
        post = next(posts, view.structures[-1])
        return Command("move", post.at, goal="Following you to another lane")

    def _contest_warden(self, view: View) -> Command | None:
        """Go for the warden when the lane allows it, and always when the player has started."""
        me, warden, keen = view.me, view.warden, self.habits.wardens
        health = me.health / me.max_health
        if warden is None or not keen or health < LEAVES_WARDEN:
            self._after_warden = False
            return None
        if view.seconds >= self._warden_thought_s and not self._after_warden:
            self._warden_thought_s = view.seconds + WARDEN_THOUGHT_S
            busy = any(each.under_attack for each in (*view.structures, *view.enemy_structures))
            wanted = self.chance(keen * keen if busy or view.foe else keen)
            near = dist(me.at, warden.at) < WARDEN_RANGE and health > FIT_FOR_WARDEN
            self._after_warden = near and (wanted or warden.health < warden.max_health)
        if not self._after_warden:
            return None
        return Command("attack", target=warden.id, goal="Fighting for the warden")

    def _meet(self, view: View, foe: Foe, judging: bool) -> Command | None:
        """What to do about the player's hero, if anything."""
        me, warden = view.me, view.warden
        if self._after_warden and warden and warden.health < tactics.FINISHING_HITS * me.damage:
            return None
        crowded = dist(me.at, foe.at) < foe.hero.range + STEP_BACK / 2
        if crowded and not me.ready[BOLT] and self.chance(self.habits.keeps_away):
            back = toward(me.at, view.fountain, STEP_BACK)
            return Command("move", back, goal="Keeping my distance")
        hunting = self.habits.hunts and self.chance(self.habits.zeal)
        if not hunting or dist(me.at, foe.at) > HUNTING_RANGE:
            return None
        stand = toward(foe.at, me.at, min(me.range, dist(me.at, foe.at)))
        if judging:
            odds = tactics.odds(view, foe)
            if odds < tactics.LOSING:
                back = toward(me.at, view.fountain, STEP_BACK)
                return Command("move", back, goal="Backing out of a bad fight")
            if odds < tactics.WINNING and tactics.last_hit(view, self.habits.reaction_s):
                return None
        bold = self._careless or (judging and tactics.can_finish(view, foe))
        if tactics.tower_over(view, stand) and not bold:
            return None
        return Command("attack", target=foe.id, goal="Hunting your hero")

    def _lane_work(self, view: View, judging: bool) -> Command:
        if target := self._target(view, judging):
            if isinstance(target, Foe):
                what = "hero"
            else:
                what = target.kind if isinstance(target, Structure) else "creeps"
            return Command("attack", target=target.id, goal=f"Attacking your {what}")
        threatened = [each for each in view.structures if each.under_attack]
        if threatened:
            home = tactics.most_pressing(threatened)
            raiders = [each.at for each in view.enemies if dist(each.at, home.at) < DEFENDING_RANGE]
            if home.kind == "tower":
                self._lane = home.lane
            if view.foe:
                raiders.append(view.foe.at)
            place = raiders[0] if raiders else home.at
            place = toward(home.at, place, min(home.range, dist(home.at, place)))
            return Command("attack_move", place, goal=f"Defending my {home.kind}")
        return self._push(view)

    def _target(self, view: View, judging: bool) -> Creep | Foe | Structure | None:
        """The nearest enemy in range, or else one a step away that it is safe to go for."""
        me, foe = view.me, view.foe
        thrifty = self.chance(self.habits.last_hits)
        if thrifty and (creep := tactics.last_hit(view, self.habits.reaction_s)):
            return creep
        options: list[tuple[float, int, Creep | Foe | Structure]] = [
            (dist(me.at, each.at), each.id, each) for each in view.enemies
        ]
        reach = max(me.range, LEAST_NOTICE) + CREEP_PULL
        for each in view.enemy_structures:
            gap = dist(me.at, each.at) - RADIUS[each.kind]
            if not each.protected and gap <= reach:
                covered = tactics.is_safe(view, each.at)
                if covered and self.chance(self.habits.sieges):
                    return each
                options.append((gap, each.id, each))
        if foe and self.habits.aggression and not tactics.tower_over(view, me.at):
            gap = dist(me.at, foe.at) - RADIUS["hero"]
            stand = toward(me.at, foe.at, max(0.0, gap - me.range))
            if gap <= max(me.range, LEAST_NOTICE) and not tactics.tower_over(view, stand):
                options.append((0.0 if self.chance(self.habits.aggression) else gap, foe.id, foe))
        for gap, _, target in sorted(options):
            if gap > reach:
                break
            stand = toward(me.at, target.at, max(0.0, gap - me.range))
            if self._careless or tactics.is_safe(view, stand, cover=2 if judging else 1):
                return target
        return None

    def _push(self, view: View) -> Command:
        """Follow the wave toward the most damaged tower."""
        exposed = [each for each in view.enemy_structures if not each.protected]
        weakest = tactics.most_pressing(exposed)
        free = view.seconds >= self._marking_until_s
        if free and weakest.kind == "ancient":
            guarded = [each.at for each in view.enemy_structures if each.kind == "tower"]
            self._lane = tactics.emptiest_lane(view, guarded)
        elif free and weakest.health < weakest.max_health:
            self._lane = tactics.lane_past(view, weakest.at)
        elif self._lane is None:
            self._lane = len(view.lanes) // 2
        lane = view.lanes[self._lane]
        wave = [each.along for each in view.allies if each.lane == self._lane]
        posts = [lane.locate(each.at)[1] for each in view.structures if each.lane == self._lane]
        along = max(max(wave, default=0.0) - BEHIND_THE_WAVE, *posts[:1], 0.0)
        if self._careless:
            along += BLUNDER
        else:
            while along > 0 and not tactics.is_safe(view, lane.at(along)):
                along -= BEHIND_THE_WAVE
        return Command("move", lane.at(along), goal=f"Pushing toward your {weakest.kind}")

    def _nervous_step(self, view: View) -> Point:
        """The end of a step in any direction, or else toward home if that seems unsafe."""
        angle = self.random.uniform(0, tau)
        x, y = view.me.at
        step = view.level.hero.speed * self.habits.reaction_s
        place = (x + step * cos(angle), y + step * sin(angle))
        if self._careless or tactics.is_safe(view, place):
            return place
        return toward((x, y), view.fountain, step)
