"""Dynamic scripting: rules are drawn into a script, and a duel changes their weights."""

import pygame

from ddalib.dynamic_scripting import Fitness, LearningParameters, weight_change
from game.modes.classroom.lessons.diagrams.sketch import LARGE, Sketch, signed
from game.shell.ui import theme

RULEBASE = pygame.Rect(0, 0, 440, 540)
SCRIPT = pygame.Rect(530, 0, 290, 290)
DUEL = pygame.Rect(856, 0, 376, 290)
UPDATE = pygame.Rect(530, 330, 702, 210)
RULE_PITCH, BAR_LEFT, BAR_PER_WEIGHT = 34, 200, 0.8

# An example, some duels into a match.
WEIGHTS = {
    "Strafe and fire": 120,
    "Charge": 60,
    "Snipe": 90,
    "Back off": 70,
    "Quick rocket": 110,
    "Lead rocket": 200,
    "Shoot barrel": 80,
    "Dodge": 130,
    "Heal": 100,
    "Restock": 70,
    "Take cover": 60,
    "Hunt": 180,
    "Patrol": 80,
    "Ambush": 50,
}
DRAWN = ("Strafe and fire", "Lead rocket", "Shoot barrel", "Hunt")
FITNESS = Fitness(health=0.5, damage=1.0, time=0.5)


def draw(sketch: Sketch) -> None:
    sketch.card(RULEBASE, 1, "Each rule has a weight")
    sketch.card(SCRIPT, 2, "Draw a script")
    for row, name in enumerate(WEIGHTS):
        _draw_rule(sketch, name, RULEBASE.top + 76 + row * RULE_PITCH)
    sketch.words("Heavier is likelier", (SCRIPT.centerx, SCRIPT.bottom - 24), theme.MUTED)
    sketch.arrow([(SCRIPT.right + 4, SCRIPT.centery), (DUEL.left - 3, SCRIPT.centery)])
    _draw_duel(sketch)
    sketch.arrow([(DUEL.centerx, DUEL.bottom + 4), (DUEL.centerx, UPDATE.top - 3)])
    _draw_update(sketch)
    sketch.arrow(
        [(UPDATE.left - 4, UPDATE.centery + 40), (RULEBASE.right + 4, UPDATE.centery + 40)]
    )


def _draw_rule(sketch: Sketch, name: str, y: int) -> None:
    drawn = name in DRAWN
    ink = theme.ACCENT if drawn else theme.TEXT
    sketch.words(name, (RULEBASE.left + 16, y), ink, "midleft", bold=drawn)
    bar = pygame.Rect(BAR_LEFT, y - 9, WEIGHTS[name] * BAR_PER_WEIGHT, 18)
    sketch.box(bar, theme.ACCENT if drawn else theme.VIOLET, radius=5)
    sketch.words(str(WEIGHTS[name]), (RULEBASE.right - 16, y), ink, "midright", bold=drawn)
    if drawn:
        top = SCRIPT.top + 60 + DRAWN.index(name) * 47
        slot = pygame.Rect(SCRIPT.left + 24, top, SCRIPT.width - 48, 39)
        sketch.box(slot, theme.ACCENT)
        sketch.words(name, slot.center, theme.INK, bold=True)
        bends = [(RULEBASE.right + 14, y), (SCRIPT.left - 14, slot.centery)]
        sketch.arrow([(RULEBASE.right - 6, y), *bends, (slot.left - 2, slot.centery)], ink, 3)


def _draw_duel(sketch: Sketch) -> None:
    sketch.card(DUEL, 3, "Fight a duel: a win")
    sketch.art("fps/rivals/rivet", (DUEL.left + 70, DUEL.top + 124), 112)
    for row, (name, value) in enumerate(
        zip(("Health H", "Damage D", "Time T"), FITNESS, strict=True)
    ):
        y = DUEL.top + 88 + row * 36
        sketch.words(name, (DUEL.left + 150, y), anchor="midleft")
        sketch.words(f"{value:.1f}", (DUEL.right - 24, y), anchor="midright", bold=True)
    sketch.words("(4H + 4D + 2T) / 10", (DUEL.centerx, DUEL.bottom - 74))
    fitness = f"Fitness F = {FITNESS.value:g}"
    sketch.words(fitness, (DUEL.centerx, DUEL.bottom - 34), theme.ACCENT, size=LARGE, bold=True)


def _draw_update(sketch: Sketch) -> None:
    sketch.card(UPDATE, 4, "Move weight. The total stays the same")
    parameters, others = LearningParameters(), len(WEIGHTS) - len(DRAWN)
    gain = weight_change(FITNESS.value, True, parameters)
    rows = (
        (
            f"Each of the {len(DRAWN)}:  Rmax × F = {parameters.max_reward:g} × {FITNESS.value:g}",
            gain,
        ),
        (
            f"The other {others} pay:  {len(DRAWN)} × {gain:g} / {others}",
            -gain * len(DRAWN) / others,
        ),
    )
    for row, (words, change) in enumerate(rows):
        y = UPDATE.top + 82 + row * 46
        sketch.words(words, (UPDATE.left + 24, y), anchor="midleft")
        tag = pygame.Rect(UPDATE.right - 184, y - 19, 160, 38)
        sketch.box(tag, theme.GOOD if change > 0 else theme.OPPONENT, radius=19)
        sketch.words(f"{signed(change)} each", tag.center, theme.INK, bold=True)
    loss = "After a loss, each rule of the script loses Pmax × (1 − F)"
    sketch.words(loss, (UPDATE.left + 24, UPDATE.bottom - 32), theme.MUTED, "midleft")
