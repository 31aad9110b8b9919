"""Finds cases, runs a solver on them, and judges the run."""
