"""What the report says, in words that a therapist can pass on."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from game.modes.therapy.assessment import Assessment
from game.modes.therapy.findings import (
    IMPROVED,
    LOST,
    NO_CHANGE,
    NOT_COMPARABLE,
    SLOWER,
    TOO_FEW,
    Findings,
)
from game.modes.therapy.series import COUNTED, FAMILIARISING
from game.modes.therapy.stored_sessions import Correction
from game.modes.therapy.verdict import FEWEST_FOR_TIME, RECENT

HEADLINES = {
    IMPROVED: "Reaching has improved",
    NO_CHANGE: "No clear change in reaching",
    SLOWER: "Reaching has become slower",
    LOST: "Fewer targets are being reached",
    NOT_COMPARABLE: "Too early to tell since the set-up changed",
    TOO_FEW: "Too early to tell",
}
RULE = (
    "After two assessments to get used to the task, reaching has improved if time to target "
    "falls across four or more by more than this person's own ups and downs explain. It has also "
    "improved if clearly more targets are reached. It is never called improved if the latest has "
    "lost a direction or a sixth of its targets."
)
DISCLAIMER = "Evenmatch is not a medical device and makes no diagnosis."
SIMULATED = (
    "Simulated: a program played these sessions, not a person. "
    "Simulated impairments are not validated against patients."
)
MOST_NUMBERS = 6
NOTABLE_STRAYS = 0.5  # for each reach


def headline(progress: Findings) -> str:
    found = progress.judgement
    if lost := progress.lost_directions:
        everywhere = len(lost) == len(progress.assessed[-1].targets)
        return "No target was reached" if everywhere else f"No longer reaching: {listed(lost)}"
    words = HEADLINES[progress.verdict]
    if progress.verdict == IMPROVED and found and not found.faster:
        words += ": more targets are reached" + ", though more slowly" * bool(found.slower)
    return words


def finding(progress: Findings) -> str:
    found, series = progress.judgement, progress.assessed
    if found and progress.verdict == LOST:
        half = len(series) // 2
        before = max(_reached(series[:half]), _reached(series[:-1][-RECENT:]), _reached(series[:1]))
        return (
            f"The latest assessment reached {_reached(series[-1:]):.0%} of its targets, against "
            f"{before:.0%} earlier. A loss comes first, whatever has happened to speed."
        )
    sentences = []
    if found and found.more_targets:
        half = len(series) // 2
        sentences.append(
            f"Targets reached rose from {_reached(series[:half]):.0%} in the earlier assessments "
            f"to {_reached(series[-half:]):.0%} in the later."
        )
    if found and not progress.needed:
        change = math.expm1(float(found.trend))
        moved = f"{'fell' if change < 0 else 'rose'} by about {abs(change):.0%}"
        size = "more than" if found.faster or found.slower else "within"
        sentences.append(
            f"Across {len(series)} counted assessments, time to target "
            f"{moved if round(change, 2) else 'stayed level'}. "
            f"That is {size} this person's own ups and downs."
        )
    else:
        left = progress.series.familiarisation_left
        sentences.append(
            f"Speed can be judged after {counted(progress.needed, 'more assessment')}"
            + f", {left} of them familiarisation" * bool(left)
            + f". It takes {FEWEST_FOR_TIME} that count, and there "
            + ("is 1." if len(series) == 1 else f"are {len(series) or 'none yet'}.")
        )
    if found and (found.faster or found.more_targets) and not found.improved:
        sentences.append(f"It is not called improvement, because {_reservation(progress)}.")
    return " ".join(sentences)


def cautions(progress: Findings) -> list[str]:
    return [*[SIMULATED] * progress.simulated, *_cautions(progress)]


def omissions(progress: Findings) -> str:
    numbers = defaultdict(list)
    for assessment, standing in progress.series.placed:
        if standing != COUNTED:
            numbers[standing].append(assessment.record.number)
    parts = [f"{standing} ({sessions(each)})" for standing, each in numbers.items()]
    parts += [counted(progress.displaced, "simulated session")] * bool(progress.displaced)
    others = "; ".join(str(series.means) for series in progress.others)
    sentences = (
        f"Not counted: {'; '.join(parts)}." * bool(parts),
        f"Reported apart: {others}." * bool(others),
    )
    return " ".join(filter(None, sentences))


def correction_words(correction: Correction) -> str:
    if correction.what == "hand":
        words = f"hand corrected from {correction.was} to {correction.now}"
    elif correction.what == "new_baseline":
        words = "made a new baseline" if correction.now == "1" else "no longer a new baseline"
    else:
        words = f"marked {correction.now}" if correction.now else f"no longer {correction.was}"
    return words + f": {correction.reason}" * bool(correction.reason)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def sessions(numbers: Iterable[int]) -> str:
    each = list(map(str, dict.fromkeys(numbers)))
    if len(each) > MOST_NUMBERS:
        return f"{len(each)} sessions from {each[0]} to {each[-1]}"
    return f"session{'s' * (len(each) > 1)} {listed(each)}"


def _reached(assessments: Sequence[Assessment]) -> float:
    return fmean(fmean(reach.worst.hit for reach in each.reaches) for each in assessments)


def _reservation(progress: Findings) -> str:
    assert progress.judgement
    if progress.judgement.mashing:
        return "stray presses have become much commoner"
    if progress.judgement.doubtful:
        return "the latest assessment missed more targets, or was paused or stopped on them"
    return "the latest assessment was much slower"


def _cautions(progress: Findings) -> Iterator[str]:
    if new := [
        way for way in progress.lost_since_familiarisation if way not in progress.lost_directions
    ]:
        yield f"Reached in familiarisation, but not in the latest assessment: {listed(new)}."
    if progress.judgement and progress.judgement.setback:
        yield "The latest assessment was much slower than those before it."
    for latest, standing in progress.series.placed[-1:]:
        if standing == latest.problem:
            done = f", after {latest.finished} of {latest.planned}" * (
                latest.finished < latest.planned
            )
            yield (
                f"The latest assessment (session {latest.record.number}) was {standing}{done}, so "
                "it is not counted. If the participant could not do it, that matters more than "
                "this page."
            )
    if progress.changed:
        yield f"The set-up changed: {'; '.join(progress.changed)}."
    used = progress.series.having(COUNTED if progress.assessed else FAMILIARISING)
    events = {
        "paused and retried": [each for each in used if each.pauses],
        "stopped early": [each for each in used if each.finished < each.planned],
        "unattended for a time": [each for each in used if each.absent],
        "many stray presses": [a for a in used if a.stray_presses >= NOTABLE_STRAYS * a.finished],
    }
    if said := [
        f"{what} in {sessions(each.record.number for each in found)}"
        for what, found in events.items()
        if found
    ]:
        text = "; ".join(said)
        yield f"{text[0].upper()}{text[1:]}. None of this can make a result look better."
