"""Finding, reading and saving files safely on every system."""
