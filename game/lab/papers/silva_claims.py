"""Silva et al.'s claims, judged from matches that have been classed as balanced or not."""

from collections.abc import Sequence

from ddalib.intervals import Estimate, difference, share
from game.lab.batch import Row
from game.lab.estimates import ratio, span
from game.lab.findings import EVEN, Finding, above, all_of, below, between
from game.lab.papers.silva_matches import BASELINE, CONTROL, LEVEL_SETS, ByPairing, Pairing
from game.lab.reproduction import Claim, needs_people
from game.moba.content.parts import PAPER_AGENTS

PAPER_MATCHES = 20  # against each level
PAPER_WINS = {"easy": 8, "regular": 10, "hard": 11}
PAPER_BALANCED = {"easy": 17, "regular": 18, "hard": 16}
PAPER_FAULTS = {"too slow": 6, "over-switching": 3}  # of all its matches
WIN_CAUSES = {
    "shipped": "These levels lie so far apart that a short time at the wrong one decides a match. "
    "The switcher starts at regular, and keeps its items when it steps down.",
    "close": "The switcher is never weaker than easy or stronger than hard, and spends part of "
    "each match between them. So it should beat easy, and lose to hard, more often than not.",
}
GAP_CAUSE = "The switcher answers only changes in P, so a gap that has opened is never repaid."


def claims(rows: ByPairing) -> list[Claim]:
    found = [_baseline(rows[BASELINE])]
    for levels in LEVEL_SETS:
        found += [_wins(rows, levels, agent) for agent in PAPER_AGENTS]
        found += [_balance(rows, levels, agent) for agent in PAPER_AGENTS]
        found += [_fault(rows, levels, fault) for fault in PAPER_FAULTS]
        found.append(_beats_its_control(rows, levels))
    return [
        *found,
        needs_people("People do not notice the opponent adapting", "11 of 11"),
        needs_people("Most people enjoy playing against the agent", 0.73),
    ]


def conclusion(rows: ByPairing) -> str:
    def sentence(levels: str, which: str) -> str:
        easy, _, hard = (wins(rows[Pairing(levels, "switcher", each)]) for each in PAPER_AGENTS)
        result = _agreement(rows, levels).in_words(
            "as in the paper", "which may be as in the paper", "which is not the paper's result"
        )
        gain = _beats_its_control(rows, levels).finding.in_words(
            "it is nearer to even than never switching",
            "it is not clearly nearer to even than never switching",
            "it is farther from even than never switching",
        )
        return (
            f"With {which}, the switcher wins {easy.value:.0%} against easy and {hard.value:.0%} "
            f"against hard, {result}, and {gain}."
        )

    return (
        f"{sentence('shipped', 'the shipped levels')} {sentence('close', 'close levels')} The "
        "paper's 8, 10 and 11 wins in 20 could all be coin tosses, and it had no control."
    )


def wins(played: Sequence[Row]) -> Estimate:
    """The engine's share of wins."""
    return share(sum(row["winner"] == "opponent" for row in played), len(played))


def classed(played: Sequence[Row], verdict: str) -> Estimate:
    return share(sum(row["verdict"] == verdict for row in played), len(played))


def _baseline(played: Sequence[Row]) -> Claim:
    ahead = share(sum(row["opponent_p"] > row["player_p"] for row in played), len(played))
    return Claim(
        "With no adjustment, hard's performance outgrows easy's",
        "In its one match",
        ahead.value,
        above(ahead, EVEN),
        span(ahead),
        "Hard ends with the higher P in most matches.",
        "Spells and hunting are worth less in this game than in DotA.",
    )


def _wins(rows: ByPairing, levels: str, agent: str) -> Claim:
    ours = wins(rows[Pairing(levels, "switcher", agent)])
    papers = share(PAPER_WINS[agent], PAPER_MATCHES)
    return Claim(
        f"The switcher's share of wins against {agent} ({levels} levels)",
        papers.value,
        ours.value,
        between(ours, papers.low, papers.high),
        span(ours),
        f"It lies within the paper's own interval, {span(papers)}.",
        WIN_CAUSES[levels],
    )


