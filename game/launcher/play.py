"""A person's match, and the menu that pauses it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.core.config.settings import changed, lookup
from game.core.errors import UserError
from game.core.match.runner import Match
from game.core.match.seeds import derive
from game.core.match.setup import Setup
from game.core.plugins.game_entry import CHALLENGES, Game
from game.core.plurals import plural
from game.launcher.arcade import Arcade
from game.launcher.pause_rows import challenge_item, help_page_button, options_page_button
from game.launcher.progress import Progress
from game.launcher.results.match_result import settle
from game.launcher.results.screen import ResultScreen
from game.shell.match.match_screen import MatchScreen
from game.shell.match.presentation import Amend
from game.shell.ui.widgets import Button, Item

SLOWED = "Too many pauses to earn points or bests."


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
        amend: Amend = lambda setup: setup,
    ) -> None:
        setup = amend(make_setup())
        setup = replace(setup, target=target or setup.target)
        self._progress = Progress(arcade.profile, setup.game)
        state = {} if setup.rival else arcade.profile.engine_state(setup.game.name, setup.engine)
        match = Match(replace(_reseeded(setup, rematches), engine_state=state), record=True)
        usual_level = setup.game.logic().is_usual_level(setup.level)
        match.at_stake = usual_level and setup.game.has_usual_rules(setup.settings)
        super().__init__(arcade, match, arcade.profile.label, setup.game.rounds_per_match)
        self.arcade = arcade
        self.live.display.overlay_open = arcade.overlay_open
        self._make_setup, self._rematches, self._amend = make_setup, rematches, amend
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
            context.target = self.target
            self._easiest_target = max(self.target, self._easiest_target)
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

    def window_closing(self) -> None:
        if self.arcade.asked_to_close:  # a crash is nobody's loss
            self._walk_away()

    def closed(self) -> None:
        self.arcade.overlay_open = self.live.display.overlay_open
        self._note_learning()
        self._remember()

    def pause(self, reason: str = "") -> None:
        match = self.match
        if self.game.yardstick and self.live.display.phase == "play":
            match.score.note_pause()
        notes = [reason]
        if match.leaving_loses:
            notes.append(self._why_leaving_loses())
        if match.score.slowed:
            notes.append(SLOWED)
        super().pause(" ".join(notes).strip())

    def pause_rows(self) -> list[Item]:
        rows: list[Item] = []
        if self.match.rank:
            rows.append(challenge_item(self.game, lambda: self.target, self.choose_target))
        rows += [
            help_page_button(self.arcade, self.live),
            options_page_button(self.arcade, self.live),
        ]
        if self.match.score.over:
            return [*rows, Button("See the result", self._skip_to_result)]
        if self.game.logic().surrender is None:
            again = self._leaving_row("Rematch", self._start_again, "Start again.")
        else:
            about = "End the match now, and see the result. It counts as a loss."
            again = Button("Surrender", self._surrender, about, lambda: "A loss")
        return [*rows, again, self._leaving_row("Quit to menu", self._quit, "Leave this match.")]

    def finish(self) -> None:
        result = settle(self.live, self._progress, self._easiest_target)

        def show_result() -> None:
            self.arcade.replace(ResultScreen(self.arcade, self.live, result, self._play_again))

        context, ending = self.live.context, self.game.presentation().ending
        if ending and result.is_ladder_win and context.rival == self.game.rivals[-1]:
            self.arcade.replace(ending(self.arcade, context, self._progress.beaten(), show_result))
        else:
            show_result()

    def rematch(self, amend: Amend | None = None) -> None:
        """Start again in place of whichever of this match's screens is on top."""
        self.arcade.leave(self if self in self.arcade.screens else self.arcade.screen)
        count, amend = self._rematches + 1, amend or self._amend
        self.arcade.push(PlayScreen(self.arcade, self._make_setup, count, self.target, amend))

    def _play_again(self) -> None:
        """A rematch, by way of the game's last choices if it has any."""
        arcade, screen = self.arcade, None
        if pick := self.game.presentation().pick_again:
            setup = _reseeded(self._make_setup(), self._rematches + 1)
            screen = pick(arcade, arcade.profile, setup, self.rematch, self.match.setup)
        if screen:
            arcade.push(screen)
        else:
            self.rematch()

    def _leaving_row(self, label: str, leave: Callable[[], None], does: str) -> Button:
        if self.match.leaving_loses:
            return Button(label, leave, f"{does} {self._why_leaving_loses()}", lambda: "A loss")
        return Button(label, leave, f"{does} Your rank stays as it is.")

    def _why_leaving_loses(self) -> str:
        """Someone who is behind in rounds may well lead in this one, so it says which."""
        word = self.game.round_word
        where = f"{plural(2, word)} won" if self.match.score.lead < 0 else f"this {word}"
        return f"You are behind in {where}, so leaving counts as a loss."

    def _start_again(self) -> None:
        self._walk_away()
        self.rematch()

    def _quit(self) -> None:
        self._walk_away()
        self.leave()

    def _skip_to_result(self) -> None:
        self.arcade.pop_to(self)
        self.finish()

    def _surrender(self) -> None:
        self.arcade.pop_to(self)
        self.match.step(self.game.logic().surrender)
        self.live.catch_up()

    def _walk_away(self) -> None:
        """Settle what leaving now means: a loss if behind, and the result if it is already over."""
        match = self.match
        if match.leaving_loses:
            match.concede()
        elif match.score.over:
            settle(self.live, self._progress, self._easiest_target)

    def _note_learning(self) -> None:
        """Keep the engine's state as of the last finished round, which is all that counts."""
        if (played := len(self.match.history.rounds)) > self._learnt[0]:
            self._learnt = (played, self.match.save())

    def _remember(self) -> None:
        """Save the rounds that have ended since last time, and what the engine learnt."""
        played, state = self._learnt
        fresh = self.match.history.rounds[self._remembered : played]
        self._remembered = played
        try:
            if fresh and not self.match.setup.rival:
                self.arcade.profile.remember(self.match.setup, fresh, state)
        except UserError as error:
            self.arcade.toast(f"This result was not saved. {error}")


def _reseeded(setup: Setup, rematches: int) -> Setup:
    return replace(setup, seed=derive(setup.seed, "rematch", rematches)) if rematches else setup


def start_match(arcade: Arcade, game: Game, make_setup: Callable[[], Setup]) -> None:
    """Once the game has compiled: ask for its last choices, if it has any, and then play."""

    def start(amend: Amend) -> None:
        arcade.push(PlayScreen(arcade, make_setup, amend=amend))

    if pick := game.presentation().pick:
        arcade.push(pick(arcade, arcade.profile, make_setup(), start))
    else:
        arcade.push(PlayScreen(arcade, make_setup))
