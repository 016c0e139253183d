"""Headless experiments: batches, the fairness tests, reproductions and benchmarks."""
