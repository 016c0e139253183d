"""A finished game, told to its player."""

from collections.abc import Sequence
from statistics import median

from game.core.match.rounds import History
from game.mole.coaching.bests import feats
from game.mole.coaching.tips import tips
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
    return [
        ("Score", f"{moles[-1]['score'] if moles else 0:,}"),
        ("Hits", f"{len(hits)} of {len(moles)}"),
        ("Best streak", str(max((mole["streak"] for mole in moles), default=0))),
        ("Typical reach", f"{median(hit['reach_s'] for hit in hits):.2f} s" if hits else "—"),
    ]


def review(history: History, context: Context) -> Review:
    """How the game went, with every tip that is true of it and the figures that may be bests."""
    moles = _moles(history)
    hits, advice = [mole for mole in moles if mole["hit"]], tuple(tips(moles, context))
    if not hits:
        return Review(f"All {len(moles)} got away.", "", advice)
    wild = sum(hit["wild"] for hit in hits)
    best = max(hits, key=lambda mole: mole["points"])
    went_well = f"Your best hit took {best['reach_s']:.2f} s, and scored {best['points']}."
    has_praise = best["points"] > 0 and context.settings.selection != "switch"
    return Review(
        ending=f"You hit {len(hits)} of {len(moles)}" + (f", {wild} wildly." if wild else "."),
        went_well=went_well if has_praise else "",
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
