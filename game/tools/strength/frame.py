"""What a benchmark is, for either game."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from game.tools.arena.series import Result, Series, play_series
from game.tools.arena.shares import Share
from game.tools.arena.workers import for_each_seed

T = TypeVar("T")


class Trial(NamedTuple):
    """How much to measure, and on which seeds."""

    games: int
    seed: int
    jobs: int | None

    def play(self, series: Series) -> Result:
        return play_series(series, self.games, self.seed, self.jobs)

    def each_seed(self, work: Callable[[int], T]) -> list[T]:
        return for_each_seed(work, range(self.seed, self.seed + self.games), self.jobs)


class Figure(NamedTuple):
    """One line of the table. With no target, it is only for information."""

    what: str
    result: str
    target: str = ""
    met: bool = True


class Benchmark(NamedTuple):
    name: str  # for --only
    games: int
    measure: Callable[[Trial], Iterable[Figure]]


def at_least(what: str, measured: Share, target: float) -> Figure:
    return Figure(what, str(measured), f"at least {target:.0%}", measured.share >= target)


def at_most(what: str, measured: Share, target: float) -> Figure:
    return Figure(what, str(measured), f"at most {target:.0%}", measured.share <= target)


def no_slower(what: str, milliseconds: float, target: int) -> Figure:
    return Figure(what, f"{milliseconds:.1f} ms", f"at most {target} ms", milliseconds <= target)
