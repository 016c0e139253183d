"""What the report finds, in words that a therapist can pass on."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.modes.therapy.measures.assessment_measures import RANGE, TARGETS, TIME, Measure
from game.modes.therapy.phrases import counted, listed
from game.modes.therapy.verdict.findings import NOT_COMPARABLE, SWITCH_PLAY, TOO_FEW, Findings
from game.modes.therapy.verdict.rule import (
    FEWEST,
    FIRM,
    IMPROVED,
    LATEST,
    LOST,
    MAY_BE_IMPROVING,
    MAY_BE_WORSE,
    MAYBE,
    NO_CHANGE,
    SLIPPED,
    SLOWER,
    WORTHWHILE,
    Answers,
    Judgement,
    Score,
)
from game.modes.therapy.verdict.scores import EVERY_WAY

HEADLINES = {
    IMPROVED: "Reaching has improved",
    MAY_BE_IMPROVING: "Reaching may be improving",
    NO_CHANGE: "No clear change in reaching",
    MAY_BE_WORSE: "Reaching may be worse",
    SLIPPED: "Reaching has slipped from its best",
    SLOWER: "Reaching has become slower",
    LOST: "Fewer targets are being reached",
    NOT_COMPARABLE: "Too early to tell since the set-up changed",
    TOO_FEW: "Too early to tell",
    SWITCH_PLAY: "Switch play, which does not measure reaching",
}
LOOK_FOR_A_CAUSE = (
    "Look for a cause, such as pain, illness, medicine or seating, and review the plan."
)
ADVICE = {
    MAY_BE_IMPROVING: "Good days can look like this too. More assessments will tell.",
    MAY_BE_WORSE: "Bad days can look like this too. Ask how they are, and check it next time.",
    **dict.fromkeys((SLIPPED, SLOWER, LOST), LOOK_FOR_A_CAUSE),
}
AGAINST_THE_START = {
    FIRM: "Better",
    MAYBE: "May be better",
    0: "No clear change",
    -MAYBE: "May be worse",
    -FIRM: "Worse",
}
LATELY = {0: "No clear slip", -MAYBE: "May be slipping", -FIRM: "Slipped"}
RULE = (
    "Time, targets and range are each compared with the start, and their last three assessments "
    "with their best three. A change of a tenth or more is a “may be” if it is beyond this "
    "person's usual ups and downs, and firm if it is far beyond them and was there the time "
    "before. Bad news on any of them, or a lost direction, comes first."
)
DISCLAIMER = "Evenmatch is not a medical device and makes no diagnosis."
TOWARDS = {
    EVERY_WAY: "",
    "left": " to the left",
    "right": " to the right",
    "up": " upwards",
    "down": " downwards",
}
SCORED = (TIME, TARGETS, RANGE)  # as in a judgement's answers


def headline(found: Findings) -> str:
    """The report's first line. A lost direction leads, and any firm finding follows it."""
    gone, missed = found.lost_directions(FIRM), found.lost_directions(MAYBE)
    everywhere = found.assessed and len(gone + missed) == len(found.assessed[-1].targets)
    if gone and everywhere:
        return "No target is reached any more"
    if gone:
        return f"No longer reaching: {listed(gone)}"
    if found.keeps_failing:
        lead = f"To check: the last {len(found.failed)} assessments could not be done"
    elif missed:
        lead = f"To check: did not reach {'any target' if everywhere else listed(missed)}"
    elif found.slowed_sides and found.verdict in (NO_CHANGE, TOO_FEW):
        sides = list(found.slowed_sides)
        how = "is being missed" if any(map(found.is_missed_on, sides)) else "has slowed"
        return f"To check: reaching {listed(sides)} {how}"
    else:
        return _by_the_scores(found)
    return lead if found.verdict == MAY_BE_WORSE else f"{lead}. {_by_the_scores(found)}"


def finding(found: Findings) -> str:
    """The figures behind the headline, and what to do about it."""
    if found.verdict == SWITCH_PLAY:
        return (
            "Targets were chosen by scanning with one switch. The time allowed follows the "
            "participant, so the hit rate shows no progress. A shorter scan time with few "
            "presses that hit nothing may."
        )
    sentences = []
    if found.lost_directions(FIRM):
        sentences.append(
            "Those targets used to be reached, and have been missed at every try since."
        )
    elif found.lost_directions(MAYBE):
        sentences.append(
            "Those targets used to be reached, and were missed at every try this time."
        )
    if found.judgement and (not found.needed or found.judgement.verdict != NO_CHANGE):
        sentences += _figures(found, found.judgement)
    if found.verdict in (TOO_FEW, NOT_COMPARABLE):
        sentences.append(_still_needed(found))
    elif found.verdict == NO_CHANGE and found.judgement:
        sentences.append(_why_no_change(found, found.judgement))
    return " ".join(filter(None, (*sentences, ADVICE.get(found.verdict))))


