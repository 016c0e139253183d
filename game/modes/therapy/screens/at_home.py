"""What a participant sees on their own computer. Nothing here can change their set-up."""

import secrets
from collections.abc import Callable
from datetime import date
from functools import partial

import pygame

from game.core.access import CLICKING
from game.core.settings import changed
from game.launcher.arcade import Arcade
from game.modes.therapy import home_practice, pain
from game.modes.therapy.participant import load_participant
from game.modes.therapy.plan import Plan
from game.modes.therapy.screens.facing import BUTTON_HEIGHT, BigButton, FacingPage
from game.modes.therapy.screens.records import ask_to_restore, ask_to_save
from game.modes.therapy.screens.sitting import Sitting
from game.modes.therapy.stored_sessions import SessionRecord, reported_sessions
from game.mole.record import GAME
from game.shell import theme
from game.shell.art import box
from game.shell.menu import BODY_TOP, ROW_GAP, Menu, MenuScreen
from game.shell.text import paragraph, write
from game.shell.widgets import Item
from game.store.backup import back_up
from game.store.folders import BACKUP_SUFFIX

WEEK = pygame.Rect(0, BODY_TOP, 760, 196).move_to(centerx=theme.WIDTH // 2)
START = WEEK.move_to(top=WEEK.bottom + 16, height=152)
WAY_OF_PLAYING = {"selection", "dwell_s", "scan_s", "hands_free_menus", "assist", "device"}
DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
DAY_RADIUS, DAY_PITCH = 22, 88
TICK = ((-10, 0), (-3, 8), (11, -8))


class HomeMenu(Menu):
    def rows(self) -> dict[int, pygame.Rect]:
        row = START.move_to(top=START.bottom + 16, height=BUTTON_HEIGHT)
        half = row.move(0, BUTTON_HEIGHT + ROW_GAP).move_to(width=(row.width - ROW_GAP) // 2)
        return dict(enumerate((START, row, half, half.move_to(right=row.right))))


class AtHomeScreen(MenuScreen):
    """Going back leads to the games, and ``to_desk`` to the therapist's page."""

    can_be_left = False

    def __init__(self, arcade: Arcade, to_desk: Callable[[], object]) -> None:
        super().__init__(arcade, "Home practice")
        self.arcade, self.profile, self._to_desk = arcade, arcade.profile, to_desk
        self.badge = self.profile.label
        self.menu = HomeMenu(arcade.audio, [], START)
        self.side = WEEK
        self.progress = self.warning = ""
        self._finished: list[SessionRecord] = []

    def shown(self) -> None:
        if self.arcade.profile != self.profile:  # a file for someone else was opened here
            self._to_desk()
            return
        super().shown()
        if self.access != CLICKING:  # so that the games and their menus are no dead end
            own = self.participant.mole.model_dump(include=WAY_OF_PLAYING)
            self.arcade.settings = changed(self.arcade.settings, GAME.name, own)

    def items(self) -> list[Item]:
        arcade, profile = self.arcade, self.profile
        self.participant = person = load_participant(profile)
        self.access, records = person.mole.access, reported_sessions(profile)
        programme, goal = person.chosen_programme(), home_practice.weekly_goal(profile)
        self.subtitle = f"{programme.title}, with your {person.hand} hand"
        week = home_practice.in_week(records, date.today())
        self._finished = list(filter(home_practice.is_finished, week))
        done = len(self._finished)
        self.progress = f"{done} of {goal} sessions this week" + ". Well done!" * (done >= goal)
        self.progress += " (simulated)" * any(each.simulated for each in self._finished)
        self.warning = "".join(
            f"Last time you rated your pain {each.pain} of 10. "
            "Talk to your therapist before you practise again."
            for each in pain.unresolved(records)[-1:]
        )
        unsaved = sum(each.number > profile.column("backed_up_to") for each in records)
        save = partial(ask_to_save, arcade, "practice", BACKUP_SUFFIX, partial(back_up, profile))
        return [
            BigButton("Start", self._ask_first if self.warning else self._start, primary=True),
            BigButton("Save a file to bring back" + f" ({unsaved} new)" * bool(unsaved), save),
            BigButton("More", self._more),
            BigButton("Quit", self._ask_to_quit),
        ]

    def back(self) -> None:
        self.arcade.pop_to(self.arcade.screens[0])

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        box(canvas, area, edge=theme.OPPONENT if self.warning else None)
        at = (area.centerx, area.top + 16)
        write(canvas, self.progress, at, theme.HEADING, anchor="midtop", bold=True)
        if self.warning:
            words = area.inflate(-64, 0).move(0, 76)
            paragraph(canvas, self.warning, words, theme.HEADING, theme.OPPONENT, centred=True)
            return
        for index, name in enumerate(DAYS):
            centre = pygame.Vector2(area.centerx + DAY_PITCH * (index - 3), area.top + 104)
            done = any(each.day.weekday() == index for each in self._finished)
            today = index == date.today().weekday()
            pygame.draw.aacircle(canvas, theme.GOOD if done else theme.RAISED, centre, DAY_RADIUS)
            if done:
                pygame.draw.lines(canvas, theme.INK, False, [centre + each for each in TICK], 5)
            colour, below = theme.ACCENT if today else theme.MUTED, (centre.x, centre.y + 48)
            write(canvas, "Today" if today else name, below, theme.BODY, colour, anchor="center")

    def _ask_first(self) -> None:
        def start() -> None:
            self.arcade.pop()
            self._start()

        rows = [
            BigButton("Not today", self.arcade.pop, primary=True),
            BigButton("Start anyway", start),
        ]
        page = FacingPage(self.arcade, "Before you start", rows)
        page.heading, page.words = "You had a lot of pain", self.warning
        self.arcade.push(page)

    def _start(self) -> None:
        person, seed = self.participant, secrets.randbits(31)
        plan = Plan(person, person.chosen_programme(), person.comfortable_reach(self.profile), seed)
        self.arcade.push(Sitting(self.arcade, plan))

    def _more(self) -> None:
        def open_file() -> None:
            self.arcade.pop()
            ask_to_restore(self.arcade)

        rows = [BigButton("Open a new programme", open_file), BigButton("Games", self.back)]
        if self.arcade.hands_free.chose_last:
            rows.insert(0, BigButton("Go back", self.arcade.pop))
        else:
            rows.append(BigButton("Records", self._to_desk))
        page = FacingPage(self.arcade, "More", rows)
        page.heading = "A new file from your therapist?"
        page.words = "Open it here. Your sessions are kept. Games do not count as practice."
        self.arcade.push(page)

    def _ask_to_quit(self) -> None:
        leave = partial(self.arcade.pop_to, None)
        page = FacingPage(
            self.arcade, "Quit?", [BigButton("Stay", self.arcade.pop), BigButton("Quit", leave)]
        )
        page.heading = "Your sessions are saved"
        self.arcade.push(page)
