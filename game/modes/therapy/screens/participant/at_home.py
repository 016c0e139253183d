"""What a participant sees on their own computer: their own things, and no way to their set-up."""

from collections.abc import Callable
from datetime import date
from functools import partial

import pygame

from game.launcher.arcade import Arcade
from game.modes.therapy.home import adherence, limits
from game.modes.therapy.home.prescribing import weekly_goal
from game.modes.therapy.records.participant import load_participant
from game.modes.therapy.records.sessions import SessionRecord, reported_sessions
from game.modes.therapy.screens.files import ask_to_restore, ask_to_save
from game.modes.therapy.screens.page import choose_participant
from game.modes.therapy.screens.participant.facing import (
    BUTTON_HEIGHT,
    BigButton,
    FacingPage,
    GridMenu,
    question,
)
from game.modes.therapy.screens.participant.garden import GardenScreen
from game.modes.therapy.screens.participant.sitting import Sitting
from game.modes.therapy.session.plan import usual_plan
from game.shell.ui import theme
from game.shell.ui.menu import ROW_GAP
from game.shell.ui.text import write
from game.shell.ui.widgets import Item
from game.store.backups.packing import back_up
from game.store.folders import BACKUP_SUFFIX
from game.store.lists import home_copies, is_a_home_computer
from game.store.profiles import Profile

DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
DAY_RADIUS, DAY_PITCH, WEEK_HEIGHT = 22, 76, 84
TICK = ((-10, 0), (-3, 8), (11, -8))


