"""One tick of a fight, compiled. The match and the search both run this code and no other.

The search runs it fifty million times a second, which explains three habits. The busiest tests are
joined by ``|`` and ``&``, which take no branch. An index is unsigned, so that it is not checked for
counting from the end. And a function is always given integers of one width, to be compiled once.
"""

from typing import Any

from numba import int32, int64, uint32, uint64

from ddalib.compiling import inlined
from ddalib.mcts import Integers
from game.core.match.seats import OPPONENT, PLAYER
from game.fighter.content.move_file import FIRST_MOVE
from game.fighter.level import CROUCHING_HEIGHT, HALF_WIDTH
from game.fighter.rules.array_fields import (
    ARMOURED,
    BLOCK,
    BLOCK_LOW,
    COUNTERED,
    DOWN,
    ESCAPED,
    FIGHT,
    FULL_POWER,
    HIT,
    HIT_LOW,
    IDLE,
    LANDING,
    NOTHING,
    PLAINLY,
    PUNISHED,
    RULES,
    TUMBLE,
)
from game.fighter.rules.compiling import as_struct, compiled

Struct = Any  # named fields within an array, as array_fields.py lays them out

# The feel of the game, chosen by eye.
GRAVITY = 1
FRICTION = 1
SPACING = 88  # the closest that two fighters can stand
CLEARANCE = 110  # one who is this much higher passes over the other
ENERGY_EVERY_TICKS = 16
DEALT_PER_ENERGY, TAKEN_PER_ENERGY = 2, 3  # the damage that earns a point of energy
CANCEL_TICKS = 9
# Each hit of a combo does less and stuns for less, and the last floors, so none is endless.
COMBO_DAMAGE_PERCENT = 15
COMBO_STUN_TICKS = 2
LONGEST_COMBO = 4
LEAST_KNOCK_UP = 9
COUNTER_DAMAGE_PERCENT, COUNTER_STUN_TICKS, COUNTER_STOP_TICKS = 25, 3, 3
GRAB_TICKS = 24  # with a throw's startup, half a second in which to see it and break free
ESCAPE_TICKS, ESCAPE_PUSH = 16, 9
BEAT_TICKS = 8  # from one hit of a flurry to the next
ARMOUR_DAMAGE_PERCENT = 50

# The flags that ``step`` returns.
PLAYER_READY, OPPONENT_READY, OVER, PLAYER_HELD, OPPONENT_HELD = 1, 2, 4, 8, 16


@inlined
def fight_of(state: Integers) -> Struct:
    return as_struct(state, FIGHT)


@inlined
def rules_of(table: Integers) -> Struct:
    return as_struct(table, RULES)


@inlined
def move_at(rules: Struct, row: int) -> Struct:
    return rules.moves[uint32(row)]


@inlined
def is_over(fight: Struct) -> bool:
    return (fight.ticks_left <= 0) | (fight.player.hp <= 0) | (fight.opponent.hp <= 0)


@inlined
def is_ready(fight: Struct, me: Struct) -> bool:
    """Whether a fighter has a choice to make: its move has ended, or it may cancel it."""
    return fight.freeze == 0 and (me.left == 0 or me.may_cancel != 0)


@inlined
def can_start(rules: Struct, me: Struct, side: int, row: int) -> bool:
    if row < FIRST_MOVE or row >= rules.rows or not rules.owns[side, row]:
        return False
    return move_at(rules, row).airborne == (me.y > 0) and _is_free_for(rules, me, row)


@inlined
def _is_free_for(rules: Struct, me: Struct, row: int) -> bool:
    """Whether a fighter can now start one of its own moves, which suits its footing."""
    move = move_at(rules, row)
    if (move.cost > me.energy) | ((move.shot_life != 0) & (me.shot.move != NOTHING)):
        return False
    if me.left == 0:
        return True
    now = move_at(rules, me.move)
    if now.yields:
        return row != me.move
    in_time = me.connected != 0 and me.age - me.connected < CANCEL_TICKS
    return in_time and now.cancels != 0 and move.rank > now.rank


@inlined
def _enter(me: Struct, row: int, ticks: int) -> None:
    me.move, me.left, me.intent = row, ticks, NOTHING
    me.age = me.connected = me.may_cancel = 0


