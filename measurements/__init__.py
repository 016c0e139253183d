"""The tables behind the manual's figures: ``python -m measurements``. They are not shipped."""
