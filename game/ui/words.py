"""Small turns of English."""

from __future__ import annotations

from collections.abc import Iterable


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str]) -> str:
    *others, last = list(items) or [""]
    return f"{', '.join(others)} and {last}" if others else last


def percent(chance: float) -> str:
    return f"{round(100 * chance)}%"


def signed(number: float) -> str:
    return f"{'−' if number <= -0.005 else '+'}{abs(number):.2f}"
