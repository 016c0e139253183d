"""The controls that a demonstration and a replay share: pause, step, speed and saving."""
