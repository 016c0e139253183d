"""The tips that are true of a fight. Each is checked against the player's own moves."""

import math
from collections.abc import Callable, Iterator, Sequence

from game.core.match.rounds import Outcome
from game.core.match.seats import OPPONENT, PLAYER
from game.core.plurals import counted
from game.fighter.content.move_file import Move, title_of
from game.fighter.level import TICKS_PER_SECOND, Level
from game.fighter.rules.move_table import GUARDS, STOPPED_BY
from game.fighter.rules.tally import Tally, total_of
from game.fighter.scene.move_list import input_words
from game.shell.match.review import Tip

# These are all judgements.
OFTEN = 3  # fewer times than this is not a habit
NOTABLE = 0.15  # a smaller share of the hits taken is not worth a tip
FEW_ATTACKS_PER_MINUTE = 20
REPEATED_USES, REPEATED_SHARE = 8, 0.7  # in one round
CHARGED_S = 5  # is long enough to have noticed a ready super
# A tip's cost is in blows taken. These are for one round, from `python -m measurements advice`,
# at about 20 blows to a life.
REPEATING_COST, HOARDING_COST = 13, 2

Key = Callable[[str], str]  # the keycap for an action


def tips(outcomes: Sequence[Outcome], level: Level, foe: str, key: Key) -> Iterator[Tip]:
    rounds = [Tally(**each.notes) for each in outcomes]
    total = total_of(rounds)
    own = list(level.moves_of(PLAYER).values())
    free = [move for move in own if move.damage and not move.cost and move.stance != "air"]
    blows = [move for move in free if move.height != "throw"]
    yield from _attack_more(total, sum(each.seconds for each in outcomes), blows, key)
    if len(blows) > 1:
        yield from _mix(rounds, outcomes)
    yield from _super(total, len(rounds), own, free, key)
    yield from _guards(total, level, foe, key)
    throw = next((move for move in free if move.height == "throw"), None)
    if throw and _is_notable(total.throws_taken, total):
        times, keys = total.throws_taken, input_words(throw, key)
        words = f"{foe} threw you {times} times. Press {keys} as you are grabbed, to break free."
        yield Tip("break throws", words, times)


def _attack_more(total: Tally, seconds: float, blows: Sequence[Move], key: Key) -> Iterator[Tip]:
    if blows and total.attacks < math.floor(FEW_ATTACKS_PER_MINUTE * seconds / 60):
        keys = [input_words(move, key) for move in blows if move.stick == "neutral"][:2]
        how = " or ".join(keys) or input_words(blows[0], key)
        words = (
            f"You attacked {counted(total.attacks, 'time')} in {seconds:.0f} seconds. "
            f"Step up close, and press {how} more often."
        )
        yield Tip("attack more", words, math.inf)  # little else helps someone who hardly attacks


def _mix(rounds: Sequence[Tally], outcomes: Sequence[Outcome]) -> Iterator[Tip]:
    repetitive = [
        (number, each)
        for number, (each, outcome) in enumerate(zip(rounds, outcomes, strict=True), 1)
        if outcome.winner != "player"
        and each.favourite_uses >= max(REPEATED_USES, REPEATED_SHARE * each.attacks)
    ]
    if repetitive:
        number, worst = repetitive[-1]
        words = (
            f"In round {number}, {worst.favourite_uses} of your {worst.attacks} attacks were "
            f"{title_of(worst.favourite)}. Mix in other moves."
        )
        yield Tip("mix", words, REPEATING_COST * len(repetitive))


def _super(
    total: Tally, rounds: int, own: Sequence[Move], free: Sequence[Move], key: Key
) -> Iterator[Tip]:
    supers = [move for move in own if move.is_super]
    cheapest = min(supers, key=lambda move: move.cost, default=None)
    seconds = total.charged_ticks // TICKS_PER_SECOND
    if not cheapest or cheapest.stance == "air" or total.supers or seconds < CHARGED_S:
        return
    if all(cheapest.damage > move.damage for move in free):
        words = (
            f"Your super was ready for {seconds} seconds, and you never used it. "
            f"Press {input_words(cheapest, key)} for {cheapest.damage} damage, "
            "when your foe is too busy to guard."
        )
        yield Tip("super", words, HOARDING_COST * rounds)


def _guards(total: Tally, level: Level, foe: str, key: Key) -> Iterator[Tip]:
    """Tips about the hits that found the player free to guard."""
    standing = f"Stand and hold {key('guard')}"
    crouching = f"Hold {key('crouch')} and {key('guard')} together"
    shoots_high = any(
        move.shot and move.height == "high" for move in level.moves_of(OPPONENT).values()
    )
    highs = "high attacks" if shoots_high else "attacks from above"
    for kind, times, height, what in (
        ("guard low", total.lows_taken, "low", "low attacks"),
        ("guard high", total.highs_taken, "high", highs),
        ("guard shots", total.shots_taken, "mid", "chest-high shots"),
        ("guard", total.mids_taken, "mid", "punches and kicks"),
    ):
        ways = [
            words
            for name, words in (("high_guard", standing), ("low_guard", crouching))
            if _stops(level, name, height)
        ]
        if ways and _is_notable(times, total):
            words = f"{foe} landed {times} {what} that you could have blocked. {ways[0]}."
            yield Tip(kind, words, times)


def _stops(level: Level, guard: str, height: str) -> bool:
    move = next(move for move in level.moves if move.name == guard)
    return bool(GUARDS[move.height] & STOPPED_BY[height])


def _is_notable(times: int, total: Tally) -> bool:
    return times >= max(OFTEN, NOTABLE * total.hits_taken)
