"""One block of a session, as the participant plays it."""

import time

import pygame

from game.core.errors import UserError
from game.modes.therapy.screens.participant.hurting import LABEL, HurtButtons
from game.modes.therapy.screens.participant.open_session import OpenSession
from game.modes.therapy.screens.participant.rests import PauseScreen, RestScreen
from game.modes.therapy.session.running import Session
from game.modes.therapy.setup.programme import TRAINING
from game.mole.level import Level
from game.mole.scene.controls import MoleControls
from game.mole.scene.hud import GAP, PADDING, TOP
from game.mole.scene.layout import Layout
from game.mole.scene.look import Look
from game.mole.scene.scene import MoleScene
from game.mole.snapshot import Snapshot
from game.shell.input.inputs import Event
from game.shell.input.reachable import CANVAS
from game.shell.match.match_screen import HINT_MARGIN, HINT_Y, MatchScreen
from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.art import box, hints, meter
from game.shell.ui.text import width_of, write_caption
from game.shell.window.app import App

SIDE_PLATE, MIDDLE_PLATE, PLATE_HEIGHT = 330, 240, 50
OFFERED_REST_S = 60.0  # a judgement


def cell_px(app: App, level: Level) -> float:
    """The side of a hole, in the window's pixels."""
    return round(Layout.within(CANVAS, level).cell * app.window.zoom, 1)


def draw_plates(
    surface: pygame.Surface, look: Look, words: tuple[str, str, str], progress: float
) -> None:
    """Draw three plates above the board: who is playing, at what and how far in, and a prompt."""
    colours = look.palette
    middle = pygame.Rect(0, TOP, MIDDLE_PLATE, PLATE_HEIGHT).move_to(centerx=theme.WIDTH // 2)
    side = middle.move_to(width=SIDE_PLATE)
    plates = (side.move_to(right=middle.left - GAP), middle, side.move_to(left=middle.right + GAP))
    for plate, text in zip(plates, words, strict=True):
        box(surface, plate, colours.plate, theme.mix(colours.plate, colours.accent, 0.4))
        room = plate.width - 2 * PADDING
        size = theme.BODY if width_of(text, bold=True) <= room else theme.SMALL
        at = (plate.centerx, plate.top + 19) if plate is middle else plate.center
        write_caption(surface, text, at, size, max_width=room)
    bar = pygame.Rect(middle.left + PADDING, middle.bottom - 15, MIDDLE_PLATE - 2 * PADDING, 7)
    meter(surface, bar, progress, colours.accent, theme.mix(colours.plate, theme.TEXT, 0.25))


class SessionScene(MoleScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self._session, self._who = session, context.player_label

    def draw_heading(self, surface: pygame.Surface, look: Look, now: Snapshot) -> None:
        words = (self._who, self._session.block.title, self._prompt(now))
        draw_plates(surface, look, words, self._session.progress)

    def _prompt(self, now: Snapshot) -> str:
        match = self._session.match
        assert match
        if self._session.block.kind == TRAINING:
            return f"Score {now.score:,}   ×{now.multiplier:g}"
        if match.rounds_done % 2 == 0:  # every other target is the centre
            by_click = match.settings.selection == "click"
            return "Press on the centre" if by_click else "Stay on the centre"
        if now.mole is None:
            return "Wait for the target"
        return "As far as you can" if now.mole.stretch else "Go"


class BlockScreen(MatchScreen):
    def __init__(self, sitting: OpenSession) -> None:
        self.sitting, self.session = sitting, sitting.session
        self.block = self.session.start_block()
        super().__init__(sitting.arcade, self.block, sitting.badge, None)
        self.arcade = sitting.arcade
        self.game_played = ""  # a session keeps its own time
        self.allows_overlay = False  # it would move the board under the hand
        self.live.display.scene = SessionScene(self.live.context, self.session)
        self.session.conditions = self._conditions
        self._layout = Layout.within(CANVAS, self.block.setup.level)
        person = self.session.plan.participant
        self.hurt_buttons = HurtButtons(person, sitting.access, self._layout)
        self._stop_area = pygame.Rect()
        self._framed_at: float | None = None

    def shown(self) -> None:
        super().shown()
        self.live.catch_up()
        self.hurt_buttons.resume(self._layout.to_pixels(self.block.rules.pointer))
        self._framed_at = None

    def pause(self, reason: str = "") -> None:
        self.session.pause()
        self.arcade.push(PauseScreen(self.sitting, reason))

    def handle(self, event: Event) -> None:
        keys, now = self.sitting.keys, self.live.display.snapshot
        is_a_whack = event.source in self.live.context.input.bound["whack"]
        on_stop = event.kind == "click" and self._stop_area.collidepoint(event.position)
        if keys.asks_for("hurts", event) or self.hurt_buttons.is_pressed(event, now, is_a_whack):
            self.sitting.hurts()
        elif keys.asks_for("stop", event) or on_stop:
            self.sitting.stop()
        elif keys.asks_for("pause", event) and self.session.plan.participant.can_pause:
            self.pause()
        else:
            super().handle(event)

    def update(self, dt: float) -> None:
        now = time.perf_counter()
        if self._framed_at is not None:
            self.session.frames_s.append(now - self._framed_at)
        self._framed_at = now
        try:
            super().update(dt)
        except UserError as error:
            self.sitting.fail(error)
            return
        if self.block.over:
            self.arcade.pop_to(self.sitting)
        elif self.arcade.screen is not self:
            return
        elif self.hurt_buttons.is_dwelt_on(self.live.display.snapshot, dt):
            self.sitting.hurts()
        elif self.session.rest_advised:
            self._offer_rest()

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        stop = (self.sitting.keys.prompt("stop"), "Stop")
        hurts = (self.sitting.keys.prompt("hurts"), LABEL)
        self._stop_area, _ = hints(canvas, [stop, hurts], (HINT_MARGIN, HINT_Y))
        if self.block.settings.selection != "switch":  # that says it from the pause page
            self.hurt_buttons.draw(canvas, self.live.display.snapshot)

    def _offer_rest(self) -> None:
        self.session.rest_advised = False
        self.session.pause()
        words = (
            "Reaching has slowed, which may be tiredness. Rest your arm, carry on if you feel "
            "fine, or stop for today."
        )
        title, heading = "Time for a rest?", "A rest may help"
        rest = RestScreen(self.sitting, title, heading, words, OFFERED_REST_S, self.arcade.pop)
        self.arcade.push(rest)

    def _conditions(self) -> tuple[str, float]:
        controls = self.live.controls
        assert isinstance(controls, MoleControls)
        name = f": {self.arcade.inputs.pads.name}" if controls.source == "stick" else ""
        return (controls.source or "none") + name, cell_px(self.arcade, self.block.setup.level)
