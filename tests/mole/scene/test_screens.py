"""What the scene, the tutorial and the overlay show."""

import pygame
import pytest

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.mole.coaching.tutorial import tutorial
from game.mole.entry import GAME
from game.mole.scene.layout import Layout
from game.mole.settings import MoleSettings
from game.mole.snapshot import Hand
from game.shell.match.live import LiveMatch
from game.shell.match.tutorial import CARD
from game.shell.ui import theme

PLATES = pygame.Rect(760, 15, 180, 38)  # inside the streak's


def test_the_mallet_passes_behind_the_plates(arcade):
    display = LiveMatch(arcade.app, Match(prepare(GAME)), "").display
    layout, shown = Layout.within(display.scene_area(), display.context.level), []
    for pointer in ((2, 4), (layout.to_cells(*PLATES.midbottom)[0], -0.49)):
        display.pointer, canvas = pointer, pygame.Surface((theme.WIDTH, theme.HEIGHT))
        display.draw(canvas)
        shown.append(pygame.image.tobytes(canvas.subsurface(PLATES), "RGB"))
    assert shown[0] == shown[1]


def test_the_tutorials_first_step_waits_for_a_mouse_that_lies_far_from_the_centre():
    lesson = tutorial(prepare(GAME, MoleSettings(assist={"tremor_filter_s": 0.1})))
    match, done = lesson.match, []
    for x in [0] * 30 + [1]:
        match.step(Hand(x, 0))
        done.append(lesson.tasks[0].done(match, match.snapshot()))
    assert done == [False] * 30 + [True]


def test_the_tutorials_card_is_clear_of_the_board_and_on_the_screen():
    lesson, screen = tutorial(prepare(GAME)), pygame.Rect(0, 0, theme.WIDTH, theme.HEIGHT)
    card, board = CARD.move_to(top=lesson.card_top), Layout.within(screen, lesson.match.setup.level)
    assert board.board.bottom < card.top and screen.contains(card)
    assert len(lesson.match.rules.limits.cells) == 25


@pytest.mark.parametrize(
    ("engine", "page", "said"),
    [
        ("adaptive", "Your pace", "I allow"),
        ("evolution", "Five tries", "Try 2 of 5 is the best of the last five, varied"),
        ("staircase", "Steps", "so I go a step"),
        ("fixed", "One time", "every mole stays up for 1.41"),  # 8 s × (0.25 ÷ 8) ^ 0.5
    ],
)
def test_each_engine_opens_on_a_page_and_a_sentence_of_its_own(arcade, engine, page, said):
    match = Match(prepare(GAME, engine=engine, player="expert"))
    match.play(7)
    display = LiveMatch(arcade.app, match, "").display
    display.overlay_open = True
    display.draw_overlay(pygame.Surface((theme.WIDTH, theme.HEIGHT)))
    assert display.overlay.panel.pages[0] == page and said in match.history.latest.why


def test_a_trail_to_a_far_off_point_is_cut_short(arcade, monkeypatch):
    display = arcade.play("mole").live.display
    display.overlay_open = True
    for x in (2.0, 2e9):
        display.show(display.snapshot._replace(pointer=(x, 2.0)))
    points = []
    monkeypatch.setattr(pygame.draw, "lines", lambda *given: points.extend(given[3]))
    display.draw_scene(pygame.Surface((1280, 720)))
    assert 1280 < max(x for x, _ in points) <= 2560
