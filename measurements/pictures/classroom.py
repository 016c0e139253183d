"""What a class sees: diagrams, a lesson, two engines side by side, the tree and a comparison."""

import io
from contextlib import redirect_stdout

import pygame

from game.catalog import GAMES
from game.cli.comparing import PLOT_NAME
from game.cli.main import main
from game.core.config.documents import load_document
from game.core.files.paths import LEVELS, home
from game.core.match.setup import prepare
from game.fighter.scene.panels.tree_screen import TreeScreen
from game.launcher.arcade import Arcade
from game.modes.classroom.demonstrating.screen import DemoScreen
from game.modes.classroom.lessons.diagrams.catalog import framed
from game.modes.classroom.lessons.lesson import DiagramName, Lesson
from game.modes.classroom.lessons.screens import LessonScreen
from game.shell.ui import theme
from measurements.pictures import interest
from measurements.pictures.filming import SETTLING_S, best_tick, run
from measurements.pictures.games import SHOTS, match_of

ROUNDS_BEFORE = 20  # for the two shares of wins to part
ITERATIONS = 150
COMPARE = ("compare", "fps", "--engine", "adaptive", "--engine", "culling", "--quick")


def diagram(name: DiagramName, app: Arcade) -> pygame.Surface:
    return framed(name)


def question(app: Arcade) -> pygame.Surface:
    """The first question of the lesson on tree search, rightly answered."""
    lesson = load_document(LEVELS / "lessons" / "demediuk.yaml", Lesson)
    screen = LessonScreen(app, lesson)
    screen.index, step = next(each for each in enumerate(lesson.steps) if each[1].answers)
    app.push(screen)
    screen.menu.focus, screen.answer = next(
        each for each in enumerate(step.answers) if each[1].right
    )
    return run(app, SETTLING_S)


def side_by_side(app: Arcade) -> pygame.Surface:
    """A fixed opponent and the adaptive one, against the same expert."""
    game = GAMES["fighter"]
    setups = [prepare(game, engine=engine, player="expert") for engine in ("fixed", "adaptive")]
    demo = DemoScreen(app, setups, overlay=False)
    app.push(demo)
    for live in demo.lives:
        live.match.play(ROUNDS_BEFORE)
        live.match.start_round()
    # Each is taken to just before its own best blow, so that both blows land in one frame.
    lead_in = round(SETTLING_S * game.ticks_per_second / 2)
    for live in demo.lives:
        for _ in range(best_tick(live.match, interest.clean_blow) - lead_in):
            live.match.step()
        live.catch_up()
    return run(app, SETTLING_S / 2 + SHOTS["fighter"].delay_s)


def tree(app: Arcade) -> pygame.Surface:
    """The opponent's search, as it first takes the lead."""
    match = match_of(SHOTS["fighter"])
    while match.rules.lead >= 0:
        match.step()
    screen = TreeScreen(app, match)
    screen.tree.skip(ITERATIONS)
    app.push(screen)
    return run(app, SETTLING_S)


def comparison(app: Arcade) -> pygame.Surface:
    folder = home() / "comparison"
    with redirect_stdout(io.StringIO()):
        main([*COMPARE, "--out", str(folder)])
    plot = pygame.image.load(folder / PLOT_NAME)
    return pygame.transform.smoothscale_by(plot, min(1, theme.WIDTH / plot.width))
