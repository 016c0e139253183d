import pytest

from game.core.config.documents import load_document
from game.core.errors import UserError
from game.lab.reproduction import PAPERS
from game.modes.classroom.demonstrating.screen import DemoScreen
from game.modes.classroom.lessons import screens
from game.modes.classroom.lessons.lesson import Answer, Lesson, Step
from game.modes.classroom.lessons.screens import LessonScreen, lesson_files
from tests.modes.classroom.rig import press


@pytest.mark.parametrize("paper", PAPERS)
def test_each_papers_lesson_can_be_followed_to_its_end(arcade, paper):
    (path,) = [path for path in lesson_files() if path.stem == paper]
    lesson = load_document(path, Lesson)
    assert {"scene", "question", "working", "failing"} <= {step.kind for step in lesson.steps}
    assert any(step.diagram for step in lesson.steps)
    arcade.warm(lesson.game)
    arcade.app.push(LessonScreen(arcade.app, lesson))
    for step in lesson.steps:
        assert not step.answers or any(answer.right for answer in step.answers)
        if step.show:
            arcade.choose("Watch")
            arcade.until(lambda: isinstance(arcade.screen, DemoScreen))
            press(arcade, "Close")
        arcade.choose("Finish" if step is lesson.steps[-1] else "Next")
    assert len(arcade.app.screens) == 1


def test_a_lesson_cannot_name_outside_code(tmp_path):
    path = tmp_path / "lesson.yaml"
    path.write_text(
        "{title: t, paper: p, game: mole, summary: s, steps: [{kind: scene, title: t, text: t,"
        " show: {engine: 'mine.py:Engine', player: average, watch_for: w}}]}"
    )
    with pytest.raises(UserError, match="only built-in"):
        load_document(path, Lesson)


def test_each_answer_gets_its_own_reply_and_the_next_page_none(arcade, monkeypatch):
    answers = [
        Answer(text="Up", because="It lost."),
        Answer(text="Down", right=True, because="So."),
    ]
    steps = [Step(kind="question", title="Which?", text="Choose.", answers=answers)] * 2
    lesson = Lesson(title="t", paper="p", game="mole", summary="s", steps=steps)
    arcade.app.push(LessonScreen(arcade.app, lesson))
    drawn = []
    monkeypatch.setattr(screens, "paragraph", lambda _, words, *a, **k: drawn.append(words) or 0)
    for label, last in (("Up", "Not quite. It lost."), ("Down", "Yes. So."), ("Next", "Choose.")):
        arcade.choose(label)
        assert drawn[-1] == last
