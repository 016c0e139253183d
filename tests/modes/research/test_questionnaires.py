import pytest

from game.core.errors import UserError
from game.modes.research.questionnaires import Question, Questionnaire, load_questionnaire


def test_reversed_items_are_turned_round():
    # Enjoyment is 6 and a reversed 1. Balance is 5, a reversed 2 and a reversed 7.
    scores = load_questionnaire("match").scores([6, 5, 1, 2, 7, 3])
    assert scores == {"enjoyment": 6.5, "balance": 4, "noticed": 3}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "title: A\nitems:\n  - {text: B, scale: c, reverse: yes}",
            "line 3.*Did you mean 'reversed'",
        ),
        ("title: A\npoints: 10\nitems: [{text: B, scale: c}]", "line 2.*2 to 9"),
        ("title: A\nitems: [{text: B, scale: c}, {text: b, scale: d}]", "twice"),
        ("title: A\nitems: []", "at least 1"),
    ],
)
def test_a_faulty_questionnaire_is_explained(tmp_path, text, message):
    (tmp_path / "own.yaml").write_text(text)
    with pytest.raises(UserError, match=message):
        load_questionnaire(str(tmp_path / "own.yaml"))


def test_a_reversed_item_is_turned_round_on_the_questionnaires_own_points():
    items = (Question(text="Hard", scale="a"), Question(text="Easy", scale="a", reversed=True))
    assert Questionnaire(title="t", points=5, items=items).scores([4, 1]) == {"a": 4.5}
