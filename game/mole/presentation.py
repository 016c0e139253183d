"""The whack-a-mole's face."""

from statistics import median

from game.core.match.rounds import History
from game.mole.coaching.review import review
from game.mole.coaching.tutorial import tutorial
from game.mole.rush.activity import ACTIVITIES
from game.mole.scene.controls import MoleControls
from game.mole.scene.joystick import JoystickScreen
from game.mole.scene.panels.overlay import MolePanel
from game.mole.scene.scene import MoleScene
from game.shell.match.presentation import Presentation, Tool


def result_lines(history: History) -> list[tuple[str, str]]:
    moles = [each.outcome.fields for each in history.rounds if not each.outcome.fields["home"]]
    times = [mole["reach_s"] for mole in moles if mole["hit"]]
    return [
        ("Score", f"{moles[-1]['score'] if moles else 0:,}"),
        ("Hits", f"{len(times)} of {len(moles)}"),
        ("Best streak", str(max((mole["streak"] for mole in moles), default=0))),
        ("Typical reach", f"{median(times):.2f} s" if times else "—"),
    ]


PRESENTATION = Presentation(
    scene=MoleScene,
    controls=MoleControls,
    panel=MolePanel,
    result_lines=result_lines,
    review=review,
    tutorial=tutorial,
    activities=ACTIVITIES,
    tools=(
        Tool(
            "Set up a joystick",
            suits=lambda match: match.setup.player is None,
            open=lambda app, match: JoystickScreen(
                app,
                lambda: dict(app.settings)["mole"],
                lambda key, value: app.change_setting(f"mole.{key}", value),
            ),
        ),
    ),
)
