import json
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ddalib.dynamic_scripting import (
    DynamicScripting,
    LearningParameters,
    Rule,
    Scaling,
    duel_fitness,
    simple_fitness,
    weight_change,
)
from ddalib.script_scaling import HighFitnessPenalising, TopCulling, WeightClipping

USUAL = LearningParameters()


def always(state):
    return True


def rulebase(names="abcdefghijklmn", scaling=None, parameters=USUAL, **weights):
    scripting = DynamicScripting([Rule(name, always) for name in names], 1, parameters, scaling)
    scripting.weights.update(weights)
    return scripting


def names(script):
    return {rule.name for rule in script}


def test_the_slides_fitness_example_is_three_quarters():
    assert simple_fitness(0.5, 1) == 0.75


def test_the_slides_blizzard_is_used_59_percent_of_the_time_and_crush_41():
    rules = [
        Rule("blizzard", lambda state: "arctic" in state),
        Rule("crush", lambda state: "bigger" in state),
        Rule("shoot", lambda state: "in range" in state),
    ]
    scripting = DynamicScripting(rules, parameters=LearningParameters(script_size=3))
    scripting.weights.update(blizzard=50, crush=35, shoot=215)
    used = Counter(scripting.select(rules, {"arctic", "bigger"}).name for _ in range(10_000))
    assert set(used) == {"blizzard", "crush"}
    assert used["blizzard"] / 10_000 == pytest.approx(50 / 85, abs=0.015)


def test_the_priority_policy_takes_the_highest_rule_that_applies_whatever_its_weight():
    rules = [Rule("a", always, priority=1), Rule("b", always, priority=2)]
    rules += [Rule("c", bool, priority=3), Rule("d", bool)]
    scripting = DynamicScripting(rules)
    scripting.weights.update(a=399, b=1, c=0, d=0)
    assert {scripting.select(rules, False, "priority").name for _ in range(50)} == {"b"}
    assert scripting.select(rules, True, "priority").name == "c"
    assert scripting.select(rules[2:], False) is None


@pytest.mark.parametrize(
    ("health", "damage", "duration", "won", "expected"),
    [(0.5, 1, 0.25, True, 0.75), (0, 0.5, 0.25, False, 0.25), (1, 1.8, 0, True, 1)],
)
def test_duel_fitness_rewards_quick_wins_and_slow_losses(health, damage, duration, won, expected):
    assert duel_fitness(health, damage, duration, won).value == pytest.approx(expected)


def test_a_win_rewards_the_script_evenly_and_the_unused_rules_pay():
    scripting = rulebase()
    changes = scripting.learn(scripting.rules[:4], 0.75, won=True)
    assert list(changes.values()) == pytest.approx([75] * 4 + [-30] * 10)
    assert weight_change(0.25, False, USUAL) == -52.5


def test_what_a_rule_at_its_floor_cannot_pay_falls_on_the_other_unused_rules():
    scripting = rulebase("abc", parameters=LearningParameters(script_size=1), b=10, c=190)
    scripting.learn(scripting.rules[:1], 1, won=True)
    assert scripting.weights == pytest.approx({"a": 200, "b": 0, "c": 100})


def test_scripts_are_drawn_by_weight_without_replacement():
    scripting = rulebase("abc", parameters=LearningParameters(script_size=2), a=200, b=50, c=50)
    scripts = [names(scripting.draw_script()) for _ in range(4000)]
    assert {len(script) for script in scripts} == {2}
    # Left out only if b and c come in either order: 2 × 1/6 × 1/5.
    assert sum("a" not in script for script in scripts) / 4000 == pytest.approx(1 / 15, abs=0.015)


@pytest.mark.parametrize(
    ("fitness", "won", "change"),
    [(0.35, True, 50), (0.7, True, 100), (0.85, True, -35), (1, True, -70), (0.35, False, -35)],
)
def test_penalising_rewards_most_at_its_peak_and_punishes_beyond(fitness, won, change):
    assert HighFitnessPenalising().change(fitness, won, USUAL) == pytest.approx(change)


@pytest.mark.parametrize(("won", "peak", "cap"), [(True, 0.65, 100), (False, 0.75, 1400)])
def test_a_streak_takes_each_limit_to_the_end_of_its_range(won, peak, cap):
    penalising, culling = HighFitnessPenalising(), TopCulling()
    for _ in range(40):
        penalising.adapt(won, 100, 1400)
        culling.adapt(won, 100, 1400)
    assert (penalising.peak, culling.cap) == (peak, cap)


def test_clipping_cuts_a_weight_to_the_lowered_cap():
    scripting = rulebase(scaling=WeightClipping(), a=350, b=0, c=0, d=50)
    scripting.learn(scripting.rules[:4], 1, won=True)
    assert scripting.weights["a"] == pytest.approx(360)
    assert scripting.culled == []


def test_culling_keeps_a_heavy_rule_out_until_its_weight_falls():
    scripting = rulebase(scaling=TopCulling(step=0), a=410, b=0, c=0, d=0, e=90)
    assert all("a" not in names(scripting.draw_script()) for _ in range(100))
    scripting.learn(scripting.rules[-4:], 1, won=True)
    assert any("a" in names(scripting.draw_script()) for _ in range(10))


def test_too_few_drawable_rules_are_made_up_from_the_lightest():
    scripting = rulebase("abcde", TopCulling(cap=100), a=140, b=130, c=120, d=105, e=5)
    assert names(scripting.draw_script()) == set("bcde")


@given(
    st.sampled_from([Scaling, HighFitnessPenalising, WeightClipping, TopCulling]),
    st.integers(4, 20),
    st.sampled_from([(0, 2000), (25, 400), (100, 100)]),
    st.floats(0, 400),
    st.lists(st.tuples(st.floats(0, 1), st.booleans()), max_size=60),
)
def test_weights_keep_their_sum_and_bounds_under_any_results(method, count, bounds, most, results):
    low, high = bounds
    parameters = LearningParameters(4, 100, low, high, most, 400 - most)
    scripting = rulebase([str(n) for n in range(count)], method(), parameters)
    for fitness, won in results:
        script = scripting.draw_script()
        assert len(names(script)) == 4
        scripting.learn(script, fitness, won)
        ceiling = min(high, scripting.scaling.cap) if method is WeightClipping else high
        assert sum(scripting.weights.values()) == pytest.approx(100 * count)
        assert all(low <= weight <= ceiling for weight in scripting.weights.values())


def test_it_learns_the_one_rule_that_wins():
    scripting, chance = rulebase(), random.Random(0)
    for _ in range(80):
        script = scripting.draw_script()
        won = chance.random() < (0.9 if "g" in names(script) else 0.2)
        scripting.learn(script, 0.8 if won else 0.2, won)
    assert max(scripting.weights, key=scripting.weights.get) == "g"


def test_saved_weights_carry_over_to_an_edited_rulebase():
    old = rulebase("abcde", TopCulling(cap=300), a=260, b=40, c=50, d=50)
    new = rulebase("abcdxy", TopCulling())
    new.load(json.loads(json.dumps(old.save())))
    assert new.weights == pytest.approx({"a": 260, "b": 40, "c": 50, "d": 50, "x": 100, "y": 100})
    assert new.scaling.cap == 300


@pytest.mark.parametrize("rules", ["abc", "abca"])
def test_a_rulebase_needs_four_distinct_rules(rules):
    with pytest.raises(ValueError, match="distinct"):
        rulebase(rules)
