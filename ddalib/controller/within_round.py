"""Step 4: the move within a round.

It depends on the present lead alone. With no integral term, falling behind on purpose earns no help
that outlasts the deficit.
"""

from ddalib.controller.evidence import presence
from ddalib.controller.parameters import ControllerParameters
from ddalib.strength import Observation, clip

FIRST_GAIN_SHARES = (1.0, 0.5)  # a judgement: of `first_gain`, in a newcomer's first rounds


def strength_now(
    start: float, seen: Observation, rounds: int, parameters: ControllerParameters
) -> float:
    """The strength to play at, in a round begun at ``start`` after ``rounds`` others."""
    move = min(parameters.swing, parameters.gain * abs(seen.lead))
    if seen.lead <= 0:
        return clip(start - move * presence(seen.active))
    strength = start + move
    if rounds < len(FIRST_GAIN_SHARES):  # a newcomer starts low, so only a lead can be far wrong
        strength += parameters.first_gain * FIRST_GAIN_SHARES[rounds] * seen.lead
    return clip(strength)


def usual_move(so_far: float, latest: float, parameters: ControllerParameters) -> float:
    """A running mean of how far above its start a round is played, for step 3 to allow for."""
    latest = clip(latest, -parameters.swing, parameters.swing)
    return so_far + parameters.allowance * (latest - so_far)
