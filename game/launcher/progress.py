"""How far a player has come in one game: rank, bests, rivals, heroes, tips and the tutorial."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from game.core.match.rank import Rank, standing
from game.core.plugins.game_entry import Game
from game.core.plugins.rivals import Rival, beaten_rivals, progress_key
from game.shell.match.review import Feat, Tip, best_tip
from game.store.profiles import Profile

RANKED = "adaptive"  # the one engine under which rank moves
TUTORIAL_DONE = "lesson"  # the key under which profiles store it


def points_in(state: Mapping[str, Any]) -> int | None:
    """The rank points in an engine's saved state, or ``None`` until a match has been settled."""
    rank = Rank(**state.get("rank", {}))
    return rank.points if rank.rounds else None


class Judged(NamedTuple):
    """A feat, beside the best before it if there was one."""

    feat: Feat
    before: Feat | None

    @property
    def is_new_best(self) -> bool:
        now, before = self
        if before is None or now.text == before.text:
            return False
        return now.value < before.value if now.lower_is_better else now.value > before.value


@dataclass(frozen=True)
class Progress:
    """One player's progress in one game, read from their profile and kept there."""

    profile: Profile
    game: Game

    def points(self) -> int | None:
        """Their rank points, or ``None`` if they have no rank yet."""
        return points_in(self.profile.engine_state(self.game.name, RANKED))

    def claim_promotion(self, points: int) -> bool:
        """Whether these points reach a rank for the first time. It is true only once."""
        tier = standing(points).tier
        promoted: bool = tier > self._kept().get("tier", 0)
        if promoted:
            self._keep(tier=tier)
        return promoted

    def bests(self, against: str = RANKED) -> list[Feat]:
        """Their bests against one rival or engine. Were they shared, the weakest would set all."""
        return [Feat(**each) for each in self._kept().get(f"bests.{against}", ())]

    def judge(self, feats: Sequence[Feat], against: str = RANKED) -> list[Judged]:
        """Compare a match's feats with the bests so far, and keep the better of each."""
        bests = {each.name: each for each in self.bests(against)}
        judged = [Judged(feat, bests.get(feat.name)) for feat in feats]
        for each in judged:
            if each.is_new_best or each.before is None:
                bests[each.feat.name] = each.feat
        kept = [{**asdict(each), "value": float(each.value)} for each in bests.values()]
        self._keep(**{f"bests.{against}": kept})
        return judged

    def give_tip(self, tips: Iterable[Tip]) -> Tip | None:
        """Choose the tip for this match, which is never of the last match's kind."""
        tip = best_tip(tips, self._kept().get("last_tip", ""))
        self._keep(last_tip=tip.kind if tip else "")
        return tip

    def beaten(self) -> list[Rival]:
        return beaten_rivals(self.game.name, self.game.rivals, self.profile.preferences())

    def next_rival(self) -> Rival | None:
        beaten = self.beaten()
        return next((rival for rival in self.game.rivals if rival not in beaten), None)

    def beat(self, rival: Rival) -> None:
        self._keep(beaten=sorted({*self._kept().get("beaten", ()), rival.name}))

    def heroes(self) -> list[str]:
        """Who they can play: the usual hero and each beaten rival, if the game allows that."""
        usual = self.game.usual_hero
        return [usual, *(rival.name for rival in self.beaten())] if usual else []

    def hero(self, settings: Any) -> str:
        """Who they play: their last choice or else the settings', if they have earned it."""
        wanted: str = self._kept().get("hero") or self.game.hero_in(settings)
        return wanted if wanted in self.heroes() else self.game.usual_hero

    def choose_hero(self, name: str) -> None:
        self._keep(hero=name)

    def finished_tutorial(self) -> bool:
        return bool(self._kept().get(TUTORIAL_DONE))

    def finish_tutorial(self) -> None:
        self._keep(**{TUTORIAL_DONE: True})

    def _kept(self) -> dict[str, Any]:
        return dict(self.profile.preferences().get(progress_key(self.game.name), {}))

    def _keep(self, **changes: Any) -> None:
        self.profile.prefer(progress_key(self.game.name), self._kept() | changes)
