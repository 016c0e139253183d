"""A MOBA player in one file: it follows its creeps, takes last hits, shops and runs when hurt.

evenmatch watch moba --player examples/moba_player.py:Follower --overlay
"""

from math import dist

from game.moba.choices import suggested_spell, suggested_ware
from game.moba.snapshot import BOLT, Command
from game.moba.view import View


class Follower:
    def __init__(self, seed: int) -> None:
        self.healing = False

    def act(self, view: View) -> Command:
        me = view.me
        health = me.health / me.max_health
        self.healing = health < (0.9 if self.healing else 0.4)
        ware, _ = suggested_ware(view.level.shop, me.items)  # its hero's build, and then banners
        command = self.choose_order(view)._replace(
            learn=suggested_spell(view.level.hero, me.level, me.ranks),
            buy=ware,  # ignored until there is enough gold
        )
        if view.foe and dist(me.at, view.foe.at) < view.level.hero.bolt.range:
            return command._replace(cast=BOLT, aim=view.foe.at)
        return command

    def choose_order(self, view: View) -> Command:
        me = view.me
        if self.healing or any(tower.target == me.id for tower in view.enemy_structures):
            return Command("move", view.fountain)
        for creep in view.enemies:
            if creep.health <= me.damage and dist(me.at, creep.at) <= me.range:
                return Command("attack", target=creep.id)
        leader = max(view.allies, key=lambda creep: creep.along, default=None)
        if leader is None:
            return Command("move", view.structures[0].at)
        return Command("attack_move", view.lanes[leader.lane].at(leader.along - 60))
