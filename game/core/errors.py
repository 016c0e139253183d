"""The error that a person can put right."""


class UserError(Exception):
    """Bad input or a missing resource. Shown as its message alone, never as a traceback."""


class NotAllowed(UserError):
    """Nothing went wrong: a limit that someone has set forbids it."""


def file_trouble(error: OSError) -> UserError:
    """A message for a drive, folder or file that is missing, locked or read-only."""
    return UserError(f"Cannot use {error.filename or 'a file'}: {error.strerror or error}.")
