"""Simulated raters. They answer by the rule below, which is made up and says nothing of people.

A rater's feeling on a scale is the weighted sum of a round's measures, each in standard units,
plus a lasting bias of their own and a passing mood. Each item reports it with a little more noise.
"""

import random
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.core.match.runner import Match
from game.core.match.seeds import derive
from game.fighter.content.state_names import FEATURES, RATING_ROUNDS
from game.fighter.entry import GAME
from game.fighter.opponent.player_state.summary import round_frames
from game.fighter.rules import array_fields
from game.lab.batch import run_all
from game.modes.research.collecting import (
    StudyMatch,
    rating_fields,
    rating_opponent,
    rating_setup,
    study_setup,
)
from game.modes.research.designs import OVERALL, Design
from game.modes.research.pools.pool import Pool
from game.modes.research.questionnaires import (
    FOR_RATING,
    SHIPPED,
    Questionnaire,
    load_questionnaire,
)
from game.modes.research.ratings import Rating, rating_of
from game.modes.research.studies import Enrolment

Rule = Mapping[str, Mapping[str, float]]

RULE: Rule = {
    "challenge": {"lead": -0.5, "hurt": 0.3, "threat": 0.3},
    "competence": {"lead": 0.5, "hurting": 0.6},
    "valence": {"bustle": 0.9, "hurt": -0.7},
    "flow": {"gap": -0.6, "distance": -0.7},
    OVERALL.scale: {"hurting": 0.4, "bustle": 0.4, "gap": -0.4},
}
# Each measure's mean and standard deviation over rating mode's rounds, roughly.
USUAL = {
    "lead": (40, 150),
    "gap": (140, 75),
    "hurt": (0.15, 0.12),
    "hurting": (0.18, 0.08),
    "threat": (0.16, 0.12),
    "bustle": (0.23, 0.15),
    "leaping": (0.045, 0.035),
    "distance": (165, 40),
}
# Standard deviations: a rater's weights as a share of the rule's, then the rest in standard units.
TASTE, BIAS, MOOD, ITEM_NOISE = 0.25, 0.4, 0.4, 0.4
UNITS_ACROSS_THE_SCALE = 5
STYLES = ("skill", "skill", "brawler", "zoner", "turtle", "tactician")
SKILLS = (0.1, 0.9)


def measures(frames: NDArray[Any]) -> dict[str, float]:
    """What the raters care about, as means over a round's sampled frames."""
    column = dict(zip(FEATURES, frames.T, strict=True))

    def struck(side: str) -> NDArray[np.bool_]:
        return np.isin(
            column[f"{side}_action"], (array_fields.HIT, array_fields.HIT_LOW, array_fields.TUMBLE)
        )

    values = {
        "lead": column["hp_difference"],
        "gap": abs(column["hp_difference"]),
        "hurt": struck("player"),
        "hurting": struck("opponent"),
        "threat": column["opponent_attack_type"] > 0,
        "bustle": (column["opponent_x_speed"] != 0) & ~struck("opponent"),
        "leaping": (column["opponent_y"] > 0) & ~struck("opponent"),
        "distance": column["x_distance"],
    }
    return {name: float(np.mean(each)) for name, each in values.items()}


def feeling(weights: Mapping[str, float], measured: Mapping[str, float]) -> float:
    """The rule for one scale, in standard units, without any rater's noise."""
    terms = []
    for name, weight in weights.items():
        mean, deviation = USUAL[name]
        terms.append(weight * (measured[name] - mean) / deviation)
    return sum(terms)


class Rater:
    """One simulated participant. ``player`` names the simulated player who fights for them."""

    def __init__(self, seed: int, number: int, rule: Rule = RULE) -> None:
        self.seed = derive(seed, "rater", number)
        self.code = "{:04X}-{:04X}".format(*divmod(self.seed, 2**16))
        self._chance = chance = random.Random(self.seed)
        self.player = f"{STYLES[number % len(STYLES)]}:{chance.uniform(*SKILLS):.2f}"
        self._weights = {
            scale: {name: weight * chance.gauss(1, TASTE) for name, weight in weights.items()}
            for scale, weights in rule.items()
        }
        self._biases = {scale: chance.gauss(0, BIAS) for scale in rule}

    def answer(self, asked: Questionnaire, measured: Mapping[str, float]) -> tuple[int, ...]:
        """Fill in a questionnaire. On a scale that the rule lacks, the answers are noise."""
        chance, answers = self._chance, []
        felt = {
            scale: feeling(self._weights.get(scale, {}), measured)
            + chance.gauss(self._biases.get(scale, 0), MOOD)
            for scale in asked.scales
        }
        for item in asked.items:
            said = chance.gauss(felt[item.scale], ITEM_NOISE)
            if item.reversed:
                said = -said
            place = 0.5 + said / UNITS_ACROSS_THE_SCALE
            answers.append(1 + round((asked.points - 1) * min(1.0, max(0.0, place))))
        return tuple(answers)

    def rate(self, match: Match, asked: Questionnaire, **fields: Any) -> Rating:
        """Rate a match, of which they remember only the last round."""
        rules: Any = match.rules
        answers = self.answer(asked, measures(round_frames(rules)))
        uid = f"{self._chance.getrandbits(64):016x}"
        return rating_of(
            match, uid=uid, participant=self.code, questionnaire=asked, answers=answers, **fields
        )


def simulate_ratings(
    raters: int, seed: int, rounds: int = RATING_ROUNDS, rule: Rule = RULE
) -> Pool:
    """Put simulated raters through rating mode."""
    jobs = [(Rater(seed, number, rule), rounds) for number in range(raters)]
    results = run_all(_rate_rounds, jobs, "Simulated raters")
    return Pool(simulated=True, ratings=tuple(each for own in results for each in own))


def simulate_study(design: Design, raters: int, seed: int) -> Pool:
    """Put simulated raters through a study, for a dry run of its report."""
    jobs = [(Rater(seed, number), design, number % design.rows) for number in range(raters)]
    results = run_all(_take_part, jobs, "Simulated participants")
    ratings = tuple(each for _, own in results for each in own)
    return Pool(simulated=True, ratings=ratings, enrolments=tuple(each for each, _ in results))


def _rate_rounds(rater: Rater, rounds: int) -> list[Rating]:
    asked, ratings = load_questionnaire(str(SHIPPED / f"{FOR_RATING}.yaml")), []
    for done in range(rounds):
        opponent, seed = rating_opponent(rater.code, done), derive(rater.seed, done)
        match = Match(rating_setup(opponent, GAME.settings(), seed, rater.player))
        match.play_round()
        ratings.append(rater.rate(match, asked, opponent=opponent, **rating_fields(match)))
    return ratings


def _take_part(rater: Rater, design: Design, row: int) -> tuple[Enrolment, list[Rating]]:
    enrolment, ratings = Enrolment(participant=rater.code, design=design, square_row=row), []
    for position in range(design.matches):
        setup = study_setup(enrolment, position, derive(rater.seed, position), rater.player)
        match, kept = Match(setup), StudyMatch(enrolment, position, setup)
        for _ in range(design.rounds):
            match.play_round()
            kept.note_round(match)
        ratings.append(rater.rate(match, design.questionnaire, **kept.fields()))
    size, rankings = len(design.engines), []
    for start in range(0, design.matches, size):
        liked = sorted(ratings[start : start + size], key=lambda each: -each.scores[OVERALL.scale])
        rankings.append(tuple(rating.opponent for rating in liked))
    return enrolment.model_copy(update={"rankings": tuple(rankings), "noticed": "unsure"}), ratings
