"""A finished match, told to its player from the counts that each round kept."""

from collections.abc import Callable, Sequence

from game.core.match.rounds import History, Outcome
from game.core.plurals import counted
from game.fighter.level import title_of
from game.fighter.rules.tally import Tally
from game.fighter.scene.costumes import costumes_for
from game.shell.match.presentation import Context
from game.shell.match.review import Feat, Review, Tip

OFTEN = 3  # fewer times than this is not a habit
GOOD_CHAIN = 3
FEW_ATTACKS_PER_MINUTE = 20
# Of a round's attacks or hits, these shares are ordinary. Only what is beyond them is worth a tip.
USUAL_MISSES, USUAL_STOPPED, USUAL_KIND = 0.3, 0.1, 0.1


def review(history: History, context: Context) -> Review:
    outcomes = [record.outcome for record in history.rounds]
    rounds = [Tally(**outcome.notes) for outcome in outcomes]
    foe = costumes_for(context)[1].name
    return Review(
        ending(outcomes[-1], foe),
        went_well(rounds),
        (Tip(tip(rounds, sum(each.seconds for each in outcomes), foe, context.input.prompt)),),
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
    total = _totals(rounds)
    longest = max(each.longest_chain for each in rounds)
    choices = [
        (3 * longest * (longest >= GOOD_CHAIN), f"You landed a chain of {longest} hits."),
        (3 * total("escapes"), f"You broke free of {counted(total('escapes'), 'throw')}."),
        (total("blocks"), f"You blocked {counted(total('blocks'), 'attack')}."),
        (total("counters"), f"You landed {counted(total('counters'), 'counter-hit')}."),
        (
            OFTEN * bool(total("hits")),
            f"You landed {counted(total('hits'), 'blow')}.",
        ),
    ]
    worth, words = max(choices)
    return words if worth else "You saw the match through."


def tip(rounds: Sequence[Tally], seconds: float, foe: str, key: Callable[[str], str]) -> str:
    """The habit that cost most, counted in blows beyond the ordinary."""
    total = _totals(rounds)
    attacks, taken, stopped = total("attacks"), total("hits_taken"), total("stopped")
    if attacks < FEW_ATTACKS_PER_MINUTE * seconds / 60:
        return (
            f"You attacked {counted(attacks, 'time')} in {seconds:.0f} seconds. Step up close and "
            f"press {key('punch')} more often: a miss costs little."
        )
    number, worst = max(enumerate(rounds, 1), key=lambda each: each[1].punished)
    missed = attacks - total("hits") - stopped

    def caught(field: str, words: str) -> tuple[float, int, str]:
        return (
            total(field) - USUAL_KIND * taken,
            total(field),
            words.replace("#", str(total(field))),
        )

    choices = [
        (
            1.5 * worst.punished,
            worst.punished,
            f"In round {number} you used {title_of(worst.punished_move)} {worst.punished_uses} "
            f"times, and {foe} punished {worst.punished}. Mix in other moves.",
        ),
        caught(
            "throws_taken", f"{foe} threw you # times. Press {key('throw')} as you are grabbed."
        ),
        caught("lows_taken", f"# low blows caught you. Crouch and hold {key('guard')} for those."),
        caught("highs_taken", f"# blows from above caught you. Stand and hold {key('guard')}."),
        caught("shots_taken", f"# shots hit you. Jump over them, or hold {key('guard')}."),
        (
            stopped / 2 - USUAL_STOPPED * attacks,
            stopped,
            f"{foe} blocked {stopped} of your blows. A throw ({key('throw')}) beats any guard.",
        ),
        (
            (missed - USUAL_MISSES * attacks) / 2,
            missed,
            f"{missed} of your {attacks} attacks missed or were cut short. Step closer first.",
        ),
        (
            taken / 6 * (not total("blocks")),
            taken,
            f"You took {taken} hits and blocked none. Hold {key('guard')} when {foe} steps in.",
        ),
    ]
    cost, _, words = max((each for each in choices if each[1] >= OFTEN), default=(0, 0, ""))
    longest = max(each.longest_chain for each in rounds)
    if cost >= OFTEN or (cost > 0 and longest >= GOOD_CHAIN):
        return words
    run = f"Your longest chain was {counted(longest, 'hit')}."
    if longest < GOOD_CHAIN:
        return f"{run} Try {key('punch')}, {key('kick')}, then forward and {key('punch')}."
    return f"{run} End one with {key('super')} when your super is ready."


def feats(outcomes: Sequence[Outcome], rounds: Sequence[Tally]) -> tuple[Feat, ...]:
    found = []
    if damage := max(each.best_chain_hp for each in rounds):
        found.append(Feat("Best chain", damage, f"{damage} damage"))
    won = [each for each in outcomes if each.winner == "player"]
    if times := [each.seconds for each in won if each.fields["ending"] == "knockout"]:
        found.append(Feat("Fastest knockout", min(times), f"{min(times):.1f} s", True))
    if won:
        health = max(each.fields["player_hp"] / each.fields["max_hp"] for each in won)
        found.append(Feat("Most health left", health, f"{health:.0%}"))
    return tuple(found)


def _totals(rounds: Sequence[Tally]) -> Callable[[str], int]:
    return lambda field: sum(getattr(each, field) for each in rounds)
