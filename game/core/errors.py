"""Every error raised on purpose. Each message is a sentence fit to show a player."""


class GameError(Exception):
    """The base of all our errors."""


class MalformedAction(GameError):
    """The text is not an action of this game."""


class IllegalAction(GameError):
    """The action is well formed, but the rules forbid it now."""


class BadRecord(GameError):
    """A save, file, link or set-up cannot be used."""


class NewerRecord(BadRecord):
    """The data was written by a later version of the app."""


class BotError(GameError):
    """A bot is unknown, broke a rule, or raised."""


class ThinkingFailed(GameError):
    """The background worker could not give an answer."""


def quoted(value: object, limit: int = 40) -> str:
    """Show untrusted input inside a message, briefly."""
    text = str(value)
    return f"“{text if len(text) <= limit else text[:limit] + '…'}”"
