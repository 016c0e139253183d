"""A finished game, told to its player."""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import Any

from game.core.match.rounds import History
from game.shell.match.presentation import Context
from game.shell.match.review import Feat, Review, Tip

Row = Mapping[str, Any]
# Each way that a reach can go: its axis, and the sign along it.
WAYS = {"left": (0, -1), "right": (0, 1), "up": (1, -1), "down": (1, 1)}
SWITCH_TIP = "Prompt presses score most. Game options can make the scan quicker or slower."
ENOUGH_HITS = 4  # to speak of a typical reach
NOTABLY_SLOWER = 1.25


def review(history: History, context: Context) -> Review:
    moles = [each.outcome.fields for each in history.rounds if not each.outcome.fields["home"]]
    hits = [mole for mole in moles if mole["hit"]]
    if not hits:
        return Review(f"All {len(moles)} got away.", "", (Tip(_first_step(moles, context)),))
    score, streak = moles[-1]["score"], max(mole["streak"] for mole in moles)
    best = max(hits, key=lambda mole: mole["points"])
    # More moles are let through on an easier game, so each way of playing has its own best.
    aim = f" on {context.game.challenge(context.target)}" * (context.engine == "adaptive")
    way = f", {context.settings.selection}" * (context.settings.selection != "click")
    feats = [
        Feat(f"Score{aim}{way}", score, f"{score:,}"),
        Feat("Longest streak", streak, str(streak)),
    ]
    if context.settings.selection == "switch":  # its times are mostly the scan's
        return Review(
            f"You hit {len(hits)} of {len(moles)}.",
            "",
            (Tip(SWITCH_TIP),),
            tuple(feats),
            f"{score:,} points",
        )
    if len(hits) >= len(moles) / 2:
        typical = _typical_s(hits)
        feats.append(Feat(f"Typical reach{way}", typical, f"{typical:.2f} s", lower_is_better=True))
    return Review(
        f"You hit {len(hits)} of {len(moles)}.",
        f"Your best hit took {best['reach_s']:.2f} s, and scored {best['points']}.",
        (Tip(_tip(moles, hits)),),
        tuple(feats),
        f"{score:,} points",
    )


def _first_step(moles: Sequence[Row], context: Context) -> str:
    if context.settings.selection == "switch":
        return SWITCH_TIP
    if still := sum(not mole["moved"] for mole in moles):
        return f"You stayed still for {still} of them. The lesson shows how to move."
    if context.settings.selection == "click":
        return "You moved for every one. If pressing is hard, Game options can select by touch."
    return "You moved for every one. More gain, in Game options, makes small movements go further."


def _tip(moles: Sequence[Row], hits: Sequence[Row]) -> str:
    toward = {
        way: [hit for hit in hits if sign * (hit["target"][axis] - hit["start"][axis]) > 0.5]
        for way, (axis, sign) in WAYS.items()
    }
    times = {way: _typical_s(own) for way, own in toward.items() if len(own) >= ENOUGH_HITS}
    if times:
        slow, quick = max(times, key=times.__getitem__), min(times, key=times.__getitem__)
        if times[slow] >= NOTABLY_SLOWER * times[quick]:
            return (
                f"Reaching {slow} took you {times[slow]:.2f} s, and {quick} only "
                f"{times[quick]:.2f} s. Wait a little further {slow} between moles."
            )
    if still := sum(not mole["moved"] for mole in moles):
        return f"You did not move for {still} of them. Setting off at once is most of the score."
    return (
        f"Your typical reach took {_typical_s(hits):.2f} s. Points go with speed, not with the "
        "ring, so hurry even when there is time to spare."
    )


def _typical_s(hits: Sequence[Row]) -> float:
    return float(median(hit["reach_s"] for hit in hits))
