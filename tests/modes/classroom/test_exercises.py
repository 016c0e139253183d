"""The answers in the manual, worked out from the questions as they are written there."""

import math
import re
import shlex
from pathlib import Path
from statistics import fmean

from ddalib import level_switching
from ddalib.branches import ucb
from ddalib.dynamic_scripting import LearningParameters, duel_fitness, weight_change
from ddalib.evolution import fitness, terms
from game.catalog import GAMES, load_settings
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.mole.rules.directions import by_direction
from tests.modes.classroom.claims import SPELT, Words, all_checked, rows

DOCS = Path(__file__).parents[3] / "docs"


def numbered(page):
    found = re.findall(
        r"(?m)^\d\. \*\*(.+?)\.\*\*(.*(?:\n   .*)*)", (DOCS / page).read_text("utf-8")
    )
    return {title: Words(text) for title, text in found}


def run(question, again=False, rounds=1):
    """Play the question's command, or with ``again``, that and the options that it adds next."""
    first, *later = re.findall(r"`(evenmatch [^`]+|--set [^`]+)`", question.text)
    _, _, name, *options = shlex.split(
        f"{first} {later[0] if again else ''}".replace("--overlay", "")
    )
    pairs = list(zip(options[::2], options[1::2], strict=True))
    given, settings = dict(pairs), load_settings((), [v for k, v in pairs if k == "--set"])
    engine, player = given.get("--engine", "adaptive"), given["--player"]
    match = Match(prepare(GAMES[name], getattr(settings, name), engine=engine, player=player))
    match.play(int(given.get("--rounds", rounds)))
    return match


def select_by_hand(question, answer):
    *figures, c = question.gives("scores #, # and # after #, # and # visits. With C = #")
    means, visits = figures[:3], figures[3:]
    total = sum(visits)
    bonuses = [ucb(0, each, total, c) for each in visits]
    totals = [mean + bonus for mean, bonus in zip(means, bonuses, strict=True)]
    answer.says(f"N = {total:g}, so each bonus is {c:g} × √(2 ln {total:g} / n)")
    answer.says("{:.1f}, {:.1f} and {:.1f}".format(*bonuses))
    answer.says("{:.1f}, {:.1f} and {:.1f}, so the first".format(*totals))
    assert max(totals) == totals[0]
    n, rest = visits[0], total - visits[0]
    while ucb(means[0], n, n + rest, c) >= ucb(means[1], visits[1], n + rest, c):
        n += 1
    answer.says(f"about {round(n, -1):g} visits", f"Cp = {c:g} / √2 = {c / math.sqrt(2):.2f}")


def move_the_goal(question, answer):
    matches = run(question), run(question, again=True)
    shares = [fmean(each["winner"] == "player" for each in rows(match)) for match in matches]
    aimed = matches[1].settings.outcome.target_lead * matches[1].setup.level.max_hp
    answer.says(f"lead by {aimed:g} HP", "from {:.0%} to {:.0%}".format(*shares))
    [within] = answer.gives("within #% of full health")
    assert all(abs(each["margin"]) <= within / 100 for each in rows(matches[1]))


def find_the_cliff(question, answer):
    [a], [high, low] = (
        question.gives("gives *p* = #."),
        question.gives("gives # in half of its playouts and # in"),
    )
    assert low < a < 0.5 <= high and (high + low - 1) / 2 > a - 1
    answer.says(f"{a} against {(high + low) / 2:g}", f"A scores {a - 1:g}")
    answer.says(f"({high} − {1 - low:.2f}) / 2 = {(high + low - 1) / 2:g}")


def spot_the_leak(question, answer):
    [fragments], [folds] = question.gives("gives # fragments"), question.gives("into # folds")
    answer.says(f"1 − {1 / folds:g}{'⁰¹²³⁴⁵⁶⁷⁸⁹'[int(fragments) - 1]}")


