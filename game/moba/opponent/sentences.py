"""What the opponent says of each decision, in a player's words. Nothing here affects one.

To a player, *level* is a hero's. An opponent level goes by its name, or is a *step* on the ladder.
"""

from ddalib.controller.sentences import TIED_LEAD
from ddalib.strength import Winner
from game.core.plurals import times

# Chosen by eye: up to the first a lead is described as small, and from the second as large.
SMALL_LEAD, LARGE_LEAD = 0.15, 0.5

RESULTS = {"player": "You won", "opponent": "You lost", "draw": "We drew"}
RIVAL = "I play my own way for the whole match, whoever is ahead."


def standing(lead: float) -> str:
    """Who was ahead. The words stay on screen for seconds, in which that may change."""
    if abs(lead) <= TIED_LEAD:
        return "It was close"
    side = "ahead" if lead > 0 else "behind"
    if abs(lead) <= SMALL_LEAD:
        return f"You were a little {side}"
    return f"You were far {side}" if abs(lead) >= LARGE_LEAD else f"You were {side}"


def unchanging(name: str) -> str:
    return f"I stay at {name} for the whole match, whoever is ahead."


def opening(name: str, knows_player: bool) -> str:
    if knows_player:
        return f"From what I know of you, I start at {name}."
    return f"I don't know you yet, so I start at {name}."


def stepping(lead: float, step: int, name: str) -> str:
    """A step against the lead can only be one back toward where the match began."""
    if _follows(lead, step):
        return f"{_lately(lead)}, so I step {_way(step)} to {name}."
    return f"{_lately(lead)}. I step back {_way(step)} to {name}."


def waiting(lead: float, step: int, name: str) -> str:
    back = "" if _follows(lead, step) else "back "
    return f"{_lately(lead)}. If that lasts, I will soon step {back}{_way(step)} from {name}."


def staying(lead: float, name: str, index: int, top: int) -> str:
    if lead > TIED_LEAD and index == top:
        return f"{_lately(lead)}, and {name} is the best that I can play."
    if lead < -TIED_LEAD and index == 0:
        return f"{_lately(lead)}, and {name} is as gentle as I get."
    return f"{_lately(lead)}. For now I stay at {name}."


def obeying(step: int, name: str) -> str:
    """What follows the sentence of an engine from a file."""
    return f"I step {_way(step)} to {name}." if step else f"I am at {name}."


def learnt(winner: Winner, step: int, name: str) -> str:
    """``step`` is how far above this match's start the next one's will be."""
    if not step:
        return f"{RESULTS[winner]}. Next time I start at {name} again."
    return f"{RESULTS[winner]}. Next time I start {'higher' if step > 0 else 'lower'}, at {name}."


def learnt_nothing(name: str) -> str:
    return f"You hardly played, so I learnt nothing about you. Next time I start at {name}."


def checked(alpha: float, beta: float, step: int, name: str) -> str:
    """The switcher's sentence. It gives a reason for staying only where the paper's rule does."""
    if alpha == 0:
        gains = "Neither of us gained more points since I last looked"
    else:
        gains = f"{'You' if alpha > 0 else 'I'} gained more points since I last looked"
    if step:
        return f"{gains}, so I step {_way(step)} to {name}."
    if alpha == 0:
        return f"{gains}, so I stay at {name}."
    if abs(alpha) < beta:
        return f"{gains}, but too few to move me from {name}."
    if (name, alpha > 0) == ("hard", True):
        return f"{gains}, but hard is the best that I can play."
    if (name, alpha > 0) == ("easy", False):
        return f"{gains}, but easy is as gentle as I get."
    return f"{gains}, but I stay at {name}."


def forgetting(switches: int) -> str:
    changed = f"changed step {times(switches)}" if switches else "never changed step"
    return f"I {changed}. I remember nothing, so next time I start at regular again."


def _lately(lead: float) -> str:
    return f"A moment ago {standing(lead).lower()}"


def _way(step: int) -> str:
    return "up" if step > 0 else "down"


def _follows(lead: float, step: int) -> bool:
    return lead > TIED_LEAD if step > 0 else lead < -TIED_LEAD
