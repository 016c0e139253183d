"""What the fighter gives the window: its scene, controls, panels and extra screens."""

from game.core.match.rounds import History
from game.fighter.coaching.dojo import DojoScreen
from game.fighter.coaching.review import review
from game.fighter.coaching.tutorial import tutorial
from game.fighter.content.state_names import AGENTS
from game.fighter.opponent.planner import Planner
from game.fighter.scene.controls import FighterControls
from game.fighter.scene.ending.screen import EndingScreen
from game.fighter.scene.move_list import move_list
from game.fighter.scene.panels.overlay import FighterPanel
from game.fighter.scene.panels.state_panel import StatePanel
from game.fighter.scene.panels.tree_screen import TreeScreen
from game.fighter.scene.scene import FighterScene
from game.fighter.versus.panel import VersusPanel
from game.fighter.versus.screens import VersusMenu
from game.shell.match.presentation import Context, Panel, Presentation, Tool


def result_lines(history: History) -> list[tuple[str, str]]:
    rounds = [result.outcome.fields for result in history.rounds]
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


def panel(context: Context) -> Panel:
    if context.level.pair:
        return VersusPanel(context)
    return StatePanel(context) if context.engine in AGENTS else FighterPanel(context)


PRESENTATION = Presentation(
    scene=FighterScene,
    controls=FighterControls,
    panel=panel,
    reference=move_list,
    result_lines=result_lines,
    tools=(
        Tool(
            "Watch the tree grow",
            lambda match: isinstance(match.engine, Planner),
            TreeScreen,
            about="See the opponent think through its next move, step by step.",
        ),
    ),
    review=review,
    ending=EndingScreen,
    tutorial=tutorial,
    activities={"Versus": VersusMenu, "Dojo": DojoScreen},
)
