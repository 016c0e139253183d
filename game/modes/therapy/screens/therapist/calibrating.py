"""Measuring a hand's comfortable reach on the board."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

import pygame

from game.core.match.runner import Match
from game.core.match.setup import Setup
from game.launcher.arcade import Arcade
from game.modes.therapy.records.participant import load_participant, save_reach
from game.modes.therapy.screens.page import ParticipantPage, draw_facts, help_area, tell, who
from game.modes.therapy.screens.participant.block import draw_plates
from game.modes.therapy.screens.participant.hurting import LABEL, HurtButtons
from game.modes.therapy.screens.participant.keys import SessionKeys
from game.modes.therapy.session.calibration import GIVE_UP_TICKS, Calibration
from game.modes.therapy.session.plan import open_board
from game.modes.therapy.setup.reach import WAYS, Reach, gains_to_fill, without_reach
from game.mole.entry import GAME
from game.mole.rules.limits import Limits
from game.mole.scene.board import draw_dot
from game.mole.scene.controls import MoleControls
from game.mole.scene.look import Look
from game.mole.scene.moles import draw_dwell
from game.mole.settings import LimitSettings
from game.mole.snapshot import TICK_S, Mole
from game.shell.input.inputs import Event
from game.shell.input.reachable import CANVAS
from game.shell.match.clock import FixedClock
from game.shell.match.live import LiveMatch
from game.shell.match.match_screen import HINT_MARGIN, HINT_Y, corner_hint
from game.shell.ui import theme
from game.shell.ui.art import hints
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import write, write_caption
from game.shell.ui.widgets import Button, Item
from game.shell.window.screen import Screen

# Pointing right, in cells from the centre.
ARROW = ((0.3, -0.1), (0.7, -0.1), (0.7, -0.26), (1.05, 0), (0.7, 0.26), (0.7, 0.1), (0.3, 0.1))
AFTER_PAIN = (
    "They said “{label}” while {doing}. This calibration is not saved.\n\n"
    "Only sessions are flagged for pain, so make your own note. To rule out a direction, choose "
    "Set-up, then Hard limits."
)


class CalibrationScreen(Screen):
    hides_pointer = True

    def __init__(self, arcade: Arcade) -> None:
        self.arcade = arcade
        participant = load_participant(arcade.profile)
        self._who = who(arcade, participant)
        # The hand is measured bare: without gain, and with no hole faded.
        bare = participant.mole.assist.model_copy(update={"gain_x": 1.0, "gain_y": 1.0})
        settings = participant.mole.model_copy(update={"assist": bare, "limits": LimitSettings()})
        level = open_board(settings)
        match = Match(Setup(GAME, settings, level, "fixed", None, GAME.default_target))
        self.calibration = Calibration(participant.mole)
        live = LiveMatch(arcade, match, self._who)
        self._controls = cast(MoleControls, live.controls)
        self._whacks = live.context.input.bound["whack"]
        self._now = match.snapshot()
        self._look = Look(settings.theme, CANVAS.size, level, Limits(level, settings).cells)
        self._centre = level.centre
        self._keys = SessionKeys(arcade, participant.mole)
        self._clock = FixedClock(GAME.ticks_per_second)
        self._cancel_area = pygame.Rect()
        self.hurt_buttons = HurtButtons(
            participant.model_copy(update={"mole": settings}),
            participant.access(arcade.profile),
            self._look.layout,
            knows_reach=False,
        )

    def handle(self, event: Event) -> None:
        clicked = event.kind == "click" and self._cancel_area.collidepoint(event.position)
        leaves = event.pauses or any(self._keys.asks_for(each, event) for each in ("stop", "pause"))
        if event.kind == "click":  # a finger lands with no movement before it
            self._now = self._now._replace(pointer=self._look.layout.to_cells(*event.position))
        pressed = self.hurt_buttons.is_pressed(event, self._now, event.source in self._whacks)
        if pressed or self._keys.asks_for("hurts", event):
            self._hurts()
        elif clicked or leaves or event.kind == "interrupt":
            self.arcade.pop()

    def update(self, dt: float) -> None:
        calibration = self.calibration
        for _ in range(self._clock.advance(dt)):
            at = self._controls.command(self._now, CANVAS)[:2]
            self.arcade.inputs.end_tick()
            self._now = self._now._replace(raw=at, pointer=at, mole=self._target())
            was_reaching = calibration.reaching
            calibration.step(at)
            if calibration.reaching != was_reaching:
                self.arcade.audio.play("shell/confirm")
            if calibration.reach:
                self.arcade.replace(ReachScreen(self.arcade, calibration.reach))
                return
        # A long reach may end on a button, and holding still there is only what was asked for.
        is_holding = calibration.reaching and calibration.held > 0
        if self.hurt_buttons.is_dwelt_on(self._now, 0.0 if is_holding else dt):
            self._hurts()

    def draw(self, canvas: pygame.Surface) -> None:
        look, calibration = self._look, self.calibration
        colours, cell, centre = look.palette, look.layout.cell, look.layout.to_pixels(self._centre)
        device = self._controls.device_position(self._now.raw, CANVAS, self._clock.blend)
        at = look.layout.to_pixels(device)
        canvas.blit(look.ground, (0, 0))
        for way, cells in calibration.found.items():
            end = centre + pygame.Vector2(WAYS[way]) * cells * cell
            pygame.draw.line(canvas, colours.plate, centre, end, 10)
            pygame.draw.aacircle(canvas, colours.plate, end, 12)
        if calibration.reaching:
            turn = pygame.Vector2(1, 0).angle_to(WAYS[calibration.way])
            points = [centre + pygame.Vector2(point).rotate(turn) * cell for point in ARROW]
            pygame.draw.polygon(canvas, colours.accent, points)
            pygame.draw.polygon(canvas, theme.INK, points, 3)
            prompt = f"Reach {calibration.way}, and hold still"
            words = "Go only as far as is comfortable. If you cannot go that way, just wait."
        else:
            pygame.draw.aacircle(canvas, colours.plate, centre, cell * 0.42)
            if at.distance_to(centre) > cell / 2:  # or the pointer would blot it out
                write_caption(canvas, "Stay", (centre.x, centre.y))
            prompt = "Stay on the centre"
            words = "There is no need to press. When an arrow appears, reach that way."
        done = len(calibration.found) / len(WAYS)
        draw_plates(canvas, look, (self._who, "Calibration", prompt), done)
        if calibration.held:
            draw_dwell(canvas, look, at, calibration.held)
        self.hurt_buttons.draw(canvas, self._now)
        draw_dot(canvas, at, 11)
        foot = (CANVAS.centerx, CANVAS.bottom - 4)
        write(canvas, words, foot, anchor="midbottom", outline=2)
        key = self.arcade.inputs.prompt("pause")
        self._cancel_area = corner_hint(canvas, key, "Cancel", CANVAS.right)
        hints(canvas, [(self._keys.prompt("hurts"), LABEL)], (HINT_MARGIN, HINT_Y))

    def _target(self) -> Mole:
        """Where the hand is asked to go, so that no button is offered in its way."""
        x, y = map(round, self._centre)
        across, upright = WAYS[self.calibration.way] if self.calibration.reaching else (0, 0)
        return Mole((x + across * x, y + upright * y), GIVE_UP_TICKS * TICK_S)

    def _hurts(self) -> None:
        calibration = self.calibration
        doing = f"reaching {calibration.way}" if calibration.reaching else "going to the centre"
        self.arcade.pop()
        tell(self.arcade, "Stopped for pain", AFTER_PAIN.format(label=LABEL, doing=doing))


class ReachScreen(ParticipantPage):
    def __init__(self, arcade: Arcade, reach: Reach) -> None:
        subtitle = (
            "Training stays within it. Beyond it, an assessment asks only for as far as they can."
        )
        super().__init__(arcade, "Comfortable reach", subtitle)
        self._reach = reach

    def items(self) -> list[Item]:
        assist, grid = self.participant.mole.assist, self.participant.mole.grid
        across, upright = gains = gains_to_fill(self._reach, grid)
        enlarge = Button(
            "Save, and fit the board to this reach",
            lambda: self._save({"gain_x": across, "gain_y": upright}),
            f"Sets this hand's gain to {across:g} across and {upright:g} up and down, so that "
            "this reach covers the board. It starts a new comparison, so do it first.",
        )
        return [
            Button("Save", lambda: self._save({}), "For this hand and device.", primary=True),
            *([enlarge] if gains != (assist.gain_x, assist.gain_y) else ()),
            Button("Measure again", lambda: self.arcade.replace(CalibrationScreen(self.arcade))),
        ]

    def footer(self) -> list[tuple[str, str]]:
        return [(self.app.inputs.prompt("back"), "Discard"), *super().footer()[1:]]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        edge = self.participant.mole.grid // 2
        facts = [(way.capitalize(), f"{cells:.1f}") for way, cells in self._reach._asdict().items()]
        title = f"Cells from the centre (the outer holes are at {edge})"
        room = draw_facts(canvas, area, title, facts)
        self.draw_help(canvas, help_area(room), theme.SMALL)

    def _save(self, gains: dict[str, float]) -> None:
        person = self.participant
        assist = person.mole.assist.model_copy(update=gains)

        def keep(left_out: Sequence[str]) -> None:
            save_reach(self.profile, self._reach, left_out)
            self.change("mole.assist", gains)
            self.back()

        settings = person.mole.model_copy(update={"assist": assist})
        ask_about_directions(self.arcade, without_reach(self._reach, settings), keep)


def ask_about_directions(
    arcade: Arcade,
    ways: Sequence[str],
    then: Callable[[Sequence[str]], object],
    left_out: Sequence[str] = (),
) -> None:
    """Put each direction with no reach to the therapist, and hand on those that they leave out."""
    if not ways:
        then(left_out)
        return

    def answer(*chosen: str) -> None:
        arcade.pop()
        ask_about_directions(arcade, ways[1:], then, (*left_out, *chosen))

    rows = [
        Button(
            "Keep targets there",
            answer,
            "For neglect, or a prompt that was missed. Training goes as far that way as any other.",
        ),
        Button(
            "Leave that direction out",
            partial(answer, ways[0]),
            "For weakness or pain. This hand gets no target that way. Hard limits can undo it.",
        ),
    ]
    subtitle = "For the therapist. It may be neglect and not weakness."
    page = MenuScreen(arcade, f"No reach was seen going {ways[0]}", rows, subtitle)
    page.badge = arcade.profile.label
    arcade.push(page)
