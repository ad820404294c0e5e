"""A whole game of Onet, with no clock and no drawing: a front end feeds it clicks and time, and gets events back."""

import threading
from typing import Any, Self, SupportsFloat, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gridpuzzle import _core
from gridpuzzle._arguments import Seed, Stop, Timeout, integer, member, real, seed_or_fresh, timeout_seconds, wrong_type
from gridpuzzle._arguments import text as checked_text
from gridpuzzle._arrays import HIGHEST_KIND
from gridpuzzle._errors import ParseError
from gridpuzzle._values import Cell, CellLike, added_attributes, set_attributes
from gridpuzzle.onet._board import Board
from gridpuzzle.onet._events import AidsUsed, Hint, HintOutcome, Selection, SelectOutcome, ShuffleOutcome, Status
from gridpuzzle.onet._generate import Puzzle
from gridpuzzle.onet._packs import PackLevel
from gridpuzzle.onet._rules import Gravity, GravityName, Move, MoveLike
from gridpuzzle.onet._settings import Level, LevelName, Settings, settings_for, settings_from, start_engine
from gridpuzzle.onet._solve import node_limit

AnyLevel: TypeAlias = Level | LevelName | Settings | Board | Puzzle | PackLevel


class Game:
    """One game, with no clock of its own: a front end feeds it clicks with `select` and time with `advance`.

    `level` is a Level or its name, Settings, or a Board, Puzzle or PackLevel to play as given. A Board or a Puzzle has
    no time limit. Hints follow the solution of a Puzzle or a PackLevel. `seed` names the deal and the shuffles, and is
    a Puzzle's own by default. Settings that allow no game are an Error.

    On a given board, tiles in mid-air fall after the first move. One that starts with no move is not reshuffled, and
    one with no tiles is already won.

    An action is never lost: during a hint or another long action, one from another thread waits for its turn. A `stop`
    or a signal handler may read the game, but an action from there is an Error. Copies and pickles keep the labels of a
    given board; `save` and `settings` do not.
    """

    _labelled_start: Board | None = None

    def __init__(self, level: AnyLevel = "easy", *, seed: Seed = None) -> None:
        seed = level.seed if seed is None and isinstance(level, Puzzle) else seed
        engine, self._labelled_start = start_engine(settings_of(level), seed_or_fresh(seed))
        self._adopt(engine)

    def _adopt(self, engine: _core.OnetGame) -> None:
        self._engine = engine
        # The engine refuses an action during a long call. Another thread can wait for its turn instead.
        self._acting = threading.RLock()

    @classmethod
    def restore(cls, text: str | bytes) -> Self:
        """The game that `save` wrote. Damaged text, or that of a newer format, is a ParseError that names the line.

        The limit is 128 MiB.
        """
        game = cls.__new__(cls)
        game._open(text)
        return game

    def save(self) -> str:
        """The whole game as text, with its undo history and its random stream. C++ and JavaScript read it too.

        It holds rules and mechanics, but no labels.
        """
        return self._engine.save()

    def copy(self) -> Self:
        """A game that goes on independently of this one."""
        game = type(self).__new__(type(self))
        game._adopt(self._engine.copy())
        set_attributes(game, self._added_attributes())
        return game

    @property
    def settings(self) -> Settings:
        """The settings, with `rows`, `cols` and `kinds` as they are on the starting board.

        They hold rules and mechanics, but no labels. A layout's cells above 0 are 1.
        """
        return settings_from(self._engine.settings())

    @property
    def seed(self) -> int:
        """The seed that was given or drawn."""
        return self._engine.seed()

    @property
    def board(self) -> Board:
        """A copy of the board as it is now, with its rules, mechanics and labels."""
        start = self._labelled_start
        return Board._copy_of(self._engine.board())._with_labels(None if start is None else start._labels)

    @property
    def status(self) -> Status:
        """Playing, paused, won or lost."""
        return Status(self._engine.status())

    @property
    def score(self) -> int:
        """The points of the matches that stand, those added, and the bonus once the game is won."""
        return self._engine.score()

    @property
    def bonus(self) -> int:
        """The part of the score that a win earned for its time left, and otherwise 0."""
        return self._engine.bonus()

    @property
    def combo(self) -> int:
        """The length of the combo that the next match would extend, or 0."""
        return self._engine.combo()

    @property
    def time_left(self) -> float | None:
        """In seconds, never below 0; None without a time limit."""
        return self._engine.time_left()

    @property
    def elapsed(self) -> float:
        """The seconds played, pauses left out."""
        return self._engine.elapsed()

    @property
    def hints_left(self) -> int:
        """The hints that can still be spent."""
        return self._engine.hints_left()

    @property
    def shuffles_left(self) -> int | None:
        """The shuffles that can still be spent; None without a limit."""
        return self._engine.shuffles_left()

    @property
    def aids_used(self) -> AidsUsed:
        """The hints, shuffles and undos since the start. An undo takes none of them back."""
        return AidsUsed(*self._engine.aids_used())

    @property
    def note(self) -> str:
        """A line of your own, to be set at will. It is saved with the game and outlasts a restart.

        It holds up to 65,536 bytes of UTF-8, without control characters.
        """
        return self._engine.note()

    @note.setter
    def note(self, line: str) -> None:
        with self._acting:
            self._engine.set_note(checked_text("note", line))

    @property
    def selected(self) -> Cell | None:
        """The tile that waits for its partner, or None. Any change of the board drops it."""
        return self._engine.selected()

    @property
    def standing_hint(self) -> Hint | None:
        """The last hint that had a move, until the board changes or the game ends."""
        hint = self._engine.standing_hint()
        return None if hint is None else _hint_from(*hint)

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would be accepted now."""
        return self._engine.can_undo()

    @property
    def can_redo(self) -> bool:
        """Whether `redo` would be accepted now."""
        return self._engine.can_redo()

    @property
    def can_shuffle(self) -> bool:
        """Whether `shuffle` would be accepted now."""
        return self._engine.can_shuffle()

    def tile_ids(self) -> NDArray[np.int32]:
        """Each tile's number, which is its starting cell in reading order; -1 where no tile is.

        Tiles that are placed later go on counting after the last cell. A tile keeps its number through falls, shuffles,
        undo and saves, so compare the arrays before and after a call to animate it.
        """
        return self._engine.tile_ids()

    def select(self, cell: CellLike) -> Selection:
        """A click. The second tile of a pair settles it at once. A cell off the board is an Error."""
        with self._acting:
            return _selection_from(self._engine.select(cell))

    def play(self, a: CellLike | MoveLike, b: CellLike | None = None) -> Selection:
        """Both clicks in one call, whatever is selected. A refusal changes nothing, and its outcome says why."""
        with self._acting:
            return _selection_from(self._engine.play(_pair(a, b)))

    def remove(self, a: CellLike | MoveLike, b: CellLike | None = None) -> Selection:
        """Plays an equal pair that needs no link, as a rocket does. It scores as a match."""
        with self._acting:
            return _selection_from(self._engine.remove(_pair(a, b)))

    def place(self, kind: SupportsIndex, a: CellLike | MoveLike, b: CellLike | None = None) -> Selection:
        """Puts a new pair on two empty cells, from where it may fall. The board may then be beyond clearing."""
        with self._acting:
            return _selection_from(self._engine.place(integer("kind", kind, 1, HIGHEST_KIND), _pair(a, b)))

    def set_gravity(self, gravity: Gravity | GravityName) -> Selection:
        """Takes the place of the gravity, a cycle, or each region's. Tiles fall at once, and `undo` takes it back."""
        with self._acting:
            return _selection_from(self._engine.set_gravity(member("gravity", gravity, Gravity)))

    def advance(self, seconds: SupportsFloat) -> Status:
        """Lets time pass, if the game is being played, and returns the status.

        A negative time or NaN is an Error. Milliseconds, and frames at the usual rates, add up exactly.
        """
        with self._acting:
            return Status(self._engine.advance(real("seconds", seconds)))

    def add_time(self, seconds: SupportsFloat) -> Status:
        """Adds or takes up to 86,400 seconds, and returns the status.

        A penalty, below 0, can lose the game, and time revives one that was lost on time. It leaves `elapsed` alone. A
        game that is won, or has no time limit, is an Error.
        """
        with self._acting:
            return Status(self._engine.add_time(real("seconds", seconds)))

    def add_points(self, n: SupportsIndex) -> None:
        """A reward, or below 0 a penalty. The score stops at 0. An undo leaves these points, and a restart does not."""
        with self._acting:
            self._engine.add_points(integer("the number of points to add", n))

    def give_up(self) -> Status:
        """Loses the game until it is restarted, unless it is won, and returns the status."""
        with self._acting:
            return Status(self._engine.give_up())

    def add_hints(self, n: SupportsIndex) -> None:
        """Gives the player more hints, until a restart. A negative number is an Error."""
        with self._acting:
            self._engine.add_hints(integer("the number of hints to add", n))

    def add_shuffles(self, n: SupportsIndex) -> None:
        """Gives the player more shuffles. A negative number is an Error, and so is a game with no shuffling or no
        limit.
        """
        with self._acting:
            self._engine.add_shuffles(integer("the number of shuffles to add", n))

    def pause(self) -> bool:
        """Stops the clock and refuses moves, hints, shuffles, undo and redo. Says whether the game was being played."""
        with self._acting:
            return self._engine.pause()

    def resume(self) -> bool:
        """Ends a pause. Says whether there was one."""
        with self._acting:
            return self._engine.resume()

    def hint(
        self, max_nodes: SupportsIndex | None = _core.DEFAULT_HINT_NODES, *, timeout: Timeout = None, stop: Stop = None
    ) -> Hint:
        """Spends a hint on a move that keeps the board solvable. A standing hint is free.

        After `max_nodes` (None for no limit), after `timeout` seconds, or once `stop()` is true, the move is unproven,
        and the next request searches again. `stop` may read the game; an action from there is an Error.
        """
        with self._acting:
            return _hint_from(*self._engine.hint(node_limit(max_nodes), timeout_seconds(timeout), stop))

    def shuffle(self) -> ShuffleOutcome:
        """Rearranges the tiles so that they can be cleared, or says why not and changes nothing."""
        with self._acting:
            return ShuffleOutcome(self._engine.shuffle())

    def undo(self) -> bool:
        """Takes back the last change of the tiles or the gravity, and its points. Says whether it did.

        The last 2,000 steps are kept. Time, hints and shuffles stay spent, and a game that is over cannot be undone.
        """
        with self._acting:
            return self._engine.undo()

    def redo(self) -> bool:
        """Brings back what `undo` took. Says whether it did."""
        with self._acting:
            return self._engine.redo()

    def restart(self) -> None:
        """Starts the same board again, in any status, with the time, hints and shuffles of its settings."""
        with self._acting:
            self._engine.restart()

    def __eq__(self, other: object) -> bool:
        return self._engine.equals(other._engine) if isinstance(other, Game) else NotImplemented

    def _added_attributes(self) -> dict[str, Any]:
        return added_attributes(self, "_engine", "_acting")

    def __getstate__(self) -> tuple[str, dict[str, Any]]:
        return self.save(), self._added_attributes()

    def __setstate__(self, state: str | tuple[str, dict[str, Any]]) -> None:
        """The first release kept the text alone."""
        text, attributes = state if isinstance(state, tuple) else (state, {})
        self._open(text)
        set_attributes(self, attributes)

    def _open(self, text: str | bytes) -> None:
        self._adopt(_core.restore_onet_game(_saved("text", text)))

    def __repr__(self) -> str:
        board = self.board
        state = f"{self.status}, {board.tiles_left} tiles left, score {self.score}"
        return f"<onet.Game {board.rows} x {board.cols}, seed {self.seed}: {state}>"

    def _repr_svg_(self) -> str:
        return self.board.to_svg()


