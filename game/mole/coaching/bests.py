"""The figures that may be personal bests. Each is kept apart for each challenge and set-up."""

import json
import math
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median
from typing import Any

from game.core.config.settings import label_of, lookup
from game.core.plugins.game_entry import option_keys
from game.mole.level import load_level
from game.mole.rules.directions import Row
from game.mole.rules.limits import Limits
from game.mole.rules.scoring import ease_worth
from game.mole.settings import MoleSettings
from game.shell.match.presentation import Context
from game.shell.match.review import Feat

LEAST_HIT_SHARE = 0.5  # for a typical reach to count, or hitting only near moles would. A judgement
AIMING_ENGINES = ("adaptive", "staircase")  # which heed the challenge
USUAL_STRENGTH = 0.5  # of ``fixed``, unless another is asked for
# The settings that can make a game easier, other than by its holes or its way of selecting.
EASING: dict[str, Any] = {
    "assist": {"gain_x", "gain_y"},
    "limits": {"shortest_s", "longest_s", "gap_s"},
    "attention": True,
    "adaptive": True,
    "evolution": True,
    "staircase": True,
}
SET_UP_OPTIONS = ("selection", "grid", "board", "assist.gain", "assist.axis", "limits", "attention")
CODE_MARK = "#"


def feats(moles: Sequence[Row], context: Context, strength: float | None) -> Iterator[Feat]:
    """A game's score, streak and typical reach. ``strength`` is the engine's, if it has one."""
    set_up = set_up_name(context, strength)
    for feat in _feats(moles, context, set_up):
        if set_up.startswith(CODE_MARK):
            title = feat.name.replace(set_up, "custom")
            yield replace(feat, title=title, note=_differences(context))
        else:
            yield feat


def _feats(moles: Sequence[Row], context: Context, set_up: str) -> Iterator[Feat]:
    challenge = context.game.challenge(context.target) if context.engine in AIMING_ENGINES else ""
    score, streak = moles[-1]["score"], longest_streak(moles)
    yield Feat(_score_name(context, challenge, set_up), score, f"{score:,}")

    is_usual = not set_up and (not challenge or context.target == context.game.default_target)
    name = "Longest streak" if is_usual else _joined("Streak", challenge, set_up)
    yield Feat(name, streak, str(streak))

    hits = sum(mole["hit"] for mole in moles)
    if context.settings.selection != "switch" and hits >= LEAST_HIT_SHARE * len(moles):
        seconds = _typical_s(moles)
        if math.isfinite(seconds):
            yield Feat(_joined("Typical reach", set_up), seconds, f"{seconds:.2f} s", True)


def longest_streak(moles: Sequence[Row]) -> int:
    """The longest streak, without any hits that the warm-up gave it."""
    longest = from_warm_up = before = 0
    for mole in moles:
        if mole["warm_up"]:
            from_warm_up = mole["streak"]
        elif mole["streak"] < before:
            from_warm_up = 0
        before = mole["streak"]
        longest = max(longest, before - from_warm_up)
    return longest


def set_up_name(context: Context, strength: float | None) -> str:
    """A word for how this game differs from the usual one, or a code where no word will do."""
    settings, usual = context.settings, MoleSettings()
    holes = Limits(context.level, settings).cells
    eased = settings.model_dump(include=EASING)
    fixed = strength if context.engine == "fixed" else USUAL_STRENGTH
    words = [] if settings.selection == "click" else [settings.selection]
    if holes != load_level(usual, None).cells:
        words.append(
            f"{settings.grid}×{settings.grid}" if settings.board == "open" else settings.board
        )
    is_named_board = holes == load_level(settings, None).cells and not context.level.script
    is_eased = eased != usual.model_dump(include=EASING) or fixed != USUAL_STRENGTH
    if is_named_board and not is_eased and len(words) <= 1:
        return "".join(words)
    script = [target.model_dump() for target in context.level.script]
    whole = json.dumps([settings.selection, holes, script, eased, fixed], sort_keys=True)
    return f"{CODE_MARK}{zlib.crc32(whole.encode()) % 0x10000:04X}"


def _differences(context: Context) -> str:
    """The options in which a game differs from the usual one, as its menus name them."""
    usual, found = MoleSettings(), []
    for key in option_keys(context.game.options):
        value, field = lookup(context.settings, key)
        if key.startswith(SET_UP_OPTIONS) and value != lookup(usual, key)[0]:
            shown = f"{value:g}" if isinstance(value, float) else value
            found.append(f"{label_of(key, field)}: {shown}")
    return ", ".join(found) or "Set with a board, tuning or strength of your own"


def _score_name(context: Context, challenge: str, set_up: str) -> str:
    """Its name. Where hits are worth less than in 0.2.0, a best from then is left as it stands."""
    is_discounted = challenge and ease_worth(context.target) < 1
    if context.engine == "adaptive" and set_up in ("", "switch") and not is_discounted:
        return _joined(f"Score on {challenge}", set_up)
    return _joined("Score", challenge, set_up)


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _typical_s(moles: Sequence[Row]) -> float:
    """The median hit's time. A mole that was wild, or had a pause in its round, is the slowest."""
    times = []
    for mole in moles:
        if mole["wild"] or mole["paused"] or mole["rested"]:
            times.append(math.inf)
        elif mole["hit"]:
            times.append(mole["counted_s"])
    return float(median(times))
