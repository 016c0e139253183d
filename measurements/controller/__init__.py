"""The controller alone: how near it comes to its target, and what each of its rules is worth."""
