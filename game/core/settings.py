"""A game's numbers, as a frozen dataclass whose every field has limits."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field, fields
from typing import TYPE_CHECKING, Any, TypeVar

from game.core.errors import BadRecord, quoted

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Numbers = Mapping[str, int | tuple[int, ...]]
S = TypeVar("S", bound="DataclassInstance")
LONGEST_LIST = 8


def limited(default: int | tuple[int, ...], low: int, high: int) -> Any:
    """A field that a record may set to anything from `low` to `high`."""
    return field(default=default, metadata={"limits": range(low, high + 1)})


def to_numbers(settings: DataclassInstance) -> Numbers:
    return {each.name: getattr(settings, each.name) for each in fields(settings)}


def from_numbers(kind: type[S], numbers: Numbers) -> S:
    """Check a record's settings. None may be missing, so a new default never alters an old game."""
    if unknown := numbers.keys() - {each.name for each in fields(kind)}:
        raise BadRecord(f"This game has no setting {quoted(min(unknown))}.")
    for each in fields(kind):
        if each.name not in numbers:
            raise BadRecord(f"The setting {quoted(each.name)} is missing.")
        value, limits = numbers[each.name], each.metadata["limits"]
        values = value if isinstance(value, tuple) else (value,)
        if (
            type(value) is not type(each.default)
            or len(values) > LONGEST_LIST
            or any(type(number) is not int or number not in limits for number in values)
        ):
            listed = isinstance(each.default, tuple)
            shape = f"a list of up to {LONGEST_LIST} whole numbers" if listed else "a whole number"
            raise BadRecord(
                f"The setting {quoted(each.name)} must be {shape} from {limits[0]} to {limits[-1]}."
            )
    return kind(**numbers)
