"""The scene: the arena through the player's eyes, with its sounds and its HUD."""

import math
from collections.abc import Callable
from functools import partial

import pygame

from game.core.match.seats import OPPONENT, PLAYER
from game.fps.content.rival_file import ArenaRival
from game.fps.content.terrain import Terrain
from game.fps.scene import figures
from game.fps.scene.announcer import last_blow
from game.fps.scene.blending import rockets_now, sides_now
from game.fps.scene.effects import Effects, dimmed
from game.fps.scene.figures import Motion
from game.fps.scene.hud import Hud
from game.fps.scene.renderer.camera import EYE_HEIGHT, Camera, Look
from game.fps.scene.renderer.models import meshes, robot_in
from game.fps.scene.renderer.stage import stage_of
from game.fps.scene.renderer.viewport import Flash, Viewport
from game.fps.scene.sounds import play_sounds, play_tell
from game.fps.scene.wreck import Wreck
from game.fps.snapshot import BLAST_DAMAGE, NO_TELL, Duellist, Event, Rocket, Snapshot
from game.fps.view import turn_between, turn_towards
from game.shell.match.presentation import Context, Frame, Scene
from game.shell.match.shake import Shake
from game.shell.ui.theme import ease_out

# These are chosen by eye.
HEAD_BOB = 0.014
SHAKE_PIXELS = 16
SHAKE_RANGE = 6.0
SWAY, MOST_SWAY, SWAY_S = 0.07, 0.03, 0.09  # how the weapons lag behind a turn
RAISE_S = 0.5  # for the weapons to come up before a duel
LEAST_STING = 0.25
FALLEN_EYE, FALL_S = 0.25, 0.6
LOOK_BACK_S, KILL_ZOOM = 0.7, 0.25
PUFF_TICKS = 2
MAX_FLASHES = 3
FIGURE_RADIUS = 0.7
MUZZLE_LIGHT = (3.2, 70.0, 48.0, 12.0)
ROCKET_LIGHT = (2.2, 120.0, 70.0, 15.0)
ARM_OFFSET = (0.6, 0.24)  # ahead and to the right: where a tracer starts


