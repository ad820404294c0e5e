"""What the package raises when a caller makes a mistake."""


class Error(ValueError):
    """A caller's mistake. The call that raises it has changed nothing."""


class IllegalMove(Error):
    """A move that the rules forbid. The message says why."""


class ParseError(Error):
    """Text that is no board, deck, pack or saved game, is past a limit or has two readings; or a damaged pickle."""
