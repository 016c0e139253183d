"""The fighter's figures that ``compare`` does not give: ``python -m measurements.fighter``.

``adaptive`` plays built-in players and ``files`` those in ``fighter_players.py``. ``trials`` and
``first`` measure effort and exploits, and ``ranks`` the rank points at each target. ``strength``
plays fixed strengths, ``moves`` one move at a time, ``rivals`` the ladder, and ``versus`` pairs.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import cast

import numpy as np

from ddalib.fairness import MAX_SWING
from game.core.match.contracts import PlayerContext
from game.core.match.runner import Match
from game.core.match.seats import OPPONENT, PLAYER, FileSeat
from game.core.match.seeds import derive
from game.core.match.setup import Setup, prepare
from game.core.plugins.names import style_and_skill
from game.core.plugins.user_code import UserCode
from game.fighter.entry import GAME, is_close
from game.fighter.level import Pair
from game.fighter.players.styles import build_player
from game.fighter.rules import array_fields
from game.fighter.rules.rounds import FighterRules
from game.fighter.rules.state import starts, tracks
from game.fighter.versus.pairing import versus_setup
from game.lab.batch import Row, play_run, run_all, simulate
from game.lab.fairness_tests import first_counted
from game.lab.pairs import EXPLOITS, EXTRA_SKILL, gains
from measurements import fighter_players as own
from measurements.running import run_checks, show

BUILT_IN = ("beginner", "novice", "average", "expert", "brawler", "zoner", "turtle", "tactician")
FILES = (own.Grandparent, own.Child, own.Casual, own.Masher, own.Spammer, own.Runaway, own.Reflex)
STRENGTHS = (0, 0.25, 0.5, 0.75, 1)
ROUNDS, TRIALS_A_RUN = 15, 100
PAIRS = (
    ("average", "average"),
    ("expert", "average"),
    ("expert", "novice"),
    ("expert", "beginner"),
)
MATCHES, SETTLED_MATCH = 6, 2
GAINS_HEADER = ("Player", "Way of playing", "Wins gained")


def _wins(rows: Sequence[Row]) -> str:
    return f"{fmean(row['winner'] == 'player' for row in rows):.0%}"


def _fairness(player: str, runs: int) -> list[object]:
    rows = simulate(prepare(GAME, player=player), ROUNDS, runs)
    later = [row for row in rows if row["round"] >= first_counted(GAME)]
    shares = (
        fmean(map(is_close, later)),
        fmean(row["strength_high"] - row["strength_low"] <= MAX_SWING for row in later),
        fmean(row["ending"] == "time" for row in later),
    )
    return [
        player.rpartition(":")[2],
        _wins([row for row in rows if row["round"] < first_counted(GAME)]),
        _wins(later),
        *(f"{share:.0%}" for share in shares),
        round(fmean(row["seconds"] for row in later)),
        f"{fmean(row['strength'] for row in later):.2f}",
    ]


def adaptive(runs: int = 10, players: str = ",".join(BUILT_IN)) -> None:
    header = ("Player", "First match", "Later", "Close", "Steady", "Clock", "Seconds", "Strength")
    show(header, (_fairness(player, runs) for player in players.split(",")))


def files(runs: int = 10) -> None:
    adaptive(runs, ",".join(map(own.from_file, FILES)))


def _gains(player: str, ways: Sequence[str], runs: int, first: bool = False) -> list[list[str]]:
    found = gains(prepare(GAME, player=player), ways, runs, TRIALS_A_RUN, first)
    return [
        [player, way, f"{gain.value:+.0%} ({gain.low:+.0%} to {gain.high:+.0%})"]
        for way, gain in found.items()
    ]


def trials(runs: int = 6, players: str = "novice,average,expert") -> None:
    """Effort for each player, and the exploits for ``average``."""
    rows = (
        row
        for player in players.split(",")
        for row in _gains(player, ("better", *(EXPLOITS if player == "average" else ())), runs)
    )
    show(GAINS_HEADER, rows)


def first(runs: int = 6, players: str = "average") -> None:
    """The exploits, all through a first match."""
    ways = tuple(EXPLOITS)
    show(GAINS_HEADER, (row for p in players.split(",") for row in _gains(p, ways, runs, True)))


def ranks(runs: int = 10) -> None:
    def points(player: str, target: float) -> int:
        rows = simulate(prepare(GAME, player=player, target=target), ROUNDS, runs)
        return round(fmean(row["rank_points"] for row in rows if row["round"] == ROUNDS - 1))

    rows = ([player, *(points(player, t) for t in GAME.targets)] for player in BUILT_IN[:4])
    show(("Player", "Relaxed", "Even", "Tough"), rows)


def habits(setup: Setup, rounds: int) -> dict[str, float]:
    """How the opponent spends its time and its attacks, and the player's share of wins."""
    match, level = Match(setup), setup.level
    rules, counts = cast(FighterRules, match.rules), Counter[str]()
    guards = [row for row, move in enumerate(rules.moves) if move.group == "guard"]
    for _ in range(rounds):
        counts["wins"] += match.play_round().outcome.winner == "player"
        player, opponent = tracks(rules.log[: rules.now + 1])
        counts["ticks"] += rules.now
        counts["guarding"] += int(
            np.isin(opponent["move"], [*guards, array_fields.BLOCK, array_fields.BLOCK_LOW]).sum()
        )
        counts["chained"] += int(((np.diff(player["hp"]) < 0) & (player["combo"][1:] > 1)).sum())
        for move in map(level.move_at, starts(opponent).tolist()):
            if move and move.damage:
                kind = "air" if move.stance == "air" else "shot" if move.shot else move.height
                counts.update(("attacks", kind))
    return {
        **{
            kind: counts[kind] / counts["attacks"]
            for kind in ("air", "low", "throw", "shot", "chained")
        },
        "guarding": counts["guarding"] / counts["ticks"],
        "wins": counts["wins"] / rounds,
    }


