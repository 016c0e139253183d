from itertools import combinations
from typing import get_args

import pygame
import pytest

from game.core.config.documents import load_document
from game.core.errors import UserError
from game.modes.classroom.lessons.diagrams import generation, sketch
from game.modes.classroom.lessons.diagrams.__main__ import save_all
from game.modes.classroom.lessons.diagrams.catalog import DIAGRAMS
from game.modes.classroom.lessons.lesson import DiagramName, Lesson
from game.modes.classroom.lessons.screens import LessonScreen
from game.shell.ui.text import write


def own_lesson(folder, step):
    path = folder / "own.yaml"
    steps = f"[{{kind: method, title: t, {step}}}, {{kind: summary, title: t, text: t}}]"
    path.write_text(f"{{title: t, paper: p, game: mole, summary: s, steps: {steps}}}")
    return load_document(path, Lesson)


@pytest.mark.parametrize("name", get_args(DiagramName))
def test_every_label_is_large_whole_and_clear_of_the_others(drawn_lines, monkeypatch, name):
    labels = []

    def noted(surface, **how):
        labels.append((how["text"], how["size"], write(surface, **how).inflate(0, -8)))

    monkeypatch.setattr(sketch, "write", noted)
    DIAGRAMS[name](drawing := sketch.Sketch())
    whole = drawing.finished().get_rect()
    assert len(labels) > 20 and all(size >= 22 and whole.contains(at) for _, size, at in labels)
    assert not [(a[0], b[0]) for a, b in combinations(labels, 2) if a[2].colliderect(b[2])]


def test_the_example_generation_could_really_happen():
    elite = max(generation.PLAYED, key=generation.fitness_of)
    assert generation.fitness_of(elite) == pytest.approx(2 * 0.7 + 4 * (5 / 50) ** 0.5)
    for mutant in generation.MUTANTS:
        assert max(abs(gene - parents) for gene, parents in zip(mutant, elite, strict=True)) <= 1


def test_a_teachers_own_lesson_shows_a_diagram_and_saves_it(arcade, home, tmp_path):
    lesson = own_lesson(tmp_path, "text: t, diagram: switch")
    arcade.app.push(screen := LessonScreen(arcade.app, lesson))
    for key in ("right", "return"):
        arcade.tap(key)
    assert pygame.image.load(home / "diagrams" / "switch.png").width == 1280
    assert len(arcade.app.screens) == 2
    arcade.click(*screen.menu.rows()[0].center)
    assert [item.label for item in screen.menu.items] == ["Finish", "Previous"]


def test_all_five_can_be_saved_at_once(drawn_lines, tmp_path):
    save_all(tmp_path)
    assert {each.stem for each in tmp_path.glob("*.png")} == set(get_args(DiagramName))


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ("text: t, diagram: tree", "search"),
        (f"text: {'t' * 181}, diagram: search", "180 letters"),
        ("text: t, diagram: search, answers: [{text: a, because: b}]", "no room for answers"),
    ],
    ids=["unknown", "long", "answers"],
)
def test_a_page_that_cannot_show_its_diagram_says_why(tmp_path, step, told):
    with pytest.raises(UserError, match=told):
        own_lesson(tmp_path, step)
