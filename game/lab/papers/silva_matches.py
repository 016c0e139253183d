"""The matches of Silva et al.'s experiment, and of its controls."""

from dataclasses import replace
from typing import NamedTuple

from game.core.config.documents import load_document
from game.core.match.runner import Match
from game.core.match.seeds import derive
from game.core.match.setup import prepare
from game.lab.batch import Row, run_all
from game.moba.content.parts import PAPER_AGENTS, Opponents
from game.moba.entry import GAME
from game.moba.level import PARTS
from game.moba.settings import USUAL_HERO, MobaSettings

# Each set of the three opponent levels, and its file.
LEVEL_SETS = {"shipped": "opponents.yaml", "close": "close-opponents.yaml"}
CONTROL = "regular"  # where the switcher starts, so this is the switcher that never switches
MIRRORED = MobaSettings(map="one_lane", enemy_hero=USUAL_HERO)
WARM_UP = 2  # our engine is judged from its third match against a player


class Pairing(NamedTuple):
    """Which set of levels is in use, the opponent's engine, and the agent in the player's seat."""

    levels: str
    engine: str
    player: str


BASELINE = Pairing("shipped", "hard", "easy")
ByPairing = dict[Pairing, list[Row]]


def play_all(matches: int, others: int, seed: int) -> tuple[ByPairing, ByPairing]:
    """Each pairing's matches, and the log of its first.

    The switcher, its control and the equals get ``matches``. The baseline and our own engine get
    ``others``.
    """
    plan = {
        Pairing(levels, engine, agent): matches
        for levels in LEVEL_SETS
        for agent in PAPER_AGENTS
        for engine in ("switcher", CONTROL, agent)
    }
    plan[BASELINE] = others
    plan |= {Pairing("shipped", "adaptive", agent): others for agent in PAPER_AGENTS}
    jobs = [(pairing, count, derive(seed, *pairing)) for pairing, count in plan.items()]
    rows, logs = zip(*run_all(play, jobs, "Playing matches"), strict=True)
    return dict(zip(plan, rows, strict=True)), dict(zip(plan, logs, strict=True))


def play(pairing: Pairing, count: int, seed: int) -> tuple[list[Row], list[Row]]:
    """A row for each match, and the log of every check of α in the first."""
    setup = prepare(GAME, MIRRORED, engine=pairing.engine, player=pairing.player, seed=seed)
    opponents = load_document(PARTS / LEVEL_SETS[pairing.levels], Opponents)
    match = Match(replace(setup, level=setup.level.model_copy(update={"opponents": opponents})))
    if pairing.engine == "adaptive":
        match.play(WARM_UP)
    names = pairing._asdict()
    first = match.play_round()
    log = [names | entry for entry in _checks(match)]
    return [names | each.row() for each in (first, *match.play(count - 1))], log


def _checks(match: Match) -> list[Row]:
    """The start of the latest match, and each check of α in it."""
    opponents = match.setup.level.opponents
    ladder = opponents.rungs if match.setup.engine == "adaptive" else opponents.levels
    log = []
    for moment in match.history.moments:
        said = moment.explanation
        if "alpha" in said.estimate or moment.seconds == 0:
            log.append(
                {
                    "seconds": moment.seconds,
                    "player_p": said.observed["player_p"],
                    "opponent_p": said.observed["opponent_p"],
                    "alpha": said.estimate.get("alpha", 0),
                    "level": ladder[round(said.changed["level"])].name,
                }
            )
    return log
