"""The overlay's second page: what the robot sees and plans, and the rule that it is following."""

import math

import numpy as np
import pygame

from game.fps.content.rulebase import IDLE, RuleText
from game.fps.level import Arena
from game.fps.opponent.readings import ScriptReading
from game.fps.scene.blending import rockets_now, sides_now
from game.fps.scene.plan import Plan
from game.fps.scene.renderer.raycast import sight_ends
from game.fps.scene.renderer.stage import stage_of
from game.fps.view import FIELD_OF_VIEW
from game.shell.match.presentation import Frame
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.text import write, write_caption, write_note

MAP_ROOM = (408, 300)
CONE_COLOUR = theme.mix(theme.INK, theme.OPPONENT, 0.26)
CONE = np.linspace(-FIELD_OF_VIEW / 2, FIELD_OF_VIEW / 2, 33)
SCRIPT_ROW = 30


def draw_map(
    surface: pygame.Surface,
    area: pygame.Rect,
    arena: Arena,
    plan: Plan,
    frame: Frame,
    reading: ScriptReading,
) -> None:
    me, foe = sides_now(frame)
    plan.draw_walls(surface, midtop=area.midtop)
    seen = sight_ends(stage_of(arena).walls, foe.x, foe.y, foe.heading + CONE).tolist()
    pygame.draw.polygon(surface, CONE_COLOUR, [plan.at(*point) for point in (foe.place, *seen)])
    if reading.goal:
        points = [plan.at(*point) for point in plan.terrain.path(foe.place, reading.goal)]
        if len(points) > 1:
            pygame.draw.lines(surface, theme.ACCENT, False, points, 3)
        pygame.draw.aacircle(surface, theme.ACCENT, points[-1], 8, 3)
    plan.draw_items(surface, frame.snapshot)
    for rocket in rockets_now(frame):
        pygame.draw.aacircle(surface, theme.TEXT, plan.at(rocket.x, rocket.y), 3)
    if reading.trail and math.dist(reading.trail, me.place) > 1:  # or the arrow would hide it
        write_caption(surface, "?", plan.at(*reading.trail), outline=2)
    for side, name, colour in ((me, "You", theme.PLAYER), (foe, "Robot", theme.OPPONENT)):
        plan.draw_arrow(surface, side, colour)
        x, y = plan.at(side.x, side.y)
        at = (min(area.right - 28, max(area.left + 28, x)), y - 20)
        write_caption(surface, name, at, theme.SMALL, colour, outline=2)


def draw_script(reading: ScriptReading, firing: RuleText | None, surface: pygame.Surface) -> None:
    """Draw a row for each rule of the script and one for the fallback, and the firing rule."""
    area = surface.get_rect()
    key = "Cone: it sees   Line: its path   ? Your trail"
    write_note(surface, key, area.midtop, anchor="midtop")
    row = pygame.Rect(0, 28, area.width, SCRIPT_ROW - 2)
    for name in reading.script:
        _draw_rule(
            surface, row, name, f"weight {reading.weights[name]:.0f}", name == reading.firing
        )
        row.y += SCRIPT_ROW
    if reading.firing and reading.firing not in reading.script:
        note = "no rule applies" if reading.firing == IDLE else "habit"
        _draw_rule(surface, row, reading.firing, note, lit=True)
    else:
        _draw_rule(surface, row, "Fallback", "", lit=False, ink=theme.MUTED)
    row.y += SCRIPT_ROW
    if firing:
        at = (0, row.top + 2)
        write_note(surface, _in_words(firing), at, max_width=row.width)


def _draw_rule(
    surface: pygame.Surface,
    row: pygame.Rect,
    name: str,
    note: str,
    lit: bool,
    ink: theme.Colour = theme.TEXT,
) -> None:
    box(surface, row, theme.ACCENT if lit else theme.PANEL, radius=8)
    if lit:
        name, ink = f"→ {name}", theme.INK
    write(surface, name, (row.left + 10, row.centery), theme.SMALL, ink, anchor="midleft", bold=lit)
    write(surface, note, (row.right - 10, row.centery), theme.SMALL, ink, anchor="midright")


def _in_words(rule: RuleText) -> str:
    tests = []
    if rule.when:
        tests.append(f"if {', '.join(rule.when)}")
    if rule.unless:
        tests.append(f"unless {' or '.join(rule.unless)}")
    when = ", ".join(tests) or "always"
    return f"{when.capitalize()}: {rule.do}".replace("_", " ")
