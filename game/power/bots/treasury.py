"""The sovereign's long plan: gather the nation's spare goods on one safe, thinly peopled tile."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from game.power.bots.projection import project_treasuries
from game.power.bots.supply import GOODS, Depot, Supply
from game.power.state import IRON

# The share of a treasury's welfare put at risk by a rival 1, 2 or 3 tiles away.
EXPOSURE = {1: 0.5, 2: 0.06, 3: 0.02}
LEAST_LOAD = 4


class TreasurySupply(Supply):
    @cached_property
    def treasury(self) -> Depot | None:
        """The tile whose plan projects best, if any beats leaving the goods where they are."""
        survey, depots = self.survey, list(self.depots.values())
        feeds = np.zeros((len(depots) + 1, len(depots)), dtype=np.bool_)
        index = {name: place for place, name in enumerate(self.depots)}
        for place, depot in enumerate(depots):
            feeds[[index[other.tile.name] for other in self.reach(depot)], place] = True
        welfare, at_stake = project_treasuries(
            survey.state, survey.tiles, survey.rounds, feeds, survey.doctrine.kept
        )
        risk = np.array([*map(self._risk, depots), 0], dtype=np.float64)
        best = int(np.argmax(np.round(welfare - risk * at_stake, 6)))
        return depots[best] if best < len(depots) else None

    def _risk(self, depot: Depot) -> float:
        state, tile = self.survey.state, depot.tile
        here = state.map.hexes[tile.name]
        rivals = (t for t in state.tiles.values() if t.owner not in (None, self.survey.seat))
        distance = min((here.distance(state.map.hexes[t.name]) for t in rivals), default=0)
        return EXPOSURE.get(distance, 0.0) + self.survey.danger(tile, tile.units)

    def ship_goods(self) -> None:
        survey, treasury = self.survey, self.treasury
        if treasury is None or survey.rounds <= 2:
            super().ship_goods()
            return
        for depot in self.acting:
            if depot is treasury or not self.can_carry(depot, treasury):
                continue
            floor = survey.doctrine.kept + (depot.soldiers + 1) // 2
            load = [depot.spare(good, floor) for good in GOODS]
            if sum(load) >= LEAST_LOAD:
                self.send(depot, treasury, goods=load)
        self._fund_thinning(treasury)

    def _fund_thinning(self, treasury: Depot) -> None:
        """See that the treasury has the iron to recruit down to one next turn."""
        wanted = min(treasury.tile.population, 3) - treasury.inbound[IRON] - treasury.budget[IRON]
        if wanted > 0 and not treasury.tile.captured:
            treasury.reserve(IRON, min(wanted, treasury.spare(IRON, self.survey.doctrine.kept)))
