"""Measurements behind figures in the docs: ``python -m game.lab.checks.NAME``."""