def work_out_an_update(question, answer):
    count, weight = question.gives("All # weights are #")
    took, limit, left, full, dealt = question.gives(
        "after # of # seconds, with # of its # health left, having dealt # damage"
    )
    usual, earned = (
        LearningParameters(),
        duel_fitness(left / full, dealt / full, took / limit, True),
    )
    question.says(f"Rmax is {usual.max_reward:g}")
    (h, d, t), size = earned, usual.script_size
    gain = weight_change(earned.value, True, usual)
    answer.says(f"H = {h:g}, D is capped at {d:g}, and T = {limit - took:g}/{limit:g} = {t:g}")
    answer.says(f"F = ({4 * h:g} + {4 * d:g} + {2 * t:g})/10 = {earned.value:g}")
    answer.says(f"The {SPELT[size]} rules of the script go to {weight + gain:g}")
    answer.says(f"other {SPELT[int(count) - size]} share the {size * gain:g}")
    answer.says(f"go to {weight - size * gain / (count - size):g}")


def be_the_switcher(question, answer):
    start, *checks = [
        tuple(map(int, each)) for each in re.findall(r"\((\d+), (\d+)\)", question.text)
    ]
    switcher = level_switching.Switcher(beta=question.gives("β = #")[0])
    switcher.start(*start)
    moves = [(switcher.check(*each).estimate["alpha"], switcher.level) for each in checks]
    answer.says("α is " + ", ".join(f"{alpha:+}" if alpha else "0" for alpha, _ in moves))
    answer.says(", ".join(level for _, level in moves), f"lead by {checks[-1][0] - checks[-1][1]}")


def widen_the_band(question, answer):
    answer.says(f"With β = {question.gives('beta=#')[0]:g}")


def take_the_hysteresis_away(question, answer):
    [usual], [bare] = rows(run(question)), rows(run(question, again=True))
    answer.says(
        f"switches {bare['switches']} times in the first match, against {usual['switches']}"
    )


def work_out_a_fitness(question, answer):
    diagonal, *k = question.gives("(diagonal #), with coefficients #, # and #")
    near, far = question.gives("with *t* = #, or one a cell away with *t* = #")
    first = fitness(*terms(near, (0, 0), (0, 0), (0, 0), True, diagonal), *k)
    second = fitness(*terms(far, (0, 0), (1, 0), (1, 0), True, diagonal), *k)
    answer.says(f"{k[0]:g} × {1 - near:g} = {first:g}")
    answer.says(f"{k[0]:g} × {1 - far:g} + {k[1]:g} × 1/{diagonal} = {second:.2f}")


def make_misses_free(question, answer):
    match = run(question, rounds=60)
    t, dx, dy = match.history.latest.detail["current"]["genes"][0]
    assert dx == dy and fmean(each["hit"] for each in rows(match)) < 0.1
    answer.says(f"Ke = {match.settings.evolution.k_e:g}", f"*t* = {t:g} and *dx* = *dy* = {dx:g}")


def hide_a_weak_side(question, answer):
    moles = by_direction(rows(run(question, rounds=int(question.gives("for # moles")[0]))))
    left, right = (fmean(each["hit"] for each in moles[side]) for side in ("left", "right"))
    assert left < 0.5 and right > 0.9
    answer.says("fewer than half")


WORKINGS = {
    "Select by hand": select_by_hand,
    "Move the goal": move_the_goal,
    "Find the cliff": find_the_cliff,
    "Spot the leak": spot_the_leak,
    "Work out an update": work_out_an_update,
    "Be the switcher": be_the_switcher,
    "Widen the band": widen_the_band,
    "Take the hysteresis away": take_the_hysteresis_away,
    "Work out a fitness": work_out_a_fitness,
    "Make misses free": make_misses_free,
    "Hide a weak side": hide_a_weak_side,
}


def test_every_number_in_an_answer_follows_from_its_question():
    questions = numbered("exercises.md")
    with all_checked(numbered("answers.md")) as answers:
        assert list(answers) == list(questions)
        for title, work_out in WORKINGS.items():
            work_out(questions[title], answers[title])
