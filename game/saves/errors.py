"""What can go wrong when keeping or sharing a game."""

from game.core.errors import GameError


class StorageFailed(GameError):
    """The device's storage is full, refused, or did not answer. What it held is intact."""

    def __init__(self, message: str = "This browser's storage is not working.") -> None:
        super().__init__(message)


class StaleSave(GameError):
    """The stored game is not the one that this page last saw, so it was left alone."""

    def __init__(self, message: str = "This game has moved on in another tab or window.") -> None:
        super().__init__(message)


class LinkTooLong(GameError):
    """The game does not fit in a link that messengers will carry."""

    def __init__(
        self, message: str = "This game is too long for a link. Send it as a file."
    ) -> None:
        super().__init__(message)
