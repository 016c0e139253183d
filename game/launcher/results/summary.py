"""The first page of results: rank or rival, what went well, a tip, and personal bests."""

from collections.abc import Sequence

import pygame

from game.core.match.rank import standing
from game.core.plugins.rivals import Rival
from game.launcher.game_page.portraits import draw_portrait
from game.launcher.progress import RANKED, Judged
from game.launcher.rank_badge import draw_points
from game.launcher.results.match_result import MatchResult
from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.text import line_height, paragraph, size_to_fit, wrap, write

GAP, PADDING = 14, 22
HEAD_HEIGHT, FEATS_HEIGHT, GAIN_WIDTH = 152, 140, 170
MOST_FEATS = 4
WELL_BELOW = 50  # rank points. A smaller gap is within the luck of a few matches
COUNT_AFTER_S, COUNT_S = 0.3, 1.2
OWN_LEVEL = "A level with its own limits or moves does not count for rank, bests or rivals."
LADDER_CLIMBED = "The ladder is yours."


def draw_summary(
    canvas: pygame.Surface,
    area: pygame.Rect,
    context: Context,
    result: MatchResult,
    ladder: tuple[int, Rival | None],
    age_s: float,
) -> None:
    """Draw the page. ``ladder`` is how many rivals have been beaten, and who is next."""
    head, feats = area.move_to(height=HEAD_HEIGHT), area.move_to(height=FEATS_HEIGHT)
    feats.bottom = area.bottom
    box(canvas, head)
    inner = head.inflate(-2 * PADDING, -2 * PADDING)
    if context.rival:
        _draw_rival(canvas, inner, context, context.rival, result, ladder)
    elif result.points is not None:
        owed = rank_owed(context, result.points, result.worth)
        _draw_gain(canvas, inner, (result.points_before or 0, result.points), owed, age_s)
    else:
        write(canvas, "An unranked match", inner.topleft, theme.HEADING, bold=True)
        paragraph(
            canvas, _why_unranked(context, result), inner.move(0, 44), theme.BODY, theme.MUTED
        )

    middle = pygame.Rect(
        area.left, head.bottom + GAP, area.width, feats.top - head.bottom - 2 * GAP
    )
    notes = [
        ("What went well", result.review.went_well, theme.GOOD),
        ("Try next time", result.tip.words if result.tip else "", theme.ACCENT),
    ]
    notes = [note for note in notes if note[1]]
    for tile, note in zip(_tiles(middle, len(notes)), notes, strict=True):
        _draw_note(canvas, tile, note, [text for _, text, _ in notes])
    shown = sorted(result.feats, key=lambda each: not each.is_new_best)[:MOST_FEATS]
    shown = [each for each in result.feats if each in shown]
    for tile, judged in zip(_tiles(feats, len(shown)), shown, strict=True):
        _draw_feat(canvas, tile, judged)


def _tiles(area: pygame.Rect, count: int) -> Sequence[pygame.Rect]:
    pitch = (area.width + GAP) / max(1, count)
    return [area.move_to(width=pitch - GAP).move(index * pitch, 0) for index in range(count)]


def _why_unranked(context: Context, result: MatchResult) -> str:
    if result.own_level:
        return OWN_LEVEL
    if context.engine != RANKED:
        return "Your rank moves only while the game fits itself to you: see Engine, in its Options."
    if not context.game.has_usual_rules(context.settings):
        return "Only the usual rules count for rank and bests. See Advanced, in the game's Options."
    if context.game.yardstick:
        return "You were away for too much of it to be given a rank."
    return "A rank measures reaching, and this game could not measure yours."


def rank_owed(context: Context, points: int, worth: int) -> str:
    """Why the rank is still well below the player's play, and how it will catch up; or nothing."""
    if standing(worth).tier <= standing(points).tier or worth - points < WELL_BELOW:
        return ""
    game, how = context.game, "Each win can lift you one rank."
    if not game.yardstick:
        how = "Each game can lift you one rank."
    elif context.target < game.default_target:
        how = f"Wins lift you, and come sooner on {game.challenge(game.default_target)}."
    return f"Your recent play is worth {standing(worth).name}. {how}"


