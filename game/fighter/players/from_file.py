"""A player from a user's file, which is asked for a move whenever it is free to start one."""

from game.core.match.seats import FileRules
from game.fighter.rules import array_fields
from game.fighter.rules.rounds import FighterRules
from game.fighter.rules.state import body
from game.fighter.snapshot import Command
from game.fighter.view import Move, View


def _understand(answer: object, view: View) -> Command | None:
    if answer is None:
        return array_fields.NOTHING
    return answer.row if isinstance(answer, Move) and answer in view.moves else None


def _is_free(rules: FighterRules, side: int) -> bool:
    return rules.is_ready(side) and not body(rules.state, side).left


FILE_PLAYER = FileRules("one of view.moves, or None", _understand, array_fields.NOTHING, _is_free)
