"""A search as a list of steps and those steps as text, and the page with a maze put in."""
