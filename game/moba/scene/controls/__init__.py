"""A person's mouse, keys or pad, as commands. Every input works in either control scheme."""