def answers(found: Findings) -> dict[str, tuple[str, str]]:
    """For each score's key, the answers to "against the start?" and "lately?"."""
    if not found.judgement:
        return {}
    words = {}
    for measure, (start, lately) in zip(SCORED, found.judgement.answers, strict=True):
        if measure.over == "timed" and found.course and not found.course.timed:
            continue
        if found.needed and not lately:
            words[measure.key] = ("Too early", "Too early")
        elif start > 0 and (lately or _reservation(found, found.judgement)):
            words[measure.key] = ("In doubt", LATELY[int(lately)])
        else:
            words[measure.key] = (AGAINST_THE_START[int(start)], LATELY[int(lately)])
    return words


def _by_the_scores(found: Findings) -> str:
    words, judged = HEADLINES[found.verdict], found.judgement
    if judged is None:
        return words
    if found.verdict == LOST and judged.targets.worst != -FIRM:
        return f"Range{TOWARDS[found.range_side]} has shrunk"
    if found.verdict == MAY_BE_WORSE and min(each.start for each in judged.answers) >= 0:
        return words if found.needed else "Reaching may be slipping"
    if found.verdict in (IMPROVED, MAY_BE_IMPROVING) and judged.time.start < judged.gain:
        if judged.targets.start == judged.gain:
            return f"{words}: more targets are reached"
        return f"{words}: range{TOWARDS[found.range_side]} has grown"
    return words


class ScoreNews(NamedTuple):
    measure: Measure
    score: Score
    answers: Answers


def _figures(found: Findings, judged: Judgement) -> list[str]:
    """A sentence for each score that has news, the worst first. With none, for the most telling."""
    assert found.course
    times, hits, _ = found.course.scores()
    time, targets = ScoreNews(TIME, times, judged.time), ScoreNews(TARGETS, hits, judged.targets)
    on_side = replace(RANGE, title=RANGE.title + TOWARDS[found.range_side])
    range_ = ScoreNews(on_side, found.course.ranges()[found.range_side], judged.range)
    if not hits.high.any():  # no target was ever reached, so there is no time
        return [_course_words(*range_)]
    news = [each for each in (time, targets, range_) if each.answers.start or each.answers.lately]
    news.sort(key=lambda each: (int(each.answers.worst), -int(each.answers.start)))
    if not news:
        news = [time, targets] if abs(hits.low[-1] - hits.low[0]) >= WORTHWHILE else [time]
    return [_course_words(*each) for each in news]


def _course_words(measure: Measure, score: Score, answered: Answers) -> str:
    def text(value: float) -> str:
        return measure.mean_text(-value if measure.ratio else value)

    values = score.low
    first, last = text(values[0]), text(values[-1])
    whole = " of the way" if measure.key == "range" else ""
    if answered.lately and int(np.argmax(values)) > 0 and len(values) > LATEST:
        best = text(float(values.max()))
        return f"{measure.title} went from {first} to a best of {best}, and is now {last}{whole}."
    return f"{measure.title} went from {first} to {last}{whole}, over {len(values)} assessments."


def _still_needed(found: Findings) -> str:
    left, count = found.series.rehearsals_left, len(found.assessed)
    of_them = f", including {counted(left, 'rehearsal')}" if left else ""
    there = "is 1" if count == 1 else f"are {count or 'none yet'}"
    return (
        f"A gain can be seen after {counted(found.needed, 'more assessment')}{of_them}. "
        f"It takes {FEWEST[MAYBE]} that count, and there {there}."
    )


def _why_no_change(found: Findings, judged: Judgement) -> str:
    if judged.gain > 0:
        return f"It is not called improvement, because {_reservation(found, judged)}."
    if found.slowed_sides:
        return "That average hides a side that is worse."
    return "That cannot be told from this person's own ups and downs."


def _reservation(found: Findings, judged: Judgement) -> str:
    """Why a gain is not claimed, or nothing."""
    if judged.mashing:
        return "stray presses have become much commoner"
    if found.slowed_sides and found.verdict == NO_CHANGE:
        return "one side has slowed"
    if judged.doubtful and found.verdict == NO_CHANGE:
        return "the latest assessments were paused or stopped on targets that may have been missed"
    return ""
