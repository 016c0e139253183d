"""Sending a programme home, and bringing its sessions back."""

from datetime import date
from functools import partial
from pathlib import Path

import pygame

from game.core.errors import UserError
from game.launcher.arcade import Arcade
from game.launcher.files import FileChooser
from game.launcher.working import Working
from game.modes.therapy.home import adherence, prescribing
from game.modes.therapy.measures import pain
from game.modes.therapy.records.participant import HANDS
from game.modes.therapy.records.sessions import reported_sessions
from game.modes.therapy.screens.files import ask_to_save
from game.modes.therapy.screens.page import ParticipantPage, draw_facts, draw_words, tell, who
from game.modes.therapy.screens.therapist.editor import EditorScreen, programme_facts
from game.modes.therapy.setup.programme import MOST_DAILY, Programme
from game.modes.therapy.setup.programme_files import programme_names, shown_name
from game.shell.ui import theme
from game.shell.ui.dialogs import Confirm
from game.shell.ui.text import paragraph
from game.shell.ui.widgets import Button, Choice, Item, Slider, setting_item
from game.store.backups.merging import Merged, merge
from game.store.folders import BACKUP_SUFFIX

# Remembered apart, so that the participant's stick is never offered for the clinic's own records.
THEIR_STICK = "folder for home"

NOT_BEGUN = "Nothing has been sent home yet."


class SendingScreen(ParticipantPage):
    menu_width = 620

    def __init__(self, arcade: Arcade) -> None:
        subtitle = "Their set-up and limits go too. Notes and past sessions never do."
        super().__init__(arcade, "Home practice", subtitle)
        self._programme: Programme | None = None
        self._problem = self.practice = self.warning = self._sent = ""

    def items(self) -> list[Item]:
        arcade, profile, person = self.arcade, self.profile, prescribing.as_for_home(self.profile)
        self.badge = who(arcade, person)
        try:
            self._programme = prescribing.programme_for_home(profile)
        except UserError as error:
            self._programme, self._problem = None, str(error)
        records, self._sent = reported_sessions(profile), prescribing.at_home_now(profile)
        done = adherence.practice_of(profile, records, date.today())
        self.warning = pain.pain_words(pain.unresolved(records))
        clock = adherence.clock_words(profile, records, date.today())
        self.practice = f"{done or NOT_BEGUN} {clock}".strip()
        named = [(name, shown_name(name)) for name in programme_names(person.home_programme)]
        rows: list[Item] = [
            Button(
                "Send home",
                self._send,
                "Saves one file. On their computer, choose Therapy, then Open a file.",
                primary=True,
            ),
            Button(
                "Bring back", self._ask_for_file, "Adds the sessions in a file from home, once."
            ),
            Choice(
                "Programme",
                [(None, "The usual one"), *named],
                lambda: self.participant.home_programme,
                self._choose,
                "The usual one is Practice at first, and later that of their sessions here.",
            ),
            Choice(
                "Hand",
                [(hand, hand.capitalize()) for hand in HANDS],
                lambda: person.hand,
                partial(self._put, "home_hand"),
                "The affected hand, unless you choose the other. Its own gain and limits go too.",
            ),
            setting_item(lambda: self.participant, "weekly_sessions", self.change),
            Slider(
                "Most in a day",
                1,
                MOST_DAILY,
                1,
                lambda: self.participant.most_a_day,
                lambda count: self.change("daily_sessions", round(count)),
                "After this many sessions, their computer asks them to rest until tomorrow.",
            ),
        ]
        if programme := self._programme:
            name = person.home_programme or ""
            edit = partial(EditorScreen, arcade, programme, name, self._choose)
            rows.append(Button("Edit this programme", lambda: arcade.push(edit())))
        if done and done.goal:
            about = "No more is counted as prescribed."
            rows.append(Button("End home practice", self._ask_to_end, about))
        return rows

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        if self._programme is None:
            draw_words(canvas, area, "This programme cannot be read", self._problem)
            return
        room = draw_facts(canvas, area, self._programme.title, programme_facts(self._programme))
        title = f"At home: {self._sent}" if self._sent else "At home"
        draw_words(canvas, room, title, self.practice)
        below = self.below_menu(16)
        below.height += 12
        if item := self.menu.focused:
            paragraph(canvas, item.help(), below, theme.BODY, theme.ACCENT)

    def _send(self) -> None:
        """Ask where to save, once any pain or change from what is at home has been seen."""
        prescribing.check_sending(self.profile)
        write = partial(prescribing.send_home, self.profile)
        save = partial(
            ask_to_save, self.arcade, "programme", BACKUP_SUFFIX, write, memory=THEIR_STICK
        )
        title = prescribing.programme_for_home(self.profile).title
        sending = f"{title}, {self.participant.weekly_sessions} a week"
        paragraphs = []
        if self.warning:
            told = "Their home copy will mention any pain in the hand that it is for."
            paragraphs.append(f"{self.warning} {told}")
        if self._sent not in ("", sending):
            paragraphs.append(f"It replaces {self._sent}.")
        if words := "\n\n".join(paragraphs):
            self.arcade.push(Confirm(self.arcade, f"Send {sending}?", words, "Send it", save))
        else:
            save()

    def _choose(self, name: str | None) -> None:
        self._put("home_programme", name)

    def _put(self, key: str, value: str | None) -> None:
        self.change(key, value)
        self.refresh()

    def _ask_for_file(self) -> None:
        self.arcade.push(
            FileChooser(
                self.arcade,
                "Choose the file from home",
                self._merge,
                (BACKUP_SUFFIX,),
                memory=THEIR_STICK,
            )
        )

    def _merge(self, path: Path) -> None:
        def done(merged: Merged) -> None:
            flagged = pain.unresolved_words(self.profile)
            tell(self.arcade, "Brought back", f"{merged}\n\n{flagged}".strip())

        job = partial(merge, self.profile.database, path, self.profile)
        self.arcade.push(Working(self.arcade, "Bringing back", job, done))

    def _ask_to_end(self) -> None:
        def end() -> None:
            prescribing.end_home_practice(self.profile)
            self.refresh()

        words = "Their own computer will not know, so tell them too."
        self.arcade.push(Confirm(self.arcade, "End home practice?", words, "End it", end))
