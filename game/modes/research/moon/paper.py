"""The figures that the paper reports."""

from game.fighter.content.model_card import Kind
from game.fighter.content.state_names import AGENTS

BUDGET_MS = 165  # for one decision
PAPER_HP = 400
PAPER_RATERS, PAPER_PARTICIPANTS = 43, 20

# Table 3, in the order of STATES, and the appendix's mean iterations.
PAPER_ACCURACY: dict[Kind, tuple[float, ...]] = {
    "logistic": (0.692, 0.667, 0.663, 0.718),
    "svm": (0.695, 0.675, 0.679, 0.724),
    "lightgbm": (0.715, 0.694, 0.684, 0.722),
    "forest": (0.611, 0.691, 0.683, 0.731),
}
PAPER_BASELINE = (0.533, 0.537, 0.533, 0.535)
PAPER_ITERATIONS = dict(zip(AGENTS, (1158, 1132, 1115, 1097, 1022), strict=True))
# Section 6.1: the share of attacks with the state low, and with it high, where the text gives it.
PAPER_ATTACKS = {
    "challenge": "48% when low; fewer when high",
    "competence": "17% when low, 48% when high",
    "valence": "33% when low, 59% when high",
    "flow": "6% when low, 51% when high",
}
