"""The tables that the three games with an opponent share. Each game supplies a ``Plan``."""
