"""What a player reads on the overlay's first page, in the engine's sentence and in the results."""

import re
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.catalog import GAMES
from game.core.config.documents import load_document
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.core.replay.playback import Replay
from game.moba.entry import GAME
from game.moba.opponent import sentences
from game.moba.presentation import result_lines
from game.moba.scene.panels.overlay import MobaPanel
from game.moba.snapshot import KEEP, SURRENDER
from game.modes.classroom.lessons.lesson import Lesson

ROOT = Path(__file__).parents[3]
JARGON = re.compile(r"\bP\b|α|β|strength|\d\.\d|\b0 s\b|\bround\b|my \w+ level|^Level")


@pytest.fixture
def read(drawn_lines):
    """``read(context, history, snapshot, page)`` gives a page's words. ``None`` is the results."""
    lines = drawn_lines

    def words(context, history, snapshot, page):
        lines.clear()
        panel, surface = MobaPanel(context), pygame.Surface((408, 540))
        if page is None:
            panel.draw_summary(surface, surface.get_rect(), history)
        else:
            frame = SimpleNamespace(history=history, snapshot=snapshot)
            panel.draw(surface, surface.get_rect(), frame, page)
        return list(lines)

    return words


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ({"engine": "adaptive"}, {"You were ahead", "Steady", "step 4 of 9"}),
        ({"engine": "switcher"}, {"You +1", "Me 0", "Hard", "step 3 of 3"}),
        ({"engine": "fixed", "strength": 1}, {"Nothing", "Master", "step 9 of 9"}),
        ({"engine": "easy"}, {"Nothing", "Easy", "step 1 of 3"}),
        ({"rival": "grum"}, {"Nothing", "Grum", "Chases you anywhere"}),
        ({"engine": f"{ROOT}/examples/staircase_engine.py:Staircase"}, {"You were ahead"}),
    ],
)
def test_the_first_page_and_the_results_are_in_a_players_words(read, choice, expected):
    match = Match(setup := prepare(GAME, **choice))
    context = SimpleNamespace(**vars(setup) | {"rival": GAME.rival(setup.rival)})
    match.step(KEEP)
    world = match.rules.world
    world.towers[1][0][0].health, world.heroes[0].towers = 1, 1
    while match.round_seconds < 16:
        match.step(KEEP)
    seen = (context, match.history, match.snapshot())
    words = read(*seen, 0)
    assert expected <= set(words)
    assert ("P" in read(*seen, 1)) == (setup.engine in ("switcher", "easy"))
    match.step(SURRENDER)
    words += [*read(*seen, None), *(name for name, _ in result_lines(match.history))]
    if ":" not in setup.engine:  # a user's engine speaks for itself
        words += [each.explanation.why for each in match.history.moments]
    assert not [line for line in words if JARGON.search(line)]


@pytest.mark.parametrize(
    ("name", "expected"),
    [("0.2.0/moba", {"Nothing", "Sleepy"}), ("moba-format-1", {"It was close", "Easy"})],
)
def test_a_released_replay_has_every_page(read, name, expected):
    replay = Replay(ROOT / f"tests/stored/{name}.replay", GAMES)
    engine, last = replay.header.engine, replay.frames - 1
    context = SimpleNamespace(level=replay.level, engine=engine, rival=None)
    pages = [read(context, replay.history(last), replay.snapshot(last), page) for page in range(3)]
    replay.close()
    assert expected <= set(pages[0]) and "Opponent level" in pages[1] and "master" in pages[2]


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        (sentences.stepping(0.3, 1, "keen"), "A moment ago you were ahead, so I step up to keen."),
        (sentences.stepping(0.6, -1, "keen"), "you were far ahead. I step back down to keen."),
        (sentences.waiting(-0.1, -1, "eager"), "If that lasts, I will soon step down from eager."),
        (sentences.staying(-0.3, "sleepy", 0, 8), "behind, and sleepy is as gentle as I get."),
        (sentences.checked(1, 2, 0, "regular"), "but too few to move me from regular."),
        (sentences.forgetting(1), "I changed step once."),
    ],
)
def test_a_sentence_gives_only_a_true_reason(said, expected):
    assert expected in said


def test_the_lesson_opens_the_page_that_has_the_charts_it_talks_about():
    lesson = load_document(ROOT / "levels/lessons/silva.yaml", Lesson)
    shows = [step.show for step in lesson.steps if step.show and not step.show.beside]
    opened = [MobaPanel(SimpleNamespace(engine=each.engine)).pages[each.page - 1] for each in shows]
    assert opened == ["P and α"] * 3
