"""Rehabilitation sessions on the whack-a-mole: programmes, movement measures and reports."""
