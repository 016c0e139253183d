"""The default engine on Relaxed, Even and Tough."""

from measurements.opponents.plan import COMMON_PLAYERS, SEED, named, plan_of, values
from measurements.printing import percent, show


def on_target_table(
    game: str,
    players: str | None = None,
    runs: int | None = None,
    rounds: int | None = None,
    seed: int = SEED,
) -> None:
    """The player's wins at each target, from the second match on."""
    plan = plan_of(game)
    targets = plan.game.targets

    def wins(player: str, target: float) -> str:
        setup = plan.setup(player, target=target, seed=seed)
        return percent(values(setup, plan.play(setup, runs, rounds)).get("on_target"))

    def row(player: str) -> list[str]:
        return [f"`{player}`", *(wins(player, target) for target in targets)]

    headings = [f"{plan.game.challenge(target)} ({target:.0%})" for target in targets]
    show(("Player", *headings), map(row, named(players, COMMON_PLAYERS)))
