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
    doctrine = Doctrine()

    def survey(self, view: View) -> Survey:
        return Foresight(view.state, view.seat, self.doctrine)

    def supply(self, survey: Survey) -> Supply:
        return TreasurySupply(survey)
