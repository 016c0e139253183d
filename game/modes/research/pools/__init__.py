"""Ratings and study answers in one file, so that a class can put its data together."""
