"""Throws and flurries. The rules only freeze the fight, so all their motion is made here."""

from typing import NamedTuple

from game.fighter.content.look import Build
from game.fighter.content.move_file import Move
from game.fighter.content.poses import Pose, animations, pose_file, posed, skeleton
from game.fighter.rules.tick import BEAT_TICKS, GRAB_TICKS
from game.fighter.scene.animation import eased
from game.fighter.scene.physique import fitted

# All chosen by eye.
LIFT_SHARES = (0.15, 0.42, 0.76, 1.0)  # of the hold, at which each lift but the hurl is reached
HURL_TICKS = 6  # the hurl follows the hold, during the hit-stop
BLOWS = ("snap_kick", "cross", "roundhouse", "jab", "lance", "hammer_fist")
FINISHER = "rising_fist"
STRIKE_HELD_SHARE, DRAWN_BACK_SHARE = 0.42, 0.72  # of a beat
FLURRY_GAP, CLOSING_TICKS = 146, 5
CHIN = 145  # a hit below this doubles the victim up, and one above rocks it back
JOLT, JOLT_RISE = 22, 5  # each hit throws the victim back, and lifts it further


class Pair(NamedTuple):
    """Two fighters in a hold. Places are from the holder's true one, with the holder facing right.

    ``victim_at`` is between the victim's feet.
    """

    holder: Pose
    victim: Pose
    holder_at: complex
    victim_at: complex


def length_of(move: Move) -> int:
    """The ticks for which a throw or flurry holds its victim."""
    return (move.hits - 1) * BEAT_TICKS if move.hits > 1 else GRAB_TICKS


def pair_at(move: Move, ticks: float, gap: complex, builds: tuple[Build, Build]) -> Pair:
    """A hold, ``ticks`` after it began with the victim ``gap`` away. The holder's build leads."""
    return _flurry(move, ticks, gap) if move.hits > 1 else _throw(move, ticks, gap, *builds)


def height_of(move: Move, hit: int) -> float:
    """How far above the floor a flurry's hit lands, counted from 0."""
    blow = animations()[_blow_at(move, hit)]
    return float(getattr(blow.strike, blow.limb or "hand").imag)


def _blow_at(move: Move, hit: int) -> str:
    """The animation whose strike is a flurry's hit, counted from 0."""
    if hit == 0:
        return move.animation
    return FINISHER if hit >= move.hits - 1 else BLOWS[(hit - 1) % len(BLOWS)]


def _throw(move: Move, ticks: float, gap: complex, holder_build: Build, build: Build) -> Pair:
    forward = "bear_hug" if move.animation == "bear_hug" else "throw"
    lifts = pose_file().throws["back_throw" if move.push < 0 else forward]
    times = (0, *(share * GRAB_TICKS for share in LIFT_SHARES), GRAB_TICKS + HURL_TICKS)
    seized = animations()["gripped"].strike
    holders = [animations()[move.animation].strike, *(posed(lift.thrower) for lift in lifts)]
    victims = [seized, *(posed(lift.victim) for lift in lifts)]
    hips = [gap + seized.hip, *(complex(*lift.carried) for lift in lifts)]
    holder = eased(list(zip(times, holders, strict=True)), ticks)
    victim = eased(list(zip(times, victims, strict=True)), ticks)
    path = [seized._replace(hip=hip) for hip in hips]
    at = eased(list(zip(times, path, strict=True)), ticks).hip - victim.hip
    # The lifts are drawn for two standard bodies, so follow these ones' own hands and hips.
    usual, bones = skeleton(holder), fitted(holder, holder_build)
    hands = (bones.hand.tip + bones.rear_hand.tip - usual.hand.tip - usual.rear_hand.tip) / 2
    aloft = max(0.0, min(1.0, (ticks - times[1]) / (times[2] - times[1])))
    at += (hands - 1j * (fitted(victim, build).hip - victim.hip).imag) * aloft
    return Pair(holder, victim, 0j, at)


def _flurry(move: Move, ticks: float, gap: complex) -> Pair:
    beats, share = divmod(min(ticks, length_of(move)) / BEAT_TICKS, 1)
    hit = int(beats)
    last, coming = (animations()[_blow_at(move, each)] for each in (hit, hit + 1))
    keys = [(STRIKE_HELD_SHARE, last.strike), (DRAWN_BACK_SHARE, coming.wind_up)]
    holder = eased([*keys, (1, coming.strike)], share)
    reeling = animations()["winded" if height_of(move, hit) < CHIN else "rocked"].strike
    victim = reeling.toward(animations()["hit"].strike, share**2)
    closed = min(1.0, ticks / CLOSING_TICKS)
    rise = JOLT_RISE * ticks / BEAT_TICKS - gap.imag * closed  # one caught in the air comes down
    jolted = gap + complex(JOLT * (1 - share) * closed, rise)
    return Pair(holder, victim, (gap.real - FLURRY_GAP) * closed + 0j, jolted)
