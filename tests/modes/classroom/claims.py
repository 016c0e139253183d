"""Checking the words of a lesson or an exercise against what really happens.

A test works a figure out, and gives ``says`` the phrase that should hold it. Any number that no
phrase has covered then fails the test, so none can be added unchecked.
"""

import re
from contextlib import contextmanager

from game.core.config.documents import load_document
from game.core.files.paths import LEVELS
from game.core.match.runner import Match
from game.modes.classroom.lessons.lesson import Lesson
from game.modes.classroom.lessons.screens import setups_for

SPELT = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)
NUMBER = re.compile(rf"\d|\b({'|'.join(SPELT[2:])}|half|twice|third|hundred)\b", re.IGNORECASE)


class Words:
    def __init__(self, *parts):
        self.text = self._left = " ".join(" ".join(parts).split())

    def says(self, *phrases):
        for phrase in phrases:
            whole = rf"(?<![\w.]){re.escape(phrase)}(?!\w|[.:]\d)".replace(r"\-", "[-−]")
            found = list(re.finditer(whole, self.text, re.IGNORECASE))
            assert found, f"{phrase!r} is not in: {self.text}"
            for each in found:
                self._cover(each)

    def gives(self, pattern):
        """The numbers that a question sets, at each # of the pattern."""
        found = re.search(re.escape(pattern).replace(r"\#", r"(\d+(?:\.\d+)?)"), self.text)
        assert found, f"{pattern!r} is not in: {self.text}"
        self._cover(found)
        return [float(each) for each in found.groups()]

    def unchecked(self):
        return [
            self.text[max(0, each.start() - 20) : each.end() + 20]
            for each in NUMBER.finditer(self._left)
        ]

    def _cover(self, found):
        start, end = found.span()
        self._left = self._left[:start] + " " * (end - start) + self._left[end:]


class Page(Words):
    def __init__(self, lesson, step):
        answers = (f"{each.text}. {each.because}" for each in step.answers)
        super().__init__(step.title, step.text, *answers, step.show.watch_for if step.show else "")
        self._lesson, self.show = lesson, step.show
        self.right = next((each.text for each in step.answers if each.right), None)

    def play(self):
        """Each match of its demonstration, played to where that pauses."""
        matches = [Match(setup) for setup in setups_for(self._lesson, self.show)]
        for match in matches:
            watched = self.show.rounds or match.setup.game.rounds_per_match
            match.play(self.show.skip_rounds + watched)
        return matches


@contextmanager
def all_checked(texts):
    yield texts
    left = {name: each.unchecked() for name, each in texts.items() if each.unchecked()}
    assert not left, f"no test checks these numbers: {left}"


def pages_of(paper):
    """A lesson's pages by title, and its summary, all of whose numbers must be checked."""
    lesson = load_document(LEVELS / "lessons" / f"{paper}.yaml", Lesson)
    pages = {step.title: Page(lesson, step) for step in lesson.steps}
    return all_checked({"summary": Words(lesson.summary), **pages})


def rows(match):
    return [each.row() for each in match.history.rounds]


def said(match):
    """The explanations of the last round."""
    return [each.explanation for each in match.history.moments]