def _draw_gain(
    canvas: pygame.Surface, area: pygame.Rect, points: tuple[int, int], note: str, age_s: float
) -> None:
    """Count up or down from the first of ``points`` to the second."""
    before, after = points
    gain = round((after - before) * theme.ease_out((age_s - COUNT_AFTER_S) / COUNT_S))
    draw_points(canvas, area.move_to(width=area.width - GAIN_WIDTH), before + gain, note)
    x, colour = area.right - GAIN_WIDTH / 2 + GAP, theme.GOOD if gain > 0 else theme.MUTED
    figure = f"{gain:+}".replace("-", "−") if gain else "±0"
    write(canvas, figure, (x, area.centery - 14), theme.TITLE, colour, anchor="center", bold=True)
    write(canvas, "rank points", (x, area.centery + 28), theme.SMALL, theme.MUTED, anchor="center")


def _draw_rival(
    canvas: pygame.Surface,
    area: pygame.Rect,
    context: Context,
    rival: Rival,
    result: MatchResult,
    ladder: tuple[int, Rival | None],
) -> None:
    frame, (beaten, coming) = area.move_to(width=area.height), ladder
    draw_portrait(canvas, frame, context.game, rival, "beaten" if result.is_ladder_win else "open")
    words = pygame.Rect(frame.right + PADDING, area.top, area.width - frame.width - PADDING, 62)
    if result.won and result.own_level:
        title, text = "Just for fun", OWN_LEVEL
    elif result.won:
        title = f"{beaten} of {len(context.game.rivals)} rivals beaten"
        text = f"Next is {coming.title}: “{coming.line}”" if coming else LADDER_CLIMBED
        if result.won_a_hero:
            onward = f"Next is {coming.title}." if coming else LADDER_CLIMBED
            text = f"Choose with the arrows beside Play, on the game's page.\n{title}. {onward}"
            title = f"You can now play as {rival.title}"
    else:
        title, text = f"How to beat {rival.title}", rival.counter
    write(canvas, title, words.topleft, theme.HEADING, theme.ACCENT, bold=True)
    words = words.move_to(height=72).move(0, 42)
    paragraph(canvas, text, words, _largest([text], words, (theme.BODY,)))


def _draw_note(
    canvas: pygame.Surface,
    tile: pygame.Rect,
    note: tuple[str, str, theme.Colour],
    all_texts: list[str],
) -> None:
    title, text, colour = note
    box(canvas, tile)
    inner = tile.inflate(-2 * PADDING, -PADDING)
    write(canvas, title, inner.move(0, 4).topleft, theme.BODY, colour, bold=True)
    words = inner.move_to(height=inner.height - 36).move(0, 38)
    paragraph(canvas, text, words, _largest(all_texts, words, (theme.HEADING, theme.BODY)))


def _largest(texts: Sequence[str], area: pygame.Rect, sizes: Sequence[int]) -> int:
    """The first size at which each of the texts fits."""
    for size in sizes:
        if all(
            len(wrap(text, area.width, size)) * line_height(size) <= area.height for text in texts
        ):
            return size
    return theme.SMALL


def _draw_feat(canvas: pygame.Surface, tile: pygame.Rect, judged: Judged) -> None:
    feat, before, is_best = judged.feat, judged.before, judged.is_new_best
    box(canvas, tile, theme.PANEL, theme.ACCENT if is_best else None)
    note = "Your best so far" if before is None else f"Your best: {before.text}"
    room = tile.width - GAP
    size = size_to_fit(feat.text, room, (theme.TITLE, theme.HEADING, theme.BODY), bold=True)
    lines = (
        (feat.label, 26, theme.SMALL, theme.MUTED, False),
        (feat.text, 68, size, theme.ACCENT if is_best else theme.TEXT, True),
        (
            "New best!" if is_best else note,
            114,
            theme.SMALL,
            theme.ACCENT if is_best else theme.MUTED,
            is_best,
        ),
    )
    for text, y, size, colour, bold in lines:
        at = (tile.centerx, tile.top + y)
        write(canvas, text, at, size, colour, anchor="center", bold=bold, max_width=room)
