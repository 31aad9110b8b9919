"""The one error that a user sees, as a line and exit status 2."""


class Mistake(Exception):
    """Something that the user can put right."""
