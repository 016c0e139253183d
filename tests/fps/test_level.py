import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from game.core.errors import UserError
from game.core.match.runner import Match
from game.core.match.setup import Setup, prepare
from game.fps.content.rulebase import ACTION_NAMES, Rulebase
from game.fps.entry import GAME
from game.fps.level import Arena, Level, load_level
from game.fps.opponent.rule_conditions import CONDITIONS
from game.fps.settings import FpsSettings
from tests.fps.staging import HALL


@pytest.mark.parametrize("name", ["foundry", "atrium", "reactor"])
def test_a_shipped_arena_can_be_chosen_and_survives_a_replay_header(name):
    level = load_level(FpsSettings(arena=name), None)
    assert level.arena.name.lower() == name
    assert Level.model_validate(level.model_dump(mode="json")) == level


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("#.............#", "..............#", "not enclosed: map row 3, column 1"),
        ("#.............#", "#............#", "row 3 has 14 cells"),
        ("#A.H", "#A?H", "unknown symbol '\\?' at map row 7, column 3"),
        ("#S.", "#..", "1 of S"),
        ("#A.H", "#..H", "0 of A"),
        ("#.............#", "#BBBBBB#......#", "row 4, column 2 cannot be reached"),
        ("#.............#", "#.P.P.........#", "One too many is at map row 3, column 5"),
        (HALL, "#" * 33, "33 by 1 cells"),
    ],
)
def test_a_faulty_map_is_refused_with_the_place_of_the_fault(tmp_path, old, new, message):
    rows = HALL.replace(old, new).strip().replace("\n", "\n  ")
    (tmp_path / "a.yaml").write_text(f"name: A\nmap: |\n  {rows}\n")
    with pytest.raises(UserError, match=f"a.yaml, line 2: .*{message}"):
        load_level(FpsSettings(), str(tmp_path / "a.yaml"))


YARD = "name: Yard\nmap: |\n  #####\n  #S.A#\n  %...%\n  #..S#\n  #####\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (YARD.replace(" |", ""), r"line 5: .*write 'map: \|'"),
        (YARD.replace("\n  ", "\n"), "line 5: .*spaces, at least two"),
        (YARD + "palette: {wall: #cfc6d6}\n", "line 8: .*colour in quotes"),
    ],
)
def test_a_slip_that_yaml_misreads_is_named(tmp_path, text, message):
    (tmp_path / "a.yaml").write_text(text)
    with pytest.raises(UserError, match=message):
        load_level(FpsSettings(), str(tmp_path / "a.yaml"))


def test_a_colour_on_a_line_of_its_own_needs_no_quotes(tmp_path):
    (tmp_path / "a.yaml").write_text(YARD + "palette: # mine\n  wall: #cfc6d6  # lilac\n")
    assert load_level(FpsSettings(), str(tmp_path / "a.yaml")).arena.palette.wall == "#cfc6d6"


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
