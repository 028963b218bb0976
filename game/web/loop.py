"""Makes asyncio answer at once.

Pyodide gives every step of every coroutine a browser task of its own, and a saved move takes a
dozen steps. Here the steps that are ready run together, as soon as the current event is handled.
"""

from __future__ import annotations

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextvars import Context

import js
from pyodide.ffi import create_proxy

SLICE_SECONDS = 0.02  # after which the browser gets a turn


class ReadyQueue:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._ready: deque[asyncio.Handle] = deque()
        self._due = False
        self._run_next = js.queueMicrotask.bind(js.window, create_proxy(self._run))

    def call_soon(
        self, callback: Callable[..., object], *args: object, context: Context | None = None
    ) -> asyncio.Handle:
        self._ready.append(handle := asyncio.Handle(callback, args, self._loop, context))
        if not self._due:
            self._due = True
            self._run_next()
        return handle

    def _run(self) -> None:
        deadline = time.monotonic() + SLICE_SECONDS
        while self._ready:
            if time.monotonic() > deadline:
                self._loop.call_later(0, self._run)
                return
            if not (handle := self._ready.popleft()).cancelled():
                handle._run()
        self._due = False


def quicken() -> None:
    loop = asyncio.get_running_loop()
    vars(loop)["call_soon"] = ReadyQueue(loop).call_soon
