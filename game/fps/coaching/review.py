"""A finished match, told to its player from the figures of its duels."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from game.core.match.rounds import History
from game.core.plurals import counted
from game.fps.content.grid import HEALTH
from game.fps.rules.rulesets import RULESETS
from game.fps.snapshot import MAX_HP
from game.shell.match.presentation import Context
from game.shell.match.review import Feat, Review, Tip

Rows = Sequence[Mapping[str, Any]]

ENOUGH_SHOTS = 50
GOOD_AIM = 0.35
NOTABLE = 0.4  # a smaller share of the damage taken is not worth a tip
MISS_COST = 0.6  # health that a missed bullet is reckoned to cost, beside a rocket's blast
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
    rows = [played.row() for played in history.rounds]
    last = rows[-1]
    endings = WON if last["winner"] == "player" else LOST
    ending = "The last duel was a draw." if last["winner"] == "draw" else endings[last["finish"]]
    tips = tuple(Tip(words, cost) for cost, words in _tips(rows, context))
    return Review(ending, _went_well(rows), tips, tuple(_feats(rows)))


def result_lines(history: History) -> list[tuple[str, str]]:
    rows = [played.row() for played in history.rounds]
    used: Counter[str] = Counter()
    for row in rows:
        used.update(row["rule_seconds"])
    lines = [
        ("Damage dealt", str(_sum(rows, "damage"))),
        ("Damage taken", str(_sum(rows, "taken"))),
    ]
    return lines + [("Its most used rule", name) for name, _ in used.most_common(1)]


def _sum(rows: Rows, figure: str) -> int:
    return sum(row[f"player_{figure}"] for row in rows)


def _knockouts(rows: Rows) -> Rows:
    return [row for row in rows if row["winner"] == "player" and not row["timed_out"]]


def _went_well(rows: Rows) -> str:
    shots, hits = _sum(rows, "shots"), _sum(rows, "hits")
    rockets, landed = _sum(rows, "rockets"), _sum(rows, "rocket_hits")
    if rockets >= len(rows) and 2 * landed >= rockets:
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


def _tips(rows: Rows, context: Context) -> Iterator[tuple[float, str]]:
    """Each that is true of this match, with roughly the health that it was worth."""
    ruleset, taken = RULESETS[context.settings.rules], _sum(rows, "taken")
    shots, hits = _sum(rows, "shots"), _sum(rows, "hits")
    rockets, landed = _sum(rows, "rockets"), _sum(rows, "rocket_hits")
    if not shots:
        yield len(rows) * MAX_HP, "You fired no bullets. Hold the trigger whenever you see it."
    elif hits < GOOD_AIM * shots:
        yield (
            MISS_COST * (shots - hits / GOOD_AIM),
            f"{shots - hits} of your {shots} bullets missed. Get closer before you fire.",
        )
    if own := _sum(rows, "taken_own"):
        yield 2 * own, f"Your own blasts cost you {own} health. Keep clear of what you blow up."
    if not rockets:
        yield (
            len(rows) * ruleset.blast_damage,
            f"You fired no rockets. Each can deal {ruleset.blast_damage} damage.",
        )
    elif 2 * landed < rockets:
        yield (
            (rockets - landed) * ruleset.blast_damage / 4,
            f"You missed with {rockets - landed} of {counted(rockets, 'rocket')}. Aim ahead of it.",
        )
    if (still := _sum(rows, "taken_unmoving")) > NOTABLE * taken:
        yield (
            still / 2,
            f"You took {still} of {taken} damage while not sidestepping. Keep circling.",
        )
    if (blasts := _sum(rows, "taken_blasts")) > NOTABLE * taken:
        yield blasts / 3, f"Its blasts cost you {blasts} health. Stay clear of walls and barrels."
    unhealed = sum(
        row["winner"] == "opponent"
        and not row["player_packs"]
        and HEALTH in context.level.arena_of(row["round"]).map.upper()
        for row in rows
    )
    if unhealed:
        yield (
            unhealed * ruleset.pack_hp,
            f"You lost {counted(unhealed, 'duel')} without taking a green health pack.",
        )
    yield 0, f"You took {taken} damage. Watch the radar's red ring, and fire first."


def _feats(rows: Rows) -> Iterator[Feat]:
    if (shots := _sum(rows, "shots")) >= ENOUGH_SHOTS:
        aim = _sum(rows, "hits") / shots
        yield Feat("Accuracy", aim, f"{aim:.0%}")
    if won := _knockouts(rows):
        seconds = min(row["seconds"] for row in won)
        yield Feat("Quickest knockout", seconds, f"{seconds:.1f} s", lower_is_better=True)
        left = max(row["player_hp"] for row in won)
        yield Feat("Most health left", left, str(left))
