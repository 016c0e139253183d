"""Watching the search tree grow, one iteration at a time, through its four phases."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple, cast

import pygame

from game.core.match.runner import Match
from game.core.match.seats import OPPONENT, PLAYER
from game.core.plurals import counted
from game.core.printed import printed
from game.fighter.level import TICKS_PER_SECOND, Level, action_title
from game.fighter.opponent.growing_tree import (
    BACK_PROPAGATION,
    EXPANSION,
    PHASES,
    SIMULATION,
    GrowingTree,
    Node,
    Path,
)
from game.fighter.opponent.planner import Planner
from game.fighter.rules.rounds import FighterRules
from game.fighter.rules.state import body
from game.fighter.scene.costumes import costumes_in
from game.fighter.scene.figures import draw_still
from game.fighter.scene.stage import Camera
from game.shell.input.inputs import Event
from game.shell.ui import theme
from game.shell.ui.art import box, hints
from game.shell.ui.text import Point, paragraph, rendered, write, write_heading, write_note
from game.shell.ui.theme import Colour
from game.shell.window.app import App
from game.shell.window.screen import Screen

TABS = pygame.Rect(24, 66, 808, 40)
TREE = pygame.Rect(24, 116, 808, 408)
FILM = pygame.Rect(848, 66, 408, 240)
ROOTS = pygame.Rect(848, 318, 408, 206)
SENTENCE = pygame.Rect(24, 534, 1232, 62)
BUTTONS = pygame.Rect(24, 608, 1232, 48)
ROOT_HEADER, ROOT_COLUMNS = ("First move", "n", "Mean", "Bonus", "UCB"), (178, 256, 332, 408)
ROOT_ROWS, ROOT_PITCH = 6, 25
FILM_FLOOR, CELL_GAP = 22, 8
ZIGZAG = (0, -7, 7, -7, 7, -7)  # the sign of a playout
LARGEST_RADIUS, RING_RADIUS = 17, 14
LABEL_HEIGHT, LABEL_GAP = 26, 20
SKIP = 50
PHASE_S, FILM_SPEED = 0.9, 0.8
# A branch has room for its leaves. Each root action has this share more, so none is squeezed out.
ROOT_ROOM_SHARE = 0.012
LEGEND = "Larger means more visits. Hollow means a below-average score."


class TreeButton(NamedTuple):
    label: str
    press: Callable[[], object]
    area: pygame.Rect


class TreeScreen(Screen):
    def __init__(self, app: App, match: Match) -> None:
        self._app = app
        self._level: Level = match.setup.level
        self._costumes = costumes_in(match.setup.game, self._level)
        self.tree = GrowingTree(cast(Planner, match.engine), cast(FighterRules, match.rules))
        self.playing = False
        self.focus = 0
        self._phase_s = 0.0
        self._picture: pygame.Surface | None = None

    def buttons(self) -> list[TreeButton]:
        tree = self.tree
        actions: list[tuple[str, Callable[[], object]]] = [
            ("Next phase", tree.next_phase),
            ("Next iteration", lambda: tree.skip(1)),
            (f"{SKIP} iterations", lambda: tree.skip(SKIP)),
            ("Pause" if self.playing else "Play", self._toggle),
            ("Start again", tree.restart),
            ("Back", self._app.pop),
        ]
        areas = _cells(BUTTONS, len(actions))
        return [TreeButton(*action, area) for action, area in zip(actions, areas, strict=True)]

    def handle(self, event: Event) -> None:
        buttons = self.buttons()
        pointed = [
            number for number, each in enumerate(buttons) if each.area.collidepoint(event.position)
        ]
        if event.kind == "back":
            self._app.pop()
        elif event.kind in ("left", "right"):
            self.focus = (self.focus + (1 if event.kind == "right" else -1)) % len(buttons)
            self._app.audio.play("shell/move")
        elif event.kind in ("move", "click") and pointed:
            self.focus = pointed[0]
        if event.kind == "confirm" or (event.kind == "click" and pointed):
            self._app.audio.play("shell/move")
            self._do(buttons[self.focus].press)

    def update(self, dt: float) -> None:
        self._phase_s += dt
        film_s = len(self.tree.search.last_film) / TICKS_PER_SECOND / FILM_SPEED
        due_s = max(PHASE_S, film_s if self.tree.phase == SIMULATION else 0)
        if self.playing and self._phase_s >= due_s:
            self._do(self.tree.next_phase)
            self.playing = not self.tree.finished

    def draw(self, canvas: pygame.Surface) -> None:
        if self._picture is None:
            self._picture = pygame.Surface(canvas.get_size()).convert()
            self._draw_phase(self._picture)
        canvas.blit(self._picture, (0, 0))
        self._draw_film(canvas.subsurface(FILM))
        for number, (label, _, area) in enumerate(self.buttons()):
            _tab(canvas, area, label, number == self.focus)
        prompt = self._app.inputs.prompt
        keys = [(prompt("back"), "Back"), ("← →", "Choose"), (prompt("confirm"), "Select")]
        hints(canvas, keys, (BUTTONS.left, 688))

    def _toggle(self) -> None:
        self.playing = not self.playing

    def _do(self, action: Callable[[], object]) -> None:
        action()
        self._phase_s, self._picture = 0.0, None

    def _draw_phase(self, canvas: pygame.Surface) -> None:
        tree = self.tree
        canvas.fill(theme.NIGHT)
        title = f"How {self._costumes[OPPONENT].name} chooses its next move"
        write_heading(canvas, title, (TABS.left, 34), anchor="midleft")
        count = f"Iteration {tree.search.iterations} of {tree.search.parameters.iterations}"
        write(canvas, count, (FILM.right, 34), theme.BODY, theme.ACCENT, anchor="midright")
        for number, area in enumerate(_cells(TABS, len(PHASES))):
            _tab(canvas, area, f"{number + 1} {PHASES[number]}", number == tree.phase, theme.SMALL)
        box(canvas, TREE, theme.INK)
        self._draw_tree(canvas)
        self._draw_roots(canvas)
        box(canvas, SENTENCE)
        paragraph(canvas, tree.sentence(), SENTENCE.inflate(-32, -32).move(0, 1))

    def _draw_roots(self, canvas: pygame.Surface) -> None:
        """Draw selection's sums for the best first moves. A chosen one heads them."""
        tree, choice = self.tree, self.tree.choice
        tried = {action: node for action, node in tree.root.children.items() if node.visits}
        totals = {action: node.score + tree.bonus(action) for action, node in tried.items()}
        lit, c = choice[:1] if choice else tree.shown_path[:1], printed(tree.exploration, 2)
        if choice:
            order = sorted(tried, key=lambda action: (action not in lit, -tried[action].visits))
        else:
            order = sorted(tried, key=lambda action: -totals[action])
        rows: list[tuple[Colour, tuple[str, ...]]] = [(theme.MUTED, ROOT_HEADER)]
        for action in order[:ROOT_ROWS]:
            node, name = tried[action], action_title(self._level, action)
            mean = printed(node.score, 1)
            bonus = printed(tree.bonus(action), 1)
            figures = (f"{mean:+}", f"{bonus}", f"{mean + bonus:+z}")
            ink = theme.ACCENT if action in lit else theme.TEXT
            rows.append((ink, (name, str(node.visits), *figures)))
        for line, (ink, (name, *cells)) in enumerate(rows):
            y = ROOTS.top + line * ROOT_PITCH
            write(canvas, name, (ROOTS.left, y), theme.SMALL, ink, max_width=ROOT_COLUMNS[0] - 34)
            for right, cell in zip(ROOT_COLUMNS, cells, strict=True):
                write(canvas, cell, (ROOTS.left + right, y), theme.SMALL, ink, anchor="topright")
        formula = f"Bonus = C √(2 ln N / n). C = {c}, N = {tree.root.visits}"
        write_note(canvas, formula, ROOTS.bottomleft, anchor="bottomleft")

    def _draw_tree(self, canvas: pygame.Surface) -> None:
        tree, inner = self.tree, TREE.inflate(-48, -110).move(0, -22)
        places: dict[Path, Point] = {}
        step = inner.height / max(2, _depth(tree.root))
        _lay_out(tree.root, (), inner.left, inner.width, inner.top, step, places)
        tried = [node for node in tree.root.children.values() if node.visits]
        mean = sum(node.score * node.visits for node in tried) / max(1, tree.root.visits)
        for path, place in places.items():
            pygame.draw.aaline(canvas, theme.LINE, places[path[:-1]], place)
        choice = tree.choice
        lit = choice[:1] if choice else tree.shown_path
        route = [lit[:depth] for depth in range(len(lit) + 1)]
        for above, below in pairwise(route):
            pygame.draw.line(canvas, theme.ACCENT, places[above], places[below], 4)
        if tree.phase == SIMULATION:
            x, y = places[route[-1]]
            zigzag = [(x + aside, y + 9 * turn) for turn, aside in enumerate(ZIGZAG)]
            pygame.draw.lines(canvas, theme.PLAYER, False, zigzag, 3)
        largest = min(LARGEST_RADIUS, (step - LABEL_HEIGHT) / 2 - 1)  # labels go between the rows
        for path, place in places.items():
            node = tree.node_at(path)
            radius = min(largest, 2.5 + node.visits**0.5 * 1.3 if path else RING_RADIUS)
            colour = theme.ACCENT if path in route else theme.VIOLET
            pygame.draw.aacircle(canvas, theme.INK, place, radius)
            hollow = path and node.score < mean
            pygame.draw.aacircle(canvas, colour, place, radius, 2 if hollow else 0)
        if tree.phase == EXPANSION and not tree.node_at(route[-1]).visits:
            pygame.draw.aacircle(
                canvas, theme.GOOD, places[route[-1]], min(largest, RING_RADIUS), 3
            )
        x, y = places[()]
        self._label(canvas, "Now", (x, y - LABEL_HEIGHT / 4), RING_RADIUS)
        for above, below in pairwise(route):
            self._label_move(canvas, below, places[above], places[below])
        at = (TREE.left + 14, TREE.bottom - 8)
        write_note(canvas, LEGEND, at, anchor="bottomleft")

    def _label_move(self, canvas: pygame.Surface, path: Path, above: Point, below: Point) -> None:
        """Name a move beside the middle of its line, which is between two rows of nodes."""
        node = self.tree.node_at(path)
        figures = f"{counted(node.visits, 'visit')}, mean {node.score:+.1f}"
        words = f"{action_title(self._level, path[-1])}: {figures if node.visits else 'new'}"
        line = pygame.Vector2(below) - above
        x, y = above + line / 2
        self._label(canvas, words, (x, y), abs(line.x) / line.y * LABEL_HEIGHT / 2)

    def _label(self, canvas: pygame.Surface, words: str, place: Point, clear: float) -> None:
        """Draw words to one side of a place, leaving ``clear`` of it uncovered either way."""
        x, y = place
        colour = theme.GOOD if self.tree.phase == BACK_PROPAGATION else theme.TEXT
        image = rendered(words, theme.SMALL, colour, True)
        area = image.get_rect(midleft=(round(x + clear + LABEL_GAP), round(y)))
        if area.right > TREE.right - 12:
            area.right = round(x - clear - LABEL_GAP)
        box(canvas, area.inflate(14, LABEL_HEIGHT - area.height), theme.PANEL, radius=6)
        canvas.blit(image, area)

    def _draw_film(self, surface: pygame.Surface) -> None:
        tree, area = self.tree, surface.get_rect()
        film, state, caption = tree.search.last_film, tree.position, "The position now"
        if tree.phase >= SIMULATION and len(film):
            tick = int(self._phase_s * TICKS_PER_SECOND * FILM_SPEED)
            tick = min(tick, len(film) - 1) if tree.phase == SIMULATION else len(film) - 1
            state, caption = film[tick], f"Playout, tick {tick + 1}"
        box(surface, area, theme.RAISED)
        box(surface, area.move_to(height=2 * FILM_FLOOR, bottom=area.bottom), theme.LINE)
        camera = Camera.fitting(self._level, area.size, FILM_FLOOR)
        fighters = [body(state, side).visible() for side in (PLAYER, OPPONENT)]
        for costume, fighter in zip(self._costumes, fighters, strict=True):
            draw_still(surface, camera, self._level, costume, fighter)
        write(surface, caption, (12, 8), theme.SMALL)
        left, right = self._costumes
        health = f"{left.name} {fighters[PLAYER].hp}   {right.name} {fighters[OPPONENT].hp}"
        write(surface, health, (area.right - 12, 8), theme.SMALL, anchor="topright", bold=True)


