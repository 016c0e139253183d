"""What to bear in mind beside a verdict, and the warnings that wait until they have been seen."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.modes.therapy.measures.series import COUNTED, EARLY, Series, series_of, standing_words
from game.modes.therapy.phrases import counted, sessions
from game.modes.therapy.report import wording
from game.modes.therapy.verdict.findings import Findings
from game.modes.therapy.verdict.rule import FIRM, FIRMLY_WORSE, MAY_BE_WORSE, MAYBE

WORSE, CHECK = "Worse", "Check"
SIMULATED = (
    "Simulated: a program played these sessions, not a person. "
    "Simulated impairments are not validated against patients."
)
MOST_SERIES = 4  # that are named as reported apart
NOTABLE_STRAYS = 0.5  # for each reach; a judgement


class Warned(NamedTuple):
    """Bad news: ``WORSE`` or ``CHECK``, and the last session after which the report gave it."""

    flag: str
    words: str
    session: int

    @property
    def gravity(self) -> tuple[bool, int]:
        """An order in which ``WORSE`` is above ``CHECK``, and then the later above the earlier."""
        return self.flag == WORSE, self.session


def warnings(found: Findings) -> list[Warned]:
    """The bad news on the report as it stands."""
    number = max((each.assessment.record.number for each in found.series.placed), default=0)
    said = [Warned(CHECK, words, number) for words in _to_check(found)]
    if found.verdict in (*FIRMLY_WORSE, MAY_BE_WORSE):
        flag = CHECK if found.verdict == MAY_BE_WORSE else WORSE
        said.insert(0, Warned(flag, f"{wording.headline(found)}.", number))
    return said


def unseen_warnings(found: Findings, seen_to: int) -> list[Warned]:
    """The gravest warning of each bad spell after ``seen_to`` that the report no longer shows.

    They are worked out as of each session, so none is missed because nobody looked that day.
    """
    series = found.series
    spells: list[list[Warned]] = [[]]
    for index, session in enumerate(series.sessions[:-1]):
        if session.record.number > seen_to and session.assessments:
            then = Findings(series_of(series.key, series.sessions[: index + 1]))
            if said := warnings(then):
                spells[-1].append(said[0])
            else:
                spells.append([])
    present = warnings(found)
    spells[-1] += present[:1]
    gravest = (max(spell, key=lambda each: each.gravity) for spell in spells if spell)
    return [each for each in gravest if each not in present]


def cautions(found: Findings) -> list[str]:
    said = [*_to_check(found), *_allowed_for(found)]
    return [SIMULATED, *said] if found.simulated else said


def omissions(series: Series, others: Sequence[Series], displaced: int) -> str:
    """Sentences on what a series' verdict does not rest on."""
    numbers = defaultdict(list)
    for assessment, standing in series.placed:
        if standing != COUNTED:
            numbers[standing_words(standing)].append(assessment.record.number)
    uncounted = [f"{why} ({sessions(each)})" for why, each in numbers.items()]
    if displaced:
        uncounted.append(counted(displaced, "simulated session"))
    apart = [str(other.key) for other in others[-MOST_SERIES:]]
    if len(others) > MOST_SERIES:
        apart.append(f"and {len(others) - MOST_SERIES} more")
    named = {"Not counted": uncounted, "Reported apart": apart}
    return " ".join(f"{name}: {'; '.join(each)}." for name, each in named.items() if each)


def _to_check(found: Findings) -> Iterator[str]:
    if not found.lost_directions(MAYBE, FIRM):
        for side, rise in found.slowed_sides.items():
            if found.is_missed_on(side):
                yield f"Reaching {side} is missed more often than at the baseline."
            else:
                yield f"Reaching {side} takes {math.expm1(rise):.0%} longer than at the baseline."
    if found.failed:
        *earlier, latest = found.failed
        short = latest.finished < latest.planned
        done = f", after {latest.finished} of {latest.planned}" if short else ""
        numbers = [each.record.number for each in earlier]
        also = f", and nor is that of {sessions(numbers)}" if earlier else ""
        yield (
            f"The assessment of session {latest.record.number} was {latest.problem}{done}, "
            f"so it is not counted{also}. "
            "If the participant could not do it, that matters more than the figures."
        )


def _allowed_for(found: Findings) -> Iterator[str]:
    if found.changed:
        yield f"The set-up changed: {'; '.join(found.changed)}."
    used = found.series.having(COUNTED if found.assessed else EARLY)
    events = {
        "paused and retried": [each for each in used if each.pauses],
        "stopped early": [each for each in used if each.finished < each.planned],
        "unattended for a time": [each for each in used if each.absent],
        "many stray presses": [
            each for each in used if each.stray_presses >= NOTABLE_STRAYS * each.finished
        ],
    }
    text = "; ".join(
        f"{what} in {sessions(each.record.number for each in where)}"
        for what, where in events.items()
        if where
    )
    if text:
        yield f"{text[0].upper()}{text[1:]}. The verdict allows for this."
