"""Every sum on screen, done again from nothing but its printed figures."""

import random
import re
from decimal import ROUND_HALF_UP, Decimal
from types import SimpleNamespace

import pygame
import pytest

from ddalib import Explanation
from game.catalog import GAMES
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fps.opponent.readings import ScriptReading
from game.fps.scene.panels.weights_page import draw_weights
from game.modes.classroom.demonstrating.formulas import FORMULAS, STEERING, formula_for
from game.mole.opponent.readings import Breeding
from game.mole.scene.panels.evolution_panel import draw_population
from game.shell.ui import theme
from game.shell.ui.text import width_of

FIGURE = r"[-+]?\d+(?:\.\d+)?"
SUM = re.compile(rf"(?:^|: |= |scores )((?:max|[-+*/()|,. \d])+) = ({FIGURE})(?=$|[;,.] )")
DRAWS = 100


def check(line):
    """Each result is what its sum gives, to the last printed digit, and the line fits."""
    sums = SUM.findall(line.replace("−", "-").replace("×", "*"))
    assert sums, f"no result in {line!r}"
    assert width_of(line, theme.SMALL) <= theme.WIDTH - theme.OVERLAY_WIDTH - 20, line
    for working, result in sums:
        code = re.sub(r"[\d.]+", r"Decimal('\g<0>')", re.sub(r"\|(.*)\|", r"abs(\1)", working))
        assert eval(code).quantize(Decimal(result), ROUND_HALF_UP) == Decimal(result), line


def any_search(draw):
    visits = [draw.randint(1, 99) for _ in range(draw.randint(1, 30))]
    said = Explanation(
        "",
        estimate={"score": draw.uniform(-90, 90)},
        target={"lead": draw.uniform(-0.2, 0.2), "band": draw.uniform(0, 0.2)},
        changed={"percentile": draw.random()},
        detail={
            "iterations": sum(visits),
            "chosen": 0,
            "c": round(draw.uniform(0, 40), 2),
            "root": [(*x, draw.uniform(-90, 90)) for x in enumerate(visits)],
        },
    )
    return holding(said)


def any_low_state(draw):
    estimate = {"flow": draw.uniform(0.4, 0.5), "score": 0.0}
    return holding(Explanation("", estimate=estimate, target={"flow": 1}, detail={"root": []}))


def any_mole(draw):
    terms, k = [draw.random() for _ in range(3)], [draw.randint(0, 16) for _ in range(3)]
    score = [*terms, k[0] * terms[0] + k[1] * terms[1] - k[2] * terms[2], True]
    return holding(Explanation("", detail={"current": {"scores": [score]}, "coefficients": k}))


def any_steering(draw):
    match = holding(Explanation("", changed={"strength": draw.random()}))
    lead, strength = {"lead": draw.uniform(-1, 1)}, {"strength": draw.random()}
    match.in_round, match.history.latest = True, Explanation("", observed=lead, changed=strength)
    return match


def holding(said):
    history = SimpleNamespace(moments=[SimpleNamespace(explanation=said)], latest=said)
    return SimpleNamespace(
        history=history, setup=SimpleNamespace(level=SimpleNamespace(max_hp=500))
    )


@pytest.mark.parametrize(
    ("formula", "any_match"),
    [
        *((FORMULAS[name], any_search) for name in ("mcts", "csas", "rosas", "posas")),
        (FORMULAS["flow"], any_low_state),
        (FORMULAS["evolution"], any_mole),
        (STEERING, any_steering),
    ],
    ids=["mcts", "csas", "rosas", "posas", "flow", "evolution", "adaptive"],
)
def test_a_sum_adds_up_whatever_its_figures(drawn_lines, formula, any_match):
    draw = random.Random(0)
    for _ in range(DRAWS):
        check(formula.worked(any_match(draw)))


def test_the_controllers_sum_ends_at_the_strength_that_the_overlay_shows():
    match, shown = Match(prepare(GAMES["fighter"], player="expert")), set()
    for _ in range(900):
        match.step()
        strength = match.history.latest.changed["strength"]
        result = float(formula_for(match).worked(match).rpartition("= ")[2])
        assert result == pytest.approx(strength, abs=0.0051)
        shown.add(result)
    assert len(shown) > 2


def lines_through(game, engine, player, rounds):
    match = Match(prepare(GAMES[game], engine=engine, player=player))
    for _ in range(rounds):
        match.play_round()
        check(line := formula_for(match).worked(match))
        yield match, line


@pytest.mark.parametrize("engine", ["learning", "penalising"])
def test_a_duels_sum_adds_up_to_the_change_that_was_made(drawn_lines, engine):
    for match, line in lines_through("fps", engine, "novice", 4):
        arena = match.history.latest.detail["arena"]
        moved = sum(arena["changes"][name] for name in arena["script"]) / 4
        assert float(re.findall(FIGURE, line)[-1]) == pytest.approx(moved, abs=0.5), line
        assert "cut to" not in line or min(arena["weights"].values()) == 0


def test_a_stairs_sum_adds_up_to_the_next_strength(drawn_lines):
    for match, line in lines_through("mole", "staircase", "expert", 30):
        placed = match.history.latest
        while match.history.latest is placed:
            match.step()
        assert float(re.findall(FIGURE, line)[-1]) == pytest.approx(
            match.engine.strength, abs=0.001
        )


def test_the_switchers_sum_adds_up_at_every_check(drawn_lines):
    match = Match(prepare(GAMES["moba"], engine="switcher", player="expert"))
    lines = set()
    while not match.history.rounds:
        match.step()
        if match.round_ticks % 100 == 0 or match.history.rounds:
            lines.add(formula_for(match).worked(match))
    assert len(lines) > 10
    for line in lines - {None}:
        check(line)


def test_the_overlay_pages_print_the_same_figures_as_the_sum(drawn_lines):
    page = pygame.Surface((408, 540))
    *_, (match, line) = lines_through("fps", "learning", "novice", 1)
    draw_weights(ScriptReading.known(match.history.latest), match.history, page)
    *terms, fitness = re.findall(r"\d\.\d{3}", line)[:4]
    assert {*terms, f"Fitness in the last duel: F = {fitness}"} <= set(drawn_lines)

    match = Match(prepare(GAMES["mole"], engine="evolution", player="profile3"))
    match.play(9)
    line = formula_for(match).worked(match)
    breeding = Breeding.of(match.history.latest)
    draw_population(page, page.get_rect(), "", breeding.current, 0, breeding.coefficients)
    assert set(re.findall(r"-?\d\.\d{3}", line)) <= set(drawn_lines)
