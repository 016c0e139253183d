"""A finished match, told to its player from the figures of its duels."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from game.core.match.rounds import History
from game.core.plurals import counted
from game.fps.content.rulebase import IDLE
from game.fps.rules.rulesets import RULESETS
from game.fps.snapshot import MAX_HP
from game.shell.match.presentation import Context
from game.shell.match.review import Feat, Review, Tip
from game.shell.ui.text import keyed

Rows = Sequence[Mapping[str, Any]]

# These are all judgements.
ENOUGH_SHOTS = 50  # to speak of accuracy
GOOD_AIM, GOOD_ROCKETRY = 0.35, 0.5  # the shares of bullets and of rockets that hit
ROUT_MARGIN = 0.4  # of full health, on average. `python -m measurements reviews` says how rare
# To be worth a tip: bullets and health for each duel, and a share of the damage taken.
MANY_FAR_MISSES, NOTABLE_OWN_HARM, MOSTLY = 25, 15, 0.6
# A tip's cost is the margin that following it gains in a duel: `python -m measurements advice`.
GAINS = {
    "fire": 0.73,
    "use rockets": 0.13,
    "get closer": 0.09,
    "own blasts": 0.06,
    "sidestep": 0.12,
    "heal": 0.10,
}

WON = {
    "gun": "You won the last duel with the machine gun.",
    "rocket": "You won the last duel with a rocket.",
    "barrel": "You won the last duel by blowing up a barrel.",
    "own rocket": "Its own rocket gave you the last duel.",
    "own barrel": "It set off a barrel, and gave you the last duel.",
    "time": "You won the last duel on health, when time ran out.",
}
LOST = {
    "gun": "Its machine gun took the last duel.",
    "rocket": "Its rocket took the last duel.",
    "barrel": "It won the last duel by blowing up a barrel.",
    "own rocket": "Your own rocket cost you the last duel.",
    "own barrel": "A barrel that you set off cost you the last duel.",
    "time": "It won the last duel on health, when time ran out.",
}


def review(history: History, context: Context) -> Review:
    rows = [result.row() for result in history.rounds]
    far_misses = sum(result.outcome.notes["far_misses"] for result in history.rounds)
    tips = tuple(Tip(kind, words, GAINS[kind]) for kind, words in _tips(rows, far_misses, context))
    return Review(
        _ending(rows[-1]), _went_well(rows), tips, tuple(_feats(rows)), rout=_is_rout(rows)
    )


def result_lines(history: History) -> list[tuple[str, str]]:
    rows = [result.row() for result in history.rounds]
    used: Counter[str] = Counter()
    for row in rows:
        used.update(row["rule_seconds"])
    del used[IDLE]
    lines = [
        ("Damage dealt", str(_sum(rows, "damage"))),
        ("Damage taken", str(_sum(rows, "taken"))),
    ]
    if used:
        lines.append(("Its most used tactic", max(used, key=lambda name: used[name])))
    return lines


def _ending(last: Mapping[str, Any]) -> str:
    if last["winner"] == "draw":
        return "The last duel was a draw."
    endings = WON if last["winner"] == "player" else LOST
    return endings[last["finish"]]


def _sum(rows: Rows, figure: str) -> int:
    """One of the player's counts, over the whole match."""
    return sum(row[f"player_{figure}"] for row in rows)


def _knockouts(rows: Rows) -> Rows:
    return [row for row in rows if row["winner"] == "player" and not row["timed_out"]]


def _went_well(rows: Rows) -> str:
    shots, hits = _sum(rows, "shots"), _sum(rows, "hits")
    rockets, landed = _sum(rows, "rockets"), _sum(rows, "rocket_hits")
    if rockets >= len(rows) and landed >= GOOD_ROCKETRY * rockets:
        return f"You landed {landed} of {counted(rockets, 'rocket')}."
    if shots >= ENOUGH_SHOTS and hits >= GOOD_AIM * shots:
        return f"Good aim: {hits} of your {shots} bullets hit."
    if won := _knockouts(rows):
        best = max(won, key=lambda row: row["player_hp"])
        return f"You won duel {best['round'] + 1} with {best['player_hp']} health to spare."
    best = max(rows, key=lambda row: row["player_damage"])
    if best["player_damage"]:
        return f"You dealt {best['player_damage']} damage in duel {best['round'] + 1}."
    return ""


def _is_rout(rows: Rows) -> bool:
    unbeaten = all(row["winner"] == "player" for row in rows)
    return unbeaten and fmean(row["margin"] for row in rows) >= ROUT_MARGIN


def _tips(rows: Rows, far_misses: int, context: Context) -> Iterator[tuple[str, str]]:
    """The kind and words of every tip that is true of this match."""
    ruleset, duels = RULESETS[context.settings.rules], len(rows)

    def key(action: str) -> str:
        return " or ".join(map(keyed, context.input.prompts(action)))

    if not _sum(rows, "shots"):
        yield "fire", f"You fired no bullets. Hold {key('gun')} whenever you see the robot."
    if far_misses >= MANY_FAR_MISSES * duels:
        yield "get closer", f"{far_misses} of your bullets missed from far away. Get closer."

    rockets = _sum(rows, "rockets")
    if rockets < duels:
        fired = counted(rockets, "rocket") if rockets else "no rockets"
        how = f"Fire them with {key('rocket')}: each deals up to {ruleset.blast_damage} damage."
        yield "use rockets", f"You fired {fired} in {counted(duels, 'duel')}. {how}"
    own = _sum(rows, "taken_own")
    if own >= NOTABLE_OWN_HARM * duels:
        how = "Fire no rocket at a wall, barrel or robot right beside you."
        yield "own blasts", f"Your own blasts cost you {own} health. {how}"

    unmoving, taken = _sum(rows, "taken_unmoving"), _sum(rows, "taken")
    if unmoving > max(MAX_HP, MOSTLY * taken):
        how = f"Step sideways with {key('left')} and {key('right')} as you fight."
        yield "sidestep", f"You took {unmoving} of {taken} damage while not sidestepping. {how}"

    packless = [row for row in rows if row["winner"] == "opponent" and not row["player_packs"]]
    unhealed = sum(context.level.arena_of(row["round"]).has_health_packs for row in packless)
    if unhealed:
        lost = counted(unhealed, "duel")
        yield "heal", f"You lost {lost} without a health pack. When hurt, run for a green one."


def _feats(rows: Rows) -> Iterator[Feat]:
    shots = _sum(rows, "shots")
    if shots >= ENOUGH_SHOTS:
        aim = _sum(rows, "hits") / shots
        if aim:
            yield Feat("Accuracy", aim, f"{aim:.0%}")
    if won := _knockouts(rows):
        seconds = min(row["seconds"] for row in won)
        yield Feat("Quickest knockout", seconds, f"{seconds:.1f} s", lower_is_better=True)
        left = max(row["player_hp"] for row in won)
        yield Feat("Most health left", left, str(left))
