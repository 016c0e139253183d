"""The dojo: a dummy that can be set, the player's inputs, and drills."""

from collections import deque
from typing import cast

import pygame

from game.core.match.setup import Setup
from game.core.plurals import counted
from game.fighter.coaching.drills import Chain, Drill, drills_for
from game.fighter.coaching.dummy import ROUTINES, dummy_match, face_off
from game.fighter.rules.rounds import FighterRules
from game.fighter.scene.commands import Hands
from game.fighter.scene.controls import FighterControls
from game.fighter.scene.move_list import input_words, move_list_button
from game.shell.match.match_screen import MatchScreen
from game.shell.match.presentation import Keeper
from game.shell.ui import theme
from game.shell.ui.art import box, hints, keycap
from game.shell.ui.text import write, write_note
from game.shell.ui.widgets import Button, Choice, Item
from game.shell.window.app import App

PREFERENCE = "fighter.trials"  # the key under which profiles keep their cleared drills
APART = 110
CLEARED_S = 1.6
CARD = pygame.Rect(0, 120, 780, 100).move_to(centerx=theme.WIDTH // 2)
INPUTS = pygame.Rect(16, 246, 124, 330)
HIDDEN_WITHIN = 110  # of the left wall, a fighter would be behind the inputs
INPUTS_SHOWN, INPUT_PITCH = 8, 36


class DojoScreen(MatchScreen):
    pause_title = "Dojo"

    def __init__(self, app: App, keeper: Keeper, setup: Setup) -> None:
        match, self.dummy = dummy_match(setup)
        super().__init__(app, match, keeper.label, None)
        self.allows_overlay = False
        self._keeper, self._level = keeper, match.setup.level
        self._moves = {move.name: move for move in self._level.every_move}
        self._drills = drills_for(self._level)
        self.cleared: list[str] = list(keeper.preferences().get(PREFERENCE, ()))
        self.chain = Chain(self._level)
        self.inputs: deque[Hands] = deque(maxlen=INPUTS_SHOWN)
        self._held = Hands()
        self._cleared_s: float | None = None
        self._set_drill(self._next_drill())
        self.live.after_tick = self._watch

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._cleared_s is not None:
            self._cleared_s += dt
            if self._cleared_s >= CLEARED_S:
                self._set_drill(self._next_drill())

    def pause_rows(self) -> list[Item]:
        def restart() -> None:
            self._set_drill(self.drill)
            self.app.pop()

        drills = [(None, "Free play"), *((each, each.title) for each in self._drills)]
        return [
            Choice(
                "Dummy",
                list(ROUTINES.items()),
                lambda: self.dummy.routine,
                self.dummy.set_routine,
                "What the dummy does. It announces its attacks.",
            ),
            Choice("Drill", drills, lambda: self.drill, self._set_drill, self._about),
            move_list_button(self.app, self.live.context),
            Button("Back to the middle", restart),
            Button("Leave the dojo", self.leave),
        ]

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        self._draw_inputs(canvas, self._place_for_inputs())
        self._draw_card(canvas)

    def _draw_card(self, canvas: pygame.Surface) -> None:
        done = self._cleared_s is not None
        box(canvas, CARD, edge=theme.GOOD if done else theme.LINE)
        drill, chain, inner = self.drill, self.chain, CARD.inflate(-36, -24)
        title = "Free play"
        if drill:
            title = f"Drill {self._drills.index(drill) + 1} of {len(self._drills)}: {drill.title}"
        colour = theme.GOOD if done else theme.ACCENT
        write(canvas, "Cleared!" if done else title, inner.topleft, colour=colour, bold=True)
        if chain.moves:
            figures = f"{counted(len(chain.moves), 'move')}, {chain.damage} damage"
            write(canvas, figures, inner.topright, anchor="topright")
        x, y = inner.left, inner.bottom - 18
        if not drill:
            pause = self.app.inputs.prompt("pause")
            hints(canvas, [(pause, "Set the dummy, or pick a drill")], (x, y))
            return
        reached = len(drill.moves) if done else chain.progress(drill)
        for step, name in enumerate(drill.moves):
            move = self._moves[name]
            keys = input_words(move, self.live.context.input.prompt)
            (place,) = hints(canvas, [(keys, move.title)], (x, y))
            if step < reached:
                box(canvas, place.move_to(top=place.bottom + 4, height=4), theme.GOOD, radius=2)
            x = place.right + 28

    def _place_for_inputs(self) -> pygame.Rect:
        """On the left, unless that would hide a fighter and the right is clearer."""
        places = [fighter.x for fighter in self.live.display.snapshot.fighters]
        if min(places) < min(HIDDEN_WITHIN, self._level.width - max(places)):
            return INPUTS.move_to(right=theme.WIDTH - INPUTS.left)
        return INPUTS

    def _draw_inputs(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        box(canvas, area, theme.INK)
        write_note(canvas, "Inputs", (area.left + 14, area.top + 8))
        for line, hands in enumerate(self.inputs):
            at = pygame.Vector2(area.left + 26, area.top + 54 + INPUT_PITCH * line)
            if hands.x or hands.y:
                way = pygame.Vector2(hands.x, -hands.y).normalize()
                arrow = [at + way * 13, at + way.rotate(110) * 9, at + way.rotate(-110) * 9]
                pygame.draw.line(canvas, theme.TEXT, at - way * 12, at, 5)
                pygame.draw.polygon(canvas, theme.TEXT, arrow)
            if action := _button(hands):
                keycap(canvas, self.live.context.input.prompt(action), (at.x + 22, at.y))

    def _watch(self) -> None:
        hands, before = cast(FighterControls, self.live.controls).hands, self._held
        self._held = hands
        moved = (hands.x, hands.y, hands.guarding) != (before.x, before.y, before.guarding)
        if (moved or hands.pressed) and hands != Hands():
            self.inputs.appendleft(hands)
        drill, landed = self.drill, self.chain.observe(self.live.display.snapshot)
        if landed and drill and self.chain.progress(drill) == len(drill.moves):
            self._cleared_s = 0.0
            self.app.audio.play("fighter/win")
            if drill.title not in self.cleared:
                self.cleared.append(drill.title)
                self._keeper.prefer(PREFERENCE, self.cleared)

    def _next_drill(self) -> Drill | None:
        return next((each for each in self._drills if each.title not in self.cleared), None)

    def _set_drill(self, drill: Drill | None) -> None:
        self.drill, self._cleared_s, self.chain = drill, None, Chain(self._level)
        if drill:
            self.dummy.set_routine("stand")
        face_off(cast(FighterRules, self.match.rules), APART)

    def _about(self, drill: Drill | None) -> str:
        if not drill:
            cleared = sum(each.title in self.cleared for each in self._drills)
            return f"Drills cleared: {cleared} of {len(self._drills)}."
        moves = ", ".join(self._moves[name].title for name in drill.moves)
        task = "Press each as the one before lands." if drill.moves[1:] else "Land it on the dummy."
        state = "Cleared." if drill.title in self.cleared else task
        return f"{moves}. {state}"


def _button(hands: Hands) -> str | None:
    if hands.pressed and hands.pressed != "jump":
        return hands.pressed
    return "guard" if hands.guarding else None
