"""What the package raises when a caller makes a mistake."""


class Error(ValueError):
    """A caller's mistake. The call that raises it has changed nothing."""


class IllegalMove(Error):
    """A move that the rules forbid."""


class ParseError(Error):
    """Text that is not a board or a saved game."""
