"""A memory game: find the pairs before any piece runs out of trials, alone or against others."""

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
