import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from measurements.agents import Agent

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


@pytest.mark.parametrize("name", NAMES)
def test_a_strength_at_reset_is_that_of_the_argument_and_lasts_until_a_seed(name):
    env, built = make(name, strength=0.1), make(name, strength=0.9)
    assert env.reset(seed=3, options={"strength": 0.9})[1]["strength"] == 0.9
    built.reset(seed=3)
    env.action_space.seed(0)
    for _ in range(30):
        action = env.action_space.sample()
        observation, *_, info = env.step(action)
        assert (observation == built.step(action)[0]).all()
    assert (info["strength"], info["skill"]) == (0.9, None)
    assert env.reset()[1]["strength"] == 0.9
    assert env.reset(seed=3)[1]["strength"] == 0.1


@pytest.mark.parametrize("name", ["Fighter", "Moba", "Arena"])
def test_adaptive_begins_at_the_strength_and_keeps_its_estimate(name):
    env = make(name, engine="adaptive")
    _, usual = env.reset(seed=0)
    _, info = env.reset(options={"strength": np.float32(0.75)})
    assert info["strength"] == 0.75 != usual["strength"]
    assert info["skill"] == usual["skill"] is not None


def test_adaptive_learns_from_an_episode_at_the_strength_that_was_set():
    def skill_after_a_win_at(strength):
        env = make("Fighter", engine="adaptive")
        agent, over = Agent("Fighter", env, 0, 0), False
        observation, _ = env.reset(seed=0, options={"strength": strength})
        while not over:
            observation, _, over, _, info = env.step(agent.act(observation))
        assert info["is_success"] and env.reset()[1]["strength"] == info["strength"] != strength
        return info["skill"]

    assert skill_after_a_win_at(0.5) > skill_after_a_win_at(0.0)


def test_a_staircase_shows_its_first_mole_at_the_strength():
    env = make("Mole", engine="staircase")
    _, info = env.reset(seed=0, options={"strength": 1})
    while not env.unwrapped._match.history.rounds:  # a miss, of which it has yet to hear
        env.step([0, 0, -1])
    observation, _ = env.reset(options={"strength": 0.4})
    while not observation[env.unwrapped.features.index("mole_up")]:
        observation, *_, info = env.step([0, 0, -1])
    assert info["strength"] == 0.4


@pytest.mark.parametrize(
    ("name", "arguments", "options", "words"),
    [
        ("Arena", {}, {"strenght": 0.5}, "Unknown option 'strenght'"),
        ("Arena", {}, 0.5, "Write options as"),
        *(
            ("Arena", {}, {"strength": bad}, "a number from 0 to 1")
            for bad in (1.1, -1, np.nan, "0.5", None, True)
        ),
        ("Arena", {"engine": "culling"}, {"strength": 0.5}, "'culling' has no strength"),
        ("Mole", {"engine": "adaptive"}, {"strength": 0.5}, "'adaptive' has no strength"),
        ("Arena", {"engine": "examples/staircase_engine.py:Staircase"}, {"strength": 0}, "has no"),
        ("Arena", {"rival": "vesper"}, {"strength": 0.5}, "its own strength"),
    ],
)
def test_a_bad_option_is_a_clear_error_and_the_episode_goes_on(name, arguments, options, words):
    env = make(name, **arguments).unwrapped
    env.reset(seed=0)
    match = env._match
    with pytest.raises(ValueError, match=words):
        env.reset(seed=1, options=options)
    env.step(env.action_space.sample())
    assert env._match is match and match.round == 0


def test_a_vector_takes_a_strength_and_reports_it():
    vector = gymnasium.make_vec("game.envs:Evenmatch/Arena-v0", 2)
    vector.reset(seed=0, options={"strength": 0.3})
    assert vector.step(vector.action_space.sample())[-1]["strength"].tolist() == [0.3, 0.3]


def test_a_papers_own_figure_is_not_passed_off_as_skill():
    env = make("Mole", engine="evolution")
    env.reset(seed=0)
    while env.unwrapped._match.estimated_skill is None:
        *_, info = env.step([0, 0, -1])
    assert info["skill"] is None


@pytest.mark.parametrize(("cost", "hit_rate"), [(0, 1), (0.25, 0)])
def test_always_pressing_pays_for_each_stray_and_hits_nothing(cost, hit_rate):
    env = make("Mole", strength=0.7, stray_cost=cost)
    _, rewards, info = episode(env, lambda seen: [10 * seen["mole_dx"], 10 * seen["mole_dy"], 1])
    assert info["hit_rate"] == hit_rate
    assert sum(rewards) == pytest.approx(60 * hit_rate - cost * len(rewards), abs=cost)


def test_one_stray_costs_once_and_letting_go_frees_the_mallet():
    env = make("Mole", stray_cost=0.25)
    agent = Agent("Mole", env, 0, 0)
    env.reset(seed=0)
    observation, reward, *_, info = env.step([0, 0, 1])
    assert reward == -0.25 and info["stray"]
    reward = 0
    while not reward:
        observation, reward, *_, info = env.step(agent.act(observation))
    assert reward == 1 and not info["stray"]
    with pytest.raises(ValueError, match="stray_cost is a number from 0 to 1"):
        make("Mole", stray_cost=-1)


def test_potions_are_bought_after_the_first_item_and_can_be_drunk():
    env = make("Moba").unwrapped
    env.reset(seed=0)
    for _ in range(2):
        observation, *_ = env.step(env.actions.index("keep"))
    hero = env._match.rules.world.heroes[0]
    assert observation[env.features.index("has_potion")] and hero.potions == 2 and hero.items
    for _ in range(5):
        env.step(env.actions.index("follow" if env._view.allies else "east"))
    hero.health = 100
    for action in ("drink", *["keep"] * 5):
        env.step(env.actions.index(action))
    assert hero.potions == 1 and hero.health > 100 + hero.max_health / 2


def test_the_power_up_is_left_out_unless_the_agent_is_told_of_it():
    plain = make("Arena").unwrapped
    assert "power_up" not in plain.reset(seed=0)[1]
    assert not any(arena.terrain.power_place for arena in plain.setup.level.arenas)

    env = make("Arena", power_up=True).unwrapped
    assert not env.reset(seed=0)[1]["power_up"].any()
    duel = env._match.rules
    (x, y), duel.power_up.due_at = duel.power_up.place, 0
    duel.place(0, x - 1, y)
    assert env.step([0, 0, 0, 0, 0])[-1]["power_up"] == pytest.approx([1, 1, 0, 15 / 16, 0, 0])
    duel.place(0, x, y)
    assert env.step([0, 0, 0, 0, 0])[-1]["power_up"] == pytest.approx([0, 0, 0, 0, 1, 0], abs=0.01)
