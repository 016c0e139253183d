"""The match runner, and the contracts that a game meets to be run by it."""
