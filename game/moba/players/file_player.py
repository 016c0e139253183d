"""A player from a user's file. It is asked five times a second, and obeyed at once."""

from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from game.core.match.seats import FileRules
from game.moba.rules.rounds import MobaRules
from game.moba.snapshot import KEEP, Command
from game.moba.view import View

ACT_EVERY_TICKS = 4
_CHECKER = TypeAdapter(Command)


def _understand(answer: object, view: View) -> Command | None:
    with suppress(ValidationError):
        if isinstance(answer, Command) and (command := _CHECKER.validate_python(answer)).is_sane:
            return command
    return KEEP if answer is None else None


def _is_due(rules: MobaRules, side: int) -> bool:
    return not rules.world.tick % ACT_EVERY_TICKS


FILE_PLAYER = FileRules(
    "None, or a game.moba.snapshot.Command with a known order and points on the map",
    _understand,
    KEEP,
    _is_due,
)
