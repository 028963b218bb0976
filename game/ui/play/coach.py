"""Keeping the coach's advice in step with the game. The thinking is done in the worker."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from game.ui.play.session import Session

if TYPE_CHECKING:
    from game.ui.app import App


class Coach:
    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session
        self._answer: tuple[object, Any] = (None, None)
        self._asking = False

    @property
    def on(self) -> bool:
        return self._app.preferences.coach and self._session.match.label.mode != "tutorial"

    @property
    def advice(self) -> Any:
        """For the decision now on the screen, or None."""
        question, advice = self._answer
        return advice if self.on and question == self._question() else None

    def consult(self) -> None:
        if self.on and not self._asking:
            self._asking = True
            self._app.spawn(self._catch_up(), then_refresh=True)

    def _question(self) -> object:
        session = self._session
        if session.person is None:
            return None
        return session.person, session.match.record().moves

    async def _catch_up(self) -> None:
        """One request at a time: positions that a quick player has already left are skipped."""
        session, match = self._session, self._session.match
        try:
            while (seat := session.person) is not None and self.advice is None and self.on:
                question, target = self._question(), f"game.{match.game.name}.coach:advise"
                self._answer = question, await self._app.host.think(target, match.view(seat))
        finally:
            self._asking = False
        if self.advice is not None and not match.label.coached:
            match.label = match.label._replace(coached=True)
            session.touch()
