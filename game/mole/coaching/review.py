"""A finished game, told to its player."""

from collections.abc import Iterator, Sequence
from statistics import median

from game.core.match.rounds import History
from game.mole.rules.directions import Row, by_direction
from game.shell.match.presentation import Context
from game.shell.match.review import Feat, Review, Tip

# Each of these is a judgement.
ENOUGH_HITS = 4  # in one direction, to speak of a typical reach there
NOTABLY_SLOWER = 1.25  # times the quickest direction's time
LEAST_HIT_SHARE = 0.5  # for a typical reach to count as a best, or hitting only near moles would


def result_lines(history: History) -> list[tuple[str, str]]:
    """The figures for the result screen."""
    moles, hits = _moles_and_hits(history)
    return [
        ("Score", f"{moles[-1]['score'] if moles else 0:,}"),
        ("Hits", f"{len(hits)} of {len(moles)}"),
        ("Best streak", str(max((mole["streak"] for mole in moles), default=0))),
        ("Typical reach", f"{_typical_s(hits):.2f} s" if hits else "—"),
    ]


def review(history: History, context: Context) -> Review:
    """How the game went, with every tip that is true of it and the figures that may be bests."""
    moles, hits = _moles_and_hits(history)
    selection = context.settings.selection
    if selection == "switch":  # its times are mostly the scan's, so nothing is made of them
        tips = [
            Tip(
                "general",
                "Prompt presses score most. Game options can make the scan quicker or slower.",
            )
        ]
    elif hits:
        tips = list(_tips(moles, hits))
    else:
        tips = list(_first_steps(moles, selection))
    if not hits:
        return Review(f"All {len(moles)} got away.", "", tuple(tips))
    best = max(hits, key=lambda mole: mole["points"])
    went_well = f"Your best hit took {best['reach_s']:.2f} s, and scored {best['points']}."
    return Review(
        ending=f"You hit {len(hits)} of {len(moles)}.",
        went_well="" if selection == "switch" else went_well,
        tips=tuple(tips),
        feats=tuple(_feats(moles, hits, context)),
        headline=f"{moles[-1]['score']:,} points",
    )


def _feats(moles: Sequence[Row], hits: Sequence[Row], context: Context) -> Iterator[Feat]:
    """The figures that may be bests. Each challenge and way of selecting has its own."""
    selection = context.settings.selection
    way = "" if selection == "click" else f", {selection}"
    aim = f" on {context.game.challenge(context.target)}" if context.engine == "adaptive" else ""
    score, streak = moles[-1]["score"], max(mole["streak"] for mole in moles)
    yield Feat(f"Score{aim}{way}", score, f"{score:,}")
    yield Feat("Longest streak", streak, str(streak))
    if selection != "switch" and len(hits) >= LEAST_HIT_SHARE * len(moles):
        typical_s = _typical_s(hits)
        yield Feat(f"Typical reach{way}", typical_s, f"{typical_s:.2f} s", lower_is_better=True)


def _first_steps(moles: Sequence[Row], selection: str) -> Iterator[Tip]:
    """The tips for someone who hit nothing, the most useful first."""
    still = sum(not mole["moved"] for mole in moles)
    if still:
        yield Tip(
            "general", f"You stayed still for {still} of them. The tutorial shows how to move."
        )
        return
    if selection == "click":
        yield Tip(
            "general",
            "You moved for every one. If pressing is hard, Game options can select by touch.",
        )
    yield Tip(
        "general",
        "You moved for every one. More gain, in Game options, makes small movements go further.",
    )


def _tips(moles: Sequence[Row], hits: Sequence[Row]) -> Iterator[Tip]:
    """The tips for someone who hit something, the most useful first."""
    times = {
        way: _typical_s(own) for way, own in by_direction(hits).items() if len(own) >= ENOUGH_HITS
    }
    if times:
        slow, quick = max(times, key=times.__getitem__), min(times, key=times.__getitem__)
        if times[slow] >= NOTABLY_SLOWER * times[quick]:
            yield Tip(
                "general",
                f"Reaching {slow} took you {times[slow]:.2f} s, and {quick} only "
                f"{times[quick]:.2f} s. Wait a little further {slow} between moles.",
            )
    still = sum(not mole["moved"] for mole in moles)
    if still:
        yield Tip(
            "general",
            f"You did not move for {still} of them. Setting off at once is most of the score.",
        )
    yield Tip(
        "general",
        f"Your typical reach took {_typical_s(hits):.2f} s. Points go with speed, not with the "
        "ring, so hurry even when there is time to spare.",
    )


def _moles_and_hits(history: History) -> tuple[list[Row], list[Row]]:
    moles = [each.outcome.fields for each in history.rounds if not each.outcome.fields["home"]]
    return moles, [mole for mole in moles if mole["hit"]]


def _typical_s(hits: Sequence[Row]) -> float:
    return float(median(hit["reach_s"] for hit in hits))
