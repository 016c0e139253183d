import json

from game.moba.bench import scaling
from game.moba.settings import MobaSettings


def test_a_three_lane_match_replays_from_its_commands(cli, tmp_path):
    path = tmp_path / "match.replay"
    _, out, _ = cli(
        *("simulate", "moba", "--player", "average", "--rounds", 1, "--json"),
        *("--level", "three-lanes", "--engine", "hard", "--record", path),
    )
    assert {"switches", "mean_gap", "final_gap", "deaths", "towers"} <= set(
        json.loads(out)["rounds"][0]
    )
    assert cli("replay", path, "--json")[:2] == (0, out)


def test_the_benchmark_really_fields_ten_times_the_creeps(level):
    figures = scaling(level, MobaSettings())
    assert figures["creeps_x10"] >= 10 * figures["creeps_x1"] > 0


def test_a_surrender_is_recorded_and_replays_from_its_commands(cli, tmp_path):
    path, player = tmp_path / "match.replay", tmp_path / "quitter.py"
    player.write_text(
        "from game.moba.snapshot import SURRENDER\n"
        "class Player:\n"
        "    def __init__(self, seed): ...\n"
        "    def act(self, view):\n"
        "        return SURRENDER\n"
    )
    _, out, _ = cli(
        *("simulate", "moba", "--player", f"{player}:Player"),
        *("--rounds", 1, "--json", "--record", path),
    )
    (row,) = json.loads(out)["rounds"]
    assert (row["winner"], row["ending"], row["seconds"]) == ("opponent", "surrender", 0.05)
    assert cli("replay", path, "--json")[:2] == (0, out)
