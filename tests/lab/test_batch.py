from game.catalog import GAMES
from game.core.match.setup import prepare
from game.lab import batch


def test_results_do_not_depend_on_the_number_of_cores(monkeypatch):
    setup, results = prepare(GAMES["mole"], player="average"), []
    for cores in (1, 2):
        monkeypatch.setattr(batch, "cpu_count", lambda cores=cores: cores)
        results.append(batch.simulate(setup, rounds=10, runs=3).rows)
    assert results[0] == results[1]
    assert results[0][0]["seconds"] != results[0][10]["seconds"]
