"""Opening a pool that 0.1.0 exported. Its contents are as today's, but it has no label."""

from game.modes.research.pools.pool import Pool


def missing_label(old: Pool, export: Pool, label: str) -> str:
    """The label that an unlabelled pool would have had, or none if that cannot be told.

    Only its participants show whose export it was. If they are those of ``export``, which is to be
    written with ``label``, it is taken for an earlier one of the same.
    """
    return label if set(old.participants) == set(export.participants) else ""
