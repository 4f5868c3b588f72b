from collections.abc import Iterable
from typing import Any, final

from . import Board, Origin

__all__ = ["Position", "deal", "perfect_moves", "read", "review", "solve"]

_Limits = tuple[float | None, int]

@final
class Position:
    """A board and its flood. It never changes: `after` gives the next one."""

    def __new__(cls, board: Board, origin: Origin | None = None) -> Position: ...
    def after(self, colour: Any) -> Position:
        """The position after picking `colour`. The flood's own colour changes nothing."""
    @property
    def cells(self) -> list[list[Any]]:
        """The rows, as they are now."""
    @property
    def distances(self) -> list[list[int]]:
        """For each cell, in rows, the fewest moves that would take it in."""
    @property
    def colours(self) -> list[Any]:
        """Every colour that the board began with."""
    @property
    def colour(self) -> Any:
        """The flood's colour."""
    @property
    def flooded(self) -> int:
        """How many cells the flood holds."""
    @property
    def finished(self) -> bool:
        """Whether the flood holds them all."""

def read(text: str) -> list[Position]: ...
def solve(
    boards: Iterable[Board], origin: Origin | None, limits: _Limits, threads: int | None
) -> list[tuple[list[Any], bool, int]]: ...
def perfect_moves(board: Board, origin: Origin | None, limits: _Limits) -> list[Any] | None: ...
def review(
    board: Board, moves: Iterable[Any], origin: Origin | None
) -> tuple[int | None, list[tuple[Any, ...]], int]: ...
def deal(width: int, height: int, colours: int, seed: int) -> list[list[int]]: ...
