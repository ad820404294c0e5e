"""A game of Onet on a full screen, with a cursor and a clock."""

import time

from gridpuzzle import onet
from gridpuzzle._cli import terminal
from gridpuzzle._cli.onet_words import AIDS, describe, result, standing
from gridpuzzle._values import Cell

_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_KEYS = "arrows move  space picks  h hint  s shuffle  u undo  r restart  p pause  q quit"
_SECONDS_FOR_A_LINK = 0.35
_SECONDS_FOR_A_TICK = 0.2
_LINES_OF_WORDS = 3
_LINES_ABOVE_THE_BOARD = 2  # In a drawing: the numbers of the columns, and the ring.

_REVERSE, _UNDERLINE, _BLACK = "7", "1;4", "38;5;16"
# Of the terminal's 256 colours: light ones, with neighbours in the list far apart.
_BACKGROUNDS = (210, 120, 111, 228, 213, 123, 215, 141, 149, 218, 79, 252, 178, 153, 168, 194, 39, 180)


def play_on_screen(game: onet.Game, *, has_next: bool) -> bool:
    """Says whether the game was won, and the player wants the next."""
    screen = _Screen(game, has_next)
    with terminal.full_screen() as window:
        clock = time.monotonic()
        while (key := window.next_key(screen.lines, _SECONDS_FOR_A_TICK)) not in ("q", "Q"):
            now = time.monotonic()
            game.advance(now - clock)
            clock = now
            if key == "enter" and game.status is onet.Status.WON:
                return True
            if key is not None:
                screen.press(key.lower())
    return False


class _Screen:
    def __init__(self, game: onet.Game, has_next: bool) -> None:
        self._game = game
        self._has_next = has_next
        self._cursor = (0, 0)
        self._message = "Pick two equal tiles that a line can join."
        # The board before the last move, its link, and until when they are shown.
        self._flash: tuple[onet.Board, list[Cell], float] = (game.board, [], 0)

    def press(self, key: str) -> None:
        game, board = self._game, self._game.board
        self._flash = (board, [], 0)
        if key == "p":
            _ = game.pause() or game.resume()
        elif game.status is not onet.Status.PLAYING and key != "r":
            return
        elif key in AIDS:
            self._message = AIDS[key](game)
        elif key in _STEPS:
            (row, col), (down, across) = self._cursor, _STEPS[key]
            self._cursor = ((row + down) % board.rows, (col + across) % board.cols)
        elif key in (" ", "enter"):
            selection = game.select(self._cursor)
            self._message = describe(game, selection)
            if selection.path:
                self._flash = (board, selection.path, time.monotonic() + _SECONDS_FOR_A_LINK)

    def lines(self, height: int, width: int) -> list[str]:
        game = self._game
        if game.status is onet.Status.PAUSED:
            return [standing(game), "", "Paused: p goes on."]
        message = self._message
        if game.status is not onet.Status.PLAYING:
            then = "Enter goes on" if self._has_next and game.status is onet.Status.WON else "q quits"
            message = f"{result(game)}. {then}, and r plays it again."
        return [standing(game), *self._board_lines(height - _LINES_OF_WORDS, width), message, _KEYS]

    def _board_lines(self, height: int, width: int) -> list[str]:
        """The engine's drawing, coloured, and cut down to the part around the cursor if it does not fit."""
        board, link, until = self._flash
        if time.monotonic() >= until:
            board, link = self._game.board, []
        drawing = board.draw(link).splitlines()
        margin = len(str(board.rows))
        # The heading spans the ring and every column, but for the space that ends the last.
        step = (len(drawing[0]) + 1 - margin) // (board.cols + 1)
        cols = _around(self._cursor[1], board.cols, (width - margin) // step)
        lines = []
        for row in [-_LINES_ABOVE_THE_BOARD, *_around(self._cursor[0], board.rows, height - 1)]:
            line = drawing[row + _LINES_ABOVE_THE_BOARD].ljust(margin + step * (board.cols + 2))
            cells = (self._styled(line[margin + step * (col + 1) :][:step], board, (row, col), link) for col in cols)
            lines.append(line[:margin] + "".join(cells))
        return lines

    def _styled(self, text: str, board: onet.Board, cell: Cell, link: list[Cell]) -> str:
        if not (0 <= cell[0] < board.rows and 0 <= cell[1] < board.cols):
            return text
        styles, hint = [], self._game.standing_hint
        if board[cell] > 0 and terminal.in_colour():
            styles += [_BLACK, f"48;5;{_BACKGROUNDS[(board[cell] - 1) % len(_BACKGROUNDS)]}"]
        if hint and hint.move and cell in hint.move:
            styles.append(_UNDERLINE)
            text = f"*{text[1:-1]}*"
        if cell == self._game.selected:
            text = f"[{text[1:-1]}]"
        if cell == self._cursor and not link:
            styles.append(_REVERSE)
        return f"\x1b[{';'.join(styles)}m{text}\x1b[m" if styles else text


def _around(focus: int, count: int, room: int) -> range:
    """As many of the lines from -1 to `count`, the ring included, as there is room for."""
    room = max(1, min(room, count + 2))
    first = min(max(-1, focus - room // 2), count + 1 - room)
    return range(first, first + room)
