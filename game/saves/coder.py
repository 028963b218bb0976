"""An arithmetic coder in whole numbers, so that every Python on every machine agrees."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate

_BYTES = 8  # of precision
_FULL = 1 << 8 * _BYTES
_NARROW = _FULL >> 8


class Encoder:
    def __init__(self) -> None:
        self._low = 0  # all the output so far, so a carry takes care of itself
        self._width = _FULL
        self._length = _BYTES

    def put(self, weights: Sequence[int], choice: int) -> None:
        """Note one choice among several. The heavier it is, the fewer bits it takes."""
        unit = self._width // sum(weights)
        self._low += unit * sum(weights[:choice])
        self._width = unit * weights[choice]
        while self._width < _NARROW:
            self._low <<= 8
            self._width <<= 8
            self._length += 1

    def finish(self) -> bytes:
        """The shortest bytes that, followed by zeros, lie in the last interval."""
        rounded = -(-self._low // _NARROW) * _NARROW
        return rounded.to_bytes(self._length, "big").rstrip(b"\x00")


class Decoder:
    def __init__(self, data: bytes) -> None:
        self._offset = int.from_bytes(data[:_BYTES].ljust(_BYTES, b"\x00"), "big")
        self._width = _FULL
        self._rest = iter(data[_BYTES:])

    def take(self, weights: Sequence[int]) -> int:
        """The choice that was put with these weights. Raises ValueError if none can have been."""
        ends = list(accumulate(weights))
        unit = self._width // ends[-1]
        choice = bisect(ends, self._offset // unit)
        if choice == len(ends):
            raise ValueError("No choice has this code.")
        self._offset -= unit * (ends[choice] - weights[choice])
        self._width = unit * weights[choice]
        while self._width < _NARROW:
            self._offset = self._offset << 8 | next(self._rest, 0)
            self._width <<= 8
        return choice
