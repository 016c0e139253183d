"""The two seats of a match. A person, a script, a user's file or an engine can sit in either."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from game.core.plugins.user_code import UserCode

PLAYER, OPPONENT = 0, 1

_Rules = TypeVar("_Rules", contravariant=True)
_Command = TypeVar("_Command", covariant=True)


class Seat(Protocol[_Rules, _Command]):
    """Gives one side's command on each tick, from no more than that side could know."""

    def command(self, rules: _Rules, /) -> _Command:
        """Return the command for the coming tick."""


@dataclass(frozen=True)
class FileRules(Generic[_Rules, _Command]):
    """How a game hears a user's class.

    Attributes:
        wanted: What ``act`` must return, in words.
        understand: Takes an answer and the view, and gives the command, or ``None`` for nonsense.
        idle: The command on a tick when it is not asked.
        is_asked: Takes the rules and a side, and says whether to ask the class on this tick.
    """

    wanted: str
    understand: Callable[[Any, Any], _Command | None]
    idle: _Command
    is_asked: Callable[[_Rules, int], bool] = lambda rules, side: True


class FileSeat:
    """A user's class with ``act(view)``."""

    def __init__(self, user_code: UserCode, heard: FileRules[Any, Any], side: int = PLAYER) -> None:
        self._user_code, self._heard, self._side = user_code, heard, side

    def command(self, rules: Any, /) -> Any:
        heard = self._heard
        if not heard.is_asked(rules, self._side):
            return heard.idle
        view = rules.view(self._side)
        answer = self._user_code.act(view)
        if (command := heard.understand(answer, view)) is None:
            raise self._user_code.wrong_answer(answer, heard.wanted)
        return command
