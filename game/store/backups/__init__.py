"""Backups and files for home: writing them, and taking them in."""
