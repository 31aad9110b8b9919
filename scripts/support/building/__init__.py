"""Finds the solver in a source file or a folder, and compiles it, for --source."""
