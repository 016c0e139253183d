"""A participant's hand, device, assistance and limits."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.launcher.arcade import Arcade
from game.modes.therapy.entry import CONTROLS
from game.modes.therapy.records.participant import Participant
from game.modes.therapy.screens.page import ParticipantPage
from game.modes.therapy.setup.reach import Reach
from game.mole.scene.joystick import JoystickScreen
from game.mole.settings import NO_LIMIT, AssistSettings, AttentionSettings, LimitSettings
from game.shell.input import sources
from game.shell.input.bindings import check_not_a_shortcut
from game.shell.ui.controls_screen import AskInput
from game.shell.ui.widgets import Button, Choice, Item, setting_item
from game.store.profiles import Profile

GRIDS = (3, 5, 7, 9)
ASSISTANCE = tuple(f"mole.assist.{name}" for name in AssistSettings.model_fields)
ASSISTANCE += ("can_pause", "mole.hands_free_menus")
LIMITS = ("longest_minutes", *(f"mole.limits.{name}" for name in LimitSettings.model_fields))
ATTENTION = tuple(f"mole.attention.{name}" for name in AttentionSettings.model_fields)
TIMES = {"dwell": ("mole.dwell_s",), "touch": ("mole.dwell_s",), "switch": ("mole.scan_s",)}
KEEP = "Kept for this participant alone. Most changes start a new comparison in the report."


class SettingsPage(ParticipantPage):
    menu_width = 640

    def __init__(self, arcade: Arcade, title: str, subtitle: str, keys: Sequence[str] = ()) -> None:
        super().__init__(arcade, title, subtitle)
        self._keys = keys

    def row(self, key: str) -> Item:
        item = setting_item(lambda: self.participant, key, self.change)
        way, edge = key.removeprefix("mole.limits."), self.participant.mole.grid // 2
        if way not in Reach._fields:
            return item
        limits = [(cells, f"{cells} of {edge} holes") for cells in range(edge)]
        return Choice(
            item.label,
            [*limits, (NO_LIMIT, "No limit")],
            lambda: _range_limit(self.participant, way),
            partial(self.change, key),
            item.help(),
        )

    def items(self) -> list[Item]:
        return [*map(self.row, self._keys), Button("Done", self.back, primary=True)]


class SetupScreen(SettingsPage):
    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade, "Set-up", KEEP)

    def items(self) -> list[Item]:
        hand = self.participant.hand
        limits = "No session, and no game at home, can pass these."
        training = "For training only. An assessment has none of this."
        return [
            *map(self.row, ("affected", "hand", "device", "mole.selection")),
            *map(self.row, TIMES.get(self.participant.mole.selection, ())),
            *self._switch_rows(),
            self.row("mole.theme"),
            Choice(
                "Board",
                [(size, f"{size} × {size}") for size in GRIDS],
                lambda: self.participant.mole.grid,
                partial(self.change, "mole.grid"),
                "Fewer holes make larger targets. Limits on range keep their place on screen.",
            ),
            Button(
                "Assistance",
                partial(self._open, f"Assistance for the {hand} hand", KEEP, ASSISTANCE),
                "This hand's gain for a small range, tremor filter, and play along one axis.",
            ),
            Button(
                "Neglect",
                partial(self._open, "Neglect", training, ATTENTION),
                "More targets on one side, cues that lead there, and targets to leave alone.",
            ),
            Button(
                "Hard limits",
                partial(self._open, f"Hard limits for the {hand} hand", limits, LIMITS),
                f"Range, pace and duration. {limits} Each hand has its own.",
            ),
            Button("Set up a joystick", self._open_joystick, "Its axes, mode and speed."),
            *super().items(),
        ]

    def change(self, key: str, value: Any) -> None:
        super().change(key, value)
        if key in ("mole.selection", "hand", "affected"):
            self.refresh()

    def _open(self, title: str, subtitle: str, keys: Sequence[str]) -> None:
        self.arcade.push(SettingsPage(self.arcade, title, subtitle, keys))

    def _switch_rows(self) -> list[Item]:
        if self.participant.mole.selection not in ("click", "switch"):
            return []
        about = (
            "For a switch or button that sends a key of its own. It works in play and in their "
            "menus, here and at home. To forget it, choose this and press it again."
        )

        def name() -> str:
            own = self.participant.mole.own_switch
            return sources.full_label(own) if own else "The usual ones"

        def ask() -> None:
            self.arcade.push(AskInput(self.arcade, "their switch", self._take_switch))

        return [Button("Their switch", ask, about, name)]

    def _take_switch(self, source: str) -> None:
        check_not_a_shortcut(source, self.arcade.settings.controls)
        self.change("mole.own_switch", "" if source == self.participant.mole.own_switch else source)
        for action, inputs in self.arcade.inputs.bound(CONTROLS).items():
            if self.participant.mole.own_switch in inputs:
                self.arcade.toast(
                    f"In their sessions, {sources.full_label(source)} is now the switch, and not "
                    f"“{CONTROLS.label(action)}”. Give that another key under Options, Controls."
                )

    def _open_joystick(self) -> None:
        screen = JoystickScreen(
            self.arcade,
            lambda: self.participant.mole,
            lambda key, value: self.change(f"mole.{key}", value),
        )
        screen.badge = self.badge
        self.arcade.push(screen)


def _range_limit(participant: Participant, way: str) -> float:
    holes = int(getattr(participant.mole.limits, way))
    return holes if holes < participant.mole.grid // 2 else NO_LIMIT


def setup_facts(profile: Profile, participant: Participant) -> list[tuple[str, str]]:
    """The set-up in a few lines."""
    mole, calibrated = participant.mole, participant.calibration(profile)
    assist = mole.assist
    helps = {
        f"gain {assist.gain_x:g} × {assist.gain_y:g}": max(assist.gain_x, assist.gain_y) > 1,
        "tremor filter": assist.tremor_filter_s,
        "debounce": assist.debounce_s,
        f"{mole.attention.side} side trained": mole.attention.side != "none",
        f"{assist.axis} only": assist.axis != "both",
    }
    limits = {way: _range_limit(participant, way) for way in Reach._fields}
    narrowed = [f"{way} {cells:g}" for way, cells in limits.items() if cells != NO_LIMIT]
    ways = calibrated.reach._asdict().items() if calibrated else ()
    reach = ", ".join(f"{way} {cells:.1f}" for way, cells in ways)
    used = f"{participant.hand.capitalize()}, {participant.device}".replace("_", " ")
    return [
        ("Hand and device", used),
        ("Board", f"{mole.grid} × {mole.grid}, select by {mole.selection}"),
        ("Assistance", ", ".join(name for name, on in helps.items() if on).capitalize() or "None"),
        ("Comfortable reach", reach.capitalize() or "Not calibrated"),
        ("Range limit", ", ".join(narrowed).capitalize() or "The whole board"),
        ("Most play", f"{participant.longest_minutes:g} min"),
    ]
