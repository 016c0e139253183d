"""The command behind the manual's figures lists every table, and the shared ones run."""

import ast
from dataclasses import replace
from importlib import import_module

import pytest

from game.core.match.runner import Match
from measurements.catalog import TABLES, WITH_AN_OPPONENT
from measurements.command import main, parser_for
from measurements.fighter.tables import against_tide
from measurements.moba.builds import NO_POTIONS, SEATS, contest
from measurements.opponents.coaching import review_of
from measurements.opponents.plan import plan_of
from measurements.scratch import CHECKOUT

TINY = {
    "on-target": "--players average --runs 1 --rounds 4",
    "rank": "--players average --runs 1 --matches 1",
    "leaving": "--players average --runs 1 --matches 1",
    "fairness": "--players Masher --runs 1 --rounds 4",
    "newcomers": "--runs 1",
    "pairs": "--players average --runs 1 --pairs 1",
    "first-pairs": "--runs 1 --pairs 1",
    "strength": "--players average --rounds 1",
}


def printed(capsys, words):
    """The cells of the table that a command prints, without the rule under its header."""
    assert main(words.split()) == 0
    header, _, *rows = capsys.readouterr().out.strip().splitlines()
    return [line[2:-2].split(" | ") for line in (header, *rows)]


def test_every_table_is_listed_with_a_line_about_it(capsys):
    written = set()
    for file in (CHECKOUT / "measurements").rglob("*.py"):
        module = ".".join(file.relative_to(CHECKOUT).with_suffix("").parts[1:])
        for node in ast.parse(file.read_text("utf-8")).body:
            if isinstance(node, ast.FunctionDef) and node.name.endswith("_table"):
                written.add(f"{module}:{node.name}")
    assert written <= {table.place for table in TABLES.values()}
    assert main([]) == 0
    lines = capsys.readouterr().out.splitlines()[2:]
    assert [line.split()[0] for line in lines] == list(TABLES)
    assert all(line.endswith(".") for line in lines)
    for name in TABLES:
        parser_for(name).parse_args([])


def test_an_unknown_table_or_player_is_refused(capsys):
    assert main(["fairnes"]) == main(["rank", "fighter", "--players", "nobody"]) == 2
    assert "no table called 'fairnes'" in capsys.readouterr().err


@pytest.mark.parametrize("name", TINY)
def test_a_shared_table_runs_on_a_tiny_sample(capsys, name):
    header, *rows = printed(capsys, f"{name} fighter {TINY[name]}")
    assert rows and all(len(row) == len(header) and "–" not in row for row in rows)


@pytest.mark.parametrize("game", WITH_AN_OPPONENT)
def test_each_plan_names_real_players_and_can_watch_a_rival(capsys, monkeypatch, game):
    plan = plan_of(game)
    rivals = [rival.name for rival in plan.game.rivals]
    assert list(plan.matchups) == rivals, f"list each rival in measurements/{game}/plan.py"
    assert plan.sample.runs * plan.sample.pairs == (150 if game == "moba" else 600)
    assert all(hasattr(plan.strangers_module, name) for name in plan.strangers)
    only_the_boss = replace(plan.game)
    vars(only_the_boss)["rivals"] = plan.game.rivals[-1:]
    module = import_module(f"measurements.{game}.plan")
    monkeypatch.setattr(module, "PLAN", replace(plan, game=only_the_boss))
    header, *rows = printed(capsys, f"rivals {game} --rounds 1")
    assert [len(row) for row in rows] == [len(header)] * 2


def test_a_fight_can_be_reviewed_without_a_window():
    match = Match(plan_of("fighter").setup("expert", engine="fixed", strength=0))
    match.play(1)
    assert review_of(match).rout


@pytest.mark.parametrize("side", [0, 1])
def test_a_character_is_measured_against_tide_with_its_own_moves(side):
    rules = against_tide("moss", "average", side, seed=1).rules
    own, other = ({move.name for move in rules.view(each).moves} for each in (side, 1 - side))
    assert own - other == {"root_sweep", "bramble"}


@pytest.mark.parametrize("side", [0, 1])
def test_the_sides_of_the_builds_table_differ_in_what_it_says(side):
    def opening_purchases(other):
        match = Match(contest("mage", other, SEATS[side], seed=1))
        match.start_round()
        for _ in range(60):
            match.step()
        own, changed = (match.rules.view(each).me for each in (side, 1 - side))
        return (own.items, own.potions > 0), (changed.items, changed.potions > 0)

    assert opening_purchases("bruiser") == (((4,), True), ((1,), True))
    assert opening_purchases(NO_POTIONS) == (((4,), True), ((4,), False))
