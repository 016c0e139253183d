"""The way into therapy: who the participant is, and all that can be done for them."""

from collections.abc import Callable
from functools import partial

import pygame

from game.launcher.arcade import Arcade
from game.modes.therapy.participant import load_participant
from game.modes.therapy.screens.calibrating import CalibrationScreen
from game.modes.therapy.screens.history import open_history
from game.modes.therapy.screens.page import draw_facts, draw_words, help_area, who
from game.modes.therapy.screens.planning import PlanScreen
from game.modes.therapy.screens.progress import open_progress
from game.modes.therapy.screens.records import RecordsScreen, ask_to_restore
from game.modes.therapy.screens.setup import SetupScreen, setup_facts
from game.modes.therapy.stored_sessions import all_sessions
from game.shell import theme
from game.shell.app import Screen
from game.shell.dialogs import TextEntry
from game.shell.menu import MenuScreen
from game.shell.widgets import Button, Item
from game.store.profiles import MAX_NAME_LENGTH, Profile, all_profiles, create_profile

WELCOME = (
    "Run reaching sessions on the whack-a-mole, and print one page that shows whether reaching "
    "has changed.\n\nStart by adding a participant. Use a code, not a name. Their records stay on "
    "this computer.\n\nEvenmatch is not a medical device and makes no diagnosis."
)


class TherapyScreen(MenuScreen):
    menu_width = 480

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade, "Therapy", subtitle="Reaching sessions, records and reports")
        self.arcade, self.database = arcade, arcade.records()
        self._facts: list[tuple[str, str]] = []
        self._showing = arcade.profile

    def shown(self) -> None:
        if self._showing != self.arcade.profile:
            self._showing, self.menu.focus = self.arcade.profile, 0
        super().shown()
        self.arcade.audio.music("shell/menu")

    def items(self) -> list[Item]:
        arcade, profile = self.arcade, self.arcade.profile
        anyone = profile is not arcade.guest
        people: list[Item] = [
            Button("New participant", self._ask_code, "Add someone, by a code.", primary=not anyone)
        ]
        if len(all_profiles(self.database)) > anyone:
            label = "Switch participant" if anyone else "Choose a participant"
            about = "Each has their own set-up and records."
            people.insert(0, Button(label, self._opens(ParticipantsScreen), about))
        if not anyone:
            self.badge, self._facts = "No participant", []
            return [*people, Button("Restore a backup", partial(ask_to_restore, arcade))]
        participant = load_participant(profile)
        real = [record for record in all_sessions(profile) if not record.simulated]
        done = f"{len(real)}, the last on {real[-1].started[:10]}" if real else "None yet"
        self.badge = who(arcade, participant)
        self._facts = [*setup_facts(profile, participant), ("Sessions", done)]
        return [
            Button(
                "Start a session",
                self._opens(PlanScreen),
                "Choose a programme, its length, rests and hit rate.",
                primary=True,
            ),
            Button("Set-up", self._opens(SetupScreen), "Hand, device, assistance and hard limits."),
            Button(
                "Calibrate reach",
                self._opens(CalibrationScreen),
                "Measure how far this hand goes in comfort. Training then stays within that.",
            ),
            Button(
                "Progress and report",
                partial(open_progress, arcade),
                "Whether reaching has changed, and the page to print.",
            ),
            Button(
                "Past sessions",
                partial(open_history, arcade),
                "Rate a session, correct it, leave it out, or start a new baseline.",
            ),
            Button("Records", self._opens(RecordsScreen), "Export, back up, restore or delete."),
            *people,
        ]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        if self._facts:
            room = draw_facts(canvas, area, self.arcade.profile.label, self._facts)
            self.draw_help(canvas, help_area(room), theme.SMALL)
        else:
            draw_words(canvas, pygame.Rect(area.topleft, (area.width, 300)), "Welcome", WELCOME)

    def _opens(self, screen: Callable[[Arcade], Screen]) -> Callable[[], None]:
        return lambda: self.arcade.push(screen(self.arcade))

    def _ask_code(self) -> None:
        title = "Code for the new participant"
        self.arcade.push(TextEntry(self.arcade, title, self._add, limit=MAX_NAME_LENGTH))

    def _add(self, code: str) -> None:
        self.arcade.switch_to(create_profile(self.database, code))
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
            for profile in all_profiles(self.arcade.records())
        ]

    def _mark(self, profile: Profile) -> str:
        return "active" if profile == self.arcade.profile else ""

    def _switch(self, profile: Profile) -> None:
        self.arcade.switch_to(profile)
        self.back()
