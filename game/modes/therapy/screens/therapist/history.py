"""Past sessions, and the corrections that a therapist can make to each."""

from collections import defaultdict
from functools import partial

import pygame

from game.core.errors import UserError
from game.launcher.arcade import Arcade
from game.launcher.working import Working
from game.modes.therapy.measures.series import all_series, standing_words
from game.modes.therapy.measures.session_measures import SessionMeasures, measure_sessions
from game.modes.therapy.records.corrections import LEFT_OUT, REHEARSAL, mark_words
from game.modes.therapy.records.sessions import SessionRecord
from game.modes.therapy.screens.page import ParticipantPage, draw_facts, draw_words, help_area
from game.modes.therapy.screens.ratings import RatingsScreen, session_facts, session_title
from game.shell.ui import theme
from game.shell.ui.dialogs import Confirm
from game.shell.ui.text_entry import TextEntry
from game.shell.ui.widgets import Button, Item
from game.store.profiles import Profile

LONGEST_REASON = 80


def open_history(arcade: Arcade) -> None:
    def show(sessions: "PastSessions") -> None:
        arcade.push(HistoryScreen(arcade, sessions))

    arcade.push(Working(arcade, "Past sessions", partial(PastSessions, arcade.profile), show))


class PastSessions:
    """Every session's figures, and how its assessments stand."""

    def __init__(self, profile: Profile) -> None:
        self.sessions = {each.record.number: each for each in measure_sessions(profile)}
        self._place()

    def reread(self, number: int) -> None:
        old = self.sessions[number]
        self.sessions[number] = SessionMeasures(old.record.afresh(), old.trials)
        self._place()

    def facts(self, number: int) -> list[tuple[str, str]]:
        record = self.sessions[number].record
        given = (record.effort, record.pain)
        ratings = ("not rated" if each is None else f"{each} of 10" for each in given)
        facts = session_facts(self.sessions[number], ", ".join(self._standings[number]))
        return [*facts, ("Effort, pain", ", ".join(ratings).capitalize())]

    def _place(self) -> None:
        self._standings: dict[int, dict[str, None]] = defaultdict(dict)
        for series in all_series(list(self.sessions.values())):
            for assessment, standing in series.placed:
                self._standings[assessment.record.number][standing_words(standing)] = None


class HistoryScreen(ParticipantPage):
    menu_width = 620

    def __init__(self, arcade: Arcade, past: PastSessions) -> None:
        subtitle = "Select one to rate it, correct it or leave it out."
        super().__init__(arcade, "Past sessions", subtitle)
        self._past = past
        self._numbers = list(past.sessions)[::-1]

    def items(self) -> list[Item]:
        records = (self._past.sessions[number].record for number in self._numbers)
        return [
            Button(
                f"{record.number}.  {_when(record)}",
                partial(self._open, record.number),
                value=partial(_summary, record),
            )
            for record in records
        ]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        if not self._numbers:
            words = "Sessions are listed here, newest first."
            draw_words(canvas, help_area(area), "None yet", words)
            return
        record = self._past.sessions[self._numbers[self.menu.focus]].record
        room = draw_facts(canvas, area, session_title(record), self._past.facts(record.number))
        if record.note:
            draw_words(canvas, room, "Note", record.note)

    def _open(self, number: int) -> None:
        self.arcade.push(SessionScreen(self.arcade, self._past, number))


class SessionScreen(ParticipantPage):
    def __init__(self, arcade: Arcade, past: PastSessions, number: int) -> None:
        subtitle = "Nothing is erased. Each change is logged, and the report and export show it."
        super().__init__(arcade, f"Session {number}", subtitle)
        self._past, self._number = past, number
        self._log = ""

    @property
    def record(self) -> SessionRecord:
        return self._past.sessions[self._number].record

    def items(self) -> list[Item]:
        self._past.reread(self._number)
        record, arcade = self.record, self.arcade
        self.badge = f"{self.profile.label}, {record.hand} hand"
        log = reversed(record.corrections())
        self._log = "\n".join(f"{each.made[:10]}: {each}" for each in log)
        other = "left" if record.hand == "right" else "right"
        baseline = "Earlier assessments with this hand and device stop counting. This one counts."
        moves = "Moves it to that series."
        return [
            Button("Ratings and note", lambda: arcade.push(RatingsScreen(arcade, record))),
            *self._marking_rows(),
            Button(f"It was the {other} hand", partial(self._ask_hand, other), moves),
            Button(
                "Undo the new baseline" if record.new_baseline else "Start a new baseline here",
                partial(self._correct, "new_baseline", not record.new_baseline),
                "Earlier assessments count again." if record.new_baseline else baseline,
            ),
            Button("Done", self.back, primary=True),
        ]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        room = draw_facts(canvas, area, session_title(self.record), self._past.facts(self._number))
        if self._log:
            draw_words(canvas, room, "Changes", self._log)
        self.draw_help(canvas, help_area(self.below_menu()), theme.SMALL)

    def _marking_rows(self) -> list[Item]:
        mark = partial(self._correct, "mark")
        if self.record.mark:
            about = f"It is {mark_words(self.record.mark)}."
            return [Button("Count it again", partial(mark, ""), about)]
        leaving = "For a demonstration or a fault. Give a reason."
        rehearsing = "It still adds to the dose, but its assessment is not counted."
        return [
            Button("Leave it out", self._ask_reason, leaving),
            Button("Mark it as a rehearsal", partial(mark, REHEARSAL), rehearsing),
        ]

    def _ask_reason(self) -> None:
        def leave_out(reason: str) -> None:
            if not reason:
                raise UserError("Give a reason. It is printed on the report.")
            self._correct("mark", LEFT_OUT, reason)

        title = "Why leave it out? The report will say"
        self.arcade.push(TextEntry(self.arcade, title, leave_out, limit=LONGEST_REASON))

    def _ask_hand(self, hand: str) -> None:
        words = f"Session {self._number} will be reported with the {hand} hand's sessions."
        if self.record.new_baseline:
            words += " It is a new baseline, and that goes with it."
        title, change = f"Was it the {hand} hand?", partial(self._correct, "hand", hand)
        self.arcade.push(Confirm(self.arcade, title, words, "Correct it", change))

    def _correct(self, what: str, value: str | bool, reason: str = "") -> None:
        self.record.correct(what, value, reason)
        self.refresh()
        self.menu.focus = len(self.menu.items) - 1


def _when(record: SessionRecord) -> str:
    return f"about {record.day}" if record.dated else record.started[:16].replace("T", "  ")


def _summary(record: SessionRecord) -> str:
    ending = "it hurt" if record.hurt else record.status
    state = mark_words(record.mark) or ("new baseline" if record.new_baseline else ending)
    who = "switch" if record.by_switch else record.hand
    return f"{'simulated' if record.simulated else who}, {record.place}, {state}"
