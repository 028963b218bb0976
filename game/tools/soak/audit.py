"""What a game supplies to be soaked: a random player, and a ledger of its events."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any, Protocol

from game.core.protocol import Event


class BrokenInvariant(Exception):
    """The rules did something that they never may."""


def require(held: object, otherwise: str) -> None:
    if not held:
        raise BrokenInvariant(otherwise)


class Player(Protocol):
    """Plays every seat of one game."""

    def propose(self, seat: int) -> Any:
        """An action for a decider. It may be illegal."""


class Ledger(Protocol):
    """A second set of books, kept from the events alone."""

    seen: Counter[str]  # the rarer things that happened, to show what random play reaches

    def enter(self, events: Sequence[Event]) -> None:
        """Book one action's events."""

    def reconcile(self, state: Any) -> None:
        """Raise BrokenInvariant unless the state is what the books say, and is a possible one."""
