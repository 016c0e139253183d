"""Names for the integers that compiled code works on.

A *state* is one flat array, so that the search can copy it; ``tick.fight_of`` reads it as
a ``FIGHT``. A *table* is another, read as ``RULES``. Distances are in arena units, with ``x`` from
the left wall and ``y`` up from the floor. Speeds are per tick.
"""

import numpy as np

from game.fighter.content.move_file import MAX_ROWS

# The first rows of every move table, in the order of ``move_file.CONDITIONS``.
IDLE, LANDING, HIT, HIT_LOW, BLOCK, BLOCK_LOW, TUMBLE, DOWN = range(8)
BLOCKING = (BLOCK, BLOCK_LOW)
NOTHING = IDLE  # the command that asks for nothing

# A move's ``guards`` and an attack's ``stopped_by`` are sums of these.
HIGH_GUARD, LOW_GUARD, AIR_GUARD = 1, 2, 4

# How the last attack to touch a fighter found it: doing anything else, starting an attack,
# recovering from one, breaking free of a throw, or in armour.
PLAINLY, COUNTERED, PUNISHED, ESCAPED, ARMOURED = range(5)
FULL_POWER = 100

# What a fighter sees the other doing. A habit is what it does next, by situation and distance.
# The ranges follow the standard moves' reach, and the length of memory is a judgement.
NEUTRAL, HIGH_COMING, LOW_COMING, THROW_COMING, OPEN, JUMPING, SHOOTING, FLOORED = range(8)
SITUATIONS = 8
RANGES = (105, 150, 210, 340)  # throws, punches, kicks, lunges; then far, and then in the air
CONTEXTS = SITUATIONS * (len(RANGES) + 2)
HABIT_MEMORY = 16
FULL_TRUST = 100


def _integers(names: str) -> list[tuple[str, str]]:
    return [(name, "i4") for name in names.split()]


# ``move`` is the row that fired it, or NOTHING while there is no shot in flight.
SHOT = np.dtype(_integers("move x y vx vy life"))

# ``age`` counts the ticks of ``move``, or of an announcement, and ``left`` those to come.
# ``connected`` is the age at which it struck; ``may_cancel`` is set for the one tick after.
# ``combo`` counts hits taken without recovering. ``struck_by`` is the last attack to touch it, with
# ``struck_at`` ticks left, when it was doing ``struck_in`` and was ``caught`` so. ``held`` is the
# throw or flurry that has hold of it, and ``intent`` the move that it is announcing. Its blows do
# ``power`` per cent of their damage.
FIGHTER = np.dtype(
    [
        *_integers("hp energy x y vx vy facing move age left"),
        *_integers("connected may_cancel combo struck_by struck_at"),
        *_integers("struck_in caught held intent power"),
        ("shot", SHOT),
    ]
)

# ``freeze`` is what is left of a hit-stop, a grab, a flurry or a super's flash. The clock runs on.
FIGHT = np.dtype([*_integers("ticks_left freeze"), ("player", FIGHTER), ("opponent", FIGHTER)])
STATE_SIZE = FIGHT.itemsize // 4

# An attack can hit from age ``startup`` until just before ``spent``. A fighter is driven at
# ``speed`` from age ``launch`` until just before ``halt``. A move that ``leaps`` may take over from
# one that is younger than its ``undecided``. Each hit does ``blow`` of the whole ``damage``. A
# signature move has the ``slot`` of the row that it replaces, and any other has its own. The rest
# are as in ``move_file.Move``.
MOVE = np.dtype(
    _integers(
        "ticks airborne yields cost rank cancels guards body invulnerable "
        "speed lift launch halt leaps undecided grabs flash "
        "startup spent near far low high exposed stopped_by warning "
        "damage chip stun block_stun push knock_up hit_stop shot_speed shot_drop shot_life "
        "hits blow armour breakable slot"
    )
)

# ``pools`` lists each side's moves that start on the ground, and those that start in the air, and
# ``owns`` marks them by row. ``habits`` holds the player's latest choices in each context, of which
# ``seen`` have been made. A playout draws the player's move from them ``trust`` times in a hundred.
RULES = np.dtype(
    [
        *_integers("width max_energy rows stand trust"),
        ("moves", MOVE, (MAX_ROWS,)),
        ("pool_sizes", "i4", (2, 2)),
        ("pools", "i4", (2, 2, MAX_ROWS)),
        ("owns", "i4", (2, MAX_ROWS)),
        ("seen", "i4", (CONTEXTS,)),
        ("habits", "i4", (CONTEXTS, HABIT_MEMORY)),
    ]
)
