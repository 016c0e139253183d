"""Silva, Silva and Chaimowicz, section 5: the switcher against each of its own three levels."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean, median
from typing import NamedTuple

from ddalib.intervals import share
from game.core.match.runner import Match
from game.core.match.seeds import derive
from game.core.match.setup import prepare
from game.lab.batch import Row, run_all
from game.lab.papers import silva_plots
from game.lab.papers.rows import matching
from game.lab.papers.silva_balance import Balance
from game.lab.reproduction import Claim, Effort, Reproduction, Table
from game.moba.content.parts import PAPER_AGENTS
from game.moba.entry import GAME
from game.moba.settings import USUAL_HERO, MobaSettings


class Counts(NamedTuple):
    """Matches of the switcher against each agent, of each fixed pairing, and of our engine."""

    switcher: int
    fixed: int
    ours: int


COUNTS: dict[Effort, Counts] = {
    "quick": Counts(4, 3, 1),
    "default": Counts(20, 8, 4),
    "full": Counts(20, 60, 20),
}
LEVEL = "long-war"
MIRRORED = MobaSettings(enemy_hero=USUAL_HERO)
# Our engine is judged from its third match against a player.
WARM_UP = 2
PAPER_WINS = {"easy": 0.40, "regular": 0.50, "hard": 0.55}
PAPER_BALANCED = {"easy": 0.85, "regular": 0.90, "hard": 0.80}
PAPER_FAULTS = {"too slow": 0.10, "over-switching": 0.05}
CLEAR_BASELINE = 0.9  # a judgement, since the paper shows only one match
IN_INTERVAL = "The paper's figure lies within our 95% Wilson interval."
NO_HEADROOM = (
    "Every match starts at regular, and only changes in P are answered, so a gap is never repaid. "
    "The switcher keeps the items that it bought, and against hard it has no "
    "stronger level to turn to."
)

Pairing = tuple[str, str]


def reproduce(effort: Effort, seed: int) -> Reproduction:
    matches, equals, ours = COUNTS[effort]
    plan = {(agent, agent): equals for agent in PAPER_AGENTS}
    plan["hard", "easy"] = equals
    plan |= {("switcher", agent): matches for agent in PAPER_AGENTS}
    plan |= {("adaptive", agent): ours for agent in PAPER_AGENTS}
    jobs = [(*pairing, count, derive(seed, *pairing)) for pairing, count in plan.items()]
    results = dict(zip(plan, run_all(play, jobs, "Playing matches"), strict=True))
    rows = {pairing: played for pairing, (played, _) in results.items()}
    logs = {pairing: log for pairing, (_, log) in results.items()}
    balance = Balance.between_equals([row for agent in PAPER_AGENTS for row in rows[agent, agent]])
    every_match = [row for played in rows.values() for row in played]
    for row in every_match:
        usual = median(each["switches"] for each in matching(every_match, engine=row["engine"]))
        row["verdict"] = classify(row, balance, usual)
    return Reproduction(
        "Dynamic difficulty adjustment on MOBA games",
        "Silva, Silva and Chaimowicz, Dynamic Difficulty Adjustment on MOBA Games",
        "Simulated matches on the long map, of about a hundred checks each: "
        f"{equals} of easy against hard as the baseline, "
        f"then {matches} of the switcher (β = 1, every 15 s) against each level. Our default "
        f"engine plays {ours} of each, from its third. The paper judged balance by reading "
        f"logs. Here {3 * equals} matches between equals set the limits: {balance}. "
        "An unbalanced match is over-switching if the player ended ahead after more than the "
        "median number of switches, too quiet if it failed only on deaths and towers, and "
        "otherwise too slow.",
        judge(rows),
        [_table(rows)],
        silva_plots.plots(logs, rows),
        {"matches": every_match, "logs": [entry for log in logs.values() for entry in log]},
    )


def play(engine: str, player: str, count: int, seed: int) -> tuple[list[Row], list[Row]]:
    """A row for each match, and the log of every check of α in the first."""
    match = Match(prepare(GAME, MIRRORED, engine=engine, player=player, seed=seed, level=LEVEL))
    if engine == "adaptive":
        match.play(WARM_UP)
    names = {"engine": engine, "player": player}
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


def classify(row: Row, balance: Balance, usual_switches: float) -> str:
    """A match's verdict: balanced, one of the paper's two failures (5.5), or our "too quiet"."""
    if balance.holds(row):
        return "balanced"
    if balance.is_even(row):
        return "too quiet"
    spoilt = row["switches"] > usual_switches and row["player_p"] > row["opponent_p"]
    return "over-switching" if spoilt else "too slow"


def judge(rows: Mapping[Pairing, Sequence[Row]]) -> list[Claim]:
    """The paper's claims, from the classified matches of each pairing."""
    baseline = fmean(row["opponent_p"] > row["player_p"] for row in rows["hard", "easy"])
    claims = [
        Claim(
            "With no adjustment, hard's performance outgrows easy's",
            "In its one match",
            baseline,
            baseline >= CLEAR_BASELINE,
            f"Hard ends with the higher P in at least {CLEAR_BASELINE:.0%} of matches.",
            "Spells and hunting are worth less in this game than in DotA.",
        )
    ]
    for agent in PAPER_AGENTS:
        wins = [row["winner"] == "opponent" for row in rows["switcher", agent]]
        claims.append(
            _share(f"The switcher's share of wins against {agent}", PAPER_WINS[agent], wins)
        )
    for agent in PAPER_AGENTS:
        even = [row["verdict"] == "balanced" for row in rows["switcher", agent]]
        claims.append(
            _share(f"Share of matches balanced against {agent}", PAPER_BALANCED[agent], even)
        )
    verdicts = [row["verdict"] for agent in PAPER_AGENTS for row in rows["switcher", agent]]
    for fault, paper in PAPER_FAULTS.items():
        spoilt = [verdict == fault for verdict in verdicts]
        claims.append(_share(f"Share of all matches unbalanced as {fault}", paper, spoilt))
    return [
        *claims,
        Claim("People do not notice the opponent adapting", "11 of 11", None, None),
        Claim("Most people enjoy playing against the agent", 0.73, None, None),
    ]


def _share(claim: str, paper: float, outcomes: Sequence[bool]) -> Claim:
    ours = share(sum(outcomes), len(outcomes))
    return Claim(claim, paper, ours.value, ours.low <= paper <= ours.high, IN_INTERVAL, NO_HEADROOM)


def _table(rows: Mapping[Pairing, Sequence[Row]]) -> Table:
    kinds = ("balanced", "too slow", "over-switching", "too quiet")
    lines: list[tuple[str, ...]] = []
    for agent in PAPER_AGENTS:
        paper = (f"{PAPER_WINS[agent]:.0%}", f"{PAPER_BALANCED[agent]:.0%}")
        lines.append((agent, "paper", *paper, "", "", "", ""))
        for engine in ("switcher", "adaptive"):
            played = rows[engine, agent]
            verdicts = Counter(row["verdict"] for row in played)
            wins = fmean(row["winner"] == "opponent" for row in played)
            shares = [wins, *(verdicts[kind] / len(played) for kind in kinds)]
            switches = median(row["switches"] for row in played)
            lines.append((agent, engine, *(f"{each:.0%}" for each in shares), f"{switches:g}"))
    header = ("Against", "Engine", "Engine's wins", *map(str.capitalize, kinds), "Median switches")
    return Table("The paper's Figure 16 and section 5.5, beside both of our engines", header, lines)
