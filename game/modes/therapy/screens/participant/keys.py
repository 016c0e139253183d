"""A session's own keys and buttons, which give way to whatever the participant plays with."""

from game.modes.therapy.entry import CONTROLS
from game.mole.entry import GAME
from game.mole.settings import MoleSettings
from game.shell.input.bindings import play_bindings
from game.shell.input.inputs import Event
from game.shell.input.sources import is_on_a_pad
from game.shell.window.app import App


class SessionKeys:
    def __init__(self, app: App, settings: MoleSettings) -> None:
        self._inputs = app.inputs
        playing = play_bindings(GAME, settings, app.settings.controls).values()
        self._bound = {
            action: [source for source in inputs if not any(source in own for own in playing)]
            for action, inputs in app.inputs.bound(CONTROLS).items()
        }

    def asks_for(self, action: str, event: Event) -> bool:
        return event.source in self._bound[action]

    def prompt(self, action: str) -> str:
        inputs, name = self._bound[action], self._inputs.name_of(self._bound[action])
        is_elsewhere = inputs and self._inputs.device != "pad" and all(map(is_on_a_pad, inputs))
        return f"Pad {name}" if is_elsewhere else name
