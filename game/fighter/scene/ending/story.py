"""The panels of the ending: who stands where in each, and what is said."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

from game.core.config.documents import Document, load_document
from game.core.files.paths import ASSETS
from game.core.plugins.rivals import Rival
from game.fighter.content.poses import Key, Pose, posed
from game.fighter.content.rival_file import FighterRival
from game.fighter.scene.costumes import EMBER, Costume, costume_of, costumes_for, winning_pose
from game.fighter.scene.stage import Camera
from game.shell.match.presentation import Context
from game.shell.ui import theme

RIGHT, LEFT = 1, -1
MIDDLE = theme.WIDTH / 2
# All chosen by eye. Distances are in pixels.
PAIR_APART, SOLO_ASIDE, WING_STARTS, WING_WIDTH = 230, 250, 110, 510
BEHIND, IN_FRONT, CLOSE_UP = Camera(0, 598, 0.85), Camera(0, 634, 1.2), Camera(0, 632, 1.4)
FIRST_MOVE_S, BOWS_BACK_S, RIPPLE_S = 0.25, 1.2, 0.12


class Script(Document):
    """What ``assets/ending/script.yaml`` holds. Rivals' words are listed by name."""

    bowing: dict[str, str]
    farewells: dict[str, str]
    ember: str
    bow: Key


@dataclass(frozen=True)
class Actor:
    """A fighter in a panel, who goes from its stance into ``pose`` once ``cue_s`` have passed."""

    costume: Costume
    x: float
    facing: int
    camera: Camera
    pose: Pose | None = None
    cue_s: float = FIRST_MOVE_S


@dataclass(frozen=True)
class Panel:
    """One picture.

    Attributes:
        host: Whose backdrop it has.
        speaker: Who says the words. With nobody, they stand under the ``title``.
    """

    host: Costume
    actors: tuple[Actor, ...]
    sound: str
    words: str
    speaker: Actor | None = None
    title: str = ""


def story(context: Context, beaten: Sequence[Rival]) -> list[Panel]:
    """The boss bows, each rival takes a curtain call, Ember waits, and everyone cheers."""
    script = load_document(ASSETS / "ending" / "script.yaml", Script)
    rivals = cast(Sequence[FighterRival], context.game.rivals)
    hero, boss = costumes_for(context)
    winner = Actor(hero, MIDDLE - PAIR_APART, RIGHT, CLOSE_UP)
    loser = Actor(boss, MIDDLE + PAIR_APART, LEFT, CLOSE_UP)
    bow = posed(script.bow)
    bowing_back = replace(winner, pose=bow, cue_s=BOWS_BACK_S)
    tribute = script.bowing.get(rivals[-1].name, rivals[-1].line)
    ember = replace(loser, costume=EMBER)
    return [
        _meeting(winner, loser, "speak", rivals[-1].line),
        _meeting(bowing_back, replace(loser, pose=bow), "gong", tribute),
        *(
            _curtain_call(rival, LEFT if number % 2 else RIGHT, script)
            for number, rival in enumerate(rivals)
        ),
        _meeting(winner, ember, "speak", script.ember),
        _line_up(hero, rivals, _reward(rivals, beaten)),
    ]


def _meeting(winner: Actor, other: Actor, sound: str, words: str) -> Panel:
    return Panel(other.costume, (winner, other), sound, words, other)


def _curtain_call(rival: FighterRival, facing: int, script: Script) -> Panel:
    costume = costume_of(rival)
    actor = Actor(costume, MIDDLE - facing * SOLO_ASIDE, facing, CLOSE_UP, winning_pose(costume))
    words = script.farewells.get(rival.name, rival.line)
    return Panel(costume, (actor,), "curtain_call", words, actor)


def _line_up(hero: Costume, rivals: Sequence[FighterRival], words: str) -> Panel:
    """The winner in front of everyone else, and a cheer that spreads outward."""
    others = [each for each in (*map(costume_of, rivals), EMBER) if each.name != hero.name]
    half, actors = len(others) // 2, []
    for facing, wing in ((RIGHT, others[:half][::-1]), (LEFT, others[half:])):
        for place, costume in enumerate(wing):
            x = MIDDLE - facing * (WING_STARTS + WING_WIDTH * (place + 0.5) / len(wing))
            cue_s = FIRST_MOVE_S + RIPPLE_S * (place + 1)
            actors.append(Actor(costume, x, facing, BEHIND, winning_pose(costume), cue_s))
    actors.append(Actor(hero, MIDDLE, RIGHT, IN_FRONT, winning_pose(hero)))
    return Panel(EMBER, tuple(actors), "fanfare", words, title="CHAMPION")


def _reward(rivals: Sequence[Rival], beaten: Sequence[Rival]) -> str:
    """From the command line, the last rival can be fought before the others."""
    if len(beaten) < len(rivals):
        return "Every rival you beat can be played. Some are still waiting."
    return "Every rival can now be played, against Ember and in versus."
