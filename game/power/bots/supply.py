"""The Redistribute phase. It plans what each purse and convoy should hold, then taxes to match."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.power.actions import Action, Send, Subsidize, Tax
from game.power.bots.army import Army
from game.power.bots.survey import Survey
from game.power.bots.works import Roadworks, research_margin
from game.power.settings import MOST_POPULATION
from game.power.state import FOOD, GOLD, IRON, STONE, Tile

GOODS = range(4)


@dataclass(slots=True)
class Depot:
    """One tile's part in the plan."""

    tile: Tile
    free: list[int]  # goods not yet promised to anything, which end with the civilians
    soldiers: int  # who will eat here next turn
    units: int  # that will stand here next turn
    budget: list[int] = field(default_factory=lambda: [0] * 4)  # for next turn's Build
    inbound: list[int] = field(default_factory=lambda: [0] * 4)
    convoy: Send | None = None

    @property
    def can_send(self) -> bool:
        return not (self.convoy or self.tile.sent or self.tile.captured)

    def spare(self, good: int, kept: int) -> int:
        """How many can go, leaving `kept`, or as many as the scarcest good if that is fewer."""
        return max(self.free[good] - kept, 0)

    def reserve(self, good: int, amount: int) -> None:
        self.free[good] -= amount
        self.budget[good] += amount


class Supply:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.army = Army(survey)
        self.depots = {tile.name: _depot(tile) for tile in survey.tiles}
        self.acting = [depot for depot in self.depots.values() if not depot.tile.captured]
        for convoy in survey.state.convoys:
            if convoy.owner == survey.seat and convoy.destination in self.depots:
                self._expect(convoy.destination, convoy.soldiers, convoy.ruler, convoy.goods)
        self._networks = _networks(survey)

    def plan(self) -> list[Action]:
        if not self.survey.rounds:
            return []
        self.march()
        self.fund_recruits()
        self.fund_roads()
        self.fund_research()
        if self.survey.doctrine.freight:
            self.equip_conquests()
            self.ship_goods()
        return list(self.orders())

    def reach(self, depot: Depot) -> list[Depot]:
        """Where a tile's convoy could go."""
        name = depot.tile.name
        network, beside = self._networks[name], self.survey.state.map.neighbours[name]
        return [
            other
            for to, other in self.depots.items()
            if to != name and (to in network or to in beside)
        ]

    def send(
        self,
        depot: Depot,
        to: Depot,
        soldiers: int = 0,
        ruler: bool = False,
        goods: list[int] | None = None,
    ) -> None:
        """Add to a tile's convoy."""
        load = goods or [0] * 4
        before = depot.convoy or Send(depot.tile.name, to.tile.name)
        depot.convoy = Send(
            before.origin,
            before.destination,
            before.soldiers + soldiers,
            before.ruler or ruler,
            tuple(before.goods[good] + load[good] for good in GOODS),
        )
        depot.soldiers -= soldiers
        depot.units -= soldiers + ruler
        for good in GOODS:
            depot.free[good] -= load[good]
        self._expect(to.tile.name, soldiers, ruler, tuple(load))

    def _expect(self, name: str, soldiers: int, ruler: bool, goods: tuple[int, ...]) -> None:
        depot = self.depots[name]
        depot.soldiers += soldiers
        depot.units += soldiers + ruler
        for good in GOODS:
            depot.inbound[good] += goods[good]

    def march(self) -> None:
        """Send units to where they are worth more."""
        army, survey = self.army, self.survey

        def need(depot: Depot) -> float:
            return army.campaigning(depot.tile, depot.units)

        for depot in sorted(self.acting, key=lambda depot: len(survey.border(depot.tile))):
            tile = depot.tile
            if not (tile.units and depot.can_send):
                continue
            posts = [other for other in self.reach(depot) if survey.border(other.tile)]
            post = max(posts, key=need, default=None) or self._onward(depot)
            if post is None:
                continue
            for gone in range(tile.units):
                staying = army.guarding(tile, tile.units - gone - 1)
                staying += army.campaigning(tile, depot.units - 1)
                if survey.border(tile) and need(post) <= 1.3 * staying:
                    break
                ruler = tile.ruler and gone == (0 if post.units else tile.soldiers)
                ruler = ruler or (
                    tile.ruler
                    and gone == tile.soldiers
                    and not (depot.convoy and depot.convoy.ruler)
                )
                self.send(depot, post, int(not ruler), ruler)

    def _onward(self, depot: Depot) -> Depot | None:
        """A step towards a front that no convoy can reach at once."""
        hexes, front = self.survey.state.map.hexes, self.army.front
        if not front or self.survey.border(depot.tile):
            return None

        def distance(other: Depot) -> int:
            return min(hexes[other.tile.name].distance(hexes[tile.name]) for tile in front)

        return min(self.reach(depot), key=distance, default=None)

    def fund_recruits(self) -> None:
        survey, army = self.survey, self.army
        doctrine = survey.doctrine
        # Next turn every front tile attacks, and so may be a unit short.
        short = {t.name: max(self.depots[t.name].units - 1, 0) for t in army.front}
        for depot in sorted(self.acting, key=lambda depot: not survey.border(depot.tile)):
            tile = depot.tile
            population = min(tile.population + (min(depot.free) > tile.population), MOST_POPULATION)
            kept = 0 if survey.threats(tile) else doctrine.kept_iron
            for raised in range(min(depot.spare(IRON, kept), population - 1)):
                post = tile
                if not survey.border(tile):
                    post = max(
                        army.front,
                        key=lambda t: army.campaigning(t, short[t.name] + 1),
                        default=tile,
                    )
                units = short.get(post.name, 0)
                if post is tile:
                    worth = army.guarding(tile, units) + army.campaigning(tile, units)
                else:
                    worth = army.campaigning(post, units + 1)
                if worth * doctrine.readiness <= army.levy(tile, population - raised):
                    break
                short[post.name] = units + 1
                depot.reserve(IRON, 1)

    def fund_roads(self) -> None:
        self.works = Roadworks(self.survey)
        kept = self.survey.doctrine.kept
        for depot in sorted(self.acting, key=lambda depot: -depot.free[STONE]):
            depot.reserve(STONE, len(self.works.choose(depot.tile, depot.spare(STONE, kept))))

    def fund_research(self) -> None:
        survey = self.survey
        if survey.rounds < 2 or research_margin(survey) <= 0:
            return
        # Gold beyond the tries that a level should take would only sit out a round's welfare.
        tries = survey.state.settings.research_odds[survey.state.tech[survey.seat]]
        for depot in sorted(self.acting, key=lambda depot: min(depot.free) - depot.free[GOLD]):
            amount = min(depot.spare(GOLD, survey.doctrine.kept), tries)
            depot.reserve(GOLD, amount)
            tries -= amount

    def equip_conquests(self) -> None:
        """A tile just taken cannot tax, so it can build next turn only with what it is sent."""
        survey = self.survey
        for conquest in self.depots.values():
            tile = conquest.tile
            if not tile.captured or not survey.border(tile) or survey.rounds < 2:
                continue
            if conquest.inbound[IRON]:
                continue
            for depot in sorted(self.acting, key=lambda depot: depot.convoy is None):
                bound = (
                    depot.convoy.destination == tile.name
                    if depot.convoy
                    else depot.can_send and conquest in self.reach(depot)
                )
                if bound and depot.spare(IRON, survey.doctrine.kept):
                    food = min(conquest.soldiers, depot.spare(FOOD, survey.doctrine.kept_iron))
                    if food == conquest.soldiers:
                        self.send(depot, conquest, goods=[food, 1, 0, 0])
                        break

    def ship_goods(self) -> None:
        """Send goods that score nothing where they are to a tile that lacks them."""
        survey = self.survey
        if survey.rounds < 2:
            return
        for depot in sorted(self.acting, key=lambda depot: min(depot.free) - max(depot.free)):
            level = max(min(depot.free), survey.doctrine.kept)
            idle = [
                (good, depot.free[good] - level - (0 if good == depot.tile.good else 2))
                for good in GOODS
            ]
            idle = [(good, amount) for good, amount in idle if amount > 0]
            if sum(amount for _, amount in idle) < survey.doctrine.least_load:
                continue
            if depot.convoy:
                options = [self.depots[depot.convoy.destination]]
            else:
                options = self.reach(depot) if depot.can_send else []
            best, best_gain = None, 0.0
            for other in options:
                held = [other.free[good] + other.inbound[good] for good in GOODS]
                ceiling = sorted(held)[2] + 2
                load, gain = [0] * 4, 0.0
                floor = min(held)
                for good, amount in idle:
                    load[good] = max(min(amount, ceiling - held[good]), 0)
                    gain += load[good] * survey.prices[good] / (1 + held[good] - floor)
                gain *= 1 - survey.danger(other.tile, other.tile.units)
                if gain > best_gain and sum(load) >= survey.doctrine.least_load:
                    best, best_gain = (other, load), gain
            if best:
                self.send(depot, best[0], goods=best[1])

    def orders(self) -> Iterator[Action]:
        for depot in self.acting:
            tile = depot.tile
            purse = _with_rations(depot)
            for good in GOODS:
                change = purse[good] - tile.purse[good]
                change += depot.convoy.goods[good] if depot.convoy else 0
                if change:
                    yield (Tax if change > 0 else Subsidize)(tile.name, good, abs(change))
            if depot.convoy:
                yield depot.convoy


