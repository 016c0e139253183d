"""A person's keys and pad as commands, and the move list that describes them."""

from collections.abc import Callable

import pygame

from game.fighter.content.move_file import Move
from game.fighter.scene.commands import BUTTONS, CommandReader, Hands
from game.fighter.scene.scene import FighterScene
from game.fighter.snapshot import Command, Snapshot
from game.shell.match.presentation import Context, Controls, Reference
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import keyed
from game.shell.ui.widgets import Button
from game.shell.window.app import App

MOTION_WORDS = {"1": "↓←", "2": "↓", "3": "↓→", "4": "←", "6": "→", "7": "↑←", "8": "↑", "9": "↑→"}
STICK_WORDS = {"forward": "→", "back": "←", "down": "↓", "down_forward": "↓→", "down_back": "↓←"}
GUARD_WORDS = {"high": "Standing", "mid": "Either", "low": "Crouching", "throw": "None"}


class FighterControls(Controls):
    def __init__(self, context: Context, scene: FighterScene) -> None:
        self._context, self._scene = context, scene
        self._reader = CommandReader(context.level)
        self.hands = Hands()
        scene.hud.seats[context.side] = context.input

    def command(self, snapshot: Snapshot, area: pygame.Rect) -> Command:
        keys = self._context.input
        self.hands = hands = Hands(
            keys.held("right") - keys.held("left"),
            keys.held("jump") - keys.held("crouch"),
            next((button for button in BUTTONS if keys.pressed(button)), None),
            keys.held("guard"),
        )
        command = self._reader.read(hands, snapshot, self._context.settings, self._context.side)
        if self._reader.short_of_energy:
            self._scene.refuse_for_energy(self._context.side)
        return command

    def resume(self) -> None:
        self._reader.forget()


def input_words(move: Move, prompt: Callable[[str], str]) -> str:
    """The direction and key that start an attack."""
    held = f"{STICK_WORDS[move.stick]} + " if move.stick in STICK_WORDS else ""
    return held + prompt(str(move.button))


def move_list(context: Context) -> Reference:
    def prompt(action: str) -> str:
        return keyed(context.input.prompt(action))

    def row(move: Move) -> tuple[str, ...]:
        where = "In the air, " if move.stance == "air" else ""
        motion = ""
        if move.motion:
            button = prompt("punch" if move.motion.endswith("P") else "kick")
            motion = f"{', '.join(MOTION_WORDS[step] for step in move.motion[:-1])} + {button}"
        notes = ["Chains"] if move.cancels else []
        if move.knock_up:
            notes.append("Knock-down")
        return (
            *(move.title, where + input_words(move, prompt), motion),
            *(str(move.damage), str(move.startup), str(move.cost or "")),
            *(GUARD_WORDS[move.height], ", ".join(notes)),
        )

    guard, dash = prompt("guard"), prompt("dash")
    basics = (
        ("Standing or air guard", guard, "Hold ← when attacked"),
        ("Crouching guard", f"↓ + {guard}", "Hold ↓← when attacked"),
        ("Dash (in the air, drop)", dash, "→, →"),
        ("Break a throw", f"{prompt('throw')} when grabbed", ""),
        ("Back step", f"← + {dash}", "←, ←"),
    )
    header = ("Move", "Input, facing right", "Or", "Damage", "Startup", "Energy", "Guard", "")
    specials = [row(move) for move in context.level.moves if move.group == "special_attack"]
    normals = [row(move) for move in context.level.moves if move.group == "normal_attack"]
    blanks = ("",) * (len(header) - len(basics[0]))
    rows = [*specials, *(cells + blanks for cells in basics), *normals]
    return Reference("Move list", header, (19, 17, 22, 8, 8, 7, 10, 11), tuple(rows))


def move_list_button(app: App, context: Context) -> Button:
    """The move list as a menu, for the pauses of the fighter's own screens."""
    table = move_list(context)

    def row(name: str, keys: str, *rest: str) -> Button:
        facts = zip(table.header[2:], rest, strict=True)
        about = "\n".join(f"{title}: {fact}" if title else fact for title, fact in facts if fact)
        return Button(name, lambda: None, about, lambda: keys)

    rows = [row(*cells) for cells in table.rows]
    return Button(table.title, lambda: app.push(MenuScreen(app, table.title, rows, "Facing right")))
