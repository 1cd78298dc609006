"""The failure that a command reports in plain words instead of a traceback."""


class UserError(Exception):
    """Its message names the cause and says what to do."""
