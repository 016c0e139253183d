"""The way into therapy: who the participant is, and all that can be done for them."""

from collections.abc import Callable
from functools import partial

import pygame

from game.core.config.access import CLICKING
from game.launcher.arcade import Arcade
from game.modes.therapy.measures.pain import pain_words, unresolved
from game.modes.therapy.records.participant import load_participant
from game.modes.therapy.records.sessions import reported_sessions
from game.modes.therapy.screens.files import ask_to_restore
from game.modes.therapy.screens.page import (
    choose_participant,
    draw_facts,
    draw_words,
    help_area,
    who,
)
from game.modes.therapy.screens.participant.at_home import AtHomeScreen, WhoScreen
from game.modes.therapy.screens.therapist.calibrating import CalibrationScreen
from game.modes.therapy.screens.therapist.caseload import open_caseload
from game.modes.therapy.screens.therapist.history import open_history
from game.modes.therapy.screens.therapist.planning import PlanScreen
from game.modes.therapy.screens.therapist.progress import open_progress
from game.modes.therapy.screens.therapist.records import RecordsScreen
from game.modes.therapy.screens.therapist.sending import SendingScreen
from game.modes.therapy.screens.therapist.setup import SetupScreen, setup_facts
from game.shell.ui import theme
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text_entry import TextEntry
from game.shell.ui.widgets import Button, Item
from game.shell.window.screen import Screen
from game.store.lists import (
    THERAPY,
    clinic_participants,
    home_copies,
    is_a_home_computer,
    is_at_home,
    is_participant,
    last_treated,
    participants,
    players,
)
from game.store.profiles import MAX_NAME_LENGTH, Profile, create_profile

WELCOME = (
    "Run reaching sessions on the whack-a-mole, and print one page that shows whether reaching "
    "has changed.\n\nStart by adding a participant. Use a code, not a name. Their records stay on "
    "this computer.\n\nPractising at home? Choose Open a file, and find the one from your "
    "therapist.\n\nEvenmatch is not a medical device and makes no diagnosis."
)


