"""What a game and a bot implement. Everything else is written once against this."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from game.core.dice import Chance, Dice
from game.core.settings import Numbers

State = TypeVar("State")
Action = TypeVar("Action")
View_co = TypeVar("View_co", covariant=True)
Event = object  # each game has its own small named tuples


class Setup(NamedTuple):
    """The rule settings and the map, spelled out as a record stores them."""

    settings: Numbers
    map: tuple[str, ...]


class Opponent(NamedTuple):
    """A bot that comes with a game."""

    name: str
    path: str  # "module:Class", imported on first use
    in_worker: bool = False  # it needs numpy, so the app runs it off the page


class Bot(Protocol):
    def decide(self, view: Any, dice: Dice, /) -> Any:
        """One action, or a list of them, from a seat's view and dice of its own.

        A list is played in order until dice are rolled or someone else must decide.
        """


class Game(Protocol[State, Action, View_co]):
    """The rules. `str(action)` is an action's text form, and `parse` reads it back."""

    name: str
    seat_counts: range
    layouts: tuple[str, ...]  # the kinds of map it can deal; the first is the default
    opponents: tuple[Opponent, ...]  # weakest first

    def deal(self, seats: int, layout: str, dice: Dice) -> Setup:
        """Today's settings and a new map."""

    def start(self, setup: Setup, seats: int, chance: Chance) -> tuple[State, list[Event]]:
        """The opening position. Raises BadRecord if the set-up is unusable."""

    def deciders(self, state: State) -> tuple[int, ...]:
        """The seats that may act now: one, several at once, or none when the game is over."""

    def legal_actions(self, state: State, seat: int) -> list[Action]:
        """A decider's choices. Where amounts can vary without end, a sample of them."""

    def refusal(self, state: State, seat: int, action: Action) -> str | None:
        """Why a decider may not do this, or None if they may."""

    def apply(self, state: State, seat: int, action: Action, chance: Chance) -> list[Event]:
        """Carry out a legal action, changing `state`, and say what happened."""

    def copy(self, state: State) -> State:
        """A state that later actions will not touch."""

    def view(self, state: State, seat: int) -> View_co:
        """All that this seat can see, and nothing else."""

    def scores(self, state: State) -> tuple[float, ...]:
        """Each seat's standing, in the unit that decides the game."""

    def winners(self, state: State) -> tuple[int, ...]:
        """Who won or shared the win; empty until the game is over."""

    def progress(self, state: State) -> tuple[int, int]:
        """The current turn or round, and the last."""

    def parse(self, text: str) -> Action:
        """Raises MalformedAction."""


AnyGame = Game[Any, Any, Any]


def whole_numbers(words: Sequence[str]) -> list[int] | None:
    """Plain digits only: `int` alone would also take signs, underscores and other scripts."""
    if all(word.isascii() and word.isdigit() and len(word) <= 9 for word in words):
        return [int(word) for word in words]
    return None
