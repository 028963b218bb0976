"""What a player can expect of each bid, on the evidence of the table alone."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from game.realms.state import View
from game.realms.thinking.auction import Array, payoffs, places, stakes_of
from game.realms.thinking.reading import read


class Prospects(NamedTuple):
    """Each is by bid, from $0 to all the player's cash."""

    win: Array
    pay_for_nothing: Array
    shortfall: Array  # the dollars of lead that it gives up, against the best bid

    @property
    def best(self) -> int:
        """The cheapest of the best bids."""
        return int(self.shortfall.argmin())


def prospects(view: View) -> Prospects:
    """No rival's style is given to the reading: it knows only what a player could have seen."""
    size = max(view.now.cash) + 1
    forecast = read(view).forecast
    forecast = np.pad(forecast, ((0, 0), (0, size - forecast.shape[1])))
    mine = (view.seat, slice(view.cash + 1))
    first, second = (chances[mine].clip(0, 1) for chances in places(forecast))
    second[0] = 0  # second place with $0 pays nothing
    gains = payoffs(stakes_of(view, size), forecast)[mine]
    # Rounded, so that no platform's last digit picks between equal bids.
    return Prospects(first, second, (gains.max() - gains).round(6))
