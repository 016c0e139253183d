"""Taking part in a study. The next step always follows from what is stored, so it resumes."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase

import pygame

from game.core.match.runner import Match
from game.core.match.seeds import new_seed
from game.launcher.arcade import Arcade
from game.modes.research.designs import Design
from game.modes.research.ratings import all_ratings, count_ratings
from game.modes.research.screens.asking import ask_about
from game.modes.research.screens.blind import BlindScreen, ProgressPage
from game.modes.research.screens.joining import as_participant
from game.modes.research.studies import Enrolment, Noticed, place_for, save_enrolment
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import write
from game.shell.ui.widgets import Button, Item

PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")
PLACE_HEIGHT = 50
NOTICED: dict[Noticed, str] = {"yes": "Yes", "no": "No", "unsure": "I am not sure"}


def open_study(arcade: Arcade, design: Design, row: int | None = None) -> None:
    as_participant(arcade, lambda: arcade.push(StudyScreen(arcade, design, row)))


def alias(design: Design, position: int) -> str:
    """What the participant knows an engine as. Letters follow the order of play, and so hide it."""
    return f"Opponent {ascii_uppercase[position % len(design.engines)]}"


class StudyScreen(ProgressPage):
    def __init__(self, arcade: Arcade, design: Design, row: int | None = None) -> None:
        super().__init__(arcade, design.name, partial(StudyScreen, arcade, design))
        self.enrolment = place_for(arcade.profile, design, row)
        self.done = 0

    def items(self) -> list[Item]:
        enrolment, design = self.enrolment, self.enrolment.design
        self.done = count_ratings(self.arcade.profile, "study", design.name)
        self.progress = (self.done + enrolment.answered) / (design.matches + design.sessions + 1)
        if enrolment.noticed:
            self.subtitle = "You have finished the study. Thank you!"
            return self.leaving_items()
        return self.playing_items(self._next_step())

    def _next_step(self) -> Button:
        design, session = self.enrolment.design, len(self.enrolment.rankings)
        played = self.done - session * len(design.engines)
        if session == design.sessions:
            self.subtitle = "The fighting is over"
            return Button("One last question", self._ask_noticed, primary=True)
        self.subtitle = (
            f"Session {session + 1} of {design.sessions}: "
            f"{played} of {len(design.engines)} opponents rated"
        )
        if played >= len(design.engines):
            about = "Put this session's opponents in order, from the one you liked best."
            return Button("Rank the opponents", self._ask_ranking, about, primary=True)
        about = "Fight, then say how it felt. After the last opponent you will rank them."
        if session and not played:
            about = "The letters begin again, and do not stand for the same opponents as before."
            if design.break_minutes:
                self.subtitle = f"Please rest for {design.break_minutes} minutes before you go on"
                about = f"You can close Evenmatch and come back. {about}"
        label = f"Fight {alias(design, self.done)}"
        return Button(label, lambda: self.when_ready(self._play), about, primary=True)

    def _play(self) -> None:
        from game.modes.research.collecting import StudyMatch, study_setup

        arcade, design = self.arcade, self.enrolment.design
        setup = study_setup(self.enrolment, self.done, new_seed())
        kept = StudyMatch(self.enrolment, self.done, setup)
        save_enrolment(arcade.profile, self.enrolment)  # only now, so that a look uses up no row

        def ask(match: Match) -> None:
            ask_about(arcade, match, design.questionnaire, kept.fields())

        name = alias(design, self.done)
        arcade.push(BlindScreen(arcade, setup, name, design.rounds, ask, kept.note_round))

    def _ask_ranking(self) -> None:
        enrolment, design = self.enrolment, self.enrolment.design
        first = len(enrolment.rankings) * len(design.engines)
        own = all_ratings(self.arcade.records(), self.arcade.profile)
        shares = {each.position: each.success for each in own if each.study == design.name}
        choices = {
            enrolment.engine_at(at): (alias(design, at), _reminder(shares.get(at)))
            for at in range(first, first + len(design.engines))
        }

        def keep(order: tuple[str, ...]) -> None:
            self._save(rankings=(*enrolment.rankings, order))

        self.arcade.push(RankingScreen(self.arcade, choices, keep))

    def _ask_noticed(self) -> None:
        items = [
            Button(words, partial(self._save, noticed=said)) for said, words in NOTICED.items()
        ]
        question = "Did any opponent seem to change the way it fought to suit you?"
        self.arcade.push(MenuScreen(self.arcade, "One last question", items, question))

    def _save(self, **answers: object) -> None:
        enrolment = Enrolment(**{**dict(self.enrolment), **answers})
        save_enrolment(self.arcade.profile, enrolment)
        self.enrolment = enrolment
        self.arcade.pop_to(self)


def _reminder(success: float | None) -> str:
    """How a match went, by which to remember which opponent was which."""
    if success is None:
        return ""
    if success == 0.5:
        return "a draw"
    return "you won" if success > 0.5 else "you lost"


class RankingScreen(MenuScreen):
    """Picking the opponents from best to worst. ``choices`` gives each an alias and a reminder."""

    def __init__(
        self,
        arcade: Arcade,
        choices: dict[str, tuple[str, str]],
        accept: Callable[[tuple[str, ...]], object],
    ) -> None:
        super().__init__(arcade, "Rank the opponents")
        self._choices, self._accept = choices, accept
        self._order: list[str] = []

    def items(self) -> list[Item]:
        left = {name: shown for name, shown in self._choices.items() if name not in self._order}
        self.menu.focus = 0
        if not left:
            self.subtitle = "Is this your order?"
            done = Button("Done", lambda: self._accept(tuple(self._order)), primary=True)
            return [done, Button("Undo the last", self.back)]
        among = " of those left" if self._order else ""
        self.subtitle = f"Which did you like best{among}?"
        return [
            Button(label, partial(self._pick, name), value=partial(str, reminder))
            for name, (label, reminder) in left.items()
        ]

    def window_closing(self) -> None:
        if len(self._order) == len(self._choices):
            self._accept(tuple(self._order))

    def back(self) -> None:
        if self._order:
            self._order.pop()
            self.refresh()
        else:
            super().back()

    def footer(self) -> list[tuple[str, str]]:
        (key, does), select = super().footer()
        return [(key, "Undo" if self._order else does), select]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        box(canvas, area.move_to(height=len(self._choices) * PLACE_HEIGHT + 24))
        for place, name in enumerate(PLACES[: len(self._choices)]):
            y = area.top + 12 + (place + 0.5) * PLACE_HEIGHT
            colour = theme.ACCENT if place == len(self._order) else theme.MUTED
            write(
                canvas, name, (area.left + 24, y), theme.BODY, colour, anchor="midleft", bold=True
            )
            if place < len(self._order):
                label = self._choices[self._order[place]][0]
                write(canvas, label, (area.left + 96, y), theme.HEADING, anchor="midleft")

    def _pick(self, name: str) -> None:
        self._order.append(name)
        self.refresh()
