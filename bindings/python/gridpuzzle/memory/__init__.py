"""A memory game: find the pairs before any piece runs out of trials, alone or against others.

- To play: `Game` deals letters, `Game.from_deck` your own cards, and `Game.from_letters` lays out given rows. `flip`
  turns a piece, and `view` is what a player may see.
- To let a computer play: `Player` in a loop of your own, or `Party` for computers in some seats.
- To choose the trials: `simulate` gives a player's win rate, and `expected_moves` the mean of best play.
- To play by typed lines: `greet` and `respond`, or `parse_move` for the reading alone.
- To print cards to cut out: `write_cards`.

A `Letter` is a str or an int. Seats count from 0. A game has up to `MAX_PIECES` (2**20) pieces and `MAX_PLAYERS` (8)
players. `help(gridpuzzle)` has the conventions for cells, seeds, errors and long calls.
"""

from gridpuzzle._values import publish as _publish
from gridpuzzle.memory._analysis import Simulation, expected_moves, simulate
from gridpuzzle.memory._cards import write_cards
from gridpuzzle.memory._dialogue import Reply, Typed, TypedMove, greet, parse_move, respond
from gridpuzzle.memory._game import MAX_PIECES, MAX_PLAYERS, Deal, Game
from gridpuzzle.memory._party import Party
from gridpuzzle.memory._player import Player
from gridpuzzle.memory._view import Flip, Highlight, Letter, Outcome, Piece, Status, View

__all__ = [
    "MAX_PIECES",
    "MAX_PLAYERS",
    "Deal",
    "Flip",
    "Game",
    "Highlight",
    "Letter",
    "Outcome",
    "Party",
    "Piece",
    "Player",
    "Reply",
    "Simulation",
    "Status",
    "Typed",
    "TypedMove",
    "View",
    "expected_moves",
    "greet",
    "parse_move",
    "respond",
    "simulate",
    "write_cards",
]

_publish(__name__)
