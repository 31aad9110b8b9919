"""A search as a list of steps, and those steps as text or as a page."""
