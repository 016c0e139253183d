"""Simulated people. They share no code with the opponent."""
