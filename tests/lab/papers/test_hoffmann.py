import random

from ddalib.dynamic_scripting import DynamicScripting, LearningParameters, Rule
from game.lab.papers import hoffmann_claims as judging
from game.lab.papers.hoffmann_duels import PLAYERS, STATIC_AGENTS, Batch, setup_for

LEARNING = (
    judging.struggles,
    judging.wins_consistently,
    judging.improves,
    judging.reaches_fitness,
    judging.finds_tactics,
)


def batch(wins, favourite=0):
    """A made-up batch, in which the agent wins the duels for which ``wins`` is true."""
    duels = [
        {"winner": "opponent" if wins(duel) else "player", "fitness": 0.8 if wins(duel) else 0.2}
        for duel in range(100)
    ]
    return Batch(duels, {str(rule): float(rule // 4 == favourite) for rule in range(20)})


def test_the_learning_verdicts_follow_the_results():
    learning = [batch(lambda duel: duel >= 30)] * 20
    forgetting = [batch(lambda duel: duel < 30, favourite=number % 5) for number in range(20)]
    assert [judge(learning, "").verdict for judge in LEARNING] == ["holds"] * 5
    assert [judge(forgetting, "").verdict for judge in LEARNING] == ["does not hold"] * 5


def test_an_agent_that_wins_by_chance_is_not_said_to_learn():
    def by_chance(chance):
        rules = [Rule(str(number), lambda _: True) for number in range(14)]
        agent = DynamicScripting(rules, chance.getrandbits(32), LearningParameters(4))
        results = [chance.random() < 0.5 for _ in range(100)]
        for won in results[::4]:
            agent.learn(agent.draw_script(), 0.5, won)
        return Batch(batch(results.__getitem__).duels, agent.weights)

    chance = random.Random(3)
    pool = [by_chance(chance) for _ in range(150)]
    for judge in (judging.finds_tactics, judging.improves):
        verdicts = [judge(chance.sample(pool, 30), "").verdict for _ in range(40)]
        assert verdicts.count("holds") <= 2


def test_the_scaling_verdicts_follow_the_results():
    always, half = [batch(lambda _: True)] * 5, [batch(lambda duel: duel % 2)] * 5
    played = {("learning", "novice"): always, ("clipping", "novice"): always}
    played |= {("culling", "novice"): half} | {("adaptive", name): half for name in PLAYERS}
    assert judging.holds_back(played, "culling").verdict == "holds"
    assert judging.holds_back(played, "clipping").verdict == "unclear"
    assert judging.keeps_even(played).verdict == "holds"
    assert judging.keeps_even(played | {("adaptive", "expert"): always}).verdict == "does not hold"


def test_each_static_agent_has_four_rules_and_the_first_is_the_player_static():
    shipped = setup_for("learning", "static", 0).level.rulebase
    scripts = [setup_for("learning", name, 0).level.rulebase.static for name in STATIC_AGENTS]
    assert scripts[0] == shipped.static and len(set(scripts)) == 3
    known = {rule.name for rule in shipped.rules}
    assert all(len(known.intersection(script)) == 4 for script in scripts)
