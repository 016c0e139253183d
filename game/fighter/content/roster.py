"""Putting characters into a level by name. It reads no file, so a menu may do it in every frame."""

from collections.abc import Sequence

from game.fighter.content.rival_file import FighterRival
from game.fighter.entry import GAME
from game.fighter.level import Character, Level, character_of


def with_cast(level: Level, names: Sequence[str]) -> Level:
    """The level with Tide, Ember or a rival on each side, and nothing of whoever was there."""
    plain = tuple(Character(name=name) for name in names)
    level = level.model_copy(update={"cast": plain})
    for side, name in enumerate(names):
        if isinstance(rival := GAME.rival(name), FighterRival):
            level = level.with_character(side, character_of(rival))
    return level
