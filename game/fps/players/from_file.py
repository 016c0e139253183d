"""How the answers of a player in a user's file become commands."""

import sys
from numbers import Real
from typing import Any

from game.core.match.seats import FileRules
from game.fps.rules.rounds import Duel
from game.fps.snapshot import Command


def _understand(answer: Any, view: object) -> Command | None:
    match answer:
        case None:
            return Command()
        case (Real(), Real(), Real(), gun, rocket) if _usable(*answer):
            forward, strafe = (min(1.0, max(-1.0, float(each))) for each in answer[:2])
            return Command(forward, strafe, float(answer[2]), bool(gun), bool(rocket))
    return None


def _usable(forward: float, strafe: float, turn: float, gun: object, rocket: object) -> bool:
    finite = all(abs(number) < sys.float_info.max for number in (forward, strafe, turn))
    # Compared as text, so that numpy's booleans pass too.
    return finite and all(str(trigger) in ("True", "False", "0", "1") for trigger in (gun, rocket))


FILE_PLAYER: FileRules[Duel, Command] = FileRules(
    "None or (forward, strafe, turn, gun, rocket): three numbers and two booleans",
    _understand,
    Command(),
)
