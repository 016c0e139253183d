"""The fight as the search plays it, compiled. The searching agent is always the opponent."""

from numba import int64, uint64

from ddalib.compiling import inlined
from ddalib.mcts import AT_RANDOM, Dice, Integers, roll
from game.core.match.seats import OPPONENT, PLAYER
from game.fighter.content.move_file import FIRST_MOVE
from game.fighter.rules.array_fields import (
    FLOORED,
    FULL_TRUST,
    HABIT_MEMORY,
    IDLE,
    JUMPING,
    NEUTRAL,
    NOTHING,
    OPEN,
    RANGES,
    SHOOTING,
    SITUATIONS,
    TUMBLE,
)
from game.fighter.rules.compiling import compiled
from game.fighter.rules.tick import (
    Struct,
    fight_of,
    is_over,
    is_ready,
    list_moves,
    move_at,
    rules_of,
    skip_pause,
    tick,
)

# A guess at the present is drawn again if it contradicts what the agent has felt. A judgement.
GUESS_ATTEMPTS = 3
# Playouts skip a hold and a super's flash, which outlast any hit-stop. Otherwise the damage would
# fall beyond their horizon, and those moves would look harmless.
LONGEST_STOP = 15


@inlined
def _random_move(rules: Struct, me: Struct, side: int, dice: Dice) -> int:
    """Any move that the fighter can pay for, each as likely as the next."""
    airborne = 1 if me.y > 0 else 0
    while True:  # a level always has a free move on the ground and another in the air
        place = roll(dice, rules.pool_sizes[side, airborne])
        row = rules.pools[side, airborne, uint64(place)]
        if move_at(rules, row).cost <= me.energy:
            return row


@inlined
def _situation(rules: Struct, foe: Struct) -> int:
    """What a foe can be seen to be doing."""
    move = move_at(rules, foe.move)
    if foe.age < move.spent and not foe.connected:
        return move.warning
    if foe.shot.move != NOTHING:
        return SHOOTING
    if TUMBLE <= foe.move < FIRST_MOVE:
        return FLOORED
    if foe.y > 0:
        return JUMPING
    return OPEN if foe.left and (move.damage or foe.move < FIRST_MOVE) else NEUTRAL


@inlined
def _context(rules: Struct, me: Struct, foe: Struct) -> int:
    """The place in the table of habits for this distance and situation."""
    zone = len(RANGES) + 1
    if me.y == 0:
        zone = 0
        for limit in RANGES:
            zone += abs(foe.x - me.x) > limit
    return zone * SITUATIONS + _situation(rules, foe)


@inlined
def _player_move(fight: Struct, rules: Struct, dice: Dice) -> int:
    """A random move or, as far as habits are trusted, one that the player has made here before."""
    if rules.trust and roll(dice, FULL_TRUST) < rules.trust:
        context = _context(rules, fight.player, fight.opponent)
        seen = rules.seen[context]
        if roll(dice, seen + 1):  # the less it has seen, the more it expects a surprise
            return rules.habits[context, roll(dice, min(HABIT_MEMORY, seen))]
    return _random_move(rules, fight.player, PLAYER, dice)


@inlined
def _may_react(fight: Struct, rules: Struct) -> bool:
    """A player who is only standing can answer a move as soon as it begins."""
    return rules.trust != 0 and fight.player.move == rules.stand and fight.opponent.age == 1


@compiled
def legal(state: Integers, table: Integers, out: Integers) -> int:
    """Write the opponent's options to ``out``, and return how many there are."""
    fight = fight_of(state)
    if is_over(fight):
        return 0
    count = list_moves(rules_of(table), fight.opponent, OPPONENT, out)
    if fight.opponent.left:  # it need not cancel
        out[count] = NOTHING
        count += 1
    return count


@compiled
def advance(state: Integers, table: Integers, action: int, frames: int, dice: Dice) -> int:
    """Play an action until the opponent's next choice, and return the ticks that it took."""
    fight, rules = fight_of(state), rules_of(table)
    for played in range(frames):
        if is_over(fight):
            return played
        mine = theirs = NOTHING
        if is_ready(fight, fight.opponent):
            if action == AT_RANDOM:
                mine = _random_move(rules, fight.opponent, OPPONENT, dice)
            elif played == 0 and action >= 0:
                mine = action
            else:
                return played
        if is_ready(fight, fight.player) or _may_react(fight, rules):
            theirs = _player_move(fight, rules, dice)
        tick(fight, rules, theirs, mine)
        if fight.freeze > LONGEST_STOP:
            skip_pause(fight, rules)
    return frames


@compiled
def guess_present(
    log: Integers, sent: Integers, seen: int, now: int, table: Integers, out: Integers, dice: Dice
) -> None:
    """Fill each row of ``out`` with tick ``now`` as it might be, given the fight at tick ``seen``.

    The agent knows the commands that it has ``sent`` since, and its own body. It takes the player
    to have started nothing new, unless it trusts their habits.
    """
    rules, truth = rules_of(table), fight_of(log[now])
    for row in range(len(out)):
        fight = fight_of(out[row])
        for _ in range(GUESS_ATTEMPTS if rules.trust else 1):
            for index in range(out.shape[1]):
                out[row, index] = log[seen, index]
            for past in range(seen, now):
                theirs = NOTHING
                if rules.trust and is_ready(fight, fight.player):
                    theirs = _player_move(fight, rules, dice)
                tick(fight, rules, theirs, int64(sent[past]))
            felt, guessed = truth.opponent, fight.opponent
            if guessed.hp == felt.hp and guessed.connected == felt.connected:
                break
        fight.opponent, fight.freeze = truth.opponent, 0
        fight.player.held = NOTHING
        fight.player.hp = max(1, fight.player.hp)  # the round is plainly still on


@compiled
def learn_habits(log: Integers, start: int, end: int, table: Integers) -> None:
    """Remember what the player chose to do between two ticks, and in what context."""
    rules = rules_of(table)
    for now in range(start, end):
        before, after = fight_of(log[now]), fight_of(log[now + 1]).player
        if before.freeze or (before.player.connected and before.player.left):
            continue
        row = NOTHING
        if after.move >= FIRST_MOVE and after.age == 1:
            row = after.move
        elif after.move == IDLE and after.age % move_at(rules, rules.stand).ticks == 0:
            row = rules.stand
        if row != NOTHING:
            context = _context(rules, before.player, before.opponent)
            rules.habits[context, rules.seen[context] % HABIT_MEMORY] = row
            rules.seen[context] += 1
