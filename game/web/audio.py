"""Playing notes with Web Audio."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import js

from game.ui.sounds import Note

SILENT = 0.0001  # an exponential ramp cannot reach 0
ATTACK = 0.005
REST_MS = 4000


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None
        self._rest = 0

    def warm(self) -> None:
        """Chromium holds the page while it starts its audio service, unless this has started it."""
        if hasattr(js.navigator, "mediaDevices"):
            js.navigator.mediaDevices.enumerateDevices().catch(js.Function.prototype)

    def play(self, notes: Sequence[Note]) -> None:
        if not hasattr(js, "AudioContext"):
            return
        self._context = context = self._context or js.AudioContext.new()
        if context.state != "running":
            context.resume().catch(js.Function.prototype)  # never awaited: iOS may never answer
        now = context.currentTime
        for note in notes:
            start, end = now + note.start, now + note.start + note.length
            tone, envelope = context.createOscillator(), context.createGain()
            tone.type = note.wave
            tone.frequency.setValueAtTime(note.pitch, start)
            tone.frequency.exponentialRampToValueAtTime(note.pitch * note.bend, end)
            envelope.gain.setValueAtTime(SILENT, start)
            envelope.gain.exponentialRampToValueAtTime(note.volume, start + ATTACK)
            envelope.gain.exponentialRampToValueAtTime(SILENT, end)
            tone.connect(envelope).connect(context.destination)
            tone.start(start)
            tone.stop(end)
        js.clearTimeout(self._rest)  # a running context drains the battery even in silence
        self._rest = js.setTimeout(context.suspend.bind(context), REST_MS)
