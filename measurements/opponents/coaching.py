"""Whether the fighter's and the arena's tips help, and how often each is given."""

from collections import Counter
from dataclasses import replace
from importlib import import_module
from statistics import fmean
from types import SimpleNamespace

from game.catalog import GAMES
from game.core.config.settings import changed
from game.core.match.contracts import COMMON_STYLE, PlayerContext
from game.core.match.runner import Match
from game.core.match.seats import PLAYER
from game.core.match.seeds import derive
from game.core.match.setup import Setup, prepare
from game.core.plugins.names import choose
from game.lab.batch import run_all
from game.shell.match.review import Review, best_tip
from measurements.opponents.in_turn import matches_in_turn
from measurements.printing import doubt, percent, show

ROUNDS_A_PAIR = 3  # so that the arena's three maps count alike
SETTLING_MATCHES = 3  # a judgement: by then the engine has found the player
COMMON_PLAYERS = ("novice", "average", "expert")
ROUT, NO_TIP = "A rout", "No tip"


def advice_table(
    game: str, pairs: int = 40, seed: int = 0, rules: str | None = None, tip: str | None = None
) -> None:
    """What a simulated player gains by following each tip about a habit."""
    followers, settings = import_module(f"measurements.{game}.followers"), GAMES[game].settings()
    kinds = [choose(tip, list(followers.PAIRS), "tip")] if tip else followers.PAIRS
    if rules:
        settings = changed(settings, "rules", rules)
    base = prepare(GAMES[game], settings, engine="fixed")
    setups = [
        replace(base, player=f"skill:{skill}", strength=strength, seed=derive(seed, skill, pair))
        for skill, strength in followers.MATCHES
        for pair in range(pairs)
    ]

    def row(kind: str) -> list[object]:
        played = run_all(play_pair, [(setup, kind) for setup in setups], "Playing")
        gains = [after - before for before, after in played]
        margins = [f"{fmean(side):+.2f}" for side in zip(*played, strict=True)]
        return [kind, *margins, f"{fmean(gains):+.2f} ± {doubt(gains):.2f}"]

    show(("Tip", "With the habit", "Following the tip", "Gain"), map(row, kinds))


def play_pair(setup: Setup, kind: str) -> list[float]:
    """The mean margin with the habit, and then without it, from one seed."""
    followers, margins = import_module(f"measurements.{setup.game.name}.followers"), []
    for player in followers.PAIRS[kind]:
        match, seed = Match(setup), derive(setup.seed, "player")
        context = PlayerContext(COMMON_STYLE, seed, setup.settings, setup.level, match.skill)
        match.seats[PLAYER] = followers.seat(player, context)
        margins.append(fmean(each.outcome.margin or 0 for each in match.play(ROUNDS_A_PAIR)))
    return margins


def reviews_table(game: str, runs: int = 2, matches: int = 10, seed: int = 0) -> None:
    """How often each tip is shown at Even, once the engine has settled."""
    players = (*COMMON_PLAYERS, *(style.name for style in GAMES[game].styles))
    jobs = [
        (prepare(GAMES[game], player=player, target=0.5, seed=derive(seed, player, run)), matches)
        for player in players
        for run in range(runs)
    ]
    shown = Counter(kind for run in run_all(shown_in_turn, jobs, "Playing") for kind in run)
    rows = ((kind, count, percent(count / shown.total())) for kind, count in shown.most_common())
    show(("Shown", "Matches", "Share"), rows)


def shown_in_turn(setup: Setup, matches: int) -> list[str]:
    """The kind of tip after each settled match of one player."""
    shown = [""]
    for match in matches_in_turn(setup, SETTLING_MATCHES + matches):
        review = review_of(match)
        tip = best_tip(review.tips, shown[-1])
        shown.append(ROUT if review.rout else tip.kind if tip else NO_TIP)
    return shown[-matches:]


def review_of(match: Match) -> Review:
    """A match's review without a window. Each key is named after its action."""
    setup = match.setup
    context = SimpleNamespace(
        game=setup.game,
        level=setup.level,
        settings=setup.settings,
        rival=None,
        input=SimpleNamespace(prompt=str, prompts=lambda action: [action]),
    )
    module = import_module(f"game.{setup.game.name}.coaching.review")
    review: Review = module.review(match.history, context)
    return review
