"""The modes, in the order of the home screen. Each is a package with an ``entry`` module."""

NAMES = ("classroom", "therapy", "research")
