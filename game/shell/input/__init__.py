"""Keyboard, mouse, touch, gamepads, dwell and one switch."""
