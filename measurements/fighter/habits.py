"""How the fighter's opponent behaves, read from the rules' log alone."""

from collections import Counter
from typing import cast

import numpy as np

from game.core.match.runner import Match
from game.fighter.rules import array_fields
from game.fighter.rules.rounds import FighterRules
from game.fighter.rules.state import starts, tracks

# Each heading, and what is counted under it as a share of the opponent's attacks.
OF_ATTACKS = {"Air": "air", "Low": "low", "Throws": "throw", "Shots": "shot", "Chained": "chained"}
FORMATS = dict.fromkeys((*OF_ATTACKS, "Guarding"), ".0%") | {"Tells": ".1f"}


def habits(match: Match, rounds: int) -> dict[str, float]:
    """Play some rounds. Returns shares of its attacks and its time, and its tells in a round."""
    rules, counts = cast(FighterRules, match.rules), Counter[str]()
    guards = [row for row, move in enumerate(rules.moves) if move.group == "guard"]
    guards += [array_fields.BLOCK, array_fields.BLOCK_LOW]
    for _ in range(rounds):
        match.play_round()
        player, opponent = tracks(rules.log[: rules.now + 1])
        counts["ticks"] += rules.now
        counts["guarding"] += int(np.isin(opponent["move"], guards).sum())
        hurt_in_a_chain = (np.diff(player["hp"]) < 0) & (player["combo"][1:] > 1)
        counts["chained"] += int(hurt_in_a_chain.sum())
        for move in map(match.setup.level.move_at, starts(opponent).tolist()):
            if not (move and move.damage):
                continue
            counts["attacks"] += 1
            counts["tells"] += move.armour > 0
            if move.stance == "air":
                counts["air"] += 1
            elif move.shot:
                counts["shot"] += 1
            else:
                counts[move.height] += 1
    shares = {heading: counts[kind] / counts["attacks"] for heading, kind in OF_ATTACKS.items()}
    return shares | {
        "Guarding": counts["guarding"] / counts["ticks"],
        "Tells": counts["tells"] / rounds,
    }