class TherapyScreen(MenuScreen):
    """Therapy's first page. While it is open, the arcade's profile is the participant.

    On a computer that is only for practice at home it is never seen: it leads straight on.
    """

    menu_width = 480

    def __init__(self, arcade: Arcade, profile: Profile | None = None) -> None:
        super().__init__(arcade, "Therapy", subtitle="Reaching sessions, records and reports")
        self.arcade, self.database = arcade, arcade.records()
        self.access = None if arcade.hands_free.chose_last else CLICKING
        self._facts: list[tuple[str, str]] = []
        self.warning = ""
        self._player = arcade.profile
        own = self._player if is_participant(self._player) else None
        arcade.profile = profile or own or last_treated(self.database) or arcade.guest
        self._showing: Profile | None = None
        self._was_named = profile is not None

    def shown(self) -> None:
        arcade, first = self.arcade, self._showing is None
        changed, self._showing = self._showing != arcade.profile, arcade.profile
        arcade.restrict_as_on_starting()
        arcade.screens[0].access = None
        arcade.audio.music("shell/menu")
        if not is_a_home_computer(self.database):
            super().shown()
            if changed:
                self.menu.focus = 0
            if not changed or (first and self._was_named) or not is_at_home(arcade.profile):
                return
        is_known = self._was_named if first else changed
        if is_known or len(home_copies(self.database)) == 1:
            self._practise()
        else:
            arcade.push(WhoScreen(arcade, self._practise_as_chosen))

    def closed(self) -> None:
        arcade, player = self.arcade, self._player
        arcade.profile = player if player in players(self.database) else arcade.guest

    def items(self) -> list[Item]:
        arcade, profile = self.arcade, self.arcade.profile
        open_a_file = Button("Open a file", partial(ask_to_restore, arcade))
        if profile is arcade.guest:
            self.badge, self._facts, self.warning = "No participant", [], ""
            return [*self._about_everyone(), open_a_file]
        participant, records = load_participant(profile), reported_sessions(profile)
        days = [record.day for record in records if not record.simulated]
        done = f"{len(days)}, the last on {max(days)}" if days else "None yet"
        self.badge, self.warning = who(arcade, participant), pain_words(unresolved(records))
        self._facts = [*setup_facts(profile, participant), ("Sessions", done)]
        about = "Whether reaching has changed, and the page to print."
        progress = Button("Progress and report", partial(open_progress, arcade), about)
        about = "Export, back up, restore or delete."
        keeping = Button("Records", self._opens(RecordsScreen), about)
        if is_at_home(profile):
            about = "This is a home copy. Only a file from the clinic changes its set-up."
            practise = Button("Practise", self._practise, about, primary=True)
            return [practise, progress, keeping, *self._about_everyone()]
        about = "Choose a programme, its length, rests and hit rate."
        rows: list[Item] = [
            Button("Start a session", self._opens(PlanScreen), about, primary=True),
            Button("Set-up", self._opens(SetupScreen), "Hand, device, assistance and hard limits."),
        ]
        if not participant.by_switch:
            about = "Measure how far this hand goes in comfort. Training then stays within that."
            rows.append(Button("Calibrate reach", self._opens(CalibrationScreen), about))
        about = "Send a programme home, and bring its sessions back."
        rows += [Button("Home practice", self._opens(SendingScreen), about), progress]
        about = "Rate a session, correct it, leave it out, or start a new baseline."
        rows += [Button("Past sessions", partial(open_history, arcade), about), keeping]
        rows += self._about_everyone()
        return rows if clinic_participants(self.database) else [*rows, open_a_file]

    def _about_everyone(self) -> list[Item]:
        everyone, nobody = participants(self.database), self.arcade.profile is self.arcade.guest
        rows: list[Item] = []
        if len(everyone) > (0 if nobody else 1):
            label = "Choose a participant" if nobody else "Switch participant"
            about = "Each has their own set-up and records."
            rows.append(Button(label, self._opens(ParticipantsScreen), about))
        if everyone:
            about = "Everyone's last session, practice this week, headline and flags."
            rows.append(Button("Caseload", partial(open_caseload, self.arcade), about))
        about = "Add someone, by a code."
        return [*rows, Button("New participant", self._ask_code, about, primary=nobody)]

    def _practise(self) -> None:
        if not is_at_home(self.arcade.profile):
            self.arcade.profile = self._showing = home_copies(self.database)[0]
        self.arcade.push(AtHomeScreen(self.arcade, partial(self.arcade.pop_to, self)))

    def _practise_as_chosen(self) -> None:
        self._showing = self.arcade.profile
        self.arcade.replace(AtHomeScreen(self.arcade, partial(self.arcade.pop_to, self)))

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        if self._facts:
            room = draw_facts(canvas, area, self.arcade.profile.label, self._facts)
            if self.warning:
                draw_words(canvas, help_area(room), "Ask about pain", self.warning, theme.OPPONENT)
            else:
                self.draw_help(canvas, help_area(room), theme.SMALL)
        else:
            draw_words(canvas, pygame.Rect(area.topleft, (area.width, 380)), "Welcome", WELCOME)

    def _opens(self, screen: Callable[[Arcade], Screen]) -> Callable[[], None]:
        return lambda: self.arcade.push(screen(self.arcade))

    def _ask_code(self) -> None:
        title = "Code for the new participant"
        self.arcade.push(TextEntry(self.arcade, title, self._add, limit=MAX_NAME_LENGTH))

    def _add(self, code: str) -> None:
        choose_participant(self.arcade, create_profile(self.database, code, list=THERAPY))
        self.arcade.push(SetupScreen(self.arcade))


class ParticipantsScreen(MenuScreen):
    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade, "Participants")
        self.arcade = arcade
        self.badge = arcade.profile.label if arcade.profile is not arcade.guest else ""

    def items(self) -> list[Item]:
        return [
            Button(
                profile.label, partial(self._switch, profile), value=partial(self._mark, profile)
            )
            for profile in participants(self.arcade.records())
        ]

    def _mark(self, profile: Profile) -> str:
        return "active" if profile == self.arcade.profile else ""

    def _switch(self, profile: Profile) -> None:
        choose_participant(self.arcade, profile)
        self.back()
