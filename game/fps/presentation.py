"""The arena's face. Importing this compiles the renderer."""

from game.fps.controls import ArenaControls
from game.fps.overlay import ArenaPanel
from game.fps.review import result_lines, review
from game.fps.scene.scene import ArenaScene
from game.fps.tutorial import tutorial
from game.shell.presentation import Presentation

PRESENTATION = Presentation(
    ArenaScene,
    ArenaControls,
    ArenaPanel,
    result_lines=result_lines,
    review=review,
    tutorial=tutorial,
)
