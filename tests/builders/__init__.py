"""Invented events, lists and exports, and the servers that tests and benchmarks run."""
