"""``rate``, ``ratings``, ``train`` and ``study``: collecting ratings, and putting them to use."""
