"""Each tick's sounds, placed in stereo around the player."""

import math

from game.core.match.seats import OPPONENT, PLAYER
from game.fps.snapshot import BULLET_DAMAGE, RUN_SPEED, Duellist, Event, Snapshot, Tell
from game.shell.audio.mixer import Audio

# These are judgements.
HALF_VOLUME_CELLS = 7.0
WIDEST_PAN = 0.85
STEP_TICKS = 13
STEP_RANGE = 7.0
OWN_STEP_VOLUME = 0.35
WIND_UP_MARKS = (0.0, 0.75)


def placed_sound(listener: Duellist, x: float, y: float) -> tuple[float, float]:
    """The volume and pan of a sound from a place."""
    distance = math.dist(listener.place, (x, y))
    bearing = math.atan2(y - listener.y, x - listener.x) - listener.heading
    pan = WIDEST_PAN * math.sin(bearing) * min(1.0, distance)
    return 1 / (1 + distance / HALF_VOLUME_CELLS), pan


def play_sounds(audio: Audio, snapshot: Snapshot) -> None:
    me, foe = snapshot.sides
    if snapshot.tick == 0:
        audio.play("fps/ready")
    elif snapshot.tick == 1:
        audio.play("fps/go")
    for event in snapshot.events:
        _play_event(audio, snapshot, event)
    if snapshot.tick % STEP_TICKS == 0:
        if _runs(me):
            audio.play("fps/step", OWN_STEP_VOLUME)
        if _runs(foe) and math.dist(me.place, foe.place) < STEP_RANGE:
            audio.play("fps/clank", *placed_sound(me, foe.x, foe.y))
    if not (me.hp and foe.hp):
        audio.play("fps/wrecked" if me.hp else "fps/down")
    elif me.reload_ticks == 1 and me.rockets:
        audio.play("fps/loaded")


def play_tell(audio: Audio, before: Tell, snapshot: Snapshot) -> None:
    """Sound a wind-up as it begins and as it nears its end, and a hit that breaks one off."""
    (me, foe), tell = snapshot.sides, snapshot.tell
    if any(before.wind_up <= mark < tell.wind_up for mark in WIND_UP_MARKS):
        audio.play("fps/wind_up", *placed_sound(me, *foe.place))
    elif tell.reeling and not before.reeling:
        audio.play("fps/reel", *placed_sound(me, *foe.place))


def _runs(side: Duellist) -> bool:
    return math.hypot(side.vx, side.vy) > RUN_SPEED / 2


def _play_event(audio: Audio, snapshot: Snapshot, event: Event) -> None:
    me, mine = snapshot.sides[PLAYER], event.side == PLAYER
    from_owner = placed_sound(me, *snapshot.sides[event.side].place)
    from_place = placed_sound(me, event.x, event.y)
    match event.kind:
        case "shot":
            audio.play("fps/shot" if mine else "fps/robot_shot", *from_owner)
        case "launch" | "health" | "ammo" | "empty":
            audio.play(f"fps/{event.kind}", *from_owner)
        case "power_soon" | "power_here" | "power" | "power_over":
            audio.play(f"fps/{event.kind}", 1.0, from_place[1])  # heard all over the map
        case "blast":
            audio.play("fps/blast", *from_place)
        case "hurt" if event.side == OPPONENT:
            audio.play("fps/hit" if event.amount <= BULLET_DAMAGE else "fps/big_hit")
        case "hurt":
            audio.play("fps/hurt", 1.0, from_place[1])
