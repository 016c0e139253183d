"""A person's match, and the menu that pauses it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.core.errors import UserError
from game.core.match import Match
from game.core.registry import CHALLENGES, Game
from game.core.seeds import derive
from game.core.settings import changed, lookup
from game.core.setup import Setup
from game.launcher.arcade import Arcade
from game.launcher.guide import GuideScreen, ReferenceScreen
from game.launcher.options import GameOptionsScreen, OptionsScreen, open_controls
from game.launcher.progress import Progress
from game.launcher.result import ResultScreen
from game.launcher.verdict import settle
from game.shell.live import LiveMatch
from game.shell.match_screen import MatchScreen
from game.shell.menu import OverMatch
from game.shell.presentation import Amend
from game.shell.widgets import Button, Choice, Item, toggle


class PlayScreen(MatchScreen):
    """An ordinary match, which the active profile remembers, or a rival's, which teaches nothing.

    Attributes:
        target: As chosen on the pause menu. It takes effect when play resumes.
    """

    def __init__(
        self,
        arcade: Arcade,
        make_setup: Callable[[], Setup],
        rematches: int = 0,
        target: float | None = None,
    ) -> None:
        setup = make_setup()
        setup = replace(setup, target=target or setup.target)
        self._progress = Progress(arcade.profile, setup.game)
        state = {} if setup.rival else self._progress.engine_state(setup.engine)
        seed = derive(setup.seed, "rematch", rematches) if rematches else setup.seed
        match = Match(replace(setup, seed=seed, engine_state=state), record=True)
        super().__init__(arcade, match, arcade.profile.label, setup.game.rounds_per_match)
        self.arcade = arcade
        self.live.display.overlay_open = arcade.overlay_open
        self._make_setup, self._rematches = make_setup, rematches
        self._learnt: tuple[int, dict[str, Any]] = (0, {})
        self._remembered = 0
        self.target = self._easiest_target = setup.target

    def shown(self) -> None:
        context, chosen = self.live.context, self.arcade.game_settings(self.game)
        for key in self.game.live_options:
            if (value := lookup(chosen, key)[0]) != lookup(context.settings, key)[0]:
                context.settings = changed(context.settings, key, value)
        if self.target != self.match.setup.target:
            self._remember()
            self.match.aim_for(self.target)
            context.target, self._easiest_target = (
                self.target,
                max(self.target, self._easiest_target),
            )
        super().shown()

    def choose_target(self, target: float) -> None:
        self.target = target
        if target in self.game.targets:
            self.arcade.choose(self.game, challenge=CHALLENGES[self.game.targets.index(target)])

    def update(self, dt: float) -> None:
        super().update(dt)
        self._note_learning()
        if self.game.outro_s:  # the pause after a round hides the time that the disk takes
            self._remember()

    def closed(self) -> None:
        self.arcade.overlay_open = self.live.display.overlay_open
        self._note_learning()
        self._remember()

    def pause(self, reason: str = "") -> None:
        self.arcade.push(PauseScreen(self, reason))

    def finish(self) -> None:
        verdict = settle(self.live, self._progress, self._easiest_target)
        self.arcade.replace(ResultScreen(self.arcade, self.live, verdict, self.rematch))

    def rematch(self) -> None:
        """Start again in place of whichever of this match's screens is on top."""
        self.leave()
        again = PlayScreen(self.arcade, self._make_setup, self._rematches + 1, self.target)
        self.arcade.push(again)

    def leave(self) -> None:
        screens = self.arcade.screens
        index = screens.index(self) if self in screens else len(screens) - 1
        self.arcade.pop_to(screens[index - 1] if index else None)

    def _note_learning(self) -> None:
        """Keep the engine's state as of the last finished round, so quitting teaches it nothing."""
        if (played := len(self.match.history.rounds)) > self._learnt[0]:
            self._learnt = (played, self.match.save())

    def _remember(self) -> None:
        played, state = self._learnt
        fresh, self._remembered = self.match.history.rounds[self._remembered : played], played
        try:
            if fresh and not self.match.setup.rival:
                self.arcade.profile.remember(self.match.setup, fresh, state)
        except UserError as error:
            self.arcade.toast(f"This result was not saved. {error}")


class PauseScreen(OverMatch):
    def __init__(self, play: PlayScreen, reason: str) -> None:
        super().__init__(play.arcade, "Paused", subtitle=reason)
        self.arcade, self.play = play.arcade, play

    def items(self) -> list[Item]:
        arcade, play, game = self.arcade, self.play, self.play.game
        display = play.live.display
        items: list[Item] = [
            Button("Resume", self.back, primary=True),
            Button("Rematch", play.rematch, "Start again. Finished rounds still count."),
            Button("Quit to menu", play.leave),
        ]
        if play.match.rank:
            items.append(challenge_item(game, lambda: play.target, play.choose_target))
        items.append(Button("How to play", lambda: arcade.push(GuideScreen(arcade, game))))
        if reference := display.presentation.reference:
            table = reference(play.live.context)
            items.append(Button(table.title, lambda: arcade.push(ReferenceScreen(arcade, table))))
        items.append(
            toggle(
                "Overlay",
                lambda: display.overlay_open,
                partial(setattr, display, "overlay_open"),
                "Show beside the game what the engine is thinking.",
            )
        )
        items += tool_buttons(arcade, play.live)
        return [
            *items,
            Button(
                "Game options", lambda: arcade.push(GameOptionsScreen(arcade, game, in_match=True))
            ),
            Button("Controls", lambda: open_controls(arcade, game.controls)),
            Button("Options", lambda: arcade.push(OptionsScreen(arcade))),
        ]


def start_match(arcade: Arcade, game: Game, make_setup: Callable[[], Setup]) -> None:
    """Once the game has compiled: ask for its last choices, if it has any, and then play."""

    def start(amend: Amend) -> None:
        arcade.push(PlayScreen(arcade, lambda: amend(make_setup())))

    if pick := game.presentation().pick:
        arcade.push(pick(arcade, arcade.profile, make_setup(), start))
    else:
        arcade.push(PlayScreen(arcade, make_setup))


def challenge_item(
    game: Game, get: Callable[[], float], put: Callable[[float], None], aims: bool = True
) -> Item:
    """Without ``aims``, the engine in use may pay it no heed."""
    note = (
        "Your rank follows your skill, not this choice."
        if aims
        else "A paper's engine may have an aim of its own."
    )
    targets = sorted({*game.targets, get()}, reverse=True)
    return Choice(
        "Challenge",
        [(target, game.challenge(target)) for target in targets],
        get,
        put,
        lambda target: f"Your share of {game.success_word}: {target:.0%}. {note}",
    )


def tool_buttons(arcade: Arcade, live: LiveMatch) -> list[Item]:
    """The game's own screens that suit this match."""
    return [
        Button(tool.label, partial(lambda own: arcade.push(own.open(arcade, live.match)), tool))
        for tool in live.display.presentation.tools
        if tool.suits(live.match)
    ]