def _depth(node: Node) -> int:
    return max((1 + _depth(child) for child in node.children.values()), default=0)


def _leaves(node: Node) -> int:
    return sum(map(_leaves, node.children.values())) or 1


def _lay_out(
    node: Node, path: Path, left: float, width: float, y: float, step: float, out: dict[Path, Point]
) -> None:
    """Note in ``out`` where a node and all below it are drawn."""
    out[path] = (left + width / 2, y)
    spare = 0.0 if path else ROOT_ROOM_SHARE * _leaves(node)
    room = {action: _leaves(child) + spare for action, child in sorted(node.children.items())}
    for action, share in room.items():
        own = width * share / sum(room.values())
        _lay_out(node.children[action], (*path, action), left, own, y + step, step, out)
        left += own


def _cells(row: pygame.Rect, count: int) -> list[pygame.Rect]:
    pitch = (row.width + CELL_GAP) // count
    first = row.move_to(width=pitch - CELL_GAP)
    return [first.move(index * pitch, 0) for index in range(count)]


def _tab(
    canvas: pygame.Surface, area: pygame.Rect, label: str, lit: bool, size: int = theme.BODY
) -> None:
    box(canvas, area, theme.ACCENT if lit else theme.PANEL)
    ink = theme.INK if lit else theme.TEXT
    write(canvas, label, area.center, size, ink, anchor="center", bold=lit)
