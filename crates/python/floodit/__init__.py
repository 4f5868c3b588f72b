"""An exact Flood-It solver, with dealing and positions to step through.

>>> solve([[1, 2, 2], [3, 2, 4]]).lower_bound
3

A board is a list of rows, a NumPy array, a game code, text or a `Position`. Moves are given in the
board's own labels. Bad input raises `ValueError`, with the cause.
"""

from __future__ import annotations

import random
from collections.abc import Hashable, Iterable
from typing import Any, Literal, NamedTuple, Union

from . import _native
from ._native import Position

__all__ = [
    "Board",
    "Origin",
    "Position",
    "Solution",
    "deal",
    "perfect_moves",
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


def solve(
    board: Board,
    *,
    origin: Origin | None = None,
    time_limit: float | None = 60,
    memory_limit: int = 2048,
) -> Solution:
    """A shortest solution, or the best found within `time_limit` seconds and `memory_limit` MiB."""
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
