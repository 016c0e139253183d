"""Writing and reading replays."""
