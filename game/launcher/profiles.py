"""Choosing who is playing, and their skill over time."""

import math
from functools import partial

import pygame

from game.catalog import GAMES
from game.core.errors import UserError
from game.core.plugins.game_entry import Game
from game.core.plurals import counted
from game.launcher.arcade import Arcade
from game.launcher.drives import legible
from game.launcher.progress import Progress
from game.launcher.rank_badge import draw_points
from game.launcher.working import Working
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.charts import Series, line_chart
from game.shell.ui.dialogs import Confirm, Message
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import paragraph, write, write_note
from game.shell.ui.text_entry import TextEntry
from game.shell.ui.widgets import Button, Item
from game.store.deleting import delete_profile
from game.store.lists import is_participant, players
from game.store.profiles import MAX_NAME_LENGTH, Profile, Summary, create_profile, hand_over

GAP, RANK_HEIGHT = 12, 44
MOST_SKILLS = 150  # points on a chart, which is about twice that many pixels wide
BRIEF = 2 * MAX_NAME_LENGTH  # letters, within which a message only says who was deleted


class ProfilesScreen(MenuScreen):
    menu_width = 360

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade, "Profiles")
        self.arcade = arcade
        self._people: list[Profile] = []
        self._summaries: dict[tuple[Profile, str], tuple[Summary, int | None]] = {}
        self.refresh()
        self.menu.focus = self._people.index(arcade.profile)

    def items(self) -> list[Item]:
        arcade = self.arcade
        self._people = [arcade.guest, *(players(arcade.database) if arcade.database else ())]
        if arcade.profile not in self._people:  # a participant whom the command line named
            self._people.append(arcade.profile)
        self._treated = {person: is_participant(person) for person in self._people}
        items: list[Item] = [
            Button(person.label, partial(self._switch, person), value=partial(self._mark, person))
            for person in self._people
        ]
        items.append(Button("New profile", self._ask_name, primary=True))
        if arcade.profile is not arcade.guest:
            if not self._treated[arcade.profile]:
                items.append(Button("Delete this profile", self._ask_delete))
        elif _has_progress(arcade.guest):
            items.append(Button("Clear the guest's progress", self._ask_clear))
        return items

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        focus = self.menu.focus
        person = self._people[focus] if focus < len(self._people) else self.arcade.profile
        guest = person is self.arcade.guest
        self.subtitle = (
            "Whoever plays without a profile. It is kept on this computer."
            if guest
            else f"{person.label}: rank, and skill over time"
        )
        if self._treated.get(person):
            self.subtitle = (
                f"{person.label} is also a participant, so only Therapy can delete them."
            )
        rows = math.ceil(len(GAMES) / 2)
        width, height = (area.width - GAP) // 2, (area.height + GAP) // rows - GAP
        for index, game in enumerate(GAMES.values()):
            tile = pygame.Rect(
                area.left + index % 2 * (width + GAP),
                area.top + index // 2 * (height + GAP),
                width,
                height,
            )
            if (person, game.name) not in self._summaries:
                self._summaries[person, game.name] = (
                    person.summary(game.name, MOST_SKILLS),
                    Progress(person, game).points(),
                )
            _draw_progress(canvas, tile, game, *self._summaries[person, game.name])

    def _mark(self, person: Profile) -> str:
        return "playing" if person == self.arcade.profile else ""

    def _switch(self, person: Profile) -> None:
        self.arcade.switch_to(person)
        self.refresh()
        self.menu.focus = self._people.index(person)

    def _ask_name(self) -> None:
        database = self.arcade.records()
        self.arcade.push(
            TextEntry(
                self.arcade,
                "Name for the new profile",
                lambda name: self._welcome(create_profile(database, name)),
                limit=MAX_NAME_LENGTH,
            )
        )

    def _welcome(self, person: Profile) -> None:
        arcade, was_guest = self.arcade, self.arcade.profile.is_guest
        self._switch(person)

        def take_over() -> None:
            self._hand_over(person)
            arcade.pop()

        if was_guest and _has_progress(arcade.guest):
            items = [
                Button(
                    "Yes, keep my progress", take_over, f"It moves to {person.label}.", primary=True
                ),
                Button("No, start afresh", arcade.pop, "It stays with the guest."),
            ]
            arcade.push(MenuScreen(arcade, "Was that you playing as the guest?", items))

    def _ask_clear(self) -> None:
        words, clear = "The guest starts again as a newcomer.", partial(self._hand_over, None)
        self.arcade.push(Confirm(self.arcade, "Clear the guest's progress?", words, "Clear", clear))

    def _hand_over(self, person: Profile | None) -> None:
        hand_over(self.arcade.guest, person)
        self._summaries.clear()
        self.refresh()

    def _ask_delete(self) -> None:
        person = self.arcade.profile
        warning = (
            f"This removes {person.label} from this computer for good, with their skill, history "
            "and replays, and any ratings."
        )
        self.arcade.push(
            Confirm(
                self.arcade,
                f"Delete {person.label}?",
                warning,
                "Delete",
                partial(self._delete, person),
            )
        )

    def _delete(self, person: Profile) -> None:
        self.menu.focus = 0
        delete_behind_a_page(self.arcade, person)


def _has_progress(person: Profile) -> bool:
    """Whether they have anything to lose. Rivals and high scores are among the preferences."""
    return person.has_played() or bool(person.preferences())


def delete_behind_a_page(arcade: Arcade, person: Profile) -> None:
    """Delete someone without freezing the window, since the whole store is written again."""
    arcade.profile = arcade.guest  # so that no page reads theirs while it goes

    def job() -> str:
        try:
            return delete_profile(person)
        except UserError:
            arcade.profile = person
            raise

    arcade.push(Working(arcade, "Deleting", job, partial(_tell_of_deleting, arcade)))


def _tell_of_deleting(arcade: Arcade, said: str) -> None:
    """Pass on what deleting said. More than that they are gone waits until it is read."""
    if len(said) > BRIEF:
        arcade.push(Message(arcade, "Deleted", legible(said)))
    else:
        arcade.toast(said)


def _draw_progress(
    canvas: pygame.Surface,
    tile: pygame.Rect,
    game: Game,
    played: Summary,
    points: int | None,
) -> None:
    box(canvas, tile)
    inner = tile.inflate(-32, -24)
    title = write(canvas, game.title, inner.topleft, bold=True, max_width=inner.width)
    draw_points(canvas, inner.move_to(top=inner.top + 28, height=RANK_HEIGHT), points)
    body = pygame.Rect(
        inner.left, inner.top + 30 + RANK_HEIGHT, inner.width, inner.height - 34 - RANK_HEIGHT
    )
    if not played.rounds:
        paragraph(
            canvas, "Not played yet", body.move(0, 44), theme.SMALL, theme.MUTED, centred=True
        )
        return
    share = played.successes / played.rounds
    write_note(
        canvas,
        f"{counted(played.rounds, game.round_word)}, {share:.0%} {game.success_word}",
        (inner.right, title.centery),
        anchor="midright",
        max_width=inner.right - title.right - 8,
    )
    skills = list(enumerate(played.skills))
    if not skills:
        paragraph(
            canvas,
            "Play while the game fits itself to you, and your skill will show here.",
            body.move(0, 30),
            theme.SMALL,
            theme.MUTED,
        )
        return
    line = Series(skills, theme.PLAYER, dots=len(skills) < 20)
    line_chart(
        canvas,
        body,
        f"Skill, now {skills[-1][1]:.2f}",
        [line],
        (0, max(1, len(skills) - 1)),
        (0, 1),
    )
