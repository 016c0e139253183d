"""Fighter players that use only what the manual gives a player in one file."""

import random
from collections import deque

from game.fighter.view import Move, View


def _gap(view: View) -> int:
    return abs(view.foe.x - view.me.x)


def _attacks_in_reach(view: View) -> list[Move]:
    return [move for move in view.moves if move.damage and move.reach >= _gap(view)]


def _named(view: View, name: str) -> Move | None:
    return next((move for move in view.moves if move.name == name), None)


class Masher:
    """Any attack, at any distance, without pause."""

    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)

    def act(self, view: View) -> Move | None:
        return self.chance.choice([move for move in view.moves if move.damage])


class Grandparent(Masher):
    """One button about every two seconds, wherever the foe is."""

    presses: tuple[str, ...] = ("jab", "snap_kick", "walk") * 2 + ("retreat", "jump", "throw")
    pause_ticks, between, due = (80, 160), "stand", (-1, 0)

    def act(self, view: View) -> Move | None:
        if view.round == self.due[0] and view.ticks_left > self.due[1]:
            return _named(view, self.between)
        self.due = (view.round, view.ticks_left - self.chance.randint(*self.pause_ticks))
        return _named(view, self.chance.choice(self.presses))


class Child(Grandparent):
    """Holds forward, and presses a button every second or two."""

    presses = ("jab", "cross", "snap_kick", "roundhouse")
    pause_ticks, between = (60, 120), "walk"


class Casual(Masher):
    """Acts on what it saw two choices ago, guards half of that, and uses a handful of moves."""

    close_up = ("jab", "snap_kick", "cross", "sweep", "roundhouse", "throw", "retreat", "low_guard")

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.views: deque[View] = deque(maxlen=3)

    def act(self, view: View) -> Move | None:
        self.views.append(view)
        chance, foe = self.chance, self.views[0].foe
        gap = abs(foe.x - view.me.x)
        if view.me.y:
            return _named(view, "air_kick" if gap < 170 else "fall")
        if foe.projectiles or (foe.move and foe.move.damage and chance.random() < 0.5):
            return _named(view, chance.choice(("high_guard", "low_guard")))
        if chance.random() < 0.25:
            return _named(view, "stand" if gap < 300 else chance.choice(("bolt", "jump_forward")))
        return _named(view, "walk" if gap > 175 else chance.choice(self.close_up))


class Spammer(Masher):
    """Walks into reach and repeats one move, jumping first if it is an air move."""

    favourite, jumps = "jab", False

    def act(self, view: View) -> Move | None:
        move = _named(view, self.favourite)
        if move in _attacks_in_reach(view):
            return move
        return _named(view, "jump_forward" if self.jumps else "walk")


class Runaway(Masher):
    """Backs away, and lashes out now and then."""

    def act(self, view: View) -> Move | None:
        attacks = _attacks_in_reach(view)
        if attacks and self.chance.random() < 0.15:
            return self.chance.choice(attacks)
        return min(view.moves, key=lambda move: move.travel)


class Reflex(Masher):
    """Has no reaction time: it guards every blow on its first tick, and attacks in between."""

    def act(self, view: View) -> Move | None:
        blow = view.foe.move
        heights = [shot.height for shot in view.foe.projectiles]
        if blow and blow.reach >= _gap(view) and view.foe.move_ticks <= blow.startup + 3:
            heights.append(blow.height)
        if heights:
            return _named(view, "low_guard" if heights[0] == "low" else "high_guard")
        attacks = _attacks_in_reach(view)
        quickest = max(attacks, key=lambda move: move.damage / move.startup, default=None)
        return quickest or _named(view, "walk")


def from_file(player: type) -> str:
    """The name by which ``--player`` takes one of these."""
    return f"{__file__}:{player.__name__}"
