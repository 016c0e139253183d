"""What the arena's power-up is worth to those who fetch it, and what it costs those who do not."""

from dataclasses import replace
from statistics import fmean

from game.core.match.contracts import COMMON_STYLE, PlayerContext
from game.core.match.runner import Match
from game.core.match.seats import PLAYER
from game.core.match.seeds import derive
from game.fps.content.grid import POWER
from game.fps.level import Arena, Level
from game.fps.players.styles import STYLES
from game.fps.snapshot import Point
from game.fps.view import View
from measurements.fps.followers import Usual, seat
from measurements.fps.plan import PLAN
from measurements.opponents.plan import SEED
from measurements.printing import percent, show


class Heedless(Usual):
    covets = False

    def _errand(self, view: View, hiding: bool) -> Point | None:
        self._covets = self.covets
        return super()._errand(view, hiding)


class Keen(Heedless):
    covets = True


class Hider(Usual):
    style = STYLES["hider"]


# Each way of playing, and a strength that is about its match at average skill.
WAYS = {"Fetches it": (Keen, 0.5), "Ignores it": (Heedless, 0.5), "Hides": (Hider, 0.08)}


def power_up_table(rounds: int = 300, seed: int = SEED) -> None:
    """An average arena player's wins, on the maps without their power-up and with it."""

    def row(way: str) -> list[object]:
        player, strength = WAYS[way]
        setup = PLAN.setup("average", engine="fixed", strength=strength, seed=seed)
        cells: list[object] = [way, strength]
        for level in (_without_power_up(setup.level), setup.level):
            match, own_seed = Match(replace(setup, level=level)), derive(seed, "player")
            context = PlayerContext(COMMON_STYLE, own_seed, setup.settings, level, match.skill)
            match.seats[PLAYER] = seat(player, context)
            rows = [result.row() for result in match.play(rounds)]
            cells.append(percent(match.history.wins("player") / rounds))
        taken = (fmean(row[f"{side}_power_ups"] for row in rows) for side in ("player", "opponent"))
        return [*cells, *(f"{count:.1f}" for count in taken)]

    header = ("Player", "Strength", "Wins without", "Wins with", "Player takes", "Robot takes")
    show(header, map(row, WAYS))


def _without_power_up(level: Level) -> Level:
    first, *later = (
        Arena(name=arena.name, map=arena.map.replace(POWER, ".")) for arena in level.arenas
    )
    return Level(arena=first, rulebase=level.rulebase, later=tuple(later))
