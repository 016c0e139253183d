"""The window, input devices, sound, widgets and overlay frame that every game shares."""
