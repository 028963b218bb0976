"""Every sound, as a few notes to synthesise, and the touch that goes with it."""

from __future__ import annotations

from typing import NamedTuple


class Note(NamedTuple):
    pitch: float  # hertz
    start: float  # seconds
    length: float
    wave: str = "sine"
    volume: float = 0.07
    bend: float = 1.0  # where the pitch ends, as a multiple of where it began


def _knock(start: float, pitch: float = 190) -> Note:
    """Wood on a table."""
    return Note(pitch, start, 0.07, "triangle", 0.13, bend=0.55)


def _tune(*pitches: float, gap: float = 0.09, length: float = 0.28) -> tuple[Note, ...]:
    return tuple(Note(pitch, gap * index, length) for index, pitch in enumerate(pitches))


# name: (notes, milliseconds of vibration)
CUES: dict[str, tuple[tuple[Note, ...], int]] = {
    "tick": ((Note(880, 0, 0.03, "triangle", 0.04),), 0),
    "reveal": (tuple(Note(520 + 70 * n, 0.08 * n, 0.05, "triangle") for n in range(3)), 8),
    "piece": ((_knock(0.12),), 15),
    "step": ((_knock(0.05, 260), _knock(0.2, 230)), 0),
    "coins": (_tune(1319, 1760, 2093, gap=0.07, length=0.16), 10),
    "card": ((Note(700, 0, 0.06, "triangle", 0.04, bend=1.6),), 0),
    "dice": (tuple(_knock(0.06 * n, 420 - 45 * n) for n in range(5)), 25),
    "build": ((_knock(0, 300), _knock(0.11, 340)), 10),
    "growth": (_tune(392, 523), 0),
    "alarm": (_tune(330, 262, gap=0.16), 60),
    "discovery": (_tune(659, 784, 988, 1319), 30),
    "victory": (_tune(523, 659, 784, 1047, gap=0.13, length=0.5), 60),
    "defeat": (_tune(392, 330, 262, gap=0.2, length=0.5), 0),
}
