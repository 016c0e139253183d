"""Simulated players: people in six styles, the static agent, and a class from a user's file."""

import random
import sys
from numbers import Real
from typing import Any

from ddalib.dynamic_scripting import DynamicScripting
from game.core.match.contracts import COMMON_STYLE, PlayerContext
from game.core.match.seats import PLAYER, FileRules
from game.fps.level import Level
from game.fps.opponent.bot import Bot
from game.fps.opponent.reflexes import reflexes_at
from game.fps.players.beginner import Beginner
from game.fps.players.person import Person, Style
from game.fps.rules.hands import Hands
from game.fps.rules.rounds import Duel
from game.fps.rules.steering import Intent
from game.fps.settings import FpsSettings
from game.fps.snapshot import Command
from game.fps.view import View

STYLES = {
    COMMON_STYLE: Style(),
    "rusher": Style(range=1.5, rockets_per_s=0.3, sidesteps=0.4),
    "camper": Style(sidesteps=0.15, waits=True),
    "rocket": Style(range=4.5, rockets_per_s=10, restocks_rockets=True),
    "hider": Style(rockets_per_s=3, hides=True),
}
# Rockets and rushing pay so well that, at full skill, they would outplay skill:1. No style may.
STYLE_CEILING = 0.8
# The static agent's strength at skill 0 and 1. At its usual 0.5 it has the same reflexes as the
# published engines, so that behaviour is the only difference, as on the slides.
STATIC_STRENGTH = (0.2, 0.8)


class SimulatedPlayer:
    def __init__(
        self, context: PlayerContext[Level, FpsSettings], style: Style | None = None
    ) -> None:
        self._style = style
        self._context = context
        self._random = random.Random(context.seed)
        self._hands = Hands(PLAYER, self._think)
        self._round = -1
        self._progress = 0.0

    def command(self, rules: Duel, /) -> Command:
        return self._hands.command(rules)

    def _think(self, view: View) -> Intent:
        if view.round != self._round:
            self._round, self._progress = view.round, 0.0
            self._start(view)
        self._progress = max(self._progress, view.progress)
        return self._play(view, self._context.skill.at(view.round, self._progress))

    def _start(self, view: View) -> None:
        self._person = Person(self._style or STYLES[self._context.style], self._random)

    def _play(self, view: View, skill: float) -> Intent:
        common = self._context.style == COMMON_STYLE
        return self._person.think(view, skill if common else min(skill, STYLE_CEILING))


class StaticAgent(SimulatedPlayer):
    """The opponent's own bot on the player's side, with the rulebase's static rules."""

    def _start(self, view: View) -> None:
        rulebase = self._context.level.rulebase
        script = [text.rule() for text in rulebase.rules if text.name in rulebase.static]
        scripting = DynamicScripting(script, self._random.getrandbits(32))
        self._bot = Bot(view, self._random, scripting, script)

    def _play(self, view: View, skill: float) -> Intent:
        low, high = STATIC_STRENGTH
        return self._bot.think(view, reflexes_at(low + (high - low) * skill), "priority")


def _understand(answer: Any, view: View) -> Command | None:
    match answer:
        case None:
            return Command()
        case (Real(), Real(), Real(), gun, rocket) if _usable(*answer):
            forward, strafe = (min(1.0, max(-1.0, float(each))) for each in answer[:2])
            return Command(forward, strafe, float(answer[2]), bool(gun), bool(rocket))
    return None


FILE_PLAYER: FileRules[Duel, Command] = FileRules(
    "None or (forward, strafe, turn, gun, rocket): three numbers and two booleans",
    _understand,
    Command(),
)


def _usable(forward: float, strafe: float, turn: float, gun: object, rocket: object) -> bool:
    finite = all(abs(number) < sys.float_info.max for number in (forward, strafe, turn))
    return finite and all(str(trigger) in ("True", "False", "0", "1") for trigger in (gun, rocket))


def build_player(context: PlayerContext[Level, FpsSettings]) -> SimulatedPlayer | Beginner:
    if context.style == "beginner":
        return Beginner(context)
    return StaticAgent(context) if context.style == "static" else SimulatedPlayer(context)
