import json

import pytest


@pytest.fixture
def quick_board(tmp_path):
    """A pace at which a simulated player soon loses."""
    (tmp_path / "quick.yaml").write_text("holes: []\nreach_s: 0.35")
    return tmp_path / "quick.yaml"


@pytest.mark.parametrize("player", ["average", "examples/mole_player.py:Chaser"])
def test_a_simulated_run_is_recorded_run_again_and_shown(cli, tmp_path, quick_board, player):
    replay = tmp_path / "run.replay"
    words = ("mole", "--engine", "rush", "--level", quick_board, "--player", player)
    _, out, _ = cli("simulate", *words, "--record", replay, "--json")
    (row,) = json.loads(out)["rounds"]
    assert (row["winner"], row["lives"], row["pace_s"]) == ("opponent", 0, 0.35)
    assert row["score"] > 0 and row["rank_points"] is None
    assert json.loads(cli("replay", replay, "--json")[1])["rounds"] == [row]
    assert cli("replay", replay, "--frames", 2, "--overlay")[0] == 0


def test_it_can_be_watched(cli):
    assert cli("watch", "mole", "--engine", "rush", "--frames", 2, "--overlay")[0] == 0


@pytest.mark.parametrize("command", ["compare", "play"])
def test_other_commands_do_not_know_it(cli, command):
    code, _, err = cli(command, "mole", "--engine", "rush")
    assert code == 2 and "Unknown mole engine 'rush'" in err
