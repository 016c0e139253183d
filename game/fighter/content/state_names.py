"""The states, opponents, action groups and features of Moon et al. (2022). It loads no numba."""

STATES = ("challenge", "competence", "valence", "flow")
# What a high state is called on screen, after "you feel".
FEELINGS = dict(zip(STATES, ("challenged", "capable", "cheerful", "absorbed"), strict=True))
BASELINE = "hp"
AGENTS = (BASELINE, *STATES)

# Section 4.3: rating mode's opponents, by strength. Each participant meets each four times.
IDLE = "idle"
OPPONENTS = {IDLE: 0.0, "weak": 0.3, "middling": 0.5, "strong": 0.8}
RATING_ROUNDS = 16

# Section 4.1.
GROUPS = ("no_op", "out_of_control", "move", "guard", "normal_attack", "special_attack")

# Table 2, in the order in which features.py writes it.
COMMON = ("x_distance", "y_distance", "hp_difference")
CHARACTER = (
    *("x", "y", "facing", "state", "action", "x_speed", "y_speed"),
    *("hp", "energy", "approaching", "ticks_to_neutral"),
)
ATTACK = (
    *("type", "hit_damage", "guard_damage", "x_knock_back", "y_knock_back"),
    *("x_distance", "y_distance", "x_speed", "y_speed"),
)
FIGHTER = (
    *CHARACTER,
    *(f"{blow}_{name}" for blow in ("attack", "projectile") for name in ATTACK),
    "projectiles",
)
FEATURES = (*COMMON, *(f"{side}_{name}" for side in ("player", "opponent") for name in FIGHTER))
