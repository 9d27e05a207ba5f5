"""The error that is the user's to mend, shown as one line and never as a traceback."""


class Problem(ValueError):
    """Bad input or a bad setting. Its message names the cause."""
