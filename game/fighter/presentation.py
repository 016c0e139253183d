"""The fighter's face."""

from game.core.rounds import History
from game.fighter.controls import FighterControls, move_list
from game.fighter.scene.scene import FighterScene
from game.fighter.scene.state_panel import panel_for
from game.fighter.scene.tree_screen import TreeScreen
from game.shell.presentation import Presentation, Tool


def result_lines(history: History) -> list[tuple[str, str]]:
    rounds = [record.outcome.fields for record in history.rounds]
    if not rounds:
        return []
    dealt = sum(fields["max_hp"] - fields["opponent_hp"] for fields in rounds)
    taken = sum(fields["max_hp"] - fields["player_hp"] for fields in rounds)
    closest = min(abs(fields["player_hp"] - fields["opponent_hp"]) for fields in rounds)
    return [
        ("Damage dealt", str(dealt)),
        ("Damage taken", str(taken)),
        ("Closest round", f"{closest} HP"),
    ]


PRESENTATION = Presentation(
    scene=FighterScene,
    controls=FighterControls,
    panel=panel_for,
    reference=move_list,
    result_lines=result_lines,
    tools=(Tool("Watch the tree grow", lambda match: True, TreeScreen),),
)