def _agreement(rows: ByPairing, levels: str) -> Finding:
    return all_of(_wins(rows, levels, agent).finding for agent in PAPER_AGENTS)


def _against_equals(rows: ByPairing, levels: str, engine: str, agents: Sequence[str]) -> Estimate:
    """How often an engine's matches are balanced, as a share of how often equals' are."""
    own = [row for agent in agents for row in rows[Pairing(levels, engine, agent)]]
    equals = [row for agent in agents for row in rows[Pairing(levels, agent, agent)]]
    return ratio(classed(own, "balanced"), classed(equals, "balanced"))


def _balance(rows: ByPairing, levels: str, agent: str) -> Claim:
    ours = _against_equals(rows, levels, "switcher", [agent])
    papers = share(PAPER_BALANCED[agent], PAPER_MATCHES)
    finding, interval = above(ours, papers.low), span(ours)
    # Where even equals end far apart, a hopeless match can look like theirs.
    control = _against_equals(rows, levels, CONTROL, [agent])
    is_blind = agent != CONTROL and control.high >= papers.low
    if finding.verdict == "holds" and is_blind:
        finding = Finding(True, "unclear")
        interval += f", but never switching gets {span(control)}"
    return Claim(
        f"Balanced against {agent}, as a share of how often equals are ({levels} levels)",
        papers.value,
        ours.value,
        finding,
        interval,
        f"It reaches the paper's own interval, which starts at {papers.low:.0%}, and an unequal "
        "control does not. Over 100% means more often than equals.",
        GAP_CAUSE,
    )


def _fault(rows: ByPairing, levels: str, fault: str) -> Claim:
    """A fault's part of the matches that the switcher spoils beyond those that chance does."""
    kept = _against_equals(rows, levels, "switcher", PAPER_AGENTS)
    played = [row for agent in PAPER_AGENTS for row in rows[Pairing(levels, "switcher", agent)]]
    unbalanced = [row for row in played if row["verdict"] != "balanced"]
    part = classed(unbalanced, fault) if unbalanced else Estimate(0.0, 0.0, 1.0, 0)
    ours = Estimate(
        part.value * max(0.0, 1 - kept.value),
        part.low * max(0.0, 1 - kept.high),
        part.high * max(0.0, 1 - kept.low),
        len(played),
    )
    papers = share(PAPER_FAULTS[fault], PAPER_MATCHES * len(PAPER_AGENTS))
    return Claim(
        f"Share of all matches unbalanced as {fault} ({levels} levels)",
        papers.value,
        ours.value,
        below(ours, papers.high),
        span(ours),
        "Ours leaves out as many unbalanced matches as equals have. It is within the paper's own "
        f"interval, which ends at {papers.high:.0%}.",
        GAP_CAUSE,
    )


def _beats_its_control(rows: ByPairing, levels: str) -> Claim:
    def weaker_sides_wins(engine: str) -> Estimate:
        won = [row["winner"] == "player" for row in rows[Pairing(levels, engine, "easy")]]
        won += [row["winner"] == "opponent" for row in rows[Pairing(levels, engine, "hard")]]
        return share(sum(won), len(won))

    switching, control = weaker_sides_wins("switcher"), weaker_sides_wins(CONTROL)
    gain = difference(switching, control)
    return Claim(
        f"Switching makes matches more even than never switching ({levels} levels)",
        "no control",
        f"{switching.value:.0%} against {control.value:.0%}",
        above(gain, 0),
        f"gain {span(gain, '+.0%')}",
        "Against easy and hard together, the side that starts weaker wins more often than it "
        "does when the opponent stays at regular.",
        "P swings with each hero level and death, so it often steps the wrong way.",
    )
