"""Where the opponent goes: which lane it works, how far down it, and when it is needed at home."""

from math import dist

from game.moba.content.geometry import Point, toward
from game.moba.opponent import tactics
from game.moba.opponent.moment import Moment
from game.moba.snapshot import Command
from game.moba.view import Structure, View

# The paper gives none of these figures, so they are judgements. Lengths are in map units.
# It walks this far behind its first creep, or the second figure with lanecraft.
BEHIND_THE_WAVE, ON_ITS_HEELS = 90, 30
DEFENDING_RANGE = 320
# Further than this from a structure in trouble, it drops what it is doing.
AWAY_FROM_HOME = 520
# It keeps to the lane where it saw the player for this long.
MARKING_S = 25
# A recall is worth this much walking.
RECALL_SAVES = 650


class Lanes:
    def __init__(self) -> None:
        self._lane: int | None = None
        self._marking_until_s = 0.0

    def mark(self, view: View) -> None:
        """Keep for a while to the lane in which the player is seen."""
        if view.foe and len(view.lanes) > 1:
            self._lane = tactics.lane_past(view, view.foe.at)
            self._marking_until_s = view.seconds + MARKING_S

    def follow_the_player(self, view: View) -> Command | None:
        if view.seconds >= self._marking_until_s or self._lane is None:
            return None
        off_lane, _ = view.lanes[self._lane].locate(view.me.at)
        if off_lane < AWAY_FROM_HOME or not view.enemy_structures[-1].protected:
            return None
        posts = (each for each in view.structures if each.lane == self._lane)
        post = next(posts, view.structures[-1])
        return Command("move", post.at, goal="Following you to another lane")

    def defend(self, view: View) -> Command | None:
        """Go to a structure that is under attack."""
        threatened = [each for each in view.structures if each.under_attack]
        if not threatened:
            return None
        home = tactics.most_pressing(threatened)
        raiders = [each.at for each in view.enemies if dist(each.at, home.at) < DEFENDING_RANGE]
        if home.kind == "tower":
            self._lane = home.lane
        if view.foe:
            raiders.append(view.foe.at)
        place = raiders[0] if raiders else home.at
        place = toward(home.at, place, min(home.range, dist(home.at, place)))
        return Command("attack_move", place, goal=f"Defending my {home.kind}")

    def push(self, now: Moment) -> Command:
        """Follow the wave toward the most damaged tower."""
        view = now.view
        exposed = [each for each in view.enemy_structures if not each.protected]
        weakest = tactics.most_pressing(exposed)
        free = view.seconds >= self._marking_until_s
        if free and weakest.kind == "ancient":
            guarded = [each.at for each in view.enemy_structures if each.kind == "tower"]
            self._lane = tactics.emptiest_lane(view, guarded)
        elif free and weakest.health < weakest.max_health:
            self._lane = tactics.lane_past(view, weakest.at)
        place = self.behind_the_wave(now, ON_ITS_HEELS if now.crafty else BEHIND_THE_WAVE)
        return Command("move", place, goal=f"Pushing toward your {weakest.kind}")

    def behind_the_wave(self, now: Moment, gap: float) -> Point:
        """A place in its lane that far behind its first creep, or its own front tower."""
        view = now.view
        index = len(view.lanes) // 2 if self._lane is None else self._lane
        lane = view.lanes[index]
        wave = [each.along for each in view.allies if each.lane == index]
        posts = [lane.locate(each.at)[1] for each in view.structures if each.lane == index]
        along = max([*wave, *(post + BEHIND_THE_WAVE for post in posts[:1])], default=0.0) - gap
        while along > 0 and not (now.careless or tactics.is_safe(view, lane.at(along))):
            along -= BEHIND_THE_WAVE
        return lane.at(along)


def rescue(view: View, home: Structure) -> Command | None:
    """Hurry from afar to a structure in trouble."""
    me = view.me
    if dist(me.at, home.at) < AWAY_FROM_HOME or tactics.wins_the_race(view, home):
        return None
    goal = f"Going back to save my {home.kind}"
    quicker = dist(me.at, home.at) > dist(view.fountain, home.at) + RECALL_SAVES
    if quicker and tactics.can_recall(view, DEFENDING_RANGE, DEFENDING_RANGE):
        return Command("recall", goal=goal)
    return Command("move", toward(home.at, view.fountain, BEHIND_THE_WAVE), goal=goal)
