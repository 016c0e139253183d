"""Estimates with 95% confidence intervals, as the lab's experiments import them."""

from ddalib.intervals import Z_95, Estimate, difference, share

__all__ = ["Z_95", "Estimate", "difference", "share"]
