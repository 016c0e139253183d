"""What is said before a duel and after it. A knockout is seen, and named, before any banner."""

import pygame

from game.core.match.seats import PLAYER
from game.fps.scene.plan import Plan
from game.fps.snapshot import TICKS_PER_SECOND, Event, Snapshot
from game.shell.match.banner import announce, banner, banner_top
from game.shell.match.presentation import Context, Frame
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.text import width_of, write_caption

# The times are chosen by eye.
KILL_S, TIME_UP_S = 1.5, 0.4  # before the banner
GO_S = 0.6
MAP_ROOM, MAP_TOP, MAP_S = (320, 230), 0.47, 2.0
CAPTION = pygame.Rect(0, 86, 0, 52)  # between the health bars and the banner, clear of the wreck
FIGHT = ("FIGHT!", theme.ACCENT)
WEAPONS = {"gun": "the machine gun", "rocket": "a rocket", "barrel": "a barrel"}


def last_blow(snapshot: Snapshot) -> Event | None:
    """The wound that ended the duel on this tick: the player's, if both fell."""
    for side, duellist in enumerate(snapshot.sides):
        wounds = [each for each in snapshot.events if each.kind == "hurt" and each.side == side]
        if wounds and not duellist.hp:
            return wounds[-1]
    return None


def cause_of(blow: Event, names: tuple[str, str]) -> str:
    """Who did what to whom, as in a kill feed."""
    victim, other = names[blow.side], names[1 - blow.side]
    if not blow.own:
        return f"{other} finished {victim} with {WEAPONS[blow.weapon]}"
    if blow.weapon == "barrel":
        return f"{victim} set off a barrel from too close"
    return f"{victim} fired a rocket from too close"


class Announcer:
    def __init__(self, context: Context, opponent: str) -> None:
        self._context, self._opponent = context, opponent
        self._plans = Plan.of_level(context.level, MAP_ROOM)
        self._banners = {
            "player": ("YOU WIN" if context.human else "PLAYER WINS", theme.PLAYER),
            "opponent": (f"{opponent.upper()} WINS", theme.OPPONENT),
            "draw": ("DRAW", theme.TEXT),
        }
        for words, colour in (*self._banners.values(), FIGHT):
            banner(words, colour)  # kept from here on, so that showing it costs no frame

    def draw(self, surface: pygame.Surface, frame: Frame, heading: float) -> None:
        if frame.phase == "intro":
            self._open(surface, frame, heading)
        elif frame.phase == "outro" and frame.history.rounds:
            self._close(surface, frame)
        elif 0 < frame.snapshot.tick < GO_S * TICKS_PER_SECOND:
            announce(surface, *FIGHT, frame.phase_s)

    def _open(self, surface: pygame.Surface, frame: Frame, heading: float) -> None:
        """Name the duel, and show its map, which clears in time for a look about."""
        snapshot = frame.snapshot
        arena = self._context.level.arena_of(snapshot.round)
        announce(surface, f"DUEL {snapshot.round + 1}", theme.TEXT, frame.phase_s, arena.name)
        if frame.phase_s < MAP_S:
            plan, me = self._plans[arena.map], snapshot.sides[PLAYER]
            width, height = surface.get_size()
            plan.draw_walls(surface, midtop=(width // 2, round(height * MAP_TOP)))
            pygame.draw.rect(surface, theme.INK, plan.area.inflate(12, 12), 6, 8)
            plan.draw_items(surface, snapshot)
            pulse = 26 - 14 * (frame.phase_s % 1)
            pygame.draw.aacircle(surface, theme.PLAYER, plan.at(*me.place), pulse, 2)
            plan.draw_arrow(surface, me._replace(heading=heading), theme.PLAYER)

    def _close(self, surface: pygame.Surface, frame: Frame) -> None:
        result, blow = frame.history.rounds[-1], last_blow(frame.snapshot)
        age_s = frame.phase_s - (KILL_S if blow else TIME_UP_S)
        is_covered = age_s > 0 and banner_top(surface) < CAPTION.bottom  # in a low scene
        if blow and blow.weapon and not is_covered:
            self._caption(surface, blow)
        if age_s <= 0:
            return
        winner = result.outcome.winner or "draw"
        if age_s <= frame.dt:
            self._context.audio.play("fps/won" if winner == "player" else "fps/lost")
        if result.outcome.fields.get("timed_out"):
            line = "Time is up, and health decides"
        else:
            line = f"Its tactics: {', '.join(result.engine_fields.get('script', ()))}"
        announce(surface, *self._banners[winner], age_s, line)

    def _caption(self, surface: pygame.Surface, blow: Event) -> None:
        player = "you" if self._context.human else "the player"
        words = cause_of(blow, (player, self._opponent if self._context.rival else "the robot"))
        words = words[0].upper() + words[1:]
        area = CAPTION.move_to(width=width_of(words, theme.HEADING, True) + 48)
        area.centerx = surface.get_width() // 2
        box(surface, area, theme.INK, theme.OPPONENT if blow.side == PLAYER else theme.PLAYER)
        write_caption(surface, words, area.center, theme.HEADING)