@inlined
def _change_to_leap(rules: Struct, me: Struct, row: int) -> None:
    """Fingers never land together, so a jump can still be steered or chosen for a moment."""
    move = move_at(rules, row)
    if move.leaps and me.age < move.launch:
        me.move, me.left = row, move.ticks - me.age


@inlined
def _obey(fight: Struct, rules: Struct, me: Struct, foe: Struct, side: int, command: int) -> None:
    """Start the move that was asked for, if it can start. A fighter who is free faces the foe."""
    me.may_cancel = 0
    if command != NOTHING and can_start(rules, me, side, command):
        _enter(me, command, move_at(rules, command).ticks)
        me.energy -= move_at(rules, command).cost
        fight.freeze = max(fight.freeze, move_at(rules, command).flash)
    elif me.left != 0:
        if command > 0 and me.age < move_at(rules, me.move).undecided:
            _change_to_leap(rules, me, command)
        return
    elif me.move != IDLE:
        _enter(me, IDLE, 0)
    if command < 0 and me.intent != -command:
        me.age = 0  # so that it counts the ticks of the announcement
    me.combo, me.intent = 0, max(NOTHING, -command)
    if me.y == 0:
        me.vx = 0
        if foe.x != me.x:
            me.facing = 1 if foe.x > me.x else -1


@inlined
def _travel(rules: Struct, me: Struct) -> None:
    move = move_at(rules, me.move)
    me.age += 1
    me.left = max(0, me.left - 1)
    if me.age < move.halt:
        if me.age >= move.launch:
            me.vx = move.speed * me.facing
        if me.age == move.launch and move.lift:
            me.vy = move.lift
    elif (me.vx != 0) & (me.y == 0):
        if me.age == move.halt:
            me.vx = 0
        else:
            me.vx -= FRICTION if me.vx > 0 else -FRICTION
    me.x = min(rules.width, max(0, me.x + me.vx))
    if me.y > 0 or me.vy > 0:
        me.y += me.vy
        me.vy -= GRAVITY
        if me.y <= 0:
            _land(rules, me, move)


@inlined
def _land(rules: Struct, me: Struct, move: Struct) -> None:
    me.y = me.vy = me.vx = 0
    if me.move == TUMBLE:
        _enter(me, DOWN, rules.moves[DOWN].ticks)
    elif move.airborne or not move.damage:  # an attack that leapt still has to recover
        _enter(me, LANDING, rules.moves[LANDING].ticks)


@inlined
def _separate(rules: Struct, me: Struct, foe: Struct) -> None:
    """Push apart two fighters who overlap, and keep both within the walls."""
    if (abs(foe.x - me.x) >= SPACING) | (abs(foe.y - me.y) >= CLEARANCE):
        return
    if me.move == TUMBLE or foe.move == TUMBLE:
        return
    side = 1 if foe.x > me.x else -1
    if me.x == foe.x:  # the higher one comes down on the side that it came from
        side = me.facing if me.y >= foe.y else -foe.facing
    push = (SPACING - abs(foe.x - me.x) + 1) // 2 * side
    me.x, foe.x = me.x - push, foe.x + push
    off_wall = max(0, -min(me.x, foe.x)) - max(0, max(me.x, foe.x) - rules.width)
    me.x, foe.x = me.x + off_wall, foe.x + off_wall


@inlined
def _touches(rules: Struct, foe: Struct, left: int, right: int, low: int, high: int) -> bool:
    """Whether a box meets a fighter, whose outstretched limb can be hit too."""
    move = move_at(rules, foe.move)
    if foe.age <= move.invulnerable or low >= foe.y + move.body or high <= foe.y:
        return False
    front = move.exposed if foe.age >= move.startup else HALF_WIDTH
    if foe.facing > 0:
        return left < foe.x + front and right > foe.x - HALF_WIDTH
    return left < foe.x + HALF_WIDTH and right > foe.x - front


@inlined
def _strikes(rules: Struct, me: Struct, foe: Struct) -> bool:
    move = move_at(rules, me.move)
    out_of_time = (me.age >= move.spent) | (me.age < move.startup)
    if out_of_time | (me.connected != 0) | (move.shot_life != 0):
        return False
    if move.grabs and (foe.y > 0 or HIT <= foe.move <= BLOCK_LOW):
        return False  # a throw needs a foe who is on their feet and not reeling
    near, far = me.x + move.near * me.facing, me.x + move.far * me.facing
    return _touches(rules, foe, min(near, far), max(near, far), me.y + move.low, me.y + move.high)


