import math
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from game.core.errors import UserError
from game.core.files.paths import SHIPPED
from game.core.match.runner import Match
from game.core.match.setup import Setup, prepare
from game.fps.content.rulebase import ACTION_NAMES, Rulebase
from game.fps.content.terrain import Terrain
from game.fps.entry import GAME
from game.fps.level import RULEBASES, Arena, Level, load_level
from game.fps.opponent.rule_conditions import CONDITIONS
from game.fps.settings import FpsSettings
from tests.fps.staging import HALL, STANDARD

RULES = (RULEBASES / "standard.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["foundry", "atrium", "reactor"])
def test_a_shipped_arena_can_be_chosen_and_survives_a_replay_header(name):
    level = load_level(FpsSettings(arena=name), None)
    assert level.arena.name.lower() == name
    assert Level.model_validate(level.model_dump(mode="json")) == level


def test_the_standard_rulebase_has_fourteen_rules_that_each_do_something_else():
    rules = STANDARD.rulebase.rules
    assert len(rules) == len({rule.do for rule in rules}) == 14


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("#.............#", "..............#", "not enclosed: map row 3, column 1"),
        ("#.............#", "#............#", "row 3 has 14 cells"),
        ("#A.H", "#A?H", "unknown symbol '\\?' at map row 7, column 3"),
        ("#S.", "#..", "1 of S"),
        ("#A.H", "#..H", "0 of A"),
        ("#.............#", "#BBBBBB#......#", "row 4, column 2 cannot be reached"),
        (HALL, "#" * 33, "33 by 1 cells"),
    ],
)
def test_a_faulty_map_is_refused_with_the_place_of_the_fault(tmp_path, old, new, message):
    rows = HALL.replace(old, new).strip().replace("\n", "\n  ")
    (tmp_path / "a.yaml").write_text(f"name: A\nmap: |\n  {rows}\n")
    with pytest.raises(UserError, match=f"a.yaml.*{message}"):
        load_level(FpsSettings(), str(tmp_path / "a.yaml"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[rocket_incoming]", "[rocket_incomming]", "Did you mean 'rocket_incoming'"),
        ("do: dodge", "do: fly", "Unknown action 'fly'"),
        ("name: Snipe", "name: charge", "'charge' is taken"),
        ("Restock, Hunt]", "Restock, Nap]", "Unknown rule 'Nap'"),
        ("Restock, Hunt]", "Restock, restock]", "names a rule twice"),
        ("[low_bullets]", "[hurt], unless: [hurt]", "can never apply"),
    ],
)
def test_a_faulty_rulebase_is_refused_with_its_line(tmp_path, old, new, message):
    (tmp_path / "r.yaml").write_text(RULES.replace(old, new))
    with pytest.raises(UserError, match=rf"line \d+.*{message}"):
        load_level(FpsSettings(rulebase=str(tmp_path / "r.yaml")), None)


def test_a_teachers_own_rule_is_drawn_and_fires(tmp_path):
    added = "rules:\n  - {name: Stock up, when: Ammo ready, do: fetch-ammo, priority: 9}\n"
    (tmp_path / "r.yaml").write_text(RULES.replace("rules:\n", added))
    own = FpsSettings(rulebase=str(tmp_path / "r.yaml"), duel_s=10)
    match, fired = Match(prepare(GAME, own, engine="learning", player="expert")), set()
    for _ in range(10):
        match.play_round()
        fired |= {each.explanation.detail["arena"]["firing"] for each in match.history.moments}
    assert "Stock up" in fired
    assert sum(match.engine.scripting.weights.values()) == pytest.approx(1500)


def test_a_rule_can_be_appended_to_the_standard_rulebase_as_the_exercise_says(tmp_path):
    pages = (SHIPPED / "docs" / "exercises.md").read_text(encoding="utf-8")
    line = re.search(r"- \{name: Lucky charm.*?\}", pages)[0]
    (tmp_path / "r.yaml").write_text(f"{RULES}  {line}\n")
    rules = load_level(FpsSettings(rulebase=str(tmp_path / "r.yaml")), None).rulebase.rules
    assert (len(rules), rules[-1].name) == (15, "Lucky charm")


@pytest.mark.parametrize(
    ("level", "names"),
    [(None, ["Foundry", "Atrium", "Reactor", "Foundry"]), ("atrium", ["Atrium"] * 4)],
)
def test_maps_rotate_unless_one_is_named(level, names):
    setup = prepare(GAME, FpsSettings(duel_s=10), player="expert", level=level)
    match, played = Match(setup), []
    for _ in names:
        played.append((match.play_round().row()["arena"], len(match.rules.terrain.rows[0])))
    assert played == [(name, 17 if name == "Reactor" else 19) for name in names]


def test_the_shortest_way_goes_round_a_wall_without_cutting_its_corner():
    terrain = Terrain(HALL)
    path = terrain.path((6.5, 4.5), (8.5, 4.5))
    assert path == [
        (6.5, 4.5),
        (6.5, 3.5),
        (6.5, 2.5),
        (7.5, 2.5),
        (8.5, 2.5),
        (8.5, 3.5),
        (8.5, 4.5),
    ]
    assert terrain.walk_length((1.5, 1.5), (5.5, 3.5)) == pytest.approx(2 + 2 * math.sqrt(2))


@settings(max_examples=30)
@given(
    st.text(".....#BH", min_size=12, max_size=12),
    st.lists(
        st.tuples(
            st.sampled_from(ACTION_NAMES), st.sets(st.sampled_from(list(CONDITIONS)), max_size=1)
        ),
        min_size=4,
        max_size=4,
    ),
)
def test_any_level_that_loads_can_be_played(cells, rules):
    rows = ["######", "#S.AS#", *(f"#{cells[at : at + 4]}#" for at in (0, 4, 8)), "######"]
    try:
        arena = Arena(name="Any", map="\n".join(rows))
    except ValidationError:
        return
    written = [
        {"name": str(n), "do": do, "when": sorted(when)} for n, (do, when) in enumerate(rules)
    ]
    level = Level(arena=arena, rulebase=Rulebase(rules=written, static=list("0123")))
    setup = Setup(GAME, FpsSettings(duel_s=10), level, "adaptive", "static", 0.5)
    assert Match(setup).play_round().outcome.seconds <= 10
