"""Posing and drawing everything solid: the robot, pickups, barrels, rockets and the weapons."""

import math
from dataclasses import dataclass

from game.fps.scene.effects import SHOT_HEIGHT
from game.fps.scene.renderer.models import WEAPONS, Mesh, meshes, placed, rolled, swung
from game.fps.scene.renderer.viewport import Viewport
from game.fps.snapshot import (
    NO_TELL,
    POWER_WARNING_S,
    RELOAD_TICKS,
    RUN_SPEED,
    Duellist,
    Power,
    Rocket,
    Tell,
)

# These, and the numbers in each pose, are chosen by eye.
STRIDES_PER_S = 2.3
HIP, SHOULDER, NECK = 0.52, 0.9, 1.0  # heights of the robot's hinges
STEP_ANGLE = 0.62
ROBOT_MUZZLE = (0.58, 0.33, 0.74)
POSE_S = 0.1  # for the body to follow a change of tell
HOVER, POWER_HOVER = 0.42, 0.62
WEAPON_FOCAL = 1.05  # of the picture's height, whatever the field of view
WEAPON_ASPECT = 1.35  # in a picture narrower than this, the weapons shrink
WEAPON_SPREAD = 0.166  # how far the weapons sit to each side, for the picture's width
WEAPON_TOE_IN = 0.1
GUN_LENGTH = 0.5


@dataclass
class Motion:
    """One side's passing state. The first three are 1 as something happens, and die away.

    Attributes:
        spin: The angle of the gun's barrels.
        tell: What the robot is showing. ``glow`` and ``reel`` follow its two parts smoothly.
    """

    firing: float = 0.0
    recoil: float = 0.0
    stung: float = 0.0
    spin: float = 0.0
    tell: Tell = NO_TELL
    glow: float = 0.0
    reel: float = 0.0
    powered: bool = False

    def age(self, dt: float) -> None:
        share = 1 - math.exp(-dt / POSE_S)
        self.glow = self.glow + (self.tell.wind_up - self.glow) * share if self.tell.wind_up else 0
        self.reel += (float(self.tell.reeling) - self.reel) * share
        self.spin += dt * 22 * self.firing
        self.firing *= math.exp(-dt / 0.16)
        self.recoil *= math.exp(-dt / 0.18)
        self.stung *= math.exp(-dt / 0.3)

    @property
    def flame(self) -> float:
        """The muzzle's brightness. It is steady through a burst, as a flash a shot would strobe."""
        return min(1.0, max(0.0, (self.firing - 0.35) * 6))


def pace(side: Duellist) -> float:
    """Its share of running speed."""
    return min(1.0, math.hypot(side.vx, side.vy) / RUN_SPEED)


def stride(seconds: float) -> float:
    """The phase of a run, in radians."""
    return seconds * STRIDES_PER_S * math.tau


def draw_robot(
    viewport: Viewport, mesh: Mesh, side: Duellist, motion: Motion, seconds: float, glare: bool
) -> None:
    """Draw the robot, whose legs face the way it runs. It crouches to wind up, and reels back."""
    speed, glow, reel = pace(side), motion.glow, motion.reel
    course = math.remainder(math.atan2(side.vy, side.vx) - side.heading, math.pi) * speed
    swing = math.sin(stride(seconds)) * STEP_ANGLE * speed + 0.35 * (glow - reel) * (1 - speed)
    bounce = 0.03 * speed * math.cos(2 * stride(seconds)) - 0.03 * glow
    sway = reel * math.sin(9 * seconds)
    kick = placed(-0.04 * motion.firing, 0, 0)
    hips = placed(0, 0, 0, 0.75 * course)
    breath = placed(0, 0, 0.008 * math.sin(3 * seconds), 0.25 * sway)
    torso = breath @ swung(HIP, 0.2 * motion.stung - 0.1 * speed - 0.2 * glow + 0.3 * reel)
    pose = mesh.pose(
        placed(side.x, side.y, bounce, side.heading),
        body=torso,
        head=torso @ placed(0, 0, 0, 0.5 * sway) @ swung(NECK, 0.2 * glow),
        hips=hips,
        right_leg=hips @ swung(HIP, swing),
        left_leg=hips @ swung(HIP, -swing),
        right_arm=torso @ kick @ swung(SHOULDER, 0.2 * glow - 0.7 * reel),
        left_arm=torso @ swung(SHOULDER, 0.5 * motion.recoil + 0.2 * glow - 0.5 * reel),
    )
    viewport.decal("shadow", side.x, side.y, 0.55)
    if motion.powered:
        viewport.sprite("aura", side.x, side.y, 0.72, 1.7, 0.75)
    viewport.model(mesh, pose, whiten=0.3 * motion.stung if glare else 0.0)
    if motion.flame or glow:
        x, y, z, _ = pose[mesh.joint_names.index("right_arm")] @ (*ROBOT_MUZZLE, 1)
        if glow:
            viewport.sprite("charge", x, y, z, 0.15 + 0.35 * glow, min(1.0, 0.3 + 2 * glow))
        else:
            viewport.sprite("flame", x, y, z, 0.42 + 0.1 * motion.firing, motion.flame)


