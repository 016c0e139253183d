"""A finished game, told to its player."""

from collections.abc import Sequence
from statistics import median

from game.core.match.rounds import History
from game.mole.coaching.bests import feats, longest_streak
from game.mole.coaching.praise import went_well
from game.mole.coaching.tips import tips, wild_hits
from game.mole.rules.directions import Row
from game.shell.match.presentation import Context
from game.shell.match.review import Review

# Both are judgements. The relaxed challenge aims for 90% of hits, and seldom gives 95%.
ROUT_SHARE = 0.96
FEWEST_FOR_A_ROUT = 20  # moles outside the warm-up


def result_lines(history: History) -> list[tuple[str, str]]:
    """The figures for the result screen."""
    moles = _moles(history)
    hits = [mole for mole in moles if mole["hit"]]
    streak = "Streak after warm-up" if moles and moles[0]["warm_up"] else "Best streak"
    return [
        ("Score", f"{moles[-1]['score'] if moles else 0:,}"),
        ("Hits", f"{len(hits)} of {len(moles)}"),
        (streak, str(longest_streak(moles))),
        ("Typical reach", f"{median(hit['reach_s'] for hit in hits):.2f} s" if hits else "—"),
    ]


def review(history: History, context: Context) -> Review:
    """How the game went, with every tip that is true of it and the figures that may be bests."""
    moles = _moles(history)
    hits, advice = [mole for mole in moles if mole["hit"]], tuple(tips(moles, context))
    if not hits:
        return Review(f"All {len(moles)} moles got away.", "", advice)
    ending = f"You hit {len(hits)} of {len(moles)} moles"
    if wild := wild_hits(moles):
        ending += f", but {wild} too wildly to score"
    return Review(
        ending=f"{ending}.",
        went_well=went_well(moles, by_switch=context.settings.selection == "switch"),
        tips=advice,
        feats=tuple(feats(moles, context, history.rounds[-1].strength)),
        headline=f"{moles[-1]['score']:,} points",
        rout=_is_rout(moles),
    )


def _is_rout(moles: Sequence[Row]) -> bool:
    """Whether nearly every mole was fairly hit, in a time that a harder challenge could cut."""
    counted = [mole for mole in moles if not (mole["warm_up"] or mole["held_up"])]
    hits = sum(mole["hit"] and not mole["wild"] for mole in counted)
    return len(counted) >= FEWEST_FOR_A_ROUT and hits >= ROUT_SHARE * len(counted)


def _moles(history: History) -> list[Row]:
    """Each scored mole's columns, with the rules' notes on it."""
    outcomes = (each.outcome for each in history.rounds)
    return [{**each.fields, **each.notes} for each in outcomes if not each.fields["home"]]
