"""Choosing a lesson and following it."""

from functools import partial
from pathlib import Path

import pygame

from game.catalog import find_game, load_settings
from game.core.config.documents import load_document
from game.core.errors import UserError
from game.core.files.disk import visible_files
from game.core.files.paths import LEVELS, home
from game.core.match.setup import Setup, prepare
from game.launcher.arcade import Arcade
from game.launcher.game_page.waiting import WaitingScreen
from game.modes.classroom.demonstrating.screen import DemoScreen
from game.modes.classroom.lessons.diagram_page import ButtonRow, draw_diagram_page
from game.modes.classroom.lessons.diagrams.catalog import framed
from game.modes.classroom.lessons.lesson import Answer, Demonstration, DiagramName, Lesson, Step
from game.shell.ui import theme
from game.shell.ui.art import box, hints, picture
from game.shell.ui.dialogs import Message
from game.shell.ui.menu import FOOTER_Y, MARGIN, MenuScreen
from game.shell.ui.text import line_height, paragraph, wrap, write
from game.shell.ui.widgets import Button, Item
from game.shell.window.screen import TOAST_AT_FOOT
from game.shell.window.screenshots import save_screenshot

STAGES = {
    "scene": "The scene",
    "method": "The method",
    "question": "A question",
    "working": "The method at work",
    "failing": "Where it fails",
    "summary": "In short",
}
ART_SIZE = (280, 200)
TEXT_SIZES = (28, 26, 24)  # for the back of the room: a page takes the largest that it has room for
ANSWER_GAP = 14


def lesson_files() -> list[Path]:
    """The shipped lessons, then a teacher's own."""
    files = [path for folder in (LEVELS, home()) for path in visible_files(folder / "lessons")]
    return [path for path in files if path.suffix.lower() in (".yaml", ".yml")]


def setups_for(lesson: Lesson, show: Demonstration) -> list[Setup]:
    """A setup for each engine shown. They use the shipped settings and the usual hero."""
    game = find_game(lesson.game)
    settings = getattr(load_settings((), [f"{game.name}.{each}" for each in show.set]), game.name)
    return [
        prepare(
            game,
            game.with_hero(settings),
            engine=engine,
            player=show.player,
            target=show.target,
            seed=show.seed,
            level=show.level,
        )
        for engine in (show.engine, show.beside)
        if engine
    ]


class LessonsScreen(MenuScreen):
    menu_width = 640

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade, "Lessons", subtitle="Every player in these lessons is simulated")
        self.arcade = arcade
        self._items = [self._row(path) for path in lesson_files()]

    def _row(self, path: Path) -> Item:
        arcade = self.arcade
        try:
            lesson = load_document(path, Lesson)
        except UserError as error:
            problem = Message(arcade, "This lesson has a fault", str(error))
            about = "This file has a fault. Select it to see where."
            return Button(path.name, partial(arcade.push, problem), about)
        first_author = lesson.paper.partition(" ")[0].rstrip(",")
        return Button(
            lesson.title,
            lambda: arcade.push(LessonScreen(arcade, lesson)),
            f"{lesson.summary}\n\n{lesson.paper}",
            lambda: first_author,
        )


class LessonScreen(MenuScreen):
    menu_width = 480
    toast_area = TOAST_AT_FOOT.move(0, -58)  # above a diagram's buttons

    def __init__(self, arcade: Arcade, lesson: Lesson) -> None:
        super().__init__(arcade, lesson.title, subtitle=lesson.paper)
        self.arcade, self.lesson = arcade, lesson
        self.game = find_game(lesson.game)
        self.index = 0
        self.answer: Answer | None = None
        self._column, self._row = self.menu, ButtonRow(arcade.audio)
        arcade.warmer.start(self.game)

    def refresh(self) -> None:
        self.menu = self._row if self.lesson.steps[self.index].diagram else self._column
        super().refresh()

    def items(self) -> list[Item]:
        steps, step = self.lesson.steps, self.lesson.steps[self.index]
        self.badge = f"{self.index + 1} of {len(steps)}"
        items: list[Item] = [
            Button(each.text, partial(setattr, self, "answer", each)) for each in step.answers
        ]
        if step.show:
            items.append(Button("Watch", partial(self._watch, step.show), primary=True))
        if self.index == len(steps) - 1:
            items.append(Button("Finish", self.back, primary=True))
        else:
            items.append(Button("Next", partial(self._turn, 1), primary=not step.show))
        if self.index:
            items.append(Button("Previous", partial(self._turn, -1)))
        if step.diagram:
            items.append(Button("Save picture", partial(self._save, step.diagram)))
        return items

    def draw(self, canvas: pygame.Surface) -> None:
        step = self.lesson.steps[self.index]
        if not step.diagram:
            super().draw(canvas)
            return
        draw_diagram_page(canvas, step, step.diagram, self.badge)
        self.menu.draw(canvas)
        if self.app.hands_free.access.way == "click":
            hints(canvas, self.footer(), (MARGIN, FOOTER_Y))

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        step = self.lesson.steps[self.index]
        box(canvas, area)
        inner = area.inflate(-48, -36)
        write(canvas, STAGES[step.kind], inner.topleft, theme.SMALL, theme.ACCENT, bold=True)
        y = paragraph(canvas, step.title, inner.move(0, 26), theme.HEADING, bold=True) + 8
        words = inner.move_to(top=y, height=inner.bottom - y)
        size = next((size for size in TEXT_SIZES if _fits(step, words, size)), theme.BODY)
        y = paragraph(canvas, step.text, words, size) + ANSWER_GAP
        if self.answer:
            colour = theme.GOOD if self.answer.right else theme.OPPONENT
            rest = inner.move_to(top=y, height=inner.bottom - y)
            paragraph(canvas, self.answer.reply, rest, size, colour)
        art = picture(f"{self.game.name}/card", ART_SIZE)
        place = art.get_rect(midbottom=(self.menu.area.centerx, area.bottom))
        if place.top > max(row.bottom for row in self.menu.rows().values()):
            canvas.blit(art, place)

    def _turn(self, pages: int) -> None:
        self.index, self.answer = self.index + pages, None
        self.refresh()
        self.menu.focus = 0

    def _save(self, name: DiagramName) -> None:
        path = home() / "diagrams" / f"{name}.png"
        save_screenshot(framed(name), path, home())
        self.arcade.toast(f"Saved {path}")

    def _watch(self, show: Demonstration) -> None:
        def start() -> None:
            setups = setups_for(self.lesson, show)
            end = show.skip_rounds + (show.rounds or self.game.rounds_per_match)
            overlay = len(setups) == 1
            demo = DemoScreen(self.arcade, setups, overlay, show.watch_for, show.skip_rounds, end)
            demo.speed = show.speed
            demo.open_page(show.page)
            self.menu.focus += 1  # to Next, for when the class comes back
            self.arcade.push(demo)

        self.arcade.push(WaitingScreen(self.arcade, self.game, start))


def _fits(step: Step, area: pygame.Rect, size: int) -> bool:
    """Whether there is room for the step's text and the longest of its replies."""
    reply = max((len(wrap(each.reply, area.width, size)) for each in step.answers), default=0)
    lines = len(wrap(step.text, area.width, size)) + reply
    return lines * line_height(size) + ANSWER_GAP <= area.height
