"""The screens that a therapist works."""
