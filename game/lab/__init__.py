"""Headless experiments: batches, statistics, reproductions, training and benchmarks."""
