"""Moving the camera: by the minimap, by the screen's edge, or by the keys or a stick."""

import pygame

from game.moba.actions import camera_inputs
from game.moba.content.geometry import Point
from game.moba.scene.controls.orders import Orders
from game.moba.scene.controls.walking import Walking
from game.moba.scene.hud.layout import Layout
from game.moba.scene.lookout import STILL, Lookout
from game.shell.input.sources import CLICK

# How near the edge the pointer must be. It is wide enough to find in a window. Chosen by eye.
EDGE = 16


class Panning:
    """Tells the lookout what a player's hands ask of it.

    The edge pans only for a pointer that was brought there from inside the scene. One that was
    left there, or that went there to click, must go back in first.
    """

    def __init__(self, orders: Orders, lookout: Lookout, walking: Walking) -> None:
        self._orders, self._lookout, self._walking = orders, lookout, walking
        self._was_away = self._was_looking = False
        self.let_go()

    @property
    def takes_the_stick(self) -> bool:
        """Whether the keys and stick that walk are moving the view instead."""
        inputs = self._orders.context.input
        held = any(map(inputs.devices.is_down, camera_inputs(inputs.bound, "look")))
        return held and not self._orders.interface.shop_open

    def let_go(self) -> None:
        self._clicks = self._orders.context.input.devices.clicks
        self._edge_is_live = False
        self._lookout.let_go()

    def follow(self, layout: Layout, area: pygame.Rect) -> None:
        """Read the devices, once a frame or more. ``area`` is where the scene is on the canvas."""
        lookout, interface = self._lookout, self._orders.interface
        devices = self._orders.context.input.devices
        clicked, self._clicks = devices.clicks != self._clicks, devices.clicks
        if interface.shop_open:
            self.let_go()
            return
        x, y = devices.pointer
        lookout.point(layout, (x - area.left, y - area.top), clicked, devices.is_down(CLICK))
        self._follow_keys()
        if self._was_away and lookout.at is None:
            self._edge_is_live = False
        self._was_away = lookout.at is not None
        lookout.edge = self._edge(layout)
        if interface.aiming is not None:
            lookout.linger()

    def _follow_keys(self) -> None:
        lookout, inputs = self._lookout, self._orders.context.input
        looking, direction = self.takes_the_stick, self._walking.direction
        lookout.stick = direction if looking else STILL
        if looking:
            lookout.linger()
        elif self._was_looking or direction != STILL:
            lookout.glide_back()
        self._was_looking = looking
        if inputs.devices.latched.intersection(camera_inputs(inputs.bound, "centre")):
            lookout.snap_back()

    def _edge(self, layout: Layout) -> Point:
        orders, pointer = self._orders, self._orders.interface.pointer
        if pointer is None or orders.clicked or orders.is_holding_a_button:
            self._edge_is_live = False
            return STILL
        (x, y), inner = pointer, layout.screen.inflate(-2 * EDGE, -2 * EDGE)
        way = ((x >= inner.right) - (x < inner.left), (y >= inner.bottom) - (y < inner.top))
        self._edge_is_live |= way == STILL
        meant = orders.context.input.devices.pointer_is_inside and not layout.shelters(pointer)
        return way if self._edge_is_live and meant else STILL
