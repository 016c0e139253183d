import re

import pytest

from game.core.errors import UserError
from game.core.files.paths import SHIPPED
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fps.content.rulebase import ACTION_NAMES, CONDITION_NAMES
from game.fps.entry import GAME
from game.fps.level import RULEBASES, load_level
from game.fps.opponent.rule_actions import Actions
from game.fps.opponent.rule_conditions import CONDITIONS
from game.fps.settings import FpsSettings
from tests.fps.staging import STANDARD

RULES = (RULEBASES / "standard.yaml").read_text(encoding="utf-8")


def test_the_standard_rulebase_has_fourteen_rules_that_each_do_something_else():
    rules = STANDARD.rulebase.rules
    assert len(rules) == len({rule.do for rule in rules}) == 14


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[rocket_incoming]", "[rocket_incomming]", "Did you mean 'rocket_incoming'"),
        ("do: dodge", "do: fly", "Unknown action 'fly'"),
        ("name: Snipe", "name: charge", "'charge' is taken"),
        ("Restock, Hunt]", "Restock, Nap]", "Unknown rule 'Nap'"),
        ("Restock, Hunt]", "Restock, restock]", "names a rule twice"),
        ("[low_bullets]", "[hurt], unless: [hurt]", "can never apply"),
    ],
)
def test_a_faulty_rulebase_is_refused_with_its_line(tmp_path, old, new, message):
    (tmp_path / "r.yaml").write_text(RULES.replace(old, new))
    with pytest.raises(UserError, match=rf"line \d+.*{message}"):
        load_level(FpsSettings(rulebase=str(tmp_path / "r.yaml")), None)


def test_a_teachers_own_rule_is_drawn_and_fires(tmp_path):
    added = "rules:\n  - {name: Stock up, when: Ammo ready, do: fetch-ammo, priority: 9}\n"
    (tmp_path / "r.yaml").write_text(RULES.replace("rules:\n", added))
    own = FpsSettings(rulebase=str(tmp_path / "r.yaml"), duel_s=10)
    match, fired = Match(prepare(GAME, own, engine="learning", player="expert")), set()
    for _ in range(10):
        match.play_round()
        fired |= {each.explanation.detail["arena"]["firing"] for each in match.history.moments}
    assert "Stock up" in fired
    assert sum(match.engine.scripting.weights.values()) == pytest.approx(1500)


def test_a_rule_can_be_appended_to_the_standard_rulebase_as_the_exercise_says(tmp_path):
    pages = (SHIPPED / "docs" / "exercises.md").read_text(encoding="utf-8")
    line = re.search(r"- \{name: Lucky charm.*?\}", pages)[0]
    (tmp_path / "r.yaml").write_text(f"{RULES}  {line}\n")
    rules = load_level(FpsSettings(rulebase=str(tmp_path / "r.yaml")), None).rulebase.rules
    assert (len(rules), rules[-1].name) == (15, "Lucky charm")


def test_the_opponent_gives_a_meaning_to_every_word_of_a_rule_and_to_no_other():
    assert set(CONDITION_NAMES) == set(CONDITIONS)
    assert set(ACTION_NAMES) == {name for name in vars(Actions) if not name.startswith("_")}
