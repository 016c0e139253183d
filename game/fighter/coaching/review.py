"""A finished match, told to its player from the counts that each round kept."""

from collections.abc import Sequence

from game.core.match.rounds import History, Outcome
from game.core.match.seats import OPPONENT
from game.core.plurals import counted
from game.fighter.coaching.tips import tips
from game.fighter.rules.tally import Tally, total_of
from game.fighter.scene.costumes import costumes_for
from game.fighter.scene.move_list import keycaps
from game.shell.match.presentation import Context
from game.shell.match.review import Feat, Review

# These are all judgements.
GOOD_CHAIN = 3
RARE_PRAISE = 3  # a hit of a long chain, a broken throw or landing any blow is worth so many blocks
ROUT_MARGIN = 0.4  # of full health, in every round. `python -m measurements reviews` says how rare


def review(history: History, context: Context) -> Review:
    outcomes = [result.outcome for result in history.rounds]
    rounds = [Tally(**outcome.notes) for outcome in outcomes]
    foe = costumes_for(context)[OPPONENT].name
    return Review(
        ending(outcomes[-1], foe),
        went_well(rounds),
        tuple(tips(outcomes, context.level, foe, keycaps(context))),
        feats(outcomes, rounds),
        rout=all((each.margin or 0) >= ROUT_MARGIN for each in outcomes),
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
    total = total_of(rounds)
    praise = [
        (RARE_PRAISE * total.escapes, f"You broke free of {counted(total.escapes, 'throw')}."),
        (total.blocks, f"You blocked {counted(total.blocks, 'attack')}."),
        (total.counters, f"You landed {counted(total.counters, 'counter-hit')}."),
    ]
    if total.hits:
        praise.append((RARE_PRAISE, f"You landed {counted(total.hits, 'blow')}."))
    longest = max(each.longest_chain for each in rounds)
    if longest >= GOOD_CHAIN:
        praise.append((RARE_PRAISE * longest, f"You landed a chain of {longest} moves."))
    worth, words = max(praise)
    return words if worth else ""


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
