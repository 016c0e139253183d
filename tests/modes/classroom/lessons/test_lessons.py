import pytest

from game.catalog import GAMES
from game.core.config.documents import load_document
from game.core.errors import UserError
from game.core.files.paths import home
from game.lab.reproduction import PAPERS
from game.moba.scene.ending import RESULT_S
from game.modes.classroom.demonstrating.pacing import HELD_OUTRO_SHARE
from game.modes.classroom.demonstrating.screen import DemoScreen
from game.modes.classroom.lessons import screens
from game.modes.classroom.lessons.lesson import Answer, Lesson, Step
from game.modes.classroom.lessons.screens import LessonScreen, lesson_files
from game.shell.match.banner import OPEN_S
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


@pytest.mark.parametrize(
    ("game", "show", "said"),
    [
        ("moba", "engine: swticher, player: average", "page 'Look'.*Did you mean 'switcher'"),
        ("moba", "engine: easy, beside: culling, player: average", "Unknown moba engine"),
        ("moba", "engine: easy, player: avrage", "Did you mean 'average'"),
        ("chess", "engine: easy, player: average", "Unknown game"),
    ],
)
def test_a_slip_in_a_lesson_is_found_as_it_is_listed(game, show, said):
    path = home() / "lessons" / "mine.yml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f"{{title: t, paper: p, game: {game}, summary: s, steps: [{{kind: scene, title: Look,"
        f" text: t, show: {{{show}, watch_for: w}}}}]}}"
    )
    assert lesson_files()[-1] == path
    with pytest.raises(UserError, match=f"mine.yml.*{said}"):
        load_document(path, Lesson)


def test_a_planned_pause_comes_after_the_latest_banner_has_opened():
    assert GAMES["moba"].outro_s * HELD_OUTRO_SHARE > RESULT_S + OPEN_S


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
