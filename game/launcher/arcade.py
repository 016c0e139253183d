"""The running arcade: the app, who is playing, and what they have chosen."""

from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

from game.catalog import action_sets
from game.core.config.settings import Settings, changed, merge, nest
from game.core.errors import NotAllowed, UserError
from game.core.files.paths import home
from game.core.match.seeds import new_seed
from game.core.match.setup import Setup, prepare
from game.core.plugins.game_entry import CHALLENGES, Game
from game.core.plugins.mode_entry import all_modes
from game.core.plugins.rivals import Rival
from game.launcher.options_file import save_options
from game.launcher.progress import Progress
from game.launcher.warming import Warmer
from game.shell.ui.dialogs import Message
from game.shell.window.app import MAX_FRAME_S, App
from game.store.database import Database
from game.store.opening import open_records
from game.store.profiles import (
    Profile,
    find_or_create_profile,
    guest_of,
    last_used,
    remember_last_used,
)

SCRIPTED_FRAME_S = 1 / 60
MIDDLING_STRENGTH = 0.5


@dataclass(frozen=True)
class Choices:
    """How one person likes one game.

    Attributes:
        played_before: They have played such games before, so their first opponent is middling.
    """

    engine: str = "adaptive"
    challenge: str = "even"
    strength: float = 0.4
    played_before: bool = False

    def target(self, game: Game) -> float:
        return game.targets[CHALLENGES.index(self.challenge)]


class Restriction(Protocol):
    """What a mode has ruled out for whoever plays at this computer."""

    def hold(self, settings: Settings) -> Settings:
        """Return the nearest settings that are allowed."""

    def refusal(self, game: Game, other_way: bool) -> str:
        """Say why a game, or one of its other ways to play, may not be played; or nothing."""

    def count_play(self, game: str, seconds: float) -> str:
        """Note so much more play, and say why it must now end; or nothing."""


