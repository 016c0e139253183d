"""A finished match, told to its player from the figures of its duels."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from game.core.match.rounds import History
from game.core.plurals import counted
from game.fps.rules.rulesets import RULESETS
from game.fps.snapshot import MAX_HP
from game.shell.match.presentation import Context
from game.shell.match.review import Feat, Review, Tip

Rows = Sequence[Mapping[str, Any]]

# These are all judgements.
ENOUGH_SHOTS = 50  # to speak of accuracy
GOOD_AIM, GOOD_ROCKETRY = 0.35, 0.5  # the shares of bullets and of rockets that hit
NOTABLE = 0.4  # a smaller share of the damage taken is not worth a tip
# A tip's cost is roughly the health that following it would have been worth.
MISS_COST = 0.6  # for each bullet that good aim would not have needed
OWN_BLAST_COST = 2  # for each point of health lost to one's own blasts
# Following the tip mends one in so many.
ROCKETS_TO_LAND, UNMOVING_TO_SAVE, BLASTS_TO_SAVE = 4, 2, 3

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
    return Review(
        _ending(rows[-1]), _went_well(rows), tuple(_tips(rows, context)), tuple(_feats(rows))
    )


def result_lines(history: History) -> list[tuple[str, str]]:
    rows = [result.row() for result in history.rounds]
    used: Counter[str] = Counter()
    for row in rows:
        used.update(row["rule_seconds"])
    lines = [
        ("Damage dealt", str(_sum(rows, "damage"))),
        ("Damage taken", str(_sum(rows, "taken"))),
    ]
    if used:
        lines.append(("Its most used rule", max(used, key=lambda name: used[name])))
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
    return f"You lasted {max(row['seconds'] for row in rows):.0f} seconds in your longest duel."


def _tips(rows: Rows, context: Context) -> Iterator[Tip]:
    """Every tip that is true of this match."""
    ruleset, taken = RULESETS[context.settings.rules], _sum(rows, "taken")

    shots, hits = _sum(rows, "shots"), _sum(rows, "hits")
    if not shots:
        words = "You fired no bullets. Hold the trigger whenever you see it."
        yield Tip("general", words, len(rows) * MAX_HP)
    elif hits < GOOD_AIM * shots:
        words = f"{shots - hits} of your {shots} bullets missed. Get closer before you fire."
        yield Tip("general", words, MISS_COST * (shots - hits / GOOD_AIM))

    if own := _sum(rows, "taken_own"):
        words = f"Your own blasts cost you {own} health. Keep clear of what you blow up."
        yield Tip("general", words, OWN_BLAST_COST * own)

    rockets, landed = _sum(rows, "rockets"), _sum(rows, "rocket_hits")
    if not rockets:
        words = f"You fired no rockets. Each can deal {ruleset.blast_damage} damage."
        yield Tip("general", words, len(rows) * ruleset.blast_damage)
    elif landed < GOOD_ROCKETRY * rockets:
        missed = rockets - landed
        words = f"You missed with {missed} of {counted(rockets, 'rocket')}. Aim ahead of it."
        yield Tip("general", words, missed * ruleset.blast_damage / ROCKETS_TO_LAND)

    unmoving, blasts = _sum(rows, "taken_unmoving"), _sum(rows, "taken_blasts")
    if unmoving > NOTABLE * taken:
        words = f"You took {unmoving} of {taken} damage while not sidestepping. Keep circling."
        yield Tip("general", words, unmoving / UNMOVING_TO_SAVE)
    if blasts > NOTABLE * taken:
        words = f"Its blasts cost you {blasts} health. Stay clear of walls and barrels."
        yield Tip("general", words, blasts / BLASTS_TO_SAVE)

    packless = [row for row in rows if row["winner"] == "opponent" and not row["player_packs"]]
    unhealed = sum(context.level.arena_of(row["round"]).has_health_packs for row in packless)
    if unhealed:
        words = f"You lost {counted(unhealed, 'duel')} without taking a green health pack."
        yield Tip("general", words, unhealed * ruleset.pack_hp)

    yield Tip("general", f"You took {taken} damage. Watch the radar's red ring, and fire first.")


def _feats(rows: Rows) -> Iterator[Feat]:
    shots = _sum(rows, "shots")
    if shots >= ENOUGH_SHOTS:
        aim = _sum(rows, "hits") / shots
        yield Feat("Accuracy", aim, f"{aim:.0%}")
    if won := _knockouts(rows):
        seconds = min(row["seconds"] for row in won)
        yield Feat("Quickest knockout", seconds, f"{seconds:.1f} s", lower_is_better=True)
        left = max(row["player_hp"] for row in won)
        yield Feat("Most health left", left, str(left))
