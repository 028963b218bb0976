"""The Redistribute phase. It plans what each purse and convoy should hold, then taxes to match."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.power.actions import Action, Send, Subsidize, Tax
from game.power.bots.army import Army, Offer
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
            self.relieve_front()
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

    def can_carry(self, depot: Depot, to: Depot) -> bool:
        """Whether a tile's one convoy is bound for there, or still could be."""
        if depot.convoy:
            return depot.convoy.destination == to.tile.name
        return depot.can_send and any(other is to for other in self.reach(depot))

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
            if not (self.movable(depot) and depot.can_send):
                continue
            posts = [other for other in self.reach(depot) if survey.border(other.tile)]
            post = max(posts, key=need, default=None) or self._onward(depot)
            if post is None:
                continue
            for gone in range(self.movable(depot)):
                staying = army.guarding(tile, tile.units - gone - 1)
                staying += army.campaigning(tile, depot.units - 1)
                if survey.border(tile) and need(post) <= survey.doctrine.inertia * staying:
                    break
                self.send(depot, post, int(gone < tile.soldiers), gone == tile.soldiers)

    def movable(self, depot: Depot) -> int:
        """How many of a tile's units may leave it."""
        return depot.tile.units

    def _onward(self, depot: Depot) -> Depot | None:
        """A step towards a front that no convoy can reach at once."""
        hexes, front = self.survey.state.map.hexes, self.army.front
        if not front or self.survey.border(depot.tile):
            return None

        def distance(other: Depot) -> int:
            return min(hexes[other.tile.name].distance(hexes[tile.name]) for tile in front)

        return min(self.reach(depot), key=distance, default=None)

    def fund_recruits(self) -> None:
        survey = self.survey
        offers = []
        for depot in self.acting:
            tile, scarcest = depot.tile, min(depot.free)
            population = min(tile.population + (scarcest > tile.population), MOST_POPULATION)
            if iron := depot.spare(IRON, survey.doctrine.kept_iron):
                # Iron is safe from hungry soldiers only under a heap of rations.
                left = (
                    max(depot.free[FOOD] + depot.inbound[FOOD], max(depot.free) - 1)
                    - depot.soldiers
                )
                pinch = max(min(scarcest, survey.doctrine.kept) - left, 0) if depot.soldiers else 0
                offers.append(Offer(tile, population, iron, pinch / len(survey.tiles)))
        # By the next Build every front tile will have attacked, and so may be a unit short.
        units = {name: max(depot.units - 1, 0) for name, depot in self.depots.items()}
        for name, count in self.army.muster(offers, units, early=True).items():
            self.depots[name].reserve(IRON, count)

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
                if depot.spare(IRON, survey.doctrine.kept) and self.can_carry(depot, conquest):
                    food = min(conquest.soldiers, depot.spare(FOOD, survey.doctrine.kept_iron))
                    if food == conquest.soldiers:
                        self.send(depot, conquest, goods=[food, 1, 0, 0])
                        break

    def relieve_front(self) -> None:
        """Soldiers take goods along, or they would eat the front until it cannot recruit."""
        doctrine = self.survey.doctrine
        for depot in self.acting:
            if not depot.convoy or self.survey.rounds < 2:
                continue
            post = self.depots[depot.convoy.destination]
            wanted = [doctrine.relief - post.free[good] - post.inbound[good] for good in GOODS]
            wanted[FOOD] += post.soldiers
            wanted[post.tile.good] = 0
            load = [min(wanted[good], depot.spare(good, doctrine.kept + 1)) for good in GOODS]
            self.send(depot, post, goods=[amount * (amount > 1) for amount in load])

    def ship_goods(self) -> None:
        """Send goods that score nothing where they are to a tile that lacks them."""
        survey, doctrine = self.survey, self.survey.doctrine
        if survey.rounds < 2:
            return
        for depot in sorted(self.acting, key=lambda depot: min(depot.free) - max(depot.free)):
            level = max(min(depot.free) + doctrine.glut, doctrine.kept) + depot.soldiers
            idle = [(good, held - level) for good, held in enumerate(depot.free) if held > level]
            least = 2 if depot.convoy else doctrine.least_load
            if sum(amount for _, amount in idle) < least:
                continue
            if depot.convoy:
                options = [self.depots[depot.convoy.destination]]
            else:
                options = self.reach(depot) if depot.can_send else []
            best, best_gain = None, 0.0
            for other in options:
                held = [other.free[good] + other.inbound[good] for good in GOODS]
                ample, scarcest = sum(held) // len(held) + 1, min(held)
                load, gain = [0] * 4, 0.0
                for good, amount in idle:
                    if good != other.tile.good and (lack := ample - held[good]) > 1:
                        load[good] = min(amount, lack)
                        gain += load[good] * lack / (1 + held[good] - scarcest)
                if gain > best_gain and sum(load) >= least:
                    gain *= 1 - survey.danger(other.tile, other.tile.units)
                    if gain > best_gain:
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
