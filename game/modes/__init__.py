"""The modes, in the order of the home screen. Each is a package with a ``record`` module."""

NAMES = ("classroom", "therapy", "research")
