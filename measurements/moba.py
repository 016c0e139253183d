"""The MOBA's figures that ``compare`` does not give: ``python -m measurements.moba``.

``adaptive`` plays each player from an empty profile, and ``newcomers`` first matches only.
``heroes`` plays each pairing of heroes with one level of the ladder on both sides. ``strength``
plays fixed strengths, and ``levels`` the paper's. ``rivals`` shows how each rival behaves, and
``rank`` gives rank points at each target. ``effort``, ``exploits`` and ``first`` repeat those tests
of ``compare`` on a larger sample.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations, product
from statistics import fmean, median

from ddalib.fairness import MAX_SWING
from game.core.match.runner import Match
from game.core.match.seats import PLAYER
from game.core.match.seeds import derive
from game.core.match.setup import Setup, prepare
from game.lab.batch import Row, play_run, run_all
from game.lab.pairs import EXPLOITS, gains
from game.moba.content.rival_file import MobaRival
from game.moba.entry import GAME
from game.moba.level import hero_files
from game.moba.opponent.behaviour import Opponent
from game.moba.rules.rounds import MobaRules
from game.moba.settings import MobaSettings
from game.moba.snapshot import NEUTRAL
from measurements import moba_strangers
from measurements.running import line, run_checks, show

PLAYERS = "beginner,novice,average,expert"
STRENGTHS = (0, 0.25, 0.5, 0.75, 1)
MATCHES_A_RUN = 11
NEAR = 300
SORTS = {"hero": "hero", "tower": "structures", "ancient": "structures"}
STRUCK = ("hero", "creeps", "structures", "warden")
# A player who is about a match for each rival.
MATCHED = {
    "bramble": "skill:0.02",
    "grum": "skill:0.3",
    "tarn": "skill:0.65",
    "selene": "skill:0.95",
}


def _named(player: str) -> str:
    """A capital marks one of the strangers."""
    return f"{moba_strangers.__file__}:{player}" if player[0].isupper() else player


def _share(rows: Sequence[Row], holds: Callable[[Row], object]) -> str:
    return f"{fmean(bool(holds(row)) for row in rows):.0%}" if rows else "–"


def _wins(rows: Sequence[Row]) -> str:
    return _share(rows, lambda row: row["winner"] == "player")


def _runs(setup: Setup, runs: int, matches: int) -> list[list[Row]]:
    return run_all(play_run, [(setup, run, matches) for run in range(runs)], "Playing")


def adaptive(
    runs: int = 2, players: str = PLAYERS, hero: str = "mage", level: str | None = None
) -> None:
    """Everything but the first column is from the second match on."""
    yardstick, pooled = GAME.yardstick, []
    assert yardstick

    def figures(name: str, firsts: Sequence[Row], rows: Sequence[Row]) -> list[object]:
        leaders = [row for row in rows if row["early_kills"]]
        return [
            name,
            f"{sum(row['winner'] == 'player' for row in firsts)} of {len(firsts)}",
            len(rows),
            _wins(rows),
            _share(rows, lambda row: row["ending"] == "siege"),
            _share(rows, yardstick.close),
            _share(
                rows, lambda row: row["strength_high"] - row["strength_low"] <= MAX_SWING + 1e-6
            ),
            _share(leaders, lambda row: (row["early_kills"] > 0) == (row["winner"] == "player")),
            f"{median(row['seconds'] for row in rows) / 60:.1f}",
            f"{median(row['first_tower_s'] or row['seconds'] for row in rows) / 60:.1f}",
            f"{fmean(row['strength'] for row in rows):.2f}",
        ]

    def of_player(player: str) -> list[object]:
        setup = prepare(
            GAME,
            MobaSettings(hero=hero),
            player=_named(player),
            level=level,
            seed=derive(0, player, hero),
        )
        pooled.extend(played := _runs(setup, runs, MATCHES_A_RUN))
        return figures(player.rpartition(":")[2], *split(played))

    def split(played: list[list[Row]]) -> tuple[list[Row], list[Row]]:
        return [run[0] for run in played], [row for run in played for row in run[1:]]

    header = ("Player", "First matches won", "Later matches", "Won", "Siege", "Close", "Steady")
    more = ("Early leader wins", "Minutes", "First tower", "Strength")
    show((*header, *more), map(of_player, players.split(",")))
    line(*figures("All", *split(pooled)))


def newcomers(matches: int = 12, players: str = "beginner,Lost") -> None:
    for player in players.split(","):
        played = _runs(prepare(GAME, player=_named(player), seed=3), matches, 1)
        line(player, matches, _wins([first for (first,) in played]))


def _between_equals(setup: Setup, rung: int, matches: int) -> list[Row]:
    match = Match(setup)
    match.seats[PLAYER] = Opponent(PLAYER, setup.seed, setup.level.opponents.rungs[rung])
    return [each.row() for each in match.play(matches)]


def heroes(matches: int = 50, rung: int = 4, seed: int = 1) -> None:
    """Each hero of a pair takes the player's side in half of the matches."""
    line("Hero", "Against", "Matches", "Won", "Siege", "Minutes", "First tower")
    for pair in combinations(hero_files(), 2):
        jobs = []
        for mine, theirs in (pair, pair[::-1]):
            settings = MobaSettings(hero=mine, enemy_hero=theirs)
            top = len(GAME.logic().load_level(settings, None).opponents.rungs) - 1
            setup = prepare(
                GAME, settings, engine="fixed", strength=rung / top, seed=derive(seed, mine, theirs)
            )
            jobs.append((setup, rung, matches // 2))
        home, away = run_all(_between_equals, jobs, "Playing")
        won = [row["winner"] == "player" for row in home]
        won += [row["winner"] == "opponent" for row in away]
        rows = home + away
        line(
            *pair,
            len(rows),
            f"{fmean(won):.0%}",
            _share(rows, lambda row: row["ending"] == "siege"),
            f"{median(row['seconds'] for row in rows) / 60:.1f}",
            f"{median(row['first_tower_s'] or row['seconds'] for row in rows) / 60:.1f}",
        )


def strength(matches: int = 6, players: str = "average") -> None:
    """Wins, and in brackets close matches."""
    yardstick = GAME.yardstick
    assert yardstick

    def cell(player: str, at: float) -> str:
        (rows,) = _runs(prepare(GAME, engine="fixed", player=player, strength=at), 1, matches)
        return (
            f"{sum(row['winner'] == 'player' for row in rows)} ({sum(map(yardstick.close, rows))})"
        )

    show(
        ("Strength", *STRENGTHS),
        ([each, *(cell(each, at) for at in STRENGTHS)] for each in players.split(",")),
    )


def levels(matches: int = 10) -> None:
    def wins(player: str, engine: str) -> list[object]:
        (rows,) = _runs(prepare(GAME, engine=engine, player=player), 1, matches)
        return [player, engine, matches, _wins(rows)]

    show(
        ("Player's side", "Opponent", "Matches", "Won"),
        (wins("regular", "easy"), wins("hard", "regular")),
    )


def _watch(setup: Setup, matches: int) -> list[object]:
    """The player's wins, then what the opponent struck, and how it moved near the player."""
    match, struck, met = Match(setup), Counter[str](), Counter[str]()
    rules = match.rules
    assert isinstance(rules, MobaRules)
    for _ in range(matches):
        match.start_round()
        player, hero = rules.world.heroes
        while match.in_round:
            match.step()
            if hero.struck_at == rules.world.tick - 1 and (target := hero.target):
                struck[
                    "warden" if target.team == NEUTRAL else SORTS.get(target.kind, "creeps")
                ] += 1
            if (warden := rules.world.warden) and hero.alive:
                met["awake"] += 1
                met["after it"] += hero.target is warden
            if hero.alive and player.alive and hero.gap_to(player) < NEAR:
                met["all"] += 1
                met["away"] += hero.vx * (hero.x - player.x) + hero.vy * (hero.y - player.y) > 0
                towers = rules.world.structures[PLAYER]
                met["diving"] += hero.target is player and any(
                    each.target is hero for each in towers
                )
    return [
        f"{match.history.wins('player')} of {matches}",
        *(f"{struck[sort] / struck.total():.0%}" for sort in STRUCK),
        *(f"{met[way] / met['all']:.1%}" for way in ("diving", "away")),
        f"{met['after it'] / max(1, met['awake']):.0%}",
    ]


def rivals(matches: int = 6) -> None:
    """Each rival, then the plain opponent with its hero and strength, against one player."""
    line(
        "Opponent",
        "Player",
        "Player wins",
        *map(str.capitalize, STRUCK),
        "Diving",
        "Backing off",
        "After the warden",
    )
    for rival, styled in product(GAME.rivals, (True, False)):
        assert isinstance(rival, MobaRival)
        settings, player = MobaSettings(enemy_hero=rival.play.hero), MATCHED[rival.name]
        name = rival.name if styled else None
        setup = prepare(
            GAME, settings, engine="fixed", strength=rival.strength, player=player, rival=name
        )
        line(
            rival.title if styled else f"fixed {rival.strength:g}", player, *_watch(setup, matches)
        )


def rank(runs: int = 1, matches: int = 14, players: str = "beginner,average,expert") -> None:
    def points(player: str, target: float) -> int:
        played = _runs(prepare(GAME, player=player, target=target, seed=2), runs, matches)
        return round(fmean(run[-1]["rank_points"] for run in played))

    show(
        ("Target", *GAME.targets),
        ([each, *(points(each, at) for at in GAME.targets)] for each in players.split(",")),
    )


def _gains(ways: Sequence[str], players: str, runs: int, trials: int, first: bool) -> None:
    for player in players.split(","):
        found = gains(prepare(GAME, player=player, seed=1), ways, runs, trials, first)
        for way, gain in found.items():
            line(player, way, f"{gain.value:+.0%} ({gain.low:+.0%} to {gain.high:+.0%})", gain.n)


def effort(runs: int = 4, trials: int = 150, players: str = "average") -> None:
    _gains(["better"], players, runs, trials, False)


def exploits(
    runs: int = 4, trials: int = 150, players: str = "average", ways: str = ",".join(EXPLOITS)
) -> None:
    _gains(ways.split(","), players, runs, trials, False)


def first(runs: int = 4, trials: int = 150, players: str = "average") -> None:
    _gains(list(EXPLOITS), players, runs, trials, True)


if __name__ == "__main__":
    run_checks(
        __doc__,
        adaptive,
        newcomers,
        heroes,
        strength,
        levels,
        rivals,
        rank,
        effort,
        exploits,
        first,
    )
