"""A share of wins, and how far it can be trusted."""

from __future__ import annotations

import math
from statistics import NormalDist
from typing import NamedTuple

Z_95 = NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    share: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.share:.1%} ({self.low * 100:.1f} to {self.high * 100:.1f})"


def share_of(wins: float, games: int) -> Share:
    """With Wilson's 95% interval, which stays honest for few games and for shares near 0 or 1."""
    share, pull = wins / games, Z_95**2 / games
    centre = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    # The bounds guard against rounding at 0 and 1.
    return Share(share, max(0.0, min(centre - reach, share)), min(1.0, max(centre + reach, share)))
