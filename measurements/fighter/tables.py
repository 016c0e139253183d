"""The tables that only the fighter has: one move at a time, and versus."""

from collections.abc import Sequence
from statistics import fmean
from typing import cast

from ddalib.fairness import EXTRA_SKILL
from game.core.match.contracts import PlayerContext
from game.core.match.runner import Match
from game.core.match.seats import OPPONENT, PLAYER, FileSeat
from game.core.match.seeds import derive
from game.core.match.setup import Setup, prepare
from game.core.plugins.names import style_and_skill
from game.core.plugins.user_code import UserCode
from game.fighter.entry import GAME
from game.fighter.level import Pair
from game.fighter.players.styles import build_player
from game.fighter.rules.rounds import FighterRules
from game.fighter.versus.pairing import versus_setup
from game.lab.batch import Row, run_all
from measurements.fighter.strangers import Spammer, from_file
from measurements.printing import percent, show

PAIRS = (
    ("average", "average"),
    ("expert", "average"),
    ("expert", "novice"),
    ("expert", "beginner"),
)
# Counted from 0. The widest gap takes some seven steps to close, and a match has two or three.
FIRST_SETTLED_MATCH, LAST_MATCH = 3, 6


def moves_table(rounds: int = 8) -> None:
    """The strength at which the fighter settles against a player with one attack."""
    setup = prepare(GAME, player=from_file(Spammer))
    attacks = [move for move in setup.level.moves if move.damage]
    jobs = [(setup, move.name, move.stance == "air", rounds) for move in attacks]
    settled = zip(attacks, run_all(repeat_move, jobs, "Playing"), strict=True)
    ranked = sorted(settled, key=lambda each: each[1], reverse=True)
    show(("Move", "Strength"), ((move.title, f"{strength:.2f}") for move, strength in ranked))


def repeat_move(setup: Setup, name: str, jumps: bool, rounds: int) -> float:
    """The mean strength over the later half of some rounds, against one repeated move."""
    spammer = Spammer(0)
    spammer.favourite, spammer.jumps = name, jumps
    match = Match(setup)
    match.seats[PLAYER] = FileSeat(cast(UserCode, spammer), GAME.logic().file_player)
    return fmean(each.strength or 0 for each in match.play(rounds)[rounds // 2 :])


def versus_table(runs: int = 20) -> None:
    """How the fighter's handicap evens two players, and whether improving still pays."""

    def row(names: tuple[str, str]) -> list[object]:
        played = run_all(play_pair, [(names, seed, EXTRA_SKILL) for seed in range(runs)], "Playing")
        settled = range(FIRST_SETTLED_MATCH, LAST_MATCH)
        usual = [each for run in played for each in run if each["match"] in settled]
        harder = [each for run in played for each in run if each["match"] == LAST_MATCH]
        scales = [fmean(each["scales"][side] for each in usual) for side in (PLAYER, OPPONENT)]
        damage = ", ".join(f"×{scale:.2f}" for scale in scales)
        blows = round(fmean(each["blows"] for each in usual))
        step = percent(max(each["step"] for run in played for each in run))
        return [", ".join(names), len(usual), _wins(usual), damage, step, blows, _wins(harder)]

    header = ("Pair", "Rounds", "First wins", "Damage", "Largest step", "Blows")
    show((*header, "If the second improves"), map(row, PAIRS))


def play_pair(names: tuple[str, str], seed: int, boost: float = 0) -> list[Row]:
    """The rounds of a pair's matches. In the last match, the second has ``boost`` more skill.

    A round's ``step`` is the most that it changed either side's damage, as a share of the lesser.
    """
    base, pair = prepare(GAME), Pair(names=names)
    rows: list[Row] = []
    for number in range(LAST_MATCH + 1):
        match = Match(versus_setup(base, pair))
        for side in (PLAYER, OPPONENT):
            style, skill = style_and_skill(GAME, names[side])
            if side == OPPONENT and number == LAST_MATCH:
                skill.boost = boost
            own_seed = derive(seed, number, side)
            context = PlayerContext(style, own_seed, base.settings, base.level, skill)
            match.seats[side] = build_player(context, side)
        rules = cast(FighterRules, match.rules)
        while not match.score.over:
            scales = rules.scales
            result = match.play_round()
            blows = result.outcome.notes["hits"] + result.outcome.notes["hits_taken"]
            step = max(max(both) / min(both) - 1 for both in zip(scales, rules.scales, strict=True))
            own = {"match": number, "scales": scales, "step": step, "blows": blows}
            rows.append(result.row() | own)
        assert rules.handicap
        pair = pair.model_copy(update=vars(rules.handicap))
    return rows


def _wins(rows: Sequence[Row]) -> str:
    return percent(fmean(row["winner"] == "player" for row in rows))