class HomeMenu(GridMenu):
    """A tall Start, one row, and then two buttons side by side."""

    def rows(self) -> dict[int, pygame.Rect]:
        last = self.area.move_to(height=BUTTON_HEIGHT).move_to(bottom=self.area.bottom)
        row = last.move(0, -BUTTON_HEIGHT - ROW_GAP)
        start = self.area.move_to(height=row.top - ROW_GAP - self.area.top)
        half = last.move_to(width=(last.width - ROW_GAP) // 2)
        return dict(enumerate((start, row, half, half.move_to(right=last.right))))


class WhoScreen(FacingPage):
    """Asks who is playing on a shared computer. It shows nothing of anyone but their code."""

    def __init__(self, arcade: Arcade, then: Callable[[], object]) -> None:
        super().__init__(arcade, "Home practice")
        self.arcade, self._then = arcade, then
        self.heading, self.words = "Who is playing?", "Choose your own code."
        self._people = home_copies(arcade.records())
        ways = [load_participant(each).access(each) for each in self._people]
        self.access = next((each for each in ways if each.way != "click"), ways[0])

    def items(self) -> list[Item]:
        return [BigButton(each.label, partial(self._choose, each)) for each in self._people]

    def back(self) -> None:
        self.arcade.pop_to(self.arcade.screens[0])

    def _choose(self, profile: Profile) -> None:
        choose_participant(self.arcade, profile)
        self._then()


class AtHomeScreen(FacingPage):
    """The first page at home. Back leads to the games, and ``leave`` to someone else's turn."""

    menu_kind = HomeMenu
    foot_height = WEEK_HEIGHT

    def __init__(self, arcade: Arcade, leave: Callable[[], object]) -> None:
        super().__init__(arcade, "Home practice")
        self.arcade, self.profile, self._leave = arcade, arcade.profile, leave
        self.badge = self.profile.label
        self.warning = ""
        self._finished: list[SessionRecord] = []

    def shown(self) -> None:
        arcade = self.arcade
        if arcade.profile != self.profile:  # a file for someone else was opened here
            self._leave()
            return
        super().shown()
        arcade.restrict(limits.HomeLimits([self.profile]))
        hands_free = self.access and self.access.way != "click"
        arcade.screens[0].access = self.access if hands_free else None  # the games are no dead end

    def items(self) -> list[Item]:
        arcade, profile, today = self.arcade, self.profile, date.today()
        self.participant = person = load_participant(profile)
        self.access, records = person.access(profile), reported_sessions(profile)
        self.subtitle = f"{person.chosen_programme().title}, with your {person.hand} hand"
        self._finished = list(filter(adherence.is_finished, adherence.in_week(records, today)))
        done, goal = len(self._finished), weekly_goal(profile)
        self.warning = limits.pain_warning(profile)
        enough = limits.enough_for_today(profile, today)
        self.heading = f"{done} of {goal} sessions this week"
        if done >= goal and not self.warning:
            self.heading += ". Well done!"
        if any(each.simulated for each in self._finished):
            self.heading += " (simulated)"
        self.words = " ".join(filter(None, (self.warning, enough)))
        self.edge = theme.OPPONENT if self.warning else None
        unsaved = sum(each.number > profile.column("backed_up_to") for each in records)
        save = partial(ask_to_save, arcade, "practice", BACKUP_SUFFIX, partial(back_up, profile))
        start = BigButton("Start", self._ask_first if self.warning else self._start, primary=True)
        return [
            BigButton("See my garden", self._visit_garden, primary=True) if enough else start,
            BigButton("Save a file to bring back" + (f" ({unsaved} new)" if unsaved else ""), save),
            BigButton("More", self._more),
            BigButton("Quit", self._ask_to_quit),
        ]

    def back(self) -> None:
        self.arcade.pop_to(self.arcade.screens[0])

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        super().draw_side(canvas, area)
        y = area.bottom - WEEK_HEIGHT + (8 if self.words else -24)
        for index, name in enumerate(DAYS):
            centre = pygame.Vector2(area.centerx + DAY_PITCH * (index - 3), y)
            done = any(each.day.weekday() == index for each in self._finished)
            today = index == date.today().weekday()
            pygame.draw.aacircle(canvas, theme.GOOD if done else theme.RAISED, centre, DAY_RADIUS)
            if done:
                pygame.draw.lines(canvas, theme.INK, False, [centre + each for each in TICK], 5)
            colour, below = theme.ACCENT if today else theme.MUTED, (centre.x, centre.y + 46)
            write(canvas, "Today" if today else name, below, theme.BODY, colour, anchor="center")

    def _ask_first(self) -> None:
        rows = [
            BigButton("Not today", self.arcade.pop, primary=True),
            BigButton("Start anyway", self._instead(self._start)),
        ]
        heading = "You have had pain"
        self.arcade.push(question(self.arcade, "Before you start", heading, self.warning, rows))

    def _start(self) -> None:
        self.arcade.push(Sitting(self.arcade, usual_plan(self.profile, self.participant)))

    def _visit_garden(self) -> None:
        self.arcade.push(GardenScreen(self.arcade))

    def _more(self) -> None:
        arcade = self.arcade
        rows = [
            BigButton("Go back", arcade.pop),
            BigButton("Open a new programme", self._instead(partial(ask_to_restore, arcade))),
            BigButton("My garden", self._instead(self._visit_garden)),
            BigButton("Games", self.back),
        ]
        if not is_a_home_computer(self.profile.database):
            rows.append(BigButton("The therapist's pages", self._leave))
        elif len(home_copies(self.profile.database)) > 1:
            rows.append(BigButton("Someone else's turn", self._leave))
        words = "Open it here. Your sessions are kept. Games do not count as practice."
        arcade.push(question(arcade, "More", "A new file from your therapist?", words, rows))

    def _instead(self, action: Callable[[], object]) -> Callable[[], None]:
        """An action that first closes the page that it was chosen on."""

        def close_and_act() -> None:
            self.arcade.pop()
            action()

        return close_and_act

    def _ask_to_quit(self) -> None:
        leave = partial(self.arcade.pop_to, None)
        rows = [BigButton("Stay", self.arcade.pop), BigButton("Quit", leave)]
        self.arcade.push(question(self.arcade, "Quit?", "Your sessions are saved", "", rows))
