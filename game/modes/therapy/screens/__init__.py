"""The therapist's screens: participants, set-up, sessions, progress and records."""
