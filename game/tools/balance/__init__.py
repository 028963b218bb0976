"""The `balance` command: measures Balance of Power's settings against each aim."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from game.tools.balance.aims import AIMS
from game.tools.strength import add_trial_arguments, report


def add_arguments(parser: ArgumentParser) -> None:
    add_trial_arguments(parser)


def run(args: Namespace) -> int:
    """Returns 1 if an aim is missed."""
    return report(AIMS, args)
