"""Reading JSON that has been through editors and mail, and checking the shape of what it holds."""

from __future__ import annotations

import codecs
import json
import re
from collections.abc import Collection
from typing import Any

from game.core.errors import BadRecord, NewerRecord, quoted
from game.saves.limits import DEEPEST, LONGEST_TEXT, plain

Fields = dict[str, Any]

FOREIGN = "This is not a Hex Realms file."
CUT_SHORT = "The file is cut short: its end is missing."

# Called directly, because the site's trimmed standard library cannot look codecs up by name.
_WIDE_DECODERS = {
    "utf-16": codecs.utf_16_decode,
    "utf-16-le": codecs.utf_16_le_decode,
    "utf-16-be": codecs.utf_16_be_decode,
    "utf-32": codecs.utf_32_decode,
    "utf-32-le": codecs.utf_32_le_decode,
    "utf-32-be": codecs.utf_32_be_decode,
}
_ALL_BUT_BRACKETS = r'(?s)[^][{}"]+|"[^"\\]*(?:\\.[^"\\]*)*"?'
_PADDING = "\ufeff\x00\x1a \t\r\n"


def decode(data: bytes | str, largest: int) -> str:
    """The text of a file in any Unicode encoding, with or without a byte-order mark."""
    check_size(data, largest)
    return (data if isinstance(data, str) else _unicode(bytes(data))).strip(_PADDING)


def check_size(data: bytes | str, largest: int) -> None:
    if len(data) > largest:
        raise BadRecord(f"The file is too large: the limit is {largest // 10**6} MB.")


def parse(text: str) -> Fields:
    """The JSON object in a text."""
    if not text:
        raise BadRecord("The file is empty.")
    if not text.startswith("{"):
        ours = '"hex-realms-' in text and '"format"' in text
        raise BadRecord("The file has other text before its opening “{”." if ours else FOREIGN)
    # Checked first: in the browser, deep recursion inside the JSON parser is fatal.
    depth = 0
    for bracket in re.sub(_ALL_BUT_BRACKETS, "", text):
        depth += 1 if bracket in "[{" else -1
        if depth > DEEPEST:
            raise BadRecord(f"The file nests more than {DEEPEST} levels deep.")
    try:
        document: Fields = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        ran_out = error.pos == len(text) or error.msg.startswith("Unterminated")
        if depth > 0 and (ran_out or not text.endswith("}")):
            raise BadRecord(CUT_SHORT) from error
        where = f"line {error.lineno}, column {error.colno}"
        raise BadRecord(f"The file is damaged at {where}.") from error
    except ValueError as error:
        raise BadRecord("The file holds a number that is far too long.") from error
    return document


def check_format(document: Fields, name: str, newest: int) -> None:
    if document.get("format") != name:
        raise BadRecord(FOREIGN)
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise BadRecord("The file's version must be a whole number from 1.")
    if version > newest:
        raise newer_version()


def newer_version() -> NewerRecord:
    return NewerRecord(
        "This was saved by a newer version of Hex Realms. Update the app to open it."
    )


def fields(
    value: object, what: str, required: Collection[str], optional: Collection[str] = ()
) -> Fields:
    """An object with these keys and no others, so that a misspelt key is never ignored."""
    if not isinstance(value, dict):
        raise BadRecord(f"{what} must be a JSON object.")
    for key in required:
        if key not in value:
            raise BadRecord(f"{what} has no {quoted(key)}.")
    for key in value:
        if key not in required and key not in optional:
            raise BadRecord(f"{what} has an unknown part, {quoted(plain(key))}.")
    return value


def items(value: object, what: str, most: int) -> list[Any]:
    if not isinstance(value, list):
        raise BadRecord(f"{what} must be a list.")
    if len(value) > most:
        raise BadRecord(f"{what} are too many: the limit is {most:,}.")
    return value


def text_of(value: object, what: str, longest: int = LONGEST_TEXT) -> str:
    if not isinstance(value, str):
        raise BadRecord(f"{what} must be text.")
    if len(value) > longest:
        raise BadRecord(f"{what} is too long: the limit is {longest} characters.")
    if plain(value) != value:
        raise BadRecord(f"{what} holds a control character or half of a character.")
    return value


def numbers(value: object, what: str) -> tuple[int, ...]:
    if not isinstance(value, list) or any(type(number) is not int for number in value):
        raise BadRecord(f"{what} must be a list of whole numbers.")
    return tuple(value)


def moment(value: object, what: str) -> str:
    """An ISO 8601 date or time, or nothing."""
    text = text_of(value, what)
    if text:
        from datetime import datetime

        try:
            datetime.fromisoformat(text)
        except ValueError as error:
            raise BadRecord(f"{what}, {quoted(text)}, is not an ISO 8601 date.") from error
    return text


def _unicode(data: bytes) -> str:
    decoder = _WIDE_DECODERS.get(json.detect_encoding(data), codecs.utf_8_decode)
    try:
        return decoder(data, "strict", False)[0]  # half a last character reads as cut short
    except UnicodeDecodeError as error:
        ours = b"hex-realms" in data.replace(b"\x00", b"")
        cause = "The file's text is garbled. If it was edited, save it again as UTF-8."
        raise BadRecord(cause if ours else FOREIGN) from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> Fields:
    found: Fields = {}
    for key, value in pairs:
        if key in found:
            raise BadRecord(f"The file gives {quoted(plain(key))} twice.")
        found[key] = value
    return found
