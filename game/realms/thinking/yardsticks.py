"""Predicting a bid as a share of some yardstick, such as the hex's value or the bidder's cash.

For every seat and yardstick it learns which share is bid, how steadily, and how often the seat
skips. Arrays run by seat, yardstick and learner, then by shape or bid.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.realms.realm import RESOURCES
from game.realms.state import SEATS, View
from game.realms.thinking.auction import Array, normalised
from game.realms.value import card_chance, held_draws, hex_value

# A shape is an even spread of shares around a centre, with soft edges.
CENTRES = (*(n / 20 for n in range(1, 23)), 1.2, 1.3, 1.4, 1.5, 1.7, 2.0)
SPREADS = (0.01, 0.1, 0.25, 0.45, 0.7, 1.0)  # either side, as a part of the centre
SHARE_STEP = 0.0125
SHARES = np.arange(0, 4, SHARE_STEP, dtype=np.float64)

# One learner looks for the single shape that fits. The other blends in a shape for each bid seen.
LEARNERS = 2
SLOWEST_BLEND = 0.08
CHANGE_OF_SHAPE = 0.02
SKIP_MEMORY = 0.95
SURPRISE = 1e-4  # no bid is ever thought impossible


def _shapes() -> tuple[Array, Array]:
    """Each shape's chance of a share below each of SHARES, and its weight before any evidence."""
    centre, spread = (grid.reshape(-1, 1) for grid in np.meshgrid(CENTRES, SPREADS))
    outside = np.abs(SHARES + SHARE_STEP / 2 - centre) - np.maximum(centre * spread, SHARE_STEP)
    density = normalised(1 - np.tanh(outside / (0.2 * centre * spread + 0.002)))
    weights = (0.3 + spread) * np.exp(-centre) * np.where(centre == 1, 3, 1)
    return (density.cumsum(axis=1) - density).T, normalised(weights.ravel())


BELOW, PRIOR = _shapes()


def measure(view: View) -> Array:
    """The yardsticks of this auction, in dollars."""
    now, card, value = view.now, view.settings.card_value, hex_value(view)
    held = held_draws(now.king, view.draws_left)[now.king, now.heading]
    common = [
        value,
        2 * card,  # a steady amount
        card * held / len(RESOURCES),  # the value, to one who counts no cards
        card * card_chance(now.deck, view.resource) * view.draws_left / 2,  # or forgets the King
    ]
    rows = []
    for seat in SEATS:
        rivals = view._replace(seat=seat).rivals
        tops = [max(auction.bids[rival] for rival in rivals) for auction in view.past[-5:]]
        own = (auction.bids[seat] for auction in reversed(view.past) if auction.bids[seat])
        rows.append(
            [
                *common,
                now.cash[seat] / 2,
                min(value, now.cash[seat] * 0.75),
                min(value, max(now.cash[rival] for rival in rivals) + 1),
                next(own, card),  # the remembered bid
                *(max(tops[-recent:], default=card) + 1 for recent in (1, 3, 5)),
            ]
        )
    return np.maximum(np.array(rows, dtype=np.float64), 0.01)


class Shares(NamedTuple):
    """What has been learned so far."""

    shapes: Array
    skips: Array
    seen: float  # the auctions that `skips` was counted over, the old ones fading

    @classmethod
    def unknown(cls, yardsticks: Array) -> Shares:
        layout = (*yardsticks.shape, LEARNERS, 1)
        return cls(np.tile(PRIOR, layout), np.full(layout, 0.3, dtype=np.float64), 2.0)

    def at_most(self, yardsticks: Array, size: int) -> Array:
        """The chance of each bid or less, by seat and predictor, before cash limits it."""
        curves = (self.shapes.reshape(-1, len(PRIOR)) @ BELOW.T).ravel()
        index, part = _locate(np.arange(0.5, size, dtype=np.float64) / yardsticks[..., None, None])
        starts = np.arange(0, len(curves), len(SHARES), dtype=np.intp).reshape(self.skips.shape)
        index = index + starts
        low = curves[index]
        skip = self.skips / self.seen
        chances: Array = skip + (1 - skip) * (low + part * (curves[index + 1] - low))
        return chances.reshape(len(SEATS), -1, size)

    def after(self, yardsticks: Array, view: View, bids: tuple[int, ...]) -> Shares:
        """Learn from the bids made in the auction of `view`."""
        # A bid of all one's cash might have been any higher one.
        edges = [
            (bid - 0.5, bid + 0.5 if bid < cash else np.inf)
            for bid, cash in zip(bids, view.now.cash, strict=True)
        ]
        index, part = _locate(np.array(edges, dtype=np.float64)[:, None] / yardsticks[..., None])
        below = BELOW[index] + part[..., None] * (BELOW[index + 1] - BELOW[index])
        skip = self.skips / self.seen
        skipped = skip * np.equal(bids, 0).reshape(-1, 1, 1, 1)
        fits = self.shapes * (skipped + (1 - skip) * (below[:, :, 1:] - below[:, :, :1]) + SURPRISE)
        total = fits.sum(axis=-1, keepdims=True)
        pace = np.array([[1], [max(SLOWEST_BLEND, 1 / (view.now.turn + 1) ** 0.7)]])
        shapes = self.shapes + pace * (fits / total - self.shapes)
        shapes += pace * CHANGE_OF_SHAPE * (PRIOR - shapes)
        return Shares(
            shapes, self.skips * SKIP_MEMORY + skipped / total, self.seen * SKIP_MEMORY + 1
        )


def _locate(shares: Array) -> tuple[NDArray[np.intp], Array]:
    """Where shares fall in SHARES: an index, and the part of the way to the next."""
    place = np.minimum(np.maximum(shares / SHARE_STEP, 0), len(SHARES) - 1.001)
    index = place.astype(np.intp)
    return index, place - index
