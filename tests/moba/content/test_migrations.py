from pathlib import Path

from game.catalog import GAMES
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.core.replay.playback import Replay
from game.moba.entry import GAME
from game.moba.level import load_hero, load_level
from game.moba.settings import MobaSettings

STORED = Path(__file__).parents[2] / "stored" / "moba-0.1.0"


def test_a_map_and_parts_from_the_first_release_keep_their_spells_ladder_and_storm():
    setup = prepare(
        GAME, player="average", level=str(STORED / "one-lane.yaml"), strength=0.5, engine="fixed"
    )
    match = Match(setup)
    match.start_round()
    for old, new in zip(
        setup.level.hero.spells, load_level(MobaSettings()).hero.spells, strict=True
    ):
        assert old.model_copy(update={"about": new.about}) == new
    assert (match.engine.name, setup.level.map.storm.start_s) == ("regular", 170)
    assert match.play_round().outcome.fields["ending"] != "time limit"


def test_a_replay_from_the_first_release_opens_with_its_spells_as_a_list():
    replay = Replay(STORED.parent / "moba-format-1.replay", GAMES)
    replay.close()
    assert replay.level.hero.spells == load_hero(str(STORED / "hero.yaml")).spells
    assert [each.shape for each in replay.level.hero.spells] == ["line", "circle", "dash", "circle"]
