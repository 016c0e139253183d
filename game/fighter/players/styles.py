"""Simulated players: scripts with a person's limits, which share no code with the opponents."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from game.core.match.contracts import COMMON_STYLE, PlayerContext
from game.core.match.seats import PLAYER
from game.core.match.skill import reaction_s
from game.fighter.level import TICKS_PER_SECOND, Level
from game.fighter.players.beginner import Beginner
from game.fighter.rules import array_fields, tick
from game.fighter.rules.rounds import FighterRules
from game.fighter.rules.state import body
from game.fighter.settings import FighterSettings
from game.fighter.snapshot import Command
from game.fighter.view import Move, View

# Every figure here is a judgement, not a measurement of people.
# Each pair is the value at skill 0 and at skill 1.
LAPSES = (0.9, 0.0)  # the share of choices lost to hesitation or a wrong button
DISTANCE_ERROR = (60, 8)  # standard deviation
ALERTNESS = (0.1, 0.95)  # the chance of answering a threat or an opening once it is seen
RIGHT_GUARD = (0.5, 0.97)
CHAINING = (0.0, 0.9)
ANTICIPATION = (0.0, 1.0)  # how much of the foe's movement since it was seen is allowed for
ESCAPING = (0.0, 0.7)  # the chance of breaking a throw that is seen in time
JUDGEMENT = (0.0, 2.5)  # an attack's weight is its damage per tick of startup, to this power
# Faults compound, so the last few cost the most. Shedding them early evens out the steps of skill.
LEARNING_CURVE = 1.35

WRONG_BUTTON_SHARE = 0.1
SPACING_SLACK = 35
DASH_BEYOND = 140
SHOT_WARNING = 260
ANTI_AIR_HEIGHT = 60
CLOSE_RANGE = 200
LAST_SECOND_TICKS = 60
HIDER_RETURN_TICKS = 100  # it sets off in time to strike within the last second
CORNER = 60


@dataclass(frozen=True)
class Style:
    """How a script likes to fight. All but ``distance`` are chances for each choice."""

    distance: int
    aggression: float
    guarding: float
    shooting: float
    jumping: float
    alertness: float = 1.0


STYLES = {
    COMMON_STYLE: Style(150, aggression=0.75, guarding=0.25, shooting=0.08, jumping=0.06),
    "random": Style(0, aggression=0, guarding=0, shooting=0, jumping=0),
    "brawler": Style(100, aggression=0.85, guarding=0, shooting=0, jumping=0.15, alertness=0.4),
    "zoner": Style(380, aggression=0.5, guarding=0.1, shooting=0.6, jumping=0.03),
    "turtle": Style(190, aggression=0.22, guarding=0.65, shooting=0.08, jumping=0),
    "tactician": Style(175, aggression=0.65, guarding=0.25, shooting=0.12, jumping=0.08),
    "hider": Style(700, aggression=0, guarding=0.5, shooting=0, jumping=0),
}
LAST_RUSH = Style(80, aggression=1, guarding=0, shooting=1, jumping=0, alertness=0)


class ScriptedPlayer:
    """Answers what it has seen, a reaction time late, and otherwise fights in its style."""

    def __init__(self, context: PlayerContext[Level, FighterSettings], side: int = PLAYER) -> None:
        self._level, self._side = context.level, side
        self._name, self._skill = context.style, context.skill
        self._rows = self._level.rows
        self._shots = {move.name for move in self._level.every_move if move.shot}
        self._supers = {move.name for move in self._level.every_move if move.is_super}
        self._chance = random.Random(context.seed)
        self._yielding = {move.name for move in self._level.moves if move.yields}
        self._skill_now, self._delay = 0.5, 0
        self._idling = False  # in a move that it can cut short

    def command(self, rules: FighterRules) -> Command:
        if rules.is_held(self._side):
            return self._struggle(rules)
        if rules.is_ready(self._side):
            self._skill_now = self._skill.at(rules.round, self._progress(rules))
            self._delay = round(reaction_s(self._skill_now) * TICKS_PER_SECOND)
            name = self._choose(rules.view(self._side, self._delay))
        elif self._idling and self._sees_a_blow_begin(rules):
            name = self._answer(rules.view(self._side, self._delay)) or "idle"
        else:
            return array_fields.NOTHING
        self._idling = name in self._yielding and self._name != "random"
        return self._rows[name]

    def _struggle(self, rules: FighterRules) -> Command:
        throw = body(rules.state, self._side).held
        since = rules.moves[throw].startup + tick.GRAB_TICKS - rules.freeze
        notices = since == max(self._delay, rules.moves[throw].startup)
        return throw if notices and self._manages(ESCAPING) else array_fields.NOTHING

    def _sees_a_blow_begin(self, rules: FighterRules) -> bool:
        seen = body(rules.log[max(0, rules.now - self._delay)], 1 - self._side)
        return seen.age == 1 and rules.moves[seen.intent or seen.move].damage > 0

    def _progress(self, rules: FighterRules) -> float:
        """How far through the round it is, by time or by health. Only a sandbagger cares."""
        if not self._skill.sandbags:
            return 1.0
        lowest = min(body(rules.state, side).hp for side in (0, 1))
        return max(rules.now / self._level.round_ticks, 1 - lowest / self._level.max_hp)

    def _at_skill(self, ends: tuple[float, float]) -> float:
        return ends[1] + (ends[0] - ends[1]) * (1 - self._skill_now) ** LEARNING_CURVE

    def _happens(self, chance: float) -> bool:
        return self._chance.random() < chance

    def _manages(self, ends: tuple[float, float]) -> bool:
        """Whether something happens whose chance depends on skill."""
        return self._happens(self._at_skill(ends))

    def _style(self, view: View) -> Style:
        rushes = self._name == "hider" and view.ticks_left < HIDER_RETURN_TICKS
        return LAST_RUSH if rushes else STYLES[self._name]

    def _gap(self, view: View) -> float:
        """The distance to the foe, as it judges it."""
        gap: float = abs(view.foe.x - view.me.x)
        move = view.foe.move
        if move and move.travel:
            unseen = min(self._delay, move.ticks - view.foe.move_ticks)
            gap -= move.travel * unseen / move.ticks * self._at_skill(ANTICIPATION)
        return gap + self._chance.gauss(0, self._at_skill(DISTANCE_ERROR))

    def _choose(self, view: View) -> str:
        style, me, gap = self._style(view), view.me, self._gap(view)
        if me.move:  # it may cancel
            chained = self._attack(view.moves, gap) if self._manages(CHAINING) else None
            return chained or "idle"
        if self._name == "random":
            return self._chance.choice(view.moves).name
        if me.y > 0:
            attack = self._attack(view.moves, gap) if self._happens(style.aggression) else None
            return attack or "fall"
        if self._manages(LAPSES):
            fumbles = style.aggression and self._happens(WRONG_BUTTON_SHARE)
            return self._chance.choice(view.moves).name if fumbles else "stand"
        return (
            self._answer(view) or self._open_up(view, style, gap) or self._space(view, style, gap)
        )

    def _answer(self, view: View) -> str | None:
        """Guard against a threat or punish an opening, if it notices one."""
        style, foe, delay = self._style(view), view.foe, self._delay
        if not self._happens(self._at_skill(ALERTNESS) * style.alertness):
            return None
        gap = self._gap(view)
        for shot in foe.projectiles:
            if 0 < (view.me.x - shot.x) / shot.speed < delay + SHOT_WARNING / abs(shot.speed):
                return self._guard(shot.height)
        if (coming := foe.announced) and coming.damage and gap < coming.reach + SPACING_SLACK:
            return self._guard(coming.height)
        move, age = foe.move, foe.move_ticks + delay
        if move and move.damage and age <= move.startup + move.travel // SPACING_SLACK + 1:
            return self._guard(move.height) if gap < move.reach + SPACING_SLACK else None
        if foe.y > ANTI_AIR_HEIGHT and gap < CLOSE_RANGE and not (move and move.name == "tumble"):
            return "high_guard"
        if move and move.damage and style.aggression:
            in_time = [each for each in view.moves if each.startup < move.ticks - age]
            return self._attack(in_time, gap)
        return None

    def _open_up(self, view: View, style: Style, gap: float) -> str | None:
        """An attack of its own accord, if it feels like one."""
        floored = view.foe.move and view.foe.move.name in ("tumble", "down")
        if floored or (style is LAST_RUSH and view.ticks_left > LAST_SECOND_TICKS):
            return None
        shoots = gap > CLOSE_RANGE and self._happens(style.shooting)
        moves = [move for move in view.moves if (move.name in self._shots) == shoots]
        if style is LAST_RUSH:  # a super's flash would run the clock out
            moves = [move for move in moves if move.name not in self._supers]
        if not shoots and gap > CLOSE_RANGE and not self._happens(style.aggression / 2):
            moves = []
        return self._attack(moves, gap) if shoots or self._happens(style.aggression) else None

    def _space(self, view: View, style: Style, gap: float) -> str:
        """A guard, or a step toward the distance that the style likes."""
        if gap < CLOSE_RANGE + SPACING_SLACK and self._happens(style.guarding):
            return self._guard("mid")
        if gap > style.distance + SPACING_SLACK:
            if self._happens(style.jumping):
                return "jump_forward"
            hurries = gap > style.distance + DASH_BEYOND and self._happens(style.aggression)
            return "dash" if hurries else "walk"
        if gap < style.distance - SPACING_SLACK:
            behind = view.me.x if view.foe.x > view.me.x else self._level.width - view.me.x
            if behind < CORNER:
                return "jump_forward" if gap < DASH_BEYOND else self._guard("mid")
            return "back_step" if gap < style.distance - DASH_BEYOND else "retreat"
        return self._chance.choice(("walk", "walk", "retreat", "stand"))

    def _attack(self, moves: Sequence[Move], gap: float) -> str | None:
        able = [move for move in moves if move.damage and move.reach >= gap]
        if not able:
            return None
        power = self._at_skill(JUDGEMENT)
        weights = [(move.damage / move.startup) ** power for move in able]
        return self._chance.choices(able, weights)[0].name

    def _guard(self, height: str) -> str:
        if height == "throw":
            return "back_step"
        crouches = self._happens(0.5) if height == "mid" else height == "low"
        if not self._manages(RIGHT_GUARD):
            crouches = not crouches
        return "low_guard" if crouches else "high_guard"


def build_player(
    context: PlayerContext[Level, FighterSettings], side: int = PLAYER
) -> ScriptedPlayer | Beginner:
    if context.style == "beginner":
        return Beginner(context, side)
    return ScriptedPlayer(context, side)
