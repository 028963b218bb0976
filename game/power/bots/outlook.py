"""A quick estimate of what a nation's economy will score from here to the end."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.power.settings import MOST_POPULATION
from game.power.state import State, Tile

_GROWTH_RATE = 0.7  # population gained in a round, allowing for shortages
_SETTLED = 0.8  # of the neutral land within reach
CUSHION = 1.0  # goods a tile: trade abroad keeps a nation from ever having none


class Outlook(NamedTuple):
    """A nation's goods, pooled as if roads and convoys shared them out perfectly."""

    tiles: float
    stock: Sequence[float]
    income: Sequence[float]
    rounds: int  # scorings still to come

    @classmethod
    def of(cls, state: State, nation: int, tiles: Sequence[Tile]) -> Outlook:
        food = iron = stone = gold = 0
        income = [0.0] * 4
        harvest = state.settings.harvest_of(MOST_POPULATION, state.tech[nation])
        for tile in tiles:
            civilians, purse = tile.civilians, tile.purse
            food += civilians[0] + purse[0]
            iron += civilians[1] + purse[1]
            stone += civilians[2] + purse[2]
            gold += civilians[3] + purse[3]
            income[tile.good] += harvest
        stock = [food, iron, stone, gold]
        for convoy in state.convoys:
            if convoy.owner == nation:
                stock = [held + more for held, more in zip(stock, convoy.goods, strict=True)]
        rounds = scorings_left(state, nation)
        # Its share of the neutral land counts in advance, or each early tile would look lopsided.
        neutral = sum(tile.owner is None for tile in state.tiles.values())
        coming = min(neutral / sum(state.alive), rounds / 2) * _SETTLED
        settled = [held + coming * state.settings.starting_goods for held in stock]
        income = [each + coming * harvest / len(income) for each in income]
        return cls(len(tiles) + coming, settled, income, rounds)

    def changed(self, tile: Tile, harvest: int, sign: int) -> Outlook:
        """The outlook with a tile gained (+1) or lost (-1)."""
        stock = [self.stock[g] + sign * (tile.civilians[g] + tile.purse[g]) for g in range(4)]
        income = list(self.income)
        income[tile.good] += sign * harvest
        return Outlook(self.tiles + sign, stock, income, self.rounds)

    def scaled(self, growth: float) -> Outlook:
        """The outlook with every harvest so many times larger."""
        return self._replace(income=[income * growth for income in self.income])

    def midway(self) -> list[float]:
        """The stock half way through the rounds left, which stands for all of them."""
        wait, cushion = (self.rounds + 1) / 2, CUSHION * max(self.tiles, 1)
        stock, income = self.stock, self.income
        return [stock[g] + wait * income[g] + cushion for g in range(4)]

    def welfare(self) -> float:
        if self.tiles < 1:
            return 0.0
        sets = nearly_least(self.midway()) / self.tiles - CUSHION
        return self.rounds * sets / MOST_POPULATION

    def prices(self) -> list[float]:
        """What one more of each good would add to that welfare."""
        piles = self.midway()
        sets = nearly_least(piles)
        scale = self.rounds / (MOST_POPULATION * max(self.tiles, 1) * len(piles))
        return [scale * (sets / pile) ** 4 for pile in piles]


def nearly_least(piles: Sequence[float]) -> float:
    """The scarcest of four piles, softened: a surplus still feeds soldiers and trades abroad."""
    food, iron, stone, gold = piles
    return float(((food**-3 + iron**-3 + stone**-3 + gold**-3) / 4) ** (-1 / 3))


def scorings_left(state: State, nation: int) -> int:
    """How many more turns a nation will begin."""
    nations = len(state.alive)
    to_come = (nation - state.first) % nations > (state.active - state.first) % nations
    return state.settings.rounds - state.round + to_come


def final_population(tile: Tile, rounds: int) -> float:
    return min(MOST_POPULATION, tile.population + _GROWTH_RATE * rounds)
