"""A run of Rush in real time."""

from collections.abc import Callable

import pygame

from game.mole.rush.rules import RushRules
from game.mole.rush.scene import RushScene, Wardrobe
from game.mole.rush.start import Fit
from game.mole.scene.controls import MoleControls
from game.mole.snapshot import TICK_S, Snapshot
from game.shell.input.bindings import play_bindings
from game.shell.input.inputs import Event
from game.shell.input.seat_input import SeatInput
from game.shell.match.clock import FixedClock
from game.shell.match.match_screen import corner_hint
from game.shell.match.presentation import Context, Scene
from game.shell.ui import theme
from game.shell.ui.menu import OverMatch
from game.shell.ui.text import write
from game.shell.ui.widgets import Button
from game.shell.window.app import App
from game.shell.window.screen import Screen

AREA = pygame.Rect(0, 0, theme.WIDTH, theme.HEIGHT)
READY_AT = (AREA.centerx, AREA.bottom - 20)  # below the board, so that it hides no mole
RESUME_S, ENDING_S = 1.0, 2.2


class RushScreen(Screen):
    """``then`` is given the run once this screen has gone, however it ended."""

    hides_pointer = True

    def __init__(
        self,
        app: App,
        fit: Fit,
        look: Wardrobe,
        seed: int,
        best: int,
        then: Callable[[RushRules], None],
    ) -> None:
        setup = fit.calm.setup
        bound = play_bindings(setup.game, setup.settings, app.settings.controls)
        self._input = SeatInput(app.inputs, bound)
        context = Context(
            setup.game,
            setup.level,
            setup.settings,
            setup.engine,
            setup.target,
            "",
            True,
            app.settings.comfort,
            app.audio,
            self._input,
        )
        app.audio.preload(setup.game.name)
        self.app, self.rules, self._then = app, fit.rules(seed), then
        self.game_played = setup.game.name
        self._scene = RushScene(context, look, best)
        self._controls, self._calm = MoleControls(context, Scene()), fit.calm.snapshot()
        self._clock = FixedClock(setup.game.ticks_per_second)
        self._hint_area = pygame.Rect()
        self._hold_s = self._over_s = 0.0

    def shown(self) -> None:
        self._controls.resume()
        self._hold_s = RESUME_S if self.rules.up else 0.0
        self._play_music()

    def closed(self) -> None:
        self._then(self.rules)

    def handle(self, event: Event) -> None:
        on_hint = event.kind == "click" and self._hint_area.collidepoint(event.position)
        backs_out = event.kind == "back" and not self._input.plays_with(event.source)
        if event.pauses or event.kind == "interrupt" or backs_out or on_hint:
            app = self.app
            rows = [
                Button("Resume", app.pop, primary=True),
                Button(
                    "End this run", lambda: app.pop_to(app.screens[-3]), "Your score so far counts."
                ),
            ]
            app.push(OverMatch(app, "Paused", rows, event.text))

    def update(self, dt: float) -> None:
        rules = self.rules
        self._scene.age(dt)
        self._controls.poll(AREA)
        for _ in range(self._clock.advance(dt)):
            seen = self._seen()
            self._hold_s -= TICK_S
            for happening in rules.step(self._controls.command(seen, AREA), self._hold_s > 0):
                self._scene.hear(happening, rules)
            self.app.inputs.end_tick()
        self._play_music()
        self._over_s += dt * bool(rules.ending)
        if self._over_s >= ENDING_S:
            self.app.pop()

    def draw(self, canvas: pygame.Surface) -> None:
        held = self._hold_s > 0
        rules, blend = self.rules, self._clock.blend
        pointer = self._controls.pointer(self._seen(), AREA, blend)
        self._scene.draw(canvas, rules, rules.clock_s + (0 if held else blend * TICK_S), pointer)
        if held:
            write(
                canvas,
                "Get ready…",
                READY_AT,
                theme.HEADING,
                theme.ACCENT,
                anchor="center",
                bold=True,
                outline=3,
            )
        self._hint_area = corner_hint(canvas, self.app.inputs.prompt("pause"), "Pause", AREA.right)

    def _seen(self) -> Snapshot:
        """As much of a calm game's snapshot as the controls need."""
        return self._calm._replace(raw=self.rules.raw, pointer=self.rules.pointer)

    def _play_music(self) -> None:
        tune = "mole/king" if self.rules.wave.king_hits else "mole/rush"
        self.app.audio.music("" if self.rules.ending else tune)
