"""A game with no opponent, made adaptive by three lines. It needs only ddalib and pygame.

python -m examples.gates

Steer with the arrow keys or the mouse. Whoever plays gets through about four gates in five.
"""

import math
import random
from collections import deque
from dataclasses import dataclass

import pygame

from ddalib import Difficulty

WIDTH, HEIGHT, BAR = 960, 600, 64
KITE_X, KITE_RADIUS, CLIMB = 170, 11, 620
GATE_WIDTH, EDGE = 34, 12
SKY, BAND, TEXT, QUIET = "#161930", "#212644", "#f4f2ec", "#a6aed0"
GOLD, GATE_COLOURS = "#ffc64a", {None: "#48d0de", True: "#84de84", False: "#ff7468"}
REMEMBERED, STARS, TAIL = 20, 70, 16
LONGEST_STEP_S = 0.05  # so that a stall cannot carry the kite into a gate


@dataclass
class Gate:
    x: float
    y: float
    gap: float
    sway: float
    age_s: float = 0.0
    passed: bool | None = None

    @property
    def centre(self) -> float:
        return self.y + self.sway * math.sin(4 * self.age_s)


class Gates:
    def __init__(self, seed: int | None = None) -> None:
        # 1. Say how often the player should succeed, and each knob's easiest and hardest value.
        self.difficulty = Difficulty(0.8, speed=(260, 1100), gap=(260, 44), sway=(0, 90))
        self.random = random.Random(seed)
        self.y, self.flown = HEIGHT / 2, 0.0
        self.tail = deque([self.y], maxlen=TAIL)
        self.results = deque[bool](maxlen=REMEMBERED)
        self.stars = [(self.random.random(), self.random.random()) for _ in range(STARS)]
        self.gates = deque([self.new_gate()], maxlen=2)

    def new_gate(self) -> Gate:
        # 2. Read the knobs.
        gap, sway = self.difficulty.gap, self.difficulty.sway
        room = gap / 2 + sway + EDGE
        return Gate(WIDTH, self.random.uniform(BAR + room, HEIGHT - room), gap, sway)

    def step(self, wanted_y: float, dt: float) -> None:
        self.y += max(-CLIMB * dt, min(CLIMB * dt, wanted_y - self.y))
        self.y = max(BAR + KITE_RADIUS, min(HEIGHT - KITE_RADIUS, self.y))
        self.tail.appendleft(self.y)
        travel = self.difficulty.speed * dt
        self.flown += travel
        for gate in self.gates:
            gate.x -= travel
            gate.age_s += dt
        gate = self.gates[-1]
        if gate.x <= KITE_X:
            gate.passed = abs(self.y - gate.centre) < gate.gap / 2 - KITE_RADIUS
            # 3. Report how it went.
            self.difficulty.report(gate.passed)
            self.results.append(gate.passed)
            self.gates.append(self.new_gate())

    def draw(self, screen: pygame.Surface, font: pygame.font.Font) -> None:
        screen.fill(SKY)
        for index, (x, y) in enumerate(self.stars):
            near = 1 + index % 3
            place = ((x * WIDTH - self.flown * near / 12) % WIDTH, y * HEIGHT)
            pygame.draw.circle(screen, pygame.Color(SKY).lerp(QUIET, near / 4), place, near / 2 + 1)
        for gate in self.gates:
            for top in (gate.centre - gate.gap / 2 - HEIGHT, gate.centre + gate.gap / 2):
                post = (gate.x, top, GATE_WIDTH, HEIGHT)
                pygame.draw.rect(screen, BAND, post, border_radius=12)
                pygame.draw.rect(screen, GATE_COLOURS[gate.passed], post, 4, border_radius=12)
        for index, y in enumerate(self.tail):
            faded = pygame.Color(GOLD).lerp(SKY, 0.3 + 0.7 * index / TAIL)
            pygame.draw.circle(screen, faded, (KITE_X - 14 - 7 * index, y), 5 - index // 5)
        kite = [(16, 0), (-4, -KITE_RADIUS), (-14, 0), (-4, KITE_RADIUS)]
        pygame.draw.polygon(screen, GOLD, [(KITE_X + x, self.y + y) for x, y in kite])

        screen.fill(BAND, (0, 0, WIDTH, BAR))
        tally = f"Through {sum(self.results)} of the last {len(self.results)}"
        words = tally if self.results else "Steer with the arrow keys or the mouse"
        screen.blit(font.render(words, True, TEXT), (16, 8))
        screen.blit(font.render(self.difficulty.explanation.why, True, QUIET), (16, 36))
        knobs = "    ".join(f"{name} {value:.0f}" for name, value in self.difficulty.knobs.items())
        label = font.render(knobs, True, GOLD)
        screen.blit(label, label.get_rect(midright=(WIDTH - 16, BAR // 2)))


def main() -> None:
    pygame.init()
    pygame.display.set_caption("Gates")
    screen, font = pygame.display.set_mode((WIDTH, HEIGHT)), pygame.font.Font(None, 28)
    game, clock, pointer_y = Gates(), pygame.time.Clock(), None
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT or getattr(event, "key", None) == pygame.K_ESCAPE:
                return
            if event.type == pygame.MOUSEMOTION:
                pointer_y = event.pos[1]
            elif event.type == pygame.KEYDOWN:
                pointer_y = None
        wanted_y = game.y if pointer_y is None else pointer_y
        keys = pygame.key.get_pressed()
        if pointer_y is None and keys[pygame.K_UP] != keys[pygame.K_DOWN]:
            wanted_y = 0 if keys[pygame.K_UP] else HEIGHT
        game.step(wanted_y, min(LONGEST_STEP_S, clock.tick(60) / 1000))
        game.draw(screen, font)
        pygame.display.flip()


if __name__ == "__main__":
    main()
