"""The sovereign plans to the last round."""

from __future__ import annotations

from game.power.bots.doctrine import Doctrine
from game.power.bots.foresight import Foresight
from game.power.bots.general import General
from game.power.bots.supply import Supply
from game.power.bots.survey import Survey
from game.power.bots.treasury import TreasurySupply
from game.power.view import View


class Sovereign(General):
    doctrine = Doctrine(
        dilution=0.3,
        siege=0.1,
        thrust=0.18,
        depth=0.15,
        watch_depth=0.18,
        foreign_road=0.15,
        reserve=0.9,
        soldier=0.5,
        larder=0.35,
        kept=3,
    )

    def survey(self, view: View) -> Survey:
        return Foresight(view.state, view.seat, self.doctrine)

    def supply(self, survey: Survey) -> Supply:
        return TreasurySupply(survey)
