"""One side's moves in words, with that person's own keys."""

from collections.abc import Callable

from game.fighter.content.move_file import Move
from game.shell.match.presentation import Context, Reference
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import keyed
from game.shell.ui.widgets import Button
from game.shell.window.app import App

MOTION_WORDS = {"1": "↓←", "2": "↓", "3": "↓→", "4": "←", "6": "→", "7": "↑←", "8": "↑", "9": "↑→"}
STICK_WORDS = {"forward": "→", "back": "←", "down": "↓", "down_forward": "↓→", "down_back": "↓←"}
GUARD_WORDS = {"high": "Standing", "mid": "Either", "low": "Crouching", "throw": "None"}
HEADER = ("Move", "Input, facing right", "Or", "Damage", "Startup", "Energy", "Guard", "")
WIDTHS = (194, 170, 186, 80, 76, 70, 98, 238)

Prompt = Callable[[str], str]  # the key for an action


def keycaps(context: Context) -> Prompt:
    """The keys of whoever sits on the context's side, to be drawn as keycaps within a sentence."""
    return lambda action: keyed(context.input.prompt(action))


def input_words(move: Move, prompt: Prompt) -> str:
    """The direction and key that start an attack."""
    held = f"{STICK_WORDS[move.stick]} + " if move.stick in STICK_WORDS else ""
    return held + prompt(str(move.button))


def motion_words(move: Move, prompt: Prompt) -> str:
    """The motion that also starts an attack, or nothing."""
    if not move.motion:
        return ""
    button = prompt("punch" if move.motion.endswith("P") else "kick")
    steps = [MOTION_WORDS[step] for step in move.motion[:-1]]
    stroke = steps[: len(steps) // 2]
    if len(stroke) > 1 and steps == 2 * stroke:
        return f"{', '.join(stroke)} twice + {button}"
    return f"{', '.join(steps)} + {button}"


def notes_on(move: Move) -> str:
    """What an attack does besides damage, or nothing."""
    notes = {
        "chains": move.cancels,
        "armour": move.armour,
        "flurry": move.hits > 1,
        "unbreakable": move.unbreakable,
        "knock-down": move.knock_up and move.height != "throw",  # which goes without saying
    }
    return ", ".join(note for note, is_true in notes.items() if is_true).capitalize()


def move_list(context: Context) -> Reference:
    """The moves of the character on the context's side, with any signature moves first."""
    prompt, character = keycaps(context), context.level.cast[context.side]

    def row(move: Move) -> tuple[str, ...]:
        title = f"{move.title} (signature)" if move in character.signatures else move.title
        where = "In the air, " if move.stance == "air" else ""
        return (
            *(title, where + input_words(move, prompt), motion_words(move, prompt)),
            *(str(move.damage), str(move.startup), str(move.cost or "")),
            *(GUARD_WORDS[move.height], notes_on(move)),
        )

    guard, dash = prompt("guard"), prompt("dash")
    basics = (
        ("Standing or air guard", guard, "Hold ← if attacked"),
        ("Crouching guard", f"↓ + {guard}", "Hold ↓← if attacked"),
        ("Dash (in the air, drop)", dash, "→, →"),
        ("Break a throw", f"{prompt('throw')} when grabbed", ""),
        ("Back step", f"← + {dash}", "←, ←"),
    )
    usable = context.level.moves_of(context.side).values()
    shared = [move for move in usable if move not in character.signatures]
    blanks = ("",) * (len(HEADER) - len(basics[0]))
    rows = (
        *map(row, character.signatures),
        *(row(move) for move in shared if move.group == "special_attack"),
        *(cells + blanks for cells in basics),
        *(row(move) for move in shared if move.group == "normal_attack"),
    )
    return Reference("Move list", HEADER, WIDTHS, rows)


def move_list_button(app: App, context: Context, label: str = "Move list") -> Button:
    """The move list as a menu, for the fighter's own screens."""

    def row(name: str, keys: str, *rest: str) -> Button:
        facts = zip(HEADER[2:], rest, strict=True)
        about = "\n".join(f"{title}: {fact}" if title else fact for title, fact in facts if fact)
        return Button(name, lambda: None, about, lambda: keys)

    def show() -> None:
        rows = [row(*cells) for cells in move_list(context).rows]
        whose = context.level.cast[context.side].name.title()
        app.push(MenuScreen(app, "Move list", rows, f"{whose}, facing right"))

    return Button(label, show)
