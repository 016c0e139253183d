"""A finished match in the player's words, from its own figures."""

from game.core.match.rounds import History, Outcome
from game.core.plurals import counted, times
from game.moba.coaching.tips import tips
from game.moba.level import Level, load_level
from game.moba.settings import MobaSettings
from game.shell.match.presentation import Context
from game.shell.match.review import Feat, Review
from game.shell.ui.text import clock

# A rout takes no more than this share of the map's usual time, and this many deaths. Both are
# judgements, and `python -m measurements siege-reviews` shows how often a match is one.
ROUT_TIME_SHARE, ROUT_DEATHS = 0.6, 1


def review(history: History, context: Context) -> Review:
    outcome, level = history.rounds[-1].outcome, context.level
    foe = context.rival.title if context.rival else outcome.fields["opponent_hero"]
    return Review(
        _ending(outcome),
        _praise(outcome, level, foe),
        tips(outcome, level, context.input.prompt),
        _feats(outcome, level),
        rout=is_rout(outcome, level),
    )


def is_rout(outcome: Outcome, level: Level) -> bool:
    """Whether the player won quickly by siege, lost no tower and hardly fell."""
    fields = outcome.fields
    return bool(
        _won_by_siege(outcome)
        and outcome.seconds <= ROUT_TIME_SHARE * level.map.expected_s
        and fields["towers"] == fields["player_towers"]
        and fields["player_deaths"] <= ROUT_DEATHS
    )


def _won_by_siege(outcome: Outcome) -> bool:
    return outcome.winner == "player" and outcome.fields["ending"] == "siege"


def _feats(outcome: Outcome, level: Level) -> tuple[Feat, ...]:
    fields = outcome.fields
    if fields["ending"] == "surrender" or not _is_standard(level):
        return ()
    feats = [
        Feat("Most kills", fields["player_kills"], str(fields["player_kills"])),
        Feat("Most last hits", fields["player_last_hits"], str(fields["player_last_hits"])),
    ]
    if _won_by_siege(outcome):
        name = f"Fastest {len(level.map.lanes)}-lane win"
        feats.insert(0, Feat(name, outcome.seconds, clock(outcome.seconds), lower_is_better=True))
    return tuple(feats)


def _is_standard(level: Level) -> bool:
    """Whether the map and both heroes are the pick screen's. Others could make any best easy."""
    usual = load_level(MobaSettings(map="one_lane" if len(level.map.lanes) == 1 else "three_lanes"))
    heroes_are_usual = all(hero in usual.roster for hero in (level.hero, *level.roster))
    rest = level.played_by(usual.hero).model_copy(update={"roster": usual.roster})
    return heroes_are_usual and rest == usual


def _ending(outcome: Outcome) -> str:
    won, time = outcome.winner == "player", clock(outcome.seconds)
    if outcome.fields["ending"] == "surrender":
        return f"You surrendered at {time}."
    if outcome.winner == "draw":
        return f"It ended at {time}, with as much of your base standing as of theirs."
    if outcome.fields["ending"] == "time limit":
        return f"Time ran out with more of {'your' if won else 'their'} base standing."
    if outcome.fields["ending"] == "storm":
        return f"The storm felled {'their' if won else 'your'} ancient at {time}."
    return f"{'Their' if won else 'Your'} ancient fell at {time}."


def _praise(outcome: Outcome, level: Level, foe: str) -> str:
    """The best thing that the player did, or nothing if they did nothing."""
    fields = outcome.fields
    kills, deaths, hits = (fields[f"player_{each}"] for each in ("kills", "deaths", "last_hits"))
    if kills > deaths:
        fell = f"fell {times(deaths)}" if deaths else "never fell"
        return f"You slew {foe} {times(kills)}, and {fell}."
    if fields["player_wardens"]:
        return f"You won the warden to your side {times(fields['player_wardens'])}."
    before_the_storm = outcome.seconds < level.map.storm.start_s  # which fells towers by itself
    if fields["player_towers"] and before_the_storm:
        return f"Your side brought down {counted(fields['player_towers'], 'tower')}."
    if kills:
        return f"You slew {foe} {times(kills)}."
    if hits:
        return f"You landed the last hit on {counted(hits, 'creep')}."
    return ""
