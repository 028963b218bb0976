"""Command-line options that the arena and the benchmarks share."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable

from game.core.errors import quoted


def whole_number(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isascii() and text.isdigit()) or int(text) < least:
            raise ArgumentTypeError(f"{quoted(text)} is not a whole number of {least} or more")
        return int(text)

    return read


def add_jobs(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--jobs", type=whole_number(1), metavar="N", help="processes to use (one for each core)"
    )
