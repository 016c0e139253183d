"""What the arena's power-up is worth to those who fetch it, and what it costs those who do not."""

from dataclasses import replace
from statistics import fmean

from game.fps.content.grid import POWER
from game.fps.level import Arena, Level
from game.fps.players.person import Style
from game.fps.players.styles import STYLES
from measurements.fps.plan import PLAN, in_style
from measurements.opponents.plan import SEED
from measurements.printing import percent, show

# Each way of playing, and a strength that is about its match at average skill.
WAYS = {
    "Fetches it": (Style(greed=10), 0.5),
    "Ignores it": (Style(greed=0), 0.5),
    "Hides": (STYLES["hider"], 0.0),
}


def power_up_table(rounds: int = 300, seed: int = SEED) -> None:
    """An average arena player's wins, on the maps without their power-up and with it."""

    def row(way: str) -> list[object]:
        style, strength = WAYS[way]
        setup = PLAN.setup("average", engine="fixed", strength=strength, seed=seed)
        cells: list[object] = [way, strength]
        for level in (_without_power_up(setup.level), setup.level):
            match = in_style(style, replace(setup, level=level))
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