class ArenaScene(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.look = Look()
        self._stages = {arena: stage_of(arena) for arena in context.level.arenas}
        self._robot = meshes()["robot"]
        if isinstance(context.rival, ArenaRival):
            self._robot = robot_in(context.rival.look)
        self._wreck = Wreck(self._robot)
        self._viewport: Viewport | None = None
        self._hud = Hud(context)
        self.reset()

    def music(self) -> str:
        return "fps/duel"

    def reset(self) -> None:
        self.look.pending = self.look.steered = 0.0
        self._effects = Effects()
        self._motions = (Motion(), Motion())
        self._tell = NO_TELL
        self._hud.reset()
        self._shake = Shake(self.context)
        self._seconds = self._sway = 0.0
        self._last_heading: float | None = None

    def observe(self, snapshot: Snapshot) -> None:
        if snapshot.tick == 0:
            self.reset()
        play_sounds(self.context.audio, snapshot)
        self._hud.observe(snapshot)
        for event in snapshot.events:
            self._start_effect(event, snapshot)
        if snapshot.tick % PUFF_TICKS == 0:
            for rocket in snapshot.rockets:
                self._effects.puff(rocket.x, rocket.y)
        if snapshot.sides[OPPONENT].hp == 0:
            self._effects.wreck(*snapshot.sides[OPPONENT].place, self.context.comfort.flashes)
        play_tell(self.context.audio, self._tell, snapshot)
        self._tell = snapshot.tell

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        if self._viewport is None or self._viewport.size != surface.get_size():
            self._viewport = Viewport(surface.get_size())
        viewport, snapshot = self._viewport, frame.snapshot
        me, foe = sides_now(frame)
        if frame.phase != "play":
            me, foe = me._replace(vx=0, vy=0), foe._replace(vx=0, vy=0)
        # A replay that is scrubbed to a knockout has no outro to count the fall by.
        down_s = frame.phase_s if frame.phase == "outro" else math.inf
        fallen = ease_out(down_s / FALL_S) if me.hp == 0 else 0.0
        camera = self._camera(frame, me, fallen, viewport.size)
        if frame.phase == "outro":
            camera = self._on_the_kill(camera, frame)
        self._motions[OPPONENT].tell = snapshot.tell if frame.phase == "play" else NO_TELL
        for index, motion in enumerate(self._motions):
            motion.powered = snapshot.power_s(index) > 0
        self._age(frame.dt, camera.heading)

        rockets = rockets_now(frame)
        stage = self._stages[self.context.level.arena_of(snapshot.round)]
        viewport.begin(stage, camera, self._flashes(rockets, (me, foe)))
        self._draw_things(viewport, snapshot, foe, rockets, down_s)
        lowered = 0.0 if me.hp and foe.hp else ease_out(down_s / FALL_S)
        if frame.phase == "intro":
            lowered = 1 - ease_out(frame.phase_s / RAISE_S)
        figures.draw_weapons(
            viewport, me, self._motions[PLAYER], self._seconds, self._sway, lowered
        )
        viewport.finish(surface)
        self._hud.draw(surface, frame, camera, foe)

    def _terrain(self, snapshot: Snapshot) -> Terrain:
        return self.context.level.arena_of(snapshot.round).terrain

    def _on_the_kill(self, camera: Camera, frame: Frame) -> Camera:
        """Turn to the robot or, if it had no hand in it or is hidden, to the blast."""
        blow, (me, foe) = last_blow(frame.snapshot), frame.snapshot.sides
        if blow is None:
            return camera
        in_sight = self._terrain(frame.snapshot).clear(me.place, foe.place)
        own_fault = blow.own and blow.side == PLAYER
        x, y = foe.place if in_sight and not own_fault else (blow.x, blow.y)
        share = ease_out(frame.phase_s / LOOK_BACK_S)
        turn = turn_towards(me, x, y)
        zoom = 1 + KILL_ZOOM * share * min(1.0, math.dist(me.place, (x, y)) / SHAKE_RANGE)
        return camera._replace(heading=me.heading + turn * share, focal=camera.focal * zoom)

    def _age(self, dt: float, heading: float) -> None:
        self._seconds += dt
        self._effects.particles.age(dt)
        for motion in self._motions:
            motion.age(dt)
        self._shake.age(dt)
        turned = 0.0 if self._last_heading is None else turn_between(self._last_heading, heading)
        self._last_heading = heading
        sway = self._sway * math.exp(-dt / SWAY_S) + SWAY * turned
        self._sway = min(MOST_SWAY, max(-MOST_SWAY, sway))

    def _start_effect(self, event: Event, snapshot: Snapshot) -> None:
        motion, side = self._motions[event.side], snapshot.sides[event.side]
        match event.kind:
            case "shot":
                motion.firing = 1.0
                ahead, right = ARM_OFFSET
                cos, sin = math.cos(side.heading), math.sin(side.heading)
                muzzle = (side.x + ahead * cos - right * sin, side.y + ahead * sin + right * cos)
                self._effects.tracer(muzzle, (event.x, event.y))
                if event.side == PLAYER or not event.amount:
                    self._effects.sparks(event.x, event.y, 4 if event.amount else 2)
            case "launch":
                motion.recoil = 1.0
            case "blast":
                self._effects.blast(event.x, event.y, self.context.comfort.flashes)
                away = math.dist(snapshot.sides[PLAYER].place, (event.x, event.y))
                self._shake.kick(SHAKE_PIXELS * (1 - away / SHAKE_RANGE))
            case "hurt":
                motion.stung = min(1.0, motion.stung + LEAST_STING + event.amount / BLAST_DAMAGE)

    def _camera(self, frame: Frame, me: Duellist, fallen: float, size: tuple[int, int]) -> Camera:
        heading, (width, height) = me.heading, size
        if self.context.human:
            # The mouse shows at once. Only a stick's turn is spread over the tick, as movement is.
            unshown = self.look.steered * (1 - frame.blend)
            heading = frame.snapshot.sides[PLAYER].heading + self.look.pending - unshown
        focal = width / 2 / math.tan(math.radians(self.context.settings.field_of_view) / 2)
        eye, horizon = EYE_HEIGHT + (FALLEN_EYE - EYE_HEIGHT) * fallen, height / 2
        if self.context.comfort.shake:
            eye += HEAD_BOB * figures.pace(me) * math.cos(figures.stride(self._seconds))
            horizon += self._shake.offset[1]
        return Camera(me.x, me.y, eye, heading, focal, width / 2, horizon)

    def _flashes(self, rockets: list[Rocket], sides: tuple[Duellist, Duellist]) -> list[Flash]:
        if not self.context.comfort.flashes:
            return []
        flashes = self._effects.flashes()
        flashes += [(rocket.x, rocket.y, *ROCKET_LIGHT) for rocket in rockets]
        for side, motion in zip(sides, self._motions, strict=True):
            if motion.flame:
                flashes.append(dimmed(side.x, side.y, MUZZLE_LIGHT, motion.flame))
        return flashes[:MAX_FLASHES]

    def _draw_things(
        self,
        viewport: Viewport,
        snapshot: Snapshot,
        foe: Duellist,
        rockets: list[Rocket],
        down_s: float,
    ) -> None:
        """Draw every solid thing in view, and every particle, from far to near."""
        things: list[tuple[float, Callable[[], None]]] = []

        def depth(x: float, y: float) -> float:
            return viewport.camera.relative(x, y)[1]

        def add(x: float, y: float, draw: Callable[..., None], *details: object) -> None:
            if viewport.shows(x, y, FIGURE_RADIUS):
                things.append((depth(x, y), partial(draw, viewport, *details)))

        seconds, motion = self._seconds, self._motions[OPPONENT]
        glare = self.context.comfort.flashes
        if foe.hp:
            add(foe.x, foe.y, figures.draw_robot, self._robot, foe, motion, seconds, glare)
        else:
            pieces = self._wreck.pose(foe, self._terrain(snapshot), down_s)
            things.append((depth(*foe.place), partial(viewport.model, self._robot, pieces)))
        if snapshot.power:
            add(*snapshot.power.place, figures.draw_power_up, snapshot.power, seconds)
        for x, y in snapshot.barrels:
            add(x, y, figures.draw_barrel, x, y)
        pickups = self._terrain(snapshot).pickups
        for (kind, (x, y)), wait_s in zip(pickups, snapshot.waits, strict=False):
            if not wait_s:
                add(x, y, figures.draw_pickup, kind, x, y, seconds)
        for rocket in rockets:
            if depth(rocket.x, rocket.y) > FIGURE_RADIUS:
                add(rocket.x, rocket.y, figures.draw_rocket, rocket)
        for particle in self._effects.particles:
            place = particle.now()
            if (ahead := depth(*place[:2])) > 0:
                draw = partial(particle.draw, viewport, place, ahead)
                things.append((ahead - particle.sizes[0], draw))
        for _, draw_it in sorted(things, key=lambda thing: -thing[0]):
            draw_it()
