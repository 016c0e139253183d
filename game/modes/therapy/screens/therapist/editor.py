"""Making and changing a programme without writing YAML."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from game.core.config.documents import validate
from game.core.config.yaml_tree import Tree
from game.launcher.arcade import Arcade
from game.modes.therapy.records.participant import load_participant
from game.modes.therapy.screens.page import ParticipantPage, draw_facts, help_area
from game.modes.therapy.screens.therapist.editor_pages import MOST_REST_S, BlockPage, HolesPage
from game.modes.therapy.setup.programme import (
    HIGHEST_HIT_RATE,
    LONGEST_TITLE,
    LOWEST_HIT_RATE,
    MOST_BLOCKS,
    TRAINING,
    USUAL_MINUTES,
    Block,
    Programme,
)
from game.modes.therapy.setup.programme_files import is_editable, save_programme
from game.mole.level import HOLE
from game.mole.settings import LEAST_SIDE_SHARE, MOST_SIDE_SHARE
from game.shell.ui import theme
from game.shell.ui.dialogs import Confirm
from game.shell.ui.text_entry import TextEntry
from game.shell.ui.widgets import Button, Choice, Item, Slider
from game.store.lists import participants

BLOCKS_SHOWN = 6
SIDES = (
    (None, "As in their set-up"),
    ("none", "Neither side"),
    ("left", "Left"),
    ("right", "Right"),
)


class EditorScreen(ParticipantPage):
    """Edits the programme that came from ``name``. ``then`` is given the name that is saved."""

    menu_width = 620

    def __init__(
        self, arcade: Arcade, programme: Programme, name: str, then: Callable[[str], object]
    ) -> None:
        subtitle = "Leave the assessment as it is, or earlier ones may not compare."
        super().__init__(arcade, "Programme editor", subtitle)
        self.programme = self._saved = programme
        self._name, self._then = name, then

    def items(self) -> list[Item]:
        programme = self.programme
        rows: list[Item] = [Button("Title", self._ask_title, value=lambda: self.programme.title)]
        rows += [
            Button(
                f"{index + 1}. {block.title}",
                partial(self._open_block, index),
                "Its kind, length, rest and place.",
                partial(_length, block),
            )
            for index, block in enumerate(programme.blocks)
        ]
        if len(programme.blocks) < MOST_BLOCKS:
            rows.append(Button("Add a block", self._add_block))
        rows += [
            self._slider("Rests (s)", "rest_s", 0, MOST_REST_S, 15, "{:g}"),
            self._slider("Hit rate", "hit_rate", LOWEST_HIT_RATE, HIGHEST_HIT_RATE, 0.05),
            Button(
                "Holes", self._open_holes, "Those that training uses.", partial(_holes, programme)
            ),
            Choice(
                "Weighted towards",
                SIDES,
                lambda: self.programme.side,
                self._weight,
                "Training puts more targets on this side.",
            ),
        ]
        if programme.side_share:
            least, most = LEAST_SIDE_SHARE, MOST_SIDE_SHARE
            rows.append(self._slider("Share on that side", "side_share", least, most, 0.05))
        about = "It joins the list for every participant, and is chosen for this one."
        saving = [Button("Save as a new programme", self._ask_new_title, about, primary=True)]
        if is_editable(self._name):
            save = partial(self._save, self._name)
            saving.insert(0, Button("Save", save, self._users(), primary=True))
        return [*saving, *rows]

    def edit(self, **changes: Any) -> None:
        values = {**self.programme.model_dump(), "about": "", **changes}
        self.programme = validate(Programme, values, [Tree("This programme", values)])
        self.refresh()

    def back(self) -> None:
        if self.programme == self._saved:
            super().back()
        else:
            words = "This programme has not been saved."
            self.arcade.push(
                Confirm(self.arcade, "Discard your changes?", words, "Discard", super().back)
            )

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        room = draw_facts(canvas, area, self.programme.title, programme_facts(self.programme))
        self.draw_help(canvas, help_area(room), theme.SMALL)

    def _slider(
        self, label: str, key: str, low: float, high: float, step: float, figure: str = "{:.0%}"
    ) -> Slider:
        about = Programme.model_fields[key].description or ""
        return Slider(
            label,
            low,
            high,
            step,
            lambda: getattr(self.programme, key),
            lambda value: self.edit(**{key: value}),
            about,
            figure,
        )

    def _weight(self, side: str | None) -> None:
        share = self.programme.side_share or self.participant.mole.attention.share
        self.edit(side=side, side_share=share if side in ("left", "right") else None)

    def _ask_title(self) -> None:
        def rename(title: str) -> None:
            self.edit(title=title)

        prompt, title = "The programme's title", self.programme.title
        self.arcade.push(TextEntry(self.arcade, prompt, rename, title, LONGEST_TITLE))

    def _add_block(self) -> None:
        self.edit(blocks=[*self.programme.blocks, {"kind": TRAINING, "minutes": USUAL_MINUTES}])
        self._open_block(len(self.programme.blocks) - 1)

    def _open_block(self, index: int) -> None:
        self.arcade.push(BlockPage(self, index))

    def _open_holes(self) -> None:
        self.arcade.push(HolesPage(self))

    def _users(self) -> str:
        names = []
        for profile in participants(self.profile.database):
            person = load_participant(profile)
            if self._name in (person.programme, person.home_programme):
                names.append(profile.label)
        return f"Changes it for everyone who uses it: {', '.join(names) or 'no one yet'}."

    def _ask_new_title(self) -> None:
        """Save a copy under a title of its own, since records name a programme by its title."""

        def save(title: str) -> None:
            self.edit(title=title)
            self._save(None)

        title = self.programme.title
        if title == self._saved.title and not title.startswith("My "):
            title = f"My {title}"[:LONGEST_TITLE]
        prompt = "A title for the new programme"
        self.arcade.push(TextEntry(self.arcade, prompt, save, title, LONGEST_TITLE))

    def _save(self, name: str | None) -> None:
        saved = save_programme(self.programme, name)
        self.arcade.pop()
        self._then(saved)
        self.arcade.toast(f"Saved {saved}")


def programme_facts(programme: Programme) -> list[tuple[str, str]]:
    *earlier, last = programme.blocks
    facts = [(block.title, _length(block, programme.rest_after(block))) for block in earlier]
    facts.append((last.title, _length(last)))
    if len(facts) > BLOCKS_SHOWN:
        facts[BLOCKS_SHOWN - 1 :] = [(f"and {len(facts) - BLOCKS_SHOWN + 1} more", "")]
    if programme.holes:
        facts.append(("Holes", _holes(programme)))
    if programme.side in ("left", "right"):
        facts.append(("Weighted towards", f"The {programme.side}"))
    return facts


def _holes(programme: Programme) -> str:
    marks = "".join(programme.holes)
    return f"{marks.count(HOLE)} of {len(marks)}" if marks else "All"


def _length(block: Block, rest_s: float = 0) -> str:
    length = f"{block.minutes:.3g} min" if block.minutes else f"{block.reaches} reaches"
    return f"{length}, then rest {rest_s:g} s" if rest_s else length
