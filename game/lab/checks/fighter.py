"""The fighter's figures that ``compare`` does not give: ``python -m game.lab.checks.fighter``.

``adaptive`` plays every style, and some one-track players unlike them, at each target.
``strength`` plays fixed strengths. ``moves`` looks for a move that wins by itself.
"""

import random
from collections import Counter
from itertools import pairwise, product
from statistics import fmean, median
from typing import cast

from game.core.match import Match
from game.core.outside import Outside
from game.core.seats import PLAYER, FileSeat
from game.core.setup import Setup, prepare
from game.fighter.record import GAME, health_removed, is_close
from game.fighter.rules import FighterRules
from game.fighter.state import body
from game.fighter.view import Move, View
from game.lab.batch import play_run, run_all
from game.lab.checks.running import line, run_checks
from game.lab.five_tests import first_counted

RUNS = 4
PANEL = ("novice", "average", "expert", "random", "brawler", "zoner", "turtle", "tactician")
STRENGTHS = (0, 0.2, 0.4, 0.6, 0.8, 1)


def _attacks_in_reach(view: View) -> list[Move]:
    return [
        move for move in view.moves if move.damage and move.reach >= abs(view.foe.x - view.me.x)
    ]


def _named(view: View, name: str) -> Move | None:
    return next((move for move in view.moves if move.name == name), None)


class Masher:
    """Any attack, at any distance, without pause."""

    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)

    def act(self, view: View) -> Move | None:
        return self.chance.choice([move for move in view.moves if move.damage])


class Spammer(Masher):
    """Walks into reach and repeats one move, jumping first if it is an air move."""

    favourite, jumps = "jab", False

    def act(self, view: View) -> Move | None:
        move = _named(view, self.favourite)
        if move in _attacks_in_reach(view):
            return move
        return _named(view, "jump_forward" if self.jumps else "walk")


class Runaway(Masher):
    """Backs away, and lashes out now and then."""

    def act(self, view: View) -> Move | None:
        attacks = _attacks_in_reach(view)
        if attacks and self.chance.random() < 0.15:
            return self.chance.choice(attacks)
        return min(view.moves, key=lambda move: move.travel)


class Reflex(Masher):
    """Has no reaction time: it guards every blow on its first tick, and attacks in between."""

    def act(self, view: View) -> Move | None:
        blow, distance = view.foe.move, abs(view.foe.x - view.me.x)
        heights = [shot.height for shot in view.foe.projectiles]
        if blow and blow.reach >= distance and view.foe.move_ticks <= blow.startup + 3:
            heights.append(blow.height)
        if heights:
            return _named(view, "low_guard" if heights[0] == "low" else "high_guard")
        attacks = _attacks_in_reach(view)
        quickest = max(attacks, key=lambda move: move.damage / move.startup, default=None)
        return quickest or _named(view, "walk")


ONE_TRACK = tuple(f"{__file__}:{each.__name__}" for each in (Masher, Spammer, Runaway, Reflex))


def adaptive(rounds: int = 200) -> None:
    players, targets = (*PANEL, *ONE_TRACK), sorted(GAME.targets)
    cases = list(product(players, targets))
    jobs = [
        (
            prepare(GAME, player=player, target=target, seed=seed),
            run,
            first_counted(GAME) + max(1, rounds // RUNS),
        )
        for seed, (player, target) in enumerate(cases)
        for run in range(RUNS)
    ]
    runs = iter(run_all(play_run, jobs, "Playing"))
    rows = {
        case: [r for _ in range(RUNS) for r in next(runs)[first_counted(GAME) :]] for case in cases
    }
    line("Player", *(f"Wins at {each:.0%}" for each in targets), "Close", "Draws", "Removed")
    for player in players:
        even = rows[player, GAME.default_target]
        shares = [
            *(fmean([row["winner"] == "player" for row in rows[player, t]]) for t in targets),
            fmean([is_close(row) for row in even]),
            fmean([row["winner"] == "draw" for row in even]),
            median(map(health_removed, even)),
        ]
        line(player.removeprefix(f"{__file__}:"), *(f"{share:.1%}" for share in shares))


def strength(rounds: int = 20) -> None:
    players = ("skill:0", *PANEL, "skill:1", "hider", *ONE_TRACK)
    opponents = [*(("fixed", each) for each in STRENGTHS), ("mcts", 1)]
    jobs = [
        (prepare(GAME, engine=engine, strength=level, player=player, seed=seed), 0, rounds)
        for seed, (player, (engine, level)) in enumerate(product(players, opponents))
    ]
    runs = iter(run_all(play_run, jobs, "Playing"))
    line("Player's wins (lead)", *map(str, STRENGTHS), "mcts")
    for player in players:
        cells = [
            f"{fmean([row['winner'] == 'player' for row in run]):.0%} "
            f"({fmean([row['player_hp'] - row['opponent_hp'] for row in run]):+.0f})"
            for run in (next(runs) for _ in opponents)
        ]
        line(player.removeprefix(f"{__file__}:"), *cells)


def moves(rounds: int = 10) -> None:
    level = prepare(GAME).level
    attacks = [move for move in level.moves if move.damage]
    setup = prepare(GAME, engine="fixed", strength=0.6, player=f"{__file__}:Spammer")
    jobs = [(setup, move.name, move.stance == "air", rounds) for move in attacks]
    dealt = damage_by_move(prepare(GAME, engine="mcts", player="expert"), 5 * rounds)
    line("Move", "Lead when repeated, at strength 0.6", "Share of the damage that mcts deals")
    for move, lead in zip(attacks, run_all(repeat_move, jobs, "Playing"), strict=True):
        line(move.title, f"{lead:+.0f}", f"{dealt[move.name] / dealt.total():.1%}")


def repeat_move(setup: Setup, name: str, jumps: bool, rounds: int) -> float:
    """The mean final lead of a player who uses no other attack."""
    spammer = Spammer(0)
    spammer.favourite, spammer.jumps = name, jumps
    match = Match(setup)
    match.seats[PLAYER] = FileSeat(cast(Outside, spammer), GAME.logic().file_player)
    return fmean([each.outcome.margin or 0 for each in match.play(rounds)]) * setup.level.max_hp


def damage_by_move(setup: Setup, rounds: int) -> Counter[str]:
    match, dealt = Match(setup), Counter[str]()
    rules = match.rules
    assert isinstance(rules, FighterRules)
    for _ in range(rounds):
        match.play_round()
        for before, after in pairwise(body(state, PLAYER) for state in rules.log[: rules.now + 1]):
            dealt[setup.level.names[after.struck_by]] += before.hp - after.hp
    return dealt


if __name__ == "__main__":
    run_checks(__doc__, adaptive, strength, moves)
