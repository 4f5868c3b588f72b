"""An exact Flood-It solver, with reviews, dealing and positions to step through.

>>> solve([[1, 2, 2], [3, 2, 4]]).lower_bound
3

A board is a list of rows, a NumPy array, a game code, text or a `Position`. Moves are given in the
board's own labels. Bad input raises `ValueError`, with the cause.
"""

from __future__ import annotations

import random
import warnings
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Union

from . import _native
from ._native import Position

__all__ = [
    "Board",
    "Origin",
    "Position",
    "Reason",
    "Review",
    "Solution",
    "Verdict",
    "deal",
    "perfect_moves",
    "review",
    "solve",
    "solve_many",
]

Board = Union[Iterable[Iterable[Hashable]], str, Position]
Origin = Union[Literal["top-left", "centre", "center"], tuple[int, int]]


class Solution(NamedTuple):
    """The best line found, and how far from shortest it can be."""

    moves: list[Any]
    """Moves that finish the board."""
    optimal: bool
    """Whether it is proved that no solution is shorter."""
    lower_bound: int
    """No solution has fewer moves than this."""


@dataclass(frozen=True)
class Reason:
    """A fact about the board that favours a perfect colour over the move played."""

    kind: Literal["idle", "clear", "setup", "opens", "pair", "far", "nearer"]
    colour: Any
    """The perfect colour."""
    count: int
    """Its cells; for `setup`, the colours finished off; for `far`, the farthest cell's distance."""
    played: int
    """The same number for the move played."""
    cells: list[tuple[int, int]]
    """The cells concerned, each as (row, column) from 0."""
    route: list[tuple[int, int]]
    """For `far`, neighbouring cells from the flood's edge to the farthest."""
    follow_up: list[Any]
    """For `setup` and `pair`, the moves after `colour`."""
    text: str
    """The fact as a sentence."""


@dataclass(frozen=True)
class Verdict:
    """What one move did. Whatever is not proved is `None`."""

    colour: Any
    cost: int | None
    """0 for a perfect move, and otherwise 1."""
    remaining: int | None
    """The length of a shortest finish after the move."""
    perfect: list[Any] | None
    """Every colour that was perfect before the move."""
    reason: Reason | None
    """Why the move cost one, if it did and a simple rule shows it."""


@dataclass(frozen=True)
class Review:
    """The coach's review of a game."""

    par: int | None
    """The fewest moves that finish the board, if that is proved."""
    moves: list[Verdict]


def solve(
    board: Board,
    *,
    origin: Origin | None = None,
    time_limit: float | None = 60,
    memory_limit: int = 2048,
) -> Solution:
    """A shortest solution, or the best found within `time_limit` seconds and `memory_limit` MiB.

    A `time_limit` of 0 or `None` is no limit.
    """
    limits = (time_limit, _whole("memory_limit", memory_limit, 1))
    return Solution(*_native.solve([board], origin, limits, 1)[0])


def solve_many(
    boards: Iterable[Board] | str,
    *,
    origin: Origin | None = None,
    time_limit: float | None = 60,
    memory_limit: int = 2048,
    threads: int | None = None,
) -> list[Solution]:
    """As `solve` for each board, on all cores. A string is a file's text, with any number in it.

    The time is for each board, and the memory for all that are in hand.
    """
    if isinstance(boards, str):
        boards = _native.read(boards)
    if threads is not None:
        _whole("threads", threads, 1)
    limits = (time_limit, _whole("memory_limit", memory_limit, 1))
    return [Solution(*answer) for answer in _native.solve(boards, origin, limits, threads)]


def perfect_moves(
    board: Board,
    *,
    origin: Origin | None = None,
    time_limit: float | None = 60,
    memory_limit: int = 2048,
) -> list[Any] | None:
    """Every colour that starts a shortest finish, or `None` if the limits leave that unproved."""
    limits = (time_limit, _whole("memory_limit", memory_limit, 1))
    return _native.perfect_moves(board, origin, limits)


def review(board: Board, moves: Iterable[Any] = (), *, origin: Origin | None = None) -> Review:
    """A verdict on each move, as `floodit review --json` gives. Those of a link come first."""
    par, verdicts, left_out = _native.review(board, moves, origin)
    if left_out:
        picks = "1 pick" if left_out == 1 else f"{left_out} picks"
        warnings.warn(f"left out {picks} of the flood's own colour or after the end", stacklevel=2)
    return Review(
        par,
        [
            Verdict(colour, cost, remaining, perfect, reason and Reason(*reason))
            for colour, cost, remaining, perfect, reason in verdicts
        ],
    )


def deal(
    size: int | tuple[int, int] = 14, colours: int = 6, *, seed: int | None = None
) -> list[list[int]]:
    """The rows of a fresh board, in colours from 1. `size` is a side, or (width, height).

    The default is a Classic board, which can be won in 25 moves.
    """
    width, height = size if isinstance(size, (tuple, list)) else (size, size)
    seed = random.getrandbits(64) if seed is None else _whole("seed", seed, 0)
    return _native.deal(
        _whole("size", width, 0), _whole("size", height, 0), _whole("colours", colours, 0), seed
    )


def _whole(name: str, number: int, least: int) -> int:
    """Refuses with a `ValueError` what Rust would with an `OverflowError`."""
    if not least <= number < 2**64:
        raise ValueError(f"{name} cannot be {number}")
    return number
