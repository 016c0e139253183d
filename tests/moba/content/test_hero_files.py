import json

import pytest

from game.core.errors import UserError
from game.moba.level import HEROES, load_hero


def test_a_students_hero_plays_from_the_command_line(cli, tmp_path):
    path = tmp_path / "mine.yaml"
    text = (HEROES / "archer.yaml").read_text().replace("Swiftwind", "Medic")
    path.write_text(text.replace("[frenzy]", "[Heal, haste]\n    power: 80"))
    _, out, _ = cli("simulate", "moba", "--hero", path, "--strength", 0, "--rounds", 1, "--json")
    assert json.loads(out)["rounds"][0]["hero"] == "Medic"
    path.write_text(text.replace("[frenzy]", "[damage]"))
    with pytest.raises(UserError, match=r"line \d+.*reaches no enemy"):
        load_hero(str(path))


def test_a_wrong_hero_is_explained(cli):
    assert load_hero("IRONHORN") == load_hero("bruiser")
    assert "mage, archer, bruiser" in " ".join(cli("simulate", "moba", "--hero", "x")[2].split())
    assert "--hero is for fighter and moba" in cli("simulate", "mole", "--hero", "mage")[2]
