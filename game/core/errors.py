"""The error that a person can put right."""


class UserError(Exception):
    """Bad input or a missing resource. Shown as its message alone, never as a traceback."""


class NotAllowed(UserError):
    """Nothing went wrong: a limit that someone has set forbids it."""
