"""The scene: the map and everything on it, under the HUD."""

import math

import pygame

from game.core.match.seats import OPPONENT, PLAYER
from game.moba.choices import wares
from game.moba.content.geometry import Point
from game.moba.level import Level
from game.moba.rules.units import STRUCTURES
from game.moba.scene import actors, ending, guides, missiles, sprites
from game.moba.scene.camera import Camera
from game.moba.scene.cues import NEWS_S, Cues
from game.moba.scene.effects import Effects
from game.moba.scene.fog import Fog, is_lit
from game.moba.scene.health_bars import Bar, HealthBars, draw_bars
from game.moba.scene.hud import messages
from game.moba.scene.hud.bar import HeroBar
from game.moba.scene.hud.hint_card import HintCard
from game.moba.scene.hud.hints import Coach
from game.moba.scene.hud.layout import Layout, layout_for
from game.moba.scene.hud.minimap import Minimap
from game.moba.scene.hud.scoreboard import draw_scoreboard
from game.moba.scene.hud.see_through import SeeThrough
from game.moba.scene.hud.shop import draw_shop, lines_of_details
from game.moba.scene.hud.tooltips import draw_tooltip
from game.moba.scene.hud.way_back import draw_way_back
from game.moba.scene.interface import Interface
from game.moba.scene.lookout import Lookout
from game.moba.scene.terrain import terrain
from game.moba.settings import ticks
from game.moba.snapshot import MissileState, Snapshot, UnitState
from game.shell.match.presentation import Context, Frame, Scene
from game.shell.match.shake import Shake
from game.shell.ui import theme
from game.shell.ui.art import picture

# These are chosen by eye.
# Further than this in one tick is a teleport, which is not to be smoothed.
JUMP = 120
OFF_SCREEN = 220
# The intro rests on the enemy ancient until the first share of its time, and is home by the second.
INTRO_SWEEP = (0.4, 0.9)
RUBBLE_SIZES = {"tower": (120, 80), "ancient": (180, 120)}


