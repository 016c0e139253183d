"""One match after another, each a pure function of the level, the seed and the commands."""

from dataclasses import asdict, replace

from ddalib.strength import Winner
from game.core.match.rounds import Outcome, winner_by
from game.core.match.seats import OPPONENT, PLAYER
from game.core.match.seeds import derive
from game.moba.level import Level
from game.moba.rules import army, heroes, spawning, spells
from game.moba.rules.combat import land_blows
from game.moba.rules.lapses import LapseCounter
from game.moba.rules.snapshots import take_snapshot
from game.moba.rules.views import take_view
from game.moba.rules.world import World
from game.moba.settings import TICKS_PER_SECOND, MobaSettings, ticks
from game.moba.snapshot import KEEP, Command, Snapshot
from game.moba.view import View

# The figures in this file are judgements.
# What a hero level adds to the lead: it has not hurt a structure yet, but it will.
LEAD_PER_HERO_LEVEL = 0.04
# When ``early_kills`` is counted, and how far through a match ``late_margin`` is taken.
EARLY_TICKS, LATE_SHARE = ticks(150), 2 / 3
UPKEEP_S = heroes.UPKEEP_TICKS / TICKS_PER_SECOND
MARGIN_TICKS = ticks(5)
# A lead says most of a mismatch within this share of the usual time.
YOUNG_SHARE = 0.52
# However long it took, a result counts for the first of these, and however short, the second.
LEAST_CLARITY, MOST_CLARITY = 0.06, 0.9


