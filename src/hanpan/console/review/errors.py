"""What ends a run of reviews."""


class ReviewError(Exception):
    """Its argument is the sentence that says why."""
