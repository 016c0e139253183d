"""The sound, effect and announcement with which each event in the rules is answered."""

import pygame

from game.core.match.seats import OPPONENT, PLAYER
from game.moba.rules.units import GOLEMS, STRUCTURES
from game.moba.scene.actors import CHEST
from game.moba.scene.camera import Camera
from game.moba.scene.effects import Effects
from game.moba.scene.fog import is_lit
from game.moba.scene.item_cues import ItemCues
from game.moba.scene.looks import FIRE, ICE, LOOKS, STAR
from game.moba.scene.sprites import TEAM_COLOURS, TEAM_LIGHTS, figure_of, height_of, sprite
from game.moba.settings import ticks
from game.moba.snapshot import BY_ITEM, NEUTRAL, Event, Snapshot
from game.shell.match.presentation import Context
from game.shell.match.shake import Shake
from game.shell.ui import theme
from game.shell.ui.theme import Colour

DUST: Colour = (170, 165, 160)
# Distances and times here are chosen by eye and ear.
EARSHOT = 900
FLASH_TICKS = 2
# No unit flashes more than three times a second.
FLASH_EVERY_TICKS = 7
ALARM_EVERY_TICKS = ticks(20)
NEWS_S = 3.0


class Cues:
    """Answers events as they happen.

    Attributes:
        news: The latest announcement and its colour, to be shown for ``news_s`` more seconds.
    """

    def __init__(self, context: Context, camera: Camera, effects: Effects, shake: Shake) -> None:
        self._context, self._camera, self._effects = context, camera, effects
        self._shake = shake
        self._kinds: dict[int, str] = {}
        self.reset()

    def reset(self) -> None:
        self.news: tuple[str, Colour] = ("", theme.TEXT)
        self.news_s = 0.0
        self._items = ItemCues(self._context.level.shop, self._effects, self._sound)
        self._flashed_at: dict[int, int] = {}
        self._alarmed_at = -ALARM_EVERY_TICKS

    def is_flashing(self, unit: int, tick: int) -> bool:
        return tick - self._flashed_at.get(unit, -FLASH_TICKS) < FLASH_TICKS

    def hear(self, snapshot: Snapshot) -> None:
        level, self._snapshot = self._context.level, snapshot
        if snapshot.tick == 0:
            self.reset()
        self._announce_the_time(snapshot)
        self._kinds = {unit.id: unit.kind for unit in snapshot.units}
        for unit in snapshot.units:
            if unit.struck == 1 and unit.seen and unit.kind in ("hero", *STRUCTURES):
                sound = "tower"
                if unit.kind == "hero":
                    melee = level.picked(snapshot.heroes[unit.team].pick).melee
                    sound = "clash" if melee else "shot"
                self._sound(sound, unit.x, unit.y)
            if unit.kind == "hero" and unit.seen and snapshot.heroes[unit.team].charged:
                self._items.glitter(unit, snapshot.tick)
        for event in snapshot.events:
            public = event.kind in ("gold", "death", "wake", "enlist") or event.detail == "storm"
            shown = public or event.team == PLAYER or is_lit(level, snapshot, event.x, event.y)
            if shown and (answer := _ANSWERS.get(event.kind)):
                answer(self, event)

    def crumble(self, at: tuple[float, float], team: int, size: float = 1.0) -> None:
        effects, (x, y) = self._effects, at
        for height in (0, 50, 100):
            effects.sparks((x, y - height), DUST, round(16 * size), 240 * size, rise=140)
        effects.sparks((x, y - 120), TEAM_COLOURS[team], round(24 * size), 260 * size, rise=120)
        effects.ring(at, TEAM_LIGHTS[team], 200 * size**2, 0.7 * size)
        self._flare((x, y - 60), FIRE, round(150 * size), 0.7 * size)
        self._shake.kick(12 * size if self._camera.view.collidepoint(at) else 3)

    def _announce_the_time(self, snapshot: Snapshot) -> None:
        level, rival = self._context.level, self._context.rival
        if snapshot.tick == ticks(level.map.storm.start_s):
            self._announce("The storm has come: it wears down both sides' towers", theme.VIOLET)
        if snapshot.tick == ticks(level.map.waves.surge_s):
            self._announce("The armies surge: every push now hits harder", theme.ACCENT)
        if snapshot.tick == 1 and level.roster:
            hero = level.picked(snapshot.heroes[OPPONENT].pick).name
            self._announce(f"{rival.title if rival else 'The enemy'} plays {hero}", theme.TEXT)

    def _hit(self, event: Event) -> None:
        effects, tick = self._effects, self._snapshot.tick
        kind = self._kinds.get(event.unit, "melee")
        chest, head = (event.x, event.y - CHEST), (event.x, event.y - height_of(kind) - 26)
        if event.detail == "storm":
            effects.lightning(head)
            effects.sparks(head, theme.VIOLET, 8, 160)
            self._sound("thunder", event.x, event.y)
            return
        by_hero = event.detail in ("hero", *LOOKS)
        rested = tick - self._flashed_at.get(event.unit, -FLASH_EVERY_TICKS) >= FLASH_EVERY_TICKS
        if self._context.comfort.flashes and rested and (by_hero or kind == "hero"):
            self._flashed_at = {id: at for id, at in self._flashed_at.items() if id in self._kinds}
            self._flashed_at[event.unit] = tick
        colour = FIRE if event.detail == BY_ITEM else TEAM_LIGHTS[_other_side(event)]
        effects.sparks(chest, colour, 5 if by_hero else 2, 110)
        if kind == "hero" and event.team == PLAYER:
            effects.number(head, f"−{event.amount:.0f}", theme.OPPONENT)
            if by_hero or event.detail in STRUCTURES:
                self._shake.kick(3)
                self._sound("hurt", event.x, event.y)
        elif event.detail == BY_ITEM and kind == "hero":
            effects.number(head, f"{event.amount:.0f}", FIRE)
        elif by_hero and event.team != PLAYER:
            spell = event.detail != "hero"
            size = theme.HEADING if spell and kind == "hero" else theme.SMALL
            effects.number(head, f"{event.amount:.0f}", ICE if spell else theme.TEXT, size)
        elif event.detail in ("melee", *GOLEMS):
            self._sound("clash", event.x, event.y)
        out_of_sight = not self._camera.view.collidepoint(event.x, event.y)
        is_news = out_of_sight and tick - self._alarmed_at >= ALARM_EVERY_TICKS
        if kind in STRUCTURES and event.team == PLAYER and is_news:
            self._alarmed_at = tick
            self._announce(f"Your {kind} is under attack", theme.OPPONENT)

    def _death(self, event: Event) -> None:
        effects, kind, mine = self._effects, event.detail, event.team == PLAYER
        at, colour = (event.x, event.y), TEAM_COLOURS[_other_side(event)]
        if kind == "tower":
            self.crumble(at, event.team)
            self._announce(f"{'Your' if mine else 'An enemy'} tower has fallen", colour, "crumble")
        if kind in STRUCTURES or event.team == NEUTRAL:
            return
        if kind == "hero":
            words = "You were slain" if mine else "The enemy hero is down: push on!"
            self._announce(words, colour, "slain" if mine else "slay")
            effects.ring(at, TEAM_LIGHTS[event.team], 110, 0.6)
            self._shake.kick(8)
        facing = -1 if event.team == OPPONENT else 1
        figure = figure_of(self._context, self._snapshot, kind, event.team)
        fallen = pygame.transform.rotate(sprite(figure, "idle", 0, facing, None), 90 * facing)
        effects.body(at, fallen, 2.5 if kind == "hero" else 0.7)
        effects.sparks(at, TEAM_COLOURS[event.team], 18 if kind == "hero" else 6, 130)
        self._sound("pop", *at)

    def _gold(self, event: Event) -> None:
        if event.team == OPPONENT and event.amount:
            at = (event.x, event.y - CHEST)
            self._effects.number(at, f"+{event.amount:.0f} gold", theme.ACCENT, theme.BODY)
            self._effects.sparks(at, theme.ACCENT, 6, 70, rise=150)
            self._context.audio.play("moba/gold")

    def _cast(self, event: Event) -> None:
        self._sound(event.detail, event.x, event.y)
        self._effects.ring((event.x, event.y), TEAM_LIGHTS[event.team], 46, 0.3)
        self._effects.sparks((event.x, event.y), LOOKS[event.detail].colour, 10, 120, rise=20)

    def _blast(self, event: Event) -> None:
        effects, at, look = self._effects, (event.x, event.y), LOOKS[event.detail]
        self._sound(look.lands, *at)
        effects.ring(at, look.colour, event.amount)
        effects.sparks(at, look.colour, 30 if look.heavy else 12, 2.6 * event.amount, rise=110)
        if look.spikes:
            effects.spikes(at, look.colour, event.amount)
        if look.heavy:
            effects.ring(at, STAR, event.amount * 1.3, 0.5)
            effects.sparks(at, (90, 55, 45), 14, 220, rise=200)
            self._flare(at, look.colour, 150, 0.5)
            self._shake.kick(10)

    def _passive(self, event: Event) -> None:
        self._items.show(event, self._snapshot.tick)

    def _warden(self, event: Event) -> None:
        words = {
            NEUTRAL: "The warden has woken in the river",
            PLAYER: "The warden marches for you!",
            OPPONENT: "The warden marches for the enemy",
        }
        self._announce(words[event.team], TEAM_COLOURS[event.team])
        self._effects.ring((event.x, event.y), TEAM_LIGHTS[event.team], 130, 0.8)
        self._effects.sparks((event.x, event.y), TEAM_COLOURS[event.team], 24, 120, rise=240)

    def _hero_level(self, event: Event) -> None:
        self._effects.ring((event.x, event.y), STAR, 70, 0.6)
        self._effects.sparks((event.x, event.y - CHEST), STAR, 14, 90, rise=190)
        if event.team == PLAYER:
            at = (event.x, event.y - height_of("hero") - 44)
            self._effects.number(at, f"Level {event.amount:.0f}", STAR, theme.HEADING)
            self._context.audio.play("moba/level")

    def _travel(self, event: Event) -> None:
        self._effects.ring((event.x, event.y), TEAM_LIGHTS[event.team], 70, 0.5)
        self._effects.sparks((event.x, event.y), TEAM_LIGHTS[event.team], 14, 60, rise=240)
        if event.team == PLAYER and event.kind == "appear":
            self._context.audio.play("moba/appear")

    def _chore(self, event: Event) -> None:
        if event.team == PLAYER:
            self._context.audio.play(f"moba/{event.kind}")

    def _flare(self, at: tuple[float, float], colour: Colour, radius: int, life_s: float) -> None:
        if self._context.comfort.flashes:
            self._effects.flare(at, colour, radius, life_s)

    def _announce(self, words: str, colour: Colour, sound: str = "horn") -> None:
        self.news, self.news_s = (words, colour), NEWS_S
        self._context.audio.play(f"moba/{sound}")

    def _sound(self, name: str, x: float, y: float) -> None:
        offset = pygame.Vector2(x, y) - self._camera.view.center
        if (volume := 1 - offset.length() / EARSHOT) > 0:
            self._context.audio.play(f"moba/{name}", min(1.0, 1.4 * volume), offset.x / EARSHOT)


def _other_side(event: Event) -> int:
    return OPPONENT if event.team == PLAYER else PLAYER


_ANSWERS = {
    "hit": Cues._hit,
    "death": Cues._death,
    "gold": Cues._gold,
    "cast": Cues._cast,
    "blast": Cues._blast,
    "passive": Cues._passive,
    "level": Cues._hero_level,
    "wake": Cues._warden,
    "enlist": Cues._warden,
    "vanish": Cues._travel,
    "appear": Cues._travel,
    **dict.fromkeys(("buy", "learn", "drink", "recall"), Cues._chore),
}
