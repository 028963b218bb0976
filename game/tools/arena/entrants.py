"""Finding the bots that play in the arena."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from game.core.errors import BotError, quoted
from game.core.protocol import AnyGame, Bot
from game.core.table import load, opponent

# A bot's name, "file.py:Class", or from code anything picklable that makes a bot when called.
Entrant = str | Callable[[], Bot]


def name_of(entrant: Entrant) -> str:
    if isinstance(entrant, str):
        return entrant
    maker = getattr(entrant, "func", entrant)  # a functools.partial has no name of its own
    return str(getattr(maker, "__name__", "bot"))


def make_bot(game: AnyGame, entrant: Entrant) -> Bot:
    """Raises BotError."""
    maker = _find(game, entrant) if isinstance(entrant, str) else entrant
    try:
        bot: Bot = maker()
    except (Exception, SystemExit) as error:
        raise BotError(f"Making {name_of(entrant)} raised {_described(error)}") from error
    if not callable(getattr(bot, "decide", None)):
        raise BotError(f"{name_of(entrant)} has no method decide(view, dice).")
    return bot


def _find(game: AnyGame, entrant: str) -> Any:
    file, _, name = entrant.rpartition(":")
    if entrant.endswith(".py"):
        raise BotError(f"Name the bot's class too, as in {entrant}:MyBot.")
    if not file:
        return load(opponent(game, entrant).path)
    module = _import_file(Path(file).resolve())
    if not hasattr(module, name):
        raise BotError(f"{file} has no class {quoted(name)}.")
    return getattr(module, name)


@cache
def _import_file(path: Path) -> ModuleType:
    # The name is the whole path, so that two files called bot.py can meet.
    spec = spec_from_file_location(f"bot at {path}".replace(".", "_"), path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise BotError(f"There is no Python file {path}.")
    module = sys.modules[spec.name] = module_from_spec(spec)
    sys.path.append(str(path.parent))  # for the bot's own modules
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise BotError(f"Importing {path} raised {_described(error)}") from error
    return module


def _described(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
