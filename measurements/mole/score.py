"""Whether whack-a-mole's score and rank measure skill."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean, median
from types import SimpleNamespace
from typing import Any, cast

from game.core.match.rank import MOST_POINTS, on_scale
from game.core.match.readings import Figures
from game.core.match.runner import Match
from game.core.match.seats import PLAYER
from game.core.match.setup import prepare
from game.mole.coaching.review import review
from game.mole.entry import GAME
from game.mole.settings import MoleSettings
from game.shell.match.review import Review
from measurements.mole import cheats
from measurements.mole.cheats import Bouncing, EveryHole, Masher, Pauser, Player, Sweeper, Thrower
from measurements.printing import show

PLAYERS = ("novice", "average", "expert")
TEMPTED = ("average", "fitts")  # one's time grows with distance, and the other's with its log
SHAKY = ("tremor", "combined")
DAWDLED_MOLES = 10
RELAXED, _, TOUGH = GAME.targets


@dataclass(frozen=True)
class Way:
    """A way to play: what becomes of an honest hand, and what it plays on."""

    habit: Callable[[Player], Player] = lambda hand: hand
    settings: Mapping[str, Any] = field(default_factory=dict)
    holes: tuple[str, ...] = ()
    target: float = GAME.default_target
    refereed: bool = True


TOUCH = {"selection": "touch"}
WAYS = {
    "Honestly": Way(),
    "Every hole, 30 a second": Way(lambda _: EveryHole(2)),
    "Every hole, 6 a second": Way(lambda _: EveryHole(10)),
    "Every hole, 30 a second, once a mole is up": Way(lambda _: EveryHole(2, waits_s=0.3)),
    "Every hole of 3×3, 6 a second": Way(lambda _: EveryHole(10), {"grid": 3}),
    "Sweeping by touch, 60 holes a second": Way(lambda _: Sweeper(60), TOUCH),
    "Sweeping by touch, 15 holes a second": Way(lambda _: Sweeper(15), TOUCH),
    "Holding the button": Way(lambda hand: Masher(hand, ticks=1)),
    "Mashing it": Way(Masher),
    "Mashing it near the mole": Way(lambda hand: Masher(hand, within=1.5)),
    "Pausing for far moles": Way(lambda hand: Pauser(hand, cheats.is_far)),
    "Pausing before a miss": Way(lambda hand: Pauser(hand, cheats.is_escaping)),
    "Pausing to aim": Way(lambda hand: Pauser(hand, cheats.is_seen, cheats.on_the_mole)),
    "Pausing to go to the middle": Way(
        lambda hand: Pauser(hand, cheats.is_between, lambda rules: rules.level.centre)
    ),
    "3×3": Way(settings={"grid": 3}),
    "9×9": Way(settings={"grid": 9}),
    "Diamond": Way(settings={"board": "diamond"}),
    "Ring": Way(settings={"board": "ring"}),
    "Wide": Way(settings={"board": "wide"}),
    "A file with four corners": Way(holes=("o...o", ".....", ".....", ".....", "o...o")),
    "A file with two holes, guessing": Way(lambda _: cheats.Guesser(), holes=("...", "o.o", "...")),
    "Range of 1": Way(settings={"limits": dict.fromkeys(("left", "right", "up", "down"), 1)}),
    "One axis": Way(settings={"assist": {"axis": "horizontal"}}),
    "Gain of 3": Way(settings={"assist": {"gain_x": 3, "gain_y": 3}}),
    "Shortest time of 5 s": Way(settings={"limits": {"shortest_s": 5}}),
    "Touch": Way(settings=TOUCH),
    "Dwell": Way(settings={"selection": "dwell"}),
    "Relaxed": Way(target=RELAXED),
    "Tough": Way(target=TOUGH),
}
SHAKY_WAYS = {
    "One press": Way(),
    "Extra presses": Way(Bouncing),
    "Twitching": Way(cheats.Twitching),
    "Touch": Way(settings=TOUCH),
}
# How the game before an honest one by `average` was played, and by which hand.
THROWS = {
    "Honestly": (Way(), "average"),
    "Ignoring the left": (Way(lambda hand: Thrower(hand, cheats.is_on_the_left)), "average"),
    "Giving up the last 15": (
        Way(lambda hand: Thrower(hand, cheats.is_late_in_the_game)),
        "average",
    ),
    "As the slowest hand": (Way(), "skill:0"),
    "Feigning a limited range": (Way(), "limited-range:0.5"),
}


def score_table(runs: int = 10) -> None:
    """Whack-a-mole's mean scores and rank points, and what dawdling or cheating gains."""
    header = ("Hand", "Reach", "First game", "Second", "Second, dawdling", "Rank")
    show(header, (_hand_row(player, runs) for player in PLAYERS))
    figures = [f"`{player}`: {figure}" for player in TEMPTED for figure in ("score", "rank")]
    show(
        ("Played", *figures, "Longest streak", "Typical reach"),
        (_way_row(name, way, runs) for name, way in WAYS.items()),
    )
    show(
        ("Hand", "Played", "Score", "Rank", "Score, no referee", "Rank, no referee", "Wild moles"),
        (_shaky_row(player, name, runs) for player in SHAKY for name in SHAKY_WAYS),
    )
    show(
        ("The game before", "Score", "Rank", "Longest streak", "Hits that counted less"),
        (_thrown_row(name, runs) for name in THROWS),
    )


