"""Profiles and records in SQLite."""
