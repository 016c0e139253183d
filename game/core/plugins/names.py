"""Turning the engine and player names that people type into what a game builds."""

import difflib
from collections.abc import Sequence

from game.core.config.yaml_tree import plain_key
from game.core.errors import UserError
from game.core.match.contracts import COMMON_STYLE
from game.core.match.skill import Skill
from game.core.plugins.game_entry import Game
from game.core.plugins.user_code import is_user_file

# The simulated players that every game has: skill at the start, and at the end of any ramp.
COMMON_PLAYERS: dict[str, tuple[float, float | None]] = {
    "novice": (0.15, None),
    "average": (0.5, None),
    "expert": (0.9, None),
    "improving": (0.2, 0.8),
    "tiring": (0.8, 0.2),
    "sandbagger": (0.7, None),
}


def choose(name: str, known: Sequence[str], what: str, also: str = "") -> str:
    """The member of ``known`` that ``name`` spells, whatever its letter case."""
    for each in known:
        if plain_key(each) == plain_key(name):
            return each
    near = difflib.get_close_matches(name.lower(), known, n=1)
    guess = f" Did you mean '{near[0]}'?" if near else ""
    raise UserError(f"Unknown {what} '{name}'.{guess} Choose from: {', '.join(known)}{also}.")


def engine_name(game: Game, name: str) -> str:
    """The engine that a typed name means: one of the game's, or a class in a file."""
    if is_user_file(name):
        return name
    known = [engine.name for engine in game.engines]
    return choose(name, known, f"{game.name} engine", ", or path/file.py:Class")


def hero_name(game: Game, name: str) -> str:
    """The character that a typed name means, in a game whose rivals can be played."""
    known = [game.usual_hero, *(rival.name for rival in game.rivals)]
    return choose(name, known, f"{game.name} hero")


def player_names(game: Game) -> list[str]:
    return [*COMMON_PLAYERS, *(style.name for style in game.styles)]


def style_and_skill(game: Game, name: str) -> tuple[str, Skill]:
    """The style and skill of a built-in simulated player."""
    word, colon, number = name.partition(":")
    also = ", skill:X with X from 0 to 1, or path/file.py:Class"
    if plain_key(word) == COMMON_STYLE:
        return COMMON_STYLE, Skill(_skill(name, number))
    word = choose(word, player_names(game), f"{game.name} player", also)
    if word in COMMON_PLAYERS:
        if colon:
            raise UserError(f"'{word}' has a skill of its own. Write skill:{number} instead.")
        start, end = COMMON_PLAYERS[word]
        return COMMON_STYLE, Skill(start, end, game.ramp_rounds, sandbags=word == "sandbagger")
    usual = next(style.skill for style in game.styles if style.name == word)
    return word, Skill(_skill(name, number) if colon else usual, ramp_rounds=game.ramp_rounds)


def _skill(name: str, number: str) -> float:
    try:
        skill = float(number.replace(",", "."))
    except ValueError:
        skill = -1.0
    if not 0 <= skill <= 1:
        raise UserError(f"The skill in '{name}' must be a number from 0 to 1, as in skill:0.6.")
    return skill
