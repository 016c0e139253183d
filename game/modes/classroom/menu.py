"""The classroom's front page."""

from game.launcher.arcade import Arcade
from game.modes.classroom.demonstrating.choices import DemoChoicesScreen
from game.modes.classroom.lessons.screens import LessonsScreen
from game.modes.classroom.replays.library import ReplaysScreen
from game.shell.ui.menu import MenuScreen
from game.shell.ui.widgets import Button


class ClassroomScreen(MenuScreen):
    def __init__(self, arcade: Arcade) -> None:
        items = [
            Button(
                "Lessons",
                lambda: arcade.push(LessonsScreen(arcade)),
                "A few minutes on each paper: a question, the method at work, and where it fails.",
            ),
            Button(
                "Demonstrate",
                lambda: arcade.push(DemoChoicesScreen(arcade)),
                "Watch any simulated player against any engine, or two engines side by side. "
                "Pause, step, tune or take over.",
            ),
            Button(
                "Replays",
                lambda: arcade.push(ReplaysScreen(arcade)),
                "Scrub through a saved match with its overlay.",
            ),
        ]
        super().__init__(arcade, "Classroom", items, "See how each engine thinks")
