"""The mode's entry in the arcade."""

from game.core.plugins.mode_entry import Mode

MODE = Mode(
    name="research",
    title="Research",
    about="Rate opponents, run a study and pool the data.",
    screen="screens.menu:ResearchScreen",
    commands="commands.parsers:add_commands",
    result_items="screens.rating:result_items",
    eraser="pools.withdrawal:Withdrawal",
    papers={"moon": "moon.experiment:reproduce"},
)