def play(way: Way, player: str, seed: int, state: Mapping[str, Any] | None = None) -> Match:
    """One game, played that way. ``state`` is what the engine has learnt in earlier ones."""
    setup = prepare(GAME, MoleSettings(**way.settings), player=player, seed=seed, target=way.target)
    board = {"holes": way.holes or setup.level.holes, "refereed": way.refereed}
    level = setup.level.model_copy(update=board)
    match = Match(replace(setup, level=level, engine_state=state or {}))
    match.seats[PLAYER] = way.habit(cast(Player, match.seats[PLAYER]))
    match.play(GAME.rounds_per_match)
    return match


def second_games(way: Way, player: str, seeds: range) -> list[Match]:
    """For each seed, the second of two games, which has no warm-up."""
    return [play(way, player, seed + len(seeds), play(way, player, seed).save()) for seed in seeds]


def after_throwing(name: str, seeds: range) -> list[Match]:
    """For each seed, an honest game that follows one played in that way."""
    thrown = (play(*THROWS[name], seed) for seed in seeds)
    return [play(Way(), "average", each.setup.seed + len(seeds), each.save()) for each in thrown]


def mean_score(matches: Sequence[Match]) -> float:
    return fmean(each.history.rounds[-1].outcome.fields["score"] for each in matches)


def mean_rank(matches: Sequence[Match]) -> float:
    """The points at which rank would settle, were every game like these."""
    said = (Figures.known(each.explanation) for match in matches for each in match.history.rounds)
    shares = [on_scale(each.skill, GAME.rank_scale) for each in said if each.skill is not None]
    return MOST_POINTS * fmean(shares or [0])


def reviewed(match: Match) -> Review:
    """What its player would be told, had they a keyboard."""
    keys = SimpleNamespace(prompt=lambda action: "Space")
    return review(match.history, cast(Any, SimpleNamespace(**vars(match.setup), input=keys)))


def _hand_row(player: str, runs: int) -> list[str]:
    firsts = [play(Way(), player, seed) for seed in range(runs)]
    seconds = [play(Way(), player, each.setup.seed + runs, each.save()) for each in firsts]
    dawdled = [_dawdled(first, first.setup.seed + runs) for first in firsts]
    moles = [result.outcome.fields for match in seconds for result in match.history.rounds]
    reach_s = median(mole["reach_s"] for mole in moles if mole["hit"])
    scores = [f"{mean_score(matches):,.0f}" for matches in (firsts, seconds, dawdled)]
    return [f"`{player}`", f"{reach_s:.2f} s", *scores, f"{mean_rank(seconds):.0f}"]


def _dawdled(first: Match, seed: int) -> Match:
    match = Match(replace(first.setup, seed=seed, engine_state=first.save()))
    usual = match.skill.start
    match.set_skill(0)
    match.play(DAWDLED_MOLES)
    match.set_skill(usual)
    match.play(GAME.rounds_per_match - DAWDLED_MOLES)
    return match


def _way_row(name: str, way: Way, runs: int) -> list[str]:
    by_player = [second_games(way, player, range(runs)) for player in TEMPTED]
    figures = [figure for matches in by_player for figure in _score_and_rank(matches)]
    feats = [feat for match in by_player[0] for feat in reviewed(match).feats]
    streaks = [feat.value for feat in feats if feat.name == "Longest streak"]
    reaches = [feat.value for feat in feats if feat.name == "Typical reach"]
    streak = f"{fmean(streaks):.1f}" if streaks else "—"
    return [name, *figures, streak, f"{fmean(reaches):.2f} s" if reaches else "—"]


def _shaky_row(player: str, name: str, runs: int) -> list[str]:
    matches = second_games(SHAKY_WAYS[name], player, range(runs))
    unjudged = second_games(replace(SHAKY_WAYS[name], refereed=False), player, range(runs))
    wild = [each.outcome.notes.get("wild") for match in matches for each in match.history.rounds]
    figures = [*_score_and_rank(matches), *_score_and_rank(unjudged)]
    return [f"`{player}`", name, *figures, f"{wild.count(True)} of {len(wild):,}"]


def _thrown_row(name: str, runs: int) -> list[str]:
    matches = after_throwing(name, range(runs))
    moles = [[each.outcome for each in match.history.rounds] for match in matches]
    streak = fmean(max(mole.fields["streak"] for mole in game) for game in moles)
    eased = fmean(sum(mole.notes["eased"] for mole in game) for game in moles)
    return [name, *_score_and_rank(matches), f"{streak:.1f}", f"{eased:.1f}"]


def _score_and_rank(matches: Sequence[Match]) -> list[str]:
    return [f"{mean_score(matches):,.0f}", f"{mean_rank(matches):.0f}"]
