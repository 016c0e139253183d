"""Choosing a session's programme, length, rests and hit rate."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame

from game.core.errors import UserError
from game.launcher.arcade import Arcade
from game.launcher.files import FileChooser
from game.modes.therapy.measures.pain import unresolved_words
from game.modes.therapy.records.participant import load_participant, save_reach
from game.modes.therapy.screens.page import ParticipantPage, draw_facts, draw_words, help_area
from game.modes.therapy.screens.participant.sitting import Sitting
from game.modes.therapy.screens.therapist.calibrating import ask_about_directions
from game.modes.therapy.screens.therapist.editor import EditorScreen, programme_facts
from game.modes.therapy.screens.therapist.editor_pages import MOST_REST_S
from game.modes.therapy.session.comparing import is_past_first_visit
from game.modes.therapy.session.plan import usual_plan
from game.modes.therapy.setup.programme import (
    FIRST_VISIT,
    HIGHEST_HIT_RATE,
    LOWEST_HIT_RATE,
    STANDARD,
    TRAINING_ONLY,
    Programme,
    load_programme,
)
from game.modes.therapy.setup.programme_files import programme_names, shown_name
from game.modes.therapy.setup.reach import without_reach
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.text import paragraph
from game.shell.ui.widgets import Button, Choice, Item, Slider, setting_item

MOST_MINUTES = 45  # where the slider ends
REACHES_A_MINUTE = 10  # out and back, for a slow hand; a judgement


class PlanScreen(ParticipantPage):
    menu_width = 620

    def __init__(self, arcade: Arcade) -> None:
        subtitle = "These choices are kept for next time, but the affected hand comes first."
        super().__init__(arcade, "Start a session", subtitle)
        self._programme: Programme | None = None
        self._problem = ""
        self._names = programme_names()
        if self.participant.hand != self.participant.usual_hand:
            self.change("hand", self.participant.usual_hand)
        self.warning = unresolved_words(self.profile)
        if self.participant.by_switch:
            self.subtitle = "With a switch there is only training, and no assessment."
            unsuited, instead = FIRST_VISIT, TRAINING_ONLY
        elif is_past_first_visit(self.profile, self.participant):
            unsuited, instead = FIRST_VISIT, STANDARD
        else:
            unsuited, instead = STANDARD, FIRST_VISIT
        if self.participant.programme == unsuited:
            self.change("programme", instead)

    def items(self) -> list[Item]:
        self._read_programme()
        if self.participant.programme not in self._names:
            self._names.append(self.participant.programme)
        choose = Choice(
            "Programme",
            [(name, shown_name(name)) for name in self._names],
            lambda: self.participant.programme,
            self._choose,
            self._programme.about if self._programme else "",
        )
        about = "One that you have written in YAML."
        open_a_file = Button("Open a programme file", self._ask_for_file, about)
        if self._programme is None:
            return [choose, open_a_file]
        rest = self._slider("Rests (s)", "rest_s", 0, MOST_REST_S, 15, "Between blocks.")
        length = "Shared among the training blocks. The assessment never changes."
        rate = "The share of targets that training lets the participant hit."
        training = [
            self._slider("Training (minutes)", "minutes", 1, MOST_MINUTES, 1, length),
            self._slider("Hit rate", "hit_rate", LOWEST_HIT_RATE, HIGHEST_HIT_RATE, 0.05, rate),
        ]
        return [
            Button("Start", self._start, "Check the participant and the hand first.", primary=True),
            setting_item(lambda: self.participant, "hand", self.change),
            choose,
            *(training if self._programme.training_minutes else ()),
            rest,
            Button("Edit this programme", self._edit, "Blocks, holes and side weighting."),
            open_a_file,
        ]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        if (programme := self._programme) is None:
            draw_words(canvas, area, "This programme cannot be read", self._problem)
            return
        facts = programme_facts(programme)
        most = self.participant.longest_minutes
        reaches = sum(block.reaches or 0 for block in programme.blocks)
        too_short = programme.training_minutes + reaches / REACHES_A_MINUTE > most
        limit = f"{most:g} min: may cut it short" if too_short else f"{most:g} min"
        facts.append(("Hard limit on play", limit))
        room = draw_facts(canvas, area, programme.title, facts)
        self.draw_help(canvas, help_area(room), theme.SMALL)
        if self.warning:
            card = pygame.Rect(self.menu.area.left, area.bottom - 74, self.menu_width, 82)
            box(canvas, card, edge=theme.OPPONENT)
            inner = card.inflate(-36, -24)
            paragraph(canvas, self.warning, inner, colour=theme.OPPONENT, bold=True)

    def _read_programme(self) -> None:
        try:
            self._programme = self.participant.chosen_programme()
        except UserError as error:
            self._programme, self._problem = None, str(error)

    def _slider(
        self, label: str, key: str, low: float, high: float, step: float, about: str
    ) -> Slider:
        field = "training_minutes" if key == "minutes" else key
        return Slider(
            label,
            low,
            high,
            step,
            lambda: getattr(self._programme, field, low),
            partial(self._adjust, key),
            about,
            "{:.0%}" if key == "hit_rate" else "{:.3g}",
        )

    def _adjust(self, key: str, value: float) -> None:
        self.change(key, value)
        self.refresh()

    def _choose(self, name: str) -> None:
        for key in ("minutes", "rest_s", "hit_rate"):
            self.change(key, None)
        self.change("programme", name)
        self.refresh()
        self.menu.focus = [item.label for item in self.menu.items].index("Programme")

    def _edit(self) -> None:
        assert self._programme
        self.arcade.push(
            EditorScreen(self.arcade, self._programme, self.participant.programme, self._choose)
        )

    def _ask_for_file(self) -> None:
        self.arcade.push(
            FileChooser(self.arcade, "Open a programme", self._open, (".yaml", ".yml"))
        )

    def _open(self, path: Path) -> None:
        load_programme(path)
        self._choose(str(path))

    def _start(self) -> None:
        """Begin, once any direction with no reach has been put to the therapist."""
        person, calibrated = self.participant, self.participant.calibration(self.profile)
        if not calibrated or calibrated.left_out is not None:
            self._begin()
            return
        ways = without_reach(calibrated.reach, person.mole)

        def answered(left_out: Sequence[str]) -> None:
            if ways:
                save_reach(self.profile, calibrated.reach, left_out)
                self.participant = load_participant(self.profile)
            self._begin()

        ask_about_directions(self.arcade, ways, answered)

    def _begin(self) -> None:
        self.arcade.replace(Sitting(self.arcade, usual_plan(self.profile, self.participant)))
