"""The main loop and its stack of screens."""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pygame

from game.core.config.access import CLICKING, Access, Switch, access_of, switch_of
from game.core.config.actions import MENUS, SHORTCUTS, ActionSet
from game.core.config.settings import Settings, changed
from game.core.errors import UserError, file_trouble
from game.core.files.paths import home
from game.shell.audio.mixer import Audio
from game.shell.input.bindings import switch_inputs
from game.shell.input.hands_free import HandsFree
from game.shell.input.inputs import Event, Inputs
from game.shell.input.sources import canonical
from game.shell.ui import theme
from game.shell.ui.art import box, dim
from game.shell.ui.text import line_height, paragraph, width_of, wrap
from game.shell.window.screen import Screen
from game.shell.window.screenshots import save_screenshot
from game.shell.window.window import Window

MAX_FRAME_S = 0.1  # a slower frame slows the game rather than skipping what the player never saw
STALL_S = 1.5  # a frame that takes this long pauses the game
FINE_POLL_S = 0.001
FADE_S = 0.18
TOAST_S = 5.0
TROUBLES = (UserError, OSError)  # these get a message. Any other error is a fault of ours


class App:
    """The window, devices and sound, and whichever screen is on top.

    Attributes:
        action_sets: Everything that can be rebound, by name.
        access: How things are chosen now. See :meth:`update_access`.
        asked_to_close: Someone closed the window, as against the program ending on an error.
    """

    action_sets: Mapping[str, ActionSet] = {each.name: each for each in (MENUS, SHORTCUTS)}

    def __init__(self, settings: Settings, needs_screen: bool = True) -> None:
        self.settings = settings
        self.window = Window(settings.window, needs_screen)
        self.inputs = Inputs(self.window)
        self.audio = Audio(settings.audio)
        self.hands_free = HandsFree(self.inputs, self.audio)
        self.screens: list[Screen] = []
        self.access = self._chosen_access()
        self.asked_to_close = False
        self._quit_failed = False
        self._fade_s = 0.0
        self._toast, self._toast_s = "", 0.0
        self._devices: tuple[bool, bool, pygame.Rect | None] | None = None
        self._tell_the_devices()

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        try:
            self._show()
        except TROUBLES:
            if len(self.screens) > 1 and self.screen is screen:
                self.pop()
            raise

    def pop(self) -> None:
        self.pop_to(self.screens[-2] if len(self.screens) > 1 else None)

    def pop_to(self, screen: Screen | None) -> None:
        """Close every screen above ``screen``. ``None`` closes them all, which ends the program."""
        while self.screens and self.screen is not screen:
            self.screens.pop().closed()
        try:
            if self.screens:
                self._show()
        except TROUBLES as error:
            # The page stays, with any unsaved work. A message, once closed, would lead back here.
            self.toast(str(_for_people(error)))

    def leave(self, screen: Screen) -> None:
        """Close ``screen`` and every screen above it."""
        index = self.screens.index(screen)
        self.pop_to(self.screens[index - 1] if index else None)

    def quit(self) -> None:
        """Close every screen, once each has kept what it holds.

        If one cannot, its error is raised and the window stays, until it is closed again.
        """
        if not self._quit_failed:
            self._quit_failed = True
            for screen in self.screens[::-1]:
                screen.window_closing()
            self._quit_failed = False
        self.pop_to(None)

    def replace(self, screen: Screen) -> None:
        self.screens.pop().closed()
        self.push(screen)

    def update_access(self) -> None:
        """Work out :attr:`access` afresh. A screen that changes its own while open calls this."""
        access = self._chosen_access()
        if access != self.access:
            self.access = access
            if self.screens:
                self._begin_hands_free()

    def toast(self, text: str) -> None:
        """Show a passing message over whatever is on screen."""
        self._toast, self._toast_s = text, TOAST_S

    def change_setting(self, key: str, value: object) -> None:
        before, self.settings = self.settings, changed(self.settings, key, value)
        if self.hands_free.acting and self._would_strand():
            self.settings = before
            raise UserError("That would leave you no way to choose. A helper can change it.")
        self.update_access()
        self._tell_the_devices()
        if self.settings.window != before.window:
            self.window.apply(self.settings.window)

    def save_options(self) -> None:
        """Keep what has been changed in menus, if there is anywhere to keep it."""

    def save_screenshot(self, path: Path) -> None:
        save_screenshot(self.window.picture(), path, self.folder())

    def folder(self) -> Path:
        """Where things that show the person at the window are saved."""
        return home()

    def take_screenshot(self) -> None:
        path = self.folder() / "screenshots" / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}.png"
        self.save_screenshot(path)
        self.toast(f"Saved {path}")

    def report(self, error: UserError) -> None:
        """Tell the person about an error raised by the screen on top."""
        raise error

    def frame(self, dt: float) -> None:
        """Read input, advance by ``dt`` seconds and draw."""
        if dt >= STALL_S:
            self.inputs.interrupt("The computer stalled for a moment.")
        dt = 0.0 if dt >= STALL_S else min(dt, MAX_FRAME_S)
        self.inputs.poll()
        if self.inputs.pads.age(dt):
            self.toast(
                "This controller has no known layout. If it misbehaves, see Options, Advanced."
            )
        try:
            for event in self.inputs.take_events(dt):
                self._dispatch(event)
            if self.screens:
                self.hands_free.update(self.screen, dt)
            if self.inputs.quit_requested:
                self.inputs.quit_requested, self.asked_to_close = False, True
                self.quit()
        except TROUBLES as error:
            self.report(_for_people(error))
        self.audio.update()
        if self.screens:
            self._update_and_draw(self.screen, dt)

    def run(self) -> None:
        """Run until the last screen closes."""
        last = due = time.perf_counter()
        try:
            while self.screens:
                now, shown = time.perf_counter(), self.screen
                self.frame(now - last)
                # Time spent building a new screen is not time that the new screen has lived.
                last = now if self.screens and self.screen is shown else time.perf_counter()
                due = max(due + self.window.frame_s, now)
                if self.window.synced and shown.fine_input:  # waiting for the display is deaf time
                    due = time.perf_counter() + self.window.frame_s / 2
                self._wait_until(due)
        finally:
            self.close()

    def close(self) -> None:
        try:
            self.quit()
        finally:
            self.audio.close()
            self.inputs.pads.close()
            self.window.close()

    def _update_and_draw(self, screen: Screen, dt: float) -> None:
        try:
            screen.update(dt)
            if self.screens:
                self._draw(dt)
        except TROUBLES as error:
            if self.screens and self.screen is screen:
                with suppress(*TROUBLES):  # the first failure is the one to tell
                    self.pop()  # it would only fail again on the next frame
            self.report(_for_people(error))

    def _tell_the_devices(self) -> None:
        settings = self.settings
        self.audio.settings = settings.audio
        self.inputs.dead_zone = settings.comfort.stick_dead_zone
        self.inputs.pads.layouts = settings.pads
        self.inputs.use_controls(settings.controls)
        self.hands_free.switches = self._switch_inputs(self.access)

    def _switch(self, access: Access) -> Switch | None:
        """The switch of whoever chooses so. They may have one though they do not scan with it."""
        of_games = (switch_of(section) for _, section in self.settings)
        return access.switch or next(filter(None, of_games), None)

    def _switch_inputs(self, access: Access) -> tuple[str, ...]:
        switch = self._switch(access)
        return switch_inputs(switch, self.settings.controls) if switch else ()

    def _would_strand(self) -> bool:
        """Whether the settings, just changed by dwell or switch, no longer answer to it."""
        after = self._chosen_access()
        if after.way != self.access.way:
            return True
        return after.way == "switch" and self.hands_free.pressed not in self._switch_inputs(after)

    def _chosen_access(self) -> Access:
        """The way of the highest screen that has one of its own, or else of a game's settings."""
        for screen in reversed(self.screens):
            if screen.access:
                return screen.access
        of_games = (access_of(section) for _, section in self.settings)
        return next((access for access in of_games if access != CLICKING), CLICKING)

    def _show(self) -> None:
        self.inputs.end_tick()
        self.inputs.take_motion()
        self.inputs.stop_repeating()
        self.inputs.spend_last_press()
        self.inputs.typing = self.screen.text_field is not None
        self._fade_s = FADE_S if self.screen.fades_in else 0.0
        self.access = self._chosen_access()
        self._begin_hands_free()
        self.screen.shown()
        self.update_access()

    def _begin_hands_free(self) -> None:
        self.hands_free.switches = self._switch_inputs(self.access)
        self.hands_free.begin(self.screen, self.access)

    def _dispatch(self, event: Event) -> None:
        if not self.screens or self.hands_free.takes(self.screen, event):
            return
        if self.screen.is_listening:
            self.screen.handle(event)
        elif self._is_a_switch_of_their_own(event):
            self.screen.handle(replace(event, kind="confirm", pauses=False))
        elif event.kind == "fullscreen":
            self.change_setting("window.fullscreen", not self.settings.window.fullscreen)
        elif event.kind == "screenshot":
            self.take_screenshot()
        else:
            self.screen.handle(event)

    def _is_a_switch_of_their_own(self, event: Event) -> bool:
        """Whether this is a press of a switch that selects, even for someone who does not scan.

        A participant's own does nothing else, whatever it means on this computer. A key that was
        only given to the game's action keeps any meaning that it has in menus.
        """
        source = event.source
        if self.inputs.typing or event.kind == "click" or source not in self.hands_free.switches:
            return False
        switch = self._switch(self.access)
        assert switch
        is_usual = source in switch_inputs(switch._replace(own=""), {})
        return source == canonical(switch.own) or (event.kind == "press" and not is_usual)

    def _wait_until(self, due: float) -> None:
        while self.screens and (left := due - time.perf_counter()) > 0:
            time.sleep(min(left, FINE_POLL_S) if self.screen.fine_input else left)
            if self.screen.fine_input:
                self.inputs.poll()
                self.screen.polled()

    def _draw(self, dt: float) -> None:
        screen, canvas = self.screen, self.window.canvas
        devices = (screen.captures_mouse, screen.hides_pointer, screen.text_field)
        if devices != self._devices:
            self._devices = devices
            self.window.use_devices(*devices)
        screen.draw(canvas)
        self.hands_free.draw(screen, canvas)
        self._fade_s -= dt
        if self._fade_s > 0:
            dim(canvas, round(160 * self._fade_s / FADE_S))
        if self._toast_s > 0:
            self._toast_s -= dt
            self._draw_toast(canvas)
        self.window.present()

    def _draw_toast(self, canvas: pygame.Surface) -> None:
        area = self.screen.toast_area
        lines = wrap(self._toast, area.width, theme.SMALL)
        width = max(width_of(line, theme.SMALL) for line in lines) + 4
        words = pygame.Rect(0, 0, width, len(lines) * line_height(theme.SMALL))
        words = words.move_to(center=area.center).clamp(canvas.get_rect().inflate(0, -32))
        box(canvas, words.inflate(40, 22), theme.RAISED, theme.ACCENT)
        paragraph(canvas, "\n".join(lines), words, theme.SMALL, centred=True)


def _for_people(error: UserError | OSError) -> UserError:
    return file_trouble(error) if isinstance(error, OSError) else error
