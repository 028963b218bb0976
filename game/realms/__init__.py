"""Unstable Realms: 42 sealed-bid auctions in which the top two bidders pay."""

from game.realms.actions import Bid, Skip
from game.realms.state import View

__all__ = ["Bid", "Skip", "View"]
