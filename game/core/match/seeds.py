"""Independent random streams from one seed."""

import hashlib
import secrets


def new_seed() -> int:
    """A 31-bit seed that nobody can foresee."""
    return secrets.randbits(31)


def derive(seed: int, *labels: object) -> int:
    """A 31-bit seed that depends only on ``seed`` and the labels, on every machine."""
    digest = hashlib.sha256(repr((seed, *labels)).encode()).digest()
    return int.from_bytes(digest[:4], "big") >> 1
