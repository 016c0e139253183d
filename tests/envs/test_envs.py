import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

NAMES = ("Fighter", "Moba", "Arena", "Mole")


def make(name, **options):
    return gymnasium.make(f"game.envs:Evenmatch/{name}-v0", **options)


def episode(env, policy, seed=0, most=100_000):
    """Every observation and reward, and the last info."""
    seen, info = env.reset(seed=seed)
    observations, rewards, over = [], [], False
    while not over and len(rewards) < most:
        seen, reward, over, _, info = env.step(
            policy(dict(zip(env.unwrapped.features, seen, strict=True)))
        )
        assert seen in env.observation_space
        observations.append(seen)
        rewards.append(reward)
    return np.array(observations), rewards, info


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", NAMES)
def test_gymnasium_accepts_it_and_it_draws_the_game(name):
    env = make(name, engine="adaptive", render_mode="rgb_array").unwrapped
    check_env(env, skip_render_check=True)
    env.reset(seed=0)
    picture = env.render()
    assert picture.shape == (608, 1024, 3) and len(np.unique(picture[::16, ::16])) > 50


@pytest.mark.parametrize("name", NAMES)
def test_a_seed_repeats_it_exactly_alone_or_in_a_vector(name):
    vector = gymnasium.make_vec(f"game.envs:Evenmatch/{name}-v0", 2, engine="adaptive")
    vector.action_space.seed(0)
    actions = [vector.action_space.sample() for _ in range(40)]
    vector.reset(seed=5)
    together = np.array([vector.step(each)[0] for each in actions])
    alone, own = make(name, engine="adaptive"), iter(actions)
    assert (episode(alone, lambda _: next(own)[1], 6, 40)[0] == together[:, 1]).all()
    assert (together[:, 0] != together[:, 1]).any()


def test_standing_still_loses_by_everything():
    env = make("Fighter", strength=1.0)
    _, rewards, info = episode(env, lambda _: env.unwrapped.actions.index("stand"))
    assert sum(rewards) == pytest.approx(-2) and not info["is_success"]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_chasing_each_mole_earns_one_for_each():
    def chase(seen):
        far = max(abs(seen["mole_dx"]), abs(seen["mole_dy"]))
        return [10 * seen["mole_dx"], 10 * seen["mole_dy"], seen["mole_up"] * (far < 0.05)]

    _, rewards, info = episode(make("Mole", strength=0.2), chase)
    assert sum(rewards) == 60 and info["hit_rate"] == 1


@pytest.mark.parametrize(("name", "action"), [("Moba", -1), ("Moba", 1.5), ("Arena", [np.nan] * 5)])
def test_a_bad_action_or_engine_is_a_clear_error(name, action):
    env = make(name).unwrapped
    env.reset()
    with pytest.raises(ValueError, match="An action is"):
        env.step(action)
    with pytest.raises(ValueError, match="Did you mean 'adaptive'"):
        make(name, engine="adaptiv")


def test_only_a_reset_with_a_seed_forgets_the_agent():
    env = make("Fighter", engine="adaptive").unwrapped
    stand = env.actions.index("stand")
    episode(env, lambda _: stand)
    learner = env._match.engine
    env.reset()
    assert env._match.engine is learner and env._match.round == 1
    env.reset(seed=0)
    assert env._match.engine is not learner and env._match.round == 0
