"""What a finished match means for its player, worked out and kept once."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from game.core.errors import UserError
from game.core.match.rank import standing
from game.core.match.rounds import History
from game.launcher.progress import Judged, Progress, points_in
from game.launcher.results.harder import harder_tips
from game.shell.match.live import LiveMatch
from game.shell.match.review import Review, Tip

SLOWED = "After so many pauses, this win earns no rank points and no bests."


@dataclass
class MatchResult:
    """How a match ended, and what it earned.

    Attributes:
        lead: Rounds won less rounds lost, or ``None`` in a game with no opponent.
        points: Rank points now, or ``None`` if this match had no bearing on them.
        worth: The points that their recent play is worth, behind which a rank can lag. It is 0
            until they have won something, since losses alone show only what they cannot do.
        own_level: It was played on a level with other rules, and so earns nothing.
        won_a_hero: It was their first win against this rival, who can now be played.
    """

    review: Review
    lead: int | None
    points_before: int | None
    points: int | None
    worth: int = 0
    promoted: bool = False
    tip: Tip | None = None
    feats: list[Judged] = field(default_factory=list)
    own_level: bool = False
    won_a_hero: bool = False

    @property
    def won(self) -> bool:
        return (self.lead or 0) > 0

    @property
    def is_ladder_win(self) -> bool:
        """Whether it counts as beating a rival, if it was against one."""
        return self.won and not self.own_level

    @property
    def rose_a_rank(self) -> bool:
        return standing(self.points or 0).tier > standing(self.points_before or 0).tier

    @property
    def jingle(self) -> str:
        if self.lead:
            return "shell/win" if self.won else "shell/loss"
        is_best = self.lead is None and any(each.is_new_best for each in self.feats)
        return "shell/win" if is_best else "shell/result"


def settle(live: LiveMatch, progress: Progress, easiest_target: float) -> MatchResult:
    """Judge the match, and keep its bests, its tip, its promotion and any rival beaten."""
    match, tell = live.match, live.display.presentation.review
    history, context = match.history, replace(live.context, target=easiest_target)
    review = tell(history, context) if tell else Review("", "")
    if match.score.slowed or not match.at_stake:
        review = replace(review, feats=(), rout=False)
    if match.score.slowed and match.score.lead > 0:
        review = replace(review, ending=SLOWED)
    lead = match.score.lead if live.game.yardstick else None
    rank = match.rank if match.rank and match.rank.rounds and match.at_stake else None
    result = MatchResult(
        replace(review, headline=review.headline or _headline(live, history, lead)),
        lead,
        points_in(match.setup.engine_state),
        rank.points if rank else None,
        rank.worth if rank and (rank.points or match.score.won) else 0,
        feats=[Judged(feat, None) for feat in review.feats],
        own_level=not live.game.logic().is_usual_level(context.level),
    )
    with suppress(UserError):  # the player has been told that this match's rounds were not saved
        result.feats = progress.judge(review.feats, match.setup.rival or match.setup.engine)
        result.promoted = result.rose_a_rank and progress.claim_promotion(result.points or 0)
        result.tip = progress.give_tip(
            harder_tips(match.setup, progress) if review.rout else review.tips
        )
        if context.rival and result.is_ladder_win:
            heroes = progress.heroes()
            progress.beat(context.rival)
            result.won_a_hero = progress.heroes() != heroes
    return result


def _headline(live: LiveMatch, history: History, lead: int | None) -> str:
    if lead is None:
        hits = sum(each.outcome.success == 1 for each in history.rounds)
        return f"{hits} of {len(history.rounds)}"
    rival = live.context.rival
    won, lost = history.wins("player"), history.wins("opponent")
    if lead > 0:
        title = f"You beat {rival.title}" if rival else "You win"
    elif lead < 0:
        title = f"{rival.title} wins" if rival else "You lose"
    else:
        title = "A draw"
    if len(history.rounds) <= 1:
        return title
    if rival:  # the title names the winner, so the winner's score comes first
        return f"{title}, {max(won, lost)}–{min(won, lost)}"
    return f"{title}, {won}–{lost}"
