"""A player from a user's file. It is asked five times a second, and obeyed at once."""

from pydantic import TypeAdapter, ValidationError

from game.core.match.seats import FileRules
from game.moba.rules.rounds import MobaRules
from game.moba.snapshot import KEEP, Command
from game.moba.view import View

ACT_EVERY_TICKS = 4
_CHECKER = TypeAdapter(Command)


def _understand(answer: object, view: View) -> Command | None:
    if answer is None:
        return KEEP
    if not isinstance(answer, Command):
        return None
    try:
        command = _CHECKER.validate_python(answer)
    except ValidationError:
        return None
    return command if command.is_sane else None


def _is_due(rules: MobaRules, side: int) -> bool:
    return rules.world.tick % ACT_EVERY_TICKS == 0


FILE_PLAYER = FileRules(
    "None, or a game.moba.snapshot.Command with a known order and points on the map",
    _understand,
    KEEP,
    _is_due,
)
