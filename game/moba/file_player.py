"""A player from a user's file."""

from pydantic import TypeAdapter, ValidationError

from game.core.contracts import PlayerContext
from game.core.outside import Outside
from game.moba.rules import MobaRules
from game.moba.snapshot import KEEP, PLAYER, Command

ACT_EVERY_TICKS = 4


class FilePlayer:
    """Asks ``act(view)`` five times a second, and carries out the answer at once."""

    def __init__(self, outside: Outside, context: PlayerContext) -> None:
        self._outside = outside
        self._checker = TypeAdapter(Command)

    def command(self, rules: MobaRules) -> Command:
        if rules.world.tick % ACT_EVERY_TICKS:
            return KEEP
        answer = self._outside.act(rules.view(PLAYER))
        if answer is None:
            return KEEP
        try:
            command = self._checker.validate_python(answer) if isinstance(answer, Command) else None
        except ValidationError:
            command = None
        if command is None or not command.is_sane:
            wanted = (
                "None, or a game.moba.snapshot.Command with a known order and points on the map"
            )
            raise self._outside.wrong_answer(answer, wanted)
        return command
