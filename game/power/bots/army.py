"""What one more soldier is worth on a tile, and what raising it there costs."""

from __future__ import annotations

from game.power.bots.survey import Survey
from game.power.settings import MOST_POPULATION, RECRUITING_POPULATION
from game.power.state import IRON, Tile


class Army:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.front = [tile for tile in survey.tiles if survey.border(tile)]
        self._openings = {tile.name: self._opening(tile) for tile in self.front}

    def _opening(self, tile: Tile) -> float:
        """What being able to attack from a tile next turn is worth."""
        survey = self.survey
        if not survey.rounds:
            return 0.0
        best = 0.0
        for target in survey.border(tile):
            if survey.wanted(target):
                defenders = target.units if target.owner is None else max(target.units, 1)
                ease = survey.odds_against(target) / defenders if defenders else 1
                best = max(best, ease * survey.stake(target))
        return best * survey.doctrine.thrust * 2

    def guarding(self, tile: Tile, units: int) -> float:
        """What one more than `units` saves before our next turn."""
        survey = self.survey
        if not survey.threats(tile):
            return 0.0
        safer = survey.danger(tile, units) - survey.danger(tile, units + 1)
        return safer * survey.stake(tile) * survey.doctrine.caution

    def campaigning(self, tile: Tile, units: int) -> float:
        """What one more than `units` earns from our next turn on."""
        if tile.name not in self._openings:
            return 0.0
        survey = self.survey
        earned = self._openings[tile.name] * survey.doctrine.depth**units
        if survey.rounds and (rivals := sum(n.owner is not None for n in survey.border(tile))):
            # By then any rival neighbour may be armed, and some of these units will have fallen.
            earned += (
                survey.stake(tile)
                * survey.doctrine.caution
                * 0.15
                * 0.4 ** max(units - rivals / 2, 0)
            )
        return earned

    def upkeep(self) -> float:
        survey = self.survey
        return survey.ration * min(survey.doctrine.upkeep, survey.rounds)

    def levy(self, tile: Tile, population: int) -> float:
        """The cost of a recruit from a tile with this population. A rich tile may even gain."""
        survey, settings = self.survey, self.survey.state.settings
        if population < RECRUITING_POPULATION:
            return float("inf")
        if not survey.rounds:
            return survey.bonus
        cost = survey.prices[IRON] + self.upkeep()
        scarcest = min(tile.civilians)
        kept = min(population + (scarcest > population), MOST_POPULATION)
        thinned = population - 1 + (scarcest >= population)
        if thinned < kept:
            cost -= scarcest * (1 / thinned - 1 / kept) / len(survey.tiles)
            if thinned < settings.prosperous_population:
                lost = settings.prosperity_harvest * survey.prices[tile.good]
                cost += lost * survey.doctrine.stunting
            if thinned + survey.rounds - 1 < MOST_POPULATION:
                cost += survey.bonus
        return cost
