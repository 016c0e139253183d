"""Each rival's hero, and the habits in which it departs from the ladder at its strength."""

from collections.abc import Mapping
from typing import NamedTuple


class Style(NamedTuple):
    hero: str
    habits: Mapping[str, float]


STYLES = {
    "bramble": Style(
        "archer",
        {
            "zeal": 0,
            "aggression": 0,
            "sieges": 1,
            "wardens": 0,
            "hesitation": 0.15,
            "tower_sense": 0.8,
        },
    ),
    "grum": Style(
        "bruiser",
        {"zeal": 1, "aggression": 1, "dives": 0.8, "judgement": 0, "wardens": 0},
    ),
    "tarn": Style("bruiser", {"wardens": 1, "zeal": 0.1, "sieges": 0.6}),
    "selene": Style("mage", {"keeps_away": 0.8, "spells": 1, "clears_waves": 0.1, "wardens": 0.2}),
}