class MobaScene(Scene):
    """The match as it looks.

    Attributes:
        bars: The health bars, as last drawn.
        action: What nothing may cover: heroes, creeps, spells and embattled structures.
    """

    def __init__(self, context: Context) -> None:
        self._context = context
        self._level: Level = context.level
        self.camera = Camera(self._level)
        self.lookout = Lookout(self.camera)
        self.bars: list[Bar] = []
        self.action: list[pygame.Rect] = []
        self.hint_card = HintCard()
        self._health_bars = HealthBars()
        self._score_fade, self._minimap_fade = SeeThrough(), SeeThrough()
        self._shop_size = len(wares(self._level.shop)), lines_of_details(self._level.shop)
        self.interface = Interface(by_mouse=context.settings.scheme == "mouse")
        self._ground = terrain(self._level.map)
        self._fog = Fog(self._level)
        self._effects = Effects()
        self._shake = Shake(context)
        self._cues = Cues(context, self.camera, self._effects, self._shake)
        self._bar = HeroBar(context, self.interface)
        self.coach = Coach(context, self.interface)
        self._minimap = Minimap(self._ground, self.layout((theme.WIDTH, theme.HEIGHT)).minimap.size)
        plan = self._level.map
        towers = [("tower", at) for lane in plan.lanes for at in lane.towers]
        sites = [("ancient", plan.ancient), *towers]
        self._sites = [(kind, plan.turned(at, team)) for kind, at in sites for team in (0, 1)]
        self._has_burst = False
        sprites.preload(context)

    def layout(self, size: tuple[int, int]) -> Layout:
        plan = self._level.map
        return layout_for(size, (plan.width, plan.height), *self._shop_size)

    def music(self) -> str:
        return "moba/march"

    def observe(self, snapshot: Snapshot) -> None:
        self._cues.hear(snapshot)

    def reset(self) -> None:
        self._effects.clear()
        self._shake.reset()
        self._cues.reset()
        self.camera.cut()

    def point(self, size: tuple[int, int], at: Point, clicked: bool, held: bool) -> None:
        self.lookout.point(self.layout(size), at, clicked, held)

    def has_action_in(self, area: pygame.Rect) -> bool:
        return area.collidelist(self.action) >= 0

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        snapshot: Snapshot = frame.snapshot
        self._effects.age(frame.dt)
        self._shake.age(frame.dt)
        self.interface.age(frame.dt)
        self._cues.news_s -= frame.dt
        places = _blended(frame.previous.units, snapshot.units, frame.blend)
        hero = snapshot.heroes[PLAYER]
        hero_at = places.get(hero.id, (hero.x, hero.y))
        self._look(frame)
        self.camera.follow(self._focus(frame, hero_at), surface.size, frame.dt, self._shake.offset)
        self._draw_world(surface, frame, places, hero_at)
        if frame.phase == "outro":
            self._end(surface, frame)
            return
        self._has_burst = False
        layout = self.layout(surface.size)
        self._draw_minimap(surface, layout, frame)
        if self.lookout.at is not None:
            draw_way_back(surface, layout, self._context, self.camera.to_screen(*hero_at))
        self._bar.draw(surface, layout, hero)
        self._score_fade.age(frame.dt, self.has_action_in(layout.score))
        with self._score_fade.drawing(surface, layout.score):
            draw_scoreboard(surface, layout.score, self._context, snapshot)
        self._draw_messages(surface, layout, frame)
        if self._context.human and frame.phase == "play":
            if self.interface.shop_open:
                draw_shop(surface, layout, self._context, hero, self.interface.shop_focus)
            else:
                draw_tooltip(surface, layout, self._level, self.interface, hero)

    def _draw_minimap(self, surface: pygame.Surface, layout: Layout, frame: Frame) -> None:
        """It fades over a fight, unless the pointer is on it."""
        area, pointer = layout.minimap_frame, self.interface.pointer
        in_use = pointer is not None and area.collidepoint(pointer)
        self._minimap_fade.age(frame.dt, self.has_action_in(area) and not in_use)
        view, is_away = self.camera.view, self.lookout.at is not None
        with self._minimap_fade.drawing(surface, area):
            self._minimap.draw(surface, layout, frame.snapshot, view, is_away, frame.overlay)

    def _end(self, surface: pygame.Surface, frame: Frame) -> None:
        plan, side = self._level.map, ending.fallen_side(frame.snapshot)
        if side is not None and frame.phase_s < ending.BURST_S:
            at = self.camera.to_screen(*plan.turned(plan.ancient, side))
            ending.draw_throes(surface, at, side, frame.phase_s, bool(self._context.comfort.shake))
        elif not self._has_burst:
            self._has_burst = True
            play = self._context.audio.play
            play("moba/victory" if frame.snapshot.winner == "player" else "moba/defeat")
            if side is not None:
                self._cues.crumble(plan.turned(plan.ancient, side), side, 2)
                play("moba/crumble")
        ending.draw_result(surface, frame, self._context.human)

    def _look(self, frame: Frame) -> None:
        if frame.phase != "play":
            self.lookout.glide_back()
        elif self._context.human:
            self.lookout.pan(frame.dt)
            self.lookout.mind(frame.snapshot.heroes[PLAYER], frame.dt)

    def _focus(self, frame: Frame, hero_at: Point) -> Point:
        """Where to look: first the enemy ancient, and at last the one that fell."""
        plan, fallen = self._level.map, ending.fallen_side(frame.snapshot)
        if frame.phase == "intro":
            start, end = INTRO_SWEEP
            share = (frame.phase_s / self._context.game.intro_s - start) / (end - start)
            self.camera.cut()
            goal = pygame.Vector2(plan.turned(plan.ancient))
            place = goal.smoothstep(hero_at, min(1.0, max(0.0, share)))
            return place.x, place.y
        if fallen is not None:
            return plan.turned(plan.ancient, fallen)
        return self.lookout.at or hero_at

    def _draw_world(
        self, surface: pygame.Surface, frame: Frame, places: dict[int, Point], hero_at: Point
    ) -> None:
        snapshot: Snapshot = frame.snapshot
        level, view, to_screen = self._level, self.camera.view, self.camera.to_screen
        time = snapshot.tick + min(frame.blend, 0.999)
        surface.blit(self._ground, (0, 0), view)
        self._draw_ruins(surface, snapshot)
        guides.draw_lairs(surface, self.camera, level)
        if frame.phase == "play":
            self._fog.draw(surface, self.camera, snapshot, places)
        guides.draw_tower_rings(surface, self.camera, level, snapshot)
        characters = [level.picked(hero.pick) for hero in snapshot.heroes]
        blasts = [
            (each, characters[each.team].spells[each.spell])
            for each in snapshot.blasts
            if is_lit(level, snapshot, each.x, each.y)
        ]
        self.action = []
        for blast, spell in blasts:
            at = to_screen(blast.x, blast.y)
            self.action.append(pygame.Rect(at, (0, 0)).inflate(2 * spell.radius, 2 * spell.radius))
            missiles.draw_warning(surface, at, spell.radius, blast.team, blast.progress, spell.look)
        if self._context.human and not snapshot.heroes[PLAYER].respawn_s:
            guides.draw_aim(surface, self.camera, level, self.interface, to_screen(*hero_at))
        self._effects.draw(surface, self.camera, "body", "ring")

        reach = view.inflate(2 * OFF_SCREEN, 2 * OFF_SCREEN)
        shown = [
            (unit, to_screen(*places[unit.id]))
            for unit in sorted(snapshot.units, key=lambda each: each.y)
            if unit.seen and reach.collidepoint(unit.x, unit.y)
        ]
        self._draw_units(surface, snapshot, shown, time)
        self._draw_missiles(surface, frame, reach, time)
        for blast, spell in blasts:
            if spell.look == "meteor":
                progress = blast.progress + frame.blend / ticks(spell.delay_s)
                missiles.draw_meteor(surface, to_screen(blast.x, blast.y), progress)
        self._effects.draw(surface, self.camera, "spikes", "spark", "flare", "lightning")
        self.bars = self._health_bars.arrange(snapshot, shown, frame.dt)
        draw_bars(surface, self.bars)
        self.action += _fighters(self.bars)
        for unit in snapshot.units:
            if frame.overlay and unit.id == snapshot.heroes[OPPONENT].id:
                at = to_screen(*places[unit.id])
                guides.draw_opponents_plan(surface, self.camera, snapshot, unit, at)
        self._effects.draw(surface, self.camera, "number")

    def _draw_missiles(
        self, surface: pygame.Surface, frame: Frame, reach: pygame.Rect, time: float
    ) -> None:
        snapshot, to_screen = frame.snapshot, self.camera.to_screen
        flights = _blended(frame.previous.missiles, snapshot.missiles, frame.blend)
        for missile in snapshot.missiles:
            x, y = missile.x, missile.y
            if reach.collidepoint(x, y) and is_lit(self._level, snapshot, x, y):
                at, thrower = to_screen(*flights[missile.id]), snapshot.heroes[missile.team]
                hand, look = to_screen(thrower.x, thrower.y), self._level.picked(thrower.pick).look
                missiles.draw_missile(surface, missile, at, time, hand, look)

    def _draw_ruins(self, surface: pygame.Surface, snapshot: Snapshot) -> None:
        standing = [(unit.x, unit.y) for unit in snapshot.units if unit.kind in STRUCTURES]
        for kind, at in self._sites:
            if all(math.dist(at, place) > 1 for place in standing):
                image = picture("moba/scenery/rubble", RUBBLE_SIZES[kind])
                x, y = self.camera.to_screen(*at)
                surface.blit(image, image.get_rect(center=(x, y - image.height / 6)))

    def _draw_units(
        self,
        surface: pygame.Surface,
        snapshot: Snapshot,
        shown: list[tuple[UnitState, Point]],
        time: float,
    ) -> None:
        me = snapshot.heroes[PLAYER].id
        target = next((unit.target for unit in snapshot.units if unit.id == me), 0)
        for unit, at in shown:
            if unit.id in (target, self.interface.hovered):
                actors.draw_footing(surface, unit.kind, at, theme.ACCENT)
            elif unit.kind == "hero":
                actors.draw_footing(surface, unit.kind, at, sprites.TEAM_COLOURS[unit.team])
        for unit, at in shown:
            flashing = self._cues.is_flashing(unit.id, snapshot.tick)
            hiding = unit.kind in STRUCTURES and any(actors.hides(unit, each) for each, _ in shown)
            figure = sprites.figure_of(self._context, snapshot, unit.kind, unit.team)
            actors.draw_unit(surface, unit, figure, at, time, flashing, hiding)
            if unit.kind == "hero":
                actors.draw_hero_states(surface, snapshot.heroes[unit.team], unit.team, at, time)

    def _draw_messages(self, surface: pygame.Surface, layout: Layout, frame: Frame) -> None:
        context, interface, snapshot = self._context, self.interface, frame.snapshot
        if frame.phase == "intro":
            at_their_base = frame.phase_s < context.game.intro_s * sum(INTRO_SWEEP) / 2
            messages.draw_opening(surface, self._level.map.name, at_their_base)
            return
        if snapshot.winner:
            ending.draw_result(surface, frame, self._context.human)
            return
        if self._cues.news_s > 0:
            messages.draw_news(surface, layout, *self._cues.news, NEWS_S - self._cues.news_s)
        messages.draw_status(surface, layout, snapshot.heroes[PLAYER], interface)
        if interface.shop_open:
            self.coach.end_hint()
        elif context.human and context.settings.hints:
            self._draw_hint(surface, layout, frame)

    def _draw_hint(self, surface: pygame.Surface, layout: Layout, frame: Frame) -> None:
        words = self.coach.advice(frame.snapshot, frame.dt, seen=self.hint_card.area is not None)
        self.hint_card.place(layout, words, self.action, frame.dt)
        self.hint_card.draw(surface)


def _fighters(bars: list[Bar]) -> list[pygame.Rect]:
    """Each unit together with its bar, but for structures that are at peace."""
    attacked = {bar.unit.target for bar in bars}
    return [
        bar.whole.union(actors.body_of(bar.unit.kind, bar.head))
        for bar in bars
        if bar.unit.kind not in STRUCTURES or bar.unit.target or bar.unit.id in attacked
    ]


def _blended(
    before: tuple[UnitState | MissileState, ...],
    now: tuple[UnitState | MissileState, ...],
    blend: float,
) -> dict[int, Point]:
    """Each thing's place between the last two ticks."""
    places = {each.id: (each.x, each.y) for each in now}
    for each in before:
        place = places.get(each.id)
        if place and math.dist(place, (each.x, each.y)) < JUMP:
            x, y = place
            places[each.id] = (each.x + (x - each.x) * blend, each.y + (y - each.y) * blend)
    return places
