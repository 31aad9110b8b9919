"""Draws mazes, answers and failures."""