def draw_pickup(viewport: Viewport, kind: str, x: float, y: float, seconds: float) -> None:
    mesh, height = meshes()[kind], HOVER + 0.05 * math.sin(2.4 * seconds + x)
    viewport.decal(f"halo-{kind}", x, y, 0.6)
    viewport.model(mesh, mesh.pose(placed(x, y, height, 1.5 * seconds + y)))


def draw_power_up(viewport: Viewport, power: Power, seconds: float) -> None:
    """Draw its spot, then a light that gathers there during the warning, and then the thing."""
    x, y = power.place
    viewport.decal("halo-power", x, y, 0.35 if power.wait_s > POWER_WARNING_S else 0.7)
    gathered = 1 - power.wait_s / POWER_WARNING_S
    height = POWER_HOVER + 0.05 * math.sin(2.4 * seconds)
    if gathered > 0:
        viewport.sprite("aura", x, y, height, 0.3 + 0.8 * gathered, 0.3 + 0.4 * gathered)
    if not power.wait_s:
        mesh = meshes()["power"]
        viewport.model(mesh, mesh.pose(placed(x, y, height, 2.5 * seconds)))


def draw_barrel(viewport: Viewport, x: float, y: float) -> None:
    mesh = meshes()["barrel"]
    viewport.decal("shadow", x, y, 0.5)
    viewport.model(mesh, mesh.pose(placed(x, y, 0)))


def draw_rocket(viewport: Viewport, rocket: Rocket) -> None:
    x, y = rocket.x, rocket.y
    mesh, height = meshes()["rocket"], SHOT_HEIGHT - 0.08
    tail = (x - 0.22 * math.cos(rocket.heading), y - 0.22 * math.sin(rocket.heading), height)
    leaving = math.cos(rocket.heading - viewport.camera.heading) > 0
    if not leaving:
        viewport.sprite("flame", *tail, 0.6)
    viewport.model(mesh, mesh.pose(placed(x, y, height, rocket.heading)))
    if leaving:
        viewport.sprite("flame", *tail, 0.32)


def draw_weapons(
    viewport: Viewport, me: Duellist, motion: Motion, seconds: float, sway: float, lowered: float
) -> None:
    """Draw the machine gun on the right and the launcher on the left, as the robot carries them."""
    width, height = viewport.size
    focal = WEAPON_FOCAL * min(height, width / WEAPON_ASPECT)
    viewport.hold_up(focal)
    spread, speed = WEAPON_SPREAD * width / focal, pace(me)
    across = 0.012 * speed * math.sin(stride(seconds) / 2) - sway
    up = -0.255 + 0.007 * speed * math.cos(stride(seconds)) - 0.3 * lowered

    prefix = "powered " if motion.powered else ""
    gun, launcher = (meshes()[prefix + name] for name in WEAPONS)
    kick = 0.03 * motion.firing
    base = placed(0.52 - kick, across + spread, up, -WEAPON_TOE_IN, 0.05 + kick)
    x, y, z, _ = base @ (GUN_LENGTH, 0, 0, 1)
    if motion.powered:
        viewport.sprite("aura", x, y, z, 0.34, 0.9)
    if motion.flame:
        viewport.sprite("flame", x, y, z, 0.2 + 0.07 * motion.firing, motion.flame)
    viewport.model(gun, gun.pose(base, barrels=rolled(motion.spin)), 0.95 + 0.15 * motion.flame)

    empty = me.reload_ticks / RELOAD_TICKS if me.rockets else 1.0
    dip = 0.04 * math.sin(math.pi * me.reload_ticks / RELOAD_TICKS)
    recoil = motion.recoil
    base = placed(
        0.52 - 0.12 * recoil, across - spread, up - dip, WEAPON_TOE_IN, 0.05 + 0.25 * recoil
    )
    warhead = placed(-0.2 * min(1, 3 * empty), 0, 0)
    viewport.model(launcher, launcher.pose(base, warhead=warhead), 0.95)
