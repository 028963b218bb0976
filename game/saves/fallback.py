"""A store that goes on taking writes while its main store is out of reach, and hands them over."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from game.saves.errors import StorageFailed
from game.saves.store import RESCUED, Store, Unreachable, Values
from game.saves.summary import checksum

VERSION = 1


class Slot(Protocol):
    """Room for one text, shared by all tabs."""

    def get(self) -> str | None:
        """None if it is empty or cannot be read."""

    def set(self, text: str | None) -> None:
        """Raises StorageFailed."""


class Backlog(NamedTuple):
    """All the writes that the main store has missed, as a single compare-and-write."""

    changes: dict[str, str | None]
    expected: dict[str, str | None]


class FallbackStore:
    def __init__(self, main: Store, slot: Slot) -> None:
        self._main = main
        self._slot = slot
        self._lock = asyncio.Lock()

    @property
    def degraded(self) -> bool:
        return self._main.degraded

    async def keys(self, prefix: str) -> list[str]:
        async with self._lock:
            await self._hand_over()
            found: dict[str, str | None] = {}
            with suppress(Unreachable):
                found = dict.fromkeys(await self._main.keys(prefix), "")
            found |= _backlog(self._slot.get()).changes
            return sorted(
                k for k, text in found.items() if text is not None and k.startswith(prefix)
            )

    async def read(self, keys: Sequence[str]) -> dict[str, str]:
        async with self._lock:
            await self._hand_over()
            found: dict[str, str | None] = {}
            with suppress(Unreachable):
                found |= await self._main.read(keys)
            found |= _backlog(self._slot.get()).changes
            return {key: text for key in keys if (text := found.get(key)) is not None}

    async def write(self, changes: Values, expected: Values) -> bool:
        async with self._lock:
            await self._hand_over()
            # A key in the backlog must stay there, or its older value would land last.
            if _backlog(self._slot.get()).changes.keys().isdisjoint([*changes, *expected]):
                with suppress(Unreachable):
                    return await self._main.write(changes, expected)
            return self._put_by(changes, expected)

    def _put_by(self, changes: Values, expected: Values) -> bool:
        backlog = _backlog(self._slot.get())
        for key, text in expected.items():
            if key not in backlog.changes:
                backlog.expected.setdefault(key, text)  # on trust, until the hand-over
            elif backlog.changes[key] != text:
                return False
        backlog.changes.update(changes)
        self._slot.set(json.dumps({"version": VERSION, **backlog._asdict()}))
        return True

    async def _hand_over(self) -> None:
        if (text := self._slot.get()) is None:
            return
        changes, expected = _backlog(text)
        with suppress(StorageFailed):
            if not changes or not await self._main.write(changes, expected):
                # The main store has moved on, so the library must settle which copies to keep.
                held = changes or {"backlog/record": text}
                start = f"{RESCUED}{checksum(text)}/"
                await self._main.write({start + key: value for key, value in held.items()}, {})
            if self._slot.get() == text:  # else another tab has added to it
                self._slot.set(None)


def _backlog(text: str | None) -> Backlog:
    """Empty if the text is damaged."""
    with suppress(ValueError, TypeError, KeyError):
        stored = json.loads(text or "{}")
        backlog = Backlog(dict(stored["changes"]), dict(stored["expected"]))
        values = [*backlog.changes.values(), *backlog.expected.values()]
        if stored["version"] == VERSION and all(isinstance(each, str | None) for each in values):
            return backlog
    return Backlog({}, {})
