"""Everything that decides a match before its first tick."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.core.errors import UserError
from game.core.match.copying import Shared
from game.core.plugins.game_entry import Game
from game.core.plugins.names import choose, engine_name, style_and_skill
from game.core.plugins.user_code import Load, is_user_file, load

# Nearer to 0 or 1 than this, a share could not be told from never or always within a sitting.
LOWEST_TARGET = 0.05
HIGHEST_TARGET = 0.95


@dataclass(frozen=True)
class Setup(Shared):
    """A match's ingredients. It can be pickled, so it travels to other cores.

    Attributes:
        settings: The game's own section of the settings.
        player: A simulated player's name, or ``None`` for a person.
        strength: The setting of ``fixed``.
        engine_state: What the engine learnt in earlier matches.
        rival: One of the game's rivals, played by ``fixed`` at its own strength.
        load_engine: What runs the file of a user's engine. Marking has a more lenient way.
    """

    game: Game
    settings: Any
    level: Any
    engine: str
    player: str | None
    target: float
    strength: float = 0.5
    seed: int = 0
    engine_state: Mapping[str, Any] = field(default_factory=dict)
    rival: str | None = None
    load_engine: Load = load


def prepare(
    game: Game,
    settings: Any = None,
    *,
    engine: str = "adaptive",
    player: str | None = None,
    target: float | None = None,
    strength: float = 0.5,
    seed: int = 0,
    level: str | None = None,
    rival: str | None = None,
) -> Setup:
    """Check a match's choices and load its level. Without ``settings``, the defaults apply."""
    settings = game.settings() if settings is None else settings
    target = game.default_target if target is None else target
    if not LOWEST_TARGET <= target <= HIGHEST_TARGET:
        raise UserError(
            f"The target is the player's share of {game.success_word}, "
            f"from {LOWEST_TARGET} to {HIGHEST_TARGET}, not {target:g}."
        )
    if not 0 <= strength <= 1:
        raise UserError(f"Strength runs from 0 to 1, not {strength:g}.")
    engine = engine_name(game, engine)
    if rival is not None:
        if not game.rivals:
            raise UserError(f"{game.title} has no rivals.")
        strengths = {each.name: each.strength for each in game.rivals}
        rival = choose(rival, list(strengths), f"{game.name} rival")
        engine, strength = "fixed", strengths[rival]
    if player is not None and not is_user_file(player):
        style_and_skill(game, player)
    loaded = game.logic().load_level(settings, level)
    if rival is not None:
        loaded = game.logic().with_rival(loaded, game.rival(rival))
    return Setup(game, settings, loaded, engine, player, target, strength, seed, rival=rival)
