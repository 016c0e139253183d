from game.fighter.rules import array_fields
from game.fighter.rules.state import Body


def test_python_and_compiled_code_agree_on_the_layout():
    shot = [f"shot_{name}" for name in array_fields.SHOT.names]
    assert list(Body._fields) == [*array_fields.FIGHTER.names[:-1], *shot]
