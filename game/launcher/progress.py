"""What a player has earned in one game: rank, personal bests, rivals beaten and the lesson."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from game.core.match.rank import MOST_POINTS, Rank, on_scale, standing
from game.core.plugins.game_entry import Game
from game.core.plugins.rivals import Rival
from game.shell.match.review import Feat
from game.store.profiles import Profile

RANKED = "adaptive"
LATEST_SKILL = (
    "SELECT skill FROM rounds WHERE profile_id = ? AND game = ? AND engine = ? "
    "AND skill IS NOT NULL ORDER BY id DESC LIMIT 1"
)


class Judged(NamedTuple):
    """A feat, beside the best before it if there was one."""

    feat: Feat
    before: Feat | None

    @property
    def is_record(self) -> bool:
        now, before = self
        if before is None or now.text == before.text:
            return False
        return now.value < before.value if now.lower_is_better else now.value > before.value


@dataclass(frozen=True)
class Progress:
    profile: Profile
    game: Game

    def engine_state(self, engine: str) -> dict[str, Any]:
        """Someone who played before there were ranks starts from their last estimate of skill."""
        state = self.profile.engine_state(self.game.name, engine)
        if engine == RANKED and "rank" not in state:
            who = (self.profile.id, self.game.name, engine)
            for (skill,) in self.profile.database.rows(LATEST_SKILL, *who):
                share = on_scale(skill, self.game.rank_scale)
                state["rank"] = asdict(Rank(share, 1, round(MOST_POINTS * share)))
        return state

    def points(self) -> int | None:
        """``None`` for someone who has no rank yet."""
        points: int | None = self.engine_state(RANKED).get("rank", {}).get("points")
        return points

    def claim_promotion(self, points: int) -> bool:
        """Whether these points reach a rank for the first time. It is true only once."""
        tier = standing(points).tier
        promoted: bool = tier > self._kept().get("tier", 0)
        if promoted:
            self._keep(tier=tier)
        return promoted

    def bests(self, against: str = RANKED) -> list[Feat]:
        """Each rival and engine has its own, or the weakest would hold every record."""
        return [Feat(**each) for each in self._kept().get(f"bests.{against}", ())]

    def judge(self, feats: Sequence[Feat], against: str = RANKED) -> list[Judged]:
        """Compare a match's feats with the bests so far, and keep the better of each."""
        bests = {each.name: each for each in self.bests(against)}
        judged = [Judged(feat, bests.get(feat.name)) for feat in feats]
        bests |= {each.feat.name: each.feat for each in judged if each.is_record or not each.before}
        kept = [{**asdict(each), "value": float(each.value)} for each in bests.values()]
        self._keep(**{f"bests.{against}": kept})
        return judged

    def beaten(self) -> list[Rival]:
        names = self._kept().get("beaten", ())
        return [rival for rival in self.game.rivals if rival.name in names]

    def next_rival(self) -> Rival | None:
        beaten = self.beaten()
        return next((rival for rival in self.game.rivals if rival not in beaten), None)

    def beat(self, rival: Rival) -> None:
        self._keep(beaten=sorted({*self._kept().get("beaten", ()), rival.name}))

    def took_lesson(self) -> bool:
        return bool(self._kept().get("lesson"))

    def finish_lesson(self) -> None:
        self._keep(lesson=True)

    def _kept(self) -> dict[str, Any]:
        return dict(self.profile.preferences().get(f"{self.game.name}.progress", {}))

    def _keep(self, **changes: Any) -> None:
        self.profile.prefer(f"{self.game.name}.progress", self._kept() | changes)
