"""A copy of an environment plays on as one that was never copied does, and so does the original."""

import copy
import random

import gymnasium
import numpy as np
import pytest

from game import catalog
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fps.snapshot import Command
from measurements.agents import Agent

GAMES = {"Fighter": "fighter", "Moba": "moba", "Arena": "fps", "Mole": "mole"}
FILES = dict.fromkeys(GAMES, "examples/staircase_engine.py:Staircase")
FILES["Mole"] = "examples/mole_engine.py:PerCell"
EVERY_ENGINE = [
    (name, engine)
    for name, game in GAMES.items()
    for engine in (*(each.name for each in catalog.GAMES[game].engines), FILES[name])
]


def make(name, **options):
    return gymnasium.make(f"game.envs:Evenmatch/{name}-v0", **options)


def play(env, actions):
    """All that the agent is told, as text. ``None`` is a reset, as is the end of an episode."""
    told = []
    for action in actions:
        observation, *rest = env.reset() if action is None else env.step(action)
        told.append(repr((observation.tolist(), rest)))
        if action is not None and rest[1]:
            env.reset()
    return told


def random_actions(env, count, seed):
    space = copy.deepcopy(env.action_space)
    space.seed(seed)
    return [space.sample() for _ in range(count)]


@pytest.mark.parametrize(("name", "engine"), EVERY_ENGINE)
def test_a_twin_plays_on_identically_and_leaves_the_original_alone(name, engine):
    seed = EVERY_ENGINE.index((name, engine))
    env, steps = make(name, engine=engine), 6 if name == "Fighter" else 25
    before = random_actions(env, random.Random(seed).randrange(steps), seed)
    after = [*random_actions(env, steps, seed + 1), None, *random_actions(env, steps // 3, 0)]
    env.reset(seed=seed)
    expected = play(env, before + after)[len(before) :]

    env.reset(seed=seed)
    play(env, before)
    twin = copy.deepcopy(env)
    play(copy.deepcopy(twin), random_actions(env, steps // 2, seed + 2))
    assert play(twin, after) == expected
    assert play(env, after) == expected


@pytest.mark.parametrize("name", ["Fighter", "Arena"])
def test_a_twin_learns_the_same_from_a_whole_episode(name):
    env = make(name, engine="adaptive").unwrapped
    agent, (observation, _) = Agent(name, env, 0, 0), env.reset(seed=1)
    actions, over = [], False
    while not over:
        if len(actions) == 10:
            twin = copy.deepcopy(env)
        actions.append(agent.act(observation))
        observation, _, over, _, _ = env.step(actions[-1])
    env.reset()
    play(twin, actions[10:])
    assert twin._match.save() == env._match.save()
    assert play(twin, actions[:20]) == play(env, actions[:20])


def test_a_crowded_lane_is_copied_to_the_last_bit():
    match = Match(prepare(catalog.GAMES["moba"], player="skill:0.5", seed=3))
    most_contacts = 0
    for ticks in (500, 200, 200):
        for _ in range(ticks):
            match.step()
        most_contacts = max(most_contacts, len(match.rules.world.physics._space._get_arbiters()))
        twin = copy.deepcopy(match)
        for _ in range(100):
            match.step()
            twin.step()
        places = [
            [(unit.id, unit.x, unit.y, unit.health) for unit in each.rules.world.by_id.values()]
            for each in (match, twin)
        ]
        assert places[0] == places[1]
    assert most_contacts >= 3


def test_a_duel_is_copied_after_a_barrel_has_burst_and_thrown_the_player():
    match = Match(prepare(catalog.GAMES["fps"], engine="fixed", strength=0))
    match.start_round()
    terrain = match.rules.terrain
    x, y = next((x, y) for x, y in terrain.barrels if terrain.is_free(x - 1, y))
    match.rules.restock()
    match.rules.place(0, x - 0.7, y)
    while (x, y) in match.rules.snapshot().barrels:
        match.step(Command(forward=1, gun=True))
    assert match.rules.sides[0].tally.taken_own
    twin = copy.deepcopy(match)
    for _ in range(60):
        match.step(Command(forward=1, gun=True))
        twin.step(Command(forward=1, gun=True))
        assert twin.snapshot() == match.snapshot()


def test_a_duel_is_copied_on_any_tick_of_running_into_a_wall():
    match = Match(prepare(catalog.GAMES["fps"], engine="fixed", strength=0))
    match.start_round()
    terrain = match.rules.terrain
    match.rules.place(0, next(x for x in range(terrain.width) if terrain.is_free(x, 1)) + 0.5, 1.5)
    twins = []
    for _ in range(20):
        twins.append(copy.deepcopy(match))
        for each in (match, *twins):
            each.step(Command(forward=-1, strafe=-0.7))
    assert {twin.rules.sides[0].place for twin in twins} == {match.rules.sides[0].place}


def test_a_copy_made_before_any_reset_is_a_new_environment():
    env = make("Arena", strength=0.9)
    twin, actions = copy.deepcopy(env), random_actions(env, 5, 0)
    with pytest.raises(gymnasium.error.ResetNeeded):
        twin.step(actions[0])
    env.reset(seed=2)
    twin.reset(seed=2)
    assert play(twin, actions) == play(env, actions)


def test_a_twin_draws_its_own_game():
    env = make("Mole", render_mode="rgb_array")
    env.reset(seed=0)
    picture, twin = env.render(), copy.deepcopy(env)
    assert np.array_equal(twin.render(), picture)
    play(twin, [[1, 1, -1]] * 3)
    assert not np.array_equal(twin.render(), picture)
    twin.close()
    assert np.array_equal(env.render(), picture)


def test_an_engine_that_cannot_be_copied_is_named(tmp_path):
    file = tmp_path / "odd.py"
    file.write_text(
        "from ddalib import Explanation\n"
        "class Odd:\n"
        "    def __init__(self, seed, target): self.steps = (each for each in [0.5])\n"
        "    def update(self, seen): return 0.5, Explanation('Odd.')\n"
    )
    env = make("Arena", engine=f"{file}:Odd")
    env.reset(seed=0)
    with pytest.raises(TypeError, match=r"engine cannot be copied.*odd\.py.*generator"):
        copy.deepcopy(env)
