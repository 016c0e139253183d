"""What the report says, in words that a therapist can pass on."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from statistics import fmean

from game.core.plurals import plural
from game.modes.therapy.assessment import Assessment
from game.modes.therapy.change import MISSING
from game.modes.therapy.findings import (
    IMPROVED,
    LOST,
    NO_CHANGE,
    NOT_COMPARABLE,
    SLOWER,
    SWITCH_PLAY,
    TOO_FEW,
    Findings,
)
from game.modes.therapy.series import COUNTED, FAMILIARISING
from game.modes.therapy.sides import Side, SideRow
from game.modes.therapy.stored_sessions import Correction
from game.modes.therapy.verdict import FEWEST_FOR_TIME, FEWEST_LOST, RECENT, Judgement

HEADLINES = {
    IMPROVED: "Reaching has improved",
    NO_CHANGE: "No clear change in reaching",
    SLOWER: "Reaching has become slower",
    LOST: "Fewer targets are being reached",
    NOT_COMPARABLE: "Too early to tell since the set-up changed",
    TOO_FEW: "Too early to tell",
    SWITCH_PLAY: "Switch play, which does not measure reaching",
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
MOST_NUMBERS, MOST_SERIES = 6, 4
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
    if progress.verdict == SWITCH_PLAY:
        return (
            "Targets were chosen by scanning with one switch. The time allowed follows the "
            "participant, so the hit rate shows no progress. A shorter scan time with few "
            "presses that hit nothing may."
        )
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
            f"Targets reached rose from {_reached(series[:half]):.0%} at first "
            f"to {_reached(series[-half:]):.0%} of late."
        )
    if found and not progress.needed:
        first, last = progress.rows[0].cells()[:2]
        sentences.append(
            f"Across {len(series)} counted assessments, time to target went from {first} to {last}."
        )
        if found.faster or found.slower:
            course = "fall" if found.faster else "rise"
            sentences.append(f"The {course} overall is more than this person's own ups and downs.")
        elif not (found.setback or progress.slowed_sides):
            sentences.append("That is within this person's own ups and downs.")
    else:
        left = progress.series.familiarisation_left
        sentences.append(
            f"Speed can be judged after {counted(progress.needed, 'more assessment')}"
            + f", {left} of them familiarisation" * bool(left)
            + f". It takes {FEWEST_FOR_TIME} that count, and there "
            + ("is 1." if len(series) == 1 else f"are {len(series) or 'none yet'}.")
        )
    if found and (found.faster or found.more_targets) and progress.verdict != IMPROVED:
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
    others = "; ".join(str(series.means) for series in progress.others[-MOST_SERIES:])
    others += f"; and {len(progress.others) - MOST_SERIES} more" * (
        len(progress.others) > MOST_SERIES
    )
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


def side_words(side: Side) -> tuple[str, str]:
    """Omissions and reaction time."""
    return (
        f"{side.omitted} of {side.shown}",
        f"{side.reaction_s:.2f} s" if side.reaction_s else MISSING,
    )


def help_words(row: SideRow) -> str:
    cues = [f"{name} {count}" for side in row.sides.values() for name, count in side.cues.items()]
    decoys = f"{row.decoys_taken} of {row.decoys} hedgehogs hit" * bool(row.decoys)
    return "; ".join(filter(None, (", ".join(cues), decoys))) or "no cues"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {plural(count, noun)}"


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
    if progress.slowed_sides:
        return "one side has slowed"
    return "reaching has since become much slower"


def _cautions(progress: Findings) -> Iterator[str]:
    if new := [
        way for way in progress.lost_since_familiarisation if way not in progress.lost_directions
    ]:
        yield f"Reached in familiarisation, but not in the latest assessment: {listed(new)}."
    if progress.judgement:
        yield from _doubts(progress, progress.judgement)
    newest_first = progress.series.placed[::-1]
    if failed := [a for a, _ in takewhile(lambda p: p.standing == p[0].problem, newest_first)]:
        latest, earlier = failed[0], [each.record.number for each in failed[:0:-1]]
        done = f", after {latest.finished} of {latest.planned}" * (latest.finished < latest.planned)
        also = f", and nor is that of {sessions(earlier)}" if earlier else ""
        yield (
            f"The latest assessment (session {latest.record.number}) was {latest.problem}{done}, "
            f"so it is not counted{also}. "
            "If the participant could not do it, that matters more than this page."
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
        yield f"{text[0].upper()}{text[1:]}. The verdict allows for this."


def _doubts(progress: Findings, found: Judgement) -> Iterator[str]:
    if found.setback > 1:
        yield f"The latest {found.setback} assessments were much slower than those before them."
    elif found.setback:
        yield "The latest assessment was much slower than those before it."
    if not progress.lost_directions:
        for side, rise in progress.slowed_sides.items():
            yield f"Reaching {side} takes {math.expm1(rise):.0%} longer than at the baseline."
    baseline = progress.assessed[0].reaches
    reached = {reach.target for reach in baseline if reach.best.hit}
    ignored = sum(r.target in reached and not r.trial.attempted for r in baseline if r.trial)
    if found.more_targets and ignored >= FEWEST_LOST:
        yield (
            f"At the baseline, {ignored} targets within reach were missed without a movement, "
            "so the gain may be in attention."
        )
