import asyncio
import os
from random import Random

import pytest

from tests.ui.player import Player


@pytest.fixture
def start(monkeypatch):
    """Opens the app at an address or a record, on a new device or on another player's `disk`."""
    monkeypatch.setattr(os, "urandom", Random(0).randbytes)  # new games' seeds and ids
    players = []

    def start(place="#/", disk=None, route="open"):
        players.append(player := Player(place if isinstance(place, str) else "#/", disk))
        if not isinstance(place, str):
            player.load(place, route)
        return player

    # Once a browser test has run, Playwright's loop counts as running in this thread.
    suspended = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    yield start
    for player in players:
        player.close()
    asyncio._set_running_loop(suspended)
