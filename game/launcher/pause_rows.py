"""The rows that pause menus share, and the pages behind them."""

from collections.abc import Callable
from functools import partial

from game.core.plugins.game_entry import Game
from game.core.plurals import plural
from game.launcher.arcade import Arcade
from game.launcher.game_page.guide import GuideScreen, ReferenceScreen
from game.launcher.options import GameOptionsScreen, OptionsScreen, open_controls
from game.shell.match.live import LiveMatch
from game.shell.match.presentation import Tool
from game.shell.ui.menu import MenuScreen
from game.shell.ui.widgets import Button, Choice, Item, toggle


def challenge_item(
    game: Game, get: Callable[[], float], put: Callable[[float], None], aims: bool = True
) -> Item:
    """The row that chooses a target. Without ``aims``, the engine in use may pay it no heed."""

    def about(target: float) -> str:
        if not aims:
            return "This engine may pay no heed to this choice, since it has an aim of its own."
        verb = "win" if game.yardstick else "hit"
        share = f"You {verb} about {target:.0%} of the {plural(2, game.round_word)}."
        if game.yardstick and target < game.default_target:
            return f"{share} Only a win raises your rank, so it climbs more slowly."
        return f"{share} Your rank follows your skill, not this choice."

    targets = sorted({*game.targets, get()}, reverse=True)
    return Choice("Challenge", [(each, game.challenge(each)) for each in targets], get, put, about)


def help_page_button(arcade: Arcade, live: LiveMatch) -> Button:
    """The way to the guide, the game's reference, and whatever shows the engine's thinking."""
    game, display = live.game, live.display
    overlay = toggle(
        "Overlay",
        lambda: display.overlay_open,
        partial(setattr, display, "overlay_open"),
        "Show beside the game what the engine is thinking.",
    )
    rows = [*help_buttons(arcade, live), overlay, *tool_buttons(arcade, live, options=False)]
    return Button(
        "Help",
        lambda: arcade.push(MenuScreen(arcade, "Help", rows, game.title)),
        "How to play, and why the game plays as it does.",
    )


def options_page_button(arcade: Arcade, live: LiveMatch) -> Button:
    """The way to the game's options, as they can be changed during a match."""
    tools = tool_buttons(arcade, live, options=True)
    return Button(
        "Options",
        lambda: arcade.push(GameOptionsScreen(arcade, live.game, tools, in_match=True)),
        "Controls, sound, and how this game looks and handles.",
    )


def help_buttons(arcade: Arcade, live: LiveMatch) -> list[Item]:
    """How to play, and any page of reference that the game has."""
    hero = live.game.hero_in(live.context.settings)
    rows: list[Item] = [
        Button(
            "How to play",
            lambda: arcade.push(GuideScreen(arcade, live.game, hero)),
            "The rules in brief, and the controls.",
        )
    ]
    if reference := live.display.presentation.reference:
        table = reference(live.context)
        rows.append(
            Button(
                table.title,
                lambda: arcade.push(ReferenceScreen(arcade, table)),
                "All that you can do, and how to do it.",
            )
        )
    return rows


def options_buttons(arcade: Arcade, game: Game) -> list[Item]:
    """The game's controls, and the options that all games share."""
    return [
        Button("Controls", lambda: open_controls(arcade, game.controls)),
        Button("Options", lambda: arcade.push(OptionsScreen(arcade))),
    ]


def tool_buttons(arcade: Arcade, live: LiveMatch, options: bool | None = None) -> list[Item]:
    """The game's own screens that suit this match: its options, the others, or by default all."""

    def open_tool(tool: Tool) -> None:
        arcade.push(tool.open(arcade, live.match))

    return [
        Button(tool.label, partial(open_tool, tool), tool.about)
        for tool in live.display.presentation.tools
        if tool.suits(live.match) and options in (None, tool.is_option)
    ]
