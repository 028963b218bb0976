"""The browser's storage: IndexedDB, with localStorage to fall back on."""

from __future__ import annotations

import js

from game.saves.fallback import FallbackStore
from game.saves.store import Store
from game.web.store_indexeddb import BLOCKED, IndexedStore, failure

_BACKLOG = "hex-realms-backlog"


def browser_store() -> Store:
    """Returns at once; the database opens in the background."""
    return FallbackStore(IndexedStore(), _LocalSlot())


class _LocalSlot:
    """Where site data is blocked, localStorage throws when named, or is null."""

    def get(self) -> str | None:
        try:
            text = js.localStorage.getItem(_BACKLOG)
        except BLOCKED:
            return None
        return text if isinstance(text, str) else None

    def set(self, text: str | None) -> None:
        try:
            if text is None:
                js.localStorage.removeItem(_BACKLOG)
            else:
                js.localStorage.setItem(_BACKLOG, text)
        except BLOCKED as error:
            raise failure(error) from error
