"""The overlay's first page: what the engine steers by, in a player's words."""

import pygame

from game.core.match.rounds import History
from game.core.match.seats import OPPONENT, PLAYER
from game.fighter.content.model_card import SIMULATED
from game.fighter.content.move_file import title_of
from game.fighter.content.state_names import FEELINGS, STATES
from game.fighter.opponent.readings import Habit, Manner, States, StateSearch
from game.fighter.scene.panels.lead_chart import draw_lead
from game.shell.match.gauges import Gauges
from game.shell.match.kept_picture import KeptPicture
from game.shell.match.presentation import Context, Frame
from game.shell.ui import theme

CHART_HEIGHT = 260
NOTICED_USES = 3  # fewer uses of a move are no habit. A judgement


class GoalPage:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._kept = KeptPicture(late=True)

    def draw(self, surface: pygame.Surface, area: pygame.Rect, frame: Frame) -> None:
        history, fighters = frame.history, frame.snapshot.fighters
        lead = fighters[PLAYER].hp - fighters[OPPONENT].hp
        state = (lead, len(history.rounds), history.latest)
        self._kept.draw(surface, area, 0, state, lambda to: self._paint(to, history, lead))

    def _paint(self, surface: pygame.Surface, history: History, lead: int) -> None:
        page, now = Gauges(surface, surface.get_rect()), Manner.known(history.latest)
        if self._context.engine in STATES:
            self._paint_feelings(page, history)
        elif now.strength is not None:
            self._paint_strength(page, history, now, lead)
        elif history.latest:
            self._paint_health_gap(page, now, lead)
            chart = page.take(min(CHART_HEIGHT, page.rest.height))
            draw_lead(surface, chart, history, self._context.level.max_hp)

    def _paint_strength(self, page: Gauges, history: History, now: Manner, lead: int) -> None:
        """For ``adaptive``, ``fixed``, a rival or an engine from a file."""
        page.steering(self._context, now, history, lead, self._context.level.max_hp)
        if habits := Habit.through(history):
            page.words("What it has noticed", _habit_words(habits[-1][1]))

    def _paint_health_gap(self, page: Gauges, now: Manner, lead: int) -> None:
        full = self._context.level.max_hp
        if now.aimed_lead is None:
            page.words("Its goal", "To beat you by as much as it can. It never eases off.")
            page.lead(lead, full)
            return
        centre, half = round(now.aimed_lead * full), round(now.band * full)
        page.words("Its goal, framed in yellow below", _gap_words(centre, half))
        page.lead(lead, full, (centre - half, centre + half))
        if now.percentile is not None:
            share = now.percentile
            page.bar("How good a move it picks", f"{share:.0%}", share, theme.OPPONENT)
            page.words("How it steers", "It picks better moves when behind, and worse when ahead.")

    def _paint_feelings(self, page: Gauges, history: History) -> None:
        own = self._context.engine
        page.words("Its goal", f"That you feel {FEELINGS[own]}.")
        states = States.of(history.latest)
        if not states or not states.predicted.keys() >= set(STATES):
            return
        chances = states.predicted
        page.bar("Its guess that you do", f"{chances[own]:.0%}", chances[own], theme.ACCENT)
        page.heading("It guesses these too, but pays them no heed")
        for state in STATES:
            if state != own:
                label = f"You feel {FEELINGS[state]}"
                page.bar(label, f"{chances[state]:.0%}", chances[state], theme.LINE)
        if search := StateSearch.of(history.latest):
            source = SIMULATED if own in search.simulated else "trained on people's ratings"
            page.words("Where its guess comes from", f"A model {source}.")


def _gap_words(centre: int, half: int) -> str:
    if not centre:
        return f"To keep the health gap within {half} HP." if half else "To keep health level."
    side = "ahead" if centre > 0 else "behind"
    slack = f", give or take {half}" if half else ""
    return f"To keep you {abs(centre)} HP {side}{slack}."


def _habit_words(habit: Habit) -> str:
    if habit.uses < NOTICED_USES:
        return "No favourite move of yours just now."
    return f"You like {title_of(habit.move)}: {habit.uses} of your last {habit.attacks} attacks."