class MobaRules:
    """Steps the world, and keeps the figures by which a match is judged."""

    def __init__(self, level: Level, settings: MobaSettings, seed: int) -> None:
        self.level = level
        self._seed = seed
        self._storm_from = ticks(level.map.storm.start_s)
        self._last_tick = ticks(level.map.time_limit_s)
        self.start_round(0)

    @property
    def seconds(self) -> float:
        return self.world.tick / TICKS_PER_SECOND

    @property
    def margin(self) -> float:
        """How much nearer the player is to felling an ancient than the opponent is."""
        return self.world.defence(PLAYER) - self.world.defence(OPPONENT)

    @property
    def lead(self) -> float:
        # Part of a hero level counts, so that gaining one a moment later is not taken for a lead.
        player, opponent = (hero.level + hero.xp / hero.xp_needed for hero in self.world.heroes)
        return max(-1.0, min(1.0, self.margin + LEAD_PER_HERO_LEVEL * (player - opponent)))

    @property
    def active(self) -> float:
        """The share of the match so far in which the player has taken part."""
        watched_s = len(self._gaps) * UPKEEP_S
        return 1 - self._counter.lapses.away_s / watched_s if watched_s else 1.0

    @property
    def haste(self) -> float:
        """How much a lead says of a mismatch: 1 while the match is young, and then ever less."""
        young_s = YOUNG_SHARE * self.level.map.expected_s
        return (young_s / max(young_s, self.seconds)) ** 2

    def clarity(self, outcome: Outcome) -> float:
        """How clear a result was, from -1 to 1.

        Even a narrow winner ends far ahead, so it is speed that tells a rout from a contest.
        """
        size = LEAST_CLARITY + (1 - LEAST_CLARITY) * abs(self.margin) * self.haste
        return min(MOST_CLARITY, size) * (2 * outcome.success - 1)

    def start_round(self, index: int) -> None:
        self.round = index
        self.world = World(self.level, derive(self._seed, index))
        self.outcome: Outcome | None = None
        self._next_wave = ticks(self.level.map.waves.first_s)
        self._gaps: list[int] = []
        self._margins: list[float] = []
        self._counter = LapseCounter(self.world)
        self._early_kills = 0
        self._first_tower_s: float | None = None
        self._surrendered = False

    def step(self, player: Command, opponent: Command) -> None:
        world = self.world
        world.events = []
        if not world.tick and opponent.pick in range(len(self.level.roster)):
            world.pick(world.heroes[OPPONENT], opponent.pick or 0)
        if player.surrender:
            world.tick += 1
            self._surrendered = True
            self.outcome = self._judge()
            return
        for hero, command in zip(world.heroes, (player, opponent), strict=True):
            if command is not KEEP:
                heroes.obey(world, hero, command)
            heroes.act(world, hero)
        if world.tick >= self._next_wave:
            self._next_wave += ticks(self.level.map.waves.every_s)
            spawning.send_wave(world)
        if world.tick == world.warden_due:
            spawning.wake_warden(world)
        if world.tick % army.THINK_TICKS == 0:
            army.think(world)
        world.physics.step()
        if world.bolts or world.blasts:
            spells.advance(world)
        world.tick += 1
        land_blows(world)
        if world.tick % heroes.UPKEEP_TICKS == 0:
            self._keep_time()
        mine, theirs = world.ancients
        if not (mine.alive and theirs.alive) or world.tick >= self._last_tick:
            self.outcome = self._judge()

    def view(self, team: int) -> View:
        return take_view(self.world, team, self.round)

    def snapshot(self) -> Snapshot:
        winner = self.outcome.winner if self.outcome else None
        return take_snapshot(self.world, self.round, winner or "", self._surrendered)

    def _keep_time(self) -> None:
        world = self.world
        for hero in world.heroes:
            heroes.upkeep(world, hero)
        if world.tick >= self._storm_from and world.tick % ticks(army.STORM_EVERY_S) == 0:
            army.storm_strikes(world)
        self._keep_score()

    def _keep_score(self) -> None:
        world = self.world
        player, opponent = world.heroes
        self._gaps.append(self._gap())
        if world.tick % MARGIN_TICKS == 0:
            self._margins.append(self.margin)
        self._counter.look(UPKEEP_S)
        if world.tick <= EARLY_TICKS:
            self._early_kills = opponent.deaths - player.deaths
        if self._first_tower_s is None and player.towers + opponent.towers:
            self._first_tower_s = self.seconds

    def _gap(self) -> int:
        """How far apart the sides are in Silva et al.'s performance."""
        mine, theirs = self.world.heroes
        return abs(mine.score.performance - theirs.score.performance)

    def _winner(self) -> Winner:
        """The side whose ancient alone stands; failing that, the one with more left standing."""
        if self._surrendered:
            return "opponent"
        world = self.world
        mine, theirs = world.ancients
        if mine.alive != theirs.alive:
            return "player" if mine.alive else "opponent"
        return winner_by(world.standing(PLAYER) - world.standing(OPPONENT))

    def _hero_share(self) -> float | None:
        """Of the damage to the loser's structures, the share that the winner's hero dealt."""
        winner = self._winner()
        if winner == "draw":
            return None
        side = PLAYER if winner == "player" else OPPONENT
        lost = sum(each.max_health - each.health for each in self.world.structures[1 - side])
        return min(1.0, self.world.heroes[side].tally.siege_damage / lost) if lost else None

    def _ending(self) -> str:
        if self._surrendered:
            return "surrender"
        world = self.world
        if all(ancient.alive for ancient in world.ancients):
            return "time limit"
        struck = (event.unit for event in world.events if event.detail == "storm")
        return "storm" if any(unit not in world.by_id for unit in struck) else "siege"

    def _judge(self) -> Outcome:
        world, margin = self.world, self.margin
        player, opponent = world.heroes
        margins = self._margins or [margin]
        outcome = Outcome.contest(
            self._winner(),
            margin,
            self.seconds,
            mean_gap=sum(self._gaps) / len(self._gaps) if self._gaps else 0.0,
            final_gap=self._gap(),
            deaths=player.deaths + opponent.deaths,
            towers=player.towers + opponent.towers,
            ending=self._ending(),
            player_p=player.score.performance,
            opponent_p=opponent.score.performance,
            player_deaths=player.deaths,
            player_last_hits=player.last_hits,
            first_tower_s=self._first_tower_s,
            early_kills=self._early_kills,
            late_margin=margins[int(LATE_SHARE * len(margins))],
            hero=player.character.name,
            opponent_hero=opponent.character.name,
            player_kills=player.tally.kills,
            player_towers=player.towers,
            player_tower_deaths=player.tally.tower_deaths,
            player_creeps_near=player.tally.creeps_near,
            player_casts=player.tally.casts,
            player_gold=int(player.gold),
            player_wardens=player.tally.wardens,
            opponent_wardens=opponent.tally.wardens,
            hero_share=self._hero_share(),
        )
        return replace(outcome, notes=asdict(self._counter.lapses))
