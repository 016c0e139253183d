"""The saved replays: adding to them, listing them and opening one."""

from contextlib import ExitStack, closing
from datetime import datetime
from functools import partial
from pathlib import Path

from game.catalog import GAMES
from game.core.errors import UserError
from game.core.files.disk import visible_files
from game.core.files.paths import home
from game.core.replay.playback import Replay, read_header
from game.core.replay.recorder import SUFFIX, Recorder
from game.launcher.arcade import Arcade
from game.launcher.game_page.waiting import WaitingScreen
from game.launcher.results.screen import ResultScreen
from game.modes.classroom.replays.screen import ReplayScreen
from game.shell.match.match_screen import REPLAY_SAVED
from game.shell.match.overlay import engine_label
from game.shell.ui.menu import MenuScreen
from game.shell.ui.widgets import Button, Item


def save_replay(arcade: Arcade, recorder: Recorder | None) -> Path:
    """Save under the time at which the match began, so that saving twice leaves one file."""
    assert recorder is not None
    header = recorder.header
    began = datetime.fromisoformat(header.recorded).astimezone()
    name = f"{began:%Y-%m-%d-%H%M%S}-{header.game}-{engine_label(header.engine)}{SUFFIX}"
    # A simulated player's replay belongs to no profile.
    folder = home() / "replays" if header.player else arcade.replay_folder()
    path = folder / name
    recorder.save(path, arcade.folder())
    arcade.toast(REPLAY_SAVED)
    return path


def result_items(result: ResultScreen) -> list[Item]:
    save = partial(save_replay, result.arcade, result.live.match.recorder)
    watch = Button("Save and watch", lambda: open_replay(result.arcade, save()))
    return [Button("Save the replay", save), watch]


def open_replay(arcade: Arcade, path: Path) -> None:
    def show() -> None:
        with ExitStack() as unless_shown:
            replay = unless_shown.enter_context(closing(Replay(path, GAMES)))
            arcade.push(ReplayScreen(arcade, replay))
            unless_shown.pop_all()

    game = GAMES.get(read_header(path).game)
    if game is None:
        show()  # which says that the game is unknown
    else:
        arcade.push(WaitingScreen(arcade, game, show))


class ReplaysScreen(MenuScreen):
    menu_width = 640

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade, "Replays", subtitle=f"Kept in {arcade.replay_folder()}")
        self.arcade = arcade
        self._paths: list[Path] = []

    def items(self) -> list[Item]:
        folders = {home() / "replays", self.arcade.replay_folder()}
        found = (path for folder in folders for path in visible_files(folder, SUFFIX))
        self._paths = sorted(found, key=lambda path: path.name, reverse=True)
        rows: list[Item] = [
            Button(path.stem, partial(open_replay, self.arcade, path)) for path in self._paths
        ]
        return rows or [
            Button("No replays yet", self.back, "Save one from a result screen or a demonstration.")
        ]

    def update(self, dt: float) -> None:
        """Describe a replay when it is first in focus, so that a long list opens at once."""
        item = self.menu.focused
        if self._paths and isinstance(item, Button) and not item.about:
            item.about = _describe(self._paths[self.menu.focus])


def _describe(path: Path) -> str:
    try:
        header = read_header(path)
    except UserError as error:
        return str(error).replace(str(path), path.name)
    game = GAMES[header.game].variant(header.engine) if header.game in GAMES else None
    finished = [entry.record.outcome for entry in header.rounds if entry.record]
    taken = sum(outcome.success == 1 for outcome in finished)
    who = f"simulated {engine_label(header.player)}" if header.player else "a person"
    sides = f"{header.rival or engine_label(header.engine)} against {who}"
    return (
        f"{game.title if game else header.game}\n"
        f"{'Two people' if header.engine == 'versus' else sides}\n"
        f"Player's {game.success_word if game else 'score'}: {taken} of {len(finished)}"
    )
