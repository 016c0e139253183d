"""The arena's face. Importing this compiles the renderer."""

from collections import Counter

from game.core.rounds import History
from game.fps.controls import ArenaControls
from game.fps.overlay import ArenaPanel
from game.fps.scene.scene import ArenaScene
from game.shell.presentation import Presentation


def result_lines(history: History) -> list[tuple[str, str]]:
    rows = [played.row() for played in history.rounds]
    drawn = Counter(name for row in rows for name in row["script"])
    lines = [
        ("Damage dealt", str(sum(row["player_damage"] for row in rows))),
        ("Damage taken", str(sum(row["opponent_damage"] for row in rows))),
    ]
    return lines + [("Its favourite rule", name) for name, _ in drawn.most_common(1)]


PRESENTATION = Presentation(ArenaScene, ArenaControls, ArenaPanel, result_lines=result_lines)
