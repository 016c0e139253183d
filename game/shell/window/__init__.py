"""The window, and the main loop that runs screens in it."""
