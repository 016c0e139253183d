"""The tips: each names a habit that this match showed, and advice that was measured to help."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.core.match.rounds import Outcome
from game.moba.actions import SPELL_ACTIONS
from game.moba.level import Level
from game.moba.rules.lapses import Lapses
from game.shell.match.review import Tip
from game.shell.ui.text import clock, keyed


class Worth(NamedTuple):
    """What a tip was worth to a simulated player, from ``python -m measurements siege-tips``.

    Attributes:
        gain: How much following it raised their mean lead.
        cured: How much of the habit it took away, in the unit of :func:`habit_sizes`.
    """

    gain: float
    cured: float


WORTH = {
    "join in": Worth(0.44, 0.25),
    "shop": Worth(0.52, 0.90),
    "learn": Worth(0.24, 0.95),
    "cast": Worth(0.39, 0.55),
    "retreat": Worth(0.18, 0.54),
    "mind towers": Worth(0.15, 0.07),
}
# These are judgements. A lapse is a habit once it has lasted this long, and a death once it has
# been repeated. A tip is not worth reading if the habit cost less than this much of the lead.
LEAST_S, LEAST_DEATHS, LEAST_COST = 60, 2, 0.05


def habit_sizes(outcome: Outcome) -> dict[str, float]:
    """How much of each habit a match showed: a share of its time, or else deaths a minute."""
    lapses, seconds = Lapses(**outcome.notes), outcome.seconds
    return {
        "join in": lapses.away_s / seconds,
        "shop": lapses.idle_gold_s / seconds,
        "learn": lapses.unlearnt_s / seconds,
        "cast": lapses.uncast_s / seconds,
        "retreat": 60 * lapses.stubborn_deaths / seconds,
        "mind towers": 60 * outcome.fields["player_tower_deaths"] / seconds,
    }


def tips(outcome: Outcome, level: Level, prompt: Callable[[str], str]) -> tuple[Tip, ...]:
    """Every tip that is true of a match. Its cost is the mean lead that the habit gave away."""
    sizes, found = habit_sizes(outcome), []
    for kind, words in _true_of(outcome, level, lambda action: keyed(prompt(action))):
        gain, cured = WORTH[kind]
        cost = gain * min(1.0, sizes[kind] / cured)  # no more than was measured
        if cost >= LEAST_COST:
            found.append(Tip(kind, words, cost))
    return tuple(found)


def _true_of(
    outcome: Outcome, level: Level, key: Callable[[str], str]
) -> Iterator[tuple[str, str]]:
    lapses, fields = Lapses(**outcome.notes), outcome.fields
    if lapses.away_s >= LEAST_S:
        fact = f"For over {clock(lapses.away_s)} you attacked nothing."
        yield "join in", f"{fact} Follow your creeps down the lane, and fight beside them."
    if lapses.unspent_s >= LEAST_S:
        fact = f"For {clock(lapses.unspent_s)} you had gold that you could have spent."
        yield "shop", f"{fact} Press {key('buy')} as soon as the offer lights up, wherever you are."
    if lapses.unlearnt_s >= LEAST_S:
        fact = f"For {clock(lapses.unlearnt_s)} you had a spell point to spend."
        yield "learn", f"{fact} Press {key('learn')} whenever a + shows, and cast what you learn."
    if lapses.uncast_s >= LEAST_S:
        slot = lapses.uncast_spell
        fact = f"For {clock(lapses.uncast_s)} you had full mana and an enemy in reach."
        spell = f"Press {key(SPELL_ACTIONS[slot])} for {level.hero.spells[slot].name}"
        yield "cast", f"{fact} {spell} whenever it is ready."
    deaths = fields["player_deaths"]
    if lapses.stubborn_deaths >= LEAST_DEATHS:
        fact = f"Before {_of(lapses.stubborn_deaths, deaths)} deaths you fought on, badly hurt."
        yield "retreat", f"{fact} Turn for home once you are down to a third of your health."
    if fields["player_tower_deaths"] >= LEAST_DEATHS:
        fact = f"Their base shot you down in {_of(fields['player_tower_deaths'], deaths)} deaths."
        yield "mind towers", f"{fact} Enter a tower's ring behind creeps, and leave if it hits you."


def _of(some: int, total: int) -> str:
    if some < total:
        return f"{some} of your {total}"
    return "both your" if total == 2 else f"all {total} of your"
