"""The arena's face. Importing this compiles the renderer."""

from game.fps.coaching.review import result_lines, review
from game.fps.coaching.tutorial import tutorial
from game.fps.scene.controls import ArenaControls
from game.fps.scene.panels.overlay import ArenaPanel
from game.fps.scene.scene import ArenaScene
from game.shell.match.presentation import Presentation

PRESENTATION = Presentation(
    ArenaScene,
    ArenaControls,
    ArenaPanel,
    result_lines=result_lines,
    review=review,
    tutorial=tutorial,
)
