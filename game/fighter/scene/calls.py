"""The words that open and close a round."""

from typing import NamedTuple

from game.core.match.seats import OPPONENT, PLAYER
from game.fighter.scene.costumes import costumes_for, names_for
from game.fighter.snapshot import Snapshot
from game.shell.match.presentation import Context, Frame
from game.shell.ui import theme
from game.shell.ui.theme import Colour

# The timing was chosen by eye.
FIGHT_CALL_SHARE = 0.62  # of the intro passes before "Fight!"
# The last blow is held, and seen alone, before anything is said of it.
FINAL_HOLD_S, WINNER_S = 0.6, 1.9
LONGEST_BANNER_NAME = 9


class Call(NamedTuple):
    """A banner and its sound. ``since_s`` is the time within the phase at which it begins."""

    words: str
    colour: Colour
    sound: str
    since_s: float = 0.0
    line: str = ""


def call_for(frame: Frame, context: Context) -> Call | None:
    if frame.phase == "intro":
        return _opening(frame, context)
    if frame.phase == "outro":
        if frame.phase_s >= WINNER_S:
            return _winner(frame.snapshot, context)
        call = _ending(frame.snapshot, context)
        return call if frame.phase_s >= call.since_s else None
    return None


def _opening(frame: Frame, context: Context) -> Call:
    game, snapshot, rival = context.game, frame.snapshot, context.rival
    line = f"{rival.title}: “{rival.line}”" if rival and not snapshot.round else ""
    fight_s = game.intro_s * FIGHT_CALL_SHARE
    if frame.phase_s >= fight_s:
        return Call("FIGHT!", theme.ACCENT, "fight", fight_s, line)
    is_final = context.human and game.wins_needed and snapshot.round + 1 == game.rounds_per_match
    words = "FINAL ROUND" if is_final else f"ROUND {snapshot.round + 1}"
    return Call(words, theme.TEXT, "round", 0.0, line)


def _ending(snapshot: Snapshot, context: Context) -> Call:
    least, most = sorted(fighter.hp for fighter in snapshot.fighters)
    if least:
        return Call("TIME", theme.ACCENT, "round")
    blows = (context.level.move_at(event.move) for event in snapshot.events if event.kind == "hit")
    if most == 0:
        words = "DOUBLE K.O."
    elif most == context.level.max_hp:
        words = "PERFECT"
    elif any(move and move.is_super for move in blows):
        words = "SUPER K.O."
    else:
        words = "K.O."
    return Call(words, theme.ACCENT, "knockout", FINAL_HOLD_S)


def _winner(snapshot: Snapshot, context: Context) -> Call:
    left, right = snapshot.fighters
    if left.hp == right.hp:
        return Call("DRAW", theme.TEXT, "round", WINNER_S)
    side = PLAYER if left.hp > right.hp else OPPONENT
    versus = context.level.pair is not None
    name, costume = names_for(context)[side], costumes_for(context)[side]
    shown = name if len(name) <= LONGEST_BANNER_NAME else costume.name
    is_yours = context.human and side == PLAYER and not versus
    words = "YOU WIN" if is_yours else f"{shown.upper()} WINS"
    won, lost = snapshot.wins[side], snapshot.wins[1 - side]
    decided = context.human and won == context.game.wins_needed and won > lost
    line = f"{name} takes the match, {won}–{lost}" if decided else ""
    sound = "win" if side == PLAYER or versus else "lose"
    return Call(words, costume.colour, sound, WINNER_S, line)
