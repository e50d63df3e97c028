"""The error that every layer raises for input it will not take."""


class RefusedError(ValueError):
    """Input that can't be used. The message names the cause in one line, in a player's words.

    The page shows the message as it is, and `kg` prints it and exits with status 2.
    """
