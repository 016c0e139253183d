"""What the controller says of each decision. Nothing here affects one.

A sentence may be read while the game goes on, so it speaks of the lead in the past.
"""

from ddalib.controller.evidence import DREW, LOST, WON

# Chosen by eye.
TIED_LEAD = 0.03  # a smaller lead is described as a tie
NOTICED_MOVE = 0.015  # and a smaller move within a round as none
SHOWN_STEP = 0.005  # a smaller step between rounds is lost in rounding

_RESULTS = {WON: "won", DREW: "drew", LOST: "lost"}


def newcomer(strength: float) -> str:
    return f"I don't know you yet, so I start at strength {strength:.2f}."


def tied(start: float, chance: float) -> str:
    return (
        f"A moment ago it was close. At strength {start:.2f}, I put your chance of this round at "
        f"{chance:.0%}."
    )


def following(lead: float, start: float, strength: float) -> str:
    if lead > 0:
        standing, way, limit = f"A moment ago you led by {lead:.0%}", "harder", 1
    else:
        standing, way, limit = f"A moment ago you trailed by {-lead:.0%}", "easier", 0
    if strength - start > NOTICED_MOVE:
        return f"{standing}, so I press harder: strength {strength:.2f}."
    if start - strength > NOTICED_MOVE:
        return f"{standing}, so I ease off: strength {strength:.2f}."
    if strength == limit:
        return f"{standing}, and I cannot go any {way}."
    return f"{standing}. I stay near strength {strength:.2f}."


def learnt(sign: int, skill: float, before: float, after: float) -> str:
    moves = "stays at" if abs(after - before) < SHOWN_STEP else f"goes from {before:.2f} to"
    return (
        f"You {_RESULTS[sign]} that round. Your skill looks like {skill:.2f}, so starting "
        f"strength {moves} {after:.2f}."
    )


def ignored(strength: float) -> str:
    return (
        f"You hardly played that round, so it does not show your skill. I stay at {strength:.2f}."
    )
