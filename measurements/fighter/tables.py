"""The tables that only the fighter has: one move at a time, versus, and its characters."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import cast

from ddalib.fairness import EXTRA_SKILL
from ddalib.strength import SUCCESS
from game.core.match.contracts import PlayerContext
from game.core.match.runner import Match
from game.core.match.seats import OPPONENT, PLAYER, FileSeat
from game.core.match.seeds import derive
from game.core.match.setup import Setup, prepare
from game.core.plugins.names import style_and_skill
from game.core.plugins.user_code import UserCode
from game.fighter.entry import GAME
from game.fighter.level import EMBER, TIDE, Pair, with_cast
from game.fighter.players.styles import build_player
from game.fighter.rules.rounds import FighterRules
from game.fighter.versus.pairing import versus_setup
from game.lab.batch import Row, run_all
from measurements.fighter.strangers import Spammer, from_file
from measurements.opponents.fairness import fairness_table
from measurements.opponents.plan import FRESH, SEED
from measurements.printing import percent, show

PAIRS = (
    ("average", "average"),
    ("expert", "average"),
    ("expert", "novice"),
    ("expert", "beginner"),
)
EQUAL_PLAYERS = ("novice", "average", "expert")
SIDES = (PLAYER, OPPONENT)
# Counted from 0. The widest gap takes some seven steps to close, and a match has two or three.
FIRST_SETTLED_MATCH, LAST_MATCH = 3, 6


def moves_table(rounds: int = 8) -> None:
    """The strength at which the fighter settles against a player with one attack."""
    tide = prepare(GAME, player=from_file(Spammer))
    owned = [(tide, move) for move in tide.level.moves if move.damage]
    for rival in GAME.rivals:
        hero = replace(tide, level=with_cast(tide.level, (rival.name, EMBER.name)))
        owned += [(hero, move) for move in hero.level.cast[PLAYER].signatures]
    attacks = [move for _, move in owned]
    jobs = [(setup, move.name, move.stance == "air", rounds) for setup, move in owned]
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


def fresh_table(seed: int = SEED) -> None:
    """The fighter's fairness tests, for players who were written from the manual alone."""
    names = ("Child", "SignReader", "Wanderer", "Casual", "Watcher", "Veteran")
    fairness_table(GAME.name, ",".join(FRESH + name for name in names), seed=seed)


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


def characters_table(rounds: int = 400, seed: int = SEED) -> None:
    """Each rival's wins against Tide, between two equal players with no handicap."""

    def row(name: str) -> list[str]:
        jobs = [(name, each, side, rounds // 2, seed) for each in EQUAL_PLAYERS for side in SIDES]
        wins = run_all(play_against_tide, jobs, "Playing")
        return [
            name.title(),
            *(percent(fmean(both)) for both in zip(wins[::2], wins[1::2], strict=True)),
        ]

    header = ("Rival", *(f"`{player}`" for player in EQUAL_PLAYERS))
    show(header, (row(rival.name) for rival in GAME.rivals))


def play_against_tide(name: str, player: str, side: int, rounds: int, seed: int) -> float:
    """The share of rounds won by that character from that side. A draw counts half."""
    match = against_tide(name, player, side, seed)
    left = fmean(SUCCESS[result.outcome.winner or "draw"] for result in match.play(rounds))
    return left if side == PLAYER else 1 - left


def against_tide(name: str, player: str, side: int, seed: int) -> Match:
    """A match with that character on that side, Tide on the other, and ``player`` playing both."""
    base = prepare(GAME, seed=derive(seed, name, side))
    names = (name, TIDE.name) if side == PLAYER else (TIDE.name, name)
    setup = versus_setup(base, Pair(names=names, evened=False), names)
    match = Match(setup)
    for seat in SIDES:
        style, skill = style_and_skill(GAME, player)
        context = PlayerContext(style, derive(base.seed, seat), base.settings, setup.level, skill)
        match.seats[seat] = build_player(context, seat)
    return match


def _wins(rows: Sequence[Row]) -> str:
    return percent(fmean(row["winner"] == "player" for row in rows))
