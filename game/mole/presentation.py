"""What the shell needs to show the whack-a-mole."""

from game.core.match.runner import Match
from game.mole.coaching.review import result_lines, review
from game.mole.coaching.tutorial import tutorial
from game.mole.rush.lobby import Lobby
from game.mole.scene.controls import MoleControls
from game.mole.scene.joystick import JoystickScreen
from game.mole.scene.panels.overlay import MolePanel
from game.mole.scene.scene import MoleScene
from game.shell.match.presentation import Presentation, Tool
from game.shell.window.app import App

JOYSTICK_ABOUT = "Move it right and then down, so that the game finds its axes."


def _set_up_joystick(app: App, match: Match) -> JoystickScreen:
    return JoystickScreen(
        app,
        settings=lambda: dict(app.settings)["mole"],
        change=lambda key, value: app.change_setting(f"mole.{key}", value),
    )


PRESENTATION = Presentation(
    scene=MoleScene,
    controls=MoleControls,
    panel=MolePanel,
    result_lines=result_lines,
    review=review,
    tutorial=tutorial,
    activities={"Rush": Lobby},
    tools=(
        Tool(
            "Set up a joystick",
            lambda match: match.setup.player is None,
            _set_up_joystick,
            is_option=True,
            about=JOYSTICK_ABOUT,
        ),
    ),
)