@inlined
def _caught(doing: Struct, age: int) -> int:
    if age < doing.startup:
        return COUNTERED
    return PUNISHED if doing.damage and age >= doing.spent else PLAINLY


@inlined
def _damage(move: Struct, me: Struct, percent: int) -> int:
    return max(1, (move.blow * percent * me.power // FULL_POWER + 50) // 100)


@inlined
def _is_armoured(doing: Struct, age: int, against: Struct) -> bool:
    return doing.armour != 0 and age <= doing.armour and not (against.flash or against.armour)


@inlined
def _reel(rules: Struct, foe: Struct, move: Struct, damage: int, way: int) -> None:
    """Floor or stun a fighter whom a blow has hit."""
    if move.knock_up or foe.y > 0 or foe.combo + 1 >= LONGEST_COMBO or damage >= foe.hp:
        _enter(foe, TUMBLE, rules.moves[TUMBLE].ticks)
        foe.y, foe.vy = max(1, foe.y), max(LEAST_KNOCK_UP, move.knock_up)
        foe.vx = int64(move.push / 2) * way  # no friction slows it in the air
    else:
        stun = move.stun - COMBO_STUN_TICKS * foe.combo
        if foe.caught == COUNTERED:
            stun += COUNTER_STUN_TICKS
        crouched = move_at(rules, foe.move).body == CROUCHING_HEIGHT
        _enter(foe, HIT_LOW if crouched else HIT, max(1, stun))
        foe.vx = move.push * way
    foe.combo += 1


@inlined
def _connect(
    fight: Struct, rules: Struct, me: Struct, foe: Struct, row: int, way: int, holds: bool
) -> None:
    """Land the attack in ``row`` on ``foe``, pushing in the direction ``way``.

    If it ``holds``, a flurry takes hold of the foe for its other hits.
    """
    move, posture = move_at(rules, row), move_at(rules, foe.move)
    foe.struck_in, foe.caught = foe.move, _caught(posture, foe.age)
    if me.held or foe.held:  # a shot that arrives as a hold begins breaks it
        me.held = foe.held = NOTHING
        fight.freeze = 0
    stop, percent = move.hit_stop, 100 - COMBO_DAMAGE_PERCENT * foe.combo
    shrugged = _damage(move, me, ARMOUR_DAMAGE_PERCENT)
    if move.stopped_by & posture.guards:
        damage = move.chip * me.power // FULL_POWER
        _enter(foe, BLOCK_LOW if posture.body == CROUCHING_HEIGHT else BLOCK, move.block_stun)
        foe.vx, foe.facing = move.push * way, -way
    elif _is_armoured(posture, foe.age, move) and shrugged < foe.hp:
        damage, foe.caught = shrugged, ARMOURED
    elif holds and move.hits > 1:
        damage = min(foe.hp - 1, _damage(move, me, percent))
        _enter(foe, HIT, BEAT_TICKS)
        foe.held, foe.vx, foe.facing, stop = row, 0, -way, (move.hits - 1) * BEAT_TICKS
    else:
        if foe.caught == COUNTERED:
            stop, percent = stop + COUNTER_STOP_TICKS, percent + COUNTER_DAMAGE_PERCENT
        damage, foe.facing = _damage(move, me, percent), -way
        _reel(rules, foe, move, damage, way)
    foe.hp = max(0, foe.hp - damage)
    foe.struck_by, foe.struck_at = row, fight.ticks_left
    foe.energy = min(rules.max_energy, foe.energy + damage // TAKEN_PER_ENERGY)
    if not move.cost:
        me.energy = min(rules.max_energy, me.energy + damage // DEALT_PER_ENERGY)
    fight.freeze = max(fight.freeze, stop)


@inlined
def _break_free(fight: Struct, me: Struct, foe: Struct) -> None:
    me.struck_by, me.struck_at, me.caught = foe.move, fight.ticks_left, ESCAPED
    me.held, fight.freeze = NOTHING, 0
    _enter(me, BLOCK, ESCAPE_TICKS)
    _enter(foe, BLOCK, ESCAPE_TICKS)
    me.vx, foe.vx = -ESCAPE_PUSH * me.facing, -ESCAPE_PUSH * foe.facing


@inlined
def _grab(fight: Struct, rules: Struct, me: Struct, foe: Struct) -> None:
    """Take hold of a foe, who breaks free at once if they were reaching for a throw too."""
    doing = move_at(rules, foe.move)
    foe.facing = -me.facing
    if doing.grabs and foe.age < doing.spent and move_at(rules, me.move).breakable:
        _break_free(fight, foe, me)
    else:
        _enter(foe, HIT, GRAB_TICKS)
        me.connected, foe.held, foe.vx, fight.freeze = me.age, me.move, 0, GRAB_TICKS


@inlined
def _pummel(rules: Struct, me: Struct, foe: Struct, beats: int) -> None:
    """Take some of the hits between a flurry's first and last. Only the last can knock out."""
    blow = _damage(move_at(rules, me.held), foe, 100 - COMBO_DAMAGE_PERCENT * me.combo)
    me.hp = max(1, me.hp - beats * blow)


@inlined
def _struggle(fight: Struct, rules: Struct, me: Struct, foe: Struct, command: int) -> None:
    """One tick in the foe's hold. Asking for any throw breaks it, if it can be broken."""
    hold = move_at(rules, me.held)
    if hold.breakable and command > 0 and move_at(rules, command).grabs:
        _break_free(fight, me, foe)
    elif fight.freeze == 0:
        _follow_through(rules, foe, me)
        _connect(fight, rules, foe, me, me.held, foe.facing, False)
    elif hold.hits > 1 and fight.freeze % BEAT_TICKS == 0:
        _pummel(rules, me, foe, 1)


@inlined
def skip_pause(fight: Struct, rules: Struct) -> None:
    """Go to the last tick of a freeze, with whatever hits of a flurry would fall before it."""
    beats = (fight.freeze - 1) // BEAT_TICKS
    if move_at(rules, fight.player.held).hits > 1:
        _pummel(rules, fight.player, fight.opponent, beats)
    elif move_at(rules, fight.opponent.held).hits > 1:
        _pummel(rules, fight.opponent, fight.player, beats)
    fight.freeze = 1


@inlined
def _follow_through(rules: Struct, me: Struct, foe: Struct) -> None:
    me.connected, me.may_cancel = me.age, move_at(rules, me.move).cancels
    if me.y == 0 and (foe.x == 0 or foe.x == rules.width):
        me.vx = -abs(move_at(rules, me.move).push) * me.facing  # a wall pushes the attacker instead


@inlined
def _trade_blows(fight: Struct, rules: Struct) -> None:
    """Land whichever attacks reach on this tick. Both may, and a blow beats a throw."""
    player, opponent = fight.player, fight.opponent
    player_reaches = _strikes(rules, player, opponent)
    opponent_reaches = _strikes(rules, opponent, player)
    if not (player_reaches or opponent_reaches):
        return
    player_hits = player_reaches and not move_at(rules, player.move).grabs
    opponent_hits = opponent_reaches and not move_at(rules, opponent.move).grabs
    if not (player_hits or opponent_hits):
        thrower, thrown = (player, opponent) if player_reaches else (opponent, player)
        _grab(fight, rules, thrower, thrown)
    opponent_row, opponent_way = opponent.move, opponent.facing  # being hit changes both
    if player_hits:
        _follow_through(rules, player, opponent)
    if opponent_hits:
        _follow_through(rules, opponent, player)
    if player_hits:
        _connect(fight, rules, player, opponent, player.move, player.facing, not opponent_hits)
    if opponent_hits:
        _connect(fight, rules, opponent, player, opponent_row, opponent_way, not player_hits)


@inlined
def _fly(rules: Struct, me: Struct) -> None:
    """Move a fighter's shot, or fire one. A shot's box starts as its move's box."""
    shot, move = me.shot, move_at(rules, me.move)
    if shot.move != NOTHING:
        shot.x += shot.vx
        shot.y += shot.vy
        shot.life -= 1
        if shot.life <= 0 or shot.y < 0:
            shot.move = NOTHING
    elif move.shot_life and me.age == move.startup:
        shot.move, shot.life = me.move, move.shot_life
        shot.x = me.x + (move.near + move.far) // 2 * me.facing
        shot.y = me.y + (move.low + move.high) // 2
        shot.vx, shot.vy = move.shot_speed * me.facing, -move.shot_drop


@inlined
def _shot_box(rules: Struct, shot: Struct) -> tuple[int, int, int, int]:
    move = move_at(rules, shot.move)
    across, up = (move.far - move.near) // 2, (move.high - move.low) // 2
    return shot.x - across, shot.x + across, shot.y - up, shot.y + up


@inlined
def _clash(rules: Struct, one: Struct, other: Struct) -> None:
    """Shots that meet destroy each other, unless one outranks the other."""
    left, right, low, high = _shot_box(rules, one)
    other_left, other_right, other_low, other_high = _shot_box(rules, other)
    if left < other_right and other_left < right and low < other_high and other_low < high:
        lead = move_at(rules, one.move).rank - move_at(rules, other.move).rank
        if lead <= 0:
            one.move = NOTHING
        if lead >= 0:
            other.move = NOTHING


@inlined
def _shot_lands(fight: Struct, rules: Struct, me: Struct, foe: Struct) -> None:
    shot = me.shot
    if shot.move != NOTHING:
        left, right, low, high = _shot_box(rules, shot)
        if _touches(rules, foe, left, right, low, high):
            _connect(fight, rules, me, foe, shot.move, int32(1 if shot.vx > 0 else -1), False)
            shot.move = NOTHING


@inlined
def tick(fight: Struct, rules: Struct, player_command: int, opponent_command: int) -> None:
    player, opponent = fight.player, fight.opponent
    fight.ticks_left -= 1
    if fight.ticks_left % ENERGY_EVERY_TICKS == 0:
        player.energy = min(rules.max_energy, player.energy + 1)
        opponent.energy = min(rules.max_energy, opponent.energy + 1)
    if fight.freeze:
        fight.freeze -= 1
        if player.held or opponent.held:
            me, foe = (player, opponent) if player.held else (opponent, player)
            command = player_command if player.held else opponent_command
            _struggle(fight, rules, me, foe, command)
        return
    _obey(fight, rules, player, opponent, PLAYER, player_command)
    _obey(fight, rules, opponent, player, OPPONENT, opponent_command)
    _travel(rules, player)
    _travel(rules, opponent)
    _separate(rules, player, opponent)
    _fly(rules, player)
    _fly(rules, opponent)
    _trade_blows(fight, rules)
    if player.shot.move == NOTHING and opponent.shot.move == NOTHING:
        return
    if player.shot.move != NOTHING and opponent.shot.move != NOTHING:
        _clash(rules, player.shot, opponent.shot)
    _shot_lands(fight, rules, player, opponent)
    _shot_lands(fight, rules, opponent, player)


@compiled
def step(log: Integers, now: int, table: Integers, player: int, opponent: int) -> int:
    """Write the state that follows row ``now`` of ``log`` in the next row, and return its flags."""
    for index in range(log.shape[1]):
        log[now + 1, index] = log[now, index]
    fight, rules = fight_of(log[now + 1]), rules_of(table)
    tick(fight, rules, player, opponent)
    flags = OVER if is_over(fight) else 0
    flags |= PLAYER_READY if is_ready(fight, fight.player) else 0
    flags |= OPPONENT_READY if is_ready(fight, fight.opponent) else 0
    flags |= PLAYER_HELD if move_at(rules, fight.player.held).breakable else 0
    flags |= OPPONENT_HELD if move_at(rules, fight.opponent.held).breakable else 0
    return flags


@inlined
def list_moves(rules: Struct, me: Struct, side: int, out: Integers) -> int:
    """Write the moves that can start now to ``out``, and return how many there are."""
    count, airborne = 0, 1 if me.y > 0 else 0
    for place in range(rules.pool_sizes[side, airborne]):
        row = int64(rules.pools[side, airborne, place])
        out[uint64(count)] = row
        count += _is_free_for(rules, me, row)  # or else the next overwrites it
    return count


@compiled
def moves_of(state: Integers, table: Integers, side: int, out: Integers) -> int:
    fight = fight_of(state)
    return list_moves(rules_of(table), fight.opponent if side else fight.player, side, out)
