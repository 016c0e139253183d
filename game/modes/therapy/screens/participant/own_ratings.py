"""The ratings as a participant gives them alone: one question at a time, and each confirmed."""

from collections.abc import Callable
from functools import partial

from game.launcher.arcade import Arcade
from game.modes.therapy.records.participant import load_participant
from game.modes.therapy.records.sessions import SessionRecord
from game.modes.therapy.screens.participant.facing import (
    GRACE_S,
    BigButton,
    FacingPage,
    GridMenu,
    question,
)
from game.modes.therapy.screens.ratings import QUESTIONS, TOP_RATING, ending_of
from game.shell.input.inputs import Event
from game.shell.ui.widgets import Item


class Keypad(GridMenu):
    columns = 4


def ask_for_ratings(arcade: Arcade, record: SessionRecord, then: Callable[[], object]) -> None:
    """Ask each question in turn. Pain comes first after a session that it stopped."""
    names = list(QUESTIONS)[::-1] if record.hurt else list(QUESTIONS)

    def ask(index: int) -> None:
        if index == len(names):
            then()
        else:
            arcade.push(RatingPage(arcade, record, names[index], partial(ask, index + 1)))

    ask(0)


class RatingPage(FacingPage):
    """One rating. It is kept only once confirmed, so drifting over a number rates nothing."""

    menu_kind = Keypad

    def __init__(
        self, arcade: Arcade, record: SessionRecord, name: str, then: Callable[[], object]
    ) -> None:
        super().__init__(arcade, ending_of(record))
        self._record, self._name, self._then = record, name, then
        self.access = load_participant(record.profile, hand=record.hand).access(record.profile)
        self.heading, self.words = QUESTIONS[name]
        self._grace_s = GRACE_S

    def items(self) -> list[Item]:
        numbers = (BigButton(str(n), partial(self._confirm, n)) for n in range(TOP_RATING + 1))
        return [*numbers, BigButton("Skip", self.back)]

    def back(self) -> None:
        self.app.pop()
        self._then()

    def footer(self) -> list[tuple[str, str]]:
        return [(self.app.inputs.prompt("back"), "Skip"), *super().footer()[1:]]

    def handle(self, event: Event) -> None:
        """Ignore a hand that is still playing, until it has stopped."""
        if self._grace_s <= 0:
            super().handle(event)
        elif event.source:
            self._grace_s = GRACE_S

    def update(self, dt: float) -> None:
        self._grace_s -= dt

    def _confirm(self, rating: int) -> None:
        def keep() -> None:
            self._record.update(**{self._name: rating})
            self.app.pop()
            self.back()

        rows = [BigButton("Yes", keep, primary=True), BigButton("Choose again", self.app.pop)]
        is_high_up = self.menu.rows()[rating].centery <= self.menu.area.centery
        if self.app.access.way == "dwell" and is_high_up:
            rows.reverse()  # so that Yes is never the one that the pointer drifts on to
        heading = f"{self._name.capitalize()}: {rating} of {TOP_RATING}"
        self.app.push(question(self.app, "Is that right?", heading, self.words, rows))