def _depot(tile: Tile) -> Depot:
    free = [tile.civilians[good] + tile.purse[good] for good in GOODS]
    return Depot(tile, free, tile.soldiers, tile.units)


def _with_rations(depot: Depot) -> list[int]:
    """The purse to leave. Soldiers eat the purse first, so a budget needs rations on top."""
    purse, free = depot.budget[:], depot.free
    hungry = depot.soldiers - depot.inbound[FOOD]
    if hungry <= 0 or not any(purse):
        return purse
    plenty = free.index(max(free))
    # Without food they eat the largest pile, so another good must stay on top of the budget.
    heap = hungry + max(purse[good] + (good < plenty) - 1 for good in GOODS if good != plenty)
    heap = max(heap - purse[plenty], hungry)
    if plenty != FOOD and free[plenty] - heap > max(free[FOOD] - hungry, 0):
        purse[plenty] += heap
    else:
        purse[FOOD] += min(hungry, free[FOOD])
    return purse


def _networks(survey: Survey) -> dict[str, set[str]]:
    """For each tile, those joined to it by roads through our own land."""
    networks = {tile.name: {tile.name} for tile in survey.tiles}
    for one, other in survey.state.roads:
        if one in networks and other in networks and networks[one] is not networks[other]:
            joined = networks[one] | networks[other]
            for name in joined:
                networks[name] = joined
    return networks
