"""The arena's panel, which chooses the page and redraws it only when it has changed."""

from functools import partial

import pygame

from game.core.match.rounds import History
from game.fps.content.rival_file import ArenaRival
from game.fps.content.rulebase import POWER_UP
from game.fps.opponent.readings import ScriptReading
from game.fps.scene.panels.goal_page import PAPER_GOALS, draw_chances, draw_goal
from game.fps.scene.panels.progress_page import draw_progress
from game.fps.scene.panels.script_page import MAP_ROOM, draw_map, draw_script
from game.fps.scene.panels.weights_page import draw_weights
from game.fps.scene.plan import Plan
from game.shell.match.kept_picture import KeptPicture
from game.shell.match.presentation import Context, Frame, Panel

GOAL, SCRIPT, WEIGHTS, PROGRESS = range(4)


class ArenaPanel(Panel):
    pages = ("Goal", "Script", "Weights", "Progress")

    def __init__(self, context: Context) -> None:
        self._context = context
        self._plans = Plan.of_level(context.level, MAP_ROOM)
        self._kept = KeptPicture(late=True)
        self._explanation: object = None
        self._reading = ScriptReading.known(None)
        rival = context.rival
        rules = rival.play.rules if isinstance(rival, ArenaRival) else context.level.rulebase.rules
        self._rules = {rule.name: rule for rule in (POWER_UP, *rules)}

    def draw(self, surface: pygame.Surface, area: pygame.Rect, frame: Frame, page: int) -> None:
        history, target = frame.history, self._context.target
        if history.latest is not self._explanation:
            self._explanation, self._reading = history.latest, ScriptReading.known(history.latest)
        reading = self._reading
        # Between duels the script gives way to the weights, which have just changed.
        if page == SCRIPT and reading.fitness:
            page = WEIGHTS
        shown: list[object] = [len(history.rounds), reading.weights, reading.script, target]
        if page == GOAL:
            me, foe = frame.snapshot.sides
            if self._context.engine not in PAPER_GOALS:  # whose page changes only between duels
                shown += [me.hp - foe.hp, reading.skill, reading.strength, reading.win_share]
            paint = partial(draw_goal, self._context, reading, history, me.hp - foe.hp)
        elif page == SCRIPT:
            arena = self._context.level.arena_of(frame.snapshot.round)
            plan = self._plans[arena.map]
            draw_map(surface, area, arena, plan, frame, reading)
            top = plan.area.bottom + 6
            area = pygame.Rect(area.left, top, area.width, area.bottom - top)
            shown.append(reading.firing)
            paint = partial(draw_script, reading, self._rules.get(reading.firing))
        elif page == WEIGHTS:
            paint = partial(draw_weights, reading, history)
        else:
            paint = partial(draw_progress, history, target)
        self._kept.draw(surface, area, page, shown, paint)

    def draw_summary(self, surface: pygame.Surface, area: pygame.Rect, history: History) -> bool:
        if self._context.engine not in PAPER_GOALS:
            return False
        draw_chances(surface, area, ScriptReading.known(history.latest))
        return True
