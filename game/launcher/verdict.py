"""What a finished match means for its player, worked out and kept once."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from game.core.errors import UserError
from game.core.rounds import History
from game.launcher.progress import Judged, Progress
from game.shell.live import LiveMatch
from game.shell.presentation import Review


@dataclass
class Verdict:
    """Attributes:
    lead: Rounds won less rounds lost, or ``None`` in a game with no opponent.
    points: Rank points now, or ``None`` if this match had no bearing on them.
    """

    review: Review
    lead: int | None
    points_before: int | None
    points: int | None
    promoted: bool = False
    feats: list[Judged] = field(default_factory=list)

    @property
    def won(self) -> bool:
        return (self.lead or 0) > 0

    @property
    def jingle(self) -> str:
        if self.lead:
            return "shell/win" if self.won else "shell/loss"
        record = self.lead is None and any(each.is_record for each in self.feats)
        return "shell/win" if record else "shell/result"


def settle(live: LiveMatch, progress: Progress, easiest_target: float) -> Verdict:
    """Judge the match, and keep its bests, its promotion and any rival beaten."""
    match, tell = live.match, live.display.presentation.review
    history, context = match.history, replace(live.context, target=easiest_target)
    review = tell(history, context) if tell else Review("", "", "")
    lead = history.wins("player") - history.wins("opponent") if live.game.yardstick else None
    verdict = Verdict(
        replace(review, headline=review.headline or _headline(live, history, lead)),
        lead,
        match.setup.engine_state.get("rank", {}).get("points"),
        match.rank.points if match.rank else None,
        feats=[Judged(feat, None) for feat in review.feats],
    )
    with suppress(UserError):  # the player has been told that this match's rounds were not saved
        verdict.feats = progress.judge(review.feats, match.setup.rival or match.setup.engine)
        verdict.promoted = verdict.points is not None and progress.claim_promotion(verdict.points)
        if context.rival and verdict.won:
            progress.beat(context.rival)
    return verdict


def _headline(live: LiveMatch, history: History, lead: int | None) -> str:
    if lead is None:
        hits = sum(each.outcome.success == 1 for each in history.rounds)
        return f"{hits} of {len(history.rounds)}"
    rival = live.context.rival
    won, lost = (
        (f"You beat {rival.title}", f"{rival.title} wins") if rival else ("You win", "You lose")
    )
    title = won if lead > 0 else lost if lead < 0 else "A draw"
    wins = (history.wins("player"), history.wins("opponent"))
    score = ", {}–{}".format(*(sorted(wins, reverse=True) if rival else wins))
    return title + score * (len(history.rounds) > 1)