def strength(rounds: int = 20) -> None:
    def row(level: float) -> list[object]:
        setups = (prepare(GAME, engine="fixed", strength=level, player=p) for p in BUILT_IN[:4])
        found = [habits(setup, rounds) for setup in setups]
        return [
            str(level),
            *(f"{each['wins']:.0%}" for each in found),
            f"{found[2]['guarding']:.0%}",
        ]

    show(("Strength", *BUILT_IN[:4], "Time guarding"), map(row, STRENGTHS))


def moves(rounds: int = 8) -> None:
    """The strength at which ``adaptive`` settles against a player with one attack."""
    setup = prepare(GAME, player=own.from_file(own.Spammer))
    attacks = [move for move in setup.level.moves if move.damage]
    jobs = [(setup, move.name, move.stance == "air", rounds) for move in attacks]
    settled = zip(run_all(repeat_move, jobs, "Playing"), attacks, strict=True)
    ranked = sorted(settled, key=lambda each: -each[0])
    show(("Move", "Strength"), ((move.title, f"{level:.2f}") for level, move in ranked))


def repeat_move(setup: Setup, name: str, jumps: bool, rounds: int) -> float:
    spammer = own.Spammer(0)
    spammer.favourite, spammer.jumps = name, jumps
    match = Match(setup)
    match.seats[PLAYER] = FileSeat(cast(UserCode, spammer), GAME.logic().file_player)
    return fmean(each.strength or 0 for each in match.play(rounds)[rounds // 2 :])


def rivals(rounds: int = 20) -> None:
    """Each one's habits against ``average``; and a plain player's lead, then with its hint."""

    def lead(player: type, rival: str) -> str:
        rows = play_run(prepare(GAME, player=own.from_file(player), rival=rival), 0, rounds)
        return f"{fmean(row['player_hp'] - row['opponent_hp'] for row in rows):+.0f}"

    def row(name: str) -> list[object]:
        *shares, _ = habits(prepare(GAME, player="average", rival=name), rounds).values()
        players = (own.Plain, getattr(own, f"Against{name.title()}"))
        return [name.title(), *(f"{s:.0%}" for s in shares), *(lead(p, name) for p in players)]

    header = (
        "Rival",
        "Air",
        "Low",
        "Throws",
        "Shots",
        "Chained",
        "Guarding",
        "Lead",
        "With the hint",
    )
    show(header, (row(rival.name) for rival in GAME.rivals))


def play_pair(names: tuple[str, str], seed: int, boost: float = 0) -> list[Row]:
    """The rounds of a pair's matches from the third on. The second plays them ``boost`` better."""
    base, pair, rows = prepare(GAME), Pair(names=names), []
    for number in range(MATCHES):
        match = Match(versus_setup(base, pair))
        for side in (PLAYER, OPPONENT):
            style, skill = style_and_skill(GAME, names[side])
            skill.boost = boost * (side == OPPONENT and number == MATCHES - 1)
            context = PlayerContext(
                style, derive(seed, number, side), base.settings, base.level, skill
            )
            match.seats[side] = build_player(context, side)
        rules = cast(FighterRules, match.rules)
        while not match.decided and match.round + 1 < GAME.rounds_per_match:
            scales = rules.scales
            record = match.play_round()
            blows = record.outcome.notes["hits"] + record.outcome.notes["hits_taken"]
            rows.append(record.row() | {"match": number, "scales": scales, "blows": blows})
        assert rules.handicap
        pair = pair.model_copy(update=vars(rules.handicap))
    return rows[next(n for n, row in enumerate(rows) if row["match"] == SETTLED_MATCH) :]


def versus(runs: int = 20) -> None:
    """In the last match, the second player tries harder."""

    def row(names: tuple[str, str]) -> list[object]:
        played = run_all(play_pair, [(names, seed, EXTRA_SKILL) for seed in range(runs)], "Playing")
        rows = [each for run in played for each in run if each["match"] < MATCHES - 1]
        harder = [each for run in played for each in run if each["match"] == MATCHES - 1]
        scales = (f"×{fmean(each['scales'][side] for each in rows):.2f}" for side in (0, 1))
        blows = round(fmean(each["blows"] for each in rows))
        return [", ".join(names), len(rows), _wins(rows), ", ".join(scales), blows, _wins(harder)]

    show(
        ("Pair", "Rounds", "First wins", "Damage", "Blows", "If the second improves"),
        map(row, PAIRS),
    )


if __name__ == "__main__":
    run_checks(__doc__, adaptive, files, trials, first, ranks, strength, moves, rivals, versus)