class Arcade(App):
    """An app that knows the games and the people.

    Attributes:
        database: ``None`` if profiles are not in use or could not be opened.
        database_problem: Why they could not.
        notices: What went wrong or was moved on starting, to be shown before anything else.
        last_picture: Where to save the last frame on closing.
        scripted: No person is at the window, so an error ends the program.
    """

    def __init__(
        self, settings: Settings, personal: bool = True, needs_screen: bool = True
    ) -> None:
        super().__init__(settings, needs_screen)
        self.action_sets = action_sets()
        self.warmer = Warmer()
        self.overlay_open = False
        self.last_picture: Path | None = None
        self.scripted = False
        self.notices: list[str] = []
        self.guest = self.profile = guest_of(Database(None))
        self.database: Database | None = None
        self.database_problem = "Profiles are not in use here."
        self._personal = personal
        self._launched = False
        self._restriction: Restriction | None = None
        self._unrestricted = settings
        self._unsaved: dict[str, Any] = {}
        if personal:
            self._open_profiles()

    def records(self) -> Database:
        """The database, or the reason that there is none."""
        if self.database is None:
            raise UserError(self.database_problem)
        return self.database

    def restrict(self, restriction: Restriction | None) -> None:
        """Replace any other restriction with this. What it holds is never saved as an option."""
        self._restriction = restriction
        self.settings = restriction.hold(self._unrestricted) if restriction else self._unrestricted
        self.update_access()

    def restrict_as_on_starting(self) -> None:
        """Ask the modes afresh, and take the first restriction that any of them gives."""
        asked = (mode.load(mode.restriction) for mode in all_modes() if mode.restriction)
        restrictions = (ask(self.records()) for ask in asked)
        self.restrict(next(filter(None, restrictions), None))

    def check_allowed(self, game: Game, other_way: bool = False) -> None:
        if self._restriction and (reason := self._restriction.refusal(game, other_way)):
            raise NotAllowed(reason)

    def check_within_limits(self, setup: Setup) -> None:
        """Raise if a match, whose settings did not come from the arcade's own, is ruled out."""
        self.check_allowed(setup.game)
        if not self._allows(changed(self.settings, setup.game.name, setup.settings.model_dump())):
            raise NotAllowed("This does not keep to the limits that your therapist has set.")

    def play_as(self, name: str) -> None:
        self.switch_to(find_or_create_profile(self.records(), name))

    def switch_to(self, profile: Profile) -> None:
        self.profile = profile
        if self.database:
            remember_last_used(self.database, profile if profile is not self.guest else None)

    def choices(self, game: Game) -> Choices:
        chosen = Choices(**self.profile.preferences().get(game.name, {}))
        known = any(engine.name == chosen.engine for engine in game.engines)
        return chosen if known else replace(chosen, engine="adaptive")

    def choose(self, game: Game, **changes: Any) -> None:
        self.profile.prefer(game.name, vars(replace(self.choices(game), **changes)))

    def game_settings(self, game: Game) -> Any:
        return getattr(self.settings, game.name)

    def is_newcomer(self, game: Game) -> bool:
        """Whether the game's default engine has yet to see the person at the controls play."""
        return not self.profile.engine_state(game.name, "adaptive")

    def hero(self, game: Game) -> str:
        """Who the person at the controls plays, or nothing if the game's rivals cannot be."""
        return Progress(self.profile, game).hero(self.game_settings(game))

    def chosen_setup(self, game: Game, rival: Rival | None = None) -> Setup:
        """A new match, as the person at the controls has chosen it."""
        chosen = self.choices(game)
        settings = game.with_hero(self.game_settings(game), self.hero(game))
        if game.yardstick and chosen.played_before and self.is_newcomer(game):
            settings = changed(settings, "adaptive.start", MIDDLING_STRENGTH)
        return prepare(
            game,
            settings,
            engine=chosen.engine,
            target=chosen.target(game),
            strength=chosen.strength,
            seed=new_seed(),
            rival=rival.name if rival else None,
        )

    def folder(self) -> Path:
        return self.profile.folder or home()

    def replay_folder(self) -> Path:
        return self.folder() / "replays"

    def change_setting(self, key: str, value: object) -> None:
        if self._restriction and not self._allows(changed(self.settings, key, value)):
            raise NotAllowed("Your therapist has set this, so it cannot be changed here.")
        super().change_setting(key, value)
        self._unrestricted = (
            changed(self._unrestricted, key, value) if self._restriction else self.settings
        )
        self._unsaved = merge(self._unsaved, nest(key, value))

    def save_options(self) -> None:
        """Add what was changed in menus, and nothing from the command line, to the options file."""
        changes, self._unsaved = self._unsaved, {}
        if not (changes and self._personal):
            return
        try:
            save_options(changes)
        except UserError as error:
            self.toast(f"Your options last until you quit. {error}")

    def frame(self, dt: float) -> None:
        launching, self._launched = not self._launched, True
        if launching and len(self.screens) == 1:
            for mode in all_modes():
                if mode.on_launch:
                    mode.load(mode.on_launch)(self)
        if self.notices and self.screens:
            notices, self.notices = self.notices, []
            self.push(Message(self, "Before you start", "\n\n".join(notices)))
        super().frame(dt)
        if self._restriction and self.screens and (game := self.screen.game_played):
            self._count_play(self._restriction, game, min(dt, MAX_FRAME_S))

    def run_scripted(self, frames: int) -> None:
        """Draw so many frames, silently and as fast as possible, and then close."""
        self.scripted, self.audio.available = True, False
        with closing(self):
            for _ in range(frames):
                self.frame(SCRIPTED_FRAME_S)

    def report(self, error: UserError) -> None:
        if self.scripted or not self._personal or not self.screens:
            raise error
        title = "Not just now" if isinstance(error, NotAllowed) else "That did not work"
        self.push(Message(self, title, str(error)))

    def close(self) -> None:
        try:
            if self.last_picture:
                self.save_screenshot(self.last_picture)
        finally:
            super().close()
            self.save_options()
            self.guest.database.close()
            if self.database:
                self.database.close()

    def _count_play(self, restriction: Restriction, game: str, seconds: float) -> None:
        if reason := restriction.count_play(game, seconds):
            self.pop_to(self.screens[0])
            self.push(Message(self, "Time to rest", reason))

    def _allows(self, settings: Settings) -> bool:
        return self._restriction is None or self._restriction.hold(settings) == settings

    def _open_profiles(self) -> None:
        try:
            self.database = open_records()
            self.notices += self.database.notices
            unkept, self.guest = self.guest, guest_of(self.database)
            unkept.database.close()
            self.profile = last_used(self.database) or self.guest
            self.restrict_as_on_starting()
        except UserError as error:
            self.database_problem = str(error)
            self.notices.append(f"{error}\n\nYou can play as a guest, but nothing will be kept.")
