"""Reading a link, whatever a messenger did to it. This runs on every start, so it stays light."""

from __future__ import annotations

_HEX_DIGITS = frozenset("0123456789abcdefABCDEF")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))
_PUNCTUATION = ".,;:!)]}>'\"`*|\\/…”’»。）"
_TRACKERS = ("utm_", "mc_", "_hs", "fbclid", "gclid", "dclid", "msclkid", "igsh", "mibextid")
_DEEPEST_WRAPPING = 4  # each redirector or mail filter encodes the link once more


def split_link(text: str) -> tuple[str, dict[str, str]]:
    """The route and parameters of a fragment or a whole URL: `("/realms", {"seed": "7"})`.

    No route is "/". White space is dropped, and a value cannot hold "?", "&" or "#".
    """
    text = _unwrap(text)
    if "#/" in text:
        text = text[text.index("#/") + 1 :]
    for _ in range(_DEEPEST_WRAPPING):
        text = _unwrap(_unquote(text)).replace("&amp;", "&").replace("&#38;", "&")
    if not text.startswith("/"):
        _, _, text = text.partition("#/" if "#/" in text else "#")

    text = text.partition(":~:")[0].partition("](")[0]  # a text highlight; a Markdown link
    route, *pairs = text.replace("?", "&").replace("#", "&").split("&")
    parameters: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if name and equals and not name.lower().startswith(_TRACKERS):
            parameters.setdefault(name, value.rstrip(_PUNCTUATION))
    return "/" + route.lstrip("/").rstrip(_PUNCTUATION), parameters


def _unwrap(text: str) -> str:
    """Join wrapped lines, without the marks that quote a mail."""
    lines = text.translate(_INVISIBLE).splitlines()
    return "".join(word for line in lines for word in line.lstrip("> \t").split())


def _unquote(text: str) -> str:
    """Undo percent-encoding. `urllib.parse` would, but takes longer to import than all of this."""
    first, *rest = text.encode(errors="replace").split(b"%")
    pieces = [first]
    for piece in rest:
        digits = piece[:2].decode(errors="replace")
        escaped = len(digits) == 2 and _HEX_DIGITS.issuperset(digits)
        pieces.append(bytes.fromhex(digits) + piece[2:] if escaped else b"%" + piece)
    return b"".join(pieces).decode(errors="replace")
