"""Makes, shrinks and solves mazes."""