def note_of(save: str | bytes) -> str:
    """The note of a saved game, without restoring it. Damaged text is a ParseError."""
    return _core.note_of(_saved("save", save))


def _saved(name: str, text: str | bytes) -> bytes:
    if not isinstance(text, str | bytes):
        raise wrong_type(name, "a str or bytes", text)
    if len(text) > _core.MAX_SAVE_BYTES:
        raise ParseError(f"the saved game is too long: the limit is {_core.MAX_SAVE_BYTES} bytes")
    return text.encode(errors="surrogatepass") if isinstance(text, str) else text


def _hint_from(outcome: str, move: Move | None) -> Hint:
    return Hint(HintOutcome(outcome), move)


def _pair(a: object, b: object) -> object:
    return a if b is None else (a, b)


def _selection_from(event: "_core._Selection") -> Selection:
    outcome, move, path, kind, points, combo, bonus, fell, reshuffle = event
    shuffled = None if reshuffle is None else ShuffleOutcome(reshuffle)
    return Selection(SelectOutcome(outcome), move, path, kind, points, combo, bonus, fell, shuffled)


def settings_of(level: AnyLevel) -> Settings:
    if isinstance(level, Puzzle):
        return Settings(board=level.board, solution=level.solution)
    if isinstance(level, PackLevel):
        return level.settings()
    if isinstance(level, Board):
        return Settings(board=level)
    if isinstance(level, str):
        return settings_for(level)
    if not isinstance(level, Settings):
        raise wrong_type("level", "a Level, its name, Settings, a Board, a Puzzle or a PackLevel", level)
    return level
