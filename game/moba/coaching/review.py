"""A finished match in the player's words, from its own figures."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.core.match.rounds import History, Outcome
from game.core.plurals import counted
from game.shell.match.presentation import Context
from game.shell.match.review import Feat, Review, Tip
from game.shell.ui.text import clock

# What earns a tip: unspent gold, casts, and the share of nearby creeps taken. All are judgements.
HOARD = 500
FEW_CASTS_A_MINUTE = 2
GOOD_LAST_HITS = 0.5


def review(history: History, context: Context) -> Review:
    outcome = history.rounds[-1].outcome
    fields = outcome.fields
    foe = context.rival.title if context.rival else fields["opponent_hero"]
    feats = [
        Feat("Most kills", fields["player_kills"], str(fields["player_kills"])),
        Feat("Most last hits", fields["player_last_hits"], str(fields["player_last_hits"])),
    ]
    if outcome.winner == "player" and fields["ending"] == "siege":
        name = f"Fastest {len(context.level.map.lanes)}-lane win"
        feats.insert(0, Feat(name, outcome.seconds, clock(outcome.seconds), lower_is_better=True))
    if fields["ending"] == "surrender":
        feats = []
    tips = tuple(Tip("general", words) for words in _tips(outcome))
    return Review(_ending(outcome), _praise(fields, foe), tips, tuple(feats))


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def _ending(outcome: Outcome) -> str:
    won, time = outcome.winner == "player", clock(outcome.seconds)
    if outcome.fields["ending"] == "surrender":
        return f"You surrendered at {time}."
    if outcome.winner == "draw":
        return f"Nothing lay between the sides at {time}."
    if outcome.fields["ending"] == "time limit":
        return f"Time ran out with more of {'your' if won else 'their'} base standing."
    if outcome.fields["ending"] == "storm":
        return f"The storm felled {'their' if won else 'your'} ancient at {time}."
    return f"{'Their' if won else 'Your'} ancient fell at {time}."


def _praise(fields: Mapping[str, Any], foe: str) -> str:
    kills, deaths, hits = (fields[f"player_{each}"] for each in ("kills", "deaths", "last_hits"))
    if kills > deaths:
        fell = f"fell {_times(deaths)}" if deaths else "never fell"
        return f"You slew {foe} {_times(kills)}, and {fell}."
    if fields["player_wardens"]:
        return f"You won {counted(fields['player_wardens'], 'warden')} to your side."
    if fields["player_towers"]:
        return f"Your side brought down {counted(fields['player_towers'], 'tower')}."
    if hits:
        return f"You took the gold from {counted(hits, 'creep')}."
    return f"You reached level {fields['player_p'] + deaths}."


def _tips(outcome: Outcome) -> Iterator[str]:
    """Every tip that is true of the match. They have no common unit, so the gravest comes first."""
    fields = outcome.fields
    deaths, shot, casts = (fields[f"player_{each}"] for each in ("deaths", "tower_deaths", "casts"))
    hits, near = fields["player_last_hits"], fields["player_creeps_near"]
    if not near:
        yield "No enemy creep fell near you. Follow your own down the lane: levels are won there."
    if shot > 1:
        yield (
            f"Towers dealt the last blow in {shot} of your {deaths} deaths. Enter a ring "
            "only behind your creeps."
        )
    if fields["player_gold"] >= HOARD:
        yield (
            f"You ended with {fields['player_gold']} gold unspent. Buy as soon as the "
            "offer lights up: it reaches you anywhere."
        )
    if casts < FEW_CASTS_A_MINUTE * outcome.seconds / 60:
        yield (
            f"You cast {counted(casts, 'spell')} in {clock(outcome.seconds)}. Mana comes "
            "back by itself, so spend it."
        )
    if deaths > fields["player_kills"] + 1:
        yield (
            f"You fell {deaths} times. Turn for home at a third of your health: it is "
            "quicker than dying."
        )
    if fields["opponent_wardens"] > fields["player_wardens"]:
        total = fields["opponent_wardens"] + fields["player_wardens"]
        yield (
            f"The enemy took {fields['opponent_wardens']} of {counted(total, 'warden')}. "
            "Be at the river when the timer runs out."
        )
    if hits < GOOD_LAST_HITS * near:
        yield (
            f"You took the gold from {hits} of the {near} creeps that fell near you. "
            "Strike when the coin shows."
        )
    if not fields["player_towers"]:
        yield (
            "None of their towers fell. Strike one whenever its ring is dashed and their "
            "hero is away."
        )
    yield (
        f"You took {hits} last hits and fell {_times(deaths)}. Turn each kill "
        "into a push while their hero is away."
    )
