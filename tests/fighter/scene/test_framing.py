from dataclasses import replace

import pygame
import pytest

from game.fighter.scene.costumes import costumes_for
from game.fighter.scene.figures import Figure
from game.fighter.scene.framing import Framing
from game.fighter.scene.stage import Camera
from game.fighter.scene.staging import Staging
from tests.fighter.ring import Ring
from tests.fighter.scene.theatre import context_for, frames, level_for

BEYOND = 200  # pixels of canvas past the edge of the picture


@pytest.mark.parametrize(
    ("rival", "width", "wall"),
    [(None, 1280, 0), ("cinder", 840, 880), ("boulder", 840, 0)],
)
def test_a_fighter_hit_thrown_or_knocked_out_at_the_wall_stays_wholly_on_screen(
    drawn_lines, rival, width, wall
):
    level = level_for(rival)
    camera, costumes = Camera.fitting(level, (width, 720)), costumes_for(context_for(level))
    canvas = pygame.Surface((width + 2 * BEYOND, 720), pygame.SRCALPHA)
    on_canvas = replace(camera, left=camera.left + BEYOND)
    for name, hp, ticks in (("cross", 500, 30), ("throw", 500, 100), ("uppercut", 1, 120)):
        ring, staging = Ring(level=level), Staging(level, costumes)
        ring.place("opponent", x=wall, hp=hp)
        ring.place("player", x=abs(wall - 90))
        framing, figure = Framing(level, costumes), Figure(level, costumes[1])
        for frame in frames(ring, name, ticks=ticks):
            _, shown = framing.in_view(staging.show(frame, 0, False), camera, width, frame.dt)
            figure.draw(canvas, on_canvas, *shown[:3], 0, frame.dt)
        assert ring.foe.hp < hp
    drawn = canvas.get_bounding_rect().move(-BEYOND, 0)
    assert 0 <= min(drawn.left, width - drawn.right) < 30
