import pygame
import pytest

from game.fighter.entry import GAME
from game.fighter.scene.parts import cut
from game.fighter.scene.stage import BOUNDS, LAYERS

SCALE = 0.25
FLOOR_TOP = 558  # as at the shrine


@pytest.mark.parametrize("name", [rival.name for rival in GAME.rivals])
def test_each_rival_has_a_backdrop_of_four_layers_with_a_solid_sky_and_floor(name, drawn_lines):
    """The sky and floor are drawn as plain rectangles, so a gap in either would show as black."""
    images = {layer: cut(f"backdrops/{name}", layer, BOUNDS, SCALE).image for layer in LAYERS}
    assert list(images) == ["sky", "far", "near", "floor"]
    assert images["far"].width == images["near"].width == 350
    assert images["sky"].size == (350, 180)
    assert images["floor"].size == (350, pytest.approx((720 - FLOOR_TOP) * SCALE, abs=0.5))
    for layer in ("sky", "floor"):
        solid = pygame.mask.from_surface(images[layer], 100)
        assert solid.count() == images[layer].width * images[layer].height
