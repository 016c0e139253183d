"""A finished match, told to its player from the counts that each round kept."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from game.core.match.rounds import History, Outcome
from game.core.match.seats import OPPONENT
from game.core.plurals import counted
from game.fighter.level import title_of
from game.fighter.rules.tally import Tally
from game.fighter.scene.costumes import costumes_for
from game.shell.match.presentation import Context
from game.shell.match.review import Feat, Review, Tip

# These are all judgements.
OFTEN = 3  # fewer times than this is not a habit
GOOD_CHAIN = 3
FEW_ATTACKS_PER_MINUTE = 20
# Of a round's attacks or hits, these shares are ordinary. Only what is beyond them is worth a tip.
USUAL_MISSES, USUAL_STOPPED, USUAL_KIND = 0.3, 0.1, 0.1
# A tip's cost is in blows taken. This is what each other thing is worth in those.
PUNISH_COST, WASTED_BLOW_COST, UNGUARDED_HIT_COST = 1.5, 1 / 2, 1 / 6
RARE_PRAISE = 3  # a hit of a long chain, or a broken throw, is worth this many blocks

Prompt = Callable[[str], str]  # the key for an action


def review(history: History, context: Context) -> Review:
    outcomes = [result.outcome for result in history.rounds]
    rounds = [Tally(**outcome.notes) for outcome in outcomes]
    foe = costumes_for(context)[OPPONENT].name
    seconds = sum(each.seconds for each in outcomes)
    return Review(
        ending(outcomes[-1], foe),
        went_well(rounds),
        tuple(tips(rounds, seconds, foe, context.input.prompt)),
        feats(outcomes, rounds),
    )


def ending(last: Outcome, foe: str) -> str:
    if last.winner == "draw":
        return "The last round was a draw."
    who, health = ("You", "player_hp") if last.winner == "player" else (foe, "opponent_hp")
    if last.fields["ending"] == "time":
        gap = abs(last.fields["player_hp"] - last.fields["opponent_hp"])
        return f"{who} took the last round on the clock, by {gap} HP."
    return f"{who} took the last round by knockout, with {last.fields[health]} HP left."


def went_well(rounds: Sequence[Tally]) -> str:
    total = _total(rounds)
    praise = [
        (RARE_PRAISE * total.escapes, f"You broke free of {counted(total.escapes, 'throw')}."),
        (total.blocks, f"You blocked {counted(total.blocks, 'attack')}."),
        (total.counters, f"You landed {counted(total.counters, 'counter-hit')}."),
    ]
    if total.hits:
        praise.append((OFTEN, f"You landed {counted(total.hits, 'blow')}."))
    longest = _longest_chain(rounds)
    if longest >= GOOD_CHAIN:
        praise.append((RARE_PRAISE * longest, f"You landed a chain of {longest} hits."))
    worth, words = max(praise)
    return words if worth else "You saw the match through."


def tips(rounds: Sequence[Tally], seconds: float, foe: str, key: Prompt) -> Iterator[Tip]:
    """Every tip that is true of a match."""
    total, longest = _total(rounds), _longest_chain(rounds)
    if total.attacks < FEW_ATTACKS_PER_MINUTE * seconds / 60:
        words = (
            f"You attacked {counted(total.attacks, 'time')} in {seconds:.0f} seconds. Step up "
            f"close and press {key('punch')} more often: a miss costs little."
        )
        yield Tip("general", words, math.inf)  # no other advice helps someone who hardly attacks
    chain = f"Your longest chain was {counted(longest, 'hit')}."
    if longest >= GOOD_CHAIN:
        yield Tip("general", f"{chain} End one with {key('super')} when your super is ready.", 0)
    yield from _attacking_tips(rounds, foe, key)
    yield from _defending_tips(total, foe, key)
    if longest < GOOD_CHAIN:
        keys = f"{key('punch')}, {key('kick')}, then forward and {key('punch')}"
        yield Tip("general", f"{chain} Try {keys}.", OFTEN)


def _attacking_tips(rounds: Sequence[Tally], foe: str, key: Prompt) -> Iterator[Tip]:
    total, worst = _total(rounds), max(rounds, key=lambda each: each.punished)
    if worst.punished >= OFTEN:
        words = (
            f"In round {rounds.index(worst) + 1} you used {title_of(worst.punished_move)} "
            f"{worst.punished_uses} times, and {foe} punished {worst.punished}. Mix in other moves."
        )
        yield Tip("general", words, PUNISH_COST * worst.punished)
    attacks, stopped = total.attacks, total.stopped
    if stopped >= OFTEN:
        words = f"{foe} blocked {stopped} of your blows. A throw ({key('throw')}) beats any guard."
        yield Tip("general", words, WASTED_BLOW_COST * stopped - USUAL_STOPPED * attacks)
    missed = attacks - total.hits - stopped
    if missed >= OFTEN:
        words = f"{missed} of your {attacks} attacks missed or were cut short. Step closer first."
        yield Tip("general", words, WASTED_BLOW_COST * (missed - USUAL_MISSES * attacks))


def _defending_tips(total: Tally, foe: str, key: Prompt) -> Iterator[Tip]:
    guard, taken = key("guard"), total.hits_taken
    throws, lows = total.throws_taken, total.lows_taken
    highs, shots = total.highs_taken, total.shots_taken
    for times, words in (
        (throws, f"{foe} threw you {throws} times. Press {key('throw')} as you are grabbed."),
        (lows, f"{lows} low blows caught you. Crouch and hold {guard} for those."),
        (highs, f"{highs} blows from above caught you. Stand and hold {guard}."),
        (shots, f"{shots} shots hit you. Jump over them, or hold {guard}."),
    ):
        if times >= OFTEN:
            yield Tip("general", words, times - USUAL_KIND * taken)
    if taken >= OFTEN and not total.blocks:
        words = f"You took {taken} hits and blocked none. Hold {guard} when {foe} steps in."
        yield Tip("general", words, UNGUARDED_HIT_COST * taken)


def feats(outcomes: Sequence[Outcome], rounds: Sequence[Tally]) -> tuple[Feat, ...]:
    found = []
    if damage := max(each.best_chain_hp for each in rounds):
        found.append(Feat("Best chain", damage, f"{damage} damage"))
    won = [each for each in outcomes if each.winner == "player"]
    if times := [each.seconds for each in won if each.fields["ending"] == "knockout"]:
        found.append(
            Feat("Fastest knockout", min(times), f"{min(times):.1f} s", lower_is_better=True)
        )
    if won:
        health = max(each.fields["player_hp"] / each.fields["max_hp"] for each in won)
        found.append(Feat("Most health left", health, f"{health:.0%}"))
    return tuple(found)


def _total(rounds: Sequence[Tally]) -> Tally:
    """Each count, added up over the rounds."""
    counts: dict[str, Any] = {
        name: sum(getattr(each, name) for each in rounds)
        for name in Tally._fields
        if name != "punished_move"
    }
    return Tally(**counts)


def _longest_chain(rounds: Sequence[Tally]) -> int:
    return max(each.longest_chain for each in rounds)
